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
        self.projected_size = units * (3 if update_gate else 2)

    def build(self, input_shape: Shape) -> None:
        self.recurrent_kernel = self.add_weight(
            (self.units, self.projected_size),
            self.recurrent_initializer,
            regularizer=self.recurrent_regularizer,
            name="recurrent_kernel",
        )

    def call(self, inputs: Tensor, states: list[Tensor]) -> tuple[Tensor, list[Tensor]]:
        (state,) = states
        gate = inputs[:, -1:]
        fact = self._by_name(inputs[:, :-1])
        past = self._by_name(ops.matmul(state, self.recurrent_kernel))
        reset = ops.sigmoid(fact["reset"] + past["reset"])
        candidate = ops.tanh(fact["candidate"] + reset * past["candidate"])
        if self.update_gate:
            update = ops.sigmoid(fact["update"] + past["update"])
            candidate = update * state + (1 - update) * candidate
        state = gate * candidate + (1 - gate) * state
        return state, [state]

    def _by_name(self, projected: Tensor) -> dict[str, Tensor]:
        names = ["reset", "candidate", "update"] if self.update_gate else ["reset", "candidate"]
        return dict(zip(names, ops.split(projected, len(names), axis=-1), strict=True))

    def get_config(self) -> dict[str, Any]:
        return super().get_config() | {
            "units": self.units,
            "update_gate": self.update_gate,
            "recurrent_initializer": keras.saving.serialize_keras_object(self.recurrent_initializer),
            "recurrent_regularizer": keras.saving.serialize_keras_object(self.recurrent_regularizer),
        }
