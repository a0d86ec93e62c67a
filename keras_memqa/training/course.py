"""How far training has come, and what follows from that: the rate, the best epoch, when to stop."""

import logging
import math
from dataclasses import dataclass, field
from typing import Any

from keras_memqa.recipe import Recipe

logger = logging.getLogger(__name__)

# With every validation answer right and the losses under these, the task is as good as learned.
_SOLVED_LOSS, _SOLVED_TRAINING_LOSS = 0.02, 0.06
# The learning rate's share in each further epoch for which that holds. Then the run ends.
_WINDING_DOWN = (1.0, 1.0, 0.3, 0.1, 0.03)


@dataclass
class Course:
    """The runs of one `fit`. Every field but `recipe` is plain data, which a checkpoint holds.

    Attributes:
        linear_epochs: How many of each run's epochs have no softmax. None of them can be the best.
        history: Each epoch's figures.
        best: The place in `history` of the highest validation accuracy, and then the lowest losses.
        run: The present run, from 1.
        epoch: The epochs that it has finished.
        epochs_in_all: The same, over all runs.
    """

    recipe: Recipe
    linear_epochs: int
    history: list[dict[str, Any]] = field(default_factory=list)
    best: int | None = None
    run: int = 1
    epoch: int = 0
    epochs_in_all: int = 0
    finished: bool = False
    solved_epochs: int = 0

    @property
    def is_linear(self) -> bool:
        return self.epoch < self.linear_epochs

    @property
    def is_finishing(self) -> bool:
        """Whether only a similarity matrix learns now. A short run still trains its embeddings first."""
        return self.epoch >= self.recipe.epochs - min(self.recipe.similarity, self.recipe.epochs // 2)

    @property
    def learning_rate(self) -> float:
        return self.recipe.learning_rate * self._scheduled_share() * _WINDING_DOWN[self.solved_epochs]

    def _scheduled_share(self) -> float:
        if self.is_linear:
            return 0.5
        epoch, epochs = self.epoch - self.linear_epochs, self.recipe.epochs - self.linear_epochs
        if self.recipe.schedule == "halving":
            return 0.5 ** (4 * epoch // epochs)
        if self.recipe.schedule == "cosine":
            warm_up = min(1.0, (epoch + 1) / (1 + epochs / 15))
            return warm_up * (1 + math.cos(math.pi * epoch / epochs)) / 2
        return 1.0

    def end_epoch(self, loss: float, val_loss: float, val_accuracy: float) -> bool:
        """Records the figures and moves on, perhaps to a new run. Returns whether they are the best yet."""
        was_linear, is_best = self.is_linear, False
        self.epoch, self.epochs_in_all = self.epoch + 1, self.epochs_in_all + 1
        if not math.isfinite(loss + val_loss):
            logger.warning("The loss is not finite in epoch %d, so this run stops.", self.epoch)
            self._end_run()
            return False
        record = {"run": self.run, "epoch": self.epoch, "loss": loss}
        self.history.append(record | {"val_loss": val_loss, "val_accuracy": val_accuracy})
        if not was_linear:
            if is_best := self.best is None or merit(self.history[-1]) > merit(self.history[self.best]):
                self.best = len(self.history) - 1
            solved = val_accuracy == 1 and val_loss < _SOLVED_LOSS and loss < _SOLVED_TRAINING_LOSS
            self.solved_epochs = (self.solved_epochs + 1) * solved
            if (
                self.epoch == self.recipe.epochs
                or self.solved_epochs == len(_WINDING_DOWN)
                or self._stalled()
            ):
                self._end_run()
        return is_best

    def _stalled(self) -> bool:
        top_accuracy, lowest_loss, last_gain = -1.0, math.inf, 0
        for record in self.history[self.linear_epochs - self.epoch :]:
            if record["val_accuracy"] > top_accuracy or record["val_loss"] < 0.98 * lowest_loss:
                top_accuracy = max(record["val_accuracy"], top_accuracy)
                lowest_loss, last_gain = min(record["val_loss"], lowest_loss), record["epoch"]
        return 0 < self.recipe.patience <= self.epoch - last_gain

    def _end_run(self) -> None:
        good = self.best is not None and self.history[self.best]["val_accuracy"] >= self.recipe.good_enough
        self.finished = good or self.run == self.recipe.restarts
        self.run, self.epoch, self.solved_epochs = self.run + 1, 0, 0


def merit(record: dict[str, Any]) -> tuple[float, float]:
    return record["val_accuracy"], -record["val_loss"] - record["loss"]
