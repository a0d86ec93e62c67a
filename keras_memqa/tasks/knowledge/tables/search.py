"""The programs that give an example's answers, found by running the candidates."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

import numpy as np
import tensorflow as tf

from keras_memqa.knowledge.programs.conditions import Question, select
from keras_memqa.knowledge.programs.operations import operate
from keras_memqa.knowledge.programs.program import WITH_BY, Condition, Operation, Program
from keras_memqa.knowledge.programs.store import Store, places_of, signature_of
from keras_memqa.knowledge.programs.words import Words, hashed, hashed_numbers, split_words, whole_keys
from keras_memqa.tasks.knowledge.tables.candidates import (
    MOST_CONDITIONS,
    Candidate,
    ConditionSet,
    condition_sets,
    operations,
)
from keras_memqa.tasks.knowledge.tables.clues import Clues
from keras_memqa.tasks.knowledge.tables.inputs import Linked
from keras_memqa.tasks.knowledge.tables.labels import CANNOT, MISSING, Label, Mention
from keras_memqa.tasks.knowledge.tables.sameness import overlap
from keras_memqa.text.values import parse_date, parse_number

_MOST_LABELS = 4
_MOST_HOLDERS = 3
# A program that accounts for this much less of the question than another gave the answer by chance.
_BEHIND_THE_BEST = 0.5
_BEHIND_ALL_CONDITIONS = 1.2
_NEED_A_CONDITION = (Operation.NEIGHBOUR, Operation.DIFFERENCE, Operation.YES_OR_NO)
_SEPARATOR = "\x1f"
_MENTION_WIDTH = len(Mention._fields)


class _Plan(NamedTuple):
    """A candidate as the graph takes it. `conditions` is the place of its set of conditions."""

    conditions: int
    table: int
    operation: int
    order: int
    target: int
    by: int


class Search:
    """Finds labels for questions of which only the answers are known.

    Args:
        like: Any store. The graphs take the store as an argument, so one search serves any number of tables.
    """

    def __init__(self, like: Store) -> None:
        store = signature_of(like)
        strings = tf.TensorSpec([None], tf.string)
        words = Words(strings, strings, strings, tf.TensorSpec([None], tf.float64))
        question = Question(words, tf.TensorSpec([None], tf.bool))
        sets = tf.TensorSpec([None, None, _MENTION_WIDTH], tf.int32)
        plans = tf.TensorSpec([None, len(_Plan._fields)], tf.int32)
        self._run = tf.function(_run, autograph=False).get_concrete_function(store, question, sets, plans)
        self._holders = tf.function(_holders, autograph=False).get_concrete_function(store, strings, strings)

    def labels(self, store: Store, linked: Linked, answers: Sequence[Sequence[str]]) -> list[list[Label]]:
        """For each question, the likeliest programs that give just its answers."""
        arrays = tf.nest.map_structure(lambda tensor: tensor.numpy(), linked)
        firsts = [wanted[0] if wanted else "" for wanted in answers]
        figures = [_figures(answer) for answer in firsts]
        holders = self._holders(store, tf.constant(firsts), tf.constant(figures)).numpy()
        found: list[list[Label]] = []
        for row, wanted in enumerate(answers):
            question, clues = _question_at(arrays, row)
            if not clues.words or not all(clues.words):
                found.append([])
            elif wanted:
                found.append(self._labels(store, question, clues, holders[row, clues.columns], wanted))
            elif clues.whole_headings().any():
                # The column is there, so the cell may be empty or the name unknown, which needs no learning.
                found.append([])
            else:
                found.append([MISSING, CANNOT])
        return found

    def _labels(
        self, store: Store, question: Question, clues: Clues, holds: np.ndarray, wanted: Sequence[str]
    ) -> list[Label]:
        """`holds` says for each slot whether it has the first answer as a cell."""
        holders = clues.best_named(np.flatnonzero(holds).tolist(), _MOST_HOLDERS)
        is_number = parse_number(wanted[0]) is not None
        is_yes_or_no = wanted[0].lower() in ("yes", "no")
        outlines = list(operations(clues, holders, is_number, is_yes_or_no))
        sets = condition_sets(clues)
        least_score = sets[0].score - _BEHIND_ALL_CONDITIONS
        sets = [conditions for conditions in sets if conditions.score >= least_score]
        candidates, plans = _combined(sets, outlines, TableChoice(store))
        if not candidates:
            return []

        question = tf.nest.map_structure(tf.constant, question)
        given = self._run(store, question, _padded(sets), tf.constant(np.array(plans, "int32"))).numpy()
        right_texts = {text for text in set(given) if _is_right(text.decode(), wanted)}
        right = [candidate for candidate, text in zip(candidates, given, strict=True) if text in right_texts]
        return _likeliest(right)


class TableChoice:
    """Which table can run a program."""

    def __init__(self, store: Store) -> None:
        self._owners = store.tables.numpy()
        # `(tables, columns)`: whether the column is the table's own, or one that its keys lead to.
        self._reaches = store.link_starts.numpy()[:, self._owners] >= 0

    def of(self, label: Label) -> int | None:
        """Of those that reach all its columns, the one that reaches fewest."""
        columns = [*label.targets[:1], *(mention.column for mention in label.mentions)]
        if label.operation in WITH_BY:
            columns.append(label.by)
        able = np.flatnonzero(self._reaches[:, columns].all(axis=1))
        if not len(able):
            return None
        reach = self._reaches[able].sum(axis=1)
        return int(able[reach.argmin()])

    def apart(self, label: Label) -> list[Label]:
        """What counts rows may count any table's, so there is a label for each table among its targets."""
        by_table = groupby(label.targets, self._owners.__getitem__)
        return [label._replace(targets=tuple(targets)) for _, targets in by_table]


def _question_at(arrays: Linked, row: int) -> tuple[Question, Clues]:
    """One question of a batch of NumPy arrays, without its padding."""
    count = arrays.word_counts[row]
    words = Words(*(field[row, :count] for field in arrays.words))
    clues = Clues(
        words=[word.decode() for word in words.plain],
        word_traits=arrays.inputs["word_traits"][row, :count],
        links=arrays.inputs["links"][row, :count],
        columns=arrays.columns[row],
        column_traits=arrays.inputs["column_traits"][row],
    )
    return Question(words, arrays.is_common[row, :count]), clues


def _combined(
    sets: list[ConditionSet], outlines: list[Candidate], tables: TableChoice
) -> tuple[list[Candidate], list[_Plan]]:
    """Each set of conditions with each operation, where some table can run the two."""
    candidates = []
    plans = []
    outlines = [Candidate(score, own) for score, outline in outlines for own in tables.apart(outline)]
    for place, conditions in enumerate(sets):
        for score, outline in outlines:
            operation = outline.operation
            if operation is None or (operation in _NEED_A_CONDITION and not conditions.mentions):
                continue
            label = outline._replace(mentions=conditions.mentions)
            table = tables.of(label)
            if table is None:
                continue
            target = label.targets[0]
            by = label.by if operation in WITH_BY else target
            candidates.append(Candidate(score + conditions.score, label))
            plans.append(_Plan(place, table, operation, label.order, target, by))
    return candidates, plans


def _padded(sets: list[ConditionSet]) -> tf.Tensor:
    """`(sets, conditions, fields)`, with -1 after a set's last condition."""
    padded = np.full((len(sets), MOST_CONDITIONS, _MENTION_WIDTH), -1, "int32")
    for place, conditions in enumerate(sets):
        padded[place, : len(conditions.mentions)] = np.reshape(conditions.mentions, (-1, _MENTION_WIDTH))
    return tf.constant(padded)


def _is_right(joined: str, wanted: Sequence[str]) -> bool:
    return bool(joined) and overlap(joined.split(_SEPARATOR), wanted) == (1, 1)


def _likeliest(candidates: list[Candidate]) -> list[Label]:
    best = sorted(candidates, key=lambda candidate: -candidate.score)[:_MOST_LABELS]
    return [label for score, label in best if score >= best[0].score - _BEHIND_THE_BEST]


def _figures(answer: str) -> str:
    """A date's year and a number's figures are what the index has of them."""
    if day := parse_date(answer):
        return str(day.year)
    number = parse_number(answer)
    return f"{number.value:f}" if number else ""


def _holders(store: Store, answers: tf.Tensor, figures: tf.Tensor) -> tf.Tensor:
    """`(answers, columns)`: whether the column may have the answer as a cell, by its text or its figures."""
    keys = Words.of(split_words(answers).to_tensor()).keys
    texts = hashed(whole_keys(tf.strings.reduce_join(keys, axis=1)))
    # The index has numbers in ten-thousandths. Whatever is none, or too large for that, becomes the largest.
    numbers = Words.of(figures).numbers
    numbers = tf.where(tf.abs(numbers) < 1e14, numbers, 1e14)
    amounts = hashed_numbers(tf.cast(tf.round(numbers * 1e4), tf.int64))
    count = tf.size(store.headings)
    return store.wholes.columns_with(texts, count) | store.wholes.columns_with(amounts, count)


class _Picked(NamedTuple):
    """The rows of a table that a set of conditions picks. `key` is the set's place and the table."""

    key: tf.Tensor
    rows: tf.Tensor
    is_refused: tf.Tensor


def _run(store: Store, question: Question, sets: tf.Tensor, plans: tf.Tensor) -> tf.Tensor:
    """Each plan's answers, joined. Plans in a row with the same conditions and table share their rows."""

    def run_next(index: tf.Tensor, last: _Picked, texts: tf.Tensor) -> tuple[tf.Tensor, _Picked, tf.Tensor]:
        place, table, operation, order, target, by = tf.unstack(tf.gather(plans, index), len(_Plan._fields))
        conditions = _conditions(tf.gather(sets, place))
        key = tf.stack([place, table])

        def pick() -> _Picked:
            selection = select(store, table, conditions, question)
            return _Picked(key, places_of(selection.rows), selection.refusal != "")

        picked = tf.cond(tf.reduce_all(last.key == key), lambda: last, pick)
        one = tf.constant(1)
        program = Program(operation, order, table, target, by, limit=one, place=one, conditions=conditions)
        text = _joined_answers(store, program, picked)
        return index + 1, picked, tf.concat([texts, text[None]], axis=0)

    nothing = _Picked(tf.constant([-1, -1]), tf.zeros([0], tf.int32), tf.constant(False))
    scalar = tf.TensorShape([])
    vector = tf.TensorShape([None])
    _, _, texts = tf.while_loop(
        lambda index, *_: index < tf.shape(plans)[0],
        run_next,
        (0, nothing, tf.zeros([0], tf.string)),
        shape_invariants=(scalar, _Picked(tf.TensorShape([2]), vector, scalar), vector),
        parallel_iterations=1,
    )
    return texts


def _conditions(padded: tf.Tensor) -> Condition:
    mentions = tf.gather(padded, places_of(padded[:, 0] >= 0))
    start, end, column, comparison, is_alternative = tf.unstack(mentions, _MENTION_WIDTH, axis=1)
    return Condition(start, end, column, comparison, is_alternative > 0)


def _joined_answers(store: Store, program: Program, picked: _Picked) -> tf.Tensor:
    """An empty text where the program is refused."""

    def answers() -> tf.Tensor:
        outcome = operate(store, program, picked.rows)
        joined = tf.strings.reduce_join(outcome.answers, separator=_SEPARATOR)
        return tf.where(outcome.refusal == "", joined, "")

    # Finding no row gives 0 to any question, which tells nothing. Only a "no" may rest on it.
    finds_nothing = (tf.size(picked.rows) == 0) & (program.operation != Operation.YES_OR_NO)
    text = tf.cond(picked.is_refused | finds_nothing, lambda: tf.constant(""), answers)
    return tf.reshape(text, [])
