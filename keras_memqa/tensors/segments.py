"""Helpers for a batch's items laid end to end, so that a long row pads no other."""

import tensorflow as tf


def hashed(words: tf.Tensor) -> tf.Tensor:
    """A positive int64 of 40 bits for each string."""
    return tf.strings.to_hash_bucket_fast(words, 2**40 - 1) + 1


def in_row(rows: tf.Tensor, ids: tf.Tensor) -> tf.Tensor:
    """Keys that are equal for equal ids of one row only."""
    return tf.cast(rows, tf.int64) * (2**41 + 1) + tf.cast(ids, tf.int64)


def find(keys: tf.Tensor, wanted: tf.Tensor) -> tf.Tensor:
    """The first place in `keys` of each of `wanted`, which may have any shape, or -1."""
    distinct, group = tf.unique(tf.concat([keys, tf.reshape(wanted, [-1])], axis=0))
    count = tf.size(keys)
    first = tf.math.unsorted_segment_min(tf.range(count), group[:count], tf.size(distinct))
    places = tf.gather(first, group[count:])
    return tf.reshape(tf.where(places < count, places, -1), tf.shape(wanted))


def occurrences(keys: tf.Tensor, wanted: tf.Tensor) -> tf.Tensor:
    """How often each of `wanted` is in `keys`, as float32."""
    distinct, _, counts = tf.unique_with_counts(keys)
    return tf.cast(tf.gather(tf.pad(counts, [[1, 0]]), find(distinct, wanted) + 1), tf.float32)


def over(reduce: str, values: tf.Tensor, keys: tf.Tensor) -> tf.Tensor:
    """For each value, the `sum`, `min` or `max` of all those with its key."""
    distinct, group = tf.unique(keys)
    return tf.gather(getattr(tf.math, f"unsorted_segment_{reduce}")(values, group, tf.size(distinct)), group)


def places(rows: tf.RaggedTensor) -> tuple[tf.Tensor, tf.Tensor]:
    """Each value's row, and its place within it, as int64."""
    each = tf.range(rows.row_splits[-1])
    row = tf.searchsorted(rows.row_splits[1:], each, side="right", out_type=tf.int64)
    return row, each - tf.gather(rows.row_splits, row)


def strongest(weights: tf.Tensor, count: int = 10) -> tuple[tf.Tensor, tf.Tensor]:
    """Each row's highest weights and their places; past its end, weights of 0."""
    weights, best = tf.math.top_k(tf.pad(weights, [[0, 0], [0, count]]), count)
    return tf.minimum(weights, 1.0), tf.where(weights > 0, best, 0)


def number(flags: tf.Tensor) -> tf.Tensor:
    return tf.cast(flags, tf.float32)
