"""Which relation a question names in so many words, whatever a model makes of it.

A model may take "department" for the Team column, since it was taught that the one can ask for the
other. Where there is a Department column, that one is meant, also if its cell is empty.
"""

import enum
from collections.abc import Collection
from typing import NamedTuple

import numpy as np
import tensorflow as tf

from keras_memqa.knowledge.graph.index import FactIndex
from keras_memqa.knowledge.graph.memories import heading_words, relation_words
from keras_memqa.knowledge.graph.mentions import Question
from keras_memqa.tensors.gathering import frozen_variable, gather_or
from keras_memqa.tensors.segments import hashed
from keras_memqa.text.english import FUNCTION_WORDS, English
from keras_memqa.text.tokenizer import strings

# More relations than this are an open set, as extracted from text, in which many mean the same.
MAX_RIVALS = 500
_KEY_BITS = 22
# It sets function words apart from the stems that are spelled like them: "not", and that of "notes".
_FUNCTION_MARK = "_"


class Role(enum.IntEnum):
    """What a word is to a relation."""

    NONE = 0
    CUE = 1  # another word that asks for it
    FUNCTION_WORD = 2  # of its heading
    REMARK = 3  # a word in its heading's brackets
    NAME = 4  # any other word of its heading


class Rivals(NamedTuple):
    """How a question names each relation.

    Attributes:
        roles: `(batch, relations, tokens)`.
        in_full: `(batch, relations)`, whether every word of its name is there.
    """

    roles: tf.Tensor
    in_full: tf.Tensor


class Correction(NamedTuple):
    """For each question: the `keys` to follow, and whether they are other than the model's.

    `by_name_alone` says that the question names a relation which training did not see, in full.
    """

    keys: tf.Tensor
    changed: tf.Tensor
    by_name_alone: tf.Tensor


class Headings:
    """The words of each relation's heading, and its cues.

    Args:
        learned: The relations that training saw.

    Attributes:
        forward_keys, backward_keys: Those of the relations that vie for a question, after key 0.
    """

    def __init__(self, index: FactIndex, learned: Collection[str]) -> None:
        roles = _roles(index)
        codes = _codes(strings([word for word, _ in roles]), tf.constant([key for _, key in roles]))
        pairs = tf.lookup.KeyValueTensorInitializer(codes, tf.constant(list(roles.values()), tf.int64))
        self._roles = tf.lookup.StaticHashTable(pairs, Role.NONE.value)

        is_forward = index.is_forward
        forward_keys = np.flatnonzero(is_forward).tolist()
        rivals = [0, *forward_keys] if len(forward_keys) <= MAX_RIVALS else [0]
        self.forward_keys = tf.constant(rivals)
        self.backward_keys = tf.constant(index.opposite_keys()[rivals])
        name_keys = [key for (_, key), role in roles.items() if role == Role.NAME]
        name_lengths = np.bincount(np.array(name_keys, int), minlength=index.key_count)
        self._name_lengths = tf.constant(np.maximum(name_lengths, 1), tf.int32)

        is_row = np.zeros(index.names.count, bool)
        is_row[index.subject[is_forward[index.key]]] = True
        self._is_row = frozen_variable(is_row)
        self._leads_to_rows = tf.constant(np.isin(rivals, index.key[is_row[index.value]]))
        self._is_forward = tf.constant(is_forward)
        seen = set(learned)
        self._is_new = tf.constant(
            [key > 0 and index.relation(key) not in seen for key in range(index.key_count)]
        )
        self.resources = [self._roles, self._is_row]

    def is_forward(self, keys: tf.Tensor) -> tf.Tensor:
        return tf.gather(self._is_forward, keys)

    def is_new(self, keys: tf.Tensor) -> tf.Tensor:
        """Whether training did not see each key's relation."""
        return tf.gather(self._is_new, keys)

    def roles(self, question: Question, outside: tf.Tensor, keys: tf.Tensor) -> tf.Tensor:
        """`(batch, keys, tokens)`: the `Role` of each token `outside` the mention to `(batch, keys)` keys."""
        words = tf.where(question.content, question.stems, _FUNCTION_MARK + question.folded)
        roles = tf.cast(self._roles.lookup(_codes(words[:, None], keys[..., None])), tf.int32)
        return tf.where(outside[:, None], roles, Role.NONE)

    def rivals(self, question: Question, outside: tf.Tensor) -> Rivals:
        roles = self.roles(question, outside, self.forward_keys[None])
        return Rivals(roles, self._in_full(roles, self.forward_keys))

    def correct(
        self, question: Question, outside: tf.Tensor, entity: tf.Tensor, keys: tf.Tensor
    ) -> Correction:
        """Puts the relation that each question names best in place of a chain of `(batch, hops)` keys.

        The chain stays if a word speaks for it that does not speak for that relation. It gives way to
        no key at all if several relations are named equally well.
        """
        own_roles = self.roles(question, outside, keys)
        own_score = tf.reduce_max(_score(own_roles, self._in_full(own_roles, keys)), axis=1)
        for_chain = tf.reduce_any(_speaks_for(own_roles), axis=1)

        rivals = self.rivals(question, outside)
        is_named = tf.reduce_any(rivals.roles == Role.NAME, axis=-1)
        scores = tf.where(is_named, _score(rivals.roles, rivals.in_full), 0)
        best = tf.argmax(scores, axis=1)
        best_score = tf.reduce_max(scores, axis=1)
        for_best = _speaks_for(tf.gather(rivals.roles, best, batch_dims=1))
        best_in_full = tf.gather(rivals.in_full, best, batch_dims=1)
        is_alone = tf.reduce_sum(tf.cast(scores == best_score[:, None], tf.int32), axis=1) == 1

        # A chain for which no word speaks was learned from examples: a part of a name does not unseat it.
        is_contested = best_in_full | tf.reduce_any(for_chain, axis=-1)
        gives_way = (best_score > own_score) & tf.reduce_all(for_best | ~for_chain, axis=-1) & is_contested
        best_key = tf.where(is_alone, self._direction(best, entity, keys[:, 0]), 0)
        by_name_alone = self.is_new(best_key) & best_in_full & tf.reduce_all(for_best | ~for_chain, axis=-1)
        changed = gives_way | by_name_alone
        one_hop = tf.pad(best_key[:, None], [[0, 0], [0, keys.shape[1] - 1]])
        return Correction(tf.where(changed[:, None], one_hop, keys), changed, by_name_alone)

    def _in_full(self, roles: tf.Tensor, keys: tf.Tensor) -> tf.Tensor:
        matched = tf.reduce_sum(tf.cast(roles == Role.NAME, tf.int32), axis=-1)
        return matched >= tf.gather(self._name_lengths, keys)

    def _direction(self, rival: tf.Tensor, entity: tf.Tensor, chosen_key: tf.Tensor) -> tf.Tensor:
        """The rival's key that can start at the entity. Between two rows, as the model read the question."""
        as_read = self.is_forward(chosen_key) | ~tf.gather(self._leads_to_rows, rival)
        forward = gather_or(self._is_row, entity, False) & as_read
        return tf.where(forward, tf.gather(self.forward_keys, rival), tf.gather(self.backward_keys, rival))


def _speaks_for(roles: tf.Tensor) -> tf.Tensor:
    return (roles == Role.CUE) | (roles >= Role.REMARK)


def _score(roles: tf.Tensor, in_full: tf.Tensor) -> tf.Tensor:
    """Words of the heading count most; then a name in full, so that Price beats Sale price; then cues."""
    in_heading = tf.reduce_sum(tf.cast(roles >= Role.REMARK, tf.int32), axis=-1)
    is_cued = tf.reduce_any(roles == Role.CUE, axis=-1)
    return 4 * in_heading + 2 * tf.cast(in_full, tf.int32) + tf.cast(is_cued, tf.int32)


def _codes(words: tf.Tensor, keys: tf.Tensor) -> tf.Tensor:
    """One number for each pair of a word and a key."""
    return hashed(words) * 2**_KEY_BITS + tf.cast(keys, tf.int64)


def _roles(index: FactIndex) -> dict[tuple[str, int], int]:
    """The role of each word to each key for which it has one."""
    keys = range(1, index.key_count)
    words_of = {key: heading_words(index.relation(key)) for key in keys}
    distinct = sorted({word for words in words_of.values() for word in words})
    stems_of = dict(zip(distinct, English().stems_of(distinct), strict=True))

    roles = {("", 0): Role.NONE.value}
    for key in keys:
        for cue in index.key_tokens(key, "cues"):
            roles[_FUNCTION_MARK + cue if cue in FUNCTION_WORDS else cue, key] = Role.CUE.value
        name = relation_words(index.relation(key))
        for word in reversed(words_of[key]):
            if word in FUNCTION_WORDS:
                roles[_FUNCTION_MARK + word, key] = Role.FUNCTION_WORD.value
                continue
            for stem in stems_of[word]:
                roles[stem, key] = Role.NAME.value if word in name else Role.REMARK.value
        if {"reason", "cause"} & set(name):
            roles[_FUNCTION_MARK + "why", key] = Role.FUNCTION_WORD.value
    return roles
