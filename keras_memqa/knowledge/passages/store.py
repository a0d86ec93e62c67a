"""Passages as a key-value memory: the keys are sentences, and each one's value is its passage."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple, Self

import numpy as np
import tensorflow as tf

from keras_memqa.catalog import PASSAGES_FILE
from keras_memqa.errors import InputError
from keras_memqa.knowledge.passages.chunks import Passage, Sentence
from keras_memqa.knowledge.passages.postings import Postings, postings_of
from keras_memqa.knowledge.passages.vectors import vectors_of
from keras_memqa.knowledge.passages.windows import Window, windows_of
from keras_memqa.tensors.gathering import frozen_variable
from keras_memqa.tensors.types import Tensor
from keras_memqa.text.english import English
from keras_memqa.text.pretrained.encoder import SentenceEncoder
from keras_memqa.text.tokenizer import strings

MOST_SENTENCES = 1_000_000
_ARRAYS_FILE = "passages.npz"


class Store(NamedTuple):
    """The memory as tensors.

    Attributes:
        windows, passage_of, vectors: For each sentence its `Window`, its passage and its key's vector.
        texts, headings, sources: For each passage.
        key_words, passage_words: The stems of each sentence's key, and of each passage with its headings.
    """

    windows: Window
    passage_of: Tensor
    vectors: Tensor
    texts: Tensor
    headings: Tensor
    sources: Tensor
    key_words: Postings
    passage_words: Postings


class Passages:
    """Documents that are ready to answer from.

    Attributes:
        passages: In reading order.
        variables: The `Store`, as variables that an export can carry.
    """

    def __init__(
        self, passages: Sequence[Passage], vectors: np.ndarray, key_words: Postings, passage_words: Postings
    ) -> None:
        self.passages = passages
        columns = zip(*_windows(passages), strict=True)
        counts = [len(passage.sentences) for passage in passages]
        store = Store(
            windows=Window._make(map(_as_tensor, columns)),
            passage_of=np.repeat(np.arange(len(passages), dtype="int32"), counts),
            vectors=vectors.astype("float32"),
            texts=strings([passage.text for passage in passages]),
            headings=strings([passage.heading for passage in passages]),
            sources=strings([passage.source for passage in passages]),
            key_words=key_words,
            passage_words=passage_words,
        )
        self.variables = tf.nest.map_structure(frozen_variable, store)

    @classmethod
    def index(
        cls,
        passages: Sequence[Passage],
        encoder: SentenceEncoder,
        earlier: Self | None = None,
        checkpoints: str | Path | None = None,
        verbose: bool = False,
    ) -> Self:
        """Encodes the keys that `earlier` does not have."""
        keys = [window.key for window in _windows(passages)]
        if not keys:
            raise InputError("there is no text in the documents")
        if len(keys) > MOST_SENTENCES:
            raise InputError(
                f"the documents have {len(keys):,} sentences, over the limit of {MOST_SENTENCES:,}"
            )
        vectors = vectors_of(encoder, keys, earlier._by_key() if earlier else {}, checkpoints, verbose)
        wholes = [f"{passage.heading} {passage.text}" for passage in passages]
        english = English()
        return cls(passages, vectors, postings_of(english, keys), postings_of(english, wholes))

    def store(self) -> Store:
        """As tensors. Gathering from a variable itself would make TensorFlow copy it at every later read."""
        return tf.nest.map_structure(tf.convert_to_tensor, self.variables)

    def _by_key(self) -> dict[str, np.ndarray]:
        keys = (key.decode() for key in self.variables.windows.key.numpy())
        return dict(zip(keys, self._half_vectors(), strict=True))

    def _half_vectors(self) -> np.ndarray:
        return self.variables.vectors.numpy().astype("float16")

    def save(self, folder: Path) -> None:
        """Writes two files into the folder, which hold no pickle."""
        (folder / PASSAGES_FILE).write_text(json.dumps(self.passages))
        arrays = {"vectors": self._half_vectors()}
        for name in ("key_words", "passage_words"):
            parts = getattr(self.variables, name)._asdict()
            arrays |= {f"{name}.{part}": variable.numpy() for part, variable in parts.items()}
        np.savez(folder / _ARRAYS_FILE, allow_pickle=False, **arrays)

    @classmethod
    def load(cls, folder: Path) -> Self:
        passages = [
            Passage(document, place, headings, list(map(Sentence._make, sentences)))
            for document, place, headings, sentences in json.loads((folder / PASSAGES_FILE).read_text())
        ]
        with np.load(folder / _ARRAYS_FILE, allow_pickle=False) as arrays:

            def postings(name: str) -> Postings:
                return Postings._make(arrays[f"{name}.{part}"] for part in Postings._fields)

            return cls(passages, arrays["vectors"], postings("key_words"), postings("passage_words"))


def _windows(passages: Sequence[Passage]) -> list[Window]:
    return [window for passage in passages for window in windows_of(passage)]


def _as_tensor(column: tuple[str, ...] | tuple[int, ...]) -> tf.Tensor:
    return strings(list(map(str, column))) if isinstance(column[0], str) else tf.constant(column, tf.int32)
