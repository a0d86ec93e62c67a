"""The tables of training are short. In one of thousands of rows, most words and numbers are in some cell."""

import numpy as np

from keras_memqa.knowledge.programs.store import Trait
from keras_memqa.tasks.knowledge.tables.inputs import Link, WordTrait
from pretraining.tables.encoding import Arrays

_WHOLE = int(Link.CELL | Link.CELL_START | Link.CELL_END)
# Where the vocabulary's words begin: before it are signs and single letters.
_FIRST_WORD = 1996


def as_in_a_long_table(example: Arrays, rng: np.random.Generator) -> Arrays:
    """The example with links that mean nothing."""
    links = example["links"]
    words, columns = example["word_traits"][:, None], example["column_traits"]

    def by_chance(share: float) -> np.ndarray:
        return rng.random(links.shape) < share

    is_word = (words & (WordTrait.HAS_DIGIT | WordTrait.RARE) == 0) & (
        example["word_pieces"][:, :1] >= _FIRST_WORD
    )
    is_varied_text = (columns & Trait.TEXT > 0) & (columns & (Trait.FEW_VALUES | Trait.HAS_AMOUNTS) == 0)
    is_wordy = is_varied_text & (rng.random(len(columns)) < np.where(columns & Trait.DISTINCT, 0.6, 0.2))
    in_cell = is_word & is_wordy & by_chance(rng.uniform(0.1, 0.5))
    is_whole = (in_cell & by_chance(0.04)) | ((links & Link.IN_RANGE > 0) & by_chance(0.6))
    # It is the longest only where the word is in no cell of several words.
    is_in_longer = ((links & Link.CELL > 0) & (links & _WHOLE != _WHOLE)).any(axis=1, keepdims=True)
    is_whole &= links & Link.CELL == 0
    noise = (
        in_cell * int(Link.IN_CELL) | is_whole * _WHOLE | (is_whole & ~is_in_longer) * int(Link.LONGEST_CELL)
    )
    noise |= (is_word & is_wordy & ~in_cell & by_chance(0.05)) * int(Link.INFLECTED)
    return example | {"links": (links | noise).astype("int32")}
