"""The user's own knowledge: facts, tables and documents, and the index over them.

The readers import no TensorFlow; the other names do, on first use.
"""

import importlib
from typing import TYPE_CHECKING, Any

from keras_memqa.knowledge.sources.aliases import read_aliases, read_paraphrases
from keras_memqa.knowledge.sources.documents import Document, read_documents, read_entities
from keras_memqa.knowledge.sources.facts import Fact, read_facts, write_facts
from keras_memqa.knowledge.sources.tables import read_table, read_tables
from keras_memqa.knowledge.table import Table

if TYPE_CHECKING:
    from keras_memqa.knowledge.graph.extraction import extract_facts
    from keras_memqa.knowledge.graph.index import Index
    from keras_memqa.knowledge.questions.meanings import WordVectors

_MODULE_OF = {
    "Index": "graph.index",
    "WordVectors": "questions.meanings",
    "extract_facts": "graph.extraction",
}

__all__ = [
    "Document",
    "Fact",
    "Index",
    "Table",
    "WordVectors",
    "extract_facts",
    "read_aliases",
    "read_documents",
    "read_entities",
    "read_facts",
    "read_paraphrases",
    "read_table",
    "read_tables",
    "write_facts",
]


def __getattr__(name: str) -> Any:
    if name in _MODULE_OF:
        return getattr(importlib.import_module(f"{__name__}.{_MODULE_OF[name]}"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
