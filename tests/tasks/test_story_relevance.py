"""What is passed over in a long story. The task decides that, so any model serves."""

import dataclasses
import random

import pytest

import keras_memqa as mq
from keras_memqa.data import generate_stories
from keras_memqa.tasks import StoryQA, growth
from keras_memqa.tasks.story.relevance import THRESHOLD, UNSEEN


def with_prose(examples):
    rng = random.Random(0)

    def prose():
        return f"Long ago the w{rng.randrange(2000)} sang to w{rng.randrange(2000)}."

    return [dataclasses.replace(one, context=f"{one.context} {prose()} {prose()}") for one in examples]


@pytest.fixture(scope="module")
def reader(rooms, stories, tmp_path_factory):
    """`rooms`, grown by stories with prose in them, saved and loaded."""
    answerer = rooms.with_task(rooms.task)
    answerer.grow(with_prose(stories[0]))
    folder = tmp_path_factory.mktemp("reader")
    answerer.save(folder)
    return mq.load(folder)


@pytest.mark.parametrize("kind", ["two_facts", "three_facts", "yes_no", "lists"])
def test_prose_scores_low_and_no_word_of_a_fact_does(kind):
    (examples,) = generate_stories(kind, [300])
    scores = StoryQA.from_examples(with_prose(examples)).relevance
    assert max(scores[word] for word in ("long", "sang", UNSEEN)) < 2 * THRESHOLD
    assert min(scores.get(word, 0) for word in StoryQA.from_examples(examples).vocabulary.words) > THRESHOLD


def test_nothing_is_passed_over_where_training_had_no_prose(rooms):
    assert rooms.task.relevance is None


def test_prose_is_passed_over_and_does_not_count_against_the_limit(reader, rooms):
    story = "Ana went to the attic. " + "Long ago. " * 70_000 + "Long ago Ana sang" + " long" * 28
    with pytest.raises(mq.InputError, match="may be 2,000,000"):
        rooms.ask("Where is Ana?", story)
    answer = reader.ask("Where is Ana?", "Ana! " + story)
    assert (answer.text, answer.evidence[0].source, answer.left_out) == ("attic", "sentence 2", 0)
    assert "70,002" in answer.notes[0]


def test_a_short_story_is_read_whole_and_one_that_is_all_prose_gets_null(reader):
    short, long = (mq.Example("Where is Ana?", "Long ago. " * count) for count in (100, 101))
    answers = reader.predict([short, long])
    assert not any("passed over" in note for note in answers[0].notes)
    assert answers[1].text is None


def test_further_examples_never_hide_what_mattered(stories):
    (songs,) = generate_stories("location", [300], seed=1)
    songs = [dataclasses.replace(one, context=one.context.replace("went", "sang")) for one in songs]
    task = growth.grown(StoryQA.from_examples(songs), with_prose(stories[0]))
    assert task.relevance["long"] < THRESHOLD < task.relevance["sang"]
