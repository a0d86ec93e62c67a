import copy
import dataclasses
import json
from collections.abc import Sequence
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
from keras_memqa.layers.linked_memory import has_linked_memory
from keras_memqa.objectives import StoryObjective
from keras_memqa.spec import STORY_INPUTS, Spec
from keras_memqa.tasks.heads import label_ids
from keras_memqa.tasks.story.answers import AnswerSpeller, to_answer
from keras_memqa.tasks.story.limits import MAX_BYTES, check_cells, split_and_check
from keras_memqa.tasks.story.nulls import with_staged_nulls
from keras_memqa.tasks.story.passing_over import FactFilter
from keras_memqa.tasks.story.responses import Responder
from keras_memqa.tasks.story.text import StoryText, split_story, word_ids
from keras_memqa.tasks.story.vocabulary import NULL, StoryCounts, StorySizes
from keras_memqa.tasks.task import Task
from keras_memqa.tensors.lists import to_lists
from keras_memqa.tensors.types import UNKNOWN, Encoded, Tensors
from keras_memqa.text.pretrained.vectors import vector_table
from keras_memqa.text.tokenizer import split_tokens, split_words, strings
from keras_memqa.text.vocabulary import Vocabulary, lookup_table

# With these, no group of several requests comes near `MAX_CELLS` for one of them.
_USUAL_BYTES = {"context": 512, "question": 128}


class StoryQA(Task):
    """Questions that each bring their own story.

    Inputs are `story`, `(batch, facts, words)`, and `question`, `(batch, words)`, padded at the end
    with 0. `objectives.story` lists the outputs that a model may answer with; `attention`,
    `(batch, steps, facts)`, becomes the evidence. `datasets` adds questions with no answer, which
    `staging` makes from the examples.

    Args:
        vocabulary: The words, with those of answers first.
        labels: Each whole answer seen in training, as it was spelled.
        sizes: The numbers in `Spec` that come from the training examples.
        vectors: Pretrained vectors for the builder; the model keeps them, so they are not saved here.
        question_pairs: The words that stand side by side in the training questions. Without them, as in
            a folder of format 1, unseen words neither lower the confidence nor make an answer null.
        relevance: The words' scores, by which a long story's facts are passed over; None reads them all.
    """

    name = "story"
    request_fields = ("question", "context")
    limits = MAX_BYTES
    learns_null = True
    # `linked` is slow to compile, and needs few epochs.
    cells_worth_a_shape = 120_000
    _stages_nulls = True

    def __init__(
        self,
        vocabulary: Vocabulary,
        labels: list[str],
        sizes: StorySizes,
        vectors: np.ndarray | None = None,
        question_pairs: list[str] | None = None,
        relevance: dict[str, float] | None = None,
    ) -> None:
        self.vocabulary = vocabulary
        self.labels = labels
        self.sizes = sizes
        self.vectors = vectors
        self.question_pairs = question_pairs
        self.relevance = relevance
        self._fact_filter = FactFilter(vocabulary, relevance, sizes.longest_memory) if relevance else None
        self._speller = AnswerSpeller(vocabulary, labels)
        self._known_pairs = None
        if question_pairs is not None:
            self._known_pairs = lookup_table(question_pairs, [1 for _ in question_pairs], default=0)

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
        return cls(
            vocabulary,
            counts.labels(),
            counts.sizes(),
            pretrained,
            counts.question_pairs(),
            counts.relevance.scores(),
        )

    @property
    def spec(self) -> Spec:
        return Spec(
            inputs=STORY_INPUTS,
            vocabulary_size=len(self.vocabulary),
            label_words=tuple(
                self.vocabulary.index.get(entry, UNKNOWN) for entry in self._speller.label_entries
            ),
            vectors=self.vectors,
            objective=StoryObjective(len(self.vocabulary)),
            task=self.name,
            **self.sizes._asdict(),
        )

    @property
    def resources(self) -> list[Any]:
        tables = [self.vocabulary.table, self._speller.label_table, self._known_pairs]
        return [table for table in tables if table is not None]

    def check(self, examples: Sequence[Example]) -> None:
        for chunk in in_chunks(examples):
            split_and_check(chunk)

    def check_request(self, example: Example) -> None:
        """`to_answer` says what is wrong with one."""

    def encode_request(self, request: Tensors) -> Tensors:
        return self._encode(split_story(request["context"]), split_words(request["question"]))

    def _encode(self, story: StoryText, question: tf.RaggedTensor) -> Tensors:
        return {
            "story": word_ids(self.vocabulary, story.words),
            "question": word_ids(self.vocabulary, question),
        }

    def for_training(self, model: keras.Model) -> Task:
        """The papers' models get no staged nulls, so that their figures stay comparable with the papers'."""
        task = copy.copy(self)
        if not has_linked_memory(model):
            task._stages_nulls = False
            task.cells_worth_a_shape = Task.cells_worth_a_shape
        return task

    def training_data(
        self, train: Sequence[Example], valid: Sequence[Example], seed: int
    ) -> tuple[Encoded, Encoded | None]:
        encoded = super().training_data(train, valid, seed)
        return with_staged_nulls(*encoded, seed) if self._stages_nulls else encoded

    def encode_examples(self, examples: Sequence[Example]) -> Encoded:
        return joined(self._encode_chunk(chunk) for chunk in in_chunks(examples))

    def _encode_chunk(self, examples: Sequence[Example]) -> Encoded:
        story, question = split_and_check(examples)
        check_cells(examples, story, question)
        examples = [dataclasses.replace(one, answers=(NULL,)) if not one.answers else one for one in examples]
        inputs = self._encode(story, question)
        targets = {
            "labels": label_ids(self.labels, examples),
            "words": self._answer_word_ids(examples),
            "supporting": _supporting_facts(examples, story),
            "story": inputs["story"],
        }
        return inputs, targets

    def _answer_word_ids(self, examples: Sequence[Example]) -> tf.RaggedTensor:
        """`[examples, (answers), answer_length]`, padded with 0. A null is written as the unknown word."""
        answers = [answer for example in examples for answer in example.answers]
        words = word_ids(self.vocabulary, split_tokens(strings(answers)))
        ids = words.to_tensor(shape=[None, self.sizes.answer_length])
        null = tf.one_hot(0, self.sizes.answer_length, UNKNOWN, 0)
        ids = tf.where(tf.equal(strings(answers), NULL)[:, None], null, ids)
        # An answer longer than any in training cannot be written, so it must not match its beginning.
        is_too_long = words.row_lengths() > self.sizes.answer_length
        ids = tf.where(is_too_long[:, None], -1, ids)
        return tf.RaggedTensor.from_row_lengths(ids, [len(example.answers) for example in examples])

    def respond(self, model: keras.Model, request: Tensors) -> Tensors:
        responder = Responder(model, self.vocabulary, self._speller, self._known_pairs, self._fact_filter)
        return in_groups(responder.respond, request, _USUAL_BYTES)

    def to_answer(self, response: dict[str, Any]) -> Answer:
        return to_answer(response)

    def save(self, folder: Path) -> None:
        state = {
            "words": self.vocabulary.words,
            "labels": self.labels,
            "sizes": self.sizes._asdict(),
            "question_pairs": self.question_pairs,
            "relevance": self.relevance,
        }
        (folder / self.state_file).write_text(json.dumps(state))

    @classmethod
    def load(cls, folder: Path) -> Self:
        state = json.loads((folder / cls.state_file).read_text())
        sizes = StorySizes(**state["sizes"])
        return cls(
            Vocabulary(state["words"]),
            state["labels"],
            sizes,
            question_pairs=state.get("question_pairs"),
            relevance=state.get("relevance"),
        )


def _supporting_facts(examples: Sequence[Example], story: StoryText) -> tf.RaggedTensor:
    """`[examples, (supporting)]`: the first fact of each supporting sentence that has one, counted from 1."""
    rows = []
    for example, sentence_of_fact in zip(examples, to_lists(story.sentence_of_fact), strict=True):
        sentences = [sentence for sentence in example.supporting if sentence in sentence_of_fact]
        rows.append([sentence_of_fact.index(sentence) + 1 for sentence in sentences])
    return tf.ragged.constant(rows, tf.int32, ragged_rank=1)
