import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from functools import cached_property, partial
from pathlib import Path
from typing import Any, ClassVar

import keras
import tensorflow as tf

from keras_memqa.answer import Answer
from keras_memqa.batching.buckets import CELLS_WORTH_A_SHAPE, Epochs, InMemory, batches, validation_batches
from keras_memqa.data import Example, Examples, Shards, hold_out
from keras_memqa.data.example import comparable
from keras_memqa.errors import InputError
from keras_memqa.recipe import Recipe
from keras_memqa.spec import Spec
from keras_memqa.tasks.preprocessor import Preprocessor
from keras_memqa.tasks.stores import Stores, in_memory, on_disk
from keras_memqa.tensors.types import Encoded, Tensors

# Training and validation examples.
Split = tuple[Sequence[Example], Sequence[Example]]
Augment = Callable[[Split, int], Split]


class Task(ABC):
    """Text to tensors and back. Its `spec` names the loss and the accuracy.

    Attributes:
        name: The task's name on the command line and in a model folder.
        request_fields: The strings in a request, named as in `Example`.
        exported: The outputs of `respond` that the export returns.
        answers_untrained: Whether a new model answers well without examples, from a pretrained encoder.
        keeps_better_start: Whether `fit` gives up its weights if they answer worse than those it began with.
        generates_examples: Whether training adds examples of its own that rehearse what a model knows.
        learns_null: Whether a training example may have no answer.
        held_out_share: The share of the examples that validates, where none are given for that.
        fewest_to_hold_out: Fewer examples than this are too precious to hold any out.
        validation_measures: What the validation figure that training prints is of.
        state_file: The file by which a snapshot shows that this class saved it.
        cells_worth_a_shape: How much padding an epoch is accepted to spare XLA one more shape of batch.
        limits: The most bytes of each request field.
    """

    name: ClassVar[str]
    request_fields: tuple[str, ...]
    answers_untrained = False
    keeps_better_start: ClassVar[bool] = False
    generates_examples: ClassVar[bool] = False
    learns_null: ClassVar[bool] = False
    held_out_share: ClassVar[float] = 0.1
    fewest_to_hold_out: ClassVar[int] = 0
    validation_measures = "validation data"
    state_file: ClassVar[str] = "task.json"
    cells_worth_a_shape = CELLS_WORTH_A_SHAPE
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
    def encode_request(self, request: Tensors) -> Tensors:
        """Raw strings to a model's inputs, dense or ragged, as `respond` encodes them."""

    @abstractmethod
    def encode_examples(self, examples: Sequence[Example]) -> Encoded:
        """Inputs, as `respond` encodes them, and the targets that the `spec`'s objective reads."""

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

    @cached_property
    def preprocessor(self) -> Preprocessor:
        """A Keras layer from raw strings, a list for each of `request_fields`, to the model's inputs."""
        layer = Preprocessor(type(self).__name__, self.spec.inputs)
        layer.use(self)
        return layer

    @property
    def signature(self) -> list[tf.TensorSpec]:
        return [tf.TensorSpec([None], tf.string, name=field) for field in self.request_fields]

    def graph(self, model: keras.Model) -> Callable[..., Tensors]:
        """`respond` as a graph, which takes a batch of raw strings for each of `request_fields`."""

        def respond(*columns: tf.Tensor) -> Tensors:
            request = dict(zip(self.request_fields, columns, strict=True))
            return even_if_empty(partial(self.respond, model), request)

        return tf.function(respond, autograph=False).get_concrete_function(*self.signature)

    def loss(
        self, inputs: Tensors, targets: Tensors, outputs: Tensors, recipe: Recipe | None = None
    ) -> tf.Tensor:
        """Each example's loss, for a loop of your own; with a recipe, also the terms that it asks for."""
        return self.spec.objective.training_loss(targets, outputs, recipe.supporting if recipe else 0.0)

    def for_model(self, builder: str) -> "Task":
        """This task, or one over the same data that gives the tensors which that builder reads."""
        return self

    def for_training(self, model: keras.Model) -> "Task":
        """This task, or one that adds only those examples to the given ones which that model is to learn."""
        return self

    def check(self, examples: Sequence[Example]) -> None:
        """Refuses examples that lack what this task needs, or are over its limits."""
        for example in examples:
            for name in self.request_fields:
                if len(_encoded(_as_given(example, name))) > self.limits.get(name, math.inf):
                    raise InputError(
                        f"{example.where}: the {name} is over the limit of {self.limits[name]:,} bytes"
                    )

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
        return _as_given(example, name)

    def request(self, examples: Sequence[Example]) -> Tensors:
        return {
            name: tf.constant([_encoded(self.field(example, name)) for example in examples], tf.string)
            for name in self.request_fields
        }

    def split(self, examples: Sequence[Example], seed: int) -> tuple[Sequence[Example], Sequence[Example]]:
        """What to train and to validate on, where no validation examples are given."""
        if len(examples) < self.fewest_to_hold_out:
            return examples, []
        return hold_out(examples, self.held_out_share, seed)

    def training_data(
        self, train: Sequence[Example], valid: Sequence[Example], seed: int
    ) -> tuple[Encoded, Encoded | None]:
        """The examples of both sides, encoded, with any that the task adds to them."""
        if not train:
            raise InputError("there are no examples to train on")
        if not self.learns_null:
            for example in train:
                if not example.answers:
                    raise InputError(
                        f"{example.where}: a {self.name} model cannot learn from having no answer"
                    )
        return self.encode_examples(train), self.encode_examples(valid) if valid else None

    def stores(
        self, train: Examples, valid: Sequence[Example] | None, seed: int, augment: Augment | None = None
    ) -> Stores:
        """`training_data` in buckets; on disk for `Shards`. Without `valid`, some of `train` is held out.

        `augment` gets the two sides once they are split, so that nothing made from one reaches the other.
        """

        def encode(
            train: Sequence[Example], valid: Sequence[Example], seed: int
        ) -> tuple[Encoded, Encoded | None]:
            if augment:
                train, valid = augment((train, valid), seed)
            return self.training_data(train, valid, seed)

        if isinstance(train, Shards):
            return on_disk(encode, train, valid, seed)
        if valid is None:
            train, valid = self.split(train, seed)
        return in_memory(encode, list(train), list(valid), seed, self.cells_worth_a_shape)

    def datasets(
        self,
        train: Examples = (),
        valid: Sequence[Example] | None = None,
        batch_size: int = 32,
        seed: int = 0,
    ) -> tuple[tf.data.Dataset, tf.data.Dataset]:
        """The training and validation batches that `Answerer.fit` uses, for Keras's own `fit`.

        They hold all that the task adds: generated questions, questions with no answer, labelled phrases.
        """
        training, validation, _ = self.stores(train, valid, seed)
        return Epochs(training, batch_size, seed).reshuffling(), validation_batches(validation)

    def dataset(
        self, examples: Sequence[Example], batch_size: int = 32, seed: int | None = None
    ) -> tf.data.Dataset:
        """These examples alone as `(inputs, targets)` batches; shuffled for training if given a seed."""
        if not examples:
            raise InputError("there are no examples; `task.datasets()` gives those that a task generates")
        store = InMemory(self.encode_examples(examples))
        return batches(store, batch_size) if seed is None else Epochs(store, batch_size, seed).reshuffling()

    def score(self, examples: Sequence[Example], answers: Sequence[Answer]) -> dict[str, Sequence[float]]:
        """Each example's `accuracy`, and its value of any metric of the task's own.

        With `weight`, the examples count that much in each mean.
        """
        hits = [
            comparable(answer.text or "") in map(comparable, example.answers or [""])
            for example, answer in zip(examples, answers, strict=True)
        ]
        return {"accuracy": hits}

    def accuracy(self, examples: Sequence[Example], answers: Sequence[Answer]) -> Sequence[float]:
        """`score`'s `accuracy` alone. A task whose other metrics take long overrides it."""
        return self.score(examples, answers)["accuracy"]


def even_if_empty(respond: Callable[[Tensors], Tensors], request: Tensors) -> Tensors:
    """An empty batch is lent a row, since a model cannot run on none."""
    count = tf.size(next(iter(request.values())))
    padding = [[0, tf.nn.relu(1 - count)]]
    filled = {name: tf.pad(column, padding, constant_values="") for name, column in request.items()}
    return {name: column[:count] for name, column in respond(filled).items()}


def _as_given(example: Example, name: str) -> str:
    value = getattr(example, name)
    return "\n".join(value) if isinstance(value, tuple) else value


def _encoded(value: str | bytes) -> bytes:
    return value if isinstance(value, bytes) else value.encode(errors="replace")
