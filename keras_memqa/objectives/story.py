import dataclasses

import keras
from keras import ops

from keras_memqa.objectives.labels import LabelObjective
from keras_memqa.objectives.objective import Classes
from keras_memqa.objectives.words import best_words, vocabulary_logits, word_choices, word_loss
from keras_memqa.tensors.types import UNKNOWN, Tensor, Tensors

# The word with which an answer says that there is none: the unknown word, which no story has.
_NULL = UNKNOWN


@keras.saving.register_keras_serializable(package="keras_memqa")
@dataclasses.dataclass(frozen=True)
class StoryObjective(LabelObjective):
    """A whole answer if the model gives `logits`, and else one word by word.

    The targets are `labels`; `words`, `(batch, answers, length)`; `supporting`, the facts that give the
    answer, counted from 1; and `story`, whose tokens a model may point at.
    """

    vocabulary_size: int

    def loss(self, targets: Tensors, outputs: Tensors) -> Tensor:
        if "logits" in outputs:
            return super().loss(targets, outputs)
        return word_loss(targets["words"], word_choices(targets["story"], outputs))

    def training_loss(self, targets: Tensors, outputs: Tensors, supporting: float) -> Tensor:
        loss = self.loss(targets, outputs)
        if supporting and "attention" in outputs:
            loss = loss + supporting * supporting_loss(targets, outputs["attention"])
        return loss

    def correct(self, targets: Tensors, outputs: Tensors) -> Tensor:
        if "logits" in outputs:
            return super().correct(targets, outputs)
        said = best_words(word_choices(targets["story"], outputs)).ids
        is_same = ops.all(ops.equal(targets["words"], said[:, None]), axis=-1)
        return ops.logical_and(ops.any(is_same, axis=-1), said[:, 0] > 0)

    def counted(self, targets: Tensors, outputs: Tensors) -> Tensor | None:
        """A model that has no label for a null learns nothing from a staged one, and is not judged by it."""
        if "logits" not in outputs or "words" not in targets:
            return None
        is_null = ops.equal(targets["words"][:, 0, 0], _NULL)
        has_label = ops.any(targets["labels"] > 0, axis=-1)
        return ops.cast(ops.logical_or(has_label, ops.logical_not(is_null)), "float32")

    def classes(self, targets: Tensors, outputs: Tensors) -> Classes:
        """Word by word, the classes are the vocabulary, and the first of the answers is the right one."""
        if "logits" in outputs:
            return super().classes(targets, outputs)
        logits = vocabulary_logits(word_choices(targets["story"], outputs), self.vocabulary_size)
        answer = targets["words"][:, 0]
        right = ops.equal(answer[..., None], ops.arange(self.vocabulary_size, dtype="int32"))
        if logits.shape[1] == 1:
            return Classes(logits[:, 0], right[:, 0])
        follows_a_word = ops.pad(answer, [(0, 0), (1, 0)], constant_values=1)[:, :-1] != 0
        return Classes(logits, right, follows_a_word)

    def logits(self, inputs: Tensors, outputs: Tensors) -> Tensor:
        if "logits" in outputs:
            return super().logits(inputs, outputs)
        logits = vocabulary_logits(word_choices(inputs["story"], outputs), self.vocabulary_size)
        return logits[:, 0] if logits.shape[1] == 1 else logits


def first_fact_read(story: Tensor, attention: Tensor) -> Tensor:
    """A model with a limited memory reads the latest facts, and its attention is only that wide."""
    facts = ops.sum(ops.cast(story[:, :, 0] > 0, "int32"), axis=1)
    return ops.maximum(facts - ops.shape(attention)[-1], 0)


def supporting_loss(targets: Tensors, attention: Tensor) -> Tensor:
    """Step `i` should read the `i`th supporting fact; later steps, no fact, if the model can stop."""
    attention = ops.cast(attention, "float32")
    steps = attention.shape[1]
    supporting = ops.pad(targets["supporting"], [(0, 0), (0, steps)])[:, :steps]
    slot = supporting - 1 - first_fact_read(targets["story"], attention)[:, None]
    on_fact = ops.take_along_axis(attention, ops.maximum(slot, 0)[..., None], axis=2)[..., 0]
    # Where attention always sums to 1, this term is a constant 0.
    on_none = 1 - ops.sum(attention, axis=-1)
    is_past_the_last = ops.logical_and(ops.equal(supporting, 0), supporting[:, :1] > 0)
    should_stop = ops.logical_and(is_past_the_last, on_none > 1e-4)
    on_right = ops.where(slot >= 0, on_fact, ops.where(should_stop, on_none, 1.0))
    return -ops.sum(ops.log(ops.clip(on_right, 1e-9, 1.0)), axis=-1)
