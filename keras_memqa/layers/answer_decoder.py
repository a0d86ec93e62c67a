from typing import Any

import keras
from keras import ops

from keras_memqa.layers._common import Shape, Tensor, check_positive, check_rank, softmax


@keras.saving.register_keras_serializable(package="keras_memqa")
class AnswerDecoder(keras.layers.Layer):
    """Writes an answer word by word: the DMN's answer module (Kumar et al. 2016, arXiv:1506.07285).

    From `a = memory` and `y = 0`, each step computes

    ```
    a = GRU([y, q], a)
    y = softmax(W a)
    ```

    Masking: none; every step is computed, and the loss leaves out those after the end mark.

    Args:
        words: The number of words to choose from, the end mark included.
        length: The number of steps.

    Call arguments:
        memory: `(batch, units)`.
        query: `(batch, dim)`.

    Returns:
        The logits `W a`, `(batch, length, words)`.

    Example:

    >>> AnswerDecoder(words=10, length=3)(keras.Input((16,)), keras.Input((8,))).shape
    (None, 3, 10)
    """

    def __init__(self, words: int, length: int, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.words = check_positive("words", words)
        self.length = check_positive("length", length)

    def build(self, memory_shape: Shape, query_shape: Any) -> None:
        check_rank("memory", memory_shape, "batch", "units")
        check_rank("query", query_shape, "batch", "dim")
        self.cell = keras.layers.GRUCell(memory_shape[-1], dtype=self.dtype_policy, name="cell")
        self.cell.build((None, self.words + query_shape[-1]))
        self.to_word = keras.layers.Dense(self.words, dtype=self.dtype_policy, name="to_word")
        self.to_word.build(memory_shape)

    def call(self, memory: Tensor, query: Tensor) -> Tensor:
        previous = ops.zeros((ops.shape(memory)[0], self.words), self.compute_dtype)
        logits = []
        for _ in range(self.length):
            memory, _ = self.cell(ops.concatenate([previous, query], axis=-1), [memory])
            logits.append(self.to_word(memory))
            previous = softmax(logits[-1])
        return ops.stack(logits, axis=1)

    def compute_output_shape(self, memory_shape: Shape, query_shape: Shape) -> Shape:
        return (memory_shape[0], self.length, self.words)

    def get_config(self) -> dict[str, Any]:
        return super().get_config() | {"words": self.words, "length": self.length}
