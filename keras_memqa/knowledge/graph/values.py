"""Numbers and dates by what they mean: 6.5 is $6.50, and 10 March 2027 is 2027-03-10.

A question is read by TensorFlow ops, which cannot parse a date. So each value of the knowledge is
written out beforehand in its usual spellings, and `value_tokens` removes what they may still differ in.
"""

import datetime
import re
from collections.abc import Sequence

import tensorflow as tf

from keras_memqa.text.values import Number, parse_date, parse_moment, parse_number

Value = Number | datetime.datetime

# "Wednesday, the 10th of March, 2027" has no more after its weekday.
MAX_VALUE_TOKENS = 7

_MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec"
# Its one group is the month's first three letters.
MONTH_PATTERN = rf"({_MONTHS.replace(' ', '|')})(?:r?uary|ch|il|e|y|ust|t|t?ember|o?ber)?"
_REWRITES = [
    (r"^(\d+)\.(\d+)\.(\d{4}|\d\d?)$", r"\1 \2 \3"),  # 10.03.2027
    (r"^(-?[1-9]\d{0,2})\.(\d{3}),(\d+)$", r"\1\2.\3"),  # 1.200,50
    (r"^(-?0|-?\d{4,}),(\d+)$", r"\1.\2"),  # 0,125
    (r"^(-?\d+),(\d\d?|\d{4,})$", r"\1.\2"),  # 6,5
    (r"(\d),", r"\1"),  # 1,200
    (r"(\.\d*?)0+$", r"\1"),  # 6.50
    (r"^(\d+)(?:st|nd|rd|th)$", r"\1"),
    (r"^(\d+)(\pL)", r"\1 \2"),  # 60cm
    (r"(^| )0(\d)\b", r"\1\2"),
    (rf"^{MONTH_PATTERN}$", r"\1"),
    (r"\.$|^(?:[-/,]|of|the)$", ""),
    (r".$", r"\0 "),
]
UNIT_NAMES = {
    "$": "dollar dollars usd",
    "€": "euro euros eur",
    "£": "pound pounds gbp",
    "¥": "yen",
    "₹": "rupee rupees",
    "%": "percent",
    "mm": "millimetres millimeters",
    "cm": "centimetres centimeters",
    "m": "metre metres meter meters",
    "km": "kilometres kilometers",
    "g": "grams",
    "kg": "kilo kilos kilograms",
    "lb": "lbs",
    "ft": "feet foot",
    "inch": "inches",
    "mi": "mile miles",
}


def value_tokens(folded: tf.Tensor) -> tf.Tensor:
    """Each token in its plainest form and with a space after it, or "" if it only separates others."""
    for pattern, rewrite in _REWRITES:
        folded = tf.strings.regex_replace(folded, pattern, rewrite)
    return folded


def read_values(spellings: Sequence[str]) -> dict[str, Value]:
    """The meaning of each spelling that is a number or a date. A code such as 007 is neither."""
    with_digits = [spelling for spelling in spellings if re.search(r"\d", spelling)]
    day_first = _is_day_first(with_digits)
    values: dict[str, Value] = {}
    for spelling in with_digits:
        value = parse_moment(spelling, day_first) or parse_moment(spelling)
        if value:
            values[spelling] = value
        elif not re.match(r"0\d|\+", spelling) and (number := parse_number(spelling)):
            values[spelling] = number
    return values


def usual_spellings(value: Value) -> list[str]:
    if isinstance(value, datetime.datetime):
        return _date_spellings(value)
    amounts = [f"{value.value:f}"]
    if abs(value.value) >= 1_000_000 and value.value % 10_000 == 0:
        amounts.append(f"{value.value / 1_000_000:f} million")
    elif abs(value.value) >= 1000 and value.value % 100 == 0:
        amounts.append(f"{value.value / 1000:f}k")
    if not value.unit:
        return amounts
    units = [value.unit, *UNIT_NAMES.get(value.unit, "").split()]
    spellings = [f"{amount} {unit}" for amount in amounts for unit in units]
    if not value.unit.islower():  # a currency
        spellings += [f"{value.unit} {amount}" for amount in amounts]
    # A word after a number may make it a name, as in "12 Monkeys", which 12 alone does not find.
    is_name = value.unit.istitle() and len(value.unit) > 3
    return spellings if is_name else spellings + amounts


def _date_spellings(date: datetime.date) -> list[str]:
    name = _MONTHS.split()[date.month - 1]
    spellings = [f"{date.year} {month} {date.day}" for month in (date.month, name)]
    for year in (date.year, f"{date.year % 100:02}"):
        for month in (date.month, name):
            spellings += [f"{date.day} {month} {year}", f"{month} {date.day} {year}"]
    return spellings


def _is_day_first(spellings: Sequence[str]) -> bool | None:
    """The order of day and month that all the dates which tell, such as 25/03/2026, agree on."""
    orders = set()
    for spelling in spellings:
        if re.match(r"\d\d?[-/]\d\d?[-/]", spelling):
            possible = [order for order in (True, False) if parse_date(spelling, order)]
            if len(possible) == 1:
                orders.update(possible)
    return orders.pop() if len(orders) == 1 else None
