import random

import keras
import numpy as np
import pytest
import pytrec_eval
from keras import ops

import keras_memqa as mq
from keras_memqa import pages
from keras_memqa.cli import terminal
from keras_memqa.tasks.select.examples import right_sentences, with_unanswerable
from keras_memqa.text.tokenizer import strings
from tests.serving.c_api import served
from tests.serving.rules import check_server_rules

WORDS = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "cafe", "tea", "##s", "?", "dog", "cat"]


@pytest.fixture(scope="module")
def examples():
    rng, made = random.Random(0), []
    for number in range(60):
        sentences = [
            f"s{number} n{n} " + " ".join(rng.sample(WORDS[4:], 2)) for n in range(rng.randint(2, 8))
        ]
        made.append(mq.Example("tea dog", "", tuple(sentences[: rng.randint(1, 2)]), tuple(sentences)))
    return made


@pytest.fixture(scope="module")
def counter(examples):
    return mq.Answerer.build(mq.tasks.SelectQA.from_examples(examples), "word_count")


def test_map_and_mrr_match_trec_eval(counter, examples):
    judged = {str(n): {c: int(c in e.answers) for c in e.candidates} for n, e in enumerate(examples)}
    ranked = {
        str(n): {one.text: -rank for rank, one in enumerate(answer.answers)}
        for n, answer in enumerate(counter.predict(examples))
    }
    reference = pytrec_eval.RelevanceEvaluator(judged, {"map", "recip_rank"}).evaluate(ranked).values()
    figures = counter.evaluate(examples)
    assert figures["map"] == pytest.approx(np.mean([row["map"] for row in reference]))
    assert figures["mrr"] == pytest.approx(np.mean([row["recip_rank"] for row in reference]))


def test_the_candidates_order_plays_no_part_even_in_a_tie(counter, examples):
    tied, turned = (
        [mq.Example("zebra", "", e.answers, e.candidates[::way]) for e in examples] for way in (1, -1)
    )
    assert [a.answers for a in counter.predict(tied)] == [a.answers for a in counter.predict(turned)]
    assert counter.evaluate(tied)["precision_at_1"] < 0.6  # the right ones come first


def test_words_count_once_and_rare_ones_more():
    train = [mq.Example("q", "", ("cat a",), ("cat a", "cat b", "cat c", "dog d"))]
    task, passage = mq.tasks.SelectQA.from_examples(train), "The cat cat cat of the town. A dog."
    first, second = mq.Answerer.build(task, "word_count").ask("the cat of a dog", passage).answers
    assert first.score == second.score
    assert mq.Answerer.build(task, "weighted_word_count").ask("the cat of a dog", passage).text == "A dog."


def test_an_answer_may_be_a_sentence_its_number_or_a_phrase_in_it():
    sentences = ["It is 12 m.", "It is 2 m.", "2 m"]
    assert right_sentences(mq.Example("q", answers=("2 M",)), sentences) == {"2 m"}
    assert right_sentences(mq.Example("q", answers=("2 m",)), sentences[:2]) == {"It is 2 m."}
    assert right_sentences(mq.Example("q", answers=("x",), supporting=(1,)), sentences) == {"It is 12 m."}


def test_questions_without_an_answer_count_for_triggering_but_not_for_the_ranking(counter):
    answerable = [
        mq.Example("tea", "", ("tea",), ("tea", "dog")),  # right
        mq.Example("tea", "", ("dog",), ("tea", "dog")),  # wrong
        mq.Example("zebra", "", ("dog",), ("dog",)),  # null, though ranked rightly
    ]
    unanswerable = [mq.Example(question, candidates=("tea", "dog")) for question in ("tea", "cat", "zebra")]
    figures = counter.evaluate(answerable + unanswerable)
    precision = recall = 1 / 3
    assert figures["f1"] == pytest.approx(2 * precision * recall / (precision + recall))
    assert figures["accuracy"] == pytest.approx(3 / 6)
    assert figures["map"] == pytest.approx(2.5 / 3) == counter.evaluate(answerable)["map"]
    assert counter.evaluate(unanswerable)["accuracy"] == pytest.approx(2 / 3)


def test_a_null_keeps_its_ranking_and_is_shown_as_a_null(counter, capsys):
    answer = counter.ask("zebra", candidates=["tea", "dog"])
    assert (answer.text, answer.confidence) == (None, 0)
    assert {one.text for one in answer.answers} == {"tea", "dog"}
    terminal.print_answer(answer)
    assert capsys.readouterr().out.startswith("No answer.\n")
    assert ">No answer.</b>" in pages.answers_page([answer])


def test_copies_without_the_right_sentences_are_added_only_where_they_are_lacking():
    mill = mq.Example("when was the mill built", "The mill was built in 1874. It is red.", ("1874",))
    dam = mq.Example("who owns the dam", "Ana owns the dam. The mill was built later.", ("Ana",))
    answerable = [mill, dam] * 20
    added = with_unanswerable(answerable, seed=0)[len(answerable) :]
    assert not any(example.answers for example in added)
    assert {example.candidates for example in added if example.question == mill.question} == {
        ("It is red.",),
        ("Ana owns the dam.",),
    }
    enough = [mill, dam, *added[:2]]
    assert with_unanswerable(enough, seed=0) == enough


def test_it_learns_to_say_null_from_answerable_examples_alone():
    rng, train = random.Random(0), []
    for _ in range(150):
        facts = {}
        for thing in rng.sample(["bridge", "school", "museum", "tower", "station", "market"], 2):
            facts[f"When was the {thing} built?"] = f"The {thing} was built in {rng.randrange(1800, 2000)}."
            facts[f"Who built the {thing}?"] = f"The {thing} was built by {rng.choice(['Ana', 'Bo'])}."
        question = rng.choice(list(facts))
        train.append(mq.Example(question, answers=(facts[question],), candidates=tuple(facts.values())))
    qa = mq.Answerer.build(mq.tasks.SelectQA.from_examples(train))
    qa.fit(train, verbose=False)
    passage = "The mill was built by Zoë. The dam was built in 1931. The mill was built in 1874."
    assert qa.ask("When was the mill built?", passage).text == "The mill was built in 1874."
    for question in ("Who built the dam?", "When was the church built?", "What do cats eat?"):
        assert qa.ask(question, passage).text is None


def bag_encoder(head=None):
    """A stand-in for BERT whose token vectors are one-hot, and whose pooled one counts the second text's."""
    inputs = {name: keras.Input((None,), dtype="int32", name=name) for name in ("token_ids", "segment_ids")}
    tokens = ops.one_hot(inputs["token_ids"], len(WORDS))
    pooled = ops.sum(tokens * ops.cast(ops.expand_dims(inputs["segment_ids"], -1), "float32"), axis=1)
    backbone = keras.Model(inputs, {"sequence_output": tokens, "pooled_output": pooled})
    return mq.SentenceEncoder(backbone, WORDS, lowercase=True, longest=16, head=head)


def test_word_pieces_and_a_cross_encoder_s_best_part_of_a_long_sentence():
    encoder = bag_encoder(head=[0.0] * 8 + [1.0, -1.0])
    assert encoder.pieces(strings(["Cafés? teas zebra", ""])).to_list() == [[4, 6, 7, 5, 6, 1], []]
    sentences = strings(["dog dog cat", "cat " * 16 + "dog dog", "cat"])
    assert encoder.closeness(strings(["dog"]), sentences, [0, 0, 0]).numpy().tolist() == [1, 2, -1]


def test_with_an_encoder_it_answers_without_labels_and_exports(tmp_path):
    qa = mq.Answerer.build(mq.tasks.SelectQA.from_examples((), bag_encoder()))
    qa.fit()
    qa.save(tmp_path / "model")
    version = mq.load(tmp_path / "model").export(tmp_path / "served")
    check_server_rules(version)
    (response,) = served(
        (
            version,
            {
                "question": ["Café?", "tea", "", "tea"],
                "candidates": ["dog\nthe CAFE", "", "cat", "dog dog dog\ncat cat cat"],
            },
        )
    )
    assert response["answer"] == ["the CAFE", "", "", ""]
    assert response["confidence"][3] == 0
    assert set(response["evidence"][3]) == {"dog dog dog", "cat cat cat", ""}


def test_a_pretrained_cross_encoder():
    encoder = mq.SentenceEncoder.from_preset("hf://cross-encoder/ms-marco-MiniLM-L6-v2")
    qa = mq.Answerer.build(mq.tasks.SelectQA.from_examples((), encoder))
    passage = "Many people visit Berlin. Berlin has a population of 3.5 million. People live in houses."
    assert "3.5 million" in qa.ask("How many people live in Berlin?", passage).text
    assert qa.ask("Who wrote Hamlet?", passage).text is None
