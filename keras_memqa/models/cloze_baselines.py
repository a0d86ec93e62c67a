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
    inputs, feature = _inputs(spec)
    return qa_model(spec, inputs, {"mentions": feature["log_count"]}, "max_frequency")


def exclusive_frequency(spec: Spec) -> keras.Model:
    """The entity that the article mentions most, of those that are not in the question."""
    inputs, feature = _inputs(spec)
    return qa_model(spec, inputs, {"mentions": _exclusive(feature)}, "exclusive_frequency")


def word_distance(spec: Spec) -> keras.Model:
    """Lays the question over each mention, and sums each word's distance to its nearest match, at most 8."""
    inputs, feature = _inputs(spec)
    # An entity's best mention decides, so its others take no share.
    behind = feature["distance_lead"] - feature["best_distance_lead"]
    logits = 10 * feature["best_distance_lead"] + 10 * _OUTWEIGHS * behind
    return qa_model(spec, inputs, {"mentions": logits}, "word_distance")


def frame_semantic(spec: Spec) -> keras.Model:
    """The mention that the strongest frame rule finds; exclusive frequency breaks ties and fills in.

    The task fills the further input `frames` from a parse.
    """
    inputs, feature = _inputs(spec)
    inputs["frames"] = keras.Input((None,), name="frames")
    logits = _exclusive(feature) + _OUTWEIGHS * inputs["frames"] * (1 - feature["in_question"])
    return qa_model(spec, inputs, {"mentions": logits}, "frame_semantic")


def _inputs(spec: Spec) -> tuple[dict[str, Tensor], dict[str, Tensor]]:
    inputs = inputs_of(spec, "article")
    return inputs, dict(zip(spec.features, ops.unstack(inputs["features"], axis=-1), strict=True))


def _exclusive(feature: dict[str, Tensor]) -> Tensor:
    return feature["log_count"] - _OUTWEIGHS * feature["in_question"]
