from typing import Any

import keras
from keras import ops

from keras_memqa.layers._common import Shape, Tensor, check_positive, check_rank, masked_softmax
from keras_memqa.tensors.types import UNKNOWN

# A word that it can write starts this far ahead of its copies in the story. Else it learns to copy "left"
# from any sentence that has it, and is slow to work out whether "left" is true.
_WRITTEN_LEAD = 5.0


@keras.saving.register_keras_serializable(package="keras_memqa")
class PointerDecoder(keras.layers.Layer):
    """Scores each word of an answer as either a word that it writes, or a token of the story.

    ```
    written[i] = W[i] state        pointed[i, t] = p[i] . token[t]
    ```

    One softmax over both gives the answer's `i`th word. All places are scored at once.

    Masking: padding takes no share of the facts' probabilities. `pointed` is not masked: leave out the
    tokens whose id is 0 before its softmax.

    Args:
        words: The number of words that it can write, the end mark included.
        length: The most words in an answer.

    Call arguments:
        state: `(batch, units)`.
        tokens: `(batch, slots, words, dim)`.
        fact_words: `(batch, slots, words)` ids, 0 on padding.

    Returns:
        `written`, `(batch, length, words)`; `pointed`, `(batch, length, slots, words)`; and the
        probability that the first word comes from each fact, `(batch, 1, slots)`.

    Example:

    >>> inputs = keras.Input((16,)), keras.Input((None, None, 8)), keras.Input((None, None), dtype="int32")
    >>> [output.shape for output in PointerDecoder(words=5, length=2)(*inputs)]
    [(None, 2, 5), (None, 2, None, None), (None, 1, None)]
    """

    def __init__(self, words: int, length: int, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.words = check_positive("words", words)
        self.length = check_positive("length", length)

    def build(self, state_shape: Shape, tokens_shape: Shape) -> None:
        check_rank("state", state_shape, "batch", "units")
        check_rank("tokens", tokens_shape, "batch", "slots", "words", "dim")
        self.write = self.add_weight((state_shape[-1], self.length * self.words), name="write")
        self.write_bias = self.add_weight((self.length, self.words), _first_bias, name="write_bias")
        self.point = self.add_weight((tokens_shape[-1], self.length), name="point")

    def call(self, state: Tensor, tokens: Tensor, fact_words: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        written = ops.reshape(ops.matmul(state, self.write), (-1, self.length, self.words)) + self.write_bias
        pointed = ops.transpose(ops.matmul(tokens, self.point), (0, 3, 1, 2))
        return written, pointed, self._by_fact(written[:, 0], pointed[:, 0], fact_words)

    def _by_fact(self, written: Tensor, pointed: Tensor, fact_words: Tensor) -> Tensor:
        """From one word's logits, the probability that it comes from each fact."""
        batch, slots, width = ops.shape(fact_words)
        logits = ops.concatenate([written, ops.reshape(pointed, (batch, -1))], axis=-1)
        is_token = ops.reshape(fact_words > 0, (batch, -1))
        mask = ops.concatenate([ops.ones_like(written, "bool"), is_token], axis=-1)
        by_token = masked_softmax(logits, mask)[:, self.words :]
        return ops.sum(ops.reshape(by_token, (batch, 1, slots, width)), axis=-1)

    def compute_output_spec(self, state: Tensor, tokens: Tensor, fact_words: Tensor) -> tuple[Tensor, ...]:
        batch, slots, width, _ = tokens.shape
        shapes = [(batch, self.length, self.words), (batch, self.length, slots, width), (batch, 1, slots)]
        return tuple(keras.KerasTensor(shape, self.compute_dtype) for shape in shapes)

    def get_config(self) -> dict[str, Any]:
        return super().get_config() | {"words": self.words, "length": self.length}


def _first_bias(shape: Shape, dtype: str | None = None) -> Tensor:
    is_word = ops.arange(shape[-1]) > UNKNOWN
    return ops.where(is_word, ops.full(shape, _WRITTEN_LEAD, dtype), ops.zeros(shape, dtype))
