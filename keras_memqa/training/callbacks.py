import logging
import math
from collections.abc import Callable
from typing import Any

import keras
from rich.progress import Progress

from keras_memqa.recipe import Recipe

logger = logging.getLogger(__name__)

# With every validation answer right and the losses under these, the task is as good as learned.
_SOLVED_LOSS, _SOLVED_TRAINING_LOSS = 0.02, 0.06
# The learning rate's share in each further epoch for which that holds. Then the run ends.
_WINDING_DOWN = (1.0, 1.0, 0.3, 0.1, 0.03)


class Schedule(keras.callbacks.Callback):
    """Sets each epoch's learning rate, and the softmax switch of a linear start."""

    def __init__(self, recipe: Recipe, switches: list[Any]) -> None:
        super().__init__()
        self.recipe, self.switches = recipe, switches
        self.solved_epochs = 0
        # A short run must still end with its softmax on.
        self.linear_epochs = min(recipe.linear_start, recipe.epochs // 2) if switches else 0

    def on_train_begin(self, logs: Any = None) -> None:
        self.solved_epochs = 0

    def on_epoch_begin(self, epoch: int, logs: Any = None) -> None:
        for layer in self.switches:
            layer.use_softmax(epoch >= self.linear_epochs)
        share = self._share(epoch) * _WINDING_DOWN[self.solved_epochs]
        self.model.optimizer.learning_rate = self.recipe.learning_rate * share

    def on_train_end(self, logs: Any = None) -> None:
        for layer in self.switches:
            layer.use_softmax(True)

    def _share(self, epoch: int) -> float:
        if epoch < self.linear_epochs:
            return 0.5
        epoch, epochs = epoch - self.linear_epochs, self.recipe.epochs - self.linear_epochs
        if self.recipe.schedule == "halving":
            return 0.5 ** (4 * epoch // epochs)
        if self.recipe.schedule == "cosine":
            warm_up = min(1.0, (epoch + 1) / (1 + epochs / 15))
            return warm_up * (1 + math.cos(math.pi * epoch / epochs)) / 2
        return 1.0


class KeepBest(keras.callbacks.Callback):
    """Validates after each epoch, keeps the best weights over all runs, and ends a run that stalls.

    The best has the highest validation accuracy and then the lowest sum of the two losses.
    """

    def __init__(self, validate: Callable[[], tuple[float, float]], schedule: Schedule) -> None:
        super().__init__()
        self.validate, self.schedule = validate, schedule
        self.patience, self.first_epoch = schedule.recipe.patience, schedule.linear_epochs
        self.history: list[dict[str, Any]] = []
        self.best: dict[str, Any] | None = None
        self.best_weights: list[Any] = []
        self.run = 0

    def on_train_begin(self, logs: Any = None) -> None:
        self.run += 1
        self.top_accuracy, self.lowest_loss, self.last_gain = -1.0, math.inf, self.first_epoch

    def on_epoch_end(self, epoch: int, logs: Any = None) -> None:
        accuracy, loss = self.validate()
        if not math.isfinite(logs["loss"] + loss):
            logger.warning("The loss is not finite in epoch %d, so this run stops.", epoch + 1)
            self.model.stop_training = True
            return
        record = {"run": self.run, "epoch": epoch + 1, "loss": float(logs["loss"])}
        record |= {"val_loss": loss, "val_accuracy": accuracy}
        self.history.append(record)
        if epoch < self.first_epoch:
            return
        if self.best is None or _merit(record) > _merit(self.best):
            self.best, self.best_weights = record, self.model.network.get_weights()
        if accuracy > self.top_accuracy or loss < 0.98 * self.lowest_loss:
            self.last_gain = epoch
            self.top_accuracy, self.lowest_loss = (
                max(accuracy, self.top_accuracy),
                min(loss, self.lowest_loss),
            )
        solved = accuracy == 1 and loss < _SOLVED_LOSS and logs["loss"] < _SOLVED_TRAINING_LOSS
        self.schedule.solved_epochs = (self.schedule.solved_epochs + 1) * solved
        if self.schedule.solved_epochs == len(_WINDING_DOWN) or 0 < self.patience <= epoch - self.last_gain:
            self.model.stop_training = True


def _merit(record: dict[str, Any]) -> tuple[float, float]:
    return record["val_accuracy"], -record["val_loss"] - record["loss"]


class ShowProgress(keras.callbacks.Callback):
    """A bar for each run, with its latest figures."""

    def __init__(self, progress: Progress, history: list[dict[str, Any]]) -> None:
        super().__init__()
        self.progress, self.history = progress, history

    def on_train_begin(self, logs: Any = None) -> None:
        self.bar = self.progress.add_task("compiling", total=self.params["epochs"])

    def on_epoch_end(self, epoch: int, logs: Any = None) -> None:
        if self.history:
            text = "run {run}: loss {loss:.3f}, validation {val_accuracy:.1%}".format(**self.history[-1])
            self.progress.update(self.bar, completed=epoch + 1, description=text)
