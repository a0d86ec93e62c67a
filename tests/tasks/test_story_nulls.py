"""Stories that do not tell: what is staged for training, and what the papers' models say."""

import dataclasses

import numpy as np
import pytest

import keras_memqa as mq
from keras_memqa import Example
from keras_memqa.data import generate_stories
from keras_memqa.data.generator import PEOPLE, PLACES
from keras_memqa.tasks import StoryQA

STORY = "Ana entered the lab. Bo went to the garden."


def staged(examples):
    """The words of each staged question and of its story, but for the questions of an unknown kind."""
    task = StoryQA.from_examples(examples)
    _, (inputs, targets) = task.training_data(examples, examples, seed=0)
    assert (targets["words"][len(examples) :].flat_values.numpy()[:, 0] == 1).all()
    words = np.array(task.vocabulary.entries)
    rows = zip(inputs["question"].to_list(), inputs["story"].merge_dims(1, 2).to_list(), strict=True)
    return [(list(words[question]), set(words[story])) for question, story in rows][len(examples) :]


def test_a_staged_story_lacks_the_person_or_any_place():
    (examples,) = generate_stories("two_facts", [300])
    nulls = staged(examples)
    assert len(nulls) > 45
    assert all(question[-1] not in story or story.isdisjoint(PLACES) for question, story in nulls)


def test_a_place_is_never_taken_out_where_the_answer_would_be_no():
    (examples,) = generate_stories("yes_no", [300])
    nulls = staged(examples)
    assert len(nulls) > 30
    assert all(question[1] not in story for question, story in nulls)


def test_nothing_is_staged_where_the_examples_answer_about_someone_who_is_absent():
    (examples,) = generate_stories("counting", [300], people=PEOPLE[:3])
    assert staged(examples)
    absent = [
        Example(f"How many things is {PEOPLE[3]} carrying?", one.context, "none") for one in examples[:20]
    ]
    assert not staged(examples + absent)


def test_it_needs_no_english_and_no_name_twice():
    def example(number):
        story = f"kişi{number} mutfağa gitti. kişi{number + 1000} bahçeye gitti."
        return Example(f"kişi{number} nerede?", story, "mutfağa")

    nulls = staged([example(number) for number in range(100)])
    assert len(nulls) >= 14
    assert all(question[0] not in story for question, story in nulls)


def test_a_question_of_an_unknown_kind_is_never_a_known_one():
    (examples,) = generate_stories(["location", "two_facts"], [400])
    task = StoryQA.from_examples(examples)
    (inputs, _), _ = task.training_data(examples, [], seed=0)
    frame = [task.vocabulary.index[word] for word in ("where", "is")]
    questions = inputs["question"].to_list()[len(examples) :]
    unknown = [question for question in questions if question[:2] != frame]
    assert 15 < len(unknown) <= 28
    assert max(map(max, unknown)) >= len(task.vocabulary)


def test_the_papers_models_are_neither_given_staged_nulls_nor_judged_by_them(rooms, stories):
    def count(task):
        return task.training_data(stories[0], [], seed=0)[0][0]["story"].nrows()

    assert count(rooms.task.for_training(rooms.model)) == len(stories[0]) < count(rooms.task)
    _, validation = rooms.task.datasets(*stories)
    model = mq.trainable.QAModel.around(rooms.model, rooms.task.spec.objective)
    model.compile()
    assert model.evaluate(validation, verbose=0, return_dict=True)["accuracy"] > 0.95


@pytest.mark.parametrize("question", ["Where is Zed?", "Where is the mouse?", "Where is Ana's dog?"])
def test_a_paper_s_model_says_null_to_what_neither_the_story_nor_training_has(rooms, question):
    answer = rooms.ask(question, STORY)
    assert (answer.text, answer.confidence) == (None, 0)
    assert "neither in the story" in answer.notes[0]


def test_an_unseen_name_that_the_story_has_gets_an_answer(rooms):
    assert rooms.ask("Where is Zed?", "Zed went to the attic.").text == "attic"


def test_a_model_with_labels_learns_an_example_s_own_null(stories, tmp_path):
    nulls = [dataclasses.replace(one, question="Why?", answers=(), supporting=()) for one in stories[1]]
    examples = stories[1] + nulls
    answerer = mq.Answerer.build(StoryQA.from_examples(examples), "kv_memnn", hops=1)
    answerer.fit(examples, epochs=6, jit=False, restarts=1, verbose=False)
    answerer.save(tmp_path)
    answerer = mq.load(tmp_path)
    assert answerer.ask("Why?", STORY).text is None
    assert answerer.ask("Where is Ana?", STORY).text in PLACES
