"""A table's headings, from under its title, and from as many rows as they take."""

import logging
import re
from typing import NamedTuple

from keras_memqa.data.files.grids import Cells, Grid
from keras_memqa.errors import InputError, some_of
from keras_memqa.knowledge.table.headings import NAMING, is_common
from keras_memqa.knowledge.table.layout.levels import continues_header, groups_next_row, joined_headings
from keras_memqa.knowledge.table.layout.rows import (
    NUMERIC,
    are_details,
    are_labels,
    column_shapes,
    filled,
    first_filled,
    is_marked_note,
    is_note,
    is_title,
    is_worded,
    note_left_out,
    reach,
    rows_below,
    shape_of,
    weigh,
)
from keras_memqa.knowledge.table.layout.units import is_units_row, with_units

logger = logging.getLogger(__name__)

_MAX_ROWS_ABOVE = 50
_MAX_LEVELS = 3


class NoHeader(InputError):
    """The rows start with data."""


class Header(NamedTuple):
    """Headings and units are by column, and empty where there is none."""

    headings: list[str]
    units: list[str]
    title: str
    rows: list[Cells]  # as they stand in the file
    end: int  # the index of the first row under them


def read_header(grid: Grid) -> Header:
    main = _main_row(grid)
    start = main
    while start and main - start + 1 < _MAX_LEVELS and groups_next_row(grid, start - 1):
        start -= 1
    end = main + 1
    while end - start < _MAX_LEVELS and not is_units_row(grid, end) and continues_header(grid, end):
        end += 1
    headings = joined_headings(grid.rows[start:end])
    if end - start > 1:
        logger.info("%s: the headings take %d rows: %s.", grid.source(start), end - start, some_of(headings))
    units = [""] * len(headings)
    if is_units_row(grid, end):
        headings, units = with_units(headings, grid.rows[end], grid.rows[end - 1])
        end += 1
    note_left_out(grid, range(start), "lines above the header")
    return Header(headings, units, _title(grid.rows[:start]), grid.rows[start:end], end)


def _title(rows: list[Cells]) -> str:
    """The last single cell above the header that is no comment or code fence."""
    lines = [first_filled(row) for row in rows if is_title(row)]
    titles = [line for line in lines if not line.startswith(("#", "`"))]
    return titles[-1].rstrip(":") if titles else ""


def _main_row(grid: Grid) -> int:
    """The index of the header's fullest row."""
    rows = grid.rows[:_MAX_ROWS_ABOVE]
    top = next((index for index, row in enumerate(rows) if not is_note(row)), None)
    if top is None:  # a single column, perhaps under a title of a line or two
        set_off = (
            index for index in (1, 2) if index + 1 < len(rows) and grid.numbers[index] in grid.after_gap
        )
        return next(set_off, 0)
    better = _better_row(grid, top)
    if better is not None:
        return better
    below = rows_below(grid, top)
    if weigh(rows[top], below).is_header:
        return top
    lone = _lone_heading(grid, top)
    if lone is not None:
        return lone
    if _is_data(rows[top], below):
        raise NoHeader(
            f"{grid.source(top)}: this row holds values like those under it, so the table seems to have no "
            "header; put a row of column names above it"
        )
    return top


def _better_row(grid: Grid, top: int) -> int | None:
    """A later row that is the header, where the first ones are details or the names of groups."""
    stop = min(top + 2 if is_worded(grid.rows[top]) else _MAX_ROWS_ABOVE, len(grid.rows) - 1)
    return next((index for index in range(top + 1, stop) if _outranks(grid, index, top)), None)


def _outranks(grid: Grid, index: int, top: int) -> bool:
    """Whether the row is a likelier header than those above it."""
    row = grid.rows[index]
    above = grid.rows[top:index]
    widest = max(map(filled, above))
    is_set_off = grid.numbers[index] in grid.after_gap and not is_worded(above[0]) and not is_note(row)
    follows_details = are_details(above)

    # Where every cell is text, only its place speaks for a header.
    is_far_wider = filled(row) >= 2 * widest and not is_worded(above[0])
    follows_values = follows_details and (len(above) > 1 or not are_labels(above[0]))
    is_placed = is_far_wider or (follows_values and (is_set_off or reach(row) > max(map(reach, above))))
    if is_placed and are_labels(row):
        evidence = weigh(row, rows_below(grid, index))
        return evidence.agreements <= evidence.contrasts

    follows_title = is_set_off and len(above) == 1  # one that a comma has cut in two
    could_be = filled(row) > widest or follows_title or (follows_details and is_worded(row))
    return could_be and weigh(row, rows_below(grid, index)).is_header


def _lone_heading(grid: Grid, top: int) -> int | None:
    """An earlier row that looked like a title, but is a header with a single heading."""
    lone_rows = [index for index in range(top) if not is_marked_note(grid.rows[index])]
    if not lone_rows or grid.numbers[top - 1] in grid.banners or grid.numbers[top] in grid.after_gap:
        return None
    below = rows_below(grid, top)
    if sum(filled(row) == 1 for row in below) > len(below) / 2:  # a single column, with a stray cell
        return lone_rows[0]
    above = grid.rows[top - 1]
    heading = first_filled(above)
    is_data = weigh(grid.rows[top], below).agreements > 0
    if heading.lower() in NAMING or (is_data and (is_common(heading) or not above[0])):
        return top - 1
    return None


def _is_data(row: Cells, below: list[Cells]) -> bool:
    evidence = weigh(row, below)
    if evidence.contrasts or any(is_common(cell) for cell in row) or not row[0]:
        return False
    if evidence.agreements and any(re.fullmatch(r"\S+@\S+", cell) for cell in row):
        return True
    shapes = zip(map(shape_of, row), column_shapes(below), strict=False)
    shared = {own for own, usual in shapes if own == usual}
    return evidence.agreements > 0 and not shared.isdisjoint([*NUMERIC, "date"])
