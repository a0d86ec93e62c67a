"""Segment operations on a batch's items laid end to end, so that a long row pads no other.

A segment is all the values that share a key. Keys are any integers, in any order.
"""

from collections.abc import Callable
from typing import Literal

import tensorflow as tf

_HASH_BITS = 40


def search_sorted(
    ordered: tf.Tensor, values: tf.Tensor, side: Literal["left", "right"] = "left", dtype: tf.DType = tf.int32
) -> tf.Tensor:
    """`tf.searchsorted` for two vectors, in half of its ops."""
    bound = tf.raw_ops.LowerBound if side == "left" else tf.raw_ops.UpperBound
    rows = bound(sorted_inputs=tf.expand_dims(ordered, 0), values=tf.expand_dims(values, 0), out_type=dtype)
    return tf.squeeze(rows, 0)


def hashed(words: tf.Tensor) -> tf.Tensor:
    """A positive int64 of 40 bits for each string. 0 is left for padding."""
    return tf.strings.to_hash_bucket_fast(words, 2**_HASH_BITS - 1) + 1


def row_keys(rows: tf.Tensor, ids: tf.Tensor) -> tf.Tensor:
    """int64 keys that are equal only for equal ids of one row. An id may be as large as `hashed` gives."""
    stride = 2 ** (_HASH_BITS + 1) + 1
    return tf.cast(rows, tf.int64) * stride + tf.cast(ids, tf.int64)


def find(keys: tf.Tensor, wanted: tf.Tensor) -> tf.Tensor:
    """The first index in `keys`, `(n,)`, of each of `wanted`, which may have any shape, or -1."""
    # One `unique` over both stands in for a hash table, which could not be built anew for each request.
    distinct, segment = tf.unique(tf.concat([keys, tf.reshape(wanted, [-1])], axis=0))
    count = tf.size(keys)
    first = tf.math.unsorted_segment_min(tf.range(count), segment[:count], tf.size(distinct))
    index = tf.gather(first, segment[count:])
    # The minimum of an empty segment is the largest integer.
    return tf.reshape(tf.where(index < count, index, -1), tf.shape(wanted))


def occurrences(keys: tf.Tensor, wanted: tf.Tensor) -> tf.Tensor:
    """How often each of `wanted` is in `keys`, as float32."""
    distinct, _, counts = tf.unique_with_counts(keys)
    # A leading 0 is the count of what is not found, at index -1.
    counts = tf.pad(counts, [[1, 0]])
    return as_float(tf.gather(counts, find(distinct, wanted) + 1))


def segment_sum(values: tf.Tensor, keys: tf.Tensor) -> tf.Tensor:
    """For each value, the sum of all those with its key. The result has the shape of `values`."""
    return _reduce_and_broadcast(tf.math.unsorted_segment_sum, values, keys)


def segment_min(values: tf.Tensor, keys: tf.Tensor) -> tf.Tensor:
    """For each value, the least of all those with its key. The result has the shape of `values`."""
    return _reduce_and_broadcast(tf.math.unsorted_segment_min, values, keys)


def segment_max(values: tf.Tensor, keys: tf.Tensor) -> tf.Tensor:
    """For each value, the greatest of all those with its key. The result has the shape of `values`."""
    return _reduce_and_broadcast(tf.math.unsorted_segment_max, values, keys)


def _reduce_and_broadcast(reduce: Callable[..., tf.Tensor], values: tf.Tensor, keys: tf.Tensor) -> tf.Tensor:
    distinct, segment = tf.unique(keys)
    reduced = reduce(values, segment, tf.size(distinct))
    return tf.gather(reduced, segment)


def rows_and_positions(rows: tf.RaggedTensor) -> tuple[tf.Tensor, tf.Tensor]:
    """Each value's row, and its position within that row. Both are `(values,)`, int64."""
    index = tf.range(rows.row_splits[-1])
    row = search_sorted(rows.row_splits[1:], index, "right", tf.int64)
    return row, index - tf.gather(rows.row_splits, row)


def top_weights(weights: tf.Tensor, count: int = 10) -> tuple[tf.Tensor, tf.Tensor]:
    """Each row's highest weights and their indices, both `(batch, count)`. Past a row's end, both are 0."""
    padded = tf.pad(weights, [[0, 0], [0, count]])
    weights, indices = tf.math.top_k(padded, count)
    # Rounding can lift a sum of probabilities just above 1.
    return tf.minimum(weights, 1.0), tf.where(weights > 0, indices, 0)


def as_float(values: tf.Tensor) -> tf.Tensor:
    """Flags or counts cast to float32."""
    return tf.cast(values, tf.float32)
