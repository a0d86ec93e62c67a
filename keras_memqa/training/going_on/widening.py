"""A copy of a trained model with room for a grown task."""

from functools import partial
from typing import Any, NamedTuple

import keras
import numpy as np

from keras_memqa import models
from keras_memqa.tasks import Task
from keras_memqa.trainable import QAModel
from keras_memqa.training.choices import choose
from keras_memqa.training.going_on.plan import GATE, CannotWiden, Plan, has_gate
from keras_memqa.training.going_on.renumbering import NewEntries, Weight


class Widened(NamedTuple):
    model: QAModel
    new_entries: NewEntries


def widened(model: keras.Model, task: Task, grown: Task, new_entries: NewEntries) -> Widened:
    """`new_entries` are those of an earlier growth that no training has followed."""
    if not isinstance(model, keras.Function) or not isinstance(model.output, dict):
        raise CannotWiden("it is not a functional model with named outputs")
    with model.distribute_strategy.scope():
        try:
            copy, weights = _copy(model, Plan(model, task, grown, new_entries))
            for variable in copy.weights:
                variable.assign(weights[id(variable)].values)
        except CannotWiden:
            raise
        except (ValueError, TypeError, NotImplementedError) as error:
            raise CannotWiden(f"its layers cannot be made again, wider ({str(error)[:200]})") from error
        _compile_like(copy, model)
    return Widened(copy, {key: weight.is_new for key, weight in weights.items() if weight.is_new.any()})


def _copy(model: keras.Model, plan: Plan) -> tuple[QAModel, dict[int, Weight]]:
    """The new layers, and by each of their weights' `id` what it is to hold."""
    originals = []

    def copy_layer(layer: Any) -> Any:
        copy = type(layer).from_config(layer.get_config() | plan.configs.get(id(layer), {}))
        if isinstance(layer, keras.Layer):
            originals.append((copy, layer))
        return copy

    outputs = dict(model.output)
    if plan.gate and has_gate(model, plan.gate.output):
        outputs[plan.gate.output] = model.get_layer(GATE).input
    network = keras.models.clone_model(
        keras.Model(model.input, outputs), clone_function=copy_layer, call_function=partial(_call, plan)
    )
    plan.check(network.output)
    weights = {
        id(variable): plan.weights[id(original)]
        for copy, layer in originals
        for variable, original in zip(copy.weights, layer.weights, strict=True)
    }

    outputs = dict(network.output)
    if plan.gate:
        gate = _gate_layer(plan.gate.scale.values.shape)
        outputs[plan.gate.output] = gate(outputs[plan.gate.output])
        scale, bias = gate.weights
        weights |= {id(scale): plan.gate.scale, id(bias): plan.gate.bias}
    recipe = models.recipe_for(model, plan.new.task)
    return QAModel(network.input, outputs, plan.new.objective, recipe, name=model.name), weights


def _call(plan: Plan, operation: Any, /, *arguments: Any, **keywords: Any) -> Any:
    """Calls a copied layer or operation. `tied_label_head` holds the labels' word ids as a constant."""

    def renumbered(argument: Any) -> Any:
        is_constant = hasattr(argument, "shape") and not isinstance(argument, keras.KerasTensor)
        if is_constant and np.array_equal(argument, [plan.old.label_words]):
            return np.array([plan.new.label_words], "int32")
        return argument

    return operation(*map(renumbered, arguments), **keywords)


def _gate_layer(shape: tuple[int, ...]) -> keras.Layer:
    """For `(batch, answers)` logits, or `(batch, steps, words)`."""
    axes = "sw"[-len(shape) :]
    equation = f"b{axes},{axes}->b{axes}"
    return keras.layers.EinsumDense(
        equation, shape, bias_axes=axes, kernel_initializer="ones", dtype="float32", name=GATE
    )


def _compile_like(copy: QAModel, model: keras.Model) -> None:
    """With what the user compiled the model with. An optimizer is made anew, for the new weights."""
    arguments = choose(model, copy.recipe, {}, ()).compile_arguments
    optimizer = arguments.pop("optimizer")
    if optimizer is not None:
        copy.compile(type(optimizer).from_config(optimizer.get_config()), **arguments)
    elif arguments:
        copy.compile(**arguments)
