"""The runs of one `fit`: which epoch is the best, when a run stops early, and whether another starts."""

import logging
import math
from dataclasses import dataclass, field
from typing import Any

from keras_memqa.recipe import Recipe

logger = logging.getLogger(__name__)

# With every validation answer right and the losses under these, the task is as good as learned.
_SOLVED_LOSS = 0.02
_SOLVED_TRAINING_LOSS = 0.06
# A run ends after this many such epochs in a row.
SOLVED_EPOCHS = 5
# A validation loss must fall below this share of the lowest to count as progress.
_PROGRESS = 0.98


@dataclass
class Runs:
    """Every field but `recipe` is plain data, which a checkpoint holds.

    Attributes:
        linear_epochs: How many of each run's epochs have no softmax. None of them can be the best.
        history: Each epoch's figures.
        best: The place in `history` of the epoch with the highest `validation_rank`.
        run: The present run, from 1.
        epoch: The epochs that it has finished.
        epochs_in_all: The same, over all runs.
        solved_epochs: How many of the last epochs in a row had the task as good as learned.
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
    def is_restarting(self) -> bool:
        return self.run > 1 and self.epoch == 0

    @property
    def fits_similarity(self) -> bool:
        """Whether only a similarity matrix learns now. A short run still trains its embeddings first."""
        last_epochs = min(self.recipe.similarity, self.recipe.epochs // 2)
        return self.epoch >= self.recipe.epochs - last_epochs

    def end_epoch(self, logs: dict[str, float]) -> bool:
        """Records the figures and moves on, perhaps to a new run. Returns whether they are the best yet."""
        was_linear = self.is_linear
        self.epoch += 1
        self.epochs_in_all += 1
        if not math.isfinite(logs["loss"] + logs["val_loss"]):
            logger.warning("The loss is not finite in epoch %d, so this run stops.", self.epoch)
            self._end_run()
            return False
        record = {"run": self.run, "epoch": self.epoch, **logs}
        self.history.append(record)
        if was_linear:
            return False

        is_best = self.best is None or validation_rank(record) > validation_rank(self.history[self.best])
        if is_best:
            self.best = len(self.history) - 1
        self.solved_epochs = self.solved_epochs + 1 if _is_solved(record) else 0
        if self.epoch == self.recipe.epochs or self.solved_epochs == SOLVED_EPOCHS or self._has_stalled():
            self._end_run()
        return is_best

    def _has_stalled(self) -> bool:
        """Whether neither validation figure has improved for `patience` epochs."""
        top_accuracy = -1.0
        lowest_loss = math.inf
        last_gain = 0
        softmax_epochs = self.epoch - self.linear_epochs
        for record in self.history[-softmax_epochs:]:
            if record["val_accuracy"] > top_accuracy or record["val_loss"] < _PROGRESS * lowest_loss:
                top_accuracy = max(record["val_accuracy"], top_accuracy)
                lowest_loss = min(record["val_loss"], lowest_loss)
                last_gain = record["epoch"]
        return 0 < self.recipe.patience <= self.epoch - last_gain

    def _end_run(self) -> None:
        best_accuracy = -1.0 if self.best is None else self.history[self.best]["val_accuracy"]
        self.finished = best_accuracy >= self.recipe.good_enough or self.run == self.recipe.restarts
        self.run += 1
        self.epoch = 0
        self.solved_epochs = 0


def validation_rank(record: dict[str, Any]) -> tuple[float, float]:
    """Higher for a better epoch: by validation accuracy, and then by the losses."""
    return record["val_accuracy"], -record["val_loss"] - record["loss"]


def _is_solved(record: dict[str, Any]) -> bool:
    has_low_losses = record["val_loss"] < _SOLVED_LOSS and record["loss"] < _SOLVED_TRAINING_LOSS
    return record["val_accuracy"] == 1 and has_low_losses
