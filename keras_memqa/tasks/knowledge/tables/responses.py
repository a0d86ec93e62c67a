"""From questions to the tensors of a response, in TensorFlow ops."""

from typing import NamedTuple

import keras
import tensorflow as tf

from keras_memqa.knowledge.programs.executor import ROWS_SHOWN, execute
from keras_memqa.knowledge.programs.store import Store
from keras_memqa.knowledge.programs.words import some_of
from keras_memqa.tasks.knowledge.tables.checks import unused_words
from keras_memqa.tasks.knowledge.tables.decoding import decode
from keras_memqa.tasks.knowledge.tables.inputs import MOST_WORDS, Linked
from keras_memqa.tensors.types import Tensors

_HEADINGS_SHOWN = 15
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

    def confidence(self, log_probability: tf.Tensor) -> tf.Tensor:
        inside = tf.clip_by_value(log_probability, -30.0, -1e-6)
        return tf.sigmoid(self.slope * (inside - tf.math.log(-tf.math.expm1(inside))) + self.shift)


def respond(store: Store, model: keras.Model, linked: Linked, trust: Trust) -> Tensors:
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
        "answer": answers[:, 0],
        "answers": answers,
        "answer_scores": tf.where(answers == "", 0.0, response["confidence"][:, None]),
        "evidence_weight": tf.cast(response["evidence_row"] >= 0, tf.float32),
    }


def _answer(store: Store, logits: Tensors, linked: Linked, row: tf.Tensor, trust: Trust) -> Tensors:
    question = linked.question(row)
    columns = tf.gather(linked.columns, row)
    decoded = decode(store, logits, columns, question.words)
    result = execute(store, decoded.program, question)
    confidence = trust.confidence(decoded.log_probability)

    links = tf.gather(linked.inputs["links"], row)[: tf.size(question.is_common)]
    unused = unused_words(store, decoded, question.words, links, columns)
    headings = some_of(store.headings, tf.size(store.headings), _HEADINGS_SHOWN)
    is_unread = {
        "The question is empty.": tf.reduce_all(question.words.keys == ""),
        f"The question is over {MOST_WORDS} words long.": tf.gather(linked.word_counts, row) > MOST_WORDS,
        "I did not understand: I look up, count, compare, rank and add what the table holds.": decoded.is_beyond,
    }
    # The first of these that holds is the reason.
    reasons = [
        *(tf.where(holds, reason, "") for reason, holds in is_unread.items()),
        tf.where(decoded.is_missing, "I found no column for that. The columns are: " + headings + ".", ""),
        tf.where(unused == "", "", 'I found no use for "' + unused + '", and do not answer without it.'),
        result.refusal,
        tf.where(confidence < (trust.threshold or 0.0), "I am not sure enough of this reading.", ""),
    ]
    first = tf.argmax(tf.stack(reasons) != "")
    reason = tf.gather(reasons, first)
    has_reading = (reason == "") | (first > len(is_unread))
    stands = (reason == "") | (trust.threshold is None and tf.size(result.answers) > 0)
    has_rows = stands | (reason == result.refusal)
    shown = tf.where(has_rows, tf.size(result.rows), 0)
    padding = [[0, ROWS_SHOWN - shown]]
    response = {
        "answers": result.answers[: tf.where(stands, tf.size(result.answers), 0)],
        "answer_count": tf.where(stands, tf.cast(result.count, tf.float32), 0.0),
        "confidence": tf.where(stands, confidence, 0.0),
        "reading": tf.where(has_reading | stands, result.reading, ""),
        "reason": tf.where(stands, "", reason),
        "evidence": tf.pad(result.row_texts[:shown], padding, constant_values=""),
        "evidence_count": tf.where(has_rows, tf.cast(result.row_count, tf.float32), 0.0),
        "evidence_row": tf.pad(result.rows[:shown], padding, constant_values=-1),
        "table": decoded.program.table,
    }
    return {name: tf.ensure_shape(tensor, _SIGNATURE[name].shape) for name, tensor in response.items()}
