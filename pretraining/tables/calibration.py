"""Fits `confidence` to how often answers are right, on tables that training did not see."""

import logging
import random
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path

import keras
import numpy as np
import tensorflow as tf

from keras_memqa.knowledge.programs.conditions import Question
from keras_memqa.knowledge.programs.executor import Result, execute
from keras_memqa.knowledge.programs.indexed import IndexedTables
from keras_memqa.knowledge.programs.indexing import store_of
from keras_memqa.knowledge.programs.program import WITH_BY, Condition, Operation, Program
from keras_memqa.knowledge.programs.schema import Schema
from keras_memqa.knowledge.programs.store import Store
from keras_memqa.serving.calibration import calibration_error, fit_calibration
from keras_memqa.tasks.knowledge.tables.labels import Label
from keras_memqa.tasks.knowledge.tables.pretrained import ENCODER
from keras_memqa.tasks.knowledge.tables.responses import Trust
from keras_memqa.tasks.knowledge.tables.sameness import overlap
from keras_memqa.tasks.knowledge.tables.search import TableChoice
from keras_memqa.tasks.knowledge.tables.task import TableQA
from keras_memqa.text.tokenizer import strings
from pretraining.tables import published
from pretraining.tables.encoding import linked_to, tokenizer
from pretraining.tables.generated import Labelled, questions_about
from pretraining.tables.scenes import draw_scenes
from pretraining.tables.subjects import read_subjects

logger = logging.getLogger(__name__)

_DRAWN_TABLES = 100
_QUESTIONS_A_TABLE = 16
# Mostly whole questions, since the frames of the others were seen in training.
_WRITTEN_SHARE = 0.8
# With this, `confidence` is the program's probability, and only the checks refuse an answer.
_UNCALIBRATED = Trust(slope=1.0, shift=0.0, threshold=0.0)


def calibrate(model: keras.Model, data: Path) -> tuple[float, float]:
    """A slope and a shift, from the answers that no check refuses."""
    confidence = []
    right = []
    task: TableQA | None = None
    for schema, labelled in _held_out(data):
        if not labelled:
            continue
        tables = IndexedTables(store_of(schema), [], [])
        if task is None:
            task = TableQA(tables, tokenizer(), ENCODER, [], _UNCALIBRATED)
        task = task.replaced(tables=tables)  # which keeps the model's graph
        response = task.graph(model)(strings([one.question for one in labelled]))
        for row, wanted in enumerate(_right_answers(tables.store(), labelled)):
            if given := _texts(response["answers"][row]):
                confidence.append(float(response["confidence"][row]))
                right.append(overlap(given, wanted) == (1, 1))
    if not right:
        raise ValueError("the model answered none of the held-out questions, so it cannot be calibrated")

    logger.info(
        "%d answers, %.1f%% right; calibration error before: %.3f.",
        len(right),
        100 * sum(right) / len(right),
        calibration_error(confidence, right),
    )
    slope, shift = fit_calibration(confidence, right)
    return slope, shift


def _held_out(data: Path) -> Iterator[tuple[Schema, list[Labelled]]]:
    """Questions about the subjects that were held out, and those of Spider's dev set that have a label."""
    rng = random.Random(0)
    unseen = read_subjects(held_out=True)
    for _ in range(_DRAWN_TABLES):
        schema, scenes = draw_scenes(unseen, rng)
        yield schema, questions_about(scenes, _QUESTIONS_A_TABLE, _WRITTEN_SHARE, rng)
    for schema, texts, labels in published.spider_questions(data, "dev"):
        yield schema, [Labelled(text, own) for text, own in zip(texts, labels, strict=True) if own]


def _right_answers(store: Store, labelled: list[Labelled]) -> list[list[str]]:
    """What each question's label gives. Where that is nothing, any answer is wrong."""
    linked = linked_to(store, [one.question for one in labelled])
    tables = TableChoice(store)
    answers = []
    for row, one in enumerate(labelled):
        question = linked.question(row)
        program = _program(one.labels[0], tables, question)
        answers.append([] if program is None else _run(store, program, question))
    return answers


def _program(label: Label, tables: TableChoice, question: Question) -> Program | None:
    """None if the label is a null, or its columns are of tables that no key joins."""
    if label.operation is None or label.operation == Operation.CANNOT:
        return None
    target = label.targets[0]
    table = tables.of(label)
    if table is None:
        return None
    by = label.by if label.operation in WITH_BY else target
    mentions = np.array(label.mentions, "int32").reshape(-1, len(Condition._fields))
    start, end, column, comparison, is_alternative = map(tf.constant, mentions.T)
    return Program(
        operation=tf.constant(int(label.operation)),
        order=tf.constant(int(label.order)),
        table=tf.constant(table),
        target=tf.constant(target),
        by=tf.constant(by),
        limit=_number_at(label.limit_word, question),
        place=_number_at(label.place_word, question),
        conditions=Condition(start, end, column, comparison, is_alternative > 0),
    )


def _number_at(word: int | None, question: Question) -> tf.Tensor:
    """The limit or the place that a word says, which is 1 where none does."""
    if word is None or tf.math.is_nan(question.words.numbers[word]):
        return tf.constant(1)
    return tf.cast(question.words.numbers[word], tf.int32)


def _run(store: Store, program: Program, question: Question) -> list[str]:
    signature = tf.nest.map_structure(_of_any_size, (store, program, question))
    result = _executor(signature)(store, program, question)
    return [] if result.refusal.numpy() else _texts(result.answers)


def _of_any_size(tensor: tf.Tensor) -> tf.TensorSpec:
    return tf.TensorSpec([None] * len(tensor.shape), tensor.dtype)


@cache
def _executor(signature: tuple[Store, Program, Question]) -> Callable[[Store, Program, Question], Result]:
    """One graph for all tables, since all have the same signature."""
    return tf.function(execute, autograph=False).get_concrete_function(*signature)


def _texts(answers: tf.Tensor) -> list[str]:
    """Without the padding."""
    return [text.decode() for text in answers.numpy() if text]
