"""Questions and cells as words, and the keys by which they match. Stored models depend on every pattern."""

from collections.abc import Mapping
from typing import Any, NamedTuple

import tensorflow as tf

from keras_memqa.text.plain import without_case_or_accents
from keras_memqa.text.tokenizer import split_at, valid_utf8

_HASHES = 2**50
DATE = r"(\d{1,4})[-/.](\d{1,2})[-/.](\d{1,4})"
_WORD = "|".join(
    [
        rf"{DATE}\b",
        r"(?:\B-)?(?:\d+(?:[.,:]\d+)*|\B\.\d+)",
        r"'[sS]\b",
        r"\b[A-Za-z]{1,3}[+#−]+",  # C++ is not C, nor A- A
        r"\pL[\pL\pM\pN]*",
        r"[<>!]=",
        r"\S",
    ]
)
_TIDYING = [
    (r"\p{Cf}", ""),
    (r"[\p{Cc}\p{Z}]", " "),
    (r"[’‘`]", "'"),
    (r"[‐-―−]", "-"),
    (r"(\b[A-Za-z]{1,2})-([ ?.,;!)]|$)", r"\1−\2"),
    (r"(?i)n't\b|\b((?:do|does|did|is|are|was|were|has|have))nt\b", r"\1 not"),
]
_SPELLED = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth"
SPELLED_NUMBERS = {
    **{word: float(number) for number, word in enumerate(_SPELLED.split())},
    **{word: 10.0 * tens for tens, word in enumerate(_TENS.split(), 2)},
    **{word: float(number) for number, word in enumerate(_ORDINALS.split(), 1)},
    "dozen": 12.0,
}


class Words(NamedTuple):
    """One question's words. Each is `(words,)`.

    Attributes:
        written: As typed.
        plain: Without letter case or accents.
        keys: What is matched with cells; empty for punctuation.
        numbers: float64: what a number spells, in figures or as a word, and else NaN.
    """

    written: tf.Tensor
    plain: tf.Tensor
    keys: tf.Tensor
    numbers: tf.Tensor

    @classmethod
    def of(cls, written: tf.Tensor) -> "Words":
        plain = without_case_or_accents(written)
        keys = keys_of(plain)
        spelled = looked_up(plain, SPELLED_NUMBERS, float("nan"), tf.float64)
        # A comma before three figures has gone from the key, so one that is left marks decimals, as in 6,5.
        figures = tf.strings.regex_replace(keys, r"^(-?\d+),(\d\d?)_$", r"\1.\2_")
        is_figures = tf.strings.regex_full_match(figures, r"-?(\d{1,30}(\.\d{1,30})?|\.\d{1,30})_")
        figures = tf.where(is_figures, tf.strings.regex_replace(figures, "_", ""), "0")
        numbers = tf.where(is_figures, tf.strings.to_number(figures, tf.float64), spelled)
        return cls(written, plain, keys, numbers)

    def at(self, places: tf.Tensor) -> "Words":
        """The words at these places."""
        return Words(*(tf.gather(field, places) for field in self))

    def text(self) -> tf.Tensor:
        """The words as one string, spaced much as people space them."""
        spaced = tf.strings.reduce_join(self.written, separator=" ")
        spaced = tf.strings.regex_replace(spaced, r" ([,.:;?!%)]|'s\b)|([($£€#]) ", r"\1\2")
        return tf.strings.regex_replace(spaced, r" ([-/'@_]) |(\d) (st|nd|rd|th|s|k)\b", r"\1\2\3")


def split_words(texts: tf.Tensor) -> tf.RaggedTensor:
    """`[batch]` texts to `[batch, (words)]`: words, numbers, dates in figures and single signs."""
    texts = valid_utf8(texts)
    for pattern, rewrite in _TIDYING:
        texts = tf.strings.regex_replace(texts, pattern, rewrite)
    return split_at(tf.strings.regex_replace(texts, _WORD, r" \0 "), " ")


def keys_of(plain: tf.Tensor) -> tf.Tensor:
    """A number's key ends in `_`, so that those of 3-4 do not join to that of 34."""
    keys = tf.strings.regex_replace(plain, r"^(?:'s|[^\pL\pN]+)$", "")
    keys = tf.strings.regex_replace(keys, rf"^{DATE}$", r"\1_\2_\3")
    keys = tf.strings.regex_replace(keys, r",(\d{3})\b", r"\1")
    return tf.where(plain == "&", "and", tf.strings.regex_replace(keys, r"\d$", r"\0_"))


def whole_keys(concatenated: tf.Tensor) -> tf.Tensor:
    """From words' keys laid end to end, one that is the same for `R2-D2` and `r2d2`."""
    return tf.strings.regex_replace(concatenated, r"_(\D)", r"\1")


def hashed(keys: tf.Tensor) -> tf.Tensor:
    """int64 hashes, which leave room for a column's number beside them."""
    return tf.strings.to_hash_bucket_fast(keys, _HASHES)


def hashed_numbers(numbers: Any) -> Any:
    """Of NumPy's or TensorFlow's int64 ten-thousandths."""
    return numbers % _HASHES


def stems(plain: tf.Tensor) -> tf.Tensor:
    """A rough stem, by which a word finds a heading."""
    return tf.strings.regex_replace(plain, r"^(\pL{3,}?)(?:ies|ied|ing|ed|es|e|s|y)$", r"\1")


def looked_up(words: tf.Tensor, values: Mapping[str, Any], default: Any, dtype: tf.DType) -> tf.Tensor:
    """Each word's value in a small mapping. A hash table would be one more resource to export."""
    is_equal = tf.expand_dims(words, -1) == list(values)
    # The default stands last, and is equal to every word.
    is_equal = tf.pad(is_equal, [[0, 0]] * words.shape.rank + [[0, 1]], constant_values=True)
    place = tf.argmax(is_equal, axis=-1)
    return tf.gather(tf.constant([*values.values(), default], dtype), place)


def is_one_of(words: tf.Tensor, members: str) -> tf.Tensor:
    """`members` are separated by spaces."""
    return tf.reduce_any(tf.expand_dims(words, -1) == members.split(), axis=-1)


def some_of(texts: tf.Tensor, count: tf.Tensor, shown: int, separator: str = "; ") -> tf.Tensor:
    """The first few of `count` texts, and how many more there are."""
    more = tf.strings.join([" and ", tf.strings.as_string(count - shown), " more"])
    return tf.strings.reduce_join(texts[:shown], separator=separator) + tf.where(count > shown, more, "")


def first_said(*texts: tf.Tensor) -> tf.Tensor:
    """The first that is not empty."""
    stacked = tf.stack(texts)
    return tf.gather(stacked, tf.argmax(stacked != ""))
