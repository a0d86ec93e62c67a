"""Adding rows, columns or facts to tables that a model has."""

import dataclasses
import logging
from collections import defaultdict
from collections.abc import Sequence

from keras_memqa.data.example import comparable
from keras_memqa.errors import InputError
from keras_memqa.knowledge.sources.facts import Fact
from keras_memqa.knowledge.table.columns import Column, typed_columns
from keras_memqa.knowledge.table.keys import evident_key
from keras_memqa.knowledge.table.relations import stacked
from keras_memqa.knowledge.table.table import Part, Table

logger = logging.getLogger(__name__)


def merged(tables: Sequence[Table], more: Sequence[Table]) -> list[Table]:
    """The tables with each of `more`: in the one that it goes on from, or else beside them.

    A row that only repeats or fills in an earlier row of its name is merged with it. No cell is replaced.
    """
    tables = list(tables)
    for new in more:
        place = next((place for place, old in enumerate(tables) if _goes_on_from(new, old)), None)
        if place is None:
            tables.append(new)
        else:
            tables[place] = _merged(tables[place], new)
    return tables


def _goes_on_from(new: Table, old: Table) -> bool:
    """Whether both are about the same things: they have one key, or one has all of the other's headings."""
    old_headings, new_headings = (set(map(comparable, _own_headings(table))) for table in (old, new))
    shared = old_headings & new_headings
    key = _key(old)
    has_one_key = bool(key) and key == _key(new)
    # Any two tables may have a column called Name.
    is_alike = len(shared) > len(key) or (
        has_one_key and not set(_names(old, key)).isdisjoint(_names(new, key))
    )
    return shared in (old_headings, new_headings) or (has_one_key and is_alike)


def _own_headings(table: Table) -> list[str]:
    return [heading for heading in table.headings if heading != table.part_heading]


def _key(table: Table) -> list[str]:
    try:
        return [comparable(column.heading) for column in evident_key(table)]
    except InputError:
        return []


def _names(table: Table, key: Sequence[str]) -> list[tuple[str, ...]]:
    return list(zip(*(map(comparable, table[heading].cells) for heading in key), strict=True))


def _merged(old: Table, new: Table) -> Table:
    key = _key(old)
    if not key or not all(map(new.find, key)):
        key = [heading for heading in _own_headings(new) if old.find(heading)]
    if not old.part_heading and not new.part_heading:
        new = dataclasses.replace(new, name=old.name)  # so that no column is added to tell them apart
    (whole,) = stacked([_widened(old, new), _widened(new, old)])
    own = [whole[heading] for heading in _own_headings(whole)]

    # Each earlier row takes in one new row at most, so that two like events stay two.
    names = _names(whole, key)
    earlier = defaultdict(list)
    for row in range(len(old)):
        earlier[names[row]].append(row)
    kept = list(range(len(old)))
    for row in range(len(old), len(whole)):
        agreeing = (other for other in earlier[names[row]] if _agree(own, row, other))
        other = next(agreeing, None)
        if other is None:
            kept.append(row)
        else:
            earlier[names[row]].remove(other)
            _fill(own, other, row)
    added = len(kept) - len(old)
    logger.info("%s: %s new rows, and %s that it had.", old.name, f"{added:,}", f"{len(new) - added:,}")
    return _with_rows(whole, kept)


def _widened(table: Table, other: Table) -> Table:
    """With an empty column for each heading that only the other has."""
    lacking = [heading for heading in _own_headings(other) if not table.find(heading)]
    empty = [Column(heading, "text", [""] * len(table), [None] * len(table)) for heading in lacking]
    return dataclasses.replace(table, columns=[*table.columns, *empty])


def _agree(columns: Sequence[Column], row: int, other: int) -> bool:
    return all(
        not column.cells[row]
        or not column.cells[other]
        or comparable(column.cells[row]) == comparable(column.cells[other])
        or (column.values[row] is not None and column.values[row] == column.values[other])
        for column in columns
    )


def _fill(columns: Sequence[Column], row: int, source: int) -> None:
    for column in columns:
        if not column.cells[row]:
            column.cells[row] = column.cells[source]
            column.values[row] = column.values[source]


def _with_rows(table: Table, rows: list[int]) -> Table:
    columns = [
        dataclasses.replace(
            column, cells=[column.cells[row] for row in rows], values=[column.values[row] for row in rows]
        )
        for column in table.columns
    ]
    parts = [part._replace(start=sum(row < part.start for row in rows)) for part in table.parts]
    return Table(table.name, columns, parts, [table.row_numbers[row] for row in rows], table.part_heading)


def table_of_facts(facts: Sequence[Fact], name_heading: str) -> Table:
    """A row for each subject, under that heading, and a column for each relation."""
    if not facts:
        raise InputError("there are no facts")
    rows: dict[str, dict[str, list[str]]] = {}
    for fact in facts:
        row = rows.setdefault(comparable(fact.subject), {name_heading: [fact.subject]})
        values = row.setdefault(fact.relation, [])
        if fact.value not in values:
            values.append(fact.value)
    headings = dict.fromkeys(heading for row in rows.values() for heading in row)
    cells = {heading: ["; ".join(row.get(heading, ())) for row in rows.values()] for heading in headings}
    lists = {heading for row in rows.values() for heading, values in row.items() if len(values) > 1}
    columns = typed_columns(cells, "facts", lists)
    return Table("facts", columns, [Part("facts", "the facts, subject", 0)], list(range(1, len(rows) + 1)))
