"""This project's reader of documents: the decision which span answers a question, and whether any does.

The memory, and the three frozen networks that address, rerank and read it, belong to `PassageQA`, since
indexing needs them before there is a model. They describe each span by their scores, and this weighs those.
"""

import json
from pathlib import Path

import keras
import numpy as np

from keras_memqa import zoo
from keras_memqa.models.recipes import qa_model
from keras_memqa.recipe import Between, Recipe
from keras_memqa.spec import Spec

# For a user's own questions, which may be a few dozen: small steps from the shipped weights.
RECIPE = Recipe(epochs=20, patience=5, batch_size=16, learning_rate=0.003, jit=False)
SEARCH = {"learning_rate": Between(1e-3, 3e-2)}

DECISION_FILE = "decision.json"


def passage_reader(spec: Spec, trained: bool = True) -> keras.Model:
    """Each span's logit is linear in its features. Having no answer has the logit 0.

    Args:
        trained: Start from the shipped weights.
    """
    if not spec.features:
        raise ValueError("`passage_reader` needs the `spec` of a `PassageQA`.")
    features = keras.Input((None, len(spec.features)), name="features")
    decision = keras.layers.Dense(1, kernel_initializer="zeros", name="decision")
    logits = decision(features)[..., 0]
    if trained:
        shipped = json.loads((zoo.folder_of(zoo.PASSAGE_READER) / DECISION_FILE).read_text())
        kernel = np.array([[shipped["weights"][name]] for name in spec.features])
        decision.set_weights([kernel, np.array([shipped["bias"]])])
    return qa_model(spec, {"features": features}, {"logits": logits}, "passage_reader")


def save_decision(model: keras.Model, spec: Spec, path: Path) -> None:
    """As `passage_reader` reads it."""
    kernel, bias = (weight.astype(float).round(4) for weight in model.get_weights())
    weights = dict(zip(spec.features, kernel[:, 0], strict=True))
    path.write_text(json.dumps({"weights": weights, "bias": bias[0]}, indent=1) + "\n")
