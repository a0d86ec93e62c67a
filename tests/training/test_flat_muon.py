import keras
import numpy as np
import pytest

from keras_memqa.recipe import Recipe
from keras_memqa.trainable.optimizers import optimizer_for

rng = np.random.default_rng(0)


def after_a_step(start, gradient, name="kernel", **settings):
    made = optimizer_for(Recipe(optimizer="flat_muon", learning_rate=0.01, clip=1e9, **settings))
    optimizer = keras.optimizers.deserialize(keras.optimizers.serialize(made))
    weight = keras.Variable(start.astype("float32"), name=name)
    optimizer.apply([keras.ops.array(gradient, "float32")], [weight])
    return weight.numpy()


@pytest.mark.parametrize(
    ("shape", "matrix"), [((20, 50), (20, 50)), ((3, 8, 60), (24, 60)), ((70, 4, 5), (70, 20))]
)
def test_a_kernel_steps_about_equally_along_each_of_its_gradient_s_singular_directions(shape, matrix):
    gradient = rng.normal(size=shape)
    step = after_a_step(np.zeros(shape), gradient).reshape(matrix)
    left, _, right = np.linalg.svd(gradient.reshape(matrix), full_matrices=False)
    by_direction = -left.T @ step @ right.T / (0.01 * 0.2 * max(matrix) ** 0.5)
    assert np.all(np.abs(np.diag(by_direction) - 0.95) < 0.3)
    np.testing.assert_allclose(by_direction, np.diag(np.diag(by_direction)), atol=1e-3)


@pytest.mark.parametrize(("shape", "name"), [((30,), "bias"), ((2, 30), "marks"), ((30, 30), "embedding")])
def test_vectors_and_embeddings_take_adam_s_step(shape, name):
    gradient = rng.choice([-3.0, -0.5, 1.0], shape)
    np.testing.assert_allclose(after_a_step(np.zeros(shape), gradient, name), -0.01 * np.sign(gradient), 1e-3)


@pytest.mark.parametrize("shape", [(30,), (30, 30)])
def test_all_weights_decay(shape):
    np.testing.assert_allclose(after_a_step(np.ones(shape), np.zeros(shape), weight_decay=2.0), 0.98, 1e-5)
