"""Word vectors in the text format of GloVe, fastText and word2vec."""

import gzip
import io
import itertools
import logging
import re
import unicodedata
import zlib
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from keras_memqa.decoding import encoding_of
from keras_memqa.errors import InputError

logger = logging.getLogger(__name__)

_GZIP = b"\x1f\x8b"
_OTHER_PACKINGS = (b"PK\x03\x04", b"BZh9", b"\xfd7zXZ", b"7z\xbc\xaf", b"\x28\xb5\x2f\xfd")
_SAMPLE_BYTES = 2**20
_SIZE_LINE = re.compile(r"\d+ (\d+)")
_NUMBER = re.compile(r"-?\d*\.\d+(?:[eE][-+]?\d+)?")
# fastText's magic number; or word2vec's size and first word, and then bytes that spell no numbers.
_BINARY = re.compile(rb"\xba\x16\x4f\x2f|\d+ \d+\n\S+ [\t -~]*+[^\r\n]")


def read_vectors(path: str | Path, wanted: Collection[str] = (), commonest: int = 0) -> dict[str, np.ndarray]:
    """The vectors of the `wanted` words and of the file's first `commonest`, by folded word.

    The file may be packed with gzip. A word may hold dots or spaces: numbers are counted from the line's end.
    """
    vectors: dict[str, np.ndarray] = {}
    for rank, entry in enumerate(_entries(Path(path))):
        word = unicodedata.normalize("NFKC", entry.word).casefold()
        if word.strip() and word not in vectors and (rank < commonest or word in wanted):
            vectors[word] = entry.vector()
    if not vectors:
        raise InputError(f"{path}: it has no vector for any word of the data")
    return vectors


def check_vectors(path: Path) -> None:
    """Refuses at once a file that does not even begin like word vectors."""
    for entry in itertools.islice(_entries(path), 10):
        entry.vector()


def vector_table(path: str | Path, entries: list[str]) -> np.ndarray:
    """A row for each vocabulary entry, zero where the file has no vector. Logs the coverage."""
    vectors = read_vectors(path, set(entries))
    logger.info("%s has vectors for %d of the %d words.", path, len(vectors), len(entries) - 2)
    missing = np.zeros_like(next(iter(vectors.values())))
    return np.stack([vectors.get(entry, missing) for entry in entries])


class _Entry(NamedTuple):
    """A line, whose numbers are parsed only if its word is wanted."""

    source: str
    word: str
    numbers: str
    dim: int

    def vector(self) -> np.ndarray:
        try:
            return np.asarray_chkfinite(self.numbers.split(), "float32")
        except ValueError:
            raise _not_a_vector(self.source, self.dim) from None


def _entries(path: Path) -> Iterator[_Entry]:
    dim = 0
    for number, line in enumerate(_lines(path), 1):
        # Not `strip()`: in fastText's files, a space of any kind may be the word.
        line = line.replace("\t", " ").rstrip(" \n")
        if "  " in line:
            line = re.sub(" +", " ", line)
        if not line.strip():
            continue
        if not dim and (size := _SIZE_LINE.fullmatch(line)):  # word2vec and fastText open with it
            dim = int(size[1])
            continue
        source = f"{path}, line {number}"
        spaces = line.count(" ")
        dim = dim or line.strip(" ").count(" ")
        if not dim or spaces < dim:
            raise _not_a_vector(source, dim)
        *parts, numbers = line.split(" ", spaces - dim + 1)
        if any(parts[:-1]) and _NUMBER.fullmatch(parts[-1]):  # a longer vector, not a word with a space
            raise _not_a_vector(source, dim)
        yield _Entry(source, " ".join(parts).lstrip(" "), numbers, dim)


def _not_a_vector(source: str, dim: int) -> InputError:
    return InputError(f"{source}: expected a word and {dim or 'its'} numbers, as in GloVe's files")


def _lines(path: Path) -> Iterator[str]:
    """One at a time, since these files run to gigabytes."""
    with open(path, "rb") as stored:
        if stored.peek().startswith(_OTHER_PACKINGS):
            raise InputError(f"{path}: the file is packed; unpack it, and give the text file that it holds")
        content: Any = gzip.GzipFile(fileobj=stored) if stored.peek().startswith(_GZIP) else stored
        try:
            sample = content.read(_SAMPLE_BYTES)
            _check_is_text(sample, path)
            content.seek(0)
            with io.TextIOWrapper(content, encoding_of(sample, path), errors="replace") as lines:
                yield from lines
        except (EOFError, gzip.BadGzipFile, zlib.error) as error:
            raise InputError(f"{path}: the packed file is damaged or cut short ({error})") from None


def _check_is_text(sample: bytes, path: Path) -> None:
    if _BINARY.match(sample):
        raise InputError(
            f"{path}: these vectors are binary; give them as text, such as fastText's .vec file, "
            "or what gensim's save_word2vec_format(binary=False) writes"
        )
