import functools
import json
import logging
import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Self

import keras
import tensorflow as tf

from keras_memqa import catalog
from keras_memqa.answer import Answer, PassageEvidence, ScoredAnswer, View
from keras_memqa.data import Example
from keras_memqa.errors import InputError, some_of
from keras_memqa.knowledge import Document
from keras_memqa.knowledge.passages.chunks import Passage, passages_of
from keras_memqa.knowledge.passages.overlap import is_right, token_f1, words_of
from keras_memqa.knowledge.passages.store import Passages
from keras_memqa.objectives import PassageObjective
from keras_memqa.spec import Spec
from keras_memqa.tasks.knowledge.indexed import MAX_BYTES, MAX_QUESTION_BYTES
from keras_memqa.tasks.knowledge.passages import responses
from keras_memqa.tasks.knowledge.passages.features import Features
from keras_memqa.tasks.knowledge.passages.findings import INPUTS, find
from keras_memqa.tasks.knowledge.passages.networks import Name, Networks
from keras_memqa.tasks.knowledge.passages.supervision import Supervision, acceptable_answers
from keras_memqa.tasks.task import Task
from keras_memqa.tensors.types import Encoded, Tensors
from keras_memqa.text.tokenizer import valid_utf8

logger = logging.getLogger(__name__)

# Chosen on the validation folders that the model's card lists.
THRESHOLD = 0.5
SPEC = Spec(INPUTS, 2, features=Features._fields, objective=PassageObjective(), task="knowledge")
_STATE_FILE = "threshold.json"


class PassageQA(Task):
    """Questions about documents, for `mq.models.passage_reader`. `from_documents` makes one.

    Args:
        passages: What it answers from.
        networks: The encoder, the reranker and the reader.
        threshold: Below this probability the answer is null.
    """

    name = "knowledge"
    request_fields = ("question",)
    exported = (*Task.exported, "answers", "answer_scores", "evidence_source", "evidence_heading", "reason")
    limits = MAX_BYTES
    answers_untrained = True
    keeps_better_start = True
    learns_null = True
    held_out_share = 0.2
    fewest_to_hold_out = 20
    state_file = catalog.PASSAGES_FILE

    def __init__(self, passages: Passages, networks: Networks, threshold: float = THRESHOLD) -> None:
        self.passages = passages
        self.networks = networks
        self.threshold = threshold

    @classmethod
    def from_documents(
        cls,
        documents: Sequence[Document],
        encoder: Name = None,
        reranker: Name = None,
        reader: Name = None,
        *,
        checkpoints: str | Path | None = None,
        verbose: bool = True,
    ) -> Self:
        """Indexes the documents. The three checkpoints are downloaded on first use.

        Args:
            documents: Those of `read_documents`.
            encoder, reranker, reader: A checkpoint's name or folder, in place of the default.
            checkpoints: A folder in which the vectors are saved as they come, for a call that goes on.
            verbose: Show a progress bar on standard error.
        """
        passages = passages_of(documents)
        networks = Networks.open(encoder, reranker, reader)
        return cls(Passages.index(passages, networks.encoder, None, checkpoints, verbose), networks)

    def with_documents(
        self, documents: Sequence[Document], *, checkpoints: str | Path | None = None, verbose: bool = True
    ) -> Self:
        """The same task over other documents. Only sentences that it does not have are encoded."""
        return self._with_passages(passages_of(documents), checkpoints, verbose)

    def with_more_documents(
        self, documents: Sequence[Document], *, checkpoints: str | Path | None = None, verbose: bool = True
    ) -> Self:
        """The same task with these too. A file that it has already is replaced; a record is only added."""
        earlier = self.passages.passages
        files = {document.source for document in documents if os.path.isfile(document.source)}
        if replaced := sorted(files & {passage.document for passage in earlier}):
            logger.info("The earlier text of these files is replaced: %s.", some_of(replaced))
        kept = [passage for passage in earlier if passage.document not in files]
        return self._with_passages(kept + passages_of(documents), checkpoints, verbose)

    def _with_passages(self, passages: list[Passage], checkpoints: str | Path | None, verbose: bool) -> Self:
        indexed = Passages.index(passages, self.networks.encoder, self.passages, checkpoints, verbose)
        return type(self)(indexed, self.networks, self.threshold)

    def with_threshold(self, threshold: float | None) -> Self:
        """The same task, null below this confidence. With None it answers wherever it can."""
        return type(self)(self.passages, self.networks, threshold or 0.0)

    @property
    def size(self) -> tuple[int, str]:
        """How much it knows, and of what."""
        return len(self.passages.passages), "passages"

    def for_model(self, builder: str) -> Self:
        if builder != "passage_reader":
            raise InputError(f"a PassageQA is for passage_reader; {builder} needs KnowledgeQA.from_documents")
        return self

    @property
    def spec(self) -> Spec:
        return SPEC

    @property
    def resources(self) -> list[Any]:
        return [*self.networks.resources, *tf.nest.flatten(self.passages.variables)]

    def encode_request(self, request: Tensors) -> Tensors:
        store = self.passages.store()

        def features(question: tf.Tensor) -> tf.Tensor:
            return find(self.networks, store, question).features

        signature = tf.TensorSpec(*INPUTS["features"])
        return {
            "features": tf.map_fn(features, valid_utf8(request["question"]), fn_output_signature=signature)
        }

    def respond(self, model: keras.Model, request: Tensors) -> Tensors:
        return responses.respond(model, self.networks, self.passages.store(), self.threshold, request)

    def to_answer(self, response: dict[str, Any]) -> Answer:
        if not response["fits"]:
            raise InputError(f"a question may have {MAX_QUESTION_BYTES:,} bytes")
        columns = [response[f"evidence{part}"] for part in ("", "_weight", "_source", "_heading")]
        evidence = tuple(
            PassageEvidence(
                text.decode(),
                float(weight),
                1,
                source.decode(),
                heading.decode(),
                _span_in(text, response["span"], response["span_start"]) if place == 0 else None,
            )
            for place, (text, weight, source, heading) in enumerate(zip(*columns, strict=True))
            if text
        )
        view = View("passages")
        if response["reason"]:
            return Answer.null(response["reason"].decode(), evidence=evidence, view=view)
        scored = zip(response["answers"], response["answer_scores"], strict=True)
        answers = tuple(ScoredAnswer(text.decode(), float(score)) for text, score in scored if text)
        return Answer(answers[0].text, answers[0].score, answers, evidence, view=view)

    @functools.cached_property
    def _supervision(self) -> Supervision:
        return Supervision(self.networks, self.passages)

    def training_data(
        self, train: Sequence[Example], valid: Sequence[Example], seed: int
    ) -> tuple[Encoded, Encoded | None]:
        if not train:
            raise InputError("there are no examples to train on; `passage_reader` answers without any")
        self.check([*train, *valid])
        training = self._supervision.encoded(train, with_gaps=True)
        return training, self._supervision.encoded(valid, with_gaps=True) if valid else None

    def encode_examples(self, examples: Sequence[Example]) -> Encoded:
        self.check(examples)
        return self._supervision.encoded(examples)

    def score(self, examples: Sequence[Example], answers: Sequence[Answer]) -> dict[str, Sequence[float]]:
        """`accuracy` goes by `is_right`, and `exact` and `f1` are SQuAD's. A right null counts in each."""
        scores: dict[str, list[float]] = {"accuracy": [], "exact": [], "f1": [], "answered": []}
        for example, answer in zip(examples, answers, strict=True):
            given = answer.text or ""
            expected = acceptable_answers(example)
            is_right_null = not given and not expected
            scores["accuracy"].append(is_right_null or is_right(given, expected))
            scores["exact"].append(
                is_right_null or (bool(given) and words_of(given) in map(words_of, expected))
            )
            scores["f1"].append(is_right_null or token_f1(given, expected))
            scores["answered"].append(bool(given))
        return dict(scores)

    def save(self, folder: Path) -> None:
        self.passages.save(folder)
        self.networks.save(folder)
        (folder / _STATE_FILE).write_text(json.dumps({"threshold": self.threshold}))

    @classmethod
    def load(cls, folder: Path) -> Self:
        state = json.loads((folder / _STATE_FILE).read_text())
        return cls(Passages.load(folder), Networks.load(folder), state["threshold"])


def _span_in(passage: bytes, span: bytes, start: int) -> tuple[int, int] | None:
    """In characters. A span from a window's opening is sought, since a lead may be in the passage too."""
    if start < 0:
        start = passage.find(span)
    if not span or start < 0:
        return None
    first = len(passage[:start].decode())
    return first, first + len(span.decode())
