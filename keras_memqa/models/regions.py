"""A picture as a grid of regions, each of which becomes a fact."""

from functools import partial

import keras

from keras_memqa.tensors.types import Tensor, Tensors


def region_vectors(inputs: Tensors, units: int) -> Tensor:
    """`(batch, side, side, units)`, from the input `image` or from a backbone's `regions`."""
    grid = inputs["regions"] if "regions" in inputs else small_cnn(inputs["image"])
    grid = keras.layers.LayerNormalization()(grid)
    return keras.layers.Dense(units, "tanh")(grid)


def small_cnn(image: Tensor) -> Tensor:
    """Four convolutions that each halve the side. With strides alone, it learns shapes far more slowly."""
    convolution = partial(keras.layers.Conv2D, kernel_size=3, padding="same", kernel_initializer="he_normal")
    grid = keras.layers.Rescaling(2 / 255, -1)(image)
    grid = convolution(12, strides=2, activation="relu")(grid)
    for filters in (16, 32, 48):
        grid = convolution(filters)(grid)
        grid = keras.layers.MaxPool2D()(grid)
        grid = keras.layers.ReLU()(grid)
    return grid
