"""Trains the reader's adapter. A stop loses at most a hundred steps."""

import random
from collections.abc import Iterator, Sequence
from pathlib import Path

import keras
import numpy as np
import tensorflow as tf
from keras import ops

from keras_memqa.objectives.likelihood import any_right_loss, masked_logits
from keras_memqa.tensors.types import Tensor
from keras_memqa.text.pretrained.checkpoint import Checkpoint
from keras_memqa.text.pretrained.network import network_of
from keras_memqa.text.pretrained.reader import Pair, SpanReader
from pretraining.passages.windows import Reading, Windows

EPOCHS = 2
_RANK = 16
_BATCH = 16
_PEAK_RATE = 5e-4
_STEPS_IN_A_ROUND = 100
# A token's label, where it is not 1 for right or 0 for wrong.
_NO_CHOICE = -1

Labelled = tuple[np.ndarray, np.ndarray]


def trained_network(
    checkpoint: Checkpoint, questions: Sequence[Windows], work: Path, policy: str
) -> keras.Model:
    """The reader's network, with a trained change of low rank in each of its kernels."""
    keras.utils.set_random_seed(0)
    network = network_of(checkpoint, _RANK, policy)
    for name in ("words", "positions", "segments", "norm"):
        network.get_layer(name).trainable = False
    reader = SpanReader(network, checkpoint.pieces, checkpoint.sizes.positions)
    batches = [
        batch for epoch in range(EPOCHS) for batch in _batches(reader, questions, random.Random(epoch))
    ]
    rounds = len(batches) // _STEPS_IN_A_ROUND

    steps = rounds * _STEPS_IN_A_ROUND
    rate = keras.optimizers.schedules.CosineDecay(0.0, steps - 40, warmup_target=_PEAK_RATE, warmup_steps=40)
    model = keras.Model(network.input, network.output["span_logits"])
    model.compile(
        keras.optimizers.Adam(rate, beta_2=0.98, global_clipnorm=1.0), _span_loss, jit_compile=False
    )
    model.optimizer.build(model.trainable_variables)

    def still_to_come() -> Iterator[tuple[dict[str, np.ndarray], np.ndarray]]:
        for ids, labels in batches[int(model.optimizer.iterations) :]:
            mask = ids >= 0
            yield {"token_ids": ids * mask, "padding_mask": mask, "segment_ids": np.zeros_like(ids)}, labels

    ids = tf.TensorSpec([None, None], tf.int32)
    signature = dict.fromkeys(network.input, ids), tf.TensorSpec([None, None, 2], tf.int32)
    dataset = tf.data.Dataset.from_generator(still_to_come, output_signature=signature)
    backup = keras.callbacks.BackupAndRestore(
        str(work / "adapter"), double_checkpoint=True, delete_checkpoint=False
    )
    model.fit(dataset, epochs=rounds, steps_per_epoch=_STEPS_IN_A_ROUND, callbacks=[backup], verbose=2)
    return network


def _span_loss(labels: Tensor, logits: Tensor) -> Tensor:
    """Any piece of any right word will do, as the first and as the last."""
    labels = ops.swapaxes(labels, 1, 2)
    logits = masked_logits(ops.swapaxes(logits, 1, 2), labels != _NO_CHOICE)
    return ops.mean(any_right_loss(ops.log_softmax(logits), labels == 1), axis=1)


def _batches(reader: SpanReader, questions: Sequence[Windows], rng: random.Random) -> list[Labelled]:
    """Of like length, in random order."""
    text = tf.TensorSpec([], tf.string)
    pair = tf.function(
        lambda question, context: reader.pair(reader.question_ids(question), context, 0),
        input_signature=[text, text],
    )
    readings = [reading for windows in questions for reading in windows.drawn(rng)]
    rng.shuffle(readings)
    rows = [_labelled(reading, pair(reading.question, reading.context)) for reading in readings]
    rows.sort(key=lambda row: len(row[0]) // 8)
    batches = []
    for start in range(0, len(rows), _BATCH):
        columns = zip(*rows[start : start + _BATCH], strict=True)
        ids, labels = (
            keras.utils.pad_sequences(column, padding="post", value=_NO_CHOICE) for column in columns
        )
        batches.append((ids, labels))
    rng.shuffle(batches)
    return batches


def _labelled(reading: Reading, pair: Pair) -> Labelled:
    """The tokens' ids, and their labels as first and as last. The first token stands for no answer."""
    starts, ends, word_of_token = pair.starts.numpy(), pair.ends.numpy(), pair.word_of_token.numpy()
    by_word = np.zeros((len(starts), 2), "int32")
    for start, end in reading.spans:
        by_word[np.searchsorted(ends, start, side="right"), 0] = 1
        by_word[np.searchsorted(ends, end), 1] = 1
    by_word[pair.is_break.numpy()] = _NO_CHOICE
    labels = np.where(word_of_token[:, None] >= 0, by_word[word_of_token], _NO_CHOICE)
    labels[0] = not reading.spans
    return pair.inputs["token_ids"].numpy(), labels
