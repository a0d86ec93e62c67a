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
class ImpatientReader(keras.layers.Layer):
    """Reads the document again at each token of the query (Hermann et al. 2015, arXiv:1506.03340).

    ```
    s = softmax(w . tanh(A y + B q + E r))     for each document token y, at the query token q
    r = sum(s * y) + tanh(F r)                 from r = 0
    g = tanh(C r + D u)                        after the last, with u the query's mean
    ```

    Masking: a token is read only if `memory_mask` and the implicit Keras mask of `document` allow it.
    A query token that `query_mask` or its implicit mask hides changes nothing, and has scores of 0.

    Args:
        units: The width of the attention's hidden layer and of the output.

    Call arguments:
        query: `(batch, tokens, dim)`.
        document: `(batch, slots, token_dim)`, usually from a bidirectional RNN.
        memory_mask: `(batch, slots)`, false on padding.
        query_mask: `(batch, tokens)`, false on padding.
        return_attention_scores: Also return the attention, `(batch, tokens, slots)`.

    Returns:
        `g`, `(batch, units)`.

    Example:

    >>> query, document = keras.Input((5, 16)), keras.Input((None, 24))
    >>> state, scores = ImpatientReader(units=32)(query, document, return_attention_scores=True)
    >>> state.shape, scores.shape
    ((None, 32), (None, 5, None))
    """

    def __init__(self, units: int, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.units = check_positive("units", units)

    def build(self, query_shape: Shape, document_shape: Shape) -> None:
        check_rank("query", query_shape, "batch", "tokens", "dim")
        check_rank("document", document_shape, "batch", "slots", "dim")
        from_query, from_token = (query_shape[-1], self.units), (document_shape[-1], self.units)
        self.token_match = self.add_weight(from_token, name="token_match")
        self.query_match = self.add_weight(from_query, name="query_match")
        self.read_match = self.add_weight(from_token, name="read_match")
        self.match_score = self.add_weight((self.units, 1), name="match_score")
        self.read_again = self.add_weight((document_shape[-1], document_shape[-1]), name="read_again")
        self.read_output = self.add_weight(from_token, name="read_output")
        self.query_output = self.add_weight(from_query, name="query_output")

    def call(
        self,
        query: Tensor,
        document: Tensor,
        memory_mask: Tensor | None = None,
        query_mask: Tensor | None = None,
        document_mask: Tensor | None = None,
        return_attention_scores: bool = False,
    ) -> Tensor:
        mask, asked = slot_mask(document, memory_mask, document_mask), slot_mask(query, query_mask)
        document, query = zero_padding(document, mask), zero_padding(query, asked)
        by_token, by_query = ops.matmul(document, self.token_match), ops.matmul(query, self.query_match)
        steps, real = ops.shape(query)[1], ops.cast(asked, query.dtype)
        read_match, match_score, read_again = (
            ops.cast(weight, query.dtype) for weight in (self.read_match, self.match_score, self.read_again)
        )

        def step(index: Tensor, read: Tensor, scores: Tensor) -> tuple[Tensor, Tensor]:
            now = ops.cast(ops.equal(ops.arange(steps), index), query.dtype)[:, None] * real[..., None]
            wanted = ops.sum(by_query * now, axis=1) + ops.matmul(read, read_match)
            attention = masked_softmax(
                ops.matmul(ops.tanh(by_token + wanted[:, None]), match_score)[..., 0], mask
            )
            new = ops.matmul(attention[:, None], document)[:, 0] + ops.tanh(ops.matmul(read, read_again))
            return read + ops.sum(now, axis=1) * (new - read), scores + now * attention[:, None]

        start = ops.zeros_like(document[:, 0]), 0 * real[..., None] * ops.cast(mask, query.dtype)[:, None]
        if keras.backend.backend() == "jax":  # it has no gradient of a while loop, and XLA none of TF's for
            read, scores = ops.fori_loop(0, steps, lambda index, state: step(index, *state), start)
        else:
            _, read, scores = ops.while_loop(
                lambda index, *_: index < steps,
                lambda index, *state: (index + 1, *step(index, *state)),
                (0, *start),
                maximum_iterations=steps,
            )
        mean = ops.sum(query, axis=1) / ops.maximum(ops.sum(real, axis=1, keepdims=True), 1)
        state = ops.tanh(ops.matmul(read, self.read_output) + ops.matmul(mean, self.query_output))
        return (state, scores) if return_attention_scores else state

    def compute_mask(self, inputs: Tensor, previous_mask: Tensor) -> None:
        return None

    def compute_output_spec(
        self, query: Tensor, document: Tensor, *_: Any, return_attention_scores: bool = False, **__: Any
    ) -> Tensor:
        state = keras.KerasTensor((query.shape[0], self.units), self.compute_dtype)
        scores = keras.KerasTensor((*query.shape[:2], document.shape[1]), self.compute_dtype)
        return (state, scores) if return_attention_scores else state

    def get_config(self) -> dict[str, Any]:
        return super().get_config() | {"units": self.units}
