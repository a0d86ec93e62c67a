"""Text without letter case or accents, as uncased BERT reads it.

TF Serving 2.20 lacks ICU's normalisation data, so this is a table of code points in core ops.
"""

import functools
import unicodedata
from collections.abc import Callable

import numpy as np
import tensorflow as tf

# ASCII is lowered without the table, and no later code point has a small letter or a decomposition.
_FIRST_CHANGED = 0x80
_LAST_CHANGED = 0x2FA1D
_PADDING = 0


def without_case_or_accents(texts: tf.Tensor) -> tf.Tensor:
    """Strings of any shape, decomposed (NFD), in lower case and without combining marks.

    Bytes that are not UTF-8 become U+FFFD. It needs no resource, so any graph can call it.
    """
    return unless_ascii(tf.strings.lower(texts), _without_case_or_accents)


def unless_ascii(texts: tf.Tensor, change: Callable[[tf.Tensor], tf.Tensor]) -> tf.Tensor:
    """Gives `change` only the texts that are not all printable ASCII, which in most data are few."""
    texts = tf.convert_to_tensor(texts, tf.string)
    flat = tf.reshape(texts, [-1])
    rows = tf.where(~tf.strings.regex_full_match(flat, "[ -~]*"))
    changed = tf.tensor_scatter_nd_update(flat, rows, change(tf.gather_nd(flat, rows)))
    return tf.ensure_shape(tf.reshape(changed, tf.shape(texts)), texts.shape)


def _without_case_or_accents(texts: tf.Tensor) -> tf.Tensor:
    # The wrappers of these raw ops spend dozens of ops on ragged tensors.
    row_splits, points = tf.raw_ops.UnicodeDecode(input=texts, input_encoding="UTF-8", errors="replace")
    plain_points, starts = _respelled(points)
    decomposed = tf.raw_ops.UnicodeEncode(
        input_values=plain_points, input_splits=tf.gather(starts, row_splits), output_encoding="UTF-8"
    )
    return tf.strings.regex_replace(decomposed, r"\p{Mn}", "")


def _respelled(points: tf.Tensor) -> tuple[tf.Tensor, tf.Tensor]:
    """The new code points; and where each old one's begin among them, followed by their count."""
    places = tf.where(points >= _FIRST_CHANGED)
    spellings = _spellings_of(tf.gather_nd(points, places))
    is_filled = spellings != _PADDING
    spelled_lengths = tf.reduce_sum(tf.cast(is_filled, tf.int32), axis=1)
    lengths = tf.tensor_scatter_nd_update(tf.ones_like(points), places, spelled_lengths)
    starts = tf.cumsum(tf.pad(lengths, [[1, 0]]))

    # Every point moves to its new place, and then the spellings are written over theirs.
    moved = tf.scatter_nd(starts[:-1, None], points, starts[-1:])
    targets = tf.gather(starts, places) + tf.range(spellings.shape[1])
    filled = tf.where(is_filled)
    targets = tf.gather_nd(targets, filled)[:, None]
    return tf.tensor_scatter_nd_update(moved, targets, tf.gather_nd(spellings, filled)), starts


def _spellings_of(points: tf.Tensor) -> tf.Tensor:
    """`[points, longest]`: the code points that each one becomes, padded."""
    changed_points, spellings = map(tf.constant, _changes())
    # Leaving the last out of the search keeps every row inside the table.
    rows = tf.searchsorted(changed_points[:-1], points)
    is_changed = tf.gather(changed_points, rows) == points
    unchanged = tf.pad(points[:, None], [[0, 0], [0, spellings.shape[1] - 1]], constant_values=_PADDING)
    return tf.where(is_changed[:, None], tf.gather(spellings, rows), unchanged)


@functools.cache
def _changes() -> tuple[np.ndarray, np.ndarray]:
    """The code points that change, in order, and what each becomes, padded."""
    points = np.arange(_FIRST_CHANGED, _LAST_CHANGED + 1, dtype="int32")
    # One character a line: a call for each would slow every start.
    lines = np.stack([points, np.full_like(points, ord("\n"))], axis=1)
    text = lines.tobytes().decode("utf-32", "surrogatepass")
    plain_lines = unicodedata.normalize("NFD", text).lower().split("\n")[:-1]
    # NumPy holds strings as code points, padded with zeros.
    spellings = np.array(plain_lines).view("int32").reshape(len(points), -1)
    is_changed = spellings[:, 0] != points
    return points[is_changed], spellings[is_changed]
