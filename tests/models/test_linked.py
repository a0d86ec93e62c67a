import pytest

import keras_memqa as mq
from keras_memqa.data import generate_stories
from tests.serving.c_api import served

KINDS = ["location", "lists"]


@pytest.fixture(scope="module")
def linked():
    """The default model, small, trained on two kinds of question together."""
    (train,) = generate_stories(KINDS, [1600], sentences=(2, 7), people=["Ana", "Bo", "Chen"])
    answerer = mq.Answerer.build(mq.tasks.StoryQA.from_examples(train), rounds=2, units=64)
    answerer.fit(train, epochs=16, restarts=1, verbose=False)
    return answerer


def test_it_answers_with_places_and_with_lists_in_order(linked):
    (test,) = generate_stories(KINDS, [400], seed=1, sentences=(5, 7), people=["Ana", "Bo", "Chen"])
    assert linked.evaluate(test)["accuracy_unseen"] > 0.95
    assert linked.evaluate([example for example in test if "," in example.answers[0]])["accuracy"] > 0.7


def test_it_points_at_words_that_it_never_saw_and_shows_the_fact(linked):
    answer = linked.ask("Where is Zoë?", "Zoë went to the Alhambra. Ivo went to the quay.")
    assert answer.text == "Alhambra"
    assert answer.evidence[0].text == "Zoë went to the Alhambra."


def test_nothing_is_left_out_of_a_long_story(linked):
    story = ["Ana went to the attic.", *["Bo went to the garden."] * 9_999, "word " * 100]
    answer = linked.ask("Where is Ana?", story)
    assert answer.left_out == 0
    assert "sentence 1" in [piece.source for piece in answer.evidence]


def test_its_export_agrees_with_ask(linked, tmp_path):
    (examples,) = generate_stories(KINDS, [20], seed=2, places=["Zagreb", "Quito"])
    request = {"question": [e.question for e in examples], "context": [e.context for e in examples]}
    linked.save(tmp_path / "model")
    version = mq.load(tmp_path / "model").export(tmp_path / "serving")
    (response,) = served((version, request))
    assert response["answer"] == [linked.ask(e.question, e.context).text for e in examples]
