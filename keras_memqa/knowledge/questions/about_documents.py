"""Questions about documents, worded from the words that lead up to each mention."""

import re

import numpy as np

from keras_memqa.knowledge.graph.index import DocumentIndex
from keras_memqa.knowledge.questions import templates
from keras_memqa.knowledge.questions.writer import QuestionWriter


class DocumentQuestionWriter(QuestionWriter):
    def __init__(self, index: DocumentIndex, seed: int) -> None:
        super().__init__(index, seed)
        self._links_by_way = _links_by_way(index)

    def _link_by_kind(self) -> int | None:
        if not self._by_chance(0.9):
            return None
        links = self.rng.choice(self._links_by_way)
        return self.rng.choice(links) if links else None

    def _template(self, entity: int, key: int) -> str:
        """A question word, the entity, and the words that lead up to the answer."""
        in_sentence = self.index.key_tokens(key, "cues")
        near = self.index.key_tokens(key, "names") or in_sentence or ["{x}"]
        words = [self.rng.choice(self.index.key_tokens(key, "closest") or near)]
        kind = self.index.key_tokens(key, "value_words")[0]
        if kind == "<date>" and self._by_chance(0.5):  # a date belongs to its whole sentence
            words = [self.rng.choice(in_sentence)]
        elif self._by_chance(0.2):
            words.append(self.rng.choice(near))
        asks = self.rng.choice(templates.QUESTION_WORDS.get(kind, ["what", "what {n}", "which {n}"]))
        template = self.rng.choice(templates.TO_TITLE if kind == "<title>" else templates.TO_MENTION)
        return template.replace("{a}", asks).replace("{w}", " ".join(dict.fromkeys(words)))

    def _unanswerable_template(self, entity: int, key: int) -> str:
        return re.sub("{[rc]}", "{x}", self.rng.choice(templates.UNANSWERABLE))


def _links_by_way(index: DocumentIndex) -> list[list[int]]:
    """The links to names, dates and titles: those from a title, those to one, and the others."""
    tokens = np.array(index.tokens, object)
    way = tokens[index.bags["words"][index.key, 0]]
    kind = tokens[index.bags["value_words"][index.key, 0]]
    can_be_asked = (kind != "<word>") & index.bags["closest"][index.key].any(axis=1)
    from_title = way == "<from-title>"
    to_title = way == "<to-title>"
    ways = (from_title, to_title, ~from_title & ~to_title)
    return [np.flatnonzero(can_be_asked & chosen).tolist() for chosen in ways]
