"""Headings that take several rows: groups above, and divisions or second lines below."""

import re
from collections.abc import Sequence
from itertools import pairwise

from keras_memqa.data.files.grids import Cells, Grid
from keras_memqa.knowledge.table.headings import is_common, word_set
from keras_memqa.knowledge.table.layout.rows import (
    are_labels,
    filled,
    is_marked_note,
    is_title,
    of_one_width,
    rows_below,
    shape_of,
    weigh,
)

_VAGUE_GROUPS = word_set("details values figures data info information general basics other misc")
_PERIOD = re.compile(
    r"(?i)\d+|[QH][1-4]|FY ?\d+|(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}"
)


def groups_next_row(grid: Grid, index: int) -> bool:
    """Whether the row names groups of the headings under it, which need those names."""
    upper, lower = of_one_width(grid.rows[index : index + 2])
    if grid.numbers[index + 1] in grid.after_gap or not any(upper[1:]):
        return False
    if is_marked_note(upper) or not are_labels(upper) or (upper[0] and is_title(upper)):
        return False
    starts = [column for column, cell in enumerate(upper) if cell]
    are_spaced = all(later - earlier > 1 for earlier, later in pairwise([*starts, len(upper)]))
    if _has_spans(upper) or (len(starts) > 1 and are_spaced and all(len(cell.split()) < 3 for cell in upper)):
        return True
    if starts == [0, 1]:  # a label and its value, unless the label heads the first column
        follows_pair = index > 0 and filled(grid.rows[index - 1]) == 2
        if lower[0] or follows_pair or shape_of(upper[1]) == "code":
            return False
    under_group = lower[starts[0] or starts[1]]
    has_repeats = len(set(filter(None, lower))) < filled(lower)
    fills_gap = any(above and not under for above, under in zip(upper, lower, strict=True))
    return has_repeats or fills_gap or bool(_PERIOD.fullmatch(under_group))


def continues_header(grid: Grid, index: int) -> bool:
    """Whether the row divides the headings above it, or is their second line."""
    if index + 1 >= len(grid.rows) or not are_labels(grid.rows[index]):
        return False
    upper, lower = of_one_width(grid.rows[index - 1 : index + 1])
    own = tuple("" if under == above else under for above, under in zip(upper, lower, strict=True))
    evidence = weigh(own, rows_below(grid, index))
    if evidence.agreements or not any(own):
        return False
    if filled(own) == 1 and own[0] and not upper[0]:  # where pandas puts the name of its index
        return is_common(own[0]) or (index > 1 and _has_spans(grid.rows[index - 2]))
    spanned = _spanned_columns(upper, own)
    single = [column for column, heading in enumerate(upper) if heading and column not in spanned]
    divides_spans = bool(spanned) and all(own[column] for column in spanned)
    if divides_spans and single and not any(own[column] for column in single):
        return True
    if (_has_spans(upper) and evidence.contrasts > 1) or (evidence.is_worded and evidence.contrasts):
        return True
    is_under_merged = bool(lower[0]) and lower[0] == upper[0]
    return not own[0] and evidence.contrasts == filled(own) and (evidence.contrasts > 1 or is_under_merged)


def _has_spans(row: Sequence[str]) -> bool:
    return any(left and left == right for left, right in pairwise(row))


def _spanned_columns(upper: Cells, lower: Cells) -> set[int]:
    """The columns that share a heading: it is repeated if merged, and followed by empty cells if not."""
    spanned = set()
    for column in range(1, len(upper)):
        is_repeated = upper[column] and upper[column] == upper[column - 1]
        is_carried = not upper[column] and lower[column] and (upper[column - 1] or column - 1 in spanned)
        if is_repeated or is_carried:
            spanned |= {column - 1, column}
    return spanned


def joined_headings(rows: list[Cells]) -> list[str]:
    """Each column's headings from top to bottom: `Costs 2025`."""
    levels = [list(row) for row in of_one_width(rows)]
    for upper, lower in pairwise(levels):
        is_merged = _has_spans(upper)
        for column in range(1, len(upper)):
            if not is_merged and not upper[column] and lower[column] and lower[column - 1]:
                upper[column] = upper[column - 1]
        for column, heading in enumerate(lower):
            if heading and upper[column].lower() in _VAGUE_GROUPS and lower.count(heading) == 1:
                upper[column] = ""
    return [" ".join(" ".join(dict.fromkeys(parts)).split()) for parts in zip(*levels, strict=True)]
