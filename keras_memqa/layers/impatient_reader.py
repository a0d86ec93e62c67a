from collections.abc import Callable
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
        from_query = (query_shape[-1], self.units)
        from_token = (document_shape[-1], self.units)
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
        mask = slot_mask(document, memory_mask, document_mask)
        document = zero_padding(document, mask)
        query_mask = slot_mask(query, query_mask)
        query = zero_padding(query, query_mask)
        real = ops.cast(query_mask, query.dtype)

        read, scores = self._read(query, real, document, mask)
        length = ops.maximum(ops.sum(real, axis=1, keepdims=True), 1)
        mean = ops.sum(query, axis=1) / length
        state = ops.tanh(ops.matmul(read, self.read_output) + ops.matmul(mean, self.query_output))
        return (state, scores) if return_attention_scores else state

    def _read(self, query: Tensor, real: Tensor, document: Tensor, mask: Tensor) -> tuple[Tensor, Tensor]:
        """The last `r`, and every `s`. `real` is 1 on the query's tokens and 0 on its padding."""
        steps = ops.shape(query)[1]
        by_token = ops.matmul(document, self.token_match)
        by_query = ops.matmul(query, self.query_match)
        # The variables are read once, outside the loop.
        read_match = ops.cast(self.read_match, query.dtype)
        match_score = ops.cast(self.match_score, query.dtype)
        read_again = ops.cast(self.read_again, query.dtype)

        def step(index: Tensor, read: Tensor, scores: Tensor) -> tuple[Tensor, Tensor]:
            # `(batch, tokens, 1)`: picks this step's token, and none where that is padding.
            current = ops.cast(ops.equal(ops.arange(steps), index), query.dtype)[:, None] * real[..., None]
            wanted = ops.sum(by_query * current, axis=1) + ops.matmul(read, read_match)
            logits = ops.matmul(ops.tanh(by_token + wanted[:, None]), match_score)[..., 0]
            attention = masked_softmax(logits, mask)[:, None]
            next_read = ops.matmul(attention, document)[:, 0] + ops.tanh(ops.matmul(read, read_again))
            read = read + ops.sum(current, axis=1) * (next_read - read)
            return read, scores + current * attention

        no_read = ops.zeros_like(document[:, 0])
        no_scores = ops.zeros_like(real[..., None] * ops.cast(mask, query.dtype)[:, None])
        return _loop(step, steps, (no_read, no_scores))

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


def _loop(step: Callable[..., tuple[Tensor, ...]], steps: Any, start: tuple[Tensor, ...]) -> Any:
    """Repeats `state = step(index, *state)`, in a loop that has a gradient on the backend in use."""
    # JAX has no gradient of a while loop, and XLA none of TensorFlow's for loop.
    if keras.backend.backend() == "jax":
        return ops.fori_loop(0, steps, lambda index, state: step(index, *state), start)
    _, *state = ops.while_loop(
        lambda index, *_: index < steps,
        lambda index, *state: (index + 1, *step(index, *state)),
        (0, *start),
        maximum_iterations=steps,
    )
    return state
