"""Runs one program."""

from typing import NamedTuple

import tensorflow as tf

from keras_memqa.knowledge.programs.conditions import Question, Selection, select
from keras_memqa.knowledge.programs.operations import Outcome, operate
from keras_memqa.knowledge.programs.program import Operation, Program
from keras_memqa.knowledge.programs.reading import reading_of, row_texts
from keras_memqa.knowledge.programs.store import Store, Trait, places_of
from keras_memqa.knowledge.programs.words import some_of

ROWS_SHOWN = 10
_NAMESAKES_SHOWN = 5


class Result(NamedTuple):
    """An `Outcome` with its program in words, and with the text of its first `ROWS_SHOWN` rows.

    `answers` and `count` are what the program gives, even where `refusal` says why that must not stand.
    """

    answers: tf.Tensor
    count: tf.Tensor
    rows: tf.Tensor
    row_texts: tf.Tensor
    row_count: tf.Tensor
    reading: tf.Tensor
    refusal: tf.Tensor


def execute(store: Store, program: Program, question: Question) -> Result:
    selection = select(store, program.table, program.conditions, question)
    outcome = operate(store, program, places_of(selection.rows))

    # A "no" about a named row rests on that row.
    is_about_a_name = (program.operation == Operation.YES_OR_NO) & (selection.name_column >= 0)
    rows = tf.cond(is_about_a_name, lambda: places_of(selection.named), lambda: outcome.rows)
    texts = row_texts(store, program, rows[:ROWS_SHOWN])
    namesakes = (
        "The name fits several rows that disagree: " + some_of(texts, tf.size(rows), _NAMESAKES_SHOWN) + "."
    )
    disagree = tf.cond(
        selection.name_column >= 0,
        lambda: _namesakes_disagree(store, program, selection, outcome),
        lambda: False,
    )
    is_untold = is_about_a_name & tf.reduce_any(selection.if_filled) & ~tf.reduce_any(selection.rows)

    refusal = tf.where(is_untold, "That cell is empty.", outcome.refusal)
    refusal = tf.where(disagree, namesakes, refusal)
    refusal = tf.where(selection.refusal == "", refusal, selection.refusal)
    reading = reading_of(store, program, selection.reading)
    return Result(outcome.answers, outcome.count, rows[:ROWS_SHOWN], texts, tf.size(rows), reading, refusal)


def _namesakes_disagree(store: Store, program: Program, selection: Selection, outcome: Outcome) -> tf.Tensor:
    """Whether the answer depends on which of several rows of one name is meant."""
    own_rows = store.own_rows(program.table, selection.name_column)

    def count(mask: tf.Tensor) -> tf.Tensor:
        return tf.size(tf.unique(tf.gather(own_rows, places_of(mask))).y)

    picked = count(selection.rows)
    cells = tf.unique(store.cells(program.table, program.target, outcome.rows)).y
    asks_for_names = store.has(program.target, Trait.KEY)
    lists_several = (
        (program.operation == Operation.LIST) & ~asks_for_names & (picked > 1) & (tf.size(cells) > 1)
    )
    holds_of_some = (
        (program.operation == Operation.YES_OR_NO) & (picked > 0) & (picked < count(selection.named))
    )
    return lists_several | holds_of_some
