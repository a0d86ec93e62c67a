"""Batches of few distinct shapes, because XLA compiles each shape anew."""

import hashlib
import itertools
import math
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Protocol

import numpy as np
import tensorflow as tf

from keras_memqa.recipe import divides_well
from keras_memqa.tensors.types import Encoded

# Two buckets merge unless that pads more input cells an epoch than a compilation is worth.
CELLS_WORTH_A_SHAPE = 25_000
_SHARE_WORTH_A_SHAPE = 0.02
# More groups than this would make the search for the cheapest merge slow.
_MOST_GROUPS = 200
_MAX_CELLS_IN_BATCH = 200_000
_FEWEST_TRAINING_STEPS = 20
_VALIDATION_BATCH = 256


@dataclass
class Bucket:
    """Examples that are padded to one shape, and the cells in that shape's inputs."""

    rows: np.ndarray
    cells: int

    def batch_size(self, wanted: int, replicas: int = 1) -> int:
        """Fewer than wanted if the examples are few or very long, and a multiple of the replicas."""
        affordable = replicas * _MAX_CELLS_IN_BATCH // self.cells
        size = max(1, min(wanted, len(self.rows), affordable))
        return replicas * math.ceil(size / replicas)


@dataclass(frozen=True)
class Shared:
    """An input whose rows repeat, as a picture does for its questions. Only a batch holds copies."""

    table: tf.Tensor
    rows: tf.Tensor


def whole(tensor: Any) -> Any:
    """A `Shared` input with a copy for each row; any other as it is."""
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
    """A `Store` that holds each bucket as dense tensors.

    With the target `source`, no bucket mixes sources, so the steps alternate among them.
    """

    def __init__(self, encoded: Encoded, cells_worth_a_shape: int = CELLS_WORTH_A_SHAPE) -> None:
        inputs, targets = encoded
        sizes = [row_sizes(tensor) for tensor in tf.nest.flatten(inputs) if is_ragged(tensor)]
        sources = np.asarray(targets.get("source", np.zeros(len(sizes[0]))))
        self.buckets: list[Bucket] = []
        for source in np.unique(sources):
            rows = np.flatnonzero(sources == source)
            for bucket in find_buckets([size[rows] for size in sizes], cells_worth_a_shape):
                self.buckets.append(Bucket(rows[bucket.rows], bucket.cells))
        self._dense = [_padded_rows(encoded, bucket.rows) for bucket in self.buckets]

    def gather(self, bucket: int, rows: tf.Tensor) -> Encoded:
        return tf.nest.map_structure(lambda tensor: whole(_taken(tensor, rows)), self._dense[bucket])

    def digest(self) -> bytes:
        digest = hashlib.sha256()
        for tensor in tf.nest.flatten(self._dense):
            for part in (tensor.table, tensor.rows) if isinstance(tensor, Shared) else (tensor,):
                digest.update(tf.io.serialize_tensor(part).numpy())
        return digest.digest()


def _padded_rows(encoded: Encoded, rows: np.ndarray) -> Encoded:
    return tf.nest.map_structure(lambda tensor: padded(_taken(tensor, rows)), encoded)


def is_ragged(tensor: Any) -> bool:
    """Only such inputs are padded, so only they decide the buckets."""
    return isinstance(tensor, tf.RaggedTensor | tf.RaggedTensorSpec)


def joined(parts: Iterable[Encoded]) -> Encoded:
    """The parts' examples, one part after another."""
    return tf.nest.map_structure(lambda *columns: tf.concat(columns, axis=0), *parts)


def padded(tensor: Any) -> tf.Tensor:
    """A ragged tensor as a dense one with no empty axis, which an RNN would fail on."""
    if not isinstance(tensor, tf.RaggedTensor):
        return tensor
    dense = tensor.to_tensor()
    paddings = [[0, 0] for _ in range(dense.shape.rank)]
    for axis in range(1, tensor.ragged_rank + 1):
        paddings[axis][1] = tf.maximum(1 - tf.shape(dense)[axis], 0)
    return tf.pad(dense, paddings, constant_values=tf.zeros([], dense.dtype))


def find_buckets(sizes: list[np.ndarray], cells_worth_a_shape: int = CELLS_WORTH_A_SHAPE) -> list[Bucket]:
    """Groups examples of about the same size, then merges the groups that are cheapest to merge.

    `sizes` is `row_sizes` of each input.
    """
    # A shape here is the sizes of all the inputs' axes, side by side.
    spans = list(itertools.pairwise(np.cumsum([0] + [size.shape[1] for size in sizes])))
    example_shapes = np.maximum(np.concatenate(sizes, axis=1), 1)

    def cells(shapes: np.ndarray) -> np.ndarray:
        return np.sum([shapes[..., start:end].prod(-1) for start, end in spans], axis=0)

    groups = _groups_of_like_shape(example_shapes)
    shapes = np.array([example_shapes[rows].max(0) for rows in groups])
    most_waste = max(cells_worth_a_shape, int(_SHARE_WORTH_A_SHAPE * cells(example_shapes).sum()))
    while len(groups) > 1:
        counts = np.array([len(rows) for rows in groups])
        cells_apart = counts * cells(shapes)
        merged_shapes = np.maximum(shapes[:, None], shapes)
        cells_merged = (counts[:, None] + counts) * cells(merged_shapes)
        waste = cells_merged - cells_apart[:, None] - cells_apart
        np.fill_diagonal(waste, most_waste)
        if waste.min() >= most_waste:
            break
        first, second = sorted(np.unravel_index(waste.argmin(), waste.shape))
        groups[first] = np.sort(np.concatenate([groups[first], groups[second]]))
        shapes[first] = merged_shapes[first, second]
        del groups[second]
        shapes = np.delete(shapes, second, axis=0)
    return [Bucket(rows, int(cells(shape))) for rows, shape in zip(groups, shapes, strict=True)]


def _groups_of_like_shape(shapes: np.ndarray) -> list[np.ndarray]:
    """The rows whose sizes round up to the same powers, of the finest base that gives few enough groups."""
    for base in (1.3, 2, 4, 16):
        powers, group_of_row = np.unique(np.ceil(np.emath.logn(base, shapes)), axis=0, return_inverse=True)
        if len(powers) <= _MOST_GROUPS:
            break
    return [np.flatnonzero(group_of_row == group) for group in range(len(powers))]


def row_sizes(tensor: Any) -> np.ndarray:
    """`(rows, axes)`: how far each row reaches along each axis."""
    if not isinstance(tensor, tf.RaggedTensor):
        return np.tile(np.array(tensor.shape[1:], "int64"), (tensor.shape[0], 1))
    rows = int(tensor.nrows())
    sizes = []
    row_of_item = np.arange(rows)
    for lengths in tensor.nested_row_lengths():
        longest = np.zeros(rows, "int64")
        np.maximum.at(longest, row_of_item, lengths.numpy())
        sizes.append(longest)
        row_of_item = np.repeat(row_of_item, lengths.numpy())
    sizes += [np.full(rows, size) for size in tensor.flat_values.shape[1:]]
    return np.stack(sizes, axis=1)


def batches(store: Store, batch_size: int) -> tf.data.Dataset:
    """`(inputs, targets)` batches, each from one bucket, in which every example comes once."""
    rows = [
        tf.data.Dataset.range(len(bucket.rows)).batch(bucket.batch_size(batch_size))
        for bucket in store.buckets
    ]
    turns = np.repeat(np.arange(len(rows)), [len(of_bucket) for of_bucket in rows])
    dataset = _gathered(store, rows, tf.data.Dataset.from_tensor_slices(turns))
    return dataset.apply(tf.data.experimental.assert_cardinality(len(turns)))


def validation_batches(store: Store) -> tf.data.Dataset:
    """Large batches, gathered once, since they are read after every epoch."""
    return batches(store, _VALIDATION_BATCH).cache()


class Epochs:
    """Shuffled, full batches. Examples repeat to fill a last batch, and to give a small set enough steps.

    Args:
        in_few_calls: Add a step or two where that lets Keras take the epoch in few calls from Python.

    Attributes:
        steps: The batches in an epoch.
        cells: The cells in those batches' inputs, padding included.
        shapes: How many shapes they have.
    """

    def __init__(
        self, store: Store, batch_size: int, seed: int, replicas: int = 1, in_few_calls: bool = True
    ) -> None:
        self._store = store
        self._seed = seed
        self._batch_sizes = [bucket.batch_size(batch_size, replicas) for bucket in store.buckets]
        counts = np.array([len(bucket.rows) for bucket in store.buckets])
        steps = np.ceil(counts / self._batch_sizes).astype(int)
        steps *= math.ceil(_FEWEST_TRAINING_STEPS / steps.sum())
        while in_few_calls and not divides_well(int(steps.sum())):
            steps[steps.argmax()] += 1
        self._bucket_steps = steps.tolist()
        self.steps = int(steps.sum())
        self.cells = int(np.dot(steps * self._batch_sizes, [bucket.cells for bucket in store.buckets]))
        self.shapes = len(store.buckets)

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


def _gathered(store: Store, rows: list[tf.data.Dataset], turns: tf.data.Dataset) -> tf.data.Dataset:
    """For each bucket number in `turns`, the examples at that bucket's next `rows`."""
    buckets = [
        of_bucket.map(_unconverted(lambda places, bucket=bucket: store.gather(bucket, places)))
        for bucket, of_bucket in enumerate(rows)
    ]
    options = tf.data.Options()
    options.autotune.enabled = False  # there is nothing to tune, and its thread delays each epoch's end
    options.experimental_optimization.apply_default_optimizations = False  # they only slow each start
    # Every machine makes the same batches, and takes its own share of each.
    options.experimental_distribute.auto_shard_policy = tf.data.experimental.AutoShardPolicy.DATA
    return tf.data.Dataset.choose_from_datasets(buckets, turns).prefetch(8).with_options(options)
