"""A condition on any field, in words.

In a phrase, `#` stands for the value and `COL` for the column's name.
"""

from keras_memqa.knowledge.programs.program import Comparison
from pretraining.tables import english
from pretraining.tables.questions import values
from pretraining.tables.questions.amounts import amount_clause
from pretraining.tables.questions.speaker import Clause, Speaker
from pretraining.tables.questions.valueless import emptiness_clause, flag_clause
from pretraining.tables.scenes import Field

_EMPTY_SHARE = 0.25  # of the negative conditions
_FILLED_SHARE = 0.04  # of the others
_PART_SHARE = 0.03
_TWO_VALUES_SHARE = 0.1
_OWN_PREDICATE_SHARE = 0.75
_AFTER_SHARE = 0.4

_HAVING = [
    "have COL #",
    "have the COL #",
    "have a COL of #",
    "have # as COL",
    "are in COL #",
    "are in the # COL",
]
_WITH_COLUMN = [
    "with COL #",
    "where COL is #",
    "whose COL is #",
    "where the COL is #",
    "COL = #",
    "COL #",
    "for COL #",
]
_WITH_PREPOSITION = [
    "in #",
    "for #",
    "from #",
    "at #",
    "with #",
    "by #",
    "of #",
    "on #",
    "in the # COL",
    "involving #",
    "under #",
]
_EXCLUDING = [
    "not in #",
    "excluding #",
    "other than #",
    "except #",
    "outside #",
    "apart from #",
    "where COL is not #",
    "whose COL isn't #",
    "with a COL other than #",
    "leaving out #",
    "if you ignore #",
    "not counting #",
    "COL != #",
    "without #",
    "besides #",
    "if we leave out #",
    "if you take out the # COL",
    "when # is left out",
    "ignoring #",
    "minus the # ones",
    "skipping #",
    "aside from the # ones",
    "but not #",
    "with any COL but #",
    "outside of #",
]
_PARTS = {
    Comparison.CONTAINS: [
        "have # in the COL",
        "have a COL containing #",
        "mention # in their COL",
        'have "#" in the COL',
    ],
    Comparison.STARTS: ["have a COL starting with #", "have a COL that begins with #"],
    Comparison.ENDS: ["have a COL ending in #", "have a COL that ends with #"],
}


def clause_about(speaker: Speaker, field: Field, is_negative: bool = False, is_exact: bool = False) -> Clause:
    """A condition on the field. With `is_exact`, one that picks out the speaker's row."""
    if field.recipe == "flag":
        return flag_clause(speaker, field, is_negative)
    if not is_exact and speaker.chance(_EMPTY_SHARE if is_negative else _FILLED_SHARE):
        return emptiness_clause(speaker, field, is_negative)
    if field.attribute.is_ordered and field.column.kind in ("number", "date"):
        return amount_clause(speaker, field, is_negative, is_exact)
    if not is_exact and not is_negative and speaker.chance(_PART_SHARE):
        return _part_clause(speaker, field)
    twin = speaker.scene.fields.get(field.attribute.twin)
    may_be_either = field.attribute.either and twin and twin.is_stored
    if may_be_either and not is_negative and speaker.chance(0.5):
        return _either_clause(speaker, field)
    return _text_clause(speaker, field, is_negative, is_exact)


def _part_clause(speaker: Speaker, field: Field) -> Clause:
    comparison = speaker.rng.choice([Comparison.CONTAINS, *_PARTS])
    cell = field.column.cells[speaker.filled_row(field)]
    part = values.said_part(cell, comparison, speaker.rng)
    value = speaker.mark(part, field, comparison)
    return Clause(speaker.fill(_PARTS[comparison], field, value))


def _either_clause(speaker: Speaker, field: Field) -> Clause:
    """The value is in the field or in its twin."""
    text = speaker.value(field, Comparison.IS, speaker.filled_row(field))
    value = speaker.mark(text, field, Comparison.EITHER)
    predicate = speaker.rng.choice(field.attribute.either).replace("#", value)
    return Clause(predicate, after=speaker.rng.choice(["", "", f"involving {value}"]))


def _text_clause(speaker: Speaker, field: Field, is_negative: bool, is_exact: bool) -> Clause:
    comparison = Comparison.IS_NOT if is_negative else Comparison.IS
    value = speaker.marked_value(field, comparison)
    if not is_exact and speaker.chance(_TWO_VALUES_SHARE):
        value = _with_another(speaker, field, comparison, value)

    own = field.attribute.holds_with("#")
    uses_own = own and speaker.chance(_OWN_PREDICATE_SHARE)
    predicate = speaker.fill(own if uses_own else _HAVING, field, value)
    may_precede = speaker.chance(0.55 if field.attribute.before else 0.18)
    after = ""
    if speaker.chance(_AFTER_SHARE):
        phrases = _EXCLUDING if is_negative else speaker.rng.choice([_WITH_COLUMN, _WITH_PREPOSITION])
        after = speaker.fill(phrases, field, value)
    if not is_negative:
        return Clause(predicate, after, before=value if may_precede else "")

    predicate = english.negated(predicate, speaker.rng)
    before = f"non-{value}" if may_precede and speaker.chance(0.3) else ""
    return Clause(predicate, after, before)


def _with_another(speaker: Speaker, field: Field, comparison: Comparison, value: str) -> str:
    """As in "Leeds or York". Only a list can hold both, so of any other column "and" means "or"."""
    is_list = field.column.kind == "list"
    needs_both = is_list and speaker.chance(0.5)
    text = speaker.value(field, comparison, speaker.filled_row(field, other=True))
    is_alternative = comparison == Comparison.IS and not needs_both
    other = speaker.mark(text, field, comparison, is_alternative)
    if needs_both:
        opening = speaker.rng.choice(["both ", ""])
        return f"{opening}{value} and {other}"
    joint = speaker.rng.choice(["or"] if is_list else ["or", "or", "and"])
    return f"{value} {joint} {other}"
