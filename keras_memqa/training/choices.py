"""What `Answerer.fit` was given, and what an earlier `compile` was, reconciled so that none is ignored."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import keras
from keras.optimizers.schedules import LearningRateSchedule

from keras_memqa.errors import InputError
from keras_memqa.recipe import Recipe
from keras_memqa.trainable import QAModel
from keras_memqa.trainable.optimizers import optimizer_for
from keras_memqa.training.callbacks import RATE_CALLBACKS


class Choices(NamedTuple):
    """How to train.

    Attributes:
        compile_arguments: For `QAModel.compile`. Without an optimizer among them, it is the recipe's.
        follows_schedule: Whether the recipe's `schedule` sets the rate, and not something of the user's.
        may_compile_later: Whether the user has left XLA to the model's own recipe.
    """

    recipe: Recipe
    compile_arguments: dict[str, Any]
    follows_schedule: bool
    may_compile_later: bool


def choose(
    model: keras.Model,
    recipe: Recipe,
    settings: dict[str, Any],
    callbacks: Sequence[keras.callbacks.Callback],
) -> Choices:
    """`settings` come first, then what the model was compiled with, and then its recipe."""
    if any(isinstance(callback, keras.callbacks.BackupAndRestore) for callback in callbacks):
        raise InputError("BackupAndRestore does not know of restarts; pass checkpoints=FOLDER in its place")
    settings = dict(settings)
    arguments = _compile_arguments(model)
    optimizer = arguments.pop("optimizer", None)
    if isinstance(settings.get("optimizer"), keras.optimizers.Optimizer):
        optimizer = settings.pop("optimizer")
    elif "optimizer" in settings:
        optimizer = None
    rate_schedule = (
        settings.pop("learning_rate")
        if isinstance(settings.get("learning_rate"), LearningRateSchedule)
        else None
    )
    if "jit" in settings:
        arguments["jit_compile"] = "auto"
    recipe = recipe.but(**settings)

    if optimizer is not None:
        optimizer = _with_settings(keras.optimizers.get(optimizer), settings, rate_schedule)
    elif rate_schedule is not None:
        optimizer = optimizer_for(recipe, rate_schedule)

    has_rate_callback = any(isinstance(callback, RATE_CALLBACKS) for callback in callbacks)
    asks_for_schedule = "schedule" in settings and recipe.schedule != "constant"
    if asks_for_schedule and (has_rate_callback or _has_schedule(optimizer)):
        raise InputError(
            f"schedule={recipe.schedule!r} and a schedule or callback of yours both set the rate"
        )
    follows_schedule = asks_for_schedule or (optimizer is None and not has_rate_callback)
    may_compile_later = "jit" not in settings and arguments.get("jit_compile", "auto") == "auto"
    return Choices(recipe, arguments | {"optimizer": optimizer}, follows_schedule, may_compile_later)


def _compile_arguments(model: keras.Model) -> dict[str, Any]:
    if isinstance(model, QAModel):
        return model.compile_arguments
    if not model.compiled:
        return {}
    # Keras keeps no public record of the objects that it was given.
    return model._compile_config.config | {"optimizer": model.optimizer}


def _with_settings(
    optimizer: keras.optimizers.Optimizer,
    settings: dict[str, Any],
    rate_schedule: LearningRateSchedule | None,
) -> keras.optimizers.Optimizer:
    for name in ("weight_decay", "epoch_decay", "clip"):
        if name in settings:
            raise InputError(f"{name} is for the recipe's optimizer; set it on the optimizer that you gave")
    if rate_schedule is None and "learning_rate" not in settings:
        return optimizer
    if rate_schedule is not None or _has_schedule(optimizer):
        raise InputError("give a schedule to the optimizer or as learning_rate, and no other rate beside it")
    optimizer.learning_rate = float(settings["learning_rate"])
    return optimizer


def _has_schedule(optimizer: keras.optimizers.Optimizer | None) -> bool:
    return optimizer is not None and not isinstance(optimizer.learning_rate, keras.Variable)
