"""Which of a column's entries fit one condition's value: by their name, their amount or their letters."""

from typing import NamedTuple

import tensorflow as tf

from keras_memqa.knowledge.programs import figures
from keras_memqa.knowledge.programs.bounds import YEAR, Bounds, Spans, bounds_of
from keras_memqa.knowledge.programs.matching import Match, entries_with_text, named_entries
from keras_memqa.knowledge.programs.program import ORDERING, WITHOUT_VALUE, Comparison, Condition, is_among
from keras_memqa.knowledge.programs.store import NO_AMOUNT, Store, Trait, first_few, places_of
from keras_memqa.knowledge.programs.words import Words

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
_BY_LETTERS = (Comparison.CONTAINS, Comparison.STARTS, Comparison.ENDS)


class Value(NamedTuple):
    """What a condition compares with.

    Attributes:
        words, is_common, text: Its own words, whether each is common English, and all as one string.
        question, spans: The whole question, and where in it they stand.
    """

    words: Words
    is_common: tf.Tensor
    text: tf.Tensor
    question: Words
    spans: Spans

    @classmethod
    def of(cls, question: Words, is_common: tf.Tensor, spans: Spans) -> "Value":
        places = places_of(tf.gather(spans.inside, 0))
        words = question.at(places)
        return cls(words, tf.gather(is_common, places), words.text(), question, spans)


class Fit(NamedTuple):
    """How a value fits a column. `IS_NOT` fits as `IS` does, and is left to the caller to negate.

    Attributes:
        entries: Whether each entry fits.
        untold: Whether each cannot tell, being empty, or a remark among numbers.
        is_period: Whether the value is a decade, a year or a month, which names no one row.
        value: The value as it was understood, in words.
        refusal: Why it was not understood, or nothing.
    """

    entries: tf.Tensor
    untold: tf.Tensor
    is_period: tf.Tensor
    value: tf.Tensor
    refusal: tf.Tensor


def compare(store: Store, column: tf.Tensor, twin: tf.Tensor, comparison: tf.Tensor, value: Value) -> Fit:
    """`twin` is another column that the value is looked for in, or else `column` again."""
    ways = [0 if one in WITHOUT_VALUE else 1 if one in _BY_LETTERS else 2 for one in Comparison]
    return tf.switch_case(
        tf.gather(ways, comparison),
        [
            lambda: _without_value(store, column, comparison),
            lambda: _by_letters(store, column, comparison, value),
            lambda: _by_amount_or_name(store, column, twin, comparison, value),
        ],
    )


def verb_of(store: Store, condition: Condition) -> tf.Tensor:
    """The comparison in the words that suit its column, such as "is after" for `MORE` among dates."""
    by_trait = {Trait.LIST: _OF_LISTS, Trait.FLAG: _OF_FLAGS, Trait.HAS_DATES: _OF_DATES}
    verbs = [list((_OF_NUMBERS | own).values()) for own in [*by_trait.values(), {}]]
    traits = tf.gather(store.traits, condition.column)
    has_trait = tf.bitwise.bitwise_and(traits, [*map(int, by_trait), -1]) != 0
    return tf.gather_nd(verbs, [tf.argmax(has_trait, output_type=tf.int32), condition.comparison])


def _is_empty(store: Store, column: tf.Tensor) -> tf.Tensor:
    return tf.range(store.entry_count(column)) == 0


def _without_value(store: Store, column: tf.Tensor, comparison: tf.Tensor) -> Fit:
    is_empty = _is_empty(store, column)
    is_nothing = store.of_column(store.is_nothing, column)
    asks_for_truth = is_among(comparison, (Comparison.FALSE, Comparison.TRUE))
    lacks = tf.where(asks_for_truth, is_nothing, is_empty)
    entries = lacks == is_among(comparison, (Comparison.EMPTY, Comparison.FALSE))
    # Among ticks an empty cell means no. Where other cells say "no" or 0, it says nothing.
    untold = is_empty & (asks_for_truth & tf.reduce_any(is_nothing & ~is_empty))
    nothing = tf.constant("")
    return Fit(entries, untold, tf.constant(False), nothing, nothing)


def _by_letters(store: Store, column: tf.Tensor, comparison: tf.Tensor, value: Value) -> Fit:
    before = tf.where(comparison == Comparison.STARTS, "", ".*")
    after = tf.where(comparison == Comparison.ENDS, "", ".*")
    entries, is_searched = entries_with_text(store, column, value.words, before, after)
    quoted = tf.strings.join(['"', tf.strings.regex_replace(value.text, r'^["“] ?| ?["”]$', ""), '"'])
    refusal = tf.where(is_searched, "", tf.strings.join(["I cannot look for ", quoted, "."]))
    return Fit(entries, _is_empty(store, column), tf.constant(False), quoted, refusal)


def _by_amount_or_name(
    store: Store, column: tf.Tensor, twin: tf.Tensor, comparison: tf.Tensor, value: Value
) -> Fit:
    is_ordering = is_among(comparison, ORDERING)
    may_be_amount = is_ordering | store.has(column, Trait.NUMBER | Trait.DATE)
    bounds = bounds_of(store, column, value.question, value.spans, may_be_amount)

    # In "taller than Basil" the name is a row's, and elsewhere one of the column's own cells.
    row_names = tf.gather(store.name_columns, tf.gather(store.tables, column))
    searched, also_searched = tf.unstack(tf.where(is_ordering, row_names, [column, twin]), 2)
    match = named_entries(store, searched, also_searched, value.words, value.is_common, bounds.is_read)
    is_amount = bounds.is_read & ~match.outweighs_number

    def by_amount() -> Fit:
        meant = tf.cond(is_amount, lambda: bounds, lambda: _of_named_row(store, column, row_names, match))
        return _within(store, column, comparison, value, meant)

    return tf.cond(is_ordering | is_amount, by_amount, lambda: _named(store, column, value, match))


def _named(store: Store, column: tf.Tensor, value: Value, match: Match) -> Fit:
    """The reading gives the cells that were found, so that a slip or a part of a name shows."""
    found = places_of(match.entries)
    count = tf.size(found)
    texts = store.of_entries(store.texts, column, first_few(found, _VALUES_SHOWN))
    is_as_typed = store.has(column, Trait.LIST) | (count > _VALUES_SHOWN) | (count == 0)
    quoted = tf.strings.join(['"', value.text, '"'])
    shown = tf.where(is_as_typed, quoted, tf.strings.reduce_join(texts, separator=" or "))

    closest = tf.strings.reduce_join(store.of_entries(store.texts, column, match.closest), separator="; ")
    hint = tf.where(closest == "", "", tf.strings.join([" The closest: ", closest, "."]))
    refusal = tf.strings.join(["There is no ", quoted, " under ", store.heading(column), ".", hint])
    refusal = tf.where(count == 0, refusal, "")
    return Fit(match.entries, _is_empty(store, column), tf.constant(False), shown, refusal)


def _of_named_row(store: Store, column: tf.Tensor, row_names: tf.Tensor, match: Match) -> Bounds:
    """For "taller than Basil": that row's own amount, if the name gives just one."""
    table = tf.gather(store.tables, column)
    rows = places_of(tf.gather(match.entries, store.cells(table, row_names)))
    amounts = store.of_entries(store.amounts, column, store.cells(table, column, rows))
    least = tf.reduce_min(amounts)
    is_read = (least == tf.reduce_max(amounts)) & (least != NO_AMOUNT)
    no = tf.constant(False)
    return Bounds(least, least, is_read, of_any_year=no, is_period=no, is_worked_out=is_read)


def _within(store: Store, column: tf.Tensor, comparison: tf.Tensor, value: Value, bounds: Bounds) -> Fit:
    """More than a period is after its end, and at least a period is from its start."""
    largest = tf.constant(-NO_AMOUNT, tf.int64)
    low = tf.where(is_among(comparison, (Comparison.LESS, Comparison.AT_MOST)), -largest, bounds.low)
    low = tf.where(comparison == Comparison.MORE, bounds.high + 1, low)
    high = tf.where(is_among(comparison, (Comparison.MORE, Comparison.AT_LEAST)), largest, bounds.high)
    high = tf.where(comparison == Comparison.LESS, bounds.low - 1, high)

    amounts = store.of_column(store.amounts, column)
    untold = amounts == NO_AMOUNT
    compared = tf.cond(bounds.of_any_year, lambda: amounts % YEAR, lambda: amounts)
    entries = ~untold & (compared >= low) & (compared <= high)

    # "Over 1 kg (1000 g)" shows what was really compared.
    edge = tf.where(is_among(comparison, (Comparison.MORE, Comparison.AT_MOST)), bounds.high, bounds.low)
    explained = tf.strings.join([value.text, " (", figures.exact(store, column, edge), ")"])
    is_explained = bounds.is_read & bounds.is_worked_out & store.has(column, Trait.NUMBER)
    shown = tf.where(is_explained, explained, value.text)

    heading = store.heading(column)
    unread = tf.strings.join(['I cannot compare "', value.text, '" with the cells of ', heading, "."])
    # An id that no row has is more likely a mistake than a question whose answer is 0 or no.
    is_name = (comparison == Comparison.IS) & store.has(column, Trait.NAMES_ROWS) & ~bounds.is_period
    unknown = tf.strings.join(['There is no "', value.text, '" under ', heading, "."])
    refusal = tf.where(is_name & ~tf.reduce_any(entries), unknown, "")
    return Fit(entries, untold, bounds.is_period, shown, tf.where(bounds.is_read, refusal, unread))
