"""The steps of Unicode normalisation (UAX #15), in TensorFlow's core ops.

TF Serving 2.20 links tensorflow-text's normalisers without ICU's data, so an export carries its own tables.
`pretraining/unicode_tables.py` writes them. They are the same under every Python, as stored models need.
Each step puts its table into the graph as a constant, so call it from a function that is traced once.
"""

import sys
from pathlib import Path
from typing import Literal, NamedTuple

import numpy as np
import tensorflow as tf

from keras_memqa.tensors.gathering import concat_ranges, keep, take
from keras_memqa.tensors.segments import search_sorted

TABLES = Path(__file__).with_name("unicode_tables.npz")
_MARK_RANKS = 256
# No character has more than four parts. Only three vowel signs of Unicode 16, which compose with
# themselves, take more rounds; without a limit, a long run of one would take quadratic time.
_MOST_ROUNDS = 32


class CodePoints(NamedTuple):
    """The characters of several texts, end to end: each one's code point, and the number of its text."""

    point: tf.Tensor
    row: tf.Tensor


def decode(texts: tf.Tensor) -> CodePoints:
    """`[n]` texts. Bytes that are not UTF-8 become U+FFFD."""
    # A line break before each text keeps its marks from the text before. `encode` takes it off.
    # The wrappers of the raw ops spend dozens of ops on ragged tensors.
    splits, points = tf.raw_ops.UnicodeDecode(input="\n" + texts, input_encoding="UTF-8", Tsplits=tf.int32)
    return CodePoints(points, search_sorted(splits[1:], tf.range(tf.size(points)), "right"))


def encode(characters: CodePoints, count: tf.Tensor) -> tf.Tensor:
    """The `count` texts."""
    splits = search_sorted(characters.row, tf.range(count + 1))
    # With any other `errors`, noncharacters such as U+FFFF would be replaced.
    texts = tf.raw_ops.UnicodeEncode(
        input_values=characters.point, input_splits=splits, output_encoding="UTF-8", errors="ignore"
    )
    return tf.strings.substr(texts, 1, -1)


def respell(characters: CodePoints, table: Literal["decomposed", "folded", "lowered"]) -> CodePoints:
    """Each character as its spelling in a table, which may be empty. Every table decomposes."""
    entry, is_listed = _find(table, characters.point)
    splits = _array(f"{table}_splits")
    start = tf.gather(splits, entry)
    length = tf.where(is_listed, tf.gather(splits, entry + 1) - start, 1)
    source, place = concat_ranges(tf.where(is_listed, start, 0), length)
    old = take(characters, source)
    spelled = tf.gather(_array(f"{table}_values"), place)
    return old._replace(point=tf.where(tf.gather(is_listed, source), spelled, old.point))


def order_marks(characters: CodePoints) -> CodePoints:
    """Sorts each run of marks by combining class."""
    rank = _look_up("mark", characters.point)
    run = tf.cumsum(tf.cast(rank == 0, tf.int64))
    key = run * _MARK_RANKS + tf.cast(rank, tf.int64)
    order = tf.math.top_k(-key, tf.size(key)).indices  # a stable `tf.argsort`, in fewer ops
    return characters._replace(point=tf.gather(characters.point, order))


def compose(characters: CodePoints) -> CodePoints:
    """Canonical composition, of characters whose marks are in order."""
    any_length = tf.TensorShape([None])
    _, composed = tf.while_loop(
        cond=lambda changed, _: changed,
        body=lambda _, characters: _compose_once(characters),
        loop_vars=(True, characters),
        shape_invariants=(tf.TensorShape([]), CodePoints(any_length, any_length)),
        maximum_iterations=_MOST_ROUNDS,
    )
    return composed


def _compose_once(characters: CodePoints) -> tuple[tf.Tensor, CodePoints]:
    """Each starter (any character but a mark) takes in the first that it can. Also whether any did."""
    points = characters.point
    index = tf.range(tf.size(points))
    rank = _look_up("mark", points)
    starters = tf.cast(tf.where(rank == 0)[:, 0], tf.int32)
    # The starter before each character. The very first, a line break, stands for its own.
    base = tf.gather(starters, tf.maximum(search_sorted(starters, index) - 1, 0))

    pair = tf.cast(tf.gather(points, base), tf.int64) * (sys.maxunicode + 1) + tf.cast(points, tf.int64)
    composite = _look_up("pair", pair)
    rank_before = tf.gather(rank, tf.maximum(index - 1, 0))
    can_join = (composite > 0) & ((rank_before == 0) | (rank_before < rank))
    # A starter that can itself join the one before it does that first.
    can_join &= ~tf.gather(can_join, base)

    first = tf.math.unsorted_segment_min(tf.where(can_join, index, tf.size(index)), base, tf.size(index))
    joins = tf.gather(first, base) == index
    grown = tf.math.unsorted_segment_sum(tf.where(joins, composite, 0), base, tf.size(index))
    characters = characters._replace(point=tf.where(grown > 0, grown, points))
    return tf.reduce_any(joins), keep(characters, ~joins)


def _look_up(table: str, keys: tf.Tensor) -> tf.Tensor:
    """Each key's value, or 0."""
    entry, is_listed = _find(table, keys)
    return tf.where(is_listed, tf.gather(_array(f"{table}_values"), entry), 0)


def _find(table: str, keys: tf.Tensor) -> tuple[tf.Tensor, tf.Tensor]:
    """An entry of the table for each key, and whether it is that key's."""
    listed = _array(f"{table}_keys")
    entry = tf.minimum(search_sorted(listed, keys), listed.shape[0] - 1)
    return entry, tf.gather(listed, entry) == keys


def _array(name: str) -> tf.Tensor:
    with np.load(TABLES, allow_pickle=False) as tables:
        return tf.constant(tables[name])
