import keras
import numpy as np
import pytest
import tensorflow as tf

from keras_memqa.trainable.optimizers import RowAdagrad


@pytest.mark.parametrize("is_sparse", [True, False])
def test_a_step_sums_a_row_s_gradients_and_leaves_the_other_rows(is_sparse):
    table = keras.Variable(np.array([[2, 2], [1, 1], [2, 2]], "float32"))
    gradient = tf.IndexedSlices(
        tf.constant([[1.0, 0], [2, 4], [-1, -1]]), tf.constant([0, 0, 2]), tf.constant([3, 2])
    )
    RowAdagrad(0.5, max_norm=2.5).apply([gradient if is_sparse else tf.convert_to_tensor(gradient)], [table])
    moved = 2 - 0.5 * np.array([3, 4]) / np.sqrt(12.5)
    np.testing.assert_allclose(table.numpy(), [moved, [1, 1], [2.5 / np.sqrt(2)] * 2], atol=1e-5)
