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
from keras_memqa.tasks.knowledge.tables.pretrained import spec_for
from pretraining.tables.encoding import Arrays, checkpoint, save_arrays
from pretraining.tables.rounds import Rounds

logger = logging.getLogger(__name__)

BATCH = 32
_PEAK_RATE = 1e-3
_WARM_UP = 0.3  # of the first round
_AT_THE_PEAK = 0.46  # of all the rounds
_WITHOUT_DECAY = ["bias", "gamma", "beta", "start", "column"]
_STATE_FILE = "state.npz"


def untrained_model() -> keras.Model:
    """The pretrained encoder, under layers that start the same in every run."""
    keras.utils.set_random_seed(0)
    spec = spec_for(len(checkpoint().pieces.vocabulary), checkpoint)
    return table_reader(spec, trained=False)


def train(rounds: Rounds, count: int) -> keras.Model:
    """The model after `count` rounds. Those that are done in `rounds.work` are not repeated."""
    model = untrained_model()
    optimizer = keras.optimizers.AdamW(_PEAK_RATE, weight_decay=0.01, beta_2=0.98, global_clipnorm=1.0)
    optimizer.exclude_from_weight_decay(var_names=_WITHOUT_DECAY)
    model.compile(optimizer, steps_per_execution=1)
    optimizer.build(model.trainable_variables)
    state = [*model.trainable_variables, *optimizer.variables]
    for number in range(restore(state, rounds.work), count):
        started = time.time()
        history = _fit_round(model, rounds.examples(number), number, count)
        _save(state, number + 1, rounds.work)
        logger.info(
            "Round %d of %d: loss %.3f, accuracy %.3f, %.0f s.",
            number + 1,
            count,
            history["loss"][0],
            history["accuracy"][0],
            time.time() - started,
        )
    return model


def _fit_round(model: keras.Model, examples: list[Arrays], number: int, count: int) -> dict[str, list[float]]:
    batches = list(_batches(examples, random.Random(number)))

    def set_rate(step: int, logs: dict[str, float]) -> None:
        rounds_done = number + (step + 1) / len(batches)
        model.optimizer.learning_rate = _rate(rounds_done, count)

    schedule = keras.callbacks.LambdaCallback(on_train_batch_begin=set_rate)
    return model.fit(_dataset(batches), steps_per_epoch=len(batches), callbacks=[schedule], verbose=0).history


def _rate(done: float, rounds: int) -> float:
    """A warm-up, the peak, and then from half of it down to nothing."""
    if done < _AT_THE_PEAK * rounds:
        return _PEAK_RATE * min(done / _WARM_UP, 1)
    return _PEAK_RATE / 2 * (1 - done / rounds) / (1 - _AT_THE_PEAK)


def _save(variables: Sequence[keras.Variable], rounds_done: int, work: Path) -> None:
    arrays = {f"arr_{place}": variable.numpy() for place, variable in enumerate(variables)}
    save_arrays({"rounds": rounds_done, **arrays}, work / _STATE_FILE)


def restore(variables: Sequence[keras.Variable], work: Path) -> int:
    """Returns how many rounds are done. The model's variables come first, and may be all that is wanted."""
    if not (work / _STATE_FILE).exists():
        return 0
    with np.load(work / _STATE_FILE) as arrays:
        for place, variable in enumerate(variables):
            variable.assign(arrays[f"arr_{place}"])
        return int(arrays["rounds"])


def _batches(examples: list[Arrays], rng: random.Random) -> Iterator[Arrays]:
    """Of like shape, since padding costs as much as a word."""
    rng.shuffle(examples)
    examples.sort(key=_rough_shape)
    starts = list(range(0, len(examples), BATCH))
    rng.shuffle(starts)
    for start in starts:
        batch = examples[start : start + BATCH]
        yield {name: _stacked([example[name] for example in batch]) for name in batch[0]}


def _rough_shape(example: Arrays) -> tuple[int, int]:
    """Columns and words, each counted in twos, so that a batch still mixes tables."""
    return len(example["column_traits"]) // 2, len(example["word_traits"]) // 2


def _stacked(arrays: list[np.ndarray]) -> np.ndarray:
    """Padded with zeros along every axis."""
    largest = np.max([array.shape for array in arrays], axis=0)
    stacked = np.zeros((len(arrays), *largest), arrays[0].dtype)
    for row, array in enumerate(arrays):
        corner = tuple(slice(length) for length in array.shape)
        stacked[row][corner] = array
    return stacked


def _dataset(batches: list[Arrays]) -> tf.data.Dataset:
    signature = {}
    for name, array in batches[0].items():
        shape = (None, *INPUTS[name][0]) if name in INPUTS else (None,) * array.ndim
        signature[name] = tf.TensorSpec(shape, array.dtype)
    dataset = tf.data.Dataset.from_generator(lambda: batches, output_signature=signature)
    return dataset.map(_inputs_and_targets).prefetch(2)


def _inputs_and_targets(batch: Arrays) -> tuple[Arrays, Arrays]:
    inputs = {name: batch[name] for name in INPUTS}
    targets = {name: array for name, array in batch.items() if name not in INPUTS}
    return inputs, targets
