"""What a reader of a story knows after each of its events."""

from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

COUNTS = ("none", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")

# In place of a place: the story does not tell, or it only hints, so that readers could differ.
UNTOLD = "<untold>"
DOUBTFUL = "<doubtful>"

# The sentences that say something, counted from 1.
Support = tuple[int, ...]


@dataclass(frozen=True)
class Stay:
    """That a person or thing was in a place, and the sentences that say so."""

    place: str
    supporting: Support = ()

    @property
    def known(self) -> bool:
        return self.place not in (UNTOLD, DOUBTFUL)


class Holding(NamedTuple):
    person: str
    supporting: Support


class Gift(NamedTuple):
    giver: str
    thing: str
    receiver: str
    supporting: Support


class World:
    """Each event is a method, whose `said` is the sentences that tell it.

    Attributes:
        trails: The stays of each person and thing, in order.
        holders: Who has each thing, in the order in which they were picked up.
        handled: For each person, the sentences in which they gained or lost a thing.
        gifts: Every giving, in order.
        not_in: For each person, the places where they are said not to be.
        lacking: For a person and a thing, the latest sentences by which they were without it.
    """

    def __init__(self) -> None:
        self.trails: dict[str, list[Stay]] = {}
        self.holders: dict[str, Holding] = {}
        self.handled: dict[str, list[int]] = {}
        self.gifts: list[Gift] = []
        self.not_in: dict[str, dict[str, Support]] = {}
        self.lacking: dict[tuple[str, str], Support] = {}

    def where(self, name: str) -> Stay:
        return self.trails[name][-1] if name in self.trails else Stay(UNTOLD)

    def visited(self, name: str) -> list[str]:
        return [stay.place for stay in self.trails.get(name, [])]

    def held_by(self, person: str) -> list[str]:
        """In the order in which they were picked up."""
        return [thing for thing, holding in self.holders.items() if holding.person == person]

    def within_reach(self, person: str, thing: str) -> bool:
        """Whether nobody has the thing, and it is not known to be elsewhere."""
        return thing not in self.holders and not self.apart(person, thing)

    def apart(self, one: str, other: str) -> bool:
        here = self.where(one)
        there = self.where(other)
        return here.known and there.known and here.place != there.place

    def steps(self, name: str) -> list[tuple[Stay, Stay]]:
        """Each stay with the next, where the next is the only one in its place."""
        visited = self.visited(name)
        if DOUBTFUL in visited:
            return []
        return [
            (before, after)
            for before, after in pairwise(self.trails.get(name, []))
            if before.known and after.known and visited.count(after.place) == 1
        ]

    def move(self, name: str, place: str, said: Support) -> None:
        """A person or thing is now in the place, with all that they carry."""
        self._record(name, Stay(place, said))
        self.not_in.pop(name, None)
        for thing in self.held_by(name):
            self._record(thing, Stay(place, (*self.holders[thing].supporting, *said)))

    def rule_out(self, person: str, place: str, said: Support) -> None:
        if self.where(person).place == place:
            self.move(person, UNTOLD, said)
        self.not_in.setdefault(person, {})[place] = said

    def take(self, person: str, thing: str, said: Support) -> None:
        """Picks the thing up, or gets it from whoever has it."""
        if thing in self.holders:
            owner = self.holders[thing].person
            self._release(owner, thing, said)
            self._meet(owner, person)
        elif thing in self.trails:
            self._meet(thing, person)
        self.holders[thing] = Holding(person, said)
        self.handled.setdefault(person, []).extend(said)
        self._record_beside(person, thing, said)

    def give(self, giver: str, thing: str, receiver: str, said: Support) -> None:
        self.holders[thing] = Holding(giver, said)
        self.take(receiver, thing, said)
        self.gifts.append(Gift(giver, thing, receiver, said))

    def drop(self, person: str, thing: str, said: Support) -> None:
        self._release(person, thing, said)
        self.hint_at(person)
        self._record_beside(person, thing, said)

    def put(self, person: str, thing: str, place: str, said: Support) -> None:
        self._release(person, thing, said)
        self.move(thing, place, said)

    def hint_at(self, *names: str) -> None:
        """These were near something. Some readers would place by that those who have no known place."""
        for name in names:
            if not self.where(name).known:
                self.doubt(name)

    def doubt(self, name: str) -> None:
        carrier = self.holders[name].person if name in self.holders else name
        self.move(carrier, DOUBTFUL, ())

    def _meet(self, one: str, other: str) -> None:
        if self.apart(one, other):  # then either went to the other, untold
            self.doubt(one)
            self.doubt(other)
        else:
            self.hint_at(one, other)

    def _release(self, person: str, thing: str, said: Support) -> None:
        self.holders.pop(thing, None)
        self.handled.setdefault(person, []).extend(said)
        self.lacking[person, thing] = said

    def _record_beside(self, person: str, thing: str, said: Support) -> None:
        here = self.where(person)
        self._record(thing, Stay(here.place, (*said, *here.supporting)))

    def _record(self, name: str, stay: Stay) -> None:
        trail = self.trails.setdefault(name, [])
        if trail and trail[-1].place == stay.place:
            trail.pop()
        trail.append(stay)
