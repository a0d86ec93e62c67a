"""What the embedding models learn from: a question, a right candidate and wrong ones, and its relations."""

import enum
import itertools
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import tensorflow as tf

from keras_memqa.batching.buckets import joined
from keras_memqa.knowledge.graph.chains import Reading
from keras_memqa.knowledge.graph.index import FactIndex
from keras_memqa.knowledge.graph.paths import MAX_HOPS, Graph, Mentioned, Subjects
from keras_memqa.knowledge.questions.about_facts import FactQuestionWriter
from keras_memqa.objectives.ranking import MOST_RELATION_IDS
from keras_memqa.tasks.knowledge.embedding import ranking
from keras_memqa.tasks.knowledge.embedding.inputs import ANSWERS, Candidates, Symbols
from keras_memqa.tasks.knowledge.embedding.learned import Related
from keras_memqa.tasks.knowledge.indexed import MAX_QUESTION_BYTES
from keras_memqa.tasks.knowledge.supervision import LabelledQuestion, in_chunks
from keras_memqa.tensors.types import Encoded
from keras_memqa.text.tokenizer import strings

_CANDIDATES = 1 + ranking.NEGATIVES
_MOST_READINGS = 4


class Source(enum.IntEnum):
    """Each batch comes from one of these."""

    GIVEN = 0
    GENERATED = 1
    PARAPHRASES = 2


@dataclass
class Sampler:
    """Encodes examples, with wrong candidates drawn by `rng`."""

    graph: Graph
    symbols: Symbols
    hops: int
    rng: np.random.Generator

    def questions(self, labelled: Sequence[LabelledQuestion], source: Source) -> Encoded:
        """Each question against whole facts, and its wording with the relations that it asks for."""
        return joined(self._questions(chunk, source) for chunk in in_chunks(labelled))

    def _questions(self, labelled: Sequence[LabelledQuestion], source: Source) -> Encoded:
        texts = [question.text for question in labelled]
        mentioned = self.graph.read(strings(texts))
        own_entity = tf.constant(
            [question.readings[0].entity if question.readings else -1 for question in labelled]
        )
        sampled = [
            self._with_negatives(question.readings, candidates)
            for question, candidates in zip(labelled, self._candidates(mentioned, own_entity), strict=True)
        ]
        inputs, targets = self._encoded(texts, _stacked(sampled), source)

        name = mentioned.covers(tf.where(own_entity >= 0, own_entity, mentioned.entities[:, 0, 0]))
        inputs["wording"] = self.symbols.wordings(mentioned.question, name)
        asked = np.array([self._asked_relations(question.readings) for question in labelled])
        targets["asked"] = tf.where(tf.reduce_any(name, axis=1)[:, None, None], asked, -1)
        return inputs, targets

    def _candidates(self, mentioned: Mentioned, own_entity: tf.Tensor) -> list[Candidates]:
        """For each question; also from its reading's entity, which it may spell in a way the names miss."""
        found = mentioned.subjects()
        rows = np.flatnonzero(own_entity >= 0).astype("int32")
        subjects = Subjects(
            tf.concat([rows, found.row], 0), tf.concat([tf.gather(own_entity, rows), found.entity], 0)
        )
        paths = self.graph.paths(subjects.unique(), self.hops)
        answers = self.graph.first_answers(paths, ANSWERS)
        order = np.argsort(paths.row, kind="stable")
        candidates = ranking.select(
            Candidates(paths.subject.numpy(), paths.keys.numpy(), answers.numpy()), order
        )
        starts = np.searchsorted(paths.row.numpy()[order], np.arange(len(own_entity) + 1))
        return [ranking.select(candidates, slice(start, end)) for start, end in itertools.pairwise(starts)]

    def _with_negatives(self, readings: Sequence[Reading], candidates: Candidates) -> Candidates:
        """Only padding, if no candidate is right."""
        wanted = Candidates.padding(len(readings))
        for number, reading in enumerate(readings):
            wanted.subject[number] = reading.entity
            wanted.keys[number, : len(reading.keys)] = reading.keys
        is_right = ranking.is_among(candidates, wanted)
        if not is_right.any():
            return Candidates.padding(_CANDIDATES)
        return ranking.with_negatives(candidates, is_right, self.graph.index, self.rng)

    def _asked_relations(self, readings: Sequence[Reading]) -> np.ndarray:
        """The target `asked`. A relation without a class of its own is left to its name."""
        asked = np.full((_MOST_READINGS, MAX_HOPS), -1, "int32")
        if not readings:
            asked[0] = 0
        of_one_name = [reading for reading in readings if reading.entity == readings[0].entity]
        for number, reading in enumerate(of_one_name[:_MOST_READINGS]):
            ids = self.symbols.relation_ids[list(reading.keys)]
            if ids.max() < MOST_RELATION_IDS:
                asked[number] = np.pad(ids, (0, MAX_HOPS - len(ids)))
        return asked

    def relations(self, labelled: Sequence[LabelledQuestion], source: Source) -> Encoded:
        """Each question against a relation alone, as the beam scores it; else entities could say it all."""
        sampled = []
        for question in labelled:
            keys = sorted({key for reading in question.readings for key in reading.keys})
            alone = Candidates.padding(len(keys))
            alone.keys[:, 0] = keys
            is_right = np.ones(len(keys), bool)
            sampled.append(
                ranking.with_negatives(alone, is_right, self.graph.index, self.rng, relation_only=True)
            )
        return self._encoded([question.text for question in labelled], _stacked(sampled), source)

    def paraphrases(self, pairs: Sequence[tuple[str, str]]) -> Encoded:
        """Each pair's first question against its second, and against other pairs' second ones."""
        no_facts = Candidates.padding(len(pairs), _CANDIDATES)
        inputs, targets = self._encoded([first for first, _ in pairs], no_facts, Source.PARAPHRASES)
        seconds = self.symbols.questions(strings([second for _, second in pairs]))
        inputs["paraphrase"] = _by_question(
            tf.gather(seconds, ranking.other_pairs(len(pairs), self.rng).ravel())
        )
        targets["real"] = tf.ones_like(targets["real"])
        return inputs, targets

    def _encoded(self, texts: list[str], candidates: Candidates, source: Source) -> Encoded:
        """With no wording and no paraphrases."""
        count = len(texts)
        inputs = self.symbols.candidates(candidates)
        inputs["question"] = self.symbols.questions(strings(texts))
        inputs["wording"] = _empty_rows(count, token_shape=[3])
        inputs["paraphrase"] = _by_question(_empty_rows(count * _CANDIDATES, token_shape=[]))
        targets = {
            "real": tf.constant(candidates.keys[..., 0] > 0),
            "asked": tf.fill([count, _MOST_READINGS, MAX_HOPS], -1),
            "source": tf.fill([count], source.value),
        }
        return inputs, targets


def generated_questions(index: FactIndex, related: Related, given: int) -> list[LabelledQuestion]:
    """Fewer, if many are given; never none, since a quarter of them teach when not to answer."""
    count = 5000 if given > 4000 else min(5000 + len(index.key) // 3, 40_000)
    writer = FactQuestionWriter(index, related, seed=0)
    return [
        LabelledQuestion(question.text, [question.reading] if question.reading else [])
        for question in writer.write(count) + writer.write_chained(count // 6)
        if len(question.text.encode(errors="replace")) <= MAX_QUESTION_BYTES
    ]


def _stacked(sampled: Sequence[Candidates]) -> Candidates:
    return Candidates(*(np.array(columns, "int32") for columns in zip(*sampled, strict=True)))


def _empty_rows(count: int, token_shape: list[int]) -> tf.RaggedTensor:
    return tf.RaggedTensor.from_row_lengths(tf.zeros([0, *token_shape], tf.int32), np.zeros(count, "int64"))


def _by_question(bags: tf.RaggedTensor) -> tf.RaggedTensor:
    return tf.RaggedTensor.from_row_lengths(bags, np.full(int(bags.nrows()) // _CANDIDATES, _CANDIDATES))
