"""The rows that meet a program's conditions, and those conditions in words."""

from typing import NamedTuple

import tensorflow as tf

from keras_memqa.knowledge.programs.bounds import YEAR, Bounds, bounds_of
from keras_memqa.knowledge.programs.matching import entries_with_text, named_entries
from keras_memqa.knowledge.programs.program import ORDERING, Comparison, Condition, is_among
from keras_memqa.knowledge.programs.store import NO_AMOUNT, Store, Trait, places_of
from keras_memqa.knowledge.programs.words import Words, some_of

_OF_NUMBERS = {
    Comparison.IS: "is",
    Comparison.IS_NOT: "is not",
    Comparison.MORE: "is over",
    Comparison.LESS: "is under",
    Comparison.AT_LEAST: "is at least",
    Comparison.AT_MOST: "is at most",
    Comparison.EITHER: "is",
    Comparison.CONTAINS: "contains",
    Comparison.STARTS: "starts with",
    Comparison.ENDS: "ends with",
    Comparison.EMPTY: "is empty",
    Comparison.FILLED: "is filled",
    Comparison.FALSE: "is none",
    Comparison.TRUE: "is not none",
}
_OF_DATES = {
    Comparison.MORE: "is after",
    Comparison.LESS: "is before",
    Comparison.AT_LEAST: "is not before",
    Comparison.AT_MOST: "is not after",
}
_OF_FLAGS = {Comparison.FALSE: "is no", Comparison.TRUE: "is yes"}
_OF_LISTS = {Comparison.IS: "includes", Comparison.IS_NOT: "does not include"}
_VALUES_SHOWN = 3


class Question(NamedTuple):
    """The words, and whether each is common English, which no slip is suspected in."""

    words: Words
    is_common: tf.Tensor


class Selection(NamedTuple):
    """What the conditions pick. The masks have a value for each row of the program's table.

    Attributes:
        rows: The rows that meet them.
        if_filled: Those that would, or might if their empty cells were filled.
        named: The rows that have the name which a condition gives.
        name_column: That condition's column, or -1 where none names one row.
        reading: The conditions in words.
        refusal: Why a condition could not be applied, or nothing.
    """

    rows: tf.Tensor
    if_filled: tf.Tensor
    named: tf.Tensor
    name_column: tf.Tensor
    reading: tf.Tensor
    refusal: tf.Tensor


class _Fit(NamedTuple):
    """Which of a column's entries fit a value, that value in words, and why it was not understood."""

    entries: tf.Tensor
    value: tf.Tensor
    refusal: tf.Tensor


def select(store: Store, table: tf.Tensor, conditions: Condition, question: Question) -> Selection:
    """Alternatives bind tighter than the "and" between the others."""
    count = tf.size(conditions.column)
    is_alternative = _alternatives(store, conditions)
    has_alternative = tf.pad(is_alternative, [[0, 1]])[1:]
    every = tf.fill([tf.gather(store.row_counts, table)], True)

    def apply(
        index: tf.Tensor, so_far: Selection, group: tf.Tensor
    ) -> tuple[tf.Tensor, Selection, tf.Tensor]:
        condition = Condition(*(tf.gather(field, index) for field in conditions))
        range_end = _range_end(conditions, index, question.words)
        rows, is_blank, phrase, refusal = _rows_that_meet(store, table, condition, question, range_end)
        joins = tf.gather(is_alternative, index)
        goes_on = tf.gather(has_alternative, index)
        group = rows | (group & joins)
        is_name = (condition.comparison == Comparison.IS) & store.has(condition.column, Trait.NAMES_ROWS)
        is_name &= ~joins & ~goes_on
        conjunction = tf.where(index == 0, "", tf.where(joins, " or ", " and "))
        opening = tf.where(goes_on & ~joins & (count > 2), "(", "")
        closing = tf.where(joins & ~goes_on & (count > 2), ")", "")
        selection = Selection(
            so_far.rows & (group | goes_on),
            so_far.if_filled & (group | goes_on | (is_blank & ~is_name)),
            so_far.named & (rows | ~is_name),
            tf.where(is_name, condition.column, so_far.name_column),
            tf.strings.join([so_far.reading, conjunction, opening, phrase, closing]),
            tf.where(so_far.refusal == "", refusal, so_far.refusal),
        )
        return (
            index + 1,
            tf.nest.map_structure(_shaped_like, selection, so_far),
            tf.ensure_shape(group, [None]),
        )

    nothing = tf.constant("")
    start = Selection(every, every, every, tf.constant(-1), nothing, nothing)
    return tf.while_loop(lambda index, *_: index < count, apply, (0, start, every), parallel_iterations=1)[1]


def _shaped_like(tensor: tf.Tensor, other: tf.Tensor) -> tf.Tensor:
    return tf.ensure_shape(tensor, other.shape)


def _alternatives(store: Store, conditions: Condition) -> tf.Tensor:
    """No cell is two things at once, so "in Peru and Chile" means either."""
    is_value = (conditions.comparison == Comparison.IS) & ~store.has(conditions.column, Trait.LIST)
    column = tf.where(is_value, conditions.column, -1)
    repeats = is_value & (column == tf.pad(column, [[1, 0]], constant_values=-1)[:-1])
    is_negative = conditions.comparison == Comparison.IS_NOT  # "not Peru or Chile" means neither
    return (repeats | (conditions.is_alternative & ~is_negative)) & (tf.range(tf.size(column)) > 0)


def _range_end(conditions: Condition, index: tf.Tensor, words: Words) -> Words:
    following = tf.minimum(index + 1, tf.size(conditions.column) - 1)
    is_range = tf.gather(conditions.column, following) == tf.gather(conditions.column, index)
    start = tf.gather(conditions.start, following)
    return words.between(
        start, tf.where(is_range & (following > index), tf.gather(conditions.end, following), start)
    )


def _rows_that_meet(
    store: Store, table: tf.Tensor, condition: Condition, question: Question, range_end: Words
) -> tuple[tf.Tensor, tf.Tensor, tf.Tensor, tf.Tensor]:
    """The rows, those whose cell is empty, the condition in words, and why it cannot be applied."""
    twin = tf.gather(store.twins, condition.column)
    has_twin = (condition.comparison == Comparison.EITHER) & (twin != condition.column)
    has_twin &= store.reaches(table, twin)
    columns = tf.stack([condition.column, twin])[: tf.where(has_twin, 2, 1)]
    none = tf.fill([tf.gather(store.row_counts, table)], False)

    def look_in(
        index: tf.Tensor, rows: tf.Tensor, value: tf.Tensor, refusal: tf.Tensor
    ) -> tuple[tf.Tensor, ...]:
        column = tf.gather(columns, index)
        fit = _fit(store, condition._replace(column=column), question, range_end)
        rows |= tf.gather(fit.entries, store.cells(table, column))
        takes_over = (index == 0) | ((refusal != "") & (fit.refusal == ""))
        value = tf.reshape(tf.where(takes_over, fit.value, value), [])
        refusal = tf.reshape(tf.where(takes_over, fit.refusal, refusal), [])
        return index + 1, tf.ensure_shape(rows, [None]), value, refusal

    start = (0, none, tf.constant(""), tf.constant(""))
    _, rows, value, refusal = tf.while_loop(lambda index, *_: index < tf.size(columns), look_in, start)
    subject = tf.strings.reduce_join(store.heading(columns), separator=" or ")
    phrase = tf.strings.strip(tf.strings.join([subject, _verb(store, condition), value], " "))
    is_blank = store.cells(table, condition.column) == 0
    minds_blanks = condition.comparison < Comparison.EMPTY
    return rows != (condition.comparison == Comparison.IS_NOT), is_blank & minds_blanks, phrase, refusal


def _verb(store: Store, condition: Condition) -> tf.Tensor:
    verb = tf.gather(list(_OF_NUMBERS.values()), condition.comparison)
    for trait, verbs in {Trait.HAS_DATES: _OF_DATES, Trait.FLAG: _OF_FLAGS, Trait.LIST: _OF_LISTS}.items():
        own = tf.gather([verbs.get(comparison, "") for comparison in Comparison], condition.comparison)
        verb = tf.where(store.has(condition.column, trait) & (own != ""), own, verb)
    return verb


def _fit(store: Store, condition: Condition, question: Question, range_end: Words) -> _Fit:
    column, comparison = condition.column, condition.comparison
    words = question.words.between(condition.start, condition.end)
    is_common = question.is_common[condition.start : condition.end]
    nothing = tf.constant("")

    def without_value() -> _Fit:
        is_empty = tf.range(store.entry_count(column)) == 0
        lacks = tf.where(comparison >= Comparison.FALSE, store.of_column(store.is_nothing, column), is_empty)
        return _Fit(lacks == is_among(comparison, (Comparison.EMPTY, Comparison.FALSE)), nothing, nothing)

    def by_letters() -> _Fit:
        before = tf.where(comparison == Comparison.STARTS, "", ".*")
        after = tf.where(comparison == Comparison.ENDS, "", ".*")
        return _Fit(entries_with_text(store, column, words, before, after), '"' + words.text() + '"', nothing)

    def by_name() -> _Fit:
        match = named_entries(store, column, words, is_common)
        return _named(store, column, words, match.entries, match.closest)

    def by_amount_or_name() -> _Fit:
        bounds = bounds_of(
            store, column, question.words, tf.stack([condition.start, condition.end]), range_end
        )
        is_ordering = is_among(comparison, ORDERING)
        bounds = tf.cond(
            is_ordering & ~bounds.is_read,
            lambda: _of_named_row(store, column, words, is_common),
            lambda: bounds,
        )
        is_numeric = is_ordering | bounds.is_read
        return tf.cond(is_numeric, lambda: _within(store, condition, words, bounds), by_name)

    may_be_numeric = is_among(comparison, ORDERING) | store.has(column, Trait.NUMBER | Trait.DATE)
    is_by_letters = is_among(comparison, (Comparison.CONTAINS, Comparison.STARTS, Comparison.ENDS))
    way = tf.where(
        comparison >= Comparison.EMPTY, 0, tf.where(is_by_letters, 1, tf.where(may_be_numeric, 2, 3))
    )
    return tf.switch_case(way, [without_value, by_letters, by_amount_or_name, by_name])


def _named(store: Store, column: tf.Tensor, words: Words, entries: tf.Tensor, closest: tf.Tensor) -> _Fit:
    found = places_of(entries)
    texts = store.of_entries(store.texts, column, found[:_VALUES_SHOWN])
    value = some_of(texts, tf.size(found), _VALUES_SHOWN, " or ")
    is_long = store.has(column, Trait.LIST) | (tf.size(found) > _VALUES_SHOWN)
    value = tf.where(is_long | (tf.size(found) == 0), '"' + words.text() + '"', value)

    others = tf.strings.reduce_join(store.of_entries(store.texts, column, closest), separator="; ")
    hint = tf.where(others == "", "", tf.strings.join([" The closest: ", others, "."]))
    refusal = tf.strings.join(["There is no ", value, " under ", store.heading(column), ".", hint])
    return _Fit(entries, value, tf.where(tf.size(found) == 0, refusal, ""))


def _of_named_row(store: Store, column: tf.Tensor, words: Words, is_common: tf.Tensor) -> Bounds:
    """For "taller than Basil": that row's own amount, if the name gives just one."""
    table = tf.gather(store.tables, column)
    names = tf.gather(store.name_columns, table)
    rows = places_of(
        tf.gather(named_entries(store, names, words, is_common).entries, store.cells(table, names))
    )
    amounts = store.of_entries(store.amounts, column, store.cells(table, column, rows))
    low, high = tf.reduce_min(amounts), tf.reduce_max(amounts)
    return Bounds(low, low, tf.constant(False), (low == high) & (low != NO_AMOUNT))


def _within(store: Store, condition: Condition, words: Words, bounds: Bounds) -> _Fit:
    column, comparison = condition.column, condition.comparison
    largest = tf.constant(-NO_AMOUNT, tf.int64)
    low = tf.where(is_among(comparison, (Comparison.LESS, Comparison.AT_MOST)), -largest, bounds.low)
    low = tf.where(comparison == Comparison.MORE, bounds.high + 1, low)
    high = tf.where(is_among(comparison, (Comparison.MORE, Comparison.AT_LEAST)), largest, bounds.high)
    high = tf.where(comparison == Comparison.LESS, bounds.low - 1, high)

    amounts = store.of_column(store.amounts, column)
    compared = tf.cond(bounds.of_any_year, lambda: amounts % YEAR, lambda: amounts)
    entries = (amounts != NO_AMOUNT) & (compared >= low) & (compared <= high)
    heading = store.heading(column)
    refusal = tf.strings.join(['I cannot compare "', words.text(), '" with the cells of ', heading, "."])
    # A count of rows with an id that no row has is 0, but nothing else can be said of them.
    is_unknown_name = (
        (comparison == Comparison.IS) & store.has(column, Trait.NAMES_ROWS) & ~tf.reduce_any(entries)
    )
    unknown = tf.strings.join(['There is no "', words.text(), '" under ', heading, "."])
    return _Fit(
        entries, words.text(), tf.where(bounds.is_read, tf.where(is_unknown_name, unknown, ""), refusal)
    )
