"""The training and validation examples, encoded."""

import logging
from collections.abc import Iterator, Sequence
from contextlib import ExitStack

from keras_memqa.batching.buckets import InMemory, Store
from keras_memqa.batching.on_disk import OnDisk
from keras_memqa.data import Example, Examples, Shards
from keras_memqa.data.example import in_chunks
from keras_memqa.data.splits import hold_out_by_text
from keras_memqa.errors import InputError
from keras_memqa.tasks import Task

logger = logging.getLogger(__name__)

_MOST_HELD_FROM_SHARDS = 10_000


def stores(
    task: Task, train: Examples, valid: Sequence[Example] | None, seed: int, files: ExitStack
) -> tuple[Store, Store, Sequence[Example]]:
    """The two stores, and the validation examples. Shards go to disk, in files that `files` closes."""
    training: Store
    if isinstance(train, Shards):
        held = list(valid or ())
        share = 0.0 if valid is not None else min(0.1, _MOST_HELD_FROM_SHARDS / max(len(train), 1))
        first = next(in_chunks(_kept(train, share, seed, [])), None)
        if first is None:
            raise InputError("the shards hold too few stories to train on; use `read_examples`")
        chunks = in_chunks(_kept(train, share, seed, held))
        training = OnDisk((task.training_data(chunk, [], seed)[0] for chunk in chunks), files)
        validation = task.training_data(first, held, seed)[1]
    else:
        train, held = map(list, task.split(train, seed) if valid is None else (train, valid))
        encoded, validation = task.training_data(train, held, seed)
        training = InMemory(encoded)
    if validation is None:
        logger.warning("Too little data to hold any out: the validation figures are of the training data.")
    return training, InMemory(validation) if validation else training, held


def _kept(shards: Shards, share: float, seed: int, held: list[Example]) -> Iterator[Example]:
    for shard in shards.each():
        kept, others = hold_out_by_text(shard, share, seed) if share else (shard, [])
        held += others
        yield from kept
