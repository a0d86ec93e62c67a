"""The best sentences' windows are read one by one, until the answer is clear or no good one is left."""

from typing import NamedTuple

import tensorflow as tf

from keras_memqa.knowledge.passages.store import Store
from keras_memqa.knowledge.passages.windows import Window
from keras_memqa.tasks.knowledge.passages.addressing import Sentences
from keras_memqa.tensors.gathering import take
from keras_memqa.text.pretrained.reader import Pair, SpanReader, WordLogits

_MOST_WINDOWS = 4
_SPANS_IN_A_WINDOW = 4
SPANS = _MOST_WINDOWS * _SPANS_IN_A_WINDOW
# A window is read only if its rank is this close to the best; and after a likely span, only if much closer.
_READ_WITHIN = 10.0
_READ_WITHIN_AFTER_A_LIKELY_SPAN = 3.0
_LIKELY = 0.8
_LONGEST_SPAN = 30
_IMPOSSIBLE = -1e4


class Spans(NamedTuple):
    """`SPANS` possible answers. Where there are fewer, the other texts are empty.

    Attributes:
        sentence: The number of the addressed sentence in whose window it stands.
        context: All that the reader saw there.
        start: Its first byte in the passage; negative if it stands in the window's opening.
        logit, no_answer_logit: The reader's, for it and for its window having no answer.
        log_probability, no_answer_log_probability: The same, among all of the window's spans.
    """

    text: tf.Tensor
    context: tf.Tensor
    sentence: tf.Tensor
    start: tf.Tensor
    logit: tf.Tensor
    no_answer_logit: tf.Tensor
    log_probability: tf.Tensor
    no_answer_log_probability: tf.Tensor


def read(reader: SpanReader, store: Store, question_ids: tf.Tensor, sentences: Sentences) -> Spans:
    """For one question."""
    behind = tf.reduce_max(sentences.rank) - sentences.rank

    def goes_on(count: tf.Tensor, is_open: tf.Tensor, _: Spans) -> tf.Tensor:
        return (count < _MOST_WINDOWS) & tf.reduce_any(is_open)

    def read_next(count: tf.Tensor, is_open: tf.Tensor, spans: Spans) -> tuple[tf.Tensor, tf.Tensor, Spans]:
        best = tf.argmax(tf.where(is_open, sentences.rank, _IMPOSSIBLE), output_type=tf.int32)
        passage = sentences.passage[best]
        window = take(sentences.window, best)
        found = _read_window(reader, question_ids, tf.gather(store.texts, passage), window, best)

        starts = sentences.window.sentence_start
        is_open &= ~((sentences.passage == passage) & (starts >= window.start) & (starts < window.end))
        has_likely_span = tf.reduce_sum(tf.exp(found.log_probability)) > _LIKELY
        is_open &= ~has_likely_span | (behind <= _READ_WITHIN_AFTER_A_LIKELY_SPAN)
        places = (count * _SPANS_IN_A_WINDOW + tf.range(_SPANS_IN_A_WINDOW))[:, None]
        columns = (
            tf.tensor_scatter_nd_update(old, places, new) for old, new in zip(spans, found, strict=True)
        )
        return count + 1, is_open, Spans._make(columns)

    kinds = [tf.string, tf.string, tf.int32, tf.int32, *4 * [tf.float32]]
    # Of a fixed size: for a tensor that grows from nothing, TensorFlow's optimiser takes `tf.size` to stay 0.
    none = Spans._make(tf.zeros([SPANS], kind) for kind in kinds)
    _, _, spans = tf.while_loop(goes_on, read_next, (0, behind <= _READ_WITHIN, none))
    return spans


def context_of(passage: tf.Tensor, window: Window) -> tf.Tensor:
    """What the reader is given: the opening, and the window's part of the passage."""
    return window.opening + tf.strings.substr(passage, window.start, window.end - window.start)


def _read_window(
    reader: SpanReader, question_ids: tf.Tensor, passage: tf.Tensor, window: Window, sentence: tf.Tensor
) -> Spans:
    context = context_of(passage, window)
    opening_bytes = tf.strings.length(window.opening)
    pair = reader.pair(question_ids, context, focus=opening_bytes + window.sentence_start - window.start)
    logits = reader.read(pair)
    first, last, logit = _best_spans(pair, logits, opening_bytes)

    starts = tf.gather(pair.starts, first)
    lengths = tf.where(logit > _IMPOSSIBLE / 2, tf.gather(pair.ends, last) - starts, 0)
    texts = tf.strings.substr(context, starts, lengths)
    no_answer = tf.reduce_sum(logits.none)
    total = _log_total(logits.first, logits.none[0]) + _log_total(logits.last, logits.none[1])
    each = tf.shape(logit)
    return Spans(
        text=tf.strings.regex_replace(texts, r"([^\s.,;:])[\s.,;:]+$", r"\1"),
        context=tf.fill(each, context),
        sentence=tf.fill(each, sentence),
        start=tf.where(starts < opening_bytes, -1, starts - opening_bytes + window.start),
        logit=logit,
        no_answer_logit=tf.fill(each, no_answer),
        log_probability=logit - total,
        no_answer_log_probability=tf.fill(each, no_answer - total),
    )


def _best_spans(pair: Pair, logits: WordLogits, opening_bytes: tf.Tensor) -> tuple[tf.Tensor, ...]:
    """Their first and last words, and their logits."""
    words = tf.range(tf.size(pair.starts))
    length = words[None, :] - words[:, None]
    # A span may run over a list's lines, but not out of a heading.
    lines = tf.cumsum(tf.cast(pair.is_break, tf.int32))
    leaves_opening = (pair.starts < opening_bytes)[:, None] & (lines[:, None] != lines[None, :])
    is_allowed = (length >= 0) & (length < _LONGEST_SPAN) & ~leaves_opening
    sums = tf.where(is_allowed, logits.first[:, None] + logits.last[None, :], _IMPOSSIBLE)

    flat = tf.pad(tf.reshape(sums, [-1]), [[0, _SPANS_IN_A_WINDOW]], constant_values=_IMPOSSIBLE)
    best, places = tf.math.top_k(flat, _SPANS_IN_A_WINDOW)
    places %= tf.size(sums)
    return places // tf.size(words), places % tf.size(words), best


def _log_total(logits: tf.Tensor, none: tf.Tensor) -> tf.Tensor:
    return tf.reduce_logsumexp(tf.concat([logits, none[None]], axis=0))
