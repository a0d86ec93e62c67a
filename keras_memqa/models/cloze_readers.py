"""The four networks of Teaching Machines to Read and Comprehend (Hermann et al. 2015, arXiv:1506.03340).

The paper's networks end in a softmax over all words and markers. With `pointer`, a reader attends to
the mentions alone, and an entity gets the attention of all its mentions (Kadlec et al. 2016).
"""

import keras
from keras import ops

from keras_memqa.layers import AttentiveReader, EntityMarkers, ImpatientReader, LongBiLSTM, WordEmbedding
from keras_memqa.models.encoders import Tensor, inputs_of, word_embedding
from keras_memqa.models.recipes import qa_model
from keras_memqa.recipe import Between, Recipe
from keras_memqa.spec import Spec

# Compiling each length of article would take longer than XLA saves.
RECIPE = Recipe(epochs=3, learning_rate=0.005, schedule="cosine", weight_decay=0.05, clip=1.0, jit=False)
SEARCH = {
    "learning_rate": Between(0.001, 0.01),
    "dim": [24, 48, 96],
    "units": [24, 48, 96],
    "dropout": [0.0, 0.2, 0.4],
}


def attentive_reader_cloze(
    spec: Spec,
    dim: int = 24,
    units: int = 24,
    dropout: float = 0.2,
    pointer: bool = True,
    features: bool = True,
) -> keras.Model:
    """One look at the article, guided by the two ends of the question's reading.

    Args:
        dim: The width of the word vectors.
        units: The width of each direction of the LSTMs.
        dropout: The dropout on the word vectors.
        pointer: Point at a mention. Without it, choose among all words and markers, as the paper does.
        features: Mark the tokens that are in the question and, with `pointer`, how each mention matches.
    """
    text = _Text(spec, dim, dropout, features)
    memory, mask = text.memory(units, pointer)
    state, scores = AttentiveReader(2 * units)(
        _ends(text.read_question(units)), memory, memory_mask=mask, return_attention_scores=True
    )
    outputs = _pointed(scores[:, 0]) if pointer else text.choose(state) | {"attention": scores}
    return qa_model(spec, text.inputs, outputs, "attentive_reader_cloze")


def impatient_reader(
    spec: Spec,
    dim: int = 24,
    units: int = 24,
    dropout: float = 0.2,
    pointer: bool = True,
    features: bool = True,
) -> keras.Model:
    """A new look at each token of the question; the last one points. The options are as above."""
    text = _Text(spec, dim, dropout, features)
    memory, mask = text.memory(units, pointer)
    state, scores = ImpatientReader(2 * units)(
        text.read_question(units),
        memory,
        memory_mask=mask,
        query_mask=text.question_mask,
        return_attention_scores=True,
    )
    last = ops.maximum(ops.sum(ops.cast(text.question_mask, "int32"), axis=1) - 1, 0)
    at_last = ops.take_along_axis(scores, last[:, None, None], axis=1)[:, 0]
    outputs = _pointed(at_last) if pointer else text.choose(state) | {"attention": scores}
    return qa_model(spec, text.inputs, outputs, "impatient_reader")


def uniform_reader(spec: Spec, dim: int = 24, units: int = 24, dropout: float = 0.2) -> keras.Model:
    """The attentive reader with the same attention on every token, which shows what attention is worth."""
    text = _Text(spec, dim, dropout, features=False)
    tokens, mask = text.memory(units, pointer=False)
    read = keras.layers.GlobalAveragePooling1D()(tokens, mask=ops.logical_or(mask, _first(mask)))
    state = keras.layers.Dense(2 * units, "tanh")(
        ops.concatenate([read, _ends(text.read_question(units))], axis=-1)
    )
    return qa_model(spec, text.inputs, text.choose(state), "uniform_reader")


def deep_lstm(spec: Spec, dim: int = 24, units: int = 24, dropout: float = 0.2) -> keras.Model:
    """Two bidirectional LSTMs over the question, a delimiter and the article. Both see the words."""
    text = _Text(spec, dim, dropout, features=False)
    one = ops.ones_like(text.inputs["question"][:, :1, 0])
    tokens = ops.concatenate([text.question, WordEmbedding(2, dim, 0.3)(one), text.article], axis=1)
    mask = ops.concatenate([text.question_mask, one > 0, text.article_mask], axis=1)
    first = LongBiLSTM(units)(tokens, mask=mask)
    second = LongBiLSTM(units)(ops.concatenate([tokens, first], axis=-1), mask=mask)
    state = ops.concatenate([_ends(first), _ends(second)], axis=-1)
    return qa_model(spec, text.inputs, text.choose(state), "deep_lstm")


class _Text:
    """The article and the question as vectors, with the entities as markers."""

    def __init__(self, spec: Spec, dim: int, dropout: float, features: bool) -> None:
        self.spec, self.features, self.inputs = spec, features, inputs_of(spec, "article")
        article, question = self.inputs["article"], self.inputs["question"]
        numbers = [self.inputs[name][..., 1] for name in ("article", "question", "mentions")]
        in_article, in_question, self.mention_markers = EntityMarkers(spec.entities)(numbers)
        words, markers = word_embedding(spec, dim, 0.3), WordEmbedding(1 + spec.entities, dim, 0.3)
        self.article, self.question = (
            keras.layers.Dropout(dropout)(words(ops.where(marked > 0, 0, tokens[..., 0])) + markers(marked))
            for tokens, marked in ((article, in_article), (question, in_question))
        )
        self.article_mask, self.question_mask = article[..., 0] > 0, question[..., 0] > 0
        if features:
            self.article += WordEmbedding(2, dim, 0.3)(article[..., 2])

    def read_question(self, units: int) -> Tensor:
        return LongBiLSTM(units)(self.question, mask=self.question_mask)

    def memory(self, units: int, pointer: bool) -> tuple[Tensor, Tensor]:
        """What attention is over, the tokens or the mentions, and its mask."""
        tokens = LongBiLSTM(units)(self.article, mask=self.article_mask)
        if not pointer:
            return tokens, self.article_mask
        place = self.inputs["mentions"][..., :1]
        mentions = ops.take_along_axis(tokens, ops.maximum(place - 1, 0), axis=1)
        if self.features:
            matched = keras.layers.Dense(2 * units, "relu")(self.inputs["features"])
            mentions = ops.concatenate([mentions, matched], axis=-1)
        return mentions, place[..., 0] > 0

    def choose(self, state: Tensor) -> dict[str, Tensor]:
        """The paper's head. An entity's mentions share its marker's probability."""
        words, markers = (
            keras.layers.Dense(size, dtype="float32")(state)
            for size in (self.spec.learned_words, 1 + self.spec.entities)
        )
        log_count = self.inputs["features"][..., self.spec.features.index("log_count")]
        mentions = ops.take_along_axis(markers, self.mention_markers, axis=1) - log_count
        in_article = ops.max(
            ops.one_hot(self.mention_markers, 1 + self.spec.entities, dtype="float32"), axis=1
        )
        return {
            "mentions": mentions,
            "others": ops.concatenate([words, markers[:, 1:] - 1e4 * in_article[:, 1:]], 1),
        }


def _ends(states: Tensor) -> Tensor:
    """Each direction's final state."""
    units = states.shape[-1] // 2
    return ops.concatenate([states[:, -1, :units], states[:, 0, units:]], axis=-1)


def _first(mask: Tensor) -> Tensor:
    """True at the first place, so that the mean of an empty article is not 0 over 0."""
    return ops.cumsum(ops.ones_like(mask, "int32"), axis=1) < 2


def _pointed(attention: Tensor) -> dict[str, Tensor]:
    return {"mentions": ops.log(ops.cast(attention, "float32") + 1e-7)}
