"""The Keras callbacks that make one `keras.Model.fit` follow a recipe through all its runs."""

import random
from collections.abc import Sequence
from typing import Any

import keras
import numpy as np
from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeElapsedColumn

from keras_memqa.training.runs import Runs

RATE_CALLBACKS = (keras.callbacks.LearningRateScheduler, keras.callbacks.ReduceLROnPlateau)


class Restarts(keras.callbacks.Callback):
    """Starts each further run from new weights, drawn in place so that the compiled step is used again."""

    def __init__(self, runs: Runs, seed: int, optimizer: keras.optimizers.Optimizer) -> None:
        super().__init__()
        self.runs = runs
        self.seed = seed
        has_further_runs = runs.recipe.restarts > 1
        self._first_state = [variable.numpy() for variable in optimizer.variables] if has_further_runs else []

    def on_epoch_begin(self, epoch: int, logs: Any = None) -> None:
        if not self.runs.is_restarting:
            return
        users_state = random.getstate()
        random.seed(f"{self.seed} {self.runs.run}")  # Keras's initializers take their seeds from here
        fresh = keras.models.clone_model(self.model.plain())
        random.setstate(users_state)
        for weight, drawn in zip(self.model.trainable_weights, fresh.trainable_weights, strict=True):
            weight.assign(drawn.numpy())
        for variable, value in zip(self.model.optimizer.variables, self._first_state, strict=True):
            variable.assign(value)


class Switches(keras.callbacks.Callback):
    """Takes the softmax out for a linear start, and lets only a similarity matrix learn at a run's end."""

    def __init__(self, runs: Runs) -> None:
        super().__init__()
        self.runs = runs
        self._positions: dict[str, bool] = {}

    def on_epoch_begin(self, epoch: int, logs: Any = None) -> None:
        positions = {"softmax": not self.runs.is_linear, "similarity": self.runs.fits_similarity}
        if positions != self._positions:
            set_switches(self.model, **positions)
            self._positions = positions


def set_switches(model: keras.Model, softmax: bool = True, similarity: bool = False) -> None:
    for layer in model.layers:
        if has_linear_start(layer):
            layer.use_softmax(softmax)
        if hasattr(layer, "fit_matrix"):
            layer.fit_matrix(similarity)


def has_linear_start(layer: keras.Layer) -> bool:
    return getattr(layer, "linear_start", False)


class KeepBest(keras.callbacks.Callback):
    """Records each epoch in `runs`, stops when they are finished, and ends with the best epoch's weights."""

    def __init__(self, runs: Runs) -> None:
        super().__init__()
        self.runs = runs
        self.best_weights: list[np.ndarray] | None = None
        self._averaged_weights: list[np.ndarray] | None = None

    def on_test_begin(self, logs: Any = None) -> None:
        if self.model.optimizer.use_ema:  # the moving average is in the model only while it is validated
            self._averaged_weights = self.model.get_weights()

    def on_epoch_end(self, epoch: int, logs: Any = None) -> None:
        # In their shortest spelling, since float32's 95% is otherwise just short of `good_enough=0.95`.
        figures = {
            name: float(str(np.float32(value))) for name, value in logs.items() if isinstance(value, float)
        }
        if self.runs.end_epoch(figures):
            self.best_weights = self._averaged_weights or self.model.get_weights()
        if self.runs.finished:
            self.model.stop_training = True

    def on_train_end(self, logs: Any = None) -> None:
        self.restore()

    def restore(self) -> None:
        if self.best_weights:
            self.model.set_weights(self.best_weights)
        set_switches(self.model)


class CopyWeights(keras.callbacks.Callback):
    """Keeps a model up to date with the copy of it that is trained, for callbacks that use the first."""

    def __init__(self, original: keras.Model) -> None:
        super().__init__()
        self.original = original

    def on_epoch_end(self, epoch: int, logs: Any = None) -> None:
        self.original.set_weights(self.model.get_weights())


class ProgressBar(keras.callbacks.Callback):
    """A bar for each run, on standard error. It shows within `with bar.progress`."""

    def __init__(self, runs: Runs, verbose: bool) -> None:
        super().__init__()
        self.runs = runs
        columns: list[Any] = ["{task.description}", BarColumn(20), "epoch", MofNCompleteColumn()]
        self.progress = Progress(
            *columns, TimeElapsedColumn(), console=Console(stderr=True), disable=not verbose
        )
        self._bars: dict[int, Any] = {}

    def on_epoch_begin(self, epoch: int, logs: Any = None) -> None:
        if self.runs.run not in self._bars:
            self._bars[self.runs.run] = self.progress.add_task("compiling", total=self.runs.recipe.epochs)

    def on_epoch_end(self, epoch: int, logs: Any = None) -> None:
        record = self.runs.history[-1] if self.runs.history else {}
        if record.get("run") in self._bars:
            text = "run {run}: loss {loss:.3f}, validation {val_accuracy:.1%}".format(**record)
            self.progress.update(self._bars[record["run"]], completed=record["epoch"], description=text)


class UsersCallbacks(keras.callbacks.CallbackList):
    """The callbacks given to `Answerer.fit`. An epoch's number is its place in the history, over all runs.

    Weights without their softmax are not the model's, so no callback may judge or keep them: of a linear
    start, only a `LearningRateScheduler` hears. Those that set the rate begin again with each run.
    """

    def __init__(self, runs: Runs, callbacks: Sequence[keras.callbacks.Callback]) -> None:
        super().__init__(list(callbacks))
        self.runs = runs
        self._every = list(callbacks)
        self._place = 0

    def set_params(self, params: dict[str, Any]) -> None:
        super().set_params(params | {"epochs": self.runs.recipe.epochs} if params else params)

    def on_epoch_begin(self, epoch: int, logs: Any = None) -> None:
        self._place = len(self.runs.history)
        self.callbacks = [one for one in self._every if _is_scheduler(one) or not self.runs.is_linear]
        for callback in self._every:
            if self.runs.is_restarting and isinstance(callback, RATE_CALLBACKS):
                callback.on_train_begin()
        for callback in self.callbacks:
            callback.on_epoch_begin(self.runs.epoch if _is_scheduler(callback) else self._place, logs)

    def on_epoch_end(self, epoch: int, logs: Any = None) -> None:
        if len(self.runs.history) > self._place:  # else its loss was not finite
            super().on_epoch_end(self._place, logs)
        if self.model.stop_training:
            self.runs.finished = True

    def on_train_end(self, logs: Any = None) -> None:
        self.callbacks = self._every
        super().on_train_end(logs)
        for callback in self.callbacks:
            if isinstance(callback, keras.callbacks.EarlyStopping) and callback.best_weights is not None:
                self.runs.best = callback.best_epoch  # it has restored that epoch's weights


def _is_scheduler(callback: keras.callbacks.Callback) -> bool:
    return isinstance(callback, keras.callbacks.LearningRateScheduler)
