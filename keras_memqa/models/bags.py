"""What the three Bordes models share: sums of embeddings, and a classifier that lets them say null."""

import keras
from keras import ops

from keras_memqa.layers import SymbolTable
from keras_memqa.models.encoders import Tensor, dropped, inputs_of
from keras_memqa.models.recipes import qa_model
from keras_memqa.objectives.ranking import MOST_RELATION_IDS
from keras_memqa.recipe import Between, Recipe
from keras_memqa.spec import Spec

RECIPE = Recipe(
    epochs=6, patience=0, batch_size=64, optimizer="adagrad", learning_rate=0.05, clip=1.0, jit=False
)
SEARCH = {"learning_rate": Between(0.01, 0.2), "dim": [32, 64, 128]}
# The share of symbols that training knows by their name alone, as it will know those that come later.
_ENTITY_DROPOUT = 0.5
_RELATION_DROPOUT = 0.1

_TOKEN_KINDS = 5
_TOKEN_DIM = 32
_TRIGRAM_FEATURES = 96
_WORD_DROPOUT = 0.1


class Bags:
    """Words, which questions and names share, and the entities' and relations' own vectors."""

    def __init__(self, spec: Spec, dim: int) -> None:
        self.spec = spec
        self.dim = dim
        self.inputs = inputs_of(spec, "path")
        self.words = SymbolTable(spec.vocabulary_size, dim, stddev=0.2 / dim**0.5)
        self.question = ops.sum(self.words(self.inputs["question"]), axis=-2)
        self.paraphrase = ops.sum(self.words(self.inputs["paraphrase"]), axis=-2)
        # Each relation has an id for either direction, and so has the one that training did not see.
        self._relation_ids = 2 * (1 + spec.relations)

    def entity_table(self) -> SymbolTable:
        return SymbolTable(1 + self.spec.entities, self.dim)

    def relation_table(self) -> SymbolTable:
        return SymbolTable(self._relation_ids, self.dim)

    def entity(self, symbols: Tensor, table: SymbolTable) -> Tensor:
        return self._named(symbols, table, _ENTITY_DROPOUT)

    def relation(self, symbols: Tensor, table: SymbolTable) -> Tensor:
        return self._named(symbols, table, _RELATION_DROPOUT)

    def _named(self, symbols: Tensor, table: SymbolTable, dropout: float) -> Tensor:
        """A symbol's own vector, and the mean of those of its name's words."""
        own_id, word_ids = symbols[..., 0], symbols[..., 1:]
        return table(dropped(own_id, dropout)) + masked_mean(self.words(word_ids), word_ids)

    def answers(self, table: SymbolTable) -> Tensor:
        """The mean of a candidate's answers."""
        answers = self.inputs["answers"]
        return masked_mean(self.entity(answers, table), ops.max(answers, axis=-1))

    def model(self, scores: Tensor, name: str) -> keras.Model:
        outputs = {"scores": ops.cast(scores, "float32"), "asked": self._asked_relations()}
        return qa_model(self.spec, self.inputs, outputs, name)

    def _asked_relations(self) -> Tensor:
        """For each hop, logits for the relation that the wording asks for. The papers have no such part.

        It sees no entity, so it names a relation whether the entity has it or not.
        """
        word_ids, kinds = self.inputs["wording"][..., :2], self.inputs["wording"][..., 2]
        words = SymbolTable(self.spec.vocabulary_size, _TOKEN_DIM)(dropped(word_ids, _WORD_DROPOUT))
        tokens = ops.sum(words, axis=-2) + SymbolTable(_TOKEN_KINDS, _TOKEN_DIM, stddev=0.1)(kinds)
        # A convolution, written out because the optimizer limits the norm of each row of a kernel.
        padded = ops.pad(tokens, [(0, 0), (1, 1), (0, 0)])
        trigrams = ops.concatenate([padded[:, :-2], tokens, padded[:, 2:]], axis=-1)
        features = keras.layers.Dense(_TRIGRAM_FEATURES, "relu")(trigrams)
        summary = ops.max(features * ops.cast(kinds[..., None] > 0, features.dtype), axis=1)

        classes = min(self._relation_ids, MOST_RELATION_IDS)
        hops = self.inputs["path"].shape[2]
        return ops.stack([keras.layers.Dense(classes, dtype="float32")(summary) for _ in range(hops)], axis=1)


def masked_mean(vectors: Tensor, ids: Tensor) -> Tensor:
    """The mean of the vectors whose id is not 0. The others are zeros."""
    count = ops.sum(ops.cast(ids > 0, vectors.dtype), axis=-1, keepdims=True)
    return ops.sum(vectors, axis=-2) / ops.maximum(count, 1)
