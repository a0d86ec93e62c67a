"""The inverted index: from an entity to its keys, and from those to their values."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, Self

import numpy as np

from keras_memqa.catalog import REPRESENTATIONS
from keras_memqa.errors import InputError
from keras_memqa.knowledge.graph.memories import Memories, fact_memories
from keras_memqa.knowledge.graph.names import Names
from keras_memqa.knowledge.graph.parsing import find_entities
from keras_memqa.knowledge.graph.windows import document_memories
from keras_memqa.knowledge.sources.documents import Document
from keras_memqa.knowledge.sources.facts import Fact

# Every question is offered the commonest keys, so that it can ask for one that its entity lacks.
MAX_COMMON_KEYS = 128
_COMMON_SHARE = 0.002  # of all links; it decides only where there are more keys than that
KEY_FIELDS = ("words", "value_words", "names", "closest", "cues")


class Index:
    """Memories, sorted for look-up. The same knowledge always gives the same index.

    Attributes:
        representation: How documents became keys, or "facts".
        names: Finds the entities.
        spellings, passages, sources, tokens: The texts that the arrays point to.
        relations: For facts, each key's relation, as in `Key`.
        subject, key, value, spelling, passage: A number for each link, sorted by subject and key.
        bags: For each of `KEY_FIELDS`, `(keys, width)` places in `tokens`, padded with 0.
        common_keys: The keys below this number are the commonest.
    """

    def __init__(self, texts: dict[str, Any], arrays: Mapping[str, np.ndarray]) -> None:
        self._texts, self._arrays = texts, dict(arrays)
        self.representation: str = texts["representation"]
        self.spellings: list[str] = texts["spellings"]
        self.passages: list[str] = texts["passages"]
        self.sources: list[str] = texts["sources"]
        self.tokens: list[str] = texts["tokens"]
        self.relations: list[str] = texts["relations"]
        self.bags = {field: self._arrays[field] for field in KEY_FIELDS}
        self.key_count = len(self.bags["words"])
        self.names = Names(self.spellings)

        links = self._arrays["links"]
        self.common_keys = max(1, len(self.relations))
        if self.common_keys > 1 + MAX_COMMON_KEYS:
            often = int((np.bincount(links[:, 1]) >= _COMMON_SHARE * len(links)).sum())
            self.common_keys = 1 + min(max(often, 2), MAX_COMMON_KEYS)
        subject, value = self.names.entity_of[links[:, 0]], self.names.entity_of[links[:, 2]]
        # Of a link that is stated twice, the first passage stands.
        _, first = np.unique(np.stack([subject, links[:, 1], value], axis=1), axis=0, return_index=True)
        order = first[np.lexsort((first, links[first, 1], subject[first]))]
        self.subject, self.value = subject[order], value[order]
        _, self.key, self.spelling, self.passage = links[order].T
        self._starts = np.searchsorted(self.subject, np.arange(self.names.count + 1))

    @classmethod
    def from_facts(cls, facts: Sequence[Fact], related: Mapping[str, Sequence[str]] | None = None) -> Self:
        """From triples, or a table's cells. `related` gives further words that ask for a relation."""
        if not facts:
            raise InputError("there are no facts")
        for fact in facts:
            if not all(part.strip() for part in fact[:3]):
                raise InputError(f"{fact.source or fact}: a fact needs a subject, a relation and a value")
        return cls._from_memories(fact_memories(facts, related or {}), "facts")

    @classmethod
    def from_documents(
        cls,
        documents: Sequence[Document],
        entities: Sequence[str] | None = None,
        representation: str = REPRESENTATIONS[0],
    ) -> Self:
        """From texts. `entities` lists the possible answers; without it, spaCy finds them."""
        entities = find_entities(documents) if entities is None else entities
        return cls._from_memories(document_memories(documents, entities, representation), representation)

    @classmethod
    def _from_memories(cls, memories: Memories, representation: str) -> Self:
        links, keys = np.array(memories.links, "int32").reshape(-1, 4), list(memories.keys)
        if representation == "facts":
            uses = np.bincount(links[:, 1])
            order = [0, *sorted(range(1, len(keys)), key=lambda key: (-uses[key], keys[key].relation[1:]))]
            links[:, 1], keys = np.argsort(order)[links[:, 1]], [keys[key] for key in order]
        tokens = {"": 0}
        arrays = {field: _bags([getattr(key, field) for key in keys], tokens) for field in KEY_FIELDS}
        texts = {
            "representation": representation,
            "spellings": list(memories.spellings),
            "passages": [text for text, _ in memories.passages],
            "sources": [source for _, source in memories.passages],
            "tokens": list(tokens),
            "relations": [key.relation for key in keys] if representation == "facts" else [],
        }
        return cls(texts, arrays | {"links": links})

    @property
    def holds_facts(self) -> bool:
        return self.representation == "facts"

    @property
    def has_rare_keys(self) -> bool:
        """Whether some keys are not common ones, as in documents and in triples extracted from them."""
        return self.key_count > self.common_keys

    def entity_names(self) -> list[str]:
        """Each entity's first spelling."""
        return [self.spellings[place] for place in np.unique(self.names.entity_of, return_index=True)[1]]

    def facts(self) -> list[Fact]:
        """The facts that it was made from; none for documents."""
        links = self._arrays["links"].tolist() if self.holds_facts else []
        return [
            Fact(
                self.spellings[subject], self.relations[key][1:], self.spellings[value], self.sources[passage]
            )
            for subject, key, value, passage in links
            if self.relations[key][0] == ">"
        ]

    def links_of(self, entity: int) -> slice:
        return slice(self._starts[entity], self._starts[entity + 1])

    def values_by_key(self, entity: int) -> dict[int, set[int]]:
        """The entities that each of this one's keys leads to."""
        found: dict[int, set[int]] = {}
        links = self.links_of(entity)
        for key, value in zip(self.key[links].tolist(), self.value[links].tolist(), strict=True):
            found.setdefault(key, set()).add(value)
        return found

    def key_tokens(self, key: int, field: str) -> list[str]:
        return [self.tokens[token] for token in self.bags[field][key] if token]

    def lookup(self, name: str) -> list[tuple[str, str, str]]:
        """The memories under a name: each one's key, value and source."""
        (entity,) = self.names.find([name])
        links = self.links_of(entity) if entity >= 0 else slice(0)
        return [
            (" ".join(self.key_tokens(key, "words")), self.spellings[spelling], self.sources[passage])
            for key, spelling, passage in zip(
                self.key[links], self.spelling[links], self.passage[links], strict=True
            )
        ]

    def save(self, folder: Path) -> None:
        (folder / "index.json").write_text(json.dumps(self._texts))
        np.savez_compressed(folder / "index.npz", allow_pickle=False, **self._arrays)

    @classmethod
    def load(cls, folder: Path) -> Self:
        with np.load(folder / "index.npz", allow_pickle=False) as arrays:
            return cls(json.loads((folder / "index.json").read_text()), arrays)


def _bags(texts: list[str], tokens: dict[str, int]) -> np.ndarray:
    distinct = {text: row for row, text in enumerate(dict.fromkeys(texts))}
    rows = [[tokens.setdefault(token, len(tokens)) for token in text.split()] for text in distinct]
    lengths = np.array([len(row) for row in rows])
    table = np.zeros((len(rows), max(lengths.max(), 1)), "int32")
    table[np.arange(table.shape[1]) < lengths[:, None]] = [token for row in rows for token in row]
    return table[[distinct[text] for text in texts]]
