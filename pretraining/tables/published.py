"""The tables and questions of WikiSQL, Spider, SQUALL and WikiTableQuestions, with programs."""

import csv
import json
import random
import re
import sqlite3
import tempfile
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import closing
from pathlib import Path
from typing import Any

from keras_memqa.errors import InputError
from keras_memqa.knowledge import Table, read_tables
from keras_memqa.knowledge.programs.program import Comparison, Operation, Order
from keras_memqa.knowledge.programs.schema import Schema, schema_of
from keras_memqa.knowledge.programs.store import Trait
from keras_memqa.tasks.knowledge.tables.labels import CANNOT, Label, Mention
from keras_memqa.tasks.knowledge.tables.search import Search
from pretraining.tables import sql
from pretraining.tables.encoding import Arrays, encoded, keys_of_words, linked_to, store_tensors
from pretraining.tables.scenes import places_in, table_of

_AGGREGATE_CUES = {
    1: r"highest|most|largest|max|greatest|latest|biggest|top|last|best|high|large",
    2: r"lowest|least|smallest|min|fewest|earliest|first|low|small",
    3: r"how many|number of|count|amount of",
    4: r"\bsum|total",
    5: r"average|mean\b",
}
_WIKISQL_COMPARISONS = (Comparison.IS, Comparison.MORE, Comparison.LESS)
# A question of WikiTableQuestions that has one of these, and no program that was found, has none.
_BEYOND = r"consecutive|in a row|\bsame\b|how long (was|did|after|before)|\bboth\b|more than once|twice|opposite|ratio"
_SHARE_OF_SPIDER_BEYOND = 0.2
_MOST_ROWS = 200


def records(path: Path) -> list[dict[str, Any]]:
    with open(path, encoding="utf-8") as lines:
        return list(map(json.loads, lines))


def grouped(items: Sequence[dict[str, Any]], key: str) -> dict[str, list[dict[str, Any]]]:
    groups = defaultdict(list)
    for item in items:
        groups[item[key]].append(item)
    return groups


def plain_table(name: str, header: Sequence[str], rows: Sequence[Sequence[Any]]) -> Table:
    """With every row and column as it stands."""
    headings = [
        heading if heading and heading not in header[:place] else f"{heading} {place + 1}"
        for place, heading in enumerate(header)
    ]
    columns = (
        ["" if cell is None else " ".join(str(cell).split()) for cell in cells]
        for cells in zip(*rows, strict=True)
    )
    return table_of(name, dict(zip(headings, columns, strict=False)))


def wikisql_tables(data: Path) -> dict[str, dict[str, Any]]:
    return {table["id"]: table for table in records(data / "wikisql" / "tables.jsonl")}


def wikisql(data: Path) -> Iterator[Arrays]:
    tables = wikisql_tables(data)
    questions = records(data / "wikisql" / "train.jsonl")
    for question, keys in zip(questions, keys_of_words([one["question"] for one in questions]), strict=True):
        question["keys"] = keys
    for name, own in grouped(questions, "table_id").items():
        store = store_tensors(
            schema_of([plain_table("table", tables[name]["header"], tables[name]["rows"])], ())
        )
        labels = [_wikisql_labels(question, store.traits.numpy().tolist()) for question in own]
        yield from encoded(linked_to(store, [question["question"] for question in own]), labels)


def _wikisql_labels(question: dict[str, Any], traits: list[int]) -> list[Label]:
    """Its aggregations are noisy, so one counts only where the wording has it."""
    mentions: list[Mention] = []
    for column, sign, value in sorted(
        question["sql"]["conds"], key=lambda condition: -len(str(condition[2]))
    ):
        span = sql.span_of(str(value), question["keys"], mentions)
        if not span:
            return []
        mentions.append(Mention(*span, column, _WIKISQL_COMPARISONS[sign]))
    target, aggregate = question["sql"]["sel"], question["sql"]["agg"]
    text = question["question"].lower()
    says = {number for number, cue in _AGGREGATE_CUES.items() if re.search(cue, text)}
    is_quantity = traits[target] & Trait.NUMBER and not traits[target] & (
        Trait.YEARS | Trait.RISING | Trait.IDENTIFIER
    )
    listing = Label(Operation.LIST, (target,), mentions=tuple(sorted(mentions)))
    if aggregate in (1, 2) and aggregate in says:
        return [
            listing._replace(
                operation=Operation.RANK, by=target, order=Order.HIGH if aggregate == 1 else Order.LOW
            )
        ]
    if aggregate == 5 and aggregate in says:
        return [listing._replace(operation=Operation.AVERAGE)]
    adding = listing._replace(operation=Operation.SUM)
    if aggregate == 4 and re.search(r"\bsum\b", text):
        return [adding]
    if aggregate in (3, 4) and says & {3, 4}:
        # "How many points" asks for the points, although its label often counts rows.
        if is_quantity:
            return [adding] if 4 in says else [listing, adding]
        return (
            [listing._replace(operation=Operation.COUNT, targets=tuple(range(len(traits))))]
            if aggregate == 3
            else [adding]
        )
    return [listing] if not aggregate or len(question["rows"]) == 1 else []


def spider_tables(data: Path) -> dict[tuple[str, str], Table]:
    tables = {}
    for path in sorted((data / "spider" / "database").glob("*.sqlite")):
        with closing(sqlite3.connect(f"file:{path}?mode=ro", uri=True)) as database:
            database.text_factory = lambda text: text.decode(errors="replace")
            for (name,) in database.execute("select name from sqlite_master where type = 'table'").fetchall():
                cursor = database.execute(f'select * from "{name}" limit {_MOST_ROWS}')
                if rows := cursor.fetchall():
                    tables[path.stem, name.lower()] = plain_table(
                        name, [column[0] for column in cursor.description], rows
                    )
    return tables


def spider_questions(data: Path, split: str) -> Iterator[tuple[Schema, list[str], list[list[Label]]]]:
    """Each question is asked of the tables that its query names."""
    tables = spider_tables(data)
    rng = random.Random(0)
    questions = records(data / "spider" / f"{split}.jsonl")
    for question in questions:
        question["query"] = sql.tidied(question["query"])
        names = sorted(set(re.findall(r"(?:from|join) (\w+)", question["query"])))
        question["tables"] = " ".join([question["db_id"], *names])
    for key, own in grouped(questions, "tables").items():
        database, *names = key.split()
        if len(names) > 3 or any((database, name) not in tables for name in names):
            continue
        schema = schema_of([tables[database, name] for name in names], ())
        wordings = [
            (text, one["query"])
            for one in own
            for text in dict.fromkeys([one["question"], one["question_syn"]])
        ]
        texts = [text for text, _ in wordings]
        labels = []
        for (_, query), keys in zip(wordings, keys_of_words(texts), strict=True):
            label = _spider_label(query, keys, schema, names)
            is_beyond = re.search(r"^select [\w.]+ ?, ?[\w.]+ from|having|intersect|\(select", query)
            labels.append(
                [label] if label else [CANNOT] if is_beyond and rng.random() < _SHARE_OF_SPIDER_BEYOND else []
            )
        yield schema, texts, labels


def _spider_label(query: str, keys: list[str], schema: Schema, names: list[str]) -> Label | None:
    places = places_in(schema)
    widest = max(
        range(len(names)),
        key=lambda table: sum((table, other) in schema.links for other in range(len(names))),
    )
    if any((widest, other) not in schema.links for other in range(len(names))):
        return None
    aliases = {alias: name for name, alias in re.findall(r"(\w+) as (\w+)", query)}
    columns = {}
    for name, table in zip(names, schema.tables, strict=False):
        prefixes = ["", f"{name}.", *(f"{alias}." for alias, meant in aliases.items() if meant == name)]
        columns |= {
            prefix + column.heading.lower(): places[column] for column in table.columns for prefix in prefixes
        }
    own = tuple(places[column] for column in schema.tables[widest].columns)
    label = sql.label_of(query, keys, columns.__getitem__, own)
    # A join with no other use is a condition that no program has.
    is_plain = label and not label.mentions and label.operation in (Operation.LIST, Operation.COUNT)
    return None if len(names) > 1 and is_plain else label


def spider(data: Path) -> Iterator[Arrays]:
    for schema, texts, labels in spider_questions(data, "train"):
        yield from encoded(linked_to(store_tensors(schema), texts), labels)


def wtq_table(data: Path, context: str) -> Table:
    """As `read_tables` reads it, without its totals; or, where that fails, as it stands."""
    with open(data / "wikitablequestions" / context, encoding="utf-8", newline="") as file:
        header, *rows = csv.reader(file, escapechar="\\", doublequote=False)
    with tempfile.TemporaryDirectory() as folder:
        with open(Path(folder, "table.csv"), "w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows([header, *rows])
        try:
            (table,) = read_tables(Path(folder, "table.csv"))
        except (InputError, ValueError):
            return plain_table("table", header, [(row + [""] * len(header))[: len(header)] for row in rows])
    return table


def wtq_questions(data: Path, *files: str) -> dict[str, list[dict[str, Any]]]:
    questions = []
    for name in files:
        with open(data / "wikitablequestions" / "data" / name, encoding="utf-8", newline="") as file:
            questions += csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)
    for question in questions:
        question["answers"] = [
            answer.replace("\\n", " ").replace("\\p", "|") for answer in question["targetValue"].split("|")
        ]
    return grouped(questions, "context")


def wikitablequestions(data: Path) -> Iterator[Arrays]:
    """With SQUALL's query where it has a simple one, and else with the programs that give the answer."""
    queries = {one["id"]: sql.tidied(one["sql"]) for one in records(data / "squall" / "dev1.jsonl")}
    search = None
    for context, own in wtq_questions(data, "random-split-1-train.tsv", "pristine-seen-tables.tsv").items():
        table = wtq_table(data, context)
        store = store_tensors(schema_of([table], ()))
        search = search or Search(store)
        texts = [question["utterance"] for question in own]
        linked = linked_to(store, texts)
        labels = search.labels(store, linked, [question["answers"] for question in own])
        for place, question in enumerate(own):
            if question["id"] in queries and (
                label := _squall_label(queries[question["id"]], texts[place], table)
            ):
                labels[place] = [label]
            elif not labels[place] and re.search(_BEYOND, texts[place]):
                labels[place] = [CANNOT]
        yield from encoded(linked, labels)


def _squall_label(query: str, question: str, table: Table) -> Label | None:
    def column_of(name: str) -> int:
        number = re.fullmatch(r"c(\d+)(?:_number|_year|_parsed|_first|_list)?", name)
        if name != "id" and not (number and int(number[1]) <= len(table.columns)):
            raise KeyError(name)
        return int(number[1]) - 1 if number else sql.ROW_NUMBER

    return sql.label_of(query, keys_of_words([question])[0], column_of, tuple(range(len(table.columns))))
