"""The lookup task. `KnowledgeQA.respond` is a question's whole way from text to answer."""

import json
import random
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Self

import keras
import numpy as np
import tensorflow as tf

from keras_memqa.catalog import EMBEDDING_MODELS
from keras_memqa.data import Example, Examples
from keras_memqa.errors import InputError
from keras_memqa.knowledge import Document, Fact
from keras_memqa.knowledge.graph.index import DocumentIndex, Index
from keras_memqa.knowledge.graph.linking import Aliases
from keras_memqa.knowledge.graph.memories import heading_words
from keras_memqa.knowledge.questions.meanings import WordVectors, related_words
from keras_memqa.objectives import LookupObjective
from keras_memqa.spec import Spec
from keras_memqa.tasks.knowledge.embedding import task as embedding
from keras_memqa.tasks.knowledge.indexed import MAX_QUESTION_BYTES, IndexedTask, answer_entities
from keras_memqa.tasks.knowledge.lookup.forgetting import presumably_asked, without_removed_words
from keras_memqa.tasks.knowledge.lookup.inputs import INPUTS, RESERVED_WORDS, KnowledgeEncoder
from keras_memqa.tasks.knowledge.lookup.sources import Related, Source, source_of
from keras_memqa.tasks.knowledge.lookup.survey import survey
from keras_memqa.tasks.knowledge.lookup.training import encode_labelled, with_gaps
from keras_memqa.tasks.knowledge.lookup.words import read_questions
from keras_memqa.tasks.knowledge.responses import response
from keras_memqa.tasks.knowledge.supervision import LabelledQuestion
from keras_memqa.tasks.numbering import Numbering
from keras_memqa.tasks.task import Task
from keras_memqa.tensors.types import Encoded, Tensors
from keras_memqa.text.vocabulary import Vocabulary, appended

_MOST_REPEATS = 30
_LOWER_CASE_SHARE = 0.15


class KnowledgeQA(IndexedTask):
    """Questions about facts, a table or documents, which the task holds in its `index`.

    Entities are pointed at, never embedded: a model chooses a span of the question and then keys to
    follow from that span's entity. So the knowledge can change while the weights stay.

    Args:
        source: The knowledge.
        words: The vocabulary.
        hops: The longest chain of keys.
        related: For each relation, further words that ask for it, found with word vectors.
        learned: The relations that training saw.
        asked: The words that came from example questions; None if the model was stored without them.
        taught: Those that the examples show to be harmless, as `taught.py` describes.
        vectors: A first vector for each entry of the vocabulary.
        questions: The example questions, which `for_model` passes on.
    """

    validation_measures = "questions generated from the knowledge, which says little about your own wordings"

    def __init__(
        self,
        source: Source,
        words: list[str],
        hops: int,
        related: Related,
        learned: list[str],
        asked: list[str] | None = None,
        taught: Sequence[str] = (),
        vectors: np.ndarray | None = None,
        questions: Sequence[str] = (),
    ) -> None:
        super().__init__(source.index, related, learned)
        self.hops = hops
        self.vocabulary = _vocabulary(words)
        self.vectors = vectors
        self._asked = asked
        self._taught = list(taught)
        self._questions = questions
        self._source = source
        self._encoder = KnowledgeEncoder(source.finder, source.retriever(), self.vocabulary)
        self._decoder = source.decoder(learned, words, asked or (), taught)

    @classmethod
    def from_facts(
        cls, facts: Sequence[Fact], examples: Examples = (), vectors: WordVectors | None = None
    ) -> Self:
        """For triples, or what `read_table` gives. `examples` are the training questions, if any."""
        relations = list(dict.fromkeys(fact.relation for fact in facts))
        related = related_words(relations, vectors) if vectors else {}
        return cls._from_index(Index.from_facts(facts, related), examples, related, sorted(relations))

    @classmethod
    def from_documents(
        cls,
        documents: Sequence[Document],
        examples: Examples = (),
        vectors: WordVectors | None = None,
        **options: Any,
    ) -> Self:
        """For texts, with example questions. `options` are `entities` and `representation`."""
        return cls._from_index(Index.from_documents(documents, **options), examples, {}, [], vectors)

    @classmethod
    def _from_index(
        cls,
        index: Index,
        examples: Examples,
        related: Related,
        relations: list[str],
        vectors: WordVectors | None = None,
    ) -> Self:
        source = source_of(index)
        questions, words, hops, _, asked, taught = survey(source, examples, related, relations)
        first_vectors = None
        if vectors:
            # A window's word is marked with its place, as in "by@-1".
            first_vectors = vectors.table([entry.split("@")[0] for entry in _vocabulary(words).entries])
        return cls(source, words, hops, related, relations, asked, taught, first_vectors, questions)

    def grown(self, examples: Examples) -> Self:
        """With ids for the words that these questions, and the knowledge as it is now, have new."""
        learned = self.learned
        if not isinstance(self.index, DocumentIndex):
            learned = appended(learned, sorted(_relation_names(self.index)))
        new = survey(self._source, examples, self.related, learned)
        if new.given_hops > self.hops:
            raise InputError(
                f"these questions need chains of {new.given_hops} facts, and the model was built for "
                f"{self.hops}, which cannot grow. Train a new model on the old and the new questions together"
            )
        words = appended(self.vocabulary.words, new.words)
        asked = appended(self._words_asked(), new.asked)
        taught = appended(self._taught, new.taught)
        if (words, learned, asked, taught) == (
            self.vocabulary.words,
            self.learned,
            self._asked,
            self._taught,
        ):
            return self
        return type(self)(self._source, words, self.hops, self.related, learned, asked, taught)

    def numbering(self) -> Numbering:
        return Numbering(self.vocabulary.entries, unseen_ids=lambda words: [0 for _ in words])

    def _words_asked(self) -> list[str]:
        if self._asked is None:
            return presumably_asked(self.vocabulary.words, self.index, self.related, self.learned)
        return self._asked

    def for_model(
        self, builder: str, aliases: Aliases = (), paraphrases: Sequence[tuple[str, str]] = ()
    ) -> Task:
        """This task, or for an embedding model its own, which can also take `aliases` and `paraphrases`."""
        if builder in EMBEDDING_MODELS:
            return embedding.EmbeddingQA.from_index(
                self.index, self.related, builder, self._questions, self._taught, aliases, paraphrases
            )
        if aliases or paraphrases:
            raise InputError(f"aliases and paraphrases are for the models {', '.join(EMBEDDING_MODELS)}")
        return self

    def _with_index(self, index: Index) -> Self:
        """Nothing stays that only the removed knowledge had."""
        relations = _relation_names(index)
        related = {relation: words for relation, words in self.related.items() if relation in relations}
        learned = [relation for relation in self.learned if relation in relations]
        asked = self._words_asked()
        words = without_removed_words(self.vocabulary.words, asked, index, related)

        # A word that names a new relation no longer means what the examples taught.
        new_headings = " ".join(word for name in relations - set(learned) for word in heading_words(name))
        (new_words,) = self._source.finder.english.stems_of([new_headings])
        taught = [word for word in self._taught if word not in new_words]
        return type(self)(source_of(index), words, self.hops, related, learned, asked, taught)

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
        return [*self._encoder.resources, *self._source.links.resources, *self._decoder.check.resources]

    def respond(self, model: keras.Model, request: Tensors) -> Tensors:
        fits = tf.strings.length(request["question"]) <= MAX_QUESTION_BYTES
        # Key hashing: the names in the question, and the keys under each.
        retrieved = self._encoder.encode(tf.where(fits, request["question"], ""))
        # Key addressing: the network chooses a name, and a key at each hop.
        outputs = model(retrieved.inputs, training=False)
        # Value reading: the index follows those keys.
        findings = self._decoder.findings(retrieved, outputs)
        # What was found stands only if it uses all that the question says.
        verdict = self._decoder.check.judge(retrieved.question, retrieved.mentions, findings.lookup)
        return response(self._source.links, retrieved.question, findings, verdict) | {"fits": fits}

    def encode_request(self, request: Tensors) -> Tensors:
        return self._encoder.encode(request["question"]).inputs

    def encode_examples(self, examples: Sequence[Example]) -> Encoded:
        return encode_labelled(self._encoder, self._labelled(examples), self.hops)

    def training_data(
        self, train: Sequence[Example], valid: Sequence[Example], seed: int
    ) -> tuple[Encoded, Encoded]:
        """The given questions and generated ones. Of each kind, a part is held out."""
        if not train and isinstance(self.index, DocumentIndex):
            raise InputError(
                "KnowledgeQA needs example questions to read documents. Without any, use "
                "PassageQA.from_documents, for the default model, passage_reader"
            )
        rng = random.Random(seed)
        generated = [
            LabelledQuestion(question.text, [question.reading] if question.reading else [])
            for question in self._source.generated(self.related, len(train))
            if len(question.text.encode(errors="replace")) <= MAX_QUESTION_BYTES
            # Knowledge that came after the model may have longer chains than it can follow.
            and (not question.reading or len(question.reading.keys) <= self.hops)
        ]
        rng.shuffle(generated)
        given = self._answerable(train)
        given_valid = self._answerable(valid)
        if train and not given:
            raise InputError(f"{train[0].where}: no training question has its answer in the knowledge")
        if given_valid:
            self.validation_measures = "held-out example questions together with generated ones"
        # A few given questions are repeated, so that the generated ones do not drown them.
        given *= max(1, min(len(generated) // (3 * len(given) + 1), _MOST_REPEATS))
        given = [_lower_case(one) if rng.random() < _LOWER_CASE_SHARE else one for one in given]

        # In prose, a missing fact looks much like a loosely worded one, so fewer are staged.
        gap_share = 0.04 if self.index.has_rare_keys else 0.15
        tenth = len(generated) // 10
        training = with_gaps(given + generated[tenth:], gap_share, rng)
        validation = with_gaps(given_valid + generated[:tenth], gap_share, rng)
        return (
            encode_labelled(self._encoder, training, self.hops),
            encode_labelled(self._encoder, validation, self.hops),
        )

    def _labelled(self, examples: Sequence[Example]) -> list[LabelledQuestion]:
        self.check(examples)
        read = read_questions(self._source.finder, [example.question for example in examples])
        search = self._source.search()
        labelled = []
        for example, question, answers in zip(
            examples, read, answer_entities(self.index, examples), strict=True
        ):
            readings = search.best(question.entities, answers, self.hops)[1] if answers else []
            labelled.append(LabelledQuestion(example.question, readings))
        return labelled

    def _reached(self, examples: Sequence[Example]) -> Sequence[bool]:
        """A reading counts only if its keys are among those retrieved."""
        _, targets = self.encode_examples(examples)
        return targets["mention"].row_lengths().numpy() > 0

    def save(self, folder: Path) -> None:
        self.index.save(folder)
        state = {
            "words": self.vocabulary.words,
            "hops": self.hops,
            "related": self.related,
            "learned": self.learned,
            "asked": self._asked,
            "taught": self._taught,
        }
        (folder / "task.json").write_text(json.dumps(state))

    @classmethod
    def load(cls, folder: Path) -> Self:
        return cls(source_of(Index.load(folder)), **json.loads((folder / "task.json").read_text()))


def _vocabulary(words: list[str]) -> Vocabulary:
    return Vocabulary([*RESERVED_WORDS, *words])


def _relation_names(index: Index) -> set[str]:
    return {relation[1:] for relation in index.relations[1:]}


def _lower_case(question: LabelledQuestion) -> LabelledQuestion:
    return question._replace(text=question.text.lower())
