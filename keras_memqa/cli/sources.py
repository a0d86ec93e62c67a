"""The options that give knowledge, for `train` and `update`."""

import filecmp
import logging
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from typer import Option

from keras_memqa import knowledge
from keras_memqa.cli.options import located
from keras_memqa.errors import InputError

logger = logging.getLogger(__name__)

Facts = Annotated[
    Path | None, Option(metavar="FILE", help="Knowledge: triples of subject, relation and value.")
]
Table = Annotated[
    Path | None, Option(metavar="FILE", help="Knowledge: a CSV, TSV or xlsx table, a row an entity.")
]
Key = Annotated[str | None, Option(metavar="COLUMN", help="The table's column that names its rows.")]
Split = Annotated[
    list[str] | None, Option(metavar="COLUMN", help="A column whose cells are lists; repeatable.")
]
Documents = Annotated[
    Path | None,
    Option(metavar="PATH", help="Knowledge: a folder of .txt and .md, or a JSONL of title and text."),
]
Entities = Annotated[
    Path | None,
    Option(metavar="FILE", help="The documents' possible answers, one a line; else spaCy finds them."),
]
Extract = Annotated[bool, Option("--extract", help="Answer from triples extracted from the documents.")]
SaveFacts = Annotated[
    Path | None, Option(metavar="FILE", help="Write the facts read or extracted to this new file.")
]


@dataclass
class Sources:
    facts: Path | None
    table: Path | None
    key: str | None
    split: list[str] | None
    documents: Path | None
    entities: Path | None
    extract: bool
    save_facts: Path | None

    def given(self) -> list[str]:
        return ["--" + name.replace("_", "-") for name, value in vars(self).items() if value]

    def check(self) -> None:
        if sum(map(bool, [self.facts, self.table, self.documents])) != 1:
            raise InputError("give the knowledge with one of --facts FILE, --table FILE and --documents PATH")
        needs = {
            "--key": "--table",
            "--split": "--table",
            "--entities": "--documents",
            "--extract": "--documents",
        }
        for option in self.given():
            if needs.get(option, option) not in self.given():
                raise InputError(f"{option} goes with {needs[option]}")
        if self.save_facts and self.documents and not self.extract:
            raise InputError("documents have no facts to save without --extract")

    @property
    def are_facts(self) -> bool:
        return self.extract or not self.documents

    def read_documents(self) -> tuple[list[knowledge.Document], list[str] | None]:
        assert self.documents
        entities = knowledge.read_entities(located(self.entities)) if self.entities else None
        return knowledge.read_documents(located(self.documents)), entities

    def read_facts(self) -> list[knowledge.Fact]:
        if self.facts:
            facts = knowledge.read_facts(located(self.facts))
        elif self.table:
            facts = knowledge.read_table(self.table, self.key, self.split or ())
        else:
            facts = knowledge.extract_facts(*self.read_documents())
        logger.info(
            "Read %s facts in %d relations.", f"{len(facts):,}", len({fact.relation for fact in facts})
        )
        if self.save_facts:
            _save_facts(facts, self.save_facts)
        return facts


def _save_facts(facts: list[knowledge.Fact], path: Path) -> None:
    """Overwrites nothing. The same content may be there, from a run that this one goes on from."""
    if not path.exists():
        return knowledge.write_facts(facts, path)
    with tempfile.TemporaryDirectory() as scratch:
        knowledge.write_facts(facts, Path(scratch, "facts"))
        if not filecmp.cmp(Path(scratch, "facts"), path, shallow=False):
            raise InputError(f"{path}: the file exists; --save-facts writes a new one")
