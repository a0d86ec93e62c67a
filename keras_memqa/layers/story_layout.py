"""Weightless layers that rearrange a story, `(batch, facts, words)`, padded at the end with 0."""

from typing import Any

import keras
from keras import ops

from keras_memqa.layers._common import Shape, Tensor, check_positive


@keras.saving.register_keras_serializable(package="keras_memqa")
class RecentFacts(keras.layers.Layer):
    """Keeps a story's last `count` facts, oldest first, still padded at the end.

    Example:

    >>> RecentFacts(2)(keras.Input((5, 4), dtype="int32")).shape
    (None, 2, 4)
    """

    def __init__(self, count: int, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.count = check_positive("count", count)

    def call(self, story: Tensor) -> Tensor:
        facts = ops.sum(ops.cast(ops.any(ops.not_equal(story, 0), axis=-1), "int32"), axis=-1)
        slots = ops.cumsum(ops.ones_like(story[:, : self.count, 0], "int32"), axis=1) - 1
        kept = slots + ops.maximum(facts - self.count, 0)[:, None]
        return ops.take_along_axis(story, kept[..., None], axis=1)

    def compute_output_spec(self, story: Tensor) -> Tensor:
        batch, facts, words = story.shape
        return keras.KerasTensor((batch, facts and min(facts, self.count), words), story.dtype)

    def get_config(self) -> dict[str, Any]:
        return super().get_config() | {"count": self.count}


@keras.saving.register_keras_serializable(package="keras_memqa")
class JoinFacts(keras.layers.Layer):
    """Lays a story's facts end to end: `(batch, facts * words, ...)`, with the padding left in place.

    Example:

    >>> JoinFacts()(keras.Input((3, 4), dtype="int32")).shape
    (None, 12)
    """

    def call(self, story: Tensor) -> Tensor:
        batch, facts, words, *others = ops.shape(story)
        return ops.reshape(story, (batch, facts * words, *others))

    def compute_output_spec(self, story: Tensor) -> Tensor:
        batch, facts, words, *others = story.shape
        return keras.KerasTensor((batch, facts and words and facts * words, *others), story.dtype)


@keras.saving.register_keras_serializable(package="keras_memqa")
class SplitFacts(keras.layers.Layer):
    """Undoes `JoinFacts` on `(batch, facts * words, dim)`, giving `(batch, facts, words, dim)`.

    Example:

    >>> SplitFacts()(keras.Input((12, 8)), keras.Input((3, 4), dtype="int32")).shape
    (None, 3, 4, 8)
    """

    def call(self, tokens: Tensor, story: Tensor) -> Tensor:
        return ops.reshape(tokens, (*ops.shape(story), tokens.shape[-1]))

    def compute_output_shape(self, tokens_shape: Shape, story_shape: Shape) -> Shape:
        return (*story_shape, tokens_shape[-1])
