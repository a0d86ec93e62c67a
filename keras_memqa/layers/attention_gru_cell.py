from typing import Any

import keras
from keras import ops

from keras_memqa.layers._common import Shape, Tensor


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

    def __init__(self, units: int, update_gate: bool, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.units = self.state_size = units
        self.update_gate = update_gate
        self.projected_size = units * (3 if update_gate else 2)

    def build(self, input_shape: Shape) -> None:
        shape = (self.units, self.projected_size)
        self.recurrent_kernel = self.add_weight(shape, "orthogonal", name="recurrent_kernel")

    def call(self, inputs: Tensor, states: list[Tensor]) -> tuple[Tensor, list[Tensor]]:
        state, gate = states[0], inputs[:, -1:]
        parts = self.projected_size // self.units
        fact = ops.split(inputs[:, :-1], parts, axis=-1)
        past = ops.split(ops.matmul(state, self.recurrent_kernel), parts, axis=-1)
        candidate = ops.tanh(fact[1] + ops.sigmoid(fact[0] + past[0]) * past[1])
        if self.update_gate:
            keep = ops.sigmoid(fact[2] + past[2])
            candidate = keep * state + (1 - keep) * candidate
        state = gate * candidate + (1 - gate) * state
        return state, [state]

    def get_config(self) -> dict[str, Any]:
        return super().get_config() | {"units": self.units, "update_gate": self.update_gate}
