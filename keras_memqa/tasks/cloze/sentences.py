"""More questions about an article, from its own sentences."""

import itertools
import random
import re
from collections.abc import Iterable, Iterator

from keras_memqa.data import Example
from keras_memqa.data.articles import Article, blanked
from keras_memqa.data.example import BLANK
from keras_memqa.tasks.cloze.candidates import candidates_of
from keras_memqa.tasks.cloze.text import BLANKS, MAX_QUESTION_BYTES
from keras_memqa.tensors.lists import to_lists
from keras_memqa.text.tokenizer import split_sentences, strings


def sentence_questions(examples: Iterable[Example], count: int) -> Iterator[Example]:
    """See `ClozeQA.blank_sentences`."""
    one_for_each_article = {example.context: example for example in examples}
    for example in one_for_each_article.values():
        yield from itertools.islice(_in_random_order(example), count)


def _in_random_order(example: Example) -> Iterator[Example]:
    """A question for each sentence that can give one. The article's text decides the order."""
    rng = random.Random(example.context.encode(errors="replace"))
    (sentences,) = to_lists(split_sentences(strings([example.context])))
    usable = [sentence for sentence in dict.fromkeys(sentences) if _can_be_a_question(sentence)]
    rng.shuffle(usable)
    entities = candidates_of(example)
    for sentence in usable:
        # Left in, the sentence would only teach a model to find its copy.
        rest = "\n".join(other for other in sentences if other != sentence)
        questions = list(blanked(Article(rest, [sentence], example.source), entities))
        if questions:
            yield rng.choice(questions)


def _can_be_a_question(sentence: str) -> bool:
    fits = len(sentence.encode()) + len(BLANK) <= MAX_QUESTION_BYTES
    return fits and not re.search(BLANKS, sentence)
