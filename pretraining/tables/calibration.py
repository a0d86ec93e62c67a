"""Fits `confidence` to how often answers are right, on tables that training did not see."""

import logging
import random
from collections.abc import Iterator, Sequence
from pathlib import Path

import keras
import tensorflow as tf

from keras_memqa.knowledge.programs.executor import execute
from keras_memqa.knowledge.programs.indexed import IndexedTables
from keras_memqa.knowledge.programs.indexing import store_of
from keras_memqa.knowledge.programs.program import WITH_BY, Condition, Operation, Program
from keras_memqa.knowledge.programs.schema import Schema
from keras_memqa.knowledge.programs.store import Store, signature_of
from keras_memqa.serving.calibration import calibration_error, fit_calibration
from keras_memqa.tasks.knowledge.tables.labels import Label
from keras_memqa.tasks.knowledge.tables.responses import Trust
from keras_memqa.tasks.knowledge.tables.sameness import overlap
from keras_memqa.tasks.knowledge.tables.search import TableChoice
from keras_memqa.tasks.knowledge.tables.task import ENCODER, TableQA
from keras_memqa.text.tokenizer import strings
from pretraining.tables import published
from pretraining.tables.encoding import linked_to, store_tensors, tokenizer
from pretraining.tables.generated import questions_about
from pretraining.tables.scenes import draw_scenes
from pretraining.tables.subjects import read_subjects

logger = logging.getLogger(__name__)

_DRAWN_TABLES = 100
_RAW = Trust(slope=1.0, shift=0.0, threshold=0.0)

Answered = tuple[Schema, Sequence[str], list[list[str]]]


def calibrate(model: keras.Model, data: Path) -> tuple[float, float]:
    """A slope and a shift, from the answers that no check refuses."""
    confidence = []
    right = []
    task = None
    for schema, questions, answers in _held_out(data):
        tables = IndexedTables(store_of(schema), [], [])
        task = task.replaced(tables=tables) if task else TableQA(tables, tokenizer(), ENCODER, [], _RAW)
        response = task.graph(model)(strings(list(questions)))
        for given, sureness, wanted in zip(
            response["answers"].numpy(), response["confidence"].numpy(), answers, strict=True
        ):
            if texts := [text.decode() for text in given if text]:
                confidence.append(float(sureness))
                right.append(overlap(texts, wanted) == (1, 1))
    slope, shift = fit_calibration(confidence, right)
    logger.info(
        "%d answers, %.1f%% right; calibration error before: %.3f.",
        *(len(right), 100 * sum(right) / len(right), calibration_error(confidence, right)),
    )
    return slope, shift


def _held_out(data: Path) -> Iterator[Answered]:
    """Whole questions of the subjects that were held out, and Spider's dev set."""
    rng = random.Random(0)
    unseen = read_subjects(held_out=True)
    answers_of = _Answers()
    for _ in range(_DRAWN_TABLES):
        schema, scenes = draw_scenes(unseen, rng)
        questions, labels = zip(*questions_about(scenes, 16, 0.8, rng), strict=True)
        yield schema, questions, answers_of(schema, questions, labels)
    for schema, texts, found in published.spider_questions(data, "dev"):
        if known := [(text, own) for text, own in zip(texts, found, strict=True) if own]:
            questions, labels = zip(*known, strict=True)
            yield schema, questions, answers_of(schema, questions, labels)


class _Answers:
    """Runs labels, by one graph for all tables."""

    def __init__(self) -> None:
        self._execute: tf.types.experimental.ConcreteFunction | None = None

    def __call__(
        self, schema: Schema, questions: Sequence[str], labels: Sequence[list[Label]]
    ) -> list[list[str]]:
        store = store_tensors(schema)
        linked = linked_to(store, questions)
        return [self._answers(store, own[0], linked.question(row)) for row, own in enumerate(labels)]

    def _answers(self, store: Store, label: Label, question: object) -> list[str]:
        table = TableChoice(store).of(label)
        if label.operation in (None, Operation.CANNOT) or table is None:
            return []
        numbers = question.words.numbers.numpy()  # type: ignore[attr-defined]
        limit, place = (
            1 if word is None else int(numbers[word]) for word in (label.limit_word, label.place_word)
        )
        by = label.by if label.operation in WITH_BY else label.targets[0]
        scalars = (
            tf.constant(int(part))
            for part in (label.operation, label.order, table, label.targets[0], by, limit, place)
        )
        fields = (
            tf.constant([mention[field] for mention in label.mentions], tf.bool if field == 4 else tf.int32)
            for field in range(5)
        )
        arguments = store, Program(*scalars, Condition(*fields)), question
        if self._execute is None:
            self._execute = tf.function(execute, autograph=False).get_concrete_function(
                *signature_of(arguments)
            )
        result = self._execute(*arguments)
        return [] if result.refusal.numpy() else [text.decode() for text in result.answers.numpy()]
