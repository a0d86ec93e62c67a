"""What follows from an index and takes long to work out, kept so that a load need not do it again."""

import dataclasses
from collections.abc import Callable
from pathlib import Path
from typing import Any, Self, TypeVar

import numpy as np
import safetensors.numpy

# A change to what any of its arrays would hold needs the next number. Files with another are not read.
FILE = "index.derived-1.safetensors"

Record = TypeVar("Record", bound=Any)


class Derived:
    """Records by name. Each is a dataclass of arrays, which nobody may change."""

    def __init__(self) -> None:
        self._arrays: dict[str, np.ndarray] = {}

    def get(self, name: str, kind: type[Record], derive: Callable[[], Record]) -> Record:
        """The record of that name, which is derived only if it is not yet here."""
        keys = {field.name: f"{name}.{field.name}" for field in dataclasses.fields(kind)}
        if not all(key in self._arrays for key in keys.values()):
            record = derive()
            self._arrays |= {key: getattr(record, field) for field, key in keys.items()}
        return kind(**{field: self._arrays[key] for field, key in keys.items()})

    def save(self, folder: Path) -> None:
        # safetensors takes an array's memory as it lies, and its own `save_file` lets only the owner read.
        in_row_order = {key: np.asarray(array, order="C") for key, array in self._arrays.items()}
        (folder / FILE).write_bytes(safetensors.numpy.save(in_row_order))

    @classmethod
    def load(cls, folder: Path) -> Self:
        """It starts empty where the folder has no such file."""
        derived = cls()
        if (folder / FILE).exists():
            derived._arrays = safetensors.numpy.load_file(folder / FILE)
        return derived
