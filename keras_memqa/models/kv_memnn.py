"""Key-Value Memory Networks for Directly Reading Documents (Miller et al. 2016, arXiv:1606.03126)."""

import keras

from keras_memqa.layers import KeyValueMemory, RecentFacts, TemporalEncoding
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
    key_words, value_words = word_embedding(spec, dim), word_embedding(spec, dim)
    ages = min(memory_size, spec.longest_memory + 1)
    keys, values = (
        TemporalEncoding(ages, empty_rate=0.1)(sentence_encoder(story, words), mask=mask)
        for words in (key_words, value_words)
    )
    query = sentence_encoder(inputs["question"], key_words)
    state, attention = KeyValueMemory(hops)(
        query, keys, values, memory_mask=mask, return_attention_scores=True
    )
    logits = tied_label_head(state, spec, value_words)
    return qa_model(spec, inputs, {"logits": logits, "attention": attention}, "kv_memnn")
