"""Rows that sum up others. A firm called Total, or the film Total Recall, is a row like any other."""

import logging
import re
from collections import Counter
from decimal import Decimal

from keras_memqa.data.files.grids import Cells, Grid
from keras_memqa.knowledge.table.layout.rows import SAMPLE_ROWS, column_shapes, first_filled, shape_of
from keras_memqa.text.values import parse_number

logger = logging.getLogger(__name__)

_WORD = (
    r"(?:(?:sub-? ?)?totals?|sum|summe|gesamt(?:summe|betrag|ergebnis)?|insgesamt"
    r"|totaal|totale|totalt|totaux|razem|итого|всего|合計|合计|总计|합계)"
)
_TOTAL = re.compile(rf"(?i)\W*(?:(?:grand|overall|sum) )?{_WORD}(?: g[ée]n[ée]ral)?\W*(?:\(.*\))?")
_TOTAL_AFTER = re.compile(rf"(?i).{{1,40}} {_WORD}\W*|(?:grand |sub-? ?)total\b.*|{_WORD}\b.*:.*")
_TOTAL_BEFORE = re.compile(rf"(?i)(?:{_WORD}|all|overall)\b.*")
_STATISTIC = re.compile(r"(?i)(?:averages?|avg|mean|median|min|minimum|max|maximum|count|durchschnitt)\W*")
_LABEL_COLUMNS = 3
_CHECKED_COLUMNS = 4


def is_total_label(cell: str) -> bool:
    return bool(_TOTAL.fullmatch(cell) or _STATISTIC.fullmatch(cell))


def total_rows(grid: Grid) -> list[int]:
    """The indices of totals, subtotals and closing statistics."""
    finder = _Totals(grid)
    for index, label in finder.labels.items():
        if finder.is_total(index):
            finder.add(index)
        elif (
            _TOTAL.fullmatch(label) and finder.repeats[label] == 1 and not _has_text(grid.rows[index], label)
        ):
            logger.warning("%s: %r is kept as a row, as it sums up no others.", grid.source(index), label)
    if finder.ends_in_unworded_total():
        finder.add(len(grid.rows) - 1)
    return finder.found


def _labels(rows: list[Cells]) -> dict[int, str]:
    """By row, a label that may be a total's: its first filled cell, or a plain "Total" soon after it."""
    firsts = list(map(first_filled, rows))
    worded = {
        cell
        for cell in set(firsts)
        if is_total_label(cell) or _TOTAL_AFTER.fullmatch(cell) or _TOTAL_BEFORE.fullmatch(cell)
    }
    labels = {index: cell for index, cell in enumerate(firsts) if cell in worded}
    plain = set(filter(_TOTAL.fullmatch, {cell for row in rows for cell in row[1:_LABEL_COLUMNS]}))
    for index, row in enumerate(rows if plain else ()):
        for cell in plain.intersection(row[:_LABEL_COLUMNS]):
            labels.setdefault(index, cell)
    return dict(sorted(labels.items()))


def _has_text(row: Cells, label: str) -> bool:
    return any(cell != label and shape_of(cell) == "text" for cell in row)


class _Totals:
    """Decides on the labelled rows from top to bottom. The vaguer a label, the more proof it needs."""

    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        self.labels = _labels(grid.rows)
        self.repeats = Counter(self.labels.values())
        self.found: list[int] = []
        self.proven: set[str] = set()
        self.sums = _Sums(grid.rows)
        self.tail = len(grid.rows)  # where the last run of labelled rows starts
        while self.tail - 1 in self.labels:
            self.tail -= 1

    def add(self, index: int) -> None:
        self.found.append(index)
        self.proven.add(self.labels.get(index, ""))
        self.sums.totals.add(index)

    def is_total(self, index: int) -> bool:
        row = self.grid.rows[index]
        label = self.labels[index]
        is_last = index >= self.tail
        is_plain = bool(_TOTAL.fullmatch(label))
        if is_plain and label in self.proven:
            return True
        if _has_text(row, label):
            return (is_plain or is_last) and self.sums.are_matched_by(index)
        if is_plain:
            is_at_edge = is_last or index == 0 or self.grid.numbers[index + 1] in self.grid.after_gap
            is_no_name = label.lower() not in ("total", "sum") or self.repeats[label] > 1
            if is_at_edge or is_no_name or self._stands_apart(index):
                return True
            return self.sums.are_matched_by(index, or_passed=True)
        if set(row) <= {label, ""}:
            return False
        if _STATISTIC.fullmatch(label):
            return is_last and index > 1 and (self._stands_apart(index) or self.sums.are_averaged_by(index))
        if is_last and (
            _TOTAL_AFTER.fullmatch(label) or index - 1 in self.sums.totals or row.count(label) > 1
        ):
            return True
        if label.lower().startswith("all") and not is_last:
            return False
        return self.sums.are_matched_by(index, or_passed=is_last or self._stands_apart(index))

    def ends_in_unworded_total(self) -> bool:
        """Whether the last row holds sums with no label, or under any other name, such as "World"."""
        last = len(self.grid.rows) - 1
        if last < 2 or last in self.labels:
            return False
        name, *others = self.grid.rows[last]
        if any(shape_of(cell) in ("text", "code", "date", "flag") for cell in others):
            return False
        if not name:
            return self.sums.are_matched_by(last)
        return shape_of(name) == "text" and last > 2 and self.sums.are_proven_by(last)

    def _stands_apart(self, index: int) -> bool:
        """Whether the row follows a gap or a total, or lacks the text that the row above has."""
        if self.grid.numbers[index] in self.grid.after_gap or index - 1 in self.sums.totals:
            return True
        cells = zip(self.grid.rows[index], self.grid.rows[index - 1], strict=False)
        return any(not own and shape_of(above) == "text" for own, above in cells)


class _Sums:
    """The running sums of the first columns of numbers. Rows are added only once a sum is asked for."""

    def __init__(self, rows: list[Cells]) -> None:
        self.rows = rows
        shapes = column_shapes(rows[:SAMPLE_ROWS])
        numeric = [column for column, shape in enumerate(shapes) if shape in ("number", "quantity")]
        self.columns = numeric[:_CHECKED_COLUMNS]
        self.totals: set[int] = set()
        self.overall = dict.fromkeys(self.columns, Decimal(0))
        self.group = dict(self.overall)  # since the last total
        self.group_size = 0
        self.next_row = 0

    def are_matched_by(self, index: int, or_passed: bool = False) -> bool:
        """Whether the row holds a sum of two rows or more. It may pass the sum where rows are hidden."""
        if index - len(self.totals) < 2:
            return False
        self._add_up_to(index)
        for column, number in self._numbers(index).items():
            if _are_close(number, self.group[column]) or _are_close(number, self.overall[column]):
                return True
            if or_passed and self.group_size > 1 and number > self.group[column] > 0:
                return True
        return False

    def are_proven_by(self, index: int) -> bool:
        """Whether the row holds every sum exactly, in too many digits for chance."""
        numbers = self._numbers(index)
        digits = sum(len(number.normalize().as_tuple().digits) for number in numbers.values() if number)
        earlier = (self._numbers(other) for other in range(max(index - SAMPLE_ROWS, 0), index))
        is_largest = all(
            row.get(column, 0) <= number for row in earlier for column, number in numbers.items()
        )
        if digits < 3 or not is_largest:  # which spares most long tables from being added up
            return False
        self._add_up_to(index)
        return all(number == self.overall[column] for column, number in numbers.items())

    def are_averaged_by(self, index: int) -> bool:
        self._add_up_to(index)
        count = max(index - len(self.totals), 1)
        numbers = self._numbers(index)
        return any(_are_close(number, self.overall[column] / count) for column, number in numbers.items())

    def _add_up_to(self, stop: int) -> None:
        for index in range(self.next_row, stop):
            if index in self.totals:
                self.group = dict.fromkeys(self.columns, Decimal(0))
                self.group_size = 0
                continue
            self.group_size += 1
            for column, number in self._numbers(index).items():
                self.overall[column] += number
                self.group[column] += number
        self.next_row = stop

    def _numbers(self, index: int) -> dict[int, Decimal]:
        row = self.rows[index]
        numbers = {column: parse_number(row[column]) for column in self.columns if column < len(row)}
        return {column: number.value for column, number in numbers.items() if number}


def _are_close(shown: Decimal, exact: Decimal) -> bool:
    """Equal but for rounding. Zeros match too easily to count."""
    last_place = Decimal(1).scaleb(int(shown.as_tuple().exponent))
    return bool(shown) and abs(shown - exact) <= min(2 * last_place, abs(shown) / 50)
