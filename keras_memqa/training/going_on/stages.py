"""Training a trained model without its old data, and so as gently as the new data allows.

Each run goes on from the best weights so far. What growth has added learns at the full rate throughout. The
other weights are held in the first run, and take a larger share of the rate in each further one, which starts
only if the validation accuracy is short of `good_enough`.
"""

from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

import keras
import numpy as np

from keras_memqa.batching.buckets import Epochs
from keras_memqa.objectives import Objective
from keras_memqa.tasks import Task
from keras_memqa.tasks.stores import Stores
from keras_memqa.tensors.types import Tensor
from keras_memqa.training import checkpoint
from keras_memqa.training.callbacks import KeepBest, Restarts
from keras_memqa.training.choices import Choices
from keras_memqa.training.going_on.renumbering import NewEntries
from keras_memqa.training.runs import Runs
from keras_memqa.training.trainer import Trainer

# The trained weights' share of the rate, run by run, after the one in which they are held.
_SHARES = (0.03, 0.2)
# All weights' share, where generated questions rehearse what the model knew.
_REHEARSING_SHARE = 0.3
# With this share of the earlier examples given again, the recipe's rate is safe.
_REPLAYED_SHARE = 0.9
# Small steps need to be many, also where the recipe is for a few passes over a large set.
_FEWEST_STEPS = 600
_PATIENCE = 6


class Stages(NamedTuple):
    """How to train.

    Attributes:
        choices: With the recipe for going on.
        shares: The trained weights' share of the rate in each run.
        new_entries: What learns at the full rate.
        is_gentle: Whether the rates are lowered to spare what the model knew.
    """

    choices: Choices
    shares: Sequence[float]
    new_entries: NewEntries
    is_gentle: bool


def plan_stages(
    task: Task,
    stores: Stores,
    choices: Choices,
    given: Collection[str],
    callbacks: Sequence[keras.callbacks.Callback],
    new_entries: NewEntries,
    is_given_again: np.ndarray,
) -> Stages:
    """The settings that the user has `given` stand, and a rate of the user's own holds for all weights.

    `is_given_again` has a flag for each example of earlier training. With them at hand, nothing is at risk.
    """
    recipe = choices.recipe
    is_users_rate = (
        "learning_rate" in given
        or choices.compile_arguments["optimizer"] is not None
        or any(isinstance(callback, keras.callbacks.LearningRateScheduler) for callback in callbacks)
    )
    # With no example on record, Keras's own `fit` has trained it, or generated questions alone.
    has_old_data = (
        is_given_again.mean() >= _REPLAYED_SHARE if len(is_given_again) else task.generates_examples
    )
    # The recipe of a model that comes trained is gentle already.
    is_gentle = not (is_users_rate or has_old_data or task.keeps_better_start)
    is_single_run = "restarts" in given and recipe.restarts == 1
    # A linear start would undo what the softmax has learned, and a similarity matrix is learned already.
    settings: dict[str, Any] = {"linear_start": 0, "similarity": 0}
    if not has_old_data:
        # Decay that suits a few new examples would wear away what they do not rehearse.
        settings["epoch_decay"] = 0.0
    if not is_gentle:
        shares = [1.0]
    elif task.generates_examples:
        shares = [1.0]
        settings["learning_rate"] = _REHEARSING_SHARE * recipe.learning_rate
    else:
        shares = [0.0, *_SHARES] if new_entries and not is_single_run else [*_SHARES]
        steps = Epochs(stores.training, recipe.batch_size, seed=0).steps
        settings["epochs"] = max(recipe.epochs, _FEWEST_STEPS // steps)
        settings["patience"] = _PATIENCE
    settings["restarts"] = len(shares)
    recipe = recipe.but(**{name: value for name, value in settings.items() if name not in given})
    shares = [shares[min(run, len(shares) - 1)] for run in range(recipe.restarts)]
    return Stages(choices._replace(recipe=recipe), shares, new_entries, is_gentle)


class StagedTrainer(Trainer):
    """A `Trainer` whose further runs keep the weights. It takes `Stages` in place of `Choices`."""

    def __init__(
        self, model: keras.Model, objective: Objective, stores: Stores, stages: Stages, *others: Any
    ) -> None:
        super().__init__(model, objective, stores, stages.choices, *others)
        self.stages = stages
        self.fingerprint = checkpoint.fingerprint(model, self.fingerprint, stages.shares)

    def _fit(self, callbacks: list[keras.callbacks.Callback]) -> None:
        brakes = self._brakes()
        keep_best = next(callback for callback in callbacks if isinstance(callback, KeepBest))
        staged = []
        for callback in callbacks:
            is_restarts = isinstance(callback, Restarts)
            staged.append(_NextStage(keep_best, self.stages.shares, brakes) if is_restarts else callback)
            if callback is keep_best and self.stages.shares[0] == 0:
                staged.append(_UnlessUnderfitted(self.runs))
        try:
            for brake in brakes:
                brake.weight.constraint = brake
            super()._fit(staged)
        finally:
            for brake in brakes:
                brake.weight.constraint = brake.own_constraint

    def _brakes(self) -> list["_Brake"]:
        if min(self.stages.shares) == 1:
            return []
        pairs = zip(self.model.trainable_weights, self.network.trainable_weights, strict=True)
        with self.strategy.scope():
            return [_Brake(weight, self.stages.new_entries.get(id(original))) for original, weight in pairs]


class _Brake(keras.constraints.Constraint):
    """Lets a weight's trained entries take only a share of each step, whatever the optimizer."""

    def __init__(self, weight: keras.Variable, is_new: np.ndarray | None) -> None:
        self.weight = weight
        self.own_constraint = weight.constraint
        self._is_new = is_new
        self._share = keras.Variable(0.0, dtype=weight.dtype, trainable=False)
        self._before_step = keras.Variable(weight.numpy(), trainable=False)

    def begin(self, share: float) -> None:
        """From the weight as it is now, which a checkpoint or a callback may have set."""
        self._share.assign(share)
        self._before_step.assign(self.weight.numpy())

    def __call__(self, stepped: Tensor) -> Tensor:
        value = self._before_step + self._share * (stepped - self._before_step)
        if self._is_new is not None:
            value = keras.ops.where(self._is_new, stepped, value)
        if self.own_constraint:
            value = self.own_constraint(value)
        self._before_step.assign(value)
        return value


class _NextStage(keras.callbacks.Callback):
    """Starts each further run from the best weights so far, and sets each run's share."""

    def __init__(self, keep_best: KeepBest, shares: Sequence[float], brakes: Sequence[_Brake]) -> None:
        super().__init__()
        self.keep_best = keep_best
        self.shares = shares
        self.brakes = brakes

    def on_epoch_begin(self, epoch: int, logs: Any = None) -> None:
        runs = self.keep_best.runs
        if runs.is_restarting:
            self.keep_best.restore()
        for brake in self.brakes:
            brake.begin(self.shares[runs.run - 1])


class _UnlessUnderfitted(keras.callbacks.Callback):
    """The first run will not do if it cannot fit the training examples: a few can pass validation by luck."""

    def __init__(self, runs: Runs) -> None:
        super().__init__()
        self.runs = runs

    def on_epoch_end(self, epoch: int, logs: Any = None) -> None:
        runs = self.runs
        has_first_run_ended = runs.is_restarting and runs.run == 2
        if has_first_run_ended and runs.best is not None:
            accuracy = runs.history[runs.best].get("accuracy", 1.0)
            if accuracy < runs.recipe.good_enough:
                runs.finished = self.model.stop_training = False
