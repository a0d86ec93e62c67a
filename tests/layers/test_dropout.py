import numpy as np
import pytest

from keras_memqa.layers.dropout import Dropout


@pytest.mark.parametrize("rate", [0.1, 0.6])
def test_entries_are_dropped_at_the_rate_and_independently(rate):
    layer = Dropout(rate, seed=0)
    ones = np.ones((100, 100, 40), "float32")
    first, second = (layer(ones, training=True).numpy() for _ in range(2))
    np.testing.assert_allclose(np.unique(first), [0, 1 / (1 - rate)], rtol=1e-6)
    dropped = np.concatenate([first, second], axis=-1).reshape(-1, 80) == 0
    np.testing.assert_allclose(dropped.mean(axis=0), rate, atol=0.02)
    np.testing.assert_allclose(np.corrcoef(dropped.T), np.eye(80), atol=0.05)
    assert np.array_equal(layer(ones), ones)
