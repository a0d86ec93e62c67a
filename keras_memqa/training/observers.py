"""Who hears of each epoch: the progress bar, TensorBoard and the user's callbacks."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import keras
from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeElapsedColumn

from keras_memqa.training.course import Course


class _InTraining:
    """The model as a Keras callback expects it, so that the model itself stays uncompiled."""

    def __init__(self, model: keras.Model, optimizer: keras.optimizers.Optimizer) -> None:
        self._model, self.optimizer, self.stop_training = model, optimizer, False

    def __getattr__(self, name: str) -> Any:
        return getattr(self._model, name)


class Observers:
    """Callbacks count the epochs over all runs, and one that stops training stops every run."""

    def __init__(
        self,
        course: Course,
        model: keras.Model,
        optimizer: keras.optimizers.Optimizer,
        callbacks: Sequence[keras.callbacks.Callback],
        tensorboard: Path | None,
        verbose: bool,
    ) -> None:
        self._course, self._model = course, _InTraining(model, optimizer)
        boards = [keras.callbacks.TensorBoard(tensorboard, write_graph=False)] if tensorboard else []
        self._boards, self._callbacks = (
            keras.callbacks.CallbackList(
                list(group), model=self._model, epochs=course.recipe.epochs, verbose=0
            )
            for group in (boards, callbacks)
        )
        columns: list[Any] = [
            "{task.description}",
            BarColumn(20),
            "epoch",
            MofNCompleteColumn(),
            TimeElapsedColumn(),
        ]
        self._progress = Progress(*columns, console=Console(stderr=True), disable=not verbose)
        self._bars: dict[int, Any] = {}

    @contextmanager
    def training(self) -> Iterator[None]:
        with self._progress:
            for group in (self._boards, self._callbacks):
                group.on_train_begin()
            yield
            for group in (self._boards, self._callbacks):
                group.on_train_end()

    @contextmanager
    def epoch(self) -> Iterator[None]:
        course = self._course
        run, recorded = course.run, len(course.history)
        # Weights without their softmax are not the model's, so no callback may keep them as the best.
        groups = [self._boards] if course.is_linear else [self._boards, self._callbacks]
        if run not in self._bars:
            self._bars[run] = self._progress.add_task("compiling", total=course.recipe.epochs)
        for group in groups:
            group.on_epoch_begin(recorded)
        yield
        for record in course.history[recorded:]:
            text = "run {run}: loss {loss:.3f}, validation {val_accuracy:.1%}".format(**record)
            self._progress.update(self._bars[run], completed=record["epoch"], description=text)
            for group in groups:
                group.on_epoch_end(
                    recorded, {name: record[name] for name in ("loss", "val_loss", "val_accuracy")}
                )
        course.finished |= self._model.stop_training
