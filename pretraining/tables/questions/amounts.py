"""Conditions on numbers, years and dates, in words.

In a phrase, `#` stands for the value, `COL` for the column's name, and `@` for "in" or "on".
"""

import datetime
import re
from decimal import Decimal
from typing import cast

from keras_memqa.knowledge.programs.program import Comparison
from pretraining.tables import english
from pretraining.tables.questions import values
from pretraining.tables.questions.speaker import Clause, Speaker
from pretraining.tables.scenes import Field
from pretraining.tables.subjects import CURRENCIES

_COMPARATIVE_SHARE = 0.45
_THAN_A_ROW_SHARE = 0.2  # of the comparatives, as in "older than Ann"
_OWN_EQUALITY_SHARE = 0.7
_OWN_PREDICATE_SHARE = 0.65
_RANGE_SHARE = 0.17
_DECADE_SHARE = 0.1

_BOUND_WEIGHTS = {Comparison.MORE: 4, Comparison.LESS: 3, Comparison.AT_LEAST: 1.3, Comparison.AT_MOST: 1}
_NEGATED = {
    Comparison.IS: Comparison.IS_NOT,
    Comparison.MORE: Comparison.AT_MOST,
    Comparison.LESS: Comparison.AT_LEAST,
}
_OF_NUMBERS = {
    Comparison.MORE: [
        "over #",
        "above #",
        "more than #",
        "greater than #",
        "> #",
        "higher than #",
        "over #",
        "more than #",
        "in excess of #",
    ],
    Comparison.LESS: [
        "under #",
        "below #",
        "less than #",
        "fewer than #",
        "< #",
        "lower than #",
        "under #",
        "less than #",
    ],
    Comparison.AT_LEAST: [
        "at least #",
        "# or more",
        "no less than #",
        ">= #",
        "#+",
        "# and up",
        "# or higher",
        "a minimum of #",
        "# or above",
    ],
    Comparison.AT_MOST: [
        "at most #",
        "# or less",
        "no more than #",
        "<= #",
        "up to #",
        "# or fewer",
        "# or under",
        "not over #",
    ],
    Comparison.IS: ["#", "exactly #", "#"],
}
_OF_TIMES = {
    Comparison.MORE: ["after #", "after #", "later than #"],
    Comparison.LESS: ["before #", "before #", "earlier than #", "prior to #"],
    Comparison.AT_LEAST: ["since #", "from # onwards", "@ # or later", "@ or after #", "from # on"],
    Comparison.AT_MOST: ["by #", "up to #", "@ # or earlier", "@ or before #", "no later than #", "until #"],
    Comparison.IS: ["@ #"] * 6 + ["from #", "for #"],
}
_WITHIN_A_TIME = ["in"] * 5 + ["during"]
_RANGES = ["between {} and {}"] * 3 + [
    "from {} to {}",
    "{} to {}",
    "between {} and {} inclusive",
    "from {} through {}",
]
_HAVING_A_TIME = ["have a COL #", "have COL #"]
_HAVING_A_NUMBER = ["have a COL #", "have # COL", "have a COL of #", "have COL #"]
_AFTER_A_NOUN = ["where COL is #", "COL #", "with COL #", "whose COL is #"]


def amount_clause(speaker: Speaker, field: Field, is_negative: bool, is_exact: bool) -> Clause:
    """As in "earn over 40k", "joined in May 2020" or "are not older than Ann"."""
    # "Not over 40" says `MORE` and means `AT_MOST`. The other bounds are never negated.
    said = _comparison(speaker, field, is_negative, is_exact)
    meant = _NEGATED.get(said, said) if is_negative else said
    grain = "day" if is_exact and speaker.chance(0.8) else speaker.grain()
    text = speaker.value(field, said, speaker.filled_row(field), grain)
    value = _with_unit(speaker, field, speaker.mark(text, field, meant))

    clause = _in_own_words(speaker, field, said, value, is_negative)
    if clause is None:
        phrase = _phrase(speaker, field, said, grain).replace("#", value)
        if not is_exact and not is_negative and speaker.chance(_RANGE_SHARE):
            phrase = _range(speaker, field, grain)
        elif (
            not is_exact
            and field.recipe == "year"
            and said == Comparison.IS
            and speaker.chance(_DECADE_SHARE)
        ):
            phrase = _decade(speaker, field, meant)
        clause = _clause_around(speaker, field, phrase)
        may_precede = field.is_time and meant == Comparison.IS and grain != "day"
        if may_precede and speaker.chance(0.15):  # "2019 orders"
            clause = clause._replace(before=value)
    if meant != said:
        return Clause(english.negated(clause.predicate, speaker.rng))
    return clause


def _comparison(speaker: Speaker, field: Field, is_negative: bool, is_exact: bool) -> Comparison:
    is_often_equal = field.is_time or field.has_few_values or field.recipe == "serial"
    drawn = speaker.weighted(_BOUND_WEIGHTS | {Comparison.IS: 8 if is_often_equal else 0.7})
    if is_exact or (is_negative and is_often_equal):
        return Comparison.IS
    return drawn


def _in_own_words(
    speaker: Speaker, field: Field, said: Comparison, value: str, is_negative: bool
) -> Clause | None:
    """Often, where the subject has one, a predicate that holds the comparison itself: "are older than #"."""
    attribute = field.attribute
    comparatives = {Comparison.MORE: attribute.more, Comparison.LESS: attribute.less}.get(said)
    if comparatives and speaker.chance(_COMPARATIVE_SHARE):
        names = speaker.scene.name_field
        if names and not is_negative and speaker.chance(_THAN_A_ROW_SHARE) and names.column.kind == "text":
            name = values.said_text(names, speaker.filled_row(names), speaker.rng)
            value = speaker.mark(name, field, said)
        return Clause(speaker.rng.choice(comparatives).replace("#", value))
    equalities = attribute.holds_with("#")
    if said == Comparison.IS and equalities and speaker.chance(_OWN_EQUALITY_SHARE):
        return Clause(speaker.rng.choice(equalities).replace("#", value))
    return None


def _phrase(speaker: Speaker, field: Field, comparison: Comparison, grain: str) -> str:
    """As in "over #" or "on or after #"."""
    phrases = _OF_TIMES if field.is_time else _OF_NUMBERS
    phrase = speaker.rng.choice(phrases[comparison])
    is_a_day = grain == "day" and field.recipe == "date"
    preposition = "on" if is_a_day else speaker.rng.choice(_WITHIN_A_TIME)
    return phrase.replace("@", preposition)


def _range(speaker: Speaker, field: Field, grain: str) -> str:
    amounts = cast(list[Decimal | datetime.date], field.column.values)
    rows = [speaker.filled_row(field), speaker.filled_row(field, other=True)]
    rows.sort(key=lambda row: amounts[row])
    low, high = (speaker.value(field, Comparison.MORE, row, grain) for row in rows)
    # "Between 2 and 5 million" and "from March to May 2020" say their ending once.
    ending = re.search(r" (million|billion|\d{4})$", high)
    if ending and low.endswith(ending[0]) and speaker.chance(0.6):
        low = low.removesuffix(ending[0]).rstrip(",")

    has_dash = (low + high).isdigit() and speaker.chance(0.12)
    shape = "{}-{}" if has_dash else speaker.rng.choice(_RANGES)
    low = speaker.mark(low, field, Comparison.AT_LEAST)
    high = speaker.mark(high, field, Comparison.AT_MOST)
    return shape.format(low, _with_unit(speaker, field, high))


def _decade(speaker: Speaker, field: Field, comparison: Comparison) -> str:
    year = cast(Decimal, field.column.values[speaker.filled_row(field)])
    decade = int(year) // 10 * 10
    figures = speaker.rng.choice([decade, decade, decade % 100])
    return "in the " + speaker.mark(f"{figures}s", field, comparison)


def _clause_around(speaker: Speaker, field: Field, phrase: str) -> Clause:
    """From "over 40" to "earn over 40" and "with pay over 40"."""
    own = field.attribute.holds_with("~")
    if own and speaker.chance(_OWN_PREDICATE_SHARE):
        predicate = speaker.rng.choice(own).replace("~", phrase)
    else:
        predicate = speaker.fill(_HAVING_A_TIME if field.is_time else _HAVING_A_NUMBER, field, phrase)

    afters = _AFTER_A_NOUN
    share = 0.25
    if _needs_no_name(speaker, field, phrase):
        afters = _AFTER_A_NOUN + ["#"] * 8
        share = 0.5
    after = speaker.fill(afters, field, phrase) if speaker.chance(share) else ""
    return Clause(predicate, after)


def _needs_no_name(speaker: Speaker, field: Field, phrase: str) -> bool:
    """Only the table's first date, or a sum of money, is understood without its column's name."""
    if not field.is_time:
        return any(sign in phrase for sign in CURRENCIES)
    times = [one for one in speaker.scene.fields.values() if one.is_time and one.is_stored]
    return field in times[:1]


def _with_unit(speaker: Speaker, field: Field, value: str) -> str:
    unit = field.attribute.unit
    if unit in CURRENCIES:
        return speaker.rng.choice([value, unit + value, unit + value, f"{value} {CURRENCIES[unit]}"])
    # As in "are ~ years old".
    is_said_anyway = any(re.search("[~#] ?[a-z%]", predicate) for predicate in field.attribute.holds)
    if unit and not is_said_anyway and speaker.chance(0.6):
        return f"{value} {unit}"
    return value
