"""A question about knowledge, read as a mention and a chain of keys that starts from its entity.

A model gives `mention`, `(batch, mentions)` logits against 0 for "no entity"; `attention`,
`(batch, mentions, hops, slots)`; and `returns`, `(batch, mentions)`, the logit that a chain may come
back to its start. A mention's first slot is "none of these": no answer at the first hop, and the
end of the chain at a later one.

`offered` describes what it chose among: `real`, `(batch, mentions)`; and for each slot `owner`, its
mention counted from 1, and `present`, whether that entity has a value under its key.
"""

from typing import NamedTuple

import keras
from keras import ops

from keras_memqa.objectives.likelihood import masked_logits, take_by_row
from keras_memqa.objectives.objective import Classes, Objective
from keras_memqa.tensors.types import Tensor, Tensors

# The values of the target `returns`.
MAY_RETURN = 0
DOES_NOT_RETURN = 1
RETURNS = 2
_TINY = 1e-30


class FirstHop(NamedTuple):
    """Each slot's probability of starting the answer, and the probability that there is no answer."""

    by_slot: Tensor
    no_answer: Tensor


class Chain(NamedTuple):
    """The likeliest mention, its slot at each hop, their probabilities, and whether that is an answer."""

    mention: Tensor
    slots: Tensor
    probabilities: Tensor
    answered: Tensor


class Request(NamedTuple):
    """The mention and the first slot that a question most likely asks for, be there a value or not."""

    mention: Tensor
    slot: Tensor


@keras.saving.register_keras_serializable(package="keras_memqa")
class LookupObjective(Objective):
    """The targets are what was `offered`, and each right reading's `mention`, `returns` and `slots`.

    Mentions and slots count from 1. Mention 0 is padding, and a question that has only that has no
    answer. Slot 0 stands for any.
    """

    def loss(self, targets: Tensors, outputs: Tensors) -> Tensor:
        """Minus the log probability of any right reading; where there is none, of giving no answer."""
        is_reading = targets["mention"] > 0
        of_readings = ops.sum(ops.where(is_reading, _reading_probabilities(targets, outputs), 0.0), axis=-1)
        no_answer = first_hop(targets, outputs).no_answer
        return -ops.log(ops.where(is_reading[:, 0], of_readings, no_answer) + _TINY)

    def correct(self, targets: Tensors, outputs: Tensors) -> Tensor:
        chain = best_chain(targets, outputs)
        is_reading = targets["mention"] > 0
        slots = targets["slots"]
        agrees = ops.logical_or(ops.equal(slots, chain.slots[:, None] + 1), ops.equal(slots, 0))
        is_right = ops.any(ops.logical_and(ops.all(agrees, axis=-1), is_reading), axis=-1)
        answers_rightly = ops.logical_and(chain.answered, is_right)
        return ops.where(is_reading[:, 0], answers_rightly, ops.logical_not(chain.answered))

    def classes(self, targets: Tensors, outputs: Tensors) -> Classes:
        """The first hop: no answer, or one of the slots."""
        by_slot, no_answer = first_hop(targets, outputs)
        probabilities = ops.concatenate([no_answer[:, None], by_slot], axis=1)
        is_reading = targets["mention"] > 0
        first_slots = ops.where(is_reading, targets["slots"][..., 0], -1)
        numbers = ops.arange(1, ops.shape(by_slot)[1] + 1, dtype="int32")
        is_right_slot = ops.any(ops.equal(first_slots[..., None], numbers), axis=1)
        right = ops.concatenate([ops.logical_not(is_reading[:, :1]), is_right_slot], axis=1)
        return Classes(ops.log(probabilities + _TINY), right)


def mention_probabilities(offered: Tensors, outputs: Tensors) -> Tensor:
    """`(batch, 1 + mentions)`, with "no entity" first."""
    logits = masked_logits(outputs["mention"], offered["real"])
    return ops.softmax(ops.pad(logits, [(0, 0), (1, 0)]))


def first_hop(offered: Tensors, outputs: Tensors) -> FirstHop:
    mentions = mention_probabilities(offered, outputs)
    attention = ops.cast(outputs["attention"][:, :, 0], "float32")
    by_slot = ops.sum(mentions[:, 1:, None] * attention, axis=1)
    on_absent = ops.sum(ops.where(offered["present"], 0.0, by_slot), axis=-1)
    return FirstHop(ops.where(offered["present"], by_slot, 0.0), mentions[:, 0] + on_absent)


def best_chain(offered: Tensors, outputs: Tensors) -> Chain:
    by_slot, no_answer = first_hop(offered, outputs)
    first_slot = ops.argmax(by_slot, axis=-1)
    mention = ops.maximum(take_by_row(offered["owner"], first_slot) - 1, 0)
    later_hops = ops.cast(take_by_row(outputs["attention"], mention), "float32")[:, 1:]
    hops = ops.concatenate([by_slot[:, None], later_hops], axis=1)
    return Chain(mention, ops.argmax(hops, axis=-1), ops.max(hops, axis=-1), no_answer < 0.5)


def likeliest_request(offered: Tensors, outputs: Tensors, is_key: Tensor) -> Request:
    """`is_key`, `(batch, slots)`, leaves out the slots that stand for "none of these"."""
    mention = ops.argmax(masked_logits(outputs["mention"], offered["real"]), axis=-1)
    attention = ops.cast(take_by_row(outputs["attention"], mention), "float32")[:, 0]
    is_own_key = ops.logical_and(is_key, ops.equal(offered["owner"], mention[:, None] + 1))
    return Request(mention, ops.argmax(ops.where(is_own_key, attention, -1.0), axis=-1))


def _reading_probabilities(targets: Tensors, outputs: Tensors) -> Tensor:
    """`(batch, readings)`: of the mention, of returning or not, and of each slot, multiplied."""
    mention = ops.maximum(targets["mention"] - 1, 0)
    probability = take_by_row(mention_probabilities(targets, outputs), mention + 1)

    returns = take_by_row(ops.cast(outputs["returns"], "float32"), mention)
    of_returning = ops.sigmoid(ops.where(ops.equal(targets["returns"], RETURNS), returns, -returns))
    probability = probability * ops.where(ops.equal(targets["returns"], MAY_RETURN), 1.0, of_returning)

    batch, mentions, hops, width = ops.shape(outputs["attention"])
    attention = ops.reshape(ops.cast(outputs["attention"], "float32"), (batch, mentions * hops * width))
    for hop in range(hops):
        slot = targets["slots"][..., hop]
        of_slot = take_by_row(attention, (mention * hops + hop) * width + ops.maximum(slot - 1, 0))
        probability = probability * ops.where(slot > 0, of_slot, 1.0)
    return probability
