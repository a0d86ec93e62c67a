"""Runs one program."""

from typing import NamedTuple

import tensorflow as tf

from keras_memqa.knowledge.programs.conditions import Question, Selection, select
from keras_memqa.knowledge.programs.operations import operate
from keras_memqa.knowledge.programs.program import WITH_BY, Operation, Program, is_among
from keras_memqa.knowledge.programs.reading import reading_of, row_texts
from keras_memqa.knowledge.programs.store import Store, first_few, places_of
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
    """Runs the program, whose conditions' values are words of the question."""
    program, is_runnable = _within_reach(store, program)
    selection = select(store, program.table, program.conditions, question)
    picked = places_of(selection.rows)
    outcome = operate(store, program, picked)

    # A "no" about a named row rests on that row.
    has_name = selection.name_column >= 0
    is_about_a_name = has_name & (program.operation == Operation.YES_OR_NO)
    rows = tf.cond(is_about_a_name, lambda: places_of(selection.named), lambda: outcome.rows)
    is_untold = is_about_a_name & tf.reduce_any(selection.if_filled) & ~tf.reduce_any(selection.surely)

    disagree = tf.cond(
        has_name, lambda: _namesakes_disagree(store, program, selection, picked), lambda: False
    )
    # A neighbour's rows are not the namesakes, which the refusal must show.
    rows = tf.cond(disagree & ~is_about_a_name, lambda: picked, lambda: rows)
    # A condition that could not be applied picks no rows worth showing.
    rows = first_few(rows, tf.where(selection.refusal == "", tf.size(rows), 0))
    shown = first_few(rows, ROWS_SHOWN)
    texts = row_texts(store, program, shown)
    namesakes = some_of(texts, tf.size(rows), _NAMESAKES_SHOWN)

    # Each of these overrules those before it.
    refusal = tf.where(is_untold, "That cell is empty.", outcome.refusal)
    refusal = tf.where(disagree, "The name fits several rows that disagree: " + namesakes + ".", refusal)
    refusal = tf.where(selection.refusal == "", refusal, selection.refusal)
    refusal = tf.where(is_runnable, refusal, "Those columns are of tables that no key joins.")
    reading = reading_of(store, program, selection.reading)
    return Result(outcome.answers, outcome.count, shown, texts, tf.size(rows), reading, refusal)


def _within_reach(store: Store, program: Program) -> tuple[Program, tf.Tensor]:
    """The program with only columns that its table reaches, and whether it had no other."""
    by = tf.where(is_among(program.operation, WITH_BY), program.by, program.target)
    columns = tf.concat([[program.target, by], program.conditions.column], axis=0)
    is_reached = store.reaches(program.table, columns)
    columns = tf.where(is_reached, columns, tf.gather(store.name_columns, program.table))
    own, compared = tf.split(columns, [2, -1])
    target, by = tf.unstack(own, 2)
    conditions = program.conditions._replace(column=compared)
    return program._replace(target=target, by=by, conditions=conditions), tf.reduce_all(is_reached)


def _namesakes_disagree(store: Store, program: Program, selection: Selection, picked: tf.Tensor) -> tf.Tensor:
    """Whether the answer depends on which of several rows of one name is meant."""
    own_rows = store.own_rows(program.table, selection.name_column)

    def namesakes_among(rows: tf.Tensor) -> tf.Tensor:
        """They are counted in the name's own table: one customer's many orders are no namesakes."""
        return _count_different(tf.gather(own_rows, rows))

    meeting = namesakes_among(picked)
    # "Who is called Smith?" asks for just those names.
    named_table = tf.gather(store.tables, selection.name_column)
    asks_for_names = program.target == tf.gather(store.name_columns, named_table)
    cells_differ = _count_different(store.cells(program.table, program.target, picked)) > 1
    lists_several = (program.operation == Operation.LIST) & ~asks_for_names & cells_differ
    has_several_neighbours = program.operation == Operation.NEIGHBOUR

    named = namesakes_among(places_of(selection.named))
    holds_of_some = (program.operation == Operation.YES_OR_NO) & (meeting > 0) & (meeting < named)
    return ((lists_several | has_several_neighbours) & (meeting > 1)) | holds_of_some


def _count_different(values: tf.Tensor) -> tf.Tensor:
    return tf.size(tf.unique(values).y)
