"""What the knowledge task learns from: readings of questions, and cases where the right reply is none."""

import random
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import tensorflow as tf

from keras_memqa.batching.buckets import joined
from keras_memqa.knowledge.graph.chains import Reading
from keras_memqa.objectives.lookup import DOES_NOT_RETURN, MAY_RETURN, RETURNS
from keras_memqa.tasks.knowledge.lookup.inputs import KnowledgeEncoder, offered
from keras_memqa.tensors.types import Encoded
from keras_memqa.text.tokenizer import strings

CHUNK = 512


class Lesson(NamedTuple):
    """A question and its right readings. With none, or with something hidden, it has no answer."""

    text: str
    readings: Sequence[Reading]
    hidden_entity: int = -1
    hides_facts: bool = False


def with_gaps(lessons: Sequence[Lesson], share: float, rng: random.Random) -> list[Lesson]:
    """Adds copies in which the entity, or just the fact asked about, is missing from the knowledge."""
    answerable = [lesson for lesson in lessons if lesson.readings]
    count = round(share * len(answerable))
    no_entity = [one._replace(hidden_entity=one.readings[0].entity) for one in rng.sample(answerable, count)]
    return [*lessons, *no_entity, *(one._replace(hides_facts=True) for one in rng.sample(answerable, count))]


def encode_lessons(encoder: KnowledgeEncoder, lessons: Sequence[Lesson], hops: int) -> Encoded:
    """The inputs, and the targets of `LookupObjective`."""
    return joined(
        _encode_chunk(encoder, lessons[at : at + CHUNK], hops) for at in range(0, len(lessons), CHUNK)
    )


def _encode_chunk(encoder: KnowledgeEncoder, lessons: Sequence[Lesson], hops: int) -> Encoded:
    texts, hidden_entities = [one.text for one in lessons], [one.hidden_entity for one in lessons]
    retrieved = encoder.encode(strings(texts), tf.constant(hidden_entities))
    inputs = {name: tensor.numpy() for name, tensor in retrieved.inputs.items()}
    entities, keys, owner = retrieved.mentions.entity.numpy(), retrieved.key.numpy(), inputs["owner"]
    keep, rows, counts = owner > 0, [], []
    for row, lesson in enumerate(lessons):
        pairs = zip(owner[row].tolist(), keys[row].tolist(), strict=True)
        slot_of = {pair: slot for slot, pair in enumerate(pairs, 1)}
        found = [
            [
                mention,
                {None: MAY_RETURN, False: DOES_NOT_RETURN, True: RETURNS}[reading.returns],
                *slots,
                *[0] * (hops - len(slots)),
            ]
            for reading in (lesson.readings if lesson.hidden_entity < 0 else ())
            for mention, entity in enumerate(entities[row].tolist(), 1)
            if entity == reading.entity
            and all(slots := [slot_of.get((mention, key), 0) for key in (*reading.keys, 0)[:hops]])
        ]
        if lesson.hides_facts:
            # As the index would have it without them: a common key is still offered, others are not.
            hidden = [reading[2] - 1 for reading in found]
            inputs["slot_features"][row, hidden, 0] = 0
            keep[row, hidden] = keys[row, hidden] < encoder.retriever.index.common_keys
            found = []
        rows += found
        counts.append(len(found))

    real_tokens = inputs["question"][..., 1] > 0
    mentions = real_tokens[:, :, 0]
    tokens = tf.RaggedTensor.from_row_lengths(inputs["question"][real_tokens], real_tokens.sum(-1)[mentions])
    ragged = {
        "question": tf.RaggedTensor.from_row_lengths(tokens, mentions.sum(-1)),
        "mention_features": tf.RaggedTensor.from_row_lengths(
            inputs["mention_features"][mentions], mentions.sum(-1)
        ),
    }
    for name in ("keys", "values", "slot_features", "owner"):
        ragged[name] = tf.RaggedTensor.from_row_lengths(inputs[name][keep], keep.sum(-1))
    readings = np.array(rows, "int32").reshape(-1, 2 + hops)
    choices = offered(inputs)
    return ragged, {
        "mention": tf.RaggedTensor.from_row_lengths(readings[:, 0], counts),
        "returns": tf.RaggedTensor.from_row_lengths(readings[:, 1], counts),
        "slots": tf.RaggedTensor.from_row_lengths(readings[:, 2:], counts),
        "real": tf.RaggedTensor.from_row_lengths(choices["real"][mentions], mentions.sum(-1)),
        "owner": ragged["owner"],
        "present": tf.RaggedTensor.from_row_lengths(choices["present"][keep], keep.sum(-1)),
    }
