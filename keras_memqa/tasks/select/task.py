import json
import math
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
from keras_memqa.data.example import in_chunks
from keras_memqa.errors import InputError
from keras_memqa.objectives import SelectObjective
from keras_memqa.objectives.likelihood import masked_logits
from keras_memqa.objectives.select import THRESHOLD
from keras_memqa.spec import Spec
from keras_memqa.tasks.select import metrics
from keras_memqa.tasks.select.examples import candidates_of, is_answerable, right_sentences, with_unanswerable
from keras_memqa.tasks.select.features import FEATURES, NUMBER, SHAPES, Words, match, words_of
from keras_memqa.tasks.task import Task
from keras_memqa.tensors.lists import to_lists
from keras_memqa.tensors.segments import hashed, rows_and_positions, top_weights
from keras_memqa.tensors.types import Encoded, Tensors
from keras_memqa.text.english import English
from keras_memqa.text.lexicon import Lexicon, Meanings
from keras_memqa.text.pretrained.encoder import SentenceEncoder
from keras_memqa.text.pretrained.piece_inputs import PieceInputs
from keras_memqa.text.prose import split_lines, split_prose
from keras_memqa.text.tokenizer import strings
from keras_memqa.text.vocabulary import lookup_table

MAX_BYTES = {"question": 2000, "candidates": 500_000}
# The candidates times the tokens of the longest: the model's input, padded.
MAX_CELLS = 500_000
_USUAL_BYTES = {"question": 256, "candidates": 512}
_LEARNED_WORDS = 2000
_TOO_MANY = f"the candidates times the tokens of the longest may be {MAX_CELLS:,}"


class SelectQA(Task):
    """Ranks a question's candidate sentences, and says null if none answers. Their order plays no part.

    `question`, `(batch, tokens, 2)`, and `sentences`, `(batch, sentences, tokens, 2)`, give each token's
    word and its shape, 1 to 16. `features` tells how each sentence matches. With `encoder`,
    `closeness` is its logit; with `pieces`, the model computes that from `PieceInputs.of_candidates`.
    A model gives `logits`, `(batch, sentences)`, and `answerable`, `(batch,)`, the logit of any sentence
    being right. A model without that output always picks a sentence.

    Args:
        lexicon: The words.
        frequencies: How many training sentences have each word; under "", how many there are.
        encoder: A frozen one, which scores each pair, in place of word vectors.
        pieces: In its place, the inputs of an encoder that the model holds and fine-tunes.
    """

    name = "select"
    learns_null = True
    request_fields = ("question", "candidates")
    limits = MAX_BYTES
    validation_measures = "validation questions that have an answer"

    def __init__(
        self,
        lexicon: Lexicon,
        frequencies: dict[str, int],
        encoder: SentenceEncoder | None,
        pieces: PieceInputs | None = None,
    ) -> None:
        self.lexicon = lexicon
        self.frequencies = frequencies
        self.encoder = encoder
        self.pieces = pieces
        self.answers_untrained = bool(encoder or pieces)
        self._english = English()
        self._frequency = lookup_table(list(frequencies), list(frequencies.values()), 0)

    @classmethod
    def from_examples(cls, examples: Examples = (), vectors: Meanings = None) -> Self:
        """Learns the words. `vectors` is a file in GloVe's text format, or a `SentenceEncoder`.

        Without examples an encoder stays in the task, frozen.
        """
        english = English()
        counts: Counter[str] = Counter()
        frequencies = Counter({"": 0})
        for chunk in in_chunks(examples):
            for words in _folded_words([example.question for example in chunk], english):
                counts.update(words)
            sentences = sorted({sentence for example in chunk for sentence in candidates_of(example)})
            for words in _folded_words(sentences, english):
                counts.update(words)
                frequencies.update({"", *words})
        del counts[NUMBER]
        encoder = vectors if isinstance(vectors, SentenceEncoder) else None
        # Pretrained vectors stay fixed, as in the paper.
        learned_words = 0 if vectors else _LEARNED_WORDS
        lexicon = Lexicon.from_counts(counts, None if encoder else vectors, learned_words, [NUMBER])
        pieces = PieceInputs.for_meanings(encoder) if examples else None
        return cls(lexicon, dict(sorted(frequencies.items())), None if pieces else encoder, pieces)

    @property
    def spec(self) -> Spec:
        inputs: dict[str, Any] = {
            "question": ((None, 2), "int32"),
            "sentences": ((None, None, 2), "int32"),
            "features": ((None, len(FEATURES)), "float32"),
        }
        if self.encoder:
            inputs["closeness"] = ((None,), "float32")
        fields: dict[str, Any] = {"features": FEATURES, "objective": SelectObjective(), "task": self.name}
        if self.pieces:
            inputs |= self.pieces.candidate_inputs
            fields |= {"checkpoint": self.pieces.open_checkpoint, "threshold": self.pieces.threshold}
        return self.lexicon.spec(inputs, **fields)

    @property
    def resources(self) -> list[Any]:
        resources = [self.lexicon.table, self._frequency, *self._english.resources]
        if self.encoder:
            resources += self.encoder.resources
        if self.pieces:
            resources += self.pieces.resources
        return resources

    def to_example(self, question: str, context: str, candidates: tuple[str, ...], image: str) -> Example:
        sentences = candidates_of(Example(question, context, candidates=candidates))
        return super().to_example(question, "", sentences, image)

    def check(self, examples: Sequence[Example]) -> None:
        super().check(examples)
        for example in examples:
            sentences = candidates_of(example)
            if not sentences:
                raise InputError(
                    f"{example.where}: give its sentences in 'candidates', or a passage in 'context'"
                )
            if is_answerable(example) and not right_sentences(example, sentences):
                raise InputError(
                    f"{example.where}: no candidate is the answer or holds it; "
                    "where none does on purpose, write [] as the answer"
                )

    def field(self, example: Example, name: str) -> str | bytes:
        return "\n".join(candidates_of(example)) if name == "candidates" else super().field(example, name)

    def encode_request(self, request: Tensors) -> Tensors:
        return self._encode(request["question"], split_lines(request["candidates"]))

    def _encode(self, questions: tf.Tensor, sentences: tf.RaggedTensor) -> Tensors:
        question_tokens = split_prose(questions)
        sentence_tokens = split_prose(sentences.values)
        question_words = words_of(question_tokens, self._english)
        sentence_words = words_of(sentence_tokens, self._english)
        question_of, _ = rows_and_positions(sentences)
        features, in_question = match(question_words, sentence_words, question_of, self._idf(question_words))
        sentence_ids = self._token_ids(sentence_words, tf.where(in_question, SHAPES, 0))
        inputs = {
            "question": question_tokens.with_values(self._token_ids(question_words)),
            "sentences": sentences.with_values(sentence_tokens.with_values(sentence_ids)),
            "features": sentences.with_values(features),
        }
        if self.encoder:
            closeness = self.encoder.closeness(questions, sentences.values, question_of)
            inputs["closeness"] = sentences.with_values(closeness - self.encoder.threshold)
        if self.pieces:
            inputs |= self.pieces.of_candidates(questions, sentences)
        return inputs

    def _token_ids(self, words: Words, shape_offset: tf.Tensor | int = 0) -> tf.Tensor:
        """`(tokens, 2)`: each one's word and its shape, where shape 0 is left for padding."""
        return tf.stack([self.lexicon.table.lookup(words.folded), 1 + words.shape + shape_offset], axis=-1)

    def _idf(self, words: Words) -> tf.Tensor:
        """Each word's inverse document frequency, 0 to 1."""
        frequency = tf.cast(self._frequency.lookup(words.folded), tf.float32)
        # A number stands for all numbers in the table, but is rare in itself.
        frequency = tf.where(words.folded == NUMBER, 0.0, frequency)
        total = self.frequencies[""] + 2
        return tf.math.log(total / (frequency + 1)) / math.log(total)

    def encode_examples(self, examples: Sequence[Example]) -> Encoded:
        return joined(map(self._encode_chunk, in_chunks(examples)))

    def _encode_chunk(self, examples: Sequence[Example]) -> Encoded:
        self.check(examples)
        request = self.request(examples)
        lines = split_lines(request["candidates"])
        fits = self._fits(lines).numpy()
        if not fits.all():
            raise InputError(f"{examples[fits.argmin()].where}: {_TOO_MANY}")
        is_right: list[bool] = []
        for example, sentences in zip(examples, to_lists(lines), strict=True):
            right = right_sentences(example, sentences)
            is_right += [sentence in right for sentence in sentences]
        targets = {
            "right": lines.with_values(tf.constant(is_right)),
            "real": lines.with_values(tf.ones(len(is_right), tf.bool)),
        }
        return self._encode(request["question"], lines), targets

    def training_data(
        self, train: Sequence[Example], valid: Sequence[Example], seed: int
    ) -> tuple[Encoded, Encoded | None]:
        """The examples, and copies of some without their right sentences, which teach it to say null."""
        # The ranking chooses the best epoch. With nulls counted, one that seldom answers would win.
        answerable = [example for example in valid if is_answerable(example)]
        return super().training_data(with_unanswerable(train, seed), answerable, seed)

    def respond(self, model: keras.Model, request: Tensors) -> Tensors:
        return in_groups(lambda group: self._respond(model, group), within(request, MAX_BYTES), _USUAL_BYTES)

    def _respond(self, model: keras.Model, request: Tensors) -> Tensors:
        question = request["question"]
        fits = self._fits(split_lines(request["candidates"]))
        has_words = split_prose(question).row_lengths() > 0
        lines = split_lines(tf.where(fits & has_words, request["candidates"], ""))
        sentences = padded(lines)
        inputs = {name: padded(column) for name, column in self._encode(question, lines).items()}
        outputs = model(inputs, training=False)

        logits = masked_logits(outputs["logits"], inputs["sentences"][:, :, 0, 1] > 0)
        order = _best_first(logits, tie_breaker=hashed(question[:, None] + sentences))
        ranked = tf.gather(sentences, order, batch_dims=1)
        shares = tf.where(ranked != "", tf.gather(tf.nn.softmax(logits), order, batch_dims=1), 0.0)
        weights, shown = top_weights(shares)

        answerable = _answerable(outputs)
        scores = shares * answerable[:, None]
        answers = answerable >= THRESHOLD
        return {
            "answer": tf.where(answers, ranked[:, 0], ""),
            "confidence": tf.where(answers, scores[:, 0], 0.0),
            "evidence": tf.where(weights > 0, tf.gather(ranked, shown, batch_dims=1), ""),
            "evidence_weight": weights,
            "answers": ranked,
            "answer_scores": scores,
            "order": order,
            "fits": fits,
        }

    def _fits(self, lines: tf.RaggedTensor) -> tf.Tensor:
        lengths = split_prose(lines.values).row_lengths()
        if self.pieces:
            lengths = tf.maximum(lengths, self.pieces.tokenizer.pieces(lines.values).row_lengths())
        row, _ = rows_and_positions(lines)
        longest = tf.maximum(tf.math.unsorted_segment_max(lengths, row, lines.nrows()), 0)
        return longest * lines.row_lengths() <= MAX_CELLS

    def to_answer(self, response: dict[str, Any]) -> Answer:
        if not response["fits"]:
            raise InputError(_TOO_MANY)
        scored = zip(response["answers"], response["answer_scores"], strict=True)
        ranking = tuple(ScoredAnswer(text.decode(), float(score)) for text, score in scored if text)
        if not ranking:
            return Answer(None, 0.0, notes=("The question or the passage has no words.",))
        strongest = zip(ranking, response["evidence_weight"], response["order"], strict=False)
        evidence = tuple(
            Evidence(one.text, float(weight), 1, f"sentence {index + 1}") for one, weight, index in strongest
        )
        as_given = np.argsort(response["order"][: len(ranking)])
        view = View.of("ranking", response["answers"][as_given], response["answer_scores"][None, as_given])
        if not response["answer"]:
            note = "No sentence seems to answer this; those shown come closest."
            return Answer(None, 0.0, ranking, evidence, notes=(note,), view=view)
        return Answer(ranking[0].text, ranking[0].score, ranking, evidence, view=view)

    def score(self, examples: Sequence[Example], answers: Sequence[Answer]) -> dict[str, Sequence[float]]:
        """`accuracy` counts right sentences and right nulls, and `f1` is that of answer triggering.

        `precision_at_1`, `map` and `mrr` come from the rankings of the questions that have an answer.
        """
        return metrics.scores(examples, answers)

    def save(self, folder: Path) -> None:
        state = {
            "lexicon": self.lexicon.state(),
            "frequencies": self.frequencies,
            "encoder": bool(self.encoder),
        }
        (folder / "task.json").write_text(json.dumps(state))
        if self.encoder:
            self.encoder.save(folder)
        if self.pieces:
            self.pieces.save(folder)

    @classmethod
    def load(cls, folder: Path) -> Self:
        state = json.loads((folder / "task.json").read_text())
        encoder = SentenceEncoder.load(folder) if state["encoder"] else None
        return cls(
            Lexicon.from_state(state["lexicon"]), state["frequencies"], encoder, PieceInputs.load(folder)
        )


def _folded_words(texts: list[str], english: English) -> list[list[str]]:
    tokens = split_prose(strings(texts))
    return to_lists(tokens.with_values(words_of(tokens, english).folded))


def _best_first(logits: tf.Tensor, tie_breaker: tf.Tensor) -> tf.Tensor:
    """Each row's indices by falling logit. Ties go by `tie_breaker`, so the given order cannot matter."""
    count = tf.shape(logits)[1]
    shuffled = tf.math.top_k(tf.cast(tie_breaker, tf.float64), count).indices
    best = tf.math.top_k(tf.gather(logits, shuffled, batch_dims=1), count).indices
    return tf.gather(shuffled, best, batch_dims=1)


def _answerable(outputs: Tensors) -> tf.Tensor:
    """The probability that any of the sentences is right."""
    if "answerable" not in outputs:
        return tf.ones(tf.shape(outputs["logits"])[:1])
    return tf.sigmoid(tf.cast(outputs["answerable"], tf.float32))
