"""The key-value memory network over an index (Miller et al. 2016, arXiv:1606.03126).

The paper embeds entities and ranks them all. Here the network points: at a span of the question, and
then, hop by hop, at a key of that span's entity. The task looks up the values.
"""

import keras
from keras import ops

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
    inputs, words = inputs_of(spec, "keys"), word_embedding(spec, dim)
    keys, values = (_bag(inputs[name], words, dropout) for name in ("keys", "values"))
    return _lookup(spec, inputs, words, keys, values, dropout, "kv_memnn_lookup")


def memn2n_lookup(spec: Spec, dim: int = 48, dropout: float = 0.1) -> keras.Model:
    """The same network with key equal to value: each memory is one bag of the words of both."""
    inputs, words = inputs_of(spec, "keys"), word_embedding(spec, dim)
    memories = _bag(ops.concatenate([inputs["keys"], inputs["values"]], axis=-1), words, dropout)
    return _lookup(spec, inputs, words, memories, memories, dropout, "memn2n_lookup")


def _bag(ids: Tensor, words: WordEmbedding, dropout: float) -> Tensor:
    return words(dropped(ids, 1 - (1 - dropout) ** 2.5), summed=True)


def _read_question(question: Tensor, words: WordEmbedding, dropout: float) -> Tensor:
    """`(batch, mentions, 2 dim)`: two convolutions along the tokens, then each feature's maximum."""
    word, shape, place = ops.unstack(question, 3, axis=-1)
    real = ops.expand_dims(ops.cast(shape > 0, words.compute_dtype), -1)
    tokens = words(ops.stack([dropped(word, dropout), shape, place], axis=-1), summed=True)
    for width in (words.dim, 2 * words.dim):
        tokens = keras.layers.Conv2D(width, (1, 3), padding="same", activation="relu")(tokens) * real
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
    dense, dim = keras.layers.Dense, words.dim
    question = ops.concatenate(
        [_read_question(inputs["question"], words, dropout), inputs["mention_features"]], -1
    )
    question = dense(2 * dim, "relu")(question)

    # How well a slot's words match the question belongs to its key, and lets an unseen key be found.
    matched = dense(dim)(dense(dim // 2, "relu")(inputs["slot_features"]))
    addresses = keys + matched
    choices = addresses + dense(dim)(dense(dim, "relu")(ops.concatenate([addresses, values], axis=-1)))
    mention_numbers = ops.cumsum(ops.ones_like(inputs["question"][:, :, 0, :1]), axis=1)
    reading = {"memory_mask": ops.equal(mention_numbers, ops.expand_dims(inputs["owner"], 1))}

    # A first read sees what the entity has; each further one chooses a key, and its value moves the query on.
    state = KeyValueMemory()(dense(dim)(question), addresses, values + matched, **reading)
    summary = dense(dim, "relu")(ops.concatenate([question, state], axis=-1))
    scores = []
    for hop in range(1, spec.hops + 1):
        query = dense(dim)(ops.concatenate([question, state], axis=-1))
        layer = KeyValueMemory(update="dense" if hop < spec.hops else "add")  # nothing reads the last state
        state, attention = layer(query, choices, keys + values, **reading, return_attention_scores=True)
        scores.append(attention)
    mention, returns = ops.unstack(dense(2, dtype="float32")(summary), 2, axis=-1)
    outputs = {"mention": mention, "attention": ops.concatenate(scores, axis=2), "returns": returns}
    return qa_model(spec, inputs, outputs, name)
