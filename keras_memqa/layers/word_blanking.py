from typing import Any

import keras
from keras import ops

from keras_memqa.layers._common import Tensor
from keras_memqa.tensors.types import UNKNOWN

# Words are hashed to this many random numbers, so that the cost is not the vocabulary's size.
_BUCKETS = 509
# Lets a rate cross its range within a few epochs at the learning rate that suits the other weights.
_RATE_SPEED = 20.0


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

    The reward counts the words of the first text.

    Masking: id 0 is padding, and is never blanked.

    Args:
        vocabulary_size: The number of ids that have a rate.
        most: The highest rate.
        reward: What blanking every word would be worth, in units of the loss.
        seed: Seeds the choice.
        stddev: The spread of the blank vector at first.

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
        stddev: float = 0.5,
        **kwargs: Any,
    ) -> None:
        super().__init__(**kwargs)
        self.vocabulary_size = vocabulary_size
        self.most = most
        self.reward = reward
        self.seed = seed
        self.stddev = stddev
        self.seed_generator = keras.random.SeedGenerator(seed)
        self.rates = self.add_weight((vocabulary_size,), "zeros", name="rates")

    def build(self, vectors_shape: Any) -> None:
        initializer = keras.initializers.RandomNormal(stddev=self.stddev)
        self.blank = self.add_weight((vectors_shape[0][-1],), initializer, name="blank")

    def call(self, vectors: list[Tensor], ids: list[Tensor], training: bool = False) -> list[Tensor]:
        blanks = [self._is_unknown(words) for words in ids]
        if training:
            noise = keras.random.uniform((ops.shape(ids[0])[0], _BUCKETS), seed=self.seed_generator)
            rates = [self._rate(words) for words in ids]
            self.add_loss(self._forgone_reward(ids[0], rates[0]))
            blanks = [
                _with_drawn(blank, words, rate, noise)
                for blank, words, rate in zip(blanks, ids, rates, strict=True)
            ]
        return [
            text + ops.cast(blank, text.dtype)[..., None] * (self.blank - text)
            for text, blank in zip(vectors, blanks, strict=True)
        ]

    def _is_unknown(self, words: Tensor) -> Tensor:
        return ops.cast(ops.logical_or(words >= self.vocabulary_size, words == UNKNOWN), "float32")

    def _is_known(self, words: Tensor) -> Tensor:
        return ops.cast(words > 0, "float32") * (1 - self._is_unknown(words))

    def _rate(self, words: Tensor) -> Tensor:
        """Each token's chance of being drawn; 0 for padding and unknown words."""
        rates = self.most * ops.sigmoid(_RATE_SPEED * ops.cast(self.rates, "float32") - 3)
        return ops.take(rates, ops.minimum(words, self.vocabulary_size - 1)) * self._is_known(words)

    def _forgone_reward(self, words: Tensor, rate: Tensor) -> Tensor:
        """`-reward * mean(rate)`, shifted so that it is never negative."""
        known = self._is_known(words)
        return self.reward * ops.sum((self.most - rate) * known) / ops.maximum(ops.sum(known), 1)

    def compute_output_spec(self, vectors: list[Tensor], *_: Any, **__: Any) -> list[Tensor]:
        return [keras.KerasTensor(text.shape, self.compute_dtype) for text in vectors]

    def get_config(self) -> dict[str, Any]:
        names = ["vocabulary_size", "most", "reward", "seed", "stddev"]
        return super().get_config() | {name: getattr(self, name) for name in names}


def _with_drawn(blank: Tensor, words: Tensor, rate: Tensor, noise: Tensor) -> Tensor:
    """`z`. All tokens of one word in one example meet the same random number."""
    buckets = ops.reshape(words % _BUCKETS, (ops.shape(words)[0], -1))
    word_noise = ops.reshape(ops.take_along_axis(noise, buckets, axis=1), ops.shape(words))
    drawn = ops.cast(word_noise < rate, "float32")
    # A straight-through estimator: the value is the draw's, and the gradient the rate's.
    return blank + drawn + rate - ops.stop_gradient(rate)
