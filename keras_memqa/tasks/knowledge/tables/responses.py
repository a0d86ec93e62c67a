"""From questions to the tensors of a response, in TensorFlow ops."""

from typing import NamedTuple

import keras
import tensorflow as tf

from keras_memqa.knowledge.programs.executor import ROWS_SHOWN, execute
from keras_memqa.knowledge.programs.program import Operation
from keras_memqa.knowledge.programs.store import Store
from keras_memqa.knowledge.programs.words import some_of
from keras_memqa.tasks.knowledge.tables.checks import unused_words, wants_one_figure
from keras_memqa.tasks.knowledge.tables.decoding import decode
from keras_memqa.tasks.knowledge.tables.inputs import MOST_WORDS, Linked, link
from keras_memqa.tensors.types import Tensors
from keras_memqa.text.pretrained.wordpiece import WordPieceTokenizer

MAX_QUESTION_BYTES = 1000
_NEVER_NULL = -1.0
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

    def tensor(self) -> tf.Tensor:
        return tf.constant(
            [self.slope, self.shift, _NEVER_NULL if self.threshold is None else self.threshold]
        )


def _confidence(log_probability: tf.Tensor, trust: tf.Tensor) -> tf.Tensor:
    inside = tf.clip_by_value(log_probability, -30.0, -1e-6)
    logit = inside - tf.math.log(-tf.math.expm1(inside))
    return tf.sigmoid(trust[0] * logit + trust[1])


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
    confidence = _confidence(decoded.log_probability + gain, trust)

    links = tf.gather(linked.inputs["links"], row)[: tf.size(question.is_common)]
    unused = unused_words(store, decoded, question.words, links, columns)
    headings = some_of(store.headings, tf.size(store.headings), _HEADINGS_SHOWN)
    is_unread = {
        "The question is empty.": tf.reduce_all(question.words.keys == ""),
        f"The question is over {MOST_WORDS} words long.": tf.gather(linked.word_counts, row) > MOST_WORDS,
        "I did not understand: I look up, count, compare, rank and add what the table holds.": decoded.is_beyond,
    }
    lists_several = (decoded.program.operation == Operation.LIST) & (result.count > 1)
    # The first of these that holds is the reason.
    reasons = [
        *(tf.where(holds, reason, "") for reason, holds in is_unread.items()),
        tf.where(decoded.is_missing, "I found no column for that. The columns are: " + headings + ".", ""),
        tf.where(unused == "", "", 'I found no use for "' + unused + '", and do not answer without it.'),
        result.refusal,
        tf.where(
            wants_one_figure(question.words) & lists_several,
            "Several rows fit, and I am not sure what to count or add up.",
            "",
        ),
        tf.where(confidence < trust[2], "I am not sure enough of this reading.", ""),
    ]
    first = tf.argmax(tf.stack(reasons) != "")
    reason = tf.gather(reasons, first)
    has_reading = (reason == "") | (first > len(is_unread))
    stands = (reason == "") | ((trust[2] == _NEVER_NULL) & (tf.size(result.answers) > 0))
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
