"""The wrong answers that the embedding models learn to rank below the right one."""

import numpy as np

from keras_memqa.knowledge.graph.index import Index
from keras_memqa.tasks.knowledge.embedding.inputs import Candidates

NEGATIVES = 20
_MOST_NEIGHBOURS = 14
# The rate at which each part of a fact is corrupted (Bordes et al. 2014b).
_SWAP_RATE = 0.66


def with_negatives(
    candidates: Candidates,
    is_right: np.ndarray,
    index: Index,
    rng: np.random.Generator,
    relation_only: bool = False,
) -> Candidates:
    """One right candidate, and then `NEGATIVES` wrong ones.

    The wrong ones are the question's other candidates; then the right one with another relation; and,
    unless `relation_only`, the right one with each part swapped for a random fact's by chance.
    A swap that leaves it right leaves padding.
    """
    positive = rng.choice(np.flatnonzero(is_right))
    neighbours = rng.permutation(np.flatnonzero(~is_right))[:_MOST_NEIGHBOURS]
    copies = select(candidates, np.full(NEGATIVES - len(neighbours), positive))
    corrupted = _corrupted(copies, index, rng, relation_only)

    still_right = is_among(corrupted, select(candidates, is_right))
    for column, padding in zip(corrupted, Candidates.padding(), strict=True):
        column[still_right] = padding
    real = select(candidates, [positive, *neighbours])
    return Candidates(*(np.concatenate(columns) for columns in zip(real, corrupted, strict=True)))


def _corrupted(copies: Candidates, index: Index, rng: np.random.Generator, relation_only: bool) -> Candidates:
    count = len(copies.subject)
    links = rng.integers(len(index.key), size=count)
    keeps_entities = np.arange(count) < (count if relation_only else 2 * count // 3)
    swaps_subject = ~keeps_entities & (rng.random(count) < _SWAP_RATE)
    swaps_relation = keeps_entities | (rng.random(count) < _SWAP_RATE)
    swaps_answer = ~keeps_entities & (rng.random(count) < _SWAP_RATE)

    # Half of the other relations come by their frequency, and half evenly.
    other_keys = np.where(rng.random(count) < 0.5, index.key[links], rng.integers(1, index.key_count, count))
    hop = rng.integers(np.count_nonzero(copies.keys, axis=1))
    keys = copies.keys.copy()
    keys[swaps_relation, hop[swaps_relation]] = other_keys[swaps_relation]

    other_answers = np.full_like(copies.answers, -1)
    other_answers[:, 0] = index.value[links]
    return Candidates(
        subject=np.where(swaps_subject, index.subject[links], copies.subject),
        keys=keys,
        answers=np.where(swaps_answer[:, None], other_answers, copies.answers),
    )


def select(candidates: Candidates, which: np.ndarray | list[int] | slice) -> Candidates:
    return Candidates(*(column[which] for column in candidates))


def is_among(candidates: Candidates, others: Candidates) -> np.ndarray:
    """Whether each has the subject and the keys of any of the others."""
    same_subject = candidates.subject[:, None] == others.subject
    same_keys = (candidates.keys[:, None] == others.keys).all(axis=-1)
    return (same_subject & same_keys).any(axis=-1)


def other_pairs(count: int, rng: np.random.Generator) -> np.ndarray:
    """For each of `count` pairs of paraphrases, its own number and then those of `NEGATIVES` others."""
    own = np.arange(count)[:, None]
    offsets = rng.integers(1, max(count, 2), (count, NEGATIVES))
    return np.hstack([own, (own + offsets) % count])
