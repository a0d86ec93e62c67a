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

from keras_memqa.knowledge.graph import leftovers
from keras_memqa.knowledge.graph.headings import Headings, Role
from keras_memqa.knowledge.graph.index import DocumentIndex, FactIndex
from keras_memqa.knowledge.graph.leftovers import Abilities, Tokens, after, anywhere, before
from keras_memqa.knowledge.graph.links import Links
from keras_memqa.knowledge.graph.mentions import MentionFinder, Mentions, Question
from keras_memqa.tensors.gathering import frozen_variable, gather_or
from keras_memqa.text.vocabulary import lookup_table
from keras_memqa.text.word_classes import WordClass, WordClasses, is_any

# A value that this share of the rows have is a category, even if it is spelled like an ordinary word.
_CATEGORY_SHARE = 0.02
_ANSWERS_INSPECTED = 50
_DATE = r"(1[5-9]|20)\d\d|\d{1,4}[-/.]\d\d?[-/.]\d{2,4}"


class Reason(enum.IntEnum):
    """Why there is no answer."""

    ANSWERED = 0
    NO_NAME = 1
    LONGER_NAME = 2
    OPERATOR = 3
    YES_OR_NO = 4
    SECOND_CONDITION = 5
    EMPTY = 6
    NOT_UNDERSTOOD = 7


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
        words = {" ": 0} | dict.fromkeys(known, 1) | dict.fromkeys(taught, 2)
        self._familiarity = lookup_table(list(words), list(words.values()), 0)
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

    def _is_empty(self, tokens: Tokens, lookup: Lookup) -> tf.Tensor:
        """`(batch,)`: whether it is plain what is asked for, and the entity lacks it."""
        return tf.zeros_like(lookup.entity, tf.bool)

    def is_taught(self, question: Question) -> tf.Tensor:
        return self._familiarity.lookup(question.stems) == 2

    def judge(self, question: Question, mentions: Mentions, lookup: Lookup) -> Verdict:
        tokens = self._tokens(question, lookup)
        abilities = self._abilities(tokens, lookup)
        has_name = (lookup.entity >= 0)[:, None]
        conditions = self._other_names(tokens, mentions, lookup) | leftovers.further_conditions(
            tokens, abilities
        )
        # The first that holds is the one to tell of.
        faults = {
            Reason.OPERATOR: leftovers.operators(tokens, abilities),
            Reason.YES_OR_NO: leftovers.yes_or_no(tokens) & has_name,
            Reason.LONGER_NAME: leftovers.longer_name(tokens, abilities),
            Reason.SECOND_CONDITION: conditions & has_name,
            Reason.NOT_UNDERSTOOD: self._misreadings(tokens, lookup) & has_name,
        }
        reason = tf.where(self._is_empty(tokens, lookup), Reason.EMPTY, Reason.NOT_UNDERSTOOD)
        reason = tf.where(lookup.answers[:, 0] >= 0, Reason.ANSWERED, reason)
        reason = tf.where(lookup.entity >= 0, reason, Reason.NO_NAME)
        blamed = tf.zeros_like(tokens.mention)
        untaught = ~self.is_taught(question)
        for fault, found in reversed(faults.items()):
            holds = anywhere(found & untaught)
            reason = tf.where(holds[:, 0], fault, reason)
            blamed = tf.where(holds, found & untaught, blamed)
        return Verdict(reason, blamed)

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
            familiar=is_any(classes, WordClass.ORDINARY) | (self._familiarity.lookup(question.stems) > 0),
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
        is_forward = index.is_forward[index.key]
        row_count = len(np.unique(index.subject[is_forward]))
        rows_with_value = np.bincount(index.value[is_forward], minlength=index.names.count)
        # The finder may number its names in its own way, as where it knows aliases too.
        is_category = np.zeros(finder.names.count, bool)
        name_of_spelling = finder.names.entity_of[: len(index.spellings)]
        is_category[name_of_spelling] = rows_with_value[index.names.entity_of] >= _CATEGORY_SHARE * row_count
        self._is_category = frozen_variable(is_category)
        self.resources += [self._is_category, *self.headings.resources]

    def _roles(self, question: Question, lookup: Lookup) -> tf.Tensor:
        """`(batch, tokens)`: each token's highest role to any key of the chain."""
        return tf.reduce_max(self.headings.roles(question, ~lookup.covers, lookup.keys), axis=1)

    def _use(self, question: Question, lookup: Lookup) -> _Use:
        roles = self._roles(question, lookup)
        return _Use(stated=roles >= Role.FUNCTION_WORD, explained=roles >= Role.CUE)

    def _goes_forward(self, lookup: Lookup) -> tf.Tensor:
        return tf.reduce_all(self.headings.is_forward(lookup.keys) | (lookup.keys == 0), axis=1)

    def _abilities(self, tokens: Tokens, lookup: Lookup) -> Abilities:
        goes_forward = self._goes_forward(lookup)
        answer_count = tf.reduce_sum(tf.cast(lookup.answers >= 0, tf.int32), axis=1)
        is_one_value = goes_forward & (answer_count <= 1)
        is_one_number = is_one_value & ((answer_count == 0) | self._first_answer_matches(lookup, r"\W*\d.*"))
        is_asked_for = tf.reduce_any(self._roles(tokens.question, lookup) >= Role.CUE, axis=1)
        return Abilities(
            count=is_one_number & is_asked_for,
            total=is_one_number & is_asked_for,
            superlative=is_one_value & is_asked_for,
            sameness=tf.reduce_any(lookup.keys[:, 1:] > 0, axis=1),
            lists_rows=~goes_forward,
        )

    def _other_names(self, tokens: Tokens, mentions: Mentions, lookup: Lookup) -> tf.Tensor:
        is_category = gather_or(self._is_category, mentions.entity, False)
        in_category = tf.reduce_any(mentions.covers & is_category[..., None], axis=1)
        in_name = tf.reduce_any(mentions.covers, axis=1)
        singular = self._finder.names.match_plurals(tokens.question.folded)
        in_category |= gather_or(self._is_category, singular, False)
        return (in_name & tokens.unknown) | (in_category & tokens.unexplained)

    def _misreadings(self, tokens: Tokens, lookup: Lookup) -> tf.Tensor:
        guessed = self._guesses(tokens, lookup) | self._other_kind(tokens, lookup)
        return self._other_relations(tokens, lookup) | (guessed & (lookup.answers[:, :1] >= 0))

    def _other_relations(self, tokens: Tokens, lookup: Lookup) -> tf.Tensor:
        """The name of a relation that was not followed."""
        roles = self._roles(tokens.question, lookup)
        rivals = self.headings.rivals(tokens.question, tokens.spare)
        names_rival = (rivals.roles == Role.NAME) & rivals.in_full[..., None]

        # A relation's name also says what its values are: "the supplier Acme", "which suppliers".
        backward_keys = self.headings.backward_keys
        describes_mention = self._links.has(lookup.entity[:, None], backward_keys)[..., None]
        answers = self._links.value(lookup.answers[:, :_ANSWERS_INSPECTED])[..., None]
        describes_answers = tf.reduce_all(self._links.has(answers, backward_keys) | (answers < 0), axis=1)
        describes_answers &= (answers[:, 0] >= 0) & ~self._goes_forward(lookup)[:, None]
        is_noun = (describes_mention & before(tokens.mention)[:, None]) | describes_answers[..., None]

        # "Email address" and "what type of light" name one relation, though there be an Address or a Type.
        is_extra = (roles == Role.CUE) | tokens.of_class(WordClass.LABEL)
        return tf.reduce_any(names_rival & ~is_noun, axis=1) & ~(is_extra & anywhere(roles == Role.NAME))

    def _guesses(self, tokens: Tokens, lookup: Lookup) -> tf.Tensor:
        """The words of a question in which none that the model knows asks for the relation."""
        is_guess = self._goes_forward(lookup)[:, None] & ~anywhere(self._roles(tokens.question, lookup) > 0)
        is_new = anywhere(self.headings.is_new(lookup.keys))
        was_trained_on = anywhere(tokens.unexplained & (self._familiarity.lookup(tokens.question.stems) > 0))
        return is_guess & ((is_new & tokens.question.word) | (tokens.unknown & ~was_trained_on))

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

    def _is_empty(self, tokens: Tokens, lookup: Lookup) -> tf.Tensor:
        is_asked_for = tf.reduce_any(self._roles(tokens.question, lookup) > 0, axis=1)
        is_plain = ~tf.reduce_any(tokens.unknown & ~after(tokens.of_class(WordClass.QUESTION)), axis=1)
        return is_asked_for & is_plain & ~self._links.has(lookup.entity, lookup.keys[:, 0])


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
        # The model knows the documents' words too, but not as words of questions.
        super().__init__(finder, links, set(known) - set(index.tokens), taught)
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
        return tf.reduce_any(mentions.covers & is_proper[..., None], axis=1) & tokens.unknown
