"""Documents as memories: a mention's surroundings are the key, and the mention is the value."""

import logging
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from keras_memqa.catalog import REPRESENTATIONS
from keras_memqa.errors import InputError, check_name, some_of
from keras_memqa.knowledge.graph.memories import Key, Memories, value_kind
from keras_memqa.knowledge.graph.names import Names
from keras_memqa.knowledge.graph.spotting import Mention, Spotted, sentences_of, spot
from keras_memqa.knowledge.sources.documents import Document
from keras_memqa.text.english import FUNCTION_WORDS

logger = logging.getLogger(__name__)

_REACH = 4  # words on each side of a window's centre
_SENTENCE_REACH = 15
_NEIGHBOURS = 3  # names on each side through which a mention can be found
_MOST_WORDS_BETWEEN = 8  # of two names that are related
_LEAD_IN_REACH = 8
_FREQUENT = 1000
_ASKED_BY_KIND = {"<date>": "when year date", "<number>": "many much"}


def document_memories(
    documents: Sequence[Document], entities: Sequence[str], representation: str
) -> Memories:
    """Each mention can be reached from its document's title, and from the names near it.

    Args:
        representation: A key is the mention's sentence (`sentences`), the words around it
            (`windows`), or those marked with their places and with the centre (`centred`).
            `titled` adds the way back, from a mention to the title.
    """
    check_name("representation", representation, REPRESENTATIONS)
    titles = list(dict.fromkeys(document.name for document in documents if document.name))
    spellings = [*titles, *entities]
    names = Names.of(spellings)
    entity_of = dict(zip(titles, names.entity_of.tolist(), strict=False))
    sentences = sentences_of(documents)
    spotted = spot([sentence.text for sentence in sentences], spellings, names)
    frequent = _frequent_words(spotted)
    # A file's name, such as "notes", is no answer unless the texts use it as a name.
    named = {m.entity for found in spotted for m in found.mentions if m.proper}

    memories = Memories()
    for sentence, found in zip(sentences, spotted, strict=True):
        memories.passages.append((sentence.text, sentence.source))
        title = sentence.document.name
        windows = _Windows(found, entity_of.get(title, -1), sentence.number, representation)
        leads_back = representation == "titled" and (
            windows.title in named or not sentence.document.named_by_file
        )
        for mention in found.mentions:
            if not title or mention.entity == windows.title:
                continue
            key = windows.key(mention)
            memories.link(title, _marked(key, "<from-title>"), mention.spelling)
            if leads_back and mention.spelling not in frequent:
                to_title = _marked(key, "<to-title>")._replace(value_words="<title>")
                memories.link(mention.spelling, to_title, title)
        for left, right, between in windows.neighbours():
            for subject, mark, value in ((left, "<from-left>", right), (right, "<from-right>", left)):
                key = _marked(windows.key(value), mark)._replace(closest=between)
                memories.link(subject.spelling, key, value.spelling)
    if not memories.links:
        raise InputError("the documents mention none of the entities")
    return memories


def _frequent_words(spotted: Sequence[Spotted]) -> list[str]:
    """The entities that are common words with too many mentions to look anything up by."""
    uses = Counter(mention.spelling for found in spotted for mention in found.mentions if not mention.proper)
    frequent = [word for word, count in uses.most_common() if count > _FREQUENT]
    if frequent:
        logger.info("%d words are too frequent to look up by: %s.", len(frequent), some_of(frequent))
    return frequent


def _marked(key: Key, mark: str) -> Key:
    return key._replace(words=f"{mark} {key.words}")


class _Place(NamedTuple):
    """Where a token stands: at which of a sentence's words, and how far on in the list which that is."""

    word: int
    rank: int


class _Windows:
    """One sentence with each proper name as one word, and each list of names as one too."""

    def __init__(self, found: Spotted, title: int, number: int, representation: str) -> None:
        self.found = found
        self.title = title
        self.number = number
        self.representation = representation
        self.words: list[str] = []
        self.place: dict[int, _Place] = {}
        self._gather_words()

    def _gather_words(self) -> None:
        name_at = {mention.start: mention for mention in self.found.mentions if mention.proper}
        position = 0
        rank = 0
        while position < len(self.found.stems):
            mention = name_at.get(position)
            word = self.found.stems[position]
            if mention:
                word = "<title>" if mention.entity == self.title else value_kind(mention.spelling)
            after_and = self.words[-2:] == ["<name>", "and"]
            after_comma = self.words[-1:] == ["<name>"] and self.found.tokens[position - 1] == ","
            if word == "<name>" and (after_and or after_comma):
                rank += 1
                if after_and:
                    self.words.pop()
            elif word:
                self.words.append(word)
                if word != "and":
                    rank = 0
            self.place[position] = _Place(len(self.words) - 1, rank)
            position = mention.end if mention else position + 1

    def neighbours(self) -> Iterator[tuple[Mention, Mention, str]]:
        """Pairs of names that a few words relate, as in "Ana founded Acme in 1999", and those words."""
        names = [m for m in self.found.mentions if m.proper and m.entity != self.title]
        for index, left in enumerate(names):
            for right in names[index + 1 : index + 1 + _NEIGHBOURS]:
                between = self.words[self.place[left.start].word + 1 : self.place[right.start].word]
                if left.entity != right.entity and 0 < len(between) <= _MOST_WORDS_BETWEEN:
                    yield left, right, _content(between)

    def _lead_in(self, centre: int) -> list[str]:
        """The content words since the last name, as in "written and later revised by"."""
        words = takewhile(
            lambda word: word != "<name>", reversed(self.words[max(centre - _LEAD_IN_REACH, 0) : centre])
        )
        return [word for word in words if word not in FUNCTION_WORDS][:3]

    def key(self, mention: Mention) -> Key:
        centre = self.place[mention.start].word
        own = [stem for stem in self.found.stems[mention.start : mention.end] if stem]
        end = centre + (1 if mention.proper else len(own))
        left = self.words[max(centre - _REACH, 0) : centre]
        right = self.words[end : end + _REACH]
        sentence_start = max(centre - _SENTENCE_REACH, 0)
        sentence = self.words[sentence_start:centre] + self.words[end : end + _SENTENCE_REACH]

        kind = value_kind(mention.spelling) if mention.proper else "<word>"
        value_words = [kind, f"<{min(len(own), 3)}-words>"]
        if kind != "<date>":
            value_words += own[-2:]

        near = left + right
        closest: list[str] = []
        if self.representation == "sentences":
            words = sorted(set(self.words[sentence_start : centre + _SENTENCE_REACH]))
            near = sentence
        elif self.representation == "windows":
            words = near
        else:
            words = self._centred_words(mention, left, right, value_words)
            closest = self._closest_words(centre, left, right)
        return Key(
            words=" ".join(words),
            value_words=" ".join(value_words),
            names=_content(near),
            closest=_content(closest),
            cues=f"{_content(sentence)} {_ASKED_BY_KIND.get(kind, '')}".strip(),
        )

    def _centred_words(
        self, mention: Mention, left: list[str], right: list[str], value_words: list[str]
    ) -> list[str]:
        """Each word marked with its place from the mention."""
        centre, rank = self.place[mention.start]
        return [
            *(f"{word}@-{away}" for away, word in enumerate(reversed(left), 1)),
            *(f"{word}@{away}" for away, word in enumerate(right, 1)),
            *(f"{word}@0" for word in (value_words[0], value_words[-1])),
            *(f"{word}@before" for word in self._lead_in(centre)),
            f"<rank-{min(rank, 3)}>",
            f"<sentence-{min(self.number, 4)}>",
        ]

    def _closest_words(self, centre: int, left: list[str], right: list[str]) -> list[str]:
        """The verbs of "directed by X" and of "written and directed by X", or else that of "X founded"."""
        verb_count = 2 if "and" in left[1:-1] and left[-1] in FUNCTION_WORDS else 1
        return [word for word in self._lead_in(centre)[:verb_count] if not word.startswith("<")] or right[:1]


def _content(words: list[str]) -> str:
    return " ".join(dict.fromkeys(w for w in words if w not in FUNCTION_WORDS and not w.startswith("<")))
