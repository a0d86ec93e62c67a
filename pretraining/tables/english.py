"""As much grammar as it takes to turn a subject's predicates into questions.

A predicate is plural and starts with its verb. A verb in the past has its base form: "joined/join in May".
"""

import random
import re

_SINGULAR = {
    "are": "is",
    "were": "was",
    "have": "has",
    "do": "does",
    "don't": "doesn't",
    "aren't": "isn't",
    "weren't": "wasn't",
    "haven't": "hasn't",
}
_BEING = ("are", "were")
_MODALS = (
    "can",
    "could",
    "will",
    "would",
    "must",
    "should",
    "may",
    "did",
    "didn't",
    "had",
    "can't",
    "cannot",
    "won't",
)
# What can follow a noun without "that are": a participle or a preposition.
_FOLLOWS_A_NOUN = re.compile(
    r"(not )?(\w+(ed|en|ing)|in|on|at|from|for|by|with|under|due|made|sold|built|born)\b"
)
_AFTER_AUXILIARY_HAVE = re.compile(r"(not|been|\w+ed)\b")
_SHORT_MODIFIER_SHARE = 0.7


def plural(noun: str) -> str:
    if noun.endswith("s"):
        return noun
    if re.search("[^aeiou]y$", noun):
        return noun[:-1] + "ies"
    if noun.endswith(("ch", "sh", "x")):
        return noun + "es"
    return noun + "s"


def singular(noun: str) -> str:
    noun = re.sub("ies$", "y", noun)
    return re.sub("(?<![si])s$", "", noun)


def is_plural_noun(noun: str) -> bool:
    return bool(re.search("[^siu]s$", noun))


def _parts(predicate: str) -> tuple[str, str, str]:
    """The verb, its base form if it is in the past, and the rest."""
    verb, _, rest = predicate.partition(" ")
    verb, _, base = verb.partition("/")
    return verb, base, rest


def conjugated(predicate: str, is_plural: bool) -> str:
    """As in "work in Leeds" or "works in Leeds"."""
    verb, base, rest = _parts(predicate)
    never_changes = bool(base) or verb in _MODALS or verb.endswith(("ed", "ly"))
    if not is_plural and not never_changes:
        verb = _third_person(verb)
    return f"{verb} {rest}".strip()


def _third_person(verb: str) -> str:
    if verb in _SINGULAR:
        return _SINGULAR[verb]
    return verb + "es" if verb.endswith(("ss", "o")) else plural(verb)


def negated(predicate: str, rng: random.Random) -> str:
    """As in "don't work in Leeds", which is a predicate again."""
    verb, base, rest = _parts(predicate)
    if verb in _BEING:
        return rng.choice([f"{verb} not {rest}", f"{verb}n't {rest}"])
    if verb in _MODALS:
        return f"{verb} not {rest}"
    auxiliary = rng.choice(["did not", "didn't"] if base else ["do not", "don't"])
    return f"{auxiliary} {base or verb} {rest}"


def as_question(predicate: str, subject: str) -> str:
    """As in "does Ann work in Leeds"."""
    verb, base, rest = _parts(predicate)
    if verb in _BEING or verb in _MODALS:
        return f"{_SINGULAR.get(verb, verb)} {subject} {rest}"
    if verb == "do":
        return f"does {subject} {rest}"
    if base:
        return f"did {subject} {base} {rest}"
    return f"does {subject} {verb} {rest}"


def as_modifier(predicate: str, is_plural: bool, is_person: bool, rng: random.Random) -> str:
    """What follows a noun: "who work in Leeds", "based in Leeds", "with a car"."""
    if rng.random() < _SHORT_MODIFIER_SHARE and (short := _without_pronoun(predicate, rng)):
        return short
    says_who = is_person and rng.random() < 0.8
    pronoun = "who" if says_who else rng.choice(["that", "that", "which"])
    return f"{pronoun} {conjugated(predicate, is_plural)}"


def _without_pronoun(predicate: str, rng: random.Random) -> str | None:
    verb, base, rest = _parts(predicate)
    if verb in _BEING and _FOLLOWS_A_NOUN.match(rest):
        return rest
    if verb == "have" and not _AFTER_AUXILIARY_HAVE.match(rest):
        return f"with {rest}"
    is_plain_verb = not base and verb.isalpha() and verb not in _SINGULAR and verb not in _MODALS
    if is_plain_verb and rng.random() < 0.5:
        stem = re.sub("(?<=[^e])e$", "", verb)
        return f"{stem}ing {rest}"
    return None
