"""The check of a look-up in facts."""

import string
from collections.abc import Collection

import numpy as np
import tensorflow as tf

from keras_memqa.knowledge.graph import leftovers
from keras_memqa.knowledge.graph.check import Lookup, QuestionCheck, Reason, Use
from keras_memqa.knowledge.graph.entity_kinds import entity_kinds
from keras_memqa.knowledge.graph.headings import Headings, Role
from keras_memqa.knowledge.graph.index import FactIndex
from keras_memqa.knowledge.graph.leftovers import Abilities, Tokens, after, anywhere, before
from keras_memqa.knowledge.graph.links import Links
from keras_memqa.knowledge.graph.mentions import MentionFinder, Mentions, Question, in_any
from keras_memqa.knowledge.graph.values import UNIT_NAMES
from keras_memqa.tensors.gathering import frozen_variable, gather_or
from keras_memqa.tensors.segments import find, row_keys
from keras_memqa.text.tokenizer import split_at
from keras_memqa.text.word_classes import WordClass, is_any

_ANSWERS_INSPECTED = 50
_UNITS = [*UNIT_NAMES, *" ".join(UNIT_NAMES.values()).split()]
_FLAG = r"(?i)yes|no|true|false|y|n"
_DATE = r"(1[5-9]|20)\d\d|\d{1,4}[-/.]\d\d?[-/.]\d{2,4}"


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
        entity_of_name[finder.names.entity_of[: len(index.packed_spellings)]] = index.names.entity_of
        self._entity_of_name = frozen_variable(entity_of_name)
        kinds = entity_kinds(index)
        self._is_category = frozen_variable(kinds.is_category)
        self._is_one_of_few = frozen_variable(kinds.is_one_of_few)
        self._is_plain_number = frozen_variable(kinds.is_plain_number)
        self._is_part_of_others = frozen_variable(kinds.is_part_of_others)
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

    def _use(self, question: Question, lookup: Lookup) -> Use:
        roles = self._roles(question, lookup)
        # Where the knowledge gives a number no unit, "$64,000" and "172 cm" may give it one.
        lacks_unit = gather_or(self._is_plain_number, lookup.entity, False)
        lacks_unit &= ~self.headings.names_unit(lookup.keys[:, 0])
        is_unit = tf.reduce_any(question.folded[..., None] == _UNITS, axis=-1)
        gives_unit = lacks_unit[:, None] & is_unit & (before(lookup.covers) | after(lookup.covers))
        return Use(stated=(roles >= Role.FUNCTION_WORD) | gives_unit, explained=roles >= Role.CUE)

    def plainly_asks(self, question: Question, lookup: Lookup) -> tf.Tensor:
        """`(batch,)`: whether the question asks for this relation, and says no more than what its entity is.

        So does "the height of the plant sage".
        """
        tokens = self._tokens(question, lookup)
        is_asked_for = tf.reduce_any(self._roles(question, lookup) >= Role.CUE, axis=1)
        is_its_noun = before(tokens.mention) & tokens.familiar
        says_more = tf.reduce_any(tokens.unexplained & ~is_its_noun, axis=1)
        return is_asked_for & ~says_more & self._goes_forward(lookup)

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
            yes_or_no=is_one_value & is_asked_for & self._first_answer_matches(lookup, _FLAG),
            lists_rows=~goes_forward,
        )

    def _other_names(self, tokens: Tokens, mentions: Mentions, lookup: Lookup) -> tf.Tensor:
        entity = gather_or(self._entity_of_name, mentions.entity, -1)
        singular_name = self._finder.names.match_plurals(tokens.question.folded)
        singular = gather_or(self._entity_of_name, singular_name, -1)

        def in_name(is_wanted: tf.Variable) -> tf.Tensor:
            in_mention = in_any(mentions, gather_or(is_wanted, entity, False))
            return in_mention | gather_or(is_wanted, singular, False)

        # Among many thousands of titles and tags, almost any word is one by chance.
        is_phrase = tf.reduce_sum(tf.cast(mentions.covers & tokens.unknown[:, None], tf.int32), axis=-1) > 1
        is_meant = in_name(self._is_one_of_few) | in_any(mentions, is_phrase | self._narrows(entity, lookup))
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
        guessed |= self._narrower_relation(tokens, lookup)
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

    def _narrower_relation(self, tokens: Tokens, lookup: Lookup) -> tf.Tensor:
        """The "assistant" of "the assistant manager", where there is only a Manager."""
        before_name = before(self._roles(tokens.question, lookup) >= Role.NAME)
        opens_phrase = after(tokens.matching("the|s|a|an")) | ~leftovers.so_far(tokens.question.word)
        return tokens.unknown & before_name & opens_phrase & self._goes_forward(lookup)[:, None]

    def _other_kind(self, tokens: Tokens, lookup: Lookup) -> tf.Tensor:
        """A "when" whose answer is no time, and a "who" or "where" whose answer is a date."""
        asks = tokens.of_class(WordClass.QUESTION) & tokens.spare
        first_asks = asks & ~leftovers.so_far(asks)
        first_answer = tf.strings.lower(self._links.value_text(lookup.answers[:, 0]))
        words = split_at(first_answer, string.whitespace).to_tensor()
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


def _is_strange(tokens: Tokens) -> tf.Tensor:
    """The unknown words, but for the noun in "which herbs"."""
    return tokens.unknown & ~after(tokens.of_class(WordClass.QUESTION))
