"""Stories in a few fixed words, with one kind of question at a time."""

import random
from collections.abc import Callable, Sequence
from functools import partial

from keras_memqa.data.example import Example
from keras_memqa.data.generator.sampling import new_example
from keras_memqa.data.generator.world import COUNTS, Stay, Support, World
from keras_memqa.errors import InputError, check_name

PEOPLE = ("Ana", "Bo", "Chen", "Dara")
PLACES = ("lab", "attic", "garden", "library", "cellar", "studio")
OBJECTS = ("key", "lamp", "map")

# A question, its answer, and the sentences that give it.
Asked = tuple[str, str, Sequence[int]]


class PlainStory:
    """Tells a story one event at a time."""

    def __init__(
        self, rng: random.Random, people: Sequence[str], places: Sequence[str], objects: Sequence[str]
    ) -> None:
        self.rng = rng
        self.people = people
        self.places = places
        self.objects = objects
        self.sentences: list[str] = []
        self.world = World()

    def step(self, with_objects: bool) -> None:
        person = self.rng.choice(self.people)
        within_reach = self._within_reach(person) if with_objects else []
        if within_reach and self.rng.random() < 0.5:
            self._handle(person, self.rng.choice(within_reach))
        else:
            self._move(person)

    def located(self, names: Sequence[str]) -> dict[str, Stay]:
        """Where each of these is, in the order in which the story first placed them."""
        return {name: self.world.where(name) for name in self.world.trails if name in names}

    def _within_reach(self, person: str) -> list[str]:
        if not self.world.where(person).known:
            return []
        near = [thing for thing in self.objects if self.world.within_reach(person, thing)]
        return near + self.world.held_by(person)

    def _tell(self, person: str, verbs: Sequence[str], noun: str) -> Support:
        self.sentences.append(f"{person} {self.rng.choice(verbs)} the {noun}.")
        return (len(self.sentences),)

    def _move(self, person: str) -> None:
        here = self.world.where(person).place
        place = self.rng.choice([place for place in self.places if place != here])
        self.world.move(person, place, self._tell(person, ["went to", "walked to", "entered"], place))

    def _handle(self, person: str, thing: str) -> None:
        if thing in self.world.holders:
            self.world.drop(person, thing, self._tell(person, ["dropped", "put down"], thing))
        else:
            self.world.take(person, thing, self._tell(person, ["took", "picked up"], thing))


def _location(story: PlainStory) -> list[Asked]:
    return [
        (f"Where is {who}?", stay.place, stay.supporting) for who, stay in story.located(story.people).items()
    ]


def _yes_no(story: PlainStory) -> list[Asked]:
    asked: list[Asked] = []
    for who, stay in story.located(story.people).items():
        elsewhere = story.rng.choice([place for place in story.places if place != stay.place])
        asked.append((f"Is {who} in the {stay.place}?", "yes", stay.supporting))
        asked.append((f"Is {who} in the {elsewhere}?", "no", stay.supporting))
    return asked


def _two_facts(story: PlainStory) -> list[Asked]:
    return [
        (f"Where is the {thing}?", stay.place, stay.supporting)
        for thing, stay in story.located(story.objects).items()
    ]


def _three_facts(story: PlainStory) -> list[Asked]:
    return [
        (
            f"Where was the {thing} before the {after.place}?",
            before.place,
            (*after.supporting, before.supporting[-1]),
        )
        for thing in story.located(story.objects)
        for before, after in story.world.steps(thing)
    ]


def _counting(story: PlainStory) -> list[Asked]:
    return [
        (f"How many things is {who} carrying?", COUNTS[len(story.world.held_by(who))], sentences)
        for who, sentences in story.world.handled.items()
    ]


def _lists(story: PlainStory) -> list[Asked]:
    return [
        (f"What is {who} carrying?", ", ".join(story.world.held_by(who)) or "nothing", sentences)
        for who, sentences in story.world.handled.items()
    ]


KINDS: dict[str, Callable[[PlainStory], list[Asked]]] = {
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
    if not people or len(places) < 2 or len(objects) >= len(COUNTS):
        raise InputError("a world needs a person, at least two places, and at most nine objects")
    rng = random.Random(seed)
    told: set[str] = set()

    def attempt(kind: str) -> Example | None:
        story = PlainStory(rng, people, places, objects)
        for _ in range(rng.randint(*sentences)):
            story.step(with_objects=kind not in ("location", "yes_no"))
        text = " ".join(story.sentences)
        questions = KINDS[kind](story)
        # A repeated story draws no question: a seed's examples depend on the order of the draws.
        if not questions or text in told:
            return None
        question, answer, supporting = rng.choice(questions)
        return Example(question, text, (answer,), supporting=tuple(supporting))

    def example(kind: str) -> Example:
        complaint = f"this world has too few {kind} stories; allow more sentences or names"
        return new_example(partial(attempt, kind), told, complaint)

    return [[example(names[index % len(names)]) for index in range(size)] for size in sizes]
