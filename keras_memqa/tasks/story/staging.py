"""Questions that have no answer, staged from those that have one. It goes by counts, in any language.

A question's *subject* is a word that stands where the story always has it too: the name in "Where is Ana?".
The place in "Is Ana in the lab?" is none, because the examples show stories that lack it and still answer
"no". The question's other common words are its *frame*.
"""

import math
import random
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

# A word is common if this share of the questions have it, and at least this many.
_COMMON_SHARE = 0.01
_FEWEST_COMMON = 5
# A slot holds subjects if chance alone would have left this many of its words out of their stories,
_FEWEST_EXPECTED_ABSENCES = 5
# and at most this share of that many were left out.
_SLIPS = 0.01
# Where every story has all of a slot's words, chance tells nothing. It then takes this many words, and more
# answers than yes, no and maybe.
_FEWEST_WORDS = 3
_FEWEST_ANSWERS = 4
_EDGE = -1
_RARE = 0
# Ids from here on are past any vocabulary.
_UNSEEN = range(2**30, 2**31 - 1)

# Where a word stands: its question's first word, and its neighbours.
Slot = tuple[int, int, int]
Facts = list[list[int]]


class Asked(NamedTuple):
    """An example as word ids. `answer` has the words of all its answers, and is empty for a null."""

    question: list[int]
    facts: Facts
    answer: frozenset[int] = frozenset()

    @property
    def story_words(self) -> set[int]:
        return {word for fact in self.facts for word in fact}


# Makes a null from an example, with the help of another, if it can.
Stage = Callable[[Asked, Asked, random.Random], Asked | None]


@dataclass
class _SlotCounts:
    """What the examples show of one slot.

    Attributes:
        words: Those that stood in it.
        absences: How often the story lacked its word.
        expected_absences: How often it would have, had the stories been dealt out by chance.
        answers: The words of the answers to its questions.
        are_copied: Whether each of those answers was in its story.
    """

    words: set[int] = field(default_factory=set)
    absences: int = 0
    expected_absences: float = 0.0
    answers: set[int] = field(default_factory=set)
    are_copied: bool = True

    @property
    def holds_subjects(self) -> bool:
        beats_chance = self.expected_absences >= _FEWEST_EXPECTED_ABSENCES
        is_varied = len(self.words) >= _FEWEST_WORDS and len(self.answers) >= _FEWEST_ANSWERS
        return (beats_chance or is_varied) and self.absences <= _SLIPS * self.expected_absences


class NullStager:
    """Learns the subjects and frames of these training examples."""

    def __init__(self, examples: Sequence[Asked]) -> None:
        answered = [example for example in examples if example.answer]
        in_questions = Counter(word for example in answered for word in set(example.question))
        least = max(_FEWEST_COMMON, _COMMON_SHARE * len(answered))
        self._common = {word for word, count in in_questions.items() if count >= least}
        self._slots = self._count_slots(answered)
        self._frames = {self._frame(example.question) for example in answered}
        self._frame_words = frozenset().union(*self._frames)

    def _count_slots(self, examples: Sequence[Asked]) -> dict[Slot, _SlotCounts]:
        in_stories = Counter(word for example in examples for word in example.story_words)
        slots: dict[Slot, _SlotCounts] = defaultdict(_SlotCounts)
        for example in examples:
            story_words = example.story_words
            for word, slot in self._slots_of(example.question):
                counts = slots[slot]
                counts.words.add(word)
                counts.absences += word not in story_words
                counts.expected_absences += 1 - in_stories[word] / len(examples)
                counts.answers |= example.answer
                counts.are_copied &= example.answer <= story_words
        return {slot: counts for slot, counts in slots.items() if counts.holds_subjects}

    def _slots_of(self, question: list[int]) -> Iterator[tuple[int, Slot]]:
        marks = [_EDGE, *(word if word in self._common else _RARE for word in question), _EDGE]
        for place, word in enumerate(question):
            yield word, (marks[1], marks[place], marks[place + 2])

    def _subjects(self, question: list[int]) -> dict[int, _SlotCounts]:
        return {word: self._slots[slot] for word, slot in self._slots_of(question) if slot in self._slots}

    def _frame(self, question: list[int]) -> frozenset[int]:
        return frozenset(self._common.intersection(question).difference(self._subjects(question)))

    def untold(self, examples: Sequence[Asked], rng: random.Random) -> list[Asked]:
        """Some of these questions, with stories that do not tell the answer."""
        without_subject = _staged(self._without_subject, examples, 0.14, rng)
        return without_subject + _staged(self._without_candidates, examples, 0.04, rng)

    def unknown(self, examples: Sequence[Asked], rng: random.Random) -> list[Asked]:
        """Some of these stories, with questions of a kind that no example has."""
        return _staged(self._unknown_kind, examples, 0.07, rng)

    def _without_subject(self, example: Asked, other: Asked, rng: random.Random) -> Asked | None:
        """The story does not mention what is asked about. The other's stands in if that leaves nothing."""
        subjects = list(self._subjects(example.question))
        if not subjects:
            return None
        subject = {rng.choice(subjects)}
        facts = _without(example.facts, subject) or _without(other.facts, subject)
        return Asked(example.question, facts) if facts else None

    def _without_candidates(self, example: Asked, other: Asked, rng: random.Random) -> Asked | None:
        """The story has nothing that ever answered such a question."""
        slots = list(self._subjects(example.question).values())
        if not slots or not all(slot.are_copied for slot in slots):
            return None
        facts = _without(example.facts, example.answer.union(*(slot.answers for slot in slots)))
        return Asked(example.question, facts) if facts else None

    def _unknown_kind(self, example: Asked, other: Asked, rng: random.Random) -> Asked | None:
        """At least half of the question's frame gives way to other words, and it may ask about any word."""
        frame = sorted(self._frame(example.question))
        if not frame:
            return None
        replaced = rng.sample(frame, rng.randint(math.ceil(len(frame) / 2), len(frame)))
        story_words = sorted(example.story_words)

        def stranger() -> int:
            return rng.choice(rng.choice([_UNSEEN, _UNSEEN, story_words, other.question]))

        question = []
        for word in example.question:
            if word in replaced:
                question += [stranger() for _ in range(rng.choice([1, 1, 2]))]
            elif word not in frame and rng.random() < 0.3:
                question.append(rng.choice(story_words))
            else:
                question.append(word)
        if self._frame_words.intersection(question) in self._frames:
            return None  # by chance it is a known kind
        return Asked(question[: len(example.question) + 1], example.facts)


def _staged(stage: Stage, examples: Sequence[Asked], share: float, rng: random.Random) -> list[Asked]:
    answered = [example for example in examples if example.answer]
    chosen = rng.sample(answered, round(share * len(answered)))
    staged = [stage(example, rng.choice(answered), rng) for example in chosen]
    return [example for example in staged if example]


def _without(facts: Facts, words: set[int] | frozenset[int]) -> Facts:
    return [fact for fact in facts if words.isdisjoint(fact)]
