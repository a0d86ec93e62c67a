import numpy as np
import pytest
import tensorflow as tf

import keras_memqa as mq
from keras_memqa import Example
from keras_memqa.tasks import StoryQA, heads
from keras_memqa.tasks.story.attention import supporting_loss

STORY = "Ana entered the lab. Bo went to the garden."


def test_an_answer_comes_with_its_evidence(rooms):
    answer = rooms.ask("where is ANA", context=STORY)
    assert (answer.text, answer.notes) == ("lab", ())
    assert answer.confidence > 0.9
    assert (answer.evidence[0].text, answer.evidence[0].source) == ("Ana entered the lab.", "sentence 1")


def test_reordering_the_facts_changes_the_answer(rooms):
    facts = ["Ana entered the lab.", "Ana went to the attic."]
    assert [rooms.ask("Where is Ana?", story).text for story in (facts, facts[::-1])] == ["attic", "lab"]


def test_unseen_words_get_an_answer_and_are_named(rooms):
    answer = rooms.ask("Where is Ana currently?", "Ana entered the lab. 山田 sneezed.")
    assert answer.text == "lab"
    assert "currently" in answer.notes[0]


@pytest.mark.parametrize(("question", "story", "empty"), [("?", STORY, "question"), ("Where?", " ", "story")])
def test_nothing_to_go_on_gives_no_answer(rooms, question, story, empty):
    assert rooms.ask(question, story) == mq.Answer(None, 0.0, notes=(f"The {empty} has no words.",))


def test_what_is_left_out_of_a_long_story_is_reported(rooms):
    story = "Bo went to the garden. " * 9_999 + "Ana entered the lab."
    answer = rooms.ask("Where is Ana?", story)
    assert answer.left_out == 9_950
    assert "first 9,950 sentences" in answer.notes[0]
    assert ("Ana entered the lab.", "sentence 10000") in [
        (piece.text, piece.source) for piece in answer.evidence
    ]
    assert rooms.evaluate([Example("Where is Ana?", story, ("lab",))])["truncated"] == 1


def test_a_story_past_the_limit_is_refused(rooms):
    with pytest.raises(mq.InputError, match="4,000,000 bytes"):
        rooms.ask("Where is Ana?", "word " * 1_000_000)
    with pytest.raises(mq.InputError, match="may be 2,000,000"):
        rooms.ask("Where? " * 1000, "Yes. " * 2001)


def test_evaluate_takes_any_right_answer_and_tells_what_training_saw(rooms, stories):
    asked = [Example("Where is Ana?", STORY, answers) for answers in [("attic", "LAB"), ("moon",)]]
    assert rooms.evaluate([*asked, *stories[0][:2]]) == {
        "calibration_error": pytest.approx(0.25, abs=0.02),
        "count": 4,
        "accuracy": 0.75,
        "seen_in_training": 2,
        "accuracy_unseen": 0.5,
        "truncated": 0,
    }


@pytest.mark.parametrize(
    ("example", "message"),
    [
        (Example("Who?", "", ("a",), source="a.csv, line 2"), "a.csv, line 2: the story is missing"),
        (Example("Who?", STORY, ("a",), supporting=(3,)), "names sentence 3, but the story has 2"),
    ],
)
def test_an_example_that_cannot_be_learned_from_is_named(example, message):
    with pytest.raises(mq.InputError, match=message):
        StoryQA.from_examples([example])


def test_the_dataset_feeds_a_loop_of_your_own(rooms, stories):
    inputs, targets = next(iter(rooms.task.dataset(stories[1])))
    assert tf.reduce_mean(rooms.task.loss(inputs, targets, rooms.model(inputs))) < 0.2


def test_the_loss_counts_every_right_answer_and_ignores_one_that_is_absent():
    logits = tf.Variable(np.log([[0.5, 0.3, 0.2]] * 2), dtype=tf.float32)
    with tf.GradientTape() as tape:
        loss = heads.label_loss(tf.constant([[1, 3], [0, 0]]), logits)
    np.testing.assert_allclose(loss, [-np.log(0.7), 0], atol=1e-6)
    assert not tape.gradient(loss, logits).numpy()[1].any()


def test_a_word_s_occurrences_pool_their_probability():
    # Choices: the end mark, the unknown word, and then the story's tokens 7, 9, 7.
    steps = np.log([[[0.01, 0.01, 0.3, 0.38, 0.3], [0.9, 0.01, 0.03, 0.03, 0.03]]]).astype("float32")
    choices = heads.word_choices(
        tf.constant([[[7, 9, 7]]]), {"words": steps[..., :2], "pointer": steps[..., 2:]}
    )
    _, words, confidence = heads.best_words(*choices)
    assert words.numpy().tolist() == [[7, 0]]
    np.testing.assert_allclose(
        [confidence[0], tf.exp(-heads.word_loss(words[:, None], *choices))[0]], 0.54, atol=1e-5
    )


def test_a_common_word_does_not_win_by_its_count_alone():
    chances = np.log([[[0.3, 0.2, 0.1, *[0.01] * 40]]]).astype("float32")
    ids = tf.constant([[7, 8, 9, *[5] * 40]])
    _, words, confidence = heads.best_words(ids, chances)
    assert (int(words[0, 0]), float(confidence[0])) == (7, pytest.approx(0.3))


def test_supporting_facts_are_found_after_truncation():
    story, attention = tf.ones((1, 5, 1), tf.int32), tf.constant([[[0.1, 0.9], [0.2, 0.8]]])
    # The model read facts 4 and 5 only, so fact 1 teaches nothing.
    np.testing.assert_allclose(supporting_loss(story, tf.constant([[5, 1]]), attention), [-np.log(0.9)], 1e-5)
