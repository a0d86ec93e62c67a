"""The questions that remind a story model of what it knew, while it learns a new kind."""

import itertools

import pytest

import keras_memqa as mq
from keras_memqa.tasks.growth import with_rehearsal
from keras_memqa.tasks.story.earlier_questions import earlier_questions

SIDE_OF = {"kitchen": "indoors", "office": "indoors", "garden": "outdoors", "park": "outdoors"}
NEW_KIND = [
    mq.Example(f"How is {one} placed?", f"{one} went to the {here}. {other} went to the {there}.", side)
    for one, other in itertools.permutations(["Mary", "John", "Zed"], 2)
    for (here, side), (there, _) in itertools.permutations(SIDE_OF.items(), 2)
]


@pytest.fixture(scope="module")
def task():
    story = "Mary went to the kitchen. John went to the garden. Ana went to the park. Bo went to the office."
    places = {"Mary": "kitchen", "John": "garden", "Ana": "park", "Bo": "office"}
    return mq.tasks.StoryQA.from_examples(
        [mq.Example(f"Where is {person}?", story, place) for person, place in places.items()]
    )


def knows_where(confidence):
    """A `predict` that answers "where is X" for an X in the story, and says null to all else."""

    def answer(example):
        for sentence in example.context.lower().split("."):
            words = sentence.split()
            if words and example.question == f"where is {words[0]}":
                return mq.Answer(words[-1], confidence)
        return mq.Answer(None, 1.0)

    return lambda examples: [answer(example) for example in examples]


def test_the_earlier_kind_is_asked_of_the_new_stories_with_their_names_and_the_models_answers(task):
    made = earlier_questions(task, NEW_KIND, 0, knows_where(1.0))
    assert len(made) == len(NEW_KIND)
    assert {example.question for example in made} == {"where is mary", "where is john", "where is zed"}
    for example in made:
        person = example.question.split()[-1].title()
        assert f"{person} went to the {example.answers[0]}." in example.context
    assert made == earlier_questions(task, NEW_KIND, 0, knows_where(1.0))


def test_an_unsure_answer_is_not_rehearsed(task):
    assert earlier_questions(task, NEW_KIND, 0, knows_where(0.8)) == []


def test_a_kind_that_the_examples_have_is_left_to_them(task):
    examples = [*NEW_KIND, mq.Example("Where is Mary?", "Mary went to the park.", "outdoors")]
    assert earlier_questions(task, examples, 0, knows_where(1.0)) == []


def test_answers_that_are_known_or_in_their_stories_need_no_rehearsal(task):
    copied = mq.Example("How is Mary placed?", "Mary went to the shed.", "shed")
    known = mq.Example("How is Mary placed?", "Mary went to the shed.", "kitchen")
    assert earlier_questions(task, [copied, known] * 20, 0, knows_where(1.0)) == []


def test_an_answer_that_is_only_part_of_a_word_is_not_in_the_story(task):
    lettered = [mq.Example(example.question, example.context, "e") for example in NEW_KIND]
    assert len(earlier_questions(task, lettered, 0, knows_where(1.0))) == len(lettered)


def test_only_the_training_side_gets_them(task):
    train, valid = with_rehearsal(task, knows_where(1.0), (NEW_KIND[:60], NEW_KIND[60:]), 0)
    assert train[:60] == NEW_KIND[:60]
    assert len(train) == 120
    assert valid == NEW_KIND[60:]
