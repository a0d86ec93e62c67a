"""From the network's scores for one question to the likeliest program that one table can run."""

from typing import NamedTuple

import tensorflow as tf

from keras_memqa.knowledge.programs.program import (
    GROUPING,
    OF_ROWS,
    WITH_BY,
    WITH_LIMIT,
    WITH_ORDER,
    WITHOUT_VALUE,
    Comparison,
    Condition,
    Operation,
    Order,
    Program,
    Tag,
    is_among,
)
from keras_memqa.knowledge.programs.store import Store, Trait, places_of
from keras_memqa.knowledge.programs.words import Words
from keras_memqa.tensors.types import Tensors

_RULED_OUT = -1e4
_UNLIKELY = -100.0
# Of tables that can all run a program, the one that follows the fewest keys is taken.
_COST_OF_A_KEY = 1e-3
_MOST_LIMIT = 1e6
# Of a single row, these all give its cell.
_ALIKE_ON_ONE_ROW = (Operation.LIST, Operation.SUM, Operation.AVERAGE, Operation.MEDIAN)
# Each pair means the same, unless the column has one of the traits.
_ALIKE = [
    (Comparison.IS, Comparison.EITHER, Trait.HAS_TWIN),
    (Comparison.EMPTY, Comparison.FALSE, Trait.NUMBER | Trait.FLAG),
    (Comparison.FILLED, Comparison.TRUE, Trait.NUMBER | Trait.FLAG),
]


class Decoded(NamedTuple):
    """A program, and how far to trust it.

    Attributes:
        log_probability: Of this program, or any that is sure to give the same.
        gain_on_one_row: What to add to that where the program picks a single row.
        is_missing: Whether it is likelier that the question asks for a column that is not there.
        is_beyond: Whether it is likelier that no program answers it.
        is_used: For each word, whether the program takes it as a value or a number.
    """

    program: Program
    log_probability: tf.Tensor
    gain_on_one_row: tf.Tensor
    is_missing: tf.Tensor
    is_beyond: tf.Tensor
    is_used: tf.Tensor


class _Values(NamedTuple):
    """The runs of words that are values. `shares` is `(values, words)`, and each of its rows adds up to 1."""

    starts: tf.Tensor
    ends: tf.Tensor
    shares: tf.Tensor


def decode(store: Store, logits: Tensors, columns: tf.Tensor, words: Words) -> Decoded:
    """`logits` are one row of the network's outputs, and `columns` the store's column in each slot."""
    scores = {name: tf.nn.log_softmax(value) for name, value in logits.items()}
    for name in ("tags", "columns", "comparisons"):
        scores[name] = scores[name][: tf.size(words.keys)]

    operation, operation_score = _best(scores["operation"][: Operation.CANNOT])
    orders = tf.where(is_among(operation, GROUPING), len(Order), int(Order.EACH))
    order, order_score = _best(scores["order"][:orders])
    order_score = tf.where(is_among(operation, WITH_ORDER), order_score, 0.0)

    tags, tag_scores = _best(scores["tags"])
    values = _values(tags)
    table, chosen, columns_score = _choose_columns(store, scores, columns, operation, values)
    own, compared = tf.split(chosen, [2, -1])
    target, by = tf.unstack(own, 2)
    comparisons, comparisons_score = _choose_comparisons(
        store, values.shares @ scores["comparisons"], compared
    )
    is_alternative = tf.gather(tags, values.starts) == Tag.ALTERNATIVE
    conditions = Condition(values.starts, values.ends, compared, comparisons, is_alternative)

    has_limit = is_among(operation, WITH_LIMIT)
    limit, is_limit = _number_tagged(words, (tags == Tag.LIMIT) & has_limit)
    place, is_place = _number_tagged(words, (tags == Tag.PLACE) & has_limit)

    # A condition such as "is empty" has no value, so a number among its words would be dropped.
    has_value = tf.cast(~is_among(comparisons, WITHOUT_VALUE), tf.float32)
    is_value = tf.linalg.matvec(values.shares, has_value, transpose_a=True) > 0
    is_mentioned = (tf.reduce_sum(values.shares, axis=0) > 0) & tf.math.is_nan(words.numbers)

    alike_score = tf.reduce_logsumexp(tf.gather(scores["operation"], list(map(int, _ALIKE_ON_ONE_ROW))))
    parts = [operation_score, order_score, tf.reduce_sum(tag_scores), columns_score, comparisons_score]
    return Decoded(
        Program(operation, order, table, target, by, limit, place, conditions),
        log_probability=tf.add_n(parts),
        gain_on_one_row=tf.where(is_among(operation, _ALIKE_ON_ONE_ROW), alike_score - operation_score, 0.0),
        is_missing=scores["target"][0] > tf.math.log(0.5),
        is_beyond=scores["operation"][Operation.CANNOT] > operation_score,
        is_used=is_value | is_mentioned | is_limit | is_place,
    )


def _best(scores: tf.Tensor) -> tuple[tf.Tensor, tf.Tensor]:
    return tf.argmax(scores, axis=-1, output_type=tf.int32), tf.reduce_max(scores, axis=-1)


def _values(tags: tf.Tensor) -> _Values:
    is_value = is_among(tags, (Tag.BEGIN, Tag.INSIDE, Tag.ALTERNATIVE))
    follows_a_value = tf.pad(is_value, [[1, 0]])[:-1]
    is_start = is_value & ((tags != Tag.INSIDE) | ~follows_a_value)
    starts = places_of(is_start)
    value_of_word = tf.where(is_value, tf.cumsum(tf.cast(is_start, tf.int32)) - 1, -1)
    is_own = tf.cast(value_of_word == tf.range(tf.size(starts))[:, None], tf.float32)
    lengths = tf.reduce_sum(is_own, axis=1)
    return _Values(starts, starts + tf.cast(lengths, tf.int32), is_own / lengths[:, None])


def _choose_columns(
    store: Store, scores: Tensors, columns: tf.Tensor, operation: tf.Tensor, values: _Values
) -> tuple[tf.Tensor, tf.Tensor, tf.Tensor]:
    """The table that reaches the best columns; the target, `by` and each condition's; and their score."""
    owners = tf.gather(store.tables, columns)
    targets = scores["target"][1:]
    # What counts rows is as well served by any column of their table.
    by_table = tf.reduce_logsumexp(tf.where(owners[:, None] == owners, targets, _RULED_OUT), axis=1)
    targets = tf.where(is_among(operation, OF_ROWS), by_table, targets)
    has_by = is_among(operation, WITH_BY)
    by = scores["by"] + tf.where(store.has(columns, Trait.HAS_AMOUNTS), 0.0, _UNLIKELY)
    choices = tf.concat([[targets, tf.where(has_by, by, 0.0)], values.shares @ scores["columns"]], axis=0)

    # These are (tables, choices), and `reaches` is (tables, slots).
    reaches = tf.gather(store.link_starts, owners, axis=1) >= 0
    slots, slot_scores = _best(tf.where(reaches[:, None], choices, _RULED_OUT))
    chosen = tf.gather(columns, slots)
    is_foreign = tf.gather(owners, slots) != tf.range(tf.size(store.table_names))[:, None]
    is_foreign &= (tf.range(tf.shape(slots)[1]) != 1) | has_by
    costs = _COST_OF_A_KEY * tf.reduce_sum(tf.cast(is_foreign, tf.float32), axis=1)
    # Each customer is in its own table once, so "Which has the most?" counts the rows that refer to it.
    groups_nothing = (
        is_among(operation, GROUPING) & store.has(chosen[:, 0], Trait.DISTINCT) & ~is_foreign[:, 0]
    )
    costs += tf.where(groups_nothing, 10 * _COST_OF_A_KEY, 0.0)

    table, score = _best(tf.reduce_sum(slot_scores, axis=1) - costs)
    return table, tf.gather(chosen, table), score


def _choose_comparisons(store: Store, scores: tf.Tensor, columns: tf.Tensor) -> tuple[tf.Tensor, tf.Tensor]:
    comparisons, best = _best(scores)
    for one, other, traits in _ALIKE:
        together = tf.reduce_logsumexp(tf.gather(scores, [int(one), int(other)], axis=1), axis=1)
        best = tf.where(is_among(comparisons, (one, other)) & ~store.has(columns, traits), together, best)
    return comparisons, tf.reduce_sum(best)


def _number_tagged(words: Words, is_tagged: tf.Tensor) -> tuple[tf.Tensor, tf.Tensor]:
    """The first whole number among the tagged words, or else 1, and which word that is."""
    is_number = is_tagged & (words.numbers >= 1) & (words.numbers <= _MOST_LIMIT) & (words.numbers % 1 == 0)
    is_number &= tf.cumsum(tf.cast(is_number, tf.int32)) == 1
    number = tf.reduce_sum(tf.where(is_number, words.numbers, 0))
    return tf.maximum(tf.cast(number, tf.int32), 1), is_number
