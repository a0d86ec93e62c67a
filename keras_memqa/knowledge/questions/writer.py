"""Training questions made from the knowledge itself, and questions that it cannot answer."""

import random
import re
from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from keras_memqa.knowledge.graph.chains import Reading
from keras_memqa.knowledge.graph.index import Index
from keras_memqa.knowledge.questions import templates

UNSEEN_WORD = "qzxj"


class Generated(NamedTuple):
    """A question, the same with a blank for its entity, and its reading; None if it has no answer."""

    text: str
    wording: str
    reading: Reading | None


class QuestionWriter(ABC):
    """Fills `templates` with an index's names and words. The same seed gives the same questions.

    Args:
        idle_nouns: Words that the model knows and that ask for nothing.
    """

    def __init__(self, index: Index, seed: int, idle_nouns: Sequence[str] = ()) -> None:
        self.index = index
        self.rng = random.Random(seed)
        self._idle_nouns = idle_nouns
        self._name_of = dict(zip(index.names.entity_of.tolist(), index.spellings, strict=True))
        self._subjects = np.unique(index.subject)

    @abstractmethod
    def _link_by_kind(self) -> int | None:
        """Mostly a link of a kind chosen evenly, so that rare kinds come up too; now and then None."""

    @abstractmethod
    def _template(self, entity: int, key: int) -> str:
        """A wording that asks for the entity's values under the key."""

    @abstractmethod
    def _unanswerable_template(self, entity: int, key: int) -> str:
        """A wording that asks for something else."""

    def _key_word(self, blank: str, key: int) -> str:
        """What stands for `{r}` or `{c}`."""
        return UNSEEN_WORD

    def write(self, count: int) -> list[Generated]:
        return [self._unanswerable() if self._by_chance(0.25) else self._answerable() for _ in range(count)]

    def write_answerable(self, count: int) -> list[Generated]:
        """Without the unanswerable wordings. A few still have no reading."""
        return [self._answerable() for _ in range(count)]

    def write_chained(self, count: int) -> list[Generated]:
        """About that many questions of two hops, where the knowledge lends itself to them."""
        return []

    def _by_chance(self, probability: float) -> bool:
        return self.rng.random() < probability

    def _gives_dates(self, key: int) -> bool:
        return self.index.key_tokens(key, "value_words")[:1] == ["<date>"]

    def _any_link(self) -> tuple[int, int]:
        """An entity and one of its keys. Rare entities come up as often as common ones."""
        links = self.index.links_of(self.rng.choice(self._subjects))
        of_any_entity = self.rng.randrange(links.start, links.stop)
        of_any_kind = self._link_by_kind()
        link = of_any_entity if of_any_kind is None else of_any_kind
        return int(self.index.subject[link]), int(self.index.key[link])

    def _answerable(self) -> Generated:
        entity, key = self._any_link()
        template = self._template(entity, key)
        if self._gives_dates(key) and re.search(r"\b(who|whom|where)\b", template):
            return self._fill(template, entity, key, None)
        if self._by_chance(0.08):  # only a part of the name is known, so this is someone else
            stranger = self.rng.choice(["{e} " + UNSEEN_WORD.title(), UNSEEN_WORD.title() + " {e}"])
            return self._fill(template.replace("{e}", stranger), entity, key, None)
        return self._fill(template, entity, key, Reading(entity, (key,)))

    def _unanswerable(self) -> Generated:
        entity, key = self._any_link()
        return self._fill(self._unanswerable_template(entity, key), entity, key, None)

    def _fill(self, template: str, entity: int, key: int, reading: Reading | None) -> Generated:
        if self._by_chance(0.25):
            template = template.replace("{e}", "the {n} {e}" if self._by_chance(0.7) else "the {e}")
        if self._by_chance(0.05):
            template = self.rng.choice(templates.OPENINGS) + template
        wording = re.sub("{([rcnx])}", lambda match: self._word(match[1], key), template)
        wording = self._varied(wording)
        text = wording.replace("{e}", self._name_of[entity])
        if self._by_chance(0.25):
            text = text.lower()
        return Generated(text, wording.replace("{e}", ""), reading)

    def _word(self, blank: str, key: int) -> str:
        if blank in "rc":
            return self._key_word(blank, key)
        if blank == "n" and self._idle_nouns and self._by_chance(0.4):
            return self.rng.choice(self._idle_nouns)
        return UNSEEN_WORD

    def _varied(self, wording: str) -> str:
        """With or without a question mark, a contraction, the past tense and a capital."""
        wording += self.rng.choice(["?", "?", ""])
        if self._by_chance(0.15):
            wording = re.sub(r"\b(who|what|where|when) is\b", r"\1's", wording)
        if self._by_chance(0.2):
            wording = wording.replace(" is ", " was ").replace(" does ", " did ").replace(" are ", " were ")
        if self._by_chance(0.5):
            wording = wording[0].upper() + wording[1:]
        return wording
