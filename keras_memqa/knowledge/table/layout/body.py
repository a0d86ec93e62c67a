"""A table's rows of data, without repeated headers, totals and notes."""

from itertools import pairwise
from typing import NamedTuple

from keras_memqa.data.files import sheets
from keras_memqa.data.files.grids import Grid
from keras_memqa.knowledge.table.layout.footnotes import footnotes_start
from keras_memqa.knowledge.table.layout.header import Header
from keras_memqa.knowledge.table.layout.rows import (
    filled,
    note_left_out,
)
from keras_memqa.knowledge.table.layout.totals import total_rows


class Body(NamedTuple):
    grid: Grid
    sections: list[str]  # for each row, the subtitle that it stands under; empty if there are none


def read_body(block: Grid, header: Header) -> Body:
    grid = block.select(range(header.end, len(block.rows)))
    repeats = [index for index, row in enumerate(grid.rows) if row in header.rows]
    grid = _without(grid, repeats, "the header again")
    if sum(map(bool, header.headings)) > 1 or max(map(filled, grid.rows), default=0) > 1:
        grid = _without(grid, range(footnotes_start(grid), len(grid.rows)), "notes under the table")
        grid = _without(grid, _comments(grid), "comments")
    _check_widths(grid, header)
    grid = _without(grid, total_rows(grid), "totals")
    return _with_sections(grid)


def _without(grid: Grid, indices: list[int] | range, what: str) -> Grid:
    if not indices:
        return grid
    note_left_out(grid, indices, what)
    unwanted = set(indices)
    return grid.select([index for index in range(len(grid.rows)) if index not in unwanted])


def _check_widths(grid: Grid, header: Header) -> None:
    width = len(header.headings)
    for index, row in enumerate(grid.rows):
        if len(row) > width:
            sheets.cells_under(sheets.Row("", header.headings), sheets.Row(grid.source(index), list(row)))


def _comments(grid: Grid) -> list[int]:
    return [index for index, row in enumerate(grid.rows) if row[0].startswith("# ") and filled(row) == 1]


def _with_sections(grid: Grid) -> Body:
    """Subtitles such as `Fruit` and `Vegetables` are said of the rows under them, and are no rows."""
    lone = [index for index, row in enumerate(grid.rows) if row[0] and filled(row) == 1]
    subtitles = [index for index in lone if grid.numbers[index] in grid.banners]
    if not subtitles and _are_subtitles(grid, lone):
        subtitles = lone
    if not subtitles or len(subtitles) == len(grid.rows):
        return Body(grid, [])
    sections = [""] * subtitles[0]
    for start, stop in pairwise([*subtitles, len(grid.rows)]):
        sections += [grid.rows[start][0]] * (stop - start - 1)
    return Body(_without(grid, subtitles, "subtitles, which go into the column 'Section'"), sections)


def _are_subtitles(grid: Grid, lone: list[int]) -> bool:
    """They are if they part full rows into groups from the very top; else they are names without data."""
    if len(lone) < 2 or lone[0] != 0:
        return False
    sizes = [stop - start - 1 for start, stop in pairwise([*lone, len(grid.rows)])]
    fullness = {filled(row) for row in grid.rows} - {1}
    is_set_off = all(grid.numbers[index] in grid.after_gap for index in lone[1:])
    return min(sizes) >= 1 if is_set_off else min(sizes) >= 2 and min(fullness) > 2
