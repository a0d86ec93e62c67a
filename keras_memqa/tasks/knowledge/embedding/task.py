import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, Self

import keras
import numpy as np
import tensorflow as tf

from keras_memqa.batching.buckets import joined, padded
from keras_memqa.data import Example
from keras_memqa.errors import InputError
from keras_memqa.knowledge import Fact, Index
from keras_memqa.knowledge.graph.chains import ChainSearch, Reading
from keras_memqa.knowledge.graph.index import FactIndex
from keras_memqa.knowledge.graph.linking import Aliases, linked, without_mediators
from keras_memqa.knowledge.graph.links import Links
from keras_memqa.knowledge.graph.mentions import MentionFinder
from keras_memqa.knowledge.graph.paths import Graph, first_answers
from keras_memqa.objectives import RankingObjective
from keras_memqa.spec import Spec
from keras_memqa.tasks.knowledge.embedding.answers import Ranker
from keras_memqa.tasks.knowledge.embedding.inputs import (
    ANSWERS,
    INPUTS,
    SPARE_WORDS,
    Symbols,
    bag_of_words,
    entity_names,
)
from keras_memqa.tasks.knowledge.embedding.training import GENERATED, GIVEN, Sampler, generated_lessons
from keras_memqa.tasks.knowledge.indexed import IndexedTask, answer_entities
from keras_memqa.tasks.knowledge.supervision import LabelledQuestion, in_chunks
from keras_memqa.tensors.types import Encoded, Tensors
from keras_memqa.text.english import English
from keras_memqa.text.tokenizer import ragged, strings

STATE = "embedding.json"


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

    state_file = STATE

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
        self._graph, self._links = Graph(index, aliases), Links(index)
        self._finder = MentionFinder(index.names)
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
        if not isinstance(index, FactIndex):
            raise InputError(f"{system} ranks facts: give it --facts, --table, or --documents with --extract")
        if system == "fact_memnn" and (facts := without_mediators(given := index.facts(), aliases)) != given:
            index = Index.from_facts(facts, related)
        generated = [lesson.text for lesson in generated_lessons(index, related, len(questions))]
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
        return Spec(
            INPUTS,
            words,
            hops=self.hops,
            entities=len(self.entities),
            relations=len(self.learned),
            objective=RankingObjective(),
            task=self.name,
        )

    @property
    def resources(self) -> list[Any]:
        return [
            *self._graph.resources,
            *self._symbols.resources,
            *self._links.resources,
            *self._finder.resources,
        ]

    def _labelled(self, examples: Sequence[Example]) -> list[LabelledQuestion]:
        """A question's own fact is its reading; else the shortest paths whose ends best match its answers."""
        self.check(examples)
        mentioned: list[list[int]] = []
        for chunk in in_chunks(examples):
            rows, entities = self._graph.subjects(strings([example.question for example in chunk]))
            mentioned += ragged(entities, rows, len(chunk)).to_list()
        key_of, search = (
            {name[1:]: key for key, name in enumerate(self.index.relations) if name[:1] == ">"},
            ChainSearch(self.index),
        )
        subjects = self.index.names.find([example.fact[0] if example.fact else "" for example in examples])
        lessons = []
        for example, entities, subject, answers in zip(
            examples, mentioned, subjects, answer_entities(self.index, examples), strict=True
        ):
            key = key_of.get(example.fact[1], 0) if example.fact and subject >= 0 else 0
            if key and key in self.index.key[self.index.links_of(subject)]:
                readings = [Reading(subject, (key,))]
            else:
                score, readings = search.best(entities, answers, 1)
                if score < 0.9 and self.hops > 1 and answers:
                    readings = search.best(entities, answers, self.hops)[1]
            lessons.append(LabelledQuestion(example.question, readings))
        return lessons

    def _sampler(self, seed: int) -> Sampler:
        return Sampler(self._graph, self._symbols, self.hops, np.random.default_rng(seed))

    def encode_request(self, request: Tensors) -> Tensors:
        """Every path from each question's entities, as its candidates."""
        text = request["question"]
        paths = self._graph.paths(*self._graph.subjects(text), self.hops)
        answers = first_answers(paths, self._graph.ends(paths, ANSWERS + 1), ANSWERS)
        order = tf.argsort(paths.row, stable=True)

        def by_question(column: tf.Tensor, padding: int) -> tf.Tensor:
            rows = ragged(tf.gather(column - padding, order), tf.gather(paths.row, order), tf.size(text))
            return padded(rows) + padding

        subject = by_question(paths.subject, -1)
        inputs = self._symbols.candidates(subject, by_question(paths.keys, 0), by_question(answers, -1))
        return inputs | {
            "question": self._symbols.questions(text),
            "paraphrase": tf.zeros_like(subject)[..., None],
        }

    def encode_examples(self, examples: Sequence[Example]) -> Encoded:
        return self._sampler(0).questions(self._answerable(examples), GIVEN)

    def training_data(
        self, train: Sequence[Example], valid: Sequence[Example], seed: int
    ) -> tuple[Encoded, Encoded]:
        """Three sources, which take turns: the given questions, generated ones, and paraphrases."""
        sampler, given, held = self._sampler(seed), self._answerable(train), self._answerable(valid)
        if train and not given:
            raise InputError(f"{train[0].where}: no training question has its answer in the knowledge")
        generated = generated_lessons(self._fact_index(), self.related, len(train))
        generated = [one for one in generated if len(one.readings[0].keys) <= self.hops]
        twentieth = len(generated) // 20
        given *= max(1, min(len(generated) // (len(given) + 1), 30))
        sources = [
            sampler.questions(lessons, source)
            for lessons, source in ((given, GIVEN), (generated[twentieth:], GENERATED))
            if lessons
        ]
        if given:
            sources.append(sampler.relations(given, GIVEN))
        if self.paraphrases:
            sources.append(sampler.paraphrases(self.paraphrases))
        return joined(sources), sampler.questions(held or generated[:twentieth], GIVEN)

    def _ranker(self, model: keras.Model) -> Ranker:
        return Ranker(
            model,
            self._graph,
            self._symbols,
            self._links,
            self._finder,
            self.hops,
            self.system == "triple_embedding",
        )

    def rank_relations(self, model: keras.Model, questions: Sequence[str]) -> list[list[str]]:
        """For each question all the relations, read forwards, by how well each one alone fits it."""
        return self._ranker(model).rank_relations(questions)

    def respond(self, model: keras.Model, request: Tensors) -> Tensors:
        return self._ranker(model).respond(request)

    def _state(self) -> dict[str, Any]:
        state = {name: getattr(self, name) for name in ("related", "system", "aliases", "entities")}
        return state | {"words": self._symbols.vocabulary.words, "relations": self.learned}

    def save(self, folder: Path) -> None:
        self.index.save(folder)
        (folder / STATE).write_text(json.dumps(self._state()))

    @classmethod
    def load(cls, folder: Path) -> Self:
        return cls(Index.load(folder), **json.loads((folder / STATE).read_text()))
