"""Whether a look-up answers the question that was asked, and if not, why. In TensorFlow ops.

A model finds the look-up that is most like a question. It may stand only if it uses all that the
question says, and that is decided here, by rule, so that it holds for any weights.
"""

import enum
from abc import ABC, abstractmethod
from collections.abc import Collection
from typing import NamedTuple

import numpy as np
import tensorflow as tf

from keras_memqa.knowledge.graph import entity_kinds, leftovers
from keras_memqa.knowledge.graph.headings import Headings, Role
from keras_memqa.knowledge.graph.index import DocumentIndex, FactIndex
from keras_memqa.knowledge.graph.leftovers import Abilities, Tokens, after, anywhere, before
from keras_memqa.knowledge.graph.links import Links
from keras_memqa.knowledge.graph.mentions import MentionFinder, Mentions, Question
from keras_memqa.knowledge.graph.values import UNIT_NAMES
from keras_memqa.tensors.gathering import frozen_variable, gather_or
from keras_memqa.tensors.segments import find, row_keys
from keras_memqa.text.vocabulary import lookup_table
from keras_memqa.text.word_classes import WordClass, WordClasses, is_any

_UNKNOWN = 0
_KNOWN = 1
_TAUGHT = 2
_ANSWERS_INSPECTED = 50
_UNITS = [*UNIT_NAMES, *" ".join(UNIT_NAMES.values()).split()]
_DATE = r"(1[5-9]|20)\d\d|\d{1,4}[-/.]\d\d?[-/.]\d{2,4}"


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


class _Use(NamedTuple):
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
    def _use(self, question: Question, lookup: Lookup) -> _Use: ...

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
        other_names = _in_any(mentions, overlaps_mention) & tokens.unexplained
        other_names |= self._other_names(tokens, mentions, lookup)
        conditions = other_names | leftovers.further_conditions(tokens, abilities)
        misreadings = self._misreadings(tokens, lookup) | leftovers.further_hop(tokens)
        return {
            Reason.OPERATOR: leftovers.operators(tokens, abilities),
            Reason.YES_OR_NO: leftovers.yes_or_no(tokens) & has_name,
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


class FactCheck(QuestionCheck):
    """A look-up accounts for its mention, and for the words that name or cue the relations it follows.

    Args:
        learned: The relations that training saw.
    """

    def __init__(
        self,
        index: FactIndex,
        finder: MentionFinder,
        links: Links,
        learned: Collection[str],
        known: Collection[str],
        taught: Collection[str] = (),
    ) -> None:
        super().__init__(finder, links, known, taught)
        self.headings = Headings(index, learned)
        # The finder may number its names in its own way, as where it knows aliases too.
        entity_of_name = np.full(finder.names.count, -1, "int32")
        entity_of_name[finder.names.entity_of[: len(index.spellings)]] = index.names.entity_of
        self._entity_of_name = frozen_variable(entity_of_name)
        self._is_category = frozen_variable(entity_kinds.is_category(index))
        self._is_one_of_few = frozen_variable(entity_kinds.is_one_of_few(index))
        self._is_plain_number = frozen_variable(entity_kinds.is_plain_number(index))
        self._is_part_of_others = frozen_variable(entity_kinds.is_part_of_others(index))
        self.resources += [
            self._entity_of_name,
            self._is_category,
            self._is_one_of_few,
            self._is_plain_number,
            self._is_part_of_others,
            *self.headings.resources,
        ]

    def _roles(self, question: Question, lookup: Lookup) -> tf.Tensor:
        """`(batch, tokens)`: each token's highest role to any key of the chain."""
        return tf.reduce_max(self.headings.roles(question, ~lookup.covers, lookup.keys), axis=1)

    def _use(self, question: Question, lookup: Lookup) -> _Use:
        roles = self._roles(question, lookup)
        # Where the knowledge gives a number no unit, "$64,000" and "172 cm" may give it one.
        lacks_unit = gather_or(self._is_plain_number, lookup.entity, False)
        lacks_unit &= ~self.headings.names_unit(lookup.keys[:, 0])
        is_unit = tf.reduce_any(question.folded[..., None] == _UNITS, axis=-1)
        gives_unit = lacks_unit[:, None] & is_unit & (before(lookup.covers) | after(lookup.covers))
        return _Use(stated=(roles >= Role.FUNCTION_WORD) | gives_unit, explained=roles >= Role.CUE)

    def _goes_forward(self, lookup: Lookup) -> tf.Tensor:
        return tf.reduce_all(self.headings.is_forward(lookup.keys) | (lookup.keys == 0), axis=1)

    def _abilities(self, tokens: Tokens, lookup: Lookup) -> Abilities:
        goes_forward = self._goes_forward(lookup)
        answer_count = tf.reduce_sum(tf.cast(lookup.answers >= 0, tf.int32), axis=1)
        is_one_value = goes_forward & (answer_count <= 1)
        is_one_number = is_one_value & ((answer_count == 0) | self._first_answer_matches(lookup, r"\W*\d.*"))
        is_asked_for = tf.reduce_any(self._roles(tokens.question, lookup) >= Role.CUE, axis=1)
        is_taught = tf.reduce_any(self.is_taught(tokens.question) & tokens.matching("many"), axis=1)
        return Abilities(
            # Where nothing was found, "how many" may well have asked for a cell.
            count=(is_one_number & (is_asked_for | (answer_count == 0))) | (is_one_value & is_taught),
            total=is_one_number & is_asked_for,
            superlative=is_one_value & is_asked_for,
            sameness=tf.reduce_any(lookup.keys[:, 1:] > 0, axis=1),
            lists_rows=~goes_forward,
        )

    def _other_names(self, tokens: Tokens, mentions: Mentions, lookup: Lookup) -> tf.Tensor:
        entity = gather_or(self._entity_of_name, mentions.entity, -1)
        singular_name = self._finder.names.match_plurals(tokens.question.folded)
        singular = gather_or(self._entity_of_name, singular_name, -1)

        def in_name(is_wanted: tf.Variable) -> tf.Tensor:
            in_mention = _in_any(mentions, gather_or(is_wanted, entity, False))
            return in_mention | gather_or(is_wanted, singular, False)

        # Among many thousands of titles and tags, almost any word is one by chance.
        is_phrase = tf.reduce_sum(tf.cast(mentions.covers & tokens.unknown[:, None], tf.int32), axis=-1) > 1
        is_meant = in_name(self._is_one_of_few) | _in_any(mentions, is_phrase | self._narrows(entity, lookup))
        return (is_meant & tokens.unknown) | (in_name(self._is_category) & tokens.unexplained)

    def _narrows(self, entity: tf.Tensor, lookup: Lookup) -> tf.Tensor:
        """`(batch, mentions)`: whether each is linked to one of the answers, and so could pick it out."""
        batch, width = tf.unstack(tf.shape(entity), 2)
        linked = self._links.neighbours(tf.reshape(entity, [-1]))
        answers = row_keys(tf.range(batch)[:, None], self._links.value(lookup.answers))
        is_answer = find(tf.reshape(answers, [-1]), row_keys(linked.pair // width, linked.value)) >= 0
        narrows = tf.math.unsorted_segment_max(tf.cast(is_answer, tf.int32), linked.pair, batch * width) > 0
        return tf.reshape(narrows, [batch, width])

    def _misreadings(self, tokens: Tokens, lookup: Lookup) -> tf.Tensor:
        guessed = self._guesses(tokens, lookup) | self._other_kind(tokens, lookup)
        return self._other_relations(tokens, lookup) | (guessed & (lookup.answers[:, :1] >= 0))

    def objections(self, question: Question, mentions: Mentions, lookup: Lookup) -> tf.Tensor:
        """Also the words for which `headings` would follow another relation."""
        correction = self.headings.correct(question, ~lookup.covers, lookup.entity, lookup.keys)
        names_other = self._roles(question, lookup._replace(keys=correction.keys)) >= Role.NAME
        misleads = names_other & (self._roles(question, lookup) < Role.NAME)
        return super().objections(question, mentions, lookup) | misleads

    def _other_relations(self, tokens: Tokens, lookup: Lookup) -> tf.Tensor:
        """The name of a relation that was not followed."""
        roles = self._roles(tokens.question, lookup)
        rivals = self.headings.rivals(tokens.question, tokens.spare)
        names_rival = (rivals.roles >= Role.NAME) & rivals.in_full[..., None]

        # A relation's name also says what its values are: "the supplier Acme", "which suppliers".
        backward_keys = self.headings.backward_keys
        describes_mention = self._links.has(lookup.entity[:, None], backward_keys)[..., None]
        answers = self._links.value(lookup.answers[:, :_ANSWERS_INSPECTED])[..., None]
        describes_answers = tf.reduce_all(self._links.has(answers, backward_keys) | (answers < 0), axis=1)
        describes_answers &= (answers[:, 0] >= 0) & ~self._goes_forward(lookup)[:, None]
        is_noun = (describes_mention & before(tokens.mention)[:, None]) | describes_answers[..., None]

        # "Email address" and "what type of light" name one relation, though there be an Address or a Type.
        is_extra = (roles == Role.CUE) | tokens.of_class(WordClass.LABEL)
        return tf.reduce_any(names_rival & ~is_noun, axis=1) & ~(is_extra & anywhere(roles >= Role.NAME))

    def _guesses(self, tokens: Tokens, lookup: Lookup) -> tf.Tensor:
        """The words of a question in which none that the model knows asks for the relation."""
        is_guess = self._goes_forward(lookup)[:, None] & ~anywhere(self._roles(tokens.question, lookup) > 0)
        is_new = anywhere(self.headings.is_new(lookup.keys))
        was_trained_on = anywhere(tokens.unexplained & self._is_known(tokens.question))
        guessed = is_guess & ((is_new & tokens.question.word) | (tokens.unknown & ~was_trained_on))
        # Of a relation that it has not seen, the model cannot judge whether a further word matters.
        return guessed | (is_new & _is_strange(tokens))

    def _other_kind(self, tokens: Tokens, lookup: Lookup) -> tf.Tensor:
        """A "when" whose answer is no time, and a "who" or "where" whose answer is a date."""
        asks = tokens.of_class(WordClass.QUESTION) & tokens.spare
        first_asks = asks & ~leftovers.so_far(asks)
        words = tf.strings.split(tf.strings.lower(self._links.value_text(lookup.answers[:, 0]))).to_tensor()
        is_time_word = anywhere(is_any(self._classes.of(words), WordClass.TIME) | (words == "may"))
        has_digit = self._first_answer_matches(lookup, r"(?s).*\d.*")[:, None]
        is_cued = self._roles(tokens.question, lookup) == Role.CUE
        no_time = tokens.matching("when") & ~(is_cued | has_digit | is_time_word)
        is_date = self._first_answer_matches(lookup, _DATE)[:, None] & self._goes_forward(lookup)[:, None]
        return first_asks & (no_time | (tokens.matching("who|whom|where") & ~is_cued & is_date))

    def _reason_without_fault(self, tokens: Tokens, lookup: Lookup) -> tf.Tensor:
        reason = super()._reason_without_fault(tokens, lookup)
        first_key = lookup.keys[:, 0]
        is_asked_for = tf.reduce_any(self._roles(tokens.question, lookup) > 0, axis=1)
        is_plain = ~tf.reduce_any(_is_strange(tokens), axis=1)
        is_empty = is_asked_for & is_plain & ~self._links.has(lookup.entity, first_key)
        reason = tf.where((reason == Reason.NOT_UNDERSTOOD) & is_empty, Reason.EMPTY, reason)
        # The rows with "Plymouth" are not all who are from there, if others have "Plymouth, England".
        is_partial = gather_or(self._is_part_of_others, lookup.entity, False)
        is_partial &= ~self.headings.is_forward(first_key)
        return tf.where((reason == Reason.ANSWERED) & is_partial, Reason.PART_OF_OTHERS, reason)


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

    def _use(self, question: Question, lookup: Lookup) -> _Use:
        sentence = self._finder.read(self._links.passage_text(self._links.passage(lookup.answers[:, 0])))
        same_stem = question.stems[..., None] == sentence.stems[:, None]
        same_kind = question.content[..., None] == sentence.content[:, None]
        in_sentence = tf.reduce_any(same_stem & same_kind, axis=-1)
        return _Use(stated=in_sentence, explained=in_sentence)

    def _abilities(self, tokens: Tokens, lookup: Lookup) -> Abilities:
        answer = tf.strings.lower(self._links.value_text(lookup.answers[:, 0]))
        is_number = self._first_answer_matches(lookup, r"(?s).*\d.*")
        is_number |= is_any(self._classes.of(answer), WordClass.NUMBER) | (lookup.answers[:, 0] < 0)
        never = tf.zeros_like(is_number)
        # Any name of a text may be asked about as a value is, as in "the Spielberg films".
        return Abilities(count=is_number, total=never, superlative=never, sameness=never, lists_rows=~never)

    def _other_names(self, tokens: Tokens, mentions: Mentions, lookup: Lookup) -> tf.Tensor:
        is_proper = gather_or(self._is_proper, mentions.entity, False)
        return _in_any(mentions, is_proper) & tokens.unknown


def _is_strange(tokens: Tokens) -> tf.Tensor:
    """The unknown words, but for the noun in "which herbs"."""
    return tokens.unknown & ~after(tokens.of_class(WordClass.QUESTION))


def _in_any(mentions: Mentions, chosen: tf.Tensor) -> tf.Tensor:
    """`(batch, tokens)`: whether each token is part of one of the `(batch, mentions)` chosen."""
    return tf.reduce_any(mentions.covers & chosen[..., None], axis=1)
