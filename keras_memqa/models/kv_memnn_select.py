"""The key-value memory network for answer selection (Miller et al. 2016, arXiv:1606.03126, section 5.2)."""

import keras
from keras import ops

from keras_memqa.layers import JoinFacts, KeyValueMemory, SplitFacts, WordEmbedding
from keras_memqa.models.encoders import Tensor, dropped, inputs_of, word_embedding
from keras_memqa.models.recipes import qa_model
from keras_memqa.recipe import Between, Recipe
from keras_memqa.spec import Spec

RECIPE = Recipe(epochs=8, batch_size=16, learning_rate=0.004, schedule="cosine", weight_decay=0.1, jit=False)
SEARCH = {
    "learning_rate": Between(0.001, 0.01),
    "dim": [16, 32, 64],
    "hops": [1, 2, 3],
    "window": [3, 5, 7],
    "dropout": [0.1, 0.3, 0.5],
}
_SHAPES, _PLACES = 17, 12


def kv_memnn_select(
    spec: Spec, dim: int = 32, hops: int = 2, window: int = 7, dropout: float = 0.3
) -> keras.Model:
    """Each window of words is a key, and its sentence the value.

    Args:
        dim: The width of the embeddings.
        hops: How many times the memory is read.
        window: The words in a key.
        dropout: The share of words left out in training, of the question, the memory and the answers.
    """
    text = _Text(spec, dim, dropout)
    windows = (
        keras.layers.Conv2D(dim, (1, window), padding="same", activation="relu")(text.tokens()) * text.real
    )
    sentences = text.sentences(ops.max(windows, axis=2), _mean(text.tokens(), text.real))
    shapes = text.inputs["sentences"][..., 1]
    values = ops.expand_dims(sentences, 2) * text.real
    state, scores = KeyValueMemory(hops)(
        text.query,
        JoinFacts()(windows),
        JoinFacts()(values),
        memory_mask=JoinFacts()(shapes) > 0,
        return_attention_scores=True,
    )
    by_sentence = ops.sum(SplitFacts()(ops.transpose(scores, (0, 2, 1)), shapes), axis=2)
    return text.model(state, sentences, by_sentence, "kv_memnn_select")


def memn2n_select(spec: Spec, dim: int = 32, hops: int = 2, dropout: float = 0.3) -> keras.Model:
    """The same with key equal to value: each memory is a sentence's bag of words."""
    text = _Text(spec, dim, dropout)
    sentences, real = (
        text.sentences(_mean(text.tokens(), text.real)),
        text.inputs["sentences"][:, :, 0, 1] > 0,
    )
    state, scores = KeyValueMemory(hops)(
        text.query, sentences, memory_mask=real, return_attention_scores=True
    )
    return text.model(state, sentences, ops.transpose(scores, (0, 2, 1)), "memn2n_select")


class _Text:
    def __init__(self, spec: Spec, dim: int, dropout: float) -> None:
        self.spec = spec
        self.inputs, self.dim, self.dropout = inputs_of(spec, "sentences"), dim, dropout
        self.words, self.shapes = word_embedding(spec, dim), WordEmbedding(_SHAPES, dim, 0.3)
        self.places = WordEmbedding(_PLACES + 1, dim)
        self.real, asked = (self._real(self.inputs[name]) for name in ("sentences", "question"))
        question = self._embedded(self.inputs["question"])
        pairs = keras.layers.Conv1D(dim, 2, padding="same", activation="relu")(question) * asked
        self.query = keras.layers.Dense(dim, "tanh")(
            ops.concatenate([pairs[:, 0], ops.max(pairs, axis=1)], -1)
        )

    def _real(self, tokens: Tensor) -> Tensor:
        return ops.cast(tokens[..., 1:] > 0, self.words.compute_dtype)

    def _embedded(self, tokens: Tensor) -> Tensor:
        real = ops.cast(tokens[..., 1] > 0, "int32")
        place = ops.minimum(ops.cumsum(real, axis=-1), _PLACES) * real
        return (
            self.words(dropped(tokens[..., 0], self.dropout))
            + self.shapes(tokens[..., 1])
            + self.places(place)
        )

    def tokens(self) -> Tensor:
        """The sentences' tokens, with other words dropped at each call."""
        return self._embedded(self.inputs["sentences"])

    def sentences(self, *readings: Tensor) -> Tensor:
        read = keras.layers.Dropout(self.dropout)(ops.concatenate(list(readings), axis=-1))
        return keras.layers.Dense(self.dim, "tanh")(ops.concatenate([read, self.inputs["features"]], axis=-1))

    def model(self, state: Tensor, sentences: Tensor, attention: Tensor, name: str) -> keras.Model:
        """The scores start at 0, so that with an encoder the untrained model gives its ranking."""
        agreement = ops.tanh(ops.expand_dims(state, 1)) * sentences
        parts = [
            agreement,
            sentences,
            self.inputs["features"],
            ops.log(ops.cast(attention, "float32") + 1e-3),
        ]
        head = keras.layers.Dense(1, kernel_initializer="zeros", dtype="float32")
        logits = head(ops.concatenate(parts, axis=-1))[..., 0] + self.inputs.get("closeness", 0.0)
        return qa_model(self.spec, self.inputs, {"logits": logits}, name)


def _mean(tokens: Tensor, real: Tensor) -> Tensor:
    return ops.sum(tokens, axis=2) / ops.maximum(ops.sum(real, axis=2), 1)
