"""What a model says."""

from dataclasses import asdict, dataclass
from typing import Any


@dataclass(frozen=True)
class Evidence:
    """A piece of memory that the model read.

    Attributes:
        text: The sentence or fact.
        weight: The attention on it, 0 to 1.
        step: The hop or pass at which that was strongest, counted from 1.
        source: Where it stands: a sentence's number, or a file and row.
    """

    text: str
    weight: float
    step: int
    source: str


@dataclass(frozen=True)
class ScoredAnswer:
    text: str
    score: float


@dataclass(frozen=True)
class Answer:
    """The reply to one question.

    Attributes:
        text: The best answer, or None where the model has none.
        confidence: The model's probability for it; 0 without an answer.
        answers: Every answer that it stands behind, best first.
        evidence: What it read.
        left_out: How many of the story's first sentences the model had no room for.
        notes: What the asker should know, in words: what was left out, or why there is no answer.
    """

    text: str | None
    confidence: float
    answers: tuple[ScoredAnswer, ...] = ()
    evidence: tuple[Evidence, ...] = ()
    left_out: int = 0
    notes: tuple[str, ...] = ()

    def to_json(self) -> dict[str, Any]:
        fields = asdict(self)
        return {"answer": fields.pop("text"), **fields}
