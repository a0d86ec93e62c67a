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
        # The buckets are known only once every part has been seen, so the parts wait in a file.
        with tempfile.TemporaryFile() as unsorted:
            specs, sizes = _write_parts(parts, unsorted)
            self._structure = specs[0]
            input_specs = tf.nest.flatten(self._structure[0])
            inputs = zip(input_specs, sizes[: len(input_specs)], strict=True)
            self.buckets = find_buckets([size.astype("int64") for spec, size in inputs if is_ragged(spec)])
            self._records = [self._record(sizes, bucket.rows) for bucket in self.buckets]
            self._files = [files.enter_context(tempfile.TemporaryFile()) for _ in self.buckets]  # noqa: SIM115
            self._sort(_read_back(unsorted, specs))

    def _record(self, sizes: list[np.ndarray], rows: np.ndarray) -> np.dtype:
        """A field for each tensor, wide enough for the largest of these rows."""
        fields = []
        for spec, size in zip(tf.nest.flatten(self._structure), sizes, strict=True):
            shape = np.maximum(size[rows].max(0), 1)
            fields.append(("", spec.dtype.as_numpy_dtype, tuple(shape)))
        return np.dtype(fields)

    def _sort(self, parts: Iterable[list[Any]]) -> None:
        """Appends each part's examples to their buckets' files."""
        first = 0
        for tensors in parts:
            count = len(row_sizes(tensors[0]))
            for bucket, record, file in zip(self.buckets, self._records, self._files, strict=True):
                start, end = np.searchsorted(bucket.rows, [first, first + count])
                content = _as_records(tensors, bucket.rows[start:end] - first, record).tobytes()
                self._digest.update(content)
                file.write(content)
                file.flush()
            first += count

    def gather(self, bucket: int, rows: tf.Tensor) -> Encoded:
        record = self._records[bucket]
        names = record.names or ()

        def read(places: np.ndarray) -> list[np.ndarray]:
            # Through `self`, so that the files stay open as long as a dataset reads them.
            file = self._files[bucket].fileno()
            size = record.itemsize
            content = b"".join(os.pread(file, size, size * place) for place in places.tolist())
            found = np.frombuffer(content, record)
            return [found[name].copy() for name in names]

        tensors = tf.numpy_function(read, [rows], [record[name].base for name in names])
        for name, tensor in zip(names, tensors, strict=True):
            tensor.set_shape([rows.shape[0], *record[name].shape])
        return tf.nest.pack_sequence_as(self._structure, tensors)

    def digest(self) -> bytes:
        return self._digest.digest()


def _write_parts(parts: Iterable[Encoded], file: IO[bytes]) -> tuple[list[Any], list[np.ndarray]]:
    """Returns each part's type specs, and for each tensor the `row_sizes` of all the parts together."""
    specs = []
    sizes_by_part = []
    for part in parts:
        part = tf.nest.map_structure(whole, part)
        specs.append(tf.nest.map_structure(tf.type_spec_from_value, part))
        sizes_by_part.append([row_sizes(tensor).astype("int32") for tensor in tf.nest.flatten(part)])
        for component in tf.nest.flatten(part, expand_composites=True):
            np.save(file, component.numpy())
    return specs, [np.concatenate(sizes) for sizes in zip(*sizes_by_part, strict=True)]


def _as_records(tensors: list[Any], rows: np.ndarray, record: np.dtype) -> np.ndarray:
    records = np.zeros(len(rows), record)
    for name, tensor in zip(record.names or (), tensors, strict=True):
        chosen = tf.gather(tensor, rows)
        records[name] = chosen.to_tensor(shape=records[name].shape) if is_ragged(chosen) else chosen
    return records


def _read_back(file: IO[bytes], specs: list[Any]) -> Iterator[list[Any]]:
    file.seek(0)
    for spec in specs:
        components = [tf.constant(np.load(file)) for _ in tf.nest.flatten(spec, expand_composites=True)]
        yield tf.nest.flatten(tf.nest.pack_sequence_as(spec, components, expand_composites=True))
