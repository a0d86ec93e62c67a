"""Labelled questions as inputs and targets, with copies for which the right reply is none."""

import random
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import tensorflow as tf

from keras_memqa.batching.buckets import joined
from keras_memqa.knowledge.graph.chains import Reading
from keras_memqa.objectives.lookup import DOES_NOT_RETURN, MAY_RETURN, RETURNS
from keras_memqa.tasks.knowledge.lookup.inputs import PRESENT, KnowledgeEncoder, offered, real_tokens
from keras_memqa.tasks.knowledge.supervision import LabelledQuestion, in_chunks
from keras_memqa.tensors.types import Encoded
from keras_memqa.text.tokenizer import strings

_RETURNS = {None: MAY_RETURN, False: DOES_NOT_RETURN, True: RETURNS}


class _Target(NamedTuple):
    """A reading as `LookupObjective` takes it: a mention and a slot for each hop, counted from 1."""

    mention: int
    returns: int
    slots: list[int]


def with_gaps(
    questions: Sequence[LabelledQuestion], share: float, rng: random.Random
) -> list[LabelledQuestion]:
    """Adds copies in which the entity, or just the fact asked about, is missing from the knowledge."""
    answerable = [question for question in questions if question.readings]
    count = round(share * len(answerable))
    no_entity = [one._replace(hidden_entity=one.readings[0].entity) for one in rng.sample(answerable, count)]
    no_fact = [one._replace(hides_facts=True) for one in rng.sample(answerable, count)]
    return [*questions, *no_entity, *no_fact]


def encode_labelled(encoder: KnowledgeEncoder, questions: Sequence[LabelledQuestion], hops: int) -> Encoded:
    """The inputs, and the targets of `LookupObjective`."""
    return joined(_encode_chunk(encoder, chunk, hops) for chunk in in_chunks(questions))


def _encode_chunk(encoder: KnowledgeEncoder, questions: Sequence[LabelledQuestion], hops: int) -> Encoded:
    hidden_entities = tf.constant([question.hidden_entity for question in questions])
    retrieved = encoder.encode(strings([question.text for question in questions]), hidden_entities)
    inputs = {name: tensor.numpy() for name, tensor in retrieved.inputs.items()}
    entities = retrieved.mentions.entity.numpy()
    keys = retrieved.key.numpy()

    real_slots = inputs["owner"] > 0
    targets = []
    for row, question in enumerate(questions):
        readings = question.readings if question.hidden_entity < 0 else ()
        found = _targets(
            readings, entities[row].tolist(), inputs["owner"][row].tolist(), keys[row].tolist(), hops
        )
        if question.hides_facts:
            # As the index would have it without them: a common key is still offered, others are not.
            hidden = [target.slots[0] - 1 for target in found]
            inputs["slot_features"][row, hidden, PRESENT] = 0
            real_slots[row, hidden] = keys[row, hidden] < encoder.retriever.index.common_keys
            found = []
        targets.append(found)
    return _without_padding(inputs, real_slots, targets, hops)


def _targets(
    readings: Sequence[Reading], entities: list[int], owners: list[int], keys: list[int], hops: int
) -> list[_Target]:
    """For one question: each reading from each mention of its entity that was offered all of its keys."""
    slot_of = {pair: slot for slot, pair in enumerate(zip(owners, keys, strict=True), 1)}
    targets = []
    for reading in readings:
        # Key 0 ends a chain that is shorter than it may be. After that, any slot will do.
        chain = (*reading.keys, 0)[:hops]
        for mention, entity in enumerate(entities, 1):
            if entity == reading.entity and all((mention, key) in slot_of for key in chain):
                slots = [slot_of[mention, key] for key in chain]
                targets.append(_Target(mention, _RETURNS[reading.returns], slots + [0] * (hops - len(slots))))
    return targets


def _without_padding(
    inputs: dict[str, np.ndarray], real_slots: np.ndarray, targets: list[list[_Target]], hops: int
) -> Encoded:
    choices = offered(inputs)
    real_mentions = choices["real"]
    tokens = real_tokens(inputs["question"])
    by_mention = _ragged(inputs["question"][real_mentions], tokens[real_mentions])
    ragged_inputs = {
        "question": tf.RaggedTensor.from_row_lengths(by_mention, real_mentions.sum(axis=-1)),
        "mention_features": _ragged(inputs["mention_features"], real_mentions),
        **{name: _ragged(inputs[name], real_slots) for name in ("keys", "values", "slot_features", "owner")},
    }

    flat = [target for found in targets for target in found]
    columns = {
        "mention": np.array([target.mention for target in flat], "int32"),
        "returns": np.array([target.returns for target in flat], "int32"),
        "slots": np.array([target.slots for target in flat], "int32").reshape(-1, hops),
    }
    counts = [len(found) for found in targets]
    return ragged_inputs, {
        **{name: tf.RaggedTensor.from_row_lengths(column, counts) for name, column in columns.items()},
        "real": _ragged(real_mentions, real_mentions),
        "owner": ragged_inputs["owner"],
        "present": _ragged(choices["present"], real_slots),
    }


def _ragged(values: np.ndarray, is_real: np.ndarray) -> tf.RaggedTensor:
    return tf.RaggedTensor.from_row_lengths(values[is_real], is_real.sum(axis=-1))
