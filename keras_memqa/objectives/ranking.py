import keras
from keras import ops

from keras_memqa.objectives.likelihood import any_right_loss, masked_logits, take_by_row
from keras_memqa.objectives.objective import Classes, Objective
from keras_memqa.tensors.types import Tensor, Tensors

MARGIN = 0.1
# Only the relation ids below this one are classes of the output `asked`.
MOST_RELATION_IDS = 512
# A model rules a candidate out with a score below this.
RULED_OUT = -1e3


@keras.saving.register_keras_serializable(package="keras_memqa")
class RankingObjective(Objective):
    """The first candidate is right, and should lead by a margin.

    The output `scores` and the target `real`, which is false on padding, are `(batch, candidates)`.
    The output `asked`, where a model has it, is `(batch, hops, relation ids)`: logits for the relation
    that the wording asks for at each hop, with 0 for none. The target `asked` is `(batch, readings, hops)`:
    the ids of each right reading, padded with -1.
    """

    def loss(self, targets: Tensors, outputs: Tensors) -> Tensor:
        """How far the wrong candidates come within the margin, in the mean over those that do."""
        shortfall = ops.relu(MARGIN - _leads(targets, outputs))
        violations = ops.sum(ops.sign(shortfall), axis=1)
        ranking_loss = ops.sum(shortfall, axis=1) / ops.maximum(violations, 1)
        if "asked" not in outputs:
            return ranking_loss
        return ranking_loss + _relation_loss(targets["asked"], outputs["asked"])

    def correct(self, targets: Tensors, outputs: Tensors) -> Tensor:
        """Whether the right candidate leads; where there is none, whether the wording is read rightly."""
        leads = ops.all(_leads(targets, outputs) > 0, axis=1)
        if "asked" not in outputs:
            return leads
        likeliest = ops.argmax(outputs["asked"], axis=-1)
        is_read = ops.any(ops.all(ops.equal(targets["asked"], likeliest[:, None]), axis=-1), axis=1)
        return ops.where(targets["real"][:, 0], leads, is_read)

    def classes(self, targets: Tensors, outputs: Tensors) -> Classes:
        is_first = ops.cumsum(ops.ones_like(targets["real"], "int32"), axis=1) == 1
        right = ops.logical_and(is_first, targets["real"])
        return Classes(masked_logits(outputs["scores"], targets["real"]), right)


def _leads(targets: Tensors, outputs: Tensors) -> Tensor:
    scores = ops.cast(outputs["scores"], "float32")
    right = scores[:, :1]
    # If the model rules the right one out, the example teaches nothing.
    counts = ops.logical_and(targets["real"][:, 1:], right > RULED_OUT)
    return ops.where(counts, right - scores[:, 1:], MARGIN)


def _relation_loss(readings: Tensor, logits: Tensor) -> Tensor:
    log_probabilities = ops.log_softmax(ops.cast(logits, "float32"))
    ids = ops.maximum(readings, 0)
    of_readings = sum(take_by_row(log_probabilities[:, hop], ids[..., hop]) for hop in range(logits.shape[1]))
    return any_right_loss(of_readings, readings[..., 0] >= 0)
