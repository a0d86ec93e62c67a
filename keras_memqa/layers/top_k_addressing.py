from typing import Any

import keras
from keras import ops

from keras_memqa.layers._common import Shape, Tensor, check_positive, check_rank, slot_mask

_UNREAD = -1e30


@keras.saving.register_keras_serializable(package="keras_memqa")
class TopKAddressing(keras.layers.Layer):
    """Finds the `k` slots of a large memory whose keys fit a query best, so that only those need be read.

    ```
    scores, slots = top_k(keys . q + bias)
    ```

    It stands where Miller et al. 2016 (arXiv:1606.03126) have key hashing. It has no weights, and computes
    in float32 under any policy. Gradients reach the query, and the chosen keys and biases.

    Masking: a slot is chosen only if `memory_mask` and the implicit Keras mask of `keys` allow it. Where
    fewer than `k` are left, the last places have the slot -1 and the score 0.

    Args:
        k: How many slots to choose.

    Call arguments:
        query: `(batch, dim)`.
        keys: `(batch, slots, dim)`, or `(1, slots, dim)` for one memory that the batch shares.
        bias: `(batch or 1, slots)`, a score from elsewhere, such as BM25's.
        memory_mask: `(batch or 1, slots)`, false on padding.

    Returns:
        The scores, best first, and their slots as int32; both `(batch, k)`.

    Example:

    >>> query, keys = keras.Input((16,)), keras.Input((None, 16))
    >>> scores, slots = TopKAddressing(k=8)(query, keys)
    >>> scores.shape, slots.shape
    ((None, 8), (None, 8))
    """

    def __init__(self, k: int, **kwargs: Any) -> None:
        super().__init__(**kwargs | {"autocast": False})
        self.k = check_positive("k", k)
        self.supports_masking = True

    def build(self, query_shape: Shape, keys_shape: Shape) -> None:
        check_rank("query", query_shape, "batch", "dim")
        check_rank("keys", keys_shape, "batch", "slots", "dim")
        if query_shape[-1] != keys_shape[-1]:
            raise ValueError(f"`query` and `keys` must be as wide. Received: {query_shape}, {keys_shape}")

    def call(
        self,
        query: Tensor,
        keys: Tensor,
        bias: Tensor | None = None,
        memory_mask: Tensor | None = None,
        keys_mask: Tensor | None = None,
    ) -> tuple[Tensor, Tensor]:
        # This way round, the memory is never transposed, which would copy it.
        column = ops.expand_dims(ops.cast(query, "float32"), -1)
        scores = ops.matmul(ops.cast(keys, "float32"), column)[..., 0]
        if bias is not None:
            scores += ops.cast(bias, "float32")
        scores = ops.where(slot_mask(keys, memory_mask, keys_mask), scores, _UNREAD)

        padded = ops.pad(scores, [(0, 0), (0, self.k)], constant_values=_UNREAD)
        best, slots = ops.top_k(padded, self.k)
        is_real = best > _UNREAD / 2
        return ops.where(is_real, best, 0.0), ops.where(is_real, ops.cast(slots, "int32"), -1)

    def compute_mask(self, *_: Any) -> None:
        return None

    def compute_output_spec(self, query: Tensor, *_: Any, **__: Any) -> tuple[Tensor, Tensor]:
        shape = (query.shape[0], self.k)
        return keras.KerasTensor(shape, "float32"), keras.KerasTensor(shape, "int32")

    def get_config(self) -> dict[str, Any]:
        return super().get_config() | {"k": self.k}
