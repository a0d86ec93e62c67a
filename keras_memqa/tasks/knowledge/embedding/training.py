"""What the embedding models learn from: a question, a right candidate, and wrong ones."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
import tensorflow as tf

from keras_memqa.errors import InputError
from keras_memqa.knowledge.graph.index import FactIndex
from keras_memqa.knowledge.graph.paths import Graph, first_answers
from keras_memqa.knowledge.questions.about_facts import FactQuestionWriter
from keras_memqa.tasks.knowledge.embedding import ranking
from keras_memqa.tasks.knowledge.embedding.inputs import ANSWERS, Symbols
from keras_memqa.tasks.knowledge.indexed import MAX_QUESTION_BYTES
from keras_memqa.tasks.knowledge.supervision import LabelledQuestion, in_chunks
from keras_memqa.tensors.gathering import unique_pairs
from keras_memqa.tensors.types import Encoded
from keras_memqa.text.tokenizer import strings

# The sources, among which the steps alternate.
GIVEN, GENERATED, PARAPHRASES = range(3)


@dataclass
class Sampler:
    graph: Graph
    symbols: Symbols
    hops: int
    rng: np.random.Generator

    def questions(self, lessons: Sequence[LabelledQuestion], source: int) -> Encoded:
        chosen, texts = [], []
        for chunk in in_chunks(lessons):
            # A question may spell its entity in a way that the names miss.
            own = tf.range(len(chunk)), tf.constant([lesson.readings[0].entity for lesson in chunk])
            found = self.graph.subjects(strings([lesson.text for lesson in chunk]))
            row, subject = (tf.concat(columns, axis=0) for columns in zip(own, found, strict=True))
            first, _ = unique_pairs(row, subject)
            paths = self.graph.paths(tf.gather(row, first), tf.gather(subject, first), self.hops)
            answers = first_answers(paths, self.graph.ends(paths, ANSWERS + 1), ANSWERS)
            order = np.argsort(paths.row, kind="stable")
            table = np.column_stack([paths.subject, paths.keys, answers])[order]
            by_lesson = np.split(table, np.searchsorted(paths.row.numpy()[order], range(1, len(chunk))))
            for lesson, candidates in zip(chunk, by_lesson, strict=True):
                wanted = np.array([(one.entity, *one.keys, 0)[:3] for one in lesson.readings])
                right = (candidates[:, None, :3] == wanted).all(axis=-1).any(axis=-1)
                if right.any():
                    chosen.append(ranking.with_negatives(candidates, right, self.graph.index, self.rng))
                    texts.append(lesson.text)
        if not chosen:
            raise InputError("the knowledge leads to the answer of none of the questions")
        return self._facts(texts, chosen, source)

    def relations(self, lessons: Sequence[LabelledQuestion], source: int) -> Encoded:
        """Each question against a relation alone, as the beam scores it; else entities could say it all."""
        chosen = []
        for lesson in lessons:
            keys = sorted({key for reading in lesson.readings for key in reading.keys})
            alone = np.array([[-1, key, 0, *[-1] * ANSWERS] for key in keys])
            chosen.append(
                ranking.with_negatives(alone, alone[:, 1] > 0, self.graph.index, self.rng, whole=False)
            )
        return self._facts([lesson.text for lesson in lessons], chosen, source)

    def _facts(self, texts: list[str], chosen: list[np.ndarray], source: int) -> Encoded:
        rows = np.array(chosen, "int32")
        return self._batch(texts, rows, rows[..., 1] > 0, source, [[""] * rows.shape[1]] * len(rows))

    def paraphrases(self, given: Sequence[tuple[str, str]]) -> Encoded:
        pairs = ranking.other_questions(range(len(given)), len(given), self.rng)
        rows = np.tile(np.array(ranking.padding(3 + ANSWERS), "int32"), (*pairs.shape, 1))
        others = [[given[pair][1] for pair in row] for row in pairs.tolist()]
        return self._batch([first for first, _ in given], rows, pairs >= 0, PARAPHRASES, others)

    def _batch(
        self, texts: list[str], rows: np.ndarray, real: np.ndarray, source: int, others: list[list[str]]
    ) -> Encoded:
        inputs = self.symbols.candidates(rows[..., 0], rows[..., 1:3], rows[..., 3:])
        spelled, place = tf.unique(strings([text for row in others for text in row]))
        bags = tf.gather(self.symbols.questions(spelled), place)
        inputs["paraphrase"] = tf.RaggedTensor.from_row_lengths(bags, list(map(len, others)))
        inputs["question"] = self.symbols.questions(strings(texts))
        return inputs, {"real": tf.constant(real), "source": tf.fill([len(texts)], source)}


def generated_lessons(
    index: FactIndex, related: Mapping[str, Sequence[str]], given: int
) -> list[LabelledQuestion]:
    count = 4000 if given > 4000 else min(4000 + len(index.key) // 4, 30_000)
    writer = FactQuestionWriter(index, related, seed=0)
    written = writer.write_answerable(count) + writer.write_chained(count // 5)
    return [
        LabelledQuestion(one.text, [one.reading])
        for one in written
        if one.reading and len(one.text.encode(errors="replace")) <= MAX_QUESTION_BYTES
    ]
