"""The wrong answers that the embedding models learn to rank below the right one."""

from collections.abc import Sequence

import numpy as np

from keras_memqa.knowledge.graph.index import Index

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
