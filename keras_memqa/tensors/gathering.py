"""Reading stored arrays for a batch whose items lie end to end, a row's after a row's."""

from typing import Any, NamedTuple, TypeVar

import tensorflow as tf

from keras_memqa.tensors.segments import row_keys, search_sorted

Columns = TypeVar("Columns", bound=tuple)


class Ranges(NamedTuple):
    """Several ranges end to end: for each item, the number of its range, and the item itself."""

    owner: tf.Tensor
    item: tf.Tensor


class UniquePairs(NamedTuple):
    """The index at which each distinct pair first stands, and for every pair its number among those."""

    first: tf.Tensor
    group: tf.Tensor


def frozen_variable(values: Any) -> tf.Variable:
    """As a variable, a large array goes into an export's checkpoint, not into its graph."""
    return tf.Variable(values, trainable=False)


def concat_ranges(starts: tf.Tensor, counts: tf.Tensor) -> Ranges:
    """All the ranges `starts[i] + range(counts[i])`."""
    splits, items = tf.raw_ops.RaggedRange(starts=starts, limits=starts + counts, deltas=1, Tsplits=tf.int32)
    return Ranges(search_sorted(splits[1:], tf.range(splits[-1]), "right"), items)


def unique_pairs(left: tf.Tensor, right: tf.Tensor) -> UniquePairs:
    """The distinct pairs `(left[i], right[i])`, in the order in which they first stand."""
    distinct, group = tf.unique(row_keys(left, right))
    first = tf.math.unsorted_segment_min(tf.range(tf.size(group)), group, tf.size(distinct))
    return UniquePairs(first, group)


def take(columns: Columns, indices: tf.Tensor) -> Columns:
    """Those items of a `NamedTuple` of tensors that have an item a row."""
    return tf.nest.map_structure(lambda column: tf.gather(column, indices), columns)


def keep(columns: Columns, mask: tf.Tensor) -> Columns:
    """As `take`, for the items where `mask` holds."""
    return take(columns, tf.where(mask)[:, 0])


def gather_or(values: tf.Tensor, indices: tf.Tensor, padding: Any) -> tf.Tensor:
    """`values` at `indices`, and `padding` where an index is -1. `values` may not be empty."""
    found = tf.gather(values, tf.maximum(indices, 0))
    is_real = indices >= 0
    for _ in range(values.shape.rank - 1):
        is_real = is_real[..., None]
    return tf.where(is_real, found, padding)


def by_row(values: tf.Tensor, rows: tf.Tensor, batch: tf.Tensor, padding: Any = 0) -> tf.Tensor:
    """Items with sorted `rows` as `(batch, items, ...)`, padded, and at least one wide."""
    starts = search_sorted(rows, tf.range(batch + 1))
    width = tf.maximum(tf.reduce_max(starts[1:] - starts[:-1]), 1)
    indices = starts[:-1, None] + tf.range(width)
    one_more = [[0, 1]] + [[0, 0]] * (values.shape.rank - 1)
    padded = tf.pad(values, one_more, constant_values=padding)
    return tf.gather(padded, tf.where(indices < starts[1:, None], indices, tf.size(rows)))
