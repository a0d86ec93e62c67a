"""Training takes another way through a sequence than Keras's own loop does. Both must give the same."""

import numpy as np
import pytest
import tensorflow as tf

from keras_memqa.layers import EpisodicMemory
from keras_memqa.layers.recurrent import GRU, LSTM, Bidirectional

MASK = np.array([[1, 1, 0, 1, 0], [0, 1, 1, 1, 1], [0, 0, 0, 0, 0]], bool)


def check_both_ways(layer, *inputs, **arguments):
    random = np.random.default_rng(0)
    inputs = [tf.constant(random.normal(size=shape), "float32") for shape in inputs]
    weights_of_outputs = random.normal(size=layer(*inputs, **arguments).shape)
    layer.set_weights([random.normal(size=weight.shape) / 2 for weight in layer.get_weights()])

    def outputs_and_gradients(training):
        with tf.GradientTape() as tape:
            tape.watch(inputs)
            outputs = layer(*inputs, **arguments, training=training)
            loss = tf.reduce_sum(outputs * weights_of_outputs)
        return [outputs, *tape.gradient(loss, [*inputs, *layer.trainable_weights])]

    for ours, stock in zip(outputs_and_gradients(True), outputs_and_gradients(False), strict=True):
        np.testing.assert_allclose(ours, stock, atol=2e-5, rtol=1e-4)


@pytest.mark.parametrize("kind", [GRU, LSTM])
@pytest.mark.parametrize(
    "options", [{}, {"return_sequences": True, "go_backwards": True}, {"activation": "relu"}]
)
def test_an_rnn_trains_as_keras_would(kind, options):
    check_both_ways(kind(3, use_cudnn=False, **options), (3, 5, 2), mask=MASK)


def test_both_directions_leave_zeros_on_padding():
    check_both_ways(Bidirectional(GRU(3, use_cudnn=False, return_sequences=True)), (3, 5, 2), mask=MASK)


@pytest.mark.parametrize("episode", ["attention_gru", "gated_gru"])
def test_an_episode_passes_a_gradient_to_its_gates(episode):
    check_both_ways(EpisodicMemory(3, passes=1, episode=episode), (3, 2, 3), (3, 5, 3), memory_mask=MASK)


@pytest.mark.parametrize("kind", [GRU, LSTM])
def test_tensorflow_differentiates_no_loop(kind):
    """Its own gradient of one takes time in the square of the length."""
    layer = kind(3, use_cudnn=False)
    layer.build((None, None, 2))

    def gradient(sequences):
        return tf.gradients(layer(sequences, training=True), sequences)

    graph = tf.function(gradient, autograph=False).get_concrete_function(tf.TensorSpec([None, None, 2])).graph
    loops = [op.name for op in graph.get_operations() if "While" in op.type]
    assert len(loops) == 2
    assert not any(name.endswith("while_grad") for name in loops)
