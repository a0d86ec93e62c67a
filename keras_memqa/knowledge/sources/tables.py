"""Tables from CSV and TSV files and from workbooks, typed or as facts."""

import logging
import re
from collections.abc import Collection, Iterable
from itertools import zip_longest
from pathlib import Path

from keras_memqa.data.example import comparable
from keras_memqa.data.files import sheets
from keras_memqa.data.files.grids import check_size
from keras_memqa.data.files.text import files_in
from keras_memqa.errors import InputError, some_of
from keras_memqa.knowledge.sources.facts import Fact
from keras_memqa.knowledge.sources.table_facts import facts_of
from keras_memqa.knowledge.table import Part, Table
from keras_memqa.knowledge.table.columns import typed_columns, with_unit
from keras_memqa.knowledge.table.layout import Found, find_tables

logger = logging.getLogger(__name__)

_SUMMARY = re.compile(r"(?i)\b(?:totals?|summary|all|overall|combined)\b")


def read_tables(paths: str | Path | Iterable[str | Path], split: Collection[str] = ()) -> list[Table]:
    """Every table in CSV or TSV files or workbooks. A file's tables with the same headings become one.

    Args:
        paths: A file or a folder, or several.
        split: Columns whose cells are lists, beside those that are evidently so.
    """
    given = [paths] if isinstance(paths, str | Path) else list(paths)
    files = [file for path in given for file in files_in(path, sheets.SUFFIXES)]
    tables = [table for file in files for table in _tables_in(file, split)]
    _check_headings(split, tables, ", ".join(map(str, given)))
    return tables


def read_table(path: str | Path, key: str | None = None, split: Collection[str] = ()) -> list[Fact]:
    """The facts of a file's tables: each row is an entity, and each column a relation.

    Args:
        path: A CSV or TSV file, or a workbook.
        key: The column that names each row's entity, where that is not evident.
        split: Columns whose cells are lists, beside those that are evidently so.
    """
    tables = read_tables(path, split)
    _check_headings([key] if key else [], tables, str(path))
    return facts_of(tables, key)


def _check_headings(wanted: Iterable[str], tables: list[Table], place: str) -> None:
    for heading in wanted:
        if not any(table.find(heading) for table in tables):
            headings = dict.fromkeys(heading for table in tables for heading in table.headings)
            raise InputError(f"{place}: no column {heading!r}; the columns are: {', '.join(headings)}")


def _tables_in(path: Path, split: Collection[str]) -> list[Table]:
    found = find_tables(sheets.read_grids(path))
    wide = [table for table in found if len(_used_headings(table)) > 1]
    for table in found:
        if wide and len(_used_headings(table)) == 1:
            logger.warning("%s: left out, as a single column of notes.", table.body.grid.source(0))
    groups = _by_shape(wide or found)
    tables: list[Table] = []
    for group in groups:
        name = path.stem if len(groups) == 1 else _label(group[0], found)
        tables.append(_joined(group, _unused(name, [table.name for table in tables]), found, split))
    if len(tables) > 1:
        logger.info("%s holds %d tables: %s.", path, len(tables), some_of(table.name for table in tables))
    return tables


def _used_headings(table: Found) -> dict[int, str]:
    """By column, a distinct heading for each that has one or holds something."""
    rows = table.body.grid.rows
    headings: dict[int, str] = {}
    taken: set[str] = set()
    for column, heading in enumerate(table.header.headings):
        if heading or any(column < len(row) and row[column] for row in rows):
            headings[column] = _unused(heading or f"column {column + 1}", taken)
            taken.add(comparable(headings[column]))
    return headings


def _unused(name: str, taken: Collection[str]) -> str:
    """The name itself, or else `name 2`, `name 3` and so on."""
    candidate = name
    count = 1
    while candidate in taken or comparable(candidate) in taken:
        count += 1
        candidate = f"{name} {count}"
    return candidate


def _by_shape(found: list[Found]) -> list[list[Found]]:
    """Tables with the same headings and units, in any order. A summary of the others stays apart."""
    groups: dict[tuple[frozenset[tuple[str, str]], bool], list[Found]] = {}
    for table in found:
        headings = _used_headings(table).items()
        shape = frozenset((comparable(heading), table.header.units[column]) for column, heading in headings)
        groups.setdefault((shape, bool(_SUMMARY.search(_label(table, found)))), []).append(table)
    return list(groups.values())


def _label(table: Found, found: list[Found]) -> str:
    """Its sheet's name, or its title if the sheet has several tables."""
    sheet = table.body.grid.name
    shares_sheet = sum(other.body.grid.name == sheet for other in found) > 1
    return table.header.title if shares_sheet and table.header.title else sheet


def _joined(group: list[Found], name: str, found: list[Found], split: Collection[str]) -> Table:
    headings = {comparable(heading): heading for heading in _used_headings(group[0]).values()}
    cells: dict[str, list[str]] = {heading: [] for heading in headings.values()}
    units = {}
    parts = []
    numbers: list[int] = []
    labels: list[str] = []
    sections: list[str] = []
    for table in group:
        grid = table.body.grid
        check_size(grid.place, len(numbers) + len(grid.rows), len(table.header.headings))
        used = _used_headings(table)
        blank = ("",) * len(table.header.headings)  # so that a column comes out where every row is short
        for column, (_, *column_cells) in enumerate(zip_longest(blank, *grid.rows, fillvalue="")):
            if column in used:
                heading = headings[comparable(used[column])]
                cells[heading] += column_cells
                units[heading] = table.header.units[column]
        parts.append(Part(_label(table, found), f"{grid.place}, {grid.row_word}", start=len(numbers)))
        numbers += grid.numbers
        labels += [parts[-1].label] * len(grid.rows)
        sections += table.body.sections or [""] * len(grid.rows)
    if any(sections):
        cells[_unused("Section", headings)] = sections
    part_heading = None
    if len({part.label for part in parts}) > 1:
        is_by_sheet = all(
            part.label == table.body.grid.name for part, table in zip(parts, group, strict=True)
        )
        part_heading = _unused("Sheet" if is_by_sheet else "Table", headings)
        cells[part_heading] = labels
        logger.info("Joined, with the column %r: %s.", part_heading, some_of(part.label for part in parts))
    columns = [
        with_unit(column, units[column.heading]) if units.get(column.heading) else column
        for column in typed_columns(cells, group[0].body.grid.place, split)
    ]
    return Table(name, columns, parts, numbers, part_heading)
