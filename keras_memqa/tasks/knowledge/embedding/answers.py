"""From a question to its answers and evidence. `Ranker.respond` is the whole way."""

from typing import NamedTuple

import keras
import tensorflow as tf

from keras_memqa.batching.buckets import padded
from keras_memqa.knowledge.graph.check import Lookup
from keras_memqa.knowledge.graph.fact_check import FactCheck
from keras_memqa.knowledge.graph.headings import Role
from keras_memqa.knowledge.graph.leftovers import after
from keras_memqa.knowledge.graph.links import Links
from keras_memqa.knowledge.graph.mentions import Question
from keras_memqa.knowledge.graph.paths import MAX_HOPS, Ends, Graph, Paths
from keras_memqa.objectives.likelihood import masked_logits
from keras_memqa.objectives.ranking import MARGIN, RULED_OUT
from keras_memqa.tasks.knowledge.embedding.inputs import ANSWERS, Candidates, Symbols
from keras_memqa.tasks.knowledge.embedding.learned import Learned
from keras_memqa.tasks.knowledge.embedding.relations import RelationClasses
from keras_memqa.tasks.knowledge.embedding.scoring import Scorer
from keras_memqa.tasks.knowledge.embedding.systems import System
from keras_memqa.tasks.knowledge.responses import EVIDENCE_COUNT, Findings, response
from keras_memqa.tensors.gathering import by_row, keep, take, unique_pairs
from keras_memqa.tensors.types import Tensors

# With the margin as the unit, a lead that training is content with comes to about 95%.
_SCORE_TO_LOGIT = 3 / MARGIN
# A relation may be found by its name alone, of which the model's probability tells little.
_CONFIDENCE_BY_NAME = 0.5


class _Scored(NamedTuple):
    """Each path's score and logit; and if it stands for only one of its answers, that one."""

    score: tf.Tensor
    logit: tf.Tensor
    ends: Ends | None


class _Options(NamedTuple):
    """`(batch, paths)`: each question's paths. `path` is its number among the batch's, or -1 on padding."""

    path: tf.Tensor
    subject: tf.Tensor
    keys: tf.Tensor
    score: tf.Tensor
    logit: tf.Tensor

    def best(self, among: tf.Tensor) -> "_Options":
        """`(batch,)`: the one with the highest score; any, where there is none."""
        best = tf.argmax(masked_logits(self.score, among), axis=1)
        return _Options(*(tf.gather(column, best, batch_dims=1) for column in self))

    def path_of(self, subject: tf.Tensor, keys: tf.Tensor) -> tf.Tensor:
        """`(batch,)`: each question's path from that subject through those keys, or -1."""
        has_keys = tf.reduce_all(self.keys == keys[:, None], axis=-1)
        return tf.reduce_max(tf.where(has_keys & (self.subject == subject[:, None]), self.path, -1), axis=1)


class _Request(NamedTuple):
    """What each question is taken to ask of its subject.

    Attributes:
        keys: `(batch, MAX_HOPS)`; 0 where that is not understood.
        confidence: `(batch,)`.
    """

    keys: tf.Tensor
    confidence: tf.Tensor


class Ranker:
    """Answers questions about a graph with an embedding model, in TensorFlow ops."""

    def __init__(self, system: System, graph: Graph, symbols: Symbols, learned: Learned) -> None:
        self._system = system
        self._graph = graph
        self._symbols = symbols
        self._links = Links(graph.index)
        self._classes = RelationClasses(graph.index, symbols.relation_ids)
        self._check = FactCheck(
            graph.index, graph.finder, self._links, learned.relations, symbols.question_stems, learned.taught
        )
        self.resources = [*self._links.resources, *self._check.resources]

    def respond(self, model: keras.Model, texts: tf.Tensor) -> Tensors:
        # Every path from the names in the question is scored, and the best tells which name is meant.
        mentioned = self._graph.read(texts)
        question = mentioned.question
        scorer = Scorer(model, self._symbols, padded(self._symbols.questions(texts)))
        paths = self._graph.paths(mentioned.subjects(), self._system.hops, scorer.in_beam)
        if self._system.single_facts:
            scored = self._score_facts(scorer, paths)
        else:
            scored = self._score_paths(scorer, paths)
        options = _by_question(paths, scored, tf.size(texts))
        subject = options.best(options.path >= 0).subject
        name = mentioned.covers(subject)

        # The rest of the question tells what is asked of it. That may be a path which it lacks.
        logits = scorer.asked_logits(padded(self._symbols.wordings(question, name)))
        if logits is None:
            request = _best_path(options, options.path >= 0)
        else:
            request = self._request(question, name, options, options.subject == subject[:, None], logits)
        request = self._corrected(request, question, name, subject)
        chosen = options.path_of(subject, request.keys)

        # What was found stands only if it uses all that the question says.
        first_links, last_links = self._trails(paths, scored, chosen)
        findings = _findings(Lookup(name, subject, request.keys, last_links), first_links, request.confidence)
        verdict = self._check.judge(question, mentioned.mentions, findings.lookup)
        return response(self._links, question, findings, verdict)

    def _score_paths(self, scorer: Scorer, paths: Paths) -> _Scored:
        answers = self._graph.first_answers(paths, ANSWERS)
        scores = scorer.scores(paths.row, Candidates(paths.subject, paths.keys, answers))
        return _Scored(scores, _SCORE_TO_LOGIT * scores, ends=None)

    def _score_facts(self, scorer: Scorer, paths: Paths) -> _Scored:
        """A path has the score of its best fact, and the probability of all its facts together."""
        ends = self._graph.ends(paths)
        answers = tf.pad(ends.entity[:, None], [[0, 0], [0, ANSWERS - 1]], constant_values=-1)
        candidates = Candidates(
            tf.gather(paths.subject, ends.path), tf.gather(paths.keys, ends.path), answers
        )
        scores = scorer.scores(tf.gather(paths.row, ends.path), candidates)
        best = tf.math.unsorted_segment_max(scores, ends.path, tf.size(paths.row))
        shortfall = tf.gather(best, ends.path) - scores
        odds = tf.math.unsorted_segment_sum(
            tf.exp(-_SCORE_TO_LOGIT * shortfall), ends.path, tf.size(paths.row)
        )
        best_ends = keep(ends, shortfall == 0)
        best_ends = take(best_ends, unique_pairs(best_ends.path, best_ends.path).first)
        return _Scored(best, _SCORE_TO_LOGIT * best + tf.math.log(odds), best_ends)

    def _request(
        self, question: Question, name: tf.Tensor, options: _Options, is_own: tf.Tensor, logits: tf.Tensor
    ) -> _Request:
        """The subject's best path among those that the wording may mean; else what it most likely means."""
        asked = self._classes.asked(logits, options.keys)
        by_name = asked.is_unknown[:, None] & self._is_spelled_out(question, name, options.keys)
        may_be_meant = is_own & (options.path >= 0) & (asked.is_plausible | by_name)
        best = _best_path(options, may_be_meant)
        is_best = may_be_meant & tf.reduce_all(options.keys == best.keys[:, None], axis=-1)
        probability = tf.where(asked.is_plausible, asked.probability, _CONFIDENCE_BY_NAME)
        return _Request(
            keys=tf.where(tf.reduce_any(may_be_meant, axis=1, keepdims=True), best.keys, asked.keys),
            confidence=best.confidence * tf.reduce_max(tf.where(is_best, probability, 0.0), axis=1),
        )

    def _is_spelled_out(self, question: Question, name: tf.Tensor, keys: tf.Tensor) -> tf.Tensor:
        """`(batch, paths)`: whether it is one hop, and the question has its relation's words and no other."""
        headings = self._check.headings
        # The stemmer leaves participles such as "shown" and "beaten" whole.
        as_verbs = question._replace(stems=tf.strings.regex_replace(question.stems, r"(\pL{3})e?n$", r"\1"))
        roles = [headings.roles(form, ~name, keys[..., 0]) for form in (question, as_verbs)]
        speaks_for_it = tf.maximum(*roles) > Role.NONE
        # In "which plant costs $2", the noun only says what the rows are.
        is_noun = after(tf.strings.regex_full_match(question.folded, "which|what"))
        names_rows = is_noun[:, None] & ~headings.is_forward(keys[..., :1])
        is_left_over = (question.content & ~name)[:, None] & ~speaks_for_it & ~names_rows
        is_one_hop = keys[..., 1] == 0
        return is_one_hop & tf.reduce_any(speaks_for_it, axis=-1) & ~tf.reduce_any(is_left_over, axis=-1)

    def _corrected(
        self, request: _Request, question: Question, name: tf.Tensor, subject: tf.Tensor
    ) -> _Request:
        """With the relation that the question names, where the model took another."""
        outside = ~name & ~self._check.is_taught(question)
        correction = self._check.headings.correct(question, outside, subject, request.keys)
        applies = correction.changed & ((request.keys[:, 0] > 0) | correction.by_name_alone)
        return _Request(
            keys=tf.where(applies[:, None], correction.keys, request.keys),
            confidence=tf.where(
                applies, tf.maximum(request.confidence, _CONFIDENCE_BY_NAME), request.confidence
            ),
        )

    def _trails(self, paths: Paths, scored: _Scored, chosen: tf.Tensor) -> tuple[tf.Tensor, tf.Tensor]:
        """`(batch, answers)`: the first link, -1 for one hop, and the last to each answer."""
        is_chosen = tf.range(tf.size(paths.row)) == tf.gather(chosen, paths.row)
        if scored.ends is None:
            ends = self._graph.ends(
                paths._replace(legs=keep(paths.legs, tf.gather(is_chosen, paths.legs.path)))
            )
        else:
            ends = keep(scored.ends, is_chosen)
        ends = take(ends, tf.argsort(tf.gather(paths.row, ends.path), stable=True))
        row = tf.gather(paths.row, ends.path)
        return by_row(ends.first_link, row, tf.size(chosen), -1), by_row(ends.link, row, tf.size(chosen), -1)


def _by_question(paths: Paths, scored: _Scored, batch: tf.Tensor) -> _Options:
    """Without the paths that the model rules out."""
    order = tf.argsort(paths.row, stable=True)
    order = tf.boolean_mask(order, tf.gather(scored.score, order) > RULED_OUT)
    row = tf.gather(paths.row, order)

    def dense(column: tf.Tensor, padding: float) -> tf.Tensor:
        return by_row(tf.gather(column, order), row, batch, padding)

    return _Options(
        path=by_row(order, row, batch, -1),
        subject=dense(paths.subject, -1),
        keys=dense(paths.keys, 0),
        score=dense(scored.score, 0.0),
        logit=dense(scored.logit, 0.0),
    )


def _best_path(options: _Options, among: tf.Tensor) -> _Request:
    best = options.best(among)
    log_total = tf.reduce_logsumexp(masked_logits(options.logit, among), axis=1)
    return _Request(best.keys, tf.exp(tf.minimum(best.logit - log_total, 0.0)))


def _findings(lookup: Lookup, first_links: tf.Tensor, confidence: tf.Tensor) -> Findings:
    """The evidence is the whole trails of the first few answers."""
    trails = tf.stack([first_links, lookup.answers], axis=-1)
    trails = tf.pad(trails, [[0, 0], [0, EVIDENCE_COUNT], [0, 0]], constant_values=-1)[:, :EVIDENCE_COUNT]
    steps = tf.cumsum(tf.cast(trails >= 0, tf.int32), axis=-1)
    shape = [tf.size(confidence), EVIDENCE_COUNT * MAX_HOPS]
    return Findings(
        lookup=lookup,
        scores=tf.broadcast_to(confidence[:, None], tf.shape(lookup.answers)),
        evidence=tf.reshape(trails, shape),
        weights=tf.broadcast_to(confidence[:, None], shape),
        steps=tf.reshape(steps, shape),
    )
