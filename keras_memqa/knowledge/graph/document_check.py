"""The check of a look-up in documents."""

from collections.abc import Collection

import tensorflow as tf

from keras_memqa.knowledge.graph.check import Lookup, QuestionCheck, Use
from keras_memqa.knowledge.graph.index import DocumentIndex
from keras_memqa.knowledge.graph.leftovers import Abilities, Tokens
from keras_memqa.knowledge.graph.links import Links
from keras_memqa.knowledge.graph.mentions import MentionFinder, Mentions, Question, in_any
from keras_memqa.tensors.gathering import frozen_variable, gather_or
from keras_memqa.text.word_classes import WordClass, is_any


class DocumentCheck(QuestionCheck):
    """A look-up accounts for its mention, and for the words of the sentence that gives its best answer."""

    def __init__(
        self,
        index: DocumentIndex,
        finder: MentionFinder,
        links: Links,
        known: Collection[str],
        taught: Collection[str] = (),
    ) -> None:
        super().__init__(finder, links, known, taught)
        self._is_proper = frozen_variable([not name.islower() for name in index.entity_names()])
        self.resources.append(self._is_proper)

    def _use(self, question: Question, lookup: Lookup) -> Use:
        sentence = self._finder.read(self._links.passage_text(self._links.passage(lookup.answers[:, 0])))
        same_stem = question.stems[..., None] == sentence.stems[:, None]
        same_kind = question.content[..., None] == sentence.content[:, None]
        in_sentence = tf.reduce_any(same_stem & same_kind, axis=-1)
        return Use(stated=in_sentence, explained=in_sentence)

    def _abilities(self, tokens: Tokens, lookup: Lookup) -> Abilities:
        answer = tf.strings.lower(self._links.value_text(lookup.answers[:, 0]))
        is_number = self._first_answer_matches(lookup, r"(?s).*\d.*")
        is_number |= is_any(self._classes.of(answer), WordClass.NUMBER) | (lookup.answers[:, 0] < 0)
        never = tf.zeros_like(is_number)
        # Any name of a text may be asked about as a value is, as in "the Spielberg films".
        return Abilities(
            count=is_number,
            total=never,
            superlative=never,
            sameness=never,
            yes_or_no=never,
            lists_rows=~never,
        )

    def _other_names(self, tokens: Tokens, mentions: Mentions, lookup: Lookup) -> tf.Tensor:
        is_proper = gather_or(self._is_proper, mentions.entity, False)
        return in_any(mentions, is_proper) & tokens.unknown
