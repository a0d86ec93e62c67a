import keras
import numpy as np
import pytest
from keras import ops

from keras_memqa.layers.scan import passed_on, reordered, solved_by
from tests.layers import backends

TIME = 23
rng = np.random.default_rng(0)
KEEP, WRITE, WEIGHT = (rng.uniform(size=(TIME, 2, dim)).astype("float32") for dim in (1, 3, 3))
CONTINUES = np.isin(np.arange(TIME), [0, 3, 4, 21], invert=True).astype("float32")[:, None, None]


def step_by_step(keep, write, direction):
    heard = {}
    for t in range(TIME)[::direction]:
        u = t - direction
        linked = 0 <= u < TIME and CONTINUES[max(t, u)].item()
        heard[t] = keep[u] * heard[u] + write[u] if linked else 0 * write[t]
    return ops.stack([heard[t] for t in range(TIME)])


def gradients(function, *arrays):
    return backends.gradients(lambda *tensors: ops.sum(ops.multiply(function(*tensors), WEIGHT)), *arrays)


@pytest.mark.parametrize("direction", [1, -1])
def test_a_pass_and_its_gradient_equal_the_plain_loop(direction):
    def fast(keep, write):
        return passed_on(keep, write, ops.convert_to_tensor(CONTINUES), direction)

    def slow(keep, write):
        return step_by_step(keep, write, direction)

    np.testing.assert_allclose(fast(KEEP, WRITE), slow(KEEP, WRITE), atol=1e-5)
    for found, expected in zip(gradients(fast, KEEP, WRITE), gradients(slow, KEEP, WRITE), strict=True):
        np.testing.assert_allclose(found, expected, atol=1e-5)


@pytest.mark.skipif(keras.backend.backend() != "tensorflow", reason="the solver is an op of TensorFlow")
@pytest.mark.parametrize("direction", [1, -1])
def test_a_solved_pass_equals_the_plain_loop_also_through_open_and_shut_gates(direction):
    from keras_memqa.tensors.recurrences import solve_recurrence

    for keep in (KEEP, KEEP.round()):
        with solved_by(solve_recurrence):
            found = passed_on(*map(ops.convert_to_tensor, (keep, WRITE, CONTINUES)), direction)
        np.testing.assert_allclose(found, step_by_step(keep, WRITE, direction), atol=1e-5)


def test_reordering_sends_each_gradient_back_to_its_place():
    order = rng.permutation(TIME).astype("int32")
    inverse = order.argsort().astype("int32")

    def reorder(values):
        return reordered(*map(ops.convert_to_tensor, (values, order, inverse)))

    np.testing.assert_array_equal(reorder(WRITE), WRITE[order])
    (found,) = gradients(reorder, WRITE)
    np.testing.assert_array_equal(np.array(found)[order], WEIGHT)
