"""WikiSQL's questions, with its queries as labels."""

import re
from collections.abc import Iterator
from enum import IntEnum
from pathlib import Path

from keras_memqa.knowledge.programs.program import Comparison, Operation, Order
from keras_memqa.knowledge.programs.schema import schema_of
from keras_memqa.knowledge.programs.store import Trait
from keras_memqa.tasks.knowledge.tables.labels import Label, Mention
from pretraining.tables import sql
from pretraining.tables.encoding import Arrays, encoded, keys_of_words, linked_to, store_tensors
from pretraining.tables.published.files import Record, grouped, plain_table, records


class _Aggregate(IntEnum):
    """As WikiSQL numbers them."""

    NONE = 0
    MAX = 1
    MIN = 2
    COUNT = 3
    SUM = 4
    AVERAGE = 5


_CUES = {
    _Aggregate.MAX: r"highest|most|largest|max|greatest|latest|biggest|top|last|best|high|large",
    _Aggregate.MIN: r"lowest|least|smallest|min|fewest|earliest|first|low|small",
    _Aggregate.COUNT: r"how many|number of|count|amount of",
    _Aggregate.SUM: r"\bsum|total",
    _Aggregate.AVERAGE: r"average|mean\b",
}
_ORDERS = {_Aggregate.MAX: Order.HIGH, _Aggregate.MIN: Order.LOW}
_TOTALS = {_Aggregate.COUNT, _Aggregate.SUM}
_COMPARISONS = (Comparison.IS, Comparison.MORE, Comparison.LESS)
_NO_QUANTITY = Trait.YEARS | Trait.RISING | Trait.IDENTIFIER


def wikisql_tables(data: Path) -> dict[str, Record]:
    """By their ids."""
    return {table["id"]: table for table in records(data / "wikisql" / "tables.jsonl")}


def wikisql_examples(data: Path) -> Iterator[Arrays]:
    """The training questions whose wording bears out their query."""
    tables = wikisql_tables(data)
    questions = records(data / "wikisql" / "train.jsonl")
    all_keys = keys_of_words([question["question"] for question in questions])
    for question, keys in zip(questions, all_keys, strict=True):
        question["keys"] = keys
    for name, own in grouped(questions, "table_id").items():
        table = plain_table("table", tables[name]["header"], tables[name]["rows"])
        store = store_tensors(schema_of([table], ()))
        traits = store.traits.numpy().tolist()
        linked = linked_to(store, [question["question"] for question in own])
        yield from encoded(linked, [_labels(question, traits) for question in own])


def _mentions(question: Record) -> tuple[Mention, ...] | None:
    """None if a value is not in the question. Long values go first, since short ones may stand in them."""
    conditions = [(column, sign, str(value)) for column, sign, value in question["sql"]["conds"]]
    conditions.sort(key=lambda condition: -len(condition[2]))
    mentions: list[Mention] = []
    for column, sign, value in conditions:
        span = sql.span_of(value, question["keys"], mentions)
        if span is None:
            return None
        mentions.append(Mention(*span, column, _COMPARISONS[sign]))
    return tuple(sorted(mentions))


def _labels(question: Record, traits: list[int]) -> list[Label]:
    """Its aggregations are noisy, so one counts only where the wording has it."""
    mentions = _mentions(question)
    if mentions is None:
        return []
    target = question["sql"]["sel"]
    aggregate = _Aggregate(question["sql"]["agg"])
    text = question["question"].lower()
    said = {one for one, cue in _CUES.items() if re.search(cue, text)}
    listing = Label(Operation.LIST, (target,), mentions=mentions)
    adding = listing._replace(operation=Operation.SUM)

    if aggregate in _ORDERS and aggregate in said:
        return [listing._replace(operation=Operation.RANK, by=target, order=_ORDERS[aggregate])]
    if aggregate == _Aggregate.AVERAGE and aggregate in said:
        return [listing._replace(operation=Operation.AVERAGE)]
    if aggregate == _Aggregate.SUM and re.search(r"\bsum\b", text):
        return [adding]
    if aggregate in _TOTALS and said & _TOTALS:
        # "How many points" asks for the points, although its label often counts rows.
        is_quantity = traits[target] & Trait.NUMBER and not traits[target] & _NO_QUANTITY
        if is_quantity:
            return [adding] if _Aggregate.SUM in said else [listing, adding]
        if aggregate == _Aggregate.SUM:
            return [adding]
        return [listing._replace(operation=Operation.COUNT, targets=tuple(range(len(traits))))]
    # Where one row matches, an aggregation that is not said is taken for a look-up.
    if aggregate == _Aggregate.NONE or len(question["rows"]) == 1:
        return [listing]
    return []
