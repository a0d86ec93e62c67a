"""The key-value memory network for answer selection (Miller et al. 2016, arXiv:1606.03126, section 5.2)."""

import keras
from keras import ops

from keras_memqa.layers import JoinFacts, KeyValueMemory, SplitFacts, WordEmbedding
from keras_memqa.models.encoders import Tensor, dropped, inputs_of, pretrained_closeness, word_embedding
from keras_memqa.models.recipes import qa_model
from keras_memqa.objectives.likelihood import masked_logits
from keras_memqa.recipe import Between, Recipe
from keras_memqa.spec import Spec

RECIPE = Recipe(epochs=8, batch_size=16, learning_rate=0.004, schedule="cosine", weight_decay=0.1, jit=False)
WITH_ENCODER = {"epochs": 2, "batch_size": 8}
SEARCH = {
    "learning_rate": Between(0.001, 0.01),
    "dim": [16, 32, 64],
    "hops": [1, 2, 3],
    "window": [3, 5, 7],
    "dropout": [0.1, 0.3, 0.5],
}
_SHAPES = 17
# Later words share the last position's vector.
_POSITIONS = 12
# An encoder's logits are overconfident about whether a sentence answers at all.
_CLOSENESS_SLOPE = 0.4


def kv_memnn_select(
    spec: Spec, dim: int = 32, hops: int = 2, window: int = 7, dropout: float = 0.3, finetune: bool = True
) -> keras.Model:
    """Each window of words is a key, and its sentence the value.

    Args:
        dim: The width of the embeddings.
        hops: How many times the memory is read.
        window: The words in a key.
        dropout: The share of words left out in training, of the question, the memory and the answers.
        finetune: Whether the task's pretrained encoder learns too, if it has one.
    """
    text = _Text(spec, dim, dropout, finetune)
    convolution = keras.layers.Conv2D(dim, (1, window), padding="same", activation="relu")
    windows = convolution(text.tokens()) * text.token_mask
    sentences = text.sentences(ops.max(windows, axis=2), text.mean_tokens())
    values = ops.expand_dims(sentences, 2) * text.token_mask
    shapes = text.inputs["sentences"][..., 1]
    state, scores = KeyValueMemory(hops)(
        text.query,
        JoinFacts()(windows),
        JoinFacts()(values),
        memory_mask=JoinFacts()(shapes) > 0,
        return_attention_scores=True,
    )
    by_token = SplitFacts()(ops.transpose(scores, (0, 2, 1)), shapes)
    return text.model(state, sentences, ops.sum(by_token, axis=2), "kv_memnn_select")


def memn2n_select(
    spec: Spec, dim: int = 32, hops: int = 2, dropout: float = 0.3, finetune: bool = True
) -> keras.Model:
    """The same with key equal to value: each memory is a sentence's bag of words."""
    text = _Text(spec, dim, dropout, finetune)
    sentences = text.sentences(text.mean_tokens())
    state, scores = KeyValueMemory(hops)(
        text.query, sentences, memory_mask=text.sentence_mask, return_attention_scores=True
    )
    return text.model(state, sentences, ops.transpose(scores, (0, 2, 1)), "memn2n_select")


class _Text:
    """What comes before the memory and after it: the encoders of question and sentences, and the heads."""

    def __init__(self, spec: Spec, dim: int, dropout: float, finetune: bool) -> None:
        self.spec = spec
        self.inputs = inputs_of(spec, "sentences")
        self.dim = dim
        self.dropout = dropout
        self.finetune = finetune
        self.words = word_embedding(spec, dim)
        self.shapes = WordEmbedding(_SHAPES, dim, 0.3)
        self.positions = WordEmbedding(_POSITIONS + 1, dim)
        self.token_mask = self._mask(self.inputs["sentences"])
        self.sentence_mask = self.inputs["sentences"][:, :, 0, 1] > 0
        self.query = self._query(self.inputs["question"])

    def _query(self, question: Tensor) -> Tensor:
        embedded = self._embedded(question)
        bigrams = keras.layers.Conv1D(self.dim, 2, padding="same", activation="relu")(embedded)
        bigrams = bigrams * self._mask(question)
        # The first two words, such as "how many", tell what kind of answer is wanted.
        summary = ops.concatenate([bigrams[:, 0], ops.max(bigrams, axis=1)], axis=-1)
        return keras.layers.Dense(self.dim, "tanh")(summary)

    def _mask(self, tokens: Tensor) -> Tensor:
        return ops.cast(tokens[..., 1:] > 0, self.words.compute_dtype)

    def _embedded(self, tokens: Tensor) -> Tensor:
        word_ids, shape_ids = tokens[..., 0], tokens[..., 1]
        real = ops.cast(shape_ids > 0, "int32")
        positions = ops.minimum(ops.cumsum(real, axis=-1), _POSITIONS) * real
        words = self.words(dropped(word_ids, self.dropout))
        return words + self.shapes(shape_ids) + self.positions(positions)

    def tokens(self) -> Tensor:
        """The sentences' tokens, with other words dropped at each call."""
        return self._embedded(self.inputs["sentences"])

    def mean_tokens(self) -> Tensor:
        return ops.sum(self.tokens(), axis=2) / ops.maximum(ops.sum(self.token_mask, axis=2), 1)

    def sentences(self, *encodings: Tensor) -> Tensor:
        """A vector for each sentence, from these encodings of its words and from its features."""
        words = keras.layers.Dropout(self.dropout)(ops.concatenate(list(encodings), axis=-1))
        with_features = ops.concatenate([words, self.inputs["features"]], axis=-1)
        return keras.layers.Dense(self.dim, "tanh")(with_features)

    def _closeness(self) -> Tensor:
        if "pieces" in self.inputs:
            return pretrained_closeness(self.spec, self.inputs, self.finetune)
        return self.inputs.get("closeness", 0.0)

    def model(self, state: Tensor, sentences: Tensor, attention: Tensor, name: str) -> keras.Model:
        """Both heads start at 0, so that with an encoder the untrained model follows that alone."""
        agreement = ops.tanh(ops.expand_dims(state, 1)) * sentences
        log_attention = ops.log(ops.cast(attention, "float32") + 1e-3)
        evidence = ops.concatenate([agreement, sentences, self.inputs["features"], log_attention], axis=-1)
        closeness = self._closeness()
        logits = _head(evidence) + closeness

        # Whether there is an answer is judged from the sentences that the ranking favours. No gradient
        # goes back to the memory, so that questions without an answer teach only the encoder and this head.
        favoured = ops.stop_gradient(ops.softmax(masked_logits(logits, self.sentence_mask)))
        support = _head(ops.stop_gradient(evidence)) + _CLOSENESS_SLOPE * closeness
        answerable = ops.sum(favoured * support, axis=1)
        return qa_model(self.spec, self.inputs, {"logits": logits, "answerable": answerable}, name)


def _head(evidence: Tensor) -> Tensor:
    return keras.layers.Dense(1, kernel_initializer="zeros", dtype="float32")(evidence)[..., 0]
