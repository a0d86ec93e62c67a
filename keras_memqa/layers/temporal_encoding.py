from typing import Any

import keras
from keras import ops

from keras_memqa.layers._common import Shape, Tensor, check_positive, slot_mask


@keras.saving.register_keras_serializable(package="keras_memqa")
class TemporalEncoding(keras.layers.Layer):
    """Adds to each memory a learned vector for its age (Sukhbaatar et al. 2015, arXiv:1503.08895).

    ```
    m = m + T[min(number of real memories after m, ages - 1)]
    ```

    Masking: only real slots count towards an age, so padding may stand anywhere. The implicit
    mask is passed on.

    Args:
        ages: How many ages have a vector; older memories share the last.
        empty_rate: In training, the chance of an empty memory after each real one. It makes the
            earlier ones a step older, so that the model learns order, not exact positions.
        seed: Seeds the empty memories.

    Call arguments:
        memory: `(batch, slots, ..., dim)`, oldest first. Further axes, such as one encoding for
            each hop, have their own vectors and the same ages.
        mask: `(batch, slots)`, false on padding; by default the implicit Keras mask.

    Returns:
        A tensor shaped like `memory`.

    Example:

    >>> TemporalEncoding(ages=50)(keras.Input((None, 16))).shape
    (None, None, 16)
    """

    def __init__(self, ages: int, empty_rate: float = 0.0, seed: int | None = None, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.ages = check_positive("ages", ages)
        self.empty_rate = empty_rate
        self.seed = seed
        self.seed_generator = keras.random.SeedGenerator(seed)
        self.supports_masking = True

    def build(self, memory_shape: Shape) -> None:
        initializer = keras.initializers.RandomNormal(stddev=0.1)
        self.by_age = self.add_weight((self.ages, *memory_shape[2:]), initializer, name="by_age")

    def call(self, memory: Tensor, mask: Tensor | None = None, training: bool = False) -> Tensor:
        real = ops.cast(slot_mask(memory, mask), "int32")
        # How many steps of time a slot takes: 0 for padding, and 2 with an empty memory after it.
        steps = real
        if training and self.empty_rate:
            chance = keras.random.uniform(ops.shape(real), seed=self.seed_generator)
            steps = real * (1 + ops.cast(chance < self.empty_rate, "int32"))
        steps_to_end = ops.flip(ops.cumsum(ops.flip(steps, axis=1), axis=1), axis=1)
        age = steps_to_end - real
        return memory + ops.take(self.by_age, ops.minimum(age, self.ages - 1), axis=0)

    def compute_output_shape(self, memory_shape: Shape) -> Shape:
        return memory_shape

    def get_config(self) -> dict[str, Any]:
        own = {"ages": self.ages, "empty_rate": self.empty_rate, "seed": self.seed}
        return super().get_config() | own
