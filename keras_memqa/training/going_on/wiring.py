"""What feeds what in a functional model. Keras keeps no public record of it."""

from collections.abc import Iterator
from typing import Any

import keras

from keras_memqa.tensors.types import Tensor


def maker_of(tensor: Tensor) -> Any:
    """The layer or the operation that gave this tensor."""
    return tensor._keras_history.operation


def heads_of(output: Tensor) -> list[keras.Layer]:
    """The last layers with weights on each way to this tensor."""
    calls = _calls_before(_call_that_gave(output), through_weights=False)
    return [call.operation for call in calls if _has_weights(call.operation)]


def inputs_read_by(layer: keras.Layer) -> set[str]:
    """The names of the model's inputs that reach the layer; for one read as `x[..., 1]`, also "x 1"."""
    names = set()
    for call in _calls_before(*layer._inbound_nodes, through_weights=True):
        if call.is_input:
            names.add(call.operation.name)
        match call.arguments.args:
            case (keras.KerasTensor() as whole, (_, int(column))):
                names.add(f"{maker_of(whole).name} {column}")
    return names


def _call_that_gave(tensor: Tensor) -> Any:
    return maker_of(tensor)._inbound_nodes[tensor._keras_history.node_index]


def _calls_before(*last: Any, through_weights: bool) -> Iterator[Any]:
    """These calls and those that lead to them, each once."""
    waiting = list(last)
    seen = set()
    while waiting:
        call = waiting.pop()
        if call in seen:
            continue
        seen.add(call)
        yield call
        if through_weights or not _has_weights(call.operation):
            waiting += call.parent_nodes


def _has_weights(operation: Any) -> bool:
    return isinstance(operation, keras.Layer) and bool(operation.weights)
