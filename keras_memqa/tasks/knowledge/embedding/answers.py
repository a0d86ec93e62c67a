"""From an embedding model's scores to answers and evidence."""

from collections.abc import Sequence
from dataclasses import dataclass

import keras
import numpy as np
import tensorflow as tf

from keras_memqa.batching.buckets import padded
from keras_memqa.knowledge.graph.check import Lookup, Reason, Verdict
from keras_memqa.knowledge.graph.links import Links
from keras_memqa.knowledge.graph.mentions import MentionFinder
from keras_memqa.knowledge.graph.paths import Graph, Paths, first_answers
from keras_memqa.objectives.ranking import MARGIN
from keras_memqa.tasks.knowledge.embedding.inputs import ANSWERS, Symbols
from keras_memqa.tasks.knowledge.indexed import MAX_QUESTION_BYTES
from keras_memqa.tasks.knowledge.responses import EVIDENCE_COUNT, Findings, response
from keras_memqa.tensors.gathering import unique_pairs
from keras_memqa.tensors.segments import segment_max, segment_min, segment_sum
from keras_memqa.tensors.types import Tensors
from keras_memqa.text.tokenizer import ragged, strings

BEAM = 10
_SCORED_AT_ONCE = 4096


@dataclass
class Ranker:
    """A model and its candidates: paths of up to `hops`, or with `single_facts` each fact alone."""

    model: keras.Model
    graph: Graph
    symbols: Symbols
    links: Links
    finder: MentionFinder
    hops: int
    single_facts: bool

    def _scores(
        self,
        questions: tf.Tensor,
        row: tf.Tensor,
        subject: tf.Tensor,
        keys: tf.Tensor,
        answers: tf.Tensor,
    ) -> tf.Tensor:
        """Of candidates laid end to end, a few thousand at a time, since an entity may have any number."""

        def score(start: tf.Tensor, done: tf.Tensor) -> tuple[tf.Tensor, tf.Tensor]:
            part = slice(start, start + _SCORED_AT_ONCE)
            inputs = self.symbols.candidates(subject[part, None], keys[part, None], answers[part, None])
            inputs |= {"question": tf.gather(questions, row[part]), "paraphrase": 0 * row[part, None, None]}
            return start + _SCORED_AT_ONCE, tf.concat(
                [done, self.model(inputs, training=False)["scores"][:, 0]], axis=0
            )

        shapes = tf.TensorShape([]), tf.TensorShape([None])
        return tf.while_loop(lambda start, _: start < tf.size(row), score, (0, tf.zeros([0])), shapes, 1)[1]

    def _relation_scores(self, questions: tf.Tensor, row: tf.Tensor, key: tf.Tensor) -> tf.Tensor:
        nobody = tf.fill([tf.size(row), ANSWERS], -1)
        return self._scores(questions, row, nobody[:, 0], tf.stack([key, 0 * key], axis=1), nobody)

    def rank_relations(self, questions: Sequence[str]) -> list[list[str]]:
        keys = np.array(
            [key for key, name in enumerate(self.graph.index.relations) if name[:1] == ">"], "int32"
        )
        bags, rows = padded(self.symbols.questions(strings(list(questions)))), tf.range(len(questions))
        scores = self._relation_scores(bags, tf.repeat(rows, len(keys)), tf.tile(keys, [len(questions)]))
        orders = keys[np.argsort(-scores.numpy().reshape(-1, len(keys)), kind="stable")]
        return [[self.graph.index.relations[key][1:] for key in order] for order in orders]

    def respond(self, request: Tensors) -> Tensors:
        fits, batch = (
            tf.strings.length(request["question"]) <= MAX_QUESTION_BYTES,
            tf.size(request["question"]),
        )
        text = tf.where(fits, request["question"], "")
        questions = padded(self.symbols.questions(text))

        def in_beam(row: tf.Tensor, key: tf.Tensor) -> tf.Tensor:
            first, pair = unique_pairs(row, key)
            row = tf.gather(row, first)
            order = _best_first(row, self._relation_scores(questions, row, tf.gather(key, first)))
            rank = tf.math.invert_permutation(order)
            return tf.gather(rank - segment_min(rank, row) < BEAM, pair)

        paths = self.graph.paths(*self.graph.subjects(text), self.hops, in_beam)
        if self.single_facts:
            ends = self.graph.ends(paths, tf.int32.max)
            path, answers = (
                ends.path,
                tf.pad(ends.entity[:, None], [[0, 0], [0, ANSWERS - 1]], constant_values=-1),
            )
        else:
            path = tf.range(tf.size(paths.row))
            answers = first_answers(paths, self.graph.ends(paths, ANSWERS + 1), ANSWERS)
        row, subject, keys = (tf.gather(column, path) for column in paths[:3])
        scores = self._scores(questions, row, subject, keys, answers)
        # With the margin as the unit, a lead that training is content with comes to about 95%.
        odds = tf.exp(3 / MARGIN * (scores - segment_max(scores, row)))
        order = _best_first(row, scores)
        best = tf.gather(order, unique_pairs(tf.gather(row, order), 0 * row)[0])
        chance = tf.gather(segment_sum(odds, path) / segment_sum(odds, row), best)
        confidence = tf.scatter_nd(tf.gather(row, best)[:, None], chance, [batch])
        if self.single_facts:
            links = [tf.gather(column, best) for column in (row, ends.first_link, ends.link)]
        else:
            links = self._all_links(paths, best)
        return self._response(text, confidence, *links) | {"fits": fits}

    def _all_links(self, paths: Paths, best: tf.Tensor) -> list[tf.Tensor]:
        """For every answer on the best paths, in the order of the questions: its row, first and last link."""
        chosen = tf.scatter_nd(best[:, None], tf.ones_like(best), tf.shape(paths.row))
        ends = self.graph.ends(paths, tf.gather(chosen, paths.leg_path) * tf.int32.max)
        row = tf.gather(paths.row, ends.path)
        order = tf.math.top_k(-row, tf.size(row)).indices
        return [tf.gather(column, order) for column in (row, ends.first_link, ends.link)]

    def _response(
        self, text: tf.Tensor, confidence: tf.Tensor, row: tf.Tensor, first_link: tf.Tensor, link: tf.Tensor
    ) -> Tensors:
        batch, shown = tf.size(confidence), EVIDENCE_COUNT
        first, last = (padded(ragged(column + 1, row, batch)) - 1 for column in (first_link, link))
        trails = tf.pad(tf.stack([first, last], -1), [[0, 0], [0, shown], [0, 0]], constant_values=-1)[
            :, :shown
        ]
        steps = tf.cumsum(tf.cast(trails >= 0, tf.int32), axis=-1)
        trails, steps = (tf.reshape(column, [batch, 2 * shown]) for column in (trails, steps))
        scores, weights = (tf.where(links >= 0, confidence[:, None], 0.0) for links in (last, trails))
        question = self.finder.read(text)
        no_tokens = tf.zeros_like(question.real)
        lookup = Lookup(no_tokens, tf.fill([batch], -1), tf.zeros([batch, 1], tf.int32), last)
        verdict = Verdict(tf.where(confidence > 0, Reason.ANSWERED, Reason.NO_NAME), no_tokens)
        return response(self.links, question, Findings(lookup, scores, trails, weights, steps), verdict)


def _best_first(row: tf.Tensor, scores: tf.Tensor) -> tf.Tensor:
    """The places in order of their row, and within it of their falling score."""
    by_score = tf.math.top_k(scores, tf.size(scores)).indices
    return tf.gather(by_score, tf.math.top_k(-tf.gather(row, by_score), tf.size(row)).indices)
