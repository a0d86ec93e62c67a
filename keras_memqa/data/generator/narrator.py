"""Chooses a varied story's events, has them worded, and tells the world of each."""

import random
from collections.abc import Callable
from dataclasses import replace

from keras_memqa.data.generator.cast import Cast, Person, Place, Thing
from keras_memqa.data.generator.prose import Clause, Prose
from keras_memqa.data.generator.world import DOUBTFUL, Support, World

# How often a story of each theme tries each event.
THEMES = {
    "places": {"go": 50, "be": 14, "not_go": 9, "not_be": 9, "idle": 14, "take": 4},
    "things": {
        "go": 30, "be": 6, "not_go": 2, "not_be": 2, "idle": 9, "take": 26, "drop": 16, "put": 9, "lie": 4,
        "give": 9, "not_handle": 6,
    },
    "holding": {
        "go": 12, "be": 2, "idle": 8, "take": 42, "drop": 16, "put": 5, "give": 16, "not_handle": 10,
    },
    "gifts": {"go": 14, "be": 3, "idle": 7, "take": 16, "drop": 3, "give": 56, "not_handle": 8},
}  # fmt: skip

_JOINED_SHARE = 0.14
_SAME_SUBJECT_SHARE = 0.3


class Narrator:
    """Each event is a method, which tells nothing where the event does not fit the story so far.

    Attributes:
        arrivals: The people who have been in a place, the latest to arrive last.
        went: Those whose latest place was told as a going, not as a being there.
        negated: The people and things of a negation that nothing has outdated.
        takings: Each person and thing of a picking up.
        snatched: Whether anybody took a thing from another.
        hints_at_reasons: Whether a reader might find an answer to "why".
    """

    def __init__(self, rng: random.Random, theme: str) -> None:
        self._rng = rng
        self._weights = THEMES[theme]
        self._events = 0
        self._join = False
        self._never: set[tuple[str, str]] = set()
        people = rng.choices([1, 2, 3, 4], [1, 8, 8, 3])[0] + (theme == "gifts")
        self.cast = Cast(rng, people, places=rng.randint(3, 5), things=rng.randint(2, 4))
        self.prose = Prose(rng)
        self.world = World()
        self.arrivals: list[str] = []
        self.went: set[str] = set()
        self.negated: set[str] = set()
        self.takings: list[tuple[str, str]] = []
        self.snatched = False
        self.hints_at_reasons = False

    def tell(self, sentences: int) -> None:
        """Goes on until the story has that many sentences, or one more if a second clause did not fit."""
        while len(self.prose.sentences) < sentences:
            self._tell_event(join=False)
            if self._rng.random() < _JOINED_SHARE:
                self._tell_event(join=True)

    def _tell_event(self, join: bool) -> None:
        events: dict[str, Callable[[Person], None]] = {
            "go": self._go,
            "be": self._be,
            "not_go": self._not_go,
            "not_be": self._not_be,
            "take": self._take,
            "drop": self._drop,
            "put": self._put,
            "lie": self._lie,
            "give": self._give,
            "not_handle": self._not_handle,
            "idle": self._idle,
        }
        self._join = join
        told = self._events
        while self._events == told:
            event = self._rng.choices(list(self._weights), list(self._weights.values()))[0]
            events[event](self._subject())

    def _say(self, clause: Clause) -> Support:
        self._events += 1
        names = {noun.name for noun in (*clause.subjects, *clause.things)}
        if clause.negation:
            self.negated |= names
        else:
            self.negated -= names
        return self.prose.say(clause, self._join)

    def _chance(self, probability: float) -> bool:
        return self._rng.random() < probability

    def _last_people(self) -> tuple[Person, ...]:
        subjects = self.prose.last.subjects if self.prose.last else ()
        return tuple(noun for noun in subjects if isinstance(noun, Person))

    def _subject(self) -> Person:
        goes_on = self._chance(0.65 if self._join else _SAME_SUBJECT_SHARE)
        return self._rng.choice((goes_on and self._last_people()) or self.cast.people)

    def _other(self, person: Person) -> Person | None:
        others = [other for other in self.cast.people if other != person]
        return self._rng.choice(others) if others else None

    def _party(self, person: Person) -> tuple[Person, ...]:
        """The person, alone or with another."""
        last = self._last_people()
        if len(last) == 2 and person in last and self._chance(0.6):
            return last
        other = self._other(person)
        return (person, other) if other and self._chance(0.12) else (person,)

    def _elsewhere(self, party: tuple[Person, ...]) -> Place | None:
        barred = {self.world.where(person.name).place for person in party}
        barred |= {place for name, place in self._never if any(name == person.name for person in party)}
        places = [place for place in self.cast.places if place.name not in barred]
        return self._rng.choice(places) if places else None

    def _one_of(self, things: list[Thing]) -> Thing:
        """Often the thing of the last clause, which can then be "it"."""
        just_named = [thing for thing in things if self.prose.last and thing in self.prose.last.nouns]
        return self._rng.choice(just_named if just_named and self._chance(0.5) else things)

    def _held(self, person: Person) -> list[Thing]:
        return [thing for thing in self.cast.things if thing.name in self.world.held_by(person.name)]

    def _unnamed(self) -> list[Thing]:
        return [thing for thing in self.cast.things if thing not in self.prose.named]

    def _arrive(self, clause: Clause, place: Place) -> None:
        said = self._say(clause)
        for person in clause.subjects:
            self.world.move(person.name, place.name, said)
            self.arrivals = [name for name in self.arrivals if name != person.name] + [person.name]
            if clause.wording in ("be", "stay"):
                self.went.discard(person.name)
            else:
                self.went.add(person.name)

    def _go(self, person: Person) -> None:
        party = self._party(person)
        place = self._elsewhere(party)
        if not place:
            return
        clause = Clause(party, "go_home" if place.name == "home" else "go", place)
        returns = all(place.name in self.world.visited(member.name) for member in party)
        if returns and self._chance(0.6):
            clause = (
                replace(clause, wording="go_back") if self._chance(0.6) else replace(clause, tail="again")
            )
        elif len(party) == 1 and self._held(person) and self._chance(0.12):
            clause = replace(clause, wording="carry", things=(self._one_of(self._held(person)),))
        elif place.article and "in" in place.prepositions and self._chance(0.15):
            clause = replace(clause, wording="enter")
        elif self._chance(0.04):
            clause = replace(clause, tail=self.prose.aside("manners"))
        elif self._chance(0.04):
            clause = replace(clause, tail=self.prose.aside("purposes"))
            self.hints_at_reasons = True
        self._arrive(clause, place)

    def _be(self, person: Person) -> None:
        party = self._party(person)
        place = self._elsewhere(party)
        if not place:
            return
        if any(member in self.prose.named for member in party):
            # "Mary was in the park" might speak of an earlier time.
            clause = Clause(party, "be", place, present=True, tail="now" if self._chance(0.25) else "")
        elif self._chance(0.25):
            clause = Clause(party, "stay", place)
        else:
            clause = Clause(party, "be", place, present=self._chance(0.65))
        self._arrive(clause, place)

    def _negation(self) -> str:
        return self._rng.choice(["not", "n't"])

    def _not_go(self, person: Person) -> None:
        party = self._party(person)
        place = self._elsewhere(party)
        if not place or any(self.world.where(member.name).place == DOUBTFUL for member in party):
            return
        negation = self._negation()
        if all(place.name not in self.world.visited(member.name) for member in party) and self._chance(0.25):
            negation = "never"
            self._never |= {(member.name, place.name) for member in party}
        said = self._say(Clause(party, "not_go", place, negation=negation))
        for member in party:
            self.world.rule_out(member.name, place.name, said)

    def _not_be(self, person: Person) -> None:
        here = self.world.where(person.name)
        place = self._rng.choice(self.cast.places)
        if here.known and self._chance(0.5):
            place = next(place for place in self.cast.places if place.name == here.place)
        if place.name in self.world.not_in.get(person.name, {}):
            return
        clause = Clause((person,), "be", place, negation=self._negation(), present=True)
        may_have_been = place.name in self.world.visited(person.name) or person not in self.prose.named
        if place.name == here.place and self._chance(0.35):
            clause = Clause((person,), "leave", place)
        elif may_have_been and self._chance(0.55):
            clause = replace(clause, negation="no longer")
        self.world.rule_out(person.name, place.name, self._say(clause))

    def _take(self, person: Person) -> None:
        other = self._other(person)
        if other and self._held(other) and self._chance(0.12):
            thing = self._one_of(self._held(other))
            said = self._say(Clause((person,), "take_from", things=(thing,), other=other))
            self._pick_up(person, thing, said)
            self.snatched = True
            return
        near = [thing for thing in self.cast.things if self._can_take(person, thing)]
        if not near:
            return
        things = (
            tuple(self._rng.sample(near, 2)) if len(near) > 1 and self._chance(0.1) else (self._one_of(near),)
        )
        if set(things) <= set(self._unnamed()) and self._chance(0.3):
            said = self._say(Clause((person,), "have", things=things, present=self._chance(0.65)))
            for thing in things:
                self.world.take(person.name, thing.name, said)
            return
        again = all((person.name, thing.name) in self.takings for thing in things) and self._chance(0.5)
        said = self._say(
            Clause((person,), "take", things=things, tail="again" if again else self._there(person))
        )
        for thing in things:
            self._pick_up(person, thing, said)

    def _can_take(self, person: Person, thing: Thing) -> bool:
        in_spot = any(spot.name == self.world.where(thing.name).place for spot in self.cast.spots)
        return in_spot or self.world.within_reach(person.name, thing.name)

    def _pick_up(self, person: Person, thing: Thing, said: Support) -> None:
        self.world.take(person.name, thing.name, said)
        self.takings.append((person.name, thing.name))

    def _there(self, person: Person) -> str:
        return "there" if self.world.where(person.name).known and self._chance(0.15) else ""

    def _drop(self, person: Person) -> None:
        if held := self._held(person):
            thing = self._one_of(held)
            said = self._say(Clause((person,), "drop", things=(thing,), tail=self._there(person)))
            self.world.drop(person.name, thing.name, said)

    def _put(self, person: Person) -> None:
        things = self._held(person) or self._unnamed()
        if not things:
            return
        thing = self._one_of(things)
        here = self.world.where(person.name).place
        place = self._rng.choice(self.cast.spots if self._chance(0.55) else self.cast.places)
        said = self._say(Clause((person,), "put", place, (thing,)))
        self.world.put(person.name, thing.name, place.name, said)
        if place.is_spot:
            self.world.hint_at(person.name)
        elif place.name != here:
            self.world.doubt(person.name)

    def _lie(self, _: Person) -> None:
        if unnamed := self._unnamed():
            thing = self._rng.choice(unnamed)
            place = self._rng.choice([*self.cast.spots, *self.cast.places])
            said = self._say(Clause((thing,), "be", place, present=self._chance(0.65)))
            self.world.move(thing.name, place.name, said)

    def _give(self, person: Person) -> None:
        other = self._other(person)
        things = self._held(person) or (self._unnamed() if self._chance(0.4) else [])
        if not other or not things or (self.world.apart(person.name, other.name) and self._chance(0.7)):
            return
        thing = self._one_of(things)
        said = self._say(Clause((person,), "give", things=(thing,), other=other))
        self.world.give(person.name, thing.name, other.name, said)

    def _not_handle(self, person: Person) -> None:
        thing = self._one_of(self.cast.things)
        clause = Clause((person,), "not_take", things=(thing,), negation=self._negation())
        other = self._other(person)
        if thing not in self._held(person):
            # "Mary did not take the key" would contradict a story in which she once did.
            if (person.name, thing.name) in self.world.lacking or self._chance(0.3):
                clause = replace(clause, wording="not_have", present=True)
            self.world.lacking[person.name, thing.name] = self._say(clause)
        elif self._chance(0.2):
            said = self._say(replace(clause, wording="not_have", negation="no longer", present=True))
            self.world.put(person.name, thing.name, DOUBTFUL, said)
        elif (person.name, thing.name) in self.world.lacking:
            return
        elif other and self._chance(0.5):
            self._say(replace(clause, wording="give", other=other))
        else:
            self._say(replace(clause, wording="not_drop"))

    def _idle(self, person: Person) -> None:
        kind = self._rng.choices(["place", "thing", "person", "alone", "scenery"], [38, 20, 18, 18, 6])[0]
        near = self._chance(0.4)
        if kind == "place" and (place := self._elsewhere((person,))):
            self._say(Clause((person,), "idle_place", place))
        elif kind == "thing" and not self._held(person):
            thing = self._one_of(self.cast.things)
            self._say(Clause((person,), "near_thing" if near else "idle_thing", things=(thing,)))
            if near:
                self.world.hint_at(person.name, thing.name)
        elif kind == "person" and (other := self._other(person)):
            self._say(Clause((person,), "near_person" if near else "idle_person", other=other))
            if near:
                self.world.hint_at(person.name, other.name)
        elif kind == "alone":
            self._say(Clause((person,), "mood" if near else "idle"))
        elif kind == "scenery" and not self._join:
            self._events += 1
            self.prose.describe_scenery()
        self.hints_at_reasons = True
