"""What the model knows of each span: all the stages' scores, each scaled to vary by about 1."""

from typing import NamedTuple

import tensorflow as tf

from keras_memqa.knowledge.passages.postings import rows_of, terms_of
from keras_memqa.knowledge.passages.store import Store
from keras_memqa.tasks.knowledge.passages.addressing import Sentences
from keras_memqa.tasks.knowledge.passages.reading import SPANS, Spans
from keras_memqa.tensors.gathering import take
from keras_memqa.tensors.segments import as_float
from keras_memqa.text.english import English

_LEAST_LOG_PROBABILITY = -20.0


class Features(NamedTuple):
    """A span's. The stored models depend on their order.

    Attributes:
        covered: The share of the question's terms, by their idf, that the reader saw.
        rarest_missing: The highest idf among the others.
        known: The share of them that any document holds.
        repeats_question: The share of the span's terms that are the question's.
    """

    span_logit: tf.Tensor
    no_answer_logit: tf.Tensor
    span_log_probability: tf.Tensor
    no_answer_log_probability: tf.Tensor
    reranked: tf.Tensor
    behind_best_reranked: tf.Tensor
    cosine: tf.Tensor
    key_words: tf.Tensor
    passage_words: tf.Tensor
    behind_best_addressed: tf.Tensor
    covered: tf.Tensor
    rarest_missing: tf.Tensor
    known: tf.Tensor
    in_its_sentence: tf.Tensor
    in_opening: tf.Tensor
    repeats_question: tf.Tensor


def features_of(
    english: English, store: Store, terms: tf.Tensor, sentences: Sentences, spans: Spans
) -> tf.Tensor:
    """`(SPANS, features)`, for one question's distinct terms. An empty span's are 0."""
    own = take(sentences, spans.sentence)
    rows = rows_of(store.key_words, terms)
    idf = tf.gather(store.key_words.idf, rows) / store.key_words.idf[-1]
    shares = tf.math.divide_no_nan(idf, tf.reduce_sum(idf))
    is_known = rows < tf.size(store.key_words.terms) - 1

    found = terms_of(english, tf.concat([spans.context, spans.text], axis=0)).to_tensor()
    matches = found[:, :, None] == terms
    is_seen = as_float(tf.reduce_any(matches[:SPANS], axis=1))
    repeated = tf.reduce_sum(as_float(matches[SPANS:]), axis=[1, 2])
    span_terms = tf.reduce_sum(as_float(found[SPANS:] != 0), axis=1)
    is_inside = (spans.start >= own.window.sentence_start) & (spans.start < own.window.sentence_end)

    features = Features(
        span_logit=spans.logit / 5,
        no_answer_logit=spans.no_answer_logit / 5,
        span_log_probability=tf.maximum(spans.log_probability, _LEAST_LOG_PROBABILITY) / 3,
        no_answer_log_probability=tf.maximum(spans.no_answer_log_probability, _LEAST_LOG_PROBABILITY) / 3,
        reranked=own.reranked / 5,
        behind_best_reranked=(tf.reduce_max(sentences.reranked) - own.reranked) / 3,
        cosine=5 * (own.cosine - 0.5),
        key_words=3 * (own.key_words - 0.5),
        passage_words=3 * (own.passage_words - 0.5),
        behind_best_addressed=8 * (tf.reduce_max(sentences.address) - own.address),
        covered=4 * (tf.reduce_sum(is_seen * shares, axis=1) - 0.5),
        rarest_missing=3 * tf.nn.relu(tf.reduce_max((1 - is_seen) * idf, axis=1)),
        known=tf.fill([SPANS], 5 * (tf.reduce_sum(as_float(is_known) * shares) - 1)),
        in_its_sentence=as_float(is_inside),
        in_opening=as_float(spans.start < 0),
        repeats_question=tf.math.divide_no_nan(repeated, span_terms),
    )
    return tf.where(spans.text[:, None] != "", tf.stack(features, axis=1), 0.0)
