"""The rows that meet a program's conditions, and those conditions in words."""

from typing import NamedTuple, TypeVar

import tensorflow as tf

from keras_memqa.knowledge.programs.bounds import MONTHS, Spans, is_year
from keras_memqa.knowledge.programs.comparisons import Value, compare, verb_of
from keras_memqa.knowledge.programs.program import Comparison, Condition
from keras_memqa.knowledge.programs.store import Store, Trait
from keras_memqa.knowledge.programs.words import Words, is_one_of

_Record = TypeVar("_Record", bound=tuple[tf.Tensor, ...])


class Question(NamedTuple):
    """The words, and whether each is common English, which no slip is suspected in."""

    words: Words
    is_common: tf.Tensor


class Selection(NamedTuple):
    """What the conditions pick. The masks have a value for each row of the program's table.

    Attributes:
        rows: The rows that meet them. An empty cell "is not" any value, and is not more or less than one.
        surely: Those that would still meet them whatever their empty cells held.
        if_filled: Those that would, or might if their empty cells were filled.
        named: The rows that have the name which a condition gives.
        name_column: That condition's column, or -1 where none names one row.
        reading: The conditions in words.
        refusal: Why a condition could not be applied, or nothing.
    """

    rows: tf.Tensor
    surely: tf.Tensor
    if_filled: tf.Tensor
    named: tf.Tensor
    name_column: tf.Tensor
    reading: tf.Tensor
    refusal: tf.Tensor


class _Met(NamedTuple):
    """The rows that meet a condition, or any of some alternatives, as in a `Selection`."""

    rows: tf.Tensor
    surely: tf.Tensor
    if_filled: tf.Tensor


class _Found(NamedTuple):
    """A `comparisons.Fit` by rows, over a column and perhaps its twin."""

    rows: tf.Tensor
    untold: tf.Tensor
    is_period: tf.Tensor
    value: tf.Tensor
    refusal: tf.Tensor


def select(store: Store, table: tf.Tensor, conditions: Condition, question: Question) -> Selection:
    """Applies the conditions in turn. Alternatives bind tighter than the "and" between the others."""
    count = tf.size(conditions.column)
    is_single_value = _is_single_value(store, conditions)
    is_alternative = _alternatives(conditions, is_single_value, question.words)
    has_alternative = tf.roll(is_alternative, -1, axis=0)
    every = tf.fill([tf.gather(store.row_counts, table)], True)

    def apply(index: tf.Tensor, so_far: Selection, group: _Met) -> tuple[tf.Tensor, Selection, _Met]:
        condition = Condition(*(tf.gather(field, index) for field in conditions))
        columns = _columns_compared(store, table, condition)
        found = _look_in(store, table, columns, condition, _value(conditions, index, question))
        rows = found.rows != (condition.comparison == Comparison.IS_NOT)

        joins = tf.gather(is_alternative, index)
        goes_on = tf.gather(has_alternative, index)
        is_name = (condition.comparison == Comparison.IS) & store.has(condition.column, Trait.NAMES_ROWS)
        is_name &= ~(joins | goes_on | found.is_period)
        untold = _both(found.untold, ~is_name)  # a row without a name is not the one that was named
        met = _Met(rows, rows & ~untold, rows | untold)
        group = _Met(*(own | _both(before, joins) for own, before in zip(met, group, strict=True)))

        subject = tf.strings.reduce_join(store.heading(columns), separator=" or ")
        phrase = tf.strings.strip(tf.strings.join([subject, verb_of(store, condition), found.value], " "))
        conjunction = tf.where(index == 0, "", tf.where(joins, " or ", " and "))
        needs_bracket = (joins != goes_on) & (count > 2)
        opening = tf.where(needs_bracket & goes_on, "(", "")
        closing = tf.where(needs_bracket & joins, ")", "")

        # A group narrows the rows only once its last alternative is in.
        selection = Selection(
            rows=so_far.rows & _either(group.rows, goes_on),
            surely=so_far.surely & _either(group.surely, goes_on),
            if_filled=so_far.if_filled & _either(group.if_filled, goes_on),
            named=so_far.named & _either(rows, ~is_name),
            name_column=tf.where(is_name, condition.column, so_far.name_column),
            reading=tf.strings.join([so_far.reading, conjunction, opening, phrase, closing]),
            refusal=tf.where(so_far.refusal == "", found.refusal, so_far.refusal),
        )
        return index + 1, _shaped_like(selection, so_far), _shaped_like(group, start_group)

    nothing = tf.constant("")
    start = Selection(every, every, every, every, tf.constant(-1), nothing, nothing)
    start_group = _Met(every, every, every)
    _, selection, _ = tf.while_loop(
        lambda index, *_: index < count, apply, (0, start, start_group), parallel_iterations=1
    )

    # "From Peru, over 8, and from Chile" fits no row as it stands, and was surely not meant so.
    is_at_odds = _are_at_odds(store, conditions, is_single_value, is_alternative)
    is_at_odds &= (selection.refusal == "") & ~tf.reduce_any(selection.rows)
    refusal = tf.where(is_at_odds, "I cannot tell how these conditions go together.", selection.refusal)
    return selection._replace(refusal=refusal)


def _both(mask: tf.Tensor, flag: tf.Tensor) -> tf.Tensor:
    """`mask & flag` for a scalar flag, which TensorFlow's boolean kernels broadcast slowly."""
    return mask & tf.fill(tf.shape(mask), flag)


def _either(mask: tf.Tensor, flag: tf.Tensor) -> tf.Tensor:
    return mask | tf.fill(tf.shape(mask), flag)


def _shaped_like(tensors: _Record, others: _Record) -> _Record:
    """Tells a loop that its variables keep their shapes, which inference loses in branches."""
    for tensor, other in zip(tensors, others, strict=True):
        tensor.set_shape(other.shape)
    return tensors


def _is_single_value(store: Store, conditions: Condition) -> tf.Tensor:
    """Whether each condition says what a cell is, in a column whose cells are one thing each."""
    return (conditions.comparison == Comparison.IS) & ~store.has(conditions.column, Trait.LIST)


def _alternatives(conditions: Condition, is_single_value: tf.Tensor, words: Words) -> tf.Tensor:
    """Whether each condition is joined to the one before it by "or"."""

    def previous(field: tf.Tensor) -> tf.Tensor:
        return tf.roll(field, 1, axis=0)

    # No cell is two things at once, so "in Peru and Chile" means either.
    repeats = is_single_value & previous(is_single_value) & (conditions.column == previous(conditions.column))

    # But a day is both "in March" and "in 2020".
    places = tf.range(tf.size(words.plain))
    inside = (places >= tf.expand_dims(conditions.start, 1)) & (places < tf.expand_dims(conditions.end, 1))
    has_year = tf.reduce_any(inside & is_year(words), axis=1)
    has_month = tf.reduce_any(inside & is_one_of(words.plain, " ".join(MONTHS)), axis=1)
    repeats &= ~(
        (has_year != has_month) & (has_year == previous(has_month)) & (has_month == previous(has_year))
    )

    # "Not Peru or Chile" means neither.
    is_negative = conditions.comparison == Comparison.IS_NOT
    is_marked = conditions.is_alternative & ~(is_negative & previous(is_negative))
    return (repeats | is_marked) & (tf.range(tf.size(repeats)) > 0)


def _are_at_odds(
    store: Store, conditions: Condition, is_single_value: tf.Tensor, is_alternative: tf.Tensor
) -> tf.Tensor:
    """Whether an "and" stands between two values for one cell."""
    groups = tf.cumsum(tf.cast(~is_alternative, tf.int32))
    is_exclusive = is_single_value & ~store.has(conditions.column, Trait.HAS_DATES)
    shares_column = tf.expand_dims(conditions.column, 1) == conditions.column
    is_apart = tf.expand_dims(groups, 1) != groups
    return tf.reduce_any(tf.expand_dims(is_exclusive, 1) & is_exclusive & shares_column & is_apart)


def _value(conditions: Condition, index: tf.Tensor, question: Question) -> Value:
    """A condition's words. The next condition on its column, or else the one before, ends its range."""
    last = tf.size(conditions.column) - 1
    neighbours = tf.minimum(tf.maximum(index + tf.constant([1, -1]), 0), last)
    is_other_end = tf.gather(conditions.column, neighbours) == tf.gather(conditions.column, index)
    is_other_end &= neighbours != index
    pair = tf.stack([index, tf.gather(neighbours, tf.argmax(is_other_end))])
    exists = tf.stack([True, tf.reduce_any(is_other_end)])
    starts = tf.where(exists, tf.gather(conditions.start, pair), -1)
    ends = tf.where(exists, tf.gather(conditions.end, pair), -1)
    return Value.of(question.words, question.is_common, Spans.of(starts, ends, tf.size(question.is_common)))


def _columns_compared(store: Store, table: tf.Tensor, condition: Condition) -> tf.Tensor:
    """The condition's column, and for `EITHER` its twin too."""
    twin = tf.gather(store.twins, condition.column)
    takes_twin = (condition.comparison == Comparison.EITHER) & store.reaches(table, twin)
    return tf.unique([condition.column, tf.where(takes_twin, twin, condition.column)]).y


def _look_in(
    store: Store, table: tf.Tensor, columns: tf.Tensor, condition: Condition, value: Value
) -> _Found:
    """The rows that fit the value in any of the columns. It is refused only if all of them refuse it."""
    count = tf.size(columns)

    def look(index: tf.Tensor, so_far: _Found) -> tuple[tf.Tensor, _Found]:
        column = tf.gather(columns, index)
        twin = tf.gather(columns, count - 1 - index)
        fit = compare(store, column, twin, condition.comparison, value)
        cells = store.cells(table, column)
        takes_over = (index == 0) | ((so_far.refusal != "") & (fit.refusal == ""))
        found = _Found(
            rows=so_far.rows | tf.gather(fit.entries, cells),
            untold=so_far.untold | tf.gather(fit.untold, cells),
            is_period=fit.is_period,
            value=tf.where(takes_over, fit.value, so_far.value),
            refusal=tf.where(takes_over, fit.refusal, so_far.refusal),
        )
        return index + 1, _shaped_like(found, so_far)

    none = tf.fill([tf.gather(store.row_counts, table)], False)
    nothing = tf.constant("")
    start = _Found(none, none, tf.constant(False), nothing, nothing)
    return tf.while_loop(lambda index, _: index < count, look, (0, start), parallel_iterations=1)[1]
