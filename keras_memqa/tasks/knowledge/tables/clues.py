"""What the search for programs reads off a question."""

import re
from typing import NamedTuple

import numpy as np

from keras_memqa.knowledge.programs.store import Trait
from keras_memqa.tasks.knowledge.tables.checks import ORDINARY
from keras_memqa.tasks.knowledge.tables.inputs import Link

ORDINARY_WORDS = set(ORDINARY.split())
# The first bit of `column_traits` after a column's own: all of its heading is in the question.
_WHOLE_HEADING = 2 ** len(Trait)
IN_HEADING = Link.HEADING | Link.HEADING_START


def has_any(bits: np.ndarray, flags: int) -> np.ndarray:
    """Whether each value has any of the flags."""
    return (bits & flags) > 0


class Clues(NamedTuple):
    """A question as arrays. `links` is `(words, slots)`, and `columns` has each slot's column."""

    words: list[str]
    word_traits: np.ndarray
    links: np.ndarray
    columns: np.ndarray
    column_traits: np.ndarray

    def says(self, pattern: str) -> bool:
        return bool(re.search(pattern, " ".join(self.words)))

    def before(self, start: int, count: int) -> list[str]:
        """Up to `count` words before the one at `start`."""
        return self.words[max(start - count, 0) : start]

    def column(self, slot: int) -> int:
        return int(self.columns[slot])

    def whole_headings(self) -> np.ndarray:
        """For each slot, whether all of its heading is in the question."""
        return has_any(self.column_traits, _WHOLE_HEADING)

    def naming(self) -> np.ndarray:
        """For each slot, how well the question names its heading, from 0 to 1."""
        is_content = np.array([word not in ORDINARY_WORDS for word in self.words])
        is_linked = has_any(self.links[is_content], IN_HEADING | Link.CUE).any(axis=0)
        return 0.6 * is_linked + 0.4 * self.whole_headings()

    def slots_with(self, traits: Trait) -> list[int]:
        """Those that have any of the traits."""
        return np.flatnonzero(self.column_traits & traits).tolist()

    def best_named(self, slots: list[int], count: int) -> list[int]:
        """Up to `count` of the slots, the best named first."""
        naming = self.naming()
        return sorted(slots, key=lambda slot: -naming[slot])[:count]
