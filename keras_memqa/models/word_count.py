"""The baselines of WikiQA (Yang, Yih and Meek 2015).

They have no weights, and say null only where no sentence has any of the question's content words.
"""

import keras
from keras import ops

from keras_memqa.models.encoders import inputs_of
from keras_memqa.models.recipes import qa_model
from keras_memqa.spec import Spec

_CERTAIN = 30.0  # as a logit


def word_count(spec: Spec) -> keras.Model:
    """How many of the question's content words a sentence has."""
    return _by_feature(spec, "word_count")


def weighted_word_count(spec: Spec) -> keras.Model:
    """The same, each weighted by its inverse document frequency in the training sentences."""
    return _by_feature(spec, "weighted_word_count")


def _by_feature(spec: Spec, name: str) -> keras.Model:
    inputs = inputs_of(spec, "sentences")
    counts = inputs["features"][..., spec.features.index(name)]
    shares_a_word = ops.max(counts, axis=1) > 0
    outputs = {"logits": counts, "answerable": ops.where(shares_a_word, _CERTAIN, -_CERTAIN)}
    return qa_model(spec, inputs, outputs, name)
