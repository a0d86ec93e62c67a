"""Example questions as the model's inputs and targets. The frozen networks read each question once."""

import functools
from collections.abc import Sequence
from typing import Any

import numpy as np
import tensorflow as tf

from keras_memqa.data import Example
from keras_memqa.knowledge.passages.overlap import is_right, token_f1
from keras_memqa.knowledge.passages.store import Passages
from keras_memqa.tasks.knowledge.passages.findings import find
from keras_memqa.tasks.knowledge.passages.networks import Networks
from keras_memqa.tasks.knowledge.tables.sameness import split_at_commas
from keras_memqa.tensors.types import Encoded
from keras_memqa.text.tokenizer import strings

# With fewer questions that have no answer, a model would learn that there always is one.
_UNANSWERABLE_SHARE = 0.25

Row = dict[str, np.ndarray]


class Supervision:
    def __init__(self, networks: Networks, passages: Passages) -> None:
        self._networks = networks
        self._passages = passages

    def encoded(self, examples: Sequence[Example], with_gaps: bool = False) -> Encoded:
        """With gaps, some questions come again, without the passages that answered them."""
        rows = [self.row(example) for example in examples]
        if with_gaps:
            answered = [
                (example, row) for example, row in zip(examples, rows, strict=True) if row["fit"].any()
            ]
            unanswerable = sum(not example.answers for example in examples)
            missing = max(round(_UNANSWERABLE_SHARE * len(examples)) - unanswerable, 0)
            for example, row in answered[:missing]:
                answering = np.unique(row["passage"][row["fit"] > 0])
                if len(answering) < len(self._passages.passages):
                    rows.append(self.row(example, hidden=answering))
        return stacked(rows)

    def row(self, example: Example, hidden: Any = ()) -> Row:
        """Each span's `features`, `text`, `passage` and `fit`, which is its F1 if it is right, or 0."""
        found = self._find(strings([example.question])[0], tf.constant(hidden, tf.int32))
        row = {name: column.numpy() for name, column in found.items()}
        texts = [text.decode() for text in row["text"]]
        expected = acceptable_answers(example)
        fit = [token_f1(text, expected) * is_right(text, expected) for text in texts]
        return row | {"fit": np.array(fit, "float32")}

    @functools.cached_property
    def _find(self) -> Any:
        def spans(question: tf.Tensor, hidden: tf.Tensor) -> dict[str, tf.Tensor]:
            found = find(self._networks, self._passages.store(), question, hidden)
            return {"features": found.features, "text": found.spans.text, "passage": found.passages}

        signature = tf.TensorSpec([], tf.string), tf.TensorSpec([None], tf.int32)
        return tf.function(spans, input_signature=signature, autograph=False)


def acceptable_answers(example: Example) -> list[str]:
    """Its answers, and the parts of one that is a list."""
    return list(filter(None, [*example.answers, *split_at_commas(example.answers)]))


def stacked(rows: Sequence[Row]) -> Encoded:
    """The inputs, and the targets of `PassageObjective`."""
    features, fit, texts = (np.stack([row[name] for row in rows]) for name in ("features", "fit", "text"))
    is_real = texts != b""
    inputs = {"features": tf.ragged.boolean_mask(features, is_real)}
    return inputs, {
        "fit": tf.ragged.boolean_mask(fit, is_real),
        "real": tf.ragged.boolean_mask(is_real, is_real),
    }
