from typing import Any

import keras
import tensorflow as tf


class RowAdagrad(keras.optimizers.Optimizer):
    """Adagrad that touches only the rows that have a gradient, and holds each one's norm at most `max_norm`.

    Keras's optimizers pass over a whole table at each step. A row's entries share one accumulator.
    """

    def __init__(self, learning_rate: float, max_norm: float, weight_decay: float | None) -> None:
        super().__init__(learning_rate, weight_decay)
        self.max_norm = max_norm

    def build(self, variables: list[Any]) -> None:
        super().build(variables)
        self._squares = [self.add_variable(variable.shape[:1], name="squares") for variable in variables]

    def update_step(self, gradient: Any, variable: Any, learning_rate: tf.Tensor) -> None:
        if not isinstance(gradient, tf.IndexedSlices):
            gradient = tf.IndexedSlices(gradient, tf.range(variable.shape[0]))
        rows, place = tf.unique(gradient.indices)
        summed = tf.math.unsorted_segment_sum(gradient.values, place, tf.size(rows))
        squares, axes = (
            self._squares[self._get_variable_index(variable)].value,
            list(range(1, summed.shape.rank)),
        )
        total = tf.gather(squares, rows) + tf.reduce_mean(summed**2, axes)
        step = learning_rate * summed * tf.reshape(tf.math.rsqrt(total + 1e-6), [-1, *[1] * len(axes)])
        squares.scatter_update(tf.IndexedSlices(total, rows))
        moved = tf.clip_by_norm(tf.gather(variable, rows) - step, self.max_norm, axes)
        variable.scatter_update(tf.IndexedSlices(moved, rows))
