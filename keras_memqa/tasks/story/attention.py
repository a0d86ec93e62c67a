"""A story model's attention as evidence."""

import tensorflow as tf

from keras_memqa.batching.buckets import padded
from keras_memqa.objectives.likelihood import pool_by_id
from keras_memqa.objectives.story import first_fact_read
from keras_memqa.tasks.story.text import StoryText
from keras_memqa.tensors.types import Tensors

EVIDENCE_COUNT = 10


def evidence(story: StoryText, ids: tf.Tensor, attention: tf.Tensor | None, answered: tf.Tensor) -> Tensors:
    """The sentences with the most attention, strongest first, and how many were not read at all."""
    if attention is None:
        attention = tf.zeros_like(ids[:, None, :, 0], tf.float32)
    first = first_fact_read(ids, attention)
    slots = first[:, None] + tf.range(tf.shape(attention)[-1])
    sentence_of_fact = padded(story.sentence_of_fact)
    sentence = tf.gather(sentence_of_fact, slots, batch_dims=1)
    by_step = pool_by_id(sentence, tf.transpose(tf.cast(attention, tf.float32), [0, 2, 1]))
    opens_sentence = sentence > tf.pad(sentence, [[0, 0], [1, 0]])[:, :-1]
    weight = tf.where(opens_sentence & answered[:, None], tf.reduce_max(by_step, axis=-1), 0.0)
    room = [[0, 0], [0, EVIDENCE_COUNT]]
    weight, best = tf.math.top_k(tf.pad(weight, room), EVIDENCE_COUNT)
    step = tf.gather(tf.pad(tf.argmax(by_step, axis=-1) + 1, room), best, batch_dims=1)
    number = tf.gather(tf.pad(sentence, room), best, batch_dims=1)
    text = tf.gather(padded(story.sentences), tf.maximum(number - 1, 0), batch_dims=1)
    last_unread = tf.gather(sentence_of_fact, tf.maximum(first - 1, 0), batch_dims=1)
    return {
        "evidence": tf.where(weight > 0, text, ""),
        "evidence_weight": tf.minimum(weight, 1.0),
        "evidence_step": step,
        "evidence_by_step": tf.gather(tf.pad(by_step, [*room, [0, 0]]), best, batch_dims=1),
        "evidence_sentence": number,
        "left_out": tf.where(first > 0, last_unread, 0),
    }
