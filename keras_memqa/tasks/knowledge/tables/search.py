"""The programs that give an example's answers, found by running the candidates."""

from collections.abc import Sequence

import numpy as np
import tensorflow as tf

from keras_memqa.knowledge.programs.conditions import Question, select
from keras_memqa.knowledge.programs.operations import operate
from keras_memqa.knowledge.programs.program import WITH_BY, Condition, Operation, Program
from keras_memqa.knowledge.programs.store import Store, Trait, places_of, signature_of
from keras_memqa.knowledge.programs.words import Words, hashed, hashed_numbers, split_words, whole_keys
from keras_memqa.tasks.knowledge.tables.candidates import MOST_CONDITIONS, Clues, condition_sets, operations
from keras_memqa.tasks.knowledge.tables.inputs import Linked
from keras_memqa.tasks.knowledge.tables.labels import CANNOT, MISSING, Label
from keras_memqa.tasks.knowledge.tables.sameness import overlap
from keras_memqa.text.values import parse_date, parse_number

_MOST_LABELS = 4
_MOST_HOLDERS = 3
# A program that accounts for this much less of the question than another gave the answer by chance.
_BEHIND_THE_BEST = 0.5
_BEHIND_ALL_CONDITIONS = 1.2
_SEPARATOR = "\x1f"


class Search:
    """Its graphs take the store as an argument, so one search serves any number of tables."""

    def __init__(self, like: Store) -> None:
        store = signature_of(like)
        strings = tf.TensorSpec([None], tf.string)
        question = Question(
            Words(strings, strings, strings, tf.TensorSpec([None], tf.float64)),
            tf.TensorSpec([None], tf.bool),
        )
        sets, programs = tf.TensorSpec([None, None, 5], tf.int32), tf.TensorSpec([None, 6], tf.int32)
        self._run = tf.function(_run, autograph=False).get_concrete_function(store, question, sets, programs)
        self._holders = tf.function(_holders, autograph=False).get_concrete_function(store, strings)

    def labels(self, store: Store, linked: Linked, answers: Sequence[Sequence[str]]) -> list[list[Label]]:
        """For each question, the likeliest programs that give just its answers."""
        arrays = tf.nest.map_structure(lambda tensor: tensor.numpy(), linked)
        firsts = [_as_cell(wanted[0]) if wanted else "" for wanted in answers]
        holders = self._holders(store, tf.constant(firsts)).numpy()
        found = []
        for row, wanted in enumerate(answers):
            count = arrays.word_counts[row]
            question = Question(
                Words(*(field[row, :count] for field in arrays.words)), arrays.is_common[row, :count]
            )
            words = [word.decode() for word in question.words.plain]
            inputs = {name: tensor[row] for name, tensor in arrays.inputs.items()}
            clues = Clues(
                words,
                inputs["word_traits"][:count],
                inputs["links"][:count],
                arrays.columns[row],
                inputs["column_traits"],
            )
            if not words or not all(words):
                found.append([])
            elif wanted:
                found.append(self._labels(store, question, clues, holders[row, clues.columns], wanted))
            else:
                # Where it names a whole heading, the cell may be empty or the name unknown, which needs no learning.
                found.append([] if (clues.column_traits & 2 ** len(Trait)).any() else [MISSING, CANNOT])
        return found

    def _labels(
        self, store: Store, question: Question, clues: Clues, holds: np.ndarray, wanted: Sequence[str]
    ) -> list[Label]:
        holders = sorted(np.flatnonzero(holds).tolist(), key=lambda slot: -clues.naming()[slot])[
            :_MOST_HOLDERS
        ]
        is_yes_or_no = wanted[0].lower() in ("yes", "no")
        outlines = list(operations(clues, holders, parse_number(wanted[0]) is not None, is_yes_or_no))
        sets = condition_sets(clues)
        sets = [one for one in sets if one.score >= sets[0].score - _BEHIND_ALL_CONDITIONS]
        tables = TableChoice(store)
        candidates = []
        programs = []
        for place, conditions in enumerate(sets):
            for score, outline in outlines:
                label = outline._replace(mentions=conditions.mentions)
                if _is_sensible(label) and (table := tables.of(label)) is not None:
                    label = tables.narrowed(label, table)
                    candidates.append((score + conditions.score, label))
                    programs.append(
                        [
                            place,
                            table,
                            label.operation,
                            label.order,
                            label.targets[0],
                            label.by if label.operation in WITH_BY else label.targets[0],
                        ]
                    )
        if not candidates:
            return []

        padded = np.full((len(sets), MOST_CONDITIONS, 5), -1, "int32")
        for place, conditions in enumerate(sets):
            padded[place, : len(conditions.mentions)] = np.reshape(conditions.mentions, (-1, 5))
        question = tf.nest.map_structure(tf.constant, question)
        given = self._run(
            store, question, tf.constant(padded), tf.constant(np.array(programs, "int32"))
        ).numpy()
        is_right = {
            text: text and overlap(text.decode().split(_SEPARATOR), wanted) == (1, 1) for text in set(given)
        }
        right = sorted(
            (one for one, text in zip(candidates, given, strict=True) if is_right[text]),
            key=lambda one: -one[0],
        )
        return [label for score, label in right[:_MOST_LABELS] if score >= right[0][0] - _BEHIND_THE_BEST]


class TableChoice:
    """Which table can run a program."""

    def __init__(self, store: Store) -> None:
        self._owners = store.tables.numpy()
        self._reaches = store.link_starts.numpy()[:, self._owners] >= 0

    def of(self, label: Label) -> int | None:
        columns = [mention.column for mention in label.mentions]
        columns += label.targets if len(label.targets) == 1 else []
        columns += [label.by] if label.operation in WITH_BY else []
        able = np.flatnonzero(self._reaches[:, columns].all(axis=1))
        return int(able[self._reaches[able].sum(axis=1).argmin()]) if len(able) else None

    def narrowed(self, label: Label, table: int) -> Label:
        """What counts rows has any column of their table as its target."""
        own = tuple(target for target in label.targets if self._owners[target] == table)
        return label._replace(targets=own or label.targets)


def _is_sensible(label: Label) -> bool:
    if label.operation in (Operation.NEIGHBOUR, Operation.DIFFERENCE, Operation.YES_OR_NO):
        return bool(label.mentions)
    return True


def _as_cell(answer: str) -> str:
    """A date's year and a number's figures are what the index has of them."""
    if day := parse_date(answer):
        return f"{answer}{_SEPARATOR}{day.year}"
    number = parse_number(answer)
    return f"{answer}{_SEPARATOR}{f'{number.value:f}' if number else ''}"


def _holders(store: Store, answers: tf.Tensor) -> tf.Tensor:
    """`(answers, columns)`: whether the column may have the answer as a cell."""
    keys = Words.of(split_words(tf.strings.regex_replace(answers, f"{_SEPARATOR}.*", "")).to_tensor()).keys
    texts = hashed(whole_keys(tf.strings.reduce_join(keys, axis=1)))
    numbers = Words.of(tf.strings.regex_replace(answers, f"(?s).*{_SEPARATOR}", "")).numbers
    amounts = hashed_numbers(
        tf.cast(tf.round(tf.where(tf.abs(numbers) < 1e14, numbers, 1e14) * 1e4), tf.int64)
    )
    count = tf.size(store.headings)
    return store.wholes.columns_with(texts, count) | store.wholes.columns_with(amounts, count)


def _run(store: Store, question: Question, sets: tf.Tensor, programs: tf.Tensor) -> tf.Tensor:
    """Each program's answers, joined. Those in a row with the same conditions and table share their rows."""

    def step(before: tuple[tf.Tensor, ...], program: tf.Tensor) -> tuple[tf.Tensor, ...]:
        last, rows, is_refused, _ = before
        place, table, operation, order, target, by = tf.unstack(program, 6)
        mentions = tf.gather(sets, place)
        *fields, is_alternative = tf.unstack(tf.gather(mentions, places_of(mentions[:, 0] >= 0)), 5, axis=1)
        conditions = Condition(*fields, is_alternative > 0)  # type: ignore[call-arg]

        def selected() -> tuple[tf.Tensor, tf.Tensor]:
            selection = select(store, table, conditions, question)
            return places_of(selection.rows), selection.refusal != ""

        rows, is_refused = tf.cond(tf.reduce_all(last == program[:2]), lambda: (rows, is_refused), selected)

        def answers() -> tf.Tensor:
            one = tf.constant(1)
            outcome = operate(store, Program(operation, order, table, target, by, one, one, conditions), rows)
            return tf.where(
                outcome.refusal == "", tf.strings.reduce_join(outcome.answers, separator=_SEPARATOR), ""
            )

        # Finding no row gives 0 and "no" to any question.
        is_idle = is_refused | ((tf.size(rows) == 0) & (operation != Operation.YES_OR_NO))
        return (
            program[:2],
            rows,
            is_refused,
            tf.reshape(tf.cond(is_idle, lambda: tf.constant(""), answers), []),
        )

    def body(index: tf.Tensor, state: tuple[tf.Tensor, ...], texts: tf.Tensor) -> tuple[object, ...]:
        state = step(state, tf.gather(programs, index))
        return index + 1, state, tf.concat([texts, state[-1][None]], axis=0)

    start = (tf.constant([-1, -1]), tf.zeros([0], tf.int32), tf.constant(False), tf.constant(""))
    scalar, vector = tf.TensorShape([]), tf.TensorShape([None])
    return tf.while_loop(
        lambda index, *_: index < tf.shape(programs)[0],
        body,
        (0, start, tf.zeros([0], tf.string)),
        shape_invariants=(scalar, (tf.TensorShape([2]), vector, scalar, scalar), vector),
        parallel_iterations=1,
    )[2]
