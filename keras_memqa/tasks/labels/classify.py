from collections import Counter
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any, Self

import keras
import tensorflow as tf

from keras_memqa.answer import Answer, Evidence, View
from keras_memqa.batching.buckets import joined, padded
from keras_memqa.batching.request_groups import in_groups, within
from keras_memqa.data import Example, Examples
from keras_memqa.data.example import comparable, in_chunks
from keras_memqa.errors import InputError
from keras_memqa.objectives import LabelObjective
from keras_memqa.spec import Spec
from keras_memqa.tasks.heads import best_label, label_ids
from keras_memqa.tasks.labels.labelling import Labelling, labels_in, lexicon_and_pieces
from keras_memqa.tensors.segments import as_float, top_weights
from keras_memqa.tensors.types import Encoded, Tensors
from keras_memqa.text.lexicon import Lexicon, Meanings, count_words
from keras_memqa.text.pretrained.piece_inputs import PieceInputs
from keras_memqa.text.prose import split_prose

MAX_BYTES = {"context": 200_000, "question": 2000}
_USUAL_BYTES = {"context": 512, "question": 256}


class ClassifyQA(Labelling):
    """Gives a text a label. Its words are the facts.

    The inputs are `text`, `(batch, words, 1)`, and `question`, `(batch, words)`. A model gives `logits`,
    `(batch, labels)`, and `attention`, `(batch, steps, words)`.

    Args:
        question: What every text is asked; None if training had several, so that each request brings one.
    """

    name = "classify"
    limits = MAX_BYTES

    def __init__(
        self, lexicon: Lexicon, labels: list[str], question: str | None, pieces: PieceInputs | None = None
    ) -> None:
        super().__init__(lexicon, labels, pieces)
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
        labels = labels_in(examples)
        only_question = questions.pop() if len(questions) == 1 else None
        lexicon, pieces = lexicon_and_pieces(counts, vectors)
        return cls(lexicon, labels, only_question, pieces)

    @property
    def spec(self) -> Spec:
        inputs = {"text": ((None, 1), "int32"), "question": ((None,), "int32")}
        return self._spec(inputs, LabelObjective())

    def to_example(self, question: str, context: str, candidates: tuple[str, ...], image: str) -> Example:
        if self.question is not None:
            # The text may then be `ask`'s first argument.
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

    def encode_request(self, request: Tensors) -> Tensors:
        return self._encode(request, split_prose(request["context"]))

    def _encode(self, request: Tensors, tokens: tf.RaggedTensor) -> Tensors:
        question = request["question"] if self.question is None else tf.fill([tokens.nrows()], self.question)
        words = self.lexicon.of_prose(tokens)
        return {
            "text": words.with_values(words.values[:, None]),
            "question": self.lexicon.of_prose(split_prose(question)),
            **self._piece_inputs(tokens),
        }

    def encode_examples(self, examples: Sequence[Example]) -> Encoded:
        self.check(examples)
        return joined(self._encode_chunk(chunk) for chunk in in_chunks(examples))

    def _encode_chunk(self, examples: Sequence[Example]) -> Encoded:
        return self.encode_request(self.request(examples)), {"labels": label_ids(self.labels, examples)}

    def training_data(
        self, train: Sequence[Example], valid: Sequence[Example], seed: int
    ) -> tuple[Encoded, Encoded | None]:
        """The texts, and each of their labelled phrases once."""
        phrases = dict.fromkeys(part for example in train for part in example.parts)
        return super().training_data([*train, *phrases], valid, seed)

    def respond(self, model: keras.Model, request: Tensors) -> Tensors:
        return in_groups(partial(self._respond, model), within(request, MAX_BYTES), _USUAL_BYTES)

    def _respond(self, model: keras.Model, request: Tensors) -> Tensors:
        tokens = split_prose(request["context"])
        inputs = {name: padded(column) for name, column in self._encode(request, tokens).items()}
        outputs = model(inputs, training=False)
        has_words = tokens.row_lengths() > 0
        answer, confidence = best_label(self.labels, outputs["logits"]).only_where(has_words)

        words = padded(tokens)
        attention = tf.cast(outputs["attention"], tf.float32)
        weights, positions = top_weights(tf.reduce_max(attention, axis=1) * as_float(words != ""))
        top_words = tf.strings.strip(tf.gather(words, positions, batch_dims=1))
        return {
            "answer": answer,
            "confidence": confidence,
            "evidence": tf.where(weights > 0, top_words, ""),
            "evidence_weight": weights,
            "evidence_position": positions,
            "tokens": words,
            "attention": attention,
        }

    def to_answer(self, response: dict[str, Any]) -> Answer:
        if not response["answer"]:
            return Answer.null("The text has no words.")
        strongest_step = response["attention"].argmax(axis=0) + 1
        pieces = zip(
            response["evidence"], response["evidence_weight"], response["evidence_position"], strict=True
        )
        evidence = tuple(
            Evidence(word.decode(), float(weight), int(strongest_step[position]), f"token {position + 1}")
            for word, weight, position in pieces
            if word
        )
        view = View.of("words", response["tokens"], response["attention"])
        return Answer.single(
            response["answer"].decode(), float(response["confidence"]), evidence=evidence, view=view
        )

    def save(self, folder: Path) -> None:
        self._write_state(folder, question=self.question)

    @classmethod
    def load(cls, folder: Path) -> Self:
        state = cls._read_state(folder)
        return cls(
            Lexicon.from_state(state["lexicon"]), state["labels"], state["question"], PieceInputs.load(folder)
        )
