"""From what the layout found in a file to its `Table`s. Pieces of one shape are joined."""

import logging
import re
from collections import Counter
from collections.abc import Collection, Iterable
from itertools import zip_longest
from typing import NamedTuple

from keras_memqa.data.example import comparable
from keras_memqa.data.files.grids import Grid, check_size
from keras_memqa.errors import some_of
from keras_memqa.knowledge.table.columns import typed_columns, with_unit
from keras_memqa.knowledge.table.layout import Found
from keras_memqa.knowledge.table.table import Part, Table

logger = logging.getLogger(__name__)

_SUMMARY = re.compile(r"(?i)\b(?:totals?|summary|all|overall|combined)\b")


class _Piece(NamedTuple):
    label: str  # its sheet's name, or its title if the sheet has several tables
    grid: Grid
    headings: dict[int, str]  # of the columns that have one, or hold something
    units: list[str]
    sections: list[str]


class _Names:
    """Gives out each name once: a second `Phone` is `Phone 2`."""

    def __init__(self, taken: Iterable[str] = ()) -> None:
        self.uses = Counter(map(comparable, taken))

    def fresh(self, name: str) -> str:
        self.uses[comparable(name)] += 1
        count = self.uses[comparable(name)]
        return name if count == 1 else self.fresh(f"{name} {count}")


def tables_of(found: list[Found], file_name: str, split: Collection[str]) -> list[Table]:
    """A file's tables. An only one takes the file's name."""
    on_sheet = Counter(table.body.grid.name for table in found)
    pieces = [_piece(table, shares_sheet=on_sheet[table.body.grid.name] > 1) for table in found]
    groups = _by_shape(_without_notes(pieces))
    if len(groups) == 1:
        return [_joined(groups[0], file_name, split)]
    names = _Names()
    tables = [_joined(group, names.fresh(group[0].label), split) for group in groups]
    logger.info("%s holds %d tables: %s.", file_name, len(tables), some_of(table.name for table in tables))
    return tables


def _piece(table: Found, shares_sheet: bool) -> _Piece:
    header = table.header
    grid = table.body.grid
    names = _Names()
    headings = {
        column: names.fresh(heading or f"column {column + 1}")
        for column, heading in enumerate(header.headings)
        if heading or any(column < len(row) and row[column] for row in grid.rows)
    }
    label = header.title if shares_sheet and header.title else grid.name
    return _Piece(label, grid, headings, header.units, table.body.sections)


def _without_notes(pieces: list[_Piece]) -> list[_Piece]:
    wide = [piece for piece in pieces if len(piece.headings) > 1]
    if not wide:
        return pieces
    for piece in pieces:
        if len(piece.headings) == 1:
            logger.warning("%s: left out, as a single column of notes.", piece.grid.place)
    return wide


def _by_shape(pieces: list[_Piece]) -> list[list[_Piece]]:
    """Those with the same headings and units, in any order. A summary of the others stays apart."""
    groups: dict[object, list[_Piece]] = {}
    for piece in pieces:
        shape = frozenset((comparable(name), piece.units[column]) for column, name in piece.headings.items())
        is_summary = bool(_SUMMARY.search(piece.label))
        groups.setdefault((shape, is_summary), []).append(piece)
    return list(groups.values())


def _joined(pieces: list[_Piece], name: str, split: Collection[str]) -> Table:
    first = pieces[0]
    parts = []
    numbers: list[int] = []
    for piece in pieces:
        parts.append(Part(piece.label, f"{piece.grid.place}, {piece.grid.row_word}", start=len(numbers)))
        numbers += piece.grid.numbers
    check_size(first.grid.place, len(numbers), len(first.units))

    cells = _cells_by_heading(pieces)
    names = _Names(taken=cells)
    if any(piece.sections for piece in pieces):
        sections = (piece.sections or [""] * len(piece.grid.rows) for piece in pieces)
        cells[names.fresh("Section")] = [section for of_piece in sections for section in of_piece]
    part_heading = None
    if len({piece.label for piece in pieces}) > 1:
        are_sheets = all(piece.label == piece.grid.name for piece in pieces)
        part_heading = names.fresh("Sheet" if are_sheets else "Table")
        cells[part_heading] = [piece.label for piece in pieces for _ in piece.grid.rows]
        logger.info("Joined, with the column %r: %s.", part_heading, some_of(piece.label for piece in pieces))

    units = {heading: first.units[column] for column, heading in first.headings.items()}
    columns = typed_columns(cells, first.grid.place, split)
    columns = [with_unit(column, units.get(column.heading, "")) for column in columns]
    return Table(name, columns, parts, numbers, part_heading)


def _cells_by_heading(pieces: list[_Piece]) -> dict[str, list[str]]:
    """Under the headings as the first piece spells and orders them."""
    spelling = {comparable(heading): heading for heading in pieces[0].headings.values()}
    cells: dict[str, list[str]] = {heading: [] for heading in spelling.values()}
    for piece in pieces:
        # With the units as a first row, a column comes out even where every row is too short for it.
        for column, (_, *of_column) in enumerate(zip_longest(piece.units, *piece.grid.rows, fillvalue="")):
            if column in piece.headings:
                cells[spelling[comparable(piece.headings[column])]] += of_column
    return cells
