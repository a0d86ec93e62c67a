"""Short answers for a model that knew no others, and goes on with only longer ones.

From "boat shed" and "bus stop" alone, it would learn that no answer ends after one word. So some stories are
told again with earlier answers, such as "kitchen", in the place of those names.
"""

import dataclasses
import random
import re
from collections.abc import Sequence

from keras_memqa.data import Example
from keras_memqa.tasks.story.task import StoryQA
from keras_memqa.tasks.story.vocabulary import answer_tokens

# With this share of one-word answers, the examples need no help.
_ENOUGH_SHORT = 0.1


def with_short_answers(task: StoryQA, examples: Sequence[Example], seed: int) -> list[Example]:
    """The examples; and, if few have an answer of one word, copies of half with some names shortened."""
    if task.sizes.answer_length > 1:
        return list(examples)
    answers = sorted({answer for example in examples for answer in example.answers})
    long = {answer for answer, tokens in zip(answers, answer_tokens(answers), strict=True) if len(tokens) > 1}
    short_count = sum(not long.issuperset(example.answers) for example in examples)
    stand_ins = _copied_words(task)
    if not long or not stand_ins or short_count >= _ENOUGH_SHORT * len(examples):
        return list(examples)

    longest_first = sorted(long, key=lambda answer: (-len(answer), answer))
    names = re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, longest_first))})(?!\w)", re.IGNORECASE)
    rng = random.Random(seed)
    copies = [_retold(example, names, stand_ins, rng) for example in examples[::2]]
    return [*examples, *filter(None, copies)]


def _copied_words(task: StoryQA) -> list[str]:
    """The one-word answers that have always been in their stories."""
    return [
        label
        for label, tokens in zip(task.labels, answer_tokens(task.labels), strict=True)
        if len(tokens) == 1 and task.vocabulary.index[tokens[0]] >= task.sizes.uncopied_words
    ]


def _retold(
    example: Example, names: re.Pattern[str], stand_ins: list[str], rng: random.Random
) -> Example | None:
    """Each name is replaced by chance, so that being short does not mark the answer."""
    found = sorted({name.lower() for name in names.findall(example.context)})
    if not example.answers or any(answer.lower() not in found for answer in example.answers):
        return None  # an answer that is not copied may depend on what the names mean
    text = f"{example.context} {example.question}".lower()
    unused = [
        word
        for word in rng.sample(stand_ins, min(len(stand_ins), 2 * len(found)))
        if word.lower() not in text
    ]
    stand_in_of = dict(zip((name for name in found if rng.random() < 0.5), unused, strict=False))
    if not stand_in_of:
        return None

    def shortened(text: str) -> str:
        return names.sub(lambda name: stand_in_of.get(name[0].lower(), name[0]), text)

    return dataclasses.replace(
        example,
        question=shortened(example.question),
        context=shortened(example.context),
        answers=tuple(map(shortened, example.answers)),
    )
