from typing import Any

import keras
from keras import ops

from keras_memqa.layers._common import (
    Shape,
    Tensor,
    check_positive,
    check_rank,
    masked_softmax,
    slot_mask,
    zero_padding,
)


@keras.saving.register_keras_serializable(package="keras_memqa")
class AttentiveReader(keras.layers.Layer):
    """Attends to a document's tokens, given a query (Hermann et al. 2015, arXiv:1506.03340).

    ```
    s = softmax(w . tanh(A y + B u))     for each token y, and the query u
    r = sum(s * y)
    g = tanh(C r + D u)
    ```

    Masking: a token is read only if `memory_mask` and the implicit Keras mask of `document` allow
    it. A document that is all padding reads as zeros.

    Args:
        units: The width of the attention's hidden layer and of the output.

    Call arguments:
        query: `(batch, dim)`.
        document: `(batch, slots, token_dim)`, usually from a bidirectional RNN.
        memory_mask: `(batch, slots)`, false on padding.
        return_attention_scores: Also return the attention, `(batch, 1, slots)`.

    Returns:
        `g`, `(batch, units)`.

    Example:

    >>> query, document = keras.Input((16,)), keras.Input((None, 24))
    >>> state, scores = AttentiveReader(units=32)(query, document, return_attention_scores=True)
    >>> state.shape, scores.shape
    ((None, 32), (None, 1, None))
    """

    def __init__(self, units: int, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.units = check_positive("units", units)

    def build(self, query_shape: Shape, document_shape: Shape) -> None:
        check_rank("query", query_shape, "batch", "dim")
        check_rank("document", document_shape, "batch", "slots", "dim")
        from_query, from_token = (query_shape[-1], self.units), (document_shape[-1], self.units)
        self.token_match = self.add_weight(from_token, name="token_match")
        self.query_match = self.add_weight(from_query, name="query_match")
        self.match_score = self.add_weight((self.units, 1), name="match_score")
        self.read_output = self.add_weight(from_token, name="read_output")
        self.query_output = self.add_weight(from_query, name="query_output")

    def call(
        self,
        query: Tensor,
        document: Tensor,
        memory_mask: Tensor | None = None,
        document_mask: Tensor | None = None,
        return_attention_scores: bool = False,
    ) -> Tensor:
        mask = slot_mask(document, memory_mask, document_mask)
        document = zero_padding(document, mask)
        match = ops.matmul(document, self.token_match) + ops.matmul(query, self.query_match)[:, None]
        scores = masked_softmax(ops.matmul(ops.tanh(match), self.match_score)[..., 0], mask)
        read = ops.sum(scores[..., None] * document, axis=1)
        state = ops.tanh(ops.matmul(read, self.read_output) + ops.matmul(query, self.query_output))
        return (state, scores[:, None]) if return_attention_scores else state

    def compute_mask(self, inputs: Tensor, previous_mask: Tensor) -> None:
        return None

    def compute_output_spec(
        self, query: Tensor, document: Tensor, *_: Any, return_attention_scores: bool = False, **__: Any
    ) -> Tensor:
        state = keras.KerasTensor((query.shape[0], self.units), self.compute_dtype)
        scores = keras.KerasTensor((query.shape[0], 1, document.shape[1]), self.compute_dtype)
        return (state, scores) if return_attention_scores else state

    def get_config(self) -> dict[str, Any]:
        return super().get_config() | {"units": self.units}
