"""The likelihood of an answer, and the best answer, for each kind of output that a model has.

- `logits`, `(batch, labels)`: a whole answer.
- `words`, `(batch, length, answer words)`: an answer word by word; id 0 ends it.
- `pointer`, `(batch, length, facts, words)`: beside `words`, the story's tokens as further choices.
"""

import tensorflow as tf

from keras_memqa.tensors.types import Tensors

IMPOSSIBLE = -1e9


def log_sum(log_probabilities: tf.Tensor, chosen: tf.Tensor) -> tf.Tensor:
    """The log of the total probability of the chosen entries along the last axis."""
    return tf.reduce_logsumexp(tf.where(chosen, log_probabilities, IMPOSSIBLE), axis=-1)


def any_right_loss(log_likelihoods: tf.Tensor, given: tf.Tensor) -> tf.Tensor:
    """Minus the log probability of giving any right answer; 0 where the model can give none."""
    total = log_sum(log_likelihoods, given)
    return tf.where(total < IMPOSSIBLE / 2, 0.0, -total)  # this way round, a NaN shows


def label_loss(labels: tf.Tensor, logits: tf.Tensor) -> tf.Tensor:
    """`labels` is `(batch, answers)`, counted from 1, with 0 for padding."""
    log_probabilities = tf.nn.log_softmax(tf.cast(logits, tf.float32))
    right = tf.gather(log_probabilities, tf.maximum(labels - 1, 0), batch_dims=1)
    return any_right_loss(right, labels > 0)


def is_right_label(labels: tf.Tensor, logits: tf.Tensor) -> tf.Tensor:
    return tf.reduce_any(labels == tf.argmax(logits, axis=-1, output_type=tf.int32)[:, None] + 1, axis=-1)


def word_choices(story: tf.Tensor, outputs: Tensors) -> tuple[tf.Tensor, tf.Tensor]:
    """Each choice's word id, `(batch, choices)`, and its log probability at each step of the answer."""
    logits = tf.cast(outputs["words"], tf.float32)
    batch, length, written = tf.shape(logits)[0], logits.shape[1], logits.shape[2]
    ids = tf.tile(tf.range(written)[None], [batch, 1])
    if "pointer" in outputs:
        tokens = tf.reshape(story, [batch, -1])
        pointer = tf.reshape(tf.cast(outputs["pointer"], tf.float32), [batch, length, -1])
        logits = tf.concat([logits, tf.where(tokens[:, None] > 0, pointer, IMPOSSIBLE)], axis=-1)
        ids = tf.concat([ids, tokens], axis=-1)
    return ids, tf.nn.log_softmax(logits)


def word_loss(answers: tf.Tensor, ids: tf.Tensor, log_probabilities: tf.Tensor) -> tf.Tensor:
    """`answers` is `(batch, answers, length)`, padded with 0."""
    by_step = log_sum(log_probabilities[:, None], answers[..., None] == ids[:, None, None])
    return any_right_loss(tf.reduce_sum(by_step, axis=-1), answers[..., 0] > 0)


def pool_by_id(ids: tf.Tensor, probabilities: tf.Tensor) -> tf.Tensor:
    """For each choice, `(batch, choices, ...)`, the total over its row's choices with the same id."""
    rows = tf.range(tf.shape(ids, tf.int64)[0])[:, None]
    distinct, group = tf.unique(tf.reshape(rows * 2**32 + tf.cast(ids, tf.int64), [-1]))
    group = tf.reshape(group, tf.shape(ids))
    return tf.gather(tf.math.unsorted_segment_sum(probabilities, group, tf.size(distinct)), group)


def best_words(ids: tf.Tensor, log_probabilities: tf.Tensor) -> tuple[tf.Tensor, tf.Tensor, tf.Tensor]:
    """The best word at each step: its place among the choices, its id, and the answer's probability.

    After the first end mark, all ids are 0.
    """
    each = tf.transpose(tf.exp(log_probabilities), [0, 2, 1])
    totals = pool_by_id(ids, tf.pad(each, [[0, 0], [0, 0], [0, 1]], constant_values=1))
    pooled, occurrences = totals[..., :-1], totals[..., -1:]
    # Short of a majority, the total mostly tells how common a word is in a long story.
    place = tf.argmax(tf.where(pooled > 0.5, pooled, pooled / occurrences), axis=1)
    words = tf.gather(ids, place, batch_dims=1)
    open_before = tf.math.cumprod(tf.cast(words > 0, tf.int32), axis=1, exclusive=True)
    chosen = tf.gather(tf.transpose(pooled, [0, 2, 1]), place, batch_dims=2)
    by_step = tf.where(open_before > 0, chosen, 1.0)
    return place, words * open_before, tf.minimum(tf.reduce_prod(by_step, axis=1), 1.0)
