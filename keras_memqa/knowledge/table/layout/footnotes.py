"""Notes under a table, as against last rows that are nearly empty."""

import re

from keras_memqa.data.files.grids import Cells, Grid
from keras_memqa.knowledge.table.layout.rows import (
    SAMPLE_ROWS,
    column_shapes,
    filled,
    first_filled,
    is_marked_note,
    shape_of,
)
from keras_memqa.knowledge.table.layout.totals import is_total_label

_FOOTNOTE = re.compile(
    r"(?i)[*†‡§¹²³©]|(?:\(\w\)|\[\w\]|\w\)) |\(?[\d,]+ (?:rows?|records?)\b|page \d+|end of |copyright\b"
    r"|confidential\b|(?:notes?|sources?|key|legend)$|(?:exported|generated|printed|prepared|last updated) "
)


def footnotes_start(grid: Grid) -> int:
    """The index of the first note, or the number of rows."""
    data_end = _full_rows_end(grid.rows)
    data = grid.rows[max(data_end - SAMPLE_ROWS, 0) : data_end]
    tail = range(data_end, len(grid.rows))
    notes = [index for index in tail if _is_footnote(grid, index, data)]
    for start in notes:
        is_last = all(filled(grid.rows[index]) == 1 or index in notes for index in range(start, tail.stop))
        if is_last or grid.numbers[start] in grid.after_gap:
            return start
    return tail.stop


def _full_rows_end(rows: list[Cells]) -> int:
    """Where the last rows start that are too empty, or too oddly worded, to be sure of."""
    most_filled = 2 if any(filled(row) > 2 for row in rows[:SAMPLE_ROWS]) else 1
    end = len(rows)
    while end > max(len(rows) - 2 * SAMPLE_ROWS, 1):
        if filled(rows[end - 1]) > most_filled and not is_marked_note(rows[end - 1]):
            break
        end -= 1
    return end


def _is_footnote(grid: Grid, index: int, data: list[Cells]) -> bool:
    row = grid.rows[index]
    text = first_filled(row)
    is_alone = filled(row) == 1
    follows_gap = grid.numbers[index] in grid.after_gap
    if is_total_label(text) and not is_alone:
        return False
    column = row.index(text)
    above = [other[column] for other in data if column < len(other) and not is_total_label(other[column])]
    if is_marked_note(row) or _FOOTNOTE.match(text) or (is_alone and ": " in text):
        return not any(_FOOTNOTE.match(cell) or ":" in cell for cell in above)  # or the column is like that
    is_among_values = {"number", "year", "date"}.intersection(column_shapes([(cell,) for cell in above]))
    if shape_of(text) == "text" and is_among_values:
        return is_alone or follows_gap
    if not is_alone:
        return False
    follows_total = is_total_label(first_filled(grid.rows[index - 1]))
    return follows_total or grid.numbers[index] in grid.banners or _is_prose(text, above, follows_gap)


def _is_prose(text: str, above: list[str], follows_gap: bool) -> bool:
    """Whether the text has too many words to be one more name in its column."""
    words = len(text.split())
    longest = max((len(cell.split()) for cell in above), default=0)
    if follows_gap and words >= 5:
        return True
    if follows_gap or text.endswith("."):
        return words > max(longest, 2)
    return words > max(longest + 1, 4)
