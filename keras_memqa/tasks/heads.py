"""Answers that are labels seen in training: listing them, numbering them, and choosing one."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import NamedTuple

import tensorflow as tf

from keras_memqa.data import Example
from keras_memqa.data.example import comparable
from keras_memqa.text.tokenizer import strings


class Prediction(NamedTuple):
    """Answers as strings, and the probability of each."""

    text: tf.Tensor
    probability: tf.Tensor

    def only_where(self, answered: tf.Tensor) -> "Prediction":
        """With "" and 0 wherever there is to be no answer."""
        return Prediction(tf.where(answered, self.text, ""), tf.where(answered, self.probability, 0.0))


def distinct_labels(answer_counts: Counter[str]) -> list[str]:
    """A label for each answer, sorted. Answers that compare as equal share their commonest spelling."""
    spellings: dict[str, str] = {}
    for answer, _ in answer_counts.most_common():
        spellings.setdefault(comparable(answer), answer)
    return sorted(spellings.values())


def label_ids(
    labels: Sequence[str], examples: Sequence[Example], key: Callable[[str], str] = comparable
) -> tf.RaggedTensor:
    """`[examples, (answers)]`: each answer's label, counted from 1, or 0 where it is no label.

    An answer is the label that has the same `key`.
    """
    id_of = {key(label): number for number, label in enumerate(labels, 1)}
    ids = [id_of.get(key(answer), 0) for example in examples for answer in example.answers]
    lengths = [len(example.answers) for example in examples]
    return tf.RaggedTensor.from_row_lengths(tf.constant(ids, tf.int32), lengths)


def best_label(labels: list[str], logits: tf.Tensor) -> Prediction:
    """The likeliest label along the last axis of `logits`, `(..., labels)`."""
    probabilities = tf.nn.softmax(tf.cast(logits, tf.float32))
    text = tf.gather(strings(labels), tf.argmax(probabilities, axis=-1))
    return Prediction(text, tf.reduce_max(probabilities, axis=-1))
