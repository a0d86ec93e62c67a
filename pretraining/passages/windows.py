"""Questions with the windows that the reader is trained on: one that answers, and those that tempt."""

import random
import re
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import tensorflow as tf

from keras_memqa.data import Example
from keras_memqa.knowledge.passages.chunks import passages_of
from keras_memqa.knowledge.passages.postings import bm25, terms_of
from keras_memqa.knowledge.passages.store import Passages, Store
from keras_memqa.tasks.knowledge.passages.reading import context_of
from keras_memqa.text.english import English
from keras_memqa.text.pretrained.encoder import SentenceEncoder
from keras_memqa.text.tokenizer import strings
from pretraining.passages.sets import Collection

_WORDS_SHARE = 0.6
_TEMPTING = 3
# How often a question that has an answer also comes with a window that has none.
_TEMPTED_SHARE = 0.6


class Reading(NamedTuple):
    """`spans` are the bytes of `context` that answer the question."""

    question: str
    context: str
    spans: list[tuple[int, int]]


class Windows(NamedTuple):
    """A question's best addressed windows."""

    answering: list[Reading]
    tempting: list[Reading]

    def drawn(self, rng: random.Random) -> list[Reading]:
        """For one epoch. The better addressed are the likelier."""
        readings = [_one_of(self.answering, rng)] if self.answering else []
        if self.tempting and (not readings or rng.random() < _TEMPTED_SHARE):
            readings.append(_one_of(self.tempting, rng))
        return readings


def windows_in(collection: Collection, encoder: SentenceEncoder) -> Iterator[Windows]:
    """For each question, but those whose answer is in no window of their own section."""
    store = Passages.index(passages_of(collection.documents), encoder).store()
    contexts = [
        text.decode() for text in context_of(tf.gather(store.texts, store.passage_of), store.windows).numpy()
    ]
    sentences = [_bare(key.decode())[-40:] for key in _sentences(store).numpy()]

    questions = [example.question for example in collection.questions]
    cosines = tf.matmul(tf.math.l2_normalize(encoder.encode(questions), 1), store.vectors, transpose_b=True)
    terms = terms_of(English(), strings(questions))
    for example, cosine, own_terms in zip(collection.questions, cosines.numpy(), terms.numpy(), strict=True):
        scores = cosine + _WORDS_SHARE * bm25(store.key_words, np.unique(own_terms), len(contexts)).numpy()
        section = _bare(example.context)
        answering: list[Reading] = []
        tempting: list[Reading] = []
        for place in np.argsort(-scores):
            is_home = sentences[place] in section
            if not is_home and len(tempting) >= _TEMPTING:
                continue
            reading = Reading(example.question, contexts[place], _spans(example, contexts[place]))
            if not reading.spans:
                tempting.append(reading)
            elif is_home:
                answering.append(reading)
        if answering or not example.answers:
            yield Windows(answering[:2], tempting[:_TEMPTING])


def _sentences(store: Store) -> tf.Tensor:
    windows = store.windows
    lengths = windows.sentence_end - windows.sentence_start
    return tf.strings.substr(tf.gather(store.texts, store.passage_of), windows.sentence_start, lengths)


def _bare(text: str) -> str:
    return "".join(text.split())


def _spans(example: Example, context: str) -> list[tuple[int, int]]:
    """Wherever an answer stands as whole words."""
    spans = []
    for answer in example.answers:
        pattern = r"\s+".join(map(re.escape, answer.split()))
        for found in re.finditer(rf"(?<!\w)(?<!\d[.,]){pattern}(?!\w)(?![.,]\d)", context):
            start = len(context[: found.start()].encode())
            spans.append((start, start + len(found[0].encode())))
    return spans


def _one_of(readings: list[Reading], rng: random.Random) -> Reading:
    return rng.choices(readings, [1 / rank**2 for rank in range(1, len(readings) + 1)])[0]
