"""From the links that a model arrived at to the tensors of a response, in TensorFlow ops."""

from typing import NamedTuple

import tensorflow as tf

from keras_memqa.knowledge.graph.check import Lookup, Reason, Verdict
from keras_memqa.knowledge.graph.links import Links
from keras_memqa.knowledge.graph.mentions import Question
from keras_memqa.tensors.types import Tensors

EVIDENCE_COUNT = 12


class Findings(NamedTuple):
    """What a model answers, before that is checked.

    Attributes:
        lookup: How it read each question, and its answers.
        scores: `(batch, answers)`, each answer's probability.
        evidence: `(batch, EVIDENCE_COUNT or more)` links, with -1 for none.
        weights, steps: For each of those, the attention on it, and its hop counted from 1.
    """

    lookup: Lookup
    scores: tf.Tensor
    evidence: tf.Tensor
    weights: tf.Tensor
    steps: tf.Tensor


def response(links: Links, question: Question, findings: Findings, verdict: Verdict) -> Tensors:
    """All that `IndexedTask.to_answer` reads but `fits`. Only what the verdict lets stand is answered."""
    stands = (verdict.reason == Reason.ANSWERED)[:, None]
    answers = tf.where(stands, findings.lookup.answers, -1)
    texts = links.value_text(answers)
    scores = tf.where(answers >= 0, tf.minimum(findings.scores, 1.0), 0.0)

    passage = links.passage(tf.where(stands, findings.evidence, -1))
    is_shown, order = tf.math.top_k(tf.cast(is_first(passage), tf.int32), EVIDENCE_COUNT)
    passage = tf.where(is_shown > 0, tf.gather(passage, order, batch_dims=1), -1)
    weights = tf.minimum(tf.gather(findings.weights, order, batch_dims=1), 1.0)
    return {
        "answer": texts[:, 0],
        "confidence": scores[:, 0],
        "answers": texts,
        "answer_scores": scores,
        "evidence": links.passage_text(passage),
        "evidence_weight": tf.where(passage >= 0, weights, 0.0),
        "evidence_step": tf.gather(findings.steps, order, batch_dims=1),
        "evidence_passage": passage,
        "reason": verdict.reason,
        "entity": findings.lookup.entity,
        "key": findings.lookup.keys[:, 0],
        "question": _text(question, question.real),
        "blamed": _text(question, verdict.blamed),
        "blamed_name": _text(question, verdict.blamed | findings.lookup.covers),
    }


def is_first(ids: tf.Tensor) -> tf.Tensor:
    """Whether each id is not -1 and has not stood earlier in its row."""
    position = tf.range(tf.shape(ids)[1])
    stood_earlier = (ids[..., None] == ids[:, None]) & (position[:, None] > position)
    return (ids >= 0) & ~tf.reduce_any(stood_earlier, axis=-1)


def _text(question: Question, chosen: tf.Tensor) -> tf.Tensor:
    """`(batch,)`: the chosen tokens, as they were written."""
    written = tf.where(question.spaced, " ", "") + question.tokens
    return tf.strings.strip(tf.strings.reduce_join(tf.where(chosen, written, ""), axis=1))
