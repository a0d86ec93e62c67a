from typing import Any

import keras
from keras import ops

from keras_memqa.layers._common import Shape, Tensor, check_choice, check_positive, check_rank, masked_softmax
from keras_memqa.layers._memory import (
    MemoryLayer,
    as_sequence,
    attention_mask,
    check_query,
    like_query,
    times_memory,
    zero_unread,
)


@keras.saving.register_keras_serializable(package="keras_memqa")
class KeyValueMemory(MemoryLayer):
    """Addresses a memory by its keys, reads its values, and updates the query at each hop.

    ```
    p = softmax(keys . q)
    o = sum(p * values)
    q = R[hop] (q + o)      update="dense"  (Miller et al. 2016, arXiv:1606.03126)
    q = q + o               update="add"    (Sukhbaatar et al. 2015, adjacent tying)
    q = H q + o             update="shared" (Sukhbaatar et al. 2015, layer-wise tying)
    ```

    With keys equal to values it is a plain memory network. Keys or values of another width than
    the query are projected to it.

    Masking: a slot is read only if `memory_mask` and the implicit Keras masks of `keys` and
    `values` all allow it. A memory that is all padding reads as zeros. A sequence of queries
    passes its implicit mask on, and a masked query's outputs are zeros.

    Args:
        hops: How many times the memory is read.
        update: How a read changes the query: `"dense"`, `"add"` or `"shared"`.
        linear_start: Adds a switch, `use_softmax(False)`, that removes the softmax for the first
            epochs. It is a weight, so it takes effect in a compiled model.
        kernel_initializer: For every kernel. By default `R` and `H` start as the identity, and the
            projections as `"glorot_uniform"`.
        kernel_regularizer: For every kernel.
        dropout: In training, the dropout on `p`. The returned scores are those before it.
        seed: Seeds the dropout.
        capacity: A memory with fewer slots is filled up to this many with empty ones, whose keys and
            values are zeros. They take the attention where no key matches, and have no scores.

    Call arguments:
        query: `(batch, dim)`, or `(batch, queries, dim)`; the outputs then have that axis too.
        keys: `(batch, slots, key_dim)`, or `(1, slots, key_dim)` for one memory that the batch shares.
        values: `(batch or 1, slots, value_dim)`; the keys if left out.
        memory_mask: `(batch or 1, slots)` or `(batch, queries, slots)`, false on padding.
        query_mask: `(batch, queries)`, false on padding; by default the implicit Keras mask.
        return_attention_scores: Also return the attention, `(batch, hops, slots)`.

    Returns:
        The last query, `(batch, dim)`.

    Example:

    >>> query = keras.Input((16,))
    >>> keys, values = keras.Input((None, 16)), keras.Input((None, 16))
    >>> state, scores = KeyValueMemory(hops=2)(query, keys, values, return_attention_scores=True)
    >>> state.shape, scores.shape
    ((None, 16), (None, 2, None))
    """

    def __init__(
        self,
        hops: int = 1,
        update: str = "dense",
        linear_start: bool = False,
        kernel_initializer: Any = None,
        kernel_regularizer: Any = None,
        dropout: float = 0.0,
        seed: int | None = None,
        capacity: int = 0,
        **kwargs: Any,
    ) -> None:
        super().__init__(kernel_initializer, kernel_regularizer, dropout, seed, **kwargs)
        self.hops = check_positive("hops", hops)
        self.update = check_choice("update", update, "dense", "add", "shared")
        self.linear_start = linear_start
        self.capacity = capacity

    def build(self, query_shape: Shape, keys_shape: Shape, values_shape: Shape | None = None) -> None:
        values_shape = values_shape or keys_shape
        check_query(query_shape)
        check_rank("keys", keys_shape, "batch", "slots", "dim")
        check_rank("values", values_shape, "batch", "slots", "dim")
        if None not in (keys_shape[1], values_shape[1]) and keys_shape[1] != values_shape[1]:
            raise ValueError(
                f"`keys` and `values` must have as many slots. Received: {keys_shape}, {values_shape}"
            )
        dim = query_shape[-1]
        self.to_key = self._projection("to_key", dim, keys_shape[-1])
        self.from_value = self._projection("from_value", values_shape[-1], dim)
        matrices = {"dense": self.hops, "shared": 1, "add": 0}[self.update]
        self.hop_kernels = [self._add_kernel(f"hop_{hop}", (dim, dim), "identity") for hop in range(matrices)]
        if self.linear_start:
            self.softmax_share = self.add_weight((), "ones", trainable=False, name="softmax_share")

    def _projection(self, name: str, inputs: int | None, outputs: int | None) -> Any:
        return None if inputs == outputs else self._add_kernel(name, (inputs, outputs))

    def use_softmax(self, on: bool) -> None:
        """Switches the softmax of a layer made with `linear_start=True`."""
        self.softmax_share.assign(float(on))

    def call(
        self,
        query: Tensor,
        keys: Tensor,
        values: Tensor | None = None,
        memory_mask: Tensor | None = None,
        keys_mask: Tensor | None = None,
        values_mask: Tensor | None = None,
        query_mask: Tensor | None = None,
        return_attention_scores: bool = False,
        training: bool = False,
    ) -> Tensor:
        mask = attention_mask(keys, memory_mask, keys_mask, values_mask)
        keys = zero_unread(keys, mask)
        values = keys if values is None else zero_unread(values, mask)

        state = as_sequence(query, query_mask)
        scores = []
        for hop in range(self.hops):
            attention = self._address(state, keys, mask)
            read = self._read(self._drop(attention, training), values)
            state = self._next_query(state, read, hop)
            scores.append(attention)

        state = like_query(state, query, query_mask)
        if return_attention_scores:
            return state, like_query(ops.stack(scores, axis=2), query, query_mask)
        return state

    def _address(self, query: Tensor, keys: Tensor, mask: Tensor) -> Tensor:
        if self.to_key is not None:
            query = ops.matmul(query, self.to_key)
        logits = times_memory(query, ops.swapaxes(keys, 1, 2))
        attention = self._softmax(logits, mask)
        if self.linear_start:
            linear = logits * ops.cast(mask, logits.dtype)
            return self.softmax_share * attention + (1 - self.softmax_share) * linear
        return attention

    def _softmax(self, logits: Tensor, mask: Tensor) -> Tensor:
        if not self.capacity:
            return masked_softmax(logits, mask)
        empty_slots = self.capacity - ops.sum(ops.cast(mask, "float32"), axis=-1, keepdims=True)
        # Each has a logit of 0, so one slot with the log of their number stands for them all.
        log_count = ops.cast(ops.log(ops.maximum(empty_slots, 1)), logits.dtype)
        empty_logit = ops.zeros_like(logits[..., :1]) + log_count
        logits = ops.concatenate([empty_logit, logits], axis=-1)
        mask = ops.concatenate([empty_slots > 0, mask], axis=-1)
        return masked_softmax(logits, mask)[..., 1:]

    def _read(self, attention: Tensor, values: Tensor) -> Tensor:
        read = times_memory(attention, values)
        return read if self.from_value is None else ops.matmul(read, self.from_value)

    def _next_query(self, query: Tensor, read: Tensor, hop: int) -> Tensor:
        if self.update == "dense":
            return ops.matmul(query + read, self.hop_kernels[hop])
        if self.update == "shared":
            return ops.matmul(query, self.hop_kernels[0]) + read
        return query + read

    def compute_output_shape(
        self, query_shape: Shape, keys_shape: Shape, values_shape: Shape | None = None
    ) -> Shape:
        return tuple(query_shape)

    def compute_output_spec(
        self, query: Tensor, keys: Tensor, *_: Any, return_attention_scores: bool = False, **__: Any
    ) -> Tensor:
        return self._output_spec(query, keys, self.hops, return_attention_scores)

    def get_config(self) -> dict[str, Any]:
        names = ["hops", "update", "linear_start", "capacity"]
        return super().get_config() | {name: getattr(self, name) for name in names}
