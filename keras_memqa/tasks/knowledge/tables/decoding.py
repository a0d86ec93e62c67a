"""From the network's scores for one question to the likeliest program that one table can run."""

from typing import NamedTuple

import tensorflow as tf

from keras_memqa.knowledge.programs.program import (
    GROUPING,
    WITH_BY,
    WITH_LIMIT,
    WITH_ORDER,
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
# Of tables that can all run a program, the one that follows the fewest keys is taken.
_COST_OF_A_KEY = 1e-3
_MOST_LIMIT = 1e6


class Decoded(NamedTuple):
    """Attributes:
    log_probability: Of the whole program.
    is_missing: Whether it is likelier that the question asks for a column that is not there.
    is_beyond: Whether it is likelier that no program answers it.
    is_used: For each word, whether the program takes it as a value or a number.
    """

    program: Program
    log_probability: tf.Tensor
    is_missing: tf.Tensor
    is_beyond: tf.Tensor
    is_used: tf.Tensor


def decode(store: Store, logits: Tensors, columns: tf.Tensor, words: Words) -> Decoded:
    """`logits` are one row of the network's outputs, and `columns` the store's column in each slot."""
    count = tf.size(words.keys)
    scores = {name: tf.nn.log_softmax(value) for name, value in logits.items()}
    operation, operation_score = _best(scores["operation"][: Operation.CANNOT])
    order, order_score = _best(scores["order"][: tf.where(is_among(operation, GROUPING), 3, int(Order.EACH))])
    tags, tag_scores = _best(scores["tags"][:count])

    starts, spans = _spans(tags)
    lengths = tf.reduce_sum(spans, axis=1)
    shares = spans / lengths[:, None]
    comparisons, comparison_scores = _best(shares @ scores["comparisons"][:count])

    # Each table's best columns among those that it reaches: the target, `by`, and each condition's.
    has_by = is_among(operation, WITH_BY)
    by = tf.where(store.has(columns, Trait.HAS_AMOUNTS), scores["by"], scores["by"] + _RULED_OUT / 100)
    choices = [
        scores["target"][None, 1:],
        tf.where(has_by, by, 0.0)[None],
        shares @ scores["columns"][:count],
    ]
    reaches = tf.gather(store.link_starts, tf.gather(store.tables, columns), axis=1) >= 0
    slots, slot_scores = _best(tf.where(reaches[:, None], tf.concat(choices, axis=0), _RULED_OUT))
    chosen = tf.gather(columns, slots)
    is_foreign = tf.gather(store.tables, chosen) != tf.range(tf.size(store.table_names))[:, None]
    is_foreign &= (tf.range(tf.shape(slots)[1]) != 1) | has_by
    table, table_score = _best(
        tf.reduce_sum(slot_scores - _COST_OF_A_KEY * tf.cast(is_foreign, tf.float32), axis=1)
    )
    # A table none of whose columns was read can only win where all are ruled out.
    chosen = tf.gather(chosen, table)
    chosen = tf.where(store.reaches(table, chosen), chosen, tf.gather(store.name_columns, table))

    has_limit = is_among(operation, WITH_LIMIT)
    limit, is_limit = _number_tagged(words, (tags == Tag.LIMIT) & has_limit)
    place, is_place = _number_tagged(words, (tags == Tag.PLACE) & has_limit)
    ends = starts + tf.cast(lengths, tf.int32)
    conditions = Condition(starts, ends, chosen[2:], comparisons, tf.gather(tags, starts) == Tag.ALTERNATIVE)
    parts = [operation_score, tf.where(is_among(operation, WITH_ORDER), order_score, 0.0), table_score]
    return Decoded(
        Program(operation, order, table, chosen[0], chosen[1], limit, place, conditions),
        tf.add_n([*parts, tf.reduce_sum(tag_scores), tf.reduce_sum(comparison_scores)]),
        is_missing=scores["target"][0] > tf.math.log(0.5),
        is_beyond=scores["operation"][Operation.CANNOT] > operation_score,
        is_used=(tf.reduce_sum(spans, axis=0) > 0) | is_limit | is_place,
    )


def _best(scores: tf.Tensor) -> tuple[tf.Tensor, tf.Tensor]:
    return tf.argmax(scores, axis=-1, output_type=tf.int32), tf.reduce_max(scores, axis=-1)


def _spans(tags: tf.Tensor) -> tuple[tf.Tensor, tf.Tensor]:
    """Each value's first word, and `(values, words)`: 1 for each of its words."""
    is_value = is_among(tags, (Tag.BEGIN, Tag.INSIDE, Tag.ALTERNATIVE))
    is_start = is_value & ((tags != Tag.INSIDE) | ~tf.pad(is_value, [[1, 0]])[:-1])
    starts = places_of(is_start)
    value_of_word = tf.where(is_value, tf.cumsum(tf.cast(is_start, tf.int32)) - 1, -1)
    return starts, tf.cast(value_of_word == tf.range(tf.size(starts))[:, None], tf.float32)


def _number_tagged(words: Words, is_tagged: tf.Tensor) -> tuple[tf.Tensor, tf.Tensor]:
    """The whole number among the tagged words, or else 1, and which word that is."""
    is_number = is_tagged & (words.numbers >= 1) & (words.numbers <= _MOST_LIMIT) & (words.numbers % 1 == 0)
    is_number &= tf.cumsum(tf.cast(is_number, tf.int32)) == 1
    number = tf.reduce_sum(tf.where(is_number, words.numbers, 0))
    return tf.maximum(tf.cast(number, tf.int32), 1), is_number
