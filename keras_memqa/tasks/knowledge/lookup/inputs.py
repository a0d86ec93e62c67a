"""A question and its retrieved memories as a model's inputs."""

from typing import NamedTuple

import numpy as np
import tensorflow as tf

from keras_memqa.knowledge.graph.retrieval import MENTION_FEATURES, SLOT_FEATURES, Mentions, Retriever, held
from keras_memqa.tensors.types import Tensors
from keras_memqa.text.tokenizer import strings
from keras_memqa.text.vocabulary import UNKNOWN, Vocabulary

_SHAPES, _REACH = 32, 6
# The first words of every vocabulary: the marker, the shapes of tokens, and their places from the marker.
RESERVED_WORDS = [
    "<entity>",
    *(f"<shape-{shape}>" for shape in range(_SHAPES)),
    *(f"<place-{place}>" for place in range(-_REACH, _REACH + 1)),
]
_MARKER, _FIRST_SHAPE, _MARKER_PLACE = 2, 3, 3 + _SHAPES + _REACH

INPUTS: dict[str, tuple[tuple[int | None, ...], str]] = {
    # For each mention, the question with that span as one marker: each token's word, shape and place.
    "question": ((None, None, 3), "int32"),
    "mention_features": ((None, MENTION_FEATURES), "float32"),
    "keys": ((None, None), "int32"),
    "values": ((None, None), "int32"),
    "slot_features": ((None, SLOT_FEATURES), "float32"),
    # The mention that each slot belongs to, counted from 1.
    "owner": ((None,), "int32"),
}


class Retrieved(NamedTuple):
    """The model's inputs, and what its choices stand for: `(batch, mentions)` and `(batch, slots)`."""

    inputs: Tensors
    mentions: Mentions
    key: tf.Tensor


class KnowledgeEncoder:
    def __init__(self, retriever: Retriever, vocabulary: Vocabulary) -> None:
        self.retriever, self.vocabulary = retriever, vocabulary
        index = retriever.index
        ids = self._known(strings(index.tokens)).numpy()
        self._keys, self._values = (held(_compact(ids[index.bags[f]])) for f in ("words", "value_words"))
        self.resources = [*retriever.resources, vocabulary.table, self._keys, self._values]

    def _known(self, words: tf.Tensor) -> tf.Tensor:
        """An unseen word is no word at all, which is also what dropout makes of one."""
        ids = self.vocabulary.table.lookup(words)
        return tf.where(ids == UNKNOWN, 0, ids)

    def encode(self, text: tf.Tensor, hidden: tf.Tensor | None = None) -> Retrieved:
        question, mentions = self.retriever.mentions(text, hidden)
        slots = self.retriever.slots(question, mentions)
        batch, width = tf.shape(question.real)[0], tf.shape(question.real)[1]

        names_a_key = tf.math.unsorted_segment_max(tf.cast(slots.names_slot, tf.int32), slots.row, batch) > 0
        in_a_name = tf.reduce_any(mentions.covers, axis=1)
        flags = [question.capital, question.word, question.content, names_a_key, in_a_name]
        shape = tf.reduce_sum(tf.cast(tf.stack(flags, axis=-1), tf.int32) * [1, 2, 4, 8, 16], axis=-1)
        tokens = tf.stack(
            [self._known(question.stems), tf.where(question.real, _FIRST_SHAPE + shape, 0)], axis=-1
        )
        place = tf.range(width) - mentions.start[..., None]
        source = tf.where(place > 0, place + mentions.end[..., None] - 1, tf.range(width))
        marked = tf.gather(tokens, tf.minimum(source, width - 1), batch_dims=1)
        marked = tf.where(place[..., None] == 0, [_MARKER, _FIRST_SHAPE], marked)
        marked = tf.concat(
            [marked, _MARKER_PLACE + tf.clip_by_value(place, -_REACH, _REACH)[..., None]], axis=-1
        )
        marked = tf.where((marked[..., 1:2] > 0) & (mentions.entity >= 0)[..., None, None], marked, 0)

        starts = tf.searchsorted(slots.row, tf.range(batch + 1))
        slot = starts[:-1, None] + tf.range(tf.maximum(tf.reduce_max(starts[1:] - starts[:-1]), 1))
        slot = tf.where(slot < starts[1:, None], slot + 1, 0)

        def by_question(column: tf.Tensor) -> tf.Tensor:
            return tf.gather(tf.pad(column, [[1, 0]] + [[0, 0]] * (column.shape.rank - 1)), slot)

        inputs = {
            "question": marked,
            "mention_features": mentions.features,
            "keys": by_question(tf.gather(self._keys, slots.key)),
            "values": by_question(tf.gather(self._values, slots.key)),
            "slot_features": by_question(slots.features),
            "owner": by_question(slots.mention + 1),
        }
        return Retrieved(inputs, mentions, by_question(slots.key))


def offered(inputs: Tensors) -> Tensors:
    """What a model chooses among, as `objectives.lookup` describes it."""
    return {
        "real": inputs["question"][:, :, 0, 1] > 0,
        "owner": inputs["owner"],
        "present": inputs["slot_features"][..., 0] > 0,
    }


def _compact(ids: np.ndarray) -> np.ndarray:
    """Moves each row's known words to the front, and drops the columns that are then empty."""
    ids = np.take_along_axis(ids, np.argsort(ids == 0, axis=1, kind="stable"), axis=1)
    return ids[:, : max(1, ids.any(axis=0).sum())]
