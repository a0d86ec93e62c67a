"""Documents as sentences, and the entities that each one mentions."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
import tensorflow as tf

from keras_memqa.knowledge.graph.names import Names
from keras_memqa.knowledge.sources.documents import Document
from keras_memqa.tensors.lists import to_lists
from keras_memqa.text.english import FUNCTION_WORDS, English
from keras_memqa.text.tokenizer import fold, split_sentences, split_tokens, strings

_TOKENS_AT_ONCE = 50_000


class Mention(NamedTuple):
    """Tokens `start` to `end` of a sentence name `entity`; `proper` if with a capital or a digit."""

    start: int
    end: int
    entity: int
    spelling: str
    proper: bool


class Sentence(NamedTuple):
    document: Document
    number: int
    text: str

    @property
    def source(self) -> str:
        return f"{self.document.source or self.document.title}, sentence {self.number}"


class Spotted(NamedTuple):
    """A sentence's tokens as written, their stems ("" for a sign), and its mentions from left to right."""

    tokens: list[str]
    stems: list[str]
    mentions: list[Mention]


class _Span(NamedTuple):
    start: int
    end: int
    entity: int


def sentences_of(documents: Sequence[Document]) -> list[Sentence]:
    texts = to_lists(split_sentences(strings([document.text for document in documents])))
    return [
        Sentence(document, number, text)
        for document, found in zip(documents, texts, strict=True)
        for number, text in enumerate(found, 1)
    ]


def spot(texts: list[str], spellings: list[str], names: Names) -> list[Spotted]:
    """Finds the entities of `names`, which was made from `spellings`, in each text."""
    tokens = split_tokens(strings(texts))
    folded = fold(tokens)
    is_word = tf.strings.regex_full_match(folded.values, r".*[\pL\pN].*")
    stems = to_lists(folded.with_values(tf.where(is_word, English().stem(folded.values), "")))
    spelled: dict[int, list[str]] = {}
    for spelling, entity in zip(spellings, names.entity_of.tolist(), strict=True):
        spelled.setdefault(entity, []).append(spelling)

    spans: list[list[_Span]] = [[] for _ in texts]
    for rows in _chunks(tokens.row_lengths().numpy()):
        entities = names.match(tf.gather(folded, rows).to_tensor()).entity.numpy()
        for row, start, length in np.argwhere(entities >= 0).tolist():
            spans[rows[row]].append(_Span(start, start + length + 1, int(entities[row, start, length])))
    return [
        Spotted(written, stemmed, _mentions(written, found, spelled))
        for written, stemmed, found in zip(to_lists(tokens), stems, spans, strict=True)
    ]


def _chunks(lengths: np.ndarray) -> Iterator[list[int]]:
    """The rows in groups of about one length, each with few enough tokens once it is padded."""
    rows: list[int] = []
    for row in np.argsort(lengths, kind="stable").tolist():
        if rows and (len(rows) + 1) * lengths[row] > _TOKENS_AT_ONCE:
            yield rows
            rows = []
        rows.append(row)
    if rows:
        yield rows


def _mentions(tokens: list[str], spans: list[_Span], spelled: dict[int, list[str]]) -> list[Mention]:
    """A proper name hides the names inside it; a phrase such as "romantic comedy" hides nothing."""
    mentions = []
    hidden_until = 0
    for start, end, entity in sorted(spans, key=lambda span: (span.start, -span.end)):
        words = tokens[start:end]
        capitals = [word[0].isupper() or word[0].isdigit() for word in words if word[0].isalnum()]
        proper = bool(capitals) and capitals[0] and capitals[-1]
        only_function_words = all(word.lower() in FUNCTION_WORDS or not word[0].isalnum() for word in words)
        if start < hidden_until or (only_function_words and (not proper or start == 0)):
            continue
        # Of "Tom Hanks" and "tom hanks", the one that the text resembles.
        spelling = min(spelled[entity], key=lambda name: name.islower() == proper)
        # Several words in lower case are no title that is written with capitals.
        if proper or len(words) == 1 or spelling.islower() or (not spelling.istitle() and any(capitals)):
            mentions.append(Mention(start, end, entity, spelling, proper))
            if proper:
                hidden_until = end
    return mentions
