"""Millions of texts as three arrays, which load far sooner than as many Python strings."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
import tensorflow as tf

from keras_memqa.text.tokenizer import strings

# The stray surrogates of a bad decoding, as in a file's name, are kept.
_ERRORS = "surrogatepass"
_SURROGATE = re.compile(rb"\xed[\xa0-\xbf]")


@dataclass(frozen=True, eq=False)
class PackedTexts:
    """Text `i` is `lengths[i]` bytes of `utf8` from `starts[i]` on. Equal texts share their bytes."""

    utf8: np.ndarray
    starts: np.ndarray
    lengths: np.ndarray

    @classmethod
    def of(cls, texts: Sequence[str]) -> Self:
        place_of: dict[str, int] = {}
        places = np.array([place_of.setdefault(text, len(place_of)) for text in texts], "int64")
        distinct = [text.encode(errors=_ERRORS) for text in place_of]
        lengths = np.array([len(text) for text in distinct], "int64")
        starts = np.cumsum(lengths) - lengths
        utf8 = np.frombuffer(b"".join(distinct), "uint8")
        return cls(utf8, _narrowed(starts[places]), _narrowed(lengths[places]))

    def __len__(self) -> int:
        return len(self.starts)

    def __getitem__(self, place: int) -> str:
        start = int(self.starts[place])
        return self.utf8[start : start + int(self.lengths[place])].tobytes().decode(errors=_ERRORS)

    def __iter__(self) -> Iterator[str]:
        utf8 = self.utf8.tobytes()
        for start, length in zip(self.starts.tolist(), self.lengths.tolist(), strict=True):
            yield utf8[start : start + length].decode(errors=_ERRORS)

    def tensor(self) -> tf.Tensor:
        """What `strings` gives for these texts."""
        utf8 = self.utf8.tobytes()
        if _SURROGATE.search(utf8):
            return strings(list(self))
        return tf.strings.substr(utf8, self.starts.astype("int64"), self.lengths.astype("int64"))


def _narrowed(counts: np.ndarray) -> np.ndarray:
    return counts.astype(np.min_scalar_type(counts.max(initial=0)))
