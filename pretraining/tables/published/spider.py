"""Spider's questions, with their queries as labels where a program can do the same."""

import random
import re
import sqlite3
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from keras_memqa.knowledge import Table
from keras_memqa.knowledge.programs.program import Operation
from keras_memqa.knowledge.programs.schema import Schema, schema_of
from keras_memqa.tasks.knowledge.tables.labels import CANNOT, Label
from pretraining.tables import sql
from pretraining.tables.encoding import Arrays, encoded, keys_of_words, linked_to, store_tensors
from pretraining.tables.published.files import Record, grouped, plain_table, records
from pretraining.tables.scenes import places_in

_MOST_ROWS = 200
_MOST_TABLES = 3
# No program gives two columns, filters groups or holds another program.
_BEYOND = re.compile(r"^select [\w.]+ ?, ?[\w.]+ from|having|intersect|\(select")
# Such queries are common, and only this share of them is taught as `CANNOT`.
_BEYOND_SHARE = 0.2


def spider_tables(data: Path) -> dict[tuple[str, str], Table]:
    """Those with any rows, by their database and their name in lower case."""
    tables = {}
    for path in sorted((data / "spider" / "database").glob("*.sqlite")):
        for table in _tables_in(path):
            tables[path.stem, table.name.lower()] = table
    return tables


def _tables_in(path: Path) -> Iterator[Table]:
    with closing(sqlite3.connect(f"file:{path}?mode=ro", uri=True)) as database:
        database.text_factory = lambda text: text.decode(errors="replace")
        names = database.execute("select name from sqlite_master where type = 'table'").fetchall()
        for (name,) in names:
            cursor = database.execute(f'select * from "{name}" limit {_MOST_ROWS}')
            header = [column[0] for column in cursor.description]
            if rows := cursor.fetchall():
                yield plain_table(name, header, rows)


def spider_examples(data: Path) -> Iterator[Arrays]:
    """The training questions that have a label."""
    for schema, texts, labels in spider_questions(data, "train"):
        yield from encoded(linked_to(store_tensors(schema), texts), labels)


def spider_questions(data: Path, split: str) -> Iterator[tuple[Schema, list[str], list[list[Label]]]]:
    """Each set of tables that some queries name, with their questions, and each one's label if it has one."""
    tables = spider_tables(data)
    rng = random.Random(0)
    questions = records(data / "spider" / f"{split}.jsonl")
    for question in questions:
        question["query"] = sql.tidied(question["query"])
        names = sorted(set(re.findall(r"(?:from|join) (\w+)", question["query"])))
        question["tables"] = " ".join([question["db_id"], *names])

    for key, own in grouped(questions, "tables").items():
        database, *names = key.split()
        if len(names) > _MOST_TABLES or any((database, name) not in tables for name in names):
            continue
        schema = schema_of([tables[database, name] for name in names], ())
        texts, queries = _wordings(own)
        labels = []
        for query, keys in zip(queries, keys_of_words(texts), strict=True):
            label = _label(query, keys, schema, names)
            if label is None and _BEYOND.search(query) and rng.random() < _BEYOND_SHARE:
                label = CANNOT
            labels.append([label] if label else [])
        yield schema, texts, labels


def _wordings(questions: list[Record]) -> tuple[list[str], list[str]]:
    """The texts and their queries. A question's wording with synonyms counts too, where it differs."""
    texts = []
    queries = []
    for question in questions:
        for text in dict.fromkeys([question["question"], question["question_syn"]]):
            texts.append(text)
            queries.append(question["query"])
    return texts, queries


def _label(query: str, keys: list[str], schema: Schema, names: list[str]) -> Label | None:
    root = _table_that_reaches_all(schema, len(names))
    if root is None:
        return None
    places = places_in(schema)
    own = tuple(places[column] for column in schema.tables[root].columns)
    columns = _columns_by_name(query, schema, names)
    label = sql.label_of(query, keys, columns.__getitem__, own)
    # A join with no other use is a condition that no program has.
    is_plain = label and not label.mentions and label.operation in (Operation.LIST, Operation.COUNT)
    return None if len(names) > 1 and is_plain else label


def _table_that_reaches_all(schema: Schema, count: int) -> int | None:
    """Of the schema's first `count` tables, one whose keys lead to the others."""
    for table in range(count):
        if all((table, other) in schema.links for other in range(count)):
            return table
    return None


def _columns_by_name(query: str, schema: Schema, names: list[str]) -> dict[str, int]:
    """The store's columns as the query may write them: `age`, `singer.age` or `t1.age`."""
    places = places_in(schema)
    aliases = {alias: name for name, alias in re.findall(r"(\w+) as (\w+)", query)}
    columns = {}
    for name, table in zip(names, schema.tables, strict=False):
        prefixes = ["", f"{name}."]
        prefixes += [f"{alias}." for alias, meant in aliases.items() if meant == name]
        for column in table.columns:
            for prefix in prefixes:
                columns[prefix + column.heading.lower()] = places[column]
    return columns
