"""How a model is trained."""

import dataclasses
import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from keras_memqa.errors import InputError, check_name

PRECISIONS = ("float32", "mixed_float16", "mixed_bfloat16")
# Keras's optimizers, by the names that it knows them by, and `summed_sgd` and `flat_muon`.
OPTIMIZERS = (
    "adam",
    "adamw",
    "sgd",
    "summed_sgd",
    "adagrad",
    "rmsprop",
    "adadelta",
    "adafactor",
    "adamax",
    "ftrl",
    "lamb",
    "lion",
    "muon",
    "flat_muon",
    "nadam",
)
# Steps that run without a return to Python. Few enough that Ctrl-C is soon noticed.
MOST_STEPS_IN_A_CALL = 64
# With more steps than this in an epoch, fewer and less noisy ones learn more.
_ENOUGH_STEPS = 300
# Shared among more steps, `epoch_decay` would let Muon's weights grow until training collapses.
_MOST_SHARING_STEPS = 100

_MAY_BE_ZERO = {
    "weight_decay",
    "epoch_decay",
    "most_batch_size",
    "linear_start",
    "supporting",
    "patience",
    "good_enough",
    "passes",
    "similarity",
}
_KINDS = {bool: "true or false", int: "a whole number", float: "a number", str: "a name"}
_SHARES = {"dropout", "blanking", "empty_rate"}


@dataclass(frozen=True)
class Recipe:
    """Training settings. Each model has its own defaults; `fit` and `--set` override them by name.

    Attributes:
        epochs: The most epochs of one run.
        patience: Stop after this many epochs without a better validation result; 0 never stops.
        batch_size: Examples a step; fewer where they are very long.
        optimizer: One of `OPTIMIZERS`. `adagrad` touches only the rows of a table that a batch uses.
            With `summed_sgd`, the rate and `clip` apply to the sum of a batch's losses, not to their mean.
            `flat_muon` is Muon also for kernels of three axes.
        learning_rate: The highest rate.
        schedule: `constant`; `halving`, at each quarter of the epochs; or `cosine`, after a warm-up.
        weight_decay: Decoupled weight decay.
        clip: The limit on the gradient's norm: for each matrix with either `sgd`, and else overall. With
            `adagrad` it is the limit on each row of the weights.
        linear_start: Epochs without the softmax in memories that have the switch, at half the rate.
        similarity: The last epochs, in which only a similarity matrix learns, where there is one.
        supporting: The weight of the loss that draws attention to the supporting facts.
        restarts: The most runs, each from new weights; the best on validation data is kept.
        good_enough: The validation accuracy at which no further run is started.
        jit: Compile the training step with XLA.
        epoch_decay: Further weight decay, divided by an epoch's steps, but by at most 100. So it is
            strongest with few examples. A bare `compile` knows no epoch, and divides by 100.
        most_batch_size: `Answerer.fit` doubles `batch_size`, up to this, while an epoch has over 300 steps.
    """

    epochs: int = 100
    patience: int = 20
    batch_size: int = 32
    optimizer: str = "adam"
    learning_rate: float = 0.003
    schedule: str = "constant"
    weight_decay: float = 0.0
    clip: float = 5.0
    linear_start: int = 0
    supporting: float = 0.0
    restarts: int = 1
    good_enough: float = 0.99
    jit: bool = True
    similarity: int = 0
    epoch_decay: float = 0.0
    most_batch_size: int = 0

    def __post_init__(self) -> None:
        for field in dataclasses.fields(self):
            value = check_setting(field.name, getattr(self, field.name), field.default)
            object.__setattr__(self, field.name, value.lower() if isinstance(value, str) else value)
        check_name("optimizer", self.optimizer, OPTIMIZERS)
        check_name("schedule", self.schedule, ["constant", "halving", "cosine"])

    def but(self, **settings: Any) -> "Recipe":
        """This recipe with some settings changed. A `batch_size` that is given alone does not grow."""
        for name in settings:
            check_name("setting", name, SETTINGS)
        if "batch_size" in settings:
            settings.setdefault("most_batch_size", 0)
        return dataclasses.replace(self, **settings)

    def for_data(self, steps_at: Callable[[int], int]) -> "Recipe":
        """With the `batch_size` and `weight_decay` for data whose epoch has `steps_at(batch_size)` steps."""
        batch_size = self.batch_size
        while 2 * batch_size <= self.most_batch_size and steps_at(batch_size) > _ENOUGH_STEPS:
            batch_size *= 2
        weight_decay = self.decay_of_a_step(steps_at(batch_size))
        return self.but(batch_size=batch_size, weight_decay=weight_decay, epoch_decay=0.0)

    def decay_of_a_step(self, steps_in_epoch: int = _MOST_SHARING_STEPS) -> float:
        return self.weight_decay + self.epoch_decay / min(steps_in_epoch, _MOST_SHARING_STEPS)


class Between(NamedTuple):
    """In a model's `SEARCH`, any number in this range, on a log scale. A list there gives choices."""

    low: float
    high: float


SETTINGS = tuple(field.name for field in dataclasses.fields(Recipe))


def steps_in_a_call(*counts: int) -> int:
    """Keras takes the same number of steps in each call from Python, so it must divide these counts."""
    candidates = range(MOST_STEPS_IN_A_CALL, 0, -1)
    return next(steps for steps in candidates if all(count % steps == 0 for count in counts))


def divides_well(steps: int) -> bool:
    """Whether an epoch of this many steps can be taken in few calls."""
    return steps_in_a_call(steps) >= min(steps, MOST_STEPS_IN_A_CALL // 2)


def check_setting(name: str, value: Any, default: Any) -> Any:
    """The value as Python's own type. One of another kind than its default, or out of range, is refused."""
    if isinstance(value, np.generic):
        value = value.item()
    if type(default) is float:
        is_of_its_kind = type(value) in (int, float) and math.isfinite(value)
    else:
        is_of_its_kind = type(value) is type(default)
    if not is_of_its_kind:
        raise InputError(f"{name} must be {_KINDS[type(default)]}, not {value!r}")
    if type(default) in (int, float):
        _check_range(name, value)
    return value


def _check_range(name: str, value: float) -> None:
    if name in _SHARES:
        if not 0 <= value < 1:
            raise InputError(f"{name} must be at least 0 and below 1, not {value}")
    elif name in _MAY_BE_ZERO:
        if value < 0:
            raise InputError(f"{name} must be 0 or more, not {value}")
    elif value <= 0:
        raise InputError(f"{name} must be above 0, not {value}")
