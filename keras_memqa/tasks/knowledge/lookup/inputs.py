"""A question and its retrieved memories as a model's inputs."""

from typing import NamedTuple

import numpy as np
import tensorflow as tf

from keras_memqa.knowledge.graph.mentions import MentionFinder, Mentions, Question
from keras_memqa.knowledge.graph.retrieval import SLOT_FEATURES, Retriever, Slots
from keras_memqa.tensors.gathering import by_row, frozen_variable
from keras_memqa.tensors.segments import as_float
from keras_memqa.tensors.types import UNKNOWN, Tensors
from keras_memqa.text.tokenizer import strings
from keras_memqa.text.vocabulary import Vocabulary

_SHAPES = 32
_REACH = 6
# The first words of every vocabulary: the marker, the shapes of tokens, and their places from the marker.
RESERVED_WORDS = [
    "<entity>",
    *(f"<shape-{shape}>" for shape in range(_SHAPES)),
    *(f"<place-{place}>" for place in range(-_REACH, _REACH + 1)),
]
_MARKER = 2
_FIRST_SHAPE = _MARKER + 1
_MARKER_PLACE = _FIRST_SHAPE + _SHAPES + _REACH

# Stored weights depend on this order.
_MENTION_FEATURES = (
    "exact",
    "inside",
    "log_word_count",
    "capital_share",
    "question_has_capitals",
    "is_first",
)

INPUTS: dict[str, tuple[tuple[int | None, ...], str]] = {
    # For each mention, the question with that span as one marker: each token's word, shape and place.
    "question": ((None, None, 3), "int32"),
    "mention_features": ((None, len(_MENTION_FEATURES)), "float32"),
    "keys": ((None, None), "int32"),
    "values": ((None, None), "int32"),
    "slot_features": ((None, len(SLOT_FEATURES)), "float32"),
    # The mention that each slot belongs to, counted from 1.
    "owner": ((None,), "int32"),
}
PRESENT = SLOT_FEATURES.index("present")


class Retrieved(NamedTuple):
    """The model's inputs, and what its choices stand for. `key` is `(batch, slots)`."""

    inputs: Tensors
    question: Question
    mentions: Mentions
    key: tf.Tensor


class KnowledgeEncoder:
    """Finds a question's mentions, retrieves their keys, and numbers the words of both."""

    def __init__(self, finder: MentionFinder, retriever: Retriever, vocabulary: Vocabulary) -> None:
        self.finder = finder
        self.retriever = retriever
        self.vocabulary = vocabulary
        index = retriever.index
        ids = self._word_ids(strings(index.tokens)).numpy()
        self._keys = frozen_variable(_compact(ids[index.bags["words"]]))
        self._values = frozen_variable(_compact(ids[index.bags["value_words"]]))
        self.resources = [*finder.resources, *retriever.resources, vocabulary.table, self._keys, self._values]

    def encode(self, text: tf.Tensor, hidden: tf.Tensor | None = None) -> Retrieved:
        """`hidden` is as for `MentionFinder.find`."""
        question = self.finder.read(text)
        mentions = self.finder.find(question, hidden)
        slots = self.retriever.slots(question, mentions)

        def by_question(column: tf.Tensor) -> tf.Tensor:
            return by_row(column, slots.row, tf.size(text))

        words = self._word_ids(question.stems)
        inputs = {
            "question": _marked(words, _shape_ids(question, mentions, slots), mentions),
            "mention_features": _mention_features(question, mentions),
            "keys": by_question(tf.gather(self._keys, slots.key)),
            "values": by_question(tf.gather(self._values, slots.key)),
            "slot_features": by_question(slots.features),
            "owner": by_question(slots.mention + 1),
        }
        return Retrieved(inputs, question, mentions, by_question(slots.key))

    def _word_ids(self, words: tf.Tensor) -> tf.Tensor:
        """An unseen word is no word at all, which is also what dropout makes of one."""
        ids = self.vocabulary.table.lookup(words)
        return tf.where(ids == UNKNOWN, 0, ids)


def offered(inputs: Tensors) -> Tensors:
    """What a model chooses among, as `objectives.lookup` describes it."""
    return {
        "real": real_tokens(inputs["question"])[:, :, 0],
        "owner": inputs["owner"],
        "present": inputs["slot_features"][..., PRESENT] > 0,
    }


def real_tokens(marked_question: tf.Tensor) -> tf.Tensor:
    """A token may lack a word, but only padding lacks a shape."""
    return marked_question[..., 1] > 0


def _shape_ids(question: Question, mentions: Mentions, slots: Slots) -> tf.Tensor:
    """`(batch, tokens)`: five flags of each token as one id, which tells of a word that is unseen."""
    batch = tf.shape(question.real)[0]
    names_a_key = tf.math.unsorted_segment_max(tf.cast(slots.named_by, tf.int32), slots.row, batch) > 0
    in_a_name = tf.reduce_any(mentions.covers, axis=1)
    flags = tf.stack([question.capital, question.word, question.content, names_a_key, in_a_name], axis=-1)
    shape = tf.reduce_sum(tf.cast(flags, tf.int32) * [1, 2, 4, 8, 16], axis=-1)
    return tf.where(question.real, _FIRST_SHAPE + shape, 0)


def _marked(words: tf.Tensor, shapes: tf.Tensor, mentions: Mentions) -> tf.Tensor:
    """`(batch, mentions, tokens, 3)`: the question once for each mention, which is one marker in it."""
    width = tf.shape(words)[1]
    place = tf.range(width) - mentions.start[..., None]
    # The tokens after the mention move up, to right behind the marker.
    source = tf.where(place > 0, place + mentions.end[..., None] - 1, tf.range(width))
    source = tf.minimum(source, width - 1)
    words = tf.where(place == 0, _MARKER, tf.gather(words, source, batch_dims=1))
    shapes = tf.where(place == 0, _FIRST_SHAPE, tf.gather(shapes, source, batch_dims=1))
    places = _MARKER_PLACE + tf.clip_by_value(place, -_REACH, _REACH)
    is_real = (shapes > 0) & (mentions.entity >= 0)[..., None]
    return tf.where(is_real[..., None], tf.stack([words, shapes, places], axis=-1), 0)


def _mention_features(question: Question, mentions: Mentions) -> tf.Tensor:
    def count(flags: tf.Tensor) -> tf.Tensor:
        return tf.reduce_sum(as_float(mentions.covers & flags[:, None]), axis=-1)

    word_count = tf.maximum(count(question.word), 1)
    has_capitals = tf.reduce_any(question.capital[:, 1:], axis=1, keepdims=True)
    features = {
        "exact": as_float(mentions.exact),
        "inside": as_float(mentions.inside),
        "log_word_count": tf.math.log(word_count),
        "capital_share": count(question.capital) / word_count,
        "question_has_capitals": as_float(has_capitals & (mentions.entity >= 0)),
        "is_first": as_float(mentions.start == 0),
    }
    return tf.stack([features[name] for name in _MENTION_FEATURES], axis=-1)


def _compact(ids: np.ndarray) -> np.ndarray:
    """Moves each row's known words to the front, and drops the columns that are then empty."""
    ids = np.take_along_axis(ids, np.argsort(ids == 0, axis=1, kind="stable"), axis=1)
    return ids[:, : max(1, ids.any(axis=0).sum())]
