"""Reading and checking the subject files. README.md has their format."""

import re
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import NamedTuple

import yaml

INVENTED = "person given family company city country state address email phone url title notes"
COMPARISONS = ("=", "!=", ">", "<", ">=", "<=", "either", "contains", "starts", "ends")
WITHOUT_VALUE = ("yes", "no", "empty", "filled")
GRAINS = ("year", "month", "day", "monthname")
SLOT = re.compile(r"\{([^{}]*)\}")

# These subjects are kept from training, to calibrate on.
_HELD_OUT = """
    air_quality_readings club_members expenses insurance_claims medicines purchase_orders ships tenants world_cities
"""
_NUMBER = r"-?\d+(?:\.\d+)?"
_RECIPE = re.compile(
    rf"{INVENTED.replace(' ', '|')}|code .+|serial|flag|number {_NUMBER} {_NUMBER}( \S+)?|(year|date) \d+ \d+"
)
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
        return self.values.split()[0] if isinstance(self.values, str) else "listed"

    @property
    def is_ordered(self) -> bool:
        return self.recipe in ("number", "year", "date", "serial")


class Slot(NamedTuple):
    """What stands in one pair of braces."""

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
        grain = rest.pop() if rest and rest[-1] in GRAINS else ""
        comparison = " ".join(rest) or "="
        if comparison not in COMPARISONS + WITHOUT_VALUE:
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
        named = {self.program[part] for part in ("of", "target", "by") if part in self.program}
        return named | {slot.column for slot in self.slots} - {"top", "nth"}


@dataclass
class Subject:
    name: str
    tables: list[str]
    rows: list[str]
    columns: dict[str, Attribute]
    absent: list[str] = field(default_factory=list)
    questions: list[Written] = field(default_factory=list)
    who: str = ""
    events: str = ""


def read_subject(path: Path) -> Subject:
    # This loader leaves every scalar a string, so `No` and `007` stay what they are.
    fields = yaml.load(path.read_text(), yaml.CBaseLoader)
    columns = {}
    for name, column in fields.pop("columns").items():
        column["holds"] = column.pop("is", [])
        columns[name] = Attribute(**{key: value for key, value in column.items() if value != "false"})
    questions = [Written.parse(line) for line in fields.pop("questions")]
    fields = {key: value for key, value in fields.items() if value != "false"}
    return Subject(path.stem, columns=columns, questions=questions, **fields)


@cache
def read_subjects(held_out: bool) -> list[Subject]:
    paths = sorted(Path(__file__).parent.glob("*.yaml"))
    return [read_subject(path) for path in paths if (path.stem in _HELD_OUT.split()) == held_out]


def faults(subject: Subject) -> list[str]:
    """What in a subject is against the format."""
    found = [f"rows: {noun!r} lacks its plural" for noun in subject.rows if noun.count("/") != 1]
    for name, column in subject.columns.items():
        found += [f"{name}: {fault}" for fault in _column_faults(column, subject)]
    for question in subject.questions:
        found += [f"{question.text!r}: {fault}" for fault in _question_faults(question, subject)]
    return found


def _column_faults(column: Attribute, subject: Subject) -> list[str]:
    found = []
    if isinstance(column.values, str) and not _RECIPE.fullmatch(column.values):
        found.append(f"no recipe {column.values!r}")
    marks = "" if column.recipe == "flag" else "#~" if column.is_ordered else "#"
    wanted = {"ask": "@", "holds": marks, "is_not": "", "more": "#", "less": "#", "either": "#", "total": "*"}
    for key, mark in (wanted | {"most": "", "least": "", "called": ""}).items():
        for phrase in getattr(column, key):
            marked = re.findall("[@#~*]", phrase) if isinstance(phrase, str) else ["?", "?"]
            if len(marked) != bool(mark) or not set(marked) <= set(mark):
                found.append(f"{phrase!r} must hold {f'one of {mark}' if mark else 'no mark'}")
    found += [
        f"no column {other!r}"
        for other in (column.twin, column.belongs)
        if other not in ["", *subject.columns]
    ]
    if not column.is_ordered and (column.more or column.less or column.most or column.least or column.total):
        found.append("only numbers, years and dates have an order")
    return found


def _question_faults(question: Written, subject: Subject) -> list[str]:
    if unknown := question.columns - subject.columns.keys():
        return [f"no column {name!r}" for name in unknown]
    program = question.program
    ordered = [slot.column for slot in question.slots if slot.comparison in (">", "<", ">=", "<=")]
    ordered += [program["by"]] if "by" in program else []
    ordered += [program["of"]] if program.get("figure") not in (None, "list", "distinct") else []
    found = [f"{name} has no order" for name in ordered if not subject.columns[name].is_ordered]
    if program.get("end") == "each" and "by" in program and "total" not in program:
        found.append("`each` needs count, sum or average")
    for slot in question.slots:
        column = subject.columns.get(slot.column)
        if column is None:
            continue
        if (slot.comparison in ("yes", "no")) != (column.recipe == "flag"):
            found.append(f"{slot.column}: `yes` and `no` are for flags, and flags take no others")
        if slot.words and slot.comparison not in WITHOUT_VALUE and not cell_called(column, slot.words):
            found.append(f"{slot.words!r} is no value of {slot.column}")
    return found


def cell_called(column: Attribute, words: str) -> str | None:
    """The listed cell that these words stand for."""
    for value in column.values if column.recipe == "listed" else []:
        names = value.lower().split("=")
        plurals = [plural for name in names for plural in (f"{name}s", f"{name}es", f"{name[:-1]}ies")]
        if words.lower() in names + plurals:
            return value.split("=")[0]
    return None
