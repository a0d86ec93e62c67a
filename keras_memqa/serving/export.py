import shutil
from collections.abc import Callable
from pathlib import Path
from typing import Any

import keras
import tensorflow as tf

from keras_memqa.errors import InputError
from keras_memqa.scratch import scratch_folder
from keras_memqa.serving.warm_up import write_warm_up
from keras_memqa.storage import MANIFEST
from keras_memqa.tasks import Task
from keras_memqa.tensors.types import Tensors

# What a stopped export of release 0.1.0 left. It holds the knowledge of that day.
_RELEASED_SCRATCH = ".writing-????????/model"


def _calls_python(function: Any) -> bool:
    graph = function.get_concrete_function().graph.as_graph_def()
    nodes = [*graph.node, *(node for inner in graph.library.function for node in inner.node_def)]
    return any("PyFunc" in node.op for node in nodes)


def export(task: Task, model: keras.Model, respond: Callable[..., Tensors], base: Path) -> Path:
    """Writes `respond` as the next numbered SavedModel under `base`, and returns its folder."""
    if base.exists() and not base.is_dir():
        raise InputError(f"{base}: this is a file; an export needs a folder")
    if (base / MANIFEST).exists():
        raise InputError(f"{base}: this is a model folder; export to a folder of its own")

    def serve(*columns: tf.Tensor) -> Tensors:
        response = respond(*columns)
        return {name: response[name] for name in task.exported}

    archive = keras.export.ExportArchive()
    for resource in [model, *task.resources]:
        archive.track(resource)
    function = archive.add_endpoint("serving_default", serve, task.signature)
    if _calls_python(function):
        raise InputError(f"{model.name} answers with Python code, such as spaCy, which an export cannot hold")

    base.mkdir(parents=True, exist_ok=True)
    for abandoned in base.glob(_RELEASED_SCRATCH):
        shutil.rmtree(abandoned.parent, ignore_errors=True)
    # The server loads any folder with a number for a name at once, so the name comes last.
    with scratch_folder(base) as scratch:
        version = scratch / "model"
        try:
            archive.write_out(str(version), verbose=False)
            write_warm_up(version, task.request_fields)
        except tf.errors.OpError as error:  # how TensorFlow reports a full disk
            raise OSError(f"{base}: the export could not be written ({error.message[-200:]})") from error
        return _give_next_number(version, base)


def _give_next_number(version: Path, base: Path) -> Path:
    while True:
        taken = [int(entry.name) for entry in base.iterdir() if entry.name.isdecimal()]
        numbered = base / str(max(taken, default=0) + 1)
        try:
            return version.rename(numbered)
        except OSError:
            if not numbered.exists():  # otherwise another export has just taken the number
                raise
