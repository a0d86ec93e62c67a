"""Dropping the facts that a model would pass over before a story is padded, so that they cost no memory."""

import keras
import tensorflow as tf

from keras_memqa.layers import SentenceFilter
from keras_memqa.tasks.story.text import StoryText
from keras_memqa.tensors.segments import rows_and_positions
from keras_memqa.text.tokenizer import ragged


def relevant_facts(
    model: keras.Model, story: StoryText, ids: tf.RaggedTensor
) -> tuple[StoryText, tf.RaggedTensor]:
    """The story and its `[batch, (facts), (words)]` ids, with the facts that the model's filter keeps."""
    sentence_filter = next((layer for layer in model.layers if isinstance(layer, SentenceFilter)), None)
    if sentence_filter is None:
        return story, ids
    fact_of_word, _ = rows_and_positions(ids.values)
    story_of_fact, _ = rows_and_positions(ids)
    scores = tf.math.segment_mean(sentence_filter.word_scores(ids.flat_values), fact_of_word)
    is_kept = sentence_filter.logits(scores) > 0
    kept_facts = tf.where(is_kept)[:, 0]
    kept_words = tf.where(tf.gather(is_kept, fact_of_word))[:, 0]

    sentence_of_fact = ragged(
        tf.gather(story.sentence_of_fact.values, kept_facts),
        tf.gather(story_of_fact, kept_facts),
        ids.nrows(),
    )
    lengths = tf.gather(ids.values.row_lengths(), kept_facts)
    splits = tf.pad(tf.cumsum(lengths), [[1, 0]])

    def kept(words: tf.RaggedTensor) -> tf.RaggedTensor:
        facts = tf.RaggedTensor.from_row_splits(
            tf.gather(words.flat_values, kept_words), splits, validate=False
        )
        return sentence_of_fact.with_values(facts)

    return StoryText(story.sentences, kept(story.words), sentence_of_fact), kept(ids)
