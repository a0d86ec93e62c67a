from typing import Any

import keras
from keras import ops

from keras_memqa.layers._common import Shape, Tensor, built_dense, zero_padding

# How much of a word's weight is left one word further away. The first is all but the neighbour alone.
_DECAYS = (0.1, 0.75)


@keras.saving.register_keras_serializable(package="keras_memqa")
class WordContext(keras.layers.Layer):
    """Tells each word what stands before and after it in its sentence, wherever in the sentence that is.

    ```
    before[d] = sqrt(1 - d^2) sum(d^(distance - 1) x of the earlier words)     for d of 0.1 and 0.75
    x = x + MLP([x, before, after])
    ```

    Masking: a word whose id is 0 is not read, and comes out as zeros.

    Call arguments:
        words: `(batch, ..., words, dim)`.
        ids: `(batch, ..., words)`, 0 on padding.

    Returns:
        The shape of `words`.

    Example:

    >>> WordContext()(keras.Input((None, None, 8)), keras.Input((None, None), dtype="int32")).shape
    (None, None, None, 8)
    """

    def build(self, words_shape: Shape) -> None:
        dim: Any = words_shape[-1]
        self.hidden = built_dense(self, "hidden", (1 + 2 * len(_DECAYS)) * dim, 2 * dim, "lecun_uniform")
        self.change = built_dense(self, "change", 2 * dim, dim, "lecun_uniform")

    def call(self, words: Tensor, ids: Tensor) -> Tensor:
        words = zero_padding(words, ids > 0)
        width, dim = ops.shape(words)[-2:]
        sentences = ops.reshape(words, (-1, width, dim))
        around = ops.einsum("ou,sud->sod", ops.cast(_weights(width), words.dtype), sentences)
        around = ops.reshape(around, (-1, 2 * len(_DECAYS) * dim))
        features = ops.concatenate([ops.reshape(words, (-1, dim)), around], axis=-1)
        change = self.change(ops.relu(self.hidden(features)))
        return zero_padding(words + ops.reshape(change, ops.shape(words)), ids > 0)

    def compute_output_spec(self, words: Tensor, ids: Tensor) -> Tensor:
        return keras.KerasTensor(words.shape, self.compute_dtype)


def _weights(width: Tensor) -> Tensor:
    """`(width * sides * decays, width)`: for each word, side and decay, the weight of every other word."""
    places = ops.cast(ops.arange(width), "float32")
    offsets = places[:, None, None, None] - places
    distances = offsets * ops.convert_to_tensor([[[1.0]], [[-1.0]]])
    decays = ops.convert_to_tensor(_DECAYS)[:, None]
    weights = ops.sqrt(1 - decays**2) * decays ** ops.maximum(distances - 1, 0)
    return ops.reshape(ops.where(distances > 0, weights, 0.0), (-1, width))
