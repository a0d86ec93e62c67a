"""Tables as tensors. Each column's distinct cells are its entries, of which the first is the empty cell."""

from enum import IntFlag, auto
from typing import Any, NamedTuple

import tensorflow as tf

from keras_memqa.tensors.segments import search_sorted

MOST_COLUMNS = 4096
NO_AMOUNT = -(2**62)
# An array while a store is built or saved, and a tensor while it answers.
Array = Any


class Trait(IntFlag):
    """What a column is like. The shipped weights depend on their order."""

    TEXT = auto()
    NUMBER = auto()
    DATE = auto()
    FLAG = auto()
    LIST = auto()
    HAS_AMOUNTS = auto()  # it can be ordered, as text like `1997-98` can too
    HAS_DATES = auto()
    KEY = auto()  # rows are listed by it
    NAMES_ROWS = auto()
    IDENTIFIER = auto()
    DISTINCT = auto()
    FEW_VALUES = auto()
    HAS_BLANKS = auto()
    HAS_TWIN = auto()
    YEARS = auto()
    WHOLE_NUMBERS = auto()
    FRACTIONS = auto()
    LONG_TEXT = auto()
    FIRST = auto()
    RISING = auto()
    FOREIGN_KEY = auto()
    REFERRED_TO = auto()
    DAY_FIRST = auto()
    MONTH_FIRST = auto()


class Postings(NamedTuple):
    """Which entries have a key.

    Attributes:
        keys: Sorted and distinct: a key's hash times `MOST_COLUMNS`, plus the column.
        starts: Where each one's entries begin, and where the last one's end.
        entries: Counted within their column.
    """

    keys: Array
    starts: Array
    entries: Array

    def columns_with(self, hashes: tf.Tensor, columns: tf.Tensor) -> tf.Tensor:
        """`(hashes, columns)`: whether the column has the key."""
        owner, found = spread(*self._keys_of_all_columns(hashes))
        column = tf.cast(tf.gather(self.keys, found) % MOST_COLUMNS, tf.int32)
        counts = tf.scatter_nd(tf.stack([owner, column], 1), tf.ones_like(owner), [tf.size(hashes), columns])
        return counts > 0

    def has_any(self, hashes: tf.Tensor) -> tf.Tensor:
        """Whether any column has each key."""
        low, high = self._keys_of_all_columns(hashes)
        return low < high

    def find(self, hashes: tf.Tensor, column: tf.Tensor) -> tuple[tf.Tensor, tf.Tensor]:
        """For each key, where its entries of that column start and end."""
        wanted = hashes * MOST_COLUMNS + tf.cast(column, tf.int64)
        first = search_sorted(self.keys, wanted)
        following = search_sorted(self.keys, wanted + 1)
        return tf.gather(self.starts, first), tf.gather(self.starts, following)

    def _keys_of_all_columns(self, hashes: tf.Tensor) -> tuple[tf.Tensor, tf.Tensor]:
        """For each hash, where its keys start and end."""
        first = hashes * MOST_COLUMNS
        return search_sorted(self.keys, first), search_sorted(self.keys, first + MOST_COLUMNS)


class Store(NamedTuple):
    """All the tables of a model, whose columns are numbered together.

    Attributes:
        table_names, row_counts: For each table.
        name_columns: For each table, the column that its rows are listed by.
        link_starts: `(tables, tables)`: where in `links` the first's rows lead to the second's, or -1.
        links: Rows counted from 1, with 0 where a key leads nowhere.
        headings, traits, tables, twins, units: For each column. Without a twin, it is its own.
        unit_ids: For each column, its unit's place in `units.UNITS`, or -1.
        multiples: For each column, what its heading says that it counts in, such as millions.
        scales: For each column, the decimals of its amounts.
        ranges: `(columns, 2)`, float64: its least and its greatest number, or year.
        heading_words, table_words, sample_words: `(columns, words)`, for the network to read.
        heading_stems, heading_starts, table_stems: Hashes of those words' stems, and of their first letters.
        cue_stems: The same for other words that ask for the column.
        code_starts: For each column, where in `codes` it starts.
        codes: For each column, the empty entry and then each row's.
        entry_starts: For each column, where its entries start, and where the last one's end.
        texts: Each entry as it is shown.
        amounts: Its number times ten to the scale, its date as yyyymmddhhmmss, its flag, or `NO_AMOUNT`.
        is_nothing: Whether it is empty, zero, false or "none".
        item_starts, items: The entries that each one lists. Any other stands for its first spelling.
        wholes, words: The entries by all their words together, and by each word.
    """

    table_names: Array
    row_counts: Array
    name_columns: Array
    link_starts: Array
    links: Array
    headings: Array
    traits: Array
    tables: Array
    twins: Array
    units: Array
    unit_ids: Array
    multiples: Array
    scales: Array
    ranges: Array
    heading_words: Array
    table_words: Array
    sample_words: Array
    heading_stems: Array
    heading_starts: Array
    table_stems: Array
    cue_stems: Array
    code_starts: Array
    codes: Array
    entry_starts: Array
    texts: Array
    amounts: Array
    is_nothing: Array
    item_starts: Array
    items: Array
    wholes: Postings
    words: Postings

    def has(self, column: tf.Tensor, traits: Trait) -> tf.Tensor:
        """Whether the column has any of these."""
        return tf.bitwise.bitwise_and(tf.gather(self.traits, column), int(traits)) > 0

    def heading(self, column: tf.Tensor) -> tf.Tensor:
        """The heading of a column, or of each of several."""
        return tf.gather(self.headings, column)

    def reaches(self, table: tf.Tensor, columns: tf.Tensor) -> tf.Tensor:
        """Whether each column is the table's, or of one that its keys lead to."""
        return tf.gather(tf.gather(self.link_starts, table), tf.gather(self.tables, columns)) >= 0

    def own_rows(self, table: tf.Tensor, column: tf.Tensor) -> tf.Tensor:
        """For each row of the table, the row of the column's own table that it leads to, from 1."""
        start = tf.gather_nd(self.link_starts, [table, tf.gather(self.tables, column)])
        return tf.slice(self.links, [start], [tf.gather(self.row_counts, table)])

    def cells(self, table: tf.Tensor, column: tf.Tensor, rows: tf.Tensor | None = None) -> tf.Tensor:
        """The column's entry in these rows of the table, or in all."""
        own_rows = self.own_rows(table, column)
        if rows is not None:
            own_rows = tf.gather(own_rows, rows)
        return tf.gather(self.codes, tf.gather(self.code_starts, column) + own_rows)

    def entry_count(self, column: tf.Tensor) -> tf.Tensor:
        """How many entries the column has, with the empty one."""
        return tf.gather(self.entry_starts, column + 1) - tf.gather(self.entry_starts, column)

    def of_column(self, field: tf.Tensor, column: tf.Tensor) -> tf.Tensor:
        """A field with a value for each entry, for all of that column's."""
        return tf.slice(field, [tf.gather(self.entry_starts, column)], [self.entry_count(column)])

    def of_entries(self, field: tf.Tensor, column: tf.Tensor, entries: tf.Tensor) -> tf.Tensor:
        """A field with a value for each entry, for these of that column's."""
        return tf.gather(field, tf.gather(self.entry_starts, column) + entries)

    def listed(self, column: tf.Tensor, entries: tf.Tensor) -> tuple[tf.Tensor, tf.Tensor]:
        """The items in these cells: for each, its cell's place among them, and its own entry."""
        starts = self.of_entries(self.item_starts, column, entries)
        owner, places = spread(starts, self.of_entries(self.item_starts, column, entries + 1))
        return owner, tf.gather(self.items, places)


def signature_of(store: Store) -> Store:
    """What a graph is traced with so that it takes any store."""
    return tf.nest.map_structure(
        lambda tensor: tf.TensorSpec([None] * len(tensor.shape), tensor.dtype), store
    )


def spread(starts: tf.Tensor, ends: tf.Tensor) -> tuple[tf.Tensor, tf.Tensor]:
    """All the numbers of these ranges: for each, which range it is of, and the number itself."""
    ranges = tf.raw_ops.RaggedRange(starts=starts, limits=ends, deltas=1, Tsplits=tf.int32)
    numbers = ranges.rt_dense_values
    # A number is of the last range that starts at or before its place.
    owners = search_sorted(ranges.rt_nested_splits, tf.range(1, tf.size(numbers) + 1)) - 1
    return owners, numbers


def mask_of(places: tf.Tensor, size: tf.Tensor) -> tf.Tensor:
    """A vector that is true at these places."""
    return tf.scatter_nd(tf.expand_dims(places, 1), tf.ones_like(places), [size]) > 0


def first_few(vector: tf.Tensor, count: int | tf.Tensor) -> tf.Tensor:
    """`vector[:count]`, in fewer ops than Python's slicing makes."""
    return tf.raw_ops.StridedSlice(input=vector, begin=[0], end=[count], strides=[1])


def places_of(mask: tf.Tensor) -> tf.Tensor:
    """Where a vector is true, as int32."""
    return tf.cast(tf.reshape(tf.where(mask), [-1]), tf.int32)
