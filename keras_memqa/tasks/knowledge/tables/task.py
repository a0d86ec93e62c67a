import dataclasses
import functools
import json
from collections.abc import Callable, Collection, Sequence
from pathlib import Path
from typing import Any, Self

import keras
import tensorflow as tf

from keras_memqa import catalog
from keras_memqa.answer import Answer, Evidence, ScoredAnswer, View
from keras_memqa.data import Example
from keras_memqa.errors import InputError
from keras_memqa.knowledge import Fact, Table
from keras_memqa.knowledge.programs.indexed import IndexedTables
from keras_memqa.knowledge.programs.store import Store, signature_of
from keras_memqa.knowledge.table.merging import merged, table_of_facts
from keras_memqa.spec import Spec
from keras_memqa.tasks.knowledge.indexed import MAX_BYTES, MAX_QUESTION_BYTES
from keras_memqa.tasks.knowledge.tables import responses
from keras_memqa.tasks.knowledge.tables.inputs import (
    link,
)
from keras_memqa.tasks.knowledge.tables.pretrained import ENCODER, open_encoder, shipped_trust, spec_for
from keras_memqa.tasks.knowledge.tables.responses import Trust
from keras_memqa.tasks.knowledge.tables.sameness import overlap, split_at_commas
from keras_memqa.tasks.knowledge.tables.supervision import Supervision
from keras_memqa.tasks.task import Task, even_if_empty
from keras_memqa.tensors.types import Encoded, Tensors
from keras_memqa.text.pretrained.wordpiece import WordPieceTokenizer

_STATE_FILE = "reader.json"


@dataclasses.dataclass
class _Graph:
    """The last model's graph, which the tasks that come from one another share."""

    model: keras.Model | None = None
    function: Any = None


class TableQA(Task):
    """Questions about tables, for `mq.models.table_reader`. `from_tables` makes one.

    Args:
        tables: What it answers from.
        tokenizer: The encoder's.
        encoder: The name or the folder of its checkpoint, which only a new model needs.
        keys: The headings of columns that name rows, where those were given.
        trust: The calibration of `confidence`, and its threshold.
    """

    name = "knowledge"
    request_fields = ("question",)
    exported = (*Task.exported, "answers", "answer_count", "evidence_count", "reading", "reason")
    limits = MAX_BYTES
    answers_untrained = True
    keeps_better_start = True
    learns_null = True
    held_out_share = 0.2
    fewest_to_hold_out = 10
    state_file = catalog.TABLES_FILE

    def __init__(
        self,
        tables: IndexedTables,
        tokenizer: WordPieceTokenizer,
        encoder: str,
        keys: list[str],
        trust: Trust,
    ) -> None:
        self.tables = tables
        self.tokenizer = tokenizer
        self.encoder = encoder
        self.keys = keys
        self.trust = trust
        self._last_graph = _Graph()

    @classmethod
    def from_tables(
        cls,
        tables: Table | Sequence[Table],
        encoder: str | Path | None = None,
        key: str | Collection[str] = (),
    ) -> Self:
        """Indexes the tables. The encoder's checkpoint is downloaded on first use.

        Args:
            tables: Those of `read_tables`. Tables with the same headings become one.
            encoder: A folder that holds the checkpoint, in place of the download.
            key: The column that names the rows, or one for each table, where that is not evident.
        """
        tables = _as_list(tables, Table)
        keys = _as_list(key, str)
        for heading in keys:
            if not any(table.find(heading) for table in tables):
                headings = dict.fromkeys(heading for table in tables for heading in table.headings)
                raise InputError(
                    f"no column {heading!r} to be the key; the columns are: {', '.join(headings)}"
                )
        name = str(encoder or ENCODER)
        tokenizer = WordPieceTokenizer(open_encoder(name).pieces.vocabulary, lowercase=True)
        return cls(IndexedTables.from_tables(tables, keys), tokenizer, name, keys, shipped_trust())

    def with_tables(self, tables: Table | Sequence[Table], key: str | Collection[str] | None = None) -> Self:
        """The same task over other tables, for the same weights. `key` is by default the earlier one."""
        keys = self.keys if key is None else _as_list(key, str)
        indexed = IndexedTables.from_tables(_as_list(tables, Table), keys)
        return self.replaced(tables=indexed, keys=keys)

    def with_more_tables(
        self, tables: Table | Sequence[Table], key: str | Collection[str] | None = None
    ) -> Self:
        """The same task with these too. One that is like an earlier table adds rows or columns to it."""
        more = _as_list(tables, Table)
        return self.with_tables(merged(self.tables.tables(), more), key)

    def with_threshold(self, threshold: float | None) -> Self:
        """The same task, null below this confidence. With None it answers wherever it can."""
        trust = self.trust._replace(threshold=threshold)
        return self.replaced(trust=trust)

    def replaced(self, **arguments: Any) -> Self:
        """The task with some of its constructor's arguments changed. It needs no new graph."""
        own = {name: getattr(self, name) for name in ("tables", "tokenizer", "encoder", "keys", "trust")}
        task = type(self)(**own | arguments)
        task._last_graph = self._last_graph
        return task

    def with_facts(self, facts: Sequence[Fact]) -> Self:
        """The same task over one table, with a row for each subject and a column for each relation."""
        return self.with_tables(table_of_facts(facts, self._name_heading))

    def with_more_facts(self, facts: Sequence[Fact]) -> Self:
        """The same task, with these as cells or new rows of its first table."""
        return self.with_more_tables(table_of_facts(facts, self._name_heading))

    @property
    def _name_heading(self) -> str:
        store = self.tables.variables
        return store.headings[store.name_columns[0]].numpy().decode()

    @property
    def size(self) -> tuple[int, str]:
        """How much it knows, and of what."""
        return self.tables.row_count, "rows"

    def for_model(self, builder: str) -> Self:
        if builder != "table_reader":
            raise InputError(
                f"a TableQA is for table_reader; {builder} needs KnowledgeQA.from_facts(read_table(path))"
            )
        return self

    @property
    def spec(self) -> Spec:
        return spec_for(len(self.tokenizer.vocabulary), functools.partial(open_encoder, self.encoder))

    @property
    def resources(self) -> list[Any]:
        return [*self.tokenizer.resources, *tf.nest.flatten(self.tables.variables)]

    def encode_request(self, request: Tensors) -> Tensors:
        return link(self.tables.store(), self.tokenizer, request["question"]).ragged_inputs()

    def respond(self, model: keras.Model, request: Tensors) -> Tensors:
        return responses.respond(model, self.tokenizer, self.tables.store(), self.trust.tensor(), request)

    def graph(self, model: keras.Model) -> Callable[..., Tensors]:
        """The store is an argument of the graph, so that new tables need no new one."""
        if self._last_graph.model is not model:
            self._last_graph.function = self._traced(model)
            self._last_graph.model = model
        function = self._last_graph.function
        with tf.init_scope():
            store = self.tables.store()
            trust = self.trust.tensor()

        def respond(questions: tf.Tensor) -> Tensors:
            # An export must read the variables, or it would hold the tables a second time, as constants.
            return function(store if tf.executing_eagerly() else self.tables.store(), trust, questions)

        return respond

    def _traced(self, model: keras.Model) -> Callable[..., Tensors]:
        tokenizer = self.tokenizer  # not `self`, whose tables the graph would then keep in memory

        def respond(store: Store, trust: tf.Tensor, questions: tf.Tensor) -> Tensors:
            answer = functools.partial(responses.respond, model, tokenizer, store, trust)
            return even_if_empty(answer, {"question": questions})

        signature = signature_of(self.tables.variables), tf.TensorSpec([len(Trust._fields)]), *self.signature
        return tf.function(respond, autograph=False).get_concrete_function(*signature)

    def to_answer(self, response: dict[str, Any]) -> Answer:
        if not response["fits"]:
            raise InputError(f"a question may have {MAX_QUESTION_BYTES:,} bytes")
        table = self.tables.outlines[response["table"]]
        evidence = tuple(
            Evidence(text.decode(), 1.0, 1, table.source(row))
            for text, row in zip(response["evidence"], response["evidence_row"], strict=True)
            if row >= 0
        )
        confidence = float(response["confidence"])
        answers = tuple(ScoredAnswer(text.decode(), confidence) for text in response["answers"] if text)
        return Answer(
            answers[0].text if answers else None,
            confidence,
            answers,
            evidence,
            notes=_notes(response, len(answers), len(evidence)),
            view=View("rows"),
            reading=response["reading"].decode() or None,
        )

    @functools.cached_property
    def _supervision(self) -> Supervision:
        return Supervision(self.tables.store(), self.tokenizer)

    def can_learn(self, examples: Sequence[Example]) -> bool:
        """Whether the questions are in English, and a program gives the answers of any."""
        return self._supervision.are_english(examples) and any(self._supervision.labels(examples))

    def training_data(
        self, train: Sequence[Example], valid: Sequence[Example], seed: int
    ) -> tuple[Encoded, Encoded | None]:
        if not train:
            raise InputError("there are no examples to train on; `table_reader` answers without any")
        can_validate = any(self._supervision.labels(valid))
        return self.encode_examples(train), self.encode_examples(valid) if can_validate else None

    def encode_examples(self, examples: Sequence[Example]) -> Encoded:
        self.check(examples)
        return self._supervision.encoded(examples)

    def accuracy(self, examples: Sequence[Example], answers: Sequence[Answer]) -> Sequence[float]:
        return [float(precision == 1) for precision, _ in map(_overlap, examples, answers)]

    def score(self, examples: Sequence[Example], answers: Sequence[Answer]) -> dict[str, Sequence[float]]:
        """`accuracy` is whether every answer given is right; `recall`, whether any program's would be."""
        overlaps = list(map(_overlap, examples, answers))
        hits = self.accuracy(examples, answers)
        f1 = [2 * precision * recall / (precision + recall or 1) for precision, recall in overlaps]
        missed = [example for example, hit in zip(examples, hits, strict=True) if not hit]
        programs = iter(self._supervision.labels(missed) if missed else ())
        return {
            "accuracy": hits,
            "f1": f1,
            "recall": [hit or float(bool(next(programs))) for hit in hits],
            "answered": [float(answer.text is not None) for answer in answers],
        }

    def save(self, folder: Path) -> None:
        self.tables.save(folder)
        # A folder's path would tell of this machine, and the weights are in the model.
        state = {"vocabulary": self.tokenizer.vocabulary, "keys": self.keys, "trust": self.trust._asdict()}
        (folder / _STATE_FILE).write_text(json.dumps(state))

    @classmethod
    def load(cls, folder: Path) -> Self:
        state = json.loads((folder / _STATE_FILE).read_text())
        return cls(
            IndexedTables.load(folder),
            WordPieceTokenizer(state["vocabulary"], lowercase=True),
            ENCODER,
            state["keys"],
            Trust(**state["trust"]),
        )


def _as_list(given: Any, kind: type) -> list[Any]:
    """One of that kind, or several."""
    return [given] if isinstance(given, kind) else list(given)


def _overlap(example: Example, answer: Answer) -> tuple[float, float]:
    """The precision and the recall of the answers given."""
    given = [one.text for one in answer.answers]
    return max(overlap(given, example.answers), overlap(given, split_at_commas(example.answers)))


def _notes(response: dict[str, Any], answers: int, rows: int) -> tuple[str, ...]:
    notes = [response["reason"].decode()] if response["reason"] else []
    left_out = {
        "answer": int(response["answer_count"]) - answers,
        "row": int(response["evidence_count"]) - rows,
    }
    for noun, count in left_out.items():
        if count:
            notes.append(f"And {count:,} more {noun if count == 1 else noun + 's'}.")
    return tuple(notes)
