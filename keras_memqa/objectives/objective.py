import dataclasses
from abc import ABC, abstractmethod
from typing import Any, NamedTuple, Self

from keras_memqa.tensors.types import Tensor, Tensors


class Classes(NamedTuple):
    """An answer as a choice among classes, which is what Keras's own losses and metrics understand.

    Attributes:
        logits: `(batch, classes)`, or `(batch, positions, classes)` for an answer of several parts.
        right: Of the same shape, true for each class that counts as right.
        real: `(batch, positions)`, false on padding; None where there is none.
    """

    logits: Tensor
    right: Tensor
    real: Tensor | None = None


@dataclasses.dataclass(frozen=True)
class Objective(ABC):
    """Scores a model's outputs against a batch's targets. A subclass's fields are its config."""

    @abstractmethod
    def loss(self, targets: Tensors, outputs: Tensors) -> Tensor:
        """Each example's loss."""

    @abstractmethod
    def correct(self, targets: Tensors, outputs: Tensors) -> Tensor:
        """Whether each example is answered rightly, or the share of it that is."""

    @abstractmethod
    def classes(self, targets: Tensors, outputs: Tensors) -> Classes:
        """The answer for a loss or a metric of Keras's own."""

    def training_loss(self, targets: Tensors, outputs: Tensors, supporting: float) -> Tensor:
        """`loss`, and with that weight a loss on the attention, where the targets say what it should be."""
        return self.loss(targets, outputs)

    def counted(self, targets: Tensors, outputs: Tensors) -> Tensor | None:
        """Which examples the accuracy is of, as 1 and 0; None for all."""
        return None

    def logits(self, inputs: Tensors, outputs: Tensors) -> Tensor:
        """What to compare with an array of labels that is given in place of the task's targets."""
        raise ValueError("This model needs its task's targets: fit it on `task.dataset(examples)`.")

    def get_config(self) -> dict[str, Any]:
        return dataclasses.asdict(self)

    @classmethod
    def from_config(cls, config: dict[str, Any]) -> Self:
        return cls(**config)
