"""A dropped condition gives a wrong answer that looks right, so a program must use all that narrows."""

import tensorflow as tf

from keras_memqa.knowledge.programs.bounds import MONTHS
from keras_memqa.knowledge.programs.conditions import Question
from keras_memqa.knowledge.programs.program import OF_ROWS, WITH_BY, Comparison, Operation, Program, is_among
from keras_memqa.knowledge.programs.store import Store, Trait, places_of
from keras_memqa.knowledge.programs.units import UNIT_IDS, UNITS
from keras_memqa.knowledge.programs.words import Words, is_one_of, looked_up
from keras_memqa.tasks.knowledge.tables.decoding import Decoded
from keras_memqa.tasks.knowledge.tables.inputs import Link, has
from keras_memqa.text.english import FUNCTION_WORDS

_ASKING = """
    average total sum mean median count number name names first last top best different other each every none
    yes ok hi hey so just only now here over out up per am go got see need want find new same both like
"""
# Some table has each of these as a cell, but a question that holds one seldom means that cell.
ORDINARY = " ".join(sorted(FUNCTION_WORDS)) + _ASKING
_NOT_COUNTING = "one first m2 km2 ft2 cm2 m3 cm3"
_MAY_BE_NO_MONTH = "may mar"
_NEGATIONS = "not never without except excluding exclude neither nor non"
_FROM_TODAY = "today yesterday tomorrow ago"
_JOINING = "or and plus either , / &"
_MEASURED_IN = {
    "heavy": "g",
    "weigh": "g",
    "weighs": "g",
    "tall": "m",
    "wide": "m",
    "deep": "m",
    "fast": "mph",
}
_PERIODS = "week weekend month quarter year"


def unused_words(
    store: Store, decoded: Decoded, question: Question, links: tf.Tensor, columns: tf.Tensor
) -> tf.Tensor:
    """The numbers, cells, flags, times, units and negations that the program has no use for, as typed."""
    program = decoded.program
    words = question.words
    by = tf.where(is_among(program.operation, WITH_BY), program.by, program.target)
    used_columns = tf.concat([[program.target, by], program.conditions.column], axis=0)
    is_used_column = tf.reduce_any(columns[:, None] == used_columns, axis=1)
    names_a_used_column = tf.reduce_any(has(links, Link.HEADING) & is_used_column, axis=1)

    has_digit = tf.strings.regex_full_match(words.plain, r".*\d.*")
    is_number = (has_digit | ~tf.math.is_nan(words.numbers)) & ~is_one_of(words.plain, _NOT_COUNTING)
    affirming = (Comparison.IS, Comparison.EITHER, Comparison.TRUE)
    only_affirms = tf.reduce_all(is_among(program.conditions.comparison, affirming))
    is_negation = is_one_of(words.plain, _NEGATIONS) & only_affirms

    narrows = is_number | is_negation | _is_of_the_table(store, question, links, columns)
    narrows |= _is_a_time(store, program, words, columns) | _is_of_another_unit(store, program, words)
    unused = places_of(narrows & ~decoded.is_used & ~names_a_used_column)
    return Words(*(tf.gather(field, unused) for field in words)).text()


def _is_of_the_table(store: Store, question: Question, links: tf.Tensor, columns: tf.Tensor) -> tf.Tensor:
    """Whether each word is a cell or a rare word of one, or names a flag or a quantity that may be none."""
    words = question.words
    is_flag = store.has(columns, Trait.FLAG)
    is_whole_cell = has(links, Link.LONGEST_CELL) & ~is_flag
    is_kind = (
        has(links, Link.INFLECTED)
        & store.has(columns, Trait.FEW_VALUES)
        & ~store.has(columns, Trait.LONG_TEXT)
    )
    is_heading = has(links, Link.HEADING)
    names_a_column = tf.reduce_any(is_heading | has(links, Link.TABLE), axis=1)
    is_rare_part = has(links, Link.IN_CELL | Link.SLIP) & ~question.is_common[:, None]
    is_rare_part &= ~store.has(columns, Trait.LONG_TEXT) & ~has(links, Link.HEADING_START | Link.CUE)
    is_cell = tf.reduce_any(is_whole_cell | is_kind | is_rare_part, axis=1) & ~names_a_column

    names_only_flags = tf.reduce_any(is_heading, axis=1) & ~tf.reduce_any(is_heading & ~is_flag, axis=1)
    names_only_flags &= ~tf.reduce_any(has(links, Link.TABLE), axis=1)
    names_a_number = tf.reduce_any(is_heading & store.has(columns, Trait.NUMBER), axis=1)
    is_quantity = names_a_number & _follows(words, "in no")  # in stock
    is_quantity &= ~is_one_of(words.plain, " ".join(UNIT_IDS))  # in days

    is_code = tf.strings.regex_full_match(words.written, r"\p{Lu}{2,}")  # US, or IT
    is_code &= tf.reduce_any(tf.strings.regex_full_match(words.written, r".*\p{Ll}.*"))
    is_telling = (words.keys != "") & (is_code | ~is_one_of(words.plain, ORDINARY))
    return (is_cell | names_only_flags | is_quantity) & is_telling


def _is_a_time(store: Store, program: Program, words: Words, columns: tf.Tensor) -> tf.Tensor:
    """Whether each word is a month, or a time that is told from today."""
    is_month = is_one_of(words.plain, " ".join(MONTHS)) & ~is_one_of(words.plain, _MAY_BE_NO_MONTH)
    is_period = _follows(words, "this last next past") & is_one_of(words.plain, _PERIODS)
    needs_today = is_one_of(words.plain, _FROM_TODAY) | is_period
    has_times = tf.reduce_any(store.has(columns, Trait.HAS_DATES | Trait.YEARS))
    # "The last year" may be the latest one.
    is_ranked_by_time = (program.operation == Operation.RANK) & store.has(
        program.by, Trait.HAS_DATES | Trait.YEARS
    )
    return is_month | (
        needs_today & has_times & ~is_ranked_by_time & (program.operation != Operation.POSITION)
    )


def _is_of_another_unit(store: Store, program: Program, words: Words) -> tf.Tensor:
    """Whether each word asks for what the target is not: "in euros" of dollars, "heavy" of metres."""
    own = tf.gather(store.unit_ids, program.target)
    named = looked_up(words.plain, UNIT_IDS, -1, tf.int32)
    is_other_unit = (named >= 0) & (named != own) & _follows(words, "in")
    dimensions = {word: UNITS[UNIT_IDS[unit]].dimension for word, unit in _MEASURED_IN.items()}
    measured = looked_up(words.plain, dimensions, -1, tf.int32)
    own_dimension = tf.gather([-1, *(unit.dimension for unit in UNITS)], own + 1)
    is_other_measure = (measured >= 0) & (measured != own_dimension)
    # In a ranking or beside a compared number, the word may be about that other column.
    compared = program.conditions.column
    is_measure = store.has(compared, Trait.NUMBER) & ~store.has(compared, Trait.NAMES_ROWS | Trait.YEARS)
    is_about_target = ~is_among(program.operation, (*OF_ROWS, *WITH_BY)) & ~tf.reduce_any(is_measure)
    return (is_other_unit | is_other_measure) & (own >= 0) & is_about_target


def has_values_apart(store: Store, program: Program, words: Words) -> tf.Tensor:
    """Whether two values of one column would be taken as either, although no "or" or "and" joins them.

    In "Leeds at home to York", one of them is of another column.
    """
    conditions = program.conditions
    is_value = (conditions.comparison == Comparison.IS) & ~store.has(conditions.column, Trait.HAS_AMOUNTS)
    is_pair = is_value[1:] & is_value[:-1] & (conditions.column[1:] == conditions.column[:-1])
    place = tf.range(tf.size(words.plain))
    is_between = (place >= conditions.end[:-1, None]) & (place < conditions.start[1:, None])
    is_joined = tf.reduce_any(is_between & is_one_of(words.plain, _JOINING), axis=1)
    is_telling = (words.keys != "") & ~is_one_of(words.plain, f"{_JOINING} {ORDINARY}")
    is_parted = tf.reduce_any(is_between & is_telling, axis=1) & store.has(
        conditions.column[1:], Trait.HAS_TWIN
    )
    is_apart = is_pair & tf.reduce_any(is_between, axis=1) & (~is_joined | is_parted)
    return tf.reduce_any(is_apart) & ~is_among(program.operation, (Operation.DIFFERENCE, Operation.RANK))


def _follows(words: Words, members: str) -> tf.Tensor:
    return tf.pad(is_one_of(words.plain, members), [[1, 0]])[:-1]


def wants_one_figure(words: Words) -> tf.Tensor:
    """Whether a list cannot be the answer."""
    text = tf.strings.reduce_join(words.plain, separator=" ")
    asks_for_one = tf.strings.regex_full_match(text, r"(.* )?how many .*|(.* the )?(total|combined) .*")
    return asks_for_one & ~tf.reduce_any(is_one_of(words.plain, "each every per respectively which who list"))
