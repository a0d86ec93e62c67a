"""The training and validation examples, encoded, with all that their task adds."""

import logging
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from keras_memqa.batching.buckets import InMemory, Store
from keras_memqa.batching.on_disk import OnDisk
from keras_memqa.data import Example, Shards
from keras_memqa.data.example import in_chunks
from keras_memqa.data.splits import hold_out_by_text
from keras_memqa.errors import InputError
from keras_memqa.tensors.types import Encoded

logger = logging.getLogger(__name__)

_MOST_HELD_FROM_SHARDS = 10_000

# `Task.training_data`.
Encode = Callable[[Sequence[Example], Sequence[Example], int], tuple[Encoded, Encoded | None]]


class Stores(NamedTuple):
    """What to train and to validate on, and the given examples that went into the second."""

    training: Store
    validation: Store
    held_out: Sequence[Example]


def in_memory(
    encode: Encode, train: Sequence[Example], valid: Sequence[Example], seed: int, cells_worth_a_shape: int
) -> Stores:
    training, validation = encode(train, valid, seed)
    return _stores(InMemory(training, cells_worth_a_shape), validation, valid)


def on_disk(encode: Encode, shards: Shards, valid: Sequence[Example] | None, seed: int) -> Stores:
    """The shards are read one at a time. Without `valid`, each gives up a share for validation."""
    held_out = list(valid or ())
    share = 0.0 if valid is not None else min(0.1, _MOST_HELD_FROM_SHARDS / max(len(shards), 1))
    first_chunk = next(in_chunks(_kept(shards, share, seed, held_out=[])), None)
    if first_chunk is None:
        raise InputError("the shards hold too few stories to train on; use `read_examples`")
    chunks = in_chunks(_kept(shards, share, seed, held_out))
    training = OnDisk(encode(chunk, [], seed)[0] for chunk in chunks)
    _, validation = encode(first_chunk, held_out, seed)
    return _stores(training, validation, held_out)


def _stores(training: Store, validation: Encoded | None, held_out: Sequence[Example]) -> Stores:
    if validation is None:
        logger.warning("Too little data to hold any out: the validation figures are of the training data.")
        return Stores(training, training, held_out)
    return Stores(training, InMemory(validation), held_out)


def _kept(shards: Shards, share: float, seed: int, held_out: list[Example]) -> Iterator[Example]:
    """The training examples. The others are added to `held_out` on the way."""
    for shard in shards.each():
        if share:
            shard, others = hold_out_by_text(shard, share, seed)
            held_out += others
        yield from shard
