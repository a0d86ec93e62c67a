"""How several tables go together: those of one shape are stacked, and a column may hold another's key."""

import dataclasses
import logging
from collections.abc import Sequence
from typing import NamedTuple

from keras_memqa.data.example import comparable
from keras_memqa.errors import InputError, some_of
from keras_memqa.knowledge.table.columns import Column, typed_columns
from keras_memqa.knowledge.table.headings import IDENTIFYING, NAMING, words_of
from keras_memqa.knowledge.table.table import Table

logger = logging.getLogger(__name__)

# A few keys may lead nowhere.
_ENOUGH_FOUND = 0.8
_SAMPLE = 200
_FILE = "File"


class ForeignKey(NamedTuple):
    """A column whose cells each name a row of another table. Tables are given by their places."""

    table: int
    column: Column
    other_table: int
    other_column: Column


def stacked(tables: Sequence[Table]) -> list[Table]:
    """Tables with the same headings become one, with a column that names each row's file if they differ."""
    groups: dict[frozenset[str], list[Table]] = {}
    for table in tables:
        groups.setdefault(_shape(table), []).append(table)
    return [_stack(group) if len(group) > 1 else group[0] for group in groups.values()]


def with_new_rows(tables: Sequence[Table], more: Sequence[Table]) -> list[Table]:
    """The tables and `more`, without the rows of `more` that a table of its shape has already."""
    known = {_shape(table): table for table in tables}
    added = [_rows_not_in(table, known[_shape(table)]) if _shape(table) in known else table for table in more]
    return stacked([*tables, *filter(len, added)])


def _shape(table: Table) -> frozenset[str]:
    return frozenset(comparable(heading) for heading in _own_headings(table))


def _own_headings(table: Table) -> list[str]:
    return [heading for heading in table.headings if heading != table.part_heading]


def _rows_not_in(table: Table, other: Table) -> Table:
    headings = _own_headings(table)
    known = set(zip(*(other[heading].cells for heading in headings), strict=True))
    rows = zip(*(table[heading].cells for heading in headings), strict=True)
    kept = [place for place, row in enumerate(rows) if row not in known]
    if len(kept) < len(table):
        logger.info("%s: %s rows were there already.", table.name, f"{len(table) - len(kept):,}")
    columns = [
        dataclasses.replace(
            column, cells=[column.cells[row] for row in kept], values=[column.values[row] for row in kept]
        )
        for column in table.columns
    ]
    parts = [part._replace(start=sum(row < part.start for row in kept)) for part in table.parts]
    return Table(table.name, columns, parts, [table.row_numbers[row] for row in kept], table.part_heading)


def _stack(tables: list[Table]) -> Table:
    first = tables[0]
    columns = [_joined([table[heading] for table in tables], first.name) for heading in _own_headings(first)]
    parts = []
    numbers: list[int] = []
    for table in tables:
        parts += [part._replace(start=part.start + len(numbers)) for part in table.parts]
        numbers += table.row_numbers
    labels = [
        label
        for table in tables
        for label in (table[table.part_heading].cells if table.part_heading else [table.name] * len(table))
    ]
    part_heading = None
    if len(set(labels)) > 1:
        part_heading = first.part_heading or (f"Source {_FILE}" if first.find(_FILE) else _FILE)
        columns.append(Column(part_heading, "text", labels, list(labels)))
    logger.info("Joined, as they have the same headings: %s.", some_of(table.name for table in tables))
    return Table(first.name, columns, parts, numbers, part_heading)


def _joined(columns: list[Column], place: str) -> Column:
    """Each file's own reading of its days and decimal marks stands, where all are of one kind."""
    heading = columns[0].heading
    cells = [cell for column in columns for cell in column.cells]
    filled = [column for column in columns if any(column.cells)] or columns
    units = {column.unit for column in filled} - {""}
    if len(units) > 1:
        raise InputError(f"{place}: the tables give {heading!r} in different units: {some_of(sorted(units))}")
    kinds = {column.kind for column in filled}
    if len(kinds) > 1:
        return typed_columns({heading: cells}, place, [heading] if "list" in kinds else [])[0]
    values = [value for column in columns for value in column.values]
    return Column(heading, filled[0].kind, cells, values, "".join(units))


def foreign_keys(tables: Sequence[Table]) -> list[ForeignKey]:
    """For each column, the other table whose rows its cells name, if there is one."""
    if len(tables) < 2:
        return []
    keys = [
        (place, column, cells)
        for place, table in enumerate(tables)
        for column in table.columns
        if (cells := _distinct_cells(column))
    ]
    found = []
    for place, table in enumerate(tables):
        for column in table.columns:
            sample = {comparable(cell) for cell in column.cells[:: len(table) // _SAMPLE + 1] if cell}
            candidates = [
                (_heading_overlap(column, key, tables[other].name), ForeignKey(place, column, other, key))
                for other, key, cells in keys
                if other != place and sample and len(sample & cells) >= _ENOUGH_FOUND * len(sample)
            ]
            # Any small numbers are among another table's ids, so their headings must agree too.
            least_overlap = column.kind != "text" or len(sample) < 3 or all(map(str.isdigit, sample))
            fitting = [candidate for candidate in candidates if candidate[0] >= least_overlap]
            if fitting:
                found.append(max(fitting, key=lambda candidate: candidate[0])[1])
    return found


def _distinct_cells(column: Column) -> set[str]:
    """The cells of a column that could be a key, or none."""
    if column.kind not in ("text", "number", "date") or column.unit or "" in column.cells:
        return set()
    if len(set(column.cells)) < len(column.cells) or (
        column.kind == "number" and "." in "".join(column.cells)
    ):
        return set()
    cells = set(map(comparable, column.cells))
    return cells if len(cells) == len(column.cells) else set()


def _heading_overlap(column: Column, key: Column, key_table: str) -> int:
    """How many words of the heading say what the key numbers."""
    own = words_of(column.heading)
    keys = words_of(key.heading)
    is_identifier = not (IDENTIFYING | NAMING | {"year", "date"}).isdisjoint(keys)
    subject = set(keys) - IDENTIFYING - NAMING or set(words_of(key_table))
    stems = {word[:4] for word in subject}
    return (
        sum(word[:4] in stems for word in set(own) - IDENTIFYING)
        if is_identifier or key.kind == "text"
        else 0
    )
