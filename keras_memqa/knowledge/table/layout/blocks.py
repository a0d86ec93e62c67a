"""Parting a sheet into its tables, one under another or side by side."""

import dataclasses
import logging
from collections.abc import Iterator, Sequence
from itertools import pairwise

from keras_memqa.data.files.grids import Cells, Grid
from keras_memqa.errors import InputError
from keras_memqa.knowledge.table.headings import COMMON, DESCRIBING, IDENTIFYING, words_of
from keras_memqa.knowledge.table.layout.rows import (
    NUMERIC,
    SAMPLE_ROWS,
    are_details,
    are_labels,
    column_shapes,
    filled,
    first_filled,
    is_note,
    is_worded,
    note_left_out,
    reach,
    rows_below,
    shape_of,
    weigh,
)

logger = logging.getLogger(__name__)


def blocks_of(grid: Grid) -> list[Grid]:
    """A block for each table, with its title and notes."""
    grid = grid.select([index for index, row in enumerate(grid.rows) if not _is_rule(row)])
    if len(grid.after_gap) > max(0.9 * (len(grid.rows) - 1), 3):  # double spacing parts nothing
        grid = dataclasses.replace(grid, after_gap=set())
    blocks = []
    for band in _stacked(grid) if grid.rows else ():
        sides = _side_by_side(band)
        blocks += sides if len(sides) == 1 else [block for side in sides for block in _stacked(side)]
    tables = [block for block in blocks if not are_details(block.rows)]
    if not tables:
        return blocks
    for block in blocks:
        if are_details(block.rows):
            note_left_out(block, range(len(block.rows)), "details beside the table")
    return tables


def _is_rule(row: Cells) -> bool:
    """A line of dashes, as under a header in Markdown."""
    return first_filled(row).startswith(("---", "===", ":--")) and not "".join(row).strip("-=:+ ")


def _stacked(grid: Grid) -> list[Grid]:
    starts = [0]
    content = _after_notes(grid, 0)  # the first row of the current table that is no title
    for index, number in enumerate(grid.numbers):
        follows_gap = number in grid.after_gap
        if index < content + 2 or not (follows_gap or first_filled(grid.rows[index]).lower() in COMMON):
            continue
        header = _after_notes(grid, index) if follows_gap else index
        if header + 1 >= len(grid.rows) or not are_labels(grid.rows[header]):
            continue
        above = grid.rows[max(content + 1, index - SAMPLE_ROWS) : index]
        if _opens_table(grid, header, above, grid.rows[content], follows_gap):
            starts.append(index)
            content = header
    return [grid.select(range(start, stop)) for start, stop in pairwise([*starts, len(grid.rows)])]


def _after_notes(grid: Grid, start: int) -> int:
    stop = min(start + SAMPLE_ROWS, len(grid.rows))
    return next((index for index in range(start, stop) if not is_note(grid.rows[index])), start)


def _opens_table(grid: Grid, index: int, above: Sequence[Cells], header: Cells, follows_gap: bool) -> bool:
    """Whether the row is another table's header, and not one more row like those above."""
    row = grid.rows[index]
    if row == header:
        return follows_gap and is_note(grid.rows[index - 1])  # under a title of its own
    if filled(row) < 2 or not (follows_gap or is_worded(row)):
        return False
    below = rows_below(grid, index)
    as_header = weigh(row, below)
    as_data = weigh(row, above)
    earlier_reach = max(map(reach, [header, *above]))
    if follows_gap and not as_data.agreements and reach(row) > earlier_reach:
        return True
    if as_data.agreements or as_header.agreements or any(row[0] and row[0] == other[0] for other in above):
        return follows_gap and as_header.is_header and as_header.is_worded and as_header.contrasts > 0
    if not follows_gap:
        return as_header.contrasts > 0 and not any(map(is_note, above))
    shares_heading = any(cell and cell == heading for cell, heading in zip(row, header, strict=False))
    if as_header.is_worded or as_data.contrasts > 1 or (shares_heading and is_worded(header)):
        return True
    has_contrast = as_header.contrasts or as_data.contrasts
    is_narrower = max(map(reach, [row, *below])) < min(map(reach, [header, *above]))
    has_fewer_separators = len(below) > 1 and max(map(len, [row, *below])) < min(map(len, above))
    if has_fewer_separators or (has_contrast and (is_narrower or _differ_in_shape(above, below))):
        return True
    if as_header.contrasts and as_data.contrasts and filled(row) == filled(header):
        raise InputError(
            f"{grid.source(index)}: this may be the header of another table, or a row with text among "
            "numbers; give each table its own sheet or file, or delete the empty row above it"
        )
    if len(below) > 1 and filled(row) == filled(header) and set(map(shape_of, row)) <= {"text", "empty"}:
        logger.info(
            "%s: read as one more row of the table above. If it is a header, give its table its own file.",
            grid.source(index),
        )
    return False


def _differ_in_shape(above: Sequence[Cells], below: Sequence[Cells]) -> bool:
    pairs = zip(column_shapes(above), column_shapes(below), strict=False)
    return any(
        earlier != later and "empty" not in (earlier, later) and not {earlier, later} <= set(NUMERIC)
        for earlier, later in pairs
    )


def _side_by_side(grid: Grid) -> list[Grid]:
    """Parted at each empty column that has a table of its own to the right."""
    for column in _empty_columns(grid):
        left = _columns(grid, slice(column))
        right = _columns(grid, slice(column + 1, None))
        if _are_separate(left, right):
            return [left, *_side_by_side(right)]
    return [grid]


def _empty_columns(grid: Grid) -> Iterator[int]:
    """The last column of each empty run between filled ones."""
    width = max(map(len, grid.rows))
    is_used = [any(column < len(row) and row[column] for row in grid.rows) for column in range(width)]
    for column in range(1, width - 2):
        if not is_used[column] and is_used[column + 1] and any(is_used[:column]):
            yield column


def _columns(grid: Grid, columns: slice) -> Grid:
    side = Grid(grid.name, grid.place, grid.row_word, banners=grid.banners)
    follows_gap = False
    for row, number in zip(grid.rows, grid.numbers, strict=True):
        cells = row[columns]
        if any(cells):
            side.add_row(number, cells, follows_gap or number in grid.after_gap)
        follows_gap = not any(cells)
    return side


def _are_separate(left: Grid, right: Grid) -> bool:
    left_top = _after_notes(left, 0)
    right_top = _after_notes(right, 0)
    left_header = left.rows[left_top]
    right_header = right.rows[right_top]
    below = rows_below(right, right_top)
    if filled(left_header) < 2 or filled(right_header) < 2 or not below:
        return False
    if left.numbers[left_top] != right.numbers[right_top] or first_filled(left_header) == right_header[0]:
        return True
    have_own_titles = left_top > 0 and right_top > 0
    if have_own_titles or are_details(right.rows):
        return True
    names = [row[0] for row in below]
    words = words_of(right_header[0])
    holds_names = column_shapes(below)[0] == "text" or not IDENTIFYING.isdisjoint(words)
    if not holds_names or not all(names) or len(set(names)) < len(names):
        return False
    left_rows = [number for number, row in zip(left.numbers, left.rows, strict=True) if filled(row) > 1]
    right_rows = [number for number, row in zip(right.numbers, right.rows, strict=True) if filled(row) > 1]
    if left_rows[-1] != right_rows[-1]:
        return True
    if not DESCRIBING.isdisjoint(words):
        return False
    raise InputError(
        f"{right.source(right_top)}: the columns from {right_header[0]!r} on may be another table, or more "
        "of the one to their left; give each table its own sheet or file, or delete the empty column"
    )
