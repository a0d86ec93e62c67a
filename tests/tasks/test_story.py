import pytest
import tensorflow as tf

import keras_memqa as mq
from keras_memqa import Example
from keras_memqa.tasks import StoryQA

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
    with pytest.raises(mq.InputError, match="10,000,000 bytes"):
        rooms.ask("Where is Ana?", "word " * 2_000_001)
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


def test_training_refuses_what_asking_would(rooms):
    too_long = mq.Example("Where " * 2000, "Ana left.", ("lab",), source="line 7")
    for use in (StoryQA.from_examples, rooms.task.dataset, rooms.evaluate):
        with pytest.raises(mq.InputError, match="line 7: the question is over the limit of 10,000 bytes"):
            use([too_long])


def test_training_and_evaluating_name_the_story_with_too_many_cells(rooms, stories):
    def example(sentences):
        return Example("Where? " * 1000, "Yes. " * sentences, ("lab",), source="line 7")

    rooms.task.encode_examples([example(2000)])
    examples = [stories[0][0], example(2001)]
    for use in (StoryQA.from_examples, rooms.task.dataset, rooms.task.datasets):
        with pytest.raises(mq.InputError, match=r"line 7: .* may be 2,000,000, and here that is 2,001,000"):
            use(examples)
    with pytest.raises(mq.InputError, match=r"line 7: .* may be 2,000,000"):
        rooms.evaluate(examples)


def test_the_cells_are_counted_story_by_story_from_the_longest_sentence(rooms):
    wide = Example("Where?", "word " * 32, ("lab",))
    long = Example("Where?", "Yes. " * 62_500, ("lab",))
    rooms.task.encode_examples([wide, Example("Where?", long.context + "Yes.", ("lab",))])
    with pytest.raises(mq.InputError, match="here that is 2,000,032"):
        rooms.task.encode_examples([Example("Where?", long.context + wide.context, ("lab",))])
