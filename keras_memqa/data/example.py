import hashlib
import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

BLANK = "_____"
# What a labelled text asks if its file gives no question.
DEFAULT_QUESTION = "What is the label?"
_CHUNK_CHARACTERS = 2_000_000


@dataclass(frozen=True)
class Example:
    """A question, what it is asked about, and its right answers.

    Attributes:
        question: The question.
        context: The story, article or text, where the question brings its own.
        answers: Every answer that counts as right; with `tokens`, the tag of each.
        candidates: The answers to choose from. An entity's other spellings follow its name, after tabs.
        supporting: The context's sentences that give the answer, counted from 1.
        source: The file and line, for messages.
        image: The path of the picture that it is about.
        tokens: The context's words, to be tagged.
        parts: Labelled phrases of the context, which are trained on and never tested.
        fact: The subject, relation and value that answer it.
    """

    question: str
    context: str = ""
    answers: tuple[str, ...] = ()
    candidates: tuple[str, ...] = ()
    supporting: tuple[int, ...] = ()
    source: str = field(default="", compare=False)
    image: str = ""
    tokens: tuple[str, ...] = ()
    parts: tuple["Example", ...] = field(default=(), compare=False, repr=False)
    fact: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        if isinstance(self.answers, str):
            object.__setattr__(self, "answers", (self.answers,))

    @property
    def where(self) -> str:
        return self.source or f"the example {self.question or self.context[:50]!r}"

    @property
    def about(self) -> str:
        """What examples share that must stay on one side of a split."""
        return self.context or self.image or "\n".join(sorted(self.candidates)) or self.question

    def fingerprint(self) -> int:
        """64 bits that are equal for examples with the same story, question and answers."""
        parts = [self.context or self.image, self.question, *sorted(map(comparable, self.answers))]
        text = "\0".join(map(comparable, parts)).encode(errors="replace")
        return int.from_bytes(hashlib.blake2b(text, digest_size=8).digest())


def in_chunks(examples: Iterable[Example]) -> Iterator[list[Example]]:
    """Lists short enough to tokenise at once, which takes some fifty times the text's size."""
    chunk = []
    size = 0
    for example in examples:
        chunk.append(example)
        size += len(example.context) + len(example.question) + sum(map(len, example.candidates))
        if size >= _CHUNK_CHARACTERS:
            yield chunk
            chunk = []
            size = 0
    if chunk:
        yield chunk


def comparable(text: str) -> str:
    """Text as answers are compared: whatever its letter case, Unicode form or spacing."""
    spaced = " ".join(unicodedata.normalize("NFKC", text).casefold().split())
    return re.sub(" ?, ?", ",", spaced) if "," in spaced else spaced
