"""How a model is trained."""

import dataclasses
import math
from dataclasses import dataclass
from typing import Any, NamedTuple

from keras_memqa.errors import InputError, check_name

PRECISIONS = ("float32", "mixed_float16", "mixed_bfloat16")

_MAY_BE_ZERO = {
    "weight_decay",
    "linear_start",
    "supporting",
    "patience",
    "good_enough",
    "passes",
    "similarity",
}
_SHARES = {"dropout", "blanking", "empty_rate"}


@dataclass(frozen=True)
class Recipe:
    """Training settings. Each model has its own defaults; `fit` and `--set` override them by name.

    Attributes:
        epochs: The most epochs of one run.
        patience: Stop after this many epochs without a better validation result; 0 never stops.
        batch_size: Examples a step; fewer where they are very long.
        optimizer: `adam`, `sgd`, or `adagrad`, which touches only the rows of a table that a batch uses.
        learning_rate: The highest rate.
        schedule: `constant`; `halving`, at each quarter of the epochs; or `cosine`, after a warm-up.
        weight_decay: Decoupled weight decay.
        clip: The limit on the gradient's norm: for each matrix with `sgd`, overall with `adam`. With
            `adagrad` it is the limit on each row of the weights.
        linear_start: Epochs without the softmax in memories that have the switch, at half the rate.
        similarity: The last epochs, in which only a similarity matrix learns, where there is one.
        supporting: The weight of the loss that draws attention to the supporting facts.
        restarts: The most runs, each from new weights; the best on validation data is kept.
        good_enough: The validation accuracy at which no further run is started.
        jit: Compile the training step with XLA.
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

    def __post_init__(self) -> None:
        check_name("optimizer", self.optimizer, ["adam", "sgd", "adagrad"])
        check_name("schedule", self.schedule, ["constant", "halving", "cosine"])
        for field in dataclasses.fields(self):
            check_setting(field.name, getattr(self, field.name), field.default)

    def but(self, **settings: Any) -> "Recipe":
        """This recipe with some settings changed."""
        for name in settings:
            check_name("setting", name, SETTINGS)
        return dataclasses.replace(self, **settings)


class Between(NamedTuple):
    """In a model's `SEARCH`, any number in this range, on a log scale. A list there gives choices."""

    low: float
    high: float


SETTINGS = tuple(field.name for field in dataclasses.fields(Recipe))


def check_setting(name: str, value: Any, default: Any) -> None:
    """Refuses a setting that is of another kind than its default, or a number out of range."""
    kinds = {bool: "true or false", int: "a whole number", float: "a number", str: "a name"}
    if type(default) is float:
        fits = type(value) in (int, float) and math.isfinite(value)
    else:
        fits = type(value) is type(default)
    if not fits:
        raise InputError(f"{name} must be {kinds[type(default)]}, not {value!r}")
    if name in _SHARES:
        if not 0 <= value < 1:
            raise InputError(f"{name} must be at least 0 and below 1, not {value}")
    elif type(default) in (int, float) and (value < 0 or (value == 0 and name not in _MAY_BE_ZERO)):
        raise InputError(f"{name} must be {'0 or more' if name in _MAY_BE_ZERO else 'above 0'}, not {value}")
