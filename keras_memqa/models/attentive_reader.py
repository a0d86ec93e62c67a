"""Teaching Machines to Read and Comprehend (Hermann et al. 2015, arXiv:1506.03340)."""

import keras
from keras import ops

from keras_memqa.layers import AttentiveReader, JoinFacts, SplitFacts
from keras_memqa.models.encoders import (
    inputs_of,
    label_head,
    recurrent,
    rnn_encoder,
    word_embedding,
    word_mask,
)
from keras_memqa.recipe import Between, Recipe
from keras_memqa.spec import Spec

RECIPE = Recipe(learning_rate=0.005, epochs=80, patience=25, weight_decay=0.05, clip=1.0)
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
    """The attentive reader: one look at the story's tokens, each read in both directions.

    A fact's attention is the sum of its tokens'.

    Args:
        dim: The width of the word vectors.
        units: The width of each direction of the RNNs.
        cell: `lstm` or `gru`.
        dropout: The dropout on the tokens and before the answer.
    """
    inputs = inputs_of(spec)
    story, embedding = inputs["story"], word_embedding(spec, dim, stddev=1.0)
    tokens = rnn_encoder(story, embedding, recurrent(cell, units, "concat", return_sequences=True))
    query = rnn_encoder(inputs["question"], embedding, recurrent(cell, units, "concat"))
    state, scores = AttentiveReader(2 * units)(
        query,
        keras.layers.Dropout(dropout)(tokens),
        memory_mask=word_mask(JoinFacts()(story)),
        return_attention_scores=True,
    )
    by_fact = ops.sum(SplitFacts()(ops.transpose(scores, (0, 2, 1)), story), axis=2)
    logits = label_head(keras.layers.Dropout(dropout)(state), spec)
    outputs = {"logits": logits, "attention": ops.transpose(by_fact, (0, 2, 1))}
    return keras.Model(inputs, outputs, name="attentive_reader")
