import logging
from abc import abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, Self

from keras_memqa.answer import Answer, Evidence, ScoredAnswer
from keras_memqa.data import Example
from keras_memqa.errors import InputError, some_of
from keras_memqa.knowledge import Document, Fact, Index
from keras_memqa.knowledge.graph.check import Reason
from keras_memqa.knowledge.graph.index import DocumentIndex, FactIndex
from keras_memqa.tasks.knowledge.nulls import NullNotes
from keras_memqa.tasks.knowledge.supervision import LabelledQuestion
from keras_memqa.tasks.task import Task

logger = logging.getLogger(__name__)

MAX_QUESTION_BYTES = 1000
MAX_BYTES = {"question": MAX_QUESTION_BYTES}


class IndexedTask(Task):
    """What all the knowledge models share: the index, changing it, the evidence and the metrics.

    Args:
        index: The knowledge.
        related: For each relation, further words that ask for it, found with word vectors.
        learned: The relations that training saw.
    """

    name = "knowledge"
    request_fields = ("question",)
    exported = (*Task.exported, "answers")
    limits = MAX_BYTES
    generates_examples = True
    fewest_to_hold_out = 200

    def __init__(self, index: Index, related: Mapping[str, Sequence[str]], learned: list[str]) -> None:
        self.index = index
        self.related = related
        self.learned = learned
        self._null_notes = NullNotes(index)

    @abstractmethod
    def _with_index(self, index: Index) -> Self: ...

    @abstractmethod
    def _labelled(self, examples: Sequence[Example]) -> list[LabelledQuestion]:
        """Each example with the readings that lead to its answers."""

    @property
    def size(self) -> tuple[int, str]:
        """How much it knows, and of what."""
        return self.index.names.count, "entities"

    def _reached(self, examples: Sequence[Example]) -> Sequence[bool]:
        return [bool(question.readings) for question in self._labelled(examples)]

    def with_facts(self, facts: Sequence[Fact]) -> Self:
        """The same task over other facts, for the same weights."""
        self._fact_index()
        unseen = sorted({fact.relation for fact in facts} - set(self.learned))
        if unseen:
            logger.warning(
                "The model has not seen %d of the relations, and finds them only by their names: %s. "
                "`fit`, or `train --from`, teaches it other wordings.",
                len(unseen),
                some_of(unseen, shown=20),
            )
        return self._with_index(Index.from_facts(self._prepared(facts), self.related))

    def with_more_facts(self, facts: Sequence[Fact]) -> Self:
        """The same task with these facts beside its own. Equal names are one entity."""
        return self.with_facts([*self._fact_index().facts(), *facts])

    def _fact_index(self) -> FactIndex:
        if not isinstance(self.index, FactIndex):
            raise InputError(
                "this model was trained on documents, so its new knowledge must be documents too"
            )
        return self.index

    def _prepared(self, facts: Sequence[Fact]) -> Sequence[Fact]:
        return facts

    def with_documents(self, documents: Sequence[Document], entities: Sequence[str] | None = None) -> Self:
        """The same task over other documents, for the same weights."""
        if not isinstance(self.index, DocumentIndex):
            raise InputError(
                "this model was trained on facts: give it --facts, --table, or --documents --extract"
            )
        return self._with_index(Index.from_documents(documents, entities, self.index.representation))

    def _answerable(self, examples: Sequence[Example]) -> list[LabelledQuestion]:
        labelled = self._labelled(examples)
        missing = [example.where for example, one in zip(examples, labelled, strict=True) if not one.readings]
        if missing:
            logger.warning(
                "%s of %s questions are left out, as the knowledge does not lead to their answers: %s.",
                f"{len(missing):,}",
                f"{len(examples):,}",
                some_of(missing),
            )
        return [question for question in labelled if question.readings]

    def to_answer(self, response: dict[str, Any]) -> Answer:
        if not response["fits"]:
            raise InputError(f"a question may have {MAX_QUESTION_BYTES:,} bytes")
        if response["reason"] != Reason.ANSWERED:
            return Answer(None, 0.0, notes=(self._null_notes.note(response),))
        scored = zip(response["answers"], response["answer_scores"], strict=True)
        answers = tuple(ScoredAnswer(text.decode(), float(score)) for text, score in scored if text)
        columns = ["evidence", "evidence_weight", "evidence_step", "evidence_passage"]
        evidence = tuple(
            Evidence(text.decode(), float(weight), int(step), self.index.sources[passage])
            for text, weight, step, passage in zip(*(response[name] for name in columns), strict=True)
            if text
        )
        return Answer(answers[0].text, answers[0].score, answers, evidence)

    def score(self, examples: Sequence[Example], answers: Sequence[Answer]) -> dict[str, Sequence[float]]:
        """`accuracy` is hits@1; `f1` compares the sets; `recall` is whether the index reaches an answer."""
        said = iter(self.index.names.find([one.text for answer in answers for one in answer.answers]))
        hits = []
        f1 = []
        for answer, right in zip(answers, _answer_lists(self.index, examples), strict=True):
            given = [next(said) for _ in answer.answers]
            hits.append(float(bool(given) and given[0] in right))
            expected = len(set(right) - {-1}) + right.count(-1)
            f1.append(2 * len(set(given) & set(right)) / max(len(given) + expected, 1))
        missed = [example for example, hit in zip(examples, hits, strict=True) if not hit]
        reached = iter(self._reached(missed) if missed else ())
        return {
            "accuracy": hits,
            "f1": f1,
            "recall": [hit or float(next(reached)) for hit in hits],
            "answered": [float(answer.text is not None) for answer in answers],
        }


def answer_entities(index: Index, examples: Sequence[Example]) -> list[set[int]]:
    """Those of each example's answers that the knowledge holds."""
    return [set(found) - {-1} for found in _answer_lists(index, examples)]


def _answer_lists(index: Index, examples: Sequence[Example]) -> list[list[int]]:
    """Each example's answers as entities, -1 for one that the knowledge lacks."""
    listed = iter(index.names.find_listed([answer for example in examples for answer in example.answers]))
    return [[entity for _ in example.answers for entity in next(listed)] for example in examples]
