"""What a question can ask of a table. The shipped weights depend on the order of every enum here."""

from enum import IntEnum
from typing import NamedTuple

import tensorflow as tf


class Operation(IntEnum):
    """What is made of the rows that meet the conditions."""

    LIST = 0
    COUNT = 1
    DISTINCT = 2
    SUM = 3
    AVERAGE = 4
    MEDIAN = 5
    SHARE = 6
    YES_OR_NO = 7
    DIFFERENCE = 8
    RANK = 9  # the target in the rows with the least or the most of `by`
    POSITION = 10  # the first or the last row
    NEIGHBOUR = 11  # the row before, or after
    GROUP_COUNT = 12
    GROUP_SUM = 13
    GROUP_AVERAGE = 14
    SORT = 15
    CANNOT = 16


class Order(IntEnum):
    """Which end is wanted: the least, first or one before, or the most, last or one after."""

    LOW = 0
    HIGH = 1
    EACH = 2  # every group, with its figure


class Comparison(IntEnum):
    """How a condition tests a cell."""

    IS = 0
    IS_NOT = 1
    MORE = 2
    LESS = 3
    AT_LEAST = 4
    AT_MOST = 5
    EITHER = 6  # `IS`, in the column or in its twin
    CONTAINS = 7
    STARTS = 8
    ENDS = 9
    EMPTY = 10
    FILLED = 11
    FALSE = 12  # empty, zero, "none", or a flag that is off
    TRUE = 13


class Tag(IntEnum):
    """A word's part in the program."""

    OTHER = 0
    BEGIN = 1  # a condition's value
    INSIDE = 2
    ALTERNATIVE = 3  # the beginning of a value that may stand in for the one before
    LIMIT = 4  # "top 5"
    PLACE = 5  # "second tallest"


GROUPING = (Operation.GROUP_COUNT, Operation.GROUP_SUM, Operation.GROUP_AVERAGE)
WITH_BY = (Operation.RANK, Operation.SORT, Operation.GROUP_SUM, Operation.GROUP_AVERAGE)
WITH_LIMIT = (Operation.RANK, Operation.POSITION, *GROUPING)
WITH_ORDER = (Operation.NEIGHBOUR, Operation.SORT, *WITH_LIMIT)
# These are about whole rows, so their target only says of which table.
OF_ROWS = (Operation.COUNT, Operation.SHARE, Operation.YES_OR_NO)
ORDERING = (Comparison.MORE, Comparison.LESS, Comparison.AT_LEAST, Comparison.AT_MOST)
WITHOUT_VALUE = (Comparison.EMPTY, Comparison.FILLED, Comparison.FALSE, Comparison.TRUE)


class Condition(NamedTuple):
    """The question's words from `start` to before `end`, compared with a column.

    In a program each field is a vector, with a value for each condition.
    """

    start: tf.Tensor
    end: tf.Tensor
    column: tf.Tensor
    comparison: tf.Tensor
    is_alternative: tf.Tensor


class Program(NamedTuple):
    """int32 scalars, and the conditions.

    Attributes:
        table: The table whose rows are picked. The columns may be of tables that its keys lead to.
        target: The column that is given, added up or grouped by.
        by: The column that ranks the rows, or is added up for each group.
        limit: How many of the best are given.
        place: Which of the best is the first to be given, from 1.
    """

    operation: tf.Tensor
    order: tf.Tensor
    table: tf.Tensor
    target: tf.Tensor
    by: tf.Tensor
    limit: tf.Tensor
    place: tf.Tensor
    conditions: Condition


def is_among(value: tf.Tensor, members: tuple[IntEnum, ...]) -> tf.Tensor:
    """Whether each value is one of these members of an enum."""
    return tf.reduce_any(tf.expand_dims(value, -1) == [int(member) for member in members], axis=-1)
