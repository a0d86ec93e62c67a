"""The tables of training are short. In one of thousands of rows, most words and numbers are in some cell."""

import numpy as np

from keras_memqa.knowledge.programs.store import Trait
from keras_memqa.tasks.knowledge.tables.inputs import Link, WordTrait
from pretraining.tables.encoding import Arrays

_WHOLE = int(Link.CELL | Link.CELL_START | Link.CELL_END)
# Where the vocabulary's words begin: before it are signs and single letters.
_FIRST_WORD = 1996
# Of the columns of varied text, these shares get chance links. Those whose cells all differ have most words.
_DISTINCT_COLUMN_SHARE = 0.6
_OTHER_COLUMN_SHARE = 0.2
_WHOLE_WORD_SHARE = 0.04  # of the words that are in a cell
_WHOLE_NUMBER_SHARE = 0.6  # of the numbers that are in a column's range
_INFLECTED_SHARE = 0.05


def as_in_a_long_table(example: Arrays, rng: np.random.Generator) -> Arrays:
    """The example with links that mean nothing. Each mask is `(words, columns)`."""
    links = example["links"]

    def by_chance(share: float) -> np.ndarray:
        return rng.random(links.shape) < share

    may_link = _common_words(example)[:, None] & _wordy_columns(example, rng)
    in_cell = may_link & by_chance(rng.uniform(0.1, 0.5))
    is_whole_word = in_cell & by_chance(_WHOLE_WORD_SHARE)
    is_whole_number = _has(links, Link.IN_RANGE) & by_chance(_WHOLE_NUMBER_SHARE)
    is_whole = (is_whole_word | is_whole_number) & ~_has(links, Link.CELL)
    is_inflected = may_link & ~in_cell & by_chance(_INFLECTED_SHARE)
    # It is the longest only where the word is in no cell of several words.
    is_in_longer = _has(links, Link.CELL) & (links & _WHOLE != _WHOLE)
    is_longest = is_whole & ~is_in_longer.any(axis=1, keepdims=True)

    noisy = links.astype("int32")
    noisy[in_cell] |= int(Link.IN_CELL)
    noisy[is_whole] |= _WHOLE
    noisy[is_longest] |= int(Link.LONGEST_CELL)
    noisy[is_inflected] |= int(Link.INFLECTED)
    return example | {"links": noisy}


def _has(bits: np.ndarray, flags: int) -> np.ndarray:
    return (bits & flags) > 0


def _common_words(example: Arrays) -> np.ndarray:
    is_word = example["word_pieces"][:, 0] >= _FIRST_WORD
    return is_word & ~_has(example["word_traits"], WordTrait.HAS_DIGIT | WordTrait.RARE)


def _wordy_columns(example: Arrays, rng: np.random.Generator) -> np.ndarray:
    traits = example["column_traits"]
    is_varied_text = _has(traits, Trait.TEXT) & ~_has(traits, Trait.FEW_VALUES | Trait.HAS_AMOUNTS)
    shares = np.where(_has(traits, Trait.DISTINCT), _DISTINCT_COLUMN_SHARE, _OTHER_COLUMN_SHARE)
    return is_varied_text & (rng.random(len(traits)) < shares)
