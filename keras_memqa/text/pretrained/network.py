"""A checkpoint's encoder as a functional Keras model. It needs no TensorFlow."""

import keras
import numpy as np
from keras import ops

from keras_memqa.tensors.types import Tensor
from keras_memqa.text.pretrained.checkpoint import Checkpoint
from keras_memqa.text.pretrained.transformer import MASKED, TransformerBlock

_INPUTS = ("token_ids", "padding_mask", "segment_ids")


def network_of(checkpoint: Checkpoint, rank: int = 0, policy: str = "float32") -> keras.Model:
    """The encoder with its weights. Its blocks compute under `policy`, whatever the global one.

    With a `rank`, each of their kernels is frozen, and learns a change of that rank.

    Inputs, each `(batch, tokens)` and int32:
        token_ids: With the special tokens, and padded at the end.
        padding_mask: 1 on a token and 0 on padding.
        segment_ids: 1 on the second text of a pair. RoBERTa and DistilBERT take no notice of it.

    Outputs:
        sequence_output: `(batch, tokens, dim)`.
        pooled_output: `(batch, dim)`, if the checkpoint has a pooler.
        span_logits: `(batch, tokens, 2)`, as an answer's start and as its end, if it is an extractive reader.
    """
    sizes = checkpoint.sizes
    inputs = {name: keras.Input((None,), dtype="int32", name=name) for name in _INPUTS}
    states = _embedded(checkpoint, inputs["token_ids"], inputs["segment_ids"])

    is_padding = 1 - ops.cast(inputs["padding_mask"], "float32")
    attention_bias = ops.expand_dims(MASKED * is_padding, (1, 2))
    for number, weights in enumerate(checkpoint.blocks):
        block = TransformerBlock(
            sizes.heads, sizes.hidden_units, sizes.epsilon, rank, name=f"block_{number}", dtype=policy
        )
        states = block(states, attention_bias)
        block.set_pretrained(weights)

    outputs = {"sequence_output": states}
    if checkpoint.pooler:
        pooler = keras.layers.Dense(sizes.dim, checkpoint.pooler_activation, name="pooler", dtype="float32")
        outputs["pooled_output"] = pooler(states[:, 0])
        pooler.set_weights([checkpoint.pooler["kernel"], checkpoint.pooler["bias"]])
    if checkpoint.span:
        span = keras.layers.Dense(2, name="span", dtype="float32")
        outputs["span_logits"] = span(states)
        span.set_weights([checkpoint.span["kernel"], checkpoint.span["bias"]])
    return keras.Model(inputs, outputs, name="encoder")


def _embedded(checkpoint: Checkpoint, token_ids: Tensor, segment_ids: Tensor) -> Tensor:
    tables = checkpoint.embeddings
    positions = ops.cumsum(ops.ones_like(token_ids), axis=1) - 1
    segment_ids = ops.minimum(segment_ids, checkpoint.sizes.segments - 1)
    summed = _embedding("words", tables["words"])(token_ids)
    summed += _embedding("positions", tables["positions"])(positions)
    summed += _embedding("segments", tables["segments"])(segment_ids)

    norm = keras.layers.LayerNormalization(epsilon=checkpoint.sizes.epsilon, name="norm", dtype="float32")
    states = norm(summed)
    norm.set_weights([tables["gamma"], tables["beta"]])
    return states


def _embedding(name: str, table: np.ndarray) -> keras.layers.Layer:
    return keras.layers.Embedding(*table.shape, "zeros", weights=table, name=name, dtype="float32")
