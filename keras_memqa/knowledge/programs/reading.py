"""A program and its rows in plain words."""

import tensorflow as tf

from keras_memqa.knowledge.programs.program import (
    OF_ROWS,
    WITH_BY,
    Comparison,
    Operation,
    Order,
    Program,
    is_among,
)
from keras_memqa.knowledge.programs.store import Store, places_of

# In these, T is the target, B the `by` column, R what is counted, N "3 " or "number 2 ", and E the end.
_READINGS = {
    Operation.LIST: ["T"],
    Operation.COUNT: ["count of ", "R"],
    Operation.DISTINCT: ["count of different ", "T"],
    Operation.SUM: ["sum of ", "T"],
    Operation.AVERAGE: ["average of ", "T"],
    Operation.MEDIAN: ["median of ", "T"],
    Operation.SHARE: ["share of ", "R"],
    Operation.YES_OR_NO: ["whether there are ", "R"],
    Operation.DIFFERENCE: ["difference in ", "T"],
    Operation.RANK: ["T", " with the ", "N", "E", "B"],
    Operation.POSITION: ["N", "E", "T"],
    Operation.NEIGHBOUR: ["T", " of the row ", "E", "the one"],
    Operation.GROUP_COUNT: ["T", " with the ", "N", "E", "count of rows"],
    Operation.GROUP_SUM: ["T", " with the ", "N", "E", "sum of ", "B"],
    Operation.GROUP_AVERAGE: ["T", " with the ", "N", "E", "average of ", "B"],
    Operation.SORT: ["T", ", from the ", "E", "B"],
    Operation.CANNOT: [],
}
_ENDS = {Operation.POSITION: ["first ", "last ", ""], Operation.NEIGHBOUR: ["before ", "after ", ""]}


def reading_of(store: Store, program: Program, conditions: tf.Tensor) -> tf.Tensor:
    """Such as "count of rows where Country is Peru and Price is over 8"."""
    ends = [_ENDS.get(operation, ["lowest ", "highest ", ""]) for operation in Operation]
    number = tf.where(program.limit > 1, tf.strings.as_string(program.limit) + " ", "")
    number = tf.where(program.place > 1, "number " + tf.strings.as_string(program.place) + " ", number)
    is_extreme = (program.operation == Operation.RANK) & (program.target == program.by)
    has_several = tf.size(store.table_names) > 1
    counted = tf.gather(store.table_names, tf.gather(store.tables, program.target))
    fillings = {
        "T": tf.where(is_extreme, "", store.heading(program.target)),
        " with the ": tf.where(
            is_extreme, "", tf.where(program.order == Order.EACH, ", each with its ", " with the ")
        ),
        "B": store.heading(program.by),
        "R": tf.where(has_several, "rows of " + counted, "rows"),
        "N": number,
        "E": tf.gather_nd(ends, [program.operation, program.order]),
    }
    width = max(map(len, _READINGS.values()))
    parts = tf.gather(
        [[*parts, *[""] * (width - len(parts))] for parts in _READINGS.values()], program.operation
    )
    filled = parts
    for mark, filling in fillings.items():
        filled = tf.where(parts == mark, filling, filled)
    table = tf.gather(store.table_names, program.table)
    is_named = is_among(program.operation, OF_ROWS) & (table == counted)
    place = tf.where(has_several & ~is_named, " in " + table, "")
    return tf.strings.reduce_join(filled) + place + tf.where(conditions == "", "", " where " + conditions)


def row_texts(store: Store, program: Program, rows: tf.Tensor) -> tf.Tensor:
    """Each row by its name and the cells that the program reads: "Basil | Height: 45 cm"."""
    name = tf.gather(store.name_columns, program.table)
    target = tf.where(is_among(program.operation, OF_ROWS), name, program.target)
    by = tf.where(is_among(program.operation, WITH_BY), program.by, name)
    compared = program.conditions.column
    twins = tf.where(
        program.conditions.comparison == Comparison.EITHER, tf.gather(store.twins, compared), compared
    )
    columns = tf.unique(tf.concat([[name, target, by], compared, twins], axis=0)).y
    columns = tf.gather(columns, places_of(store.reaches(program.table, columns)))

    link_starts = tf.gather(tf.gather(store.link_starts, program.table), tf.gather(store.tables, columns))
    own_rows = tf.gather(store.links, link_starts + rows[:, None])
    entries = tf.gather(store.codes, tf.gather(store.code_starts, columns) + own_rows)
    cells = store.of_entries(store.texts, columns, entries)
    labels = tf.where(columns == name, "", store.heading(columns) + ": ")
    return tf.strings.reduce_join(labels + tf.where(cells == "", "(empty)", cells), axis=1, separator=" | ")
