"""Running text as tokens that can be put together again. Stored models depend on these patterns."""

import tensorflow as tf

from keras_memqa.text.tokenizer import UNSPACED_SCRIPTS, split_at, valid_utf8, without_invisibles

# Marks that are put into the text on the way. Cleaning has taken out any that it had.
_TOKEN_END = "\x01"
_BEFORE_CLITIC = "\x02"

_CLITIC = r"(?i:n['’]t|['’](?:s|re|ve|ll|d|m))\b"
# The first that matches is taken.
_TOKEN = "|".join(
    [
        _CLITIC,
        r"https?://\S*[\w/]",
        r"[\w.+-]+@[\w-]+(?:\.[\w-]+)+",  # an e-mail address
        r"(?:\p{Latin}\.){2,}",  # "U.S."
        r"\d+(?:[.,:]\d+)+",  # "1,000.5" or "9:30"
        rf"(?:[^\PL{UNSPACED_SCRIPTS}]|[\pM\pN])+",  # a word of a script with spaces
        r"\.{2,}|-{2,}|_{2,}|[!?]{2,}",
        rf"[^\s{_BEFORE_CLITIC}]\pM*",  # any other character, with its accents
    ]
)


def split_prose(text: tf.Tensor) -> tf.RaggedTensor:
    """`[batch]` texts to `[batch, (tokens)]`, each with the spaces after it.

    As in treebanks and GloVe, signs are tokens and "don't" is "do" and "n't".
    """
    text = tf.strings.strip(without_invisibles(text))
    # Unmarked, the "n" of "don't" would go to the word before it.
    text = tf.strings.regex_replace(text, rf"([\pL.])({_CLITIC})", rf"\1{_BEFORE_CLITIC}\2")
    text = tf.strings.regex_replace(text, rf"({_TOKEN}){_BEFORE_CLITIC}?(\s*)", rf"\1\2{_TOKEN_END}")
    return split_at(text, _TOKEN_END)


def bare(tokens: tf.Tensor) -> tf.Tensor:
    """Tokens without their spaces, and with one kind of apostrophe."""
    return tf.strings.regex_replace(tf.strings.strip(tokens), "’", "'")


def split_lines(text: tf.Tensor) -> tf.RaggedTensor:
    """`[batch]` texts to the lines that hold something. Tabs stay."""
    text = tf.strings.strip(valid_utf8(text))
    text = tf.strings.regex_replace(text, r"\s*[\r\n]\s*", "\n")
    return split_at(text, "\n")
