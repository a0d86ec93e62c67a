from typing import Any

import keras
from keras import ops

from keras_memqa.layers._common import Shape, Tensor, check_choice, zero_padding


@keras.saving.register_keras_serializable(package="keras_memqa")
class PositionEncoding(keras.layers.Layer):
    """Sums a sentence's word vectors, weighted so that word order matters.

    For word `j` of `J` and feature `k` of `d`, counted from 1 (Sukhbaatar et al. 2015,
    arXiv:1503.08895):

    ```
    l = (1 - j/J) - (k/d) (1 - 2j/J)                       formula="paper"
    l = 1 + 4 (k - (d+1)/2) (j - (J+1)/2) / (d J)          formula="centred", as in the authors' code
    l = 1                                                  formula="bag"
    ```

    Masking: `j` and `J` count real words only, so padding changes nothing. The output's implicit
    mask marks the sentences that have a word.

    Args:
        formula: `"paper"`, `"centred"` or `"bag"`.

    Call arguments:
        words: `(..., words, dim)`.
        mask: `(..., words)`, false on padding; by default the implicit Keras mask.

    Returns:
        `(..., dim)`.

    Example:

    >>> story = keras.layers.Embedding(100, 16, mask_zero=True)(keras.Input((None, None)))
    >>> PositionEncoding()(story).shape
    (None, None, 16)
    """

    def __init__(self, formula: str = "paper", **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.formula = check_choice("formula", formula, "paper", "centred", "bag")

    def call(self, words: Tensor, mask: Tensor | None = None) -> Tensor:
        mask = ops.ones_like(words[..., 0], "bool") if mask is None else ops.cast(mask, "bool")
        words = zero_padding(words, mask)
        if self.formula == "bag":
            return ops.sum(words, axis=-2)
        weights = self._word_weights(mask, words.shape[-1])
        return ops.sum(words * ops.cast(weights, words.dtype), axis=-2)

    def _word_weights(self, mask: Tensor, dim: int) -> Tensor:
        """`l`, `(..., words, dim)`."""
        real = ops.cast(mask, "float32")[..., None]
        word = ops.cumsum(real, axis=-2)
        length = ops.maximum(ops.sum(real, axis=-2, keepdims=True), 1.0)
        feature = ops.arange(1, dim + 1, dtype="float32")
        if self.formula == "paper":
            return (1 - word / length) - (feature / dim) * (1 - 2 * word / length)
        return 1 + 4 * (feature - (dim + 1) / 2) * (word - (length + 1) / 2) / (dim * length)

    def compute_mask(self, inputs: Tensor, previous_mask: Tensor | None) -> Tensor | None:
        if previous_mask is None or len(inputs.shape) < 4:
            return None
        return ops.any(previous_mask, axis=-1)

    def compute_output_shape(self, words_shape: Shape) -> Shape:
        return (*words_shape[:-2], words_shape[-1])

    def get_config(self) -> dict[str, Any]:
        return super().get_config() | {"formula": self.formula}
