"""A word's shape, prefixes and suffixes, by which a tagger knows words that it has not seen.

Stored models depend on every pattern here, and on their order.
"""

import tensorflow as tf

from keras_memqa.text.vocabulary import FIRST_WORD

PIECE_IDS = 8192

_PREFIXES = [rf"^(.{{{length}}}).*" for length in (1, 2, 3)]
_SUFFIXES = [rf"^.*?(.{{{length}}})$" for length in (1, 2, 3, 4)]
_AFFIXES = _PREFIXES + _SUFFIXES
PIECES_PER_WORD = 1 + len(_AFFIXES)

# Applied in turn, they make "Aa" of "Paris", "B" of "NATO", "I" of "I", and "0a" of "21st".
_SHAPE_RULES = [
    (r"\p{Lu}\p{Lu}+", "B"),
    (r"\p{Lu}(\p{Ll})", r"A\1"),
    (r"^\p{Lu}$", "I"),
    (r"[\p{Ll}\p{Lo}\pM]+", "a"),
    (r"\pN+", "0"),
]


def piece_ids(written: tf.Tensor, folded: tf.Tensor) -> tf.Tensor:
    """`(words, PIECES_PER_WORD)`: the hashed shape of each word as `written`, and affixes of it `folded`."""
    shape = written
    for pattern, rewrite in _SHAPE_RULES:
        shape = tf.strings.regex_replace(shape, pattern, rewrite)
    # The pattern's number keeps the prefix "in" apart from the suffix "in".
    affixes = [
        tf.strings.regex_replace(folded, pattern, rf"\1 {number}") for number, pattern in enumerate(_AFFIXES)
    ]
    pieces = tf.stack([shape, *affixes], axis=-1)
    # As for words, the lowest ids are kept for padding and the unknown.
    buckets = tf.strings.to_hash_bucket_fast(pieces, PIECE_IDS - FIRST_WORD)
    return tf.cast(buckets, tf.int32) + FIRST_WORD
