"""A story model's attention as evidence."""

import tensorflow as tf

from keras_memqa.batching.buckets import padded
from keras_memqa.objectives.story import first_fact_read
from keras_memqa.tasks.story.text import StoryText
from keras_memqa.tensors.segments import row_keys, segment_sum
from keras_memqa.tensors.types import Tensors

EVIDENCE_COUNT = 10


def attention_evidence(
    story: StoryText, story_ids: tf.Tensor, attention: tf.Tensor | None, answered: tf.Tensor
) -> Tensors:
    """The sentences with the most attention, strongest first, and how many were not read at all.

    Args:
        story: The stories' text.
        story_ids: What the model read, `(batch, facts, words)`.
        attention: `(batch, steps, slots)`, over the latest facts; None for a model that has none.
        answered: `(batch,)`. A row without an answer has no evidence.

    Returns:
        `evidence`, and each piece's weight, strongest step and sentence number, all `(batch,
        EVIDENCE_COUNT)`; `evidence_by_step`, with a last axis of steps; and `left_out`, `(batch,)`.
    """
    if attention is None:
        attention = tf.zeros_like(story_ids[:, None, :, 0], tf.float32)
    first_fact = first_fact_read(story_ids, attention)
    fact_of_slot = first_fact[:, None] + tf.range(tf.shape(attention)[-1])
    sentence_of_fact = padded(story.sentence_of_fact)
    sentence_of_slot = tf.gather(sentence_of_fact, fact_of_slot, batch_dims=1)

    # A long sentence fills several slots. Its first one stands for it, with the attention of them all.
    by_slot = tf.transpose(tf.cast(attention, tf.float32), [0, 2, 1])
    by_step = _total_by_sentence(by_slot, sentence_of_slot)
    previous_sentence = tf.pad(sentence_of_slot, [[0, 0], [1, 0]])[:, :-1]
    opens_sentence = sentence_of_slot > previous_sentence
    weight = tf.where(opens_sentence & answered[:, None], tf.reduce_max(by_step, axis=-1), 0.0)

    top_weight, top_slot = tf.math.top_k(_with_spare_slots(weight), EVIDENCE_COUNT)

    def at_top_slots(values: tf.Tensor) -> tf.Tensor:
        return tf.gather(_with_spare_slots(values), top_slot, batch_dims=1)

    sentence_number = at_top_slots(sentence_of_slot)
    text = tf.gather(padded(story.sentences), tf.maximum(sentence_number - 1, 0), batch_dims=1)
    last_unread_sentence = tf.gather(sentence_of_fact, tf.maximum(first_fact - 1, 0), batch_dims=1)
    return {
        "evidence": tf.where(top_weight > 0, text, ""),
        "evidence_weight": tf.minimum(top_weight, 1.0),
        "evidence_step": at_top_slots(tf.argmax(by_step, axis=-1) + 1),
        "evidence_by_step": at_top_slots(by_step),
        "evidence_sentence": sentence_number,
        "left_out": tf.where(first_fact > 0, last_unread_sentence, 0),
    }


def _total_by_sentence(by_slot: tf.Tensor, sentence_of_slot: tf.Tensor) -> tf.Tensor:
    """For each slot of `(batch, slots, steps)`, the sum over the slots of its sentence."""
    batch, _, steps = tf.unstack(tf.shape(by_slot), 3)
    keys = row_keys(tf.range(batch)[:, None], sentence_of_slot)
    totals = segment_sum(tf.reshape(by_slot, [-1, steps]), tf.reshape(keys, [-1]))
    return tf.ensure_shape(tf.reshape(totals, tf.shape(by_slot)), by_slot.shape)


def _with_spare_slots(values: tf.Tensor) -> tf.Tensor:
    """`(batch, slots, ...)` with zeros added, so that even the shortest story has enough for `top_k`."""
    paddings = [[0, 0] for _ in values.shape]
    paddings[1] = [0, EVIDENCE_COUNT]
    return tf.pad(values, paddings)
