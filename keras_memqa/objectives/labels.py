"""Answers that are labels. The target `labels` counts them from 1, with 0 for padding or an unknown one."""

import keras
from keras import ops

from keras_memqa.objectives.likelihood import any_right_loss, take_by_row
from keras_memqa.objectives.objective import Classes, Objective
from keras_memqa.tensors.types import Tensor, Tensors


@keras.saving.register_keras_serializable(package="keras_memqa")
class LabelObjective(Objective):
    """One label an example. `logits` is `(batch, labels)`, and `labels` lists each example's right ones."""

    def loss(self, targets: Tensors, outputs: Tensors) -> Tensor:
        log_probabilities = ops.log_softmax(ops.cast(outputs["logits"], "float32"))
        of_labels = take_by_row(log_probabilities, ops.maximum(targets["labels"] - 1, 0))
        return any_right_loss(of_labels, targets["labels"] > 0)

    def correct(self, targets: Tensors, outputs: Tensors) -> Tensor:
        best = ops.argmax(outputs["logits"], axis=-1) + 1
        return ops.any(ops.equal(targets["labels"], best[:, None]), axis=-1)

    def classes(self, targets: Tensors, outputs: Tensors) -> Classes:
        logits = ops.cast(outputs["logits"], "float32")
        return Classes(logits, ops.any(_is_label(targets["labels"], logits), axis=1))

    def logits(self, inputs: Tensors, outputs: Tensors) -> Tensor:
        return outputs["logits"]


@keras.saving.register_keras_serializable(package="keras_memqa")
class TagObjective(Objective):
    """A label for each word. `logits` is `(batch, words, labels)`, and the target `real` marks the words."""

    def loss(self, targets: Tensors, outputs: Tensors) -> Tensor:
        logits, right, _ = self.classes(targets, outputs)
        return -ops.sum(ops.cast(right, "float32") * ops.log_softmax(logits), axis=(1, 2))

    def correct(self, targets: Tensors, outputs: Tensors) -> Tensor:
        right = ops.equal(targets["labels"], ops.argmax(outputs["logits"], axis=-1) + 1)
        words = ops.sum(ops.cast(targets["real"], "float32"), axis=1)
        return ops.sum(ops.cast(right, "float32"), axis=1) / words

    def classes(self, targets: Tensors, outputs: Tensors) -> Classes:
        logits = ops.cast(outputs["logits"], "float32")
        return Classes(logits, _is_label(targets["labels"], logits), targets["real"])


def _is_label(labels: Tensor, logits: Tensor) -> Tensor:
    """`labels`, one-hot along the last axis of `logits`."""
    return ops.equal(labels[..., None], ops.arange(1, logits.shape[-1] + 1, dtype="int32"))
