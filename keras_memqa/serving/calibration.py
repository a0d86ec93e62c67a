"""Making `confidence` the share of such answers that are right (Platt scaling on its logit)."""

from collections.abc import Sequence

import numpy as np
import tensorflow as tf

from keras_memqa.tensors.types import Tensors

# Fewer validation examples tell too little, and more add nothing to two numbers.
FEWEST_EXAMPLES = 200
MOST_EXAMPLES = 2000
_EDGE = 1e-6
_BINS = 10


def fit_calibration(confidence: Sequence[float], right: Sequence[float]) -> list[float]:
    """A slope and a shift. A weak pull towards no change keeps them finite where all answers are right."""
    from scipy import optimize, special  # here, so that answering does not wait for it

    logits = special.logit(np.clip(confidence, _EDGE, 1 - _EDGE))
    wanted = np.array(right, "float64")
    unchanged = (1, 0)

    def loss(line: np.ndarray) -> float:
        slope, shift = line
        moved = slope * logits + shift
        cross_entropy = np.sum(np.logaddexp(0, moved) - wanted * moved)
        return cross_entropy + np.sum((line - unchanged) ** 2)

    # A positive slope keeps the answers in their order.
    fitted = optimize.minimize(loss, unchanged, bounds=[(0.01, None), (None, None)])
    return fitted.x.round(4).tolist()


def calibrated(response: Tensors, line: Sequence[float] | None) -> Tensors:
    """The response with its `confidence` and `answer_scores` moved. Their order stays, and so does 0."""
    if not line:
        return response
    slope, shift = line

    def moved(scores: tf.Tensor) -> tf.Tensor:
        inside = tf.clip_by_value(scores, _EDGE, 1 - _EDGE)
        logits = tf.math.log(inside / (1 - inside))
        return tf.sign(scores) * tf.sigmoid(slope * logits + shift)

    return response | {
        name: moved(response[name]) for name in response.keys() & {"confidence", "answer_scores"}
    }


def calibration_error(confidence: Sequence[float], right: Sequence[float]) -> float:
    """The expected calibration error: how far confidence is from accuracy, over ten equal ranges."""
    bins = np.minimum(np.multiply(confidence, _BINS).astype(int), _BINS - 1)
    gaps = np.bincount(bins, weights=np.subtract(confidence, right))
    return float(np.abs(gaps).sum() / len(bins))
