"""Encoded examples in nameless temporary files, which vanish however the process ends."""

import hashlib
import os
import tempfile
import weakref
from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from typing import IO, Any

import numpy as np
import tensorflow as tf

from keras_memqa.batching.buckets import find_buckets, is_ragged, row_sizes, whole
from keras_memqa.tensors.types import Encoded


class OnDisk:
    """A `Store` with a file of fixed-length records for each bucket. Memory holds only the rows' sizes.

    Args:
        parts: The examples, a part at a time.
    """

    def __init__(self, parts: Iterable[Encoded]) -> None:
        files = ExitStack()
        weakref.finalize(self, files.close)
        self._digest = hashlib.sha256()
        with tempfile.TemporaryFile() as unsorted:
            specs, sizes = [], []
            for part in (tf.nest.map_structure(whole, part) for part in parts):
                specs.append(tf.nest.map_structure(tf.type_spec_from_value, part))
                sizes.append([row_sizes(tensor).astype("int32") for tensor in tf.nest.flatten(part)])
                for component in tf.nest.flatten(part, expand_composites=True):
                    np.save(unsorted, component.numpy())
            self._structure = specs[0]
            columns = [np.concatenate(column) for column in zip(*sizes, strict=True)]
            inputs = zip(tf.nest.flatten(specs[0][0]), columns, strict=False)
            self.buckets = find_buckets([size.astype("int64") for spec, size in inputs if is_ragged(spec)])
            self._records = [self._record([size[b.rows].max(0) for size in columns]) for b in self.buckets]
            self._files = [files.enter_context(tempfile.TemporaryFile()) for _ in self.buckets]  # noqa: SIM115
            self._sort(_read_back(unsorted, specs))

    def _record(self, shapes: list[np.ndarray]) -> np.dtype:
        kinds = [spec.dtype.as_numpy_dtype for spec in tf.nest.flatten(self._structure)]
        fields = zip(kinds, shapes, strict=True)
        return np.dtype([("", kind, tuple(np.maximum(shape, 1))) for kind, shape in fields])

    def _sort(self, parts: Iterable[list[Any]]) -> None:
        first = 0
        for tensors in parts:
            count = len(row_sizes(tensors[0]))
            for bucket, record, file in zip(self.buckets, self._records, self._files, strict=True):
                rows = bucket.rows[slice(*np.searchsorted(bucket.rows, [first, first + count]))] - first
                records = np.zeros(len(rows), record)
                for name, tensor in zip(record.names or (), tensors, strict=True):
                    chosen, shape = tf.gather(tensor, rows), records[name].shape
                    records[name] = (
                        chosen.to_tensor(shape=shape) if isinstance(chosen, tf.RaggedTensor) else chosen
                    )
                self._digest.update(records.tobytes())
                file.write(records.tobytes())
                file.flush()
            first += count

    def gather(self, bucket: int, rows: tf.Tensor) -> Encoded:
        record = self._records[bucket]
        names = record.names or ()

        def read(places: np.ndarray) -> list[np.ndarray]:
            # Through `self`, so that the files stay open as long as a dataset reads them.
            file = self._files[bucket].fileno()
            size = record.itemsize
            found = np.frombuffer(b"".join(os.pread(file, size, size * at) for at in places.tolist()), record)
            return [found[name].copy() for name in names]

        tensors = tf.numpy_function(read, [rows], [record[name].base for name in names])
        for name, tensor in zip(names, tensors, strict=True):
            tensor.set_shape([rows.shape[0], *record[name].shape])
        return tf.nest.pack_sequence_as(self._structure, tensors)

    def digest(self) -> bytes:
        return self._digest.digest()


def _read_back(file: IO[bytes], specs: list[Any]) -> Iterator[list[Any]]:
    file.seek(0)
    for spec in specs:
        components = [tf.constant(np.load(file)) for _ in tf.nest.flatten(spec, expand_composites=True)]
        yield tf.nest.flatten(tf.nest.pack_sequence_as(spec, components, expand_composites=True))
