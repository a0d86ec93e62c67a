"""Keras's recurrent layers, declaring that they support masks, and training in linear time.

In Keras 3.16 they skip masked steps, yet set `supports_masking` to false. So each warns when it is
given a mask, and drops it from its output. The flag is not part of a layer's config, so setting it
on an instance would last only until the model is saved or cloned.

The classes keep Keras's names, because a `.keras` file finds a layer's weights by its class's name.
"""

from typing import Any

import keras
from keras import ops

from keras_memqa.layers import through_time
from keras_memqa.layers._common import Tensor, slot_mask, zero_padding

_PLAIN_OPTIONS = {
    "activation": "tanh",
    "recurrent_activation": "sigmoid",
    "use_bias": True,
    "reset_after": True,
    "dropout": 0,
    "recurrent_dropout": 0,
    "stateful": False,
    "return_state": False,
    "unroll": False,
    "use_cudnn": False,
}


class _SupportsMasking:
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.supports_masking = True


class _KeepsUseCudnn(_SupportsMasking):
    """Keras leaves `use_cudnn` out of the config, so a copy for mixed precision would use cuDNN again."""

    use_cudnn: bool | str

    def get_config(self) -> dict[str, Any]:
        return super().get_config() | {"use_cudnn": self.use_cudnn}  # type: ignore[misc]


class _TrainsInLinearTime(keras.layers.RNN):
    """With Keras's default options, and without cuDNN, it trains by `through_time`."""

    equations: through_time.Equations

    def call(
        self, sequences: Tensor, initial_state: Any = None, mask: Tensor | None = None, training: bool = False
    ) -> Tensor:
        if not (training and through_time.IS_NEEDED and initial_state is None and self._has_plain_options()):
            return super().call(sequences, initial_state=initial_state, mask=mask, training=training)
        mask = slot_mask(sequences, mask)
        steps = ops.swapaxes(zero_padding(sequences, mask), 0, 1)
        gates = ops.cast(ops.transpose(mask), steps.dtype)[..., None]
        if self.go_backwards:
            steps = ops.flip(steps, axis=0)
            gates = ops.flip(gates, axis=0)

        # A GRU has a bias for its input and one for its state, and an LSTM only the first.
        biases = ops.unstack(ops.reshape(self.cell.bias, (-1, self.cell.kernel.shape[-1])))
        inputs = through_time.projected(steps, self.cell.kernel, biases[0], self.cell.units)
        outputs = through_time.through_time(
            self.equations, inputs, gates, self.cell.recurrent_kernel, *biases[1:]
        )
        if self.zero_output_for_mask:
            outputs = outputs * gates
        return ops.swapaxes(outputs, 0, 1) if self.return_sequences else outputs[-1]

    def _has_plain_options(self) -> bool:
        config = self.get_config()
        return all(config.get(name, plain) == plain for name, plain in _PLAIN_OPTIONS.items())


@keras.saving.register_keras_serializable(package="keras_memqa")
class GRU(_KeepsUseCudnn, _TrainsInLinearTime, keras.layers.GRU):
    """`keras.layers.GRU`. With `return_sequences`, it passes its mask on."""

    equations = through_time.GRUEquations("update", "reset", "candidate")


@keras.saving.register_keras_serializable(package="keras_memqa")
class LSTM(_KeepsUseCudnn, _TrainsInLinearTime, keras.layers.LSTM):
    """`keras.layers.LSTM`. With `return_sequences`, it passes its mask on."""

    equations = through_time.LSTMEquations()


@keras.saving.register_keras_serializable(package="keras_memqa")
class Bidirectional(_SupportsMasking, keras.layers.Bidirectional):
    """`keras.layers.Bidirectional`. With `return_sequences`, it passes its mask on."""
