"""Batches of few distinct shapes, because XLA compiles each shape anew."""

import itertools
import math
from dataclasses import dataclass
from typing import Any

import numpy as np
import tensorflow as tf

Tensors = dict[str, Any]
# A model's inputs and its targets, dense or ragged, an example a row.
Encoded = tuple[Tensors, Tensors]

# Two buckets merge unless that pads more input cells an epoch than a compilation is worth.
_CELLS_WORTH_A_SHAPE = 25_000
_MAX_CELLS_IN_BATCH = 200_000
_FEWEST_TRAINING_STEPS = 20


@dataclass
class Bucket:
    """Examples that are padded to one shape, and the cells in that shape's inputs."""

    rows: np.ndarray
    cells: int

    def batch_size(self, wanted: int) -> int:
        return max(1, min(wanted, len(self.rows), _MAX_CELLS_IN_BATCH // self.cells))


def padded(tensor: Any) -> tf.Tensor:
    """A ragged tensor as a dense one with no empty axis, which an RNN would fail on."""
    if not isinstance(tensor, tf.RaggedTensor):
        return tensor
    dense = tensor.to_tensor()
    ragged_axes = range(1, tensor.ragged_rank + 1)
    missing = [
        [0, tf.maximum(1 - tf.shape(dense)[axis], 0) if axis in ragged_axes else 0]
        for axis in range(dense.shape.rank)
    ]
    return tf.pad(dense, missing, constant_values="" if dense.dtype == tf.string else 0)


def find_buckets(inputs: Tensors) -> list[Bucket]:
    """Groups examples of about the same size, then merges the groups that are cheapest to merge."""
    sizes = [_row_sizes(tensor) for tensor in inputs.values()]
    spans = list(itertools.pairwise(np.cumsum([0] + [size.shape[1] for size in sizes])))
    dims = np.maximum(np.concatenate(sizes, axis=1), 1)

    def cells(shapes: np.ndarray) -> np.ndarray:
        return np.sum([shapes[..., start:end].prod(-1) for start, end in spans], axis=0)

    for growth in (1.3, 2, 4, 16):  # coarser until the pairwise search below is quick
        classes, member_of = np.unique(np.ceil(np.emath.logn(growth, dims)), axis=0, return_inverse=True)
        if len(classes) <= 200:
            break
    groups = [np.flatnonzero(member_of == index) for index in range(len(classes))]
    shapes = np.array([dims[rows].max(0) for rows in groups])
    while len(groups) > 1:
        counts = np.array([len(rows) for rows in groups])
        apart = counts * cells(shapes)
        merged = np.maximum(shapes[:, None], shapes)
        waste = (counts[:, None] + counts) * cells(merged) - apart[:, None] - apart
        np.fill_diagonal(waste, _CELLS_WORTH_A_SHAPE)
        if waste.min() >= _CELLS_WORTH_A_SHAPE:
            break
        first, second = sorted(np.unravel_index(waste.argmin(), waste.shape))
        groups[first] = np.sort(np.concatenate([groups[first], groups.pop(second)]))
        shapes[first] = merged[first, second]
        shapes = np.delete(shapes, second, axis=0)
    return [Bucket(rows, int(cells(shape))) for rows, shape in zip(groups, shapes, strict=True)]


def _row_sizes(tensor: Any) -> np.ndarray:
    """`(rows, axes)`: how far each row reaches along each axis."""
    if not isinstance(tensor, tf.RaggedTensor):
        return np.tile(np.array(tensor.shape[1:], "int64"), (tensor.shape[0], 1))
    rows = int(tensor.nrows())
    sizes, owner = [], np.arange(rows)
    for lengths in tensor.nested_row_lengths():
        sizes.append(np.zeros(rows, "int64"))
        np.maximum.at(sizes[-1], owner, lengths.numpy())
        owner = np.repeat(owner, lengths.numpy())
    sizes += [np.full(rows, size) for size in tensor.flat_values.shape[1:]]
    return np.stack(sizes, axis=1)


def batches(encoded: Encoded, batch_size: int, seed: int | None = None) -> tf.data.Dataset:
    """`(inputs, targets)` batches, each from one bucket.

    Without a seed, every example comes once. With one, they are shuffled anew each epoch, and
    repeated as needed to fill each bucket's last batch and to give a small set enough steps.
    """
    buckets = find_buckets(encoded[0])
    steps = np.array([math.ceil(len(b.rows) / b.batch_size(batch_size)) for b in buckets])
    if seed is not None:
        steps *= math.ceil(_FEWEST_TRAINING_STEPS / steps.sum())
    datasets = [_bucket_batches(encoded, bucket, batch_size, seed) for bucket in buckets]
    order = tf.data.Dataset.from_tensor_slices(np.repeat(np.arange(len(buckets)), steps))
    if seed is not None:
        order = order.shuffle(steps.sum(), seed)
    dataset = tf.data.Dataset.choose_from_datasets(datasets, order)
    dataset = dataset.apply(tf.data.experimental.assert_cardinality(int(steps.sum()))).prefetch(8)
    options = tf.data.Options()
    options.autotune.enabled = False  # there is nothing to tune, and its thread delays each epoch's end
    return dataset.with_options(options)


def _bucket_batches(encoded: Encoded, bucket: Bucket, batch_size: int, seed: int | None) -> tf.data.Dataset:
    dense = tf.nest.map_structure(lambda tensor: padded(tf.gather(tensor, bucket.rows)), encoded)
    rows = tf.data.Dataset.range(len(bucket.rows))
    if seed is not None:
        rows = rows.shuffle(len(bucket.rows), seed).repeat()
    rows = rows.batch(bucket.batch_size(batch_size), drop_remainder=seed is not None)
    return rows.map(lambda chosen: tf.nest.map_structure(lambda tensor: tf.gather(tensor, chosen), dense))
