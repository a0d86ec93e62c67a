"""The reference is ICU, as tensorflow-text 2.22 has it."""

import sys
import unicodedata

import pytest
import tensorflow as tf
import tensorflow_text as tf_text
from hypothesis import example, given, settings
from hypothesis import strategies as st

from keras_memqa.text.plain import case_folded, decomposed
from keras_memqa.text.tokenizer import fold, strings, valid_utf8

LETTERS = "aAeEoOsSuUiIßİıǅﬃ½Ａ \n\0αΑωΩηᾳᾼςΣиИ\u212b\u1e69\u1ec7\u01d5\u0915\u0958\u304b\uff76\uffff"
MARKS = (
    "\u0300\u0301\u0302\u0304\u0306\u0307\u0308\u0313\u031b\u0323\u0327\u0328\u0334\u0338\u0342\u0344\u0345"
    "\u093c\u0f71\u0f72\u0f73\u3099\uff9e\u00ad\u034f\u200d\ufe0f"
)
HANGUL = "\u1100\u1112\u1161\u1175\u11a7\u11a8\u11c2\u115f\u3131\u314f\u3164\uffa1\u320e가각힣"
# Letters that compose with letters: of Bengali, Kannada and Sinhala, and three scripts of Unicode 16.
VOWEL_SIGNS = [
    "\u09c7\u09be\u09d7\u09cb\u0cc6\u0cc2\u0cd5\u0cca\u0dd9\u0dcf\u0dca\u0334",
    "\U0001138b\U000113c2\U000113b8\U000113c5\U000113c9\U000113ce",
    "\U0001611e\U0001611f\U00016120\U00016129\U00016121\U00016126",
    "\U00016d63\U00016d67\U00016d68\U00016d69\U00016d6a",
]
PIECES = [b"\xff", b"\xc3", b"\xe2\x82", b"\xed\xa0\x80", b"\xc0\x80", b"\xcc\x81", b"\xc3\x89", b"E"]
ALPHABETS = [LETTERS + MARKS, "aoAω" + MARKS, HANGUL + "\u0301\u00ad", *VOWEL_SIGNS]
TEXTS = st.one_of(
    *(st.text(alphabet, max_size=10).map(str.encode) for alphabet in ALPHABETS),
    st.text(max_size=10).map(str.encode),
    st.lists(st.sampled_from(PIECES), max_size=6).map(b"".join),
    st.binary(max_size=10),
)


def assert_as_icu(texts):
    valid = valid_utf8(texts)
    for ours, icu in [
        (case_folded(texts), tf_text.case_fold_utf8(valid)),
        (decomposed(texts), tf_text.normalize_utf8(valid, "NFD")),
    ]:
        assert not texts[ours != icu][:10].numpy().tolist()


@pytest.fixture(scope="module")
def characters():
    points = tf.concat([tf.range(0xD800), tf.range(0xE000, sys.maxunicode + 1)], axis=0)
    return tf.strings.unicode_encode(points[:, None], "UTF-8", errors="ignore")


def test_every_code_point(characters):
    assert characters[-1] == chr(sys.maxunicode)
    assert_as_icu(characters)


def test_every_character_is_put_together_from_its_parts(characters):
    parts = tf_text.normalize_utf8(characters, "NFD")
    assert_as_icu(parts[parts != characters])


def test_every_mark_sorts_against_every_class():
    marks = [chr(point) for point in range(0x20000) if unicodedata.combining(chr(point))]
    one_of_each_class = {unicodedata.combining(mark): mark for mark in marks}.values()
    assert_as_icu(strings([f"a{mark}{other}{mark}" for mark in marks for other in one_of_each_class]))


@settings(max_examples=30, derandomize=True, deadline=None)
@given(st.lists(TEXTS, min_size=10, max_size=30))
@example([b"e", "\u0301".encode(), "\u1100".encode(), "\u1161".encode(), "\u00ad".encode(), b""])
def test_any_texts_side_by_side(texts):
    assert_as_icu(tf.constant(texts))


def test_long_runs_of_marks_and_of_jamo():
    assert_as_icu(strings(["a" + "\u0323" * 50_000 + "\u0302" * 50_000, "\u1100\u1161\u11a8" * 50_000]))


@pytest.mark.parametrize("texts", ["É", [], [["É", "A"], ["", "ß"]]])
def test_a_graph_keeps_the_shape(texts):
    texts = tf.constant(texts, tf.string)
    folded = tf.function(fold, autograph=False).get_concrete_function(texts)
    assert folded.structured_outputs.shape == texts.shape
    assert tf.reduce_all(folded(texts) == tf_text.case_fold_utf8(texts))


def test_a_graph_holds_each_table_once_however_often_it_folds():
    def size_of(function):
        graph = tf.function(function, autograph=False).get_concrete_function(tf.TensorSpec([None], tf.string))
        return graph.graph.as_graph_def().ByteSize()

    assert size_of(lambda texts: fold(fold(fold(texts)))) < 1.1 * size_of(fold)
