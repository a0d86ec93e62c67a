"""WikiTableQuestions, which has only answers. Its programs come from SQUALL's queries or from a search."""

import csv
import re
import tempfile
from collections.abc import Iterator
from pathlib import Path

from keras_memqa.errors import InputError
from keras_memqa.knowledge import Table, read_tables
from keras_memqa.knowledge.programs.schema import schema_of
from keras_memqa.tasks.knowledge.tables.labels import CANNOT, Label
from keras_memqa.tasks.knowledge.tables.search import Search
from pretraining.tables import sql
from pretraining.tables.encoding import Arrays, encoded, keys_of_words, linked_to, store_tensors
from pretraining.tables.published.files import Record, grouped, plain_table, records

_TRAINING_FILES = ("random-split-1-train.tsv", "pristine-seen-tables.tsv")
# A question that has one of these, and no program that was found, has none.
_BEYOND = re.compile(
    r"consecutive|in a row|\bsame\b|how long (was|did|after|before)"
    r"|\bboth\b|more than once|twice|opposite|ratio"
)
# SQUALL numbers the columns from 1, and has further ones for what it parsed from their cells.
_SQUALL_COLUMN = re.compile(r"c(?P<number>\d+)(?:_number|_year|_parsed|_first|_list)?")


def wtq_table(data: Path, context: str) -> Table:
    """As `read_tables` reads it, without its totals; or, where that fails, as it stands."""
    with open(data / "wikitablequestions" / context, encoding="utf-8", newline="") as file:
        header, *rows = csv.reader(file, escapechar="\\", doublequote=False)
    # Its files escape with backslashes, so the reader gets an ordinary copy.
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder, "table.csv")
        with open(copy, "w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows([header, *rows])
        try:
            (table,) = read_tables(copy)
        except (InputError, ValueError):
            width = len(header)
            padded = [row[:width] + [""] * (width - len(row)) for row in rows]
            return plain_table("table", header, padded)
    return table


def wtq_questions(data: Path, *files: str) -> dict[str, list[Record]]:
    """The questions of these files, with their `answers`, by the path of their table."""
    questions: list[Record] = []
    for name in files:
        with open(data / "wikitablequestions" / "data" / name, encoding="utf-8", newline="") as file:
            questions += csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)
    for question in questions:
        escaped = question["targetValue"].split("|")
        question["answers"] = [answer.replace("\\n", " ").replace("\\p", "|") for answer in escaped]
    return grouped(questions, "context")


def wtq_examples(data: Path) -> Iterator[Arrays]:
    """With SQUALL's query where it has a simple one, and else with the programs that give the answer."""
    queries = {one["id"]: sql.tidied(one["sql"]) for one in records(data / "squall" / "dev1.jsonl")}
    search = None
    for context, questions in wtq_questions(data, *_TRAINING_FILES).items():
        table = wtq_table(data, context)
        store = store_tensors(schema_of([table], ()))
        search = search or Search(store)
        linked = linked_to(store, [question["utterance"] for question in questions])
        searched = search.labels(store, linked, [question["answers"] for question in questions])
        labels = [
            _best_labels(question["utterance"], queries.get(question["id"]), found, table)
            for question, found in zip(questions, searched, strict=True)
        ]
        yield from encoded(linked, labels)


def _best_labels(text: str, query: str | None, found: list[Label], table: Table) -> list[Label]:
    if query and (label := _squall_label(query, text, table)):
        return [label]
    if not found and _BEYOND.search(text):
        return [CANNOT]
    return found


def _squall_label(query: str, text: str, table: Table) -> Label | None:
    def column_of(name: str) -> int:
        if name == "id":
            return sql.ROW_NUMBER
        match = _SQUALL_COLUMN.fullmatch(name)
        if not match or int(match["number"]) > len(table.columns):
            raise KeyError(name)
        return int(match["number"]) - 1

    (keys,) = keys_of_words([text])
    return sql.label_of(query, keys, column_of, tuple(range(len(table.columns))))
