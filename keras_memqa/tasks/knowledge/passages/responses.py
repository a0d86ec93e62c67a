"""From a batch of questions to their answers and passages, in TensorFlow ops."""

from typing import NamedTuple

import keras
import tensorflow as tf

from keras_memqa.knowledge.passages.store import Store
from keras_memqa.tasks.knowledge.indexed import MAX_QUESTION_BYTES
from keras_memqa.tasks.knowledge.passages.findings import Findings, find
from keras_memqa.tasks.knowledge.passages.networks import Networks
from keras_memqa.tensors.segments import as_float
from keras_memqa.tensors.types import Tensors
from keras_memqa.text.tokenizer import split_at, valid_utf8

PASSAGES_SHOWN = 5
# More than a span has names and a question has spans.
MOST_ANSWERS = 32
# Below this probability a span is not among the other answers.
_LEAST_LIKELY = 0.05
_TOO_LONG = f"A question may have {MAX_QUESTION_BYTES:,} bytes."
# The ranks are logits of a sharp reranker, and the passages after the first should still get a weight.
_RANK_TEMPERATURE = 2.0

_NAME_WORD = r"\p{Lu}[\pL\pM.'’-]*"
_NAME_GOES_ON = rf"(?: (?:de|del|di|du|la|van|von|der|bin|al)\b)* {_NAME_WORD}"
_NAME = rf"{_NAME_WORD}(?:{_NAME_GOES_ON})*"
_FULL_NAME = rf"{_NAME_WORD}(?:{_NAME_GOES_ON})+"
_AND = ",? (?:and|&) "
# Not "Trinidad and Tobago", nor "Paris, Texas".
_LIST_OF_NAMES = "|".join(
    [
        rf"{_NAME}(?:, {_NAME})+{_AND}{_NAME}",
        rf"{_FULL_NAME}{_AND}{_FULL_NAME}",
        rf"{_FULL_NAME}(?:, {_FULL_NAME}){{2,}}",
    ]
)

_SIGNATURE = {
    "answers": tf.TensorSpec([MOST_ANSWERS], tf.string),
    "answer_scores": tf.TensorSpec([MOST_ANSWERS]),
    "reason": tf.TensorSpec([], tf.string),
    "span": tf.TensorSpec([], tf.string),
    "span_start": tf.TensorSpec([], tf.int32),
    "evidence": tf.TensorSpec([PASSAGES_SHOWN], tf.string),
    "evidence_weight": tf.TensorSpec([PASSAGES_SHOWN]),
    "evidence_source": tf.TensorSpec([PASSAGES_SHOWN], tf.string),
    "evidence_heading": tf.TensorSpec([PASSAGES_SHOWN], tf.string),
}


class _Choice(NamedTuple):
    """The spans that differ, the best first, each with the probability of all those that say the same."""

    spans: tf.Tensor
    scores: tf.Tensor


def respond(
    model: keras.Model, networks: Networks, store: Store, threshold: float, request: Tensors
) -> Tensors:
    fits = tf.strings.length(request["question"]) <= MAX_QUESTION_BYTES
    questions = valid_utf8(tf.where(fits, request["question"], ""))

    def answer(question: tf.Tensor) -> Tensors:
        return _answer(model, store, threshold, question, find(networks, store, question))

    # One at a time, so that no question is padded to another's length, or waits for its reading.
    response = tf.map_fn(answer, questions, fn_output_signature=_SIGNATURE, parallel_iterations=1)
    counts = tf.math.count_nonzero(response["answers"], axis=1, dtype=tf.int32)
    width = tf.maximum(tf.reduce_max(counts), 1)
    return response | {
        "fits": fits,
        "reason": tf.where(fits, response["reason"], _TOO_LONG),
        "answer": response["answers"][:, 0],
        "confidence": response["answer_scores"][:, 0],
        "answers": response["answers"][:, :width],
        "answer_scores": response["answer_scores"][:, :width],
    }


def _answer(
    model: keras.Model, store: Store, threshold: float, question: tf.Tensor, found: Findings
) -> Tensors:
    texts = found.spans.text
    logits = tf.cast(model({"features": found.features[None]}, training=False)["logits"][0], tf.float32)
    # "No answer" has the logit 0.
    probabilities = tf.nn.softmax(tf.pad(tf.where(texts != "", logits, -1e9), [[0, 1]]))[:-1]
    choice = _choose(texts, probabilities)
    best = choice.spans[0]

    has_words = tf.strings.regex_full_match(question, r"(?s).*[\pL\pN].*")
    is_sure = (choice.scores[0] >= threshold) & (texts[best] != "")
    reason = tf.where(is_sure, "", "I am not sure that the documents say. These passages come closest.")
    reason = tf.where(found.is_readable, reason, "The question is longer than the reader has room for.")
    reason = tf.where(has_words, reason, "The question is empty.")
    stands = reason == ""

    names = names_in(texts[best])
    others = tf.where(choice.scores[1:] >= _LEAST_LIKELY)[:, 0] + 1
    answers = tf.concat([names, tf.gather(texts, tf.gather(choice.spans, others))], axis=0)
    scores = tf.concat([tf.fill(tf.shape(names), choice.scores[0]), tf.gather(choice.scores, others)], axis=0)
    count = tf.where(stands, MOST_ANSWERS, 0)

    first_passage = tf.where(stands, found.passages[best], -1)
    passages, weights = _best_passages(found, probabilities, first_passage)
    passages = passages[: tf.where(has_words, PASSAGES_SHOWN, 0)]
    shown = tf.strings.regex_replace(tf.gather(store.texts, passages), r"\s+$", "")
    return {
        "answers": _filled(answers[:count], MOST_ANSWERS),
        "answer_scores": _filled(tf.minimum(scores[:count], 1.0), MOST_ANSWERS),
        "reason": reason,
        "span": tf.where(stands, texts[best], ""),
        "span_start": found.spans.start[best],
        "evidence": _filled(shown, PASSAGES_SHOWN),
        "evidence_weight": _filled(weights[: tf.size(passages)], PASSAGES_SHOWN),
        "evidence_source": _filled(tf.gather(store.sources, passages), PASSAGES_SHOWN),
        "evidence_heading": _filled(tf.gather(store.headings, passages), PASSAGES_SHOWN),
    }


def _choose(texts: tf.Tensor, probabilities: tf.Tensor) -> _Choice:
    """The best span is the one with the highest expected F1."""
    words = split_at(tf.strings.regex_replace(tf.strings.lower(texts), r"[\pP\s]", " "), " ").to_tensor()
    is_word = words != ""
    is_in_other = (
        tf.reduce_any(words[:, None, :, None] == words[None, :, None, :], axis=3) & is_word[:, None, :]
    )
    lengths = tf.reduce_sum(as_float(is_word), axis=1)
    is_part = (tf.reduce_sum(as_float(is_in_other), axis=2) == lengths[:, None]) & (lengths[:, None] > 0)
    is_equal = texts[:, None] == texts[None, :]
    says_the_same = is_part | tf.transpose(is_part) | is_equal
    shorter = tf.minimum(lengths[:, None], lengths[None, :])
    f1 = tf.where(is_equal, 1.0, tf.math.divide_no_nan(2 * shorter, lengths[:, None] + lengths[None, :]))

    expected_f1 = tf.linalg.matvec(f1 * as_float(says_the_same), probabilities)
    order = tf.math.top_k(expected_f1, tf.size(expected_f1)).indices
    in_order = tf.gather(tf.gather(says_the_same, order), order, axis=1)
    # Each span's probability goes to the first that says the same, which is at the latest itself.
    first_alike = tf.argmax(in_order, axis=1, output_type=tf.int32)
    scores = tf.math.unsorted_segment_sum(tf.gather(probabilities, order), first_alike, tf.size(order))
    is_new = tf.where(first_alike == tf.range(tf.size(order)))[:, 0]
    scores = tf.gather(scores, is_new)
    return _Choice(tf.gather(order, is_new), tf.minimum(scores, scores[0] * _all_but_first(scores)))


def _all_but_first(scores: tf.Tensor) -> tf.Tensor:
    """Keeps the others below the best, since answers of equal score count as one list."""
    return tf.where(tf.range(tf.size(scores)) == 0, 1.0, 0.99)


def names_in(text: tf.Tensor) -> tf.Tensor:
    """The names that it lists, or else itself."""
    is_list = tf.strings.regex_full_match(text, _LIST_OF_NAMES) & ~tf.strings.regex_full_match(
        text, r".*, [JS]r\b.*"
    )
    parted = tf.where(is_list, tf.strings.regex_replace(text, f"{_AND}|, ", b"\xff"), text)
    return split_at(parted[None], b"\xff").values


def _best_passages(
    found: Findings, probabilities: tf.Tensor, first: tf.Tensor
) -> tuple[tf.Tensor, tf.Tensor]:
    """By the probability of their spans; that of having no answer is shared out by their ranks."""
    passages, passage_of = tf.unique(found.sentences.passage)
    count = tf.size(passages)
    weights = tf.math.unsorted_segment_sum(probabilities, tf.gather(passage_of, found.spans.sentence), count)
    ranks = tf.math.unsorted_segment_max(found.sentences.rank, passage_of, count)
    weights += tf.nn.relu(1 - tf.reduce_sum(probabilities)) * tf.nn.softmax(ranks / _RANK_TEMPERATURE)
    order = tf.math.top_k(weights + as_float(passages == first), count).indices
    return tf.gather(passages, order), tf.minimum(tf.gather(weights, order), 1.0)


def _filled(values: tf.Tensor, count: int) -> tf.Tensor:
    padding = "" if values.dtype == tf.string else 0
    return tf.ensure_shape(tf.pad(values, [[0, count - tf.size(values)]], constant_values=padding), [count])
