"""Ask Me Anything: Dynamic Memory Networks for NLP (Kumar et al. 2016, arXiv:1506.07285)."""

from collections.abc import Callable
from functools import partial

import keras
from keras import ops

from keras_memqa.errors import check_name
from keras_memqa.layers import AnswerDecoder, EpisodicMemory, RecentFacts, SplitFacts, WordEmbedding
from keras_memqa.models.dmn_plus import fusion_input
from keras_memqa.models.encoders import (
    Tensor,
    fact_mask,
    inputs_of,
    recurrent,
    rnn_encoder,
    word_embedding,
    word_mask,
)
from keras_memqa.recipe import Between, Recipe
from keras_memqa.spec import Spec

RECIPE = Recipe(learning_rate=0.01, schedule="cosine", epochs=50, weight_decay=0.5, clip=1.0, supporting=1.0)
SEARCH = {
    "learning_rate": Between(0.003, 0.02),
    "weight_decay": [0.1, 0.5, 1.5],
    "units": [32, 48, 80],
    "passes": [2, 3, 5],
    "input_module": ["gru", "bigru", "fusion"],
    "dropout": [0.0, 0.1, 0.25],
}

InputModule = Callable[[Tensor, WordEmbedding, int], Tensor]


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


INPUT_MODULES: dict[str, InputModule] = {
    "gru": gru_input,
    "bigru": partial(gru_input, bidirectional=True),
    "fusion": fusion_input,
}


def dmn(
    spec: Spec,
    units: int = 48,
    passes: int = 3,
    input_module: str | InputModule = "gru",
    end_of_passes: bool = True,
    dropout: float = 0.1,
    memory_size: int = 130,
) -> keras.Model:
    """The DMN: gated-GRU episodes, a GRU memory, and an answer written word by word.

    Args:
        units: The width of the embeddings, the facts and the memory.
        passes: How many times the story is read; with `end_of_passes`, the most.
        input_module: `gru`, `bigru`, `fusion`, or a function from the story's ids, the word
            embedding and `units` to facts, `(batch, facts, dim)`.
        end_of_passes: Lets the network stop by itself.
        dropout: The dropout on the facts and before the answer.
        memory_size: How many of the latest facts are read.
    """
    if isinstance(input_module, str):
        input_module = INPUT_MODULES[check_name("input_module", input_module, INPUT_MODULES)]
    inputs = inputs_of(spec)
    story = RecentFacts(memory_size)(inputs["story"])
    embedding = word_embedding(spec, units, stddev=1.0)
    facts = keras.layers.Dropout(dropout)(input_module(story, embedding, units))
    question = rnn_encoder(inputs["question"], embedding, recurrent("gru", units))
    episodic = EpisodicMemory(units, passes, episode="gated_gru", update="gru", end_of_passes=end_of_passes)
    memory, attention = episodic(question, facts, memory_mask=fact_mask(story), return_attention_scores=True)
    decoder = AnswerDecoder(spec.answer_words, spec.answer_length, dtype="float32")
    words = decoder(keras.layers.Dropout(dropout)(memory), question)
    return keras.Model(inputs, {"words": words, "attention": attention}, name="dmn")
