"""The baseline without a memory, after Stephen Merity's `babi_rnn` example for Keras."""

import keras

from keras_memqa.models.encoders import inputs_of, label_head, recurrent, rnn_encoder, word_embedding
from keras_memqa.models.recipes import qa_model
from keras_memqa.recipe import Between, Recipe
from keras_memqa.spec import Spec

RECIPE = Recipe(epochs=40, patience=10)
SEARCH = {
    "learning_rate": Between(0.001, 0.01),
    "dim": [16, 32, 64],
    "units": [32, 64, 128],
    "cell": ["gru", "lstm"],
    "dropout": [0.1, 0.3, 0.5],
}


def babi_rnn(
    spec: Spec, dim: int = 32, units: int = 64, cell: str = "gru", dropout: float = 0.3
) -> keras.Model:
    """One RNN reads the story and another the question; their last states choose the answer.

    It attends to nothing, so its answers come without evidence.

    Args:
        dim: The width of the word vectors.
        units: The width of each RNN.
        cell: `gru` or `lstm`.
        dropout: The dropout before the answer.
    """
    inputs = inputs_of(spec)
    story = rnn_encoder(inputs["story"], word_embedding(spec, dim), recurrent(cell, units))
    question = rnn_encoder(inputs["question"], word_embedding(spec, dim), recurrent(cell, units))
    state = keras.layers.Concatenate()([story, question])
    state = keras.layers.Dropout(dropout)(state)
    return qa_model(spec, inputs, {"logits": label_head(state, spec)}, "babi_rnn")
