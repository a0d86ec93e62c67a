import json
import logging
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, Self

import keras
import numpy as np
import tensorflow as tf

from keras_memqa.data import Example
from keras_memqa.errors import InputError
from keras_memqa.knowledge import Fact, Index
from keras_memqa.knowledge.chains import ChainSearch, Reading
from keras_memqa.knowledge.linking import Aliases, linked, without_mediators
from keras_memqa.knowledge.paths import Graph, Paths, distinct, first_answers
from keras_memqa.knowledge.questions import QuestionWriter
from keras_memqa.knowledge.retrieval import Retriever
from keras_memqa.recipe import Recipe
from keras_memqa.spec import Spec
from keras_memqa.tasks import knowledge_answers, ranking
from keras_memqa.tasks.batching import Encoded, Tensors, joined, padded
from keras_memqa.tasks.embedding_inputs import (
    ANSWERS,
    INPUTS,
    SPARE_WORDS,
    Symbols,
    bag_of_words,
    entity_names,
)
from keras_memqa.tasks.flat import over
from keras_memqa.tasks.indexed import MAX_QUESTION_BYTES, IndexedTask
from keras_memqa.tasks.knowledge_training import CHUNK, Lesson
from keras_memqa.text.english import English
from keras_memqa.text.tokenizer import ragged, strings

logger = logging.getLogger(__name__)

STATE = "embedding.json"
BEAM = 10
_GIVEN, _GENERATED, _PARAPHRASES = range(3)
_SCORED_AT_ONCE = 4096


class EmbeddingQA(IndexedTask):
    """The knowledge task as the embedding models see it: a question is scored against each candidate answer.

    `KnowledgeQA.for_model` makes one. `tasks.embedding_inputs` describes the inputs; a model gives
    `scores`, `(batch, candidates)`.

    Args:
        system: The builder. `triple_embedding` scores single facts, `subgraph_embedding` also paths of
            two hops, and `fact_memnn` facts without their mediators.
        aliases: Pairs of an entity and another name for it.
        words, entities, relations: What has a vector of its own.
    """

    def __init__(
        self,
        index: Index,
        related: Mapping[str, Sequence[str]],
        system: str,
        aliases: Aliases,
        words: list[str],
        entities: list[str],
        relations: list[str],
    ) -> None:
        super().__init__(index, related, relations)
        self.system, self.aliases, self.entities = system, aliases, entities
        self.hops = 2 if system == "subgraph_embedding" else 1
        self.paraphrases: Sequence[tuple[str, str]] = ()
        self._graph, self._retriever = Graph(index, aliases), Retriever(index)
        self._symbols = Symbols(index, aliases, words, entities, relations)

    @classmethod
    def from_index(
        cls,
        index: Index,
        related: Mapping[str, Sequence[str]],
        system: str,
        questions: Sequence[str],
        aliases: Aliases = (),
        paraphrases: Sequence[tuple[str, str]] = (),
    ) -> Self:
        if not index.holds_facts:
            raise InputError(f"{system} ranks facts: give it --facts, --table, or --documents with --extract")
        if system == "fact_memnn" and (facts := without_mediators(given := index.facts(), aliases)) != given:
            index = Index.from_facts(facts, related)
        generated = [lesson.text for lesson in _generated(index, related, len(questions))]
        texts = [
            *questions,
            *generated,
            *entity_names(index, aliases),
            *(q for pair in paraphrases for q in pair),
        ]
        words = {
            word.decode() for word in tf.unique(bag_of_words(strings(texts), English()).values).y.numpy()
        }
        relations = sorted({name[1:] for name in index.relations[1:]})
        task = cls(index, related, system, aliases, sorted(words), index.entity_names(), relations)
        task.paraphrases = paraphrases
        return task

    def for_model(self, builder: str) -> Self:
        if builder != self.system:
            raise InputError(
                f"this task was made for {self.system}; make one for {builder} from a KnowledgeQA"
            )
        return self

    def _prepared(self, facts: Sequence[Fact]) -> Sequence[Fact]:
        return without_mediators(facts, self.aliases) if self.system == "fact_memnn" else facts

    def with_more_facts(self, facts: Sequence[Fact]) -> Self:
        return super().with_more_facts(linked(facts, self.aliases, self.index.spellings))

    def _with_index(self, index: Index) -> Self:
        return type(self)(index, **self._state())

    @property
    def spec(self) -> Spec:
        words = len(self._symbols.vocabulary) + SPARE_WORDS
        return Spec(INPUTS, words, hops=self.hops, entities=len(self.entities), relations=len(self.learned))

    @property
    def resources(self) -> list[Any]:
        return [*self._graph.resources, *self._symbols.resources, *self._retriever.resources]

    def _lessons(self, examples: Sequence[Example]) -> list[Lesson]:
        """A question's own fact is its reading; else the shortest paths whose ends best match its answers."""
        self.check(examples)
        mentioned: list[list[int]] = [[] for _ in examples]
        for at in range(0, len(examples), CHUNK):
            rows, entities = self._graph.subjects(
                strings([example.question for example in examples[at : at + CHUNK]])
            )
            for row, entity in zip(rows.numpy().tolist(), entities.numpy().tolist(), strict=True):
                mentioned[at + row].append(entity)
        key_of, search = (
            {name[1:]: key for key, name in enumerate(self.index.relations) if name[:1] == ">"},
            ChainSearch(self.index),
        )
        subjects = self.index.names.find([example.fact[0] if example.fact else "" for example in examples])
        lessons = []
        for example, entities, subject, answers in zip(
            examples, mentioned, subjects, self._answer_entities(examples), strict=True
        ):
            key = key_of.get(example.fact[1], 0) if example.fact and subject >= 0 else 0
            if key and key in self.index.key[self.index.links_of(subject)]:
                readings = [Reading(subject, (key,))]
            else:
                score, readings = search.best(entities, answers, 1)
                if score < 0.9 and self.hops > 1 and answers:
                    readings = search.best(entities, answers, self.hops)[1]
            lessons.append(Lesson(example.question, readings))
        return lessons

    def encode_examples(self, examples: Sequence[Example]) -> Encoded:
        return self._encoded(self._answerable(examples), _GIVEN, np.random.default_rng(0))

    def training_data(
        self, train: Sequence[Example], valid: Sequence[Example], seed: int
    ) -> tuple[Encoded, Encoded]:
        """Three sources, which take turns: the given questions, generated ones, and paraphrases."""
        rng, given, held = np.random.default_rng(seed), self._answerable(train), self._answerable(valid)
        if train and not given:
            raise InputError(f"{train[0].where}: no training question has its answer in the knowledge")
        generated = _generated(self.index, self.related, len(train))
        generated = [one for one in generated if len(one.readings[0].keys) <= self.hops]
        twentieth = len(generated) // 20
        given *= max(1, min(len(generated) // (len(given) + 1), 30))
        sources = [
            self._encoded(lessons, source, rng)
            for lessons, source in ((given, _GIVEN), (generated[twentieth:], _GENERATED))
            if lessons
        ]
        if self.paraphrases:
            sources.append(self._encoded_paraphrases(rng))
        return joined(sources), self._encoded(held or generated[:twentieth], _GIVEN, rng)

    def _encoded(self, lessons: Sequence[Lesson], source: int, rng: np.random.Generator) -> Encoded:
        chosen, texts = [], []
        for at in range(0, len(lessons), CHUNK):
            chunk = lessons[at : at + CHUNK]
            # A question may spell its entity in a way that the names miss.
            own = tf.range(len(chunk)), tf.constant([lesson.readings[0].entity for lesson in chunk])
            found = self._graph.subjects(strings([lesson.text for lesson in chunk]))
            row, subject = (tf.concat(columns, axis=0) for columns in zip(own, found, strict=True))
            first, _ = distinct(row, subject)
            paths = self._graph.paths(tf.gather(row, first), tf.gather(subject, first), self.hops)
            answers = first_answers(paths, self._graph.ends(paths, ANSWERS + 1), ANSWERS)
            order = np.argsort(paths.row, kind="stable")
            table = np.column_stack([paths.subject, paths.keys, answers])[order]
            by_lesson = np.split(table, np.searchsorted(paths.row.numpy()[order], range(1, len(chunk))))
            for lesson, candidates in zip(chunk, by_lesson, strict=True):
                wanted = np.array([(one.entity, *one.keys, 0)[:3] for one in lesson.readings])
                right = (candidates[:, None, :3] == wanted).all(axis=-1).any(axis=-1)
                if right.any():
                    chosen.append(ranking.with_negatives(candidates, right, self.index, rng))
                    texts.append(lesson.text)
        if not chosen:
            raise InputError("the knowledge leads to the answer of none of the questions")
        rows = np.array(chosen, "int32")
        return self._batch(texts, rows, rows[..., 1] > 0, source, [[""] * rows.shape[1]] * len(rows))

    def _encoded_paraphrases(self, rng: np.random.Generator) -> Encoded:
        pairs = ranking.other_questions(range(len(self.paraphrases)), len(self.paraphrases), rng)
        rows = np.tile(np.array(ranking.padding(3 + ANSWERS), "int32"), (*pairs.shape, 1))
        others = [[self.paraphrases[pair][1] for pair in row] for row in pairs.tolist()]
        return self._batch([first for first, _ in self.paraphrases], rows, pairs >= 0, _PARAPHRASES, others)

    def _batch(
        self, texts: list[str], rows: np.ndarray, real: np.ndarray, source: int, others: list[list[str]]
    ) -> Encoded:
        inputs = self._symbols.candidates(rows[..., 0], rows[..., 1:3], rows[..., 3:])
        spelled, place = tf.unique(strings([text for row in others for text in row]))
        bags = tf.gather(self._symbols.questions(spelled), place)
        inputs["paraphrase"] = tf.RaggedTensor.from_row_lengths(bags, list(map(len, others)))
        inputs["question"] = self._symbols.questions(strings(texts))
        return inputs, {"real": tf.constant(real), "source": tf.fill([len(texts)], source)}

    def loss(
        self, inputs: Tensors, targets: Tensors, outputs: Tensors, recipe: Recipe | None = None
    ) -> tf.Tensor:
        return ranking.ranking_loss(targets, outputs["scores"])

    def correct(self, inputs: Tensors, targets: Tensors, outputs: Tensors) -> tf.Tensor:
        return ranking.ranks_first(targets, outputs["scores"])

    def _scores(
        self,
        model: keras.Model,
        questions: tf.Tensor,
        row: tf.Tensor,
        subject: tf.Tensor,
        keys: tf.Tensor,
        answers: tf.Tensor,
    ) -> tf.Tensor:
        """Of candidates laid end to end, a few thousand at a time, since an entity may have any number."""

        def score(start: tf.Tensor, done: tf.Tensor) -> tuple[tf.Tensor, tf.Tensor]:
            part = slice(start, start + _SCORED_AT_ONCE)
            inputs = self._symbols.candidates(subject[part, None], keys[part, None], answers[part, None])
            inputs |= {"question": tf.gather(questions, row[part]), "paraphrase": 0 * row[part, None, None]}
            return start + _SCORED_AT_ONCE, tf.concat(
                [done, model(inputs, training=False)["scores"][:, 0]], axis=0
            )

        shapes = tf.TensorShape([]), tf.TensorShape([None])
        return tf.while_loop(lambda start, _: start < tf.size(row), score, (0, tf.zeros([0])), shapes, 1)[1]

    def _relation_scores(
        self, model: keras.Model, questions: tf.Tensor, row: tf.Tensor, key: tf.Tensor
    ) -> tf.Tensor:
        nobody = tf.fill([tf.size(row), ANSWERS], -1)
        return self._scores(model, questions, row, nobody[:, 0], tf.stack([key, 0 * key], axis=1), nobody)

    def rank_relations(self, model: keras.Model, questions: Sequence[str]) -> list[list[str]]:
        """For each question all the relations, read forwards, by how well each one alone fits it."""
        keys = np.array([key for key, name in enumerate(self.index.relations) if name[:1] == ">"], "int32")
        bags, rows = padded(self._symbols.questions(strings(list(questions)))), tf.range(len(questions))
        scores = self._relation_scores(
            model, bags, tf.repeat(rows, len(keys)), tf.tile(keys, [len(questions)])
        )
        orders = keys[np.argsort(-scores.numpy().reshape(-1, len(keys)), kind="stable")]
        return [[self.index.relations[key][1:] for key in order] for order in orders]

    def respond(self, model: keras.Model, request: Tensors) -> Tensors:
        fits, batch = (
            tf.strings.length(request["question"]) <= MAX_QUESTION_BYTES,
            tf.size(request["question"]),
        )
        text = tf.where(fits, request["question"], "")
        questions = padded(self._symbols.questions(text))

        def in_beam(row: tf.Tensor, key: tf.Tensor) -> tf.Tensor:
            first, pair = distinct(row, key)
            row = tf.gather(row, first)
            order = _best_first(row, self._relation_scores(model, questions, row, tf.gather(key, first)))
            rank = tf.math.invert_permutation(order)
            return tf.gather(rank - over("min", rank, row) < BEAM, pair)

        paths = self._graph.paths(*self._graph.subjects(text), self.hops, in_beam)
        if self.system == "triple_embedding":
            ends = self._graph.ends(paths, tf.int32.max)
            path, answers = (
                ends.path,
                tf.pad(ends.entity[:, None], [[0, 0], [0, ANSWERS - 1]], constant_values=-1),
            )
        else:
            path = tf.range(tf.size(paths.row))
            answers = first_answers(paths, self._graph.ends(paths, ANSWERS + 1), ANSWERS)
        row, subject, keys = (tf.gather(column, path) for column in paths[:3])
        scores = self._scores(model, questions, row, subject, keys, answers)
        # With the margin as the unit, a lead that training is content with comes to about 95%.
        odds = tf.exp(3 / ranking.MARGIN * (scores - over("max", scores, row)))
        order = _best_first(row, scores)
        best = tf.gather(order, distinct(tf.gather(row, order), 0 * row)[0])
        chance = tf.gather(over("sum", odds, path) / over("sum", odds, row), best)
        confidence = tf.scatter_nd(tf.gather(row, best)[:, None], chance, [batch])
        if self.system == "triple_embedding":
            links = [tf.gather(column, best) for column in (row, ends.first_link, ends.link)]
        else:
            links = self._all_links(paths, best)
        return self._response(confidence, *links) | {"fits": fits, "has_entity": confidence > 0}

    def _all_links(self, paths: Paths, best: tf.Tensor) -> list[tf.Tensor]:
        """For every answer on the best paths, in the order of the questions: its row, first and last link."""
        chosen = tf.scatter_nd(best[:, None], tf.ones_like(best), tf.shape(paths.row))
        ends = self._graph.ends(paths, tf.gather(chosen, paths.leg_path) * tf.int32.max)
        row = tf.gather(paths.row, ends.path)
        order = tf.math.top_k(-row, tf.size(row)).indices
        return [tf.gather(column, order) for column in (row, ends.first_link, ends.link)]

    def _response(
        self, confidence: tf.Tensor, row: tf.Tensor, first_link: tf.Tensor, link: tf.Tensor
    ) -> Tensors:
        batch, shown = tf.size(confidence), knowledge_answers.EVIDENCE_COUNT
        first, last = (padded(ragged(column + 1, row, batch)) - 1 for column in (first_link, link))
        trails = tf.pad(tf.stack([first, last], -1), [[0, 0], [0, shown], [0, 0]], constant_values=-1)[
            :, :shown
        ]
        steps = tf.cumsum(tf.cast(trails >= 0, tf.int32), axis=-1)
        trails, steps = (tf.reshape(column, [batch, 2 * shown]) for column in (trails, steps))
        scores, weights = (tf.where(links >= 0, confidence[:, None], 0.0) for links in (last, trails))
        return knowledge_answers.response(self._retriever, last, scores, trails, weights, steps)

    def _state(self) -> dict[str, Any]:
        state = {name: getattr(self, name) for name in ("related", "system", "aliases", "entities")}
        return state | {"words": self._symbols.vocabulary.words, "relations": self.learned}

    def save(self, folder: Path) -> None:
        self.index.save(folder)
        (folder / STATE).write_text(json.dumps(self._state()))

    @classmethod
    def load(cls, folder: Path) -> Self:
        return cls(Index.load(folder), **json.loads((folder / STATE).read_text()))


def _generated(index: Index, related: Mapping[str, Sequence[str]], given: int) -> list[Lesson]:
    count = 4000 if given > 4000 else min(4000 + len(index.key) // 4, 30_000)
    writer = QuestionWriter(index, related, seed=0)
    written = writer.write_answerable(count) + writer.write_chained(count // 5)
    return [
        Lesson(one.text, [one.reading])
        for one in written
        if one.reading and len(one.text.encode(errors="replace")) <= MAX_QUESTION_BYTES
    ]


def _best_first(row: tf.Tensor, scores: tf.Tensor) -> tf.Tensor:
    """The places in order of their row, and within it of their falling score."""
    by_score = tf.math.top_k(scores, tf.size(scores)).indices
    return tf.gather(by_score, tf.math.top_k(-tf.gather(row, by_score), tf.size(row)).indices)
