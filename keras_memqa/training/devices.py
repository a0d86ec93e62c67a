"""Where training runs, and in which precision."""

import functools
import json
import os
from typing import Any

import keras
import numpy as np
import tensorflow as tf

from keras_memqa.errors import InputError, check_name
from keras_memqa.recipe import PRECISIONS


def default_strategy() -> tf.distribute.Strategy:
    """The strategy whose scope this is; else the machines in `TF_CONFIG`, all the GPUs, or one device.

    With `TF_CONFIG`, call it before anything else uses TensorFlow.
    """
    return tf.distribute.get_strategy() if tf.distribute.has_strategy() else _found_strategy()


@functools.cache
def _found_strategy() -> tf.distribute.Strategy:
    try:
        if json.loads(os.environ.get("TF_CONFIG") or "{}").get("cluster"):
            return tf.distribute.MultiWorkerMirroredStrategy()
    except (ValueError, AttributeError) as error:
        raise InputError(f"TF_CONFIG: {error}") from error
    except RuntimeError as error:
        raise InputError(f"with TF_CONFIG, call `mq.default_strategy()` first of all ({error})") from error
    several = len(tf.config.list_logical_devices("GPU")) > 1
    return tf.distribute.MirroredStrategy() if several else tf.distribute.get_strategy()


def strategy_of(model: keras.Model) -> tf.distribute.Strategy | None:
    """The strategy in whose scope the model was built, if any."""
    return getattr(model.weights[0].value, "distribute_strategy", None)


def lives_in(model: keras.Model, strategy: tf.distribute.Strategy) -> bool:
    """Whether the model's variables are that strategy's."""
    with strategy.scope():
        return strategy_of(model) is (strategy if tf.distribute.has_strategy() else None)


def for_each_replica(batches: tf.data.Dataset, replicas: int) -> tf.data.Dataset:
    """Each batch once for every replica, so that none is left without examples and all count alike."""

    def repeated(*batch: Any) -> Any:
        return tf.nest.map_structure(lambda tensor: tf.concat([tensor] * replicas, axis=0), batch)

    return batches.map(tf.autograph.experimental.do_not_convert(repeated))


def worker_of(strategy: tf.distribute.Strategy) -> tuple[int, int]:
    """This process's number, in which the chief has 0, and how many there are."""
    resolver = strategy.cluster_resolver
    cluster = resolver.cluster_spec().as_dict() if resolver else {}
    members = [(job, index) for job in ("chief", "worker") for index in range(len(cluster.get(job, ())))]
    return (members.index((resolver.task_type, resolver.task_id)), len(members)) if members else (0, 1)


def from_chief(strategy: tf.distribute.Strategy, content: bytes) -> bytes:
    """The chief's bytes, on every worker. All must call it at the same point."""
    worker, workers = worker_of(strategy)
    if workers == 1:
        return content

    def from_first_replica(numbers: np.ndarray) -> Any:
        """By a sum over all replicas, to which the others add zeros."""

        def own_part(replica: Any) -> tf.Tensor:
            is_first = replica.replica_id_in_sync_group == 0
            return tf.constant(numbers if is_first else np.zeros_like(numbers), tf.int64)

        parts = strategy.experimental_distribute_values_from_function(own_part)
        return strategy.reduce("SUM", strategy.run(tf.identity, (parts,)), axis=None).numpy()

    size = int(from_first_replica(np.array([len(content)]))[0])
    own = content if worker == 0 else b""
    words = np.frombuffer(own.ljust(size + 8 - size % 8, b"\0"), "int64")
    return from_first_replica(words).tobytes()[:size]


def chosen_precision(model: keras.Model, asked: str | None) -> str:
    """The policy that was asked for, or the mixed one that the model was built with, or the hardware's."""
    if asked is not None:
        return check_name("precision", asked, PRECISIONS)
    for layer in model.layers:
        if layer.dtype_policy.name in PRECISIONS[1:]:
            return layer.dtype_policy.name
    capabilities = [
        tf.config.experimental.get_device_details(gpu).get("compute_capability") or (0, 0)
        for gpu in tf.config.get_visible_devices("GPU")
    ]
    oldest = min(capabilities, default=(0, 0))
    if oldest >= (8, 0):  # it has bfloat16, which needs no loss scaling
        return "mixed_bfloat16"
    if oldest >= (7, 0):  # it has tensor cores
        return "mixed_float16"
    return "float32"
