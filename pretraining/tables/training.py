"""Trains `table_reader` from its encoder alone, in rounds that a stop loses at most one of."""

import logging
import random
import time
from collections.abc import Iterator, Sequence
from pathlib import Path

import keras
import numpy as np
import tensorflow as tf

from keras_memqa.models import table_reader
from keras_memqa.tasks.knowledge.tables.inputs import INPUTS
from keras_memqa.tasks.knowledge.tables.task import spec_for
from pretraining.tables.encoding import Arrays, checkpoint
from pretraining.tables.rounds import Rounds

logger = logging.getLogger(__name__)

BATCH = 32
_PEAK_RATE = 1e-3
_WARM_UP = 0.3  # of the first round
_AT_THE_PEAK = 0.46  # of all the rounds


def untrained_model() -> keras.Model:
    keras.utils.set_random_seed(0)
    return table_reader(spec_for(len(checkpoint().pieces.vocabulary), checkpoint), trained=False)


def train(rounds: Rounds, count: int) -> keras.Model:
    model = untrained_model()
    optimizer = keras.optimizers.AdamW(_PEAK_RATE, weight_decay=0.01, beta_2=0.98, global_clipnorm=1.0)
    optimizer.exclude_from_weight_decay(var_names=["bias", "gamma", "beta", "start", "column"])
    model.compile(optimizer, steps_per_execution=1)
    optimizer.build(model.trainable_variables)
    state = [*model.trainable_variables, *optimizer.variables]
    for number in range(restore(state, rounds.work), count):
        started = time.time()
        batches = list(_batches(rounds.examples(number), random.Random(number)))

        def set_rate(step: int, logs: object, number: int = number, steps: int = len(batches)) -> None:
            optimizer.learning_rate = _rate(number + (step + 1) / steps, count)

        rate = keras.callbacks.LambdaCallback(on_train_batch_begin=set_rate)
        history = model.fit(
            _dataset(batches), steps_per_epoch=len(batches), callbacks=[rate], verbose=0
        ).history
        np.savez(rounds.work / "state.part.npz", *(variable.numpy() for variable in state), rounds=number + 1)
        (rounds.work / "state.part.npz").rename(rounds.work / "state.npz")
        figures = history["loss"][0], history["accuracy"][0], time.time() - started
        logger.info("Round %d of %d: loss %.3f, accuracy %.3f, %.0f s.", number + 1, count, *figures)
    return model


def _rate(done: float, rounds: int) -> float:
    """A warm-up, the peak, and then from half of it down to nothing."""
    if done < _AT_THE_PEAK * rounds:
        return _PEAK_RATE * min(done / _WARM_UP, 1)
    return _PEAK_RATE / 2 * (1 - done / rounds) / (1 - _AT_THE_PEAK)


def restore(variables: Sequence[keras.Variable], work: Path) -> int:
    """Returns how many rounds are done. The model's variables come first, and may be all that is wanted."""
    if not (work / "state.npz").exists():
        return 0
    with np.load(work / "state.npz") as arrays:
        for place, variable in enumerate(variables):
            variable.assign(arrays[f"arr_{place}"])
        return int(arrays["rounds"])


def _batches(examples: list[Arrays], rng: random.Random) -> Iterator[Arrays]:
    """Of like shape, since padding costs as much as a word."""
    rng.shuffle(examples)
    examples.sort(key=lambda example: (len(example["column_traits"]) // 2, len(example["word_traits"]) // 2))
    starts = list(range(0, len(examples), BATCH))
    rng.shuffle(starts)
    for start in starts:
        batch = examples[start : start + BATCH]
        yield {name: _stacked([example[name] for example in batch]) for name in batch[0]}


def _stacked(arrays: list[np.ndarray]) -> np.ndarray:
    stacked = np.zeros((len(arrays), *np.max([array.shape for array in arrays], axis=0)), arrays[0].dtype)
    for row, array in enumerate(arrays):
        stacked[(row, *map(slice, array.shape))] = array
    return stacked


def _dataset(batches: list[Arrays]) -> tf.data.Dataset:
    signature = {
        name: tf.TensorSpec((None, *INPUTS[name][0]) if name in INPUTS else [None] * array.ndim, array.dtype)
        for name, array in batches[0].items()
    }

    def parted(batch: Arrays) -> tuple[Arrays, Arrays]:
        return {name: batch[name] for name in INPUTS}, {
            name: batch[name] for name in batch.keys() - INPUTS.keys()
        }

    return tf.data.Dataset.from_generator(lambda: batches, output_signature=signature).map(parted).prefetch(2)
