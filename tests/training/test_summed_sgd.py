import keras
import numpy as np
import pytest

from keras_memqa.recipe import Recipe
from keras_memqa.trainable.optimizers import optimizer_for


@pytest.mark.parametrize(("clip", "summed"), [(40.0, [12.0, 16.0]), (10.0, [6.0, 8.0])])
def test_the_rate_and_the_clip_apply_to_the_batch_s_summed_gradient(clip, summed):
    made = optimizer_for(Recipe(optimizer="summed_sgd", learning_rate=0.01, batch_size=4, clip=clip))
    optimizer = keras.optimizers.deserialize(keras.optimizers.serialize(made))
    weight = keras.Variable([0.0, 0.0])
    optimizer.apply([keras.ops.array([3.0, 4.0])], [weight])
    np.testing.assert_allclose(weight.numpy(), -0.01 * np.array(summed), rtol=1e-5)
