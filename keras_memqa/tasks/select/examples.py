"""An example's sentences, which of them are right, and copies of it in which none is."""

import random
import re
from collections.abc import Sequence

from keras_memqa.data import Example
from keras_memqa.data.example import comparable
from keras_memqa.tensors.lists import to_lists
from keras_memqa.text.english import FUNCTION_WORDS
from keras_memqa.text.tokenizer import split_sentences, strings

# The share of made-up examples that ask about another example's passage.
_UNRELATED_SHARE = 0.4


def candidates_of(example: Example) -> tuple[str, ...]:
    """Those given, or else the passage's sentences; each on one line."""
    sentences = example.candidates or to_lists(split_sentences(strings([example.context])))[0]
    on_one_line = (" ".join(sentence.split()) for sentence in sentences)
    return tuple(sentence for sentence in on_one_line if sentence)


def right_sentences(example: Example, sentences: Sequence[str]) -> set[str]:
    """Those that are an answer; or else the supporting ones; or else those that hold an answer's words."""
    answers = {comparable(answer) for answer in example.answers}

    def holds(text: str, answer: str) -> bool:
        return bool(re.search(rf"(?<!\w){re.escape(answer)}(?!\w)", comparable(text)))

    return (
        {sentence for sentence in sentences if comparable(sentence) in answers}
        or {sentence for number, sentence in enumerate(sentences, 1) if number in example.supporting}
        or {sentence for sentence in sentences if any(holds(sentence, answer) for answer in answers)}
    )


def is_answerable(example: Example) -> bool:
    return bool(example.answers or example.supporting)


def with_unanswerable(examples: Sequence[Example], seed: int) -> list[Example]:
    """Where fewer than half of the examples lack an answer, makes up the number from the others."""
    rng = random.Random(seed)
    answerable = [example for example in examples if is_answerable(example)]
    missing = len(answerable) - (len(examples) - len(answerable))
    copies = []
    for example in rng.sample(answerable, max(missing, 0)):
        if rng.random() < _UNRELATED_SHARE:
            sentences = _unrelated_sentences(example, rng.choice(examples))
        else:
            sentences = _wrong_sentences(example)
        if sentences:
            copies.append(Example(example.question, candidates=sentences, source=example.source))
    return [*examples, *copies]


def _wrong_sentences(example: Example) -> tuple[str, ...]:
    sentences = candidates_of(example)
    right = right_sentences(example, sentences)
    return tuple(sentence for sentence in sentences if sentence not in right)


def _unrelated_sentences(example: Example, other: Example) -> tuple[str, ...]:
    """The other's sentences, without any that may answer: its own, or one with most of its words."""
    own = set(candidates_of(example))
    asked = _content_words(example.question)
    return tuple(
        sentence
        for sentence in candidates_of(other)
        if sentence not in own and len(asked & _content_words(sentence)) <= len(asked) / 2
    )


def _content_words(text: str) -> set[str]:
    return set(re.findall(r"\w+", comparable(text))) - FUNCTION_WORDS
