"""What each `Operation` makes of the rows that the conditions picked."""

from collections.abc import Callable
from typing import NamedTuple

import tensorflow as tf

from keras_memqa.knowledge.programs import figures
from keras_memqa.knowledge.programs.program import GROUPING, Operation, Order, Program, is_among
from keras_memqa.knowledge.programs.store import NO_AMOUNT, Store, Trait, places_of

MOST_ANSWERS = 10_000
_LARGEST_SUM = 9e18


class Outcome(NamedTuple):
    """The first `MOST_ANSWERS` answers, how many there are, the rows behind them, and why there is none."""

    answers: tf.Tensor
    count: tf.Tensor
    rows: tf.Tensor
    refusal: tf.Tensor


def operate(store: Store, program: Program, rows: tf.Tensor) -> Outcome:
    """`rows` are places in the program's table, in order."""
    functions = list(dict.fromkeys(_FUNCTIONS.values()))
    branch = tf.gather([functions.index(_FUNCTIONS[operation]) for operation in Operation], program.operation)
    return tf.switch_case(branch, [lambda run=run: run(store, program, rows) for run in functions])


def _list(store: Store, program: Program, rows: tf.Tensor) -> Outcome:
    """Also of the rows that a ranking or a position leaves."""
    is_ranking = is_among(program.operation, (Operation.RANK, Operation.SORT))
    ways = [
        is_ranking,
        program.operation == Operation.POSITION,
        program.operation == Operation.NEIGHBOUR,
        True,
    ]
    branches = [
        lambda narrow=narrow: narrow(store, program, rows) for narrow in (_ranked, _at_position, _neighbour)
    ]
    left = tf.switch_case(tf.argmax(ways, output_type=tf.int32), [*branches, lambda: rows])

    _, items = store.listed(program.target, store.cells(program.table, program.target, left))
    items = tf.unique(items).y
    answers = store.of_entries(store.texts, program.target, items[:MOST_ANSWERS])
    lacking = tf.where(is_ranking & (tf.size(left) == 0), program.by, program.target)
    refusal = _if_empty(store, lacking, items, tf.where(tf.size(left) == 0, tf.size(rows), tf.size(left)))
    is_past_the_end = (program.operation == Operation.NEIGHBOUR) & (tf.size(left) == 0)
    refusal = tf.where(is_past_the_end, "There is no such row.", refusal)
    is_unordered = is_ranking & ~store.has(program.by, Trait.HAS_AMOUNTS)
    refusal = tf.where(
        is_unordered, store.heading(program.by) + " holds no numbers or dates to rank by.", refusal
    )
    return Outcome(answers, tf.size(items), left, refusal)


def _ranked(store: Store, program: Program, rows: tf.Tensor) -> tf.Tensor:
    rows, amounts = _amounts(store, program, program.by, rows)
    return tf.gather(rows, _best(program, tf.cast(amounts, tf.float64)))


def _at_position(store: Store, program: Program, rows: tf.Tensor) -> tf.Tensor:
    rows = tf.gather(rows, places_of(store.cells(program.table, program.target, rows) > 0))
    return tf.gather(rows, _best(program, tf.cast(rows, tf.float64)))


def _neighbour(store: Store, program: Program, rows: tf.Tensor) -> tf.Tensor:
    beside = tf.cond(program.order == Order.LOW, lambda: rows[:1] - 1, lambda: rows[-1:] + 1)
    return tf.gather(beside, places_of((beside >= 0) & (beside < tf.gather(store.row_counts, program.table))))


def _best(program: Program, scores: tf.Tensor) -> tf.Tensor:
    """The places of the scores from the program's `place` on, as many as its `limit` and any that tie."""
    scores = tf.where(program.order == Order.LOW, -scores, scores)
    is_whole = (program.order == Order.EACH) | (program.operation == Operation.SORT)
    wanted = tf.where(is_whole, tf.size(scores), program.place - 1 + program.limit)
    best = tf.math.top_k(scores, tf.minimum(wanted, tf.size(scores))).values[program.place - 1 :]
    # Of no scores, the least is infinite.
    places = places_of((scores >= tf.reduce_min(best)) & (scores <= tf.reduce_max(best)))
    return tf.gather(places, tf.math.top_k(tf.gather(scores, places), tf.size(places)).indices)


def _count(store: Store, program: Program, rows: tf.Tensor) -> Outcome:
    """Where the target is of another table, it is that table's rows that are counted."""
    own_table = tf.gather(store.tables, program.target)

    def of_other_table() -> tf.Tensor:
        reached = tf.unique(tf.gather(store.own_rows(program.table, program.target), rows)).y
        return tf.size(places_of(reached > 0))

    count = tf.cond(own_table == program.table, lambda: tf.size(rows), of_other_table)
    share = 100 * tf.cast(count, tf.float64) / tf.cast(tf.gather(store.row_counts, own_table), tf.float64)
    answer = tf.where(
        program.operation == Operation.SHARE, figures.rounded(share) + "%", tf.strings.as_string(count)
    )
    answer = tf.where(program.operation == Operation.YES_OR_NO, tf.where(count > 0, "yes", "no"), answer)
    return _single(answer, rows, tf.constant(""))


def _distinct(store: Store, program: Program, rows: tf.Tensor) -> Outcome:
    _, items = store.listed(program.target, store.cells(program.table, program.target, rows))
    return _single(tf.strings.as_string(tf.size(tf.unique(items).y)), rows, tf.constant(""))


def _arithmetic(store: Store, program: Program, rows: tf.Tensor) -> Outcome:
    column = program.target
    filled, amounts = _amounts(store, program, column, rows)
    count = tf.size(amounts)
    total = tf.reduce_sum(amounts)
    doubles = tf.cast(amounts, tf.float64)

    def median() -> tf.Tensor:
        upper_half = tf.math.top_k(doubles, tf.minimum(count // 2 + 1, count)).values
        return tf.reduce_mean(upper_half[(count - 1) // 2 :])

    middle = tf.cond(program.operation == Operation.MEDIAN, median, lambda: tf.reduce_mean(doubles))
    middle = tf.where(count > 0, middle, 0)
    is_difference = program.operation == Operation.DIFFERENCE
    whole = tf.where(is_difference, tf.abs(total - 2 * tf.reduce_sum(amounts[:1])), total)
    is_exact = is_difference | (program.operation == Operation.SUM)
    answer = tf.where(is_exact, figures.exact(store, column, whole), figures.inexact(store, column, middle))

    refusal = tf.where(is_difference & (count != 2), "A difference needs two rows, each with a number.", "")
    refusal = _first(
        _if_no_numbers(store, column, doubles), _if_empty(store, column, filled, tf.size(rows)), refusal
    )
    return _single(answer, filled, refusal)


def _groups(store: Store, program: Program, rows: tf.Tensor) -> Outcome:
    by_count = program.operation == Operation.GROUP_COUNT
    filled, amounts = tf.cond(
        by_count,
        lambda: (rows, tf.ones_like(rows, tf.int64)),
        lambda: _amounts(store, program, program.by, rows),
    )
    owners, items = store.listed(program.target, store.cells(program.table, program.target, filled))
    values, group, sizes = tf.unique_with_counts(items)
    totals = tf.math.unsorted_segment_sum(tf.gather(amounts, owners), group, tf.size(values))
    by_average = program.operation == Operation.GROUP_AVERAGE
    scores = tf.cast(totals, tf.float64) / tf.cast(tf.where(by_average, sizes, 1), tf.float64)
    best = _best(program, scores)
    shown = best[:MOST_ANSWERS]
    answers = store.of_entries(store.texts, program.target, tf.gather(values, shown))

    def with_figures() -> tf.Tensor:
        sums = figures.exact(store, program.by, tf.gather(totals, shown))
        figure = tf.where(by_average, figures.inexact(store, program.by, tf.gather(scores, shown)), sums)
        return answers + ": " + tf.where(by_count, tf.strings.as_string(tf.gather(sizes, shown)), figure)

    is_best = tf.scatter_nd(best[:, None], tf.ones_like(best), [tf.size(values)]) > 0
    behind = tf.gather(filled, tf.unique(tf.gather(owners, places_of(tf.gather(is_best, group)))).y)
    refusal = _first(
        tf.where(by_count, "", _if_no_numbers(store, program.by, tf.cast(amounts, tf.float64))),
        _if_empty(store, program.by, filled, tf.size(rows)),
        _if_empty(store, program.target, best, tf.size(rows)),
    )
    return Outcome(
        tf.cond(program.order == Order.EACH, with_figures, lambda: answers), tf.size(best), behind, refusal
    )


def _cannot(store: Store, program: Program, rows: tf.Tensor) -> Outcome:
    refusal = "I did not understand: I look up, count, compare, rank and add what the table holds."
    return _single(tf.constant(""), rows[:0], tf.constant(refusal))


def _amounts(
    store: Store, program: Program, column: tf.Tensor, rows: tf.Tensor
) -> tuple[tf.Tensor, tf.Tensor]:
    """The rows that have an amount in the column, and those amounts."""
    amounts = store.of_entries(store.amounts, column, store.cells(program.table, column, rows))
    filled = places_of(amounts != NO_AMOUNT)
    return tf.gather(rows, filled), tf.gather(amounts, filled)


def _if_no_numbers(store: Store, column: tf.Tensor, amounts: tf.Tensor) -> tf.Tensor:
    heading = store.heading(column)
    too_large = tf.where(
        tf.reduce_sum(tf.abs(amounts)) > _LARGEST_SUM, heading + " is too large to add up.", ""
    )
    return tf.where(
        store.has(column, Trait.NUMBER | Trait.FLAG), too_large, heading + " holds no numbers to add up."
    )


def _if_empty(store: Store, column: tf.Tensor, found: tf.Tensor, rows: tf.Tensor) -> tf.Tensor:
    cells = tf.where(rows == 1, "That cell of ", "Those cells of ")
    empty = tf.strings.join([cells, store.heading(column), tf.where(rows == 1, " is empty.", " are empty.")])
    return tf.where(tf.size(found) > 0, "", tf.where(rows == 0, "No row fits.", empty))


def _first(*refusals: tf.Tensor) -> tf.Tensor:
    stacked = tf.stack(refusals)
    return tf.gather(stacked, tf.argmax(stacked != ""))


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
