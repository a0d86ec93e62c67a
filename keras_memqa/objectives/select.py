import keras
from keras import ops

from keras_memqa.objectives.likelihood import any_right_loss, masked_logits, take_by_row
from keras_memqa.objectives.objective import Classes, Objective
from keras_memqa.tensors.types import Tensor, Tensors

# Below this probability that any sentence is right, the answer is null. Chosen on WikiQA's dev file.
THRESHOLD = 0.3


@keras.saving.register_keras_serializable(package="keras_memqa")
class SelectObjective(Objective):
    """One sentence of several, or none.

    The output `logits` and the targets `right` and `real` have one for each sentence. The output
    `answerable`, where a model has it, is the logit of any being right.
    """

    def loss(self, targets: Tensors, outputs: Tensors) -> Tensor:
        logits, right, _ = self.classes(targets, outputs)
        ranking_loss = any_right_loss(ops.log_softmax(logits), right)
        if "answerable" not in outputs:
            return ranking_loss
        has_answer = ops.cast(ops.any(right, axis=1), "float32")
        answerable = ops.cast(outputs["answerable"], "float32")
        return ranking_loss + ops.binary_crossentropy(has_answer, answerable, from_logits=True)

    def correct(self, targets: Tensors, outputs: Tensors) -> Tensor:
        """Whether the best sentence is right; where none is, whether the model says so."""
        logits, right, _ = self.classes(targets, outputs)
        picks_right = take_by_row(right, ops.argmax(logits, axis=1))
        if "answerable" not in outputs:
            return picks_right
        says_null = ops.sigmoid(ops.cast(outputs["answerable"], "float32")) < THRESHOLD
        return ops.where(ops.any(right, axis=1), picks_right, says_null)

    def classes(self, targets: Tensors, outputs: Tensors) -> Classes:
        return Classes(masked_logits(outputs["logits"], targets["real"]), targets["right"])
