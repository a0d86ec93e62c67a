import itertools
import json
import random
from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, Self

import keras
import numpy as np
import tensorflow as tf

from keras_memqa.catalog import EMBEDDING_MODELS
from keras_memqa.data import Example, Examples, Shards
from keras_memqa.errors import InputError
from keras_memqa.knowledge import Document, Fact, Index
from keras_memqa.knowledge.graph.chains import ChainSearch
from keras_memqa.knowledge.graph.linking import Aliases
from keras_memqa.knowledge.graph.retrieval import Retriever
from keras_memqa.knowledge.questions.meanings import WordVectors, related_words
from keras_memqa.knowledge.questions.writer import UNSEEN_WORD, Generated, QuestionWriter
from keras_memqa.objectives import LookupObjective
from keras_memqa.spec import Spec
from keras_memqa.tasks.knowledge.embedding import task as embedding
from keras_memqa.tasks.knowledge.indexed import MAX_QUESTION_BYTES, IndexedTask
from keras_memqa.tasks.knowledge.lookup import answers as knowledge_answers
from keras_memqa.tasks.knowledge.lookup.inputs import INPUTS, RESERVED_WORDS, KnowledgeEncoder
from keras_memqa.tasks.knowledge.lookup.training import CHUNK, Lesson, encode_lessons, with_gaps
from keras_memqa.tasks.task import Task
from keras_memqa.tensors.types import Encoded, Tensors
from keras_memqa.text.tokenizer import strings
from keras_memqa.text.vocabulary import Vocabulary

_QUESTIONS_FOR_VOCABULARY = 200_000


class KnowledgeQA(IndexedTask):
    """Questions about facts, a table or documents, which the task holds in its `index`.

    Entities are pointed at, never embedded: a model chooses a span of the question and then keys to
    follow from that span's entity. So the knowledge can change while the weights stay.

    Args:
        index: The knowledge.
        words: The vocabulary.
        hops: The longest chain of keys.
        related: For each relation, further words that ask for it, found with word vectors.
        learned: The relations that training saw.
    """

    def __init__(
        self,
        index: Index,
        words: list[str],
        hops: int,
        related: Mapping[str, Sequence[str]],
        learned: list[str],
    ) -> None:
        super().__init__(index, related, learned)
        self.hops = hops
        self._questions: list[str] = []
        self.vocabulary = Vocabulary([*RESERVED_WORDS, *words])
        self.vectors: np.ndarray | None = None
        self._encoder = KnowledgeEncoder(Retriever(index), self.vocabulary)

    @classmethod
    def from_facts(
        cls, facts: Sequence[Fact], examples: Examples = (), vectors: WordVectors | None = None
    ) -> Self:
        """For triples, or what `read_table` gives. `examples` are the training questions, if any."""
        related = (
            related_words(list(dict.fromkeys(fact.relation for fact in facts)), vectors) if vectors else {}
        )
        return cls._from_index(Index.from_facts(facts, related), examples, related)

    @classmethod
    def from_documents(
        cls,
        documents: Sequence[Document],
        examples: Examples = (),
        vectors: WordVectors | None = None,
        **options: Any,
    ) -> Self:
        """For texts. `options` are `Index.from_documents`'s: `entities` and `representation`."""
        task = cls._from_index(Index.from_documents(documents, **options), examples, {})
        if vectors:
            task.vectors = vectors.table([entry.split("@")[0] for entry in task.vocabulary.entries])
        return task

    @classmethod
    def _from_index(cls, index: Index, examples: Examples, related: Mapping[str, Sequence[str]]) -> Self:
        if isinstance(examples, Shards):
            stride = 1 + len(examples) // _QUESTIONS_FOR_VOCABULARY
            examples = list(itertools.islice(examples, 0, None, stride))
        task = cls(index, [], 1, related, sorted({name[1:] for name in index.relations[1:]}))
        task._questions = [example.question for example in examples]
        entities, wordings = task._read_questions(task._questions)
        sample = random.Random(0).sample(range(len(examples)), min(len(examples), 400))
        answers = task._answer_entities([examples[row] for row in sample])
        hops = ChainSearch(index).needed_hops(
            [(entities[r], a) for r, a in zip(sample, answers, strict=True) if a]
        )
        generated = task._generated(len(examples))
        task.hops = max([hops] + [len(one.reading.keys) for one in generated if one.reading])

        # A word that few questions use is mostly a name's; without it the model meets unseen words.
        asked = Counter(stem for stems in wordings for stem in set(stems))
        words = {stem for stem, count in asked.items() if count > min(len(examples) // 1000, 4)}
        stems = task._encoder.retriever.english.stems_of([one.wording for one in generated])
        written = Counter(stem for found in stems for stem in found)
        words |= {stem for stem, count in written.items() if count > 5} | set("?'")
        uses = np.bincount(np.concatenate([index.bags[f].ravel() for f in ("words", "value_words")]))
        fewest = 1 if index.holds_facts else 1 + index.key_count // 10_000
        words |= {index.tokens[token] for token in np.flatnonzero(uses >= fewest)}
        task.vocabulary = Vocabulary([*RESERVED_WORDS, *sorted(words - {"", UNSEEN_WORD})])
        task._encoder = KnowledgeEncoder(task._encoder.retriever, task.vocabulary)
        return task

    def for_model(
        self, builder: str, aliases: Aliases = (), paraphrases: Sequence[tuple[str, str]] = ()
    ) -> Task:
        """This task, or for an embedding model its own, which can also take `aliases` and `paraphrases`."""
        if builder in EMBEDDING_MODELS:
            return embedding.EmbeddingQA.from_index(
                self.index, self.related, builder, self._questions, aliases, paraphrases
            )
        if aliases or paraphrases:
            raise InputError(f"aliases and paraphrases are for the models {', '.join(EMBEDDING_MODELS)}")
        return self

    def _with_index(self, index: Index) -> Self:
        return type(self)(index, self.vocabulary.words, self.hops, self.related, self.learned)

    @property
    def spec(self) -> Spec:
        return Spec(
            INPUTS,
            len(self.vocabulary),
            hops=self.hops,
            vectors=self.vectors,
            objective=LookupObjective(),
            task=self.name,
        )

    @property
    def resources(self) -> list[Any]:
        return self._encoder.resources

    def _read_questions(self, questions: list[str]) -> tuple[list[list[int]], list[list[str]]]:
        """The entities that each question mentions, and its stems outside the likeliest mention."""
        entities, wordings = [], []
        for at in range(0, len(questions), CHUNK):
            question, mentions = self._encoder.retriever.mentions(strings(questions[at : at + CHUNK]))
            entities += [
                [entity for entity in row if entity >= 0] for row in mentions.entity.numpy().tolist()
            ]
            stems = tf.where(mentions.covers[:, 0], "", question.stems).numpy()
            wordings += [[stem.decode() for stem in row if stem] for row in stems]
        return entities, wordings

    def _lessons(self, examples: Sequence[Example]) -> list[Lesson]:
        self.check(examples)
        entities, _ = self._read_questions([example.question for example in examples])
        search = ChainSearch(self.index)
        return [
            Lesson(example.question, search.best(mentioned, answers, self.hops)[1] if answers else [])
            for example, mentioned, answers in zip(
                examples, entities, self._answer_entities(examples), strict=True
            )
        ]

    def _reached(self, examples: Sequence[Example]) -> Sequence[bool]:
        return self.encode_examples(examples)[1]["mention"].row_lengths().numpy() > 0

    def _generated(self, given: int) -> list[Generated]:
        """Fewer, the more questions are given; never none, since they teach when not to answer."""
        count = 2000 if given > 4000 else min(8000 + 100 * self.index.common_keys, 16_000)
        writer = QuestionWriter(self.index, self.related, seed=0)
        return writer.write(count) + writer.write_chained(count // 5)

    def encode_request(self, request: Tensors) -> Tensors:
        return self._encoder.encode(request["question"]).inputs

    def encode_examples(self, examples: Sequence[Example]) -> Encoded:
        return encode_lessons(self._encoder, self._lessons(examples), self.hops)

    def training_data(
        self, train: Sequence[Example], valid: Sequence[Example], seed: int
    ) -> tuple[Encoded, Encoded]:
        """The given questions and generated ones. Of each kind, a part is held out."""
        rng = random.Random(seed)
        generated = [
            Lesson(one.text, [one.reading] if one.reading else []) for one in self._generated(len(train))
        ]
        generated = [one for one in generated if len(one.text.encode(errors="replace")) <= MAX_QUESTION_BYTES]
        rng.shuffle(generated)
        given, held = self._answerable(train), self._answerable(valid)
        if train and not given:
            raise InputError(f"{train[0].where}: no training question has its answer in the knowledge")
        given *= max(1, min(len(generated) // (3 * len(given) + 1), 30))
        given = [one._replace(text=one.text.lower()) if rng.random() < 0.15 else one for one in given]
        # In prose, a missing fact looks much like a loosely worded one, so fewer are staged.
        gaps = 0.04 if self.index.has_rare_keys else 0.15
        tenth = len(generated) // 10
        sides = [given + generated[tenth:], held + generated[:tenth]]
        training, validation = (
            encode_lessons(self._encoder, with_gaps(side, gaps, rng), self.hops) for side in sides
        )
        return training, validation

    def respond(self, model: keras.Model, request: Tensors) -> Tensors:
        fits = tf.strings.length(request["question"]) <= MAX_QUESTION_BYTES
        retrieved = self._encoder.encode(tf.where(fits, request["question"], ""))
        outputs = model(retrieved.inputs, training=False)
        decode = (
            knowledge_answers.chain_answers if self.index.holds_facts else knowledge_answers.pooled_answers
        )
        return {
            **decode(self._encoder.retriever, retrieved, outputs),
            "fits": fits,
            "has_entity": retrieved.mentions.entity[:, 0] >= 0,
        }

    def save(self, folder: Path) -> None:
        self.index.save(folder)
        state = {
            "words": self.vocabulary.words,
            "hops": self.hops,
            "related": self.related,
            "learned": self.learned,
        }
        (folder / "task.json").write_text(json.dumps(state))

    @classmethod
    def load(cls, folder: Path) -> Task:
        if (folder / embedding.STATE).exists():
            return embedding.EmbeddingQA.load(folder)
        return cls(Index.load(folder), **json.loads((folder / "task.json").read_text()))
