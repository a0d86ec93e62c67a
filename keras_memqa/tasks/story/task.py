import json
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any, Self

import keras
import numpy as np
import tensorflow as tf

from keras_memqa.answer import Answer
from keras_memqa.batching.buckets import joined
from keras_memqa.batching.request_groups import in_groups
from keras_memqa.data import Example, Examples
from keras_memqa.data.example import in_chunks
from keras_memqa.errors import InputError
from keras_memqa.layers.scan import solved_by
from keras_memqa.objectives import StoryObjective
from keras_memqa.spec import STORY_INPUTS, Spec
from keras_memqa.tasks.heads import label_ids
from keras_memqa.tasks.story.answers import AnswerSpeller, to_answer
from keras_memqa.tasks.story.attention import attention_evidence
from keras_memqa.tasks.story.limits import MAX_BYTES, MAX_CELLS, padded_cells, split_and_check
from keras_memqa.tasks.story.text import StoryText, split_story
from keras_memqa.tasks.story.vocabulary import StoryCounts, StorySizes
from keras_memqa.tasks.task import Task
from keras_memqa.tensors.recurrences import solve_recurrence
from keras_memqa.tensors.types import Encoded, Tensors
from keras_memqa.text.pretrained.vectors import vector_table
from keras_memqa.text.tokenizer import fold, split_tokens, split_words, strings
from keras_memqa.text.vocabulary import Vocabulary

# With these, no group of several requests comes near `MAX_CELLS` for one of them.
_USUAL_BYTES = {"context": 512, "question": 128}


class StoryQA(Task):
    """Questions that each bring their own story.

    Inputs are `story`, `(batch, facts, words)`, and `question`, `(batch, words)`, padded at the end
    with 0. `objectives.story` lists the outputs that a model may answer with; `attention`,
    `(batch, steps, facts)`, becomes the evidence.

    Args:
        vocabulary: The words, with those of answers first.
        labels: Each whole answer seen in training, as it was spelled.
        sizes: The numbers in `Spec` that come from the training examples.
        vectors: Pretrained vectors for the builder; the model keeps them, so they are not saved here.
    """

    name = "story"
    request_fields = ("question", "context")
    limits = MAX_BYTES

    def __init__(
        self, vocabulary: Vocabulary, labels: list[str], sizes: StorySizes, vectors: np.ndarray | None = None
    ) -> None:
        self.vocabulary = vocabulary
        self.labels = labels
        self.sizes = sizes
        self.vectors = vectors
        self._speller = AnswerSpeller(vocabulary, labels)

    @classmethod
    def from_examples(cls, examples: Examples, vectors: str | Path | None = None) -> Self:
        """Learns the vocabulary and the answers. `vectors` is a file in GloVe's text format."""
        if not examples:
            raise InputError("there are no examples to train on")
        counts = StoryCounts()
        for chunk in in_chunks(examples):
            counts.add(chunk)
        vocabulary = Vocabulary(counts.words())
        pretrained = None if vectors is None else vector_table(vectors, vocabulary.entries)
        return cls(vocabulary, counts.labels(), counts.sizes(), pretrained)

    @property
    def spec(self) -> Spec:
        return Spec(
            inputs=STORY_INPUTS,
            vocabulary_size=len(self.vocabulary),
            label_words=tuple(self.vocabulary.index[entry] for entry in self._speller.label_entries),
            vectors=self.vectors,
            objective=StoryObjective(len(self.vocabulary)),
            task=self.name,
            **self.sizes._asdict(),
        )

    @property
    def resources(self) -> list[Any]:
        return [self.vocabulary.table, self._speller.label_table]

    def check(self, examples: Sequence[Example]) -> None:
        for chunk in in_chunks(examples):
            split_and_check(chunk)

    def check_request(self, example: Example) -> None:
        """`to_answer` says what is wrong with one."""

    def encode_request(self, request: Tensors) -> Tensors:
        return self._encode(split_story(request["context"]), split_words(request["question"]))

    def _encode(self, story: StoryText, question: tf.RaggedTensor) -> Tensors:
        return {"story": self._word_ids(story.words), "question": self._word_ids(question)}

    def _word_ids(self, words: tf.RaggedTensor) -> tf.RaggedTensor:
        return words.with_flat_values(self.vocabulary.ids(fold(words.flat_values)))

    def encode_examples(self, examples: Sequence[Example]) -> Encoded:
        return joined(self._encode_chunk(chunk) for chunk in in_chunks(examples))

    def _encode_chunk(self, examples: Sequence[Example]) -> Encoded:
        story, question = split_and_check(examples)
        inputs = self._encode(story, question)
        targets = {
            "labels": label_ids(self.labels, examples),
            "words": self._answer_word_ids(examples),
            "supporting": _supporting_facts(examples, story),
            "story": inputs["story"],
        }
        return inputs, targets

    def _answer_word_ids(self, examples: Sequence[Example]) -> tf.RaggedTensor:
        """`[examples, (answers), answer_length]`, padded with 0."""
        answers = [answer for example in examples for answer in example.answers]
        words = self._word_ids(split_tokens(strings(answers)))
        ids = words.to_tensor(shape=[None, self.sizes.answer_length])
        # An answer longer than any in training cannot be written, so it must not match its beginning.
        is_too_long = words.row_lengths() > self.sizes.answer_length
        ids = tf.where(is_too_long[:, None], -1, ids)
        return tf.RaggedTensor.from_row_lengths(ids, [len(example.answers) for example in examples])

    def respond(self, model: keras.Model, request: Tensors) -> Tensors:
        return in_groups(partial(self._respond, model), request, _USUAL_BYTES)

    def _respond(self, model: keras.Model, request: Tensors) -> Tensors:
        # A request over a limit is emptied and flagged, because an error would fail its whole batch.
        story_fits = tf.strings.length(request["context"]) <= MAX_BYTES["context"]
        question_fits = tf.strings.length(request["question"]) <= MAX_BYTES["question"]
        fits = story_fits & question_fits
        story = split_story(tf.where(fits, request["context"], ""))
        question = split_words(tf.where(fits, request["question"], ""))

        facts = story.words.row_lengths()
        question_words = question.row_lengths()
        fact_width = _axis_length(story.words.values.row_lengths())
        question_width = _axis_length(question_words)
        fits &= padded_cells(facts, fact_width, question_width) <= MAX_CELLS
        most_facts = _axis_length(facts * tf.cast(fits, tf.int64))
        story_shape = tf.stack([-1, most_facts, fact_width])
        question_shape = tf.stack([-1, question_width])

        encoded = self._encode(story, question)
        story_ids = encoded["story"].to_tensor(shape=story_shape)
        question_ids = encoded["question"].to_tensor(shape=question_shape)
        with solved_by(solve_recurrence):
            outputs = model({"story": story_ids, "question": question_ids}, training=False)
        best = self._speller.best(outputs, story_ids, story.words.to_tensor(shape=story_shape))

        has_story = facts > 0
        has_question = question_words > 0
        answered = fits & has_story & has_question & (best.text != "")
        answer, confidence = best.only_where(answered)
        is_unseen = question_ids >= len(self.vocabulary)
        unseen_words = tf.where(is_unseen, question.to_tensor(shape=question_shape), "")
        return {
            "answer": answer,
            "confidence": confidence,
            "fits": fits,
            "has_story": has_story,
            "has_question": has_question,
            "unseen_words": tf.strings.reduce_join(unseen_words, axis=1, separator=" "),
            **attention_evidence(story, story_ids, outputs.get("attention"), answered),
        }

    def to_answer(self, response: dict[str, Any]) -> Answer:
        return to_answer(response)

    def save(self, folder: Path) -> None:
        state = {"words": self.vocabulary.words, "labels": self.labels, "sizes": self.sizes._asdict()}
        (folder / self.state_file).write_text(json.dumps(state))

    @classmethod
    def load(cls, folder: Path) -> Self:
        state = json.loads((folder / cls.state_file).read_text())
        return cls(Vocabulary(state["words"]), state["labels"], StorySizes(**state["sizes"]))


def _axis_length(lengths: tf.Tensor) -> tf.Tensor:
    """The greatest of the lengths, but at least 1, since an RNN fails on an empty axis."""
    return tf.maximum(tf.reduce_max(lengths), 1)


def _supporting_facts(examples: Sequence[Example], story: StoryText) -> tf.RaggedTensor:
    """`[examples, (supporting)]`: the first fact of each supporting sentence that has one, counted from 1."""
    rows = []
    for example, sentence_of_fact in zip(examples, story.sentence_of_fact.to_list(), strict=True):
        sentences = [sentence for sentence in example.supporting if sentence in sentence_of_fact]
        rows.append([sentence_of_fact.index(sentence) + 1 for sentence in sentences])
    return tf.ragged.constant(rows, tf.int32, ragged_rank=1)
