"""Triples: a subject, a relation and a value."""

import csv
import logging
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from keras_memqa.data.files import sheets
from keras_memqa.data.files.text import numbered_lines
from keras_memqa.errors import InputError, some_of

logger = logging.getLogger(__name__)

_HEADINGS = [
    {"subject", "subj", "s", "head", "h", "entity", "entity1", "source", "from", "name", "item"},
    {"relation", "relationship", "rel", "r", "predicate", "p", "property", "attribute", "edge", "type"},
    {"object", "obj", "o", "tail", "t", "value", "entity2", "target", "to"},
]
_NUMBERED_FACT = re.compile(r"\d+ (.+?) ([a-z]+(?:_[a-z]+)+) (.+)")


class Fact(NamedTuple):
    """A triple, and where it stands."""

    subject: str
    relation: str
    value: str
    source: str = ""


def read_facts(path: str | Path) -> list[Fact]:
    """Triples separated by tab, `|`, `;` or comma, with or without a header, or WikiMovies' KB."""
    path = Path(path)
    first = "" if sheets.is_workbook(path) else next(numbered_lines(path), ("", ""))[1]
    if first.startswith("1 ") and _NUMBERED_FACT.fullmatch(first) and not re.search(r"[\t|]", first):
        facts = list(_numbered_facts(path))
    else:
        facts = [fact for rows in sheets.read_sheets(path) for fact in _separated_facts(rows)]
    if gaps := [fact.source for fact in facts if not all(fact[:3])]:
        logger.warning("%d facts have an empty part and are left out: %s.", len(gaps), some_of(gaps))
        facts = [fact for fact in facts if all(fact[:3])]
    if not facts:
        raise InputError(f"{path}: the file holds no facts; each line is a subject, a relation and a value")
    return facts


def write_facts(facts: Iterable[Fact], path: str | Path) -> None:
    """Writes a new tab-separated file that `read_facts` reads back."""
    with open(path, "x", encoding="utf-8", newline="") as file:
        rows = csv.writer(file, delimiter="\t", lineterminator="\n")
        rows.writerow(["subject", "relation", "object"])
        rows.writerows([sheets.as_text(part) for part in fact[:3]] for fact in facts)


def _separated_facts(rows: list[sheets.Row]) -> Iterator[Fact]:
    start = next((i for i, row in enumerate(rows[:10]) if row.filled >= 3), 0)
    sheets.note_skipped(rows[:start])
    if columns := _heading_columns(rows[start]):
        width, body = len(rows[start].cells), rows[start + 1 :]
    else:
        first = next(index for index, cell in enumerate(rows[start].cells) if cell)
        columns, width, body = [first, first + 1, first + 2], first + 3, rows[start:]
    for row in body:
        if len(row.cells) <= max(columns) or any(row.cells[width:]):
            raise InputError(
                f"{row.source}: {row.filled} parts, but a fact has 3: subject, relation and value. "
                "Put quotes round a part that holds the separator; for a row an entity, use --table"
            )
        subject, relation, value = (sheets.from_text(row.cells[column]) for column in columns)
        yield Fact(subject, relation, value, row.source)


def _heading_columns(row: sheets.Row) -> list[int] | None:
    cells = [cell.lower() for cell in row.cells]
    columns = [
        min(found, key=lambda index: cells[index] in ("source", "type", "name"))
        for names in _HEADINGS
        if (found := [index for index, cell in enumerate(cells) if cell in names])
    ]
    if len(columns) == 3:
        return columns
    # Any names may flank a heading for the relation, as in "film, relation, person".
    middle = [index for index, cell in enumerate(cells) if cell]
    return middle if len(middle) == 3 and cells[middle[1]] in ("relation", "predicate") else None


def _numbered_facts(path: Path) -> Iterator[Fact]:
    """`3 Kismet starred_actors Marlene Dietrich, Edward Arnold`: commas part the values, but not a plot."""
    for source, line in numbered_lines(path):
        match = _NUMBERED_FACT.fullmatch(line)
        if not match:
            raise InputError(
                f"{source}: expected a number, a subject, a relation_with_underscores, and values"
            )
        subject, relation, values = match.groups()
        parts = [values] if relation == "has_plot" else re.split(r", (?!(?:Jr|Sr|Inc|Ltd|II|III)\b)", values)
        for value in parts:
            yield Fact(subject, relation, value.strip(), source)
