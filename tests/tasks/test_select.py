import random

import keras
import numpy as np
import pytest
import pytrec_eval
from keras import ops

import keras_memqa as mq
from keras_memqa.tasks.select.task import right_sentences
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
    assert counter.evaluate(tied)["accuracy"] < 0.6  # the right ones come first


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
        (version, {"question": ["Café?", "tea", ""], "candidates": ["dog\nthe CAFE", "", "cat"]})
    )
    assert response["answer"] == ["the CAFE", "", ""]


def test_a_pretrained_cross_encoder():
    pytest.importorskip("keras_hub", reason="the encoder extra is not installed")
    encoder = mq.SentenceEncoder.from_preset("hf://cross-encoder/ms-marco-MiniLM-L6-v2")
    qa = mq.Answerer.build(mq.tasks.SelectQA.from_examples((), encoder))
    passage = "Many people visit Berlin. Berlin has a population of 3.5 million. People live in houses."
    assert "3.5 million" in qa.ask("How many people live in Berlin?", passage).text
