"""Open information extraction: triples from a dependency parse."""

from collections.abc import Iterator, Sequence
from typing import Any

from keras_memqa.data.entities import english_pipeline, entity_spans
from keras_memqa.errors import InputError
from keras_memqa.knowledge.graph.memories import is_date
from keras_memqa.knowledge.graph.names import Names
from keras_memqa.knowledge.graph.spotting import Spotted, sentences_of, spot
from keras_memqa.knowledge.sources.documents import Document
from keras_memqa.knowledge.sources.facts import Fact

Token = Any
_SUBJECTS = ("nsubj", "nsubjpass")
_OBJECTS = ("dobj", "attr", "oprd", "dative")
_MODIFIERS = ("amod", "nummod", "compound", "nmod", "npadvmod")


def extract_facts(documents: Sequence[Document], entities: Sequence[str] | None = None) -> list[Fact]:
    """The triples that the documents state about entities: those listed, or those that spaCy finds.

    "It", "he", "she" and a noun by which the document introduced its subject ("the film", after
    "X is a film") stand for that subject.
    """
    pipeline, sentences = english_pipeline(), sentences_of(documents)
    # Titles such as "Meet Me in St. Louis" derail a parser; a pronoun does not.
    texts = [_with_pronoun(sentence.text, sentence.document.name) for sentence in sentences]
    spotted = spot(texts, list(entities), Names(entities)) if entities else [None] * len(texts)
    facts: list[Fact] = []
    for sentence, parsed, found in zip(sentences, pipeline.pipe(texts), spotted, strict=True):
        if sentence.number == 1:
            reader = _DocumentReader(sentence.document.name)
        mentions = (
            _listed_mentions(parsed, found) if found else [(span, span.text) for span in entity_spans(parsed)]
        )
        triples = dict.fromkeys(reader.triples(parsed, mentions))
        facts += [
            Fact(*triple, sentence.source) for triple in triples if all(triple) and triple[0] != triple[2]
        ]
    if not facts:
        raise InputError("no fact could be extracted from the documents")
    return facts


def _with_pronoun(text: str, name: str) -> str:
    rest = text.removeprefix(name)
    return (
        f"It{rest}" if name and rest != text and rest[:1] in (" ", ",") and not rest[1:2].isupper() else text
    )


def _listed_mentions(parsed: Any, found: Spotted) -> list[tuple[Any, str]]:
    offsets, position = [], 0
    for token in found.tokens:
        start = max(parsed.text.find(token, position), position)
        position = start + len(token)
        offsets.append((start, position))
    spans = [
        (parsed.char_span(offsets[m.start][0], offsets[m.end - 1][1], alignment_mode="expand"), m.spelling)
        for m in found.mentions
    ]
    return [(span, spelling) for span, spelling in spans if span]


def _child(token: Token, deps: Sequence[str]) -> Token | None:
    return next((child for child in token.children if child.dep_ in deps), None)


class _DocumentReader:
    """Reads one document's sentences in order, remembering who and what they are about."""

    def __init__(self, topic: str) -> None:
        self.topic = self.last_person = topic
        self.topic_nouns: set[str] = set()
        self.name_at: dict[int, str] = {}

    def triples(self, parsed: Any, mentions: list[tuple[Any, str]]) -> Iterator[tuple[str, str, str]]:
        self.name_at = {token.i: name for span, name in mentions if not span.text.islower() for token in span}
        for token in parsed:
            if token.dep_ == "attr" and self._subject_of(token.head) == (self.topic, ""):
                self.topic_nouns.add(token.lower_)
        for span, name in mentions:
            if span.root.pos_ not in ("VERB", "ADP", "PRON") or not span.text.islower():
                yield from self._about(span.root, name)
        for token in parsed:
            if token.dep_ in _SUBJECTS and token.ent_type_ == "PERSON" and token.i in self.name_at:
                self.last_person = self.name_at[token.i]

    def _about(self, token: Token, name: str) -> Iterator[tuple[str, str, str]]:
        """The triples that have this mention at one end."""
        first = token
        while token.dep_ in ("conj", "appos") and token.head.pos_ != "VERB":
            token = token.head
        head = token.head
        if token.dep_ == "pobj":
            verbs = [head.head] + [v for v in head.head.conjuncts if v.i < head.i and not _has_object(v)]
            for verb in verbs:
                yield self._triple(verb, f"{self._phrase(verb, head)} {head.lower_}", name)
        elif token.dep_ in _OBJECTS:
            yield self._triple(head, head.lower_, name)
        elif token.dep_ in _SUBJECTS:
            # "Bo wrote the screenplay" says something of the document's subject.
            thing = _child(head, ["dobj"])
            if thing is None or thing.i not in self.name_at:
                noun = self._referent(thing)[1] if thing is not None else ""
                yield self.topic, " ".join(filter(None, [noun, head.lower_, "by"])), name
        elif token.dep_ in _MODIFIERS:
            while head.dep_ in _MODIFIERS:
                head = head.head
            kind = "date" if is_date(name) else "origin" if first.ent_type_ == "NORP" else "kind"
            if head.i not in self.name_at:
                yield self._triple(head, f"{head.lower_} {kind}", name)

    def _phrase(self, verb: Token, preposition: Token) -> str:
        thing = _child(verb, ["dobj"])
        if thing is not None and thing.i < preposition.i and thing.i not in self.name_at:
            return f"{verb.lower_} {thing.lower_}"
        return verb.lower_

    def _triple(self, word: Token, predicate: str, value: str) -> tuple[str, str, str]:
        subject, noun = self._subject_of(word)
        negated = "not " * (_child(word, ["neg"]) is not None)
        if word.i in self.name_at:  # "Acme in Lisbon"
            return self.name_at[word.i], predicate.split()[-1], value
        return subject, negated + (predicate if noun in ("", word.lower_) else f"{noun} {predicate}"), value

    def _subject_of(self, word: Token) -> tuple[str, str]:
        """The entity that the clause round `word` is about, and the noun that stands between them."""
        for token in [word, *word.ancestors]:
            subject = _child(token, _SUBJECTS)
            if subject is not None and subject.tag_ not in ("WP", "WDT"):
                return self._referent(subject)
            if token.dep_ == "relcl" and token.head.i in self.name_at:
                return self.name_at[token.head.i], ""
        return self.topic, ""

    def _referent(self, token: Token) -> tuple[str, str]:
        if token.lower_ in ("he", "she"):
            return self.last_person, ""
        if token.lower_ in ("it", "they", "this") or token.lower_ in self.topic_nouns:
            return self.topic, ""
        if token.i in self.name_at:
            return self.name_at[token.i], ""
        return self.topic, token.lower_


def _has_object(verb: Token) -> bool:
    return _child(verb, ["agent", "prep", "dobj"]) is not None
