import numpy as np
import tensorflow as tf

from keras_memqa.layers import LongBiLSTM


def test_training_gives_the_states_and_gradients_of_answering():
    rng = np.random.default_rng(0)
    tokens = tf.constant(rng.normal(size=(3, 11, 4)), tf.float32)
    mask = rng.random((3, 11)) < [[0.7], [1], [0]]
    upstream = rng.normal(size=(3, 11, 6)).astype("float32")
    layer = LongBiLSTM(3)
    layer.build(tokens.shape)
    layer.set_weights([rng.normal(0, 0.5, weight.shape) for weight in layer.weights])

    def states_and_gradients(training):
        with tf.GradientTape() as tape:
            tape.watch(tokens)
            states = layer(tokens, mask=mask, training=training)
        return states, *tape.gradient(states, [tokens, *layer.weights], upstream)

    for trained, answered in zip(states_and_gradients(True), states_and_gradients(False), strict=True):
        np.testing.assert_allclose(trained, answered, atol=1e-5)
