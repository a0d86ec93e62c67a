"""As much grammar as it takes to turn a subject's predicates into questions."""

import random
import re

_SINGULAR = {"are": "is", "were": "was", "have": "has", "do": "does", "don't": "doesn't", "aren't": "isn't"}
_SINGULAR |= {"weren't": "wasn't", "haven't": "hasn't"}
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


def plural(noun: str) -> str:
    if noun.endswith("s"):
        return noun
    if re.search("[^aeiou]y$", noun):
        return noun[:-1] + "ies"
    return noun + ("es" if re.search("(ch|sh|x)$", noun) else "s")


def _parts(predicate: str) -> tuple[str, str, str]:
    """The verb, its base form if it is in the past, and the rest."""
    verb, _, rest = predicate.partition(" ")
    verb, _, base = verb.partition("/")
    return verb, base, rest


def conjugated(predicate: str, is_plural: bool) -> str:
    verb, base, rest = _parts(predicate)
    if not is_plural and not base and verb not in _MODALS and not verb.endswith(("ed", "ly")):
        verb = _SINGULAR.get(verb) or (verb + "es" if verb.endswith(("ss", "o")) else plural(verb))
    return f"{verb} {rest}".strip()


def negated(predicate: str, rng: random.Random) -> str:
    verb, base, rest = _parts(predicate)
    if verb in ("are", "were"):
        return rng.choice([f"{verb} not {rest}", f"{verb}n't {rest}"])
    if verb in _MODALS:
        return f"{verb} not {rest}"
    if base:
        return " ".join([rng.choice(["did not", "didn't"]), base, rest])
    return " ".join([rng.choice(["do not", "don't"]), verb, rest])


def as_question(predicate: str, subject: str) -> str:
    """ "Does Ann work in Leeds"."""
    verb, base, rest = _parts(predicate)
    if verb in ("are", "were") or verb in _MODALS:
        return f"{_SINGULAR.get(verb, verb)} {subject} {rest}"
    if verb == "do":
        return f"does {subject} {rest}"
    return f"did {subject} {base} {rest}" if base else f"does {subject} {verb} {rest}"


def as_modifier(predicate: str, is_plural: bool, is_person: bool, rng: random.Random) -> str:
    """What follows a noun: "who work in Leeds", "based in Leeds", "with a car"."""
    verb, base, rest = _parts(predicate)
    if rng.random() < 0.7:
        starts_plainly = re.match(
            r"(not )?(\w+(ed|en|ing)|in|on|at|from|for|by|with|under|due|made|sold|built|born)\b", rest
        )
        if verb in ("are", "were") and starts_plainly:
            return rest
        if verb == "have" and not re.match(r"(not|been|\w+ed)\b", rest):
            return f"with {rest}"
        if not base and verb.isalpha() and verb not in (*_SINGULAR, *_MODALS) and rng.random() < 0.5:
            return f"{re.sub('(?<=[^e])e$', '', verb)}ing {rest}"
    pronoun = "who" if is_person and rng.random() < 0.8 else rng.choice(["that", "that", "which"])
    return f"{pronoun} {conjugated(predicate, is_plural)}"
