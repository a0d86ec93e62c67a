"""What word vectors or a pretrained encoder know: which words ask for which relation."""

import logging
import re
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Self

import numpy as np

from keras_memqa.errors import InputError
from keras_memqa.knowledge.graph.memories import content_words, relation_words
from keras_memqa.text.english import ASKED_WITH, FUNCTION_WORDS, English
from keras_memqa.text.pretrained.vectors import read_vectors

logger = logging.getLogger(__name__)

_WORDS = 20_000
_RELATED = 40
_LOOSELY_RELATED = 0.005  # the closest share of all words


class WordVectors:
    """Common words with their vectors, and a way to get the vector of a phrase.

    They are used while training only: what they teach ends up in the index and the weights, so a
    saved model or an export needs neither the file nor the encoder, and answers as fast as without.
    """

    def __init__(self, words: list[str], embed: Callable[[list[str]], np.ndarray]) -> None:
        ordinary = [
            word for word in words if re.fullmatch(r"[^\W\d_]{3,}", word) and word not in FUNCTION_WORDS
        ]
        self.words = ordinary[:_WORDS]
        if not self.words:
            raise InputError("the word vectors hold no ordinary words")
        self._embed = embed
        vectors = embed(self.words)
        self._centre = vectors.mean(axis=0)
        self.vectors = _unit(vectors - self._centre)

    @classmethod
    def from_file(cls, path: str | Path) -> Self:
        """From GloVe's text format, in which the commonest words come first."""
        known = read_vectors(path, commonest=5 * _WORDS)
        nothing = np.zeros_like(next(iter(known.values())))

        def embed(phrases: list[str]) -> np.ndarray:
            found = ([known[word] for word in phrase.split() if word in known] for phrase in phrases)
            return np.stack([np.mean(vectors or [nothing], axis=0) for vectors in found])

        return cls(list(known), embed)

    @classmethod
    def from_encoder(cls, preset: str | Path) -> Self:
        """From the folder or Hugging Face name of a sentence encoder, which encodes its own vocabulary."""
        from keras_memqa.text.pretrained.encoder import SentenceEncoder

        encoder = SentenceEncoder.from_preset(preset)
        return cls(encoder.words, encoder.encode)

    def of_phrases(self, phrases: list[str]) -> np.ndarray:
        """Unit vectors; zero for a phrase of unknown words."""
        vectors = self._embed(phrases)
        return np.where(vectors.any(axis=1, keepdims=True), _unit(vectors - self._centre), 0)

    def table(self, stems: list[str]) -> np.ndarray:
        """For each stem the vector of its commonest word, or zeros."""
        row_of: dict[str, int] = {}
        for row, found in enumerate(English().stems_of(self.words)):
            row_of.setdefault(found[0], row)
        logger.info("The vectors cover %d of the %d words.", len(row_of.keys() & set(stems)), len(set(stems)))
        nothing = np.zeros_like(self.vectors[0])
        return np.stack([self.vectors[row_of[stem]] if stem in row_of else nothing for stem in stems])


def related_words(relations: Sequence[str], vectors: WordVectors) -> dict[str, list[str]]:
    """For each relation, the words close to its name, and those that ask for a name close to it.

    A word goes to its closest relation only, and to none if it is as close to them all together:
    that is a word for the subject itself, which any question may hold.
    """
    names = vectors.of_phrases([" ".join(content_words(relation_words(name))) for name in relations])
    logger.info("The vectors cover %d of the %d relations.", names.any(axis=1).sum(), len(relations))
    closeness = vectors.vectors @ names.T
    ranks = np.argsort(np.argsort(-closeness, axis=0), axis=0)

    to_subject = np.zeros(len(vectors.words))
    if len(relations) > 2:
        to_subject = np.maximum(vectors.vectors @ _unit(names.sum(axis=0)), 0)
    is_closest = closeness == closeness.max(axis=1, keepdims=True)
    is_related = is_closest & (closeness > to_subject[:, None]) & (ranks < _RELATED)
    related = {
        relation: [vectors.words[row] for row in np.flatnonzero(is_related[:, column])]
        for column, relation in enumerate(relations)
    }

    row_of = {word: row for row, word in enumerate(vectors.words)}
    for known_names, asking in ASKED_WITH.items():
        rows = [row_of[word] for word in known_names.split() if word in row_of]
        if not rows:
            continue
        column = closeness[rows].mean(axis=0).argmax()
        if names[column].any() and np.median(ranks[rows, column]) < _LOOSELY_RELATED * len(vectors.words):
            related[relations[column]] += [word for word in asking.split() if word not in FUNCTION_WORDS]
    return related


def _unit(vectors: np.ndarray) -> np.ndarray:
    return vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-9)
