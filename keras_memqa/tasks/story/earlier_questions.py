"""Earlier kinds of question, asked of new stories and answered by the model as it is.

A model that is taught "How is Ana placed?" with "indoors", and nothing else, comes to say "indoors" to "Where
is Ana?" too. Its earlier examples are not kept, but the pairs of words in their questions are. Chains of
those pairs give questions, and the model's own answers to them hold it to what it knew (Li and Hoiem 2016,
arXiv:1606.09282). For that a question need not be grammatical, nor its answer true.
"""

import dataclasses
import itertools
import random
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from operator import attrgetter

from keras_memqa.answer import Answer
from keras_memqa.data import Example
from keras_memqa.data.example import in_chunks
from keras_memqa.tasks.story.limits import MAX_ANSWER_WORDS
from keras_memqa.tasks.story.task import StoryQA
from keras_memqa.tasks.story.vocabulary import uncopied_answers
from keras_memqa.tensors.lists import to_lists
from keras_memqa.text.tokenizer import fold, split_words, strings

Predict = Callable[[Sequence[Example]], list[Answer]]

# Most chains are no question that the story answers, so many are tried.
_TRIES_AN_EXAMPLE = 30
_MOST_TRIES = 20_000
_MOST_WORDS = 12
_SURE = 0.9
# A place in a question holds a name if this many different words have stood in it.
_FEWEST_NAMES = 4
# As `adjacent_pairs` spells each end of a question.
_EDGE = ""


def earlier_questions(
    task: StoryQA, examples: Sequence[Example], seed: int, predict: Predict
) -> list[Example]:
    """At most one for each example, and none unless the examples bring an answer that is in no story."""
    if not task.question_pairs or not uncopied_answers(examples, task.labels, MAX_ANSWER_WORDS):
        return []
    rng = random.Random(seed)
    sample = rng.sample(examples, min(len(examples), _MOST_TRIES))
    asked_words = set().union(*_word_sets(examples, attrgetter("question")))
    stories = list(_word_sets(sample, attrgetter("context")))
    chains = _Chains(task.question_pairs, rng)

    tries = min(_TRIES_AN_EXAMPLE * len(sample), _MOST_TRIES)
    wording_of = {}
    for example, story in itertools.islice(itertools.cycle(zip(sample, stories, strict=True)), tries):
        words = chains.question_about(story)
        # Without a word of its own it may be one of the examples' kinds, which they alone should teach.
        if wording := frozenset(words) - story - asked_words:
            wording_of[Example(" ".join(words), example.context)] = wording

    by_wording = defaultdict(list)
    for (example, wording), answer in zip(wording_of.items(), predict(list(wording_of)), strict=True):
        if answer.text and answer.confidence >= _SURE:
            by_wording[wording].append(dataclasses.replace(example, answers=(answer.text,)))
    in_turns = itertools.chain.from_iterable(itertools.zip_longest(*by_wording.values()))
    return list(filter(None, in_turns))[: len(examples)]


def _word_sets(examples: Sequence[Example], text_of: Callable[[Example], str]) -> Iterator[set[str]]:
    for chunk in in_chunks(examples):
        texts = strings([text_of(example) for example in chunk])
        yield from map(set, to_lists(fold(split_words(texts))))


class _Chains:
    """Random questions in which each word follows one that it has followed before."""

    def __init__(self, pairs: Sequence[str], rng: random.Random) -> None:
        self._rng = rng
        self._after: dict[str, set[str]] = defaultdict(set)
        self._before: dict[str, set[str]] = defaultdict(set)
        for pair in pairs:
            left, right = pair.split(" ")
            self._after[left].add(right)
            self._before[right].add(left)
        self._sorted_after = {word: sorted(others) for word, others in self._after.items()}

    def question_about(self, story: set[str]) -> list[str]:
        words = [_EDGE, self._next(_EDGE, story)]
        while words[-1] != _EDGE and len(words) <= _MOST_WORDS:
            words.append(self._next(words[-1], story))
        question = []
        for left, word, right in zip(words, words[1:], words[2:], strict=False):
            is_name = left != _EDGE and len(self._after[left] & self._before[right]) >= _FEWEST_NAMES
            # The story's names may all be new, and then no pair has them.
            if is_name and story and word not in story and self._rng.random() < 0.5:
                word = self._rng.choice(sorted(story))
            question.append(word)
        return question

    def _next(self, word: str, story: set[str]) -> str:
        """As often as not it keeps to the story's words, or ends."""
        near = sorted(self._after[word] & (story | {_EDGE}))
        keeps_near = near and self._rng.random() < 0.5
        return self._rng.choice(near if keeps_near else self._sorted_after[word])
