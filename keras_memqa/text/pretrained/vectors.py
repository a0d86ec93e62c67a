"""Word vectors in GloVe's text format."""

import logging
import unicodedata
from collections.abc import Collection
from pathlib import Path

import numpy as np

from keras_memqa.errors import InputError

logger = logging.getLogger(__name__)


def read_vectors(path: str | Path, wanted: Collection[str] = (), commonest: int = 0) -> dict[str, np.ndarray]:
    """The vectors of the `wanted` words and of the file's first `commonest`, by folded word.

    A word may hold dots or spaces: the numbers are counted from the line's end.
    """
    vectors: dict[str, np.ndarray] = {}
    dim = 0
    with open(path, encoding="utf-8-sig", errors="replace") as lines:
        for number, line in enumerate(lines, 1):
            line = line.rstrip().replace("\t", " ")
            if not line or (number == 1 and line.replace(" ", "", 1).isdigit()):
                continue  # word2vec's text format opens with its size
            dim = dim or line.count(" ")
            word, *numbers = line.rsplit(" ", dim)
            word = unicodedata.normalize("NFKC", word).casefold()
            if (
                dim
                and len(numbers) == dim
                and (word in vectors or not (word in wanted or number <= commonest))
            ):
                continue
            try:
                vectors[word] = np.asarray_chkfinite(numbers, "float32").reshape(max(dim, 1))
            except ValueError:
                raise InputError(
                    f"{path}, line {number}: expected a word and {dim or 'its'} numbers, as in GloVe's files"
                ) from None
    if not vectors:
        raise InputError(f"{path}: it has no vector for any word of the data")
    return vectors


def vector_table(path: str | Path, entries: list[str]) -> np.ndarray:
    """A row for each vocabulary entry, zero where the file has no vector. Logs the coverage."""
    vectors = read_vectors(path, set(entries))
    logger.info("%s has vectors for %d of the %d words.", path, len(vectors), len(entries) - 2)
    missing = np.zeros_like(next(iter(vectors.values())))
    return np.stack([vectors.get(entry, missing) for entry in entries])
