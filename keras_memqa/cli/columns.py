"""`--key` and `--split`: applied to several tables, and remembered from `train` to `update`."""

import logging
from pathlib import Path
from typing import Any, NamedTuple

from keras_memqa import knowledge
from keras_memqa.errors import InputError
from keras_memqa.knowledge.sources.table_facts import facts_of
from keras_memqa.knowledge.sources.tables import read_tables
from keras_memqa.knowledge.table import Table

logger = logging.getLogger(__name__)

_IN_RECORD = "columns"


class Columns(NamedTuple):
    """The headings of the columns that name rows, and of those that hold lists."""

    key: list[str]
    split: list[str]

    @classmethod
    def from_record(cls, record: dict[str, Any]) -> "Columns":
        """Those that a model remembers; none, if it was trained without them."""
        return cls(**record.get(_IN_RECORD, {"key": [], "split": []}))

    def in_record(self, record: dict[str, Any]) -> dict[str, Any]:
        """The record with these columns in place of any others."""
        others = {name: value for name, value in record.items() if name != _IN_RECORD}
        return (others | {_IN_RECORD: self._asdict()}) if self.key or self.split else others

    def joined(self, other: "Columns") -> "Columns":
        return Columns(
            list(dict.fromkeys(self.key + other.key)), list(dict.fromkeys(self.split + other.split))
        )


def tables_in(paths: list[Path], given: Columns, remembered: Columns) -> tuple[list[Table], Columns]:
    """The tables, and the columns used. A given column must be there; a remembered one may be gone."""
    tables = read_tables(paths, given.split)
    _check_keys(given.key, tables)
    split = given.split or _still_there("--split", remembered.split, tables)
    if split != given.split:
        tables = read_tables(paths, split)

    without_key = [table for table in tables if not _key_of(table, given.key)]
    keys = given.key + _still_there("--key", remembered.key, without_key)
    return tables, Columns(keys, split)


def facts_in(tables: list[Table], keys: list[str]) -> list[knowledge.Fact]:
    by_key: dict[str | None, list[Table]] = {key: [] for key in keys} or {None: []}
    for table in tables:
        # A table that has none of the keys is named by its evident one, in whichever group it is.
        by_key[_key_of(table, keys) or next(iter(by_key))].append(table)
    return [fact for key, group in by_key.items() if group for fact in facts_of(group, key)]


def _key_of(table: Table, keys: list[str]) -> str | None:
    return next((key for key in keys if table.find(key)), None)


def _check_keys(keys: list[str], tables: list[Table]) -> None:
    used = {_key_of(table, keys) for table in tables}
    for key in keys:
        if not any(table.find(key) for table in tables):
            headings = dict.fromkeys(heading for table in tables for heading in table.headings)
            raise InputError(f"--key: no column {key!r}; the columns are: {', '.join(headings)}")
        if key not in used:
            raise InputError(f"--key {key}: its table has an earlier --key, and one column names the rows")


def _still_there(option: str, headings: list[str], tables: list[Table]) -> list[str]:
    found = [heading for heading in headings if any(table.find(heading) for table in tables)]
    if found:
        logger.info("As before: %s.", " ".join(f"{option} {heading!r}" for heading in found))
    elif headings and tables:
        logger.warning("The model was made with %s %r, but there is no such column now.", option, headings[0])
    return found
