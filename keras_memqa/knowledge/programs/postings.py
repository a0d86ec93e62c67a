"""Builds the two inverted indexes of a store."""

from collections import Counter
from collections.abc import Sequence
from functools import cache

import numpy as np
import tensorflow as tf

from keras_memqa.knowledge.programs.entries import Entries
from keras_memqa.knowledge.programs.store import MOST_COLUMNS, NO_AMOUNT, Postings, Trait
from keras_memqa.knowledge.programs.synonyms import FAMILIES
from keras_memqa.knowledge.programs.words import hashed, hashed_numbers, keys_of, split_words, whole_keys
from keras_memqa.text.plain import without_case_or_accents
from keras_memqa.text.tokenizer import strings

_TEXTS_AT_ONCE = 50_000
_LARGEST = 9e18  # of int64
_MOST_ENTRIES_OF_A_FAMILY = 400
_SHARE_IN_A_FAMILY = 0.6


class _Pairs:
    """Keys of columns, and the entry that each leads to."""

    def __init__(self) -> None:
        self._keys = [np.zeros(0, "int64")]
        self._entries = [np.zeros(0, "int32")]

    def add(self, hashes: np.ndarray, columns: np.ndarray | int, entries: np.ndarray) -> None:
        self._keys.append(hashes * MOST_COLUMNS + columns)
        self._entries.append(entries.astype("int32"))

    def postings(self) -> Postings:
        keys = np.concatenate(self._keys)
        self._keys.clear()
        order = np.argsort(keys)
        keys = keys[order]
        starts = np.flatnonzero(np.diff(keys, prepend=-1))
        entries = np.concatenate(self._entries)[order]
        return Postings(keys[starts], np.append(starts, len(keys)).astype("int32"), entries)


def postings_of(columns: Sequence[Entries], traits: Sequence[Trait]) -> tuple[Postings, Postings]:
    """`Store.wholes` and `Store.words`."""
    texts: list[str] = []
    owners = []
    wholes = _Pairs()
    for place, column in enumerate(columns):
        worded = column.worded()
        others = column.other_names(names_rows=bool(traits[place] & Trait.KEY))
        texts += map(column.texts.__getitem__, worded.tolist())
        texts += [name for name, _ in others]
        entries = np.concatenate([worded, np.array([entry for _, entry in others], "int64")])
        owners.append(np.stack([np.full(len(entries), place), entries], axis=1).astype("int32"))
        if column.is_numeric:
            filled = np.flatnonzero(column.amounts.values != NO_AMOUNT)
            ten_thousandths = np.round(column.numbers * 1e4).clip(-_LARGEST, _LARGEST).astype("int64")
            wholes.add(hashed_numbers(ten_thousandths), place, filled)

    owner = np.concatenate(owners)
    words = _Pairs()
    whole_hashes = [np.zeros(0, "int64")]
    for start in range(0, len(texts), _TEXTS_AT_ONCE):
        batch = strings(texts[start : start + _TEXTS_AT_ONCE])
        of_wholes, of_words, text_of_word = map(np.asarray, _hashes(batch))
        whole_hashes.append(of_wholes)
        words.add(of_words, *owner[start + text_of_word].T)
    hashes = np.concatenate(whole_hashes)
    wholes.add(hashes, *owner.T)

    ends = np.cumsum(list(map(len, owners)))
    for place, (of_column, own) in enumerate(zip(np.split(hashes, ends[:-1]), owners, strict=True)):
        if 0 < len(own) <= _MOST_ENTRIES_OF_A_FAMILY:
            synonyms = _synonyms(of_column.tolist(), own[:, 1].tolist())
            wholes.add(synonyms[:, 0], place, synonyms[:, 1])
    return wholes.postings(), words.postings()


@tf.function(input_signature=[tf.TensorSpec([None], tf.string)], autograph=False)
def _hashes(texts: tf.Tensor) -> tuple[tf.Tensor, tf.Tensor, tf.Tensor]:
    """Each text's whole key, each word's key, and each word's text."""
    words = split_words(texts)
    distinct, place = tf.unique(words.values)
    keys = tf.gather(keys_of(without_case_or_accents(distinct)), place)
    text_of_word = words.value_rowids()
    wholes = whole_keys(tf.strings.unsorted_segment_join(keys, text_of_word, tf.size(texts)))
    is_word = tf.where(keys != "")[:, 0]
    return hashed(wholes), hashed(tf.gather(keys, is_word)), tf.gather(text_of_word, is_word)


def _synonyms(hashes: list[int], entries: list[int]) -> np.ndarray:
    """`(synonyms, 2)`: a hash and an entry. CA is California among states, and Canada among countries."""
    families = _families()
    votes = Counter(place for place, family in enumerate(families) for key in set(hashes) if key in family)
    pairs = []
    for place, count in votes.most_common(1):
        family = families[place]
        needed = _SHARE_IN_A_FAMILY * len(set(entries))
        if len(family) > 100 and count > 2:
            needed /= 2  # no list has every country
        if count >= needed:
            for key, entry in zip(hashes, entries, strict=True):
                pairs += [(other, entry) for other in family.get(key, ())]
    return np.array(pairs, "int64").reshape(-1, 2)


@cache
def _families() -> list[dict[int, list[int]]]:
    """For each family, the hashes of all the names of the thing that a hash names."""
    names = [name for family in FAMILIES for thing in family for name in thing]
    hashes = dict(zip(names, _hashes(strings(names))[0].numpy().tolist(), strict=True))
    return [
        {hashes[name]: [hashes[other] for other in thing] for thing in family for name in thing}
        for family in FAMILIES
    ]
