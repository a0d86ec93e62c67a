"""The inverted index: from an entity to its keys, and from those to their values."""

import functools
import io
import json
from collections.abc import Callable, Mapping, Sequence, Set
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple, Self

import numpy as np

from keras_memqa.catalog import REPRESENTATIONS
from keras_memqa.errors import InputError
from keras_memqa.knowledge.graph.derived import Derived
from keras_memqa.knowledge.graph.memories import Key, Memories, fact_memories
from keras_memqa.knowledge.graph.names import NameKeys, Names
from keras_memqa.knowledge.graph.packed import PackedTexts
from keras_memqa.knowledge.graph.parsing import find_entities
from keras_memqa.knowledge.graph.windows import document_memories
from keras_memqa.knowledge.sources.documents import Document
from keras_memqa.knowledge.sources.facts import Fact

# Every question is offered the commonest keys, so that it can ask for one that its entity lacks.
MAX_COMMON_KEYS = 128
_COMMON_SHARE = 0.002  # of all links; it decides only where there are more keys than that
KEY_FIELDS = ("words", "value_words", "names", "closest", "cues")
_TEXT_FIELDS = ("representation", "spellings", "passages", "sources", "tokens", "relations")
_FACTS = "facts"


class StatedLinks(NamedTuple):
    """The links as the knowledge states them, repeats included. `subject` and `value` are spellings."""

    subject: np.ndarray
    key: np.ndarray
    value: np.ndarray
    passage: np.ndarray


@dataclass(frozen=True)
class _SortedLinks:
    """The links by subject and key, without repeats. Entity `i` has those from `starts[i]` on."""

    starts: np.ndarray
    key: np.ndarray
    spelling: np.ndarray
    passage: np.ndarray


class Index:
    """Memories, sorted for look-up: a `FactIndex` or a `DocumentIndex`.

    The same knowledge always gives the same index.

    Attributes:
        representation: How documents became keys, or "facts".
        names: Finds the entities.
        spellings, passages, sources, tokens: The texts that the arrays point to.
        relations: For facts, each key's relation, as in `Key`.
        subject, key, value, spelling, passage: A number for each link, sorted by subject and key.
        bags: For each of `KEY_FIELDS`, `(keys, width)` places in `tokens`, padded with 0.
        common_keys: The keys below this number are the commonest.
        derived: What has been worked out from all this. It is saved too.
    """

    def __init__(
        self, texts: dict[str, PackedTexts], arrays: Mapping[str, np.ndarray], derived: Derived
    ) -> None:
        self._texts = texts
        self._arrays = arrays
        self.derived = derived
        self.representation = texts["representation"][0]
        self.packed_spellings = texts["spellings"]
        self.passages = texts["passages"]
        self.sources = texts["sources"]
        self.tokens = list(texts["tokens"])
        self.relations = list(texts["relations"])
        self.bags = {field: arrays[field] for field in KEY_FIELDS}
        self.key_count = len(self.bags["words"])
        self.common_keys = self._count_common_keys()
        self.names = Names(derived.get("names", NameKeys, lambda: NameKeys.of(self.spellings, self._cells())))

        links = derived.get("links", _SortedLinks, self._sorted_links)
        self._starts = links.starts
        self.subject = np.repeat(np.arange(self.names.count, dtype="int32"), self.link_counts)
        self.key = links.key
        self.value = self.names.entity_of[links.spelling]
        self.spelling = links.spelling
        self.passage = links.passage

    @functools.cached_property
    def spellings(self) -> list[str]:
        return list(self.packed_spellings)

    @functools.cached_property
    def _stated(self) -> StatedLinks:
        return StatedLinks(*self._arrays["links"].T)

    def _sorted_links(self) -> _SortedLinks:
        stated = self._stated
        subject = self.names.entity_of[stated.subject]
        value = self.names.entity_of[stated.value]
        order = _first_statements(subject.astype("int64") * self.key_count + stated.key, value)
        return _SortedLinks(
            starts=np.searchsorted(subject[order], np.arange(self.names.count + 1)),
            key=stated.key[order],
            spelling=stated.value[order],
            passage=stated.passage[order],
        )

    @staticmethod
    def from_facts(facts: Sequence[Fact], related: Mapping[str, Sequence[str]] | None = None) -> "FactIndex":
        """From triples, or a table's cells. `related` gives further words that ask for a relation."""
        if not facts:
            raise InputError("there are no facts")
        for fact in facts:
            if not all(part.strip() for part in fact[:3]):
                raise InputError(f"{fact.source or fact}: a fact needs a subject, a relation and a value")
        memories = fact_memories(facts, related or {})
        links, keys = _commonest_keys_first(_stated_links(memories), list(memories.keys))
        return FactIndex._from_memories(memories, links, keys, _FACTS, [key.relation for key in keys])

    @staticmethod
    def from_documents(
        documents: Sequence[Document],
        entities: Sequence[str] | None = None,
        representation: str = REPRESENTATIONS[0],
    ) -> "DocumentIndex":
        """From texts. `entities` lists the possible answers; without it, spaCy finds them."""
        entities = find_entities(documents) if entities is None else entities
        memories = document_memories(documents, entities, representation)
        links = _stated_links(memories)
        return DocumentIndex._from_memories(memories, links, list(memories.keys), representation, [])

    @classmethod
    def _from_memories(
        cls,
        memories: Memories,
        links: StatedLinks,
        keys: list[Key],
        representation: str,
        relations: list[str],
    ) -> Self:
        tokens = {"": 0}
        arrays = {field: _bags([getattr(key, field) for key in keys], tokens) for field in KEY_FIELDS}
        arrays["links"] = np.stack(links, axis=1)
        texts = {
            "representation": representation,
            "spellings": list(memories.spellings),
            "passages": [text for text, _ in memories.passages],
            "sources": [source for _, source in memories.passages],
            "tokens": list(tokens),
            "relations": relations,
        }
        derived = Derived()
        return cls(_packed_texts(derived, lambda: texts), arrays, derived)

    def _count_common_keys(self) -> int:
        """Only "none of these", unless the keys are relations."""
        return 1

    def _cells(self) -> Set[str]:
        """The spellings that `Names` may join by their value."""
        return frozenset()

    @property
    def has_rare_keys(self) -> bool:
        """Whether some keys are not common ones, as in documents and in triples extracted from them."""
        return self.key_count > self.common_keys

    @property
    def link_counts(self) -> np.ndarray:
        """How many links start at each entity."""
        return np.diff(self._starts)

    def link_codes(self) -> np.ndarray:
        """Each link's subject and key as one number, by which the links are sorted."""
        return self.subject.astype("int64") * self.key_count + self.key

    def entity_keys(self) -> tuple[np.ndarray, np.ndarray]:
        """The entity and the key of each distinct pair that has links, sorted."""
        is_new = _starts_a_run(self.link_codes())
        return self.subject[is_new].astype("int64"), self.key[is_new].astype("int64")

    def entity_names(self) -> list[str]:
        """Each entity's first spelling."""
        return [self.spellings[place] for place in np.unique(self.names.entity_of, return_index=True)[1]]

    def links_of(self, entity: int) -> slice:
        return slice(self._starts[entity], self._starts[entity + 1])

    def keys_of(self, entity: int) -> list[int]:
        return np.unique(self.key[self.links_of(entity)]).tolist()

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
        texts = {field: list(packed) for field, packed in self._texts.items()}
        (folder / "index.json").write_text(json.dumps(texts | {"representation": self.representation}))
        np.savez_compressed(folder / "index.npz", allow_pickle=False, **self._arrays)
        self.derived.save(folder)

    @staticmethod
    def load(folder: Path) -> "Index":
        derived = Derived.load(folder)
        texts = _packed_texts(derived, lambda: json.loads((folder / "index.json").read_text()))
        # An array is unpacked only when it is used, by when the folder may be gone.
        arrays = np.load(io.BytesIO((folder / "index.npz").read_bytes()), allow_pickle=False)
        kind = FactIndex if texts["representation"][0] == _FACTS else DocumentIndex
        return kind(texts, arrays, derived)


class FactIndex(Index):
    """Triples. Each relation is two keys: from a subject to its values, and back."""

    def relation(self, key: int) -> str:
        return self.relations[key][1:]

    def relation_names(self) -> list[str]:
        return sorted({self.relation(key) for key in range(1, self.key_count)})

    @property
    def is_forward(self) -> np.ndarray:
        """For each key, whether it leads from a subject to its values."""
        return np.array([relation.startswith(">") for relation in self.relations])

    def opposite_keys(self) -> np.ndarray:
        """For each key, that of the same relation in the other direction."""
        key_of = {relation: key for key, relation in enumerate(self.relations)}
        other_way = {">": "<", "<": ">", "": ""}
        return np.array([key_of[other_way[name[:1]] + name[1:]] for name in self.relations], "int32")

    def facts(self) -> list[Fact]:
        """The facts that it was made from."""
        is_forward = self.is_forward[self._stated.key]
        columns = (column[is_forward].tolist() for column in self._stated)
        sources = list(self.sources)
        return [
            Fact(self.spellings[subject], self.relation(key), self.spellings[value], sources[passage])
            for subject, key, value, passage in zip(*columns, strict=True)
        ]

    def _count_common_keys(self) -> int:
        if self.key_count <= 1 + MAX_COMMON_KEYS:
            return self.key_count
        often_used = np.bincount(self._stated.key) >= _COMMON_SHARE * len(self._stated.key)
        return 1 + int(np.clip(often_used.sum(), 2, MAX_COMMON_KEYS))

    def _cells(self) -> Set[str]:
        subjects = np.flatnonzero(np.bincount(self._stated.subject[self.is_forward[self._stated.key]]))
        return set(self.spellings) - {self.spellings[spelling] for spelling in subjects.tolist()}


class DocumentIndex(Index):
    """Texts. Each mention of an entity is the value of one key, which is made of the words round it."""


def _packed_texts(derived: Derived, read: Callable[[], dict[str, Any]]) -> dict[str, PackedTexts]:
    """`read` gives the content of index.json. It is called only if `derived` lacks the texts."""
    read_once = functools.cache(read)

    def pack(field: str) -> PackedTexts:
        texts = read_once()[field]
        return PackedTexts.of([texts] if field == "representation" else texts)

    return {field: derived.get(field, PackedTexts, functools.partial(pack, field)) for field in _TEXT_FIELDS}


def _stated_links(memories: Memories) -> StatedLinks:
    return StatedLinks(*np.array(memories.links, "int32").reshape(-1, len(StatedLinks._fields)).T)


def _first_statements(codes: np.ndarray, values: np.ndarray) -> np.ndarray:
    """The places of the links, by their codes and then as stated. Of one stated twice, the first stands."""
    by_code = np.argsort(codes, kind="stable")
    run = np.cumsum(_starts_a_run(codes[by_code]))
    _, firsts = np.unique(run * (int(values.max(initial=0)) + 1) + values[by_code], return_index=True)
    return by_code[np.sort(firsts)]


def _starts_a_run(ordered: np.ndarray) -> np.ndarray:
    """Whether each of these numbers, which are not negative, differs from the one before it."""
    return np.diff(ordered, prepend=-1) != 0


def _commonest_keys_first(links: StatedLinks, keys: list[Key]) -> tuple[StatedLinks, list[Key]]:
    """Key 0, "none of these", keeps its place."""
    uses = np.bincount(links.key)
    order = [0, *sorted(range(1, len(keys)), key=lambda key: (-uses[key], keys[key].relation[1:]))]
    new_number = np.argsort(order).astype("int32")
    return links._replace(key=new_number[links.key]), [keys[key] for key in order]


def _bags(texts: list[str], tokens: dict[str, int]) -> np.ndarray:
    """`(texts, width)` places in `tokens`, to which new ones are added."""
    distinct = {text: row for row, text in enumerate(dict.fromkeys(texts))}
    rows = [[tokens.setdefault(token, len(tokens)) for token in text.split()] for text in distinct]
    lengths = np.array([len(row) for row in rows])
    table = np.zeros((len(rows), max(lengths.max(), 1)), "int32")
    table[np.arange(table.shape[1]) < lengths[:, None]] = [token for row in rows for token in row]
    return table[[distinct[text] for text in texts]]
