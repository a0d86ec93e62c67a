"""What word vectors or a pretrained encoder know: which words ask for which relation."""

import logging
import re
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Self

import numpy as np

from keras_memqa.errors import InputError
from keras_memqa.knowledge.memories import content_words, relation_words
from keras_memqa.text.english import FUNCTION_WORDS, English
from keras_memqa.text.vectors import read_vectors

logger = logging.getLogger(__name__)

_WORDS = 20_000
_RELATED = 40


class WordVectors:
    """Common words with their vectors, and a way to get the vector of a phrase.

    They are used while training only: what they teach ends up in the index and the weights, so a
    saved model or an export needs neither the file nor the encoder, and answers as fast as without.
    """

    def __init__(self, words: list[str], embed: Callable[[list[str]], np.ndarray]) -> None:
        self.words = [w for w in words if re.fullmatch(r"[^\W\d_]{3,}", w) and w not in FUNCTION_WORDS][
            :_WORDS
        ]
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
    def from_encoder(cls, preset: str) -> Self:
        """From a keras-hub preset of a sentence encoder, which encodes its own vocabulary."""
        from keras_memqa.text.encoder import SentenceEncoder

        encoder = SentenceEncoder(preset)
        return cls(encoder.words, encoder.encode)

    def of_phrases(self, phrases: list[str]) -> np.ndarray:
        """Unit vectors; zero for a phrase of unknown words."""
        vectors = self._embed(phrases)
        return _unit(vectors - self._centre) * vectors.any(axis=1, keepdims=True)

    def table(self, stems: list[str]) -> np.ndarray:
        """For each stem the vector of its commonest word, or zeros."""
        row_of = {found[0]: row for row, found in reversed(list(enumerate(English().stems_of(self.words))))}
        logger.info("The vectors cover %d of the %d words.", len(row_of.keys() & set(stems)), len(set(stems)))
        return np.stack([self.vectors[row_of.get(stem, 0)] * (stem in row_of) for stem in stems])


def related_words(relations: Sequence[str], vectors: WordVectors) -> dict[str, list[str]]:
    """For each relation, the words that are close to its name, and closer than to any other's."""
    names = vectors.of_phrases([" ".join(content_words(relation_words(name))) for name in relations])
    logger.info("The vectors cover %d of the %d relations.", names.any(axis=1).sum(), len(relations))
    closeness = vectors.vectors @ names.T
    nearest = closeness.argmax(axis=1)
    related = {}
    for column, relation in enumerate(relations):
        close = np.argsort(-closeness[:, column])[:_RELATED]
        related[relation] = [
            vectors.words[row] for row in close if nearest[row] == column and closeness[row, column] > 0
        ]
    return related


def _unit(vectors: np.ndarray) -> np.ndarray:
    return vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-9)
