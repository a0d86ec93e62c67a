"""The tables as questions see them: each with the column that names its rows, and its way to the others."""

import dataclasses
import itertools
import logging
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass

import numpy as np

from keras_memqa.data.example import comparable
from keras_memqa.errors import InputError
from keras_memqa.knowledge.table import Column, Table
from keras_memqa.knowledge.table.headings import IDENTIFYING, words_of
from keras_memqa.knowledge.table.keys import evident_key
from keras_memqa.knowledge.table.relations import ForeignKey, foreign_keys

logger = logging.getLogger(__name__)


@dataclass
class Schema:
    """The tables, and how they go together.

    Attributes:
        tables: The given ones, each perhaps with a last column of full names, and then any copies.
        keys: For each, the column that lists its rows and those that it is made of; none without a key.
        foreign_keys: Of these tables.
        links: For a table and one that its keys lead to, each row's row there, from 1, or 0 for none.
    """

    tables: list[Table]
    keys: list[list[Column]]
    foreign_keys: list[ForeignKey]
    links: dict[tuple[int, int], np.ndarray]


def schema_of(tables: Sequence[Table], key_headings: Collection[str]) -> Schema:
    """A table that has one of `key_headings` lists its rows by it, and any other by its evident key."""
    schema = Schema([], [], foreign_keys(tables), {})
    for table in tables:
        _add(schema, table, _key(table, key_headings))
    _give_each_role_a_copy(schema)
    for key in schema.foreign_keys:
        table, other = schema.tables[key.table], schema.tables[key.other_table]
        logger.info("%s: %r leads to the rows of %s.", table.name, key.column.heading, other.name)
    for place in range(len(schema.tables)):
        _follow_keys(schema, place)
    return schema


def _key(table: Table, headings: Collection[str]) -> list[Column]:
    if chosen := next(filter(None, map(table.find, headings)), None):
        return [chosen]
    try:
        key = evident_key(table)
    except InputError:
        return []
    logger.info(
        "%s: rows are listed by %s; --key chooses another.",
        table.name,
        " and ".join(repr(part.heading) for part in key),
    )
    return key


def _add(schema: Schema, table: Table, key: list[Column]) -> None:
    """A key of several columns, as a first and a last name are, becomes one more column."""
    if len(key) > 1:
        names = [" ".join(filter(None, parts)) for parts in zip(*(part.cells for part in key), strict=True)]
        numbered = (f"Name {number}" for number in itertools.count(2))
        headings = itertools.chain(["Name", "Full name", "Whole name"], numbered)
        heading = next(heading for heading in headings if not table.find(heading))
        key = [Column(heading, "text", names, [name or None for name in names]), *key]
        table = dataclasses.replace(table, columns=[*table.columns, key[0]])
    schema.tables.append(table)
    schema.keys.append(key)


def _give_each_role_a_copy(schema: Schema) -> None:
    """A home team and an away team lead to different rows of one table, so each gets that table to itself."""
    uses = Counter((key.table, key.other_table, key.other_column) for key in schema.foreign_keys)
    for place, key in enumerate(schema.foreign_keys):
        if uses[key.table, key.other_table, key.other_column] == 1:
            continue
        role = " ".join(word for word in words_of(key.column.heading) if word not in IDENTIFYING)
        original = schema.tables[key.other_table]
        copies = {
            column: dataclasses.replace(column, heading=f"{role} {column.heading}")
            for column in original.columns
        }
        schema.foreign_keys[place] = key._replace(
            other_table=len(schema.tables), other_column=copies[key.other_column]
        )
        schema.tables.append(dataclasses.replace(original, name=role, columns=list(copies.values())))
        schema.keys.append([copies[column] for column in schema.keys[key.other_table]])


def _follow_keys(schema: Schema, start: int) -> None:
    """Links the table to each that its keys lead to, by the fewest steps."""
    reached = {start: np.arange(1, len(schema.tables[start]) + 1, dtype="int32")}
    for _ in schema.tables:
        for table, key in itertools.product(list(reached), schema.foreign_keys):
            if key.table == table and key.other_table not in reached:
                reached[key.other_table] = _rows_named(key)[reached[table]]
    schema.links |= {(start, table): rows for table, rows in reached.items()}


def _rows_named(key: ForeignKey) -> np.ndarray:
    """For no row, and then for each of the key's table, the row that it names, from 1, or 0."""
    rows = {comparable(cell): row for row, cell in enumerate(key.other_column.cells, 1)}
    by_cell = {cell: rows.get(comparable(cell), 0) for cell in set(key.column.cells)}
    return np.array([0, *map(by_cell.__getitem__, key.column.cells)], "int32")
