"""A column's values as whole numbers, which add up exactly and compare without rounding."""

import datetime
import re
from collections.abc import Callable, Sequence
from decimal import Decimal
from typing import Any, NamedTuple

import numpy as np

from keras_memqa.knowledge.programs.bounds import MONTHS
from keras_memqa.knowledge.programs.store import NO_AMOUNT, Trait
from keras_memqa.text.values import parse_date

# A question's number passes through float64, which holds this many digits exactly.
_DIGITS = 15
# A million numbers of this many digits add up within int64.
_DIGITS_OF_A_TERM = 12
_MOST_DECIMALS = 12
_ENOUGH = 0.8
_SAMPLE = 200
_LEADING = re.compile(
    r"[$£€#~+t]? ?(?P<number>[-−]?(?:\d{1,3}(?:,\d{3})+|\d+(?::\d\d){0,2})(?:\.\d+)?)(?:st|nd|rd|th)?"
    r"(?![\d,.:]\d|[-/.]\d+[-/.]\d) ?(?P<word>[^\W\d]*)",
    re.IGNORECASE,
)
_PART_OF_A_DATE = re.compile(
    r"(?:(?P<before>\d\d?)(?:st|nd|rd|th)? )?(?P<month>[a-z]{3,9})\.?"
    r"(?: (?P<after>\d\d?)(?:st|nd|rd|th)?\b)?(?:[ ,-]*(?P<year>\d{4}))?(?![ \w])"
)
_YEAR_AND_MONTH = re.compile(r"(\d{4})-(0[1-9]|1[0-2])")


class Amounts(NamedTuple):
    """An amount for each entry, the decimals that they have, and what they make of the column."""

    values: np.ndarray
    scale: int
    traits: Trait


def amounts_of(kind: str, texts: Sequence[str], values: Sequence[Any]) -> Amounts:
    """For a column's entries, of which the first is the empty one."""
    if kind == "date":
        stamps = [_stamp(value) if value else None for value in values]
        traits = Trait.DATE | Trait.HAS_DATES | Trait.HAS_AMOUNTS | _day_order(texts, values)
        return Amounts(_array(stamps), 0, traits)
    if kind == "flag":
        return Amounts(_array(values), 0, Trait.FLAG | Trait.HAS_AMOUNTS)
    if kind == "number" and (scaled := _scaled(values, Trait.NUMBER)):
        return scaled
    if kind == "text" and (read := _partial_dates(texts) or _leading_numbers(texts)):
        return read
    return Amounts(np.full(len(texts), NO_AMOUNT), 0, Trait.LIST if kind == "list" else Trait.TEXT)


def value_of(kind: str, amount: int, scale: int) -> Any:
    """What `amounts_of` made that amount from."""
    if amount == NO_AMOUNT:
        return None
    if kind == "date":
        return datetime.datetime.strptime(f"{amount:014}", "%Y%m%d%H%M%S")
    return bool(amount) if kind == "flag" else Decimal(amount).scaleb(-scale)


def _scaled(numbers: Sequence[Decimal | None], traits: Trait) -> Amounts | None:
    """None where they are too long, as a card's number is. Those match as text."""
    doubles = np.array([np.nan if number is None else float(number) for number in numbers])
    is_filled = ~np.isnan(doubles)
    filled = doubles[is_filled]
    whole_digits = len(str(int(min(np.abs(filled).max(initial=0), 1e30))))
    if whole_digits > _DIGITS:
        return None
    scale = _decimals(filled, whole_digits)
    if scale == 1 and any(number and number.as_tuple().exponent == -2 for number in numbers[:_SAMPLE]):
        scale = 2  # prices such as 4.50
    values = np.full(len(numbers), NO_AMOUNT)
    values[is_filled] = np.round(filled * 10**scale)
    return Amounts(values, scale, traits | Trait.HAS_AMOUNTS)


def _decimals(numbers: np.ndarray, whole_digits: int) -> int:
    """The fewest that hold the numbers exactly. Endless ones, as of thirds, are cut so that sums fit."""
    for scale in range(min(_MOST_DECIMALS, _DIGITS - whole_digits) + 1):
        if np.array_equal(numbers.round(scale), numbers):
            return scale
    return max(_DIGITS_OF_A_TERM - whole_digits, 0)


def _partial_dates(texts: Sequence[str]) -> Amounts | None:
    """Of cells such as "March 2008" and "September 7"."""
    if not _most_of(texts, _partial_stamp):
        return None
    stamps = list(map(_partial_stamp, texts))
    return Amounts(_array(stamps), 0, Trait.TEXT | Trait.HAS_DATES | Trait.HAS_AMOUNTS)


def _partial_stamp(text: str) -> int | None:
    if parts := _YEAR_AND_MONTH.fullmatch(text):
        return int(f"{parts[1]}{parts[2]}01000000")
    parts = _PART_OF_A_DATE.match(text[:40].lower().replace(" ,", ","))
    if not parts or parts["month"] not in MONTHS:
        return None
    day = int(parts["before"] or parts["after"] or 1)
    return int(f"{parts['year'] or 0}{MONTHS[parts['month']][0]:02}{day:02}000000")


def _leading_numbers(texts: Sequence[str]) -> Amounts | None:
    """Of cells such as "1997-98", "2:21.82" and "12 (3)". Not where the words after them differ."""
    if not _most_of(texts, _LEADING.match):
        return None
    matches = [_LEADING.match(text) for text in texts]
    if len({match["word"].lower().rstrip("s") for match in matches if match} - {""}) > 1:
        return None
    return _scaled([_in_seconds(match["number"]) if match else None for match in matches], Trait.TEXT)


def _in_seconds(figures: str) -> Decimal:
    """A plain number as it is, and a time such as 2:21.82 in seconds."""
    total = Decimal(0)
    for part in figures.replace(",", "").replace("−", "-").split(":"):
        total = 60 * total + Decimal(part)
    return total


def _most_of(texts: Sequence[str], fits: Callable[[str], object]) -> bool:
    sample = texts[1 :: len(texts) // _SAMPLE + 1]
    return bool(sample) and sum(bool(fits(text)) for text in sample) >= _ENOUGH * len(sample)


def _stamp(moment: datetime.date) -> int:
    """As yyyymmddhhmmss."""
    stamp = ((moment.year * 100 + moment.month) * 100 + moment.day) * 10**6
    if isinstance(moment, datetime.datetime):
        stamp += (moment.hour * 100 + moment.minute) * 100 + moment.second
    return stamp


def _day_order(texts: Sequence[str], values: Sequence[Any]) -> Trait:
    """How the column writes a date such as 03/04/2026, and so how a question about it is read."""
    for text, value in zip(texts[:_SAMPLE], values, strict=False):
        if value and value.day != value.month and re.match(r"\d\d?[-/.]\d", text):
            if_day_first = parse_date(text, day_first=True)
            is_day_first = if_day_first is not None and if_day_first.day == value.day
            return Trait.DAY_FIRST if is_day_first else Trait.MONTH_FIRST
    return Trait(0)


def _array(numbers: Sequence[int | None]) -> np.ndarray:
    return np.array([NO_AMOUNT if number is None else number for number in numbers], "int64")
