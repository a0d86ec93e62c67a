import keras
from keras import ops

from keras_memqa.objectives.likelihood import any_right_loss, masked_logits, take_by_row
from keras_memqa.objectives.objective import Classes, Objective
from keras_memqa.tensors.types import Tensor, Tensors


@keras.saving.register_keras_serializable(package="keras_memqa")
class PassageObjective(Objective):
    """One span of several, or none, which comes last and has the logit 0.

    The output `logits` and the targets `real` and `fit` have one for each span. `fit` is 0 for a wrong span,
    and for a right one its F1, by which it counts.
    """

    def loss(self, targets: Tensors, outputs: Tensors) -> Tensor:
        logits, right, _ = self.classes(targets, outputs)
        fit = ops.pad(ops.cast(targets["fit"], "float32"), [(0, 0), (0, 1)], constant_values=1.0)
        fit = ops.where(right, fit, 1e-9)
        share = fit / ops.max(fit, axis=1, keepdims=True)
        return any_right_loss(ops.log_softmax(logits) + ops.log(share), right)

    def correct(self, targets: Tensors, outputs: Tensors) -> Tensor:
        logits, right, _ = self.classes(targets, outputs)
        return take_by_row(right, ops.argmax(logits, axis=1))

    def classes(self, targets: Tensors, outputs: Tensors) -> Classes:
        logits = ops.pad(masked_logits(outputs["logits"], targets["real"]), [(0, 0), (0, 1)])
        right = targets["fit"] > 0
        none_is_right = ops.logical_not(ops.any(right, axis=1, keepdims=True))
        return Classes(logits, ops.concatenate([right, none_is_right], axis=1))
