"""The recipe's learning rate, epoch by epoch."""

import math
from typing import Any

import keras

from keras_memqa.training.runs import Runs

# The rate's share in each epoch for which the task has stayed solved. Then the run ends.
_WINDING_DOWN = (1.0, 1.0, 0.3, 0.1, 0.03)
_LINEAR_START_SHARE = 0.5


class RecipeSchedule(keras.callbacks.Callback):
    """Sets the rate, until another callback sets one: then that is in charge for the rest of the run.

    Args:
        peak: The highest rate.
    """

    def __init__(self, runs: Runs, peak: float) -> None:
        super().__init__()
        self.runs = runs
        self.peak = peak
        self.last_set: float | None = None

    def on_epoch_begin(self, epoch: int, logs: Any = None) -> None:
        optimizer = self.model.optimizer
        if self.runs.epoch == 0 or self.last_set == float(optimizer.learning_rate.numpy()):
            optimizer.learning_rate = self.peak * _share(self.runs) * _WINDING_DOWN[self.runs.solved_epochs]
            self.last_set = float(optimizer.learning_rate.numpy())


def _share(runs: Runs) -> float:
    if runs.is_linear:
        return _LINEAR_START_SHARE
    epoch = runs.epoch - runs.linear_epochs
    epochs = runs.recipe.epochs - runs.linear_epochs
    if runs.recipe.schedule == "halving":
        return 0.5 ** (4 * epoch // epochs)
    if runs.recipe.schedule == "cosine":
        warm_up = min(1.0, (epoch + 1) / (1 + epochs / 15))
        return warm_up * (1 + math.cos(math.pi * epoch / epochs)) / 2
    return 1.0
