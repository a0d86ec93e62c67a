"""Keras's training step on TensorFlow, made quick for small models and the same on any number of devices."""

import inspect
import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import keras
import tensorflow as tf

from keras_memqa.recipe import divides_well, steps_in_a_call
from keras_memqa.startup import collecting_no_garbage
from keras_memqa.tensors.types import Tensor, Tensors
from keras_memqa.trainable.optimizers import RowAdagrad
from keras_memqa.trainable.xla import compiling_quickly

_FIT = inspect.signature(keras.Model.fit)
_BATCH_HOOKS = [f"on_{mode}batch_{edge}" for mode in ("", "train_", "test_") for edge in ("begin", "end")]


@contextmanager
def _without_retracing_warnings() -> Iterator[None]:
    """TensorFlow counts the traces of all models' steps together, so it takes a few fits for a fault."""

    def is_about_something_else(record: logging.LogRecord) -> bool:
        return not ("retracing" in record.getMessage() and "multi_step_on_iterator" in record.getMessage())

    tf.get_logger().addFilter(is_about_something_else)
    try:
        yield
    finally:
        tf.get_logger().removeFilter(is_about_something_else)


class TensorFlowModel(keras.Model):
    """The base of `QAModel` on TensorFlow, which sets `_compilation` before it calls `compile`."""

    jit_compile: bool

    def compile(self, *args: Any, **kwargs: Any) -> None:
        jit_compile = kwargs.pop("jit_compile")
        if jit_compile == "auto":
            jit_compile = self._compilation.recipe.jit and not kwargs["run_eagerly"]
        # XLA cannot compile across devices, but it can compile each one's gradients.
        self._jit_gradients = jit_compile and self.distribute_strategy.num_replicas_in_sync > 1
        self._traced_steps = 1
        super().compile(*args, jit_compile=jit_compile and not self._jit_gradients, **kwargs)

    def scope(self) -> Any:
        """Where the optimizer's and the metrics' variables must be made."""
        return self.distribute_strategy.scope()

    @compiling_quickly(tf.__version__)
    @_without_retracing_warnings()
    def fit(self, *args: Any, **kwargs: Any) -> keras.callbacks.History:
        """As `keras.Model.fit`. A step of a small model takes less time than a call from Python does."""
        given = _FIT.bind(self, *args, **kwargs).arguments
        del given["self"]
        is_dataset = isinstance(given.get("x"), tf.data.Dataset)
        if is_dataset:
            given.setdefault(
                "shuffle", False
            )  # a dataset shuffles itself, and Keras warns of its own default
        # On several devices, Keras fails to take several steps in a call.
        is_distributed = self.distribute_strategy.num_replicas_in_sync > 1
        if not self.compiled or self._compilation.arguments["steps_per_execution"] or is_distributed:
            return super().fit(**given)
        if is_dataset and not given.get("steps_per_epoch"):
            given |= _as_one_stream(given["x"])
        steps = _steps_in_a_call(given)
        if steps not in (1, self._traced_steps):
            self.train_function = self.test_function = None
            self._traced_steps = steps
        self.steps_per_execution = steps
        try:
            return super().fit(**given)
        finally:
            self.steps_per_execution = 1

    def make_train_function(self, force: bool = False) -> None:
        if self.train_function is None or force:
            self._gradients_of = self._gradients
            if self._jit_gradients:
                self._gradients_of = tf.function(self._gradients, jit_compile=True, autograph=False)
        super().make_train_function(force)

    def train_functions(self, batch_spec: Any) -> tuple[Callable[..., Tensors], Callable[..., Tensors]]:
        """Stand-ins for `train_function`, without XLA and with it, that share one trace of the step."""
        step = tf.function(self.train_step, autograph=False).get_concrete_function(batch_spec)
        with self._xla_only_if_asked():
            without_xla = self._make_function(step)
        return without_xla, self._make_function(step)

    def make_test_function(self, force: bool = False) -> None:
        with self._xla_only_if_asked():
            super().make_test_function(force)

    def make_predict_function(self, force: bool = False) -> None:
        with self._xla_only_if_asked():
            super().make_predict_function(force)

    @contextmanager
    def _xla_only_if_asked(self) -> Iterator[None]:
        """Compiling each shape would take longer than all the validating."""
        if not (self.compiled and self.jit_compile and self._compilation.arguments["jit_compile"] == "auto"):
            yield
            return
        self.jit_compile = False
        try:
            yield
        finally:
            self.jit_compile = True

    @collecting_no_garbage()
    def train_step(self, data: Any) -> Tensors:
        x, y, sample_weight = keras.utils.unpack_x_y_sample_weight(data)
        loss, y_pred, gradients = self._gradients_of(x, y, sample_weight)
        if self.distribute_strategy.num_replicas_in_sync > 1:
            gradients = _on_first_replica(gradients, _batch_size(x))
        self.optimizer.apply(gradients, self.trainable_weights)
        return self._logs(loss, x, y, y_pred, sample_weight)

    @collecting_no_garbage()
    def test_step(self, data: Any) -> Tensors:
        x, y, sample_weight = keras.utils.unpack_x_y_sample_weight(data)
        y_pred = self._outputs_for(x, training=False)
        loss = self.compute_loss(x, y, y_pred, sample_weight, training=False)
        return self._logs(loss, x, y, y_pred, sample_weight)

    def _outputs_for(self, x: Tensors, training: bool) -> Tensors:
        if self.distribute_strategy.num_replicas_in_sync == 1:
            return self(x, training=training)
        # A last batch may leave a replica no example, and a model cannot run on none, so it is lent a row.
        count = tf.shape(tf.nest.flatten(x)[0])[0]

        def filled(tensor: Tensor) -> Tensor:
            return tf.pad(tensor, [[0, tf.nn.relu(1 - count)], *[[0, 0]] * (tensor.shape.rank - 1)])

        outputs = self(tf.nest.map_structure(filled, x), training=training)
        return tf.nest.map_structure(lambda output: output[:count], outputs)

    def _gradients(self, x: Tensors, y: Any, sample_weight: Tensor) -> tuple[Tensor, Tensors, list[Any]]:
        with tf.GradientTape() as tape:
            y_pred = self._outputs_for(x, training=True)
            loss = self.compute_loss(x, y, y_pred, sample_weight, training=True)
            scaled = self.optimizer.scale_loss(loss)
        weights = [weight.value for weight in self.trainable_weights]
        gradients = tape.gradient(scaled, weights, unconnected_gradients="zero")
        is_alone = self.distribute_strategy.num_replicas_in_sync == 1
        if isinstance(self.optimizer, RowAdagrad) and is_alone and not self.jit_compile:
            return loss, y_pred, gradients
        # Dense, because Keras's optimizers square and clip a word's sparse gradients apart, not their sum.
        return loss, y_pred, [tf.convert_to_tensor(gradient) for gradient in gradients]

    def _logs(self, loss: Tensor, x: Tensors, y: Any, y_pred: Tensors, sample_weight: Tensor) -> Tensors:
        strategy = self.distribute_strategy
        # Keras's losses come divided by the number of devices.
        self._loss_tracker.update_state(loss * strategy.num_replicas_in_sync, _batch_size(x))
        logs = self.compute_metrics(x, y, y_pred, sample_weight)
        if isinstance(strategy, tf.distribute.MultiWorkerMirroredStrategy) and _has_other_machines(strategy):
            # Across machines, Keras averages each log along a first axis, and fails if it has none.
            return {name: tf.expand_dims(value, 0) for name, value in logs.items()}
        return logs

    def _maybe_symbolic_build(self, iterator: Any = None, data_batch: Any = None) -> None:
        """Keras would average a batch across the devices here, which fails. Only the optimizer is unbuilt."""
        if self.compiled and not self.optimizer.built:
            with self.scope():
                self.optimizer.build(self.trainable_variables)


def _has_other_machines(strategy: tf.distribute.Strategy) -> bool:
    return len(strategy.extended.worker_devices) < strategy.num_replicas_in_sync


def _batch_size(x: Tensors) -> Tensor:
    return tf.cast(tf.shape(tf.nest.flatten(x)[0])[0], tf.float32)


def _on_first_replica(gradients: list[Tensor], examples: Tensor) -> list[Tensor]:
    """The whole batch's gradients on the first replica, and zeros on the others.

    Keras's optimizers clip what each replica gives them, and only then sum. Given this, they clip as on
    one device. The zeros come from a product, so that an overflow shows on every replica.
    """
    replica = tf.distribute.get_replica_context()
    share = examples / replica.all_reduce("MEAN", examples)
    totals = replica.all_reduce("SUM", [share * gradient for gradient in gradients])
    is_first = tf.cast(tf.equal(replica.replica_id_in_sync_group, 0), tf.float32)
    return [is_first * total for total in totals]


def _as_one_stream(epoch: tf.data.Dataset) -> dict[str, Any]:
    """`fit`'s arguments for the same epochs from one iterator. Keras would make two for each, slowly."""
    steps = int(epoch.cardinality())
    if steps > 0 and divides_well(steps):
        return {"x": epoch.repeat(), "steps_per_epoch": steps}
    return {}


def _steps_in_a_call(fit: dict[str, Any]) -> int:
    if _hear_each_batch(fit.get("callbacks")):
        return 1
    return steps_in_a_call(fit.get("steps_per_epoch") or 0, fit.get("validation_steps") or 0)


def _hear_each_batch(callbacks: Any) -> bool:
    for callback in keras.tree.flatten(callbacks or []):
        if isinstance(callback, keras.callbacks.CallbackList):
            hears = _hear_each_batch(callback.callbacks)
        elif type(callback) is keras.callbacks.ModelCheckpoint:
            hears = callback.save_freq != "epoch"
        elif type(callback) is keras.callbacks.TensorBoard:
            hears = callback.update_freq != "epoch" or callback._should_trace
        else:
            hears = any(_overrides(callback, hook) for hook in _BATCH_HOOKS)
        if hears:
            return True
    return False


def _overrides(callback: keras.callbacks.Callback, hook: str) -> bool:
    return getattr(getattr(callback, hook), "__func__", None) is not getattr(keras.callbacks.Callback, hook)
