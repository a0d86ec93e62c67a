"""A column's cells, and what they mean. Day, month and the decimal mark are decided for the whole column."""

import datetime
import logging
import re
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from itertools import islice
from typing import Literal, NamedTuple

from keras_memqa.data.example import comparable
from keras_memqa.errors import some_of
from keras_memqa.knowledge.table.headings import word_set, words_of
from keras_memqa.knowledge.table.lists import split_lists
from keras_memqa.knowledge.table.placeholders import may_be_placeholder, placeholders_among
from keras_memqa.text.values import parse_date, parse_moment, parse_number

logger = logging.getLogger(__name__)

Kind = Literal["text", "number", "date", "flag", "list"]
Value = str | Decimal | datetime.date | bool | tuple[str, ...]

FLAGS = {
    **dict.fromkeys(word_set("true yes ja oui sí sim wahr vrai y t x ✓ ✔ ✅ ☑"), True),
    **dict.fromkeys(word_set("false no nein non não nee falsch faux n f ✗ ✘ ❌ ☐"), False),
}

# A column has a kind if this share of its cells fit it. A few remarks do not turn numbers into text.
_ENOUGH = 0.7
_SAMPLE = 200
_PLAIN_NUMBER = re.compile(r"-?(?:0|[1-9]\d*)(?:\.\d+)?")
_CODE = re.compile(r"0\d+|\+\d[\d ]{8,}")  # a postcode or telephone number, which arithmetic would spoil
_DATE_WORDS = word_set("date day born birthday dob joined hired started created updated due since")


@dataclass(frozen=True, eq=False)
class Column:
    """A column of a `Table`.

    Attributes:
        heading: Its heading, which no other column of the table has.
        kind: What its values are: `text` (str), `number` (Decimal), `date` (date, or datetime if any cell
            has a time), `flag` (bool) or `list` (tuple of str).
        cells: Each row's cell as it is shown. A placeholder such as `n/a` is empty.
        values: Each row's value. None where the cell is empty, or does not fit the kind.
        unit: The currency, unit or percent sign of its numbers.
    """

    heading: str
    kind: Kind
    cells: list[str] = field(repr=False)
    values: list[Value | None] = field(repr=False)
    unit: str = ""


class _Reading(NamedTuple):
    """A kind, and the value of each distinct cell that fits it."""

    kind: Kind
    values: Mapping[str, Value]
    unit: str = ""


def typed_columns(
    cells_by_heading: Mapping[str, Sequence[str]], place: str, split: Collection[str] = ()
) -> list[Column]:
    """The columns of one table.

    Args:
        cells_by_heading: Each column's cells.
        place: The table's place, for messages.
        split: The headings of columns that hold lists, beside those that evidently do.
    """
    samples = (islice(cells, _SAMPLE) for cells in cells_by_heading.values())
    marks = {_evident_decimal_comma(list(sample)) for sample in samples} - {None}
    usual_comma = marks.pop() if len(marks) == 1 else None
    lists = {comparable(heading) for heading in split}
    columns = []
    emptied = []
    for heading, cells in cells_by_heading.items():
        typing = _Typing(heading, cells, place)
        columns.append(typing.column(usual_comma, is_list=comparable(heading) in lists))
        if typing.placeholders:
            emptied.append(f"{', '.join(sorted(typing.placeholders))} in {heading!r}")
    if emptied:
        logger.info("%s: taken as empty: %s.", place, some_of(emptied))
    return columns


def with_unit(column: Column, unit: str) -> Column:
    """The column, with the unit that its header states beside each number."""
    if not unit or column.kind != "number" or column.unit:
        return column
    template = "{unit}{cell}" if unit in ("$", "£", "¥") else "{cell}%" if unit == "%" else "{cell} {unit}"
    cells = [
        cell if value is None else template.format(cell=cell, unit=unit)
        for cell, value in zip(column.cells, column.values, strict=True)
    ]
    return Column(column.heading, column.kind, cells, column.values, unit)


class _Typing:
    """Finds one column's kind, and says what was in doubt."""

    def __init__(self, heading: str, cells: Sequence[str], place: str) -> None:
        self.heading = heading
        self.cells = cells
        self.place = f"{place}, column {heading!r}"
        self.counts = Counter(cells)
        self.placeholders = placeholders_among(self.counts.keys(), heading)
        for cell in ["", *self.placeholders]:
            del self.counts[cell]
        self.candidates = [cell for cell in self.counts if not may_be_placeholder(cell)]

    def column(self, usual_comma: bool | None, is_list: bool) -> Column:
        reading = None if is_list else self._flags() or self._dates() or self._numbers(usual_comma)
        if len(self.candidates) < len(self.counts) and (reading or self._holds_codes()):
            self.placeholders |= self.counts.keys() - self.candidates
        if reading:
            self._note_strays(reading)
        elif lists := split_lists(self.counts, self.heading, always=is_list):
            logger.info("The column %r holds lists, so each part is a value.", self.heading)
            reading = _Reading("list", {cell: parts for cell, parts in lists.items() if parts})
        cells = list(self.cells)
        if self.placeholders:
            cells = ["" if cell in self.placeholders else cell for cell in cells]
        if not reading:
            return Column(self.heading, "text", cells, [cell or None for cell in cells])
        return Column(self.heading, reading.kind, cells, list(map(reading.values.get, cells)), reading.unit)

    def _holds_codes(self) -> bool:
        """Such as telephone numbers or email addresses, among which `None` is no value."""
        return bool(self.candidates) and all(
            re.search(r"\d{3}|@", cell) for cell in self.candidates[:_SAMPLE]
        )

    def _flags(self) -> _Reading | None:
        if not self.candidates or not all(cell.lower() in FLAGS for cell in self.candidates):
            return None
        values = {cell: FLAGS[cell.lower()] for cell in self.candidates}
        spellings = {cell.lower() for cell in self.candidates}
        has_letters = not spellings.isdisjoint("ytnf")  # F may be female, and N north
        if has_letters and spellings not in ({"y", "n"}, {"t", "f"}) and spellings.isdisjoint(["yes", "no"]):
            return None
        return _Reading("flag", values)

    def _dates(self) -> _Reading | None:
        if not self._sample_fits(lambda cell: parse_date(cell, True) or parse_date(cell, False)):
            return None
        year_last = [cell for cell in self.candidates if not cell[:4].isdigit()]
        orders = set(_evident_settings(year_last, parse_moment))
        day_first = orders.pop() if len(orders) == 1 else None
        moments = {cell: parse_moment(cell, day_first) for cell in self.candidates}
        if doubtful := next(
            (cell for cell in year_last if not moments[cell] and parse_date(cell, True)), None
        ):
            logger.warning(
                "%s: the column does not tell whether the day or the month is first in %s, so its cells "
                "are kept as text; write the dates like 2026-03-24.",
                *(self.place, doubtful),
            )
            return None
        known = {cell: moment for cell, moment in moments.items() if moment}
        if not self._are_enough(known):
            return None
        if any(moment.time() != datetime.time() for moment in known.values()):
            return _Reading("date", known)
        return _Reading("date", {cell: moment.date() for cell, moment in known.items()})

    def _numbers(self, usual_comma: bool | None) -> _Reading | None:
        if not self._sample_fits(parse_number) or any(map(_CODE.fullmatch, self.candidates)):
            return None
        decimal_comma = self._decimal_comma(usual_comma)
        by_unit: dict[str, dict[str, Decimal]] = {"": {}}
        for cell in self.candidates:
            if not decimal_comma and _PLAIN_NUMBER.fullmatch(cell):  # most are, and this is much quicker
                by_unit[""][cell] = Decimal(cell)
            elif number := parse_number(cell, decimal_comma) or parse_number(cell):
                by_unit.setdefault(number.unit, {})[cell] = number.value
        values = by_unit.pop("")
        unit = max(by_unit, key=lambda unit: self._count(by_unit[unit]), default="")
        in_unit = {
            cell: value
            for spelling, numbers in by_unit.items()
            if _singular(spelling) == _singular(unit)
            for cell, value in numbers.items()
        }
        if unit.isalpha() and self._count(in_unit) < self._count(values):  # as house number 12A
            unit = ""
        else:
            values |= in_unit
        if not self._are_enough(values):
            if len(by_unit) > 1:
                logger.info("%s: kept as text, as its units differ: %s.", self.place, some_of(by_unit))
            return None
        self._note_day_counts(values.values())
        return _Reading("number", values, unit)

    def _decimal_comma(self, usual_comma: bool | None) -> bool:
        """As the column tells, or else the table's other columns. Failing both, as in English."""
        evident = _evident_decimal_comma(self.candidates)
        if evident is not None:
            return evident
        doubtful = next((cell for cell in self.candidates if re.search(r"\d[.,]\d{3}", cell)), "")
        number = parse_number(doubtful, bool(usual_comma))
        if number and (usual_comma or (usual_comma is None and "." in doubtful)):
            logger.warning(
                "%s: its %s may mark decimals or thousands, and %s is taken as %s; if that is wrong, "
                "save the numbers without a thousands mark and with a decimal point.",
                *(self.place, "point" if "." in doubtful else "comma", doubtful),
                f"{number.value.normalize():f}",
            )
        return bool(usual_comma)

    def _sample_fits(self, parse: Callable[[str], object]) -> bool:
        """A quick look, which spares a column of text from being parsed whole."""
        sample = self.candidates[:: len(self.candidates) // _SAMPLE + 1]
        return self._count(filter(parse, sample)) > self._count(sample) / 2

    def _count(self, cells: Iterable[str]) -> int:
        return sum(map(self.counts.__getitem__, cells))

    def _are_enough(self, cells: Collection[str]) -> bool:
        return len(cells) == len(self.candidates) or self._count(cells) >= _ENOUGH * self._count(
            self.candidates
        )

    def _note_strays(self, reading: _Reading) -> None:
        if len(reading.values) < len(self.candidates):
            strays = [cell[:40] for cell in self.candidates if cell not in reading.values]
            logger.warning(
                "%s: these cells are kept as shown, but are no %s like the others: %s.",
                *(self.place, reading.kind, some_of(strays)),
            )

    def _note_day_counts(self, numbers: Collection[Decimal]) -> None:
        if _DATE_WORDS.intersection(words_of(self.heading)) and all(
            20_000 < days < 60_000 for days in numbers
        ):
            logger.warning(
                "%s: %s is read as a number; if it is a count of days, format the column as dates.",
                *(self.place, next(iter(numbers))),
            )


def _evident_settings(cells: Iterable[str], parse: Callable[[str, bool], object]) -> Iterable[bool]:
    """For each cell that can be read with only one of the two settings, that setting."""
    for cell in cells:
        fitting = [setting for setting in (False, True) if parse(cell, setting)]
        if len(fitting) == 1:
            yield fitting[0]


def _evident_decimal_comma(cells: Iterable[str]) -> bool | None:
    marked = (cell for cell in cells if "," in cell or "." in cell)
    votes = Counter(islice(_evident_settings(marked, parse_number), _SAMPLE))
    return votes[True] > votes[False] if votes else None


def _singular(unit: str) -> str:
    return unit.lower().rstrip("s.") if len(unit) > 2 else unit
