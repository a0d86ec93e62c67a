import json
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Self

import keras
import tensorflow as tf

from keras_memqa.answer import Answer, Evidence, ScoredAnswer, View
from keras_memqa.batching.buckets import joined, padded
from keras_memqa.batching.request_groups import in_groups, within
from keras_memqa.data import Example, Examples
from keras_memqa.data.example import comparable, in_chunks
from keras_memqa.errors import InputError
from keras_memqa.objectives import LabelObjective
from keras_memqa.spec import Spec
from keras_memqa.tasks.labels.labelling import Labelling
from keras_memqa.tensors.segments import as_float, top_weights
from keras_memqa.tensors.types import Encoded, Tensors
from keras_memqa.text.lexicon import Lexicon, Meanings, count_words
from keras_memqa.text.prose import split_prose

MAX_BYTES = {"context": 200_000, "question": 2000}
_USUAL_BYTES = {"context": 512, "question": 256}


class ClassifyQA(Labelling):
    """Gives a text a label. Its words are the facts.

    Args:
        question: What every text is asked; None if training had several, so that each request brings one.
    """

    name = "classify"
    limits = MAX_BYTES

    def __init__(self, lexicon: Lexicon, labels: list[str], question: str | None) -> None:
        super().__init__(lexicon, labels)
        self.question = question
        self.request_fields = ("question", "context") if question is None else ("context",)

    @classmethod
    def from_examples(cls, examples: Examples, vectors: Meanings = None) -> Self:
        """Learns the words and the labels. `vectors` is a file like GloVe's, or a `SentenceEncoder`."""
        counts: Counter[str] = Counter()
        questions: set[str] = set()
        for chunk in in_chunks(examples):
            counts += count_words(text for example in chunk for text in (example.context, example.question))
            questions |= {comparable(example.question) for example in chunk}
        labels = cls.labels_in(examples)
        return cls(
            Lexicon.from_counts(counts, vectors), labels, questions.pop() if len(questions) == 1 else None
        )

    @property
    def spec(self) -> Spec:
        inputs = {"text": ((None, 1), "int32"), "question": ((None,), "int32")}
        return self.lexicon.spec(
            inputs, label_words=(0,) * len(self.labels), objective=LabelObjective(), task=self.name
        )

    def to_example(self, question: str, context: str, candidates: tuple[str, ...], image: str) -> Example:
        if self.question is not None:
            return super().to_example(self.question, context or question, candidates, image)
        if not question.strip() or not context:
            raise InputError(
                "this model was trained on several questions, so it needs a question and a context"
            )
        return super().to_example(question, context, candidates, image)

    def check(self, examples: Sequence[Example]) -> None:
        super().check(examples)
        for example in examples:
            if not example.context.strip():
                raise InputError(f"{example.where}: the text is missing; give the fields 'text' and 'label'")

    def _encode(self, request: Tensors) -> tuple[Tensors, tf.RaggedTensor]:
        tokens = split_prose(request["context"])
        question = request["question"] if self.question is None else tf.fill([tokens.nrows()], self.question)
        words = self.lexicon.of_prose(tokens)
        inputs = {
            "text": words.with_values(words.values[:, None]),
            "question": self.lexicon.of_prose(split_prose(question)),
        }
        return inputs, tokens

    def encode_request(self, request: Tensors) -> Tensors:
        inputs, _ = self._encode(request)
        return inputs

    def encode_examples(self, examples: Sequence[Example]) -> Encoded:
        self.check(examples)
        return joined(
            (self._encode(self.request(chunk))[0], {"labels": self.label_ids(chunk)})
            for chunk in in_chunks(examples)
        )

    def training_data(
        self, train: Sequence[Example], valid: Sequence[Example], seed: int
    ) -> tuple[Encoded, Encoded | None]:
        """The texts, and each of their labelled phrases once."""
        phrases = dict.fromkeys(part for example in train for part in example.parts)
        return super().training_data([*train, *phrases], valid, seed)

    def respond(self, model: keras.Model, request: Tensors) -> Tensors:
        return in_groups(lambda group: self._respond(model, group), within(request, MAX_BYTES), _USUAL_BYTES)

    def _respond(self, model: keras.Model, request: Tensors) -> Tensors:
        inputs, tokens = self._encode(request)
        outputs = model({name: padded(column) for name, column in inputs.items()}, training=False)
        answer, confidence = self.best_label(outputs["logits"], tokens.row_lengths() > 0)
        words, heat = padded(tokens), tf.cast(outputs["attention"], tf.float32)
        weights, best = top_weights(tf.reduce_max(heat, axis=1) * as_float(words != ""))
        return {
            "answer": answer,
            "confidence": confidence,
            "evidence": tf.where(weights > 0, tf.strings.strip(tf.gather(words, best, batch_dims=1)), ""),
            "evidence_weight": weights,
            "evidence_place": best,
            "tokens": words,
            "heat": heat,
        }

    def to_answer(self, response: dict[str, Any]) -> Answer:
        if not response["answer"]:
            return Answer(None, 0.0, notes=("The text has no words.",))
        columns = (response[name] for name in ("evidence", "evidence_weight", "evidence_place"))
        evidence = tuple(
            Evidence(
                word.decode(),
                float(weight),
                int(response["heat"][:, place].argmax()) + 1,
                f"token {place + 1}",
            )
            for word, weight, place in zip(*columns, strict=True)
            if word
        )
        best = ScoredAnswer(response["answer"].decode(), float(response["confidence"]))
        view = View.of("words", response["tokens"], response["heat"])
        return Answer(best.text, best.score, (best,), evidence, view=view)

    def save(self, folder: Path) -> None:
        (folder / "task.json").write_text(json.dumps(self.state() | {"question": self.question}))

    @classmethod
    def load(cls, folder: Path) -> Self:
        state = json.loads((folder / "task.json").read_text())
        return cls(Lexicon(**state.pop("lexicon")), **state)
