"""The options that give knowledge, for `train` and `update`."""

import dataclasses
import filecmp
import logging
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, TypeVar

from typer import Option

from keras_memqa import knowledge
from keras_memqa.cli.columns import Columns, facts_in, tables_in
from keras_memqa.cli.options import flag, located, repeatable
from keras_memqa.errors import InputError
from keras_memqa.knowledge.sources.facts import with_relations_spelled_alike
from keras_memqa.scratch import scratch_folder

logger = logging.getLogger(__name__)

Item = TypeVar("Item")

_GOES_WITH = {"key": "table", "split": "table", "entities": "documents", "extract": "documents"}


@dataclass(kw_only=True)
class Sources:
    facts: Annotated[
        list[Path] | None, repeatable("FILE", "Knowledge: triples of subject, relation and value")
    ] = None
    table: Annotated[list[Path] | None, repeatable("FILE", "Knowledge: a CSV or TSV file or a workbook")] = (
        None
    )
    key: Annotated[
        list[str] | None, repeatable("COLUMN", "The column that names the rows, one for each table")
    ] = None
    split: Annotated[list[str] | None, repeatable("COLUMN", "A column whose cells are lists")] = None
    documents: Annotated[
        list[Path] | None,
        repeatable("PATH", "Knowledge: a file or folder of Markdown, text, HTML, PDF, DOCX, RST or JSONL"),
    ] = None
    entities: Annotated[
        list[Path] | None,
        repeatable("FILE", "The documents' possible answers, one a line, in place of those that spaCy finds"),
    ] = None
    extract: Annotated[
        bool, Option("--extract", help="Answer from triples extracted from the documents.")
    ] = False
    save_facts: Annotated[
        Path | None, Option(metavar="FILE", help="Write the facts read or extracted to this new file.")
    ] = None

    def __post_init__(self) -> None:
        # After the tables are read, the columns that were used.
        self.columns = Columns(self.key or [], self.split or [])

    def given(self) -> list[str]:
        """The names of the options that have a value."""
        return [field.name for field in dataclasses.fields(Sources) if getattr(self, field.name)]

    @property
    def are_facts(self) -> bool:
        return self.extract or not self.documents

    def check(self) -> None:
        if not (self.facts or self.table or self.documents):
            raise InputError("give the knowledge with one of --facts FILE, --table FILE and --documents PATH")
        for option, other in _GOES_WITH.items():
            if getattr(self, option) and not getattr(self, other):
                raise InputError(f"{flag(option)} goes with {flag(other)}")
        if not self.are_facts and (self.facts or self.table):
            raise InputError("a model holds documents or facts; --extract turns the documents into facts")
        if not self.are_facts and self.save_facts:
            raise InputError("documents have no facts to save without --extract")

    def read_documents(self) -> tuple[list[knowledge.Document], list[str] | None]:
        entities = read_each(knowledge.read_entities, self.entities)
        return read_each(knowledge.read_documents, self.documents), entities or None

    def read_tables(self, remembered: Columns | None = None) -> list[knowledge.Table]:
        """For a model that keeps them whole."""
        tables = self._tables(remembered)
        for table in tables:
            logger.info("Read %s: %s rows of %d columns.", table.name, f"{len(table):,}", len(table.columns))
        if self.save_facts:
            _save_facts(with_relations_spelled_alike(facts_in(tables, self.columns.key)), self.save_facts)
        return tables

    def _tables(self, remembered: Columns | None) -> list[knowledge.Table]:
        paths = list(dict.fromkeys(self.table or ()))
        tables, self.columns = tables_in(paths, self.columns, remembered or Columns([], []))
        return tables

    def read_facts(self, remembered: Columns | None = None) -> list[knowledge.Fact]:
        """The facts of all the sources. `remembered` stands in where `--key` or `--split` is not given."""
        facts = read_each(knowledge.read_facts, self.facts)
        if self.table:
            facts += facts_in(self._tables(remembered), self.columns.key)
        if self.documents:
            documents, entities = self.read_documents()
            facts += knowledge.extract_facts(documents, entities)
        facts = with_relations_spelled_alike(facts)
        relations = {fact.relation for fact in facts}
        logger.info("Read %s facts in %d relations.", f"{len(facts):,}", len(relations))
        if self.save_facts:
            _save_facts(facts, self.save_facts)
        return facts


def read_each(read: Callable[[Path], list[Item]], paths: Iterable[Path] | None) -> list[Item]:
    """What all the files of a repeatable option hold."""
    return [item for path in dict.fromkeys(paths or ()) for item in read(located(path))]


def _save_facts(facts: list[knowledge.Fact], path: Path) -> None:
    """Overwrites nothing. The same content may be there, from a run that this one goes on from."""
    if not path.exists():
        knowledge.write_facts(facts, path)
        return
    with scratch_folder(path.parent) as scratch:
        knowledge.write_facts(facts, scratch / "facts")
        if not filecmp.cmp(scratch / "facts", path, shallow=False):
            raise InputError(f"{path}: the file exists; --save-facts writes a new one")
