"""While a question is put together, each value stands between marks, which say what it means.

A marked value is `START`, the number of its meaning, `MIDDLE`, its text, and `END`.
"""

import re
from typing import NamedTuple

from keras_memqa.knowledge.programs.program import Comparison, Operation, Order, Tag
from pretraining.tables.scenes import Field

START, MIDDLE, END = "\x02", "\x03", "\x04"
MARKED = re.compile(rf"{START}(?P<meaning>\d+){MIDDLE}(?P<text>[^{END}]*){END}")


class Meaning(NamedTuple):
    """What a marked value is: a condition on a field, or else `Tag.LIMIT` or `Tag.PLACE`."""

    field: Field | Tag
    comparison: Comparison = Comparison.IS
    is_alternative: bool = False


class Asked(NamedTuple):
    """A marked text and its program. Without an operation, it asks for something that the tables lack."""

    text: str
    meanings: list[Meaning]
    operation: Operation | None
    target: Field | None = None
    by: Field | None = None
    order: Order = Order.HIGH


class Unfit(Exception):
    """The scene lacks what this kind of question needs."""


def marked(text: str, meaning: int) -> str:
    return f"{START}{meaning}{MIDDLE}{text}{END}"


def unmarked(text: str) -> str:
    return MARKED.sub(r"\g<text>", text)
