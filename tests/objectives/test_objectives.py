import numpy as np
import pytest
import tensorflow as tf
from hypothesis import given
from hypothesis import strategies as st

from keras_memqa.objectives import LabelObjective, RankingObjective
from keras_memqa.objectives.likelihood import pool_by_id
from keras_memqa.objectives.story import supporting_loss
from keras_memqa.objectives.words import WordChoices, best_words, vocabulary_logits, word_choices, word_loss


def test_the_loss_counts_every_right_answer_and_ignores_one_that_is_absent():
    logits = tf.Variable(np.log([[0.5, 0.3, 0.2]] * 2), dtype=tf.float32)
    with tf.GradientTape() as tape:
        loss = LabelObjective().loss({"labels": tf.constant([[1, 3], [0, 0]])}, {"logits": logits})
    np.testing.assert_allclose(loss, [-np.log(0.7), 0], atol=1e-6)
    assert not tape.gradient(loss, logits).numpy()[1].any()


def test_a_word_s_occurrences_pool_their_probability():
    # Choices: the end mark, the unknown word, and then the story's tokens 7, 9, 7.
    steps = np.log([[[0.01, 0.01, 0.3, 0.38, 0.3], [0.9, 0.01, 0.03, 0.03, 0.03]]]).astype("float32")
    choices = word_choices(tf.constant([[[7, 9, 7]]]), {"words": steps[..., :2], "pointer": steps[..., 2:]})
    _, words, confidence = best_words(choices)
    assert words.numpy().tolist() == [[7, 0]]
    np.testing.assert_allclose(
        [confidence[0], tf.exp(-word_loss(words[:, None], choices))[0]], 0.54, atol=1e-5
    )


def test_a_common_word_does_not_win_by_its_count_alone():
    chances = np.log([[[0.3, 0.2, 0.1, *[0.01] * 40]]]).astype("float32")
    ids = tf.constant([[7, 8, 9, *[5] * 40]])
    _, words, confidence = best_words(WordChoices(ids, chances))
    assert (int(words[0, 0]), float(confidence[0])) == (7, pytest.approx(0.3))


def test_supporting_facts_are_found_after_truncation():
    story, attention = tf.ones((1, 5, 1), tf.int32), tf.constant([[[0.1, 0.9], [0.2, 0.8]]])
    # The model read facts 4 and 5 only, so fact 1 teaches nothing.
    np.testing.assert_allclose(
        supporting_loss({"story": story, "supporting": tf.constant([[5, 1]])}, attention),
        [-np.log(0.9)],
        1e-5,
    )


@given(st.integers(0, 2**16), st.integers(1, 4), st.integers(1, 9))
def test_pooling_sums_over_a_row_s_equal_ids_alone(seed, batch, width):
    rng = np.random.default_rng(seed)
    ids = rng.choice([-1, 0, 3, 2**30 + 1, 2**30 + 2], (batch, width)).astype("int32")
    values = rng.random((batch, width, 2), "float32")
    expected = (ids[:, :, None] == ids[:, None]) @ values
    np.testing.assert_allclose(pool_by_id(tf.constant(ids), tf.constant(values)), expected, rtol=1e-5)


def test_written_and_copied_words_make_one_distribution_over_the_vocabulary():
    choices = WordChoices(tf.constant([[0, 2, 3, 2, 99]]), np.log([[[0.1, 0.2, 0.3, 0.25, 0.15]]], dtype="f"))
    np.testing.assert_allclose(np.exp(vocabulary_logits(choices, 4)), [[[0.1, 0.15, 0.45, 0.3]]], atol=1e-6)


def test_the_ranking_loss_is_the_mean_violation_of_the_margin():
    targets = {"real": tf.constant([[True, True, True, True, False]])}
    loss = RankingObjective().loss(targets, {"scores": tf.constant([[1.0, 0.95, 1.15, 0.2, 9.0]])})
    np.testing.assert_allclose(loss, [(0.05 + 0.25) / 2], atol=1e-6)
