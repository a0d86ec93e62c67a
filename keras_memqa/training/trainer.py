import logging
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import keras
import tensorflow as tf

from keras_memqa.batching.buckets import Epochs, validation_batches
from keras_memqa.errors import Diverged
from keras_memqa.objectives import Objective
from keras_memqa.tasks.stores import Stores
from keras_memqa.trainable import QAModel
from keras_memqa.training import checkpoint, devices
from keras_memqa.training.callbacks import (
    CopyWeights,
    KeepBest,
    ProgressBar,
    Restarts,
    Switches,
    UsersCallbacks,
    has_linear_start,
)
from keras_memqa.training.choices import Choices
from keras_memqa.training.compiling import CompileAfterTrial, is_worth_a_trial
from keras_memqa.training.precision import computes_in, with_precision
from keras_memqa.training.runs import Runs
from keras_memqa.training.schedule import RecipeSchedule

logger = logging.getLogger(__name__)


class Trainer:
    """One call of `Answerer.fit`, whose docstring has the arguments, as one call of `keras.Model.fit`.

    Attributes:
        network: What Keras fits: the model, or a copy if another precision or strategy calls for one.
        fingerprint: The same for two trainings only if one can go on from the other's checkpoint.
    """

    def __init__(
        self,
        model: keras.Model,
        objective: Objective,
        stores: Stores,
        choices: Choices,
        seed: int,
        precision: str,
        strategy: tf.distribute.Strategy,
    ) -> None:
        self.model = model
        self.stores = stores
        recipe = choices.recipe.for_data(lambda batch_size: Epochs(stores.training, batch_size, seed).steps)
        self.choices = choices._replace(recipe=recipe)
        self.seed = seed
        self.strategy = strategy
        self.is_copy = not (computes_in(model, precision) and devices.lives_in(model, strategy))
        self.network = self._compiled_network(objective, precision)

        linear_epochs = 0
        if any(map(has_linear_start, model.layers)):
            # A short run must still end with its softmax on.
            linear_epochs = min(recipe.linear_start, recipe.epochs // 2)
        self.runs = Runs(recipe, linear_epochs)

        data = stores.training.digest(), stores.validation.digest()
        compiled = _described([self.network.optimizer, self.network.loss])
        self.fingerprint = checkpoint.fingerprint(model, data, recipe, seed, precision, compiled)

    def _compiled_network(self, objective: Objective, precision: str) -> QAModel:
        arguments = self.choices.compile_arguments
        with self.strategy.scope():
            if self.is_copy:
                network = QAModel.around(with_precision(self.model, precision), objective)
                # The user's optimizer and metrics belong to the model's own variables and devices.
                arguments = keras.tree.map_structure(_remade, arguments)
            elif isinstance(self.model, QAModel):
                network = self.model
            else:
                network = QAModel.around(self.model, objective)
            network.compile(**arguments, recipe=self.choices.recipe)
            if not network.optimizer.built:
                network.optimizer.build(network.trainable_variables)
        return network

    def train(
        self,
        verbose: bool,
        checkpoints: str | Path | None,
        tensorboard: str | Path | None,
        callbacks: Sequence[keras.callbacks.Callback],
    ) -> list[dict[str, Any]]:
        """Leaves the model with its best weights, even if interrupted, and returns each epoch's figures."""
        is_chief = devices.worker_of(self.strategy)[0] == 0
        keep_best = KeepBest(self.runs)
        progress_bar = ProgressBar(self.runs, verbose)
        ours = [*self._before_an_epoch(callbacks), keep_best, progress_bar]
        if self.is_copy and callbacks:
            ours.append(CopyWeights(self.model))
        if tensorboard and is_chief:
            ours.append(keras.callbacks.TensorBoard(Path(tensorboard, self.fingerprint), write_graph=False))
        path = Path(checkpoints, f"{self.fingerprint}.npz") if checkpoints and is_chief else None
        saver = checkpoint.Checkpoint(self.runs, [*ours, *callbacks], path)
        self._resume(saver)
        try:
            if not self.runs.finished:
                with progress_bar.progress:
                    # The user's come after ours, to have the last word on the rate and the weights.
                    self._fit([*ours, UsersCallbacks(self.runs, callbacks), saver])
        except BaseException:
            keep_best.set_model(self.network)
            keep_best.restore()
            raise
        finally:
            self.network.train_function = None  # that of a trial takes only this training's batches
            if self.is_copy:
                self.model.set_weights(self.network.get_weights())
        if self.runs.best is None:
            raise Diverged("the loss was not finite from the start; try a lower learning_rate")
        self.runs.history[self.runs.best]["kept"] = True
        return self.runs.history

    def _before_an_epoch(self, users: Sequence[keras.callbacks.Callback]) -> list[keras.callbacks.Callback]:
        optimizer = self.network.optimizer
        callbacks = [Restarts(self.runs, self.seed, optimizer), Switches(self.runs)]
        if self.choices.follows_schedule:
            callbacks.append(RecipeSchedule(self.runs, peak=float(optimizer.learning_rate.numpy())))
        if optimizer.use_ema and not any(isinstance(one, keras.callbacks.SwapEMAWeights) for one in users):
            callbacks.append(keras.callbacks.SwapEMAWeights())
        return callbacks

    def _resume(self, saver: checkpoint.Checkpoint) -> None:
        """Goes on from the chief's checkpoint, or else from its first weights."""
        saver.set_model(self.network)
        state = saver.read()
        if devices.worker_of(self.strategy)[1] > 1:
            own = state or saver.state()
            state = checkpoint.State.from_bytes(devices.from_chief(self.strategy, own.to_bytes()))
        if state:
            saver.restore(state)
        if self.runs.epochs_in_all and not self.runs.finished:
            logger.info("Going on from epoch %d of run %d.", self.runs.epoch + 1, self.runs.run)

    def _fit(self, callbacks: list[keras.callbacks.Callback]) -> None:
        recipe = self.choices.recipe
        replicas = self.strategy.num_replicas_in_sync
        # Only a compiled step is quick enough for the calls from Python to matter.
        epochs = Epochs(self.stores.training, recipe.batch_size, self.seed, replicas, in_few_calls=recipe.jit)
        validation = validation_batches(self.stores.validation)
        if replicas > 1:
            validation = devices.for_each_replica(validation, replicas)
        training = epochs.starting_at(self.runs.epochs_in_all)
        if self.choices.may_compile_later and is_worth_a_trial(self.network, epochs):
            callbacks = [CompileAfterTrial(self.runs, training.element_spec), *callbacks]
        self.network.fit(
            training,
            steps_per_epoch=epochs.steps,
            initial_epoch=self.runs.epochs_in_all,
            epochs=recipe.restarts * recipe.epochs,
            validation_data=validation,
            callbacks=callbacks,
            verbose=0,
        )


def _remade(argument: Any) -> Any:
    if isinstance(argument, keras.optimizers.Optimizer | keras.metrics.Metric):
        return type(argument).from_config(argument.get_config())
    return argument


def _described(config: Any) -> Any:
    """The same in every process, which neither an object's `repr` nor a name that Keras gave it is."""
    if hasattr(config, "get_config"):
        return type(config).__name__, _described(config.get_config())
    if isinstance(config, dict):
        return {key: _described(value) for key, value in config.items() if key != "name"}
    if isinstance(config, list | tuple):
        return [_described(value) for value in config]
    return getattr(config, "__name__", config)
