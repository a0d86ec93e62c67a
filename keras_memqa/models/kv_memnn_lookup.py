"""The key-value memory network over an index (Miller et al. 2016, arXiv:1606.03126).

The paper embeds entities and ranks them all. Here the network points: at a span of the question, and
then, hop by hop, at a key of that span's entity. The task looks up the values.
"""

import keras
from keras import ops
from keras.layers import Conv2D, Dense

from keras_memqa.layers import KeyValueMemory, WordEmbedding
from keras_memqa.models.encoders import Tensor, dropped, inputs_of, word_embedding
from keras_memqa.models.recipes import qa_model
from keras_memqa.recipe import Between, Recipe
from keras_memqa.spec import Spec

RECIPE = Recipe(
    epochs=5,
    patience=0,
    batch_size=64,
    learning_rate=0.007,
    schedule="cosine",
    weight_decay=0.02,
    clip=1.0,
    jit=False,
)
SEARCH = {
    "learning_rate": Between(0.002, 0.02),
    "weight_decay": [0.0, 0.02, 0.1],
    "dim": [32, 48, 96],
    "dropout": [0.0, 0.1, 0.2],
}


def kv_memnn_lookup(spec: Spec, dim: int = 48, dropout: float = 0.1) -> keras.Model:
    """Keys and values are embedded apart.

    Args:
        dim: The width of the embeddings.
        dropout: The share of words left out in training, which teaches it to cope with unseen ones.
            A memory's words are left out more often than the question's.
    """
    inputs = inputs_of(spec, "keys")
    words = word_embedding(spec, dim)
    keys = _bag(inputs["keys"], words, dropout)
    values = _bag(inputs["values"], words, dropout)
    return _lookup(spec, inputs, words, keys, values, dropout, "kv_memnn_lookup")


def memn2n_lookup(spec: Spec, dim: int = 48, dropout: float = 0.1) -> keras.Model:
    """The same network with key equal to value: each memory is one bag of the words of both."""
    inputs = inputs_of(spec, "keys")
    words = word_embedding(spec, dim)
    memories = _bag(ops.concatenate([inputs["keys"], inputs["values"]], axis=-1), words, dropout)
    return _lookup(spec, inputs, words, memories, memories, dropout, "memn2n_lookup")


def _bag(ids: Tensor, words: WordEmbedding, dropout: float) -> Tensor:
    """`(batch, slots, dim)`: the sum of each memory's words, more of which drop out than a question's."""
    return words(dropped(ids, 1 - (1 - dropout) ** 2.5), summed=True)


def _read_question(question: Tensor, words: WordEmbedding, dropout: float) -> Tensor:
    """`(batch, mentions, 2 dim)`: two convolutions along the tokens, then each feature's maximum."""
    word, shape, place = ops.unstack(question, 3, axis=-1)
    real = ops.expand_dims(ops.cast(shape > 0, words.compute_dtype), -1)
    tokens = words(ops.stack([dropped(word, dropout), shape, place], axis=-1), summed=True)
    for width in (words.dim, 2 * words.dim):
        tokens = Conv2D(width, (1, 3), padding="same", activation="relu")(tokens) * real
    return ops.max(tokens, axis=2)


def _lookup(
    spec: Spec,
    inputs: dict[str, Tensor],
    words: WordEmbedding,
    keys: Tensor,
    values: Tensor,
    dropout: float,
    name: str,
) -> keras.Model:
    """The outputs that `objectives.lookup` describes. Each mention is a query over its own slots."""
    dim = words.dim
    question = _read_question(inputs["question"], words, dropout)
    question = Dense(2 * dim, "relu")(ops.concatenate([question, inputs["mention_features"]], axis=-1))

    # How well a slot's words match the question belongs to its key, and lets an unseen key be found.
    matched = Dense(dim)(Dense(dim // 2, "relu")(inputs["slot_features"]))
    addresses = keys + matched
    # A key is also chosen by the kind of its value: "when" asks for a date.
    with_values = ops.concatenate([addresses, values], axis=-1)
    choices = addresses + Dense(dim)(Dense(dim, "relu")(with_values))

    mention_numbers = ops.cumsum(ops.ones_like(inputs["question"][:, :, 0, :1]), axis=1)
    own_slots = ops.equal(mention_numbers, ops.expand_dims(inputs["owner"], 1))

    # A first read sees what the entity has, which tells whether this mention is the one meant.
    state = KeyValueMemory()(Dense(dim)(question), addresses, values + matched, memory_mask=own_slots)
    summary = Dense(dim, "relu")(ops.concatenate([question, state], axis=-1))

    # Each further read chooses a key, and its value moves the query on.
    attention_by_hop = []
    for hop in range(1, spec.hops + 1):
        query = Dense(dim)(ops.concatenate([question, state], axis=-1))
        memory = KeyValueMemory(update="dense" if hop < spec.hops else "add")  # nothing reads the last state
        state, attention = memory(
            query, choices, keys + values, memory_mask=own_slots, return_attention_scores=True
        )
        attention_by_hop.append(attention)

    mention, returns = ops.unstack(Dense(2, dtype="float32")(summary), 2, axis=-1)
    outputs = {"mention": mention, "attention": ops.concatenate(attention_by_hop, axis=2), "returns": returns}
    return qa_model(spec, inputs, outputs, name)
