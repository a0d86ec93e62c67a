import dataclasses
import functools
import json
import logging
from collections.abc import Callable, Collection, Sequence
from pathlib import Path
from typing import Any, Self

import keras
import tensorflow as tf

from keras_memqa import zoo
from keras_memqa.answer import Answer, Evidence, ScoredAnswer, View
from keras_memqa.batching.buckets import joined
from keras_memqa.data import Example, hold_out
from keras_memqa.errors import InputError, some_of
from keras_memqa.knowledge import Fact, Table
from keras_memqa.knowledge.programs.indexed import LAYOUT_FILE, IndexedTables
from keras_memqa.knowledge.programs.program import Comparison, Operation, Order, Tag
from keras_memqa.knowledge.programs.store import Store, signature_of
from keras_memqa.knowledge.table.merging import merged, table_of_facts
from keras_memqa.objectives import TableObjective
from keras_memqa.spec import Spec
from keras_memqa.tasks.knowledge.tables import responses
from keras_memqa.tasks.knowledge.tables.inputs import (
    CELL_LINKS,
    COLUMN_TRAITS,
    INPUTS,
    MOST_WORDS,
    Link,
    Linked,
    WordTrait,
    link,
)
from keras_memqa.tasks.knowledge.tables.labels import Label, ragged_targets, target_arrays
from keras_memqa.tasks.knowledge.tables.responses import MAX_QUESTION_BYTES, Trust
from keras_memqa.tasks.knowledge.tables.sameness import overlap
from keras_memqa.tasks.knowledge.tables.search import Search
from keras_memqa.tasks.task import Task, even_if_empty
from keras_memqa.tensors.types import Encoded, Tensors
from keras_memqa.text.pretrained.checkpoint import Checkpoint, CheckpointUnavailable
from keras_memqa.text.pretrained.wordpiece import WordPieceTokenizer
from keras_memqa.text.tokenizer import strings

logger = logging.getLogger(__name__)

ENCODER = "sentence-transformers/all-MiniLM-L6-v2"
CARD_FILE = "reader.json"
_QUESTIONS_AT_ONCE = 256
_FEWEST_TO_HOLD_OUT = 10
# Of the words that no cell or heading explains, English questions have more than this share in the vocabulary.
_ENGLISH = 0.8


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
    limits = {"question": MAX_QUESTION_BYTES}  # noqa: RUF012
    answers_untrained = True
    keeps_better_start = True
    learns_null = True
    state_file = LAYOUT_FILE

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
        self._found: dict[tuple[str, tuple[str, ...]], list[Label]] = {}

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
        tables = [tables] if isinstance(tables, Table) else list(tables)
        keys = [key] if isinstance(key, str) else list(key)
        for heading in keys:
            if not any(table.find(heading) for table in tables):
                headings = dict.fromkeys(heading for table in tables for heading in table.headings)
                raise InputError(
                    f"no column {heading!r} to be the key; the columns are: {', '.join(headings)}"
                )
        name = str(encoder or ENCODER)
        tokenizer = WordPieceTokenizer(_checkpoint(name).pieces.vocabulary, lowercase=True)
        return cls(IndexedTables.from_tables(tables, keys), tokenizer, name, keys, Trust(**_card()["trust"]))

    def with_tables(self, tables: Table | Sequence[Table], key: str | Collection[str] | None = None) -> Self:
        """The same task over other tables, for the same weights. `key` is by default the earlier one."""
        keys = self.keys if key is None else [key] if isinstance(key, str) else list(key)
        indexed = IndexedTables.from_tables([tables] if isinstance(tables, Table) else tables, keys)
        return self.replaced(tables=indexed, keys=keys)

    def with_more_tables(
        self, tables: Table | Sequence[Table], key: str | Collection[str] | None = None
    ) -> Self:
        """The same task with these beside its own. One that is like an earlier table adds rows or columns to it."""
        more = [tables] if isinstance(tables, Table) else tables
        return self.with_tables(merged(self.tables.tables(), more), key)

    def with_threshold(self, threshold: float | None) -> Self:
        """The same task, null below this confidence. With None it answers whatever its likeliest program gives."""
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
        return spec_for(len(self.tokenizer.vocabulary), functools.partial(_checkpoint, self.encoder))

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

            def respond(store: Store, trust: tf.Tensor, questions: tf.Tensor) -> Tensors:
                answer = functools.partial(responses.respond, model, tokenizer, store, trust)
                return even_if_empty(answer, {"question": questions})

            tokenizer = self.tokenizer
            signature = signature_of(self.tables.variables), tf.TensorSpec([3]), *self.signature
            self._last_graph.function = tf.function(respond, autograph=False).get_concrete_function(
                *signature
            )
            self._last_graph.model = model
        function = self._last_graph.function
        with tf.init_scope():
            store = self.tables.store()
            trust = self.trust.tensor()
        # An export must read the variables, or it would hold the tables a second time, as constants.
        return lambda questions: function(
            store if tf.executing_eagerly() else self.tables.store(), trust, questions
        )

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
        notes = [response["reason"].decode()]
        for name, given, noun in (("answer_count", answers, "answer"), ("evidence_count", evidence, "row")):
            if more := int(response[name]) - len(given):
                notes.append(f"And {more:,} more {noun}{'s' if more > 1 else ''}.")
        text = answers[0].text if answers else None
        reading = response["reading"].decode() or None
        return Answer(
            text,
            confidence,
            answers,
            evidence,
            notes=tuple(filter(None, notes)),
            view=View("rows"),
            reading=reading,
        )

    def split(self, examples: Sequence[Example], seed: int) -> tuple[Sequence[Example], Sequence[Example]]:
        return (
            hold_out(examples, share=0.2, seed=seed)
            if len(examples) >= _FEWEST_TO_HOLD_OUT
            else (examples, [])
        )

    def can_learn(self, examples: Sequence[Example]) -> bool:
        """Whether the questions are in English, and a program gives the answers of any."""
        linked = self._link(examples[:_QUESTIONS_AT_ONCE])
        is_free = tf.strings.regex_full_match(linked.words.written, r"\p{Ll}+|[^\x00-\x7f]+")
        is_free &= tf.reduce_all(linked.inputs["links"] == 0, axis=2)
        is_common = linked.is_common & tf.strings.regex_full_match(linked.words.written, r"[a-z]+")
        common = int(tf.math.count_nonzero(is_free & is_common))
        return common >= _ENGLISH * int(tf.math.count_nonzero(is_free)) and any(self._labels(examples))

    def training_data(
        self, train: Sequence[Example], valid: Sequence[Example], seed: int
    ) -> tuple[Encoded, Encoded | None]:
        if not train:
            raise InputError("there are no examples to train on; `table_reader` answers without any")
        return self.encode_examples(train), self.encode_examples(valid) if any(self._labels(valid)) else None

    def encode_examples(self, examples: Sequence[Example]) -> Encoded:
        self.check(examples)
        labels = self._labels(examples)
        lacking = [
            example.where
            for example, found in zip(examples, labels, strict=True)
            if example.answers and not found
        ]
        if not any(labels):
            raise InputError(
                f"no program over the tables gives the answers of these questions: {some_of(lacking)}"
            )
        if lacking:
            logger.warning(
                "%s of %s questions are left out, as no program over the tables gives their answers: %s.",
                *(f"{len(lacking):,}", f"{len(examples):,}", some_of(lacking)),
            )
        kept = [(example, found) for example, found in zip(examples, labels, strict=True) if found]
        chunks = (
            kept[start : start + _QUESTIONS_AT_ONCE] for start in range(0, len(kept), _QUESTIONS_AT_ONCE)
        )
        return joined(self._encoded(*zip(*chunk, strict=True)) for chunk in chunks)

    def _encoded(self, examples: Sequence[Example], labels: Sequence[list[Label]]) -> Encoded:
        linked = self._link(examples)
        counts = tf.minimum(linked.word_counts, MOST_WORDS).numpy()
        targets = map(target_arrays, labels, linked.columns.numpy(), counts)
        return linked.ragged_inputs(), ragged_targets(list(filter(None, targets)))

    def _labels(self, examples: Sequence[Example]) -> list[list[Label]]:
        new = [example for example in examples if (example.question, example.answers) not in self._found]
        for start in range(0, len(new), _QUESTIONS_AT_ONCE):
            chunk = new[start : start + _QUESTIONS_AT_ONCE]
            found = self._search.labels(
                self.tables.store(), self._link(chunk), [one.answers for one in chunk]
            )
            self._found |= {
                (one.question, one.answers): labels for one, labels in zip(chunk, found, strict=True)
            }
        return [self._found[example.question, example.answers] for example in examples]

    def _link(self, examples: Sequence[Example]) -> Linked:
        return self._linking(strings([example.question for example in examples]))

    @functools.cached_property
    def _linking(self) -> Any:
        def linking(questions: tf.Tensor) -> Linked:
            return link(self.tables.store(), self.tokenizer, questions)

        return tf.function(linking, input_signature=[tf.TensorSpec([None], tf.string)], autograph=False)

    @functools.cached_property
    def _search(self) -> Search:
        return Search(self.tables.store())

    def score(self, examples: Sequence[Example], answers: Sequence[Answer]) -> dict[str, Sequence[float]]:
        """`accuracy` is whether every answer given is right; `f1` compares the sets; `recall` is whether any program is."""
        shares = [
            overlap([one.text for one in answer.answers], example.answers)
            for example, answer in zip(examples, answers, strict=True)
        ]
        missed = [example for example, (precision, _) in zip(examples, shares, strict=True) if precision < 1]
        reached = iter(self._labels(missed))
        return {
            "accuracy": [float(precision == 1) for precision, _ in shares],
            "f1": [2 * precision * recall / (precision + recall or 1) for precision, recall in shares],
            "recall": [float(precision == 1 or bool(next(reached))) for precision, _ in shares],
            "answered": [float(answer.text is not None) for answer in answers],
        }

    def save(self, folder: Path) -> None:
        self.tables.save(folder)
        # A folder's path would tell of this machine, and the weights are in the model.
        state = {"vocabulary": self.tokenizer.vocabulary, "keys": self.keys, "trust": self.trust._asdict()}
        (folder / "reader.json").write_text(json.dumps(state))

    @classmethod
    def load(cls, folder: Path) -> Self:
        state = json.loads((folder / "reader.json").read_text())
        return cls(
            IndexedTables.load(folder),
            WordPieceTokenizer(state["vocabulary"], lowercase=True),
            ENCODER,
            state["keys"],
            Trust(**state["trust"]),
        )


def spec_for(vocabulary_size: int, checkpoint: Any) -> Spec:
    classes = {
        "operation": len(Operation),
        "order": len(Order),
        "tags": len(Tag),
        "comparisons": len(Comparison),
        "word_traits": len(WordTrait),
        "column_traits": COLUMN_TRAITS,
        "links": len(Link),
        "cell_links": CELL_LINKS,
    }
    return Spec(
        INPUTS,
        vocabulary_size,
        longest_memory=MOST_WORDS,
        objective=TableObjective(),
        task=TableQA.name,
        checkpoint=checkpoint,
        classes=classes,
    )


def _card() -> dict[str, Any]:
    return json.loads((zoo.folder_of(zoo.TABLE_READER) / CARD_FILE).read_text())


@functools.lru_cache(maxsize=1)
def _checkpoint(name: str) -> Checkpoint:
    try:
        checkpoint = Checkpoint.open(name)
    except CheckpointUnavailable as error:
        raise CheckpointUnavailable(
            f"{error}. table_reader needs {ENCODER}: give a folder that holds it with --encoder, "
            "or use --model kv_memnn, which needs no download"
        ) from error
    if checkpoint.digest != _card()["encoder_digest"]:
        raise InputError(
            f"{name}: table_reader's weights were trained on {ENCODER}, and fit no other --encoder; "
            "--model kv_memnn takes any"
        )
    return checkpoint
