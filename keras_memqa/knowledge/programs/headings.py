"""What a store holds of each column's heading: its words, its unit, and the words that ask for it."""

import re
from collections.abc import Sequence
from functools import cache

import numpy as np
import tensorflow as tf

from keras_memqa.knowledge.programs.entries import Entries
from keras_memqa.knowledge.programs.units import UNIT_IDS
from keras_memqa.knowledge.programs.words import hashed, split_words, stems
from keras_memqa.text.english import ASKED_WITH
from keras_memqa.text.plain import without_case_or_accents
from keras_memqa.text.tokenizer import strings

HEADING_WORDS = 12
TABLE_WORDS = 3
SAMPLE_WORDS = 4
CUE_WORDS = 12

_WITHIN_A_HEADING = re.compile(r"(?<=[a-z])(?=[A-Z\d])|(?<=[A-Z])(?=[A-Z][a-z]{2})|[^\w$€£%#]|_")
_MULTIPLES = {
    r"\bthousands?\b|\b000 ?s\b|[$€£] ?(k|000)\b": 1e3,
    r"\bmillions?\b|\bmn\b|[$€£] ?m\b": 1e6,
    r"\bbillions?\b|\bbn\b|[$€£] ?b\b": 1e9,
}


def spaced(heading: str) -> str:
    """`yearOfBirth` and `year_of.birth` as words."""
    return " ".join(_WITHIN_A_HEADING.sub(" ", heading[:300]).split())


def worded(columns: Sequence[Entries], table_names: Sequence[str]) -> dict[str, np.ndarray]:
    """The store's fields that hold words."""
    headings = [spaced(column.column.heading) for column in columns]
    samples = ["" if column.is_numeric else _sample(column) for column in columns]
    cues = [" ".join(map(_cues_of, heading.lower().split())) for heading in headings]
    texts = [*headings, *map(spaced, table_names), *samples, *cues]
    words, stem_hashes, starts = (np.split(part.numpy(), 4) for part in _first_words(strings(texts)))
    return {
        "heading_words": words[0],
        "table_words": words[1][:, :TABLE_WORDS],
        "sample_words": words[2][:, :SAMPLE_WORDS],
        "heading_stems": stem_hashes[0],
        "heading_starts": starts[0],
        "table_stems": stem_hashes[1][:, :TABLE_WORDS],
        "cue_stems": stem_hashes[3][:, :CUE_WORDS],
    }


def unit_id(column: Entries) -> int:
    """Of its cells' unit, or else of the one unit that its heading names; -1 for none."""
    if column.column.unit:
        return UNIT_IDS.get(column.column.unit.lower(), -1)
    words = spaced(column.column.heading).lower().split()
    # A lone letter is a unit only at the end, and a rate such as "miles per gallon" is none of ours.
    candidates = [word for word in words if len(word) > 1 or not word.isalpha()] + words[1:][-1:]
    named = {UNIT_IDS[word] for word in candidates if word in UNIT_IDS}
    is_rate = "per" in words or "/" in column.column.heading
    return named.pop() if len(named) == 1 and not is_rate else -1


def multiple(heading: str) -> float:
    """What a heading such as "Revenue ($m)" says that its numbers count."""
    words = spaced(heading).lower()
    return next((size for pattern, size in _MULTIPLES.items() if re.search(pattern, words)), 1.0)


def _sample(column: Entries) -> str:
    return " ".join(word for text in column.texts[1:SAMPLE_WORDS] for word in spaced(text).split()[:2])


def _cues_of(word: str) -> str:
    """A long word may be two that are run together, so its endings ask for it too: "gross" for `domgross`."""
    endings = [word[-length:] for length in range(4, min(len(word) - 2, 9))]
    return _cues().get(word) or " ".join(endings)


@cache
def _cues() -> dict[str, str]:
    cues: dict[str, str] = {}
    for headings, words in ASKED_WITH.items():
        for heading in headings.split():
            cues[heading] = f"{cues.get(heading, '')} {words}"
    return cues


@tf.function(input_signature=[tf.TensorSpec([None], tf.string)], autograph=False)
def _first_words(texts: tf.Tensor) -> tuple[tf.Tensor, tf.Tensor, tf.Tensor]:
    words = split_words(without_case_or_accents(texts)).to_tensor(shape=[None, HEADING_WORDS])
    return words, hashed(stems(words)), hashed(tf.strings.substr(words, 0, 4))
