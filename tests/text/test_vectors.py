import logging

import pytest

import keras_memqa as mq
from keras_memqa.text.pretrained.vectors import read_vectors

GLOVE = "the 1 2\n. . . 3 4\nat name@example.org 5 6\nLab 7 8\nlab 9 9\n"


def test_words_with_dots_and_spaces_load(write):
    vectors = read_vectors(write("glove.txt", GLOVE), commonest=10)
    assert {word: vector.tolist() for word, vector in vectors.items()} == {
        "the": [1, 2],
        ". . .": [3, 4],
        "at name@example.org": [5, 6],
        "lab": [7, 8],
    }


@pytest.mark.parametrize("line", ["lab 1", "lab 1 x", "lab 1 nan"])
def test_a_broken_line_is_named(write, line):
    with pytest.raises(mq.InputError, match=r"glove.txt, line 2: expected a word and 2 numbers"):
        read_vectors(write("glove.txt", f"the 1 2\n{line}\n"), {"lab"})


def test_coverage_is_reported_and_the_vectors_reach_the_model(write, caplog):
    examples = [mq.Example("Where?", "Ana entered the lab.", ("lab",))]
    with caplog.at_level(logging.INFO):
        task = mq.tasks.StoryQA.from_examples(examples, vectors=write("glove.txt", GLOVE))
    assert "vectors for 2 of the 5 words" in caplog.text
    embedding = next(layer for layer in mq.models.dmn(task.spec).layers if hasattr(layer, "pretrained"))
    assert embedding.pretrained.numpy()[task.vocabulary.index["lab"]].tolist() == [7, 8]
