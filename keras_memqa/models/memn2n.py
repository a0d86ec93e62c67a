"""End-To-End Memory Networks (Sukhbaatar, Szlam, Weston and Fergus 2015, arXiv:1503.08895)."""

from itertools import pairwise

import keras
from keras import ops

from keras_memqa.errors import check_name
from keras_memqa.layers import KeyValueMemory, RecentFacts, TemporalEncoding
from keras_memqa.models.encoders import (
    fact_mask,
    inputs_of,
    label_head,
    sentence_encoder,
    tied_label_head,
    word_embedding,
)
from keras_memqa.models.recipes import qa_model
from keras_memqa.recipe import Between, Recipe
from keras_memqa.spec import Spec
from keras_memqa.tensors.types import Tensor

# The paper's own.
RECIPE = Recipe(
    optimizer="summed_sgd",
    learning_rate=0.01,
    clip=40.0,
    schedule="halving",
    epochs=120,
    linear_start=20,
    patience=0,
    restarts=10,
    good_enough=1.0,
)
SEARCH = {
    "learning_rate": Between(0.003, 0.03),
    "weight_decay": [0.0, 0.02, 0.1],
    "hops": [1, 2, 3, 4],
    "dim": [20, 32, 50],
    "tying": ["adjacent", "layerwise"],
    "empty_rate": [0.0, 0.1, 0.3],
}


def memn2n(
    spec: Spec,
    hops: int = 3,
    dim: int = 20,
    tying: str = "adjacent",
    position: str = "centred",
    memory_size: int = 50,
    empty_rate: float = 0.1,
) -> keras.Model:
    """The memory network: each hop matches the query against the facts and adds what it reads.

    Args:
        hops: How many times the story is read.
        dim: The width of the embeddings.
        tying: `adjacent`: a hop's values are the next hop's keys, and the first and last tables
            also embed the question and the answers. `layerwise`: all hops share keys and values.
        position: `PositionEncoding`'s formula.
        memory_size: How many of the latest facts are read.
        empty_rate: The share of random empty memories in training.
    """
    check_name("tying", tying, ["adjacent", "layerwise"])
    inputs = inputs_of(spec)
    story = RecentFacts(memory_size)(inputs["story"])
    mask = fact_mask(story)

    # As in the authors' code, the slots that a story leaves empty take part in the softmax.
    capacity = min(memory_size, spec.longest_memory + 1)

    # The paper's A and C: each table embeds the story once, as `(batch, facts, dim)`.
    table_count = hops + 1 if tying == "adjacent" else 2
    tables = [word_embedding(spec, dim) for _ in range(table_count)]
    facts = ops.stack([sentence_encoder(story, table, position) for table in tables], axis=2)
    # One layer for them all, so that they share the same random empty memories.
    facts = TemporalEncoding(capacity, empty_rate)(facts, mask=mask)
    memories = ops.unstack(facts, axis=2)

    if tying == "adjacent":
        query = sentence_encoder(inputs["question"], tables[0], position)
        state, attention = _adjacent_hops(query, memories, mask, capacity)
        logits = tied_label_head(state, spec, tables[-1])
    else:
        query = sentence_encoder(inputs["question"], word_embedding(spec, dim), position)
        keys, values = memories
        state, attention = KeyValueMemory(hops, update="shared", linear_start=True, capacity=capacity)(
            query, keys, values, memory_mask=mask, return_attention_scores=True
        )
        logits = label_head(state, spec)
    return qa_model(spec, inputs, {"logits": logits, "attention": attention}, "memn2n")


def _adjacent_hops(
    query: Tensor, memories: list[Tensor], mask: Tensor, capacity: int
) -> tuple[Tensor, Tensor]:
    """A hop for each two neighbouring memories. Returns the state, and `(batch, hops, facts)` attention."""
    state = query
    attention_by_hop = []
    for keys, values in pairwise(memories):
        hop = KeyValueMemory(update="add", linear_start=True, capacity=capacity)
        state, attention = hop(state, keys, values, memory_mask=mask, return_attention_scores=True)
        attention_by_hop.append(attention)
    return state, ops.concatenate(attention_by_hop, axis=1)
