from typing import Any

import keras
from keras import ops

from keras_memqa.layers._common import Tensor, zero_padding
from keras_memqa.tensors.types import UNKNOWN


@keras.saving.register_keras_serializable(package="keras_memqa")
class WordEmbedding(keras.layers.Layer):
    """An embedding in which id 0 is padding and every id past the vocabulary is the unknown word, 1.

    Tasks give each unseen word of an example its own id past the vocabulary, so that a model can
    tell them apart although it has no vector for them.

    Masking: padding embeds as zeros. No implicit mask is attached; pass `ids != 0` on.

    Args:
        vocabulary_size: The number of ids that have a vector.
        dim: The width of a vector.
        stddev: The spread of the initial vectors.
        pretrained_dim: Adds a frozen table of this width, `pretrained`, to assign word vectors to.
            A learned projection of it is added to the learned vectors.
        learned_size: Gives the ids from this one on the unknown word's learned vector; 0 gives none.

    Call arguments:
        ids: Integers of any shape.
        summed: Sum over the last axis of `ids`: a bag of words, several times faster than summing after.

    Returns:
        `(..., dim)`.

    Example:

    >>> WordEmbedding(100, 16)(keras.Input((None,), dtype="int32")).shape
    (None, None, 16)
    """

    def __init__(
        self,
        vocabulary_size: int,
        dim: int,
        stddev: float = 0.1,
        pretrained_dim: int = 0,
        learned_size: int = 0,
        **kwargs: Any,
    ) -> None:
        super().__init__(**kwargs)
        self.vocabulary_size = vocabulary_size
        self.dim = dim
        self.stddev = stddev
        self.pretrained_dim = pretrained_dim
        self.learned_size = learned_size
        initializer = keras.initializers.RandomNormal(stddev=stddev)
        self.table = self.add_weight((learned_size or vocabulary_size, dim), initializer, name="table")
        if pretrained_dim:
            shape = (vocabulary_size, pretrained_dim)
            self.pretrained = self.add_weight(shape, "zeros", trainable=False, name="pretrained")
            self.projection = self.add_weight((pretrained_dim, dim), name="projection")

    def call(self, ids: Tensor, summed: bool = False) -> Tensor:
        ids = ops.cast(ids, "int32")
        vectors = self._look_up(self.table, ids, summed)
        if self.pretrained_dim:
            vectors = vectors + ops.matmul(self._look_up(self.pretrained, ids, summed), self.projection)
        return vectors

    def _look_up(self, table: Tensor, ids: Tensor, summed: bool) -> Tensor:
        rows = ops.where(ids < table.shape[0], ids, UNKNOWN)
        if summed:
            # Zeroing the table's first row is cheaper than zeroing every token of padding.
            is_word = ops.cast(ops.arange(table.shape[0]) > 0, self.compute_dtype)[:, None]
            return ops.sum(ops.take(table * is_word, rows, axis=0), axis=-2)
        return zero_padding(ops.take(table, rows, axis=0), ops.not_equal(ids, 0))

    def compute_output_spec(self, ids: Tensor, summed: bool = False) -> Tensor:
        leading = ids.shape[:-1] if summed else ids.shape
        return keras.KerasTensor((*leading, self.dim), self.compute_dtype)

    def get_config(self) -> dict[str, Any]:
        names = ["vocabulary_size", "dim", "stddev", "pretrained_dim", "learned_size"]
        return super().get_config() | {name: getattr(self, name) for name in names}
