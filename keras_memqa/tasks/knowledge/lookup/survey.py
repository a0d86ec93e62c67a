"""One pass over the knowledge and the example questions, for a new task or for one that grows."""

import itertools
from typing import NamedTuple

from keras_memqa.data import Examples, Shards
from keras_memqa.tasks.knowledge.lookup.sources import Related, Source
from keras_memqa.tasks.knowledge.lookup.taught import taught_words
from keras_memqa.tasks.knowledge.lookup.words import (
    asked_words,
    choose_words,
    needed_hops,
    read_questions,
    sample_of,
)

_QUESTIONS_FOR_VOCABULARY = 200_000


class Survey(NamedTuple):
    """`KnowledgeQA`'s arguments of these names. `given_hops` leaves the generated questions out of `hops`."""

    questions: list[str]
    words: list[str]
    hops: int
    given_hops: int
    asked: list[str]
    taught: list[str]


def survey(source: Source, examples: Examples, related: Related, relations: list[str]) -> Survey:
    if isinstance(examples, Shards):
        stride = 1 + len(examples) // _QUESTIONS_FOR_VOCABULARY
        examples = list(itertools.islice(examples, 0, None, stride))
    questions = [example.question for example in examples]
    read = read_questions(source.finder, questions)
    generated = source.generated(related, len(examples))
    sample = sample_of(source, examples, read)
    given_hops = needed_hops(source, sample)
    hops = max([given_hops, *(len(question.reading.keys) for question in generated if question.reading)])
    asked = asked_words(read)
    words = choose_words(source, asked, generated)
    taught = []
    if sample:
        taught = taught_words(source, source.decoder(relations, words, asked, ()).check, sample, hops)
    return Survey(questions, words, hops, given_hops, sorted(asked), taught)
