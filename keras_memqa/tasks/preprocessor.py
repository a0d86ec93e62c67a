import importlib
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import keras
import tensorflow as tf

from keras_memqa.batching.buckets import padded, whole
from keras_memqa.errors import InputError
from keras_memqa.tensors.types import Tensors


@keras.saving.register_keras_serializable(package="keras_memqa")
class Preprocessor(keras.layers.Layer):
    """From raw strings to a model's inputs, padded, by the ops that training and the export use.

    It works on lists, arrays and tensors, in `tf.data`, and in a functional model with string inputs.
    A `.keras` file holds its task, and loads after `import keras_memqa.tasks`. `task.preprocessor`
    makes one.

    Args:
        task_class: The name of the task's class.
        outputs: `Spec.inputs`.

    Call arguments:
        request: For each of the task's `request_fields`, a string an example.
    """

    def __init__(self, task_class: str, outputs: dict[str, Any], **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.task_class = task_class
        self.output_specs = outputs
        self._holder = _TaskHolder()
        # Keras would otherwise try to make numbers of the strings.
        self._convert_input_args = False
        self._allow_non_tensor_positional_args = True
        self.supports_jit = False
        self.built = True

    def use(self, task: Any) -> None:
        self._holder.hold(task)

    def call(self, request: Mapping[str, Any]) -> Tensors:
        task = self._holder.task
        if set(request) != set(task.request_fields):
            raise InputError(
                f"a {task.name} request has the fields {', '.join(task.request_fields)}, "
                f"not {', '.join(request)}"
            )
        columns = {}
        for name in task.request_fields:
            column = tf.reshape(tf.convert_to_tensor(request[name], tf.string), [-1])
            is_within = tf.reduce_all(tf.strings.length(column) <= task.limits[name])
            tf.debugging.Assert(is_within, [f"the {name} is over the limit of {task.limits[name]:,} bytes"])
            columns[name] = column
        return {name: padded(whole(tensor)) for name, tensor in task.encode_request(columns).items()}

    def compute_output_spec(self, request: Mapping[str, Any]) -> Tensors:
        return {
            name: keras.KerasTensor((None, *shape), dtype)
            for name, (shape, dtype) in self.output_specs.items()
        }

    def get_config(self) -> dict[str, Any]:
        return super().get_config() | {"task_class": self.task_class, "outputs": dict(self.output_specs)}

    def save_assets(self, folder: str) -> None:
        self._holder.task.save(Path(folder))

    def load_assets(self, folder: str) -> None:
        tasks = importlib.import_module("keras_memqa.tasks")  # which imports this file
        self.use(getattr(tasks, self.task_class).load(Path(folder)))


class _TaskHolder(tf.Module):
    """Shows a task's tables to a SavedModel, and keeps its pretrained networks out of the layer's weights."""

    def hold(self, task: Any) -> None:
        self.task = task
        self.resources = list(task.resources)
