"""A picture as a grid of regions, each of which becomes a fact."""

from functools import partial

import keras
from keras import ops

from keras_memqa.layers.grid_positions import GridPosition, RelativePosition
from keras_memqa.tensors.types import Tensor, Tensors

# A backbone's features tell the training pictures apart so well that a model would learn them by heart.
_BACKBONE_DROPOUT = 0.4


def region_vectors(inputs: Tensors, units: int) -> Tensor:
    """`(batch, side, side, units)`, from the input `image` or from a backbone's `regions`."""
    if "regions" in inputs:
        features = keras.layers.LayerNormalization()(inputs["regions"])
        features = keras.layers.Dropout(_BACKBONE_DROPOUT)(features)
    else:
        features = _features_of_pixels(inputs["image"])
    grid = keras.layers.Dense(units)(features)
    return keras.layers.Activation("tanh")(GridPosition()(grid))


def _features_of_pixels(image: Tensor) -> Tensor:
    """For each region: what is in it, where that lies among the picture's things, and the background."""
    pixels = keras.layers.Rescaling(2 / 255, -1)(image)
    # Otherwise the convolutions' zero padding draws a frame, which stands out more than a small thing does.
    background = _edge_colour(pixels)
    cells = small_cnn(pixels - background)
    # Over the whole picture, so that an empty cell stays faint.
    cells = keras.layers.LayerNormalization(axis=(1, 2, 3), center=False, scale=False)(cells)

    # These are taken before the last pooling, so that two things in one region keep their order.
    offsets = RelativePosition()(cells)
    moments = ops.concatenate([cells * offsets[..., :1], cells * offsets[..., 1:], offsets], axis=-1)
    where = keras.layers.AveragePooling2D(2)(moments)
    what = keras.layers.MaxPool2D(2)(cells)
    behind = ops.tile(background, (1, *what.shape[1:3], 1))
    return ops.concatenate([what, where, behind], axis=-1)


def _edge_colour(pixels: Tensor) -> Tensor:
    """`(batch, 1, 1, 3)`: the median of the outermost pixels."""
    edge = ops.concatenate([pixels[:, 0], pixels[:, -1], pixels[:, :, 0], pixels[:, :, -1]], axis=1)
    return ops.expand_dims(ops.median(edge, axis=1), (1, 2))


def small_cnn(pixels: Tensor) -> Tensor:
    """Four convolutions, to an eighth of the side. With strides alone, it learns shapes far more slowly."""
    convolution = partial(keras.layers.Conv2D, kernel_size=3, padding="same")
    grid = convolution(12, strides=2, activation="relu", kernel_initializer="he_normal")(pixels)
    for filters in (16, 32):
        grid = convolution(filters, kernel_initializer=_large_weights())(grid)
        grid = keras.layers.MaxPool2D()(grid)
        grid = keras.layers.ReLU()(grid)
    return convolution(48, activation="relu", kernel_initializer=_large_weights())(grid)


def _large_weights() -> keras.Initializer:
    """Four times He's. The output is normalised, so this only makes each step a smaller change.

    At the memory's learning rate, the first steps can otherwise leave every filter blind to colour.
    """
    return keras.initializers.VarianceScaling(2 * 4**2)
