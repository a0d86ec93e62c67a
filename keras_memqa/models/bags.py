"""The sums of embeddings that the three Bordes models share."""

import keras
from keras import ops

from keras_memqa.layers import SymbolTable
from keras_memqa.models.encoders import Tensor, dropped, inputs_of
from keras_memqa.models.recipes import qa_model
from keras_memqa.recipe import Between, Recipe
from keras_memqa.spec import Spec

RECIPE = Recipe(
    epochs=6, patience=0, batch_size=64, optimizer="adagrad", learning_rate=0.05, clip=1.0, jit=False
)
SEARCH = {"learning_rate": Between(0.01, 0.2), "dim": [32, 64, 128]}
# The share of entities that training knows by their name alone, as it will know those that come later.
_STRANGERS = 0.5


class Bags:
    """Words, which questions and names share, and the entities' and relations' own vectors."""

    def __init__(self, spec: Spec, dim: int) -> None:
        self.spec, self.dim, self.inputs = spec, dim, inputs_of(spec, "path")
        self.words = SymbolTable(spec.vocabulary_size, dim, stddev=0.2 / dim**0.5)
        self.question = ops.sum(self.words(self.inputs["question"]), axis=-2)
        self.paraphrase = ops.sum(self.words(self.inputs["paraphrase"]), axis=-2)

    def entity_table(self) -> SymbolTable:
        return SymbolTable(1 + self.spec.entities, self.dim)

    def relation_table(self) -> SymbolTable:
        return SymbolTable(2 * (1 + self.spec.relations), self.dim)

    def named(self, symbols: Tensor, own: SymbolTable, strangers: float = _STRANGERS) -> Tensor:
        """A symbol's own vector, and those of its name's words."""
        return own(dropped(symbols[..., 0], strangers)) + self.mean(
            self.words(symbols[..., 1:]), symbols[..., 1:]
        )

    def answers(self, own: SymbolTable) -> Tensor:
        """The mean of a candidate's answers."""
        return self.mean(self.named(self.inputs["answers"], own), ops.max(self.inputs["answers"], axis=-1))

    @staticmethod
    def mean(vectors: Tensor, ids: Tensor) -> Tensor:
        count = ops.sum(ops.cast(ids > 0, vectors.dtype), axis=-1, keepdims=True)
        return ops.sum(vectors, axis=-2) / ops.maximum(count, 1)

    def model(self, scores: Tensor, name: str) -> keras.Model:
        return qa_model(self.spec, self.inputs, {"scores": ops.cast(scores, "float32")}, name)
