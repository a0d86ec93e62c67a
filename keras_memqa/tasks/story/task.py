import json
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Self

import keras
import numpy as np
import tensorflow as tf

from keras_memqa.answer import Answer, Evidence, ScoredAnswer, View
from keras_memqa.batching.buckets import joined
from keras_memqa.batching.request_groups import in_groups
from keras_memqa.data import Example, Examples
from keras_memqa.data.example import comparable, in_chunks
from keras_memqa.errors import InputError
from keras_memqa.objectives import StoryObjective
from keras_memqa.objectives.words import best_words, word_choices
from keras_memqa.spec import STORY_INPUTS, Spec
from keras_memqa.tasks.story import attention as story_attention
from keras_memqa.tasks.story.text import StoryText, split_story
from keras_memqa.tasks.task import Task
from keras_memqa.tensors.types import Encoded, Tensors
from keras_memqa.text.pretrained.vectors import vector_table
from keras_memqa.text.tokenizer import fold, split_tokens, split_words, strings, to_lists
from keras_memqa.text.vocabulary import Vocabulary, lookup_table

MAX_ANSWER_WORDS = 50
MAX_STORY_BYTES = 4_000_000
MAX_QUESTION_BYTES = 10_000
MAX_BYTES = {"context": MAX_STORY_BYTES, "question": MAX_QUESTION_BYTES}
# A story's facts times the words of its longest one or of the question: the model's input, padded.
MAX_CELLS = 2_000_000
# With these, no group of several requests comes near `MAX_CELLS` for one of them.
_USUAL_BYTES = {"context": 512, "question": 128}


class StoryQA(Task):
    """Questions that each bring their own story.

    Inputs are `story`, `(batch, facts, words)`, and `question`, `(batch, words)`, padded at the end
    with 0. `objectives.story` lists the outputs that a model may answer with; `attention`,
    `(batch, steps, facts)`, becomes the evidence.

    Args:
        words: The vocabulary, with the words of answers first.
        labels: Each whole answer seen in training, as it was spelled.
        sizes: The numbers in `Spec` that come from the training examples.
        vectors: Pretrained vectors for the builder; the model keeps them, so they are not saved here.
    """

    name = "story"
    request_fields = ("question", "context")
    limits = MAX_BYTES

    def __init__(
        self, words: list[str], labels: list[str], sizes: dict[str, Any], vectors: np.ndarray | None = None
    ) -> None:
        self.vocabulary = Vocabulary(words)
        self.labels, self.sizes, self.vectors = labels, sizes, vectors
        self._label_entries = [" ".join(tokens) for tokens in _answer_tokens(labels)]
        label_of = {entry: index for index, entry in enumerate(self._label_entries)}
        self._label_table = lookup_table(list(label_of), list(label_of.values()), -1)

    @classmethod
    def from_examples(cls, examples: Examples, vectors: str | Path | None = None) -> Self:
        """Learns the vocabulary and the answers. `vectors` is a file in GloVe's text format."""
        if not examples:
            raise InputError("there are no examples to train on")
        spellings: Counter[str] = Counter()
        tokens_of: dict[str, list[str]] = {}
        told: set[str] = set()
        uncopied: set[str] = set()
        longest_memory = 0
        for chunk in in_chunks(examples):
            stories = _checked_text(chunk).words
            longest_memory = max(longest_memory, int(tf.reduce_max(stories.row_lengths())))
            spellings.update(answer for example in chunk for answer in example.answers)
            new = list({answer for example in chunk for answer in example.answers if answer not in tokens_of})
            tokens_of.update(zip(new, _answer_tokens(new), strict=True))
            told.update(*to_lists(fold(split_words(strings([example.question for example in chunk])))))
            for example, story in zip(chunk, to_lists(fold(stories).merge_dims(1, 2)), strict=True):
                told.update(story)
                for answer in example.answers:
                    if not 0 < len(tokens_of[answer]) <= MAX_ANSWER_WORDS:
                        raise InputError(
                            f"{example.where}: an answer must have 1 to {MAX_ANSWER_WORDS} words"
                        )
                    uncopied.update(set(tokens_of[answer]).difference(story))
        labels: dict[str, str] = {}
        for spelling, _ in spellings.most_common():
            labels.setdefault(comparable(spelling), spelling)
        answer_words = {token for tokens in tokens_of.values() for token in tokens}

        words = [
            *sorted(uncopied),
            *sorted(answer_words),
            *sorted(" ".join(tokens) for tokens in tokens_of.values()),
            *sorted(told),
        ]
        sizes = {
            "uncopied_words": 2 + len(uncopied),
            "answer_words": 2 + len(answer_words),
            "answer_length": max(map(len, tokens_of.values())),
            "longest_memory": longest_memory,
        }
        task = cls(words, sorted(labels.values()), sizes)
        if vectors is not None:
            task.vectors = vector_table(vectors, task.vocabulary.entries)
        return task

    @property
    def spec(self) -> Spec:
        return Spec(
            inputs=STORY_INPUTS,
            vocabulary_size=len(self.vocabulary),
            label_words=tuple(self.vocabulary.index[entry] for entry in self._label_entries),
            vectors=self.vectors,
            objective=StoryObjective(len(self.vocabulary)),
            task=self.name,
            **self.sizes,
        )

    @property
    def resources(self) -> list[Any]:
        return [self.vocabulary.table, self._label_table]

    def check(self, examples: Sequence[Example]) -> None:
        _checked_text(examples)

    def check_request(self, example: Example) -> None:
        """`to_answer` says what is wrong with one."""

    def _encode(self, story: StoryText, question: tf.RaggedTensor) -> Tensors:
        return {"story": self._ids(story.words), "question": self._ids(question)}

    def _ids(self, words: tf.RaggedTensor) -> tf.RaggedTensor:
        return words.with_flat_values(self.vocabulary.ids(fold(words.flat_values)))

    def encode_request(self, request: Tensors) -> Tensors:
        return self._encode(split_story(request["context"]), split_words(request["question"]))

    def encode_examples(self, examples: Sequence[Example]) -> Encoded:
        return joined(map(self._encode_chunk, in_chunks(examples)))

    def _encode_chunk(self, examples: Sequence[Example]) -> Encoded:
        story = _checked_text(examples)
        inputs = self._encode(story, split_words(strings([example.question for example in examples])))
        answers = [answer for example in examples for answer in example.answers]
        counts = [len(example.answers) for example in examples]
        label_of = {comparable(label): number for number, label in enumerate(self.labels, 1)}
        labels = tf.constant([label_of.get(comparable(answer), 0) for answer in answers], tf.int32)
        words, length = self._ids(split_tokens(strings(answers))), self.sizes["answer_length"]
        # An answer longer than any in training cannot be written, so it must not match its beginning.
        words = tf.where(words.row_lengths()[:, None] > length, -1, words.to_tensor(shape=[None, length]))
        supporting = [
            [numbers.index(sentence) + 1 for sentence in example.supporting if sentence in numbers]
            for example, numbers in zip(examples, story.sentence_of_fact.to_list(), strict=True)
        ]
        return inputs, {
            "labels": tf.RaggedTensor.from_row_lengths(labels, counts),
            "words": tf.RaggedTensor.from_row_lengths(words, counts),
            "supporting": tf.ragged.constant(supporting, tf.int32, ragged_rank=1),
            "story": inputs["story"],
        }

    def respond(self, model: keras.Model, request: Tensors) -> Tensors:
        return in_groups(lambda group: self._respond(model, group), request, _USUAL_BYTES)

    def _respond(self, model: keras.Model, request: Tensors) -> Tensors:
        fits = (tf.strings.length(request["context"]) <= MAX_STORY_BYTES) & (
            tf.strings.length(request["question"]) <= MAX_QUESTION_BYTES
        )
        story = split_story(tf.where(fits, request["context"], ""))
        question = split_words(tf.where(fits, request["question"], ""))
        encoded = self._encode(story, question)
        facts, asked = story.words.row_lengths(), question.row_lengths()
        width, question_width = _most(story.words.values.row_lengths()), _most(asked)
        fits &= facts * tf.maximum(width, question_width) <= MAX_CELLS
        story_shape = tf.stack([-1, _most(facts * tf.cast(fits, tf.int64)), width])
        question_shape = tf.stack([-1, question_width])
        ids = encoded["story"].to_tensor(shape=story_shape)
        question_ids = encoded["question"].to_tensor(shape=question_shape)
        outputs = model({"story": ids, "question": question_ids}, training=False)
        answer, confidence = self._best_answer(story.words.to_tensor(shape=story_shape), ids, outputs)
        has_story, has_question = facts > 0, asked > 0
        answered = fits & has_story & has_question & (answer != "")
        unseen = tf.where(question_ids >= len(self.vocabulary), question.to_tensor(shape=question_shape), "")
        return {
            "answer": tf.where(answered, answer, ""),
            "confidence": tf.where(answered, confidence, 0.0),
            "fits": fits,
            "has_story": has_story,
            "has_question": has_question,
            "unseen_words": tf.strings.reduce_join(unseen, axis=1, separator=" "),
            **story_attention.evidence(story, ids, outputs.get("attention"), answered),
        }

    def _best_answer(self, story: tf.Tensor, ids: tf.Tensor, outputs: Tensors) -> tuple[tf.Tensor, tf.Tensor]:
        labels = strings(self.labels)
        if "logits" in outputs:
            probabilities = tf.nn.softmax(tf.cast(outputs["logits"], tf.float32))
            return tf.gather(labels, tf.argmax(probabilities, -1)), tf.reduce_max(probabilities, -1)

        place, words, confidence = best_words(word_choices(ids, outputs))
        written = outputs["words"].shape[-1]
        tokens = tf.reshape(story, [tf.shape(ids)[0], -1])
        spelled = tf.where(
            place < written,
            tf.gather(strings(["", "", *self.vocabulary.entries[2:written]]), tf.minimum(place, written - 1)),
            tf.gather(tokens, tf.maximum(place - written, 0), batch_dims=1),
        )
        joined = tf.strings.strip(tf.strings.reduce_join(tf.where(words > 0, spelled, ""), -1, separator=" "))
        # An answer known from training keeps its spelling and spacing.
        label = self._label_table.lookup(fold(joined))
        new = tf.strings.regex_replace(joined, r" (,)| ([-'’/]) ", r"\1\2")
        return tf.where(label >= 0, tf.gather(labels, tf.maximum(label, 0)), new), confidence

    def to_answer(self, response: dict[str, Any]) -> Answer:
        if not response["fits"]:
            raise InputError(
                f"a story may have {MAX_STORY_BYTES:,} bytes and a question {MAX_QUESTION_BYTES:,}, and the "
                f"story's sentences times the words of the longest, or of the question, may be {MAX_CELLS:,}"
            )
        if not (response["has_story"] and response["has_question"]):
            empty = "story" if response["has_question"] else "question"
            return Answer(None, 0.0, notes=(f"The {empty} has no words.",))
        notes, left_out = [], int(response["left_out"])
        if left_out:
            notes.append(f"The model had no room for the story's first {left_out:,} sentences.")
        if unseen := response["unseen_words"].decode().split():
            notes.append(f"Words that the model has not seen: {', '.join(unseen)}.")
        columns = ["evidence", "evidence_weight", "evidence_step", "evidence_sentence"]
        evidence = tuple(
            Evidence(text.decode(), float(weight), int(step), f"sentence {number}")
            for text, weight, step, number in zip(*(response[name] for name in columns), strict=True)
            if text
        )
        text, confidence = response["answer"].decode() or None, float(response["confidence"])
        answers = (ScoredAnswer(text, confidence),) if text else ()
        order = np.argsort(response["evidence_sentence"])
        view = View.of("facts", response["evidence"][order], response["evidence_by_step"][order].T)
        return Answer(text, confidence, answers, evidence, left_out, tuple(notes), view=view)

    def save(self, folder: Path) -> None:
        state = {"words": self.vocabulary.words, "labels": self.labels, "sizes": self.sizes}
        (folder / "task.json").write_text(json.dumps(state))

    @classmethod
    def load(cls, folder: Path) -> Self:
        return cls(**json.loads((folder / "task.json").read_text()))


def _most(lengths: tf.Tensor) -> tf.Tensor:
    """At least 1, since an RNN fails on an empty axis."""
    return tf.maximum(tf.reduce_max(lengths), 1)


def _answer_tokens(answers: list[str]) -> list[list[str]]:
    return to_lists(fold(split_tokens(strings(answers))))


def _checked_text(examples: Sequence[Example]) -> StoryText:
    for example in examples:
        for name, limit in StoryQA.limits.items():
            if len(getattr(example, name).encode(errors="replace")) > limit:
                part = "story" if name == "context" else name
                raise InputError(f"{example.where}: the {part} is over the limit of {limit:,} bytes")
    text = split_story(strings([example.context for example in examples]))
    counts = zip(text.sentences.row_lengths().numpy(), text.words.row_lengths().numpy(), strict=True)
    for example, (sentences, facts) in zip(examples, counts, strict=True):
        if not facts:
            raise InputError(f"{example.where}: the story is missing; give it in the field 'context'")
        if max(example.supporting, default=0) > sentences:
            raise InputError(
                f"{example.where}: 'supporting' names sentence {max(example.supporting)}, "
                f"but the story has {sentences}"
            )
    return text
