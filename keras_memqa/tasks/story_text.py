"""A story as facts of words."""

from typing import NamedTuple

import tensorflow as tf

from keras_memqa.text import tokenizer

# A longer sentence goes on in the next fact, so that one of them cannot widen a whole batch.
MAX_FACT_WORDS = 32


class StoryText(NamedTuple):
    """A batch of stories.

    Attributes:
        sentences: `[batch, (sentences)]`, spelled as they were.
        words: `[batch, (facts), (words)]`, spelled as they were.
        sentence_of_fact: `[batch, (facts)]`, counted from 1.
    """

    sentences: tf.RaggedTensor
    words: tf.RaggedTensor
    sentence_of_fact: tf.RaggedTensor


def split_story(context: tf.Tensor) -> StoryText:
    sentences = tokenizer.split_sentences(context)
    words = tokenizer.split_words(sentences.values)
    word = tf.range(tf.size(words.values, tf.int64))
    sentence_of_word = _row_of(word, words)
    position = word - tf.gather(words.row_splits, sentence_of_word)
    starts = tf.where(position % MAX_FACT_WORDS == 0)[:, 0]
    sentence = tf.gather(sentence_of_word, starts)
    story = _row_of(sentence, sentences)
    number = tf.cast(sentence - tf.gather(sentences.row_splits, story) + 1, tf.int32)
    numbers = tokenizer.ragged(number, story, sentences.nrows())
    facts = tf.RaggedTensor.from_row_starts(words.values, starts, validate=False)
    return StoryText(sentences, numbers.with_values(facts), numbers)


def _row_of(places: tf.Tensor, rows: tf.RaggedTensor) -> tf.Tensor:
    return tf.searchsorted(rows.row_splits[1:], places, side="right", out_type=tf.int64)
