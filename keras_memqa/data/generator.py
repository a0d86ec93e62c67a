"""Stories from a small simulated world of people, places and objects."""

import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise

from keras_memqa.data.example import Example
from keras_memqa.errors import InputError, check_name

PEOPLE = ("Ana", "Bo", "Chen", "Dara")
PLACES = ("lab", "attic", "garden", "library", "cellar", "studio")
OBJECTS = ("key", "lamp", "map")
_COUNTS = ("none", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")

# A question, its answer, and the sentences that give it.
Asked = tuple[str, str, Sequence[int]]


@dataclass(frozen=True)
class Stay:
    """That something was in a place, and the sentences that say so."""

    place: str
    supporting: tuple[int, ...]


class World:
    """Tells a story one event at a time, and knows what a reader of it can know."""

    def __init__(
        self, rng: random.Random, people: Sequence[str], places: Sequence[str], objects: Sequence[str]
    ) -> None:
        self.rng = rng
        self.people = people
        self.places = places
        self.objects = objects
        self.sentences: list[str] = []
        self.located: dict[str, Stay] = {}
        self.trails: dict[str, list[Stay]] = {}
        self.holders: dict[str, tuple[str, int]] = {}
        self.handled: dict[str, list[int]] = {}

    def step(self, with_objects: bool) -> None:
        person = self.rng.choice(self.people)
        within_reach = self._within_reach(person) if with_objects else []
        if within_reach and self.rng.random() < 0.5:
            self._handle(person, self.rng.choice(within_reach))
        else:
            self._move(person)

    def held_by(self, person: str) -> list[str]:
        """In the order in which they were picked up."""
        return [thing for thing, (holder, _) in self.holders.items() if holder == person]

    def _within_reach(self, person: str) -> list[str]:
        if person not in self.located:
            return []
        here = self.located[person].place
        loose = [thing for thing in self.objects if thing not in self.holders]
        near = [thing for thing in loose if thing not in self.trails or self.trails[thing][-1].place == here]
        return near + self.held_by(person)

    def _tell(self, person: str, verbs: Sequence[str], noun: str) -> int:
        self.sentences.append(f"{person} {self.rng.choice(verbs)} the {noun}.")
        return len(self.sentences)

    def _move(self, person: str) -> None:
        here = self.located[person].place if person in self.located else None
        place = self.rng.choice([place for place in self.places if place != here])
        sentence = self._tell(person, ["went to", "walked to", "entered"], place)
        self.located[person] = Stay(place, (sentence,))
        for thing in self.held_by(person):
            self.trails[thing].append(Stay(place, (self.holders[thing][1], sentence)))

    def _handle(self, person: str, thing: str) -> None:
        if self.holders.pop(thing, None):
            sentence = self._tell(person, ["dropped", "put down"], thing)
        else:
            sentence = self._tell(person, ["took", "picked up"], thing)
            self.holders[thing] = (person, sentence)
        self.handled.setdefault(person, []).append(sentence)
        here = self.located[person]
        self.trails[thing] = [
            *self.trails.get(thing, [])[:-1],
            Stay(here.place, (sentence, *here.supporting)),
        ]


def _location(world: World) -> list[Asked]:
    return [(f"Where is {who}?", stay.place, stay.supporting) for who, stay in world.located.items()]


def _yes_no(world: World) -> list[Asked]:
    asked: list[Asked] = []
    for who, stay in world.located.items():
        elsewhere = world.rng.choice([place for place in world.places if place != stay.place])
        asked.append((f"Is {who} in the {stay.place}?", "yes", stay.supporting))
        asked.append((f"Is {who} in the {elsewhere}?", "no", stay.supporting))
    return asked


def _two_facts(world: World) -> list[Asked]:
    return [
        (f"Where is the {thing}?", trail[-1].place, trail[-1].supporting)
        for thing, trail in world.trails.items()
    ]


def _three_facts(world: World) -> list[Asked]:
    return [
        (
            f"Where was the {thing} before the {after.place}?",
            before.place,
            (*after.supporting, before.supporting[-1]),
        )
        for thing, trail in world.trails.items()
        for before, after in pairwise(trail)
        if [stay.place for stay in trail].count(after.place) == 1
    ]


def _counting(world: World) -> list[Asked]:
    return [
        (f"How many things is {who} carrying?", _COUNTS[len(world.held_by(who))], sentences)
        for who, sentences in world.handled.items()
    ]


def _lists(world: World) -> list[Asked]:
    return [
        (f"What is {who} carrying?", ", ".join(world.held_by(who)) or "nothing", sentences)
        for who, sentences in world.handled.items()
    ]


KINDS: dict[str, Callable[[World], list[Asked]]] = {
    "location": _location,
    "two_facts": _two_facts,
    "three_facts": _three_facts,
    "yes_no": _yes_no,
    "counting": _counting,
    "lists": _lists,
}


def generate_stories(
    kinds: str | Sequence[str] = "location",
    sizes: Sequence[int] = (1000, 200),
    seed: int = 0,
    sentences: tuple[int, int] = (2, 10),
    people: Sequence[str] = PEOPLE,
    places: Sequence[str] = PLACES,
    objects: Sequence[str] = OBJECTS,
) -> list[list[Example]]:
    """One list of examples for each of `sizes`. No story is told twice, so none is in two splits.

    Args:
        kinds: What to ask, in turn: any of `KINDS`.
        sizes: The number of examples in each split.
        seed: The same seed gives the same stories.
        sentences: The fewest and the most sentences in a story.
        people, places, objects: The world's names; at least two places, at most nine objects.
    """
    names = [check_name("kind", kind, KINDS) for kind in ([kinds] if isinstance(kinds, str) else kinds)]
    if not people or len(places) < 2 or len(objects) >= len(_COUNTS):
        raise InputError("a world needs a person, at least two places, and at most nine objects")
    rng = random.Random(seed)
    told = set()

    def new_example(kind: str) -> Example:
        for _ in range(10_000):
            world = World(rng, people, places, objects)
            for _ in range(rng.randint(*sentences)):
                world.step(with_objects=kind not in ("location", "yes_no"))
            story = " ".join(world.sentences)
            questions = KINDS[kind](world)
            if questions and story not in told:
                told.add(story)
                question, answer, supporting = rng.choice(questions)
                return Example(question, story, (answer,), supporting=tuple(supporting))
        raise InputError(f"this world has too few {kind} stories; allow more sentences or names")

    return [[new_example(names[index % len(names)]) for index in range(size)] for size in sizes]
