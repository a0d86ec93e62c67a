"""An example's sentences, which of them are right, and copies of it in which none is."""

import dataclasses
import random
import re
from collections.abc import Sequence

from keras_memqa.data import Example
from keras_memqa.data.example import comparable
from keras_memqa.text.tokenizer import split_sentences, strings, to_lists

# Training has at least this many questions without an answer for each that has one.
_UNANSWERABLE_RATIO = 0.5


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
    """Where too few examples lack an answer, adds copies of others without their right sentences."""
    answerable = [example for example in examples if is_answerable(example)]
    missing = round(_UNANSWERABLE_RATIO * len(answerable)) - (len(examples) - len(answerable))
    chosen = random.Random(seed).sample(answerable, max(missing, 0))
    copies = [_without_right_sentences(example) for example in chosen]
    return [*examples, *(copy for copy in copies if copy.candidates)]


def _without_right_sentences(example: Example) -> Example:
    sentences = candidates_of(example)
    right = right_sentences(example, sentences)
    wrong = tuple(sentence for sentence in sentences if sentence not in right)
    return dataclasses.replace(example, context="", answers=(), supporting=(), candidates=wrong)
