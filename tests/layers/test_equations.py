"""Each layer against its docstring's equations, worked one example at a time in NumPy."""

import keras
import numpy as np
import pytest
from keras import ops

from keras_memqa import layers
from keras_memqa.layers.recurrent import LSTM, Bidirectional
from tests.layers import by_hand
from tests.layers.backends import XLA
from tests.layers.by_hand import dense, gru, sigmoid, softmax

rng = np.random.default_rng(0)
QUERY, KEYS, VALUES = (rng.normal(size=shape).astype("float32") for shape in [(1, 4), (1, 3, 4), (1, 3, 4)])


def array(tensor):
    return ops.convert_to_numpy(tensor) if ops.is_tensor(tensor) else tensor


def assert_allclose(found, expected, **tolerances):
    np.testing.assert_allclose(array(found), array(expected), **tolerances)


def randomised(layer, *inputs):
    layer(*inputs)
    for weight in layer.trainable_weights:
        weight.assign(rng.normal(scale=0.5, size=weight.shape))
    return layer


@pytest.mark.parametrize("update", ["dense", "add", "shared"])
def test_key_value_memory(update):
    layer = randomised(layers.KeyValueMemory(2, update), QUERY, KEYS, VALUES)
    state, scores = layer(QUERY, KEYS, VALUES, return_attention_scores=True)
    expected_state, expected_scores = by_hand.key_value_memory(layer, QUERY[0], KEYS[0], VALUES[0])
    assert_allclose(scores[0], expected_scores, atol=1e-5)
    assert_allclose(state[0], expected_state, atol=1e-5)


@pytest.mark.parametrize("capacity", [2, 3, 7])
def test_the_slots_that_a_memory_leaves_empty_take_attention(capacity):
    layer = layers.KeyValueMemory(2, "add", capacity=capacity)
    state, scores = layer(
        QUERY, KEYS, VALUES, memory_mask=np.array([[True, False, True]]), return_attention_scores=True
    )
    expected_state, expected_scores = by_hand.key_value_memory(layer, QUERY[0], KEYS[0, ::2], VALUES[0, ::2])
    assert_allclose(array(scores)[0, :, ::2], expected_scores, atol=1e-5)
    assert_allclose(state[0], expected_state, atol=1e-5)


def test_a_value_alone_changes_the_state_and_not_the_addressing():
    layer = layers.KeyValueMemory()
    first, second = (layer(QUERY, KEYS, values, return_attention_scores=True) for values in (VALUES, -VALUES))
    assert_allclose(first[1], second[1])
    assert not np.allclose(array(first[0]), array(second[0]))
    assert_allclose(layer(QUERY, KEYS), layer(QUERY, KEYS, KEYS))


def test_the_linear_start_switch_takes_effect_in_a_compiled_model():
    inputs, layer = [keras.Input((4,)), keras.Input((None, 4))], layers.KeyValueMemory(linear_start=True)
    model = keras.Model(inputs, layer(*inputs, return_attention_scores=True)[1])
    model.compile(jit_compile=XLA)
    assert_allclose(model.predict_on_batch([QUERY, KEYS])[0, 0], softmax(KEYS[0] @ QUERY[0]), atol=1e-5)
    layer.use_softmax(False)
    assert_allclose(model.predict_on_batch([QUERY, KEYS])[0, 0], KEYS[0] @ QUERY[0], atol=1e-5)


@pytest.mark.parametrize(
    "options",
    [("softmax", "attention_gru", "relu"), ("sigmoid", "gated_gru", "gru"), ("ordered", "sum", "gru")],
)
def test_episodic_memory(options):
    layer = randomised(layers.EpisodicMemory(4, 2, *options), QUERY, KEYS)
    state, scores = layer(QUERY, KEYS, return_attention_scores=True)
    expected_state, expected_scores = by_hand.episodic_memory(layer, QUERY[0], KEYS[0])
    assert_allclose(scores[0], expected_scores, atol=1e-5)
    assert_allclose(state[0], expected_state, atol=1e-5)


@pytest.mark.parametrize(("direction", "expected"), [(20.0, [0, 0, 1, 0]), (-20.0, [1, 0, 0, 0])])
def test_ordered_gates_read_the_latest_or_the_earliest_real_fact_that_matches(direction, expected):
    facts = np.repeat(KEYS[:, :1], 4, axis=1)
    mask = np.array([[True, True, True, False]])
    layer = layers.EpisodicMemory(4, 1, "ordered", "sum")
    layer(QUERY, facts)
    layer.gate_logit.bias.assign([20.0])
    layer.direction.bias.assign([direction])
    _, scores = layer(QUERY, facts, memory_mask=mask, return_attention_scores=True)
    assert_allclose(scores[0, 0], expected, atol=1e-5)


def test_passes_end_when_the_end_fact_wins():
    layer = layers.EpisodicMemory(4, end_of_passes=True)
    layer(QUERY, KEYS)
    # Only a fact far from the query scores, and the end fact is farthest.
    layer.end_fact.assign(np.full((1, 4), 1000.0))
    layer.gate_hidden.kernel.assign(np.repeat([0, 0, 0.001, 0], 4)[:, None] * np.ones(4))
    layer.gate_logit.kernel.assign(np.full((4, 1), 5.0))
    state, scores = layer(QUERY, KEYS, return_attention_scores=True)
    assert_allclose(state, QUERY)
    assert not array(scores).any()


def test_gradients_are_finite_where_a_fact_equals_the_question():
    inputs = [keras.Input((4,)), keras.Input((None, 4))]
    shared = keras.layers.Dense(4)
    model = keras.Model(inputs, layers.EpisodicMemory(4, 1)(*map(shared, inputs)))
    model.compile("sgd", "mse")
    model.train_on_batch([QUERY, QUERY[:, None]], np.ones((1, 4)))
    assert all(np.isfinite(weight).all() for weight in model.get_weights())


def test_answer_decoder_is_fed_its_last_output_and_the_question():
    layer = randomised(layers.AnswerDecoder(words=3, length=2), KEYS[:, 0], QUERY)
    logits, a, y = layer(KEYS[:, 0], QUERY), KEYS[0, 0], np.zeros(3)
    for step in range(2):
        a = gru(layer.cell, np.concatenate([y, QUERY[0]]), a)
        assert_allclose(logits[0, step], dense(layer.to_word, a), atol=1e-5)
        y = softmax(dense(layer.to_word, a))


@pytest.mark.parametrize(
    ("formula", "expected"),
    [
        ("paper", [[0.5, 0.5], [0.5, 1.0]]),
        ("centred", [[1.25, 0.75], [0.75, 1.25]]),
        ("bag", [[1, 1], [1, 1]]),
    ],
)
def test_position_encoding_has_the_values_worked_by_hand_whatever_the_padding(formula, expected):
    # Row j has ones at its word j only, so the output is that word's weights.
    words = np.zeros((2, 4, 2), "float32")
    words[0, 0] = words[1, 2] = 1
    words[:, 3] = 99
    mask = np.array([[True, False, True, False]] * 2)
    assert_allclose(layers.PositionEncoding(formula)(words, mask=mask), expected)


def test_temporal_encoding_counts_back_from_the_last_real_slot():
    layer = layers.TemporalEncoding(ages=3)
    encoded = layer(np.zeros((1, 6, 2), "float32"), mask=np.array([[1, 1, 1, 0, 1, 0]], bool))
    assert_allclose(array(encoded)[0, [0, 1, 2, 4]], layer.by_age.numpy()[[2, 2, 1, 0]])


def test_empty_memories_age_facts_in_training_only_and_keep_their_order():
    layer, memory = layers.TemporalEncoding(50, empty_rate=0.1, seed=0), np.zeros((200, 10, 1), "float32")
    layer(memory)
    layer.by_age.assign(np.arange(50.0)[:, None])
    assert (array(layer(memory))[:, 0] == 9).all()
    ages = array(layer(memory, training=True))[..., 0]
    assert (np.diff(ages) < 0).all()
    assert ages[:, 0].mean() == pytest.approx(10, abs=0.3)


def test_unseen_ids_embed_as_the_unknown_word_and_padding_as_zero():
    layer = layers.WordEmbedding(5, 3)
    assert_allclose(layer(np.array([[0, 4, 5, 2**30]]))[0], [[0, 0, 0], *layer.table.numpy()[[4, 1, 1]]])


def test_blanking_takes_a_word_everywhere_in_its_example_and_unseen_words_always():
    ids = [np.tile([[[7, 8], [8, 99]]], (400, 1, 1)), np.tile([[8]], (400, 1))]
    vectors, layer = (
        [np.zeros((*words.shape, 1), "float32") for words in ids],
        layers.WordBlanking(9, 0.5, seed=0),
    )
    assert array(layer(vectors, ids)[0][0, ..., 0] != 0).tolist() == [[False, False], [False, True]]
    layer.rates.assign(np.full(9, 9.0))
    story, question = (np.abs(array(text)[..., 0]) > 1e-6 for text in layer(vectors, ids, training=True))
    assert (story[:, 0, 1] == question[:, 0]).all()
    assert (story[:, 1, 0] == question[:, 0]).all()
    assert question.mean() == pytest.approx(0.5, abs=0.08)


def test_linked_memory():
    story, question = [[3, 4, 5], [6, 4, 0], [3, 6, 4]], [7, 3]
    facts, query = (rng.normal(size=shape).astype("float32") for shape in [(1, 3, 3, 4), (1, 2, 4)])
    inputs = query, facts, np.array([question]), np.array([story])
    layer = randomised(layers.LinkedMemory(units=5, rounds=2, heads=2), *inputs)
    state, tokens = layer(*inputs, return_tokens=True)

    places, marks, read, bias, read_query, write = (weight.numpy() for weight in layer.weights[:6])
    read, write = read + layer.read_anywhere.numpy(), write + layer.write_anywhere.numpy()
    word = {(s, p): w for s, sentence in enumerate([*story, question]) for p, w in enumerate(sentence) if w}
    x = {
        (s, p): (query[0, p] + marks[1] if s == 3 else facts[0, s, p])
        + places[p]
        + marks[0] * (w in question)
        for (s, p), w in word.items()
    }

    def silu(v):
        return v * sigmoid(v)

    def normed():
        return {at: v / np.sqrt((v**2).mean() + 1e-4) for at, v in x.items()}

    def reading(n, sentence, kernel):
        return sum(v @ kernel[p] for (s, p), v in n.items() if s == sentence)

    def heard(values, gates, own):
        sides = []
        for order, heads in [(range(own), slice(0, 2)), (range(len(values) - 1, own, -1), slice(2, 4))]:
            sides.append(np.zeros(4))
            for other in order:
                gate = np.repeat(gates[other][heads], 2)
                sides[-1] = gate * values[other] + (1 - gate) * sides[-1]
        return sides

    for _ in range(2):
        n = normed()
        h = np.array(
            [silu((reading(n, s, read) + bias) * (1 + reading(n, 3, read_query)[:5])) for s in range(4)]
        )
        sent = dense(layer.time_message, h)
        t = [heard(sent[:, :4], sigmoid(sent[:, 4:] - 1), s) for s in range(4)]
        m = {(s, p): np.concatenate([h[s], *t[s]]) @ write[:, p] for s, p in word}
        for at in word:
            run = [other for other in word if word[other] == word[at]]
            sent = np.array([m[other] for other in run])
            nearest = heard(sent, sigmoid(dense(layer.word_gates, sent)), run.index(at))
            features = np.concatenate([n[at], m[at], *nearest, (sent.sum(0) - m[at]) / np.sqrt(len(run))])
            x[at] = x[at] + dense(layer.update_output, np.maximum(dense(layer.update_hidden, features), 0))
    assert_allclose(state[0], silu(reading(normed(), 3, read_query)[5:]), atol=2e-3)
    assert_allclose(tokens[0, 2, 1], normed()[2, 1], atol=2e-3)


def test_recent_facts_keeps_each_story_s_own_last_facts():
    story = np.array([[1, 2, 3, 4], [5, 0, 0, 0], [6, 7, 8, 0]])[..., None]
    assert array(layers.RecentFacts(2)(story))[..., 0].tolist() == [[3, 4], [5, 0], [7, 8]]


def test_impatient_reader():
    layer, query = layers.ImpatientReader(5), rng.normal(size=(1, 3, 4)).astype("float32")
    randomised(layer, query, KEYS)
    a, b, e, w, f, c, d = (weight.numpy() for weight in layer.weights)
    read, expected = np.zeros(4), []
    for token in query[0, :2]:
        expected.append(softmax((np.tanh(KEYS[0] @ a + token @ b + read @ e) @ w)[:, 0]))
        read = expected[-1] @ KEYS[0] + np.tanh(read @ f)
    asked = np.array([[True, True, False]])
    state, scores = layer(query, KEYS, query_mask=asked, return_attention_scores=True)
    assert_allclose(scores[0], [*expected, np.zeros(3)], atol=1e-5)
    assert_allclose(state[0], np.tanh(read @ c + query[0, :2].mean(axis=0) @ d), atol=1e-5)


def test_bilinear_similarity():
    layer = randomised(layers.BilinearSimilarity(), QUERY, KEYS)
    assert_allclose(
        layer(QUERY, KEYS)[0], QUERY[0] @ (np.eye(4) + layer.change.numpy() / 2) @ KEYS[0].T, atol=1e-5
    )


def test_the_long_bilstm_is_keras_s():
    tokens, mask = rng.normal(size=(2, 19, 4)).astype("float32"), rng.random((2, 19)) < 0.7
    layer = randomised(layers.LongBiLSTM(3), tokens)
    reference = Bidirectional(LSTM(3, return_sequences=True, return_state=True))
    reference(tokens)
    for way, lstm in enumerate([reference.forward_layer, reference.backward_layer]):
        bias = layer.bias.numpy()[way] + np.repeat([0, 1, 0, 0], 3)  # the forget gate starts open
        lstm.set_weights([layer.kernels[way].numpy(), layer.blocks.cell.kernels[way].numpy(), bias])
    states = array(layer(tokens, mask=mask))
    expected, forwards, _, backwards, _ = map(array, reference(tokens, mask=mask))
    assert_allclose(states[mask], expected[mask], atol=1e-5)
    assert_allclose([states[:, -1, :3], states[:, 0, 3:]], [forwards, backwards], atol=1e-5)


def test_top_k_addressing_is_a_sort_of_the_unmasked_slots():
    rng = np.random.default_rng(0)
    query, keys, bias = (rng.normal(size=shape).astype("float32") for shape in [(3, 4), (1, 6, 4), (3, 6)])
    mask = np.arange(6) < np.array([[6], [2], [0]])
    scores, slots = map(keras.ops.convert_to_numpy, layers.TopKAddressing(3)(query, keys, bias, mask))
    for row in range(3):
        fits = {slot: keys[0, slot] @ query[row] + bias[row, slot] for slot in np.flatnonzero(mask[row])}
        best = sorted(fits, key=fits.get, reverse=True)[:3]
        assert slots[row].tolist() == best + [-1] * (3 - len(best))
        np.testing.assert_allclose(scores[row], [fits.get(slot, 0) for slot in slots[row]], atol=1e-5)
