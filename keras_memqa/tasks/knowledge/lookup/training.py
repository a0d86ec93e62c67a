"""What the knowledge task learns from: readings of questions, and cases where the right reply is none."""

import math
import random
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import tensorflow as tf

from keras_memqa.batching.buckets import joined
from keras_memqa.knowledge.graph.chains import Reading
from keras_memqa.tasks.knowledge.lookup import answers as knowledge_answers
from keras_memqa.tasks.knowledge.lookup.inputs import KnowledgeEncoder
from keras_memqa.tensors.types import Encoded, Tensors
from keras_memqa.text.tokenizer import strings

CHUNK = 512
_TINY = 1e-30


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
    """The target `readings` has a row for each: its mention, whether it returns, and its slots.

    All count from 1. For `returns`, 1 is no and 2 is yes. A 0 stands for "any".
    """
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
            [mention, {None: 0, False: 1, True: 2}[reading.returns], *slots, *[0] * (hops - len(slots))]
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
    return ragged, {"readings": tf.RaggedTensor.from_row_lengths(readings, counts)}


def reading_loss(inputs: Tensors, targets: Tensors, outputs: Tensors) -> tf.Tensor:
    """Minus the log probability of any right reading; where there is none, of giving no answer."""
    readings = targets["readings"]
    mention, returns, slots = tf.maximum(readings[..., 0] - 1, 0), readings[..., 1], readings[..., 2:]
    of_mention = tf.gather(
        knowledge_answers.mention_probabilities(inputs, outputs), mention + 1, batch_dims=1
    )
    attention = tf.cast(outputs["attention"], tf.float32)
    hops, width = attention.shape[2], tf.shape(attention)[3]
    place = (mention[..., None] * hops + tf.range(hops)) * width + tf.maximum(slots - 1, 0)
    of_slots = tf.gather(tf.reshape(attention, [tf.shape(attention)[0], -1]), place, batch_dims=1)
    comes_back = tf.gather(tf.cast(outputs["returns"], tf.float32), mention, batch_dims=1)
    of_return = tf.where(returns > 0, tf.sigmoid(tf.where(returns == 2, comes_back, -comes_back)), 1.0)
    each = math.prod(
        tf.unstack(tf.where(slots > 0, of_slots, 1.0), hops, axis=-1), start=of_mention * of_return
    )
    answered = tf.reduce_sum(tf.where(readings[..., 0] > 0, each, 0.0), axis=-1)
    _, no_answer = knowledge_answers.first_hop(inputs, outputs)
    return -tf.math.log(tf.where(readings[:, 0, 0] > 0, answered, no_answer) + _TINY)


def reads_rightly(inputs: Tensors, targets: Tensors, outputs: Tensors) -> tf.Tensor:
    readings = targets["readings"]
    _, slots, _, answered = knowledge_answers.best_chain(inputs, outputs)
    same = tf.reduce_all((readings[..., 2:] == slots[:, None] + 1) | (readings[..., 2:] == 0), axis=-1)
    right = answered & tf.reduce_any(same & (readings[..., 0] > 0), axis=-1)
    return tf.where(readings[:, 0, 0] > 0, right, ~answered)
