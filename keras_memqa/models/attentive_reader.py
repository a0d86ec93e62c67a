"""Teaching Machines to Read and Comprehend (Hermann et al. 2015, arXiv:1506.03340)."""

import keras
from keras import ops

from keras_memqa.layers import AttentiveReader, JoinFacts, SplitFacts
from keras_memqa.layers.dropout import Dropout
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
WITH_ENCODER = {"epochs": 3, "batch_size": 32}
SEARCH = {
    "learning_rate": Between(0.001, 0.015),
    "dim": [16, 32, 64],
    "units": [16, 32, 64],
    "cell": ["lstm", "gru"],
    "dropout": [0.0, 0.2, 0.4],
}


def attentive_reader(
    spec: Spec,
    dim: int = 32,
    units: int = 32,
    cell: str = "lstm",
    dropout: float = 0.2,
    finetune: bool = True,
) -> keras.Model:
    """The attentive reader: one look at a story's or a text's tokens, each read in both directions.

    A story's sentence's attention is the sum of its tokens'.

    Args:
        dim: The width of the word vectors.
        units: The width of each direction of the RNNs.
        cell: `lstm` or `gru`.
        dropout: The dropout on the tokens and before the answer.
        finetune: Whether the task's pretrained encoder learns too, if it has one.
    """
    if "story" in spec.inputs:
        reading = _read_story_tokens(spec, dim, units, cell, dropout)
    else:
        reading = read(spec, dim, units, dropout, cell, finetune=finetune)
    state, attention = AttentiveReader(2 * units)(
        reading.question, reading.facts, memory_mask=reading.mask, return_attention_scores=True
    )
    state = keras.layers.Dropout(dropout)(state)
    return qa_model(spec, reading.inputs, reading.outputs(state, attention), "attentive_reader")


def _read_story_tokens(spec: Spec, dim: int, units: int, cell: str, dropout: float) -> Reading:
    """The story as one run of tokens, `(batch, tokens, 2 units)`. Here a token is a fact, not a sentence."""
    inputs = inputs_of(spec)
    story = inputs["story"]
    embedding = word_embedding(spec, dim, stddev=1.0)
    story_rnn = recurrent(cell, units, bidirectional="concat", return_sequences=True)
    tokens = rnn_encoder(story, embedding, story_rnn)
    question_rnn = recurrent(cell, units, bidirectional="concat")
    question = rnn_encoder(inputs["question"], embedding, question_rnn)
    tokens = Dropout(dropout)(tokens)
    token_mask = word_mask(JoinFacts()(story))

    def outputs(state: Tensor, token_attention: Tensor) -> dict[str, Tensor]:
        attention = _sum_by_sentence(token_attention, story)
        return {"logits": label_head(state, spec), "attention": attention}

    return Reading(inputs, tokens, token_mask, question, outputs)


def _sum_by_sentence(token_attention: Tensor, story: Tensor) -> Tensor:
    """From `(batch, 1, tokens)` to `(batch, 1, facts)`."""
    by_token = ops.transpose(token_attention, (0, 2, 1))
    by_sentence = ops.sum(SplitFacts()(by_token, story), axis=2)
    return ops.transpose(by_sentence, (0, 2, 1))
