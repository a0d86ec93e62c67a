"""Ragged tensors as Python lists."""

from itertools import pairwise
from typing import Any

import tensorflow as tf


def to_lists(ragged: tf.RaggedTensor) -> list[list[Any]]:
    """As `ragged.to_list()`, but several times as quick, and with strings decoded."""
    nested = ragged.flat_values.numpy().tolist()
    if ragged.dtype == tf.string:
        nested = [value.decode() for value in nested]
    for splits in reversed(ragged.nested_row_splits):
        nested = [nested[start:end] for start, end in pairwise(splits.numpy().tolist())]
    return nested
