"""Candidate answers in TensorFlow ops: a question's entities, and the paths of one or two hops from them."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
import tensorflow as tf

from keras_memqa.knowledge.graph.index import Index
from keras_memqa.knowledge.graph.linking import Aliases
from keras_memqa.knowledge.graph.names import Names
from keras_memqa.tensors.gathering import concat_ranges, frozen_variable, unique_pairs
from keras_memqa.text.english import English
from keras_memqa.text.tokenizer import fold, split_tokens

MAX_NGRAMS, ENTITIES_OF_AN_NGRAM = 5, 2
# A second hop does not start from a value that is one of more than this many.
_FREQUENT = 500


class Paths(NamedTuple):
    """Paths of a batch end to end, and their legs: the ways along each, up to its last group of facts.

    Attributes:
        row, subject: Each path's question, and its entity there.
        keys: `(paths, 2)`; the second is 0 for one hop.
        leg_path, leg_link, leg_group: Each leg's path, first link (-1 for one hop), and last group.
    """

    row: tf.Tensor
    subject: tf.Tensor
    keys: tf.Tensor
    leg_path: tf.Tensor
    leg_link: tf.Tensor
    leg_group: tf.Tensor


class Ends(NamedTuple):
    """Each path's distinct answers, path by path, with the first link (or -1) and the last one there."""

    path: tf.Tensor
    entity: tf.Tensor
    first_link: tf.Tensor
    link: tf.Tensor


class Graph:
    """An index's facts, grouped by subject and relation."""

    def __init__(self, index: Index, aliases: Aliases) -> None:
        self.index, self.english = index, English()
        codes, first, counts = np.unique(
            index.subject.astype("int64") * index.key_count + index.key, return_index=True, return_counts=True
        )
        subject, key = np.divmod(codes, index.key_count)
        starts = np.searchsorted(subject, np.arange(index.names.count + 1))
        self._starts, self._key, self._first, self._count = (
            frozen_variable(column.astype("int32")) for column in (starts, key, first, counts)
        )
        self.value = frozen_variable(index.value)

        self._names = Names([*index.spellings, *(alias for _, alias in aliases)]) if aliases else index.names
        owners = np.array([*index.names.entity_of, *index.names.find([entity for entity, _ in aliases])])
        name, entity = np.unique(np.stack([self._names.entity_of, owners])[:, owners >= 0], axis=1)
        order = np.lexsort((-np.bincount(index.subject)[entity], name))
        name, entity = name[order], entity[order]
        rank = np.arange(len(name)) - np.searchsorted(name, name)
        best, kept = (
            np.full((self._names.count, ENTITIES_OF_AN_NGRAM), -1, "int32"),
            rank < ENTITIES_OF_AN_NGRAM,
        )
        best[name[kept], rank[kept]] = entity[kept]
        self._best_connected = frozen_variable(best)
        variables = [value for value in vars(self).values() if isinstance(value, tf.Variable)]
        self.resources = [*variables, *self._names.resources, *self.english.resources]

    def subjects(self, questions: tf.Tensor) -> tuple[tf.Tensor, tf.Tensor]:
        """Each question's row and entities: for its longest n-grams that are a name, the best connected."""
        tokens = tf.pad(split_tokens(questions).to_tensor(), [[0, 0], [0, 1]], constant_values="")
        folded = fold(tokens)
        name, position = self._names.match(folded).entity, tf.range(tf.shape(tokens)[1])
        lengths = tf.range(1, name.shape[-1] + 1)
        ends = position[:, None] + lengths
        # A span of function words alone, such as "it", is a name only if it is written as one.
        counted = ~self.english.is_function_word(folded) & tf.strings.regex_full_match(
            folded, r".*[\pL\pN].*"
        )
        counted = tf.cast(
            counted | (tf.strings.regex_full_match(tokens, r"\p{Lu}.*") & (position > 0)), tf.int32
        )
        total = tf.cumsum(counted, axis=1)
        before, own_reach = total - counted, tf.gather(total, tf.minimum(ends, tf.size(position)) - 1, axis=1)
        found = (name >= 0) & (own_reach > before[..., None])
        # A name inside another goes, unless the other has only function words more.
        reach = tf.reduce_max(tf.where(found, own_reach, 0), axis=-1)
        opens_earlier, opens_no_later = (
            before[:, None] < before[..., None],
            before[:, None] <= before[..., None],
        )
        farthest_earlier, farthest = (
            tf.reduce_max(tf.where(which, reach[:, None], 0), axis=-1)[..., None]
            for which in (opens_earlier, opens_no_later)
        )
        rank = tf.where(found & (own_reach > farthest_earlier) & (own_reach >= farthest), lengths, 0)
        rank, name = (
            tf.pad(tf.reshape(x, [tf.shape(tokens)[0], -1]), [[0, 0], [0, MAX_NGRAMS]]) for x in (rank, name)
        )
        rank, best = tf.math.top_k(rank, MAX_NGRAMS)
        entities = tf.gather(self._best_connected, tf.maximum(tf.gather(name, best, batch_dims=1), 0))
        places = tf.where((rank > 0)[..., None] & (entities >= 0))
        row, entity = tf.cast(places[:, 0], tf.int32), tf.gather_nd(entities, places)
        first, _ = unique_pairs(row, entity)
        return tf.gather(row, first), tf.gather(entity, first)

    def paths(
        self, row: tf.Tensor, subject: tf.Tensor, hops: int, in_beam: Callable[..., tf.Tensor] | None = None
    ) -> Paths:
        """With `in_beam(rows, keys)`, a path of two hops stays only if that holds for one of its keys."""
        owner, group = self._groups_of(subject)
        row, subject, key = tf.gather(row, owner), tf.gather(subject, owner), tf.gather(self._key, group)
        direct = Paths(row, subject, tf.stack([key, 0 * key], 1), tf.range(tf.size(key)), 0 * key - 1, group)
        if hops == 1:
            return direct
        count = tf.gather(self._count, group)
        start, link = concat_ranges(tf.gather(self._first, group), tf.where(count <= _FREQUENT, count, 0))
        way, last = self._groups_of(tf.gather(self.value, link))
        start, link, second = tf.gather(start, way), tf.gather(link, way), tf.gather(self._key, last)
        # A group that holds only the way back leads nowhere new.
        useful = (tf.gather(self._count, last) > 1) | (
            tf.gather(self.value, tf.gather(self._first, last)) != tf.gather(subject, start)
        )
        if in_beam:
            chosen = in_beam(tf.concat([row, tf.gather(row, start)], 0), tf.concat([key, second], 0))
            useful &= tf.gather(chosen, start) | chosen[tf.size(key) :]
        start, link, second, last = (
            tf.boolean_mask(column, useful) for column in (start, link, second, last)
        )
        first, path = unique_pairs(start, second)
        parent = tf.gather(start, first)
        keys = tf.stack([tf.gather(key, parent), tf.gather(second, first)], axis=1)
        further = Paths(
            tf.gather(row, parent), tf.gather(subject, parent), keys, path + tf.size(key), link, last
        )
        return Paths(*(tf.concat(columns, axis=0) for columns in zip(direct, further, strict=True)))

    def ends(self, paths: Paths, most: tf.Tensor | int) -> Ends:
        """Each path's answers, at most `most` from each leg. Two hops never end at the start."""
        counts = tf.minimum(tf.gather(self._count, paths.leg_group), most)
        leg, link = concat_ranges(tf.gather(self._first, paths.leg_group), counts)
        path, first_link, entity = (
            tf.gather(paths.leg_path, leg),
            tf.gather(paths.leg_link, leg),
            tf.gather(self.value, link),
        )
        kept, _ = unique_pairs(path, entity)
        kept = tf.boolean_mask(
            kept, tf.gather((first_link < 0) | (entity != tf.gather(paths.subject, path)), kept)
        )
        kept = tf.gather(kept, tf.math.top_k(-tf.gather(path, kept), tf.size(kept)).indices)
        return Ends(*(tf.gather(column, kept) for column in (path, entity, first_link, link)))

    def _groups_of(self, entities: tf.Tensor) -> tuple[tf.Tensor, tf.Tensor]:
        first = tf.gather(self._starts, entities)
        return concat_ranges(first, tf.gather(self._starts, entities + 1) - first)


def first_answers(paths: Paths, ends: Ends, count: int) -> tf.Tensor:
    """`(paths, count)` entities, padded with -1."""
    starts = tf.searchsorted(ends.path, tf.range(tf.size(paths.row) + 1))
    place = starts[:-1, None] + tf.range(count)
    return tf.gather(
        tf.pad(ends.entity, [[1, 0]], constant_values=-1), tf.where(place < starts[1:, None], place + 1, 0)
    )
