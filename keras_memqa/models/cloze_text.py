"""How the cloze readers embed and read an article and its question."""

import keras
from keras import ops

from keras_memqa.layers import EntityMarkers, LongBiLSTM, WordEmbedding
from keras_memqa.models.encoders import Tensor, inputs_of, word_embedding
from keras_memqa.spec import Spec

# The columns of the inputs `article` and `question`.
_WORD, _ENTITY, _IN_QUESTION = range(3)
# The columns of the input `mentions`.
_MENTION_TOKEN, _MENTION_ENTITY = range(2)

_EMBEDDING_STDDEV = 0.3

# The question's tokens are weighed in this many ways, such as left or right of the blank.
_MATCH_HEADS = 4
_MATCH_WINDOW = 21
_MATCH_WIDTH = 8


class EmbeddedText:
    """The article and the question as vectors, with the entities as markers.

    Attributes:
        spec: The task's.
        inputs: The model's.
        article, question: `(batch, tokens, dim)`.
        article_mask, question_mask: `(batch, tokens)`, false on padding.
        question_markers, mention_markers: `(batch, tokens)` and `(batch, mentions)`; 0 is no entity.
    """

    def __init__(self, spec: Spec, dim: int, dropout: float, features: bool) -> None:
        self.spec = spec
        self.inputs = inputs_of(spec, "article")
        article = self.inputs["article"]
        question = self.inputs["question"]
        # One call, so that training permutes the markers of all three alike.
        entities = [
            article[..., _ENTITY],
            question[..., _ENTITY],
            self.inputs["mentions"][..., _MENTION_ENTITY],
        ]
        markers = EntityMarkers(spec.entities)(entities)
        article_markers, self.question_markers, self.mention_markers = markers
        word_vectors = word_embedding(spec, dim, _EMBEDDING_STDDEV)
        # Fixed: permuted markers all have the same to learn, which is that they are entities.
        marker_vectors = WordEmbedding(1 + spec.entities, dim, _EMBEDDING_STDDEV, trainable=False)
        # Every id past 1 gets the vector of 1, so all markers share this one.
        entity_vector = WordEmbedding(2, dim, _EMBEDDING_STDDEV)

        def embed(tokens: Tensor, markers: Tensor) -> tuple[Tensor, Tensor]:
            """Which word or marker each token is, and its whole vector. Id 0 has no vector in any table."""
            words = ops.where(markers > 0, 0, tokens[..., _WORD])
            identity = word_vectors(words) + marker_vectors(markers)
            return identity, keras.layers.Dropout(dropout)(identity + entity_vector(markers))

        self._article_identity, self.article = embed(article, article_markers)
        self._question_identity, self.question = embed(question, self.question_markers)
        self.article_mask = article[..., _WORD] > 0
        self.question_mask = question[..., _WORD] > 0
        if features:
            self.article += WordEmbedding(2, dim, _EMBEDDING_STDDEV)(article[..., _IN_QUESTION])

    def read_question(self, units: int) -> Tensor:
        """`(batch, tokens, 2 units)`."""
        return LongBiLSTM(units)(self.question, mask=self.question_mask)

    def read_article(self, units: int) -> Tensor:
        """`(batch, tokens, 2 units)`."""
        return LongBiLSTM(units)(self.article, mask=self.article_mask)

    def joined(self) -> tuple[Tensor, Tensor]:
        """The question, a delimiter and the article as one sequence, and its mask."""
        delimiter_id = ops.ones_like(self.inputs["question"][:, :1, _WORD])
        delimiter = WordEmbedding(2, self.article.shape[-1], _EMBEDDING_STDDEV)(delimiter_id)
        tokens = ops.concatenate([self.question, delimiter, self.article], axis=1)
        return tokens, ops.concatenate([self.question_mask, delimiter_id > 0, self.article_mask], axis=1)

    def nearby_matches(self, question_states: Tensor) -> Tensor:
        """`(batch, tokens, width)`: where, round each token, the article has vectors like the question's.

        The LSTMs alone would need far more questions to learn that a word is like itself.
        """
        unit = keras.layers.LayerNormalization(center=False, scale=False, dtype="float32")
        article = unit(self._article_identity)
        question = unit(self._question_identity) / article.shape[-1]
        likeness = ops.relu(ops.einsum("btd,bqd->btq", article, question))
        # Narrow vectors are somewhat alike by chance, which the fourth power brings near 0.
        likeness = ops.square(ops.square(likeness))
        weights = keras.layers.Dense(_MATCH_HEADS, "sigmoid", dtype="float32")(question_states)
        matches = ops.matmul(likeness, weights)
        return keras.layers.Conv1D(_MATCH_WIDTH, _MATCH_WINDOW, padding="same")(matches)

    def at_mentions(self, tokens: Tensor, is_joined: bool = False) -> Tensor:
        """Each mention's row of `(batch, tokens, width)`, which are the article's or those of `joined`."""
        token_number = self.inputs["mentions"][..., _MENTION_TOKEN : _MENTION_TOKEN + 1]  # from 1; 0 pads
        position = ops.maximum(token_number - 1, 0)
        if is_joined:
            padded_question = ops.sum(ops.ones_like(self.inputs["question"][..., :1]), axis=1, keepdims=True)
            position += padded_question + 1
        return ops.take_along_axis(tokens, position, axis=1)
