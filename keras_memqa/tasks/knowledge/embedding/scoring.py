"""Running an embedding model on candidates laid end to end."""

from dataclasses import dataclass

import keras
import tensorflow as tf

from keras_memqa.tasks.knowledge.embedding.inputs import ANSWERS, Candidates, Symbols
from keras_memqa.tensors.gathering import unique_pairs
from keras_memqa.tensors.segments import segment_min
from keras_memqa.tensors.types import Tensors

BEAM = 10
_SCORED_AT_ONCE = 4096


@dataclass
class Scorer:
    """A model and a batch of questions, as `(batch, words)` bags. A `row` is one of those."""

    model: keras.Model
    symbols: Symbols
    bags: tf.Tensor

    def scores(self, row: tf.Tensor, candidates: Candidates) -> tf.Tensor:
        """A few thousand at a time, since an entity may have any number."""

        def score_more(start: tf.Tensor, done: tf.Tensor) -> tuple[tf.Tensor, tf.Tensor]:
            part = slice(start, start + _SCORED_AT_ONCE)
            outputs = self._outputs(row[part], Candidates(*(column[part] for column in candidates)))
            return start + _SCORED_AT_ONCE, tf.concat([done, outputs["scores"][:, 0]], axis=0)

        _, scores = tf.while_loop(
            lambda start, _: start < tf.size(row),
            score_more,
            (0, tf.zeros([0])),
            shape_invariants=(tf.TensorShape([]), tf.TensorShape([None])),
            parallel_iterations=1,
        )
        return scores

    def relation_scores(self, row: tf.Tensor, key: tf.Tensor) -> tf.Tensor:
        """Of each key alone, with no entity on either side."""
        return self.scores(row, _without_entities(key))

    def in_beam(self, row: tf.Tensor, key: tf.Tensor) -> tf.Tensor:
        """Whether each key is among the `BEAM` best of those given for its question."""
        first, pair = unique_pairs(row, key)
        row = tf.gather(row, first)
        by_score = tf.argsort(-self.relation_scores(row, tf.gather(key, first)), stable=True)
        by_row_and_score = tf.gather(by_score, tf.argsort(tf.gather(row, by_score), stable=True))
        position = tf.math.invert_permutation(by_row_and_score)
        rank = position - segment_min(position, row)
        return tf.gather(rank < BEAM, pair)

    def asked_logits(self, wordings: tf.Tensor) -> tf.Tensor | None:
        """The model's output `asked`, or None if it has none."""
        row = tf.range(tf.shape(wordings)[0])
        return self._outputs(row, _without_entities(tf.zeros_like(row)), wordings).get("asked")

    def _outputs(self, row: tf.Tensor, candidates: Candidates, wordings: tf.Tensor | None = None) -> Tensors:
        """Each candidate is an example of its own."""
        count = tf.size(row)
        inputs = self.symbols.candidates(Candidates(*(column[:, None] for column in candidates)))
        inputs["question"] = tf.gather(self.bags, row)
        inputs["paraphrase"] = tf.zeros([count, 1, 1], tf.int32)
        inputs["wording"] = tf.zeros([count, 1, 3], tf.int32) if wordings is None else wordings
        return self.model({name: inputs[name] for name in self.model.input}, training=False)


def _without_entities(key: tf.Tensor) -> Candidates:
    nobody = tf.fill([tf.size(key), ANSWERS], -1)
    return Candidates(nobody[:, 0], tf.stack([key, tf.zeros_like(key)], axis=1), nobody)
