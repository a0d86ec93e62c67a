import keras
import numpy as np
import pytest
from keras import ops

from keras_memqa.layers.grid_positions import GridPosition, RelativePosition


def test_a_cell_s_position_is_x_and_then_y_from_the_top_left():
    layer = GridPosition()
    layer.build((None, 2, 4, 2))
    layer.kernel.assign(np.eye(2))
    placed = ops.convert_to_numpy(layer(np.ones((1, 2, 4, 2), "float32")))[0] - 1
    assert placed[..., 0].tolist() == [[-0.75, -0.25, 0.25, 0.75]] * 2
    assert placed[..., 1].T.tolist() == [[-0.5, 0.5]] * 4


def test_two_things_get_opposite_offsets_wherever_they_are_and_whatever_they_weigh():
    rng = np.random.default_rng(0)
    pictures = np.arange(200)
    # (picture, thing, axis), with the two things in different columns and in different rows.
    places = rng.random((200, 8, 2)).argsort(axis=1)[:, :2]
    grid = np.zeros((200, 8, 8, 3), "float32")
    for x, y in places.transpose(1, 2, 0):
        grid[pictures, y, x] = rng.uniform(1, 4, (200, 1))
    offsets = ops.convert_to_numpy(RelativePosition()(grid))
    for thing in (0, 1):
        x, y = places[:, thing].T
        expected = np.sign(places[:, thing] - places[:, 1 - thing])
        np.testing.assert_array_equal(np.sign(offsets[pictures, y, x]), expected)


@pytest.mark.parametrize("policy", ["float32", "mixed_float16", "mixed_bfloat16"])
def test_a_blank_grid_is_finite(policy):
    layers = keras.Sequential([RelativePosition(dtype=policy), GridPosition(dtype=policy)])
    assert ops.all(ops.isfinite(layers(np.zeros((1, 8, 8, 3), "float32"))))
