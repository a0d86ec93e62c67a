"""Input modules: each kind of input as facts, for a memory to read. Only these know the kinds apart.

- `story`, `(batch, facts, words)`: a sentence is a fact.
- `text`, `(batch, words, pieces)`: a word is a fact. Without a `question`, each word asks about itself.
- `image`, `(batch, side, side, 3)`, or a backbone's `regions`, `(batch, side, side, dim)`: a region is one.
"""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import keras
import numpy as np
from keras import ops

from keras_memqa.layers import RecentFacts, SplitFacts, WordEmbedding
from keras_memqa.models.encoders import (
    Tensor,
    dropped,
    fact_mask,
    inputs_of,
    label_head,
    recurrent,
    rnn_encoder,
    sentence_encoder,
    word_embedding,
    word_mask,
)
from keras_memqa.spec import Spec

InputModule = Callable[[Tensor, WordEmbedding, int], Tensor]
# A word's memory is this many words to each side, so that tagging takes time in proportion to the text.
NEIGHBOURS = 3


class Reading(NamedTuple):
    """What a memory is given, and `outputs`, which makes a model's outputs from its state and attention."""

    inputs: dict[str, Tensor]
    facts: Tensor
    mask: Tensor | None
    question: Tensor
    outputs: Callable[[Tensor, Tensor | None], dict[str, Tensor]]


def gru_input(story: Tensor, embedding: WordEmbedding, units: int, bidirectional: bool = False) -> Tensor:
    """A GRU over the story's words, read at each sentence's end (backwards, at its start)."""
    words = ops.cast(word_mask(story), "int32")
    position = ops.cumsum(words, axis=-1) * words

    def read_at(wanted: Tensor, backwards: bool) -> Tensor:
        gru = recurrent("gru", units, return_sequences=True, go_backwards=backwards)
        states = rnn_encoder(story, embedding, gru)
        states = SplitFacts()(ops.flip(states, axis=1) if backwards else states, story)
        here = ops.cast(ops.equal(position, wanted), states.dtype)
        return ops.sum(states * ops.expand_dims(here, -1), axis=2)

    facts = read_at(ops.sum(words, axis=-1, keepdims=True), backwards=False)
    return facts + read_at(1, backwards=True) if bidirectional else facts


def fusion_input(story: Tensor, embedding: WordEmbedding, units: int) -> Tensor:
    """The input fusion layer: position-encoded sentences, then a bidirectional GRU across them."""
    fusion = recurrent("gru", units, bidirectional="sum", return_sequences=True)
    return fusion(sentence_encoder(story, embedding, "paper"), mask=fact_mask(story))


STORY_MODULES: dict[str, InputModule] = {
    "gru": gru_input,
    "bigru": partial(gru_input, bidirectional=True),
    "fusion": fusion_input,
}


def read(
    spec: Spec,
    dim: int,
    units: int,
    dropout: float,
    cell: str = "gru",
    story_module: InputModule = fusion_input,
    memory_size: int = 130,
) -> Reading:
    """The task's input as facts of `units`. `story_module` and `memory_size` apply to stories alone."""
    inputs, drop = (
        inputs_of(spec, "story", "text", "image", "regions"),
        partial(keras.layers.Dropout, dropout),
    )
    embedding = word_embedding(spec, dim, stddev=0.1 if "text" in inputs else 1.0)

    def outputs(state: Tensor, attention: Tensor | None) -> dict[str, Tensor]:
        return {"logits": label_head(state, spec)} | ({} if attention is None else {"attention": attention})

    def across(vectors: Tensor, mask: Tensor | None) -> Tensor:
        return recurrent(cell, units, bidirectional="sum", return_sequences=True)(vectors, mask=mask)

    def asked() -> Tensor:
        return rnn_encoder(inputs["question"], embedding, recurrent(cell, units))

    if "story" in inputs:
        story = RecentFacts(memory_size)(inputs["story"])
        facts = drop()(story_module(story, embedding, units))
        return Reading(inputs, facts, fact_mask(story), asked(), outputs)
    if "text" in inputs:
        text, mask = inputs["text"], fact_mask(inputs["text"])
        # The word comes first, and then the pieces of its spelling, which have no pretrained vectors.
        words = embedding(dropped(text[..., 0], dropout / 2, to=1))
        if spec.pieces:
            words += WordEmbedding(spec.pieces, dim, 0.05)(text[..., 1:], summed=True)
        facts = drop()(across(drop()(words), mask))
        if "question" in inputs:
            return Reading(inputs, facts, mask, asked(), outputs)
        return _word_by_word(spec, inputs, facts, mask)

    grid = inputs["regions"] if "regions" in inputs else small_cnn(inputs["image"])
    side = grid.shape[1]
    snake = np.arange(side * side).reshape(side, side)
    snake[1::2] = snake[1::2, ::-1].copy()  # so that each region follows a neighbour; twice undoes it
    regions = ops.take(ops.reshape(grid, (-1, side * side, grid.shape[-1])), snake.ravel().tolist(), axis=1)
    facts = drop()(
        across(keras.layers.Dense(units, "tanh")(keras.layers.LayerNormalization()(regions)), None)
    )
    return Reading(
        inputs,
        facts,
        None,
        asked(),
        lambda state, attention: outputs(state, ops.take(attention, snake.ravel().tolist(), axis=-1)),
    )


def small_cnn(image: Tensor) -> Tensor:
    """Four convolutions that each halve the side. With strides alone, it learns shapes far more slowly."""
    convolution = partial(keras.layers.Conv2D, kernel_size=3, padding="same", kernel_initializer="he_normal")
    grid = convolution(12, strides=2, activation="relu")(keras.layers.Rescaling(2 / 255, -1)(image))
    for filters in (16, 32, 48):
        grid = keras.layers.ReLU()(keras.layers.MaxPool2D()(convolution(filters)(grid)))
    return grid


def _word_by_word(spec: Spec, inputs: dict[str, Tensor], words: Tensor, mask: Tensor) -> Reading:
    """Every word of the batch as a question of its own, with its neighbours as the facts."""
    width, units = 2 * NEIGHBOURS + 1, words.shape[-1]

    def windows(values: Tensor) -> Tensor:
        wide = ops.pad(values, [(0, 0), (NEIGHBOURS, NEIGHBOURS), (0, 0)])
        shifted = [wide[:, start : start - width + 1 or None] for start in range(width)]
        return ops.reshape(ops.stack(shifted, axis=2), (-1, width, values.shape[-1]))

    def outputs(state: Tensor, attention: Tensor | None) -> dict[str, Tensor]:
        # All the batch's words are one story here, whose facts are the texts.
        by_text = SplitFacts()(
            ops.expand_dims(ops.concatenate([state, question], -1), 0), ops.expand_dims(mask, 0)
        )
        return {"logits": label_head(by_text[0], spec)}

    question, real = ops.reshape(words, (-1, units)), ops.expand_dims(ops.cast(mask, "int32"), -1)
    return Reading(inputs, windows(words), windows(real)[..., 0] > 0, question, outputs)
