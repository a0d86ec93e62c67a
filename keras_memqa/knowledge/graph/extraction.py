"""Open information extraction: triples from a dependency parse."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from keras_memqa.data.entities import entity_spans, in_pieces, parse
from keras_memqa.errors import InputError
from keras_memqa.knowledge.graph.memories import is_date
from keras_memqa.knowledge.graph.names import Names
from keras_memqa.knowledge.graph.spotting import Spotted, sentences_of, spot
from keras_memqa.knowledge.sources.documents import Document
from keras_memqa.knowledge.sources.facts import Fact

# spaCy is optional, so its types are not imported.
Parsed = Any
Span = Any
Token = Any
Triple = tuple[str, str, str]

_SUBJECTS = ("nsubj", "nsubjpass")
_OBJECTS = ("dobj", "attr", "oprd", "dative")
_MODIFIERS = ("amod", "nummod", "compound", "nmod", "npadvmod")


class _Named(NamedTuple):
    """Words of a parsed sentence, and the entity that they name."""

    span: Span
    name: str


class _Referent(NamedTuple):
    """An entity, and the noun that stands between it and the verb: "Heat" and "score" in "its score won"."""

    name: str
    noun: str = ""


def extract_facts(documents: Sequence[Document], entities: Sequence[str] | None = None) -> list[Fact]:
    """The triples that the documents state about entities: those listed, or those that spaCy finds.

    "It", "he", "she" and a noun by which the document introduced its subject ("the film", after
    "X is a film") stand for that subject.
    """
    sentences = [
        sentence._replace(text=piece)
        for sentence in sentences_of(documents)
        for piece in in_pieces(sentence.text)
    ]
    # Titles such as "Meet Me in St. Louis" derail a parser; a pronoun does not.
    texts = [_with_pronoun(sentence.text, sentence.document.name) for sentence in sentences]
    spotted = spot(texts, list(entities), Names.of(entities)) if entities else [None] * len(texts)
    facts: list[Fact] = []
    document = None
    for sentence, parsed, found in zip(sentences, parse(texts), spotted, strict=True):
        if sentence.document is not document:
            document = sentence.document
            reader = _DocumentReader(document.name)
        mentions = _listed_mentions(parsed, found) if found else _parsed_mentions(parsed)
        for subject, relation, value in dict.fromkeys(reader.triples(parsed, mentions)):
            if subject and relation and value and subject != value:
                facts.append(Fact(subject, relation, value, sentence.source))
    if not facts:
        raise InputError("no fact could be extracted from the documents")
    return facts


def _with_pronoun(text: str, name: str) -> str:
    """The text with "It" in place of the name that it opens with, unless that is part of a longer name."""
    if not name or not text.startswith(name):
        return text
    rest = text.removeprefix(name)
    name_ends_here = rest[:1] in (" ", ",") and not rest[1:2].isupper()
    return f"It{rest}" if name_ends_here else text


def _parsed_mentions(parsed: Parsed) -> list[_Named]:
    return [_Named(span, span.text) for span in entity_spans(parsed)]


def _listed_mentions(parsed: Parsed, found: Spotted) -> list[_Named]:
    """The mentions that were found among our tokens, as spans of spaCy's."""
    text = parsed.text
    starts = []
    ends = []
    position = 0
    for token in found.tokens:
        start = max(text.find(token, position), position)
        position = start + len(token)
        starts.append(start)
        ends.append(position)
    mentions = []
    for mention in found.mentions:
        if span := parsed.char_span(starts[mention.start], ends[mention.end - 1], alignment_mode="expand"):
            mentions.append(_Named(span, mention.spelling))
    return mentions


def _child(token: Token, deps: Sequence[str]) -> Token | None:
    return next((child for child in token.children if child.dep_ in deps), None)


class _DocumentReader:
    """Reads one document's sentences in order, remembering who and what they are about."""

    def __init__(self, topic: str) -> None:
        self.topic = topic
        self.last_person = topic
        self.topic_nouns: set[str] = set()
        self.name_at: dict[int, str] = {}

    def triples(self, parsed: Parsed, mentions: list[_Named]) -> Iterator[Triple]:
        self.name_at = {token.i: name for span, name in mentions if not span.text.islower() for token in span}
        for token in parsed:
            if token.dep_ == "attr" and self._subject_of(token.head) == _Referent(self.topic):
                self.topic_nouns.add(token.lower_)
        for span, name in mentions:
            if span.root.pos_ not in ("VERB", "ADP", "PRON") or not span.text.islower():
                yield from self._about(span.root, name)
        for token in parsed:
            if token.dep_ in _SUBJECTS and token.ent_type_ == "PERSON" and token.i in self.name_at:
                self.last_person = self.name_at[token.i]

    def _about(self, token: Token, name: str) -> Iterator[Triple]:
        """The triples that have this mention at one end."""
        first = token
        while token.dep_ in ("conj", "appos") and token.head.pos_ != "VERB":
            token = token.head
        head = token.head
        if token.dep_ == "pobj":
            # In "written and directed by Ana", the first verb shares the second's object.
            sharing = [verb for verb in head.head.conjuncts if verb.i < head.i and not _has_object(verb)]
            for verb in [head.head, *sharing]:
                yield self._triple(verb, f"{self._phrase(verb, head)} {head.lower_}", name)
        elif token.dep_ in _OBJECTS:
            yield self._triple(head, head.lower_, name)
        elif token.dep_ in _SUBJECTS:
            # "Bo wrote the screenplay" says something of the document's subject.
            thing = _child(head, ["dobj"])
            if thing is None or thing.i not in self.name_at:
                noun = self._referent(thing).noun if thing is not None else ""
                yield self.topic, " ".join(filter(None, [noun, head.lower_, "by"])), name
        elif token.dep_ in _MODIFIERS:
            while head.dep_ in _MODIFIERS:
                head = head.head
            if head.i not in self.name_at:
                yield self._triple(head, f"{head.lower_} {_aspect(first, name)}", name)

    def _phrase(self, verb: Token, preposition: Token) -> str:
        thing = _child(verb, ["dobj"])
        if thing is not None and thing.i < preposition.i and thing.i not in self.name_at:
            return f"{verb.lower_} {thing.lower_}"
        return verb.lower_

    def _triple(self, word: Token, predicate: str, value: str) -> Triple:
        subject, noun = self._subject_of(word)
        if word.i in self.name_at:  # "Acme in Lisbon"
            return self.name_at[word.i], predicate.split()[-1], value
        if noun not in ("", word.lower_):
            predicate = f"{noun} {predicate}"
        if _child(word, ["neg"]) is not None:
            predicate = f"not {predicate}"
        return subject, predicate, value

    def _subject_of(self, word: Token) -> _Referent:
        """The entity that the clause round `word` is about, and the noun that stands between them."""
        for token in [word, *word.ancestors]:
            subject = _child(token, _SUBJECTS)
            if subject is not None and subject.tag_ not in ("WP", "WDT"):
                return self._referent(subject)
            if token.dep_ == "relcl" and token.head.i in self.name_at:
                return _Referent(self.name_at[token.head.i])
        return _Referent(self.topic)

    def _referent(self, token: Token) -> _Referent:
        if token.lower_ in ("he", "she"):
            return _Referent(self.last_person)
        if token.lower_ in ("it", "they", "this") or token.lower_ in self.topic_nouns:
            return _Referent(self.topic)
        if token.i in self.name_at:
            return _Referent(self.name_at[token.i])
        return _Referent(self.topic, token.lower_)


def _aspect(modifier: Token, name: str) -> str:
    """What a modifier says of its noun, as "1995", "French" and "drama" do of "film"."""
    if is_date(name):
        return "date"
    return "origin" if modifier.ent_type_ == "NORP" else "kind"


def _has_object(verb: Token) -> bool:
    return _child(verb, ["agent", "prep", "dobj"]) is not None
