"""A dropped condition gives a wrong answer that looks right, so a program must use all that narrows a question."""

import tensorflow as tf

from keras_memqa.knowledge.programs.bounds import MONTHS
from keras_memqa.knowledge.programs.program import WITH_BY, Comparison, Operation, is_among
from keras_memqa.knowledge.programs.store import Store, Trait, places_of
from keras_memqa.knowledge.programs.words import Words, is_one_of
from keras_memqa.tasks.knowledge.tables.decoding import Decoded
from keras_memqa.tasks.knowledge.tables.inputs import Link, has
from keras_memqa.text.english import FUNCTION_WORDS

# Some table has each of these as a cell, but a question that holds one seldom means that cell.
ORDINARY = (
    " ".join(sorted(FUNCTION_WORDS))
    + """
    average total sum mean median count number name names first last top best different other each every none
    yes ok hi hey so just only now here over out up per am go got see need want find new same both like
"""
)
_NOT_COUNTING = "one first"
_MAY_BE_NO_MONTH = "may mar"
_NEGATIONS = "not never without except excluding exclude neither nor non"
_FROM_TODAY = "today yesterday tomorrow ago"
_PERIODS = "week weekend month quarter year"


def unused_words(
    store: Store, decoded: Decoded, words: Words, links: tf.Tensor, columns: tf.Tensor
) -> tf.Tensor:
    """The question's numbers, cells, months and negations that the program has no use for, as typed."""
    program = decoded.program
    by = tf.where(is_among(program.operation, WITH_BY), program.by, program.target)
    used_columns = tf.concat([[program.target, by], program.conditions.column], axis=0)
    is_used_column = tf.reduce_any(columns[:, None] == used_columns, axis=1)
    names_a_used_column = tf.reduce_any(has(links, Link.HEADING) & is_used_column, axis=1)
    names_a_column = tf.reduce_any(has(links, Link.HEADING | Link.TABLE), axis=1)

    has_digit = tf.strings.regex_full_match(words.plain, r".*\d.*")
    is_number = (has_digit | ~tf.math.is_nan(words.numbers)) & ~is_one_of(words.plain, _NOT_COUNTING)
    is_cell = tf.reduce_any(has(links, Link.LONGEST_CELL) & ~store.has(columns, Trait.FLAG), axis=1)
    is_code = tf.strings.regex_full_match(words.written, r"\p{Lu}{2,}")  # US, or IT
    is_code &= tf.reduce_any(tf.strings.regex_full_match(words.written, r".*\p{Ll}.*"))
    is_cell &= (words.keys != "") & ~names_a_column & (is_code | ~is_one_of(words.plain, ORDINARY))
    is_month = is_one_of(words.plain, " ".join(MONTHS)) & ~is_one_of(words.plain, _MAY_BE_NO_MONTH)

    follows_a_pointer = tf.pad(is_one_of(words.plain, "this last next past"), [[1, 0]])[:-1]
    needs_today = is_one_of(words.plain, _FROM_TODAY) | (follows_a_pointer & is_one_of(words.plain, _PERIODS))
    needs_today &= tf.reduce_any(store.has(columns, Trait.HAS_DATES | Trait.YEARS))
    needs_today &= ~is_among(program.operation, (Operation.RANK, Operation.POSITION))

    may_negate = ~is_among(program.conditions.comparison, (Comparison.IS, Comparison.EITHER, Comparison.TRUE))
    is_negation = is_one_of(words.plain, _NEGATIONS) & ~tf.reduce_any(may_negate)

    is_unused = (
        (is_number | is_cell | is_month | needs_today | is_negation) & ~decoded.is_used & ~names_a_used_column
    )
    return Words(*(tf.gather(field, places_of(is_unused)) for field in words)).text()
