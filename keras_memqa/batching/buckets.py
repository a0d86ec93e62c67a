"""Batches of few distinct shapes, because XLA compiles each shape anew."""

import hashlib
import itertools
import math
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Protocol

import numpy as np
import tensorflow as tf

from keras_memqa.recipe import MOST_STEPS_IN_A_CALL
from keras_memqa.tensors.types import Encoded

# Two buckets merge unless that pads more input cells an epoch than a compilation is worth.
_CELLS_WORTH_A_SHAPE, _SHARE_WORTH_A_SHAPE = 25_000, 0.02
_MAX_CELLS_IN_BATCH = 200_000
_FEWEST_TRAINING_STEPS = 20


@dataclass
class Bucket:
    """Examples that are padded to one shape, and the cells in that shape's inputs."""

    rows: np.ndarray
    cells: int

    def batch_size(self, wanted: int, replicas: int = 1) -> int:
        fitting = max(1, min(wanted, len(self.rows), replicas * _MAX_CELLS_IN_BATCH // self.cells))
        return replicas * math.ceil(fitting / replicas)


@dataclass(frozen=True)
class Shared:
    """An input whose rows repeat, as a picture does for its questions. Only a batch holds copies."""

    table: tf.Tensor
    rows: tf.Tensor


def whole(tensor: Any) -> Any:
    return tf.gather(tensor.table, tensor.rows) if isinstance(tensor, Shared) else tensor


def _taken(tensor: Any, rows: Any) -> Any:
    if isinstance(tensor, Shared):
        return Shared(tensor.table, tf.gather(tensor.rows, rows))
    return tf.gather(tensor, rows)


class Store(Protocol):
    """Encoded examples in buckets, in memory or on disk."""

    buckets: list[Bucket]

    def gather(self, bucket: int, rows: tf.Tensor) -> Encoded:
        """A bucket's examples at these places within it, padded to its shape."""

    def digest(self) -> bytes:
        """A hash of all that it holds."""


class InMemory:
    def __init__(self, encoded: Encoded) -> None:
        sizes = [row_sizes(tensor) for tensor in tf.nest.flatten(encoded[0]) if is_ragged(tensor)]
        # With the target `source`, each batch comes from one source, and the steps alternate among them.
        source = np.asarray(encoded[1].get("source", np.zeros(len(sizes[0]))))
        self.buckets = [
            Bucket(rows[bucket.rows], bucket.cells)
            for rows in (np.flatnonzero(source == one) for one in np.unique(source))
            for bucket in find_buckets([size[rows] for size in sizes])
        ]
        self._dense = [
            tf.nest.map_structure(lambda tensor, rows=bucket.rows: padded(_taken(tensor, rows)), encoded)
            for bucket in self.buckets
        ]

    def gather(self, bucket: int, rows: tf.Tensor) -> Encoded:
        return tf.nest.map_structure(lambda tensor: whole(_taken(tensor, rows)), self._dense[bucket])

    def digest(self) -> bytes:
        digest = hashlib.sha256()
        for tensor in tf.nest.flatten(self._dense):
            for part in (tensor.table, tensor.rows) if isinstance(tensor, Shared) else (tensor,):
                digest.update(tf.io.serialize_tensor(part).numpy())
        return digest.digest()


def is_ragged(tensor: Any) -> bool:
    """Only such inputs are padded, so only they decide the buckets."""
    return isinstance(tensor, tf.RaggedTensor | tf.RaggedTensorSpec)


def joined(parts: Iterable[Encoded]) -> Encoded:
    return tf.nest.map_structure(lambda *columns: tf.concat(columns, axis=0), *parts)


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
    return tf.pad(dense, missing, constant_values=tf.zeros([], dense.dtype))


def find_buckets(sizes: list[np.ndarray]) -> list[Bucket]:
    """Groups examples of about the same size, then merges the groups that are cheapest to merge.

    `sizes` is `row_sizes` of each input.
    """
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
    worth = max(_CELLS_WORTH_A_SHAPE, int(_SHARE_WORTH_A_SHAPE * cells(dims).sum()))
    while len(groups) > 1:
        counts = np.array([len(rows) for rows in groups])
        apart = counts * cells(shapes)
        merged = np.maximum(shapes[:, None], shapes)
        waste = (counts[:, None] + counts) * cells(merged) - apart[:, None] - apart
        np.fill_diagonal(waste, worth)
        if waste.min() >= worth:
            break
        first, second = sorted(np.unravel_index(waste.argmin(), waste.shape))
        groups[first] = np.sort(np.concatenate([groups[first], groups.pop(second)]))
        shapes[first] = merged[first, second]
        shapes = np.delete(shapes, second, axis=0)
    return [Bucket(rows, int(cells(shape))) for rows, shape in zip(groups, shapes, strict=True)]


def row_sizes(tensor: Any) -> np.ndarray:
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


def batches(store: Store, batch_size: int) -> tf.data.Dataset:
    """`(inputs, targets)` batches, each from one bucket, in which every example comes once."""
    rows = [tf.data.Dataset.range(len(b.rows)).batch(b.batch_size(batch_size)) for b in store.buckets]
    order = np.repeat(np.arange(len(rows)), [len(chosen) for chosen in rows])
    dataset = _gathered(store, rows, tf.data.Dataset.from_tensor_slices(order))
    return dataset.apply(tf.data.experimental.assert_cardinality(len(order)))


class Epochs:
    """Shuffled, full batches. Examples repeat to fill a last batch, and to give a small set enough steps.

    Attributes:
        steps: The batches in an epoch.
    """

    def __init__(self, store: Store, batch_size: int, seed: int, replicas: int = 1) -> None:
        self._store = store
        self._seed = seed
        self._batch_sizes = [bucket.batch_size(batch_size, replicas) for bucket in store.buckets]
        counts = np.array([len(bucket.rows) for bucket in store.buckets])
        steps = np.ceil(counts / self._batch_sizes).astype(int)
        steps *= math.ceil(_FEWEST_TRAINING_STEPS / steps.sum())
        # Keras takes the same number of steps in each call from Python, so the calls must come out even.
        calls = math.ceil(steps.sum() / MOST_STEPS_IN_A_CALL)
        steps[steps.argmax()] += -steps.sum() % calls
        self._bucket_steps = steps.tolist()
        self.steps = int(steps.sum())

    def reshuffling(self) -> tf.data.Dataset:
        """One epoch, in a new order each time it is read."""
        numbers = tf.data.Dataset.random(self._seed, rerandomize_each_iteration=True).take(1)
        return self._dataset(numbers).apply(tf.data.experimental.assert_cardinality(self.steps))

    def starting_at(self, epoch: int) -> tf.data.Dataset:
        """Epoch after epoch, without end. Each one's order follows from its number."""
        return self._dataset(tf.data.Dataset.range(epoch, 2**62))

    def _dataset(self, numbers: tf.data.Dataset) -> tf.data.Dataset:
        """The batches of the epochs with these numbers."""
        buckets = zip(self._store.buckets, self._bucket_steps, self._batch_sizes, strict=True)
        rows = [self._rows(numbers, len(bucket.rows), steps, size) for bucket, steps, size in buckets]
        turns = np.repeat(np.arange(len(rows)), self._bucket_steps)

        def shuffled_turns(number: tf.Tensor) -> tf.Tensor:
            return tf.gather(turns, self._shuffled(~number, self.steps))

        return _gathered(self._store, rows, numbers.map(_unconverted(shuffled_turns)).unbatch())

    def _rows(self, numbers: tf.data.Dataset, count: int, steps: int, size: int) -> tf.data.Dataset:
        """The places, within a bucket of `count` examples, of each of its batches."""

        def in_epoch(number: tf.Tensor) -> tf.Tensor:
            rows = self._shuffled(number, count, passes=math.ceil(steps * size / count))
            return tf.reshape(rows[: steps * size], [steps, size])

        return numbers.map(_unconverted(in_epoch)).unbatch()

    def _shuffled(self, number: tf.Tensor, count: int, passes: int = 1) -> tf.Tensor:
        """The numbers below `count`, that many times over, each time in another order."""
        keys = tf.random.stateless_uniform((passes, count), tf.stack([self._seed, number]), dtype="float64")
        return tf.reshape(tf.argsort(keys), [-1])


# tf.data would otherwise run AutoGraph over each function, which takes longer than a small epoch.
_unconverted = tf.autograph.experimental.do_not_convert


def _gathered(store: Store, rows: list[tf.data.Dataset], order: tf.data.Dataset) -> tf.data.Dataset:
    buckets = [
        chosen.map(_unconverted(lambda places, bucket=bucket: store.gather(bucket, places)))
        for bucket, chosen in enumerate(rows)
    ]
    options = tf.data.Options()
    options.autotune.enabled = False  # there is nothing to tune, and its thread delays each epoch's end
    # Every machine makes the same batches, and takes its own share of each.
    options.experimental_distribute.auto_shard_policy = tf.data.experimental.AutoShardPolicy.DATA
    return tf.data.Dataset.choose_from_datasets(buckets, order).prefetch(8).with_options(options)
