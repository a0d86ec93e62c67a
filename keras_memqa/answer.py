"""What a model says."""

from dataclasses import asdict, dataclass, field
from typing import Any, Self

from keras_memqa.errors import some_of

_ROWS_IN_A_HEADLINE = 30


@dataclass(frozen=True)
class Evidence:
    """A piece of memory that the model read.

    Attributes:
        text: The sentence, fact, word or region.
        weight: The attention on it, 0 to 1.
        step: The hop or pass at which that was strongest, counted from 1.
        source: Where it stands: a sentence's number, or a file and row.
    """

    text: str
    weight: float
    step: int
    source: str


@dataclass(frozen=True)
class PassageEvidence(Evidence):
    """A passage of a document. Its `source` is the file, with the page or line.

    Attributes:
        heading: The document's title and the headings above it, like `Leave > Sick pay`.
        span: Where the answer starts and ends in `text`, in characters; None if it is not there.
    """

    heading: str = ""
    span: tuple[int, int] | None = None

    @property
    def parts(self) -> tuple[str, str, str]:
        """The text before the answer, the answer, and the text after it."""
        start, end = self.span or (0, 0)
        return self.text[:start], self.text[start:end], self.text[end:]


@dataclass(frozen=True)
class ScoredAnswer:
    """One of several answers, or a place in a ranking."""

    text: str
    score: float


@dataclass(frozen=True)
class View:
    """The attention step by step, for pictures.

    Attributes:
        kind: `facts`, `chain`, `rows`, `passages`, `words`, `ranking`, `tags` or `regions`.
        pieces: What was attended to, in reading order. Regions go row by row over a square.
        weights: For each step, each piece's weight.
    """

    kind: str
    pieces: tuple[str, ...] = ()
    weights: tuple[tuple[float, ...], ...] = ()

    @classmethod
    def of(cls, kind: str, pieces: Any, weights: Any) -> Self:
        """From arrays of bytes and of `(steps, pieces)`, in which an empty piece is padding."""
        is_real = pieces != b""
        texts = tuple(piece.decode() for piece in pieces[is_real])
        steps = tuple(tuple(step) for step in weights[:, is_real].tolist())
        return cls(kind, texts, steps)


@dataclass(frozen=True)
class Answer:
    """The reply to one question. A notebook shows it with its evidence.

    Attributes:
        text: The best answer, or None where the model has none.
        confidence: The probability that it is right; 0 without an answer.
        answers: Every answer that it stands behind, best first, and from documents its `alternatives`;
            for `select`, the whole ranking, even where `text` is None.
        evidence: What it read.
        left_out: How many of the story's first sentences the model had no room for.
        notes: What the asker should know, in words: what was left out, or why there is no answer.
        tokens, tags: For `tag`, each word and its tag.
        view: The attention in full.
        asked: The `Example` that this replies to.
        reading: For a table, the program that the question was read as, in words.
    """

    text: str | None
    confidence: float
    answers: tuple[ScoredAnswer, ...] = ()
    evidence: tuple[Evidence, ...] = ()
    left_out: int = 0
    notes: tuple[str, ...] = ()
    tokens: tuple[str, ...] = ()
    tags: tuple[str, ...] = ()
    view: View = field(default=View("chain"), compare=False, repr=False)
    asked: Any = field(default=None, compare=False, repr=False)
    reading: str | None = None

    @classmethod
    def single(cls, text: str | None, confidence: float, **fields: Any) -> Self:
        """A reply whose `answers` is just `text`, or empty without one."""
        answers = (ScoredAnswer(text, confidence),) if text else ()
        return cls(text, confidence, answers, **fields)

    @classmethod
    def null(cls, reason: str, **fields: Any) -> Self:
        """No answer, with a note that says why."""
        return cls(None, 0.0, notes=(reason,), **fields)

    @property
    def headline(self) -> str:
        """The answer in one line."""
        if self.text is None:
            return "No answer."
        if self.tags:
            return " ".join(f"{token}/{tag}" for token, tag in zip(self.tokens, self.tags, strict=True))
        if self.view.kind == "ranking" or not self.answers:
            return self.text
        texts = [answer.text for answer in self.answers if answer not in self.alternatives]
        return some_of(texts, _ROWS_IN_A_HEADLINE if self.view.kind == "rows" else len(texts))

    @property
    def alternatives(self) -> tuple[ScoredAnswer, ...]:
        """From documents, the `answers` that are less likely readings, and not further names in a list."""
        if self.view.kind != "passages":
            return ()
        return tuple(answer for answer in self.answers if answer.score < self.confidence)

    def to_json(self) -> dict[str, Any]:
        """The fields that `ask --json` prints."""
        fields = {
            "answer": self.text,
            "confidence": self.confidence,
            "answers": tuple(asdict(answer) for answer in self.answers),
            "evidence": tuple(asdict(piece) for piece in self.evidence),
            "left_out": self.left_out,
            "notes": self.notes,
        }
        if self.view.kind == "tags":
            fields |= {"tokens": self.tokens, "tags": self.tags}
        if self.view.kind == "rows":
            fields["reading"] = self.reading
        return fields

    def _repr_html_(self) -> str:
        from keras_memqa import pages

        return pages.answer_fragment(self)
