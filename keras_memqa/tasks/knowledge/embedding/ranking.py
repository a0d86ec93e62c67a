"""What the embedding models share: one sampler of wrong answers, and one ranking loss."""

from collections.abc import Sequence

import numpy as np
import tensorflow as tf

from keras_memqa.knowledge.graph.index import Index
from keras_memqa.tensors.types import Tensors

MARGIN = 0.1
NEGATIVES = 20
_MOST_NEIGHBOURS = 14
_SWAPPED = 0.66


def with_negatives(
    candidates: np.ndarray, right: np.ndarray, index: Index, rng: np.random.Generator, whole: bool = True
) -> np.ndarray:
    """One right candidate, and then `NEGATIVES` wrong ones. A row is a subject, two keys, and answers.

    The wrong ones are the question's other candidates; then the right one with another relation; and
    the right one with each part swapped for a random fact's at a rate of 0.66 (Bordes et al. 2014b).
    A swap that changes neither subject nor relation leaves a row of padding. Unless `whole`, only
    the relation is ever swapped.
    """
    positive, neighbours = (
        rng.choice(candidates[right]),
        rng.permutation(candidates[~right])[:_MOST_NEIGHBOURS],
    )
    count = NEGATIVES - len(neighbours)
    corrupted, links = np.tile(positive, (count, 1)), rng.integers(len(index.key), size=count)
    swaps = rng.random((count, 3)) < _SWAPPED
    swaps[: 2 * count // 3 if whole else count] = False, True, False
    # Half of the other relations come by their frequency, and half evenly.
    keys = np.where(rng.random(count) < 0.5, index.key[links], rng.integers(1, index.key_count, count))
    hop = 1 + rng.integers(1 + (positive[2] > 0), size=count)
    corrupted[swaps[:, 0], 0] = index.subject[links[swaps[:, 0]]]
    corrupted[swaps[:, 1], hop[swaps[:, 1]]] = keys[swaps[:, 1]]
    corrupted[swaps[:, 2], 3:] = -1
    corrupted[swaps[:, 2], 3] = index.value[links[swaps[:, 2]]]
    still_right = (corrupted[:, None, :3] == candidates[right][:, :3]).all(axis=-1).any(axis=-1)
    corrupted[still_right] = padding(len(positive))
    return np.vstack([positive, neighbours, corrupted])


def padding(width: int) -> list[int]:
    return [-1, 0, 0, *[-1] * (width - 3)]


def other_questions(pairs: Sequence[int], count: int, rng: np.random.Generator) -> np.ndarray:
    """For each of these pairs among `count`, itself and then `NEGATIVES` others."""
    own = np.array(pairs)[:, None]
    return np.hstack([own, (own + rng.integers(1, max(count, 2), (len(pairs), NEGATIVES))) % count])


def ranking_loss(targets: Tensors, scores: tf.Tensor) -> tf.Tensor:
    """How far the wrong candidates come within the margin of the first, in the mean over those that do."""
    short = tf.nn.relu(MARGIN - _leads(targets, scores))
    return tf.reduce_sum(short, axis=1) / tf.maximum(tf.reduce_sum(tf.sign(short), axis=1), 1)


def ranks_first(targets: Tensors, scores: tf.Tensor) -> tf.Tensor:
    return tf.reduce_all(_leads(targets, scores) > 0, axis=1)


def _leads(targets: Tensors, scores: tf.Tensor) -> tf.Tensor:
    scores = tf.cast(scores, tf.float32)
    # A model rules a candidate out with a huge negative score. If that is the right one, it teaches nothing.
    return tf.where(targets["real"][:, 1:] & (scores[:, :1] > -1e3), scores[:, :1] - scores[:, 1:], MARGIN)
