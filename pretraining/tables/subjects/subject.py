"""What a subject file holds. README.md says what each key means."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

# Families of recipes.
MEASURED = ("number", "year", "date")
IDENTIFIERS = ("serial", "code")
NAME_PARTS = ("given", "family")

CURRENCIES = {"$": "dollars", "£": "pounds", "€": "euros"}
SLOT = re.compile(r"\{([^{}]*)\}")
WITHOUT_VALUE = ("yes", "no", "empty", "filled")
_WITH_VALUE = ("=", "!=", ">", "<", ">=", "<=", "either", "contains", "starts", "ends")
_GRAINS = ("year", "month", "day", "monthname")
_PROGRAM = re.compile(
    r"(?P<operation>count|share|yesno|missing|cannot)"
    r"|(?P<figure>list|distinct|sum|average|median|max|min|difference) (?P<of>\w+)"
    r"|(?P<end>top|bottom|each) (?P<target>\w+) by (?:count|(?:(?P<total>sum|average) )?(?P<by>\w+))"
)


@dataclass
class Attribute:
    """A column of a subject."""

    headings: list[str]
    values: str | list[str]
    called: list[str] = field(default_factory=list)
    ask: list[str] = field(default_factory=list)
    holds: list[str] = field(default_factory=list)  # `is` in the file
    is_not: list[str] = field(default_factory=list)
    more: list[str] = field(default_factory=list)
    less: list[str] = field(default_factory=list)
    most: list[str] = field(default_factory=list)
    least: list[str] = field(default_factory=list)
    total: list[str] = field(default_factory=list)
    before: str | list[str] = ""
    many: str = ""
    twin: str = ""
    either: list[str] = field(default_factory=list)
    belongs: str = ""

    @property
    def recipe(self) -> str:
        """The first word of `values`, or `listed` if those are the cells themselves."""
        return self.values.split()[0] if isinstance(self.values, str) else "listed"

    @property
    def arguments(self) -> list[str]:
        """The words after the recipe's name."""
        return self.values.split()[1:] if isinstance(self.values, str) else []

    @property
    def unit(self) -> str:
        """What follows a number's two bounds."""
        return "".join(self.arguments[2:]) if self.recipe == "number" else ""

    @property
    def is_ordered(self) -> bool:
        return self.recipe in (*MEASURED, "serial")

    def holds_with(self, mark: str) -> list[str]:
        """The predicates that take a value (`#`), or those that take a whole comparison (`~`)."""
        return [predicate for predicate in self.holds if mark in predicate]


class Slot(NamedTuple):
    """What stands in one pair of braces: `{or hired > month}`, or `{remote yes: work from home}`."""

    column: str
    comparison: str
    grain: str
    is_alternative: bool
    words: str

    @classmethod
    def parse(cls, text: str) -> "Slot":
        head, _, words = text.partition(":")
        parts = head.split()
        is_alternative = parts[0] == "or"
        column, *rest = parts[1:] if is_alternative else parts
        grain = rest.pop() if rest and rest[-1] in _GRAINS else ""
        comparison = " ".join(rest) or "="
        if comparison not in _WITH_VALUE + WITHOUT_VALUE:
            raise ValueError(f"no comparison {comparison!r}")
        if comparison in WITHOUT_VALUE and not words.strip():
            raise ValueError(f"{{{text}}} lacks its words")
        return cls(column, comparison, grain, is_alternative, words.strip())


class Written(NamedTuple):
    """A whole question. `program` has the groups of `_PROGRAM`."""

    text: str
    slots: list[Slot]
    program: dict[str, str]

    @classmethod
    def parse(cls, line: str) -> "Written":
        text, _, program = line.rpartition(" | ")
        match = _PROGRAM.fullmatch(program.strip())
        if not match:
            raise ValueError(f"no program {program!r}")
        parts = {name: part for name, part in match.groupdict().items() if part}
        return cls(text, [Slot.parse(slot) for slot in SLOT.findall(text)], parts)

    @property
    def columns(self) -> set[str]:
        """The ids of all that it needs."""
        named = {self.program[part] for part in ("of", "target", "by") if part in self.program}
        compared = {slot.column for slot in self.slots} - {"top", "nth"}
        return named | compared


@dataclass
class Subject:
    """One kind of table, and how people ask about it."""

    name: str
    tables: list[str]
    rows: list[str]
    columns: dict[str, Attribute]
    absent: list[str] = field(default_factory=list)
    questions: list[Written] = field(default_factory=list)
    who: str = ""
    events: str = ""

    @property
    def first_column(self) -> Attribute:
        """It names the rows, unless those are `events`."""
        return next(iter(self.columns.values()))

    @property
    def later_columns(self) -> list[Attribute]:
        return list(self.columns.values())[1:]
