from collections.abc import Callable
from typing import Any

import keras
import numpy as np
import tensorflow as tf

from keras_memqa.batching.buckets import Store, batches
from keras_memqa.tasks import Task
from keras_memqa.tensors.types import Tensors


def validator(task: Task, model: keras.Model, store: Store) -> Callable[[], np.ndarray]:
    """Gives the mean loss and the accuracy. Without XLA: compiling would take longer than all validating."""
    held = list(batches(store, batch_size=256))
    signature = tf.nest.map_structure(_any_size, held[0], (model.input, held[0][1]))

    def measure(inputs: Tensors, targets: Tensors) -> tf.Tensor:
        batch = inputs, targets, model(inputs, training=False)
        return tf.stack(
            [task.loss(*batch), tf.cast(task.spec.objective.correct(*batch[1:]), tf.float32)], axis=1
        )

    traced = tf.function(measure, autograph=False).get_concrete_function(*signature)
    return lambda: np.concatenate([traced(*batch) for batch in held]).mean(axis=0, dtype="float64")


def _any_size(tensor: tf.Tensor, declared: Any) -> tf.TensorSpec:
    shape = declared.shape if isinstance(declared, keras.KerasTensor) else [None] * tensor.shape.rank
    return tf.TensorSpec(shape, tensor.dtype)
