"""What each `Operation` makes of the rows that the conditions picked."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import tensorflow as tf

from keras_memqa.knowledge.programs import figures
from keras_memqa.knowledge.programs.program import GROUPING, Operation, Order, Program
from keras_memqa.knowledge.programs.store import NO_AMOUNT, Store, Trait, first_few, mask_of, places_of
from keras_memqa.knowledge.programs.words import first_said

MOST_ANSWERS = 10_000
NOT_UNDERSTOOD = "I did not understand: I look up, count, compare, rank and add what the table holds."
_LARGEST_SUM = 9e18
_PAST_THE_END = "There is no such row."


class Outcome(NamedTuple):
    """The first `MOST_ANSWERS` answers, how many there are, the rows behind them, and why there is none."""

    answers: tf.Tensor
    count: tf.Tensor
    rows: tf.Tensor
    refusal: tf.Tensor


def operate(store: Store, program: Program, rows: tf.Tensor) -> Outcome:
    """Runs the program's operation. `rows` are places in the program's table, in order."""
    functions = list(dict.fromkeys(_FUNCTIONS.values()))
    branch = tf.gather([functions.index(_FUNCTIONS[operation]) for operation in Operation], program.operation)
    return tf.switch_case(branch, [partial(function, store, program, rows) for function in functions])


def _list(store: Store, program: Program, rows: tf.Tensor) -> Outcome:
    """The target's different values in the rows, or in those that a ranking or a position leaves."""
    ways = {Operation.RANK: 0, Operation.SORT: 0, Operation.POSITION: 0, Operation.NEIGHBOUR: 1}
    left, refusal = tf.switch_case(
        tf.gather([ways.get(operation, 2) for operation in Operation], program.operation),
        [
            lambda: _ranked(store, program, rows),
            lambda: _neighbour(store, program, rows),
            lambda: (rows, tf.constant("")),
        ],
    )
    items = _different_items(store, program, left)
    answers = store.of_entries(store.texts, program.target, first_few(items, MOST_ANSWERS))
    refusal = first_said(refusal, _if_empty(store, program.target, items, left))
    return Outcome(answers, tf.size(items), left, refusal)


def _ranked(store: Store, program: Program, rows: tf.Tensor) -> tuple[tf.Tensor, tf.Tensor]:
    """The best rows by their amounts, or by their places in the table, and why there are none."""
    by_position = program.operation == Operation.POSITION
    column = tf.where(by_position, program.target, program.by)
    cells = store.cells(program.table, column, rows)
    amounts = store.of_entries(store.amounts, column, cells)
    filled = places_of(tf.where(by_position, cells > 0, amounts != NO_AMOUNT))
    scores = tf.where(by_position, tf.cast(rows, tf.float64), tf.cast(amounts, tf.float64))
    best = tf.gather(filled, _best(program, tf.gather(scores, filled)))

    is_ordered = by_position | store.has(column, Trait.HAS_AMOUNTS)
    refusal = first_said(
        tf.where(is_ordered, "", store.heading(column) + " holds no numbers or dates to rank by."),
        _if_empty(store, column, filled, rows),
        tf.where(tf.size(best) > 0, "", _PAST_THE_END),
    )
    return tf.gather(rows, best), refusal


def _neighbour(store: Store, program: Program, rows: tf.Tensor) -> tuple[tf.Tensor, tf.Tensor]:
    """The row before the first of the rows, or after the last, and why there is none."""
    beside = tf.where(program.order == Order.LOW, tf.reduce_min(rows) - 1, tf.reduce_max(rows) + 1)
    exists = (beside >= 0) & (beside < tf.gather(store.row_counts, program.table))
    return tf.fill([tf.cast(exists, tf.int32)], beside), tf.where(exists, "", _PAST_THE_END)


def _best(program: Program, scores: tf.Tensor) -> tf.Tensor:
    """The places of the scores from the program's `place` on, as many as its `limit` and any that tie."""
    scores = tf.where(program.order == Order.LOW, -scores, scores)
    count = tf.size(scores)
    wants_all = (program.order == Order.EACH) | (program.operation == Operation.SORT)
    asked = tf.minimum(tf.maximum([program.place - 1, program.limit], 0), count)
    skipped, taken = tf.unstack(tf.where(wants_all, [0, count], asked), 2)
    leading = tf.math.top_k(scores, tf.minimum(skipped + taken, count)).values
    best = tf.slice(leading, [skipped], [-1])
    # Past the end there are no scores, and the least of none is infinite.
    places = places_of((scores >= tf.reduce_min(best)) & (scores <= tf.reduce_max(best)))
    order = tf.math.top_k(tf.gather(scores, places), tf.size(places)).indices
    return tf.gather(places, order)


def _count(store: Store, program: Program, rows: tf.Tensor) -> Outcome:
    """Where the target is of another table, it is that table's rows that are counted."""
    own_table = tf.gather(store.tables, program.target)

    def of_other_table() -> tf.Tensor:
        reached = tf.unique(tf.gather(store.own_rows(program.table, program.target), rows)).y
        return tf.size(places_of(reached > 0))

    count = tf.cond(own_table == program.table, lambda: tf.size(rows), of_other_table)
    share = figures.rounded(count / tf.gather(store.row_counts, own_table) * 100) + "%"
    # A row whose key leads nowhere still exists.
    yes_or_no = tf.where(tf.size(rows) > 0, "yes", "no")
    answer = tf.where(program.operation == Operation.SHARE, share, tf.strings.as_string(count))
    answer = tf.where(program.operation == Operation.YES_OR_NO, yes_or_no, answer)
    return _single(answer, rows, tf.constant(""))


def _distinct(store: Store, program: Program, rows: tf.Tensor) -> Outcome:
    count = tf.size(_different_items(store, program, rows))
    return _single(tf.strings.as_string(count), rows, tf.constant(""))


def _arithmetic(store: Store, program: Program, rows: tf.Tensor) -> Outcome:
    """A sum, a difference, an average or a median, of the cells that hold a number."""
    column = program.target
    filled, amounts = _amounts(store, program, column, rows)
    count = tf.size(amounts)
    total = tf.reduce_sum(amounts)
    is_difference = program.operation == Operation.DIFFERENCE

    def exact() -> tf.Tensor:
        difference = tf.abs(total - 2 * tf.reduce_sum(first_few(amounts, 1)))
        return figures.exact(store, column, tf.where(is_difference, difference, total))

    def middle() -> tf.Tensor:
        """A median is the mean of the one or two amounts in the middle."""
        upper_half = tf.math.top_k(amounts, tf.minimum(count // 2 + 1, count)).values
        return tf.slice(upper_half, [tf.maximum(count - 1, 0) // 2], [-1])

    def mean() -> tf.Tensor:
        averaged = tf.cond(program.operation == Operation.MEDIAN, middle, lambda: amounts)
        size = tf.maximum(tf.size(averaged, tf.int64), 1)
        return figures.inexact(store, column, tf.reduce_sum(averaged) / size)

    answer = tf.cond(is_difference | (program.operation == Operation.SUM), exact, mean)
    is_pair = (count == 2) & (tf.size(rows) == 2)
    refusal = first_said(
        _if_no_numbers(store, column, amounts),
        _if_empty(store, column, filled, rows),
        tf.where(is_difference & ~is_pair, "A difference needs two rows, each with a number.", ""),
    )
    return _single(answer, filled, refusal)


def _groups(store: Store, program: Program, rows: tf.Tensor) -> Outcome:
    """The target's values, ranked by their rows' count, sum or average. An empty cell is of no group."""
    by_count = program.operation == Operation.GROUP_COUNT
    by_average = program.operation == Operation.GROUP_AVERAGE
    filled, amounts = tf.cond(
        by_count,
        lambda: (rows, tf.ones_like(rows, tf.int64)),
        lambda: _amounts(store, program, program.by, rows),
    )
    # A row is in a group for each item that its cell lists.
    owners, items = store.listed(program.target, store.cells(program.table, program.target, filled))
    values, group, sizes = tf.unique_with_counts(items)
    totals = tf.math.unsorted_segment_sum(tf.gather(amounts, owners), group, tf.size(values))
    scores = totals / tf.cast(tf.where(by_average, sizes, 1), tf.int64)
    best = _best(program, scores)
    shown = first_few(best, MOST_ANSWERS)
    names = store.of_entries(store.texts, program.target, tf.gather(values, shown))

    def with_figures() -> tf.Tensor:
        counts = tf.strings.as_string(tf.gather(sizes, shown))
        sums = figures.exact(store, program.by, tf.gather(totals, shown))
        averages = figures.inexact(store, program.by, tf.gather(scores, shown))
        return names + ": " + tf.where(by_count, counts, tf.where(by_average, averages, sums))

    answers = tf.cond(program.order == Order.EACH, with_figures, lambda: names)
    is_of_best_group = tf.gather(mask_of(best, tf.size(values)), group)
    behind = tf.gather(filled, tf.unique(tf.gather(owners, places_of(is_of_best_group))).y)
    refusal = first_said(
        tf.where(by_count, "", _if_no_numbers(store, program.by, amounts)),
        _if_empty(store, program.by, filled, rows),
        _if_empty(store, program.target, values, filled),
        tf.where(tf.size(best) > 0, "", "There are not so many groups."),
    )
    return Outcome(answers, tf.size(best), behind, refusal)


def _cannot(store: Store, program: Program, rows: tf.Tensor) -> Outcome:
    return _single(tf.constant(""), first_few(rows, 0), tf.constant(NOT_UNDERSTOOD))


def _different_items(store: Store, program: Program, rows: tf.Tensor) -> tf.Tensor:
    """The entries that the target's cells are or list, each once, in the rows' order."""
    cells = tf.unique(store.cells(program.table, program.target, rows)).y
    _, items = store.listed(program.target, cells)
    return tf.unique(items).y


def _amounts(
    store: Store, program: Program, column: tf.Tensor, rows: tf.Tensor
) -> tuple[tf.Tensor, tf.Tensor]:
    """The rows that have an amount in the column, and those amounts."""
    amounts = store.of_entries(store.amounts, column, store.cells(program.table, column, rows))
    filled = places_of(amounts != NO_AMOUNT)
    return tf.gather(rows, filled), tf.gather(amounts, filled)


def _if_no_numbers(store: Store, column: tf.Tensor, amounts: tf.Tensor) -> tf.Tensor:
    """Why the amounts cannot be added up, or nothing."""
    heading = store.heading(column)
    may_overflow = tf.reduce_sum(tf.abs(tf.cast(amounts, tf.float64))) > _LARGEST_SUM
    refusal = tf.where(may_overflow, heading + " is too large to add up.", "")
    holds_numbers = store.has(column, Trait.NUMBER | Trait.FLAG)
    return tf.where(holds_numbers, refusal, heading + " holds no numbers to add up.")


def _if_empty(store: Store, column: tf.Tensor, found: tf.Tensor, rows: tf.Tensor) -> tf.Tensor:
    """Why nothing was `found` in these rows' cells of the column, or nothing if something was."""
    heading = store.heading(column)
    of_one = tf.strings.join(["That cell of ", heading, " is empty."])
    of_several = tf.strings.join(["Those cells of ", heading, " are empty."])
    refusal = tf.gather(["No row fits.", of_one, of_several], tf.minimum(tf.size(rows), 2))
    return tf.where(tf.size(found) > 0, "", refusal)


def _single(answer: tf.Tensor, rows: tf.Tensor, refusal: tf.Tensor) -> Outcome:
    return Outcome(tf.reshape(answer, [1]), tf.constant(1), rows, refusal)


_FUNCTIONS: dict[Operation, Callable[[Store, Program, tf.Tensor], Outcome]] = {
    **dict.fromkeys(
        [Operation.LIST, Operation.RANK, Operation.SORT, Operation.POSITION, Operation.NEIGHBOUR], _list
    ),
    **dict.fromkeys([Operation.COUNT, Operation.SHARE, Operation.YES_OR_NO], _count),
    **dict.fromkeys([Operation.SUM, Operation.AVERAGE, Operation.MEDIAN, Operation.DIFFERENCE], _arithmetic),
    **dict.fromkeys(GROUPING, _groups),
    Operation.DISTINCT: _distinct,
    Operation.CANNOT: _cannot,
}
