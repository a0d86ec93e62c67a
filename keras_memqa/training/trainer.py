import logging
import random
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any

import keras
import numpy as np
import tensorflow as tf

from keras_memqa.batching.buckets import Epochs
from keras_memqa.data import Example, Examples
from keras_memqa.errors import Diverged
from keras_memqa.recipe import Recipe
from keras_memqa.tasks import Task
from keras_memqa.training import checkpoint, devices
from keras_memqa.training.course import Course
from keras_memqa.training.observers import Observers
from keras_memqa.training.steps import Stepper
from keras_memqa.training.validation import validator

logger = logging.getLogger(__name__)


class Trainer:
    """One call of `Answerer.fit`, whose docstring has the arguments.

    Attributes:
        fingerprint: The same for two trainings only if one can go on from the other's checkpoint.
        held_out: The validation examples.
    """

    def __init__(
        self,
        task: Task,
        model: keras.Model,
        train: Examples,
        valid: Sequence[Example] | None,
        recipe: Recipe,
        seed: int,
        precision: str,
        strategy: tf.distribute.Strategy,
    ) -> None:
        self.task, self.model, self.seed, self.strategy = task, model, seed, strategy
        self.worker, self.workers = devices.worker_of(strategy)
        self.switches = [layer for layer in model.layers if getattr(layer, "linear_start", False)]
        # A short run must still end with its softmax on.
        self.course = Course(recipe, min(recipe.linear_start, recipe.epochs // 2) if self.switches else 0)
        self.best_weights: list[np.ndarray] = []
        self.stepper = Stepper(model, partial(task.loss, recipe=recipe), recipe, precision, strategy)
        training, self.validation, self.held_out = task.stores(train, valid, seed)
        self.epochs = Epochs(training, recipe.batch_size, seed, strategy.num_replicas_in_sync)
        data = training.digest(), self.validation.digest()
        self.fingerprint = checkpoint.fingerprint(model, data, recipe, seed, precision)

    def train(
        self,
        verbose: bool,
        checkpoints: str | Path | None,
        tensorboard: str | Path | None,
        callbacks: Sequence[keras.callbacks.Callback],
    ) -> list[dict[str, Any]]:
        """Leaves the model with its best weights, even if interrupted, and returns each epoch's figures."""
        course, is_chief = self.course, self.worker == 0
        folder = Path(checkpoints) if checkpoints and is_chief else None
        logs = Path(tensorboard, self.fingerprint) if tensorboard and is_chief else None
        try:
            if saved := folder and checkpoint.read(folder, self.fingerprint):
                self._restore(saved)
                if not course.finished:
                    logger.info("Going on from epoch %d of run %d.", course.epoch + 1, course.run)
            self._follow_chief()
            if not course.finished:
                self._run(
                    Observers(course, self.model, self.stepper.optimizer, callbacks, logs, verbose), folder
                )
        finally:
            self._use_softmax(True)
            if self.best_weights:
                self.model.set_weights(self.best_weights)
            self._fit_matrices(False)
        if course.best is None:
            raise Diverged("the loss was not finite from the start; try a lower learning_rate")
        best = course.history[course.best]
        best["kept"] = True
        logger.info("Kept epoch {epoch} of run {run}: {val_accuracy:.1%} on validation data.".format(**best))
        return course.history

    def _run(self, observers: Observers, folder: Path | None) -> None:
        course, validate = self.course, validator(self.task, self.model, self.validation)
        batches = iter(self.epochs.starting_at(course.epochs_in_all, self.worker, self.workers))
        with observers.training():
            while not course.finished:
                if course.run > 1 and course.epoch == 0:
                    self._start_afresh()
                self._use_softmax(not course.is_linear)
                self._fit_matrices(course.is_finishing)
                with observers.epoch():
                    loss = self.stepper.epoch(batches, self.epochs.steps, course.learning_rate)
                    # Machines may round differently, and all must stop at the same epoch.
                    figures = devices.from_chief(self.strategy, np.append(loss, validate()).tobytes())
                    if course.end_epoch(*np.frombuffer(figures).tolist()):
                        self.best_weights = self.model.get_weights()
                if folder:
                    checkpoint.write(folder, self.fingerprint, self._state())

    def _use_softmax(self, on: bool) -> None:
        for layer in self.switches:
            layer.use_softmax(on)

    def _fit_matrices(self, on: bool) -> None:
        for layer in self.model.layers:
            if hasattr(layer, "fit_matrix"):
                layer.fit_matrix(on)

    def _start_afresh(self) -> None:
        """Draws new weights in place, so that the compiled step is used again. Frozen weights stay."""
        users_state = random.getstate()
        random.seed(f"{self.seed} {self.course.run}")  # Keras's initializers take their seeds from here
        fresh = keras.models.clone_model(self.model)
        random.setstate(users_state)
        for weight, drawn in zip(self.model.trainable_weights, fresh.trainable_weights, strict=True):
            weight.assign(drawn)
        self.stepper.reset_optimizer()

    def _state(self) -> checkpoint.State:
        course = {name: value for name, value in vars(self.course).items() if name != "recipe"}
        if self.course.finished:
            return checkpoint.State(course, [], self.best_weights, [])
        variables = [variable.numpy() for variable in self.stepper.variables]
        return checkpoint.State(course, self.model.get_weights(), self.best_weights, variables)

    def _restore(self, state: checkpoint.State) -> None:
        vars(self.course).update(state.course)
        self.best_weights = state.best_weights
        if not self.course.finished:
            self.model.set_weights(state.weights)
            for variable, value in zip(self.stepper.variables, state.variables, strict=True):
                variable.assign(value)

    def _follow_chief(self) -> None:
        if self.workers > 1:
            self._restore(
                checkpoint.State.from_bytes(devices.from_chief(self.strategy, self._state().to_bytes()))
            )
