"""The people, places and things of one varied story."""

import random
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache, cached_property, partial
from typing import TypeVar

from keras_memqa.data.generator.words import word_lists

_MOST_WORDS = 3
_MADE_UP_SHARE = 0.12
_SHARED_WORD_SHARE = 0.35
_SCALE_WEIGHTS = {"rooms": 5, "town": 4, "cities": 1}
_MIXED_SCALES_SHARE = 0.25

_names = partial(word_lists, "names")


@dataclass(frozen=True)
class Noun:
    """`name` is how an answer gives it, without the article."""

    name: str
    article: str = "the"

    @property
    def definite(self) -> str:
        return f"{self.article} {self.name}".lstrip()

    @cached_property
    def words(self) -> frozenset[str]:
        return frozenset(self.name.lower().split())


@dataclass(frozen=True)
class Person(Noun):
    pronoun: str = "she"


@dataclass(frozen=True)
class Place(Noun):
    """A spot, such as a drawer, is a place for things alone."""

    prepositions: tuple[str, ...] = ("in",)
    is_spot: bool = False


@dataclass(frozen=True)
class Thing(Noun):
    """`number` is "single", "mass" or "plural"."""

    number: str = "single"


NounT = TypeVar("NounT", bound=Noun)


class Cast:
    """Some share a word, but none could be taken for another, as "the ball" could for "the red ball".

    Attributes:
        people, places, things, spots: Those that the story may name.
        spare_person, spare_place, spare_thing: Kept out of the story, to be asked about.
        one_scale: Whether no place can hold another, as Paris can a kitchen.
        nouns: All of them, by name.
    """

    def __init__(self, rng: random.Random, people: int, places: int, things: int) -> None:
        self._rng = rng
        self.nouns: dict[str, Noun] = {}
        self.one_scale = rng.random() >= _MIXED_SCALES_SHARE
        self._scale = self._any_scale()
        self.spare_person, *self.people = self._draw(people + 1, self._person, self._person_like)
        self.spare_place, *self.places = self._draw(places + 1, self._place, self._place_like)
        self.spare_thing, *self.things = self._draw(things + 1, self._thing, self._thing_like)
        self.spots = self._draw(2, self._spot, partial(self._listed_like, "spots"))

    def _draw(self, count: int, draw: Callable[[], NounT], like: Callable[[NounT], NounT]) -> list[NounT]:
        drawn: list[NounT] = []
        while len(drawn) < count:
            phrases = [noun for noun in drawn if len(noun.words) > 1]
            shares_word = phrases and self._rng.random() < _SHARED_WORD_SHARE
            noun = like(self._rng.choice(phrases)) if shares_word else draw()
            if len(noun.name.split()) <= _MOST_WORDS and self._is_distinct(noun):
                drawn.append(noun)
                self.nouns[noun.name] = noun
        self._rng.shuffle(drawn)
        return drawn

    def _is_distinct(self, noun: Noun) -> bool:
        return not any(_confusable(noun, other) for other in self.nouns.values())

    def _person(self) -> Person:
        pronoun = self._rng.choice(["she", "he"])
        form = self._rng.choices(
            ["first", "role", "family", "title", "double", "full"], [64, 9, 3, 11, 4, 9]
        )[0]
        if form == "family":
            return Person(self._pick("family", pronoun), "", pronoun)
        if form == "role":
            return Person(self._pick("roles", self._rng.choice([pronoun, "either"])), "the", pronoun)
        words = [self._pick("titles", pronoun) if form == "title" else self._proper(pronoun)]
        if form == "double" or (form == "full" and self._rng.random() < 0.2):
            words.append(self._pick("second_names", pronoun))
        if form in ("title", "full"):
            words.append(self._proper("surnames"))
        return Person(" ".join(words), "", pronoun)

    def _person_like(self, person: Person) -> Person:
        if person.article or self._rng.random() < 0.4:
            return self._person()
        first, *_, last = person.name.split()
        if self._rng.random() < 0.5:
            return replace(person, name=f"{first} {self._proper('surnames')}")
        if first == "Mr":
            return Person(f"Mrs {last}", "", "she")
        return replace(person, name=f"{self._proper(person.pronoun)} {last}")

    def _place(self) -> Place:
        place = self._rng.choice(_places(self._scale if self.one_scale else self._any_scale()))
        if self._rng.random() < _MADE_UP_SHARE:
            *kept, _ = place.name.split()
            made_up = self._made_up() if place.article else self._made_up().capitalize()
            place = replace(place, name=" ".join([*kept, made_up]))
        if place.article and self._rng.random() < 0.1:
            return self._modified(place, "places")
        return place

    def _place_like(self, place: Place) -> Place:
        if place.article and self._rng.random() < 0.25:
            return self._modified(replace(place, name=place.name.split()[-1]), "places")
        return self._listed_like(self._scale, place)

    def _spot(self) -> Place:
        return self._rng.choice(_places("spots"))

    def _listed_like(self, table: str, place: Place) -> Place:
        sharing = [other for other in _places(table) if other.words & place.words]
        return self._rng.choice(sharing or _places(table))

    def _thing(self) -> Thing:
        number = self._rng.choices(["single", "mass", "plural"], [82, 10, 8])[0]
        name = self._made_up() if self._rng.random() < _MADE_UP_SHARE else self._pick("things", number)
        thing = Thing(name, number=number)
        while self._rng.random() < 0.22:
            thing = self._modified(thing, "things")
        return thing

    def _thing_like(self, thing: Thing) -> Thing:
        if "of" in thing.words:
            return self._thing()
        first, *_, last = thing.name.split()
        if first in _names("modifiers")["things"] and self._rng.random() < 0.3:
            return Thing(f"{first} {self._pick('things', 'single')}")
        return self._modified(replace(thing, name=last), "things")

    def _modified(self, noun: NounT, kind: str) -> NounT:
        modifier = self._made_up() if self._rng.random() < _MADE_UP_SHARE else self._pick("modifiers", kind)
        return noun if modifier in noun.words else replace(noun, name=f"{modifier} {noun.name}")

    def _proper(self, key: str) -> str:
        if self._rng.random() < _MADE_UP_SHARE:
            return self._made_up().capitalize()
        return self._pick("people", key)

    def _made_up(self) -> str:
        parts = ["onsets", "vowels", "onsets", "vowels", "endings"]
        return "".join(self._pick("syllables", part) for part in parts)

    def _any_scale(self) -> str:
        return self._rng.choices(list(_SCALE_WEIGHTS), list(_SCALE_WEIGHTS.values()))[0]

    def _pick(self, table: str, key: str) -> str:
        return self._rng.choice(_names(table)[key])


def _confusable(one: Noun, other: Noun) -> bool:
    # "The ball" might be "the football", and "the key" one of "the car keys".
    if one.name.removesuffix("s") in other.name or other.name.removesuffix("s") in one.name:
        return True
    if one.words.isdisjoint(other.words):
        return False
    if one.words <= other.words or other.words <= one.words:
        return True
    # "Dr Okafor" might be "Mary Okafor", but "Mr Okafor" is not "Mrs Okafor".
    first_words = {noun.name.split()[0] for noun in (one, other)}
    titled = any(word in titles for word in first_words for titles in _names("titles").values())
    return titled and len(first_words) == 2 and first_words != {"Mr", "Mrs"}


@cache
def _places(table: str) -> list[Place]:
    places = []
    for lead, names in _names(table).items():
        prepositions, _, article = lead.partition(" ")
        places += [Place(name, article, tuple(prepositions.split("/")), table == "spots") for name in names]
    return places
