"""Running text as tokens that can be put together again."""

import tensorflow as tf

from keras_memqa.text.tokenizer import clean, split_at

_CUT, _JOINT = "\x01", "\x02"
_CLITIC = r"(?i:n['’]t|['’](?:s|re|ve|ll|d|m))\b"
_UNSPACED = r"\p{Han}\p{Hiragana}\p{Thai}"
_TOKENS = [
    _CLITIC,
    r"https?://\S*[\w/]",
    r"[\w.+-]+@[\w-]+(?:\.[\w-]+)+",
    r"(?:\p{Latin}\.){2,}",
    r"\d+(?:[.,:]\d+)+",
    rf"(?:[^\PL{_UNSPACED}]|[\pM\pN])+",
    r"\.{2,}|-{2,}|_{2,}|[!?]{2,}",
    rf"[^\s{_JOINT}]\pM*",
]


def split_prose(text: tf.Tensor) -> tf.RaggedTensor:
    """`[batch]` texts to `[batch, (tokens)]`, each with the spaces after it.

    As in treebanks and GloVe, signs are tokens and "don't" is "do" and "n't".
    """
    text = tf.strings.strip(tf.strings.regex_replace(clean(text), r"\p{Cf}", ""))
    text = tf.strings.regex_replace(text, rf"([\pL.])({_CLITIC})", rf"\1{_JOINT}\2")
    return split_at(
        tf.strings.regex_replace(text, rf"({'|'.join(_TOKENS)}){_JOINT}?(\s*)", rf"\1\2{_CUT}"), _CUT
    )


def bare(tokens: tf.Tensor) -> tf.Tensor:
    """Tokens without their spaces, and with one kind of apostrophe."""
    return tf.strings.regex_replace(tf.strings.strip(tokens), "’", "'")


def split_lines(text: tf.Tensor) -> tf.RaggedTensor:
    """`[batch]` texts to the lines that hold something. Tabs stay."""
    text = tf.strings.unicode_transcode(text, "UTF-8", "UTF-8", errors="replace")
    return split_at(tf.strings.regex_replace(tf.strings.strip(text), r"\s*[\r\n]\s*", "\n"), "\n")
