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


@pytest.mark.parametrize(
    "question", ["Where is Chen?", "Where is Zoë?", "How old is Ana?", "Why did Bo leave?"]
)
def test_it_says_null_where_the_story_does_not_tell_or_the_kind_is_new(linked, question):
    answer = linked.ask(question, "Ana entered the lab. Bo went to the garden.")
    assert (answer.text, answer.confidence, answer.evidence) == (None, 0, ())
    assert "does not tell" in answer.notes[0]


def test_carrying_nothing_is_an_answer(linked):
    story = "Ana entered the lab. Ana took the key. Ana dropped the key."
    assert linked.ask("What is Ana carrying?", story).text == "nothing"


def test_an_unseen_word_under_the_answer_is_named_and_halves_the_confidence(linked):
    known, unseen = (linked.ask("Where is Ana?", f"Ana {verb} to the lab.") for verb in ("went", "pointed"))
    assert (known.notes, unseen.notes) == ((), ("Words that the model has not seen: pointed.",))
    assert unseen.confidence < 0.7 < 0.9 < known.confidence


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
    assert response["answer"] == [linked.ask(e.question, e.context).text or "" for e in examples]
