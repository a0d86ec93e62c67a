"""Sentences and words. Only ops that the stock TF Serving binary links are used.

Stored models depend on every pattern here.
"""

import tensorflow as tf

from keras_memqa.tensors.segments import search_sorted
from keras_memqa.text.plain import case_folded

# Stands for a space that does not end a sentence, while the others are being found.
_GLUE = "\x01"
# Abbreviations that never end a sentence, and those that do unless a small letter follows.
_NEVER_LAST = r"(?i:dr|mr|mrs|ms|prof|mt|rev|gen|lt|col|capt|sgt|sen|vs|e\.g|i\.e|cf|approx)"
_SOMETIMES_LAST = r"(?i:etc|jr|sr|inc|ltd|co|corp|bros|st|a\.m|p\.m)"
# Each matches spaces that end no sentence, between two groups. RE2 has no lookaround.
_NOT_SENTENCE_ENDS = [
    rf"(\b{_NEVER_LAST}\.) +()",
    rf"(\b{_SOMETIMES_LAST}\.) +([\p{{Ll}}(])",
    r"((?:^|\n|\b\p{Ll}+ )St\.) +()",  # "in St. Louis", but not "on Main St."
    r"(\b(?:No|Nos|Vol|Fig|Jan|Feb|Aug|Sept?|Oct|Nov|Dec)\.) +(\d)",
    r"((?:^|\n) *\d+\.) +()",  # the number of a list's item
    r"((?:^|\n|\p{Lu}\pL* |\b(?:by|and|with) |, )\p{Lu}\.) +()",  # an initial, but not "room B."
    r"(\b\p{Lu}\.) +(\p{Lu}\.)",  # between two initials
    rf"(\p{{Lu}}\.{_GLUE}?\p{{Lu}}\.) +()",  # after the second
]
_WRAPPED_LINE = r"([\pL\pN,;]) *\n *(\p{Ll})"
_ENDS_IN_PUNCTUATION = r"(?s).*[.!?]\W*"
# A stop with its closing quotes and brackets. Chinese and Japanese put no space after theirs.
_SENTENCE_END = r"""([.!?…؟।]["'”’»)\]]*) +|([。！？]+[」』”]*)"""

# Scripts that are written without spaces, so that each character is a token.
UNSPACED_SCRIPTS = r"\p{Han}\p{Hiragana}\p{Thai}"
_TOKEN = "|".join(
    [
        r"\B-\d+(?:[.,]\d+)*",  # a negative number, but not the end of "3-4"
        r"\d+(?:[.,:]\d+)+",  # "1,000.5" or "9:30"
        r"[\pL\pM\pN]+",
        r"\S",
    ]
)


def valid_utf8(text: tf.Tensor) -> tf.Tensor:
    """The text with U+FFFD for any bytes that are not UTF-8, which no pattern would match."""
    return tf.strings.unicode_transcode(text, "UTF-8", "UTF-8", errors="replace")


def clean(text: tf.Tensor) -> tf.Tensor:
    """Valid UTF-8 with plain spaces and line breaks. Control characters become spaces."""
    text = tf.strings.regex_replace(valid_utf8(text), r"\r\n?|[\x{85}\x{2028}\x{2029}]", "\n")
    return tf.strings.regex_replace(text, r"[\x00-\x09\x0b-\x1f\p{Zs}\x{feff}]", " ")


def without_invisibles(text: tf.Tensor) -> tf.Tensor:
    """`clean` text without soft hyphens, joiners and direction marks, which would split a word."""
    return tf.strings.regex_replace(clean(text), r"\p{Cf}", "")


def split_sentences(text: tf.Tensor) -> tf.RaggedTensor:
    """`[batch]` texts to `[batch, (sentences)]`, spelled as they were.

    A line break ends a sentence too, unless it only wraps a line of punctuated prose.
    """
    text = clean(text)
    is_prose = tf.strings.regex_full_match(text, _ENDS_IN_PUNCTUATION)
    text = tf.where(is_prose, tf.strings.regex_replace(text, _WRAPPED_LINE, r"\1 \2"), text)

    for pattern in _NOT_SENTENCE_ENDS:
        text = tf.strings.regex_replace(text, pattern, rf"\1{_GLUE}\2")
    text = tf.strings.regex_replace(text, _SENTENCE_END, "\\1\\2\n")
    text = tf.strings.regex_replace(text, _GLUE, " ")

    sentence_a_line = tf.strings.regex_replace(tf.strings.strip(text), r" *\n[ \n]*", "\n")
    return split_at(sentence_a_line, "\n")


def split_tokens(text: tf.Tensor) -> tf.RaggedTensor:
    """`[batch]` texts to `[batch, (tokens)]`: words, numbers and single signs, spelled as they were."""
    return split_at(_spaced(text), " \n")


def split_words(text: tf.Tensor) -> tf.RaggedTensor:
    """`split_tokens` without the punctuation."""
    words = tf.strings.regex_replace(_spaced(text), r" \pP ", " ")
    return split_at(words, " \n")


def _spaced(text: tf.Tensor) -> tf.Tensor:
    """Each token between two spaces of its own."""
    text = without_invisibles(text)
    text = tf.strings.regex_replace(text, rf"[{UNSPACED_SCRIPTS}]\pM*", r" \0 ")
    return tf.strings.regex_replace(text, _TOKEN, r" \0 ")


def split_at(text: tf.Tensor, separators: str | bytes) -> tf.RaggedTensor:
    """`[batch]` texts to the parts, none empty, between any of these bytes."""
    # tensorflow-text's splitters check their own results, in a hundred ops each.
    parts = tf.raw_ops.StringSplit(input=text, delimiter=separators, skip_empty=True)
    return ragged(parts.values, row_of_value=parts.indices[:, 0], rows=parts.shape[0])


def ragged(values: tf.Tensor, row_of_value: tf.Tensor, rows: tf.Tensor) -> tf.RaggedTensor:
    """`tf.RaggedTensor.from_value_rowids` in a tenth of the ops. `row_of_value` must be sorted."""
    splits = search_sorted(row_of_value, tf.range(rows + 1), dtype=tf.int64)
    return tf.RaggedTensor.from_row_splits(values, splits, validate=False)


def fold(tokens: tf.Tensor | tf.RaggedTensor) -> tf.Tensor | tf.RaggedTensor:
    """One spelling for all letter cases and Unicode forms of a token (NFKC case folding)."""
    return tf.ragged.map_flat_values(case_folded, tokens)


def strings(texts: list[str]) -> tf.Tensor:
    """A string tensor, even of no texts, or of texts with the stray surrogates of a bad decoding."""
    return tf.constant([text.encode(errors="replace") for text in texts], tf.string)
