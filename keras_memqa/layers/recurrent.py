"""Keras's recurrent layers, declaring that they support masks.

In Keras 3.16 they skip masked steps, yet set `supports_masking` to false. So each warns when it is
given a mask, and drops it from its output. The flag is not part of a layer's config, so setting it
on an instance would last only until the model is saved or cloned.

The classes keep Keras's names, because a `.keras` file finds a layer's weights by its class's name.
"""

from typing import Any

import keras


class _SupportsMasking:
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.supports_masking = True


class _KeepsUseCudnn(_SupportsMasking):
    """Keras leaves `use_cudnn` out of the config, so a copy for mixed precision would use cuDNN again."""

    use_cudnn: bool | str

    def get_config(self) -> dict[str, Any]:
        return super().get_config() | {"use_cudnn": self.use_cudnn}  # type: ignore[misc]


@keras.saving.register_keras_serializable(package="keras_memqa")
class GRU(_KeepsUseCudnn, keras.layers.GRU):
    """`keras.layers.GRU`. With `return_sequences`, it passes its mask on."""


@keras.saving.register_keras_serializable(package="keras_memqa")
class LSTM(_KeepsUseCudnn, keras.layers.LSTM):
    """`keras.layers.LSTM`. With `return_sequences`, it passes its mask on."""


@keras.saving.register_keras_serializable(package="keras_memqa")
class Bidirectional(_SupportsMasking, keras.layers.Bidirectional):
    """`keras.layers.Bidirectional`. With `return_sequences`, it passes its mask on."""
