import logging
from collections.abc import Callable
from functools import partial
from typing import Any

import keras
import numpy as np
import tensorflow as tf
from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeElapsedColumn

from keras_memqa.errors import InputError
from keras_memqa.recipe import Recipe
from keras_memqa.tasks import Task
from keras_memqa.tasks.batching import Encoded, Tensors, batches
from keras_memqa.training.callbacks import KeepBest, Schedule, ShowProgress

logger = logging.getLogger(__name__)

_MOST_STEPS_PER_EXECUTION = 64


class Trainee(keras.Model):
    """Gives a network its task's loss, so that the network itself stays plain and uncompiled."""

    def __init__(self, network: keras.Model, loss: Callable[..., tf.Tensor]) -> None:
        super().__init__()
        self.network, self.example_loss = network, loss
        self.task_loss = keras.metrics.Mean(name="task_loss")
        self.built = True

    def call(self, inputs: Tensors, training: bool = False) -> Tensors:
        return self.network(inputs, training=training)

    def compute_loss(self, x: Tensors, y: Tensors, y_pred: Tensors, *_: Any, **__: Any) -> tf.Tensor:
        losses = self.example_loss(x, y, y_pred)
        self.task_loss.update_state(losses)
        return tf.reduce_mean(losses) + sum(self.network.losses)

    def compute_metrics(self, *_: Any, **__: Any) -> dict[str, tf.Tensor]:
        return {"loss": self.task_loss.result()}


def train(
    task: Task,
    model: keras.Model,
    data: tuple[Encoded, Encoded | None],
    recipe: Recipe,
    seed: int,
    verbose: bool,
) -> list[dict[str, Any]]:
    """Trains `model` in place, leaves it with its best weights, and returns each epoch's figures."""
    training, validation = data
    if validation is None:
        logger.warning("Too little data to hold any out: the validation figures are of the training data.")
    dataset = batches(training, recipe.batch_size, seed)
    trainee = Trainee(model, partial(task.loss, recipe=recipe))
    trainee.compile(
        _optimizer(recipe),
        jit_compile=recipe.jit,
        auto_scale_loss=False,
        steps_per_execution=min(len(dataset), _MOST_STEPS_PER_EXECUTION),
    )
    trainee.optimizer.build(model.trainable_weights)
    fresh_optimizer = [variable.numpy() for variable in trainee.optimizer.variables]

    schedule = Schedule(recipe, [layer for layer in model.layers if getattr(layer, "linear_start", False)])
    keeper = KeepBest(_validator(task, model, validation or training), schedule)
    columns = ["{task.description}", BarColumn(20), "epoch", MofNCompleteColumn(), TimeElapsedColumn()]
    with Progress(*columns, console=Console(stderr=True), disable=not verbose) as progress:  # type: ignore[arg-type]
        for run in range(recipe.restarts):
            if run:
                _draw_new_weights(model)
                for variable, value in zip(trainee.optimizer.variables, fresh_optimizer, strict=True):
                    variable.assign(value)
            callbacks = [schedule, keeper, ShowProgress(progress, keeper.history)]
            trainee.fit(dataset, epochs=recipe.epochs, callbacks=callbacks, shuffle=False, verbose=0)
            if keeper.best and keeper.best["val_accuracy"] >= recipe.good_enough:
                break
    if keeper.best is None:
        raise InputError("the loss was not finite from the start; try a lower learning_rate")
    model.set_weights(keeper.best_weights)
    keeper.best["kept"] = True
    logger.info(
        "Kept epoch {epoch} of run {run}: {val_accuracy:.1%} on validation data.".format(**keeper.best)
    )
    return keeper.history


def _optimizer(recipe: Recipe) -> keras.optimizers.Optimizer:
    shared = {"learning_rate": float(recipe.learning_rate), "weight_decay": recipe.weight_decay or None}
    if recipe.optimizer == "sgd":
        return keras.optimizers.SGD(clipnorm=recipe.clip, **shared)
    return keras.optimizers.Adam(beta_2=0.98, global_clipnorm=recipe.clip, **shared)


def _validator(task: Task, model: keras.Model, encoded: Encoded) -> Callable[[], tuple[float, float]]:
    """Accuracy and mean loss. Without XLA: compiling would take longer than all the validating."""
    held = list(batches(encoded, batch_size=256))
    signature = tf.nest.map_structure(_any_size, held[0], (model.input, held[0][1]))

    def measure(inputs: Tensors, targets: Tensors) -> tf.Tensor:
        batch = inputs, targets, model(inputs, training=False)
        return tf.stack([tf.cast(task.correct(*batch), tf.float32), task.loss(*batch)], axis=1)

    traced = tf.function(measure, autograph=False).get_concrete_function(*signature)

    def validate() -> tuple[float, float]:
        accuracy, loss = np.concatenate([traced(*batch) for batch in held]).mean(axis=0, dtype="float64")
        return float(accuracy), float(loss)

    return validate


def _any_size(tensor: tf.Tensor, declared: Any) -> tf.TensorSpec:
    shape = declared.shape if isinstance(declared, keras.KerasTensor) else [None] * tensor.shape.rank
    return tf.TensorSpec(shape, tensor.dtype)


def _draw_new_weights(model: keras.Model) -> None:
    """In place, so that the compiled step is used again. Frozen weights stay."""
    fresh = keras.models.clone_model(model)
    for weight, drawn in zip(model.trainable_weights, fresh.trainable_weights, strict=True):
        weight.assign(drawn)
