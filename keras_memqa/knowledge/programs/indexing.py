"""From tables to the arrays of a `Store`."""

import itertools
from collections.abc import Iterable, Sequence

import numpy as np

from keras_memqa.errors import InputError
from keras_memqa.knowledge.programs import headings
from keras_memqa.knowledge.programs.entries import Entries
from keras_memqa.knowledge.programs.postings import postings_of
from keras_memqa.knowledge.programs.schema import Schema
from keras_memqa.knowledge.programs.store import MOST_COLUMNS, Store, Trait
from keras_memqa.knowledge.table.headings import words_of

MOST_CELLS = 200_000_000
# With fewer distinct cells than this, a key says what its rows are about, and several may be meant.
_NAMES_ONE_ROW = 0.7
_TWINS_SHARE = 0.5
_TWINS_SAMPLE = 2000


def store_of(schema: Schema) -> Store:
    """The schema's tables as NumPy arrays. Time and memory are in proportion to the cells."""
    tables = schema.tables
    _check_size(schema)
    owners = [place for place, table in enumerate(tables) for _ in table.columns]
    columns = [Entries(column) for table in tables for column in table.columns]
    places = {column.column: place for place, column in enumerate(columns)}
    twins = _twins(columns, owners)
    traits = _traits(schema, columns, owners, twins)
    wholes, words = postings_of(columns, traits)
    item_counts, items = zip(*(column.items() for column in columns), strict=True)

    link_starts = np.full((len(tables), len(tables)), -1, "int32")
    for pair, start in zip(schema.links, _starts(map(len, schema.links.values())), strict=False):
        link_starts[pair] = start
    # Without a key, rows are listed by their first cell.
    name_columns = [places[(key or table.columns)[0]] for table, key in zip(tables, schema.keys, strict=True)]
    return Store(
        table_names=_texts(table.name for table in tables),
        row_counts=np.array(list(map(len, tables)), "int32"),
        name_columns=np.array(name_columns, "int32"),
        link_starts=link_starts,
        links=np.concatenate(list(schema.links.values())),
        headings=_texts(column.column.heading for column in columns),
        traits=np.array(traits, "int32"),
        tables=np.array(owners, "int32"),
        twins=np.array(twins, "int32"),
        units=_texts(column.column.unit for column in columns),
        unit_ids=np.array(list(map(headings.unit_id, columns)), "int32"),
        multiples=np.array([headings.multiple(column.column.heading) for column in columns]),
        scales=np.array([column.amounts.scale for column in columns], "int32"),
        ranges=np.array([_range(column.numbers) for column in columns], "float64"),
        **headings.worded(columns, [tables[owner].name for owner in owners]),
        code_starts=_starts(len(column.codes) + 1 for column in columns),
        codes=np.concatenate([part for column in columns for part in (np.zeros(1, "int32"), column.codes)]),
        entry_starts=_starts(len(column.texts) for column in columns),
        texts=_texts(text for column in columns for text in column.texts),
        amounts=np.concatenate([column.amounts.values for column in columns]),
        is_nothing=np.concatenate([column.is_nothing() for column in columns]),
        item_starts=np.concatenate([[0], *item_counts]).cumsum(dtype="int32"),
        items=np.concatenate(items, dtype="int32"),
        wholes=wholes,
        words=words,
    )


def _check_size(schema: Schema) -> None:
    columns = sum(len(table.columns) for table in schema.tables)
    cells = sum(len(table.columns) * len(table) for table in schema.tables)
    if not cells:
        raise InputError("there is no table with a row to answer from")
    if columns > MOST_COLUMNS or cells > MOST_CELLS:
        raise InputError(
            f"the tables have {columns:,} columns and {cells:,} cells; "
            f"the limits are {MOST_COLUMNS:,} and {MOST_CELLS:,}"
        )


def _traits(
    schema: Schema, columns: Sequence[Entries], owners: Sequence[int], twins: Sequence[int]
) -> list[Trait]:
    by_column = {entries.column: entries for entries in columns}
    referring = {key.column for key in schema.foreign_keys}
    referred_to = {key.other_table for key in schema.foreign_keys}
    traits = []
    for place, (entries, owner) in enumerate(zip(columns, owners, strict=True)):
        own = entries.traits()
        key = schema.keys[owner]
        is_telling_key = entries.column in key and by_column[key[0]].distinct_share >= _NAMES_ONE_ROW
        holds = {
            Trait.KEY: entries.column in key[:1],
            Trait.NAMES_ROWS: is_telling_key or (Trait.IDENTIFIER | Trait.DISTINCT) in own,
            Trait.HAS_TWIN: twins[place] != place,
            Trait.FIRST: entries.column is schema.tables[owner].columns[0],
            Trait.FOREIGN_KEY: entries.column in referring,
            Trait.REFERRED_TO: owner in referred_to,
        }
        traits.append(own | sum(trait for trait, does_hold in holds.items() if does_hold))
    return traits


def _twins(columns: Sequence[Entries], owners: Sequence[int]) -> list[int]:
    """For each column of text, the other that has most of the same cells, if one has; else itself."""
    cells = {
        place: set(column.texts[1:_TWINS_SAMPLE])
        for place, column in enumerate(columns)
        if column.column.kind == "text" and len(column.texts) > 3
    }
    twins = list(range(len(columns)))
    best = [0.0] * len(columns)
    for first, second in itertools.combinations(cells, 2):
        one_column, other_column = columns[first], columns[second]
        is_same_table = owners[first] == owners[second]
        # The copies that a table gets for each of its roles share their lists of cells.
        is_copy = not is_same_table and one_column.column.cells is other_column.column.cells
        if not (is_same_table or is_copy) or cells[first].isdisjoint(cells[second]):
            continue
        if is_same_table and one_column.column.cells == other_column.column.cells:
            continue
        share = len(cells[first] & cells[second]) / min(len(cells[first]), len(cells[second]))
        if not set(words_of(one_column.column.heading)).isdisjoint(words_of(other_column.column.heading)):
            share += 0.2  # "Home team" is closer to "Away team" than to "Winner"
        for one, other in ((first, second), (second, first)):
            if share >= max(_TWINS_SHARE, best[one]) and (is_copy or share > best[one]):
                twins[one] = other
                best[one] = share
    return twins


def _range(numbers: np.ndarray) -> tuple[float, float]:
    return (numbers.min(), numbers.max()) if len(numbers) else (np.inf, -np.inf)


def _starts(lengths: Iterable[int]) -> np.ndarray:
    return np.cumsum([0, *lengths], dtype="int32")


def _texts(texts: Iterable[str]) -> np.ndarray:
    return np.array(list(texts), object)
