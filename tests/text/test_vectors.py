import bz2
import gzip
import logging
import struct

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


FASTTEXT = "4 2\nthe 0.5 2 \n\xa0 3 4 \n  5 6\nlab 7 8 \n"


@pytest.mark.parametrize(
    "content",
    [FASTTEXT.encode(), gzip.compress(FASTTEXT.encode()), FASTTEXT.replace(" ", "\t ").encode("utf-16")],
    ids=["plain", "gzip", "utf-16"],
)
def test_fasttext_as_it_is_published_or_saved(write, content):
    vectors = read_vectors(write("words.vec", content), {"the", "lab", ""})
    assert {word: vector.tolist() for word, vector in vectors.items()} == {"the": [0.5, 2], "lab": [7, 8]}


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"1 3\nthe " + struct.pack("3f", 0.1, 0.2, 0.3) + b"\n", "binary"),
        (gzip.compress(b"1 3\nthe " + struct.pack("3f", 1, 2, 3)), "binary"),
        (struct.pack("2i", 793712314, 12), "binary"),
        (b"PK\x03\x04 and so on", "packed; unpack it"),
        (bz2.compress(GLOVE.encode()), "packed; unpack it"),
        (gzip.compress(GLOVE.encode())[:-12], "cut short"),
        (b"the 0.1 0.2\nlab 0.1 0.2 0.3\n", "line 2: expected a word and 2 numbers"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_not_text_vectors_is_refused_as_what_it_is(write, content, message):
    with pytest.raises(mq.InputError, match=message):
        read_vectors(write("vectors", content), {"the"})
