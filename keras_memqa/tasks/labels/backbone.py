"""A pretrained image network from keras-hub."""

import keras

from keras_memqa.errors import InputError
from keras_memqa.text.pretrained.hub_layers import keras_hub

_DEFAULT_SIDE = 224


def pretrained_backbone(preset: str) -> keras.Model:
    """From `(batch, side, side, 3)` pixels, 0 to 255, to `(batch, rows, rows, features)`."""
    hub = keras_hub()
    try:
        converter = hub.layers.ImageConverter.from_preset(preset)
        network = hub.models.Backbone.from_preset(preset)
        side = converter.image_size[0] if converter.image_size else _DEFAULT_SIDE
        image = keras.Input((side, side, 3))
        rescaled = keras.layers.Rescaling(converter.scale or 1.0, converter.offset or 0.0)(image)
        features = network(rescaled)
        # This fails unless the features are a square grid.
        rows = features.shape[1]
        grid = keras.layers.Reshape((rows, rows, features.shape[3]))(features)
    except Exception as error:
        raise InputError(
            f"--backbone {preset}: it cannot be loaded as an image backbone ({str(error)[:300]})"
        ) from error
    return keras.Model(image, grid)
