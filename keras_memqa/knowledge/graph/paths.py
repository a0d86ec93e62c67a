"""Candidate answers in TensorFlow ops: a question's entities, and the paths of one or two hops from them."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
import tensorflow as tf

from keras_memqa.knowledge.graph.index import FactIndex
from keras_memqa.knowledge.graph.linking import Aliases
from keras_memqa.knowledge.graph.mentions import MentionFinder, Mentions, Question
from keras_memqa.knowledge.graph.names import Names
from keras_memqa.tensors.gathering import (
    Ranges,
    concat_ranges,
    frozen_variable,
    gather_or,
    keep,
    take,
    unique_pairs,
)

ENTITIES_OF_A_NAME = 2
MAX_HOPS = 2
# A second hop does not start from a value that is one of more than this many.
_FREQUENT = 500

# Whether each key, for its question's row, is worth following in a path of two hops.
InBeam = Callable[[tf.Tensor, tf.Tensor], tf.Tensor]


class Subjects(NamedTuple):
    """The entities that a batch's paths start from, end to end, each with its question's row."""

    row: tf.Tensor
    entity: tf.Tensor

    def unique(self) -> "Subjects":
        return take(self, unique_pairs(self.row, self.entity).first)


class Mentioned(NamedTuple):
    """A batch of questions, and `(batch, mentions, ENTITIES_OF_A_NAME)` entities, padded with -1."""

    question: Question
    mentions: Mentions
    entities: tf.Tensor

    def subjects(self) -> Subjects:
        indices = tf.where(self.entities >= 0)
        return Subjects(tf.cast(indices[:, 0], tf.int32), tf.gather_nd(self.entities, indices)).unique()

    def covers(self, entity: tf.Tensor) -> tf.Tensor:
        """`(batch, tokens)`: the first mention of each question's `entity`; no token if it has none."""
        names_it = tf.reduce_any((self.entities == entity[:, None, None]) & (self.entities >= 0), axis=-1)
        first = tf.argmax(tf.cast(names_it, tf.int32), axis=1)
        return tf.gather(self.mentions.covers, first, batch_dims=1) & tf.reduce_any(
            names_it, 1, keepdims=True
        )


class Legs(NamedTuple):
    """The ways along some paths, each up to its last group of facts.

    Attributes:
        path: The path that it is a way along.
        first_link: The link of its first hop, or -1 in a path of one hop.
        group: Its last hop's facts, which share their subject and key.
    """

    path: tf.Tensor
    first_link: tf.Tensor
    group: tf.Tensor


class Paths(NamedTuple):
    """A batch's paths, end to end.

    Attributes:
        row, subject: Each one's question, and its entity there.
        keys: `(paths, MAX_HOPS)`; the second is 0 for one hop.
    """

    row: tf.Tensor
    subject: tf.Tensor
    keys: tf.Tensor
    legs: Legs


class Ends(NamedTuple):
    """Each path's distinct answers, path by path, with the first link (or -1) and the last one there."""

    path: tf.Tensor
    entity: tf.Tensor
    first_link: tf.Tensor
    link: tf.Tensor


class Graph:
    """An index's facts, grouped by subject and key."""

    def __init__(self, index: FactIndex, aliases: Aliases) -> None:
        self.index = index
        names = Names.of([*index.spellings, *(alias for _, alias in aliases)]) if aliases else index.names
        self.finder = MentionFinder(names)
        self._entities_of_name = frozen_variable(_best_connected(index, names, aliases))

        codes = index.subject.astype("int64") * index.key_count + index.key
        _, first_link, size = np.unique(codes, return_index=True, return_counts=True)
        first_group = np.searchsorted(index.subject[first_link], np.arange(index.names.count + 1))
        self._first_group = frozen_variable(first_group.astype("int32"))
        self._group_key = frozen_variable(index.key[first_link])
        self._group_start = frozen_variable(first_link.astype("int32"))
        self._group_size = frozen_variable(size.astype("int32"))
        self._value = frozen_variable(index.value)
        self.resources = [
            self._entities_of_name,
            self._first_group,
            self._group_key,
            self._group_start,
            self._group_size,
            self._value,
            *self.finder.resources,
        ]

    def read(self, texts: tf.Tensor) -> Mentioned:
        """For each of a question's longest n-grams that are a name, its best connected entities."""
        question = self.finder.read(texts)
        mentions = self.finder.find(question)
        name = tf.where(_is_part_of_a_name(question, mentions), -1, mentions.entity)
        return Mentioned(question, mentions, gather_or(self._entities_of_name, name, -1))

    def paths(self, subjects: Subjects, hops: int, in_beam: InBeam | None = None) -> Paths:
        """With `in_beam`, a path of two hops stays only if that holds for one of its keys."""
        direct = self._one_hop(subjects)
        if hops == 1:
            return direct
        further = self._two_hops(direct, in_beam)
        renumbered = further.legs._replace(path=further.legs.path + tf.size(direct.row))
        further = further._replace(legs=renumbered)
        return tf.nest.map_structure(lambda *columns: tf.concat(columns, axis=0), direct, further)

    def _one_hop(self, subjects: Subjects) -> Paths:
        owner, group = self._groups_of(subjects.entity)
        starts = take(subjects, owner)
        key = tf.gather(self._group_key, group)
        legs = Legs(path=tf.range(tf.size(key)), first_link=tf.fill(tf.shape(key), -1), group=group)
        return Paths(starts.row, starts.entity, tf.stack([key, tf.zeros_like(key)], axis=1), legs)

    def _two_hops(self, direct: Paths, in_beam: InBeam | None) -> Paths:
        size = tf.gather(self._group_size, direct.legs.group)
        start = tf.gather(self._group_start, direct.legs.group)
        parent, first_link = concat_ranges(start, tf.where(size <= _FREQUENT, size, 0))
        way, group = self._groups_of(tf.gather(self._value, first_link))
        # Until the new paths are numbered, a leg has the path that it extends.
        legs = Legs(tf.gather(parent, way), tf.gather(first_link, way), group)

        # A group that holds only the way back leads nowhere new.
        first_value = tf.gather(self._value, tf.gather(self._group_start, group))
        is_useful = (tf.gather(self._group_size, group) > 1) | (
            first_value != tf.gather(direct.subject, legs.path)
        )
        if in_beam:
            rows = tf.concat([direct.row, tf.gather(direct.row, legs.path)], axis=0)
            keys = tf.concat([direct.keys[:, 0], tf.gather(self._group_key, group)], axis=0)
            is_likely = in_beam(rows, keys)
            is_useful &= tf.gather(is_likely, legs.path) | is_likely[tf.size(direct.row) :]
        legs = keep(legs, is_useful)

        second_key = tf.gather(self._group_key, legs.group)
        first_leg, path = unique_pairs(legs.path, second_key)
        extended = tf.gather(legs.path, first_leg)
        return Paths(
            row=tf.gather(direct.row, extended),
            subject=tf.gather(direct.subject, extended),
            keys=tf.stack([tf.gather(direct.keys[:, 0], extended), tf.gather(second_key, first_leg)], axis=1),
            legs=legs._replace(path=path),
        )

    def ends(self, paths: Paths, most: tf.Tensor | int = tf.int32.max) -> Ends:
        """Each path's answers, at most `most` from each leg. Two hops never end at the start."""
        counts = tf.minimum(tf.gather(self._group_size, paths.legs.group), most)
        leg, link = concat_ranges(tf.gather(self._group_start, paths.legs.group), counts)
        legs = take(paths.legs, leg)
        ends = Ends(legs.path, tf.gather(self._value, link), legs.first_link, link)
        ends = take(ends, unique_pairs(ends.path, ends.entity).first)
        ends = keep(ends, (ends.first_link < 0) | (ends.entity != tf.gather(paths.subject, ends.path)))
        return take(ends, tf.argsort(ends.path, stable=True))

    def first_answers(self, paths: Paths, count: int) -> tf.Tensor:
        """`(paths, count)` entities, padded with -1."""
        # One more from each leg, since one may be the start.
        ends = self.ends(paths, count + 1)
        starts = tf.searchsorted(ends.path, tf.range(tf.size(paths.row) + 1))
        indices = starts[:-1, None] + tf.range(count)
        entities = tf.pad(ends.entity, [[0, 1]], constant_values=-1)
        return tf.gather(entities, tf.where(indices < starts[1:, None], indices, tf.size(ends.entity)))

    def _groups_of(self, entities: tf.Tensor) -> Ranges:
        first = tf.gather(self._first_group, entities)
        return concat_ranges(first, tf.gather(self._first_group, entities + 1) - first)


def _best_connected(index: FactIndex, names: Names, aliases: Aliases) -> np.ndarray:
    """`(names, ENTITIES_OF_A_NAME)`: the entities with the most links that go by each name, or -1."""
    owners = np.array([*index.names.entity_of, *index.names.find([entity for entity, _ in aliases])])
    name, entity = np.unique(np.stack([names.entity_of, owners])[:, owners >= 0], axis=1)
    order = np.lexsort((-index.link_counts[entity], name))
    name = name[order]
    entity = entity[order]
    rank = np.arange(len(name)) - np.searchsorted(name, name)
    kept = rank < ENTITIES_OF_A_NAME
    best = np.full((names.count, ENTITIES_OF_A_NAME), -1, "int32")
    best[name[kept], rank[kept]] = entity[kept]
    return best


def _is_part_of_a_name(question: Question, mentions: Mentions) -> tf.Tensor:
    """Whether each mention lies inside another that has more than function words besides."""
    is_later = tf.range(tf.shape(question.real)[1]) > 0
    name_words = mentions.covers & (question.content | (question.capital & is_later))[:, None]
    # `(batch, mention, other mention, tokens)`
    own, others = name_words[:, :, None], name_words[:, None]
    is_contained = ~tf.reduce_any(own & ~others, axis=-1)
    return tf.reduce_any(is_contained & tf.reduce_any(others & ~own, axis=-1), axis=-1)
