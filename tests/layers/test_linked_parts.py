"""`WordContext`, and what `most_rounds` adds to `LinkedMemory`."""

import numpy as np

from keras_memqa import layers
from tests.layers.by_hand import dense
from tests.layers.test_equations import array, assert_allclose, randomised

rng = np.random.default_rng(0)
# A chain: each fact shares a word with the next, and the first with the query.
CHAIN = np.array([[[2 + link, 3 + link] for link in range(7)]])
QUESTION = np.array([[2]])
QUERY, FACTS = (rng.normal(size=shape).astype("float32") for shape in [(1, 1, 4), (1, 7, 2, 4)])


def memory(**options):
    return layers.LinkedMemory(units=5, heads=2, along_time=False, **options)


def test_word_context():
    words, ids = rng.normal(size=(1, 5, 3)).astype("float32"), np.array([[4, 5, 6, 7, 0]])
    layer = randomised(layers.WordContext(), words, ids)
    expected = np.zeros((5, 3))
    for place in range(4):
        sides = [words[0, :place][::-1], words[0, place + 1 : 4]]
        around = [
            np.sqrt(1 - decay**2) * decay ** np.arange(len(side)) @ side
            for side in sides
            for decay in (0.1, 0.75)
        ]
        hidden = np.maximum(dense(layer.hidden, np.concatenate([words[0, place], *around])), 0)
        expected[place] = words[0, place] + dense(layer.change, hidden)
    assert_allclose(layer(words, ids)[0], expected, atol=1e-5)


def test_further_rounds_are_the_same_rounds_and_a_story_gets_one_for_each_sentence():
    deep = randomised(memory(rounds=1, most_rounds=20), QUERY, FACTS, QUESTION, CHAIN)
    # So that no state ever settles, each round throws it to the other side.
    deep.forget.bias.assign(np.full(4, -30.0))
    deep.update_hidden.kernel.assign(
        np.pad(np.hstack([np.eye(4), -np.eye(4)]), [(0, 16), (0, 0)])
        + 0.1 * array(deep.update_hidden.kernel.value)
    )
    deep.update_output.kernel.assign(np.vstack([-9 * np.eye(4), 9 * np.eye(4)]))
    for facts in (2, 5):
        inputs = QUERY, FACTS[:, :facts], QUESTION, CHAIN[:, :facts]
        fixed = memory(rounds=facts + 1, most_rounds=1)
        fixed(*inputs)
        fixed.set_weights(deep.get_weights())
        assert_allclose(deep(*inputs), fixed(*inputs), atol=1e-3)


def test_a_story_that_has_settled_gets_no_further_round():
    inputs = QUERY, FACTS, QUESTION, CHAIN
    deep = randomised(memory(rounds=2, most_rounds=20), *inputs)
    # Each round adds the same small step, which further rounds would pile up.
    deep.forget.bias.assign(np.full(4, 30.0))
    deep.update_output.kernel.assign(np.zeros((8, 4)))
    deep.update_output.bias.assign(np.full(4, 0.05))
    fixed = memory(rounds=2, most_rounds=2)
    fixed(*inputs)
    fixed.set_weights(deep.get_weights())
    assert_allclose(deep(*inputs), fixed(*inputs), atol=1e-5)
