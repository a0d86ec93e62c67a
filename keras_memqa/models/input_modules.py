"""Input modules: each kind of input as facts, for a memory to read. Only these know the kinds apart.

- `story`, `(batch, facts, words)`: a sentence is a fact.
- `text`, `(batch, words, pieces)`: a word is a fact. Without a `question`, each word asks about itself.
  With `pieces`, a pretrained encoder gives the words their vectors.
- `image`, `(batch, side, side, 3)`, or a backbone's `regions`, `(batch, side, side, dim)`: a region is one.

Layers draw their seeds as they are made, so their order here is part of what a seed gives.
"""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import keras
import numpy as np
from keras import ops

from keras_memqa.layers import JoinFacts, RecentFacts, SplitFacts, WordEmbedding
from keras_memqa.layers.dropout import Dropout
from keras_memqa.models.encoders import (
    Tensor,
    dropped,
    fact_mask,
    inputs_of,
    label_head,
    pretrained_words,
    recurrent,
    rnn_encoder,
    sentence_encoder,
    word_embedding,
    word_mask,
)
from keras_memqa.models.regions import region_vectors
from keras_memqa.spec import Spec
from keras_memqa.tensors.types import UNKNOWN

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
        if backwards:
            states = ops.flip(states, axis=1)
        states = SplitFacts()(states, story)
        here = ops.cast(ops.equal(position, wanted), states.dtype)
        return ops.sum(states * ops.expand_dims(here, -1), axis=2)

    facts = read_at(ops.sum(words, axis=-1, keepdims=True), backwards=False)
    return facts + read_at(1, backwards=True) if bidirectional else facts


def sentence_input(story: Tensor, embedding: WordEmbedding, units: int) -> Tensor:
    """A GRU over each sentence alone, so that a fact is the same in every story."""
    # All the batch's sentences are one story here, whose facts are the stories.
    sentences = JoinFacts()(ops.expand_dims(story, 0))[0]
    states = rnn_encoder(sentences, embedding, recurrent("gru", units))
    return SplitFacts()(ops.expand_dims(states, 0), ops.expand_dims(fact_mask(story), 0))[0]


def fusion_input(story: Tensor, embedding: WordEmbedding, units: int) -> Tensor:
    """The input fusion layer: position-encoded sentences, then a bidirectional GRU across them."""
    fusion = recurrent("gru", units, bidirectional="sum", return_sequences=True)
    return fusion(sentence_encoder(story, embedding, "paper"), mask=fact_mask(story))


STORY_MODULES: dict[str, InputModule] = {
    "sentences": sentence_input,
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
    finetune: bool = True,
    stddev: float | None = None,
) -> Reading:
    """The task's input as facts of `units`.

    `story_module` and `memory_size` apply to stories alone, and `finetune` to a text's pretrained encoder.
    `stddev` is the spread of the first word vectors, in place of the usual one for the kind of input.
    """
    inputs = inputs_of(spec, "story", "text", "image", "regions")
    embedding = word_embedding(spec, dim, stddev or (0.1 if "text" in inputs else 1.0))
    setup = _Setup(spec, inputs, embedding, units, dropout, cell)
    if "story" in inputs:
        return _read_story(setup, story_module, memory_size)
    if "text" in inputs:
        return _read_text(setup, finetune)
    return _read_image(setup)


class _Setup(NamedTuple):
    """What reading any kind of input needs."""

    spec: Spec
    inputs: dict[str, Tensor]
    embedding: WordEmbedding
    units: int
    dropout: float
    cell: str


def _read_story(setup: _Setup, story_module: InputModule, memory_size: int) -> Reading:
    fact_dropout = Dropout(setup.dropout)
    story = RecentFacts(memory_size)(setup.inputs["story"])
    facts = fact_dropout(story_module(story, setup.embedding, setup.units))
    outputs = partial(_label_outputs, setup.spec)
    return Reading(setup.inputs, facts, fact_mask(story), _read_question(setup), outputs)


def _read_text(setup: _Setup, finetune: bool) -> Reading:
    text = setup.inputs["text"]
    mask = fact_mask(text)
    if "pieces" in setup.inputs:
        states = pretrained_words(setup.spec, setup.inputs, finetune)
        words = keras.layers.Dense(setup.embedding.dim)(states)
    else:
        words = setup.embedding(dropped(text[..., 0], setup.dropout / 2, to=UNKNOWN))
    # The word comes first, and then the pieces of its spelling, which have no pretrained vectors.
    if setup.spec.pieces:
        pieces = WordEmbedding(setup.spec.pieces, setup.embedding.dim, 0.05)
        words = words + pieces(text[..., 1:], summed=True)
    fact_dropout = Dropout(setup.dropout)
    word_dropout = Dropout(setup.dropout)
    facts = fact_dropout(_fuse(setup, word_dropout(words), mask))
    if "question" not in setup.inputs:
        return _word_by_word(setup, facts, mask)
    return Reading(setup.inputs, facts, mask, _read_question(setup), partial(_label_outputs, setup.spec))


def _read_image(setup: _Setup) -> Reading:
    grid = region_vectors(setup.inputs, setup.units)
    _, side, _, channels = grid.shape
    snake = _snake_order(side)
    regions = ops.take(ops.reshape(grid, (-1, side * side, channels)), snake, axis=1)
    fact_dropout = keras.layers.Dropout(setup.dropout)
    facts = fact_dropout(_fuse(setup, regions, mask=None))

    def outputs(state: Tensor, attention: Tensor | None) -> dict[str, Tensor]:
        if attention is not None:
            attention = ops.take(attention, snake, axis=-1)
        return _label_outputs(setup.spec, state, attention)

    return Reading(setup.inputs, facts, None, _read_question(setup), outputs)


def _read_question(setup: _Setup) -> Tensor:
    return rnn_encoder(setup.inputs["question"], setup.embedding, recurrent(setup.cell, setup.units))


def _fuse(setup: _Setup, vectors: Tensor, mask: Tensor | None) -> Tensor:
    """A bidirectional RNN, through which each fact learns of its neighbours."""
    fusion = recurrent(setup.cell, setup.units, bidirectional="sum", return_sequences=True)
    return fusion(vectors, mask=mask)


def _label_outputs(spec: Spec, state: Tensor, attention: Tensor | None) -> dict[str, Tensor]:
    outputs = {"logits": label_head(state, spec)}
    if attention is not None:
        outputs["attention"] = attention
    return outputs


def _snake_order(side: int) -> list[int]:
    """A grid's regions with every other row reversed, so that each follows a neighbour. Twice undoes it."""
    order = np.arange(side * side).reshape(side, side)
    order[1::2] = order[1::2, ::-1].copy()
    return order.ravel().tolist()


def _word_by_word(setup: _Setup, words: Tensor, mask: Tensor) -> Reading:
    """Every word of the batch as a question of its own, with its neighbours as the facts."""
    question = ops.reshape(words, (-1, words.shape[-1]))
    real = ops.expand_dims(ops.cast(mask, "int32"), -1)

    def outputs(state: Tensor, attention: Tensor | None) -> dict[str, Tensor]:
        by_word = ops.concatenate([state, question], axis=-1)
        # All the batch's words are one story here, whose facts are the texts.
        by_text = SplitFacts()(ops.expand_dims(by_word, 0), ops.expand_dims(mask, 0))
        return {"logits": label_head(by_text[0], setup.spec)}

    return Reading(setup.inputs, _windows(words), _windows(real)[..., 0] > 0, question, outputs)


def _windows(values: Tensor) -> Tensor:
    """`(batch, words, dim)` as `(batch * words, width, dim)`: each word between its neighbours."""
    width = 2 * NEIGHBOURS + 1
    padded = ops.pad(values, [(0, 0), (NEIGHBOURS, NEIGHBOURS), (0, 0)])
    # The text's length is not known yet, so each slice's end counts back from the end.
    ends = [*range(1 - width, 0), None]
    shifted = [padded[:, start:end] for start, end in enumerate(ends)]
    return ops.reshape(ops.stack(shifted, axis=2), (-1, width, values.shape[-1]))
