"""What the three general memory layers promise besides. `test_backends.py` runs it on JAX and PyTorch too."""

import random
from collections.abc import Callable
from dataclasses import dataclass

import keras
import numpy as np
import pytest
from keras import ops
from numpy.testing import assert_allclose, assert_array_equal

from keras_memqa.layers import AttentiveReader, EpisodicMemory, KeyValueMemory
from tests.layers import by_hand
from tests.layers.backends import BACKEND, XLA, run

pytestmark = pytest.mark.filterwarnings("error::UserWarning")

BATCH, QUERIES, SLOTS, DIM, MEMORY_DIM = 3, 4, 5, 6, 7
rng = np.random.default_rng(0)
SEQUENCE = rng.normal(size=(BATCH, QUERIES, DIM)).astype("float32")
MEMORIES = rng.normal(size=(2, BATCH, SLOTS, MEMORY_DIM)).astype("float32")
# The last row is all padding.
MASK = np.array([[1, 1, 0, 1, 0], [0, 1, 1, 0, 0], [0, 0, 0, 0, 0]], bool)
MASK_BY_QUERY = rng.random((BATCH, QUERIES, SLOTS)) < 0.6


@dataclass
class Case:
    kind: type
    options: dict
    by_hand: Callable
    memories: int = 1

    def layer(self, **more):
        return self.kind(**self.options, **more)

    def built(self, **more):
        layer = self.layer(**more)
        layer.build((None, DIM), *[(None, None, MEMORY_DIM)] * self.memories)
        return layer

    def randomised(self):
        layer = self.built()
        weights = np.random.default_rng(1)
        layer.set_weights([weights.normal(scale=0.4, size=weight.shape) for weight in layer.weights])
        return layer

    def feed(self, query=SEQUENCE, mask=MASK, memory_rows=BATCH):
        return [query, *MEMORIES[: self.memories, :memory_rows].copy(), mask]


KEY_VALUE = Case(KeyValueMemory, {"hops": 2}, by_hand.key_value_memory, memories=2)
DMN_PLUS = Case(EpisodicMemory, {"units": 4, "passes": 2}, by_hand.episodic_memory)
DMN = Case(
    EpisodicMemory,
    {"units": 4, "passes": 2, "episode": "gated_gru", "update": "gru", "end_of_passes": True},
    by_hand.episodic_memory,
)
READER = Case(AttentiveReader, {"units": 4}, by_hand.attentive_reader)
every_case = pytest.mark.parametrize(
    "case", [KEY_VALUE, DMN_PLUS, DMN, READER], ids=["KeyValueMemory", "DMN+", "DMN", "AttentiveReader"]
)
every_layer = pytest.mark.parametrize("case", [KEY_VALUE, DMN, READER], ids=lambda case: case.kind.__name__)


def inputs_like(feed):
    return [keras.Input(batch_shape=array.shape, dtype=array.dtype.name) for array in feed]


def model_of(layer, feed, **arguments):
    *tensors, mask = inputs = inputs_like(feed)
    return keras.Model(inputs, layer(*tensors, memory_mask=mask, return_attention_scores=True, **arguments))


def assert_as_by_hand(case, layer, feed, outputs):
    """Gives each query its own memory, with the masked slots taken out."""
    query, *memories, mask = feed
    state, scores = outputs
    if query.ndim == 2:
        query, state, scores = query[:, None], state[:, None], scores[:, None]
    if mask.ndim == 2:
        mask = mask[:, None]
    mask = np.broadcast_to(mask, (*query.shape[:2], SLOTS))
    assert state.shape[:2] == scores.shape[:2] == query.shape[:2]
    for row, place in np.ndindex(query.shape[:2]):
        real = mask[row, place]
        own = [memory[row % len(memory)][real] for memory in memories]
        expected_state, expected_scores = case.by_hand(layer, query[row, place], *own)
        assert_allclose(state[row, place], expected_state, atol=1e-5)
        assert_allclose(scores[row, place][:, real], expected_scores, atol=1e-5)
        assert not scores[row, place][:, ~real].any()


def kernels_of(layer):
    return [weight for weight in layer.weights if weight.name not in ("bias", "end_fact")]


@every_case
@pytest.mark.parametrize(
    ("query", "mask", "memory_rows"),
    [
        pytest.param(SEQUENCE[:, 0], MASK, BATCH, id="one query"),
        pytest.param(SEQUENCE, MASK_BY_QUERY, BATCH, id="a mask for each query"),
        pytest.param(SEQUENCE[:, 0], MASK[:1], 1, id="shared with its mask"),
        pytest.param(SEQUENCE, MASK, 1, id="shared with a mask for each row"),
    ],
)
def test_each_query_reads_its_own_slots(case, query, mask, memory_rows):
    layer = case.randomised()
    feed = case.feed(query, mask, memory_rows)
    unread = ~mask.reshape(memory_rows, -1, SLOTS).any(axis=1)
    for memory in feed[1:-1]:
        memory[unread] = np.nan
    model = model_of(layer, feed)
    outputs = run(model, feed)
    assert_as_by_hand(case, layer, feed, outputs)
    assert [output.shape for output in outputs] == [declared.shape for declared in model.outputs]
    assert layer.compute_output_shape(*(array.shape for array in feed[:-1])) == outputs[0].shape


@every_layer
def test_implicit_masks_of_queries_and_of_a_shared_memory_reach_the_pooling(case):
    layer = case.randomised()
    feed = [
        np.array([[1, 2, 3, 4], [5, 0, 6, 0], [7, 0, 0, 0]], "int32"),
        np.array([[2, 0, 8, 3, 0]], "int32"),
    ]
    query_ids, memory_ids = inputs_like(feed)
    query_words = keras.layers.Embedding(9, DIM, embeddings_initializer="he_normal", mask_zero=True)
    memory_words = keras.layers.Embedding(9, MEMORY_DIM, embeddings_initializer="he_normal", mask_zero=True)
    memories = [memory_words(memory_ids)] * case.memories
    state, scores = layer(query_words(query_ids), *memories, return_attention_scores=True)
    model = keras.Model(
        [query_ids, memory_ids], [keras.layers.GlobalAveragePooling1D()(state), state, scores]
    )
    (query_table,) = query_words.get_weights()
    (memory_table,) = memory_words.get_weights()
    query_table[0] = np.nan
    query_words.set_weights([query_table])

    pooled, state, scores = run(model, feed)
    own = [memory_table[[2, 8, 3]]] * case.memories
    for row, ids in enumerate(feed[0]):
        states = [case.by_hand(layer, query_table[word], *own)[0] for word in ids if word]
        assert_allclose(pooled[row], np.mean(states, axis=0), atol=1e-5)
    assert not state[feed[0] == 0].any()
    assert not scores[feed[0] == 0].any()


@every_layer
def test_one_query_passes_no_mask_on(case):
    query = keras.layers.Embedding(9, DIM, mask_zero=True)(keras.Input((), dtype="int32"))
    state = case.layer()(query, keras.Input((None, MEMORY_DIM)))
    assert getattr(state, "_keras_mask", None) is None


@every_layer
@pytest.mark.skipif(BACKEND != "tensorflow", reason="only TensorFlow's graphs leave the batch size open")
def test_a_memory_is_shared_in_a_graph_that_does_not_know_it(case):
    import tensorflow as tf

    layer = case.randomised()
    feed = case.feed(mask=MASK[:1], memory_rows=1)

    @tf.function(input_signature=[tf.TensorSpec((None, None, *a.shape[2:]), a.dtype) for a in feed])
    def read(*tensors):
        return layer(*tensors[:-1], memory_mask=tensors[-1], return_attention_scores=True)

    assert_as_by_hand(case, layer, feed, [output.numpy() for output in read(*feed)])


@every_layer
@pytest.mark.skipif(BACKEND != "tensorflow", reason="it reads a TensorFlow graph")
def test_neither_a_shared_memory_nor_its_gradient_is_copied_for_each_row(case):
    import tensorflow as tf

    batch, slots, width = 30, 50, 100
    layer = case.layer()

    @tf.function
    def gradient(query, memory, mask):
        with tf.GradientTape() as tape:
            tape.watch(memory)
            state = layer(query, memory, memory_mask=mask)
        return tape.gradient(state, memory)

    graph = gradient.get_concrete_function(
        tf.TensorSpec((batch, DIM)), tf.TensorSpec((1, slots, width)), tf.TensorSpec((batch, slots), tf.bool)
    ).graph
    sizes = [output.shape.num_elements() or 0 for op in graph.get_operations() for output in op.outputs]
    assert slots * width <= max(sizes) < batch * slots * width


@every_case
def test_every_kernel_is_initialised_and_regularised(case):
    options = {"kernel_initializer": keras.initializers.Constant(0.25), "kernel_regularizer": "l2"}
    layer = case.built(**options)
    kernels = [kernel.numpy() for kernel in kernels_of(layer)]
    assert len(kernels) >= 4
    for kernel in kernels:
        assert_array_equal(kernel, 0.25)
    penalty = 0.01 * 0.25**2 * sum(kernel.size for kernel in kernels)
    assert float(ops.convert_to_numpy(sum(layer.losses))) == pytest.approx(penalty, rel=1e-5)


@every_case
def test_kernels_of_one_shape_start_apart(case):
    kernels = kernels_of(case.built(kernel_initializer=keras.initializers.RandomNormal()))
    assert len({kernel.numpy().tobytes() for kernel in kernels}) == len(kernels)


@every_layer
def test_the_options_survive_a_file(case, tmp_path):
    options = {"kernel_initializer": "he_normal", "kernel_regularizer": keras.regularizers.L1(0.5)}
    layer = case.layer(**options, dropout=0.25, seed=7, name="memory")
    model_of(layer, case.feed()).save(tmp_path / "model.keras")
    loaded = keras.saving.load_model(tmp_path / "model.keras", safe_mode=True).get_layer("memory")
    assert isinstance(loaded.kernel_initializer, keras.initializers.HeNormal)
    assert (loaded.dropout, loaded.seed) == (0.25, 7)
    penalty = 0.5 * sum(np.abs(kernel.numpy()).sum() for kernel in kernels_of(layer))
    assert float(ops.convert_to_numpy(sum(loaded.losses))) == pytest.approx(penalty, rel=1e-5)


@every_layer
def test_without_dropout_no_seed_is_drawn(case):
    before = random.getstate()
    layer = case.layer()
    assert random.getstate() == before
    assert layer.variables == []


@every_layer
@pytest.mark.parametrize("dropout", [-0.1, 1])
def test_a_dropout_that_is_no_share_is_refused(case, dropout):
    with pytest.raises(ValueError, match="`dropout` must be at least 0 and below 1"):
        case.layer(dropout=dropout)


@every_layer
def test_dropout_acts_in_compiled_training_only_and_follows_its_seed(case):
    feed = case.feed(mask=MASK[:1], memory_rows=1)
    weights = case.randomised().get_weights()
    layer = case.built(dropout=0.5, seed=3)
    layer.set_weights(weights)
    model = model_of(layer, feed)
    outputs = run(model, feed)
    assert_as_by_hand(case, layer, feed, outputs)

    # With a learning rate of 0, only the dropout can change the loss.
    model.compile(keras.optimizers.SGD(0.0), ["mse", "mse"], jit_compile=XLA)

    def loss():
        model.reset_metrics()
        return model.train_on_batch(feed, outputs, return_dict=True)["loss"]

    first, second = loss(), loss()
    assert min(first, second) > 1e-4
    assert first != second
    layer.seed_generator.state.assign(keras.random.SeedGenerator(3).state)
    assert loss() == first


def test_dropout_takes_whole_slots_and_scales_the_others():
    # Four equal keys, and values from which the read is the attention itself.
    query = np.zeros((500, 4), "float32")
    feed = [query, np.zeros((1, 4, 4), "float32"), np.eye(4, dtype="float32")[None]]
    layer = KeyValueMemory(update="add", dropout=0.2, seed=0)
    read, scores = map(ops.convert_to_numpy, layer(*feed, return_attention_scores=True, training=True))
    assert_allclose(scores, 0.25)
    assert_allclose(np.unique(read.round(5)), [0, 0.25 / 0.8])
    assert (read == 0).mean() == pytest.approx(0.2, abs=0.04)


@every_layer
def test_a_memory_of_one_slot_trains_without_a_warning(case):
    feed = [SEQUENCE[:, 0], *MEMORIES[: case.memories, :, :1], MASK[:, :1]]
    model = model_of(case.layer(), feed)
    model.compile("sgd", ["mse", "mse"])
    model.train_on_batch(feed, [np.ones(output.shape, "float32") for output in model.outputs])
    assert all(np.isfinite(weight).all() for weight in model.get_weights())
