"""The amounts that a condition's words stand for: one number, a decade, a day, a month or a year.

The words are picked by masks over the whole question, since a mask takes fewer ops than a slice.
"""

from collections.abc import Callable
from typing import NamedTuple

import tensorflow as tf

from keras_memqa.knowledge.programs.store import Store, Trait
from keras_memqa.knowledge.programs.units import ASKED_UNIT_IDS, POUNDS, UNIT_IDS, UNITS
from keras_memqa.knowledge.programs.words import DATE, Words, is_one_of, looked_up

_MONTH_NAMES = "january february march april may june july august september october november december"
# The first and the last month that each word covers.
MONTHS = {
    spelling: (number, number)
    for number, name in enumerate(_MONTH_NAMES.split(), 1)
    for spelling in (name, name[:3])
} | {"sept": (9, 9), "q1": (1, 3), "q2": (4, 6), "q3": (7, 9), "q4": (10, 12)}
MULTIPLES = {
    "hundred": 1e2,
    **dict.fromkeys(["k", "thousand", "thousands", "grand"], 1e3),
    **dict.fromkeys(["lakh", "lakhs"], 1e5),
    **dict.fromkeys(["m", "mm", "mn", "mil", "million", "millions"], 1e6),
    **dict.fromkeys(["crore", "crores"], 1e7),
    **dict.fromkeys(["b", "bn", "billion", "billions"], 1e9),
    **dict.fromkeys(["tn", "trillion", "trillions"], 1e12),
}
# The places of a date's parts in yyyymmddhhmmss.
YEAR = 10**10
_MONTH = 10**8
_DAY = 10**6
_LARGEST = 1e18
_IN_DATES = "the of st nd rd th s"
_TIME = r"(\d{1,9}:)?\d{1,9}:\d\d(\.\d{1,9})?"
# These change the number beside them in ways that are not worked out.
_UNREAD = r"am|pm|e\d+|.*[½¼¾⁄].*"
_CELLS_SAMPLED = 20
_NAN = float("nan")


class Spans(NamedTuple):
    """Where a value stands in the question, and where the other end of its range does, if it has one.

    That end lends its year to "March to May 2020", and its multiple and unit to "3 to 4 million km".

    Attributes:
        inside: `(2, words)`: the value's words, and the other end's.
        with_next, with_previous: The same and one word more, as a unit may have been left just outside.
        opens_range: Whether the other end comes after the value.
    """

    inside: tf.Tensor
    with_next: tf.Tensor
    with_previous: tf.Tensor
    opens_range: tf.Tensor

    @classmethod
    def of(cls, starts: tf.Tensor, ends: tf.Tensor, word_count: tf.Tensor) -> "Spans":
        """`starts` and `ends` are `(2,)`. Without another end, their second numbers are -1."""
        places = tf.range(word_count)
        past_start = places - tf.expand_dims(starts, 1)
        past_end = places - tf.expand_dims(ends, 1)
        own_start, other_start = tf.unstack(starts, 2)
        return cls(
            inside=(past_start >= 0) & (past_end < 0),
            with_next=(past_start >= 0) & (past_end <= 0),
            with_previous=(past_start >= -1) & (past_end < 0),
            opens_range=other_start > own_start,
        )


class Bounds(NamedTuple):
    """The least and the greatest amount that is meant. For 2.5 among whole numbers they are 3 and 2.

    Attributes:
        is_read: Whether the words spell such a thing at all.
        of_any_year: Whether they bound a date without its year, as "in March" does.
        is_period: Whether they are of a decade, a year or a month, and so not of one number or day.
        is_worked_out: Whether the amount is another than the number that was typed.
    """

    low: tf.Tensor
    high: tf.Tensor
    is_read: tf.Tensor
    of_any_year: tf.Tensor
    is_period: tf.Tensor
    is_worked_out: tf.Tensor


def bounds_of(store: Store, column: tf.Tensor, words: Words, spans: Spans, is_wanted: tf.Tensor) -> Bounds:
    """Reads the value at `spans` as the column's amounts are counted. Nothing is read unless `is_wanted`."""

    def unread() -> Bounds:
        zero = tf.constant(0, tf.int64)
        no = tf.constant(False)
        return Bounds(zero, zero, no, no, no, no)

    way = tf.where(store.has(column, Trait.HAS_DATES), 0, 1)
    way = tf.where(is_wanted & store.has(column, Trait.HAS_AMOUNTS), way, 2)
    return tf.switch_case(
        way,
        [
            lambda: _date_bounds(store, column, words, spans),
            lambda: _number_bounds(store, column, words, spans),
            unread,
        ],
    )


def is_year(words: Words) -> tf.Tensor:
    """Whether each word is four figures that could be a year."""
    return tf.strings.regex_full_match(words.plain, r"[12]\d{3}")


def _number_bounds(store: Store, column: tf.Tensor, words: Words, spans: Spans) -> Bounds:
    plain = words.plain
    inside = _own(spans.inside)
    trailing = _own(spans.with_next)
    leading = _own(spans.with_previous)
    unit = tf.gather(store.unit_ids, column)
    greatest = tf.gather_nd(store.ranges, [column, 1])
    nan = _double(_NAN)
    one = _double(1)

    numbers, is_number = _numbers(store, column, words, unit, greatest)
    typed, other_end = tf.unstack(_only(numbers, spans.inside & is_number), 2)
    multiples, said_units = _multiples_and_units(plain, unit, greatest)

    # "A million" is one million, but "a few million" is no number.
    is_multiple = multiples > one
    is_bare = is_multiple | (said_units >= 0) | (plain == "a")
    is_implied = tf.reduce_any(inside & is_multiple) & tf.reduce_all(is_bare | ~inside)
    number = tf.where(is_implied, one, typed)
    is_minus = (leading & is_one_of(plain, "minus negative")) | (inside & (plain == "-") & _is_first(inside))
    number = tf.where(tf.reduce_any(is_minus), -number, number)

    multiple, other_multiple = tf.unstack(tf.reduce_prod(tf.where(spans.with_next, multiples, one), 1), 2)
    # The 3 of "3 to 4 million" is in millions too, but the 500 of "500 to 2k" is not in thousands.
    borrows = spans.opens_range & (multiple == one) & (number <= other_end)
    multiple = tf.where(borrows, other_multiple, multiple)
    low = number * multiple * _conversion(store, column, plain, said_units, spans)

    # A heading may say that its column counts in millions. If not, it is only seen to be far too small.
    size = tf.abs(greatest)
    is_in_full = (multiple > one) | (low > 10 * size)
    low /= tf.where(is_in_full, tf.gather(store.multiples, column), one)
    low = tf.where((multiple >= 1e6) & (low > 100 * size), nan, low)

    holds_years = store.has(column, Trait.YEARS)
    is_plural = tf.reduce_any(trailing & ((plain == "s") | ((plain == "'s") & holds_years)))
    is_decade = is_plural & (low % 10 == 0) & ~_is_among_units(unit, "ms sec mins hr")
    century = tf.where(low < 30, _double(2000), _double(1900))
    low = tf.where(is_decade & holds_years & (low < 100), low + century, low)

    is_unread = tf.reduce_any(trailing & tf.strings.regex_full_match(plain, _UNREAD))
    has_fraction = tf.reduce_any((leading | trailing) & is_one_of(plain, "half quarter"))
    is_unread |= has_fraction & tf.reduce_any(inside & (plain == "a"))
    is_unread |= is_decade & _is_vague_decade(low, plain, leading)

    factor = 10 ** tf.cast(tf.gather(store.scales, column), tf.float64)
    scaled = _without_noise(tf.where(is_decade, low + _double([0, 10]), low) * factor)
    first, last = tf.unstack(tf.broadcast_to(scaled, [2]), 2)
    return Bounds(
        low=_whole(first, tf.math.ceil),
        high=_whole(last, tf.floor) - tf.cast(is_decade, tf.int64),
        is_read=tf.math.is_finite(low) & ~is_unread,
        of_any_year=tf.constant(False),
        is_period=is_decade,
        is_worked_out=(low != typed) & ~is_decade,
    )


def _numbers(
    store: Store, column: tf.Tensor, words: Words, unit: tf.Tensor, greatest: tf.Tensor
) -> tuple[tf.Tensor, tf.Tensor]:
    """What each word counts, and whether it is a number. One that does not suit the column counts NaN.

    A time counts in seconds, and a month by its place in the year.
    """
    nan = _double(_NAN)
    is_time = tf.strings.regex_full_match(words.plain, _TIME)
    with_hours = tf.strings.regex_replace(tf.where(is_time, words.plain, "0:0"), r"^\d+:[\d.]+$", r"0:\0")
    seconds = tf.linalg.matvec(_three_parts(with_hours, ":"), _double([3600, 60, 1]))

    # The 9 of "after 9" cannot be compared with 08:30, nor 2:30 with a count of minutes.
    sampled = tf.range(1, tf.minimum(store.entry_count(column), _CELLS_SAMPLED))
    cell_is_time = tf.strings.regex_full_match(store.of_entries(store.texts, column, sampled), r".*\d:\d\d.*")
    seconds = tf.where(tf.reduce_any(cell_is_time) | (unit == UNIT_IDS["sec"]), seconds, nan)
    numbers = tf.where(tf.reduce_all(cell_is_time), nan, words.numbers)

    places = {name: first for name, (first, last) in MONTHS.items() if first == last}
    months = looked_up(words.plain, places, 0, tf.float64)
    is_month = months > 0
    numbers = tf.where(is_month, tf.where(greatest <= 12, months, nan), numbers)
    return tf.where(is_time, seconds, numbers), is_time | is_month | ~tf.math.is_nan(words.numbers)


def _multiples_and_units(
    plain: tf.Tensor, unit: tf.Tensor, greatest: tf.Tensor
) -> tuple[tf.Tensor, tf.Tensor]:
    """What each word multiplies by, and the unit that it names, or -1."""
    multiples = looked_up(plain, MULTIPLES, 1.0, tf.float64)
    units = looked_up(plain, ASKED_UNIT_IDS, -1, tf.int32)

    # Among lengths and small numbers "m" is a metre, and elsewhere a million.
    may_be_metres = _measures_like(unit, "m") | ((unit < 0) & (greatest < 1e5))
    is_unit = (units >= 0) & ((multiples == 1) | may_be_metres)
    pound = tf.where(_measures_like(unit, "lb"), UNIT_IDS["lb"], UNIT_IDS["£"])
    units = tf.where(is_one_of(plain, POUNDS), pound, tf.where(is_unit, units, -1))
    return tf.where(is_unit, _double(1), multiples), units


def _conversion(
    store: Store, column: tf.Tensor, plain: tf.Tensor, said_units: tf.Tensor, spans: Spans
) -> tf.Tensor:
    """The factor from the value's unit to the column's, or NaN where they measure different things."""
    is_near = spans.with_next | (spans.with_previous & is_one_of(plain, "$ € £"))
    said, at_other_end = tf.unstack(tf.reduce_max(tf.where(is_near, said_units, -1), axis=1), 2)
    said = tf.maximum(tf.where(said < 0, at_other_end, said), -1)
    wanted = tf.gather(store.unit_ids, column)

    table = _double([[_NAN, _NAN], *([unit.dimension, unit.size] for unit in UNITS)])
    said_dimension, said_size = tf.unstack(tf.gather(table, said + 1), 2)
    dimension, size = tf.unstack(tf.gather(table, wanted + 1), 2)
    factor = tf.where(said_dimension == dimension, said_size / size, _double(_NAN))
    factor = tf.where(tf.minimum(said, wanted) < 0, _double(1), factor)

    is_percentage = tf.reduce_any(spans.with_next & is_one_of(plain, "% percent pct"))
    return tf.where(is_percentage & store.has(column, Trait.FRACTIONS), factor / 100, factor)


def _measures_like(unit: tf.Tensor, spelling: str) -> tf.Tensor:
    dimension = UNITS[UNIT_IDS[spelling]].dimension
    return tf.reduce_any(unit == [place for place, other in enumerate(UNITS) if other.dimension == dimension])


def _is_among_units(unit: tf.Tensor, spellings: str) -> tf.Tensor:
    return tf.reduce_any(unit == [UNIT_IDS[spelling] for spelling in spellings.split()])


def _is_vague_decade(first_year: tf.Tensor, plain: tf.Tensor, leading: tf.Tensor) -> tf.Tensor:
    """The 1800s may be ten years or a hundred, and nobody agrees on when the late 1990s began."""
    may_be_century = (first_year % 100 == 0) & (first_year < 2000)
    return may_be_century | tf.reduce_any(leading & is_one_of(plain, "early mid late"))


def _date_bounds(store: Store, column: tf.Tensor, words: Words, spans: Spans) -> Bounds:
    plain = words.plain
    inside = _own(spans.inside)
    zero = _double(0)
    in_figures = tf.strings.regex_full_match(plain, DATE)
    first_months, last_months = tf.unstack(looked_up(plain, MONTHS, (0, 0), tf.float64), 2, axis=1)
    is_small = tf.reduce_any(tf.expand_dims(words.numbers, 1) == list(range(1, 32)), axis=1)
    years = is_year(words)

    # Every word must be a part of the date, and no part may come twice.
    is_part = tf.stack([in_figures, first_months > zero, years, is_small]) & inside
    is_filler = (words.keys == "") | is_one_of(plain, _IN_DATES)
    is_read = tf.reduce_all(tf.reduce_any(is_part, axis=0) | is_filler | ~inside)
    is_read &= tf.reduce_all(_count(is_part) <= 1)

    year, other_year = tf.unstack(_total(words.numbers, spans.inside & years), 2)
    first_month, other_month = tf.unstack(_total(first_months, spans.inside), 2)
    small = _total(words.numbers, inside & is_small)
    # Beside a month's name a small number is the day; beside a year alone it is the month.
    has_month = first_month > zero
    is_read &= (small == zero) | has_month | (year > zero)
    spelled = tf.where(
        has_month, [year, first_month, _total(last_months, inside), small], [year, small, small, zero]
    )
    figures = tf.strings.reduce_join(tf.where(inside & in_figures, plain, ""))
    parts = tf.where(figures == "", spelled, _date_in_figures(store, column, figures))
    year, first_month, last_month, day = tf.unstack(parts, 4)

    # "November to February 2020" begins in 2019, or else means nothing.
    borrows = (year == zero) & (other_year > zero)
    runs_backwards = tf.where(spans.opens_range, first_month > other_month, first_month < other_month)
    is_read &= ~(borrows & runs_backwards & (other_month > zero))
    year = tf.where(borrows, other_year, year)
    is_read &= (year + first_month > zero) & (first_month >= zero) & (last_month <= 12) & (day <= 31)
    # Cells such as "September 7" are of the year 0, and cannot be compared with a real one.
    is_read &= (year == zero) | (tf.gather_nd(store.ranges, [column, 0]) > zero)

    is_plural = tf.reduce_any(_own(spans.with_next) & is_one_of(plain, "s 's"))
    is_decade = is_plural & (year % 10 == zero) & (first_month == zero)
    is_read &= ~(is_decade & _is_vague_decade(year, plain, _own(spans.with_previous)))

    places = _double([YEAR, _MONTH, _DAY])
    last = tf.stack([tf.where(is_decade, year + 9, year), last_month, day])
    last = tf.where(last > zero, last, _double([0, 99, 99]))
    return Bounds(
        low=tf.cast(tf.reduce_sum(places * [year, first_month, day]), tf.int64),
        high=tf.cast(tf.reduce_sum(places * last), tf.int64) + (_DAY - 1),
        is_read=is_read,
        of_any_year=year == zero,
        is_period=day == zero,
        is_worked_out=tf.constant(False),
    )


def _date_in_figures(store: Store, column: tf.Tensor, text: tf.Tensor) -> tf.Tensor:
    """Its year, its month twice, and its day. The month is -1 where nothing tells it from the day."""
    text = tf.where(tf.strings.regex_full_match(text, DATE), text, "0-0-0")
    first, second, third = tf.unstack(tf.reshape(_three_parts(tf.expand_dims(text, 0), "-/."), [3]))
    century = tf.where(third < 50, _double(2000), _double(1900))
    year = tf.where(third < 100, third + century, third)

    is_evident = (tf.maximum(first, second) > 12) | (first == second)
    is_day_first = tf.where(is_evident, second <= 12, store.has(column, Trait.DAY_FIRST))
    is_told = is_evident | store.has(column, Trait.DAY_FIRST | Trait.MONTH_FIRST)
    month = tf.where(is_told, tf.where(is_day_first, second, first), _double(-1))
    day = tf.where(is_day_first, first, second)
    return tf.where(first > 31, [first, second, second, third], [year, month, month, day])


def _three_parts(texts: tf.Tensor, separators: str) -> tf.Tensor:
    """`(texts, 3)`: the numbers of texts that have three each."""
    parts = tf.raw_ops.StringSplit(input=texts, delimiter=separators).values
    return tf.reshape(tf.strings.to_number(parts, tf.float64), [-1, 3])


def _own(masks: tf.Tensor) -> tf.Tensor:
    """Of a field of `Spans`, the value's own mask."""
    return tf.unstack(masks, 2)[0]


def _is_first(mask: tf.Tensor) -> tf.Tensor:
    return tf.cumsum(tf.cast(mask, tf.int32)) == 1


def _count(masks: tf.Tensor) -> tf.Tensor:
    return tf.reduce_sum(tf.cast(masks, tf.int32), axis=-1)


def _total(numbers: tf.Tensor, masks: tf.Tensor) -> tf.Tensor:
    return tf.reduce_sum(tf.where(masks, numbers, _double(0)), axis=-1)


def _only(numbers: tf.Tensor, masks: tf.Tensor) -> tf.Tensor:
    """The one number that each mask picks, or NaN."""
    return tf.where(_count(masks) == 1, _total(numbers, masks), _double(_NAN))


def _without_noise(amounts: tf.Tensor) -> tf.Tensor:
    """What is whole but for floating point's error, as 1.1 times 100 is, becomes whole. All fit int64."""
    amounts = tf.where(tf.math.is_nan(amounts), _double(0), amounts)
    amounts = tf.minimum(tf.maximum(amounts, -_LARGEST), _LARGEST)
    nearest = tf.round(amounts)
    is_whole = tf.abs(amounts - nearest) <= 1e-9 + 4e-16 * tf.abs(amounts)
    return tf.where(is_whole, nearest, amounts)


def _whole(amount: tf.Tensor, rounding: Callable[[tf.Tensor], tf.Tensor]) -> tf.Tensor:
    return tf.cast(rounding(amount), tf.int64)


def _double(value: object) -> tf.Tensor:
    return tf.constant(value, tf.float64)
