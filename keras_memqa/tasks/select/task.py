import json
import math
import re
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Self

import keras
import numpy as np
import tensorflow as tf

from keras_memqa.answer import Answer, Evidence, ScoredAnswer, View
from keras_memqa.batching.buckets import joined, padded
from keras_memqa.batching.request_groups import in_groups, within
from keras_memqa.data import Example, Examples
from keras_memqa.data.example import comparable, in_chunks
from keras_memqa.errors import InputError
from keras_memqa.objectives import SelectObjective
from keras_memqa.objectives.likelihood import masked_logits
from keras_memqa.spec import Spec
from keras_memqa.tasks.select import features as select_features
from keras_memqa.tasks.select.features import NUMBER, words_of
from keras_memqa.tasks.task import Task
from keras_memqa.tensors.segments import hashed, rows_and_positions, top_weights
from keras_memqa.tensors.types import Encoded, Tensors
from keras_memqa.text.english import English
from keras_memqa.text.lexicon import Lexicon, Meanings
from keras_memqa.text.pretrained.encoder import SentenceEncoder
from keras_memqa.text.prose import split_lines, split_prose
from keras_memqa.text.tokenizer import split_sentences, strings, to_lists
from keras_memqa.text.vocabulary import lookup_table

MAX_BYTES = {"question": 2000, "candidates": 500_000}
# The candidates times the tokens of the longest: the model's input, padded.
MAX_CELLS = 500_000
_USUAL_BYTES = {"question": 256, "candidates": 512}
_LEARNED_WORDS = 2000


class SelectQA(Task):
    """Ranks a question's candidate sentences. Their order plays no part.

    `question`, `(batch, tokens, 2)`, and `sentences`, `(batch, sentences, tokens, 2)`, give each token's
    word and its shape, 1 to 16. `features` tells how each sentence matches, and with an encoder
    `closeness` is its logit. A model gives `logits`, `(batch, sentences)`.

    Args:
        lexicon: The words.
        frequencies: How many training sentences have each word; under "", how many there are.
        encoder: Scores each pair, in place of word vectors.
    """

    name = "select"
    request_fields = ("question", "candidates")
    limits = MAX_BYTES

    def __init__(
        self, lexicon: Lexicon, frequencies: dict[str, int], encoder: SentenceEncoder | None
    ) -> None:
        self.lexicon, self.frequencies, self.encoder = lexicon, frequencies, encoder
        self._english, self.answers_untrained = English(), encoder is not None
        self._frequency = lookup_table(list(frequencies), list(frequencies.values()), 0)

    @classmethod
    def from_examples(cls, examples: Examples = (), vectors: Meanings = None) -> Self:
        """Learns the words. `vectors` is a file in GloVe's text format, or a `SentenceEncoder`."""
        counts: Counter[str] = Counter()
        frequencies, english = Counter({"": 0}), English()
        for chunk in in_chunks(examples):
            for texts, are_sentences in (
                ([example.question for example in chunk], False),
                (sorted({one for example in chunk for one in candidates_of(example)}), True),
            ):
                tokens = split_prose(strings(texts))
                for words in to_lists(tokens.with_values(words_of(tokens, english).folded)):
                    counts.update(words)
                    frequencies.update({"", *words} if are_sentences else ())
        encoder = vectors if isinstance(vectors, SentenceEncoder) else None
        # Pretrained vectors stay fixed, as in the paper.
        most = 0 if vectors else _LEARNED_WORDS
        del counts[NUMBER]
        lexicon = Lexicon.from_counts(counts, None if encoder else vectors, most, [NUMBER])
        return cls(lexicon, dict(sorted(frequencies.items())), encoder)

    @property
    def spec(self) -> Spec:
        inputs: dict[str, Any] = {
            "question": ((None, 2), "int32"),
            "sentences": ((None, None, 2), "int32"),
            "features": ((None, len(select_features.FEATURES)), "float32"),
        }
        inputs |= {"closeness": ((None,), "float32")} if self.encoder else {}
        return self.lexicon.spec(
            inputs, features=select_features.FEATURES, objective=SelectObjective(), task=self.name
        )

    @property
    def resources(self) -> list[Any]:
        own = [self.lexicon.table, self._frequency, *self._english.resources]
        return own + (self.encoder.resources if self.encoder else [])

    def to_example(self, question: str, context: str, candidates: tuple[str, ...], image: str) -> Example:
        return super().to_example(
            question, "", candidates_of(Example(question, context, (), candidates)), image
        )

    def check(self, examples: Sequence[Example]) -> None:
        super().check(examples)
        for example in examples:
            if not (sentences := candidates_of(example)):
                raise InputError(
                    f"{example.where}: give its sentences in 'candidates', or a passage in 'context'"
                )
            if not right_sentences(example, sentences):
                raise InputError(f"{example.where}: no candidate is the answer or holds it")

    def field(self, example: Example, name: str) -> str | bytes:
        return "\n".join(candidates_of(example)) if name == "candidates" else super().field(example, name)

    def _encode(self, question: tf.Tensor, sentences: tf.RaggedTensor) -> Tensors:
        tokens, asked = (
            [split_prose(question), split_prose(sentences.values)],
            rows_and_positions(sentences)[0],
        )
        asking, told = (words_of(one, self._english) for one in tokens)
        documents = tf.cast(self._frequency.lookup(asking.folded), tf.float32)
        # A number stands for all numbers in the table, but is rare in itself.
        documents, total = tf.where(asking.folded == NUMBER, 0.0, documents), self.frequencies[""] + 2
        rarity = tf.math.log(total / (documents + 1)) / math.log(total)
        features, matched = select_features.match(asking, told, asked, rarity)
        asking_ids, told_ids = (
            tf.stack([self.lexicon.table.lookup(words.folded), 1 + words.shape + extra], axis=-1)
            for words, extra in ((asking, 0), (told, 8 * tf.cast(matched, tf.int32)))
        )
        inputs = {
            "question": tokens[0].with_values(asking_ids),
            "sentences": sentences.with_values(tokens[1].with_values(told_ids)),
            "features": sentences.with_values(features),
        }
        if self.encoder:
            inputs["closeness"] = sentences.with_values(
                self.encoder.closeness(question, sentences.values, asked)
            )
        return inputs

    def encode_request(self, request: Tensors) -> Tensors:
        return self._encode(request["question"], split_lines(request["candidates"]))

    def encode_examples(self, examples: Sequence[Example]) -> Encoded:
        return joined(map(self._encode_chunk, in_chunks(examples)))

    def _encode_chunk(self, examples: Sequence[Example]) -> Encoded:
        self.check(examples)
        request = self.request(examples)
        lines = split_lines(request["candidates"])
        if not (fits := _fits(lines).numpy()).all():
            raise InputError(f"{examples[fits.argmin()].where}: {_TOO_MANY}")
        right: list[bool] = []
        for example, sentences in zip(examples, to_lists(lines), strict=True):
            right += map(right_sentences(example, sentences).__contains__, sentences)
        return self._encode(request["question"], lines), {
            "right": lines.with_values(tf.constant(right)),
            "real": lines.with_values(tf.ones(len(right), tf.bool)),
        }

    def respond(self, model: keras.Model, request: Tensors) -> Tensors:
        return in_groups(lambda group: self._respond(model, group), within(request, MAX_BYTES), _USUAL_BYTES)

    def _respond(self, model: keras.Model, request: Tensors) -> Tensors:
        fits, question = _fits(split_lines(request["candidates"])), request["question"]
        has_words = tf.strings.regex_full_match(
            split_prose(question).to_tensor(shape=[None, 1])[:, 0], r"(?s).+"
        )
        lines = split_lines(tf.where(fits & has_words, request["candidates"], ""))
        inputs = {name: padded(column) for name, column in self._encode(question, lines).items()}
        logits, sentences = _logits(inputs, model(inputs, training=False)), padded(lines)
        # The shuffle that breaks ties is seeded by the texts, so the candidates' order cannot matter.
        luck = tf.cast(hashed(question[:, None] + sentences), tf.float64)
        shuffled = tf.math.top_k(luck, tf.shape(luck)[1]).indices
        best = tf.math.top_k(tf.gather(logits, shuffled, batch_dims=1), tf.shape(luck)[1]).indices
        order = tf.gather(shuffled, best, batch_dims=1)
        ranked = tf.gather(sentences, order, batch_dims=1)
        scores = tf.where(ranked != "", tf.gather(tf.nn.softmax(logits), order, batch_dims=1), 0.0)
        weights, shown = top_weights(scores)
        return {
            "answer": ranked[:, 0],
            "confidence": scores[:, 0],
            "evidence": tf.where(weights > 0, tf.gather(ranked, shown, batch_dims=1), ""),
            "evidence_weight": weights,
            "answers": ranked,
            "answer_scores": scores,
            "order": order,
            "fits": fits,
        }

    def to_answer(self, response: dict[str, Any]) -> Answer:
        if not response["fits"]:
            raise InputError(_TOO_MANY)
        if not response["answer"]:
            return Answer(None, 0.0, notes=("The question or the passage has no words.",))
        scored = zip(response["answers"], response["answer_scores"], strict=True)
        answers = tuple(ScoredAnswer(text.decode(), float(score)) for text, score in scored if text)
        evidence = tuple(
            Evidence(one.text, float(weight), 1, f"sentence {place + 1}")
            for one, weight, place in zip(
                answers, response["evidence_weight"], response["order"], strict=False
            )
        )
        as_given = np.argsort(response["order"][: len(answers)])
        view = View.of("ranking", response["answers"][as_given], response["answer_scores"][None, as_given])
        return Answer(answers[0].text, answers[0].score, answers, evidence, view=view)

    def score(self, examples: Sequence[Example], answers: Sequence[Answer]) -> dict[str, Sequence[float]]:
        """`accuracy` is precision at 1; `map` and `mrr` come from the whole ranking."""
        rows = []
        for example, answer in zip(examples, answers, strict=True):
            right = right_sentences(example, answer.view.pieces)
            ranks = 1 + np.flatnonzero([one.text in right for one in answer.answers])
            precisions = np.arange(1, len(ranks) + 1) / ranks
            rows.append((ranks[0] == 1, precisions.mean(), 1 / ranks[0]) if len(ranks) else (0, 0, 0))
        return dict(zip(("accuracy", "map", "mrr"), zip(*rows, strict=True), strict=True))

    def save(self, folder: Path) -> None:
        state = {
            "lexicon": self.lexicon.state(),
            "frequencies": self.frequencies,
            "encoder": bool(self.encoder),
        }
        (folder / "task.json").write_text(json.dumps(state))
        if self.encoder:
            self.encoder.save(folder)

    @classmethod
    def load(cls, folder: Path) -> Self:
        state = json.loads((folder / "task.json").read_text())
        encoder = SentenceEncoder.load(folder) if state["encoder"] else None
        return cls(Lexicon(**state["lexicon"]), state["frequencies"], encoder)


_TOO_MANY = f"the candidates times the tokens of the longest may be {MAX_CELLS:,}"


def candidates_of(example: Example) -> tuple[str, ...]:
    """Those given, or else the passage's sentences; each on one line."""
    found = example.candidates or to_lists(split_sentences(strings([example.context])))[0]
    return tuple(filter(None, (" ".join(sentence.split()) for sentence in found)))


def right_sentences(example: Example, sentences: Sequence[str]) -> set[str]:
    """Those that are an answer; or else the supporting ones; or else those that hold an answer's words."""
    answers = {comparable(answer) for answer in example.answers}

    def holds(text: str, answer: str) -> bool:
        return bool(re.search(rf"(?<!\w){re.escape(answer)}(?!\w)", comparable(text)))

    return (
        {sentence for sentence in sentences if comparable(sentence) in answers}
        or {sentence for place, sentence in enumerate(sentences, 1) if place in example.supporting}
        or {sentence for sentence in sentences if any(holds(sentence, answer) for answer in answers)}
    )


def _fits(lines: tf.RaggedTensor) -> tf.Tensor:
    tokens = split_prose(lines.values).row_lengths()
    longest = tf.maximum(tf.math.unsorted_segment_max(tokens, rows_and_positions(lines)[0], lines.nrows()), 0)
    return longest * lines.row_lengths() <= MAX_CELLS


def _logits(inputs: Tensors, outputs: Tensors) -> tf.Tensor:
    return masked_logits(outputs["logits"], inputs["sentences"][:, :, 0, 1] > 0)
