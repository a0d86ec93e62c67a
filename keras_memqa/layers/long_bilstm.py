from typing import Any

import keras
from keras import ops

from keras_memqa.layers import through_time
from keras_memqa.layers._common import Shape, Tensor, check_positive, check_rank, slot_mask, zero_padding

# The tokens in one turn of the loop.
_BLOCK = 8
# A step's input has this many parts, each `2 units` wide: one for each of the four gates, and the mask.
_PARTS = 5
# Makes the forget gate start open.
_FORGET_BIAS = 1


@keras.saving.register_keras_serializable(package="keras_memqa")
class LongBiLSTM(keras.layers.Layer):
    """A bidirectional LSTM for thousands of tokens.

    It computes what `Bidirectional(LSTM(units, return_sequences=True))` does. On TensorFlow, that
    layer's gradient takes time in the square of its loop's turns. Here one loop serves both directions.
    In training on TensorFlow it has a gradient in linear time, and otherwise a turn takes eight tokens.

    Masking: a masked token repeats its neighbour's state. So the forward half of the last output and
    the backward half of the first are the two directions' final states.

    Args:
        units: The width of each direction.

    Call arguments:
        tokens: `(batch, tokens, dim)`.
        mask: `(batch, tokens)`, false on padding; by default the implicit Keras mask, which is passed on.

    Returns:
        `(batch, tokens, 2 units)`: the forward states, then the backward ones.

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
        cell = _BlockCell(self.units, dtype=self.dtype_policy)
        self.blocks = keras.layers.RNN(cell, return_sequences=True, dtype=self.dtype_policy)
        self.blocks.build((None, None, cell.input_size))

    def call(self, tokens: Tensor, mask: Tensor | None = None, training: bool = False) -> Tensor:
        mask = slot_mask(tokens, mask)
        tokens = zero_padding(tokens, mask)
        real = ops.cast(mask, tokens.dtype)[..., None]
        read = self._through_time if training and through_time.IS_NEEDED else self._in_blocks
        forward_states, backward_states = ops.split(read(tokens, real), 2, axis=-1)
        return ops.concatenate([forward_states, ops.flip(backward_states, axis=1)], axis=-1)

    def _through_time(self, tokens: Tensor, real: Tensor) -> Tensor:
        """Both directions' states after each of their own steps, `(batch, tokens, 2 units)`."""
        tokens = _both_ways(ops.swapaxes(tokens, 0, 1))
        real = ops.repeat(_both_ways(ops.swapaxes(real, 0, 1)), self.units, axis=-1)
        bias = ops.reshape(self.bias, (2, 4, self.units)) + ops.cast(
            [[0], [_FORGET_BIAS], [0], [0]], tokens.dtype
        )
        bias = ops.reshape(ops.swapaxes(bias, 0, 1), (-1,))
        gates = through_time.projected(tokens, _joint_kernel(self.kernels), bias, 2 * self.units)
        recurrent = _joint_kernel(self.blocks.cell.kernels)
        states = through_time.through_time(through_time.LSTMEquations(), gates, real, recurrent)
        return ops.swapaxes(states, 0, 1)

    def _in_blocks(self, tokens: Tensor, real: Tensor) -> Tensor:
        """The same as `_through_time`, with the backend's own gradient."""
        batch, length, _ = ops.shape(tokens)
        turns = (length + _BLOCK - 1) // _BLOCK
        forwards = self._step_inputs(tokens, real, turns, direction=0)
        backwards = self._step_inputs(ops.flip(tokens, axis=1), ops.flip(real, axis=1), turns, direction=1)
        side_by_side = [part for pair in zip(forwards, backwards, strict=True) for part in pair]
        steps = ops.concatenate(side_by_side, axis=-1)

        states = self.blocks(ops.reshape(steps, (batch, turns, self.blocks.cell.input_size)))
        return ops.reshape(states, (batch, turns * _BLOCK, 2 * self.units))[:, :length]

    def _step_inputs(self, tokens: Tensor, real: Tensor, turns: Any, direction: int) -> list[Tensor]:
        """One direction's parts, each `(batch, turns * _BLOCK, units)`."""
        gates = ops.matmul(_in_whole_blocks(tokens, turns), self.kernels[direction]) + self.bias[direction]
        mask = ops.repeat(_in_whole_blocks(real, turns), self.units, axis=-1)
        return [*ops.split(gates, 4, axis=-1), mask]

    def compute_mask(self, inputs: Tensor, previous_mask: Tensor) -> Tensor:
        return previous_mask

    def compute_output_spec(
        self, tokens: Tensor, mask: Tensor | None = None, training: bool = False
    ) -> Tensor:
        return keras.KerasTensor((*tokens.shape[:2], 2 * self.units), self.compute_dtype)

    def get_config(self) -> dict[str, Any]:
        return super().get_config() | {"units": self.units}


def _both_ways(steps: Tensor) -> Tensor:
    """Each of the `(time, batch, dim)` steps beside the one that is as far from the end."""
    return ops.concatenate([steps, ops.flip(steps, axis=0)], axis=-1)


def _joint_kernel(kernels: list[Tensor]) -> Tensor:
    """One product serves both directions, through a matrix that is 0 between them."""
    rows, columns = kernels[0].shape
    forwards, backwards = (ops.reshape(kernel, (rows, 4, columns // 4)) for kernel in kernels)
    zeros = ops.zeros_like(forwards)
    from_forwards = ops.concatenate([forwards, zeros], axis=-1)
    from_backwards = ops.concatenate([zeros, backwards], axis=-1)
    kernel = ops.concatenate([from_forwards, from_backwards], axis=0)
    return ops.reshape(kernel, (2 * rows, 2 * columns))


def _in_whole_blocks(values: Tensor, turns: Any) -> Tensor:
    padding = ops.zeros((ops.shape(values)[0], _BLOCK, values.shape[-1]), values.dtype)
    return ops.concatenate([values, padding], axis=1)[:, : turns * _BLOCK]


class _BlockCell(keras.layers.Layer):
    """A block of steps. Each has the four gates' inputs and the mask, forwards beside backwards."""

    def __init__(self, units: int, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.units = units
        self.state_size = [2 * units, 2 * units]
        self.input_size = _BLOCK * _PARTS * 2 * units
        self.output_size = _BLOCK * 2 * units

    def build(self, input_shape: Shape) -> None:
        shape = (self.units, 4 * self.units)
        self.kernels = [self.add_weight(shape, "orthogonal", name=f"recurrent_{n}") for n in (0, 1)]

    def call(self, inputs: Tensor, states: list[Tensor]) -> tuple[Tensor, list[Tensor]]:
        state, cell = states
        kernel = _joint_kernel(self.kernels)
        parts = ops.split(inputs, _BLOCK * _PARTS, axis=-1)
        outputs = []
        for start in range(0, len(parts), _PARTS):
            state, cell = self._step(parts[start : start + _PARTS], state, cell, kernel)
            outputs.append(state)
        return ops.concatenate(outputs, axis=-1), [state, cell]

    @staticmethod
    def _step(parts: list[Tensor], state: Tensor, cell: Tensor, kernel: Tensor) -> tuple[Tensor, Tensor]:
        *from_token, real = parts
        from_state = ops.split(ops.matmul(state, kernel), 4, axis=-1)
        input_gate, forget_gate, candidate, output_gate = (
            one + other for one, other in zip(from_token, from_state, strict=True)
        )
        kept = ops.sigmoid(forget_gate + _FORGET_BIAS) * cell
        next_cell = kept + ops.sigmoid(input_gate) * ops.tanh(candidate)
        next_state = ops.sigmoid(output_gate) * ops.tanh(next_cell)
        # Not `+=`: on PyTorch, that overwrites a tensor that the gradient needs.
        state = state + real * (next_state - state)
        cell = cell + real * (next_cell - cell)
        return state, cell
