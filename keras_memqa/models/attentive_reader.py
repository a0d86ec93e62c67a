"""Teaching Machines to Read and Comprehend (Hermann et al. 2015, arXiv:1506.03340)."""

import keras
from keras import ops

from keras_memqa.layers import AttentiveReader, JoinFacts, SplitFacts
from keras_memqa.models.encoders import (
    Tensor,
    inputs_of,
    label_head,
    recurrent,
    rnn_encoder,
    word_embedding,
    word_mask,
)
from keras_memqa.models.input_modules import Reading, read
from keras_memqa.models.recipes import qa_model
from keras_memqa.recipe import Between, Recipe
from keras_memqa.spec import Spec

RECIPE = Recipe(learning_rate=0.005, epochs=80, patience=25, weight_decay=0.05, clip=1.0)
_ON_WORDS = {"dim": 48, "units": 48, "schedule": "cosine", "weight_decay": 0.1, "dropout": 0.25}
FOR_TASK = {"classify": _ON_WORDS | {"epochs": 4, "batch_size": 128}, "tag": _ON_WORDS | {"epochs": 6}}
SEARCH = {
    "learning_rate": Between(0.001, 0.015),
    "dim": [16, 32, 64],
    "units": [16, 32, 64],
    "cell": ["lstm", "gru"],
    "dropout": [0.0, 0.2, 0.4],
}


def attentive_reader(
    spec: Spec, dim: int = 32, units: int = 32, cell: str = "lstm", dropout: float = 0.2
) -> keras.Model:
    """The attentive reader: one look at a story's or a text's tokens, each read in both directions.

    A story's sentence's attention is the sum of its tokens'.

    Args:
        dim: The width of the word vectors.
        units: The width of each direction of the RNNs.
        cell: `lstm` or `gru`.
        dropout: The dropout on the tokens and before the answer.
    """
    reading = (
        _story_tokens(spec, dim, units, cell, dropout)
        if "story" in spec.inputs
        else read(spec, dim, units, dropout, cell)
    )
    state, scores = AttentiveReader(2 * units)(
        reading.question, reading.facts, memory_mask=reading.mask, return_attention_scores=True
    )
    outputs = reading.outputs(keras.layers.Dropout(dropout)(state), scores)
    return qa_model(spec, reading.inputs, outputs, "attentive_reader")


def _story_tokens(spec: Spec, dim: int, units: int, cell: str, dropout: float) -> Reading:
    inputs = inputs_of(spec)
    story, embedding = inputs["story"], word_embedding(spec, dim, stddev=1.0)
    tokens = rnn_encoder(story, embedding, recurrent(cell, units, "concat", return_sequences=True))
    query = rnn_encoder(inputs["question"], embedding, recurrent(cell, units, "concat"))

    def outputs(state: Tensor, scores: Tensor) -> dict[str, Tensor]:
        by_fact = ops.sum(SplitFacts()(ops.transpose(scores, (0, 2, 1)), story), axis=2)
        return {"logits": label_head(state, spec), "attention": ops.transpose(by_fact, (0, 2, 1))}

    return Reading(
        inputs, keras.layers.Dropout(dropout)(tokens), word_mask(JoinFacts()(story)), query, outputs
    )
