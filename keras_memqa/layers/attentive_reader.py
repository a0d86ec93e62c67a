from typing import Any

import keras
from keras import ops

from keras_memqa.layers._common import Shape, Tensor, check_positive, check_rank, masked_softmax
from keras_memqa.layers._memory import (
    MemoryLayer,
    as_sequence,
    attention_mask,
    check_query,
    like_query,
    times_memory,
    zero_unread,
)


@keras.saving.register_keras_serializable(package="keras_memqa")
class AttentiveReader(MemoryLayer):
    """Attends to a document's tokens, given a query (Hermann et al. 2015, arXiv:1506.03340).

    ```
    s = softmax(w . tanh(A y + B u))     for each token y, and the query u
    r = sum(s * y)
    g = tanh(C r + D u)
    ```

    Masking: a token is read only if `memory_mask` and the implicit Keras mask of `document` allow
    it. A document that is all padding reads as zeros. A sequence of queries passes its implicit
    mask on, and a masked query's outputs are zeros.

    Args:
        units: The width of the attention's hidden layer and of the output.
        kernel_initializer: For every kernel; by default `"glorot_uniform"`.
        kernel_regularizer: For every kernel.
        dropout: In training, the dropout on `s`. The returned scores are those before it.
        seed: Seeds the dropout.

    Call arguments:
        query: `(batch, dim)`, or `(batch, queries, dim)`; the outputs then have that axis too.
        document: `(batch, slots, token_dim)`, usually from a bidirectional RNN, or
            `(1, slots, token_dim)` for one document that the batch shares.
        memory_mask: `(batch or 1, slots)` or `(batch, queries, slots)`, false on padding.
        query_mask: `(batch, queries)`, false on padding; by default the implicit Keras mask.
        return_attention_scores: Also return the attention, `(batch, 1, slots)`.

    Returns:
        `g`, `(batch, units)`.

    Example:

    >>> query, document = keras.Input((16,)), keras.Input((None, 24))
    >>> state, scores = AttentiveReader(units=32)(query, document, return_attention_scores=True)
    >>> state.shape, scores.shape
    ((None, 32), (None, 1, None))
    """

    def __init__(
        self,
        units: int,
        kernel_initializer: Any = None,
        kernel_regularizer: Any = None,
        dropout: float = 0.0,
        seed: int | None = None,
        **kwargs: Any,
    ) -> None:
        super().__init__(kernel_initializer, kernel_regularizer, dropout, seed, **kwargs)
        self.units = check_positive("units", units)

    def build(self, query_shape: Shape, document_shape: Shape) -> None:
        check_query(query_shape)
        check_rank("document", document_shape, "batch", "slots", "dim")
        from_query = (query_shape[-1], self.units)
        from_token = (document_shape[-1], self.units)
        self.token_match = self._add_kernel("token_match", from_token)
        self.query_match = self._add_kernel("query_match", from_query)
        self.match_score = self._add_kernel("match_score", (self.units, 1))
        self.read_output = self._add_kernel("read_output", from_token)
        self.query_output = self._add_kernel("query_output", from_query)

    def call(
        self,
        query: Tensor,
        document: Tensor,
        memory_mask: Tensor | None = None,
        document_mask: Tensor | None = None,
        query_mask: Tensor | None = None,
        return_attention_scores: bool = False,
        training: bool = False,
    ) -> Tensor:
        mask = attention_mask(document, memory_mask, document_mask)
        document = zero_unread(document, mask)
        queries = as_sequence(query, query_mask)

        attention = self._attend(queries, document, mask)
        read = times_memory(self._drop(attention, training), document)
        state = ops.tanh(ops.matmul(read, self.read_output) + ops.matmul(queries, self.query_output))

        state = like_query(state, query, query_mask)
        if return_attention_scores:
            return state, like_query(attention[:, :, None], query, query_mask)
        return state

    def _attend(self, queries: Tensor, document: Tensor, mask: Tensor) -> Tensor:
        by_token = ops.matmul(document, self.token_match)
        by_query = ops.matmul(queries, self.query_match)
        match = ops.tanh(ops.expand_dims(by_token, 1) + ops.expand_dims(by_query, 2))
        return masked_softmax(ops.squeeze(ops.matmul(match, self.match_score), -1), mask)

    def compute_output_shape(self, query_shape: Shape, document_shape: Shape) -> Shape:
        return (*query_shape[:-1], self.units)

    def compute_output_spec(
        self, query: Tensor, document: Tensor, *_: Any, return_attention_scores: bool = False, **__: Any
    ) -> Tensor:
        return self._output_spec(query, document, 1, return_attention_scores)

    def get_config(self) -> dict[str, Any]:
        return super().get_config() | {"units": self.units}
