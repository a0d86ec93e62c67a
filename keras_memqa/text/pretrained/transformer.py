"""The block that BERT and RoBERTa repeat, on stock Keras layers. It needs no TensorFlow."""

from collections.abc import Mapping
from typing import Any, NamedTuple, Self

import keras
from keras import ops

from keras_memqa.tensors.types import Tensor

# Far enough below any logit to leave it no attention, and still finite in float16.
MASKED = -1e4


class Packing(NamedTuple):
    """A batch's tokens as rows, without its padding.

    Attributes:
        cell_of_row: `(rows,)`: each token's place in the flattened batch.
        row_of_cell: `(batch, tokens)`. Padding has the row of the token before it.
    """

    cell_of_row: Tensor
    row_of_cell: Tensor

    @classmethod
    def of(cls, is_token: Tensor) -> Self:
        """From a `(batch, tokens)` mask whose first entry is true."""
        flat = ops.reshape(is_token, (-1,))
        rows = ops.cumsum(ops.cast(flat, "int32")) - 1
        return cls(ops.cast(ops.nonzero(flat)[0], "int32"), ops.reshape(rows, ops.shape(is_token)))

    def packed(self, values: Tensor) -> Tensor:
        """From `(batch, tokens, dim)` to `(rows, dim)`."""
        return ops.take(ops.reshape(values, (-1, values.shape[-1])), self.cell_of_row, axis=0)

    def padded(self, rows: Tensor) -> Tensor:
        return ops.take(rows, self.row_of_cell, axis=0)


@keras.saving.register_keras_serializable(package="keras_memqa")
class AdaptedDense(keras.layers.Layer):
    """A frozen dense layer, and a change of low rank that learns (Hu et al. 2021, arXiv:2106.09685).

    Keras's own `enable_lora` multiplies the change out at every call, which takes longer than a short text.

    Args:
        rate: Under Adam, the factors learn at this share of the optimizer's rate.
    """

    def __init__(self, units: int, rank: int, rate: float = 1.0, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.units = units
        self.rank = rank
        self.rate = rate

    def build(self, input_shape: tuple[Any, ...]) -> None:
        inputs = input_shape[-1]
        self.kernel = self.add_weight((inputs, self.units), "zeros", trainable=False, name="kernel")
        self.bias = self.add_weight((self.units,), "zeros", name="bias")
        # Both factors are stored divided by the rate, so Adam's steps move them that much less.
        initializer = keras.initializers.VarianceScaling(self.rate**-2, distribution="uniform")
        self.down = self.add_weight((inputs, self.rank), initializer, name="down")
        self.up = self.add_weight((self.rank, self.units), "zeros", name="up")

    def call(self, inputs: Tensor) -> Tensor:
        reduced = ops.matmul(inputs, self.down)
        if self.rate != 1:
            reduced *= self.rate**2
        change = ops.matmul(reduced, self.up)
        return ops.matmul(inputs, self.kernel) + change + self.bias

    def compute_output_shape(self, input_shape: tuple[Any, ...]) -> tuple[Any, ...]:
        return (*input_shape[:-1], self.units)

    def get_config(self) -> dict[str, Any]:
        return super().get_config() | {"units": self.units, "rank": self.rank, "rate": self.rate}


@keras.saving.register_keras_serializable(package="keras_memqa")
class TransformerBlock(keras.layers.Layer):
    """Self-attention and then a feed-forward network, each added to its input and normalised.

    Args:
        heads: The number of attention heads.
        hidden_units: The width of the feed-forward network.
        epsilon: That of the layer normalisations.
        rank: If above 0, the kernels are frozen, and each learns a change of this rank.
        rate: Those changes learn at this share of the optimizer's rate.

    Call arguments:
        states: `(batch, tokens, dim)`.
        attention_bias: Added to the attention's logits, `(batch, heads, tokens, tokens)`, or with 1 for
            `heads` or the first `tokens`. It is `MASKED` on padding.
        packing: With it, `states` and the result are its rows, `(rows, dim)`.
    """

    def __init__(
        self,
        heads: int,
        hidden_units: int,
        epsilon: float = 1e-12,
        rank: int = 0,
        rate: float = 1.0,
        **kwargs: Any,
    ) -> None:
        super().__init__(**kwargs)
        self.heads = heads
        self.hidden_units = hidden_units
        self.epsilon = epsilon
        self.rank = rank
        self.rate = rate

    def build(self, states_shape: tuple[Any, ...]) -> None:
        dim = states_shape[-1]
        self.query_key_value = self._dense("query_key_value", dim, 3 * dim)
        self.attention_output = self._dense("attention_output", dim, dim)
        self.attention_norm = self._norm("attention_norm", dim)
        self.hidden = self._dense("hidden", dim, self.hidden_units)
        self.hidden_output = self._dense("hidden_output", self.hidden_units, dim)
        self.hidden_norm = self._norm("hidden_norm", dim)

    def _dense(self, name: str, inputs: int, units: int) -> keras.layers.Layer:
        if self.rank:
            layer = AdaptedDense(units, self.rank, self.rate, name=name, dtype=self.dtype_policy)
        else:
            layer = keras.layers.Dense(units, kernel_initializer="zeros", name=name, dtype=self.dtype_policy)
        layer.build((None, inputs))
        return layer

    def _norm(self, name: str, dim: int) -> keras.layers.Layer:
        layer = keras.layers.LayerNormalization(epsilon=self.epsilon, name=name, dtype=self.dtype_policy)
        layer.build((None, dim))
        return layer

    def set_pretrained(self, weights: Mapping[str, Any]) -> None:
        """Takes a checkpoint's arrays, named like `hidden.kernel` and `hidden_norm.gamma`."""
        for name, array in weights.items():
            layer, weight = name.split(".")
            getattr(getattr(self, layer), weight).assign(array)

    def call(self, states: Tensor, attention_bias: Tensor, packing: Packing | None = None) -> Tensor:
        dim = states.shape[-1]
        # With one row a token, each dense layer is a single matrix product.
        rows = ops.reshape(states, (-1, dim))
        projected = self.query_key_value(rows)
        if packing is None:
            read = self._attend(projected, attention_bias, *ops.shape(states)[:2])
        else:
            padded = packing.padded(projected)
            read = packing.packed(self._attend(padded, attention_bias, *ops.shape(padded)[:2]))
        rows = self.attention_norm(rows + self.attention_output(read))
        hidden = ops.gelu(self.hidden(rows), approximate=False)
        rows = self.hidden_norm(rows + self.hidden_output(hidden))
        return ops.reshape(rows, ops.shape(states))

    def _attend(self, projected: Tensor, attention_bias: Tensor, batch: Any, tokens: Any) -> Tensor:
        dim = projected.shape[-1] // 3
        head_dim = dim // self.heads
        projected = ops.reshape(projected, (batch, tokens, 3, self.heads, head_dim))
        query, key, value = ops.unstack(ops.transpose(projected, (2, 0, 3, 1, 4)), 3)
        logits = ops.matmul(query * head_dim**-0.5, ops.swapaxes(key, 2, 3))
        read = ops.matmul(ops.softmax(logits + attention_bias), value)
        return ops.reshape(ops.swapaxes(read, 1, 2), (-1, dim))

    def compute_output_shape(self, states_shape: tuple[Any, ...]) -> tuple[Any, ...]:
        return states_shape

    def get_config(self) -> dict[str, Any]:
        own = {name: getattr(self, name) for name in ("heads", "hidden_units", "epsilon", "rank", "rate")}
        return super().get_config() | own
