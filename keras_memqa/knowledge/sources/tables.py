"""A table as facts: each row is an entity, and each column a relation."""

import logging
import re
from collections import Counter
from collections.abc import Collection, Iterator
from pathlib import Path

from keras_memqa.data.example import comparable
from keras_memqa.data.files import sheets
from keras_memqa.errors import InputError, some_of
from keras_memqa.knowledge.sources.facts import Fact

logger = logging.getLogger(__name__)

_LIST_SEPARATOR = re.compile(r"\s*(?:[;|\n]|(?<!\d),|,(?!\d))\s*")
_NUMBER_OR_DATE = re.compile(r"[\d\W_]*")


def read_table(path: str | Path, key: str | None = None, split: Collection[str] = ()) -> list[Fact]:
    """The facts of a CSV, TSV or xlsx table; in a workbook, of every visible sheet.

    Args:
        path: The file.
        key: The column that names each row's entity, where that is not evident.
        split: Columns whose cells are lists, beside those that are evidently so.
    """
    tables = [_Table(rows) for rows in sheets.read_sheets(Path(path))]
    headings = [heading for table in tables for heading in table.columns]
    for name in [key, *split] if key else split:
        if comparable(name) not in map(comparable, headings):
            raise InputError(f"{path}: no column {name!r}; the columns are: {', '.join(headings)}")
    facts: list[Fact] = []
    problems = []
    for table in tables:
        try:
            facts += table.facts(table.named(key) or table.evident_key(), split)
        except InputError as error:
            problems.append(error)
    if not facts:
        raise problems[0] if problems else InputError(f"{path}: the table has names but nothing about them")
    for problem in problems:
        logger.warning("Skipped a sheet. %s.", problem)
    return facts


class _Table:
    def __init__(self, rows: list[sheets.Row]) -> None:
        start = _header_index(rows)
        sheets.note_skipped(rows[:start])
        self.header = rows[start]
        self.rows = [row for row in rows[start + 1 :] if row.cells != self.header.cells]
        cells = [sheets.cells_under(self.header, row) for row in self.rows]
        self.columns: dict[str, list[str]] = {}
        for index, heading in enumerate(self.header.cells):
            name, column = " ".join(heading.split()) or f"column {index + 1}", [row[index] for row in cells]
            if self.named(name):  # a repeated heading holds further values
                name = f"{name} {index + 1}"
            if heading or any(column):
                self.columns[name] = column

    def named(self, name: str | None) -> str | None:
        return next((known for known in self.columns if name and comparable(known) == comparable(name)), None)

    def evident_key(self) -> str:
        """A column called name or title, else the first of distinct short texts, else an identifier."""
        if len(self.columns) < 2 or not self.rows:
            raise InputError(f"{self.header.source}: a table needs a header, two columns and a row")
        distinct = {
            name: len({comparable(cell) for cell in cells if cell}) / len(cells)
            for name, cells in self.columns.items()
        }
        texts = [
            name
            for name, cells in self.columns.items()
            if sum(len(cell) < 80 and not _NUMBER_OR_DATE.fullmatch(cell) for cell in cells) > len(cells) / 2
        ]
        identifiers = [
            name for name in distinct if re.search(r"(?i)(\b|_)(id|no|number|code|sku|year)\b|#", name)
        ]
        first = next((name for name in self.columns if name not in identifiers), None)
        choices = [
            *(name for name in texts if re.fullmatch(r"(?i)(full[ _]?)?name", name) and distinct[name] > 0.5),
            *(name for name in texts if name == first and distinct[name] > 0.7),
            *(name for name in texts if name not in identifiers and distinct[name] > 0.9),
            *(name for name in identifiers if distinct[name] > 0.9),
        ]
        if not choices:
            counts = ", ".join(
                f"{name} ({round(share * len(self.rows))})" for name, share in distinct.items()
            )
            raise InputError(
                f"{self.header.source}: no column evidently names the {len(self.rows)} rows; choose one "
                f"with --key. The columns, with their counts of distinct values: {counts}"
            )
        logger.info("The column %r names the rows; --key chooses another.", choices[0])
        return choices[0]

    def facts(self, key: str, split: Collection[str]) -> Iterator[Fact]:
        names = self.columns[key]
        if unnamed := [row.source for row, name in zip(self.rows, names, strict=True) if not name]:
            logger.warning("%d rows have no %r and are left out: %s.", len(unnamed), key, some_of(unnamed))
        counts = Counter(map(comparable, filter(None, names)))
        if repeated := {comparable(name): name for name in names if counts[comparable(name)] > 1}:
            logger.warning(
                "%d names in %r stand on several rows, and are answered from all of them: %s.",
                *(len(repeated), key, some_of(repeated.values())),
            )
        asked = {self.named(name) for name in split}
        values = {
            relation: _values(relation, cells, relation in asked)
            for relation, cells in self.columns.items()
            if relation != key
        }
        for index, (row, name) in enumerate(zip(self.rows, names, strict=True)):
            for relation, column in values.items() if name else ():
                yield from (Fact(name, relation, value, row.source) for value in column[index])


def _header_index(rows: list[sheets.Row]) -> int:
    """The first row that is as full as most rows are; the ones above it are a title."""
    fullness = Counter(row.filled for row in rows if row.filled > 1)
    usual = max(fullness, key=lambda filled: (fullness[filled], filled), default=1)
    start = next(index for index, row in enumerate(rows) if row.filled >= usual)
    above = rows[start - 1]
    # A header may lack a cell, as over the row numbers that pandas writes.
    lacks_one = above.filled == usual - 1 > 1 and len(above.cells) == len(rows[start].cells)
    looks_like_data = any(cell and _NUMBER_OR_DATE.fullmatch(cell) for cell in rows[start].cells)
    return start - 1 if start and lacks_one and (looks_like_data or not above.cells[0]) else start


def _values(relation: str, cells: list[str], always_split: bool) -> list[list[str]]:
    """Each cell's values. A column holds lists if most of their parts also stand alone, or change places."""
    parts = {cell: [part for part in _LIST_SEPARATOR.split(cell) if part] for cell in set(cells)}
    lists = [[comparable(part) for part in found] for found in parts.values() if len(found) > 1]
    alone = {comparable(found[0]) for found in parts.values() if len(found) == 1}
    recurring = alone | ({found[0] for found in lists} & {found[-1] for found in lists})
    listed = [part for found in lists for part in found]
    if not always_split and sum(part in recurring for part in listed) <= len(listed) / 2:
        return [[cell] if cell else [] for cell in cells]
    logger.info("The column %r holds lists, so each part is a value.", relation)
    return [
        parts[cell] if always_split or not cell or recurring & set(map(comparable, parts[cell])) else [cell]
        for cell in cells
    ]
