"""What `KeyValueMemory`, `EpisodicMemory` and `AttentiveReader` share.

Inside them every query is a sequence, `(batch, queries, dim)`. A memory's batch axis may be 1, and so may
the batch and query axes of a mask: they are broadcast. Large tensors get their axes from `expand_dims`,
because on TensorFlow the gradient of `[:, None]` is a copy.
"""

from typing import Any

import keras
from keras import ops

from keras_memqa.layers._common import Shape, Tensor, slot_mask, zero_padding


class MemoryLayer(keras.layers.Layer):
    """The base of layers whose queries read a memory: their kernels' options, dropout, and output mask."""

    def __init__(
        self,
        kernel_initializer: Any,
        kernel_regularizer: Any,
        dropout: float,
        seed: int | None,
        **kwargs: Any,
    ) -> None:
        super().__init__(**kwargs)
        if not 0 <= dropout < 1:
            raise ValueError(f"`dropout` must be at least 0 and below 1. Received: {dropout}")
        self.kernel_initializer = keras.initializers.get(kernel_initializer)
        self.kernel_regularizer = keras.regularizers.get(kernel_regularizer)
        self.dropout = float(dropout)
        self.seed = seed
        # An unseeded generator draws a seed, which would shift the initial weights of all later layers.
        if dropout:
            self.seed_generator = keras.random.SeedGenerator(seed)

    def _initializer(self, default: str = "glorot_uniform") -> Any:
        """The initializer for one kernel."""
        initializer = self.kernel_initializer
        if initializer is None:
            return default
        config = initializer.get_config() if isinstance(initializer, keras.Initializer) else {}
        if "seed" in config and config["seed"] is None:
            # A copy draws a seed of its own. One instance gives the same values to all kernels of one shape.
            return type(initializer).from_config(config)
        return initializer

    def _add_kernel(self, name: str, shape: Shape, default: str = "glorot_uniform") -> Any:
        return self.add_weight(
            shape, self._initializer(default), regularizer=self.kernel_regularizer, name=name
        )

    def _drop(self, values: Tensor, training: bool) -> Tensor:
        if training and self.dropout:
            return keras.random.dropout(values, self.dropout, seed=self.seed_generator)
        return values

    def _output_spec(self, query: Tensor, memory: Tensor, steps: int, with_scores: bool) -> Tensor:
        state = keras.KerasTensor(self.compute_output_shape(query.shape, memory.shape), self.compute_dtype)
        scores = keras.KerasTensor((*query.shape[:-1], steps, memory.shape[1]), self.compute_dtype)
        return (state, scores) if with_scores else state

    def compute_mask(self, query: Tensor, previous_mask: Tensor | None) -> Tensor | None:
        return previous_mask if _is_sequence(query) else None

    def get_config(self) -> dict[str, Any]:
        return super().get_config() | {
            "kernel_initializer": keras.saving.serialize_keras_object(self.kernel_initializer),
            "kernel_regularizer": keras.saving.serialize_keras_object(self.kernel_regularizer),
            "dropout": self.dropout,
            "seed": self.seed,
        }


def check_query(shape: Shape) -> None:
    if len(shape) not in (2, 3):
        raise ValueError(
            f"`query` must have shape (batch, dim) or (batch, queries, dim). Received: {tuple(shape)}"
        )


def as_sequence(query: Tensor, query_mask: Tensor | None) -> Tensor:
    """The query as `(batch, queries, dim)`, zero on padding."""
    if not _is_sequence(query):
        return ops.expand_dims(query, 1)
    if query_mask is None:
        return query
    return zero_padding(query, ops.cast(query_mask, "bool"))


def like_query(output: Tensor, query: Tensor, query_mask: Tensor | None) -> Tensor:
    """Undoes `as_sequence` on a `(batch, queries, ...)` output, which becomes zero on padding too."""
    if not _is_sequence(query):
        return ops.squeeze(output, 1)
    if query_mask is None:
        return output
    mask = ops.cast(query_mask, "bool")
    if len(output.shape) == 4:
        mask = mask[..., None]
    return zero_padding(output, mask)


def attention_mask(memory: Tensor, memory_mask: Tensor | None, *implicit_masks: Tensor | None) -> Tensor:
    """Which slots each query may read, `(batch, queries, slots)`."""
    mask = slot_mask(memory, *implicit_masks)[:, None]
    if memory_mask is None:
        return mask
    allowed = ops.cast(memory_mask, "bool")
    if len(allowed.shape) == 2:
        allowed = allowed[:, None]
    return ops.logical_and(mask, allowed)


def zero_unread(memory: Tensor, mask: Tensor) -> Tensor:
    """Zeroes the slots that an `attention_mask` hides from every query. A shared memory stays one."""
    is_read = ops.any(mask, axis=1)
    if _is_shared(memory):
        is_read = ops.any(is_read, axis=0, keepdims=True)
    return zero_padding(memory, is_read)


def times_memory(rows: Tensor, memory: Tensor) -> Tensor:
    """The product of `(batch, queries, n)` and `(batch or 1, n, m)`."""
    if _is_shared(memory):
        # One plain product: a broadcast one holds a copy of the memory, or of its gradient, for each row.
        return ops.tensordot(rows, memory[0], axes=1)
    return ops.matmul(rows, memory)


def _is_sequence(query: Tensor) -> bool:
    return len(query.shape) == 3


def _is_shared(memory: Tensor) -> bool:
    """Where a graph leaves the batch size open, this is false, and broadcasting gives the same result."""
    return memory.shape[0] == 1
