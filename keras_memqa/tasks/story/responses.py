"""From raw questions and stories to answers, in TensorFlow ops alone."""

from typing import NamedTuple

import keras
import tensorflow as tf

from keras_memqa.layers.linked_memory import has_linked_memory
from keras_memqa.layers.scan import solved_by
from keras_memqa.tasks.story import unseen
from keras_memqa.tasks.story.answers import AnswerSpeller
from keras_memqa.tasks.story.attention import attention_evidence
from keras_memqa.tasks.story.limits import MAX_BYTES, MAX_CELLS, padded_cells
from keras_memqa.tasks.story.passing_over import FactFilter
from keras_memqa.tasks.story.text import split_story, word_ids
from keras_memqa.tasks.story.unseen import Padded
from keras_memqa.tensors.recurrences import solve_recurrence
from keras_memqa.tensors.types import Tensors
from keras_memqa.text.tokenizer import split_words
from keras_memqa.text.vocabulary import Vocabulary


class Responder(NamedTuple):
    """A model with its task's tables.

    Attributes:
        known_pairs: From a pair of `StoryQA.question_pairs` to 1. Without it, unseen words change nothing.
    """

    model: keras.Model
    vocabulary: Vocabulary
    speller: AnswerSpeller
    known_pairs: tf.lookup.StaticHashTable | None
    fact_filter: FactFilter | None

    def respond(self, request: Tensors) -> Tensors:
        # A request over a limit is emptied and flagged, because an error would fail its whole batch.
        story_fits = tf.strings.length(request["context"]) <= MAX_BYTES["context"]
        question_fits = tf.strings.length(request["question"]) <= MAX_BYTES["question"]
        fits = story_fits & question_fits
        whole_story = split_story(tf.where(fits, request["context"], ""))
        question_words = split_words(tf.where(fits, request["question"], ""))
        story_text = whole_story
        story_ids = word_ids(self.vocabulary, whole_story.words)
        if self.fact_filter:
            story_text, story_ids = self.fact_filter(story_text, story_ids)

        facts = story_ids.row_lengths()
        question_lengths = question_words.row_lengths()
        fact_width = _axis_length(story_ids.values.row_lengths())
        question_width = _axis_length(question_lengths)
        fits &= padded_cells(facts, fact_width, question_width) <= MAX_CELLS
        most_facts = _axis_length(facts * tf.cast(fits, tf.int64))
        story = _padded(story_ids, story_text.words, [most_facts, fact_width])
        question = _padded(word_ids(self.vocabulary, question_words), question_words, [question_width])

        with solved_by(solve_recurrence):
            outputs = self.model({"story": story.ids, "question": question.ids}, training=False)
        best, answer_ids = self.speller.best(outputs, story.ids, story.spelled)
        doubts = self._doubts(question, story, outputs.get("attention"), answer_ids)

        all_facts = whole_story.words.row_lengths()
        has_question = question_lengths > 0
        answered = fits & (facts > 0) & has_question & (best.text != "") & ~doubts.names_a_stranger
        answer, probability = best.only_where(answered)
        return {
            "answer": answer,
            "confidence": probability * doubts.trust,
            "fits": fits,
            "has_story": all_facts > 0,
            "has_question": has_question,
            "names_a_stranger": doubts.names_a_stranger,
            "unseen_words": doubts.unseen_words,
            "passed_over": all_facts - facts,
            **attention_evidence(story_text, story.ids, outputs.get("attention"), answered),
        }

    def _doubts(
        self, question: Padded, story: Padded, attention: tf.Tensor | None, answer_ids: tf.Tensor
    ) -> "_Doubts":
        first_unseen = len(self.vocabulary)
        texts = [question]
        trust = 1.0
        names_a_stranger = tf.zeros_like(question.ids[:, 0], tf.bool)
        if self.known_pairs is not None and attention is not None:
            rested_on = unseen.words_rested_on(story, attention)
            texts.append(rested_on)
            trust = unseen.trust(rested_on, tf.concat([question.ids, answer_ids], axis=1), first_unseen)
        # `linked` has learned its own nulls, from staged ones.
        if self.known_pairs is not None and not has_linked_memory(self.model):
            names_a_stranger = unseen.names_a_stranger(question, story, first_unseen, self.known_pairs)
        return _Doubts(unseen.unseen_words(texts, first_unseen), trust, names_a_stranger)


class _Doubts(NamedTuple):
    """What the functions of those names in `unseen` give."""

    unseen_words: tf.Tensor
    trust: tf.Tensor | float
    names_a_stranger: tf.Tensor


def _padded(ids: tf.RaggedTensor, words: tf.RaggedTensor, sizes: list[tf.Tensor]) -> Padded:
    shape = tf.stack([-1, *sizes])
    return Padded(ids.to_tensor(shape=shape), words.to_tensor(shape=shape))


def _axis_length(lengths: tf.Tensor) -> tf.Tensor:
    """The greatest of the lengths, but at least 1, since an RNN fails on an empty axis."""
    return tf.maximum(tf.reduce_max(lengths), 1)
