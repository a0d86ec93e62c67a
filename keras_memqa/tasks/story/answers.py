"""From a story model's outputs to its answer: as strings in the graph, and then as an `Answer`."""

from typing import Any

import numpy as np
import tensorflow as tf

from keras_memqa.answer import Answer, Evidence, View
from keras_memqa.errors import InputError
from keras_memqa.objectives.words import best_words, word_choices
from keras_memqa.tasks.heads import Prediction, best_label
from keras_memqa.tasks.story.limits import ALL_LIMITS
from keras_memqa.tasks.story.vocabulary import answer_tokens
from keras_memqa.tensors.types import UNKNOWN, Tensors
from keras_memqa.text.tokenizer import fold, strings
from keras_memqa.text.vocabulary import FIRST_WORD, Vocabulary, lookup_table

# A comma takes no space before it, and a hyphen, an apostrophe or a slash none on either side.
_SPACED_SIGN = r" (,)| ([-'’/]) "


class AnswerSpeller:
    """Spells a model's best answer, whether that is a label or was written and copied word by word.

    Attributes:
        label_entries: Each label as the vocabulary has it: its folded tokens, with spaces between them.
        label_table: From such an entry to the label's index, or -1.
    """

    def __init__(self, vocabulary: Vocabulary, labels: list[str]) -> None:
        self._vocabulary = vocabulary
        self._labels = labels
        self.label_entries = [" ".join(tokens) for tokens in answer_tokens(labels)]
        index_of = {entry: index for index, entry in enumerate(self.label_entries)}
        self.label_table = lookup_table(list(index_of), list(index_of.values()), default=-1)

    def best(
        self, outputs: Tensors, story_ids: tf.Tensor, story_words: tf.Tensor
    ) -> tuple[Prediction, tf.Tensor]:
        """`(batch,)` answers, "" for a null, and the ids of the words that they write or copy.

        The story is `(batch, facts, words)`, as ids and as it was spelled.
        """
        if "logits" in outputs:
            return best_label(self._labels, outputs["logits"]), story_ids[:, 0, :0]
        best = best_words(word_choices(story_ids, outputs))
        words = self._spell_choices(best.places, outputs["words"].shape[-1], story_words)
        is_null = best.ids[:, :1] == UNKNOWN
        words = tf.where((best.ids > 0) & ~is_null, words, "")
        text = tf.strings.strip(tf.strings.reduce_join(words, axis=-1, separator=" "))
        return Prediction(self._respell(text), best.probability), best.ids

    def _spell_choices(self, choices: tf.Tensor, writable: int, story_words: tf.Tensor) -> tf.Tensor:
        """A choice below `writable` is that id's word. The others count on through the story's words."""
        spellings = strings(["" for _ in range(FIRST_WORD)] + self._vocabulary.entries[FIRST_WORD:writable])
        written = tf.gather(spellings, tf.minimum(choices, writable - 1))
        story_tokens = tf.reshape(story_words, [tf.shape(story_words)[0], -1])
        copied = tf.gather(story_tokens, tf.maximum(choices - writable, 0), batch_dims=1)
        return tf.where(choices < writable, written, copied)

    def _respell(self, text: tf.Tensor) -> tf.Tensor:
        """An answer known from training gets its spelling and spacing, and a new one the usual spacing."""
        label = self.label_table.lookup(fold(text))
        known = tf.gather(strings(self._labels), tf.maximum(label, 0))
        new = tf.strings.regex_replace(text, _SPACED_SIGN, r"\1\2")
        return tf.where(label >= 0, known, new)


def to_answer(response: dict[str, Any]) -> Answer:
    """One row of `StoryQA.respond`'s outputs."""
    if not response["fits"]:
        raise InputError(ALL_LIMITS)
    if not response["has_question"]:
        return Answer.null("The question has no words.")
    if not response["has_story"]:
        return Answer.null("The story has no words.")
    return Answer.single(
        response["answer"].decode() or None,
        float(response["confidence"]),
        evidence=_evidence(response),
        left_out=int(response["left_out"]),
        notes=_notes(response),
        view=_view(response),
    )


def _evidence(response: dict[str, Any]) -> tuple[Evidence, ...]:
    pieces = zip(
        response["evidence"],
        response["evidence_weight"],
        response["evidence_step"],
        response["evidence_sentence"],
        strict=True,
    )
    return tuple(
        Evidence(text.decode(), float(weight), int(step), f"sentence {number}")
        for text, weight, step, number in pieces
        if text
    )


def _notes(response: dict[str, Any]) -> tuple[str, ...]:
    notes = []
    if response["names_a_stranger"]:
        notes.append("The question names something that is neither in the story nor in the training data.")
    elif not response["answer"]:
        notes.append("The story does not tell, or the model has not learned this kind of question.")
    passed_over = int(response["passed_over"])
    if passed_over:
        notes.append(f"Sentences, or parts of long ones, passed over as beside the point: {passed_over:,}.")
    left_out = int(response["left_out"])
    if left_out:
        notes.append(f"The model had no room for the story's first {left_out:,} sentences.")
    unseen_words = dict.fromkeys(response["unseen_words"].decode().split())
    if unseen_words:
        notes.append(f"Words that the model has not seen: {', '.join(unseen_words)}.")
    return tuple(notes)


def _view(response: dict[str, Any]) -> View:
    story_order = np.argsort(response["evidence_sentence"])
    return View.of("facts", response["evidence"][story_order], response["evidence_by_step"][story_order].T)
