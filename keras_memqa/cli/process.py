"""What a command may do to its process to start and end sooner, and a library may not."""

import gc
import sys
from typing import Any

# TensorFlow and Keras import these where they find them, for parts that no command uses.
_OPTIONAL = {"jax", "matplotlib", "pandas", "scipy", "sklearn"}
_OBJECTS_BETWEEN_COLLECTIONS = 100_000


class _OptionalImports:
    """Hides those packages while TensorFlow or Keras is being imported. Afterwards they are found as ever."""

    @staticmethod
    def find_spec(name: str, *_: Any) -> None:
        if name in _OPTIONAL and any(map(_is_being_imported, ("tensorflow", "keras"))):
            raise ModuleNotFoundError(f"{name} is left out, to start sooner", name=name)


def _is_being_imported(name: str) -> bool:
    return name in sys.modules and getattr(sys.modules[name].__spec__, "_initializing", False)


def start_quickly() -> None:
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    sys.meta_path.insert(0, _OptionalImports())


def skip_graph_optimisation() -> None:
    """For a graph that runs once: TensorFlow takes a second or two to save a few milliseconds a run."""
    import tensorflow as tf

    tf.config.optimizer.set_experimental_options({"disable_meta_optimizer": True})


def end_quickly() -> None:
    """Spares Python its last searches for garbage. Exit handlers still run, and open streams are flushed."""
    gc.freeze()
