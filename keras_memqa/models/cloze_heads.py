"""How a cloze reader's weights on the mentions become its answer."""

import keras
from keras import ops

from keras_memqa.models.cloze_text import EmbeddedText
from keras_memqa.models.encoders import Tensor

# A marker's logit must be about this high to beat thousands of words. So its weights start, and stay, near 1.
_MARKER_SCALE = 10.0
_RULED_OUT = 1e4
_TINY = 1e-7


def pointer_head(attention: Tensor) -> dict[str, Tensor]:
    """The attention on the mentions, `(batch, mentions)`, as their logits."""
    return {"mentions": ops.log(ops.cast(attention, "float32") + _TINY)}


def softmax_head(text: EmbeddedText, state: Tensor, weights: Tensor) -> dict[str, Tensor]:
    """The paper's softmax over all words and markers, as logits for the `mentions` and the `others`.

    The paper's `state` must learn to carry each of hundreds of permuted markers. Here they are carried
    beside it, as one-hot vectors: the sum of the mentions' markers by `weights`, and the question's.

    Args:
        state: `(batch, width)`.
        weights: How much of each mention was read, `(batch, mentions)`, 0 or more.
    """
    mentioned = _one_hot(text.mention_markers, text.spec.entities)
    read = ops.matmul(ops.expand_dims(ops.cast(weights, "float32"), 1), mentioned)[:, 0]
    # The roots of the shares have a length of 1, however long the article is.
    read = ops.sqrt(read / (ops.sum(read, axis=1, keepdims=True) + _TINY) + _TINY)
    asked = ops.max(_one_hot(text.question_markers, text.spec.entities), axis=1)
    from_read_only = keras.initializers.Constant([[1.0], [0.0]])
    tied_output = keras.layers.Dense(1, kernel_initializer=from_read_only, dtype="float32")
    marker_logits = _MARKER_SCALE * tied_output(ops.stack([read, asked], axis=-1))[..., 0]
    word_logits = keras.layers.Dense(text.spec.learned_words, dtype="float32")(state)

    # An entity's mentions share its marker's probability.
    log_count = text.inputs["features"][..., text.spec.features.index("log_count")]
    own_marker = ops.maximum(text.mention_markers - 1, 0)
    mention_logits = ops.take_along_axis(marker_logits, own_marker, axis=1) - log_count

    # So those markers must not count again among the others.
    unmentioned_logits = marker_logits - _RULED_OUT * ops.max(mentioned, axis=1)
    other_logits = ops.concatenate([word_logits, unmentioned_logits], axis=1)
    return {"mentions": mention_logits, "others": other_logits}


def _one_hot(markers: Tensor, count: int) -> Tensor:
    """Marker 0, no entity, is all zeros."""
    return ops.one_hot(markers - 1, count, dtype="float32")
