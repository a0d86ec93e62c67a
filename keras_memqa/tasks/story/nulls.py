"""Encoded examples, with the nulls that `staging` makes from them."""

import random
from itertools import chain

import tensorflow as tf

from keras_memqa.batching.buckets import joined
from keras_memqa.tasks.story.staging import Asked, NullStager
from keras_memqa.tensors.lists import to_lists
from keras_memqa.tensors.types import UNKNOWN, Encoded
from keras_memqa.text.vocabulary import FIRST_WORD


def with_staged_nulls(train: Encoded, valid: Encoded | None, seed: int) -> tuple[Encoded, Encoded | None]:
    """Both sides, each with nulls from its own examples. Only `train` decides what may be staged."""
    rng = random.Random(seed)
    examples = _as_asked(train)
    stager = NullStager(examples)
    train = _with_nulls(train, stager.untold(examples, rng) + stager.unknown(examples, rng))
    if valid:
        # An unknown kind has no sharp edge, so a miss there should not decide whether training starts again.
        valid = _with_nulls(valid, stager.untold(_as_asked(valid), rng))
    return train, valid


def _as_asked(encoded: Encoded) -> list[Asked]:
    inputs, targets = encoded
    answers = [
        frozenset(word for word in words if word >= FIRST_WORD)
        for words in to_lists(targets["words"].merge_dims(1, 2))
    ]
    return list(map(Asked, to_lists(inputs["question"]), to_lists(inputs["story"]), answers))


def _with_nulls(encoded: Encoded, nulls: list[Asked]) -> Encoded:
    if not nulls:
        return encoded
    count = len(nulls)
    facts = _to_ragged(list(chain.from_iterable(null.facts for null in nulls)))
    story = tf.RaggedTensor.from_row_lengths(facts, [len(null.facts) for null in nulls])
    inputs = {"story": story, "question": _to_ragged([null.question for null in nulls])}

    answer_length = encoded[1]["words"].shape[-1]
    null_answers = tf.pad(tf.fill([count, 1], UNKNOWN), [[0, 0], [0, answer_length - 1]])
    nothing = _to_ragged([[] for _ in nulls])
    targets = {
        "labels": nothing,
        "words": tf.RaggedTensor.from_row_lengths(null_answers, [1 for _ in nulls]),
        "supporting": nothing,
        "story": story,
    }
    return joined([encoded, (inputs, targets)])


def _to_ragged(rows: list[list[int]]) -> tf.RaggedTensor:
    values = tf.constant(list(chain.from_iterable(rows)), tf.int32)
    return tf.RaggedTensor.from_row_lengths(values, [len(row) for row in rows])
