"""Which relations a question's wording asks for, whether its entity has them or not.

A ranking compares only the facts that exist, so alone it would give the nearest one.
"""

import math
from typing import NamedTuple

import numpy as np
import tensorflow as tf

from keras_memqa.knowledge.graph.index import FactIndex
from keras_memqa.knowledge.graph.paths import MAX_HOPS
from keras_memqa.objectives.likelihood import IMPOSSIBLE
from keras_memqa.objectives.ranking import MOST_RELATION_IDS

# A path may answer if it is at least this likely, against the likeliest.
_LEAST_ODDS = 0.3


class Asked(NamedTuple):
    """What a model makes of each wording.

    Attributes:
        keys: `(batch, MAX_HOPS)`, the likeliest; 0 for none, or for a relation that has been removed.
        is_unknown: `(batch,)`, whether it most likely asks for no relation that training saw.
        probability: `(batch, paths)`, of each given path being meant.
        is_plausible: `(batch, paths)`, whether that is close to the likeliest's.
    """

    keys: tf.Tensor
    is_unknown: tf.Tensor
    probability: tf.Tensor
    is_plausible: tf.Tensor


class RelationClasses:
    """Between an index's keys and the classes of a model's output `asked`, which are relation ids."""

    def __init__(self, index: FactIndex, relation_ids: np.ndarray) -> None:
        has_class = (relation_ids > 1) & (relation_ids < MOST_RELATION_IDS)
        classes = np.where(has_class, relation_ids, 0)
        self._class = tf.constant(classes)
        key_of_class = np.zeros(MOST_RELATION_IDS, "int32")
        key_of_class[classes[has_class]] = np.flatnonzero(has_class)
        self._key = tf.constant(key_of_class)

        # The entity shows the direction, unless the relation joins things of one kind, as "manager" does.
        is_forward = index.is_forward[index.key]
        joins_rows = is_forward & np.isin(index.value, index.subject[is_forward])
        opposite = index.opposite_keys()
        is_two_way = np.isin(np.arange(index.key_count), index.key[joins_rows])
        self._other_way_class = tf.constant(
            np.where(is_two_way | is_two_way[opposite], classes, classes[opposite])
        )

    def asked(self, logits: tf.Tensor, paths: tf.Tensor) -> Asked:
        """For `(batch, MAX_HOPS, classes)` logits, and the `(batch, paths, MAX_HOPS)` keys of some paths."""
        log_probabilities = tf.nn.log_softmax(tf.cast(logits, tf.float32))
        by_hop = [
            self._log_probability(log_probabilities[:, hop], paths[..., hop]) for hop in range(MAX_HOPS)
        ]
        of_paths = tf.add_n(by_hop)
        of_likeliest = tf.reduce_sum(tf.reduce_max(log_probabilities, axis=-1), axis=1, keepdims=True)
        likeliest = tf.argmax(log_probabilities, axis=-1)
        keys = tf.gather(self._key, likeliest)
        is_lost = tf.reduce_any((likeliest > 0) & (keys == 0), axis=1)
        is_unknown = likeliest[:, 0] == 0
        return Asked(
            keys=tf.where((is_lost | is_unknown)[:, None], 0, keys),
            is_unknown=is_unknown,
            probability=tf.exp(of_paths),
            is_plausible=of_paths >= of_likeliest + math.log(_LEAST_ODDS),
        )

    def _log_probability(self, log_probabilities: tf.Tensor, keys: tf.Tensor) -> tf.Tensor:
        classes = tf.gather(self._class, keys)
        this_way = tf.gather(log_probabilities, classes, batch_dims=1)
        other_way = tf.gather(log_probabilities, tf.gather(self._other_way_class, keys), batch_dims=1)
        return tf.where((keys > 0) & (classes == 0), IMPOSSIBLE, tf.maximum(this_way, other_way))
