"""Memory networks for question answering, in Keras 3.

Parts are imported on first use, so that `keras_memqa.layers` needs no TensorFlow and
`keras_memqa.data` no Keras.
"""

import importlib
from typing import Any

__version__ = "0.1.0"

_SUBPACKAGES = ("data", "knowledge", "layers", "models", "tasks")
_MODULE_OF = {
    "Answer": "answer",
    "Answerer": "answerer",
    "Example": "data",
    "HyperModel": "tuning",
    "InputError": "errors",
    "Recipe": "recipe",
    "SentenceEncoder": "text.pretrained.encoder",
    "Spec": "spec",
    "default_strategy": "training.devices",
    "load": "loading",
}

__all__ = [*_MODULE_OF, *_SUBPACKAGES]


def __getattr__(name: str) -> Any:
    if name in _SUBPACKAGES:
        return importlib.import_module(f"{__name__}.{name}")
    if name in _MODULE_OF:
        return getattr(importlib.import_module(f"{__name__}.{_MODULE_OF[name]}"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
