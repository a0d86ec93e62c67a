"""Conditions without a value: flags, and empty or filled cells. The words that name the column are marked."""

import re

from keras_memqa.knowledge.programs.program import Comparison
from pretraining.tables import english
from pretraining.tables.questions.speaker import Clause, Speaker
from pretraining.tables.scenes import Field

_OWN_NEGATION_SHARE = 0.4
# In these, `#` stands for the column's name.
_HAVING_ANY = ["have a #", "have any #", "have #"]
_PREDICATES = {
    Comparison.FALSE: ["have no #", "don't have a #", "do not have any #", "lack a #", "are without #"],
    Comparison.EMPTY: [
        "are missing a #",
        "have a blank #",
        "have no # recorded",
        "have an empty #",
        "have no # listed",
        "have no # on file",
        "have an unknown #",
        "are missing the #",
    ],
    Comparison.FILLED: [
        "have a # recorded",
        "have a known #",
        "have a # listed",
        "have the # filled in",
        "have a # on file",
    ],
}
_AFTER_A_NOUN = {
    Comparison.FALSE: ["without a #", "with no #"],
    Comparison.EMPTY: ["where # is blank", "with # missing"],
    Comparison.FILLED: ["where # is known", "where a # is given"],
}
_BLANKS = ["blanks", "empty cells", "missing values", "unknowns", "blank ones"]
_IGNORING = ["(ignoring #)", ", skip #", "(not counting #)", ", leaving out #", "excluding #"]
_VERB_AND_REST = re.compile(r"(\S+ (?:(?:not|no|never|a|an|the|been|still) )*)(.+)")


def flag_clause(speaker: Speaker, field: Field, is_negative: bool) -> Clause:
    """As in "work from home" or "are not remote"."""
    attribute = field.attribute
    comparison = Comparison.FALSE if is_negative else Comparison.TRUE
    if is_negative and attribute.is_not and speaker.chance(_OWN_NEGATION_SHARE):
        return Clause(_marked_predicate(speaker, attribute.is_not, field, comparison))

    predicates = attribute.holds
    if not predicates:
        adjective = re.sub("^(is|has) ", "", speaker.called(field))
        predicates = [f"are {adjective}"]
    predicate = _marked_predicate(speaker, predicates, field, comparison)
    before = ""
    if isinstance(attribute.before, list) and speaker.chance(0.4):
        before = speaker.mark(speaker.rng.choice(attribute.before), field, comparison)
    if is_negative:
        return Clause(english.negated(predicate, speaker.rng), before=f"non-{before}" if before else "")
    return Clause(predicate, before=before)


def emptiness_clause(speaker: Speaker, field: Field, is_empty: bool) -> Clause:
    """As in "have no email" or "have an email on file"."""
    if is_empty and field.attribute.is_not and speaker.chance(_OWN_NEGATION_SHARE):
        comparison = Comparison.EMPTY if "" in field.column.cells else Comparison.FALSE
        return Clause(_marked_predicate(speaker, field.attribute.is_not, field, comparison))
    if not is_empty and speaker.chance(0.4):
        predicate = speaker.rng.choice(_HAVING_ANY)
        called = speaker.mark(speaker.called(field), field, Comparison.TRUE)
        return Clause(predicate.replace("#", called))

    comparison = Comparison.FILLED
    if is_empty:
        # "No children" is also true of a zero, which "not recorded" is not.
        comparison = Comparison.FALSE if speaker.chance(0.45) else Comparison.EMPTY
    called = speaker.mark(speaker.called(field), field, comparison)
    predicate = speaker.rng.choice(_PREDICATES[comparison])
    after = speaker.rng.choice(_AFTER_A_NOUN[comparison]) if speaker.chance(0.5) else ""
    return Clause(predicate.replace("#", called), after.replace("#", called))


def ignoring_blanks(speaker: Speaker, field: Field) -> str:
    """An ending for a question, as in "(ignoring blanks)"."""
    blanks = speaker.mark(speaker.rng.choice(_BLANKS), field, Comparison.FILLED)
    return speaker.rng.choice(_IGNORING).replace("#", blanks)


def _marked_predicate(speaker: Speaker, predicates: list[str], field: Field, comparison: Comparison) -> str:
    """One of them. The words after the verb and any negation are marked, or else the verb itself."""
    predicate = speaker.rng.choice(predicates)
    if parts := _VERB_AND_REST.fullmatch(predicate):
        return parts[1] + speaker.mark(parts[2], field, comparison)
    base_form = predicate.rpartition("/")[2]
    return "do " + speaker.mark(base_form, field, comparison)
