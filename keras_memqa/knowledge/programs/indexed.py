"""A model's tables: their store as variables, its files, and the way back to `Table`s."""

import dataclasses
import datetime
import json
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from typing import Any, Self

import numpy as np
import tensorflow as tf

from keras_memqa.catalog import TABLES_FILE
from keras_memqa.knowledge.programs.amounts import value_of
from keras_memqa.knowledge.programs.indexing import store_of
from keras_memqa.knowledge.programs.schema import schema_of
from keras_memqa.knowledge.programs.store import NO_AMOUNT, Postings, Store
from keras_memqa.knowledge.table import Column, Part, Table
from keras_memqa.knowledge.table.columns import Kind
from keras_memqa.knowledge.table.relations import stacked

_ARRAYS_FILE = "tables.npz"


def _postings_names(field: str) -> Postings:
    return Postings(*(f"{field}.{part}" for part in Postings._fields))


# A store that holds each array's name in the file.
_NAMES: list[Any] = list(Store._fields)
_FIELDS = Store(*_NAMES)._replace(wholes=_postings_names("wholes"), words=_postings_names("words"))


class IndexedTables:
    """Tables that are ready to answer from.

    Attributes:
        variables: The `Store`, as variables that an export can carry.
        outlines: The store's tables without their columns, which can say where a row stands.
        kinds: For each table that was given, the kind of each of its own columns.
    """

    def __init__(self, arrays: Store, outlines: list[Table], kinds: list[list[Kind]]) -> None:
        self.variables = tf.nest.map_structure(lambda array: tf.Variable(array, trainable=False), arrays)
        self.outlines = outlines
        self.kinds = kinds

    @classmethod
    def from_tables(cls, tables: Sequence[Table], keys: Collection[str] = ()) -> Self:
        """Stacks the tables of one shape and indexes them. `keys` are headings to list rows by."""
        tables = stacked(tables)
        schema = schema_of(tables, keys)
        outlines = [dataclasses.replace(table, columns=[]) for table in schema.tables]
        kinds = [[column.kind for column in table.columns] for table in tables]
        return cls(store_of(schema), outlines, kinds)

    def store(self) -> Store:
        """As tensors. Gathering from a variable itself would make TensorFlow copy it at every later read."""
        return tf.nest.map_structure(tf.convert_to_tensor, self.variables)

    @property
    def row_count(self) -> int:
        """Of the tables that were given, without the copies for their roles."""
        return sum(map(len, self.outlines[: len(self.kinds)]))

    def tables(self) -> list[Table]:
        """Those that were given, as they were stacked, rebuilt from the store."""
        store = tf.nest.map_structure(lambda variable: variable.numpy(), self.variables)
        tables = []
        for place, (outline, kinds) in enumerate(zip(self.outlines, self.kinds, strict=False)):
            first = int(np.searchsorted(store.tables, place))
            columns = [_column(store, first + offset, kind) for offset, kind in enumerate(kinds)]
            tables.append(dataclasses.replace(outline, columns=columns))
        return tables

    def save(self, folder: Path) -> None:
        """Writes two files into the folder, which hold no pickle."""
        row_numbers = np.concatenate([outline.row_numbers for outline in self.outlines])
        arrays: dict[str, Any] = {"row_numbers": row_numbers}
        for name, variable in zip(tf.nest.flatten(_FIELDS), tf.nest.flatten(self.variables), strict=True):
            if variable.dtype == tf.string:  # NumPy would pickle them
                joined = tf.strings.reduce_join(tf.reshape(variable, [-1])).numpy()
                arrays[name] = np.frombuffer(joined, "uint8")
                arrays[f"{name}.lengths"] = tf.strings.length(variable).numpy()
            else:
                arrays[name] = variable.numpy()
        np.savez(folder / _ARRAYS_FILE, **arrays)
        outlines = [
            {"name": table.name, "parts": table.parts, "part_heading": table.part_heading}
            for table in self.outlines
        ]
        (folder / TABLES_FILE).write_text(json.dumps({"outlines": outlines, "kinds": self.kinds}))

    @classmethod
    def load(cls, folder: Path) -> Self:
        """Reads what `save` wrote."""
        layout = json.loads((folder / TABLES_FILE).read_text())
        with np.load(folder / _ARRAYS_FILE, allow_pickle=False) as arrays:
            store = tf.nest.map_structure(lambda name: _read(arrays, name), _FIELDS)
            numbers = np.split(arrays["row_numbers"], np.cumsum(store.row_counts)[:-1])
        outlines = []
        for table, own in zip(layout["outlines"], numbers, strict=True):
            parts = [Part(*part) for part in table["parts"]]
            outlines.append(Table(table["name"], [], parts, own.tolist(), table["part_heading"]))
        return cls(store, outlines, layout["kinds"])


def _read(arrays: Mapping[str, np.ndarray], name: str) -> np.ndarray | tf.Tensor:
    """An array of numbers as it is, or strings from their bytes and lengths."""
    if f"{name}.lengths" not in arrays:
        return arrays[name]
    lengths = arrays[f"{name}.lengths"]
    flat = lengths.ravel().astype("int64")
    texts = tf.strings.substr(arrays[name].tobytes(), flat.cumsum() - flat, flat)
    return tf.reshape(texts, lengths.shape)


def _column(store: Store, column: int, kind: Kind) -> Column:
    """Of a store of NumPy arrays. Numbers that were too long to have amounts come back as text."""
    start, end = store.entry_starts[column : column + 2]
    texts = [text.decode() for text in store.texts[start:end]]
    amounts = store.amounts[start:end]
    values: list[Any]
    if kind == "list":
        bounds = store.item_starts[start : end + 1]
        lists = np.split(store.items[bounds[0] : bounds[-1]], bounds[1:-1] - bounds[0])
        values = [tuple(texts[item] for item in items) or None for items in lists]
    elif kind == "text" or (amounts == NO_AMOUNT).all():
        kind = "text"
        values = [text or None for text in texts]
    else:
        values = [value_of(kind, amount, int(store.scales[column])) for amount in amounts.tolist()]
    if kind == "date" and not any(value and value.time() != datetime.time() for value in values):
        values = [value and value.date() for value in values]
    codes = store.codes[store.code_starts[column] + 1 : store.code_starts[column + 1]].tolist()
    cells = list(map(texts.__getitem__, codes))
    heading, unit = store.headings[column].decode(), store.units[column].decode()
    return Column(heading, kind, cells, list(map(values.__getitem__, codes)), unit)
