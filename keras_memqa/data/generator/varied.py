"""Stories in many words, with every kind of question, some of which have no answer."""

import random
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from keras_memqa.data.example import Example
from keras_memqa.data.generator import questions
from keras_memqa.data.generator.cast import Person, Place, Thing
from keras_memqa.data.generator.grammar import capitalized, conjugated, place_phrases
from keras_memqa.data.generator.narrator import Narrator
from keras_memqa.data.generator.prose import fits
from keras_memqa.data.generator.questions import Question
from keras_memqa.data.generator.sampling import new_example
from keras_memqa.data.generator.words import word_lists
from keras_memqa.errors import InputError

_MOST_ANSWER_TOKENS = 5
_MOST_SENTENCES = 20
# The share kept of the questions that a guess would get right.
_KEPT_IF_ONLY = 0.25
_KEPT_IF_LAST = 0.75


class _Kind(NamedTuple):
    """A kind of question, the themes of the stories that it is asked of, and the weights of its cases."""

    ask: Callable[[Narrator], Iterator[Question]]
    themes: tuple[str, ...]
    answered: dict[str, float]
    null: dict[str, float]


_PLACES = ("places", "places", "things")
_THINGS = ("things",)
_HOLDING = ("holding", "holding", "things")
_KINDS = [
    _Kind(questions.where_person, _PLACES, {"told": 13, "negated": 4}, {"absent": 10, "untold": 12}),
    _Kind(questions.where_went, _PLACES, {"told": 3, "negated": 1}, {"absent": 2, "untold": 2}),
    _Kind(questions.where_thing, _THINGS, {"told": 15}, {"absent": 8, "untold": 7}),
    _Kind(questions.who_is_in, _PLACES, {"told": 7, "several": 1.5}, {"absent": 3, "untold": 6}),
    _Kind(questions.how_many_people, ("places",), {"one": 0.5, "two": 0.5, "three": 0.2}, {}),
    _Kind(questions.what_is_in, _THINGS, {"told": 1}, {}),
    _Kind(questions.who_has, _HOLDING, {"told": 7.5, "negated": 1.5}, {"absent": 4, "untold": 5}),
    _Kind(questions.what_has, _HOLDING, {"told": 4.5, "several": 2, "nothing": 1.5}, {"absent": 3}),
    _Kind(questions.how_many, ("holding",), {"none": 1, "one": 1.2, "two": 1.2, "three": 0.6}, {"absent": 2}),
    _Kind(questions.taking, _HOLDING, {"told": 2}, {}),
    _Kind(
        questions.is_person_in,
        _PLACES,
        {"yes": 3, "yes, negated": 0.8, "no": 2, "no, absent": 0.4, "ruled out": 1.4},
        {"absent": 3, "untold": 3},
    ),
    _Kind(questions.is_thing_in, _THINGS, {"yes": 1, "no": 0.85, "no, absent": 0.15}, {}),
    _Kind(questions.has, _HOLDING, {"yes": 2.5, "no": 1.5, "lacking": 1}, {"absent": 2}),
    _Kind(questions.person_before, ("places",), {"told": 4}, {"absent": 1}),
    _Kind(questions.thing_before, _THINGS, {"told": 1.5}, {}),
    _Kind(
        questions.giving, ("gifts",), {"giver": 3.5, "receiver": 3.5, "thing": 3}, {"absent": 3, "untold": 2}
    ),
    _Kind(
        questions.beyond, _THINGS, {}, {"person": 6, "thing": 4, "place": 1, "colour": 4, "when": 3, "why": 4}
    ),
]
_ANSWERED = [(kind, case, weight) for kind in _KINDS for case, weight in kind.answered.items()]
_NULL = [(kind, case, weight) for kind in _KINDS for case, weight in kind.null.items()]


def generate_varied_stories(
    sizes: Sequence[int] = (1000, 200),
    seed: int = 0,
    sentences: tuple[int, int] = (1, 10),
    null_share: float = 0.12,
) -> list[list[Example]]:
    """One list of examples for each of `sizes`. No story is told twice, so none is in two splits.

    The stories have names of several words, made-up words, many verbs, giving, negation and pronouns. A
    sentence has at most 12 words, and an answer at most 5 tokens. Answers follow bAbI's conventions.

    Args:
        sizes: The number of examples in each split.
        seed: The same seed gives the same stories.
        sentences: The fewest and the most sentences in a story; the most is from 4 to 20.
        null_share: The share of questions that the story does not answer. Their `answers` is empty.
    """
    fewest, most = sentences
    if not 1 <= fewest <= most or not 4 <= most <= _MOST_SENTENCES:
        raise InputError(
            f"sentences is {sentences}; the fewest must be at least 1, and the most 4 to {_MOST_SENTENCES}"
        )
    if not 0 <= null_share <= 1:
        raise InputError(f"null_share is {null_share}; it must be from 0 to 1")
    rng = random.Random(seed)
    told: set[str] = set()

    def example() -> Example:
        cases = _NULL if rng.random() < null_share else _ANSWERED
        kind, case, _ = rng.choices(cases, [weight for _, _, weight in cases])[0]
        attempt = partial(_attempt, rng, kind, case, sentences)
        return new_example(attempt, told, f"stories of {fewest} to {most} sentences lack a kind of question")

    return [[example() for _ in range(size)] for size in sizes]


def _attempt(rng: random.Random, kind: _Kind, case: str, sentences: tuple[int, int]) -> Example | None:
    fewest, most = sentences
    story = Narrator(rng, rng.choice(kind.themes))
    # Short stories are drawn more often, since fewer of them have a question to ask.
    story.tell(int(rng.triangular(fewest, most + 1, fewest)))
    text = story.prose.sentences
    if len(text) > most or not all(map(fits, text)):
        return None

    asked = [question for question in kind.ask(story) if question.case == case and _is_short(question.answer)]
    draw = rng.random()
    asked = [question for question in asked if draw < _kept_share(question, story)]
    if not asked:
        return None
    question = rng.choice(asked)
    return Example(
        _worded(question, rng),
        " ".join(f"{sentence}." for sentence in text),
        (question.answer,) if question.answer else (),
        supporting=tuple(dict.fromkeys(question.supporting)),
    )


def _is_short(answer: str) -> bool:
    return len(answer.split()) + answer.count(",") <= _MOST_ANSWER_TOKENS


def _kept_share(question: Question, story: Narrator) -> float:
    """Lower where the answer is the only or the last one of its kind named, but for those in the question."""
    answer = story.cast.nouns.get(question.answer)
    alike = [noun for noun in story.prose.named if type(noun) is type(answer) and noun not in question.about]
    if alike[-1:] != [answer]:
        return 1
    return _KEPT_IF_ONLY if len(set(alike)) == 1 else _KEPT_IF_LAST


def _worded(question: Question, rng: random.Random) -> str:
    wording = rng.choice(word_lists("wordings", "questions")[question.wording])
    slots: dict[str, str] = {}
    for noun in question.about:
        if isinstance(noun, Person):
            slots.setdefault("person", noun.definite)
            slots["other"] = noun.definite
        elif isinstance(noun, Place):
            slots |= place_phrases(noun, rng)
        elif isinstance(noun, Thing):
            slots["thing"] = noun.definite
            slots["is"] = conjugated("be", past=False, plural=noun.number == "plural")
            slots["was"] = conjugated("be", past=True, plural=noun.number == "plural")
    text = wording.format(**slots)
    # People often type a question with no capitals and no mark.
    return text.lower() if rng.random() < 0.08 else f"{capitalized(text)}?"
