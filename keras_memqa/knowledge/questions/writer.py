"""Training questions made from the knowledge itself, and questions that it cannot answer."""

import random
import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from keras_memqa.knowledge.graph.chains import Reading
from keras_memqa.knowledge.graph.index import Index
from keras_memqa.knowledge.graph.memories import content_words, relation_words
from keras_memqa.knowledge.questions import templates
from keras_memqa.text.english import FUNCTION_WORDS, English

UNSEEN_WORD = "qzxj"
_LABELS = ("id", "code", "name", "no")


class Generated(NamedTuple):
    """A question, the same with a blank for its entity, and its reading; None if it has no answer."""

    text: str
    wording: str
    reading: Reading | None


def _links_by_way(index: Index) -> list[list[int]]:
    """The links to names, dates and titles: those from a title, those to one, and the others."""
    tokens = np.array(index.tokens, object)
    way, kind = (tokens[index.bags[field][index.key, 0]] for field in ("words", "value_words"))
    worded = (kind != "<word>") & index.bags["closest"][index.key].any(axis=1)
    from_title, to_title = way == "<from-title>", way == "<to-title>"
    return [
        np.flatnonzero(worded & chosen).tolist() for chosen in (from_title, to_title, ~from_title & ~to_title)
    ]


class QuestionWriter:
    """Writes questions about an index. The same seed gives the same questions."""

    def __init__(self, index: Index, related: Mapping[str, Sequence[str]], seed: int) -> None:
        self.index, self.rng = index, random.Random(seed)
        self.names = dict(zip(index.names.entity_of.tolist(), index.spellings, strict=True))
        self.subjects = np.unique(index.subject)
        order = np.argsort(index.key, kind="stable")
        self.links_by_key = np.split(
            order, np.searchsorted(index.key[order], range(1, index.common_keys + 1))
        )
        self.links_by_way = [] if index.holds_facts else _links_by_way(index)
        english = English()
        asked_with = english.asked_with()
        self.cues = [
            [
                *(word for stem in index.key_tokens(key, "names") for word in asked_with.get(stem, ())),
                *related.get(name[1:], ()),
            ]
            for key, name in enumerate(index.relations)
        ]
        # Known words that may ask for nothing, as "employee" may beside "Employee ID".
        names = [content_words(relation_words(name[1:])) for name in index.relations[1 : index.common_keys]]
        self.idle_nouns = sorted({words[0] for words in names if words[-1] in _LABELS and words[1:]})
        nearby = sorted({word for words in related.values() for word in words})
        in_names = {index.tokens[token] for token in np.unique(index.bags["names"])}
        stems = english.stems_of(nearby)
        self.idle_nouns += [
            word for word, found in zip(nearby, stems, strict=True) if in_names.isdisjoint(found)
        ]

    def write(self, count: int) -> list[Generated]:
        return [
            self._unanswerable() if self.rng.random() < 0.25 else self._answerable() for _ in range(count)
        ]

    def write_answerable(self, count: int) -> list[Generated]:
        """Without the unanswerable wordings. A few still have no reading."""
        return [self._answerable() for _ in range(count)]

    def chained_keys(self) -> list[int]:
        """The forward keys whose values mostly have facts of their own, so that a second hop is natural."""
        if self.index.has_rare_keys:
            return []  # an open set of relations has no such order
        forward = [key for key in range(1, self.index.common_keys) if self._is_forward(key)]
        values = {key: np.unique(self.index.value[self.links_by_key[key]]) for key in forward}
        samples = {key: found[:: 1 + len(found) // 100] for key, found in values.items()}
        return [key for key in forward if np.mean([bool(self._forward_keys(v)) for v in samples[key]]) >= 0.5]

    def write_chained(self, count: int) -> list[Generated]:
        written, chained = [], self.chained_keys()
        for _ in range(count if chained else 0):
            link = self.rng.choice(self.links_by_key[self.rng.choice(chained)])
            entity, first = int(self.index.subject[link]), int(self.index.key[link])
            if self.rng.random() < 0.3:
                written += self._either_way(entity, first, int(self.index.value[link]))
            elif seconds := self._forward_keys(self.index.value[link]):
                second = self.rng.choice(seconds)
                by_cue = self._content_cues(second) and self.rng.random() < 0.3
                template = self.rng.choice(templates.TWO_HOPS_CUE if by_cue else templates.TWO_HOPS)
                template = template.replace("{first}", self._name(first))
                written.append(self._fill(template, entity, second, Reading(entity, (first, second), True)))
        return written

    def _either_way(self, subject: int, key: int, value: int) -> list[Generated]:
        back = self.index.relations.index("<" + self.index.relations[key][1:])
        written = []
        for entity, way in ((subject, key), (value, back)):
            template = self.rng.choice(templates.DIRECTED[self.index.relations[way][0]])
            if not self._is_verb(way) and (self._content_cues(way) or "{c}" not in template):
                written.append(self._fill(template, entity, way, Reading(entity, (way,))))
        return written

    def _is_verb(self, key: int) -> bool:
        last = relation_words(self.index.relations[key][1:])[-1]
        return last in FUNCTION_WORDS and last != "by"

    def _gives_dates(self, key: int) -> bool:
        return self.index.key_tokens(key, "value_words")[:1] == ["<date>"]

    def _is_forward(self, key: int) -> bool:
        return self.index.relations[key][0] == ">"

    def _forward_keys(self, entity: int) -> list[int]:
        keys = np.unique(self.index.key[self.index.links_of(entity)]).tolist()
        return [key for key in keys if key < self.index.common_keys and self._is_forward(key)]

    def _any_link(self) -> tuple[int, int]:
        """Rare entities and relations come up as often as common ones."""
        links = self.index.links_of(self.rng.choice(self.subjects))
        link = self.rng.randrange(links.start, links.stop)
        if self.index.holds_facts and self.rng.random() < 0.8:
            link = self.rng.choice(self.links_by_key[self.rng.randrange(1, self.index.common_keys)])
        elif not self.index.holds_facts and self.rng.random() < 0.9:
            link = self.rng.choice(self.rng.choice(self.links_by_way) or [link])
        return int(self.index.subject[link]), int(self.index.key[link])

    def _answerable(self) -> Generated:
        entity, key = self._any_link()
        template = (
            self._relation_template(entity, key) if self.index.holds_facts else self._passage_template(key)
        )
        if self._gives_dates(key) and re.search(r"\b(who|whom|where)\b", template):
            return self._fill(template, entity, key, None)
        if self.rng.random() < 0.08:  # only a part of the name is known, so this is someone else
            stranger = self.rng.choice(["{e} " + UNSEEN_WORD.title(), UNSEEN_WORD.title() + " {e}"])
            return self._fill(template.replace("{e}", stranger), entity, key, None)
        return self._fill(template, entity, key, Reading(entity, (key,)))

    def _unanswerable(self) -> Generated:
        entity, key = self._any_link()
        template = self.rng.choice(templates.UNANSWERABLE)
        if not self.index.holds_facts:
            return self._fill(re.sub("{[rc]}", "{x}", template), entity, key, None)
        chance, name = self.rng.random(), content_words(relation_words(self.index.relations[key][1:]))
        if chance < 0.1:  # "where is it", with no relation for places
            cue = self.rng.choice([cue for cue in templates.FORWARD_CUE if cue])
            own = np.unique(self.index.key[self.index.links_of(entity)])
            if not any(cue in self.index.key_tokens(one, "cues") for one in own):
                template = self.rng.choice(templates.FORWARD_CUE[cue]).replace("{c}", "{x}")
        elif chance > 0.6 and self._gives_dates(key):
            template = self.rng.choice(templates.NOT_A_DATE)
        elif chance < 0.3:  # "end date" is not "start date"
            template = self.rng.choice(templates.OTHER_KIND).replace(
                "{last}", name[-1] if name[1:] else "{c}"
            )
        return self._fill(template, entity, key, None)

    def _relation_template(self, entity: int, key: int) -> str:
        rng, forward = self.rng, self._is_forward(key)
        cues = self.cues[key] + ["when"] * (forward and self._gives_dates(key))
        if not forward and rng.random() < 0.15 and len(set(self.index.key[self.index.links_of(entity)])) == 1:
            return rng.choice(templates.BACKWARD_BARE)
        if cues and rng.random() < 0.35:
            worded = (
                templates.FORWARD_CUE.get(rng.choice(cues), templates.FORWARD_CUE[""])
                if forward
                else templates.BACKWARD_CUE
            )
            if usable := [t for t in worded if "{c}" not in t or self._content_cues(key)]:
                return rng.choice(usable)
        if self._is_verb(key):
            return rng.choice(templates.FORWARD_VERB if forward else templates.BACKWARD_VERB)
        return rng.choice(templates.FORWARD if forward else templates.BACKWARD)

    def _passage_template(self, key: int) -> str:
        """A question word, the entity, and the words that lead up to the answer."""
        rng, index = self.rng, self.index
        near = index.key_tokens(key, "names") or index.key_tokens(key, "cues") or ["{x}"]
        words = [rng.choice(index.key_tokens(key, "closest") or near)]
        kind = index.key_tokens(key, "value_words")[0]
        if kind == "<date>" and rng.random() < 0.5:  # a date belongs to its whole sentence
            words = [rng.choice(index.key_tokens(key, "cues"))]
        elif rng.random() < 0.2:
            words.append(rng.choice(near))
        asks = rng.choice(templates.QUESTION_WORDS.get(kind, ["what", "what {n}", "which {n}"]))
        template = rng.choice(templates.TO_TITLE if kind == "<title>" else templates.TO_MENTION)
        return template.replace("{a}", asks).replace("{w}", " ".join(dict.fromkeys(words)))

    def _content_cues(self, key: int) -> list[str]:
        return [word for word in self.cues[key] if word not in FUNCTION_WORDS]

    def _name(self, key: int) -> str:
        words = relation_words(self.index.relations[key][1:])
        if self._is_verb(key) and self.rng.random() < 0.7:
            return " ".join(words[words[0] in FUNCTION_WORDS :])
        content = content_words(words)
        name = " ".join(content) if self.rng.random() < 0.5 else self.rng.choice(content)
        # Another form of the same word has the stem, but not the spelling.
        return name + "s" * (self.rng.random() < 0.5 and name[-1] != "s" and len(name) > 3)

    def _fill(self, template: str, entity: int, key: int, reading: Reading | None) -> Generated:
        rng = self.rng
        if rng.random() < 0.25:
            template = template.replace("{e}", "the {n} {e}" if rng.random() < 0.7 else "the {e}")
        if rng.random() < 0.05:
            template = rng.choice(templates.OPENINGS) + template

        def word(match: re.Match[str]) -> str:
            if match[1] == "r":
                return self._name(key)
            if match[1] == "c":
                return rng.choice(self._content_cues(key) or [UNSEEN_WORD])
            if match[1] == "n" and self.idle_nouns and rng.random() < 0.4:
                return rng.choice(self.idle_nouns)
            return UNSEEN_WORD

        wording = re.sub("{([rcnx])}", word, template) + rng.choice(["?", "?", ""])
        if rng.random() < 0.15:
            wording = re.sub(r"\b(who|what|where|when) is\b", r"\1's", wording)
        if rng.random() < 0.2:
            wording = wording.replace(" is ", " was ").replace(" does ", " did ").replace(" are ", " were ")
        wording = wording[0].upper() + wording[1:] if rng.random() < 0.5 else wording
        text = wording.replace("{e}", self.names[entity])
        return Generated(text.lower() if rng.random() < 0.25 else text, wording.replace("{e}", ""), reading)
