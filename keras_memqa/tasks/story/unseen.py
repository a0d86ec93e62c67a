"""What words that training never saw mean for an answer."""

from typing import NamedTuple

import tensorflow as tf

from keras_memqa.objectives.story import first_fact_read
from keras_memqa.tensors.segments import find, row_keys
from keras_memqa.text.tokenizer import fold

# An answer rests on its strongest facts: at most this many, each with this share of the strongest's weight.
_MOST_FACTS = 3
_LEAST_SHARE = 0.5


class Padded(NamedTuple):
    """Words as ids and as they were spelled: `(batch, words)`, or `(batch, facts, words)` for stories."""

    ids: tf.Tensor
    spelled: tf.Tensor


def adjacent_pairs(words: list[str]) -> list[str]:
    """Each word with the next, as "where is". Each end of the question counts as an empty word."""
    return [f"{left} {right}" for left, right in zip(["", *words], [*words, ""], strict=True)]


def names_a_stranger(
    question: Padded, story: Padded, first_unseen: int, known_pairs: tf.lookup.StaticHashTable
) -> tf.Tensor:
    """`(batch,)`: whether the question has a word that neither training nor the story has.

    One such word is let through between two that training had side by side, as in "Where is Ana now?". It
    takes no other word's place, so it is not what is asked about.
    """
    is_stranger = (question.ids >= first_unseen) & ~_is_among(question.ids, story.ids)
    words = tf.pad(fold(question.spelled), [[0, 0], [1, 1]], constant_values="")
    neighbours = tf.strings.join([words[:, :-2], words[:, 2:]], " ")
    takes_a_place = known_pairs.lookup(neighbours) == 0
    # One that takes a place counts twice.
    weight = tf.where(is_stranger, tf.where(takes_a_place, 2, 1), 0)
    return tf.reduce_sum(weight, axis=1) > 1


def words_rested_on(story: Padded, attention: tf.Tensor) -> Padded:
    """`(batch, words)`: the words of the facts that the answer rests on, with padding between them."""
    weight = tf.cast(tf.reduce_max(attention, axis=1), tf.float32)
    top_weight, top_slot = tf.math.top_k(tf.pad(weight, [[0, 0], [0, _MOST_FACTS]]), _MOST_FACTS)
    is_strong = top_weight > _LEAST_SHARE * top_weight[:, :1]
    fact = tf.where(is_strong, first_fact_read(story.ids, attention)[:, None] + top_slot, 0)

    def of_strong_facts(values: tf.Tensor) -> tf.Tensor:
        words = tf.gather(values, fact, batch_dims=1)
        words = tf.where(is_strong[..., None], words, tf.zeros([], words.dtype))
        return tf.reshape(words, [tf.shape(words)[0], -1])

    return Padded(of_strong_facts(story.ids), of_strong_facts(story.spelled))


def trust(rested_on: Padded, linked_ids: tf.Tensor, first_unseen: int) -> tf.Tensor:
    """`(batch,)`, a factor for the confidence: a half with one unseen word, a third with two, and so on.

    The question's and the answer's words, `linked_ids`, do not count: they serve by being the same word.
    """
    is_linked = tf.reduce_any(rested_on.ids[:, :, None] == linked_ids[:, None], axis=-1)
    is_doubtful = (rested_on.ids >= first_unseen) & ~is_linked
    return 1 / (1 + tf.reduce_sum(tf.cast(is_doubtful, tf.float32), axis=1))


def unseen_words(texts: list[Padded], first_unseen: int) -> tf.Tensor:
    """`(batch,)`: those of these texts, with spaces between them."""
    words = [tf.where(text.ids >= first_unseen, text.spelled, "") for text in texts]
    return tf.strings.reduce_join(tf.concat(words, axis=1), axis=1, separator=" ")


def _is_among(ids: tf.Tensor, story_ids: tf.Tensor) -> tf.Tensor:
    rows = tf.range(tf.shape(ids)[0])
    story_keys = tf.reshape(row_keys(rows[:, None, None], story_ids), [-1])
    return find(story_keys, row_keys(rows[:, None], ids)) >= 0
