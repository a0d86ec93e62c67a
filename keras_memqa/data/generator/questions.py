"""What can be asked about a varied story. Where readers could differ, there is no question."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from keras_memqa.data.generator.cast import Noun, NounT, Person, Place, Thing
from keras_memqa.data.generator.narrator import Narrator
from keras_memqa.data.generator.world import COUNTS, DOUBTFUL, UNTOLD


class Question(NamedTuple):
    """A question before it is worded.

    Attributes:
        case: Which of its kind's cases it is; the examples are balanced over these.
        wording: The list of `[questions]` in wordings.toml to draw from.
        about: What the wording's slots stand for. The first person is `{person}`, and the last `{other}`.
        answer: Empty where the story does not tell.
        supporting: The sentences that give the answer.
    """

    case: str
    wording: str
    about: tuple[Noun, ...]
    answer: str = ""
    supporting: Sequence[int] = ()


def where_person(story: Narrator) -> Iterator[Question]:
    for person in _people(story):
        yield from _where(story, "where_person", person)


def where_went(story: Narrator) -> Iterator[Question]:
    for person in _people(story):
        is_where_they_went = person.name in story.went and story.world.where(person.name).known
        if is_where_they_went or not _was_placed(story, person):
            yield from _where(story, "where_went", person)


def where_thing(story: Narrator) -> Iterator[Question]:
    for thing in _things(story):
        yield from _where(story, "where_thing", thing)


def _where(story: Narrator, wording: str, noun: Noun) -> Iterator[Question]:
    stay = story.world.where(noun.name)
    if stay.known:
        yield Question(_case(story, noun), wording, (noun,), stay.place, stay.supporting)
    elif stay.place == UNTOLD:
        yield Question(_null_case(story, noun), wording, (noun,))


def who_is_in(story: Narrator) -> Iterator[Question]:
    for place, names, supporting in _occupants(story):
        if names:
            case = "several" if len(names) > 1 else "told"
            yield Question(case, "who_is_in", (place,), ", ".join(names), supporting)
            visitors = {name for name in story.arrivals if place.name in story.world.visited(name)}
            if visitors == set(names) and visitors <= story.went and _no_doubts_ever(story):
                yield Question(case, "who_went", (place,), ", ".join(names), supporting)
        # Made-up things could be taken for somebody.
        elif not _there(story, story.cast.things, place):
            yield Question(_null_case(story, place), "who_is_in", (place,))


def how_many_people(story: Narrator) -> Iterator[Question]:
    if all(story.world.where(person.name).known for person in _named(story, story.cast.people)):
        for place, names, supporting in _occupants(story):
            if names:
                yield Question(
                    COUNTS[len(names)], "how_many_people", (place,), COUNTS[len(names)], supporting
                )


def _occupants(story: Narrator) -> Iterator[tuple[Place, list[str], list[int]]]:
    """Each place with who is there, in the order of their coming, and the sentences that say so."""
    if any(story.world.where(person.name).place == DOUBTFUL for person in story.cast.people):
        return
    for place in _places(story):
        if story.cast.one_scale or _alone_visited(story, place):
            names = sorted(_there(story, story.cast.people, place), key=story.arrivals.index)
            yield place, names, [number for name in names for number in story.world.where(name).supporting]


def _alone_visited(story: Narrator, place: Place) -> bool:
    """Whether somebody is in the place, and nobody has gone on from it, perhaps to a place inside it."""
    visitors = [name for name in story.arrivals if place.name in story.world.visited(name)]
    return bool(visitors) and all(story.world.where(name).place == place.name for name in visitors)


def what_is_in(story: Narrator) -> Iterator[Question]:
    for spot in story.cast.spots:
        names = _there(story, story.cast.things, spot)
        if len(names) == 1:
            yield Question("told", "what_is_in", (spot,), names[0], story.world.where(names[0]).supporting)


def who_has(story: Narrator) -> Iterator[Question]:
    for thing in _things(story):
        if holding := story.world.holders.get(thing.name):
            yield Question(_case(story, thing), "who_has", (thing,), holding.person, holding.supporting)
        else:
            yield Question(_null_case(story, thing), "who_has", (thing,))


def what_has(story: Narrator) -> Iterator[Question]:
    # Of somebody who handled nothing, some would say "nothing", and some that the story does not tell.
    for name, supporting in story.world.handled.items():
        held = story.world.held_by(name)
        case = "several" if len(held) > 1 else "told" if held else "nothing"
        yield Question(case, "what_has", (story.cast.nouns[name],), ", ".join(held) or "nothing", supporting)
    yield Question("absent", "what_has", (story.cast.spare_person,))


def how_many(story: Narrator) -> Iterator[Question]:
    plurals = {thing.name for thing in story.cast.things if thing.number == "plural"}
    for name, supporting in story.world.handled.items():
        held = story.world.held_by(name)
        if plurals.isdisjoint(held):
            count = COUNTS[len(held)]
            yield Question(count, "how_many", (story.cast.nouns[name],), count, supporting)
    yield Question("absent", "how_many", (story.cast.spare_person,))


def taking(story: Narrator) -> Iterator[Question]:
    """Only of a thing that one person took and has had since."""
    for name, thing in story.takings:
        holding = story.world.holders.get(thing)
        handlers = {person for person, lacked in story.world.lacking if lacked == thing}
        if not holding or holding.person != name or handlers & story.world.handled.keys():
            continue
        yield Question("told", "who_took", (story.cast.nouns[thing],), name, holding.supporting)
        if story.world.held_by(name) == [thing] and tuple(story.world.handled[name]) == holding.supporting:
            yield Question("told", "what_took", (story.cast.nouns[name],), thing, holding.supporting)


def is_person_in(story: Narrator) -> Iterator[Question]:
    for person in _people(story):
        stay = story.world.where(person.name)
        ruled_out = story.world.not_in.get(person.name, {})
        for place in _places(story):
            about = (person, place)
            if place.name in ruled_out and stay.place != DOUBTFUL:
                yield Question("ruled out", "is_person_in", about, "no", ruled_out[place.name])
            elif stay.known:
                yield from _is_in(story, "is_person_in", person, place)
            elif stay.place == UNTOLD and place in story.prose.named and not _was_placed(story, person):
                yield Question(_null_case(story, person), "is_person_in", about)


def is_thing_in(story: Narrator) -> Iterator[Question]:
    for thing in story.cast.things:
        stay = story.world.where(thing.name)
        if stay.known:
            # The story does not say which room a drawer is in.
            in_spot = story.cast.nouns[stay.place] in story.cast.spots
            for place in _named(story, story.cast.spots) if in_spot else _places(story):
                yield from _is_in(story, "is_thing_in", thing, place)


def _is_in(story: Narrator, wording: str, noun: Noun, place: Place) -> Iterator[Question]:
    stay = story.world.where(noun.name)
    if place.name == stay.place:
        case = "yes, negated" if noun.name in story.negated else "yes"
        yield Question(case, wording, (noun, place), "yes", stay.supporting)
    elif story.cast.one_scale:
        case = "no" if place in story.prose.named else "no, absent"
        yield Question(case, wording, (noun, place), "no", stay.supporting)


def has(story: Narrator) -> Iterator[Question]:
    for person in _named(story, story.cast.people):
        for thing in _things(story):
            about = (person, thing)
            holding = story.world.holders.get(thing.name)
            if holding:
                answer = "yes" if holding.person == person.name else "no"
                yield Question(answer, "has", about, answer, holding.supporting)
            elif supporting := story.world.lacking.get((person.name, thing.name)):
                yield Question("lacking", "has", about, "no", supporting)
            elif thing not in story.prose.named:
                yield Question("absent", "has", about)


def person_before(story: Narrator) -> Iterator[Question]:
    for person in story.cast.people:
        yield from _before(story, "person_before", person)
        trail = story.world.trails.get(person.name, [])
        if len(trail) == 2 and story.world.steps(person.name):
            supporting = (*trail[1].supporting, *trail[0].supporting)
            yield Question("told", "person_earlier", (person,), trail[0].place, supporting)
    for place in _named(story, story.cast.places):
        yield Question("absent", "person_before", (story.cast.spare_person, place))


def thing_before(story: Narrator) -> Iterator[Question]:
    for thing in story.cast.things:
        yield from _before(story, "thing_before", thing)


def _before(story: Narrator, wording: str, noun: Noun) -> Iterator[Question]:
    for before, after in story.world.steps(noun.name):
        place = story.cast.nouns[after.place]
        if place not in story.cast.spots:
            yield Question(
                "told", wording, (noun, place), before.place, (*after.supporting, *before.supporting)
            )


def giving(story: Narrator) -> Iterator[Question]:
    """As in bAbI, the latest giving that fits the question answers it."""
    latest = {}
    for gift in story.world.gifts:
        giver, thing, receiver = (story.cast.nouns[name] for name in (gift.giver, gift.thing, gift.receiver))
        for case, wording, about, answer in [
            ("giver", "who_gave", (thing,), giver),
            ("giver", "who_gave_to", (thing, receiver), giver),
            ("receiver", "who_received", (thing,), receiver),
            ("receiver", "to_whom", (giver, thing), receiver),
            ("thing", "what_given", (giver, receiver), thing),
        ]:
            latest[wording, about] = Question(case, wording, about, answer.name, gift.supporting)
    # "Who did Mary get the key from?" has another answer if she took it from somebody since.
    if not story.snatched:
        yield from latest.values()

    given = {gift.thing for gift in story.world.gifts}
    for thing in _things(story):
        if thing.name not in given and not story.snatched:
            yield Question(_null_case(story, thing), "who_gave", (thing,))
    for gift in story.world.gifts:
        yield Question("absent", "to_whom", (story.cast.spare_person, story.cast.nouns[gift.thing]))
        yield Question("absent", "what_given", (story.cast.nouns[gift.giver], story.cast.spare_person))


def beyond(story: Narrator) -> Iterator[Question]:
    """Questions of kinds that this world cannot answer."""
    for person in _named(story, story.cast.people):
        yield Question("person", "about_person", (person,))
        stay = story.world.where(person.name)
        if stay.known and person.name in story.went:
            about = (person, story.cast.nouns[stay.place])
            yield Question("when", "when", about)
            if not story.hints_at_reasons:
                yield Question("why", "why", about)
    for name, thing_name in story.takings:
        if thing_name in story.world.held_by(name) and not story.hints_at_reasons:
            yield Question("why", "why_thing", (story.cast.nouns[name], story.cast.nouns[thing_name]))
    for thing in _named(story, story.cast.things):
        yield Question("thing", "about_thing", (thing,))
        if len(thing.words) == 1:  # "the red ball" tells its colour
            yield Question("colour", "colour", (thing,))
    for place in _named(story, story.cast.places):
        yield Question("place", "about_place", (place,))


def _people(story: Narrator) -> list[Person]:
    return [*_named(story, story.cast.people), story.cast.spare_person]


def _places(story: Narrator) -> list[Place]:
    return [*_named(story, story.cast.places), story.cast.spare_place]


def _things(story: Narrator) -> list[Thing]:
    return [*_named(story, story.cast.things), story.cast.spare_thing]


def _named(story: Narrator, nouns: list[NounT]) -> list[NounT]:
    return [noun for noun in nouns if noun in story.prose.named]


def _there(story: Narrator, nouns: Sequence[Noun], place: Place) -> list[str]:
    return [noun.name for noun in nouns if story.world.where(noun.name).place == place.name]


def _was_placed(story: Narrator, person: Person) -> bool:
    return person.name in story.world.trails


def _no_doubts_ever(story: Narrator) -> bool:
    return not any(DOUBTFUL in story.world.visited(person.name) for person in story.cast.people)


def _case(story: Narrator, noun: Noun) -> str:
    return "negated" if noun.name in story.negated else "told"


def _null_case(story: Narrator, noun: Noun) -> str:
    return "untold" if noun in story.prose.named else "absent"
