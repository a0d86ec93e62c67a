"""The amounts that a condition's words stand for: one number, a decade, a day, a month or a year."""

from typing import NamedTuple

import tensorflow as tf

from keras_memqa.knowledge.programs.store import Store, Trait
from keras_memqa.knowledge.programs.units import POUNDS, UNIT_IDS, UNITS
from keras_memqa.knowledge.programs.words import DATE, Words, is_one_of, looked_up

_MONTH_NAMES = "january february march april may june july august september october november december"
MONTHS = {
    spelling: (number, number)
    for number, name in enumerate(_MONTH_NAMES.split(), 1)
    for spelling in (name, name[:3])
} | {"sept": (9, 9), "q1": (1, 3), "q2": (4, 6), "q3": (7, 9), "q4": (10, 12)}
MULTIPLES = {
    **dict.fromkeys(["hundred"], 1e2),
    **dict.fromkeys(["k", "thousand", "grand"], 1e3),
    **dict.fromkeys(["m", "mm", "mn", "mil", "million", "millions"], 1e6),
    **dict.fromkeys(["b", "bn", "billion", "billions"], 1e9),
    "trillion": 1e12,
}
# The places of a date's parts in yyyymmddhhmmss.
YEAR = 10**10
_MONTH = 10**8
_DAY = 10**6
_LARGEST = 1e18
_IN_DATES = "the of st nd rd th s"
_NAN = float("nan")


class Bounds(NamedTuple):
    """The least and the greatest amount that is meant. For 2.5 among whole numbers they are 3 and 2.

    Attributes:
        of_any_year: Whether they bound a date without its year, as "in March" does.
        is_read: Whether the words spell such a thing at all.
    """

    low: tf.Tensor
    high: tf.Tensor
    of_any_year: tf.Tensor
    is_read: tf.Tensor


def bounds_of(store: Store, column: tf.Tensor, words: Words, span: tf.Tensor, range_end: Words) -> Bounds:
    """Reads the words from `span[0]` to before `span[1]`.

    `range_end` is the other end of a range, or no words. It lends its year to "March to May 2020", and its
    multiple to "3 to 4 million".
    """
    return tf.cond(
        store.has(column, Trait.HAS_DATES),
        lambda: _date_bounds(store, column, words.between(span[0], span[1]), range_end),
        lambda: _number_bounds(store, column, words, span, range_end),
    )


def _number_bounds(
    store: Store, column: tf.Tensor, words: Words, span: tf.Tensor, range_end: Words
) -> Bounds:
    own = words.between(span[0], span[1])
    # A unit or a multiple may have been left just outside the span.
    around = words.between(tf.maximum(span[0] - 1, 0), span[1] + 1).plain
    trailing = words.between(span[0], span[1] + 1).plain
    number = _the_number(own)
    has_multiple = _multiple(store, column, own.plain) > 1
    number = tf.where(tf.math.is_nan(number) & has_multiple & ~_has_figures(own), _double(1), number)

    multiple = _multiple(store, column, trailing)
    lends = (multiple == 1) & (number <= _the_number(range_end))
    multiple = tf.where(lends, _multiple(store, column, range_end.plain), multiple)
    low = number * multiple * _conversion(store, column, around, multiple)

    # A column may count in millions. If it does not say so, it is only seen to be far too small.
    greatest = tf.abs(tf.gather(store.ranges, column)[1])
    low /= tf.where((multiple > 1) | (low > 10 * greatest), tf.gather(store.multiples, column), _double(1))
    low = tf.where((multiple >= 1e6) & (low > 100 * greatest), _double(_NAN), low)

    is_decade = tf.reduce_any(own.plain == "s") & (low % 10 == 0)
    is_short_decade = is_decade & (low < 100) & store.has(column, Trait.YEARS)
    low += tf.where(is_short_decade, tf.where(low < 30, _double(2000), _double(1900)), _double(0))
    high = low + tf.where(is_decade, _double(9), _double(0))

    factor = 10 ** tf.cast(tf.gather(store.scales, column), tf.float64)
    is_read = tf.math.is_finite(low) & store.has(column, Trait.HAS_AMOUNTS)
    return Bounds(
        _whole(low * factor, tf.math.ceil), _whole(high * factor, tf.floor), tf.constant(False), is_read
    )


def _the_number(words: Words) -> tf.Tensor:
    """The one number among the words, or NaN. A time counts in seconds, and a month by its place."""
    is_time = tf.strings.regex_full_match(words.plain, r"(\d{1,9}:)?\d{1,9}:\d\d(\.\d{1,9})?")
    padded = tf.strings.regex_replace(tf.where(is_time, words.plain, "0:0"), r"^\d+:[\d.]+$", r"0:\0")
    parts = tf.strings.to_number(tf.raw_ops.StringSplit(input=padded, delimiter=":").values, tf.float64)
    seconds = tf.linalg.matvec(tf.reshape(parts, [-1, 3]), _double([3600, 60, 1]))
    months = looked_up(
        words.plain,
        {name: first for name, (first, last) in MONTHS.items() if first == last},
        _NAN,
        tf.float64,
    )
    numbers = tf.where(is_time, seconds, tf.where(tf.math.is_nan(months), words.numbers, months))
    return _only(numbers, ~tf.math.is_nan(numbers))


def _has_figures(words: Words) -> tf.Tensor:
    return tf.reduce_any(tf.strings.regex_full_match(words.plain, r".*\d.*"))


def _multiple(store: Store, column: tf.Tensor, plain: tf.Tensor) -> tf.Tensor:
    """What "k" or "million" multiplies by. Among lengths and small numbers, "m" is a metre."""
    unit_id = tf.gather(store.unit_ids, column)
    is_length = _unit_field(unit_id, "dimension") == UNITS[UNIT_IDS["m"]].dimension
    may_be_metres = is_length | ((unit_id < 0) & (tf.gather(store.ranges, column)[1] < 1e5))
    multiples = looked_up(plain, MULTIPLES, 1.0, tf.float64)
    return tf.reduce_prod(tf.where(is_one_of(plain, "m mm") & may_be_metres, _double(1), multiples))


def _conversion(store: Store, column: tf.Tensor, plain: tf.Tensor, multiple: tf.Tensor) -> tf.Tensor:
    """The factor from the words' unit to the column's, or NaN where they measure different things."""
    own = tf.gather(store.unit_ids, column)
    said = looked_up(plain, UNIT_IDS, -1, tf.int32)
    is_mass = _unit_field(own, "dimension") == UNITS[UNIT_IDS["lb"]].dimension
    said = tf.where(is_one_of(plain, POUNDS), tf.where(is_mass, UNIT_IDS["lb"], UNIT_IDS["£"]), said)
    said = tf.where(is_one_of(plain, "m mm") & (multiple > 1), -1, said)
    said = tf.reduce_max(tf.pad(said, [[0, 1]], constant_values=-1))
    fits = _unit_field(said, "dimension") == _unit_field(own, "dimension")
    factor = tf.where(fits, _unit_field(said, "size") / _unit_field(own, "size"), _double(_NAN))
    factor = tf.where((said < 0) | (own < 0), _double(1), factor)
    is_percentage = tf.reduce_any(is_one_of(plain, "% percent pct")) & store.has(column, Trait.FRACTIONS)
    return tf.where(is_percentage, factor / 100, factor)


def _unit_field(unit_id: tf.Tensor, name: str) -> tf.Tensor:
    return tf.gather(_double([-1, *(getattr(unit, name) for unit in UNITS)]), unit_id + 1)


def _date_bounds(store: Store, column: tf.Tensor, words: Words, range_end: Words) -> Bounds:
    in_figures = tf.strings.regex_full_match(words.plain, DATE)
    months = looked_up(words.plain, MONTHS, (0, 0), tf.float64)
    is_month = months[:, 0] > 0
    is_year = _is_year(words)
    is_small = (words.numbers >= 1) & (words.numbers <= 31)
    is_filler = (words.keys == "") | is_one_of(words.plain, _IN_DATES)
    is_read = tf.reduce_all(in_figures | is_month | is_year | is_small | is_filler)
    for part in (in_figures, is_month, is_year, is_small):
        is_read &= tf.reduce_sum(tf.cast(part, tf.int32)) <= 1

    year = _total(words.numbers, is_year)
    first_month, last_month = tf.unstack(tf.reduce_sum(months, axis=0), 2)
    small = _total(words.numbers, is_small)
    # Beside a month's name a small number is the day; beside a year alone it is the month.
    day = tf.where(first_month > 0, small, 0)
    is_read &= (small == 0) | (first_month > 0) | ((year > 0) & (small <= 12))
    first_month = tf.where(first_month > 0, first_month, small)
    last_month = tf.maximum(last_month, first_month)

    spelled = tf.stack([year, first_month, last_month, day])
    figures = tf.strings.reduce_join(tf.where(in_figures, words.plain, "")[: tf.argmax(in_figures) + 1])
    parts = tf.where(figures == "", spelled, _date_in_figures(store, column, figures))
    year, first_month, last_month, day = tf.unstack(parts, 4)
    year = tf.where(year > 0, year, _total(range_end.numbers, _is_year(range_end)))
    is_read &= (year + first_month > 0) & (first_month >= 0) & (last_month <= 12) & (day <= 31)

    is_decade = tf.reduce_any(words.plain == "s") & (year % 10 == 0)
    last_year = tf.where(is_decade, year + 9, year)
    low = year * YEAR + first_month * _MONTH + day * _DAY
    high = last_year * YEAR + _or_last(last_month) * _MONTH + (_or_last(day) + 1) * _DAY - 1
    return Bounds(tf.cast(low, tf.int64), tf.cast(high, tf.int64), year == 0, is_read)


def _date_in_figures(store: Store, column: tf.Tensor, text: tf.Tensor) -> tf.Tensor:
    """Its year, its month twice, and its day. The month is -1 where nothing tells it from the day."""
    spaced = tf.strings.regex_replace(tf.where(text == "", "0-0-0", text), DATE, r"\1 \2 \3")
    parts = tf.strings.to_number(tf.raw_ops.StringSplit(input=[spaced], delimiter=" ").values, tf.float64)
    first, second, third = parts[0], parts[1], parts[2]
    year = third + tf.where(third < 50, _double(2000), tf.where(third < 100, _double(1900), _double(0)))
    is_plain = (first > 12) | (second > 12) | (first == second)
    day_first = tf.where(is_plain, second <= 12, store.has(column, Trait.DAY_FIRST))
    month = tf.where(day_first, second, first)
    month = tf.where(is_plain | store.has(column, Trait.DAY_FIRST | Trait.MONTH_FIRST), month, _double(-1))
    year_last = tf.stack([year, month, month, tf.where(day_first, first, second)])
    return tf.where(first > 31, tf.stack([first, second, second, third]), year_last)


def _is_year(words: Words) -> tf.Tensor:
    return tf.strings.regex_full_match(words.plain, r"[12]\d{3}")


def _or_last(part: tf.Tensor) -> tf.Tensor:
    return tf.where(part > 0, part, _double(99))


def _total(numbers: tf.Tensor, chosen: tf.Tensor) -> tf.Tensor:
    return tf.reduce_sum(tf.where(chosen, numbers, _double(0)))


def _only(numbers: tf.Tensor, chosen: tf.Tensor) -> tf.Tensor:
    return tf.where(tf.reduce_sum(tf.cast(chosen, tf.int32)) == 1, _total(numbers, chosen), _double(_NAN))


def _whole(amount: tf.Tensor, rounding: tf.types.experimental.Callable) -> tf.Tensor:
    """As int64. What is whole but for floating point's error, as 1.1 times 100 is, is not rounded away."""
    amount = tf.clip_by_value(tf.where(tf.math.is_nan(amount), _double(0), amount), -_LARGEST, _LARGEST)
    nearest = tf.round(amount)
    is_whole = tf.abs(amount - nearest) <= 1e-9 + 4e-16 * tf.abs(amount)
    return tf.cast(tf.where(is_whole, nearest, rounding(amount)), tf.int64)


def _double(value: float | list[float]) -> tf.Tensor:
    return tf.constant(value, tf.float64)
