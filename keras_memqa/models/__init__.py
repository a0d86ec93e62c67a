"""Model builders: each takes a task's `Spec` and returns a plain functional `keras.Model`."""

import dataclasses
import inspect
from typing import Any

import keras

from keras_memqa.models import encoders, input_modules
from keras_memqa.models.attentive_reader import attentive_reader
from keras_memqa.models.babi_rnn import babi_rnn
from keras_memqa.models.cloze_baselines import (
    exclusive_frequency,
    frame_semantic,
    max_frequency,
    word_distance,
)
from keras_memqa.models.cloze_readers import (
    attentive_reader_cloze,
    deep_lstm,
    impatient_reader,
    uniform_reader,
)
from keras_memqa.models.dmn import dmn
from keras_memqa.models.dmn_plus import dmn_plus
from keras_memqa.models.fact_memnn import fact_memnn
from keras_memqa.models.kv_memnn import kv_memnn
from keras_memqa.models.kv_memnn_lookup import kv_memnn_lookup, memn2n_lookup
from keras_memqa.models.kv_memnn_select import kv_memnn_select, memn2n_select
from keras_memqa.models.linked import linked
from keras_memqa.models.memn2n import memn2n
from keras_memqa.models.subgraph_embedding import subgraph_embedding
from keras_memqa.models.triple_embedding import triple_embedding
from keras_memqa.models.word_count import weighted_word_count, word_count
from keras_memqa.recipe import SETTINGS, Recipe

__all__ = [
    "attentive_reader",
    "attentive_reader_cloze",
    "babi_rnn",
    "deep_lstm",
    "dmn",
    "dmn_plus",
    "encoders",
    "exclusive_frequency",
    "fact_memnn",
    "frame_semantic",
    "impatient_reader",
    "input_modules",
    "kv_memnn",
    "kv_memnn_lookup",
    "kv_memnn_select",
    "linked",
    "max_frequency",
    "memn2n",
    "memn2n_lookup",
    "memn2n_select",
    "recipe_for",
    "subgraph_embedding",
    "triple_embedding",
    "uniform_reader",
    "weighted_word_count",
    "word_count",
    "word_distance",
]


def recipe_for(model: keras.Model, task: str = "") -> Recipe:
    """How the builder that the model is named after trains it, or general defaults for your own."""
    known = defaults(model.name, task) if model.name in __all__ else {}
    return Recipe(**{name: known[name] for name in SETTINGS if name in known})


def defaults(builder: str, task: str) -> dict[str, Any]:
    """A builder's options and its `RECIPE`, with what its `FOR_TASK` changes for that task."""
    _, *options = inspect.signature(globals()[builder]).parameters.values()
    recipe = dataclasses.asdict(beside(builder, "RECIPE", Recipe()))
    return (
        {option.name: option.default for option in options}
        | recipe
        | beside(builder, "FOR_TASK", {}).get(task, {})
    )


def beside(builder: str, name: str, default: Any) -> Any:
    """What a builder's file declares: its `RECIPE`, or its `SEARCH`, the values to try for each setting."""
    return getattr(inspect.getmodule(globals()[builder]), name, default) if builder in __all__ else default
