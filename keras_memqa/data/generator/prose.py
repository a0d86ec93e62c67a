"""Words a varied story's events: tense, pronouns, articles, openers, and clauses joined by "and"."""

import random
import re
from dataclasses import dataclass

from keras_memqa.data.generator.cast import Noun, Person, Place, Thing
from keras_memqa.data.generator.grammar import capitalized, conjugated, indefinite, negated, place_phrases
from keras_memqa.data.generator.words import word_lists
from keras_memqa.data.generator.world import Support

MOST_WORDS = 12
_PRONOUN_SHARE = 0.55


@dataclass(frozen=True)
class Clause:
    """One event.

    Attributes:
        subjects: One or two people, or a thing.
        wording: The list of `[events]` in wordings.toml to draw from.
        place, things, other: What the wording's slots stand for.
        negation: As `grammar.negated` takes it.
        tail: Words to end with, if there is room.
        present: Whether it is in the present tense even in a story of the past.
    """

    subjects: tuple[Noun, ...]
    wording: str
    place: Place | None = None
    things: tuple[Thing, ...] = ()
    other: Person | None = None
    negation: str = ""
    tail: str = ""
    present: bool = False

    @property
    def nouns(self) -> list[Noun]:
        return [noun for noun in (*self.subjects, *self.things, self.other, self.place) if noun]


@dataclass(frozen=True)
class _Antecedents:
    """What a pronoun can mean after a sentence, each with the sentences that lead back to its name."""

    subjects: tuple[Noun, ...] = ()
    subjects_named: Support = ()
    thing: Thing | None = None
    thing_named: Support = ()


class Prose:
    """The text so far.

    Attributes:
        sentences: Without their full stops.
        named: What the story has spoken of, the latest last.
        last: The latest clause, unless a sentence about nobody followed it.
    """

    def __init__(self, rng: random.Random) -> None:
        self._rng = rng
        self._past = rng.random() < 0.78
        self._antecedents = _Antecedents()
        self.sentences: list[str] = []
        self.named: list[Noun] = []
        self.last: Clause | None = None

    def say(self, clause: Clause, join: bool = False) -> Support:
        """Adds the clause, with `join` to the last sentence if it can. Returns the sentences that tell it."""
        before = self._antecedents
        wording = self._rng.choice(word_lists("wordings", "events")[clause.wording])
        says_it = self._can_say_it(clause, wording) and self._rng.random() < _PRONOUN_SHARE
        predicate = self._predicate(clause, wording, says_it)
        subject = " and ".join(noun.definite for noun in clause.subjects)
        same_subject = clause.subjects == before.subjects

        joined = join and self._join(predicate if same_subject else f"{subject} {predicate}", clause)
        says_pronoun = same_subject and (joined or self._rng.random() < _PRONOUN_SHARE)
        if not joined:
            self._begin(f"{_pronoun(clause.subjects) if says_pronoun else subject} {predicate}", clause)

        number = len(self.sentences)
        subjects_named = (*before.subjects_named, number) if says_pronoun else (number,)
        thing_named = (*before.thing_named, number) if says_it else (number,)
        self._remember(clause, joined, subjects_named, thing_named)
        return tuple(sorted({*subjects_named, *thing_named}))

    def describe_scenery(self) -> None:
        self.sentences.append(self.aside("scenery"))
        self._antecedents = _Antecedents()
        self.last = None

    def aside(self, kind: str) -> str:
        return self._rng.choice(word_lists("wordings", "asides")[kind])

    def _can_say_it(self, clause: Clause, wording: str) -> bool:
        return clause.things == (self._antecedents.thing,) and "{other} {thing}" not in wording

    def _predicate(self, clause: Clause, wording: str, says_it: bool) -> str:
        verb, _, rest = wording.partition(" ")
        past = self._past and not clause.present
        first = clause.subjects[0]
        plural = len(clause.subjects) > 1 or (isinstance(first, Thing) and first.number == "plural")
        form = (
            negated(verb, clause.negation, past, plural)
            if clause.negation
            else conjugated(verb, past, plural)
        )

        slots = place_phrases(clause.place, self._rng) if clause.place else {}
        if clause.other:
            slots["other"] = clause.other.definite
        if says_it:
            slots["thing"] = "them" if clause.things[0].number == "plural" else "it"
            rest = re.sub(r"^(up|down|over) (\{thing\})", r"\2 \1", rest)
        else:
            slots["thing"] = " and ".join(self._thing_phrase(thing, clause) for thing in clause.things)
        return f"{form} {rest.format(**slots)}".rstrip()

    def _thing_phrase(self, thing: Thing, clause: Clause) -> str:
        """Only its first handling may bring a thing in as "a key" or "her key"."""
        subject = clause.subjects[0]
        introduces = clause.wording in ("take", "have", "give", "put") and not clause.negation
        if thing in self.named or not introduces or not isinstance(subject, Person):
            return thing.definite
        own = f"{'her' if subject.pronoun == 'she' else 'his'} {thing.name}"
        return self._rng.choices([thing.definite, indefinite(thing), own], [5, 4, 1])[0]

    def _join(self, text: str, clause: Clause) -> bool:
        # After a negation or a second person, it would be unclear what "and" joins.
        if not self.last or self.last.negation or self.last.other:
            return False
        if self._past and clause.present != self.last.present:
            return False
        # Nobody "is in the park and is in the shop".
        if clause.wording == "be" and not set(clause.subjects).isdisjoint(self.last.subjects):
            return False
        return self._append(f"{'but' if clause.negation else 'and'} {text}")

    def _begin(self, text: str, clause: Clause) -> None:
        is_at_a_time = not clause.present and clause.negation != "never"
        if is_at_a_time and self._rng.random() < (0.25 if self.sentences else 0.05):
            opener = self.aside("openers" if self.sentences else "first_openers")
            comma = "," if opener != "Then" and self._rng.random() < 0.4 else ""
            if fits(f"{opener} {text}"):
                text = f"{opener}{comma} {text}"
        self.sentences.append(capitalized(text))
        if clause.tail:
            self._append(clause.tail)

    def _append(self, text: str) -> bool:
        longer = f"{self.sentences[-1]} {text}"
        if fits(longer):
            self.sentences[-1] = longer
        return fits(longer)

    def _remember(self, clause: Clause, joined: bool, subjects_named: Support, thing_named: Support) -> None:
        """A pronoun may follow only if the whole sentence has nothing else that it could mean."""
        nouns = {*clause.nouns, *(self.last.nouns if joined and self.last else [])}
        people = {noun for noun in nouns if isinstance(noun, Person)}
        things = [noun for noun in nouns if isinstance(noun, Thing)]
        subjects = clause.subjects if people == set(clause.subjects) else ()
        # In "Mary put the key in the box. John took it", it might be the box.
        has_one_thing = len(things) == 1 and things[0] in clause.nouns and not any(map(_is_spot, nouns))
        thing = things[0] if has_one_thing else None
        self._antecedents = _Antecedents(subjects, subjects_named, thing, thing_named)
        self.named += clause.nouns
        self.last = clause


def fits(sentence: str) -> bool:
    return len(sentence.split()) <= MOST_WORDS


def _is_spot(noun: Noun) -> bool:
    return isinstance(noun, Place) and noun.is_spot


def _pronoun(subjects: tuple[Noun, ...]) -> str:
    first = subjects[0]
    return first.pronoun if len(subjects) == 1 and isinstance(first, Person) else "they"
