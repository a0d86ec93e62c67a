"""Memory networks for question answering, in Keras 3.

Parts are imported on first use, so that `keras_memqa.layers` needs no TensorFlow and
`keras_memqa.data` no Keras.
"""

import importlib
import sys
from typing import TYPE_CHECKING, Any

from keras_memqa import startup

if TYPE_CHECKING:
    from keras_memqa import data, knowledge, layers, models, objectives, tasks
    from keras_memqa.answer import Answer
    from keras_memqa.answerer import Answerer
    from keras_memqa.data import Example
    from keras_memqa.errors import InputError
    from keras_memqa.loading import load
    from keras_memqa.recipe import Recipe
    from keras_memqa.spec import Spec
    from keras_memqa.text.pretrained.encoder import SentenceEncoder
    from keras_memqa.training.devices import default_strategy
    from keras_memqa.tuning import HyperModel

__version__ = "0.1.0"

_SUBPACKAGES = ("data", "knowledge", "layers", "models", "objectives", "tasks")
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

__all__ = [
    "Answer",
    "Answerer",
    "Example",
    "HyperModel",
    "InputError",
    "Recipe",
    "SentenceEncoder",
    "Spec",
    "data",
    "default_strategy",
    "knowledge",
    "layers",
    "load",
    "models",
    "objectives",
    "tasks",
]

# Hidden from type checkers, which would otherwise take any misspelt name for one of these.
if not TYPE_CHECKING:

    def __getattr__(name: str) -> Any:
        if name in _SUBPACKAGES:
            return _imported(name)
        if name in _MODULE_OF:
            globals()[name] = getattr(_imported(_MODULE_OF[name]), name)
            return globals()[name]
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def _imported(module: str) -> Any:
    with startup.importing():
        return importlib.import_module(f"{__name__}.{module}")


def __dir__() -> list[str]:
    return __all__


startup.lower_log_level()
# Keras loads only the classes that are registered with it. Where it is imported already, that costs little.
if sys.modules.get("keras"):
    importlib.import_module(f"{__name__}.layers")
