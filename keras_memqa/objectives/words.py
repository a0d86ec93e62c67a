"""An answer word by word.

- `words`, `(batch, length, answer words)`: the logits of the words that a model can write; id 0 ends it.
- `pointer`, `(batch, length, facts, words)`: optional; the story's tokens as further choices.
"""

from typing import NamedTuple

from keras import ops

from keras_memqa.objectives.likelihood import (
    any_right_loss,
    log_sum,
    masked_logits,
    pool_by_id,
    take_by_row,
)
from keras_memqa.tensors.types import Tensor, Tensors


class WordChoices(NamedTuple):
    """The written words, and then the story's tokens.

    Attributes:
        ids: Each choice's word, `(batch, choices)`.
        log_probabilities: At each step of the answer, `(batch, length, choices)`.
    """

    ids: Tensor
    log_probabilities: Tensor


class BestWords(NamedTuple):
    """The likeliest answer.

    Attributes:
        places: At each step, the place among the choices.
        ids: At each step, the word; 0 from the first end mark on.
        probability: Of the whole answer.
    """

    places: Tensor
    ids: Tensor
    probability: Tensor


def word_choices(story: Tensor, outputs: Tensors) -> WordChoices:
    logits = ops.cast(outputs["words"], "float32")
    batch, length, written = ops.shape(logits)
    ids = ops.broadcast_to(ops.arange(written, dtype="int32"), (batch, written))
    if "pointer" in outputs:
        _, facts, words = ops.shape(story)
        tokens = ops.reshape(ops.cast(story, "int32"), (batch, facts * words))
        pointer = ops.reshape(outputs["pointer"], (batch, length, facts * words))
        logits = ops.concatenate([logits, masked_logits(pointer, tokens[:, None] > 0)], axis=-1)
        ids = ops.concatenate([ids, tokens], axis=-1)
    return WordChoices(ids, ops.log_softmax(logits))


def word_loss(answers: Tensor, choices: WordChoices) -> Tensor:
    """`answers` is `(batch, answers, length)`, padded with 0."""
    is_word = ops.equal(answers[..., None], choices.ids[:, None, None])
    by_step = log_sum(choices.log_probabilities[:, None], is_word)
    return any_right_loss(ops.sum(by_step, axis=-1), answers[..., 0] > 0)


def best_words(choices: WordChoices) -> BestWords:
    probabilities = ops.swapaxes(ops.exp(choices.log_probabilities), 1, 2)
    ones = ops.ones_like(probabilities[..., :1])
    totals = pool_by_id(choices.ids, ops.concatenate([probabilities, ones], axis=-1))
    pooled = totals[..., :-1]
    occurrences = totals[..., -1:]
    # Short of a majority, the total mostly tells how common a word is in a long story.
    places = ops.argmax(ops.where(pooled > 0.5, pooled, pooled / occurrences), axis=1)
    ids = take_by_row(choices.ids, places)

    is_end = ops.cast(ops.equal(ids, 0), "int32")
    in_answer = ops.equal(ops.cumsum(is_end, axis=1) - is_end, 0)
    by_step = ops.diagonal(take_by_row(pooled, places), axis1=1, axis2=2)
    probability = ops.prod(ops.where(in_answer, by_step, 1.0), axis=1)
    return BestWords(places, ops.where(in_answer, ids, 0), ops.minimum(probability, 1.0))


def vocabulary_logits(choices: WordChoices, size: int) -> Tensor:
    """`(batch, length, size)`: each word's log probability, written or copied. Unseen words count as id 1."""
    batch, length, count = ops.shape(choices.log_probabilities)
    ids = ops.where(choices.ids < size, choices.ids, 1)
    cells = ops.arange(batch, dtype="int32")[:, None] * size + ids
    probabilities = ops.swapaxes(ops.exp(choices.log_probabilities), 1, 2)
    totals = ops.segment_sum(
        ops.reshape(probabilities, (batch * count, length)), ops.reshape(cells, (-1,)), batch * size
    )
    return ops.log(ops.swapaxes(ops.reshape(totals, (batch, size, length)), 1, 2) + 1e-12)
