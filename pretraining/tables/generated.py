"""From scenes to questions with labels."""

import random
from collections.abc import Sequence
from typing import NamedTuple

import tensorflow as tf

from keras_memqa.knowledge.programs.program import OF_ROWS, Comparison, Operation, Tag
from keras_memqa.knowledge.programs.words import split_words
from keras_memqa.tasks.knowledge.tables.labels import CANNOT, MISSING, Label, Mention
from keras_memqa.text.tokenizer import strings
from pretraining.tables.questions.habits import as_typed, with_courtesies
from pretraining.tables.questions.kinds import composed_question
from pretraining.tables.questions.marks import MARKED, Asked, Meaning, Unfit, unmarked
from pretraining.tables.questions.written import written_question
from pretraining.tables.scenes import Scene

_LONGEST_QUESTION = 150  # characters
_TRIES_A_QUESTION = 3


class Labelled(NamedTuple):
    question: str
    labels: list[Label]


class _Span(NamedTuple):
    """A marked value: the question's words from `start` to before `end`."""

    meaning: Meaning
    start: int
    end: int


def questions_about(
    scenes: Sequence[Scene], count: int, written_share: float, rng: random.Random
) -> list[Labelled]:
    """Up to `count` questions, of which `written_share` are tried from those that a subject has whole."""
    drawn = _drawn(scenes, count, written_share, rng)
    all_spans = _spans([asked for asked, _ in drawn])
    labelled = []
    for (asked, scene), spans in zip(drawn, all_spans, strict=True):
        # A value that is no word of its own cannot be pointed at.
        if all(span.start < span.end for span in spans):
            labelled.append(Labelled(unmarked(asked.text), [_label(asked, scene, spans)]))
    return labelled


def _drawn(
    scenes: Sequence[Scene], count: int, written_share: float, rng: random.Random
) -> list[tuple[Asked, Scene]]:
    drawn = []
    for _ in range(_TRIES_A_QUESTION * count):
        scene = rng.choice([scenes[0], *scenes])  # the first is asked about twice as often
        is_written = bool(scene.subject.questions) and rng.random() < written_share
        try:
            asked = written_question(scene, rng) if is_written else composed_question(scene, rng)
        except Unfit:
            continue
        if len(unmarked(asked.text)) > _LONGEST_QUESTION:
            continue
        # Written questions come with courtesies of their own.
        text = asked.text if is_written else with_courtesies(asked.text, rng)
        drawn.append((asked._replace(text=as_typed(text, rng)), scene))
        if len(drawn) == count:
            break
    return drawn


def _spans(questions: Sequence[Asked]) -> list[list[_Span]]:
    """A value's place among the words is the number of words before it. All are counted in one call."""
    beginnings = []
    for asked in questions:
        for value in MARKED.finditer(asked.text):
            beginnings.append(unmarked(asked.text[: value.start()]))
            beginnings.append(unmarked(asked.text[: value.end()]))
    counts = iter(_word_counts(strings(beginnings)).numpy().tolist())

    all_spans = []
    for asked in questions:
        spans = []
        for value in MARKED.finditer(asked.text):
            meaning = asked.meanings[int(value["meaning"])]
            spans.append(_Span(meaning, start=next(counts), end=next(counts)))
        all_spans.append(spans)
    return all_spans


@tf.function(input_signature=[tf.TensorSpec([None], tf.string)], autograph=False)
def _word_counts(texts: tf.Tensor) -> tf.Tensor:
    return split_words(texts).row_lengths()


def _label(asked: Asked, scene: Scene, spans: list[_Span]) -> Label:
    """The question's program, or `MISSING` if it needs a column that the tables lack."""
    if asked.operation == Operation.CANNOT:
        return CANNOT
    target = asked.target.place if asked.target else 0
    by = asked.by.place if asked.by else 0
    if asked.operation is None or target is None or by is None:
        return MISSING

    mentions = []
    tagged = {}
    for (field, comparison, is_alternative), start, end in spans:
        if isinstance(field, Tag):
            tagged[field] = start
        elif field.place is None:
            return MISSING
        else:
            mention = Mention(start, end, field.place, comparison, is_alternative)
            mentions.append(_with_first_twin(mention, scene))
    return Label(
        asked.operation,
        targets=scene.own if asked.operation in OF_ROWS else (target,),
        by=by,
        order=asked.order,
        mentions=tuple(mentions),
        limit_word=tagged.get(Tag.LIMIT),
        place_word=tagged.get(Tag.PLACE),
    )


def _with_first_twin(mention: Mention, scene: Scene) -> Mention:
    """Either twin would do, so always the first is taught. Without its twin, a column stands alone."""
    if mention.comparison != Comparison.EITHER:
        return mention
    twins = {}
    for field in scene.fields.values():
        if field.attribute.twin:
            twins[field.place] = scene.fields[field.attribute.twin].place
    twins |= {twin: place for place, twin in twins.items()}
    twin = twins.get(mention.column)
    if twin is None:
        return mention._replace(comparison=Comparison.IS)
    return mention._replace(column=min(twin, mention.column))
