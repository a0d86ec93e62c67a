"""A table's rows of data, without repeated headers, totals and notes."""

import re
from itertools import pairwise
from typing import NamedTuple

from keras_memqa.data.files import sheets
from keras_memqa.data.files.grids import Grid
from keras_memqa.knowledge.table.layout.header import Header
from keras_memqa.knowledge.table.layout.rows import (
    SAMPLE_ROWS,
    column_shapes,
    filled,
    first_filled,
    is_marked_note,
    note_left_out,
    shape_of,
)
from keras_memqa.knowledge.table.layout.totals import is_total_label, total_rows

_FOOTNOTE = re.compile(
    r"(?i)[*†‡§¹²³©]|(?:\(\w\)|\[\w\]|\w\)) |\(?[\d,]+ (?:rows?|records?)\b|page \d+|end of |copyright\b"
    r"|confidential\b|(?:notes?|sources?|key|legend)$|(?:exported|generated|printed|prepared|last updated) "
)


class Body(NamedTuple):
    grid: Grid
    sections: list[str]  # for each row, the subtitle that it stands under; empty if there are none


def read_body(block: Grid, header: Header) -> Body:
    grid = block.select(range(header.end, len(block.rows)))
    repeats = [index for index, row in enumerate(grid.rows) if row in header.rows]
    grid = _without(grid, repeats, "the header again")
    if sum(map(bool, header.headings)) > 1 or max(map(filled, grid.rows), default=0) > 1:
        grid = _without(grid, range(_footnotes_start(grid), len(grid.rows)), "notes under the table")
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


def _footnotes_start(grid: Grid) -> int:
    """The first evident note among the last rows that are too empty to be sure of."""
    rows = grid.rows
    usual = max(map(filled, rows[:SAMPLE_ROWS]), default=0)
    tail = len(rows)
    while tail > max(len(rows) - 2 * SAMPLE_ROWS, 1):
        row = rows[tail - 1]
        is_sparse = filled(row) == 1 or (filled(row) == 2 and usual > 2)
        if not is_sparse and not is_marked_note(row):
            break
        tail -= 1
    for index in range(tail, len(rows)):
        if _is_footnote(grid, index, tail):
            # A short row between notes is one of them only if nothing else is filled.
            later = range(index, len(rows))
            if all(filled(rows[other]) == 1 or _is_footnote(grid, other, tail) for other in later) or (
                grid.numbers[index] in grid.after_gap
            ):
                return index
    return len(rows)


def _is_footnote(grid: Grid, index: int, data_end: int) -> bool:
    row = grid.rows[index]
    text = first_filled(row)
    if is_total_label(text) and filled(row) > 1:
        return False
    data = grid.rows[max(data_end - SAMPLE_ROWS, 0) : data_end]
    column = row.index(text)
    others = [other[column] for other in data if column < len(other)]
    if is_marked_note(row) or _FOOTNOTE.match(text) or (filled(row) == 1 and ": " in text):
        return not any(
            _FOOTNOTE.match(other) or ":" in other for other in others if not is_total_label(other)
        )
    shapes = column_shapes(data)
    is_out_of_place = shape_of(text) == "text" and shapes[column : column + 1] in (
        ["number"],
        ["year"],
        ["date"],
    )
    if filled(row) > 1:
        return is_out_of_place and grid.numbers[index] in grid.after_gap
    if is_out_of_place:
        return True
    if grid.numbers[index] in grid.banners or is_total_label(first_filled(grid.rows[index - 1])):
        return True
    words = len(text.split())
    longest = max((len(other.split()) for other in others), default=0)
    if grid.numbers[index] in grid.after_gap:
        return words >= 5 or words > max(longest, 2)
    return words > max(longest, 2) if text.endswith(".") else words > max(longest + 1, 4)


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
