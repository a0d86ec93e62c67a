"""For documents: from a model's attention on windows to answers and evidence."""

import tensorflow as tf

from keras_memqa.knowledge.graph.check import Lookup
from keras_memqa.knowledge.graph.document_check import DocumentCheck
from keras_memqa.knowledge.graph.links import Links
from keras_memqa.objectives.likelihood import pool_by_id
from keras_memqa.objectives.lookup import first_hop
from keras_memqa.tasks.knowledge.lookup.inputs import Retrieved, offered
from keras_memqa.tasks.knowledge.responses import EVIDENCE_COUNT, Findings, is_first
from keras_memqa.tensors.gathering import by_row
from keras_memqa.tensors.types import Tensors

_WINDOWS_READ = 50
# A further answer must have this share of the best one's probability.
_RUNNER_UP = 0.2


class WindowDecoder:
    """Each value gets the attention of all the windows that hold it."""

    def __init__(self, links: Links, check: DocumentCheck) -> None:
        self._links = links
        self.check = check

    def findings(self, retrieved: Retrieved, outputs: Tensors) -> Findings:
        by_slot, no_answer = first_hop(offered(retrieved.inputs), outputs)
        attention, slots = tf.math.top_k(by_slot, tf.minimum(tf.shape(by_slot)[1], _WINDOWS_READ))
        mention = tf.maximum(tf.gather(retrieved.inputs["owner"], slots, batch_dims=1) - 1, 0)
        entity = tf.gather(retrieved.mentions.entity, mention, batch_dims=1)
        key = tf.gather(retrieved.key, slots, batch_dims=1)
        link, weight = self._links_under(entity, key, attention)

        value = self._links.value(link)
        is_answered = no_answer[:, None] < 0.5
        probability = tf.where(is_answered & (value >= 0), pool_by_id(value, weight), 0.0)
        stands = (probability > 0) & (
            probability >= _RUNNER_UP * tf.reduce_max(probability, 1, keepdims=True)
        )
        is_answer = stands & is_first(value)
        answer_count = tf.reduce_max(tf.reduce_sum(tf.cast(is_answer, tf.int32), axis=1))
        scores, answers = _best_links(
            link, tf.where(is_answer, probability, 0.0), tf.maximum(answer_count, 1)
        )

        passage = tf.where(stands, self._links.passage(link), -1)
        by_passage = tf.where(is_first(passage), pool_by_id(passage, weight), 0.0)
        weights, evidence = _best_links(link, by_passage, EVIDENCE_COUNT)

        covers = tf.gather(retrieved.mentions.covers, mention[:, 0], batch_dims=1)
        lookup = Lookup(covers, entity[:, 0], key[:, :1], answers)
        return Findings(lookup, scores, evidence, weights, steps=tf.ones_like(evidence))

    def _links_under(
        self, entity: tf.Tensor, key: tf.Tensor, attention: tf.Tensor
    ) -> tuple[tf.Tensor, tf.Tensor]:
        """For `(batch, slots)`: each question's links and their slots' attention, with room for evidence."""
        hop = self._links.hop(tf.reshape(entity, [-1]), tf.reshape(key, [-1]))
        batch = tf.shape(key)[0]
        row = hop.pair // tf.shape(key)[1]
        link = by_row(hop.link, row, batch, -1)
        weight = by_row(tf.gather(tf.reshape(attention, [-1]), hop.pair), row, batch)
        room = [[0, 0], [0, EVIDENCE_COUNT]]
        return tf.pad(link, room, constant_values=-1), tf.pad(weight, room)


def _best_links(link: tf.Tensor, score: tf.Tensor, count: tf.Tensor | int) -> tuple[tf.Tensor, tf.Tensor]:
    """Each row's highest scores and their links, which are -1 where the score is 0."""
    best_scores, best = tf.math.top_k(score, count)
    return best_scores, tf.where(best_scores > 0, tf.gather(link, best, batch_dims=1), -1)
