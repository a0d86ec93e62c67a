"""A story model's attention: drawing it to the supporting facts, and showing it as evidence."""

import tensorflow as tf

from keras_memqa.batching.buckets import padded
from keras_memqa.tasks import heads
from keras_memqa.tasks.story.text import StoryText
from keras_memqa.tensors.types import Tensors

EVIDENCE_COUNT = 10


def first_fact_read(story: tf.Tensor, attention: tf.Tensor) -> tf.Tensor:
    """A model with a limited memory reads the latest facts, and its attention is only that wide."""
    facts = tf.reduce_sum(tf.cast(story[:, :, 0] > 0, tf.int32), axis=1)
    return tf.maximum(facts - tf.shape(attention)[-1], 0)


def supporting_loss(story: tf.Tensor, supporting: tf.Tensor, attention: tf.Tensor) -> tf.Tensor:
    """Step `i` should read the `i`th supporting fact; later steps, no fact, if the model can stop."""
    attention = tf.cast(attention, tf.float32)
    steps = attention.shape[1]
    supporting = tf.pad(supporting, [[0, 0], [0, steps]])[:, :steps]
    slot = supporting - 1 - first_fact_read(story, attention)[:, None]
    on_fact = tf.gather(attention, tf.maximum(slot, 0), batch_dims=2)
    # Where attention always sums to 1, this term is a constant 0.
    on_none = 1 - tf.reduce_sum(attention, axis=-1)
    should_stop = (supporting == 0) & (supporting[:, :1] > 0) & (on_none > 1e-4)
    right = tf.where(slot >= 0, on_fact, tf.where(should_stop, on_none, 1.0))
    return -tf.reduce_sum(tf.math.log(tf.clip_by_value(right, 1e-9, 1.0)), axis=-1)


def evidence(story: StoryText, ids: tf.Tensor, attention: tf.Tensor | None, answered: tf.Tensor) -> Tensors:
    """The sentences with the most attention, strongest first, and how many were not read at all."""
    if attention is None:
        attention = tf.zeros_like(ids[:, None, :, 0], tf.float32)
    first = first_fact_read(ids, attention)
    slots = first[:, None] + tf.range(tf.shape(attention)[-1])
    sentence_of_fact = padded(story.sentence_of_fact)
    sentence = tf.gather(sentence_of_fact, slots, batch_dims=1)
    by_step = heads.pool_by_id(sentence, tf.transpose(tf.cast(attention, tf.float32), [0, 2, 1]))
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
