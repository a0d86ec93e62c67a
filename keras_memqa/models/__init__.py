"""Model builders: each takes a task's `Spec` and returns a plain functional `keras.Model`."""

import inspect
from typing import Any

import keras

from keras_memqa.models import encoders
from keras_memqa.models.attentive_reader import attentive_reader
from keras_memqa.models.babi_rnn import babi_rnn
from keras_memqa.models.dmn import dmn
from keras_memqa.models.dmn_plus import dmn_plus
from keras_memqa.models.kv_memnn import kv_memnn
from keras_memqa.models.kv_memnn_lookup import kv_memnn_lookup, memn2n_lookup
from keras_memqa.models.linked import linked
from keras_memqa.models.memn2n import memn2n
from keras_memqa.recipe import Recipe

__all__ = [
    "attentive_reader",
    "babi_rnn",
    "dmn",
    "dmn_plus",
    "encoders",
    "kv_memnn",
    "kv_memnn_lookup",
    "linked",
    "memn2n",
    "memn2n_lookup",
    "recipe_for",
]


def recipe_for(model: keras.Model) -> Recipe:
    """The `RECIPE` beside the builder that the model is named after, or general defaults for your own."""
    return beside(model.name, "RECIPE", Recipe())


def beside(builder: str, name: str, default: Any) -> Any:
    """What a builder's file declares: its `RECIPE`, or its `SEARCH`, the values to try for each setting."""
    return getattr(inspect.getmodule(globals()[builder]), name, default) if builder in __all__ else default
