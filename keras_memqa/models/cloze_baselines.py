"""The four baselines of Hermann et al. (2015). They have no weights."""

import keras
from keras import ops

from keras_memqa.models.encoders import Tensor, inputs_of
from keras_memqa.models.recipes import qa_model
from keras_memqa.spec import Spec

# Larger than any difference in what it is to outweigh.
_OUTWEIGHS = 30.0


def max_frequency(spec: Spec) -> keras.Model:
    """The entity that the article mentions most."""
    inputs, features = _inputs_and_features(spec)
    return qa_model(spec, inputs, {"mentions": features["log_count"]}, "max_frequency")


def exclusive_frequency(spec: Spec) -> keras.Model:
    """The entity that the article mentions most, of those that are not in the question."""
    inputs, features = _inputs_and_features(spec)
    return qa_model(spec, inputs, {"mentions": _exclusive_frequency(features)}, "exclusive_frequency")


def word_distance(spec: Spec) -> keras.Model:
    """Lays the question over each mention, and sums each word's distance to its nearest match, at most 8."""
    inputs, features = _inputs_and_features(spec)
    # An entity's best mention decides, so its others take no share.
    behind_entity_best = features["distance_lead"] - features["best_distance_lead"]
    logits = 10 * features["best_distance_lead"] + 10 * _OUTWEIGHS * behind_entity_best
    return qa_model(spec, inputs, {"mentions": logits}, "word_distance")


def frame_semantic(spec: Spec) -> keras.Model:
    """The mention that the strongest frame rule finds; exclusive frequency breaks ties and fills in.

    The task fills the further input `frames` from a parse.
    """
    inputs, features = _inputs_and_features(spec)
    inputs["frames"] = keras.Input((None,), name="frames")
    not_in_question = 1 - features["in_question"]
    logits = _exclusive_frequency(features) + _OUTWEIGHS * inputs["frames"] * not_in_question
    return qa_model(spec, inputs, {"mentions": logits}, "frame_semantic")


def _inputs_and_features(spec: Spec) -> tuple[dict[str, Tensor], dict[str, Tensor]]:
    """The model's inputs, and each column of `features`, `(batch, mentions)`, by its name."""
    inputs = inputs_of(spec, "article")
    columns = ops.unstack(inputs["features"], axis=-1)
    return inputs, dict(zip(spec.features, columns, strict=True))


def _exclusive_frequency(features: dict[str, Tensor]) -> Tensor:
    return features["log_count"] - _OUTWEIGHS * features["in_question"]
