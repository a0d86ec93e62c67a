"""The little English grammar that varied stories need."""

import random
import re
from functools import cache

from keras_memqa.data.generator.cast import Place, Thing
from keras_memqa.data.generator.words import word_lists


def conjugated(verb: str, past: bool, plural: bool) -> str:
    if verb == "be":
        singular_form, plural_form = ("was", "were") if past else ("is", "are")
        return plural_form if plural else singular_form
    if past:
        return _irregular_pasts().get(verb) or _with_ending(verb.removesuffix("e"), "ed")
    if plural:
        return verb
    if verb == "have":
        return "has"
    return _with_ending(verb, "es") if re.search("([osx]|[cs]h|[^aeiou]y)$", verb) else f"{verb}s"


def negated(verb: str, negation: str, past: bool, plural: bool) -> str:
    """The verb with "not", "n't", "never" or "no longer"."""
    if negation in ("not", "n't"):
        ending = " not" if negation == "not" else negation
        if verb == "be":
            return conjugated(verb, past, plural) + ending
        return f"{conjugated('do', past, plural)}{ending} {verb}"
    form = conjugated(verb, past, plural)
    return f"{form} {negation}" if verb == "be" else f"{negation} {form}"


def indefinite(thing: Thing) -> str:
    if thing.number != "single":
        return f"some {thing.name}"
    return f"an {thing.name}" if thing.name[0] in "aeiou" else f"a {thing.name}"


def place_phrases(place: Place, rng: random.Random) -> dict[str, str]:
    """What a wording's `{place}`, `{to}` and `{at}` stand for."""
    return {
        "place": place.definite,
        "to": "home" if place.name == "home" else f"to {place.definite}",
        "at": f"{rng.choice(place.prepositions)} {place.definite}",
    }


def capitalized(text: str) -> str:
    return text[0].upper() + text[1:]


def _with_ending(verb: str, ending: str) -> str:
    return re.sub("(?<=[^aeiou])y$", "i", verb) + ending


@cache
def _irregular_pasts() -> dict[str, str]:
    return dict(entry.split() for entry in word_lists("wordings", "verbs")["irregular"])
