"""What `table_reader` and `passage_reader` are trained on."""

import random

import pytest

from keras_memqa.knowledge.programs.program import Comparison, Operation, Order
from pretraining.passages import written
from pretraining.tables import sql
from pretraining.tables.encoding import keys_of_words
from pretraining.tables.generated import questions_about
from pretraining.tables.scenes import draw_scenes
from pretraining.tables.subjects import faults, read_subjects


@pytest.fixture(scope="module")
def subjects():
    return read_subjects(held_out=False) + read_subjects(held_out=True)


def test_the_subjects_keep_to_their_format(subjects):
    assert len(subjects) > 100
    assert [fault for subject in subjects for fault in faults(subject)] == []


def values_are_in_their_column(label, keys, columns):
    """For each value of a text column, whether its first and last words are in that column."""
    found = []
    for mention in label.mentions:
        column = columns[mention.column]
        if mention.comparison == Comparison.IS and column.kind == "text":
            cells = " ".join(column.cells).lower()
            ends = keys[mention.start], keys[mention.end - 1]
            found.append(all(key.strip("_") in cells for key in ends))
    return found


def test_generated_labels_point_at_the_values_in_their_questions(subjects):
    rng = random.Random(0)
    operations = set()
    found = []
    for _ in range(60):
        schema, scenes = draw_scenes(subjects, rng)
        columns = [column for table in schema.tables for column in table.columns]
        labelled = questions_about(scenes, 20, 0.4, rng)
        all_keys = keys_of_words([one.question for one in labelled])
        for one, keys in zip(labelled, all_keys, strict=True):
            (label,) = one.labels
            operations.add(label.operation)
            found += values_are_in_their_column(label, keys, columns)
    too_rare = {Operation.MEDIAN, Operation.SORT}
    assert operations >= {None, *Operation} - too_rare
    # The others are slips, other words for a cell, and names that are not there.
    assert 0.75 < sum(found) / len(found) < 0.95


def test_sql_becomes_a_label():
    (keys,) = keys_of_words(["Which 3 towns in Peru had the most fairs between 1990 and 1999?"])
    query = (
        "SELECT town FROM fairs WHERE year BETWEEN 1990 AND 1999 AND land = 'Peru' "
        "GROUP BY town ORDER BY count(*) DESC LIMIT 3"
    )
    label = sql.label_of(sql.tidied(query), keys, ["town", "year", "land"].index, (0, 1, 2))
    assert label.operation == Operation.GROUP_COUNT
    assert label.order == Order.HIGH
    assert label.targets == (0,)
    assert label.limit_word == 1
    assert [mention[:4] for mention in label.mentions] == [
        (4, 5, 2, Comparison.IS),
        (10, 11, 1, Comparison.AT_LEAST),
        (12, 13, 1, Comparison.AT_MOST),
    ]


def test_the_written_answers_stand_in_their_sections_and_no_document_gives_the_questions_away():
    collections = [*written.for_the_reader(), written.for_the_decision()]
    questions = [question for collection in collections for question in collection.questions]
    assert len(questions) > 5000
    answerable = [question for question in questions if question.answers]
    assert [one.question for one in answerable if one.answers[0] not in " ".join(one.context.split())] == []
    for collection in collections:
        text = " ".join(document.text for document in collection.documents)
        assert f"{collection.questions[0].question} =>" not in text
