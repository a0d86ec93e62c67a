"""What a question holds beyond the look-up that a model made of it.

"Which plant is under 60 cm?" contains the look-up "which plant is 60 cm", and "the price of cherry
tomato" contains that of Tomato. Each function here gives `(batch, tokens)`: the tokens that tell so.
"""

from typing import NamedTuple

import tensorflow as tf

from keras_memqa.knowledge.graph.mentions import Question
from keras_memqa.text.word_classes import WordClass, is_any


class Tokens(NamedTuple):
    """`(batch, tokens)`: what is known of each token, once a look-up is made.

    Attributes:
        classes: Its `WordClass` bits.
        mention: It is part of the name that was looked up.
        spare: It is neither that, nor in the followed relation's heading or the answer's sentence.
        unexplained: It is a spare content word, and no cue of that relation either.
        familiar: It is an ordinary word, or one that the model was trained on.
    """

    question: Question
    classes: tf.Tensor
    mention: tf.Tensor
    spare: tf.Tensor
    unexplained: tf.Tensor
    familiar: tf.Tensor

    def of_class(self, wanted: WordClass) -> tf.Tensor:
        return is_any(self.classes, wanted)

    def matching(self, pattern: str) -> tf.Tensor:
        return tf.strings.regex_full_match(self.question.folded, pattern)

    @property
    def unknown(self) -> tf.Tensor:
        return self.unexplained & ~self.familiar

    @property
    def explained(self) -> tf.Tensor:
        return self.question.content & ~self.mention & ~self.unexplained


class Abilities(NamedTuple):
    """`(batch,)`: what a look-up's answer can stand for.

    Attributes:
        count: It is one number that the question asks for by name: "How many pieces has the Ferris Wheel?"
        total: It is one number, and so its own sum and mean.
        superlative: It is one value, and so the greatest and the first.
        sameness: It came by several hops, which can go out to a value and back.
        yes_or_no: It is a cell that says yes or no.
        lists_rows: It is the rows that have a value.
    """

    count: tf.Tensor
    total: tf.Tensor
    superlative: tf.Tensor
    sameness: tf.Tensor
    yes_or_no: tf.Tensor
    lists_rows: tf.Tensor


def operators(tokens: Tokens, abilities: Abilities) -> tf.Tensor:
    """Negations, comparisons, counts, totals and superlatives."""
    # "Phone no." and "phone number of" neither negate nor count.
    is_label = tokens.matching("no|number") & after(tokens.explained)
    before_a_word = (
        tf.cumsum(tf.cast(tokens.question.word, tf.int32), axis=1, exclusive=True, reverse=True) > 0
    )
    contracted_not = tokens.matching("t") & after(tokens.matching("['’]"))
    how_many = tokens.matching("many") & after(tokens.matching("how"))
    counts = (
        how_many
        | before(how_many)
        | (tokens.matching("number") & before(tokens.matching("of")))
        | tokens.matching("count")
    )
    found = (
        _comparing_phrases(tokens)
        | tokens.of_class(WordClass.OPERATOR)
        | (tokens.of_class(WordClass.OPERATOR_BEFORE_A_WORD) & before_a_word)
        | (counts & ~abilities.count[:, None])
        | (tokens.of_class(WordClass.AGGREGATE) & ~abilities.total[:, None])
        | (tokens.of_class(WordClass.SUPERLATIVE) & ~abilities.superlative[:, None])
        | (tokens.of_class(WordClass.SAMENESS) & ~abilities.sameness[:, None])
    )
    whole_contraction = contracted_not | before(contracted_not) | before(before(contracted_not))
    return (found | whole_contraction) & tokens.spare & ~is_label


def _comparing_phrases(tokens: Tokens) -> tf.Tensor:
    """Those of words that are harmless alone: "up to", "as tall as", "around 60", "!="."""
    up_to = tokens.matching("up") & before(tokens.matching("to"))
    unequal = tokens.matching("!") & before(tokens.matching("="))
    is_as = tokens.matching("as") & tokens.spare
    as_as = is_as & before(before(is_as))
    is_figure = tokens.matching(r"-?[\d.,]+|\d+(st|nd|rd|th|k)|\p{Sc}")
    starts_value = tokens.mention & (is_figure | (tokens.of_class(WordClass.TIME) & before(is_figure)))
    rough = tokens.of_class(WordClass.APPROXIMATION) & before(starts_value)
    opens = up_to | unequal | as_as
    return opens | after(opens) | after(after(as_as)) | rough


def yes_or_no(tokens: Tokens, abilities: Abilities) -> tf.Tensor:
    """The "Is" of "Is sage purple?", but not the "Can" of "Can you tell me the colour of sage?"."""
    opens = _is_first(tokens) & tokens.of_class(WordClass.BE_OR_HAVE | WordClass.AUXILIARY) & ~tokens.mention
    is_request = before(tokens.of_class(WordClass.PRONOUN))
    asks_what = anywhere(tokens.of_class(WordClass.QUESTION) & ~tokens.mention)
    # The "Was ist" of a model that was trained on German questions.
    is_learned_wording = before(tokens.unexplained & tokens.familiar & ~tokens.of_class(WordClass.ORDINARY))
    return opens & ~is_request & ~asks_what & ~is_learned_wording & ~abilities.yes_or_no[:, None]


def longer_name(tokens: Tokens, abilities: Abilities) -> tf.Tensor:
    """The words and signs beside the mention that make it another name: "cherry tomato", "A-"."""
    left = before(tokens.mention) & ~tokens.mention
    right = after(tokens.mention) & ~tokens.mention
    capital = _has_telling_capital(tokens)
    capitalised = (left | right) & capital & tokens.unexplained

    # One who writes "the painter John Constable" would give a part of the name a capital too.
    is_plain_name = ~anywhere(tokens.mention & capital)
    modifier = (
        left & tokens.unknown & (is_plain_name | _is_first(tokens)) & ~_is_verb_before_its_object(tokens)
    )

    # In "the Technic sets", the noun names the rows that are asked for; in "60 inches" it does not.
    names_rows = abilities.lists_rows[:, None] & tokens.matching(".*s") & ~after(tokens.matching(r"-?\d.*"))
    head = right & tokens.unknown & ~names_rows & ~_is_verb_after_its_subject(tokens)
    return capitalised | modifier | head | _attached_signs(tokens, left, right)


def further_conditions(tokens: Tokens, abilities: Abilities) -> tf.Tensor:
    """Numbers, times, unknown names, and a second clause: "from Mexico and toxic"."""
    is_value = tokens.matching(r"-?\d.*") | tokens.of_class(WordClass.NUMBER | WordClass.TIME)
    is_ordinary = tokens.of_class(WordClass.ORDINARY)
    is_name = _has_telling_capital(tokens) & ~tokens.familiar
    conjunction = tokens.of_class(WordClass.CONJUNCTION) & tokens.spare
    joined = so_far(conjunction) | before(conjunction & before(tokens.mention))
    opens_clause = tokens.of_class(WordClass.BE_OR_HAVE | WordClass.RELATIVE) & so_far(tokens.mention)
    in_clause = so_far(opens_clause & tokens.spare) & abilities.lists_rows[:, None]
    names_rows = after(tokens.of_class(WordClass.QUESTION))
    is_adjective = before(tokens.unexplained) & abilities.lists_rows[:, None]  # "which edible plants"
    opens_phrase = (
        tokens.matching("in|on|at|for|from|with|per|during") & tokens.spare & so_far(tokens.mention)
    )
    in_phrase = after(opens_phrase) | after(after(opens_phrase) & tokens.matching("a|an|the"))  # "in bulk"
    described = ((in_clause & ~names_rows) | is_adjective | in_phrase) & ~tokens.familiar
    return tokens.unexplained & (is_value | is_name | (joined & ~is_ordinary) | described)


def further_hop(tokens: Tokens) -> tf.Tensor:
    """The "husband" of "Ana's husband's email", and of "the email of Ana's husband"."""
    asked_of = so_far(tokens.explained & before(tokens.matching("of|for")))
    possessed = after(tokens.matching("s") & after(after(tokens.mention))) & tokens.unexplained
    between = tokens.unknown & before(tokens.matching("of")) & ~so_far(tokens.mention)
    return (asked_of & (possessed | between)) | (possessed & before(tokens.matching("['’]")))


def before(flags: tf.Tensor) -> tf.Tensor:
    """Whether each token stands right before a flagged one."""
    return tf.pad(flags[:, 1:], [[0, 0], [0, 1]])


def after(flags: tf.Tensor) -> tf.Tensor:
    """Whether each token stands right after a flagged one."""
    return tf.pad(flags[:, :-1], [[0, 0], [1, 0]])


def so_far(flags: tf.Tensor) -> tf.Tensor:
    """Whether a flagged token stands anywhere before each token."""
    return tf.cumsum(tf.cast(flags, tf.int32), axis=1, exclusive=True) > 0


def anywhere(flags: tf.Tensor) -> tf.Tensor:
    """`(batch, 1)`: whether the question has a flagged token."""
    return tf.reduce_any(flags, axis=1, keepdims=True)


def _is_first(tokens: Tokens) -> tf.Tensor:
    return tokens.question.word & ~so_far(tokens.question.word)


def _has_telling_capital(tokens: Tokens) -> tf.Tensor:
    """A capital tells nothing at the start of a sentence, or where all the other words have one."""
    question = tokens.question
    opens_sentence = _is_first(tokens) | (after(tokens.matching("[.?!:]")) & ~tokens.mention)
    has_lower_case = anywhere(question.word & ~question.capital & ~tokens.mention)
    return question.capital & ~opens_sentence & has_lower_case


def _is_verb_before_its_object(tokens: Tokens) -> tf.Tensor:
    """As in "where can I buy sage" and "which shop sells sage"."""
    after_its_subject = after(tokens.question.content | tokens.matching("what|that"))
    return after(tokens.of_class(WordClass.PRONOUN)) | (after_its_subject & tokens.matching(".*(s|ed)"))


def _is_verb_after_its_subject(tokens: Tokens) -> tf.Tensor:
    """As in "how tall does sage grow" and "where is sage planted", but not "what does sage oil cost"."""
    is_inflected = tokens.matching(r"\pL+([^e]ed|ing|ly|wn)")
    another_verb_follows = before(tokens.explained | tokens.unknown | tokens.matching("have|get|use"))
    return is_inflected | (
        so_far(tokens.of_class(WordClass.AUXILIARY) & tokens.spare) & ~another_verb_follows
    )


def _attached_signs(tokens: Tokens, left: tf.Tensor, right: tf.Tensor) -> tf.Tensor:
    unspaced = ~tokens.question.spaced
    prefix = left & tokens.matching("[-−./&@]") & before(unspaced)
    # "Cork-based" is Cork.
    suffix = right & tokens.matching("[-–−+#*/&@°]") & unspaced & ~before(tokens.explained & unspaced)
    unit = (left | right) & tokens.matching(r"[\p{Sc}%]") & tokens.spare
    return prefix | suffix | unit
