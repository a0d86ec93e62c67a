from typing import Any

import keras
from keras import ops

from keras_memqa.layers._common import Tensor

# These let a logit cross its range within a few epochs at the learning rate that suits the other weights.
_BIAS_SPEED = 50.0
_SCORE_SPEED = 250.0
# Every sentence's logit before training: about one in a hundred is then dropped.
_FIRST_LOGIT = 4.0
# A draw is 0 or 1 unless the noisy logit is within this of 0. Only there has it a gradient.
_RAMP = 1.5


@keras.saving.register_keras_serializable(package="keras_memqa")
class SentenceFilter(keras.layers.Layer):
    """Learns from the answers alone which sentences never matter, so that a memory can pass over them.

    The loss keeps open the sentences that answers need. A small cost on the logits must shut the others: a
    story task's objective has one for the output `relevance`. The filter goes by a sentence's words and not
    by the question, so it takes one look-up a word. The gate is like that of Louizos et al. 2018,
    arXiv:1712.01312.

    ```
    logit = b + mean(s[word])                         an unseen word scores 0
    z = clip(0.5 + (logit + logistic noise) / 3)      in training
    z = logit > 0                                     otherwise
    ```

    Masking: id 0 is padding. A fact that is all padding has a `z` of 0.

    Args:
        vocabulary_size: The number of ids that have a score.
        seed: Seeds the noise.

    Call arguments:
        story: `(batch, facts, words)` ids.

    Returns:
        `z`, 0 to 1, for `LinkedMemory`'s `fact_weights`, and the logits. Both are `(batch, facts)`.

    Example:

    >>> [output.shape for output in SentenceFilter(100)(keras.Input((None, None), dtype="int32"))]
    [(None, None), (None, None)]
    """

    def __init__(self, vocabulary_size: int, seed: int | None = None, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.vocabulary_size = vocabulary_size
        self.seed = seed
        self.seed_generator = keras.random.SeedGenerator(seed)
        self.scores = self.add_weight((vocabulary_size,), "zeros", autocast=False, name="scores")
        self.bias = self.add_weight((), "zeros", autocast=False, name="bias")

    def call(self, story: Tensor, training: bool = False) -> tuple[Tensor, Tensor]:
        words = ops.sum(ops.cast(story > 0, "float32"), axis=-1)
        logits = self.logits(ops.sum(self.word_scores(story), axis=-1) / ops.maximum(words, 1))
        if training:
            uniform = keras.random.uniform(ops.shape(logits), 1e-6, 1 - 1e-6, "float32", self.seed_generator)
            noisy = logits + ops.log(uniform / (1 - uniform))
            gates = ops.clip(0.5 + noisy / (2 * _RAMP), 0, 1)
        else:
            gates = ops.cast(logits > 0, "float32")
        gates = gates * ops.minimum(words, 1)
        return ops.cast(gates, self.compute_dtype), ops.cast(logits, self.compute_dtype)

    def word_scores(self, ids: Tensor) -> Tensor:
        """For ids of any shape, in float32."""
        ids = ops.cast(ids, "int32")
        is_known = ops.logical_and(ids > 0, ids < self.vocabulary_size)
        return ops.where(is_known, ops.take(self.scores, ops.minimum(ids, self.vocabulary_size - 1)), 0.0)

    def logits(self, mean_scores: Tensor) -> Tensor:
        """From the mean of each sentence's `word_scores`."""
        return _FIRST_LOGIT + _BIAS_SPEED * self.bias + _SCORE_SPEED * mean_scores

    def compute_output_spec(self, story: Tensor, *_: Any, **__: Any) -> tuple[Tensor, ...]:
        return tuple(keras.KerasTensor(story.shape[:-1], self.compute_dtype) for _ in range(2))

    def get_config(self) -> dict[str, Any]:
        return super().get_config() | {"vocabulary_size": self.vocabulary_size, "seed": self.seed}
