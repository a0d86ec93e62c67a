from typing import Any

import keras
from keras import ops

from keras_memqa.layers._common import Shape, Tensor, check_positive, check_rank, slot_mask, zero_padding

_BLOCK = 8


@keras.saving.register_keras_serializable(package="keras_memqa")
class LongBiLSTM(keras.layers.Layer):
    """A bidirectional LSTM for thousands of tokens.

    It computes what `Bidirectional(LSTM(units, return_sequences=True))` does. On TensorFlow, that
    layer's gradient takes time in the square of its loop's turns. Here a turn takes eight tokens in
    both directions.

    Masking: a masked token repeats its neighbour's state. So the forward half of the last output and
    the backward half of the first are the two directions' final states.

    Args:
        units: The width of each direction.

    Call arguments:
        tokens: `(batch, tokens, dim)`.
        mask: `(batch, tokens)`, false on padding.

    Example:

    >>> LongBiLSTM(16)(keras.Input((None, 8))).shape
    (None, None, 32)
    """

    def __init__(self, units: int, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.units = check_positive("units", units)

    def build(self, tokens_shape: Shape) -> None:
        check_rank("tokens", tokens_shape, "batch", "tokens", "dim")
        self.kernels = [
            self.add_weight((tokens_shape[-1], 4 * self.units), name=f"kernel_{n}") for n in (0, 1)
        ]
        self.bias = self.add_weight((2, 4 * self.units), "zeros", name="bias")
        self.blocks = keras.layers.RNN(
            _BlockCell(self.units, dtype=self.dtype_policy), return_sequences=True, dtype=self.dtype_policy
        )
        self.blocks.build((None, None, _BLOCK * 10 * self.units))

    def call(self, tokens: Tensor, mask: Tensor | None = None) -> Tensor:
        mask, (batch, length, _) = slot_mask(tokens, mask), ops.shape(tokens)
        turns, units = (length + _BLOCK - 1) // _BLOCK, self.units
        marked = ops.concatenate(
            [zero_padding(tokens, mask), ops.cast(mask, tokens.dtype)[..., None]], axis=-1
        )
        padding, parts = ops.zeros((batch, _BLOCK, marked.shape[-1]), marked.dtype), []
        for way, read in enumerate([marked, ops.flip(marked, axis=1)]):
            read = ops.concatenate([read, padding], axis=1)[:, : turns * _BLOCK]
            gates = ops.matmul(read[..., :-1], self.kernels[way]) + self.bias[way]
            parts.append([*ops.split(gates, 4, axis=-1), ops.repeat(read[..., -1:], units, axis=-1)])
        steps = ops.concatenate([part for pair in zip(*parts, strict=True) for part in pair], axis=-1)
        states = self.blocks(ops.reshape(steps, (batch, turns, _BLOCK * 10 * units)))
        states = ops.reshape(states, (batch, turns * _BLOCK, 2 * units))[:, :length]
        return ops.concatenate([states[..., :units], ops.flip(states[..., units:], axis=1)], axis=-1)

    def compute_mask(self, inputs: Tensor, previous_mask: Tensor) -> Tensor:
        return previous_mask

    def compute_output_spec(self, tokens: Tensor, mask: Tensor | None = None) -> Tensor:
        return keras.KerasTensor((*tokens.shape[:2], 2 * self.units), self.compute_dtype)

    def get_config(self) -> dict[str, Any]:
        return super().get_config() | {"units": self.units}


class _BlockCell(keras.layers.Layer):
    """A block of steps. Each has the four gates' inputs and the mask, forwards beside backwards."""

    def __init__(self, units: int, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.units, self.state_size, self.output_size = units, [2 * units] * 2, _BLOCK * 2 * units

    def build(self, input_shape: Shape) -> None:
        shape = (self.units, 4 * self.units)
        self.kernels = [self.add_weight(shape, "orthogonal", name=f"recurrent_{n}") for n in (0, 1)]

    def call(self, inputs: Tensor, states: list[Tensor]) -> tuple[Tensor, list[Tensor]]:
        # One product serves both directions, through a matrix that is 0 between them.
        forwards, backwards = (ops.reshape(kernel, (self.units, 4, self.units)) for kernel in self.kernels)
        rows = [
            ops.concatenate(pair, axis=-1) for pair in ([forwards, 0 * forwards], [0 * backwards, backwards])
        ]
        kernel = ops.reshape(ops.concatenate(rows, axis=0), (2 * self.units, 8 * self.units))
        (state, cell), outputs, given = states, [], ops.split(inputs, _BLOCK * 5, axis=-1)
        for step in range(_BLOCK):
            *own, real = given[5 * step : 5 * step + 5]
            past = ops.split(ops.matmul(state, kernel), 4, axis=-1)
            enter, keep, new, leave = (one + other for one, other in zip(own, past, strict=True))
            moved = ops.sigmoid(keep + 1) * cell + ops.sigmoid(enter) * ops.tanh(new)
            cell += real * (moved - cell)
            state += real * (ops.sigmoid(leave) * ops.tanh(moved) - state)
            outputs.append(state)
        return ops.concatenate(outputs, axis=-1), [state, cell]
