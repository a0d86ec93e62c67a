from collections import Counter
from collections.abc import Sequence
from typing import Any

import tensorflow as tf

from keras_memqa.data import Example, Examples
from keras_memqa.data.example import comparable
from keras_memqa.errors import InputError
from keras_memqa.tasks.task import Task
from keras_memqa.text.lexicon import Lexicon
from keras_memqa.text.tokenizer import strings


class Labelling(Task):
    """What the tasks share whose answers are labels seen in training.

    Args:
        lexicon: The words.
        labels: Each label in its commonest spelling.
    """

    def __init__(self, lexicon: Lexicon, labels: list[str]) -> None:
        self.lexicon, self.labels = lexicon, labels

    @staticmethod
    def labels_in(examples: Examples) -> list[str]:
        spellings = Counter(answer for example in examples for answer in example.answers)
        if not spellings:
            raise InputError("there are no examples to train on")
        return sorted({comparable(label): label for label, _ in reversed(spellings.most_common())}.values())

    @property
    def resources(self) -> list[Any]:
        return [self.lexicon.table]

    def label_ids(self, examples: Sequence[Example]) -> tf.RaggedTensor:
        """Each example's answers, counted from 1, with 0 for one that is no label."""
        label_of = {comparable(label): number for number, label in enumerate(self.labels, 1)}
        labels = [label_of.get(comparable(answer), 0) for example in examples for answer in example.answers]
        return tf.RaggedTensor.from_row_lengths(
            tf.constant(labels, tf.int32), [len(e.answers) for e in examples]
        )

    def best_label(self, logits: tf.Tensor, answered: tf.Tensor) -> tuple[tf.Tensor, tf.Tensor]:
        """The label and its probability; "" and 0 where there is to be no answer."""
        probabilities = tf.nn.softmax(tf.cast(logits, tf.float32))
        label = tf.gather(strings(self.labels), tf.argmax(probabilities, axis=-1))
        return tf.where(answered, label, ""), tf.where(answered, tf.reduce_max(probabilities, axis=-1), 0.0)

    def state(self) -> dict[str, Any]:
        return {"lexicon": self.lexicon.state(), "labels": self.labels}
