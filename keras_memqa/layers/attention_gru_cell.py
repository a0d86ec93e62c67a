from typing import Any

import keras
from keras import ops

from keras_memqa.layers._common import Shape, Tensor
from keras_memqa.layers.through_time import GRUEquations, Step


class AttentionGRUCell(keras.layers.Layer):
    """One step of an episode: a GRU whose state moves only as far as the fact's gate allows.

    ```
    r = sigmoid(x_r + U_r h)
    c = tanh(x_c + r * U_c h)
    h = g c + (1 - g) h                         attention GRU: the gate replaces the update gate
    h = g (z h + (1 - z) c) + (1 - g) h         gated GRU, with z = sigmoid(x_z + U_z h)
    ```

    Its input is `[x_r, x_c, (x_z,) g]`. The facts are the same in every pass, so `EpisodicMemory`
    projects them once, outside the loop.
    """

    def __init__(
        self,
        units: int,
        update_gate: bool,
        recurrent_initializer: Any = "orthogonal",
        recurrent_regularizer: Any = None,
        **kwargs: Any,
    ) -> None:
        super().__init__(**kwargs)
        self.units = units
        self.state_size = units
        self.update_gate = update_gate
        self.recurrent_initializer = recurrent_initializer
        self.recurrent_regularizer = recurrent_regularizer
        parts = ["reset", "candidate", "update"] if update_gate else ["reset", "candidate"]
        self.equations = GRUEquations(*parts)
        self.projected_size = units * len(parts)

    def build(self, input_shape: Shape) -> None:
        self.recurrent_kernel = self.add_weight(
            (self.units, self.projected_size),
            self.recurrent_initializer,
            regularizer=self.recurrent_regularizer,
            name="recurrent_kernel",
        )

    def call(self, inputs: Tensor, states: list[Tensor]) -> tuple[Tensor, list[Tensor]]:
        parts = len(self.equations.parts)
        fact = ops.split(inputs[:, :-1], parts, axis=-1)
        past = ops.split(ops.matmul(states[0], self.recurrent_kernel), parts, axis=-1)
        (state,) = self.equations.forward(Step(fact, past, inputs[:, -1:], list(states)))
        return state, [state]

    def get_config(self) -> dict[str, Any]:
        return super().get_config() | {
            "units": self.units,
            "update_gate": self.update_gate,
            "recurrent_initializer": keras.saving.serialize_keras_object(self.recurrent_initializer),
            "recurrent_regularizer": keras.saving.serialize_keras_object(self.recurrent_regularizer),
        }
