"""Questions about facts, worded from the names of their relations."""

from collections.abc import Mapping, Sequence

import numpy as np

from keras_memqa.knowledge.graph.chains import Reading
from keras_memqa.knowledge.graph.index import FactIndex
from keras_memqa.knowledge.graph.memories import content_words, relation_words
from keras_memqa.knowledge.questions import templates
from keras_memqa.knowledge.questions.writer import UNSEEN_WORD, Generated, QuestionWriter
from keras_memqa.text.english import FUNCTION_WORDS, English

_LABELS = ("id", "code", "name", "no")


class FactQuestionWriter(QuestionWriter):
    """`related` gives further words that ask for a relation."""

    index: FactIndex

    def __init__(self, index: FactIndex, related: Mapping[str, Sequence[str]], seed: int) -> None:
        english = English()
        super().__init__(index, seed, _idle_nouns(index, related, english))
        self._is_forward = index.is_forward
        self._opposite = index.opposite_keys()
        by_key = np.argsort(index.key, kind="stable")
        key_ends = np.searchsorted(index.key[by_key], range(1, index.common_keys + 1))
        self._links_by_key = np.split(by_key, key_ends)
        asked_with = english.asked_with()
        self._cues = []
        for key in range(index.key_count):
            cues = [word for stem in index.key_tokens(key, "names") for word in asked_with.get(stem, ())]
            self._cues.append([*cues, *related.get(index.relation(key), ())])

    def chained_keys(self) -> list[int]:
        """The forward keys whose values mostly have facts of their own, so that a second hop is natural."""
        if self.index.has_rare_keys:
            return []  # an open set of relations has no such order
        chained = []
        for key in np.flatnonzero(self._is_forward).tolist():
            values = np.unique(self.index.value[self._links_by_key[key]])
            sample = values[:: 1 + len(values) // 100]
            if np.mean([bool(self._forward_keys(value)) for value in sample]) >= 0.5:
                chained.append(key)
        return chained

    def write_chained(self, count: int) -> list[Generated]:
        chained = self.chained_keys()
        if not chained:
            return []
        written = []
        for _ in range(count):
            link = self.rng.choice(self._links_by_key[self.rng.choice(chained)])
            written += self._either_way(link) if self._by_chance(0.3) else self._two_hops(link)
        return written

    def _two_hops(self, link: int) -> list[Generated]:
        """A question that follows this link and then another, if its value has one."""
        entity = int(self.index.subject[link])
        first = int(self.index.key[link])
        onward = self._forward_keys(self.index.value[link])
        if not onward:
            return []
        second = self.rng.choice(onward)
        by_cue = self._content_cues(second) and self._by_chance(0.3)
        template = self.rng.choice(templates.TWO_HOPS_CUE if by_cue else templates.TWO_HOPS)
        template = template.replace("{first}", self._name(first))
        return [self._fill(template, entity, second, Reading(entity, (first, second), True))]

    def _either_way(self, link: int) -> list[Generated]:
        """A question from each end of the link, which only their wordings tell apart."""
        forward = int(self.index.key[link])
        ends = [
            (int(self.index.subject[link]), forward, ">"),
            (int(self.index.value[link]), int(self._opposite[forward]), "<"),
        ]
        written = []
        for entity, key, direction in ends:
            template = self.rng.choice(templates.DIRECTED[direction])
            if not self._is_verb(key) and self._can_fill(template, key):
                written.append(self._fill(template, entity, key, Reading(entity, (key,))))
        return written

    def _link_by_kind(self) -> int | None:
        if not self._by_chance(0.8):
            return None
        return self.rng.choice(self._links_by_key[self.rng.randrange(1, self.index.common_keys)])

    def _template(self, entity: int, key: int) -> str:
        forward = self._is_forward[key]
        if not forward and self._by_chance(0.15) and len(self.index.keys_of(entity)) == 1:
            return self.rng.choice(templates.BACKWARD_BARE)
        cues = list(self._cues[key])
        if forward and self._gives_dates(key):
            cues.append("when")
        if cues and self._by_chance(0.35):
            by_cue = templates.BACKWARD_CUE
            if forward:
                by_cue = templates.FORWARD_CUE.get(self.rng.choice(cues), templates.FORWARD_CUE[""])
            usable = [template for template in by_cue if self._can_fill(template, key)]
            if usable:
                return self.rng.choice(usable)
        if self._is_verb(key):
            return self.rng.choice(templates.FORWARD_VERB if forward else templates.BACKWARD_VERB)
        return self.rng.choice(templates.FORWARD if forward else templates.BACKWARD)

    def _unanswerable_template(self, entity: int, key: int) -> str:
        template = self.rng.choice(templates.UNANSWERABLE)
        draw = self.rng.random()
        if draw < 0.1:  # "where is it", with no relation for places
            cue = self.rng.choice([cue for cue in templates.FORWARD_CUE if cue])
            if not any(cue in self.index.key_tokens(own, "cues") for own in self.index.keys_of(entity)):
                return self.rng.choice(templates.FORWARD_CUE[cue]).replace("{c}", "{x}")
        elif draw < 0.3:  # "end date" is not "start date"
            name = content_words(relation_words(self.index.relation(key)))
            last_word = name[-1] if len(name) > 1 else "{c}"
            return self.rng.choice(templates.OTHER_KIND).replace("{last}", last_word)
        elif draw > 0.6 and self._gives_dates(key):
            return self.rng.choice(templates.NOT_A_DATE)
        return template

    def _key_word(self, blank: str, key: int) -> str:
        if blank == "r":
            return self._name(key)
        return self.rng.choice(self._content_cues(key) or [UNSEEN_WORD])

    def _name(self, key: int) -> str:
        """The relation's name, or a part of it."""
        words = relation_words(self.index.relation(key))
        if self._is_verb(key) and self._by_chance(0.7):
            return " ".join(words[1:] if words[0] in FUNCTION_WORDS else words)
        content = content_words(words)
        name = " ".join(content) if self._by_chance(0.5) else self.rng.choice(content)
        # Another form of the same word has the stem, but not the spelling.
        if self._by_chance(0.5) and not name.endswith("s") and len(name) > 3:
            return name + "s"
        return name

    def _is_verb(self, key: int) -> bool:
        last = relation_words(self.index.relation(key))[-1]
        return last in FUNCTION_WORDS and last != "by"

    def _forward_keys(self, entity: int) -> list[int]:
        return [key for key in self.index.keys_of(entity) if self._is_forward[key]]

    def _content_cues(self, key: int) -> list[str]:
        return [word for word in self._cues[key] if word not in FUNCTION_WORDS]

    def _can_fill(self, template: str, key: int) -> bool:
        return "{c}" not in template or bool(self._content_cues(key))


def _idle_nouns(index: FactIndex, related: Mapping[str, Sequence[str]], english: English) -> list[str]:
    """Known words that may ask for nothing: "employee" beside "Employee ID", and those near a name."""
    names = [content_words(relation_words(index.relation(key))) for key in range(1, index.common_keys)]
    labelled = sorted({words[0] for words in names if len(words) > 1 and words[-1] in _LABELS})
    nearby = sorted({word for words in related.values() for word in words})
    in_names = {index.tokens[token] for token in np.unique(index.bags["names"])}
    stems = english.stems_of(nearby)
    return labelled + [word for word, own in zip(nearby, stems, strict=True) if in_names.isdisjoint(own)]
