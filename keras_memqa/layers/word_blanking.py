from typing import Any

import keras
from keras import ops

from keras_memqa.layers._common import Tensor
from keras_memqa.layers.word_embedding import UNKNOWN

# Words draw their luck from this many lots, so that the cost is not the vocabulary's size.
_LOTS = 509
# Lets a rate cross its range within a few epochs at the learning rate that suits the other weights.
_RATE_SPEED = 6.0


@keras.saving.register_keras_serializable(package="keras_memqa")
class WordBlanking(keras.layers.Layer):
    """In training, gives some of each example's words one blank vector, wherever they occur.

    Each word has its own rate, which is learned: a small reward raises it, and the loss lowers it
    where the word's meaning is needed. So names come to be blanked often and words such as "not"
    hardly ever, and a model learns to handle names that it has never seen: id 1 and ids past the
    vocabulary are always blank.

    ```
    rate = most * sigmoid(r[word])
    x = x + z (blank - x)         z is 1 with that chance, and passes its gradient to the rate
    loss = loss - reward * mean(rate)
    ```

    Args:
        vocabulary_size: The number of ids that have a rate.
        most: The highest rate.
        reward: What blanking every word would be worth, in units of the loss.
        seed: Seeds the choice.

    Call arguments:
        vectors: A list of embedded texts of the same examples, each `(batch, ..., dim)`.
        ids: Their ids, each `(batch, ...)`; 0 is padding.

    Returns:
        A list shaped like `vectors`.

    Example:

    >>> ids, vectors = keras.Input((None,), dtype="int32"), keras.Input((None, 8))
    >>> WordBlanking(100)([vectors], [ids])[0].shape
    (None, None, 8)
    """

    def __init__(
        self,
        vocabulary_size: int,
        most: float = 0.4,
        reward: float = 0.05,
        seed: int | None = None,
        **kwargs: Any,
    ) -> None:
        super().__init__(**kwargs)
        self.vocabulary_size, self.most, self.reward, self.seed = vocabulary_size, most, reward, seed
        self.seed_generator = keras.random.SeedGenerator(seed)
        self.rates = self.add_weight((vocabulary_size,), "zeros", name="rates")

    def build(self, vectors_shape: Any) -> None:
        self.blank = self.add_weight(
            (vectors_shape[0][-1],), keras.initializers.RandomNormal(stddev=0.5), name="blank"
        )

    def call(self, vectors: list[Tensor], ids: list[Tensor], training: bool = False) -> list[Tensor]:
        batch = ops.shape(ids[0])[0]
        if training:
            luck = keras.random.uniform((batch, _LOTS), seed=self.seed_generator)
            rates = self.most * ops.sigmoid(_RATE_SPEED * ops.cast(self.rates, "float32") - 3)
        blanked: list[Tensor] = []
        for text, words in zip(vectors, ids, strict=True):
            blank = ops.cast(ops.logical_or(words >= self.vocabulary_size, words == UNKNOWN), "float32")
            if training:
                real = ops.cast(words > 0, "float32") * (1 - blank)
                rate = ops.take(rates, ops.minimum(words, self.vocabulary_size - 1)) * real
                lots = ops.reshape(words % _LOTS, (batch, -1))
                drawn = ops.reshape(ops.take_along_axis(luck, lots, axis=1), ops.shape(words)) < rate
                blank = blank + ops.cast(drawn, "float32") + rate - ops.stop_gradient(rate)
                if not blanked:
                    self.add_loss(
                        self.reward * ops.sum((self.most - rate) * real) / ops.maximum(ops.sum(real), 1)
                    )
            blanked.append(text + ops.cast(blank, text.dtype)[..., None] * (self.blank - text))
        return blanked

    def compute_output_spec(self, vectors: list[Tensor], *_: Any, **__: Any) -> list[Tensor]:
        return [keras.KerasTensor(text.shape, self.compute_dtype) for text in vectors]

    def get_config(self) -> dict[str, Any]:
        names = ["vocabulary_size", "most", "reward", "seed"]
        return super().get_config() | {name: getattr(self, name) for name in names}
