"""The smallest parts of a question: a column's name, a value and a row's name."""

import datetime
import random
import re
from collections.abc import Mapping, Sequence
from decimal import Decimal
from typing import NamedTuple, TypeVar

from keras_memqa.knowledge.programs.program import Comparison, Tag
from pretraining.tables.questions import values
from pretraining.tables.questions.marks import Meaning, Unfit, marked
from pretraining.tables.scenes import Field, Scene

Choice = TypeVar("Choice")

_LIMITS = ["3", "3", "5", "5", "10", "2", "4", "three", "five", "ten", "two", "20"]
_PLACES = ["second", "second", "third", "2nd", "3rd", "fourth", "5th"]
_GRAIN_WEIGHTS = {"year": 4, "month": 2.5, "day": 3, "monthname": 1}
_BY_HEADING_SHARE = 0.35
# A unit in brackets, a sign, or the joint of a name in camel case.
_UNSAID_IN_A_HEADING = re.compile(r"\(.*\)|[_.?]|(?<=[a-z])(?=[A-Z])")


class Clause(NamedTuple):
    """A condition in the forms that it has: "work in Leeds", "in Leeds" after a noun, "Leeds" before one."""

    predicate: str = ""
    after: str = ""
    before: str = ""


class Speaker:
    """Words the parts of one question.

    Attributes:
        row: Values come from this row where it has them, so that some row meets all the conditions.
        meanings: Of the values that were marked so far.
    """

    def __init__(self, scene: Scene, rng: random.Random) -> None:
        self.scene = scene
        self.rng = rng
        self.row = rng.randrange(scene.rows)
        self.meanings: list[Meaning] = []

    def chance(self, share: float) -> bool:
        return self.rng.random() < share

    def weighted(self, weights: Mapping[Choice, float]) -> Choice:
        """One of the keys, in proportion to its weight."""
        (choice,) = self.rng.choices(list(weights), list(weights.values()))
        return choice

    def mark(
        self,
        text: str,
        field: Field | Tag,
        comparison: Comparison = Comparison.IS,
        is_alternative: bool = False,
    ) -> str:
        """The text between marks, with its meaning noted."""
        self.meanings.append(Meaning(field, comparison, is_alternative))
        return marked(text, len(self.meanings) - 1)

    def limit(self) -> str:
        """How many to list, marked."""
        return self.mark(self.rng.choice(_LIMITS), Tag.LIMIT)

    def place(self) -> str:
        """Which of the best is meant, marked."""
        return self.mark(self.rng.choice(_PLACES), Tag.PLACE)

    def called(self, field: Field) -> str:
        """One of the subject's nouns for the column, or its heading."""
        if field.attribute.called and not self.chance(_BY_HEADING_SHARE):
            return self.rng.choice(field.attribute.called)
        heading = " ".join(_UNSAID_IN_A_HEADING.sub(" ", field.column.heading).split())
        keeps_capitals = self.chance(0.3)
        if not heading:
            return field.column.heading
        return heading if keeps_capitals else heading.lower()

    def fill(self, phrases: Sequence[str], field: Field, value: str) -> str:
        """One of the phrases, with the column's name for `COL` and the value for `#`."""
        phrase = self.rng.choice(phrases)
        called = self.called(field)
        # The name may have a `#` of its own, and the value a `COL`.
        return value.join(part.replace("COL", called) for part in phrase.split("#"))

    def filled_row(self, field: Field, other: bool = False) -> int:
        """The question's row if it has a value there; else, or with `other`, one with a different cell."""
        column = field.column
        if not other and column.values[self.row] is not None:
            return self.row
        filled = [row for row, value in enumerate(column.values) if value is not None]
        different = [row for row in filled if column.cells[row] != column.cells[self.row]]
        return self.rng.choice(different or filled)

    def grain(self) -> str:
        """How much of a date is said."""
        return self.weighted(_GRAIN_WEIGHTS)

    def value(self, field: Field, comparison: Comparison, row: int, grain: str = "") -> str:
        """The row's value as someone would type it, without marks."""
        value = field.column.values[row]
        if isinstance(value, datetime.date):
            return values.said_date(value, grain or self.grain(), self.rng)
        if isinstance(value, Decimal):
            is_bound = comparison not in (Comparison.IS, Comparison.IS_NOT)
            if field.recipe == "year":
                return values.said_year(value, is_bound, self.rng)
            return values.said_number(value, is_bound, self.rng)
        return values.said_text(field, row, self.rng, is_name=field is self.scene.name_field)

    def marked_value(self, field: Field, comparison: Comparison = Comparison.IS, grain: str = "") -> str:
        """The value in the question's row, as a condition on the field."""
        text = self.value(field, comparison, self.filled_row(field), grain)
        return self.mark(text, field, comparison)

    def name_field(self) -> Field:
        """Raises `Unfit` where the rows have no names."""
        if self.scene.name_field is None:
            raise Unfit
        return self.scene.name_field

    def name(self, other: bool = False) -> str:
        """The name of the question's row, marked; or with `other`, another row's as its alternative."""
        field = self.name_field()
        text = self.value(field, Comparison.IS, self.filled_row(field, other), "day")
        return self.mark(text, field, is_alternative=other)
