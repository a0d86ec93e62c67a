"""Sentences and words. Only ops that the stock TF Serving binary links are used."""

from itertools import pairwise

import tensorflow as tf
import tensorflow_text as tf_text

# Stands for a space that does not end a sentence, while the others are being found.
_GLUE = "\x01"
_NEVER_LAST = r"(?i:dr|mr|mrs|ms|prof|mt|rev|gen|lt|col|capt|sgt|sen|vs|e\.g|i\.e|cf|approx)"
_SOMETIMES_LAST = r"(?i:etc|jr|sr|inc|ltd|co|corp|bros|st|a\.m|p\.m)"
_NOT_SENTENCE_ENDS = [
    rf"(\b{_NEVER_LAST}\.) +()",
    rf"(\b{_SOMETIMES_LAST}\.) +([\p{{Ll}}(])",
    r"((?:^|\n|\b\p{Ll}+ )St\.) +()",  # "in St. Louis", but not "on Main St."
    r"(\b(?:No|Nos|Vol|Fig|Jan|Feb|Aug|Sept?|Oct|Nov|Dec)\.) +(\d)",
    r"((?:^|\n) *\d+\.) +()",  # the number of a list's item
    r"((?:^|\n|\p{Lu}\pL* |\b(?:by|and|with) |, )\p{Lu}\.) +()",  # an initial, but not "room B."
    r"(\b\p{Lu}\.) +(\p{Lu}\.)",
    rf"(\p{{Lu}}\.{_GLUE}?\p{{Lu}}\.) +()",
]
_TOKEN = r"\B-\d+(?:[.,]\d+)*|\d+(?:[.,:]\d+)+|[\pL\pM\pN]+|\S"


def clean(text: tf.Tensor) -> tf.Tensor:
    """Valid UTF-8 with plain spaces and line breaks."""
    text = tf.strings.unicode_transcode(text, "UTF-8", "UTF-8", errors="replace")
    text = tf.strings.regex_replace(text, r"\r\n?|[\x{85}\x{2028}\x{2029}]", "\n")
    return tf.strings.regex_replace(text, r"[\x00-\x09\x0b-\x1f\p{Zs}\x{feff}]", " ")


def split_sentences(text: tf.Tensor) -> tf.RaggedTensor:
    """`[batch]` texts to `[batch, (sentences)]`, spelled as they were.

    A line break ends a sentence too, unless it only wraps a line of punctuated prose.
    """
    text = clean(text)
    unwrapped = tf.strings.regex_replace(text, r"([\pL\pN,;]) *\n *(\p{Ll})", r"\1 \2")
    text = tf.where(tf.strings.regex_full_match(text, r"(?s).*[.!?]\W*"), unwrapped, text)
    for pattern in _NOT_SENTENCE_ENDS:
        text = tf.strings.regex_replace(text, pattern, rf"\1{_GLUE}\2")
    text = tf.strings.regex_replace(text, r"""([.!?…؟।]["'”’»)\]]*) +|([。！？]+[」』”]*)""", "\\1\\2\n")
    text = tf.strings.regex_replace(text, _GLUE, " ")
    return split_at(tf.strings.regex_replace(tf.strings.strip(text), r" *\n[ \n]*", "\n"), "\n")


def split_tokens(text: tf.Tensor) -> tf.RaggedTensor:
    """`[batch]` texts to `[batch, (tokens)]`: words, numbers and single signs, spelled as they were."""
    return split_at(_spaced(text), " \n")


def split_words(text: tf.Tensor) -> tf.RaggedTensor:
    """`split_tokens` without the punctuation."""
    return split_at(tf.strings.regex_replace(_spaced(text), r" \pP ", " "), " \n")


def _spaced(text: tf.Tensor) -> tf.Tensor:
    """Each token between two spaces of its own."""
    text = tf.strings.regex_replace(clean(text), r"\p{Cf}", "")
    # These scripts have no spaces, so each character is a token.
    text = tf.strings.regex_replace(text, r"[\p{Han}\p{Hiragana}\p{Thai}]\pM*", r" \0 ")
    return tf.strings.regex_replace(text, _TOKEN, r" \0 ")


def split_at(text: tf.Tensor, separators: str) -> tf.RaggedTensor:
    """`[batch]` texts to the parts, none empty, between any of these bytes."""
    # tensorflow-text's splitters check their own results, in a hundred ops each.
    parts = tf.raw_ops.StringSplit(input=text, delimiter=separators, skip_empty=True)
    return ragged(parts.values, parts.indices[:, 0], parts.shape[0])


def ragged(values: tf.Tensor, row_of_value: tf.Tensor, rows: tf.Tensor) -> tf.RaggedTensor:
    """`tf.RaggedTensor.from_value_rowids` in a tenth of the ops."""
    splits = tf.searchsorted(row_of_value, tf.range(rows + 1), out_type=tf.int64)
    return tf.RaggedTensor.from_row_splits(values, splits, validate=False)


def fold(tokens: tf.Tensor | tf.RaggedTensor) -> tf.Tensor | tf.RaggedTensor:
    """One spelling for all letter cases and Unicode forms of a token (NFKC case folding)."""
    return tf_text.case_fold_utf8(tokens)


def strings(texts: list[str]) -> tf.Tensor:
    """A string tensor, even of no texts, or of texts with the stray surrogates of a bad decoding."""
    return tf.constant([text.encode(errors="replace") for text in texts], tf.string)


def to_lists(tokens: tf.RaggedTensor) -> list[list[str]]:
    """A ragged batch of strings as Python lists."""
    flat = [token.decode() for token in tokens.values.numpy()]
    splits = tokens.row_splits.numpy().tolist()
    return [flat[start:end] for start, end in pairwise(splits)]
