"""From scenes to questions with labels."""

import random
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import tensorflow as tf

from keras_memqa.knowledge.programs.program import OF_ROWS, Comparison, Operation
from keras_memqa.knowledge.programs.words import split_words
from keras_memqa.tasks.knowledge.tables.labels import CANNOT, MISSING, Label, Mention
from keras_memqa.text.tokenizer import strings
from pretraining.tables.clauses import LIMIT, MARKED, PLACE
from pretraining.tables.questions import Asked, Composer, Unfit, as_typed
from pretraining.tables.scenes import Field, Scene
from pretraining.tables.written import written_question

_LONGEST_QUESTION = 150  # characters


class Labelled(NamedTuple):
    question: str
    labels: list[Label]


def questions_about(
    scenes: Sequence[Scene], count: int, written_share: float, rng: random.Random
) -> list[Labelled]:
    drawn = list(_drawn(scenes, count, written_share, rng))
    # A value's place among the words is the number of words before it.
    starts = [
        MARKED.sub(r"\2", asked.text[:end])
        for asked, _ in drawn
        for value in MARKED.finditer(asked.text)
        for end in value.span()
    ]
    places = iter(_word_counts(strings(starts)).numpy().tolist())
    labelled = []
    for asked, scene in drawn:
        spans = [(int(value[1]), next(places), next(places)) for value in MARKED.finditer(asked.text)]
        if all(start < end for _, start, end in spans):
            labelled.append(Labelled(MARKED.sub(r"\2", asked.text), _labels(asked, scene, spans)))
    return labelled


def _drawn(
    scenes: Sequence[Scene], count: int, written_share: float, rng: random.Random
) -> Iterator[tuple[Asked, Scene]]:
    for _ in range(3 * count):
        scene = rng.choice([scenes[0], *scenes])
        is_written = bool(scene.subject.questions) and rng.random() < written_share
        try:
            asked = written_question(scene, rng) if is_written else Composer(scene, rng).compose()
        except Unfit:
            continue
        if len(MARKED.sub(r"\2", asked.text)) <= _LONGEST_QUESTION:
            yield as_typed(asked, rng, is_chatty=is_written), scene
            count -= 1
        if not count:
            return


@tf.function(input_signature=[tf.TensorSpec([None], tf.string)], autograph=False)
def _word_counts(texts: tf.Tensor) -> tf.Tensor:
    return split_words(texts).row_lengths()


def _labels(asked: Asked, scene: Scene, spans: list[tuple[int, int, int]]) -> list[Label]:
    if asked.operation == Operation.CANNOT:
        return [CANNOT]
    meanings = [(asked.meanings[index], start, end) for index, start, end in spans]
    fields = [
        one
        for one in (asked.target, asked.by, *(meaning.field for meaning, _, _ in meanings))
        if isinstance(one, Field)
    ]
    if asked.operation is None or any(field.place is None for field in fields):
        return [MISSING]

    mentions = tuple(
        Mention(start, end, meaning.field.place, meaning.comparison, meaning.is_alternative)  # type: ignore[arg-type]
        for meaning, start, end in meanings
        if isinstance(meaning.field, Field)
    )
    numbers = {meaning.field: start for meaning, start, _ in meanings if isinstance(meaning.field, str)}
    targets = scene.own if asked.operation in OF_ROWS else (asked.target.place,)  # type: ignore[union-attr]
    by = asked.by.place if asked.by else 0
    label = Label(asked.operation, targets, by, asked.order, mentions, numbers.get(LIMIT), numbers.get(PLACE))  # type: ignore[arg-type]
    return [_with_first_twin(label, scene)]


def _with_first_twin(label: Label, scene: Scene) -> Label:
    """Either twin would do, so always the first is taught. Without its twin, a column stands alone."""
    twins = {
        field.place: scene.fields[field.attribute.twin].place
        for field in scene.fields.values()
        if field.attribute.twin
    }
    twins |= {twin: place for place, twin in twins.items()}
    mentions = []
    for mention in label.mentions:
        if mention.comparison == Comparison.EITHER:
            twin = twins.get(mention.column)
            mention = (
                mention._replace(comparison=Comparison.IS)
                if twin is None
                else mention._replace(column=min(twin, mention.column))
            )
        mentions.append(mention)
    return label._replace(mentions=tuple(mentions))
