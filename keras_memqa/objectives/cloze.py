"""The blank's entity, through its mentions.

A model gives `mentions`, a logit for each, and may give `others`, logits for answers that are no entity
of the article. `entities` is each mention's entity, counted from 1, with 0 for padding.
"""

from typing import NamedTuple

import keras
from keras import ops

from keras_memqa.objectives.likelihood import (
    IMPOSSIBLE,
    any_right_loss,
    masked_logits,
    pool_by_id,
    take_by_row,
)
from keras_memqa.objectives.objective import Classes, Objective
from keras_memqa.tensors.types import Tensor, Tensors


class LogProbabilities(NamedTuple):
    """Of each mention, and of each answer that is no entity."""

    mentions: Tensor
    others: Tensor


class BestMention(NamedTuple):
    """A mention of the entity with the most probability in all, that total, and whether no other beats it."""

    place: Tensor
    probability: Tensor
    beats_others: Tensor


@keras.saving.register_keras_serializable(package="keras_memqa")
class ClozeObjective(Objective):
    """The targets are `entities` and `right`, each with an entry for every mention."""

    def loss(self, targets: Tensors, outputs: Tensors) -> Tensor:
        return any_right_loss(log_probabilities(targets["entities"], outputs).mentions, targets["right"])

    def correct(self, targets: Tensors, outputs: Tensors) -> Tensor:
        best = best_mention(targets["entities"], outputs)
        return ops.logical_and(best.beats_others, take_by_row(targets["right"], best.place))

    def classes(self, targets: Tensors, outputs: Tensors) -> Classes:
        """The mentions, and then the other answers."""
        mentions, others = log_probabilities(targets["entities"], outputs)
        right = ops.concatenate([targets["right"], ops.zeros_like(others, "bool")], axis=1)
        return Classes(ops.concatenate([mentions, others], axis=1), right)


def log_probabilities(entities: Tensor, outputs: Tensors) -> LogProbabilities:
    mentions = masked_logits(outputs["mentions"], entities > 0)
    if "others" in outputs:
        others = ops.cast(outputs["others"], "float32")
    else:  # likelier than padding only
        others = ops.zeros_like(mentions[:, :1]) + IMPOSSIBLE / 2
    both = ops.log_softmax(ops.concatenate([mentions, others], axis=1))
    count = ops.shape(mentions)[1]
    return LogProbabilities(both[:, :count], both[:, count:])


def best_mention(entities: Tensor, outputs: Tensors) -> BestMention:
    mentions, others = log_probabilities(entities, outputs)
    totals = pool_by_id(entities, ops.exp(mentions))
    highest = ops.minimum(ops.max(totals, axis=1), 1.0)
    return BestMention(ops.argmax(totals, axis=1), highest, highest > ops.exp(ops.max(others, axis=1)))
