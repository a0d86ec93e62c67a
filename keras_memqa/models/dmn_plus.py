"""Dynamic Memory Networks for Visual and Textual Question Answering.

Xiong, Merity and Socher 2016, arXiv:1603.01417.
"""

import keras

from keras_memqa.layers import EpisodicMemory, RecentFacts, WordEmbedding
from keras_memqa.models.encoders import (
    Tensor,
    fact_mask,
    inputs_of,
    label_head,
    recurrent,
    rnn_encoder,
    sentence_encoder,
    word_embedding,
)
from keras_memqa.recipe import Between, Recipe
from keras_memqa.spec import Spec

RECIPE = Recipe(epochs=40, batch_size=128, learning_rate=0.005, schedule="cosine", weight_decay=0.2, clip=1.0)
SEARCH = {
    "learning_rate": Between(0.001, 0.01),
    "weight_decay": [0.05, 0.2, 0.5],
    "units": [48, 80, 128],
    "passes": [1, 2, 3],
    "dropout": [0.0, 0.1, 0.25],
}


def fusion_input(story: Tensor, embedding: WordEmbedding, units: int) -> Tensor:
    """The input fusion layer: position-encoded sentences, then a bidirectional GRU across them."""
    fusion = recurrent("gru", units, bidirectional="sum", return_sequences=True)
    return fusion(sentence_encoder(story, embedding, "paper"), mask=fact_mask(story))


def dmn_plus(
    spec: Spec, units: int = 80, passes: int = 3, dropout: float = 0.1, memory_size: int = 130
) -> keras.Model:
    """DMN+: fused facts, attention-GRU episodes, and an untied ReLU memory update.

    Args:
        units: The width of the embeddings, the facts and the memory.
        passes: How many times the story is read.
        dropout: The dropout on the facts and before the answer.
        memory_size: How many of the latest facts are read.
    """
    inputs = inputs_of(spec)
    story = RecentFacts(memory_size)(inputs["story"])
    embedding = word_embedding(spec, units, stddev=1.0)
    facts = keras.layers.Dropout(dropout)(fusion_input(story, embedding, units))
    question = rnn_encoder(inputs["question"], embedding, recurrent("gru", units))
    memory, attention = EpisodicMemory(units, passes)(
        question, facts, memory_mask=fact_mask(story), return_attention_scores=True
    )
    state = keras.layers.Dropout(dropout)(keras.layers.Concatenate()([memory, question]))
    outputs = {"logits": label_head(state, spec), "attention": attention}
    return keras.Model(inputs, outputs, name="dmn_plus")
