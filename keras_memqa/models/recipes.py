"""What each builder's file declares beside it, and the model that carries those settings."""

import dataclasses
import inspect
import sys
from collections.abc import Callable
from typing import Any

import keras

from keras_memqa.recipe import SETTINGS, Recipe
from keras_memqa.spec import Spec
from keras_memqa.tensors.types import Tensors
from keras_memqa.text.pretrained.semantic_memory import SemanticMemory
from keras_memqa.trainable import QAModel


def qa_model(spec: Spec, inputs: Tensors, outputs: Tensors, name: str) -> QAModel:
    """The functional model, with the spec's objective and the recipe of the builder of that name."""
    for key, output in outputs.items():
        if 0 in output.shape:
            raise ValueError(
                f"{name}'s `{key}` would have the shape {output.shape}: the `Spec` has no `label_words`."
            )
    model = QAModel(inputs, outputs, spec.objective, name=name)
    model.recipe = _recipe(model, spec.task)
    for weight in model.weights:
        if 0 in weight.shape:
            raise ValueError(f"{name}'s sizes must be at least 1, but {weight.path} would be {weight.shape}.")
    return model


def recipe_for(model: keras.Model, task: str = "") -> Recipe:
    """How the model is trained: by its own recipe, that of the builder it is named after, or the defaults."""
    return model.recipe if isinstance(model, QAModel) else _recipe(model, task)


def defaults(builder: str, task: str) -> dict[str, Any]:
    """A builder's options and its `RECIPE`, with what its `FOR_TASK` changes for that task."""
    _, *options = inspect.signature(_builders()[builder]).parameters.values()
    settings = {option.name: option.default for option in options}
    settings |= dataclasses.asdict(beside(builder, "RECIPE", Recipe()))
    return settings | beside(builder, "FOR_TASK", {}).get(task, {})


def beside(builder: str, name: str, default: Any) -> Any:
    """What a builder's file declares: its `RECIPE`, or its `SEARCH`, the values to try for each setting."""
    if builder not in _builders():
        return default
    return getattr(inspect.getmodule(_builders()[builder]), name, default)


def _recipe(model: keras.Model, task: str) -> Recipe:
    builder = model.name
    changes = beside(builder, "FOR_TASK", {}).get(task, {})
    if any(isinstance(layer, SemanticMemory) for layer in model.layers):
        changes = changes | beside(builder, "WITH_ENCODER", {}) | {"jit": False}
    return beside(builder, "RECIPE", Recipe()).but(**{k: v for k, v in changes.items() if k in SETTINGS})


def _builders() -> dict[str, Callable[..., keras.Model]]:
    package = sys.modules[__package__]  # which imports this file
    return {name: getattr(package, name) for name in package.__all__}
