"""A batch's loss and metrics, from the task's objective or from Keras's own losses and metrics.

Those compare one tensor of labels with one of scores, where a model here has a dictionary of each. So
each is handed the answer as a choice among classes, in the form that it expects.
"""

import inspect
from typing import Any

import keras
from keras import ops

from keras_memqa.objectives import Classes, Objective
from keras_memqa.tensors.types import Tensor, Tensors


class Accuracy(keras.metrics.Mean):
    """The share of examples that the objective counts as right."""

    def __init__(self, name: str = "accuracy", dtype: Any = None) -> None:
        super().__init__(name, dtype)
        self._direction = "up"  # how Keras's callbacks know that more is better


class _BatchMean(keras.losses.Loss):
    """Keras's own weighting of the examples' losses, and its scaling for several devices."""

    def call(self, y_true: Tensor, y_pred: Tensor) -> Tensor:
        return y_pred


def loss_from(identifier: Any) -> Any:
    """`compile`'s `loss` as None, an `Objective` or a `keras.losses.Loss`."""
    losses = for_the_answer("loss", identifier)
    if len(losses) > 1:
        raise ValueError(f"The model has one answer, so it takes one loss. Received: {identifier}")
    if not losses or isinstance(losses[0], Objective):
        return losses[0] if losses else None
    loss = keras.losses.get(losses[0])
    return loss if isinstance(loss, keras.losses.Loss) else _FunctionLoss(loss)


class _FunctionLoss(keras.losses.Loss):
    def __init__(self, function: Any) -> None:
        super().__init__(name="loss_function")
        self.fn = function

    def call(self, y_true: Tensor, y_pred: Tensor) -> Tensor:
        return self.fn(y_true, y_pred)


def metrics_from(identifiers: Any) -> list[keras.metrics.Metric]:
    """`compile`'s `metrics` as objects. "accuracy" is the objective's."""
    metrics = []
    for identifier in for_the_answer("metrics", identifiers):
        if identifier in ("accuracy", "acc"):
            metrics.append(Accuracy(identifier))
        elif hasattr(identifier, "metrics"):  # a group from `model.metrics`, as keras-tuner passes on
            metrics += identifier.metrics
        else:
            metric = keras.metrics.get(identifier)
            if not isinstance(metric, keras.metrics.Metric):
                metric = keras.metrics.MeanMetricWrapper(metric, name=metric.__name__)
            if isinstance(identifier, str):
                metric.name = identifier
            metrics.append(metric)
    return metrics


def for_the_answer(argument: str, given: Any) -> list[Any]:
    """One thing, a list, or a dictionary by output, as a list."""
    if isinstance(given, dict) and given.get("attention") is not None:
        raise ValueError(
            f"`{argument}` applies to the answer alone. For one on the attention, compile `model.plain()`."
        )
    return [one for one in keras.tree.flatten(given) if one is not None]


class Scoring:
    """One batch. `targets` are the task's, or an array of labels, alone or under an output's name."""

    def __init__(self, objective: Objective, inputs: Tensors, targets: Any, outputs: Tensors) -> None:
        if targets is None:
            raise ValueError("There are no targets: give `task.dataset(examples)`, or labels as `y`.")
        if isinstance(targets, dict) and len(targets) == 1 and targets.keys() <= outputs.keys():
            (targets,) = targets.values()
        self.objective = objective
        self.inputs = inputs
        self.targets = targets
        self.outputs = outputs
        self.are_labels = not isinstance(targets, dict)

    def loss(self, loss: keras.losses.Loss | None, supporting: float, sample_weight: Tensor) -> Tensor:
        """Under that loss, or else the objective's."""
        if self.are_labels:
            logits = self.objective.logits(self.inputs, self.outputs)
            if loss is None and _are_one_hot(self.targets, logits):
                loss = keras.losses.CategoricalCrossentropy(from_logits=True)
            elif loss is None:
                loss = keras.losses.SparseCategoricalCrossentropy(from_logits=True)
            return loss(self.targets, _scores_for(loss, logits), sample_weight)
        if loss is None:
            each = self.objective.training_loss(self.targets, self.outputs, supporting)
            return _BatchMean(name="objective")(each, each, sample_weight)
        classes = self.objective.classes(self.targets, self.outputs)
        # An example whose answer is none of the classes teaches nothing.
        weights = _weights(classes, sample_weight) * ops.cast(ops.any(classes.right, axis=-1), "float32")
        return loss(_labels_for(loss, classes), _scores_for(loss, classes.logits), weights)

    def update(self, metric: keras.metrics.Metric, sample_weight: Tensor) -> None:
        if isinstance(metric, Accuracy):
            metric.update_state(ops.cast(self._correct(), "float32"), self._counted(sample_weight))
        elif self.are_labels:
            logits = self.objective.logits(self.inputs, self.outputs)
            metric.update_state(self.targets, _scores_for(metric, logits), sample_weight)
        else:
            classes = self.objective.classes(self.targets, self.outputs)
            weights = sample_weight if classes.real is None else _weights(classes, sample_weight)
            metric.update_state(_labels_for(metric, classes), _scores_for(metric, classes.logits), weights)

    def _counted(self, sample_weight: Tensor) -> Tensor:
        counted = None if self.are_labels else self.objective.counted(self.targets, self.outputs)
        if counted is None or sample_weight is None:
            return sample_weight if counted is None else counted
        return counted * ops.reshape(ops.cast(sample_weight, "float32"), (-1,))

    def _correct(self) -> Tensor:
        if not self.are_labels:
            return self.objective.correct(self.targets, self.outputs)
        logits = self.objective.logits(self.inputs, self.outputs)
        if _are_one_hot(self.targets, logits):
            return keras.metrics.categorical_accuracy(self.targets, logits)
        return keras.metrics.sparse_categorical_accuracy(self.targets, logits)


def _are_one_hot(labels: Tensor, logits: Tensor) -> bool:
    return len(labels.shape) == len(logits.shape) and labels.shape[-1] != 1


def _weights(classes: Classes, sample_weight: Tensor) -> Tensor:
    """For each example, or each of its positions: the example's weight, and 0 on padding."""
    weights = ops.ones_like(classes.logits[..., 0]) if classes.real is None else classes.real
    weights = ops.cast(weights, "float32")
    if sample_weight is None:
        return weights
    return weights * ops.reshape(ops.cast(sample_weight, "float32"), (-1, *[1] * (len(weights.shape) - 1)))


def _labels_for(consumer: Any, classes: Classes) -> Tensor:
    """The likeliest right class, or the least likely class if none is right; one-hot if that is expected."""
    likeliest_right = ops.argmax(ops.where(classes.right, classes.logits, float("-inf")), axis=-1)
    labels = ops.where(ops.any(classes.right, axis=-1), likeliest_right, ops.argmin(classes.logits, axis=-1))
    function = _function_of(consumer)
    if _is_keras_own(function) and "sparse" not in function.__name__.lower():
        return ops.one_hot(labels, ops.shape(classes.logits)[-1], dtype="float32")
    return labels


def _scores_for(consumer: Any, logits: Tensor) -> Tensor:
    """Keras's own losses and metrics expect probabilities, unless they are made with `from_logits`."""
    logits = ops.cast(logits, "float32")
    if _is_keras_own(_function_of(consumer)) and not _takes_logits(consumer):
        return ops.softmax(logits)
    return logits


def _takes_logits(consumer: Any) -> bool:
    # Each kind of Keras's keeps it in another place.
    places = [vars(consumer), getattr(consumer, "_fn_kwargs", {})]
    return any(place.get("from_logits") or place.get("_from_logits") for place in places)


def _function_of(consumer: Any) -> Any:
    """The function that a loss or metric only wraps, or else its class."""
    if type(consumer) is _FunctionLoss:
        return consumer.fn
    if type(consumer) is keras.metrics.MeanMetricWrapper:
        return consumer._fn
    return type(consumer)


def _is_keras_own(function: Any) -> bool:
    module = inspect.getmodule(function)
    return module is not None and module.__name__.startswith("keras.")
