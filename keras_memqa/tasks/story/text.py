"""A story as facts of words."""

from typing import NamedTuple

import tensorflow as tf

from keras_memqa.tensors.segments import rows_and_positions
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
    sentence_of_word, position = rows_and_positions(words)
    starts = tf.where(position % MAX_FACT_WORDS == 0)[:, 0]
    sentence = tf.gather(sentence_of_word, starts)
    story, place = (tf.gather(column, sentence) for column in rows_and_positions(sentences))
    number = tf.cast(place + 1, tf.int32)
    numbers = tokenizer.ragged(number, story, sentences.nrows())
    facts = tf.RaggedTensor.from_row_starts(words.values, starts, validate=False)
    return StoryText(sentences, numbers.with_values(facts), numbers)
