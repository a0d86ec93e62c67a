"""Weightless layers that rearrange a story, `(batch, facts, words)`, padded at the end with 0."""

from typing import Any

import keras
from keras import ops

from keras_memqa.layers._common import Shape, Tensor, check_positive


@keras.saving.register_keras_serializable(package="keras_memqa")
class RecentFacts(keras.layers.Layer):
    """Keeps a story's last `count` facts, oldest first, still padded at the end.

    Masking: a fact whose ids are all 0 is padding, and is not counted.

    Args:
        count: The most facts to keep.

    Call arguments:
        story: `(batch, facts, words)` ids.

    Returns:
        `(batch, min(facts, count), words)`.

    Example:

    >>> RecentFacts(2)(keras.Input((5, 4), dtype="int32")).shape
    (None, 2, 4)
    """

    def __init__(self, count: int, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.count = check_positive("count", count)

    def call(self, story: Tensor) -> Tensor:
        is_fact = ops.any(ops.not_equal(story, 0), axis=-1)
        facts = ops.sum(ops.cast(is_fact, "int32"), axis=-1)
        first_kept = ops.maximum(facts - self.count, 0)
        slots = ops.cumsum(ops.ones_like(story[:, : self.count, 0], "int32"), axis=1) - 1
        kept = first_kept[:, None] + slots
        return ops.take_along_axis(story, kept[..., None], axis=1)

    def compute_output_spec(self, story: Tensor) -> Tensor:
        batch, facts, words = story.shape
        kept = None if facts is None else min(facts, self.count)
        return keras.KerasTensor((batch, kept, words), story.dtype)

    def get_config(self) -> dict[str, Any]:
        return super().get_config() | {"count": self.count}


@keras.saving.register_keras_serializable(package="keras_memqa")
class JoinFacts(keras.layers.Layer):
    """Lays a story's facts end to end, with the padding left in place.

    Masking: no implicit mask is passed on. Join the ids too, and pass `ids != 0` to the next layer.

    Call arguments:
        story: `(batch, facts, words, ...)`, ids or vectors.

    Returns:
        `(batch, facts * words, ...)`.

    Example:

    >>> JoinFacts()(keras.Input((3, 4), dtype="int32")).shape
    (None, 12)
    """

    def call(self, story: Tensor) -> Tensor:
        batch, facts, words, *others = ops.shape(story)
        return ops.reshape(story, (batch, facts * words, *others))

    def compute_output_spec(self, story: Tensor) -> Tensor:
        batch, facts, words, *others = story.shape
        tokens = None if None in (facts, words) else facts * words
        return keras.KerasTensor((batch, tokens, *others), story.dtype)


@keras.saving.register_keras_serializable(package="keras_memqa")
class SplitFacts(keras.layers.Layer):
    """Undoes `JoinFacts` on the tokens' vectors.

    Masking: `story != 0` is the output's mask. It takes over from the implicit mask of `tokens`, and is
    not attached: pass it to the next layer.

    Call arguments:
        tokens: `(batch, facts * words, dim)`.
        story: `(batch, facts, words)` ids.

    Returns:
        `(batch, facts, words, dim)`.

    Example:

    >>> SplitFacts()(keras.Input((12, 8)), keras.Input((3, 4), dtype="int32")).shape
    (None, 3, 4, 8)
    """

    def call(self, tokens: Tensor, story: Tensor) -> Tensor:
        return ops.reshape(tokens, (*ops.shape(story), tokens.shape[-1]))

    def compute_mask(self, tokens: Tensor, previous_mask: Tensor | None) -> None:
        return None

    def compute_output_shape(self, tokens_shape: Shape, story_shape: Shape) -> Shape:
        return (*story_shape, tokens_shape[-1])
