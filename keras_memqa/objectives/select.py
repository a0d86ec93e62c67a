import keras
from keras import ops

from keras_memqa.objectives.likelihood import any_right_loss, masked_logits, take_by_row
from keras_memqa.objectives.objective import Classes, Objective
from keras_memqa.tensors.types import Tensor, Tensors


@keras.saving.register_keras_serializable(package="keras_memqa")
class SelectObjective(Objective):
    """One sentence of several. The output `logits` and the targets `right` and `real` have one for each."""

    def loss(self, targets: Tensors, outputs: Tensors) -> Tensor:
        logits, right, _ = self.classes(targets, outputs)
        return any_right_loss(ops.log_softmax(logits), right)

    def correct(self, targets: Tensors, outputs: Tensors) -> Tensor:
        logits, right, _ = self.classes(targets, outputs)
        return take_by_row(right, ops.argmax(logits, axis=1))

    def classes(self, targets: Tensors, outputs: Tensors) -> Classes:
        return Classes(masked_logits(outputs["logits"], targets["real"]), targets["right"])
