"""A pretrained encoder as a layer of a model, so that it learns with the rest."""

from typing import TYPE_CHECKING, Any, Self

import keras
from keras import ops

from keras_memqa.errors import check_name
from keras_memqa.tensors.types import Tensor
from keras_memqa.text.pretrained.architectures import Sizes
from keras_memqa.text.pretrained.transformer import MASKED, Packing, TransformerBlock

# `mq.models` must import where only Keras is installed.
if TYPE_CHECKING:
    from keras_memqa.text.pretrained.checkpoint import Checkpoint
if keras.backend.backend() == "tensorflow":
    import tensorflow as tf

# sentence-transformers train on cosines times this, so it makes them logits.
COSINE_SCALE = 20.0
_RANK = 16
# The encoder learns at this share of the rate of the new layers above it.
_RATE = 0.1
# These bound the memory that long texts take. A batch's further tokens are read, but teach nothing.
_LEARNING_TOKENS = 8192
_CELLS_AT_ONCE = 4096


@keras.saving.register_keras_serializable(package="keras_memqa")
class SemanticMemory(keras.layers.Layer):
    """A BERT whose own weights are frozen, and whose kernels each learn a change of low rank.

    It spends no time on padding, so its shapes depend on the data: it runs on TensorFlow, without XLA.

    Masking: padding's states are zeros. No implicit mask is attached.

    Args:
        sizes: The fields of the checkpoint's `Sizes`.
        rank: That of the changes. With 0, nothing learns.
        pooling: `"none"`, or a text's vector as its `"first"` state or as their `"mean"`.

    Call arguments:
        pieces: `(..., tokens, 2)`: each token's id, and its segment counted from 1; zeros after the last.

    Returns:
        `(..., tokens, dim)`, or with pooling `(..., dim)`.
    """

    def __init__(self, sizes: dict[str, Any], rank: int = 0, pooling: str = "none", **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.sizes = Sizes(**sizes)
        self.rank = rank
        self.pooling = check_name("pooling", pooling, ["none", "first", "mean"])
        self.supports_jit = False

    @classmethod
    def from_checkpoint(cls, checkpoint: "Checkpoint", finetune: bool, pooling: str = "none") -> Self:
        layer = cls(checkpoint.sizes._asdict(), _RANK if finetune else 0, pooling)
        layer.build((None, None, 2))
        for name in ("words", "positions", "segments"):
            getattr(layer, name).assign(checkpoint.embeddings[name])
        layer.norm.set_weights([checkpoint.embeddings["gamma"], checkpoint.embeddings["beta"]])
        for block, weights in zip(layer.blocks, checkpoint.blocks, strict=True):
            block.set_pretrained(weights)
        return layer

    def build(self, pieces_shape: tuple[Any, ...]) -> None:
        sizes = self.sizes
        self.words = self._table("words", sizes.vocabulary)
        self.positions = self._table("positions", sizes.positions)
        self.segments = self._table("segments", sizes.segments)
        self.norm = keras.layers.LayerNormalization(epsilon=sizes.epsilon, name="norm", dtype="float32")
        self.norm.build((None, sizes.dim))
        self.blocks = [self._block(f"block_{number}") for number in range(sizes.layers)]
        for weight in self.weights:
            weight.trainable = weight.name in ("down", "up")

    def _table(self, name: str, rows: int) -> keras.Variable:
        return self.add_weight((rows, self.sizes.dim), "zeros", trainable=False, autocast=False, name=name)

    def _block(self, name: str) -> TransformerBlock:
        sizes = self.sizes
        block = TransformerBlock(
            sizes.heads,
            sizes.hidden_units,
            sizes.epsilon,
            self.rank,
            _RATE,
            name=name,
            dtype=self.dtype_policy,
        )
        block.build((None, None, sizes.dim))
        return block

    def call(self, pieces: Tensor, training: bool = False) -> Tensor:
        *leading, tokens, _ = ops.shape(pieces)
        texts = ops.reshape(ops.cast(pieces, "int32"), (-1, tokens, 2))
        lengths = _lengths(texts)
        # The first text is encoded even if it is empty, since the network cannot run on none.
        is_encoded = ops.logical_or(lengths > 0, ops.equal(ops.arange(ops.shape(texts)[0]), 0))
        places = tf.cast(tf.where(is_encoded), tf.int32)
        encoded = tf.gather_nd(texts, places)

        if training and self.rank:
            count = ops.maximum(ops.count_nonzero(ops.cumsum(_lengths(encoded)) <= _LEARNING_TOKENS), 1)
            others = ops.stop_gradient(self._encode_in_turns(encoded[count:]))
            states = ops.concatenate([self._encode(encoded[:count]), others])
        else:
            states = self._encode_in_turns(encoded)
        state_shape = ops.shape(states)[1:]
        by_text = tf.scatter_nd(places, states, (ops.shape(texts)[0], *state_shape))
        return ops.reshape(by_text, (*leading, *state_shape))

    def _encode_in_turns(self, texts: Tensor) -> Tensor:
        count, tokens, _ = ops.shape(texts)
        at_once = ops.maximum(_CELLS_AT_ONCE // tokens, 1)
        state_shape = self.compute_output_shape((tokens, 2))

        def encode_next(start: Tensor, done: Tensor) -> tuple[Tensor, Tensor]:
            return start + at_once, ops.concatenate([done, self._encode(texts[start : start + at_once])])

        _, states = tf.while_loop(
            lambda start, _: start < count,
            encode_next,
            (tf.constant(0), ops.zeros((0, *state_shape), self.compute_dtype)),
            shape_invariants=(tf.TensorShape([]), tf.TensorShape(self.compute_output_shape((None, None, 2)))),
            parallel_iterations=1,
        )
        return states

    def _encode(self, texts: Tensor) -> Tensor:
        """`call` for `(texts, tokens, 2)`, all at once."""
        lengths = ops.maximum(_lengths(texts), 1)
        is_token = tf.sequence_mask(lengths)
        packing = Packing.of(is_token)
        rows = self._embed(texts[:, : ops.shape(is_token)[1]], packing)
        attention_bias = ops.expand_dims(MASKED * (1 - ops.cast(is_token, self.compute_dtype)), (1, 2))
        for block in self.blocks:
            rows = block(rows, attention_bias, packing=packing)

        states = packing.padded(rows)
        if self.pooling == "first":
            return states[:, 0] * ops.cast(texts[:, 0, 1:] > 0, states.dtype)
        padding = ops.shape(texts)[1] - ops.shape(states)[1]
        states = ops.pad(states, [(0, 0), (0, padding), (0, 0)]) * ops.cast(texts[..., 1:] > 0, states.dtype)
        if self.pooling == "mean":
            return ops.sum(states, axis=1) / ops.cast(lengths[:, None], states.dtype)
        return states

    def _embed(self, texts: Tensor, packing: Packing) -> Tensor:
        ids, segments = ops.unstack(packing.packed(texts), axis=-1)
        positions = packing.cell_of_row % ops.shape(texts)[1]
        segments = ops.clip(segments - 1, 0, self.sizes.segments - 1)
        summed = ops.take(self.words, ids, axis=0)
        summed += ops.take(self.positions, positions, axis=0)
        summed += ops.take(self.segments, segments, axis=0)
        return self.norm(summed)

    def compute_output_shape(self, pieces_shape: tuple[Any, ...]) -> tuple[Any, ...]:
        kept_axes = pieces_shape[:-1] if self.pooling == "none" else pieces_shape[:-2]
        return (*kept_axes, self.sizes.dim)

    def get_config(self) -> dict[str, Any]:
        own = {"sizes": self.sizes._asdict(), "rank": self.rank, "pooling": self.pooling}
        return super().get_config() | own


def _lengths(texts: Tensor) -> Tensor:
    return ops.count_nonzero(texts[..., 1], axis=-1)
