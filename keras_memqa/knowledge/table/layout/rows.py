"""The evidence for what a row is: its cells' shapes beside those of other rows, and its words."""

import functools
import logging
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import pairwise, zip_longest
from typing import Literal, NamedTuple

from keras_memqa.data.files.grids import Cells, Grid
from keras_memqa.errors import some_of
from keras_memqa.knowledge.table.columns import FLAGS
from keras_memqa.knowledge.table.headings import is_common
from keras_memqa.knowledge.table.placeholders import may_be_placeholder
from keras_memqa.text.values import parse_date, parse_number

logger = logging.getLogger(__name__)

# A quantity is an ordinal or has a word for its unit, and a code is other text with a digit or an @.
Shape = Literal["empty", "year", "number", "quantity", "date", "flag", "code", "text"]
NUMERIC = ("year", "number", "quantity")
SAMPLE_ROWS = 20

_EXPORT_LABEL = re.compile(
    r"(?i)(?:(?:exported|generated|printed|downloaded|extracted|prepared)(?: (?:on|at|by|from|for))?"
    r"|last (?:updated?|modified|revised|saved)(?: date| on| by)?|(?:updated|created) (?:on|at|by)"
    r"|(?:export|report|run|print) (?:date|time)|as (?:of|at))"
)
_DETAIL_LABEL = re.compile(r"(?i)(?:report|filters?|file|sheet|created|updated|last|data|prepared)\b.{0,12}")
_NOTE = re.compile(r"(?i)# |```|//|(?:sources?|notes?|n\.?b\.?|key|legend|remarks?|quelle|fuente) ?:")


class Evidence(NamedTuple):
    """For and against a row being the header of some others."""

    contrasts: int  # labels over columns of numbers, dates or the like
    agreements: int  # cells like those in their column
    is_worded: bool  # most of its cells are usual headings

    @property
    def is_header(self) -> bool:
        if self.is_worded:
            return self.agreements <= self.contrasts / 2
        return self.contrasts > 0 and not self.agreements


@functools.lru_cache(maxsize=4096)
def shape_of(cell: str) -> Shape:
    if not cell or may_be_placeholder(cell):
        return "empty"
    if re.fullmatch(r"(?:1[89]|20)\d\d", cell):
        return "year"
    if number := parse_number(cell):
        return "quantity" if number.unit.isalpha() or cell.endswith(("st", "nd", "rd", "th")) else "number"
    if parse_date(cell, True) or parse_date(cell, False):
        return "date"
    if len(cell) > 1 and cell.lower() in FLAGS:
        return "flag"
    return "code" if re.search(r"[\d@]", cell) else "text"


def column_shapes(rows: Sequence[Cells]) -> list[Shape]:
    """The shape that most of each column's filled cells have, or else text."""
    shapes: list[Shape] = []
    for column in zip_longest(*rows, fillvalue=""):
        counts = Counter(map(shape_of, column))
        del counts["empty"]
        if counts["number"]:
            counts["number"] += counts.pop("year", 0)
        shape, count = counts.most_common(1)[0] if counts else ("empty", 0)
        shapes.append(shape if count >= 0.6 * counts.total() else "text")
    return shapes


def weigh(row: Cells, others: Sequence[Cells]) -> Evidence:
    is_series = has_series(row)
    contrasts = 0
    agreements = 0
    columns = zip_longest(*others, fillvalue="")
    for cell, usual, column in zip(row, column_shapes(others), columns, strict=False):
        shape = shape_of(cell)
        if shape == "empty" or usual == "empty":
            continue
        if is_series and shape in ("year", "number"):
            contrasts += shape == "year" and usual != "year"
        elif usual == "text":
            agreements += cell in column and not is_common(cell)
        elif shape == usual or (shape, usual) == ("number", "year"):
            agreements += shape != "code" or not re.search(r"[^\W\d]{3}", cell) or "@" in cell
        else:
            contrasts += shape in ("text", "code")
    return Evidence(contrasts, agreements, is_worded(row))


def is_worded(row: Cells) -> bool:
    common = [is_common(cell) for cell in row if cell]
    return len(common) > 1 and (
        sum(common) > len(common) * 0.7 or (common[0] and sum(common) > len(common) / 2)
    )


def has_series(row: Cells) -> bool:
    """Whether the row counts off years or numbers, as headings do: 2025, 2026, or 10, 20, 30."""
    years = [int(cell) for cell in row if shape_of(cell) == "year"]
    if len(set(years)) > 1:
        return all(abs(later - earlier) <= 10 for earlier, later in pairwise(years))
    numbers = [int(cell) for cell in row if cell.isdecimal() and len(cell) < 10]
    steps = {later - earlier for earlier, later in pairwise(numbers)}
    return len(numbers) > 2 and len(steps) == 1 and steps.pop() > 0


def are_labels(row: Cells) -> bool:
    """Whether the cells could all be headings."""
    return has_series(row) or not any(shape_of(cell) in ("number", "date") for cell in row)


def filled(row: Cells) -> int:
    return len(row) - row.count("")


def reach(row: Cells) -> int:
    """The index of the row's last filled cell."""
    return max(column for column, cell in enumerate(row) if cell)


def of_one_width(rows: list[Cells]) -> list[Cells]:
    width = max(map(len, rows))
    return [row + ("",) * (width - len(row)) for row in rows]


def first_filled(row: Cells) -> str:
    return next(filter(None, row))


def is_marked_note(row: Cells) -> bool:
    """Whether its wording makes the row a remark or a detail of the export, as in `Source: HR`."""
    label, *rest = filter(None, row)
    if label.startswith("# ") and len(rest) > 1:  # "# of rooms"
        return ":" in label
    if _NOTE.match(label):
        return not is_worded(row)
    if len(rest) > 3:
        return False
    if _EXPORT_LABEL.fullmatch(label.partition(":")[0]):  # but goods are exported too
        return "date" in map(shape_of, rest) or not (label.isalpha() or len(rest) > 1)
    is_header = any(cell.endswith(":") or is_common(cell) for cell in rest[:1])
    return label.endswith(":") and not is_header


def is_title(row: Cells) -> bool:
    """Whether the row is a single cell, perhaps merged across from the first column."""
    return filled(row) == 1 or (shape_of(row[0]) in ("text", "code") and filled(row) == row.count(row[0]))


def is_note(row: Cells) -> bool:
    return is_title(row) or is_marked_note(row)


def are_details(rows: Sequence[Cells]) -> bool:
    """Whether the rows are a title, or labels with their values, such as a report's name and date."""
    if len(rows) > 2 * SAMPLE_ROWS:
        return False
    pairs = [row for row in rows if not is_note(row)]
    if any(filled(row) > 2 for row in pairs) or (pairs and is_worded(pairs[0])):
        return False
    if pairs and len(pairs) <= 5 and not are_labels(pairs[0]):
        return True
    labels = [first_filled(row) for row in pairs]
    usual = [label for label in labels if is_common(label) or _DETAIL_LABEL.fullmatch(label)]
    return len(usual) >= 0.6 * len(labels)


def rows_below(grid: Grid, index: int) -> list[Cells]:
    """Some rows after this one, as far as the next empty row."""
    stop = min(index + 1 + SAMPLE_ROWS, len(grid.rows))
    gaps = (later for later in range(index + 2, stop) if grid.numbers[later] in grid.after_gap)
    return grid.rows[index + 1 : next(gaps, stop)]


def note_left_out(grid: Grid, indices: Iterable[int], what: str) -> None:
    named = [
        f"{grid.row_word} {grid.numbers[index]} ({first_filled(grid.rows[index])[:40]})" for index in indices
    ]
    if named:
        logger.warning("%s: left out, as %s: %s.", grid.place, what, some_of(named))
