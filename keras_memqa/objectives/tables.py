import keras
from keras import ops

from keras_memqa.objectives.likelihood import any_right_loss, log_sum
from keras_memqa.objectives.objective import Classes, Objective
from keras_memqa.tensors.types import Tensor, Tensors

_OF_PROGRAM = ("operation", "order", "by")
_OF_WORDS = ("tags", "columns", "comparisons")


@keras.saving.register_keras_serializable(package="keras_memqa")
class TableObjective(Objective):
    """The likelihood of any of the programs that answer an example.

    An answer alone seldom tells which program was meant, so every target has an axis of programs after the
    batch's. `operation`, `order` and `by`, and each word's `tags`, `columns` and `comparisons`, count their
    classes from 1, and are 0 where the program has no use for them. `target` is true for each slot that
    would do, of which the first means that the column is missing. `shares` lets a long value count once.
    """

    def loss(self, targets: Tensors, outputs: Tensors) -> Tensor:
        scores = {name: ops.log_softmax(ops.cast(logits, "float32")) for name, logits in outputs.items()}
        total = log_sum(scores["target"][:, None], targets["target"])
        for name in _OF_PROGRAM:
            total += _taken(scores[name], targets[name])
        total += ops.sum(_taken(scores["tags"], targets["tags"]), axis=-1)
        for name in ("columns", "comparisons"):
            total += ops.sum(_taken(scores[name], targets[name]) * targets["shares"], axis=-1)
        return any_right_loss(total, ops.any(targets["target"], axis=-1))

    def correct(self, targets: Tensors, outputs: Tensors) -> Tensor:
        """Whether the likeliest choices make up one of the programs."""
        best = {name: ops.argmax(logits, axis=-1)[:, None] for name, logits in outputs.items()}
        is_best = ops.equal(
            ops.arange(ops.shape(targets["target"])[-1], dtype="int32"), best["target"][..., None]
        )
        agrees = ops.any(ops.logical_and(is_best, targets["target"]), axis=-1)
        for name in (*_OF_PROGRAM, *_OF_WORDS):
            is_right = ops.logical_or(ops.equal(targets[name], 0), ops.equal(targets[name], best[name] + 1))
            agrees = ops.logical_and(agrees, ops.all(is_right, axis=-1) if name in _OF_WORDS else is_right)
        return ops.any(agrees, axis=1)

    def classes(self, targets: Tensors, outputs: Tensors) -> Classes:
        """The column that is asked for."""
        return Classes(ops.cast(outputs["target"], "float32"), ops.any(targets["target"], axis=1))


def _taken(scores: Tensor, classes: Tensor) -> Tensor:
    """Each program's score for its class, or 0 where it has none."""
    is_class = ops.equal(classes[..., None], 1 + ops.arange(ops.shape(scores)[-1], dtype="int32"))
    return ops.sum(ops.where(is_class, scores[:, None], 0.0), axis=-1)
