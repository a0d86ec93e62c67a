"""From questions to the tensors of a response, in TensorFlow ops."""

from typing import NamedTuple

import keras
import tensorflow as tf

from keras_memqa.knowledge.programs.executor import ROWS_SHOWN, execute
from keras_memqa.knowledge.programs.operations import NOT_UNDERSTOOD
from keras_memqa.knowledge.programs.program import Operation
from keras_memqa.knowledge.programs.store import Store
from keras_memqa.knowledge.programs.words import Words, first_said, some_of
from keras_memqa.tasks.knowledge.indexed import MAX_QUESTION_BYTES
from keras_memqa.tasks.knowledge.tables.checks import has_values_apart, unused_words, wants_one_figure
from keras_memqa.tasks.knowledge.tables.decoding import Decoded, decode
from keras_memqa.tasks.knowledge.tables.inputs import MOST_WORDS, Linked, link
from keras_memqa.tensors.types import Tensors
from keras_memqa.text.pretrained.wordpiece import WordPieceTokenizer

_NEVER_NULL = -1.0
_HEADINGS_SHOWN = 15
_SEVERAL_ROWS = "Several rows fit, and I am not sure what to count or add up."
_SIGNATURE = {
    "answers": tf.RaggedTensorSpec([None], tf.string, ragged_rank=0),
    "answer_count": tf.TensorSpec([], tf.float32),
    "confidence": tf.TensorSpec([], tf.float32),
    "reading": tf.TensorSpec([], tf.string),
    "reason": tf.TensorSpec([], tf.string),
    "evidence": tf.TensorSpec([ROWS_SHOWN], tf.string),
    "evidence_count": tf.TensorSpec([], tf.float32),
    "evidence_row": tf.TensorSpec([ROWS_SHOWN], tf.int32),
    "table": tf.TensorSpec([], tf.int32),
}


class Trust(NamedTuple):
    """How a program's probability becomes a confidence, and the least that is answered.

    With no `threshold`, whatever the likeliest program gives is answered, as benchmarks without nulls want.
    """

    slope: float
    shift: float
    threshold: float | None

    def tensor(self) -> tf.Tensor:
        return tf.constant(
            [self.slope, self.shift, _NEVER_NULL if self.threshold is None else self.threshold]
        )


def respond(
    model: keras.Model, tokenizer: WordPieceTokenizer, store: Store, trust: tf.Tensor, request: Tensors
) -> Tensors:
    fits = tf.strings.length(request["question"]) <= MAX_QUESTION_BYTES
    linked = link(store, tokenizer, tf.where(fits, request["question"], ""))
    outputs = {
        name: tf.cast(logits, tf.float32) for name, logits in model(linked.inputs, training=False).items()
    }

    def answer(row: tf.Tensor) -> Tensors:
        return _answer(
            store, {name: tf.gather(logits, row) for name, logits in outputs.items()}, linked, row, trust
        )

    # One at a time, since each takes memory in proportion to the table.
    response = tf.map_fn(
        answer, tf.range(tf.size(linked.word_counts)), fn_output_signature=_SIGNATURE, parallel_iterations=1
    )
    answers = response["answers"].to_tensor()
    answers = tf.pad(answers, [[0, 0], [0, tf.nn.relu(1 - tf.shape(answers)[1])]], constant_values="")
    return response | {
        "fits": fits,
        "reason": tf.where(fits, response["reason"], f"A question may have {MAX_QUESTION_BYTES:,} bytes."),
        "answer": answers[:, 0],
        "answers": answers,
        "answer_scores": tf.where(answers == "", 0.0, response["confidence"][:, None]),
        "evidence_weight": tf.cast(response["evidence_row"] >= 0, tf.float32),
    }


def _answer(store: Store, logits: Tensors, linked: Linked, row: tf.Tensor, trust: tf.Tensor) -> Tensors:
    question = linked.question(row)
    columns = tf.gather(linked.columns, row)
    decoded = decode(store, logits, columns, question.words)
    result = execute(store, decoded.program, question)
    gain = tf.where(result.row_count == 1, decoded.gain_on_one_row, 0.0)
    slope, shift, threshold = tf.unstack(trust, 3)
    confidence = tf.sigmoid(slope * _logit(decoded.log_probability + gain) + shift)

    # Of the reasons for a null, the first that holds is given.
    unread = _why_unread(store, decoded, question.words, tf.gather(linked.word_counts, row))
    links = tf.gather(linked.inputs["links"], row)[: tf.size(question.is_common)]
    unused = unused_words(store, decoded, question, links, columns)
    lists_several = (decoded.program.operation == Operation.LIST) & (result.count > 1)
    reason = first_said(
        unread,
        _said_if(unused != "", 'I found no use for "' + unused + '", and do not answer without it.'),
        result.refusal,
        _said_if(lists_several & wants_one_figure(question.words), _SEVERAL_ROWS),
        _said_if(
            (confidence < threshold) | has_values_apart(store, decoded.program, question.words),
            "I am not sure enough of this reading.",
        ),
    )
    stands = (reason == "") | ((threshold == _NEVER_NULL) & (tf.size(result.answers) > 0))

    # The rows explain an empty cell or a name that fits several, but no other null.
    has_rows = stands | (reason == result.refusal)
    shown = tf.where(has_rows, tf.size(result.rows), 0)
    padding = [[0, ROWS_SHOWN - shown]]
    response = {
        "answers": result.answers[: tf.where(stands, tf.size(result.answers), 0)],
        "answer_count": tf.where(stands, tf.cast(result.count, tf.float32), 0.0),
        "confidence": tf.where(stands, confidence, 0.0),
        "reading": _said_if(stands | (unread == ""), result.reading),
        "reason": _said_if(~stands, reason),
        "evidence": tf.pad(result.row_texts[:shown], padding, constant_values=""),
        "evidence_count": tf.where(has_rows, tf.cast(result.row_count, tf.float32), 0.0),
        "evidence_row": tf.pad(result.rows[:shown], padding, constant_values=-1),
        "table": decoded.program.table,
    }
    return {name: tf.ensure_shape(tensor, _SIGNATURE[name].shape) for name, tensor in response.items()}


def _why_unread(store: Store, decoded: Decoded, words: Words, word_count: tf.Tensor) -> tf.Tensor:
    """Why the question has no reading at all, or nothing."""
    headings = some_of(store.headings, tf.size(store.headings), _HEADINGS_SHOWN)
    return first_said(
        _said_if(tf.reduce_all(words.keys == ""), "The question is empty."),
        _said_if(word_count > MOST_WORDS, f"The question is over {MOST_WORDS} words long."),
        _said_if(decoded.is_beyond, NOT_UNDERSTOOD),
        _said_if(decoded.is_missing, "I found no column for that. The columns are: " + headings + "."),
    )


def _said_if(holds: tf.Tensor, text: tf.Tensor | str) -> tf.Tensor:
    return tf.where(holds, text, "")


def _logit(log_probability: tf.Tensor) -> tf.Tensor:
    inside = tf.clip_by_value(log_probability, -30.0, -1e-6)
    return inside - tf.math.log(-tf.math.expm1(inside))
