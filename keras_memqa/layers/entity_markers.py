from typing import Any

import keras
from keras import ops

from keras_memqa.layers._common import Tensor, check_positive


@keras.saving.register_keras_serializable(package="keras_memqa")
class EntityMarkers(keras.layers.Layer):
    """Gives an example's entities markers, which training permutes on every call.

    So no marker can come to mean anything (Hermann et al. 2015, arXiv:1506.03340).

    Masking: entities count from 1, and 0 stays 0.

    Args:
        count: The number of markers. Past it, they are used again.

    Call arguments:
        entities: A list of `(batch, tokens)` integers, which are all permuted alike.

    Returns:
        A list of markers, 1 to `count`, shaped like `entities`.

    Example:

    >>> EntityMarkers(50)([keras.Input((None,), dtype="int32")])[0].shape
    (None, None)
    """

    def __init__(self, count: int, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.count = check_positive("count", count)
        self.seeds = keras.random.SeedGenerator()

    def call(self, entities: list[Tensor], training: bool = False) -> list[Tensor]:
        markers = [(ops.maximum(numbers, 1) - 1) % self.count for numbers in entities]
        if training:
            batch = ops.shape(entities[0])[0]
            noise = keras.random.uniform((batch, self.count), dtype="float32", seed=self.seeds)
            permutation = ops.argsort(noise, axis=1)
            markers = [ops.take_along_axis(permutation, marker, axis=1) for marker in markers]
        return [
            ops.where(numbers > 0, marker + 1, 0) for numbers, marker in zip(entities, markers, strict=True)
        ]

    def compute_output_spec(self, entities: list[Tensor], training: bool = False) -> list[Tensor]:
        return [keras.KerasTensor(numbers.shape, "int32") for numbers in entities]

    def get_config(self) -> dict[str, Any]:
        return super().get_config() | {"count": self.count}
