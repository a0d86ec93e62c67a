"""Amounts as text."""

import tensorflow as tf

from keras_memqa.knowledge.programs.store import Store

_BEFORE_THE_NUMBER = r"[A-Z]{0,2}\$|[£€¥₹]"


def exact(store: Store, column: tf.Tensor, amounts: tf.Tensor) -> tf.Tensor:
    """A column's amounts, or sums of them, with its unit. Money keeps its two decimals."""
    scale = tf.gather(store.scales, column)
    figures = _with_decimals(amounts, scale)
    return _with_unit(store, column, tf.where(scale == 2, figures, _trimmed(figures)))


def rounded(numbers: tf.Tensor, is_money: tf.Tensor | bool = False) -> tf.Tensor:
    """float64 numbers to two decimals, or to more where they are small. Money keeps both its decimals."""
    size = tf.abs(numbers)
    has_cents = (size >= 1) & is_money
    decimals = tf.where(has_cents | (size >= 10), 2, tf.where(size >= 0.1, 4, 8))
    # Halves round away from zero, as in a spreadsheet, where `tf.round` would take the even neighbour.
    scaled = tf.floor(size * 10 ** tf.cast(decimals, tf.float64) + (0.5 + 1e-7))
    amounts = tf.cast(tf.sign(numbers) * scaled, tf.int64)
    figures = _with_decimals(amounts, decimals)
    return tf.where(has_cents, figures, _trimmed(figures))


def inexact(store: Store, column: tf.Tensor, amounts: tf.Tensor) -> tf.Tensor:
    """float64 amounts of a column, such as its mean, with its unit."""
    numbers = amounts / 10 ** tf.cast(tf.gather(store.scales, column), tf.float64)
    is_money = tf.strings.regex_full_match(tf.gather(store.units, column), _BEFORE_THE_NUMBER)
    return _with_unit(store, column, rounded(numbers, is_money))


def _with_decimals(amounts: tf.Tensor, decimals: tf.Tensor) -> tf.Tensor:
    one = 10 ** tf.cast(decimals, tf.int64)
    size = tf.abs(amounts)
    # Adding one keeps the fraction's leading zeros.
    fraction = tf.strings.regex_replace(tf.strings.as_string(size % one + one), "^1", ".")
    sign = tf.where(amounts < 0, "-", "")
    return tf.strings.join([sign, tf.strings.as_string(size // one), fraction])


def _trimmed(figures: tf.Tensor) -> tf.Tensor:
    """Without the zeros that end the decimals, or a point that has none."""
    return tf.strings.regex_replace(figures, r"\.0*$|(\.\d*[1-9])0+$", r"\1")


def _with_unit(store: Store, column: tf.Tensor, figures: tf.Tensor) -> tf.Tensor:
    unit = tf.gather(store.units, column)
    after = figures + tf.where((unit == "") | (unit == "%"), unit, " " + unit)
    # The sign stands before the currency: -$5.
    before = tf.strings.regex_replace(unit + figures, r"^([^-\d]+)-", r"-\1")
    return tf.where(tf.strings.regex_full_match(unit, _BEFORE_THE_NUMBER), before, after)
