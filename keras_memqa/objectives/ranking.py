import keras
from keras import ops

from keras_memqa.objectives.likelihood import masked_logits
from keras_memqa.objectives.objective import Classes, Objective
from keras_memqa.tensors.types import Tensor, Tensors

MARGIN = 0.1
# A model rules a candidate out with a score below this.
_RULED_OUT = -1e3


@keras.saving.register_keras_serializable(package="keras_memqa")
class RankingObjective(Objective):
    """The first candidate is right, and should lead by a margin. The target `real` is false on padding."""

    def loss(self, targets: Tensors, outputs: Tensors) -> Tensor:
        """How far the wrong candidates come within the margin, in the mean over those that do."""
        shortfall = ops.relu(MARGIN - _leads(targets, outputs))
        return ops.sum(shortfall, axis=1) / ops.maximum(ops.sum(ops.sign(shortfall), axis=1), 1)

    def correct(self, targets: Tensors, outputs: Tensors) -> Tensor:
        return ops.all(_leads(targets, outputs) > 0, axis=1)

    def classes(self, targets: Tensors, outputs: Tensors) -> Classes:
        is_first = ops.cumsum(ops.ones_like(targets["real"], "int32"), axis=1) < 2
        return Classes(masked_logits(outputs["scores"], targets["real"]), is_first)


def _leads(targets: Tensors, outputs: Tensors) -> Tensor:
    scores = ops.cast(outputs["scores"], "float32")
    right = scores[:, :1]
    # If the model rules the right one out, the example teaches nothing.
    counts = ops.logical_and(targets["real"][:, 1:], right > _RULED_OUT)
    return ops.where(counts, right - scores[:, 1:], MARGIN)
