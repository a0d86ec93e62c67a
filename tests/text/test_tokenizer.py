import pytest
import tensorflow as tf
from hypothesis import given
from hypothesis import strategies as st

from keras_memqa.tasks.story.text import MAX_FACT_WORDS, split_story
from keras_memqa.tensors.lists import to_lists
from keras_memqa.text.tokenizer import fold, split_sentences, split_words, strings


@pytest.mark.parametrize(
    "sentences",
    [
        ["Dr. Ruiz paid 3.5 euros.", "Mr. Bo left!", "Why?"],
        ["ana left.", "bo stayed."],
        ["Ana is in room B.", "Bo is in St. Louis."],
        ["It was made by J. R. R. Tolkien and Harry L. Fraser.", "Bo read No. 5, e.g. Chapter 2."],
        ['She said "Go."', "He went (fast)."],
        ["1. Ana left."],
        ["Мария ушла.", "Zoë partit…", "山田は台所へ行った。", "他走了。"],
    ],
)
def test_sentences(sentences):
    assert to_lists(split_sentences(strings([" ".join(sentences)]))) == [sentences]


@pytest.mark.parametrize(
    ("text", "sentences"),
    [
        ("ana left\r\nbo stayed\r\n", ["ana left", "bo stayed"]),
        ("Ana went to\nthe lab. Bo left.", ["Ana went to the lab.", "Bo left."]),
        ("ana left\n\nbo stayed.", ["ana left", "bo stayed."]),
        (" \n ", []),
        ("", []),
    ],
)
def test_line_breaks(text, sentences):
    assert to_lists(split_sentences(strings([text]))) == [sentences]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Dr. Ruiz paid 3.5, not 1,200!", ["dr", "ruiz", "paid", "3.5", "not", "1,200"]),
        ("It is -5 at 10:30, pages 3-4", ["it", "is", "-5", "at", "10:30", "pages", "3", "4"]),
        ("ZOE\u0308 Zoë Straße ＡＢ", ["zoë", "zoë", "strasse", "ab"]),
        ("Мария हिन्दी 山田", ["мария", "हिन्दी", "山", "田"]),
        ("kit\u00adchen\u00a0door", ["kitchen", "door"]),
    ],
)
def test_words(text, words):
    assert to_lists(fold(split_words(strings([text])))) == [words]


@given(
    st.lists(
        st.binary(max_size=30) | st.text("aB .\n?é。", max_size=30).map(str.encode), min_size=1, max_size=4
    )
)
def test_any_bytes_split_the_same_alone_as_in_a_batch_and_lose_no_word(texts):
    together = split_story(tf.constant(texts)).words.to_list()
    for text, facts in zip(texts, together, strict=True):
        assert split_story(tf.constant([text])).words.to_list() == [facts]
        assert [word for fact in facts for word in fact] == split_words(tf.constant([text])).to_list()[0]


def test_a_very_long_sentence_goes_on_in_further_facts():
    story = split_story(strings(["Hi. ***\n" + "word " * (MAX_FACT_WORDS + 1)]))
    assert story.words[0].row_lengths().numpy().tolist() == [1, MAX_FACT_WORDS, 1]
    assert story.sentence_of_fact.to_list() == [[1, 3, 3]]
