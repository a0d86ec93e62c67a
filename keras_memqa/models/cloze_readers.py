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

# The columns of the inputs `article` and `question`.
_WORD, _ENTITY, _IN_QUESTION = range(3)
# The columns of the input `mentions`.
_MENTION_TOKEN, _MENTION_ENTITY = range(2)

_EMBEDDING_STDDEV = 0.3
_RULED_OUT = 1e4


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
    text = _EmbeddedText(spec, dim, dropout, features)
    memory, mask = text.read_mentions(units) if pointer else text.read_article(units)
    reader = AttentiveReader(2 * units)
    query = _final_states(text.read_question(units))
    state, attention = reader(query, memory, memory_mask=mask, return_attention_scores=True)
    if pointer:
        outputs = _pointer_head(attention[:, 0])
    else:
        outputs = text.softmax_head(state)
        outputs["attention"] = attention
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
    text = _EmbeddedText(spec, dim, dropout, features)
    memory, mask = text.read_mentions(units) if pointer else text.read_article(units)
    reader = ImpatientReader(2 * units)
    queries = text.read_question(units)
    state, attention = reader(
        queries, memory, memory_mask=mask, query_mask=text.question_mask, return_attention_scores=True
    )
    if pointer:
        outputs = _pointer_head(_at_last_token(attention, text.question_mask))
    else:
        outputs = text.softmax_head(state)
        outputs["attention"] = attention
    return qa_model(spec, text.inputs, outputs, "impatient_reader")


def uniform_reader(spec: Spec, dim: int = 24, units: int = 24, dropout: float = 0.2) -> keras.Model:
    """The attentive reader with the same attention on every token, which shows what attention is worth."""
    text = _EmbeddedText(spec, dim, dropout, features=False)
    tokens, mask = text.read_article(units)
    mean_token = keras.layers.GlobalAveragePooling1D()(tokens, mask=_with_first_token(mask))
    joint_embedding = keras.layers.Dense(2 * units, "tanh")
    query = _final_states(text.read_question(units))
    state = joint_embedding(ops.concatenate([mean_token, query], axis=-1))
    return qa_model(spec, text.inputs, text.softmax_head(state), "uniform_reader")


def deep_lstm(spec: Spec, dim: int = 24, units: int = 24, dropout: float = 0.2) -> keras.Model:
    """Two bidirectional LSTMs over the question, a delimiter and the article. Both see the words."""
    text = _EmbeddedText(spec, dim, dropout, features=False)
    delimiter_id = ops.ones_like(text.inputs["question"][:, :1, _WORD])
    delimiter = WordEmbedding(2, dim, _EMBEDDING_STDDEV)(delimiter_id)
    tokens = ops.concatenate([text.question, delimiter, text.article], axis=1)
    mask = ops.concatenate([text.question_mask, delimiter_id > 0, text.article_mask], axis=1)
    lower = LongBiLSTM(units)(tokens, mask=mask)
    upper = LongBiLSTM(units)(ops.concatenate([tokens, lower], axis=-1), mask=mask)
    state = ops.concatenate([_final_states(lower), _final_states(upper)], axis=-1)
    return qa_model(spec, text.inputs, text.softmax_head(state), "deep_lstm")


class _EmbeddedText:
    """The article and the question as vectors, with the entities as markers.

    Attributes:
        inputs: The model's.
        article, question: `(batch, tokens, dim)`.
        article_mask, question_mask: `(batch, tokens)`, false on padding.
    """

    def __init__(self, spec: Spec, dim: int, dropout: float, features: bool) -> None:
        self._spec = spec
        self._uses_features = features
        self.inputs = inputs_of(spec, "article")
        article = self.inputs["article"]
        question = self.inputs["question"]
        # One call, so that training permutes the markers of all three alike.
        entities = [
            article[..., _ENTITY],
            question[..., _ENTITY],
            self.inputs["mentions"][..., _MENTION_ENTITY],
        ]
        article_markers, question_markers, self._mention_markers = EntityMarkers(spec.entities)(entities)
        word_vectors = word_embedding(spec, dim, _EMBEDDING_STDDEV)
        marker_vectors = WordEmbedding(1 + spec.entities, dim, _EMBEDDING_STDDEV)

        def embed(tokens: Tensor, markers: Tensor) -> Tensor:
            """A token has its word's vector or its marker's, since id 0 has none in either table."""
            token_dropout = keras.layers.Dropout(dropout)
            words = ops.where(markers > 0, 0, tokens[..., _WORD])
            return token_dropout(word_vectors(words) + marker_vectors(markers))

        self.article = embed(article, article_markers)
        self.question = embed(question, question_markers)
        self.article_mask = article[..., _WORD] > 0
        self.question_mask = question[..., _WORD] > 0
        if features:
            self.article += WordEmbedding(2, dim, _EMBEDDING_STDDEV)(article[..., _IN_QUESTION])

    def read_question(self, units: int) -> Tensor:
        """`(batch, tokens, 2 units)`."""
        return LongBiLSTM(units)(self.question, mask=self.question_mask)

    def read_article(self, units: int) -> tuple[Tensor, Tensor]:
        """A memory of the tokens, `(batch, tokens, 2 units)`, and its mask."""
        return LongBiLSTM(units)(self.article, mask=self.article_mask), self.article_mask

    def read_mentions(self, units: int) -> tuple[Tensor, Tensor]:
        """A memory of the mentions, and its mask: the article's reading at each one, and its features."""
        tokens, _ = self.read_article(units)
        token_number = self.inputs["mentions"][..., _MENTION_TOKEN : _MENTION_TOKEN + 1]  # from 1; 0 pads
        mentions = ops.take_along_axis(tokens, ops.maximum(token_number - 1, 0), axis=1)
        if self._uses_features:
            features = keras.layers.Dense(2 * units, "relu")(self.inputs["features"])
            mentions = ops.concatenate([mentions, features], axis=-1)
        return mentions, token_number[..., 0] > 0

    def softmax_head(self, state: Tensor) -> dict[str, Tensor]:
        """The paper's head, over all words and markers, as logits for the `mentions` and the `others`."""
        marker_count = 1 + self._spec.entities
        word_logits = keras.layers.Dense(self._spec.learned_words, dtype="float32")(state)
        marker_logits = keras.layers.Dense(marker_count, dtype="float32")(state)

        # An entity's mentions share its marker's probability.
        log_count = self.inputs["features"][..., self._spec.features.index("log_count")]
        mention_logits = ops.take_along_axis(marker_logits, self._mention_markers, axis=1) - log_count

        # So those markers must not count again among the others. Marker 0 stands for no entity.
        is_mentioned = ops.max(ops.one_hot(self._mention_markers, marker_count, dtype="float32"), axis=1)
        unmentioned_logits = marker_logits[:, 1:] - _RULED_OUT * is_mentioned[:, 1:]
        other_logits = ops.concatenate([word_logits, unmentioned_logits], axis=1)
        return {"mentions": mention_logits, "others": other_logits}


def _pointer_head(attention: Tensor) -> dict[str, Tensor]:
    """The attention on the mentions, `(batch, mentions)`, as their logits."""
    return {"mentions": ops.log(ops.cast(attention, "float32") + 1e-7)}


def _final_states(states: Tensor) -> Tensor:
    """Of a `LongBiLSTM`'s outputs, the last forward state and the first backward one: `(batch, 2 units)`."""
    units = states.shape[-1] // 2
    return ops.concatenate([states[:, -1, :units], states[:, 0, units:]], axis=-1)


def _at_last_token(attention: Tensor, question_mask: Tensor) -> Tensor:
    """From `(batch, question tokens, slots)`, the step of each question's last real token."""
    length = ops.sum(ops.cast(question_mask, "int32"), axis=1)
    last = ops.maximum(length - 1, 0)
    return ops.take_along_axis(attention, last[:, None, None], axis=1)[:, 0]


def _with_first_token(mask: Tensor) -> Tensor:
    """The mask, but always true at the first token, so that the mean of an empty article is not 0 over 0."""
    token_number = ops.cumsum(ops.ones_like(mask, "int32"), axis=1)
    return ops.logical_or(mask, token_number < 2)
