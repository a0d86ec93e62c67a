"""An index's links as tensors: one hop from an entity through a key, and the texts of what it reaches."""

from typing import NamedTuple

import tensorflow as tf

from keras_memqa.knowledge.graph.index import Index
from keras_memqa.tensors.gathering import concat_ranges, frozen_variable, gather_or
from keras_memqa.tensors.segments import search_sorted


class Hop(NamedTuple):
    """The links that some pairs of an entity and a key lead to, end to end.

    Attributes:
        pair: Which of those pairs it belongs to.
        link: Its number in the index.
        value: The entity that it ends at.
    """

    pair: tf.Tensor
    link: tf.Tensor
    value: tf.Tensor


class Links:
    """Every method that takes links takes -1 for none, and tensors of any shape."""

    def __init__(self, index: Index) -> None:
        self._key_count = index.key_count
        self._codes = frozen_variable(index.link_codes())
        self._value = frozen_variable(index.value)
        self._spelling = frozen_variable(index.spelling)
        self._passage = frozen_variable(index.passage)
        self._spellings = frozen_variable(index.packed_spellings.tensor())
        self._passages = frozen_variable(index.passages.tensor())
        self.resources = [
            self._codes,
            self._value,
            self._spelling,
            self._passage,
            self._spellings,
            self._passages,
        ]

    def hop(self, entity: tf.Tensor, key: tf.Tensor) -> Hop:
        """Follows each of `(pairs,)` keys from its entity."""
        first, count = self._range(entity, key)
        pair, link = concat_ranges(first, count)
        return Hop(pair, link, tf.gather(self._value, link))

    def neighbours(self, entity: tf.Tensor) -> Hop:
        """Follows every key from each of `(pairs,)` entities."""
        first_code = tf.cast(entity, tf.int64) * self._key_count
        first = search_sorted(self._codes, first_code)
        end = search_sorted(self._codes, first_code + self._key_count)
        pair, link = concat_ranges(first, end - first)
        return Hop(pair, link, tf.gather(self._value, link))

    def has(self, entity: tf.Tensor, key: tf.Tensor) -> tf.Tensor:
        """Whether each entity has a value under its key. The two are broadcast against each other."""
        return self._range(entity, key)[1] > 0

    def value(self, link: tf.Tensor) -> tf.Tensor:
        return gather_or(self._value, link, -1)

    def value_text(self, link: tf.Tensor) -> tf.Tensor:
        """The value as that link spells it."""
        return gather_or(self._spellings, gather_or(self._spelling, link, -1), "")

    def passage(self, link: tf.Tensor) -> tf.Tensor:
        return gather_or(self._passage, link, -1)

    def passage_text(self, passage: tf.Tensor) -> tf.Tensor:
        return gather_or(self._passages, passage, "")

    def _range(self, entity: tf.Tensor, key: tf.Tensor) -> tuple[tf.Tensor, tf.Tensor]:
        """The first link under each entity and key, and how many there are."""
        code = tf.cast(entity, tf.int64) * self._key_count + tf.cast(key, tf.int64)
        flat = tf.reshape(code, [-1])
        first = search_sorted(self._codes, flat)
        count = search_sorted(self._codes, flat, "right") - first
        return tf.reshape(first, tf.shape(code)), tf.reshape(count, tf.shape(code))
