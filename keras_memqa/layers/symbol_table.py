from typing import Any

import keras
from keras import ops

from keras_memqa.layers._common import Tensor, zero_padding


@keras.saving.register_keras_serializable(package="keras_memqa")
class SymbolTable(keras.layers.Layer):
    """An embedding whose training step touches only the rows that it looks up, however many there are.

    Masking: id 0 is padding, and embeds as zeros.

    Args:
        size: The number of ids.
        dim: The width of a vector.
        stddev: The spread of the initial vectors. With 0, a symbol that is never trained means nothing.

    Call arguments:
        ids: Integers of any shape, below `size`.

    Returns:
        `(..., dim)`.

    Example:

    >>> SymbolTable(100, 16)(keras.Input((None,), dtype="int32")).shape
    (None, None, 16)
    """

    def __init__(self, size: int, dim: int, stddev: float = 0.0, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.size = size
        self.dim = dim
        self.stddev = stddev
        initializer = keras.initializers.RandomNormal(stddev=stddev) if stddev else "zeros"
        self.table = self.add_weight((size, dim), initializer, name="table", autocast=False)

    def call(self, ids: Tensor) -> Tensor:
        ids = ops.cast(ids, "int32")
        # On TensorFlow, `ops.take` reads the whole variable, which copies it once rows have been updated.
        try:
            rows = self.table.value.sparse_read(ids)
        except AttributeError:  # another backend, or a variable on several devices
            rows = ops.take(self.table, ids, axis=0)
        return zero_padding(ops.cast(rows, self.compute_dtype), ids > 0)

    def compute_output_spec(self, ids: Tensor) -> Tensor:
        return keras.KerasTensor((*ids.shape, self.dim), self.compute_dtype)

    def get_config(self) -> dict[str, Any]:
        return super().get_config() | {"size": self.size, "dim": self.dim, "stddev": self.stddev}
