"""Writes `keras_memqa/text/unicode_tables.npz` from what tensorflow-text's ICU does to each character.

    python -m pretraining.unicode_tables

The shipped tables are those of tensorflow-text 2.22, and so of Unicode 16. Stored models depend on them.
"""

import sys
from collections.abc import Sequence
from itertools import pairwise

import numpy as np
import tensorflow as tf
import tensorflow_text as tf_text

from keras_memqa.text.code_points import TABLES
from keras_memqa.text.tokenizer import strings

_SURROGATES = range(0xD800, 0xE000)
CHARACTERS = [chr(point) for point in range(sys.maxunicode + 1) if point not in _SURROGATES]
_LOWEST_MARK = "\u0334"
_HIGHEST_MARK = "\u0345"
_HANGUL_SYLLABLES = range(0xAC00, 0xD7A4)


def _decoded(texts: tf.Tensor) -> list[str]:
    return [text.decode() for text in texts.numpy()]


def _normalized(texts: Sequence[str], form: str) -> list[str]:
    return _decoded(tf_text.normalize_utf8(strings(list(texts)), form))


def _spelling_table(name: str, spelling_of: dict[str, str]) -> dict[str, np.ndarray]:
    changed = {character: spelling for character, spelling in spelling_of.items() if spelling != character}
    return {
        f"{name}_keys": np.array([ord(character) for character in changed], "int32"),
        f"{name}_splits": np.cumsum([0, *map(len, changed.values())], dtype="int32"),
        f"{name}_values": np.array([ord(character) for character in "".join(changed.values())], "int32"),
    }


def _mark_table(nfd_of: dict[str, str]) -> dict[str, np.ndarray]:
    """ICU does not tell a mark's combining class, but the order into which it puts marks ranks them."""
    simple = [character for character, nfd in nfd_of.items() if nfd == character]
    between = [_HIGHEST_MARK + character + _LOWEST_MARK for character in simple]
    marks = [text[1] for text, nfd in zip(between, _normalized(between, "NFD"), strict=True) if nfd != text]

    (in_order,) = _normalized(["".join(marks)], "NFD")
    swapped = [later + earlier for earlier, later in pairwise(in_order)]
    rises = [nfd != text for text, nfd in zip(swapped, _normalized(swapped, "NFD"), strict=True)]
    rank_of = dict(zip(in_order, np.cumsum([1, *rises]), strict=True))
    return {
        "mark_keys": np.array([ord(mark) for mark in marks], "int32"),
        "mark_values": np.array([rank_of[mark] for mark in marks], "int32"),
    }


def _pair_table(nfd_of: dict[str, str]) -> dict[str, np.ndarray]:
    """Each character that NFC keeps is its last part, added to the composition of the others."""
    kept = zip(CHARACTERS, _normalized(CHARACTERS, "NFC"), strict=True)
    composites = [character for character, nfc in kept if nfc == character != nfd_of[character]]
    bases = _normalized([nfd_of[composite][:-1] for composite in composites], "NFC")
    pairs = sorted(
        (ord(base) * (sys.maxunicode + 1) + ord(nfd_of[composite][-1]), ord(composite))
        for base, composite in zip(bases, composites, strict=True)
    )
    keys, values = zip(*pairs, strict=True)
    return {"pair_keys": np.array(keys, "int64"), "pair_values": np.array(values, "int32")}


def tables() -> dict[str, np.ndarray]:
    nfd_of = dict(zip(CHARACTERS, _normalized(CHARACTERS, "NFD"), strict=True))
    folded = _normalized(_decoded(tf_text.case_fold_utf8(strings(CHARACTERS))), "NFD")
    folded_of = dict(zip(CHARACTERS, folded, strict=True))
    for point in _HANGUL_SYLLABLES:
        del folded_of[chr(point)]  # composition would only put it together again
    lowered = _decoded(tf.strings.lower(strings(list(nfd_of.values())), "utf-8"))
    lowered_of = dict(zip(CHARACTERS, lowered, strict=True))
    del lowered_of["\0"]  # that op takes it for the end of a string
    return {
        **_spelling_table("decomposed", nfd_of),
        **_spelling_table("folded", folded_of),
        **_spelling_table("lowered", lowered_of),
        **_mark_table(nfd_of),
        **_pair_table(nfd_of),
    }


if __name__ == "__main__":
    np.savez_compressed(TABLES, allow_pickle=False, **tables())
