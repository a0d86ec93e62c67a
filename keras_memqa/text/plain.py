"""One spelling for a text's letter cases, accents or Unicode forms, in ops that need no ICU data.

Each function takes strings of any shape, and reads bytes that are not UTF-8 as U+FFFD.
"""

from collections.abc import Callable

import tensorflow as tf

from keras_memqa.text.code_points import compose, decode, encode, order_marks, respell

# Traced once, so that a graph holds one copy of the tables however often it calls. Inlined, each op
# would cost time even where it is skipped.
_shared = tf.function(
    input_signature=[tf.TensorSpec([None], tf.string)],
    autograph=False,
    experimental_attributes={"_noinline": True},
)


def case_folded(texts: tf.Tensor) -> tf.Tensor:
    """NFKC case folding."""
    return unless_ascii(tf.strings.lower(texts), _case_folded)


def decomposed(texts: tf.Tensor) -> tf.Tensor:
    """NFD."""
    return unless_ascii(texts, _decomposed)


def without_case_or_accents(texts: tf.Tensor) -> tf.Tensor:
    """As uncased BERT reads them: decomposed, in lower case and without combining marks."""
    return unless_ascii(tf.strings.lower(texts), _without_case_or_accents)


def unless_ascii(texts: tf.Tensor, change: Callable[[tf.Tensor], tf.Tensor]) -> tf.Tensor:
    """Gives `change` only the texts that are not all printable ASCII, and skips it if there are none."""
    texts = tf.convert_to_tensor(texts, tf.string)
    is_ascii = tf.strings.regex_full_match(texts, "[ -~]*")

    def with_changes() -> tf.Tensor:
        flat = tf.reshape(texts, [-1])
        rows = tf.where(~tf.reshape(is_ascii, [-1]))
        changed = tf.tensor_scatter_nd_update(flat, rows, change(tf.gather_nd(flat, rows)))
        return tf.reshape(changed, tf.shape(texts))

    return tf.ensure_shape(tf.cond(tf.reduce_all(is_ascii), lambda: texts, with_changes), texts.shape)


@_shared
def _case_folded(texts: tf.Tensor) -> tf.Tensor:
    return encode(compose(order_marks(respell(decode(texts), "folded"))), tf.size(texts))


@_shared
def _decomposed(texts: tf.Tensor) -> tf.Tensor:
    return encode(order_marks(respell(decode(texts), "decomposed")), tf.size(texts))


@_shared
def _without_case_or_accents(texts: tf.Tensor) -> tf.Tensor:
    lowered = encode(respell(decode(texts), "lowered"), tf.size(texts))
    return tf.strings.regex_replace(lowered, r"\p{Mn}", "")
