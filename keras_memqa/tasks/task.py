from abc import ABC, abstractmethod
from collections.abc import Sequence
from pathlib import Path
from typing import Any, ClassVar, Self

import keras
import tensorflow as tf

from keras_memqa.answer import Answer
from keras_memqa.data import Example, hold_out
from keras_memqa.data.example import comparable
from keras_memqa.errors import InputError
from keras_memqa.recipe import Recipe
from keras_memqa.spec import Spec
from keras_memqa.tasks.batching import Encoded, Epochs, InMemory, Tensors, batches


class Task(ABC):
    """Text to tensors and back, the loss and the metrics.

    Attributes:
        name: The task's name on the command line and in a model folder.
        request_fields: The strings in a request, named as in `Example`.
        exported: The outputs of `respond` that the export returns.
    """

    name: ClassVar[str]
    request_fields: ClassVar[tuple[str, ...]]
    exported: ClassVar[tuple[str, ...]] = ("answer", "confidence", "evidence", "evidence_weight")

    @property
    @abstractmethod
    def spec(self) -> Spec:
        """What a model builder needs to know."""

    @property
    @abstractmethod
    def resources(self) -> list[Any]:
        """The tables and variables that `respond` uses, for the export to carry."""

    @abstractmethod
    def encode_examples(self, examples: Sequence[Example]) -> Encoded:
        """Inputs and targets, through the same function that `respond` encodes with."""

    @abstractmethod
    def loss(
        self, inputs: Tensors, targets: Tensors, outputs: Tensors, recipe: Recipe | None = None
    ) -> tf.Tensor:
        """The loss of each example in a batch; with a recipe, also the extra terms that it asks for."""

    @abstractmethod
    def correct(self, inputs: Tensors, targets: Tensors, outputs: Tensors) -> tf.Tensor:
        """Whether each example in a batch is answered rightly."""

    @abstractmethod
    def respond(self, model: keras.Model, request: Tensors) -> Tensors:
        """Raw strings to answers, in TensorFlow ops alone. `ask`, `evaluate` and the export run this."""

    @abstractmethod
    def to_answer(self, response: dict[str, Any]) -> Answer:
        """One row of `respond`'s outputs, as NumPy values, to an `Answer`."""

    @abstractmethod
    def save(self, folder: Path) -> None:
        """Writes the task's own files, as data that runs no code when it is read."""

    @classmethod
    @abstractmethod
    def load(cls, folder: Path) -> Self:
        """Reads what `save` wrote."""

    def check(self, examples: Sequence[Example]) -> None:  # noqa: B027
        """Refuses examples that lack what this task needs."""

    def training_data(
        self, train: Sequence[Example], valid: Sequence[Example] | None, seed: int
    ) -> tuple[Encoded, Encoded | None]:
        """What to train and to validate on. There is no validation data if none can be held out."""
        if not train:
            raise InputError("there are no examples to train on")
        if valid is None:
            train, valid = hold_out(train, seed=seed)
        return self.encode_examples(train), self.encode_examples(valid) if valid else None

    def dataset(
        self, examples: Sequence[Example], batch_size: int = 32, seed: int | None = None
    ) -> tf.data.Dataset:
        """`(inputs, targets)` batches, bucketed by length; shuffled for training if given a seed."""
        store = InMemory(self.encode_examples(examples))
        return batches(store, batch_size) if seed is None else Epochs(store, batch_size, seed).reshuffling()

    def score(self, examples: Sequence[Example], answers: Sequence[Answer]) -> dict[str, Sequence[float]]:
        """Each example's `accuracy`, and its value of any metric of the task's own."""
        pairs = zip(examples, answers, strict=True)
        return {"accuracy": [comparable(a.text or "") in map(comparable, e.answers) for e, a in pairs]}
