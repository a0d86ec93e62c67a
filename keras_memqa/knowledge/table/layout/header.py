"""A table's headings, from under its title, and from as many rows as they take."""

import logging
import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from keras_memqa.data.example import comparable
from keras_memqa.data.files.grids import Cells, Grid
from keras_memqa.errors import InputError, some_of
from keras_memqa.knowledge.table.headings import is_common, word_set
from keras_memqa.knowledge.table.layout.rows import (
    NUMERIC,
    SAMPLE_ROWS,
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
from keras_memqa.text.values import parse_number

logger = logging.getLogger(__name__)

_MAX_ROWS_ABOVE = 50
_MAX_LEVELS = 3
_VAGUE_GROUPS = word_set("details values figures data info information general basics other misc")
_UNIT = re.compile(
    r"[(\[].+[)\]]|in \S+|[%‰$£€¥₹]|°[CF]?|USD|EUR|GBP|CHF|JPY|[kKM]?[$£€]|[$£€] ?(?:[kKmM]|bn|'?000s?)"
    r"|(?:[kcdmµμnMG]?(?:m|g|l|L|s|W|Wh|V|A|Pa|Hz|J|N|B|mol|cal)|in|ft|yd|mi|lbs?|oz|t|ha|h|hrs?|min|sec|d|K"
    r"|mph|rpm|bpm|psi|bar|ppm|mmHg|dB|pcs|(?:hour|minute|second|day|week|month|year|unit|piece)s"
    r"|(?:kilo|centi|milli)?(?:met(?:re|er)|gram|lit(?:re|er))s?|inches|feet|miles|pounds|tonnes|percent"
    r"|dollars|euros?|degrees)[²³23]?"
    r"(?:/\w{1,5})?|\S{1,4}/(?:h|s|kg|day|month|year)"
)
_PERIOD = re.compile(
    r"(?i)\d+|[QH][1-4]|FY ?\d+|(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}"
)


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
    while start and main - start + 1 < _MAX_LEVELS and _groups_next_row(grid, start - 1):
        start -= 1
    end = main + 1
    while end - start < _MAX_LEVELS and not _is_units_row(grid, end) and _continues_header(grid, end):
        end += 1
    headings = _joined(grid.rows[start:end])
    if end - start > 1:
        logger.info("%s: the headings take %d rows: %s.", grid.source(start), end - start, some_of(headings))
    units = [""] * len(headings)
    if _is_units_row(grid, end):
        headings, units = _with_units(headings, grid.rows[end], grid.rows[end - 1])
        end += 1
    note_left_out(grid, range(start), "lines above the header")
    titles = [
        first_filled(row) for row in grid.rows[:start] if is_title(row) and not row[0].startswith(("#", "`"))
    ]
    title = titles[-1].rstrip(":") if titles else ""
    return Header(headings, units, title, grid.rows[start:end], end)


def _main_row(grid: Grid) -> int:
    """The index of the header's fullest row."""
    rows = grid.rows[:_MAX_ROWS_ABOVE]
    top = next((index for index, row in enumerate(rows) if not is_note(row)), None)
    if top is None:  # a single column, perhaps under a title
        return next(
            (index for index in range(1, len(rows) - 1)[:2] if grid.numbers[index] in grid.after_gap), 0
        )
    better = _better_row(grid, top)
    if better is not None:
        return better
    below = rows_below(grid, top)
    evidence = weigh(rows[top], below)
    if evidence.is_header:
        return top
    if top and grid.numbers[top - 1] not in grid.banners:  # a header may have a single heading
        lone_rows = [index for index in range(top) if not is_marked_note(rows[index])]
        usual = [index for index in lone_rows if is_common(first_filled(rows[index]))]
        if usual:
            return usual[-1]
        if lone_rows and sum(filled(row) == 1 for row in below) > len(below) / 2:
            return lone_rows[0]
        if lone_rows and not rows[top - 1][0] and evidence.agreements:
            return top - 1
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

    could_be = (
        filled(row) > widest or (is_set_off and len(above) == 1) or (follows_details and is_worded(row))
    )
    return could_be and weigh(row, rows_below(grid, index)).is_header


def _is_data(row: Cells, below: list[Cells]) -> bool:
    evidence = weigh(row, below)
    if evidence.contrasts or any(is_common(cell) for cell in row) or not row[0]:
        return False
    if evidence.agreements and any(re.fullmatch(r"\S+@\S+", cell) for cell in row):
        return True
    shapes = zip(map(shape_of, row), column_shapes(below), strict=False)
    return evidence.agreements > 0 and any(
        own == usual and own in (*NUMERIC, "date") for own, usual in shapes
    )


def _groups_next_row(grid: Grid, index: int) -> bool:
    """Whether the row names groups of the headings under it, which need those names."""
    upper, lower = _of_one_width(grid.rows[index : index + 2])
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


def _continues_header(grid: Grid, index: int) -> bool:
    """Whether the row divides the headings above it, or is their second line."""
    if index + 1 >= len(grid.rows) or not are_labels(grid.rows[index]):
        return False
    upper, lower = _of_one_width(grid.rows[index - 1 : index + 1])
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


def _of_one_width(rows: list[Cells]) -> list[Cells]:
    width = max(map(len, rows))
    return [row + ("",) * (width - len(row)) for row in rows]


def _joined(rows: list[Cells]) -> list[str]:
    """Each column's headings from top to bottom: `Costs 2025`."""
    levels = [list(row) for row in _of_one_width(rows)]
    for upper, lower in pairwise(levels):
        is_merged = _has_spans(upper)
        for column in range(1, len(upper)):
            if not is_merged and not upper[column] and lower[column] and lower[column - 1]:
                upper[column] = upper[column - 1]
        for column, heading in enumerate(lower):
            if heading and upper[column].lower() in _VAGUE_GROUPS and lower.count(heading) == 1:
                upper[column] = ""
    return [" ".join(" ".join(dict.fromkeys(parts)).split()) for parts in zip(*levels, strict=True)]


def _is_units_row(grid: Grid, index: int) -> bool:
    if index + 1 >= len(grid.rows):
        return False
    units = _stated_units(grid.rows[index], grid.rows[index - 1])
    shapes = column_shapes(grid.rows[index + 1 : index + 1 + SAMPLE_ROWS])
    of_numbers = [unit for unit, shape in zip(units, shapes, strict=False) if unit and shape in NUMERIC]
    if not of_numbers or not all(map(_UNIT.fullmatch, of_numbers)):
        return False
    # One unit may be a stray cell in a row of data.
    return len(of_numbers) > 1 or all(_UNIT.fullmatch(unit) for unit in units if unit)


def _stated_units(row: Cells, above: Cells) -> list[str]:
    """The row's cells, without placeholders, headings merged down, and the word "unit" itself."""
    row, above = _of_one_width([row, above])
    return [
        ""
        if shape_of(cell) == "empty" or cell == heading or comparable(cell).strip("():") in ("unit", "units")
        else cell
        for cell, heading in zip(row, above, strict=True)
    ]


def _with_units(headings: list[str], row: Cells, above: Cells) -> tuple[list[str], list[str]]:
    """A unit that cannot stand beside a number, such as `in thousands`, joins the heading."""
    headings = list(headings)
    units = [""] * len(headings)
    for column, stated in enumerate(_stated_units(row, above)[: len(headings)]):
        unit = stated.strip("()[]").removeprefix("in ")
        number = parse_number(f"1 {unit}")
        if number and number.value == 1 and not unit.endswith(("thousands", "millions", "billions")):
            units[column] = unit
        elif unit:
            headings[column] += f" ({unit})"
    return headings, units
