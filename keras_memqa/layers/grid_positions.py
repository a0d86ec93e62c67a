"""Layers that tell each cell of a grid where it is: in the picture, and among the things in it."""

import keras
import numpy as np
from keras import ops

from keras_memqa.layers._common import Shape, Tensor, check_rank

# It keeps a blank grid finite, also in float16.
_EPSILON = 1e-3
# Things that are this nearly in line, a twentieth of the picture, are not told apart along that axis.
_LEAST_SPREAD = 0.1


def cell_centres(grid: Tensor) -> Tensor:
    """`(rows, columns, 2)`: each cell's x and y, which run from -1 at the left and top edges to 1."""
    y, x = (2 * (np.arange(count) + 0.5) / count - 1 for count in grid.shape[1:3])
    return ops.convert_to_tensor(np.stack(np.meshgrid(x, y), axis=-1), grid.dtype)


@keras.saving.register_keras_serializable(package="keras_memqa")
class GridPosition(keras.layers.Layer):
    """Adds a learned linear function of each cell's x and y to `(batch, rows, columns, dim)`.

    Unlike a vector for each cell, it is ordered from the start: "further left" is one direction everywhere.
    """

    def build(self, grid_shape: Shape) -> None:
        check_rank("grid", grid_shape, "batch", "rows", "columns", "dim")
        initializer = keras.initializers.RandomNormal(stddev=0.7)
        self.kernel = self.add_weight((2, grid_shape[-1]), initializer, name="kernel")

    def call(self, grid: Tensor) -> Tensor:
        return grid + ops.matmul(cell_centres(grid), self.kernel)

    def compute_output_shape(self, grid_shape: Shape) -> Shape:
        return grid_shape


@keras.saving.register_keras_serializable(package="keras_memqa")
class RelativePosition(keras.layers.Layer):
    """Each cell's offset from the grid's centre of mass, where a cell's mass is its features' mean square.

    Of two things, the left one has a negative x wherever the two are, and however near each other.
    It maps `(batch, rows, columns, dim)` to `(batch, rows, columns, 2)`: x and y in standard deviations
    of the mass, squashed to between -1 and 1. It has no weights, and passes no gradient.
    """

    def call(self, grid: Tensor) -> Tensor:
        mass = ops.mean(ops.square(ops.stop_gradient(grid)), axis=-1, keepdims=True)
        share = mass / (_over_cells(mass) + _EPSILON)
        centres = cell_centres(grid)
        offsets = centres - _over_cells(share * centres)
        variance = _over_cells(share * ops.square(offsets))
        return ops.tanh(offsets * ops.rsqrt(variance + _LEAST_SPREAD**2))

    def compute_output_shape(self, grid_shape: Shape) -> Shape:
        return (*grid_shape[:-1], 2)


def _over_cells(values: Tensor) -> Tensor:
    return ops.sum(values, axis=(1, 2), keepdims=True)
