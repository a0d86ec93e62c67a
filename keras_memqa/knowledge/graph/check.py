"""Whether a look-up answers the question that was asked, and if not, why. In TensorFlow ops.

A model finds the look-up that is most like a question. It may stand only if it uses all that the
question says, and that is decided here, by rule, so that it holds for any weights.
"""

import enum
from abc import ABC, abstractmethod
from collections.abc import Collection
from typing import NamedTuple

import tensorflow as tf

from keras_memqa.knowledge.graph import leftovers
from keras_memqa.knowledge.graph.leftovers import Abilities, Tokens, anywhere
from keras_memqa.knowledge.graph.links import Links
from keras_memqa.knowledge.graph.mentions import MentionFinder, Mentions, Question, in_any
from keras_memqa.text.vocabulary import lookup_table
from keras_memqa.text.word_classes import WordClass, WordClasses, is_any

_UNKNOWN = 0
_KNOWN = 1
_TAUGHT = 2


class Reason(enum.IntEnum):
    """Why there is no answer."""

    ANSWERED = 0
    NO_NAME = 1
    LONGER_NAME = 2
    OPERATOR = 3
    YES_OR_NO = 4
    SECOND_CONDITION = 5
    PART_OF_OTHERS = 6
    EMPTY = 7
    NOT_UNDERSTOOD = 8


class Lookup(NamedTuple):
    """What a model made of each question.

    Attributes:
        covers: `(batch, tokens)`, the mention that it starts from.
        entity: `(batch,)`, that mention's entity in the index, or -1 if there is none.
        keys: `(batch, hops)`, padded with 0. Where there is no answer, the likeliest all the same, or 0.
        answers: `(batch, answers)`, the link that ends at each answer, the best first, padded with -1.
    """

    covers: tf.Tensor
    entity: tf.Tensor
    keys: tf.Tensor
    answers: tf.Tensor


class Verdict(NamedTuple):
    """Each question's `Reason`, `(batch,)`, and the tokens to blame for it, `(batch, tokens)`."""

    reason: tf.Tensor
    blamed: tf.Tensor


class Use(NamedTuple):
    """`(batch, tokens)`: the tokens that a look-up matches to the letter, and all that it accounts for."""

    stated: tf.Tensor
    explained: tf.Tensor


class QuestionCheck(ABC):
    """Judges look-ups.

    Args:
        finder: What found the mentions. Its names begin with the index's spellings.
        known: The stems that the model was trained on in questions.
        taught: Stems that example questions have shown to be harmless, and that are never blamed.
    """

    def __init__(
        self, finder: MentionFinder, links: Links, known: Collection[str], taught: Collection[str]
    ) -> None:
        self._finder = finder
        self._links = links
        self._classes = WordClasses()
        # No stem is a space; it keeps the table from being empty.
        words = {" ": _UNKNOWN} | dict.fromkeys(known, _KNOWN) | dict.fromkeys(taught, _TAUGHT)
        self._familiarity = lookup_table(list(words), list(words.values()), _UNKNOWN)
        self.resources = [self._classes.table, self._familiarity]

    @abstractmethod
    def _use(self, question: Question, lookup: Lookup) -> Use: ...

    @abstractmethod
    def _abilities(self, tokens: Tokens, lookup: Lookup) -> Abilities: ...

    @abstractmethod
    def _other_names(self, tokens: Tokens, mentions: Mentions, lookup: Lookup) -> tf.Tensor:
        """The tokens that name something else in the knowledge."""

    def _misreadings(self, tokens: Tokens, lookup: Lookup) -> tf.Tensor:
        """The tokens that ask for another thing than was looked up."""
        return tf.zeros_like(tokens.mention)

    def is_taught(self, question: Question) -> tf.Tensor:
        return self._familiarity.lookup(question.stems) == _TAUGHT

    def _is_known(self, question: Question) -> tf.Tensor:
        return self._familiarity.lookup(question.stems) >= _KNOWN

    def judge(self, question: Question, mentions: Mentions, lookup: Lookup) -> Verdict:
        tokens = self._tokens(question, lookup)
        reason = self._reason_without_fault(tokens, lookup)
        blamed = tf.zeros_like(tokens.mention)
        # Examples may show that "how many" asks for a cell, but never that a list answers it.
        untaught = ~self.is_taught(question) | tokens.matching("how|many")
        for fault, found in reversed(self._faults(tokens, mentions, lookup).items()):
            holds = anywhere(found & untaught)
            reason = tf.where(holds[:, 0], fault, reason)
            blamed = tf.where(holds, found & untaught, blamed)
        return Verdict(reason, blamed)

    def objections(self, question: Question, mentions: Mentions, lookup: Lookup) -> tf.Tensor:
        """`(batch, tokens)`: all the words, other than names and numbers, that speak against a look-up."""
        tokens = self._tokens(question, lookup)
        faults = self._faults(tokens, mentions, lookup)
        in_name = tf.reduce_any(mentions.covers, axis=1)
        is_value = (in_name & question.capital) | tokens.matching(r"-?\d.*")
        return tf.reduce_any(list(faults.values()), axis=0) & question.word & ~is_value

    def _faults(self, tokens: Tokens, mentions: Mentions, lookup: Lookup) -> dict[Reason, tf.Tensor]:
        """The tokens to blame for each. The first that holds is the one to tell of."""
        abilities = self._abilities(tokens, lookup)
        has_name = (lookup.entity >= 0)[:, None]
        overlaps_mention = tf.reduce_any(mentions.covers & tokens.mention[:, None], axis=-1)
        other_names = in_any(mentions, overlaps_mention) & tokens.unexplained
        other_names |= self._other_names(tokens, mentions, lookup)
        conditions = other_names | leftovers.further_conditions(tokens, abilities)
        misreadings = self._misreadings(tokens, lookup) | leftovers.further_hop(tokens)
        return {
            Reason.OPERATOR: leftovers.operators(tokens, abilities),
            Reason.YES_OR_NO: leftovers.yes_or_no(tokens, abilities) & has_name,
            Reason.LONGER_NAME: leftovers.longer_name(tokens, abilities) & ~other_names,
            Reason.SECOND_CONDITION: conditions & has_name,
            Reason.NOT_UNDERSTOOD: misreadings & has_name,
        }

    def _reason_without_fault(self, tokens: Tokens, lookup: Lookup) -> tf.Tensor:
        reason = tf.where(lookup.answers[:, 0] >= 0, Reason.ANSWERED, Reason.NOT_UNDERSTOOD)
        return tf.where(lookup.entity >= 0, reason, Reason.NO_NAME)

    def _tokens(self, question: Question, lookup: Lookup) -> Tokens:
        use = self._use(question, lookup)
        classes = self._classes.of(question.folded)
        spare = question.real & ~lookup.covers & ~use.stated
        return Tokens(
            question=question,
            classes=classes,
            mention=lookup.covers,
            spare=spare,
            unexplained=spare & question.content & ~use.explained,
            familiar=is_any(classes, WordClass.ORDINARY) | self._is_known(question),
        )

    def _first_answer_matches(self, lookup: Lookup, pattern: str) -> tf.Tensor:
        return tf.strings.regex_full_match(self._links.value_text(lookup.answers[:, 0]), pattern)
