"""What the lookup task takes from its questions before it is made: its vocabulary, and its hops."""

import random
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import tensorflow as tf

from keras_memqa.data import Example
from keras_memqa.knowledge.graph.mentions import MentionFinder
from keras_memqa.knowledge.questions.writer import UNSEEN_WORD, Generated
from keras_memqa.tasks.knowledge.indexed import answer_entities
from keras_memqa.tasks.knowledge.lookup.sources import Source
from keras_memqa.tasks.knowledge.supervision import in_chunks
from keras_memqa.text.tokenizer import strings

_SAMPLED = 400
_FEWEST_GENERATED_USES = 6


class ReadQuestion(NamedTuple):
    """The entities that a question mentions, and its stems outside the likeliest mention."""

    entities: list[int]
    stems: list[str]


class Sampled(NamedTuple):
    """An example question as it was read, and those of its answers that the knowledge holds."""

    text: str
    entities: list[int]
    stems: list[str]
    answers: set[int]


def read_questions(finder: MentionFinder, questions: Sequence[str]) -> list[ReadQuestion]:
    read = []
    for chunk in in_chunks(questions):
        question = finder.read(strings(list(chunk)))
        mentions = finder.find(question)
        stems = tf.where(mentions.covers[:, 0], "", question.stems).numpy()
        for entities, wording in zip(mentions.entity.numpy().tolist(), stems, strict=True):
            mentioned = [entity for entity in entities if entity >= 0]
            read.append(ReadQuestion(mentioned, [stem.decode() for stem in wording if stem]))
    return read


def sample_of(source: Source, examples: Sequence[Example], read: Sequence[ReadQuestion]) -> list[Sampled]:
    """A few hundred examples, since the search for their chains is slow."""
    rows = random.Random(0).sample(range(len(examples)), min(len(examples), _SAMPLED))
    answers = answer_entities(source.index, [examples[row] for row in rows])
    return [
        Sampled(examples[row].question, read[row].entities, read[row].stems, found)
        for row, found in zip(rows, answers, strict=True)
    ]


def needed_hops(source: Source, sample: Sequence[Sampled]) -> int:
    """The longest chain that several of the given questions need."""
    return source.search().needed_hops([(one.entities, one.answers) for one in sample if one.answers])


def asked_words(read: Sequence[ReadQuestion]) -> set[str]:
    """A word that few questions use is mostly a name's; without it the model meets unseen words."""
    uses = Counter(stem for question in read for stem in set(question.stems))
    return {stem for stem, count in uses.items() if count > min(len(read) // 1000, 4)}


def choose_words(source: Source, asked: set[str], generated: Sequence[Generated]) -> list[str]:
    """The stems that get a vector: those of the given questions, the generated ones and the keys."""
    wordings = source.finder.english.stems_of([question.wording for question in generated])
    generated_uses = Counter(stem for stems in wordings for stem in stems)
    of_generated = {stem for stem, count in generated_uses.items() if count >= _FEWEST_GENERATED_USES}

    index = source.index
    key_uses = np.bincount(np.concatenate([index.bags[field].ravel() for field in ("words", "value_words")]))
    of_keys = {index.tokens[token] for token in np.flatnonzero(key_uses >= source.fewest_uses)}
    return sorted((asked | of_generated | of_keys | {"?", "'"}) - {"", UNSEEN_WORD})
