import dataclasses
import json
import random
from collections.abc import Sequence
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
from keras_memqa.knowledge.graph.linking import Aliases, linked
from keras_memqa.knowledge.graph.paths import Graph
from keras_memqa.objectives import RankingObjective
from keras_memqa.spec import Spec
from keras_memqa.tasks.knowledge.embedding.answers import Ranker
from keras_memqa.tasks.knowledge.embedding.inputs import ANSWERS, INPUTS, SPARE_WORDS, Candidates, Symbols
from keras_memqa.tasks.knowledge.embedding.learned import Learned, Related, with_places_kept
from keras_memqa.tasks.knowledge.embedding.paraphrases import Paraphrases, with_paraphrased
from keras_memqa.tasks.knowledge.embedding.scoring import Scorer
from keras_memqa.tasks.knowledge.embedding.systems import SYSTEMS, System
from keras_memqa.tasks.knowledge.embedding.training import Sampler, Source, generated_questions
from keras_memqa.tasks.knowledge.indexed import MAX_QUESTION_BYTES, IndexedTask, answer_entities
from keras_memqa.tasks.knowledge.supervision import LabelledQuestion, in_chunks
from keras_memqa.tasks.numbering import Numbering
from keras_memqa.tensors.gathering import by_row, take
from keras_memqa.tensors.lists import to_lists
from keras_memqa.tensors.types import Encoded, Tensors
from keras_memqa.text.tokenizer import ragged, strings

STATE = "embedding.json"
_MOST_REPEATS = 30
# A path of one hop explains a question's answers if its ends match them with this F1.
_GOOD_F1 = 0.9


class EmbeddingQA(IndexedTask):
    """The knowledge task as the embedding models see it: a question is scored against each candidate answer.

    `KnowledgeQA.for_model` makes one. `inputs.py` describes the inputs, and `RankingObjective` the outputs.

    Args:
        system: What its candidates are.
        learned: What has a vector of its own.
        paraphrases: Pairs of questions that mean the same, to train on.
    """

    state_file = STATE
    index: FactIndex

    def __init__(
        self, index: FactIndex, system: System, learned: Learned, paraphrases: Paraphrases = ()
    ) -> None:
        super().__init__(index, learned.related, learned.relations)
        self.system = system
        self._learned = learned
        self._paraphrases = paraphrases
        self._graph = Graph(index, learned.aliases)
        self._symbols = Symbols(index, learned)
        self._ranker = Ranker(system, self._graph, self._symbols, learned)

    @classmethod
    def from_index(
        cls,
        index: Index,
        related: Related,
        builder: str,
        questions: Sequence[str],
        taught: Sequence[str] = (),
        aliases: Aliases = (),
        paraphrases: Paraphrases = (),
    ) -> Self:
        if not isinstance(index, FactIndex):
            raise InputError(
                f"{builder} ranks facts: give it --facts, --table, or --documents with --extract"
            )
        system = SYSTEMS[builder]
        facts = index.facts()
        prepared = system.prepared(facts, aliases)
        related = with_paraphrased(related, index.relation_names(), paraphrases)
        if prepared != facts or paraphrases:
            index = Index.from_facts(prepared, related)

        generated = [question.text for question in generated_questions(index, related, len(questions))]
        paraphrased = [question for pair in paraphrases for question in pair]
        learned = Learned.of(index, related, aliases, questions, [*generated, *paraphrased], taught)
        return cls(index, system, learned, paraphrases)

    def grown(self, questions: Sequence[str], taught: Sequence[str]) -> Self:
        """With ids for all that these questions, and the knowledge as it is now, have new."""
        generated = [one.text for one in generated_questions(self.index, self.related, len(questions))]
        new = Learned.of(self.index, self.related, self._learned.aliases, questions, generated, taught)
        learned = self._learned.joined(new, self.index)
        return (
            self
            if learned == self._learned
            else type(self)(self.index, self.system, learned, self._paraphrases)
        )

    def numbering(self) -> Numbering:
        return Numbering(
            words=self._symbols.word_entries(),
            entities=with_places_kept(self._learned.entities),
            relations=with_places_kept(self._learned.relations),
            unseen_ids=lambda words: self._symbols.word_ids(strings(list(words))).numpy(),
            identify=self.index.names.find,
        )

    def for_model(self, builder: str) -> Self:
        if builder != self.system.builder:
            raise InputError(
                f"this task was made for {self.system.builder}; make one for {builder} from a KnowledgeQA"
            )
        return self

    def _prepared(self, facts: Sequence[Fact]) -> Sequence[Fact]:
        return self.system.prepared(facts, self._learned.aliases)

    def with_more_facts(self, facts: Sequence[Fact]) -> Self:
        return super().with_more_facts(linked(facts, self._learned.aliases, self.index.spellings))

    def _with_index(self, index: Index) -> Self:
        assert isinstance(index, FactIndex)
        return type(self)(index, self.system, self._learned.kept_for(index))

    @property
    def spec(self) -> Spec:
        return Spec(
            INPUTS,
            len(self._symbols.vocabulary) + SPARE_WORDS,
            hops=self.system.hops,
            entities=len(self._learned.entities),
            relations=len(self._learned.relations),
            objective=RankingObjective(),
            task=self.name,
        )

    @property
    def resources(self) -> list[Any]:
        return [*self._graph.resources, *self._symbols.resources, *self._ranker.resources]

    def respond(self, model: keras.Model, request: Tensors) -> Tensors:
        fits = tf.strings.length(request["question"]) <= MAX_QUESTION_BYTES
        return self._ranker.respond(model, tf.where(fits, request["question"], "")) | {"fits": fits}

    def rank_relations(self, model: keras.Model, questions: Sequence[str]) -> list[list[str]]:
        """For each question all the relations, read forwards, by how well each one alone fits it."""
        keys = np.flatnonzero(self.index.is_forward).astype("int32")
        scorer = Scorer(model, self._symbols, padded(self._symbols.questions(strings(list(questions)))))
        rows = tf.repeat(tf.range(len(questions)), len(keys))
        scores = scorer.relation_scores(rows, tf.tile(keys, [len(questions)])).numpy()
        orders = keys[np.argsort(-scores.reshape(-1, len(keys)), kind="stable")]
        return [[self.index.relation(key) for key in order] for order in orders]

    def encode_request(self, request: Tensors) -> Tensors:
        """Every path from each question's entities, and the wording round its likeliest name."""
        texts = request["question"]
        mentioned = self._graph.read(texts)
        paths = self._graph.paths(mentioned.subjects(), self.system.hops)
        order = tf.argsort(paths.row, stable=True)
        row = tf.gather(paths.row, order)
        found = take(Candidates(paths.subject, paths.keys, self._graph.first_answers(paths, ANSWERS)), order)
        candidates = Candidates(
            subject=by_row(found.subject, row, tf.size(texts), -1),
            keys=by_row(found.keys, row, tf.size(texts), 0),
            answers=by_row(found.answers, row, tf.size(texts), -1),
        )
        return self._symbols.candidates(candidates) | {
            "question": self._symbols.questions(texts),
            "wording": self._symbols.wordings(mentioned.question, mentioned.mentions.covers[:, 0]),
            "paraphrase": tf.zeros_like(candidates.subject)[..., None],
        }

    def encode_examples(self, examples: Sequence[Example]) -> Encoded:
        labelled = self._answerable(examples)
        if not labelled:
            raise InputError("the knowledge leads to the answer of none of the questions")
        return self._sampler(0).questions(labelled, Source.GIVEN)

    def training_data(
        self, train: Sequence[Example], valid: Sequence[Example], seed: int
    ) -> tuple[Encoded, Encoded]:
        """Three sources, which take turns: the given questions, generated ones, and paraphrases."""
        given = self._answerable(train)
        if train and not given:
            raise InputError(f"{train[0].where}: no training question has its answer in the knowledge")
        generated = generated_questions(self.index, self.related, len(train))
        random.Random(seed).shuffle(generated)
        held_out = len(generated) // 20

        sampler = self._sampler(seed)
        sources = [sampler.questions(generated[held_out:], Source.GENERATED)]
        if given:
            # A few given questions are repeated, so that the generated ones do not drown them.
            repeats = np.clip(len(generated) // (len(given) + 1), 1, _MOST_REPEATS)
            sources.append(sampler.questions(given * repeats, Source.GIVEN))
            sources.append(sampler.relations(given * repeats, Source.GIVEN))
        if self._paraphrases:
            sources.append(sampler.paraphrases(self._paraphrases))

        validation = self._answerable(valid)
        if validation:
            self.validation_measures = "held-out example questions, against sampled wrong candidates"
        else:
            self.validation_measures = "generated questions, which says little about your own wordings"
            validation = generated[:held_out]
        return joined(sources), sampler.questions(validation, Source.GIVEN)

    def _sampler(self, seed: int) -> Sampler:
        return Sampler(self._graph, self._symbols, self.system.hops, np.random.default_rng(seed))

    def _labelled(self, examples: Sequence[Example]) -> list[LabelledQuestion]:
        """A question's own fact is its reading; else the shortest paths whose ends best match its answers."""
        self.check(examples)
        search = ChainSearch(self.index)
        labelled = []
        for example, stated, entities, answers in zip(
            examples,
            self._stated_readings(examples),
            self._mentioned_entities(examples),
            answer_entities(self.index, examples),
            strict=True,
        ):
            readings = stated or self._shortest_readings(search, entities, answers)
            labelled.append(LabelledQuestion(example.question, readings))
        return labelled

    def _stated_readings(self, examples: Sequence[Example]) -> list[list[Reading]]:
        """Each example's `fact`, if it has one that the knowledge holds."""
        key_of = {self.index.relation(key): key for key in np.flatnonzero(self.index.is_forward).tolist()}
        subjects = self.index.names.find([example.fact[0] if example.fact else "" for example in examples])
        readings = []
        for example, subject in zip(examples, subjects, strict=True):
            key = key_of.get(example.fact[1], 0) if example.fact else 0
            is_held = subject >= 0 and key in self.index.keys_of(subject)
            readings.append([Reading(subject, (key,))] if is_held else [])
        return readings

    def _mentioned_entities(self, examples: Sequence[Example]) -> list[list[int]]:
        entities: list[list[int]] = []
        for chunk in in_chunks(examples):
            subjects = self._graph.read(strings([example.question for example in chunk])).subjects()
            entities += to_lists(ragged(subjects.entity, subjects.row, len(chunk)))
        return entities

    def _shortest_readings(
        self, search: ChainSearch, entities: list[int], answers: set[int]
    ) -> list[Reading]:
        f1, readings = search.best(entities, answers, 1)
        if f1 < _GOOD_F1 and self.system.hops > 1 and answers:
            _, readings = search.best(entities, answers, self.system.hops)
        return readings

    def save(self, folder: Path) -> None:
        self.index.save(folder)
        state = {"system": self.system.builder, **dataclasses.asdict(self._learned)}
        (folder / STATE).write_text(json.dumps(state))

    @classmethod
    def load(cls, folder: Path) -> Self:
        index = Index.load(folder)
        assert isinstance(index, FactIndex)
        state = json.loads((folder / STATE).read_text())
        system = SYSTEMS[state.pop("system")]
        return cls(index, system, Learned(**state))
