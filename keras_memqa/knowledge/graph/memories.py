"""The one form that facts, tables and documents all end in."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from keras_memqa.knowledge.graph.values import MONTH_PATTERN
from keras_memqa.knowledge.sources.facts import Fact
from keras_memqa.text.english import FUNCTION_WORDS, English

_DATE = re.compile(
    rf"(?i)(?:1[5-9]|20)\d\d|\d{{1,4}}([-/.])\d\d?\1\d{{1,4}}(?:[ T].*)?"
    rf"|(?:\d\d?\w*\W+)?{MONTH_PATTERN}\W+[\d, ]*\d(?:st|nd|rd|th)?"
    r"|(?:next |last )?(?:mon|tues|wednes|thurs|fri|satur|sun)day"
)
_FACTS_SAMPLED = 50  # of each relation, to tell what kind its values are


class Key(NamedTuple):
    """What a memory is addressed by. Each field but `relation` is tokens with spaces between them.

    Attributes:
        words: The key as the model embeds it.
        value_words: What the model is told of the value.
        names: The stems that name it, to match against a question.
        closest: What names it most exactly: a relation's words as written, to tell "creator" from
            "created"; the stems that lead up to a mention.
        cues: The stems of other words that ask for it.
        relation: For a fact's key, its relation after `>`, or after `<` if it is read backwards.
    """

    words: str
    value_words: str = ""
    names: str = ""
    closest: str = ""
    cues: str = ""
    relation: str = ""


@dataclass
class Memories:
    """Links from a subject through a key to a value, each with the passage that says so.

    Attributes:
        spellings: Each way in which an entity is written, and its number.
        keys: Each key and its number. Key 0 belongs to no link: it stands for "none of these".
        links: For each link, four numbers: its subject's spelling, key, value's spelling and passage.
        passages: Each passage's text and source.
    """

    spellings: dict[str, int] = field(default_factory=dict)
    keys: dict[Key, int] = field(default_factory=lambda: {Key("<none>"): 0})
    links: list[int] = field(default_factory=list)
    passages: list[tuple[str, str]] = field(default_factory=list)

    def link(self, subject: str, key: Key, value: str) -> None:
        """Adds a link that the last passage supports."""
        self.links += (
            self.spellings.setdefault(subject, len(self.spellings)),
            self.keys.setdefault(key, len(self.keys)),
            self.spellings.setdefault(value, len(self.spellings)),
            len(self.passages) - 1,
        )


def is_date(text: str) -> bool:
    return bool(_DATE.fullmatch(text))


def value_kind(text: str) -> str:
    if is_date(text):
        return "<date>"
    if re.match(r"\W*\d", text):
        return "<number>"
    return "<name>" if text[0].isupper() else "<word>"


def heading_words(relation: str) -> list[str]:
    """`directed_by` and `directedBy` as ["directed", "by"]."""
    spaced = re.sub(r"([a-z])([A-Z])", r"\1 \2", relation)
    return re.findall(r"[^\W_]+", spaced.casefold())


def relation_words(relation: str) -> list[str]:
    """`heading_words` without a remark in brackets, as in `Height (cm)`."""
    return heading_words(re.sub(r"(?<=\w)\s*[(\[].*", "", relation)) or [relation]


def content_words(words: list[str]) -> list[str]:
    return [word for word in words if word not in FUNCTION_WORDS] or words


def fact_memories(facts: Sequence[Fact], related: Mapping[str, Sequence[str]]) -> Memories:
    """Each fact in both directions. `related` gives further words that ask for a relation."""
    samples: dict[str, list[Fact]] = {}
    for fact in facts:
        sample = samples.setdefault(fact.relation, [])
        if len(sample) < _FACTS_SAMPLED:
            sample.append(fact)
    english = English()
    asked_with = english.asked_with()
    words = [relation_words(relation) for relation in samples]
    all_stems = english.stems_of([" ".join(name) for name in words])
    name_stems = english.stems_of([" ".join(content_words(name)) for name in words])
    related_stems = english.stems_of([" ".join(related.get(relation, ())) for relation in samples])
    stem_of = _stem_of(english, [word for cues in asked_with.values() for word in cues])

    keys = {}
    for index, (relation, sample) in enumerate(samples.items()):
        kinds = {
            ">": _commonest([value_kind(fact.value) for fact in sample]),
            "<": _commonest([value_kind(fact.subject) for fact in sample]),
        }
        cues = [stem_of[word] for stem in name_stems[index] for word in asked_with.get(stem, ())]
        if kinds[">"] == "<date>":
            cues += [stem_of["when"], stem_of["date"], "year"]
        cues += related_stems[index]
        keys[relation] = [
            Key(
                words=" ".join([way, *(way + stem for stem in all_stems[index])]),
                value_words=kind,
                names=" ".join(name_stems[index]),
                closest=" ".join(content_words(words[index])),
                cues=" ".join(cue for cue in dict.fromkeys(cues) if cue not in name_stems[index]),
                relation=way + relation,
            )
            for way, kind in kinds.items()
        ]

    memories = Memories()
    for subject, relation, value, source in facts:
        memories.passages.append((f"{subject} | {relation} | {value}", source))
        forward, backward = keys[relation]
        memories.link(subject, forward, value)
        memories.link(value, backward, subject)
    return memories


def _stem_of(english: English, words: list[str]) -> dict[str, str]:
    return {word: stems[0] for word, stems in zip(words, english.stems_of(words), strict=True)}


def _commonest(items: list[str]) -> str:
    return max(sorted(set(items)), key=items.count)
