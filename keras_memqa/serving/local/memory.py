"""Giving back the memory of models that are out of service, which would not happen by itself."""

import ctypes
import gc
import sys
import weakref

import tensorflow as tf

from keras_memqa.tasks import Task


class Releaser:
    """It holds only weak references, so it frees nothing that another model shares or a request uses."""

    def __init__(self) -> None:
        self._retired: list[weakref.ref] = []
        self._handles: list[tuple[weakref.ref, tf.Tensor]] = []

    def track(self, task: Task) -> None:
        """TensorFlow keeps a lookup table's contents for ever, even when its Python object is gone."""
        tables = [resource for resource in task.resources if isinstance(resource, tf.lookup.StaticHashTable)]
        self._handles += [(weakref.ref(table), table.resource_handle) for table in tables]

    def retire(self, answerer: object) -> None:
        self._retired.append(weakref.ref(answerer))

    def release(self) -> None:
        """To be called again and again, since a request may still be using a retired answerer."""
        if not self._retired:
            return
        # Before the collection, so that one more follows the end of an answerer's last request.
        self._retired = [answerer for answerer in self._retired if answerer() is not None]
        gc.collect()  # a model and its graph are cycles, which might otherwise stay for hours
        tracked, self._handles = self._handles, []
        for table, handle in tracked:
            if table() is None:
                tf.raw_ops.DestroyResourceOp(resource=handle)
            else:
                self._handles.append((table, handle))
        if sys.platform == "linux":
            ctypes.CDLL(None).malloc_trim(0)  # glibc keeps freed pages unless it is asked
