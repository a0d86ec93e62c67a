"""The words of running text: those that get a vector of their own, and those with only a pretrained one."""

import logging
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any, Self

import numpy as np
import tensorflow as tf

from keras_memqa.spec import Spec
from keras_memqa.text.pretrained.encoder import SentenceEncoder
from keras_memqa.text.pretrained.vectors import read_vectors
from keras_memqa.text.prose import bare, split_prose
from keras_memqa.text.tokenizer import fold, strings
from keras_memqa.text.vocabulary import FIRST_WORD, Vocabulary

logger = logging.getLogger(__name__)

# A file in GloVe's text format, or a pretrained encoder, which then encodes each word alone.
Meanings = str | Path | SentenceEncoder | None
WordVectors = dict[str, np.ndarray]
_COMMONEST_PRETRAINED = 30_000


class Lexicon(Vocabulary):
    """A vocabulary whose first `learned` words get trained vectors.

    Attributes:
        vectors: The pretrained vectors for the builder, `(len(self), dim)`, zero where there is none.
    """

    def __init__(self, words: Iterable[str], learned: int, pretrained: WordVectors | None = None) -> None:
        super().__init__(words)
        self.learned = learned
        self.vectors = None if pretrained is None else self._vector_table(pretrained)

    @classmethod
    def from_counts(
        cls, counts: Counter[str], meanings: Meanings, most: int = 20_000, reserved: Sequence[str] = ()
    ) -> Self:
        """Words seen once stay unknown, so that training meets unknown words.

        Args:
            counts: How often training has each folded word.
            meanings: Where pretrained vectors come from, if from anywhere.
            most: How many of the commonest words get trained vectors.
            reserved: Entries that come first, and get trained vectors too.
        """
        commonest_first = sorted(counts, key=lambda word: (-counts[word], word))
        repeated = [word for word in commonest_first[:most] if counts[word] > 1]
        learned = [*reserved, *repeated]
        if meanings is None:
            return cls(learned, len(learned))
        pretrained = _pretrained_vectors(meanings, counts)
        return cls([*learned, *pretrained], len(learned), pretrained)

    @classmethod
    def from_state(cls, state: dict[str, Any]) -> Self:
        return cls(state["words"], state["learned"])

    def state(self) -> dict[str, Any]:
        """What a model folder holds. The model keeps the vectors."""
        return {"words": self.words, "learned": self.learned}

    def _vector_table(self, pretrained: WordVectors) -> np.ndarray:
        """The vectors by id, centred and with a deviation of 0.5, whatever their source's scale."""
        vectors = np.stack(list(pretrained.values()))
        centred = vectors - vectors.mean(axis=0)
        scale = 2 * centred.std() or 1
        table = np.zeros((len(self), vectors.shape[1]), "float32")
        table[[self.index[word] for word in pretrained]] = centred / scale
        return table

    def spec(self, inputs: dict[str, Any], **fields: Any) -> Spec:
        """A `Spec` with this lexicon's sizes and vectors, and the task's own `fields`."""
        return Spec(
            inputs, len(self), learned_words=FIRST_WORD + self.learned, vectors=self.vectors, **fields
        )

    def of_prose(self, tokens: tf.RaggedTensor) -> tf.RaggedTensor:
        """The ids of `split_prose`'s tokens."""
        words = fold(bare(tokens.flat_values))
        return tokens.with_flat_values(self.table.lookup(words))


def count_words(texts: Iterable[str]) -> Counter[str]:
    """How often the texts have each folded token of `split_prose`."""
    tokens = split_prose(strings(list(texts)))
    distinct, _, token_counts = tf.unique_with_counts(tokens.values)
    # Several distinct tokens may be one word: "The ", "the " and "the".
    words = fold(bare(distinct))
    counts: Counter[str] = Counter()
    for word, count in zip(words.numpy(), token_counts.numpy().tolist(), strict=True):
        counts[word.decode()] += count
    return counts


def _pretrained_vectors(source: str | Path | SentenceEncoder, counts: Counter[str]) -> WordVectors:
    """The source's vectors for the counted words, and for its own commonest, which a request may have."""
    if isinstance(source, SentenceEncoder):
        common = [word for word in source.words if word.isalpha()][:_COMMONEST_PRETRAINED]
        # By length, so that the encoder's batches need little padding.
        words = sorted({*counts, *common}, key=lambda word: (len(word), word))
        return dict(zip(words, source.encode(words), strict=True))
    vectors = read_vectors(source, counts, _COMMONEST_PRETRAINED)
    covered = len(vectors.keys() & counts)
    logger.info("%s has vectors for %d of the %d words.", source, covered, len(counts))
    return vectors
