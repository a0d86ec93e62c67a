"""Masking, small helpers and argument checks that the layers share."""

from typing import Any

import keras
from keras import ops

from keras_memqa.tensors.types import Tensor

Shape = tuple[int | None, ...]


def slot_mask(memory: Tensor, *masks: Tensor | None) -> Tensor:
    """The `(batch, slots)` mask of slots that every given mask lets through."""
    combined = ops.ones(ops.shape(memory)[:2], "bool")
    for mask in masks:
        if mask is not None:
            combined = ops.logical_and(combined, ops.cast(mask, "bool"))
    return combined


def zero_padding(values: Tensor, mask: Tensor) -> Tensor:
    """Zeroes masked positions, whatever they hold: a product would let NaN through."""
    return ops.where(ops.expand_dims(mask, -1), values, ops.zeros_like(values))


def softmax(logits: Tensor) -> Tensor:
    """A softmax over the last axis, which may have one entry: a memory of one slot is no mistake."""
    if logits.shape[-1] == 1:
        # Ones, with a gradient of 0. A constant would leave the weights behind it without any.
        return ops.exp(logits - logits)
    return ops.softmax(logits, axis=-1)


def masked_softmax(logits: Tensor, mask: Tensor) -> Tensor:
    """A softmax over the last axis that is exactly 0 on padding, and on rows that are all padding."""
    # In float32, because -1e30 is infinite in float16.
    weights = softmax(ops.where(mask, ops.cast(logits, "float32"), -1e30))
    return ops.cast(weights * ops.cast(mask, "float32"), logits.dtype)


def sum_after(values: Tensor) -> Tensor:
    """At each place on the last axis, the sum of the later ones."""
    return ops.sum(values, axis=-1, keepdims=True) - ops.cumsum(values, axis=-1)


def built_dense(owner: keras.Layer, name: str, inputs: int, outputs: int, initializer: Any) -> keras.Layer:
    """A sublayer that computes in its owner's dtype."""
    layer = keras.layers.Dense(outputs, kernel_initializer=initializer, dtype=owner.dtype_policy, name=name)
    layer.build((None, inputs))
    return layer


def check_rank(name: str, shape: Shape, *axes: str) -> None:
    if len(shape) != len(axes):
        raise ValueError(f"`{name}` must have shape ({', '.join(axes)}). Received: {tuple(shape)}")


def check_choice(name: str, value: str, *choices: str) -> str:
    if value not in choices:
        raise ValueError(f"`{name}` must be one of {', '.join(choices)}. Received: {value!r}")
    return value


def check_positive(name: str, value: int) -> int:
    if value < 1:
        raise ValueError(f"`{name}` must be at least 1. Received: {value}")
    return value
