import math
from collections.abc import Sequence
from typing import Any

import keras
from keras import ops

from keras_memqa.recipe import Recipe
from keras_memqa.tensors.types import Tensor

if keras.backend.backend() == "tensorflow":
    import tensorflow as tf

# A matrix with fewer rows or columns than this is a few vectors, which Muon would force apart.
_THINNEST_MATRIX = 16


def optimizer_for(recipe: Recipe, learning_rate: Any = None) -> keras.optimizers.Optimizer:
    """The recipe's optimizer, at its own rate or at this one, which may be a schedule."""
    if learning_rate is None:
        learning_rate = float(recipe.learning_rate)
    weight_decay = recipe.decay_of_a_step() or None
    if recipe.optimizer == "adagrad":
        return RowAdagrad(learning_rate, recipe.clip, weight_decay=weight_decay)
    if recipe.optimizer == "sgd":
        return keras.optimizers.SGD(learning_rate, weight_decay=weight_decay, clipnorm=recipe.clip)
    if recipe.optimizer == "summed_sgd":
        clip = recipe.clip / recipe.batch_size
        return SummedSGD(learning_rate, recipe.batch_size, weight_decay=weight_decay, clipnorm=clip)
    settings = {"learning_rate": learning_rate, "weight_decay": weight_decay, "global_clipnorm": recipe.clip}
    if recipe.optimizer == "adam":
        settings["beta_2"] = 0.98
    if recipe.optimizer == "flat_muon":
        return FlatMuon(**settings, adam_weight_decay=weight_decay, adam_beta_2=0.98)
    if recipe.optimizer == "adamw":
        settings["weight_decay"] = weight_decay or 0.0  # it refuses None
    return keras.optimizers.get({"class_name": recipe.optimizer, "config": settings})


@keras.saving.register_keras_serializable(package="keras_memqa")
class SummedSGD(keras.optimizers.SGD):
    """SGD that steps as if the loss were the sum over `batch_size` examples, as some papers' rates assume."""

    def __init__(self, learning_rate: Any, batch_size: int, **kwargs: Any) -> None:
        super().__init__(learning_rate, **kwargs)
        self.batch_size = batch_size

    def update_step(self, gradient: Any, variable: Any, learning_rate: Tensor) -> None:
        super().update_step(gradient, variable, learning_rate * self.batch_size)

    def get_config(self) -> dict[str, Any]:
        return super().get_config() | {"batch_size": self.batch_size}


@keras.saving.register_keras_serializable(package="keras_memqa")
class FlatMuon(keras.optimizers.Muon):
    """Muon that takes a kernel of three axes as one matrix. Keras's leaves such a kernel to Adam.

    Adam trains the embeddings, a decoder's weights, and those that are vectors or nearly so.
    """

    def _should_use_adamw(self, variable: Any) -> bool:
        if len(variable.shape) not in (2, 3) or "embedding" in variable.path or "decoder" in variable.path:
            return True
        return min(_as_matrix(variable.shape)) < _THINNEST_MATRIX

    def zeropower_via_newtonschulz5(self, x: Tensor, steps: int) -> Tensor:
        matrix = ops.reshape(x, _as_matrix(x.shape))
        return ops.reshape(super().zeropower_via_newtonschulz5(matrix, steps), x.shape)

    def lr_adjust(self, x: Tensor) -> Tensor:
        return x * (self.rms_rate * max(_as_matrix(x.shape)) ** 0.5)


def _as_matrix(shape: Sequence[int]) -> tuple[int, int]:
    """A middle axis joins the shorter of its neighbours."""
    first, *middle, last = shape
    if first < last:
        return first * math.prod(middle), last
    return first, math.prod(middle) * last


@keras.saving.register_keras_serializable(package="keras_memqa")
class RowAdagrad(keras.optimizers.Optimizer):
    """Adagrad that touches only the rows that have a gradient, and holds each one's norm at most `max_norm`.

    Keras's optimizers pass over a whole table at each step. A row's entries share one accumulator.
    """

    def __init__(self, learning_rate: Any, max_norm: float, name: str = "row_adagrad", **kwargs: Any) -> None:
        super().__init__(learning_rate, name=name, **kwargs)
        self.max_norm = max_norm

    def build(self, variables: list[Any]) -> None:
        if not self.built:
            super().build(variables)
            self._squares = [self.add_variable(variable.shape[:1], name="squares") for variable in variables]

    def update_step(self, gradient: Any, variable: Any, learning_rate: Tensor) -> None:
        squares = self._squares[self._get_variable_index(variable)]
        if keras.backend.backend() == "tensorflow" and isinstance(gradient, tf.IndexedSlices):
            rows, place = tf.unique(gradient.indices)
            summed = tf.math.unsorted_segment_sum(gradient.values, place, tf.size(rows))
            moved, total = self._step(
                summed, tf.gather(variable, rows), tf.gather(squares.value, rows), learning_rate
            )
            moved, total = tf.IndexedSlices(moved, rows), tf.IndexedSlices(total, rows)
        else:
            moved, total = self._step(gradient, variable, squares, learning_rate)
        self.assign(squares, total)
        self.assign(variable, moved)

    def _step(self, gradient: Tensor, rows: Tensor, squares: Tensor, rate: Tensor) -> tuple[Tensor, Tensor]:
        """The rows after the step, and their accumulators."""
        within_row = tuple(range(1, len(gradient.shape)))
        to_rows = (-1, *[1] * len(within_row))
        total = ops.add(squares, ops.mean(ops.square(gradient), axis=within_row))
        moved = ops.subtract(rows, rate * gradient * ops.reshape(ops.rsqrt(total + 1e-6), to_rows))
        norms = ops.sqrt(ops.sum(ops.square(moved), axis=within_row, keepdims=True))
        return moved * self.max_norm / ops.maximum(norms, self.max_norm), total

    def get_config(self) -> dict[str, Any]:
        return super().get_config() | {"max_norm": self.max_norm}
