"""Key-Value Memory Networks for Directly Reading Documents (Miller et al. 2016, arXiv:1606.03126)."""

import keras

from keras_memqa.layers import KeyValueMemory, RecentFacts, TemporalEncoding, WordEmbedding
from keras_memqa.models.encoders import (
    fact_mask,
    inputs_of,
    sentence_encoder,
    tied_label_head,
    word_embedding,
)
from keras_memqa.models.recipes import qa_model
from keras_memqa.recipe import Between, Recipe
from keras_memqa.spec import Spec
from keras_memqa.tensors.types import Tensor

RECIPE = Recipe(learning_rate=0.01, schedule="cosine", epochs=60, patience=30, restarts=3)
SEARCH = {
    "learning_rate": Between(0.003, 0.03),
    "weight_decay": [0.0, 0.02, 0.1],
    "hops": [1, 2, 3, 4],
    "dim": [16, 32, 64],
}


def kv_memnn(spec: Spec, hops: int = 3, dim: int = 32, memory_size: int = 50) -> keras.Model:
    """The key-value memory network on a story.

    A fact's key is embedded like the question, and its value like the answers.

    Args:
        hops: How many times the story is read.
        dim: The width of the embeddings.
        memory_size: How many of the latest facts are read.
    """
    inputs = inputs_of(spec)
    story = RecentFacts(memory_size)(inputs["story"])
    mask = fact_mask(story)
    ages = min(memory_size, spec.longest_memory + 1)

    def encode_facts(embedding: WordEmbedding) -> Tensor:
        """`(batch, facts, dim)`: each fact's words, and how long ago it was told."""
        temporal_encoding = TemporalEncoding(ages, empty_rate=0.1)
        return temporal_encoding(sentence_encoder(story, embedding), mask=mask)

    key_embedding = word_embedding(spec, dim)
    value_embedding = word_embedding(spec, dim)
    keys = encode_facts(key_embedding)
    values = encode_facts(value_embedding)
    query = sentence_encoder(inputs["question"], key_embedding)
    state, attention = KeyValueMemory(hops)(
        query, keys, values, memory_mask=mask, return_attention_scores=True
    )
    logits = tied_label_head(state, spec, value_embedding)
    return qa_model(spec, inputs, {"logits": logits, "attention": attention}, "kv_memnn")
