"""Gradient steps, on one device or several."""

from collections.abc import Callable
from typing import Any

import keras
import tensorflow as tf

from keras_memqa.recipe import Recipe
from keras_memqa.tensors.types import Encoded
from keras_memqa.training.precision import is_float32, with_precision
from keras_memqa.training.row_adagrad import RowAdagrad

# Few enough that Ctrl-C is soon noticed.
_STEPS_IN_A_CALL = 64


class Stepper:
    """Trains a model, through a copy if another precision or several devices call for one.

    Keras's own `fit` clips gradients and checks them for overflow on each device apart, so its
    results depend on the number of devices, and it fails on several machines.

    Attributes:
        optimizer: The optimizer.
        variables: All that a step changes: the weights, the random state and the optimizer's state.
    """

    def __init__(
        self,
        model: keras.Model,
        loss: Callable[..., tf.Tensor],
        recipe: Recipe,
        precision: str,
        strategy: tf.distribute.Strategy,
    ) -> None:
        self._model, self._loss, self._strategy = model, loss, strategy
        self._replicas = strategy.num_replicas_in_sync
        # XLA, loss scaling and summing over devices each need whole tables.
        self._by_rows = (
            recipe.optimizer == "adagrad"
            and not recipe.jit
            and self._replicas == 1
            and precision != "mixed_float16"
        )
        with strategy.scope():
            as_it_is = precision == "float32" and is_float32(model) and not tf.distribute.has_strategy()
            self._network = model if as_it_is else with_precision(model, precision)
            self.optimizer = _optimizer(recipe, precision, self._replicas)
            self.optimizer.build(self._network.trainable_weights)
        self.variables = [*self._network.variables, *self.optimizer.variables]
        self._fresh_optimizer = [variable.numpy() for variable in self.optimizer.variables]

        def compiled(function: Callable[..., Any]) -> Any:
            return tf.function(function, jit_compile=recipe.jit, autograph=False)

        self._compiled_gradients = compiled(self._gradients)
        self._step = compiled(self._step_alone) if self._replicas == 1 else self._step_together
        self._steps = tf.function(self._take_steps, autograph=False)

    def reset_optimizer(self) -> None:
        for variable, value in zip(self.optimizer.variables, self._fresh_optimizer, strict=True):
            variable.assign(value)

    def epoch(self, batches: tf.data.Iterator, steps: int, learning_rate: float) -> float:
        """Takes the steps, leaves the new weights in the model, and returns the mean loss."""
        self.optimizer.learning_rate = learning_rate
        if self._network is not self._model:
            self._network.set_weights(self._model.get_weights())
        counts = [min(_STEPS_IN_A_CALL, steps - done) for done in range(0, steps, _STEPS_IN_A_CALL)]
        total = sum(float(self._steps(batches, tf.constant(count))) for count in counts)
        if self._network is not self._model:
            self._model.set_weights(self._network.get_weights())
        return total / steps

    def _take_steps(self, batches: tf.data.Iterator, count: tf.Tensor) -> tf.Tensor:
        def step(done: tf.Tensor, total: tf.Tensor) -> tuple[tf.Tensor, tf.Tensor]:
            losses = self._strategy.run(self._step, (batches.get_next(),))
            return done + 1, total + self._strategy.reduce("MEAN", losses, axis=None)

        return tf.while_loop(lambda done, _: done < count, step, (0, 0.0), parallel_iterations=1)[1]

    def _gradients(self, batch: Encoded) -> tuple[tf.Tensor, list[Any]]:
        with tf.GradientTape() as tape:
            loss = tf.reduce_mean(self._loss(*batch, self._network(batch[0], training=True)))
            whole = self.optimizer.scale_loss(loss + sum(self._network.losses))
        weights = [weight.value for weight in self._network.trainable_weights]
        gradients = tape.gradient(whole, weights, unconnected_gradients="zero")
        if self._by_rows:
            return loss, gradients
        # Dense, because Keras's Adam squares a word's sparse gradients one by one, not their sum.
        return loss, [tf.convert_to_tensor(gradient) for gradient in gradients]

    def _step_alone(self, batch: Encoded) -> tf.Tensor:
        loss, gradients = self._gradients(batch)
        self.optimizer.apply(gradients, self._network.trainable_weights)
        return loss

    def _step_together(self, batch: Encoded) -> tf.Tensor:
        replica, here = tf.distribute.get_replica_context(), len(self._strategy.extended.worker_devices)
        own = replica.replica_id_in_sync_group % here
        loss, gradients = self._compiled_gradients(tf.nest.map_structure(lambda rows: rows[own::here], batch))
        # The optimizer clips and checks what it is given and then sums it over the replicas.
        means = replica.all_reduce("MEAN", gradients)
        self.optimizer.apply([mean / self._replicas for mean in means], self._network.trainable_weights)
        return loss


def _optimizer(recipe: Recipe, precision: str, replicas: int) -> keras.optimizers.Optimizer:
    shared = {"learning_rate": float(recipe.learning_rate), "weight_decay": recipe.weight_decay or None}
    if recipe.optimizer == "adagrad":
        optimizer = RowAdagrad(float(recipe.learning_rate), recipe.clip, recipe.weight_decay or None)
    elif recipe.optimizer == "sgd":
        optimizer = keras.optimizers.SGD(clipnorm=recipe.clip / replicas, **shared)
    else:
        optimizer = keras.optimizers.Adam(beta_2=0.98, global_clipnorm=recipe.clip / replicas, **shared)
    return keras.optimizers.LossScaleOptimizer(optimizer) if precision == "mixed_float16" else optimizer
