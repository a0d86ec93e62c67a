"""What the page says of a model's tables or facts: their columns, and questions that it answers rightly."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from keras_memqa.answer import Answer
from keras_memqa.data import Example
from keras_memqa.knowledge.graph.index import FactIndex
from keras_memqa.knowledge.programs.indexed import IndexedTables
from keras_memqa.tasks import TableQA
from keras_memqa.tasks.knowledge.indexed import IndexedTask

if TYPE_CHECKING:
    from keras_memqa.answerer import Answerer

_MOST_QUESTIONS = 6
_LONGEST_QUESTION = 100
# Each question is tried on the model, so only the first few tables and columns get any.
_TABLES_TRIED = 3
_COLUMNS_TRIED = 3
_ROWS_SAMPLED = 50


class Listing(NamedTuple):
    """A table's name and size, and its columns."""

    title: str
    headings: list[str]


class Overview(NamedTuple):
    listings: Sequence[Listing] = ()
    questions: Sequence[str] = ()


class _Trial(NamedTuple):
    """A question, and how the model must read it for it to be offered."""

    question: str
    meant: str

    def is_passed_by(self, answer: Answer) -> bool:
        if answer.text is None:
            return False
        # A model of facts has no reading, but its evidence shows the subject and relation that it took.
        fact = answer.evidence[0].text if answer.evidence else ""
        reading = answer.reading or fact.rpartition(" | ")[0]
        return reading.casefold() == self.meant.casefold()


class _Column(NamedTuple):
    """`cells` are those of the first rows."""

    heading: str
    kind: str
    cells: list[str]
    is_key: bool


def overview_of(answerer: "Answerer") -> Overview:
    task = answerer.task
    if isinstance(task, TableQA):
        listings, groups = _of_tables(task.tables)
    elif isinstance(task, IndexedTask) and isinstance(task.index, FactIndex):
        listings = [Listing("Relations", task.index.relation_names())]
        groups = _trials_of_facts(task.index)
    else:
        return Overview()
    return Overview(listings, _passed(answerer, groups))


def _passed(answerer: "Answerer", groups: list[list[_Trial]]) -> list[str]:
    """Of each group of like questions, the first that the model answers as it is meant."""
    trials = [trial for group in groups for trial in group if len(trial.question) <= _LONGEST_QUESTION]
    answers = answerer.predict([Example(trial.question) for trial in trials])
    passed = {trial for trial, answer in zip(trials, answers, strict=True) if trial.is_passed_by(answer)}
    firsts = [next((trial.question for trial in group if trial in passed), "") for group in groups]
    return list(dict.fromkeys(filter(None, firsts)))[:_MOST_QUESTIONS]


def _of_tables(tables: IndexedTables) -> tuple[list[Listing], list[list[_Trial]]]:
    """From the store's first rows: rebuilding a large table would take seconds."""
    store = tables.store()
    headings = [heading.decode() for heading in store.headings.numpy()]
    listings = []
    by_table = []
    for table, (outline, kinds) in enumerate(zip(tables.outlines, tables.kinds, strict=False)):
        first = int(np.searchsorted(store.tables, table))
        size = "1 row" if len(outline) == 1 else f"{len(outline):,} rows"
        listings.append(Listing(f"Columns of {outline.name} ({size})", headings[first : first + len(kinds)]))
        if table < _TABLES_TRIED:
            rows = np.arange(min(len(outline), _ROWS_SAMPLED), dtype="int32")
            key = int(store.name_columns[table])
            columns = []
            for column, kind in enumerate(kinds, first):
                cells = store.of_entries(store.texts, column, store.cells(table, column, rows)).numpy()
                columns.append(
                    _Column(headings[column], kind, [cell.decode() for cell in cells], column == key)
                )
            by_table.append(list(_trials_of_table(columns, outline.name if len(tables.outlines) > 1 else "")))
    # The tables take turns, so that the first does not fill the list.
    return listings, [group for groups in zip(*by_table, strict=True) for group in groups]


def _trials_of_table(columns: list[_Column], table: str) -> Iterator[list[_Trial]]:
    """A group for each kind of question. `table` is its name, if the model has several."""
    key = next((column for column in columns if column.is_key), columns[0])
    others = [column for column in columns if column is not key and column.cells[0]]
    texts = [column for column in others if column.kind == "text"]
    numbers = [column for column in others if column.kind == "number"][:_COLUMNS_TRIED]
    repeating = [column for column in texts if column.cells.count(column.cells[0]) > 1][:_COLUMNS_TRIED]
    name = key.cells[0]
    in_table = f" in {table}" if table else ""
    how_many, rows = (f"How many {table}", f"rows of {table}") if table else ("How many", "rows")
    yield [
        _Trial(
            f"What is the {_lowered(column.heading)} of {name}?",
            f"{column.heading}{in_table} where {key.heading} is {name}",
        )
        for column in [*numbers, *others][:_COLUMNS_TRIED]
    ]
    yield [
        _Trial(
            f"{how_many} have the {_lowered(column.heading)} {column.cells[0]}?",
            f"count of {rows} where {column.heading} is {column.cells[0]}",
        )
        for column in repeating
    ]
    yield [
        _Trial(
            f"Which {_lowered(key.heading)} has the highest {_lowered(column.heading)}?",
            f"{key.heading} with the highest {column.heading}{in_table}",
        )
        for column in reversed(numbers)
    ]
    yield [
        _Trial(f"What is the average {_lowered(column.heading)}?", f"average of {column.heading}{in_table}")
        for column in numbers
    ]
    yield [
        _Trial(
            f"Which {_lowered(column.heading)} is the most common?",
            f"{column.heading} with the highest count of rows{in_table}",
        )
        for column in reversed(repeating)
    ]


def _trials_of_facts(index: FactIndex) -> list[list[_Trial]]:
    """A look-up for each of the commonest relations, each about another subject."""
    groups = []
    for turn, key in enumerate(np.flatnonzero(index.is_forward)[: 2 * _MOST_QUESTIONS]):
        subjects = index.subject[index.key == key]
        entity = subjects[turn % len(subjects)]
        subject = index.spellings[int(np.argmax(index.names.entity_of == entity))]
        relation = index.relation(key)
        question = f"What is the {_lowered(relation)} of {subject}?"
        groups.append([_Trial(question, f"{subject} | {relation}")])
    return groups


def _lowered(heading: str) -> str:
    """A heading within a sentence. Capitals such as those of `GDP` stay."""
    return heading.lower() if heading[1:].islower() else heading
