"""Which relation a question names in so many words, whatever a model makes of it.

A model may take "department" for the Team column, since it was taught that the one can ask for the
other. Where there is a Department column, that one is meant, also if its cell is empty.
"""

import enum
import re
from collections.abc import Collection
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import tensorflow as tf

from keras_memqa.knowledge.graph.index import FactIndex
from keras_memqa.knowledge.graph.memories import content_words, heading_words, relation_words
from keras_memqa.knowledge.graph.mentions import Question
from keras_memqa.knowledge.graph.values import UNIT_NAMES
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
    HEAD = 5  # the one of those that says what it is: "phone" in Work phone, "date" in Date of birth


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


@dataclass(frozen=True)
class _Rows:
    """For each entity, whether it is the subject of a fact; for each key, whether it links two such."""

    is_row: np.ndarray
    is_between_rows: np.ndarray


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
        opposite = index.opposite_keys()
        forward_keys = np.flatnonzero(is_forward).tolist()
        rivals = [0, *forward_keys] if len(forward_keys) <= MAX_RIVALS else [0]
        self.forward_keys = tf.constant(rivals)
        self.backward_keys = tf.constant(opposite[rivals])
        self._is_forward = tf.constant(is_forward)
        self._opposite = tf.constant(opposite)

        name_keys = np.array([key for (_, key), role in roles.items() if role >= Role.NAME], int)
        name_lengths = np.bincount(name_keys, minlength=index.key_count)
        self._name_lengths = tf.constant(np.maximum(name_lengths, 1), tf.int32)

        rows = index.derived.get("rows", _Rows, lambda: _rows(index))
        self._is_row = frozen_variable(rows.is_row)
        self._is_between_rows = tf.constant(rows.is_between_rows)

        relations = [index.relation(key) for key in range(index.key_count)]
        unseen = set(relations[1:]).difference(learned)
        self._is_new = tf.constant([relation in unseen for relation in relations])
        self._names_unit = tf.constant([bool(_units(relation)) for relation in relations])
        self.resources = [self._roles, self._is_row]

    def is_forward(self, keys: tf.Tensor) -> tf.Tensor:
        return tf.gather(self._is_forward, keys)

    def is_new(self, keys: tf.Tensor) -> tf.Tensor:
        """Whether training did not see each key's relation."""
        return tf.gather(self._is_new, keys)

    def names_unit(self, keys: tf.Tensor) -> tf.Tensor:
        """Whether each key's heading says what its numbers are in, as `Height (cm)` does."""
        return tf.gather(self._names_unit, keys)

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
        is_asked_for = tf.reduce_any(_speaks_for(rivals.roles) & question.content[:, None], axis=-1)
        scores = tf.where(is_asked_for, _score(rivals.roles, rivals.in_full), 0)
        best = tf.argmax(scores, axis=1)
        best_score = tf.reduce_max(scores, axis=1)
        best_roles = tf.gather(rivals.roles, best, batch_dims=1)
        best_in_full = tf.gather(rivals.in_full, best, batch_dims=1)
        is_alone = tf.reduce_sum(tf.cast(scores == best_score[:, None], tf.int32), axis=1) == 1
        best_key = tf.where(is_alone, tf.gather(self.forward_keys, best), 0)

        covers_chain = tf.reduce_all(_speaks_for(best_roles) | ~for_chain, axis=-1)
        # "Work" alone does not ask for Work phone, but "address" does for Home address.
        says_more = tf.reduce_any((_speaks_for(best_roles) & ~for_chain) | (best_roles == Role.HEAD), axis=-1)
        # A chain for which no word speaks was learned from examples: a part of a name does not unseat it.
        is_contested = best_in_full | (says_more & tf.reduce_any(for_chain, axis=-1))
        by_name_alone = self.is_new(best_key) & best_in_full & covers_chain
        changed = ((best_score > own_score) & covers_chain & is_contested) | by_name_alone

        first_key = self._facing(tf.where(changed, best_key, keys[:, 0]), entity, self.is_forward(keys[:, 0]))
        later_keys = tf.where(changed[:, None], 0, keys[:, 1:])
        return Correction(tf.concat([first_key[:, None], later_keys], axis=1), changed, by_name_alone)

    def _in_full(self, roles: tf.Tensor, keys: tf.Tensor) -> tf.Tensor:
        matched = tf.reduce_sum(tf.cast(roles >= Role.NAME, tf.int32), axis=-1)
        return matched >= tf.gather(self._name_lengths, keys)

    def _facing(self, key: tf.Tensor, entity: tf.Tensor, read_forward: tf.Tensor) -> tf.Tensor:
        """The key in the direction that can start at the entity. Between two rows, as the model read it."""
        forward = gather_or(self._is_row, entity, False) & (
            read_forward | ~tf.gather(self._is_between_rows, key)
        )
        return tf.where(forward == self.is_forward(key), key, tf.gather(self._opposite, key))


def _rows(index: FactIndex) -> _Rows:
    is_row = np.zeros(index.names.count, bool)
    is_row[index.subject[index.is_forward[index.key]]] = True
    between_rows = index.key[is_row[index.subject] & is_row[index.value]]
    return _Rows(is_row, np.isin(np.arange(index.key_count), between_rows))


def _speaks_for(roles: tf.Tensor) -> tf.Tensor:
    return (roles == Role.CUE) | (roles >= Role.REMARK)


def _score(roles: tf.Tensor, in_full: tf.Tensor) -> tf.Tensor:
    """Words of the heading count most; then a name in full, so that Price beats Sale price; then cues."""
    in_heading = tf.reduce_sum(tf.cast(roles >= Role.REMARK, tf.int32), axis=-1)
    cues = tf.reduce_sum(tf.cast(roles == Role.CUE, tf.int32), axis=-1)
    return 8 * in_heading + 4 * tf.cast(in_full, tf.int32) + tf.minimum(cues, 3)


def _codes(words: tf.Tensor, keys: tf.Tensor) -> tf.Tensor:
    """One number for each pair of a word and a key."""
    return hashed(words) * 2**_KEY_BITS + tf.cast(keys, tf.int64)


def _roles(index: FactIndex) -> dict[tuple[str, int], int]:
    """The role of each word, in the form that `Headings.roles` looks up, to each key for which it has one."""
    keys = range(1, index.key_count)
    by_word = {key: _heading_roles(index.relation(key)) for key in keys}
    words = sorted({word for roles in by_word.values() for word in roles})
    forms = {
        word: [_FUNCTION_MARK + word] if word in FUNCTION_WORDS or not word.isalnum() else stems
        for word, stems in zip(words, English().stems_of(words), strict=True)
    }
    roles = {("", 0): int(Role.NONE)}
    for key in keys:
        for cue in index.key_tokens(key, "cues"):
            roles[_FUNCTION_MARK + cue if cue in FUNCTION_WORDS else cue, key] = int(Role.CUE)
        for word, role in by_word[key].items():
            for form in forms[word]:
                roles[form, key] = max(int(role), roles.get((form, key), 0))
    return roles


def _heading_roles(relation: str) -> dict[str, Role]:
    roles = dict.fromkeys([*_units(relation), *heading_words(relation)], Role.REMARK)
    name = relation_words(relation)
    roles |= dict.fromkeys(name, Role.NAME)
    before_of = name[: name.index("of")] if "of" in name[1:] else name
    for word in content_words(before_of)[-1:]:
        roles[word] = Role.HEAD
    if {"reason", "cause"} & set(name):
        roles["why"] = Role.FUNCTION_WORD
    return {word: Role.FUNCTION_WORD if word in FUNCTION_WORDS else role for word, role in roles.items()}


def _units(relation: str) -> list[str]:
    """Every name of the units that a heading holds."""
    written = {*heading_words(relation), *re.findall(r"\W", relation)}
    groups = [[unit, *names.split()] for unit, names in UNIT_NAMES.items()]
    return [name for group in groups if written.intersection(group) for name in group]
