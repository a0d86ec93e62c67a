"""Documents as memories: a mention's surroundings are the key, and the mention is the value."""

import logging
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import takewhile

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
_BETWEEN = 8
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
    names = Names(spellings)
    entity_of = dict(zip(titles, names.entity_of.tolist(), strict=False))
    sentences = sentences_of(documents)
    spotted = spot([sentence.text for sentence in sentences], spellings, names)
    common = Counter(m.spelling for found in spotted for m in found.mentions if not m.proper)
    frequent = {word: count for word, count in common.most_common() if count > _FREQUENT}
    if frequent:
        logger.info("%d words are too frequent to look up by: %s.", len(frequent), some_of(frequent))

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
            key = windows.key(mention)
            if title and mention.entity != windows.title:
                memories.link(title, _marked(key, "<from-title>"), mention.spelling)
                if leads_back and mention.spelling not in frequent:
                    memories.link(
                        mention.spelling, _marked(key, "<to-title>")._replace(value_words="<title>"), title
                    )
        for left, right, between in windows.neighbours():
            for subject, mark, value in ((left, "<from-left>", right), (right, "<from-right>", left)):
                key = _marked(windows.key(value), mark)._replace(closest=between)
                memories.link(subject.spelling, key, value.spelling)
    if not memories.links:
        raise InputError("the documents mention none of the entities")
    return memories


def _marked(key: Key, mark: str) -> Key:
    return Key(f"{mark} {key.words}", *key[1:])


class _Windows:
    """One sentence with each proper name as one token, and each list of names as one too."""

    def __init__(self, found: Spotted, title: int, number: int, representation: str) -> None:
        self.found, self.title, self.number, self.representation = found, title, number, representation
        self.words: list[str] = []
        self.place: dict[int, tuple[int, int]] = {}  # a token's word, and its rank in that word's list
        starts = {mention.start: mention for mention in found.mentions if mention.proper}
        position, rank = 0, 0
        while position < len(found.stems):
            mention = starts.get(position)
            word = found.stems[position]
            if mention:
                word = "<title>" if mention.entity == title else value_kind(mention.spelling)
            joined = word == "<name>" and self.words[-2:] == ["<name>", "and"]
            listed = word == "<name>" and self.words[-1:] == ["<name>"] and found.tokens[position - 1] == ","
            if joined:
                self.words.pop()
            if joined or listed:
                rank += 1
            elif word:
                self.words.append(word)
                rank = rank if word == "and" else 0
            self.place[position] = (len(self.words) - 1, rank)
            position = mention.end if mention else position + 1

    def neighbours(self) -> Iterator[tuple[Mention, Mention, str]]:
        """Pairs of names that a few words relate, as in "Ana founded Acme in 1999", and those words."""
        names = [m for m in self.found.mentions if m.proper and m.entity != self.title]
        for index, left in enumerate(names):
            for right in names[index + 1 : index + 1 + _NEIGHBOURS]:
                between = self.words[self.place[left.start][0] + 1 : self.place[right.start][0]]
                if left.entity != right.entity and 0 < len(between) <= _BETWEEN:
                    yield left, right, _content(between)

    def _lead_in(self, centre: int) -> list[str]:
        """The content words since the last name, as in "written and later revised by"."""
        words = takewhile(lambda word: word != "<name>", reversed(self.words[max(centre - 8, 0) : centre]))
        return [word for word in words if word not in FUNCTION_WORDS][:3]

    def key(self, mention: Mention) -> Key:
        centre, rank = self.place[mention.start]
        own = [stem for stem in self.found.stems[mention.start : mention.end] if stem]
        end = centre + (1 if mention.proper else len(own))
        left, right = self.words[max(centre - _REACH, 0) : centre], self.words[end : end + _REACH]
        wide = self.words[max(centre - _SENTENCE_REACH, 0) : centre] + self.words[end : end + _SENTENCE_REACH]
        kind = value_kind(mention.spelling) if mention.proper else "<word>"
        value_words = [kind, f"<{min(len(own), 3)}-words>", *own[-2:] * (kind != "<date>")]
        lead_in = self._lead_in(centre)
        if self.representation == "sentences":
            words = sorted(set(self.words[max(centre - _SENTENCE_REACH, 0) : centre + _SENTENCE_REACH]))
        elif self.representation == "windows":
            words = [*left, *right]
        else:
            words = [
                *(f"{word}@-{away}" for away, word in enumerate(reversed(left), 1)),
                *(f"{word}@{away}" for away, word in enumerate(right, 1)),
                *(f"{word}@0" for word in value_words[:1] + value_words[-1:]),
                *(f"{word}@before" for word in lead_in),
                f"<rank-{min(rank, 3)}>",
                f"<sentence-{min(self.number, 4)}>",
            ]
        # "directed by X", "written and directed by X", or else "X founded"
        joined = 2 if "and" in left[1:-1] and left[-1] in FUNCTION_WORDS else 1
        closest = [word for word in lead_in[:joined] if not word.startswith("<")] or right[:1]
        near = wide if self.representation == "sentences" else left + right
        return Key(
            words=" ".join(words),
            value_words=" ".join(value_words),
            names=_content(near),
            closest=_content(closest) if self.representation in ("centred", "titled") else "",
            cues=f"{_content(wide)} {_ASKED_BY_KIND.get(kind, '')}".strip(),
        )


def _content(words: list[str]) -> str:
    return " ".join(dict.fromkeys(w for w in words if w not in FUNCTION_WORDS and not w.startswith("<")))
