"""What the knowledge models learn from: questions with the readings that lead to their answers."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeVar

from keras_memqa.knowledge.graph.chains import Reading

_ENCODED_AT_ONCE = 512

Item = TypeVar("Item")


class LabelledQuestion(NamedTuple):
    """A question and its right readings. With none, or with something hidden, it has no answer.

    Attributes:
        hidden_entity: An entity to treat as unknown, or -1.
        hides_facts: Whether to treat the facts that answer it as missing.
    """

    text: str
    readings: Sequence[Reading]
    hidden_entity: int = -1
    hides_facts: bool = False


def in_chunks(items: Sequence[Item]) -> Iterator[Sequence[Item]]:
    """As many at a time as can be encoded together in little memory."""
    for start in range(0, len(items), _ENCODED_AT_ONCE):
        yield items[start : start + _ENCODED_AT_ONCE]
