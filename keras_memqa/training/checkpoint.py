"""Training's state after an epoch, as one file that is replaced whole. Keras's own are written in place."""

import hashlib
import io
import json
import logging
import os
import zipfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import keras
import numpy as np

from keras_memqa.training.runs import Runs

logger = logging.getLogger(__name__)

# What Keras's callbacks, and ours, remember from epoch to epoch, apart from `best_weights`.
_REMEMBERED = ("best", "best_epoch", "wait", "cooldown_counter", "last_set")


class State(NamedTuple):
    """Where training stands: plain data, and lists of arrays, each by its name."""

    data: dict[str, Any]
    arrays: dict[str, list[np.ndarray]]

    def to_bytes(self) -> bytes:
        counts = {name: len(group) for name, group in self.arrays.items()}
        header = json.dumps({"data": self.data, "counts": counts})
        arrays = [array for group in self.arrays.values() for array in group]
        content = io.BytesIO()
        np.savez(content, np.frombuffer(header.encode(), "uint8"), *arrays)
        return content.getvalue()

    @classmethod
    def from_bytes(cls, content: bytes) -> "State":
        arrays = iter(np.load(io.BytesIO(content), allow_pickle=False).values())
        header = json.loads(next(arrays).tobytes())
        groups = {name: [next(arrays) for _ in range(count)] for name, count in header["counts"].items()}
        return cls(header["data"], groups)


class Checkpoint(keras.callbacks.Callback):
    """Writes the state after each epoch, and the final weights at the end.

    Args:
        callbacks: Those whose own state is to be kept too.
        path: The file, or None for a worker that does not write.
    """

    def __init__(self, runs: Runs, callbacks: Sequence[keras.callbacks.Callback], path: Path | None) -> None:
        super().__init__()
        self.runs = runs
        self.path = path
        self._callbacks = _by_name(callbacks)
        self._restored: State | None = None

    def state(self) -> State:
        runs = {name: value for name, value in vars(self.runs).items() if name != "recipe"}
        if self.runs.finished:
            return State({"runs": runs}, {"weights": self.model.get_weights()})
        data = {"runs": runs}
        arrays = {"variables": [variable.numpy() for variable in self._variables()]}
        for name, callback in self._callbacks.items():
            own = {key: getattr(callback, key, None) for key in _REMEMBERED}
            data[name] = {key: value for key, value in own.items() if isinstance(value, int | float)}
            arrays[name] = getattr(callback, "best_weights", None) or []
        return State(data, arrays)

    def restore(self, state: State) -> None:
        vars(self.runs).update(state.data["runs"])
        if self.runs.finished:
            self.model.set_weights(state.arrays["weights"])
            return
        for variable, value in zip(self._variables(), state.arrays["variables"], strict=True):
            variable.assign(value)
        self._restored = state

    def _variables(self) -> list[Any]:
        """All that a step changes: the weights, the random state and the optimizer's state."""
        return [*self.model.variables, *self.model.optimizer.variables]

    def on_train_begin(self, logs: Any = None) -> None:
        """Only now, since Keras's callbacks forget their state when training begins."""
        if self._restored is None:
            return
        for name, callback in self._callbacks.items():
            vars(callback).update(self._restored.data.get(name, {}))
            if self._restored.arrays.get(name):
                callback.best_weights = self._restored.arrays[name]
        self._restored = None

    def on_epoch_end(self, epoch: int, logs: Any = None) -> None:
        if not self.runs.finished:
            self._write()

    def on_train_end(self, logs: Any = None) -> None:
        self._write()

    def _write(self) -> None:
        if self.path:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            unfinished = self.path.with_suffix(f".{os.getpid()}")
            unfinished.write_bytes(self.state().to_bytes())
            unfinished.replace(self.path)

    def read(self) -> State | None:
        if self.path is None or not self.path.exists():
            return None
        try:
            return State.from_bytes(self.path.read_bytes())
        except (ValueError, EOFError, zipfile.BadZipFile):
            logger.warning("%s is damaged, so training starts again.", self.path)
            return None


def _by_name(callbacks: Sequence[keras.callbacks.Callback]) -> dict[str, keras.callbacks.Callback]:
    """By class and by order within the class, so that adding one that only logs changes no other's name."""
    named: dict[str, keras.callbacks.Callback] = {}
    for callback in callbacks:
        earlier = sum(type(other) is type(callback) for other in named.values())
        named[f"{type(callback).__name__} {earlier}"] = callback
    return named


def fingerprint(model: keras.Model, *others: Any) -> str:
    """Tells trainings apart by the model's settings and first weights, and by the `repr` of all else."""
    settings = []
    for layer in model.layers:
        config = layer.get_config() | {"name": ""}
        settings.append([value for value in config.values() if isinstance(value, int | float | str)])
    digest = hashlib.sha256(repr((settings, others)).encode())
    for weight in model.get_weights():
        digest.update(weight.tobytes())
    return digest.hexdigest()[:16]


def remove(folder: Path, name: str) -> None:
    """Removes one training's checkpoint, and the folder if no other's is there."""
    for path in folder.glob(f"{name}.*"):
        path.unlink(missing_ok=True)
    if folder.is_dir() and not any(folder.iterdir()):
        folder.rmdir()
