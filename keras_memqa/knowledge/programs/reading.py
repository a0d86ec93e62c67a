"""A program and its rows in plain words."""

import re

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

# The parts in braces are filled in by `_fillings`.
_BEST_GROUP = "{target}{having}{number}{end}"
_READINGS = {
    Operation.LIST: "{target}",
    Operation.COUNT: "count of {rows}",
    Operation.DISTINCT: "count of different {target}",
    Operation.SUM: "sum of {target}",
    Operation.AVERAGE: "average of {target}",
    Operation.MEDIAN: "median of {target}",
    Operation.SHARE: "share of {rows}",
    Operation.YES_OR_NO: "whether there are {rows}",
    Operation.DIFFERENCE: "difference in {target}",
    Operation.RANK: "{target}{having}{number}{end}{by}",
    Operation.POSITION: "{number}{end}{target}",
    Operation.NEIGHBOUR: "{target} of the row {end}the one",
    Operation.GROUP_COUNT: _BEST_GROUP + "count of rows",
    Operation.GROUP_SUM: _BEST_GROUP + "sum of {by}",
    Operation.GROUP_AVERAGE: _BEST_GROUP + "average of {by}",
    Operation.SORT: "{target}, from the {end}{by}",
    Operation.CANNOT: "",
}
# For each `Order`.
_USUAL_ENDS = ["lowest ", "highest ", ""]
_ENDS = {Operation.POSITION: ["first ", "last ", ""], Operation.NEIGHBOUR: ["before ", "after ", "after "]}


def reading_of(store: Store, program: Program, conditions: tf.Tensor) -> tf.Tensor:
    """Such as "count of rows where Country is Peru and Price is over 8"."""
    has_several = tf.size(store.table_names) > 1
    table = tf.gather(store.table_names, program.table)
    counted = tf.gather(store.table_names, tf.gather(store.tables, program.target))
    fillings = _fillings(store, program, rows=tf.where(has_several, "rows of " + counted, "rows"))

    # Each template becomes places in one list of texts, so that one gather fills it in.
    templates = [re.split(r"(\{\w+\})", _READINGS[operation]) for operation in Operation]
    fixed = sorted({part for parts in templates for part in parts} - fillings.keys())
    names = [*fixed, *fillings]
    width = max(map(len, templates))
    places = [[names.index(part) for part in parts + [""] * (width - len(parts))] for parts in templates]
    texts = tf.concat([fixed, tf.stack(list(fillings.values()))], axis=0)
    asked = tf.strings.reduce_join(tf.gather(texts, tf.gather(places, program.operation)))

    names_its_table = is_among(program.operation, OF_ROWS) & (table == counted)
    in_table = tf.where(has_several & ~names_its_table, " in " + table, "")
    where = tf.where(conditions == "", "", " where " + conditions)
    return tf.strings.join([asked, in_table, where])


def _fillings(store: Store, program: Program, rows: tf.Tensor) -> dict[str, tf.Tensor]:
    how_many = tf.where(program.limit > 1, tf.strings.as_string(program.limit) + " ", "")
    from_place = tf.strings.join(["number ", tf.strings.as_string(program.place), " "])
    from_place = tf.where(program.limit > 1, how_many + "from " + from_place, from_place)
    having = tf.where(program.order == Order.EACH, ", each with its ", " with the ")
    ends = [_ENDS.get(operation, _USUAL_ENDS) for operation in Operation]
    # "Price with the highest Price" is just the highest Price.
    is_extreme = (program.operation == Operation.RANK) & (program.target == program.by)
    return {
        "{target}": tf.where(is_extreme, "", store.heading(program.target)),
        "{having}": tf.where(is_extreme, "", having),
        "{by}": store.heading(program.by),
        "{rows}": rows,
        "{number}": tf.where(program.place > 1, from_place, how_many),
        "{end}": tf.gather_nd(ends, [program.operation, program.order]),
    }


def row_texts(store: Store, program: Program, rows: tf.Tensor) -> tf.Tensor:
    """Each row by its name and the cells that the program reads: "Basil | Height: 45 cm"."""
    name = tf.gather(store.name_columns, program.table)
    target = tf.where(is_among(program.operation, OF_ROWS), name, program.target)
    by = tf.where(is_among(program.operation, WITH_BY), program.by, name)
    compared = program.conditions.column
    takes_twin = program.conditions.comparison == Comparison.EITHER
    twins = tf.where(takes_twin, tf.gather(store.twins, compared), compared)
    columns = tf.unique(tf.concat([[name, target, by], compared, twins], axis=0)).y
    columns = tf.gather(columns, places_of(store.reaches(program.table, columns)))

    # As `Store.cells`, but for `(rows, columns)` at once.
    link_starts = tf.gather(tf.gather(store.link_starts, program.table), tf.gather(store.tables, columns))
    own_rows = tf.gather(store.links, link_starts + tf.expand_dims(rows, 1))
    entries = tf.gather(store.codes, tf.gather(store.code_starts, columns) + own_rows)
    cells = store.of_entries(store.texts, columns, entries)
    labels = tf.where(columns == name, "", store.heading(columns) + ": ")
    return tf.strings.reduce_join(labels + tf.where(cells == "", "(empty)", cells), axis=1, separator=" | ")
