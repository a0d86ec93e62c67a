"""Dropping the facts of a long story that are beside the point, before it is padded for a model."""

import tensorflow as tf

from keras_memqa.tasks.story.relevance import THRESHOLD, UNSEEN
from keras_memqa.tasks.story.text import StoryText
from keras_memqa.tensors.segments import rows_and_positions
from keras_memqa.text.tokenizer import ragged
from keras_memqa.text.vocabulary import Vocabulary

# A story of up to this many facts is read whole, and so is one no longer than the longest in training.
_ALWAYS_READ = 100


class FactFilter:
    """From `RelevanceCounts.scores`. A word that has none, such as a name, is left out of a fact's mean."""

    def __init__(self, vocabulary: Vocabulary, scores: dict[str, float], longest_memory: int) -> None:
        self._most_read_whole = max(_ALWAYS_READ, longest_memory)
        # The sum of these is negative just where the mean score is below the threshold.
        self._margins = [scores.get(word, THRESHOLD) - THRESHOLD for word in [*vocabulary.entries, UNSEEN]]

    def __call__(self, story: StoryText, ids: tf.RaggedTensor) -> tuple[StoryText, tf.RaggedTensor]:
        """The story and its `[batch, (facts), (words)]` ids, with the facts that are to be read."""
        fact_of_word, _ = rows_and_positions(ids.values)
        story_of_fact, _ = rows_and_positions(ids)
        margins = tf.gather(self._margins, tf.minimum(ids.flat_values, len(self._margins) - 1))
        is_short = ids.row_lengths() <= self._most_read_whole
        margin = tf.math.segment_sum(margins, fact_of_word)
        # With no scored word, two names may still state something. One alone ("Mary!") cannot.
        is_relevant = tf.where(ids.values.row_lengths() > 1, margin >= 0, margin > 0)
        is_kept = is_relevant | tf.gather(is_short, story_of_fact)
        kept_facts = tf.where(is_kept)[:, 0]
        kept_words = tf.where(tf.gather(is_kept, fact_of_word))[:, 0]

        sentence_numbers = tf.gather(story.sentence_of_fact.values, kept_facts)
        sentence_of_fact = ragged(sentence_numbers, tf.gather(story_of_fact, kept_facts), ids.nrows())
        lengths = tf.gather(ids.values.row_lengths(), kept_facts)
        splits = tf.pad(tf.cumsum(lengths), [[1, 0]])

        def kept(words: tf.RaggedTensor) -> tf.RaggedTensor:
            values = tf.gather(words.flat_values, kept_words)
            return sentence_of_fact.with_values(
                tf.RaggedTensor.from_row_splits(values, splits, validate=False)
            )

        return StoryText(story.sentences, kept(story.words), sentence_of_fact), kept(ids)
