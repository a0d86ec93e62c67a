"""Tables as facts: each row is an entity, and each column a relation."""

import datetime
import logging
import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from keras_memqa.data.example import comparable
from keras_memqa.data.files.cells import iso_text
from keras_memqa.errors import InputError, some_of
from keras_memqa.knowledge.sources.facts import Fact
from keras_memqa.knowledge.table import Column, Table
from keras_memqa.knowledge.table.columns import Value
from keras_memqa.knowledge.table.keys import evident_key
from keras_memqa.text.values import parse_date

logger = logging.getLogger(__name__)

_DEFAULT_SHEET = re.compile(r"(?i)(?:sheet|tabelle|feuil|hoja|blad|foglio) ?\d*")


class _Named(NamedTuple):
    """A table, each row's name, and the columns that say something about it."""

    table: Table
    names: list[str]
    columns: list[Column]


def facts_of(tables: list[Table], key: str | None) -> list[Fact]:
    """A fact for each filled cell. A table whose rows have no names is skipped, if another's have."""
    named = []
    problems = []
    for table in tables:
        try:
            named.append(_named(table, key))
        except InputError as error:
            problems.append(error)
    if not named:
        raise problems[0]
    for problem in problems:
        logger.warning("Skipped a table. %s.", problem)
    by_part = _headings_that_differ(named)
    facts = [fact for entry in named for fact in _facts(entry, by_part)]
    if not facts:
        raise InputError(f"{tables[0].source(0)}: the table has names but nothing about them")
    return facts


def _named(table: Table, key: str | None) -> _Named:
    if len(table.columns) < 2:
        raise InputError(f"{table.source(0)}: a table needs a header, two columns and a row")
    chosen = table.find(key) if key else None
    keys = [chosen] if chosen else evident_key(table)
    headings = " and ".join(repr(column.heading) for column in keys)
    if not chosen:
        subject = f"column {headings} names" if len(keys) == 1 else f"columns {headings} name"
        logger.info("The %s the rows; --key chooses another.", subject)
    spellings = [map(_unambiguous, column.cells, column.values) for column in keys]
    names = [" ".join(filter(None, parts)) for parts in zip(*spellings, strict=True)]
    _note_unnamed_and_repeated(table, names, headings)
    # A first and a last name can each be asked for.
    return _Named(table, names, [column for column in table.columns if [column] != keys])


def _note_unnamed_and_repeated(table: Table, names: list[str], headings: str) -> None:
    if unnamed := [table.source(row) for row, name in enumerate(names) if not name]:
        logger.warning("%d rows have no %s and are left out: %s.", len(unnamed), headings, some_of(unnamed))
    entities = [(comparable(name), table.part_of(row).label) for row, name in enumerate(names)]
    counts = Counter(entities)
    repeated = {
        entity[0]: name for entity, name in zip(entities, names, strict=True) if name and counts[entity] > 1
    }
    if repeated:
        logger.warning(
            "%d names in %s stand on several rows, and are answered from all of them: %s.",
            *(len(repeated), headings, some_of(repeated.values())),
        )


def _headings_that_differ(named: list[_Named]) -> set[str]:
    """Those under which two sheets say different things of one name, such as each year's price."""
    if len({part.label for entry in named for part in entry.table.parts}) < 2:
        return set()
    differing = set()
    first_seen: dict[tuple[str, str], tuple[str, str]] = {}
    for table, names, columns in named:
        entities = list(map(comparable, names))
        labels = [table.part_of(row).label for row in range(len(table))]
        for column in columns:
            heading = comparable(column.heading)
            for entity, label, cell in zip(entities, labels, column.cells, strict=True):
                if entity and cell and column.heading != table.part_heading:
                    first_label, first_cell = first_seen.setdefault((entity, heading), (label, cell))
                    if label != first_label and cell != first_cell:
                        differing.add(heading)
    return differing


def _facts(named: _Named, by_part: set[str]) -> Iterator[Fact]:
    table = named.table
    columns = named.columns
    is_by_part = {column.heading: comparable(column.heading) in by_part for column in columns}
    if any(is_by_part.values()) or all(_DEFAULT_SHEET.fullmatch(part.label) for part in table.parts):
        columns = [column for column in columns if column.heading != table.part_heading]
    for row, name in enumerate(named.names):
        if not name:
            continue
        source = table.source(row)
        for column in columns:
            relation = column.heading
            if is_by_part[relation]:
                relation = f"{relation} {table.part_of(row).label}"
            for text in _texts(column, row):
                yield Fact(name, relation, text, source)


def _texts(column: Column, row: int) -> tuple[str, ...]:
    cell = column.cells[row]
    value = column.values[row]
    if column.kind == "list":
        return value if isinstance(value, tuple) else ()
    return (_unambiguous(cell, value),) if cell else ()


def _unambiguous(cell: str, value: Value | None) -> str:
    """The cell as shown, or in ISO if it is a date that only its column's order of day and month explains."""
    if not isinstance(value, datetime.date) or cell[:4].isdigit():
        return cell
    day = value.date() if isinstance(value, datetime.datetime) else value
    if parse_date(cell) == day:
        return cell
    return iso_text(value) if isinstance(value, datetime.datetime) else day.isoformat()
