from typing import Any

import keras
from keras import ops

from keras_memqa.layers._common import (
    Shape,
    Tensor,
    check_choice,
    check_positive,
    check_rank,
    masked_softmax,
    slot_mask,
    zero_padding,
)


@keras.saving.register_keras_serializable(package="keras_memqa")
class KeyValueMemory(keras.layers.Layer):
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
    `values` all allow it. A memory that is all padding reads as zeros.

    Args:
        hops: How many times the memory is read.
        update: How a read changes the query: `"dense"`, `"add"` or `"shared"`.
        linear_start: Adds a switch, `use_softmax(False)`, that removes the softmax for the first
            epochs. It is a weight, so it takes effect in a compiled model.

    Call arguments:
        query: `(batch, dim)`. Several queries can read one memory, as `(batch, queries, dim)`; the
            outputs then have that axis too, and `memory_mask` may have it.
        keys: `(batch, slots, key_dim)`.
        values: `(batch, slots, value_dim)`; the keys if left out.
        memory_mask: `(batch, slots)`, false on padding.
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
        self, hops: int = 1, update: str = "dense", linear_start: bool = False, **kwargs: Any
    ) -> None:
        super().__init__(**kwargs)
        self.hops = check_positive("hops", hops)
        self.update = check_choice("update", update, "dense", "add", "shared")
        self.linear_start = linear_start

    def build(self, query_shape: Shape, keys_shape: Shape, values_shape: Shape | None = None) -> None:
        values_shape = values_shape or keys_shape
        check_rank("query", query_shape, "batch", *["queries"] * (len(query_shape) == 3), "dim")
        check_rank("keys", keys_shape, "batch", "slots", "dim")
        check_rank("values", values_shape, "batch", "slots", "dim")
        if None not in (keys_shape[1], values_shape[1]) and keys_shape[1] != values_shape[1]:
            raise ValueError(
                f"`keys` and `values` must have as many slots. Received: {keys_shape}, {values_shape}"
            )
        dim, key_dim, value_dim = query_shape[-1], keys_shape[-1], values_shape[-1]
        self.to_key = None if key_dim == dim else self.add_weight((dim, key_dim), name="to_key")
        self.from_value = None if value_dim == dim else self.add_weight((value_dim, dim), name="from_value")
        matrices = {"dense": self.hops, "shared": 1, "add": 0}[self.update]
        self.hop_kernels = [
            self.add_weight((dim, dim), "identity", name=f"hop_{hop}") for hop in range(matrices)
        ]
        if self.linear_start:
            self.softmax_share = self.add_weight((), "ones", trainable=False, name="softmax_share")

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
        return_attention_scores: bool = False,
    ) -> Tensor:
        single = len(query.shape) == 2
        query = query[:, None] if single else query
        mask = slot_mask(keys, keys_mask, values_mask)[:, None]
        if memory_mask is not None:
            allowed = ops.cast(memory_mask, "bool")
            mask = ops.logical_and(mask, allowed[:, None] if len(allowed.shape) == 2 else allowed)
        in_use = ops.any(mask, axis=1)
        keys = zero_padding(keys, in_use)
        values = keys if values is None else zero_padding(values, in_use)
        scores = []
        for hop in range(self.hops):
            scores.append(self._address(query, keys, mask))
            read = ops.matmul(scores[-1], values)
            if self.from_value is not None:
                read = ops.matmul(read, self.from_value)
            query = self._next_query(query, read, hop)
        attention = ops.stack(scores, axis=2)
        if single:
            query, attention = query[:, 0], attention[:, 0]
        return (query, attention) if return_attention_scores else query

    def _address(self, query: Tensor, keys: Tensor, mask: Tensor) -> Tensor:
        if self.to_key is not None:
            query = ops.matmul(query, self.to_key)
        logits = ops.matmul(query, ops.swapaxes(keys, 1, 2))
        attention = masked_softmax(logits, mask)
        if self.linear_start:
            linear = logits * ops.cast(mask, logits.dtype)
            return self.softmax_share * attention + (1 - self.softmax_share) * linear
        return attention

    def _next_query(self, query: Tensor, read: Tensor, hop: int) -> Tensor:
        if self.update == "dense":
            return ops.matmul(query + read, self.hop_kernels[hop])
        if self.update == "shared":
            return ops.matmul(query, self.hop_kernels[0]) + read
        return query + read

    def compute_mask(self, inputs: Tensor, previous_mask: Tensor) -> None:
        return None

    def compute_output_spec(
        self, query: Tensor, keys: Tensor, *_: Any, return_attention_scores: bool = False, **__: Any
    ) -> Tensor:
        state = keras.KerasTensor(query.shape, self.compute_dtype)
        scores = keras.KerasTensor((*query.shape[:-1], self.hops, keys.shape[1]), self.compute_dtype)
        return (state, scores) if return_attention_scores else state

    def get_config(self) -> dict[str, Any]:
        own = {"hops": self.hops, "update": self.update, "linear_start": self.linear_start}
        return super().get_config() | own
