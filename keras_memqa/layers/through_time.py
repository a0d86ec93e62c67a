"""Backpropagation through time, in time proportional to a sequence's length.

On TensorFlow, the gradient of a loop adds up a tensor as long as the whole sequence at every step. Here the
gradient is a loop of its own, and what needs no loop, such as a kernel's gradient, is one product outside it.
"""

from typing import Any, NamedTuple, Protocol

import keras
from keras import ops

from keras_memqa.layers._common import Tensor

# The other backends' own gradients are linear already.
IS_NEEDED = keras.backend.backend() == "tensorflow"


class Step(NamedTuple):
    """What a cell reads, for one step or for all at once; or the gradients of those.

    The cell's parts are kept apart, because XLA is slow to join tensors on a CPU.

    Attributes:
        inputs: The input's share of each part.
        past: The same from the first state.
        gate: `(..., 1)`: how far the states move. It is 0 on padding.
        states: Those before the step. The first is the output.
    """

    inputs: list[Tensor]
    past: list[Tensor]
    gate: Tensor
    states: list[Tensor]


class Equations(Protocol):
    """A cell without its matrix products."""

    state_count: int

    def forward(self, step: Step) -> list[Tensor]:
        """The states after the step."""

    def backward(self, step: Step, upstream: list[Tensor]) -> Step:
        """The gradients of what it read, from those of the states after it."""


class GRUEquations:
    """`h + g (1 - z) (c - h)`. `parts` orders "reset", "candidate" and, unless `z` is 0, "update"."""

    state_count = 1

    def __init__(self, *parts: str) -> None:
        self.parts = parts

    def forward(self, step: Step) -> list[Tensor]:
        _, update, candidate = self._activations(step)
        (state,) = step.states
        return [state + step.gate * (1 - update) * (candidate - state)]

    def backward(self, step: Step, upstream: list[Tensor]) -> Step:
        reset, update, candidate = self._activations(step)
        (state,) = step.states
        (of_state,) = upstream
        of_moved = of_state * step.gate * (1 - update)
        of_candidate = of_moved * (1 - ops.square(candidate))
        of_inputs = {
            "candidate": of_candidate,
            "reset": of_candidate * self._by_name(step.past)["candidate"] * reset * (1 - reset),
            "update": of_moved * (state - candidate) * update,
        }
        of_past = of_inputs | {"candidate": of_candidate * reset}
        of_gate = ops.sum(of_state * (1 - update) * (candidate - state), axis=-1, keepdims=True)
        return Step(self._in_order(of_inputs), self._in_order(of_past), of_gate, [of_state - of_moved])

    def _activations(self, step: Step) -> tuple[Tensor, Tensor, Tensor]:
        inputs = self._by_name(step.inputs)
        past = self._by_name(step.past)
        reset = ops.sigmoid(inputs["reset"] + past["reset"])
        update = ops.sigmoid(inputs["update"] + past["update"]) if "update" in self.parts else 0
        return reset, update, ops.tanh(inputs["candidate"] + reset * past["candidate"])

    def _by_name(self, parts: list[Tensor]) -> dict[str, Tensor]:
        return dict(zip(self.parts, parts, strict=True))

    def _in_order(self, by_name: dict[str, Tensor]) -> list[Tensor]:
        return [by_name[name] for name in self.parts]


class LSTMEquations:
    """Keras's LSTM. Its gate is only ever a mask, so it gets no gradient."""

    state_count = 2

    def forward(self, step: Step) -> list[Tensor]:
        *_, output_gate, cell = self._activations(step)
        moved = [output_gate * ops.tanh(cell), cell]
        return [old + step.gate * (new - old) for old, new in zip(step.states, moved, strict=True)]

    def backward(self, step: Step, upstream: list[Tensor]) -> Step:
        input_gate, forget_gate, candidate, output_gate, cell = self._activations(step)
        squashed = ops.tanh(cell)
        of_output = step.gate * upstream[0]
        of_cell = step.gate * upstream[1] + of_output * output_gate * (1 - ops.square(squashed))
        of_parts = [
            of_cell * candidate * input_gate * (1 - input_gate),
            of_cell * step.states[1] * forget_gate * (1 - forget_gate),
            of_cell * input_gate * (1 - ops.square(candidate)),
            of_output * squashed * output_gate * (1 - output_gate),
        ]
        of_states = [(1 - step.gate) * upstream[0], (1 - step.gate) * upstream[1] + of_cell * forget_gate]
        return Step(of_parts, of_parts, ops.zeros_like(step.gate), of_states)

    @staticmethod
    def _activations(step: Step) -> tuple[Tensor, ...]:
        """The four parts in Keras's order, and the new cell state."""
        parts = [one + other for one, other in zip(step.inputs, step.past, strict=True)]
        input_gate, forget_gate, output_gate = (ops.sigmoid(parts[place]) for place in (0, 1, 3))
        candidate = ops.tanh(parts[2])
        cell = forget_gate * step.states[1] + input_gate * candidate
        return input_gate, forget_gate, candidate, output_gate, cell


def projected(values: Tensor, kernel: Tensor, bias: Tensor, units: int) -> list[Tensor]:
    """`values kernel + bias` in parts of that width."""
    count = kernel.shape[-1] // units
    pairs = zip(ops.split(kernel, count, axis=-1), ops.split(bias, count), strict=True)
    return [ops.matmul(values, own_kernel) + own_bias for own_kernel, own_bias in pairs]


def through_time(
    equations: Equations, inputs: list[Tensor], gates: Tensor, kernel: Tensor, bias: Tensor | None = None
) -> Tensor:
    """The output after each step, `(time, batch, units)`, from states of 0.

    Args:
        inputs: For each of the cell's parts, `(time, batch, units)`.
        gates: `(time, batch, 1)`.
        kernel, bias: `(units, parts * units)` and `(parts * units,)`: they project the last output.
    """
    units, width = kernel.shape
    bias = ops.zeros((width,), gates.dtype) if bias is None else bias

    @ops.custom_gradient
    def run(gates: Tensor, kernel: Tensor, bias: Tensor, *inputs: Tensor) -> Any:
        zeros = [ops.zeros_like(inputs[0][0])] * equations.state_count

        def forward(states: list[Tensor], time: Tensor) -> tuple[list[Tensor], list[Tensor]]:
            past = ops.split(ops.matmul(states[0], kernel) + bias, len(inputs), axis=-1)
            states = equations.forward(Step([part[time] for part in inputs], past, gates[time], states))
            return states, states

        _, after = ops.scan(forward, zeros, _times(gates))

        def gradient(upstream: Tensor) -> tuple[Tensor, ...]:
            before = [ops.concatenate([zeros[0][None], states[:-1]]) for states in after]
            steps = Step(list(inputs), projected(before[0], kernel, bias, units), gates, before)
            gradients = equations.backward(steps, _of_states(equations, steps, kernel, upstream))
            outputs = ops.transpose(_rows(before[0]))
            of_kernel = ops.concatenate([ops.matmul(outputs, _rows(part)) for part in gradients.past], axis=1)
            of_bias = ops.concatenate([ops.sum(_rows(part), axis=0) for part in gradients.past])
            return gradients.gate, of_kernel, of_bias, *gradients.inputs

        return after[0], gradient

    # A copy, since a custom gradient takes tensors and no variables.
    return run(gates, ops.copy(kernel), bias, *inputs)


def _of_states(equations: Equations, steps: Step, kernel: Tensor, of_outputs: Tensor) -> list[Tensor]:
    """The gradients of the states after each step: from its own output, and through all later steps."""
    transposed = ops.split(ops.transpose(kernel), len(steps.past))

    def backward(later: list[Tensor], time: Tensor) -> tuple[list[Tensor], list[Tensor]]:
        step = keras.tree.map_structure(lambda sequence: sequence[time], steps)
        totals = [later[0] + of_outputs[time], *later[1:]]
        gradients = equations.backward(step, totals)
        of_earlier_output = sum(map(ops.matmul, gradients.past, transposed), start=gradients.states[0])
        return [of_earlier_output, *gradients.states[1:]], totals

    zeros = [ops.zeros_like(states[0]) for states in steps.states]
    return ops.scan(backward, zeros, _times(of_outputs), reverse=True)[1]


def _times(sequence: Tensor) -> Tensor:
    """What the loops go over, since Keras's `scan` fails on several sequences of unknown length."""
    return ops.arange(0, ops.shape(sequence)[0], dtype="int32")


def _rows(sequence: Tensor) -> Tensor:
    return ops.reshape(sequence, (-1, sequence.shape[-1]))
