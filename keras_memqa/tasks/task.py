from abc import ABC, abstractmethod
from collections.abc import Sequence
from pathlib import Path
from typing import Any, ClassVar

import keras
import tensorflow as tf

from keras_memqa.answer import Answer
from keras_memqa.batching.buckets import Epochs, InMemory, batches
from keras_memqa.data import Example, hold_out
from keras_memqa.data.example import comparable
from keras_memqa.errors import InputError
from keras_memqa.recipe import Recipe
from keras_memqa.spec import Spec
from keras_memqa.tensors.types import Encoded, Tensors


class Task(ABC):
    """Text to tensors and back, the loss and the metrics.

    Attributes:
        name: The task's name on the command line and in a model folder.
        request_fields: The strings in a request, named as in `Example`.
        exported: The outputs of `respond` that the export returns.
        answers_untrained: Whether a new model answers well without examples, from a pretrained encoder.
        limits: The most bytes of each request field.
    """

    name: ClassVar[str]
    request_fields: tuple[str, ...]
    answers_untrained = False
    limits: ClassVar[dict[str, int]] = {}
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
    def load(cls, folder: Path) -> "Task":
        """Reads what `save` wrote."""

    def for_model(self, builder: str) -> "Task":
        """This task, or one over the same data that gives the tensors which that builder reads."""
        return self

    def check(self, examples: Sequence[Example]) -> None:
        """Refuses examples that lack what this task needs, or are over its limits."""
        for example in examples:
            for name in filter(self.limits.__contains__, self.request_fields):
                if len(_encoded(Task.field(self, example, name))) > self.limits[name]:
                    raise InputError(
                        f"{example.where}: the {name} is over the limit of {self.limits[name]:,} bytes"
                    )

    def check_export(self, model: keras.Model) -> None:  # noqa: B027
        """Refuses a model that needs more than TensorFlow to answer."""

    def to_example(self, question: str, context: str, candidates: tuple[str, ...], image: str) -> Example:
        """The example that `Answerer.ask`'s arguments stand for."""
        example = Example(question, context, candidates=candidates, image=image, source="the request")
        for name in ("context", "candidates", "image"):
            if getattr(example, name) and name not in self.request_fields:
                raise InputError(f"a {self.name} model takes no {name}")
        self.check_request(example)
        return example

    def check_request(self, example: Example) -> None:
        """Refuses what `ask` cannot answer; by default, only what is over the limits."""
        Task.check(self, [example])

    def field(self, example: Example, name: str) -> str | bytes:
        """One of `request_fields`, as the export takes it."""
        value = getattr(example, name)
        return "\n".join(value) if isinstance(value, tuple) else value

    def request(self, examples: Sequence[Example]) -> Tensors:
        return {
            name: tf.constant([_encoded(self.field(example, name)) for example in examples], tf.string)
            for name in self.request_fields
        }

    def split(self, examples: Sequence[Example], seed: int) -> tuple[Sequence[Example], Sequence[Example]]:
        """What to train and to validate on, where no validation examples are given."""
        return hold_out(examples, seed=seed)

    def training_data(
        self, train: Sequence[Example], valid: Sequence[Example], seed: int
    ) -> tuple[Encoded, Encoded | None]:
        """The examples of both sides, encoded, with any that the task adds to them."""
        if not train:
            raise InputError("there are no examples to train on")
        return self.encode_examples(train), self.encode_examples(valid) if valid else None

    def dataset(
        self, examples: Sequence[Example], batch_size: int = 32, seed: int | None = None
    ) -> tf.data.Dataset:
        """`(inputs, targets)` batches, bucketed by length; shuffled for training if given a seed."""
        store = InMemory(self.encode_examples(examples))
        return batches(store, batch_size) if seed is None else Epochs(store, batch_size, seed).reshuffling()

    def score(self, examples: Sequence[Example], answers: Sequence[Answer]) -> dict[str, Sequence[float]]:
        """Each example's `accuracy`, and its value of any metric of the task's own.

        With `weight`, the examples count that much in each mean.
        """
        pairs = zip(examples, answers, strict=True)
        return {"accuracy": [comparable(a.text or "") in map(comparable, e.answers) for e, a in pairs]}


def _encoded(value: str | bytes) -> bytes:
    return value if isinstance(value, bytes) else value.encode(errors="replace")
