"""Each layer against its docstring's equations, worked one example at a time in NumPy."""

import keras
import numpy as np
import pytest
from numpy.testing import assert_allclose

from keras_memqa import layers

rng = np.random.default_rng(0)
QUERY, KEYS, VALUES = (rng.normal(size=shape).astype("float32") for shape in [(1, 4), (1, 3, 4), (1, 3, 4)])


def softmax(x):
    return np.exp(x) / np.exp(x).sum()


def sigmoid(x):
    return 1 / (1 + np.exp(-x))


def dense(layer, x):
    return x @ layer.kernel.numpy() + layer.bias.numpy()


def randomised(layer, *inputs):
    layer(*inputs)
    for weight in layer.trainable_weights:
        weight.assign(rng.normal(scale=0.5, size=weight.shape))
    return layer


@pytest.mark.parametrize("update", ["dense", "add", "shared"])
def test_key_value_memory(update):
    layer = randomised(layers.KeyValueMemory(2, update), QUERY, KEYS, VALUES)
    state, scores = layer(QUERY, KEYS, VALUES, return_attention_scores=True)
    q, kernels = QUERY[0], [kernel.numpy() for kernel in layer.hop_kernels]
    for hop in range(2):
        p = softmax(KEYS[0] @ q)
        assert_allclose(scores[0, hop], p, atol=1e-5)
        o = p @ VALUES[0]
        q = (
            (q + o) @ kernels[hop]
            if update == "dense"
            else q @ kernels[0] + o
            if update == "shared"
            else q + o
        )
    assert_allclose(state[0], q, atol=1e-5)


def test_a_value_alone_changes_the_state_and_not_the_addressing():
    layer = layers.KeyValueMemory()
    first, second = (layer(QUERY, KEYS, values, return_attention_scores=True) for values in (VALUES, -VALUES))
    assert_allclose(first[1], second[1])
    assert not np.allclose(first[0], second[0])
    assert_allclose(layer(QUERY, KEYS), layer(QUERY, KEYS, KEYS))


def test_the_linear_start_switch_takes_effect_in_a_compiled_model():
    inputs, layer = [keras.Input((4,)), keras.Input((None, 4))], layers.KeyValueMemory(linear_start=True)
    model = keras.Model(inputs, layer(*inputs, return_attention_scores=True)[1])
    model.compile(jit_compile=True)
    assert_allclose(model.predict_on_batch([QUERY, KEYS])[0, 0], softmax(KEYS[0] @ QUERY[0]), atol=1e-5)
    layer.use_softmax(False)
    assert_allclose(model.predict_on_batch([QUERY, KEYS])[0, 0], KEYS[0] @ QUERY[0], atol=1e-5)


def gru(cell, x, h):
    (xz, xr, xc), (hz, hr, hc) = (
        np.split(v @ kernel.numpy() + bias, 3)
        for v, kernel, bias in zip(
            [x, h], [cell.kernel, cell.recurrent_kernel], cell.bias.numpy(), strict=True
        )
    )
    z = sigmoid(xz + hz)
    return z * h + (1 - z) * np.tanh(xc + sigmoid(xr + hr) * hc)


@pytest.mark.parametrize("options", [("softmax", "attention_gru", "relu"), ("sigmoid", "gated_gru", "gru")])
def test_episodic_memory(options):
    gate, episode, update = options
    layer = randomised(layers.EpisodicMemory(4, 2, *options), QUERY, KEYS)
    state, scores = layer(QUERY, KEYS, return_attention_scores=True)
    q = m = QUERY[0]
    for index in range(2):
        z = np.array([np.concatenate([f * q, f * m, abs(f - q), abs(f - m)]) for f in KEYS[0]])
        logits = dense(layer.gate_logit, np.tanh(dense(layer.gate_hidden, z)))[:, 0]
        gates = softmax(logits) if gate == "softmax" else sigmoid(logits)
        assert_allclose(scores[0, index], gates, atol=1e-5)
        h = np.zeros(4)
        for f, g in zip(KEYS[0], gates, strict=True):
            x = dense(layer.episode_input, f).reshape(-1, 4)
            u = (h @ layer.episode_rnn.cell.recurrent_kernel.numpy()).reshape(-1, 4)
            c = np.tanh(x[1] + sigmoid(x[0] + u[0]) * u[1])
            if episode == "gated_gru":
                c = sigmoid(x[2] + u[2]) * h + (1 - sigmoid(x[2] + u[2])) * c
            h = g * c + (1 - g) * h
        if update == "gru":
            m = gru(layer.memory_gru, h, m)
        else:
            m = np.maximum(dense(layer.memory_updates[index], np.concatenate([m, h, q])), 0)
    assert_allclose(state[0], m, atol=1e-5)


def test_passes_end_when_the_end_fact_wins():
    layer = layers.EpisodicMemory(4, end_of_passes=True)
    layer(QUERY, KEYS)
    # Only a fact far from the query scores, and the end fact is farthest.
    layer.end_fact.assign(np.full((1, 4), 1000.0))
    layer.gate_hidden.kernel.assign(np.repeat([0, 0, 0.001, 0], 4)[:, None] * np.ones(4))
    layer.gate_logit.kernel.assign(np.full((4, 1), 5.0))
    state, scores = layer(QUERY, KEYS, return_attention_scores=True)
    assert_allclose(state, QUERY)
    assert not np.any(scores)


def test_gradients_are_finite_where_a_fact_equals_the_question():
    inputs = [keras.Input((4,)), keras.Input((None, 4))]
    shared = keras.layers.Dense(4)
    model = keras.Model(inputs, layers.EpisodicMemory(4, 1)(*map(shared, inputs)))
    model.compile("sgd", "mse")
    model.train_on_batch([QUERY, QUERY[:, None]], np.ones((1, 4)))
    assert all(np.isfinite(weight).all() for weight in model.get_weights())


def test_attentive_reader():
    layer = layers.AttentiveReader(5)
    state, scores = layer(QUERY, KEYS, return_attention_scores=True)
    a, b, w, c, d = layer.get_weights()
    s = softmax(np.array([np.tanh(y @ a + QUERY[0] @ b) @ w[:, 0] for y in KEYS[0]]))
    assert_allclose(scores[0, 0], s, atol=1e-5)
    assert_allclose(state[0], np.tanh(s @ KEYS[0] @ c + QUERY[0] @ d), atol=1e-5)


def test_answer_decoder_is_fed_its_last_output_and_the_question():
    layer = randomised(layers.AnswerDecoder(words=3, length=2), KEYS[:, 0], QUERY)
    logits, a, y = layer(KEYS[:, 0], QUERY), KEYS[0, 0], np.zeros(3)
    for step in range(2):
        a = gru(layer.cell, np.concatenate([y, QUERY[0]]), a)
        assert_allclose(logits[0, step], dense(layer.to_word, a), atol=1e-5)
        y = softmax(dense(layer.to_word, a))


@pytest.mark.parametrize(
    ("formula", "by_hand"),
    [
        ("paper", [[0.5, 0.5], [0.5, 1.0]]),
        ("centred", [[1.25, 0.75], [0.75, 1.25]]),
        ("bag", [[1, 1], [1, 1]]),
    ],
)
def test_position_encoding_has_the_values_worked_by_hand_whatever_the_padding(formula, by_hand):
    # Row j has ones at its word j only, so the output is that word's weights.
    words = np.zeros((2, 4, 2), "float32")
    words[0, 0] = words[1, 2] = 1
    words[:, 3] = 99
    mask = np.array([[True, False, True, False]] * 2)
    assert_allclose(layers.PositionEncoding(formula)(words, mask=mask), by_hand)


def test_temporal_encoding_counts_back_from_the_last_real_slot():
    layer = layers.TemporalEncoding(ages=3)
    encoded = layer(np.zeros((1, 6, 2), "float32"), mask=np.array([[1, 1, 1, 0, 1, 0]], bool))
    assert_allclose(np.array(encoded)[0, [0, 1, 2, 4]], layer.by_age.numpy()[[2, 2, 1, 0]])


def test_empty_memories_age_facts_in_training_only_and_keep_their_order():
    layer, memory = layers.TemporalEncoding(50, empty_rate=0.1, seed=0), np.zeros((200, 10, 1), "float32")
    layer(memory)
    layer.by_age.assign(np.arange(50.0)[:, None])
    assert (np.array(layer(memory))[:, 0] == 9).all()
    ages = np.array(layer(memory, training=True))[..., 0]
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
    assert np.array(layer(vectors, ids)[0][0, ..., 0] != 0).tolist() == [[False, False], [False, True]]
    layer.rates.assign(np.full(9, 9.0))
    story, question = (np.abs(text[..., 0]) > 1e-6 for text in layer(vectors, ids, training=True))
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
    assert np.array(layers.RecentFacts(2)(story))[..., 0].tolist() == [[3, 4], [5, 0], [7, 8]]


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
    reference = keras.layers.Bidirectional(keras.layers.LSTM(3, return_sequences=True, return_state=True))
    reference(tokens)
    for way, lstm in enumerate([reference.forward_layer, reference.backward_layer]):
        bias = layer.bias.numpy()[way] + np.repeat([0, 1, 0, 0], 3)  # the forget gate starts open
        lstm.set_weights([layer.kernels[way].numpy(), layer.blocks.cell.kernels[way].numpy(), bias])
    states, (expected, forwards, _, backwards, _) = (
        layer(tokens, mask=mask).numpy(),
        reference(tokens, mask=mask),
    )
    assert_allclose(states[mask], expected.numpy()[mask], atol=1e-5)
    assert_allclose([states[:, -1, :3], states[:, 0, 3:]], [forwards, backwards], atol=1e-5)
