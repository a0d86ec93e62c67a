"""Training's state after an epoch, as one file that is replaced whole."""

import hashlib
import io
import json
import logging
import os
import zipfile
from pathlib import Path
from typing import Any, NamedTuple

import keras
import numpy as np

logger = logging.getLogger(__name__)


class State(NamedTuple):
    """Where training stands.

    Attributes:
        course: `Course`'s fields.
        weights: The model's.
        best_weights: Those of the best epoch.
        variables: The `Stepper`'s.
    """

    course: dict[str, Any]
    weights: list[np.ndarray]
    best_weights: list[np.ndarray]
    variables: list[np.ndarray]

    def to_bytes(self) -> bytes:
        course, *groups = self
        header, content = json.dumps([course, [len(group) for group in groups]]), io.BytesIO()
        np.savez(
            content,
            np.frombuffer(header.encode(), "uint8"),
            *self.weights,
            *self.best_weights,
            *self.variables,
        )
        return content.getvalue()

    @classmethod
    def from_bytes(cls, content: bytes) -> "State":
        arrays = iter(np.load(io.BytesIO(content), allow_pickle=False).values())
        course, sizes = json.loads(next(arrays).tobytes())
        return cls(course, *([next(arrays) for _ in range(size)] for size in sizes))


def fingerprint(model: keras.Model, *others: Any) -> str:
    """Tells trainings apart by the model's settings and first weights, and by the `repr` of all else."""
    configs = [layer.get_config() | {"name": ""} for layer in model.layers]
    settings = [[v for v in config.values() if isinstance(v, int | float | str)] for config in configs]
    digest = hashlib.sha256(repr((settings, others)).encode())
    for weight in model.get_weights():
        digest.update(weight.tobytes())
    return digest.hexdigest()[:16]


def read(folder: Path, name: str) -> State | None:
    path = folder / f"{name}.npz"
    try:
        return State.from_bytes(path.read_bytes()) if path.exists() else None
    except (ValueError, EOFError, zipfile.BadZipFile):
        logger.warning("%s is damaged, so training starts again.", path)
        return None


def write(folder: Path, name: str, state: State) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    unfinished = folder / f"{name}.{os.getpid()}"
    unfinished.write_bytes(state.to_bytes())
    unfinished.replace(folder / f"{name}.npz")


def remove(folder: Path, name: str) -> None:
    """Removes one training's checkpoint, and the folder if no other's is there."""
    for path in folder.glob(f"{name}.*"):
        path.unlink(missing_ok=True)
    if folder.is_dir() and not any(folder.iterdir()):
        folder.rmdir()
