"""A story as facts of words."""

from typing import NamedTuple

import tensorflow as tf

from keras_memqa.tensors.segments import rows_and_positions
from keras_memqa.text import tokenizer
from keras_memqa.text.vocabulary import Vocabulary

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
    """`[batch]` texts as facts. A sentence with no words gives no fact, but it keeps its number."""
    sentences = tokenizer.split_sentences(context)
    story_of_sentence, position_in_story = rows_and_positions(sentences)
    words = tokenizer.split_words(sentences.values)
    sentence_of_word, position_in_sentence = rows_and_positions(words)

    first_words = tf.where(position_in_sentence % MAX_FACT_WORDS == 0)[:, 0]
    facts = tf.RaggedTensor.from_row_starts(words.values, first_words, validate=False)

    sentence = tf.gather(sentence_of_word, first_words)
    story = tf.gather(story_of_sentence, sentence)
    sentence_number = tf.cast(tf.gather(position_in_story, sentence) + 1, tf.int32)
    sentence_of_fact = tokenizer.ragged(sentence_number, story, sentences.nrows())
    return StoryText(sentences, sentence_of_fact.with_values(facts), sentence_of_fact)


def word_ids(vocabulary: Vocabulary, words: tf.RaggedTensor) -> tf.RaggedTensor:
    return words.with_flat_values(vocabulary.ids(tokenizer.fold(words.flat_values)))
