from typing import Any

import keras
from keras import ops

from keras_memqa.layers._common import Shape, Tensor, check_rank


@keras.saving.register_keras_serializable(package="keras_memqa")
class BilinearSimilarity(keras.layers.Layer):
    """Scores each candidate `t` by `q M t`, fitting `M` last (Bordes et al. 2014b, arXiv:1404.4326).

    `M` starts as the identity, and gradients reach only the inputs. After `fit_matrix(True)` they reach
    only `M`. The switch is a weight, so it takes effect in a compiled model.

    Masking: none; each candidate is scored apart, so padding changes no other's score.

    Call arguments:
        query: `(batch, dim)`.
        candidates: `(batch, candidates, dim)`.

    Returns:
        `(batch, candidates)`.

    Example:

    >>> BilinearSimilarity()(keras.Input((16,)), keras.Input((5, 16))).shape
    (None, 5)
    """

    def build(self, query_shape: Shape, candidates_shape: Shape) -> None:
        check_rank("query", query_shape, "batch", "dim")
        check_rank("candidates", candidates_shape, "batch", "candidates", "dim")
        self.change = self.add_weight((query_shape[-1], query_shape[-1]), "zeros", name="change")
        self.fitting = self.add_weight((), "zeros", trainable=False, name="fitting")

    def fit_matrix(self, on: bool) -> None:
        """Switches between training `M` and training the inputs."""
        self.fitting.assign(float(on))

    def call(self, query: Tensor, candidates: Tensor) -> Tensor:
        query = _scale_gradient(query, 1 - self.fitting)
        candidates = _scale_gradient(candidates, 1 - self.fitting)
        # Divided by the width's root, so that the embeddings' learning rate suits it too.
        change = _scale_gradient(self.change / query.shape[-1] ** 0.5, self.fitting)
        moved = query + ops.matmul(query, change)
        return ops.sum(moved[:, None] * candidates, axis=-1)

    def compute_output_shape(self, query_shape: Shape, candidates_shape: Shape) -> Shape:
        return candidates_shape[:2]


def _scale_gradient(values: Tensor, share: Any) -> Tensor:
    """The same values, which pass back only that share of their gradient."""
    return share * values + (1 - share) * ops.stop_gradient(values)
