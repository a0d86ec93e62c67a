"""What `table_reader` is trained on."""

import random

import pytest

from keras_memqa.knowledge.programs.program import Comparison, Operation, Order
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


def test_generated_labels_point_at_the_values_in_their_questions(subjects):
    rng = random.Random(0)
    operations = set()
    are_in_their_column = []
    for _ in range(60):
        schema, scenes = draw_scenes(subjects, rng)
        columns = [column for table in schema.tables for column in table.columns]
        labelled = questions_about(scenes, 20, 0.4, rng)
        for (_, (label,)), keys in zip(
            labelled, keys_of_words([one.question for one in labelled]), strict=True
        ):
            operations.add(label.operation)
            for start, end, column, comparison, _ in label.mentions:
                if comparison == Comparison.IS and columns[column].kind == "text":
                    cells = " ".join(columns[column].cells).lower()
                    are_in_their_column.append(
                        keys[start].strip("_") in cells and keys[end - 1].strip("_") in cells
                    )
    assert operations >= {None, *Operation} - {Operation.MEDIAN, Operation.SORT}
    # The others are slips, other words for a cell, and names that are not there.
    assert 0.75 < sum(are_in_their_column) / len(are_in_their_column) < 0.95


def test_sql_becomes_a_label():
    (keys,) = keys_of_words(["Which 3 towns in Peru had the most fairs between 1990 and 1999?"])
    query = "SELECT town FROM fairs WHERE year BETWEEN 1990 AND 1999 AND land = 'Peru' GROUP BY town ORDER BY count(*) DESC LIMIT 3"
    label = sql.label_of(sql.tidied(query), keys, ["town", "year", "land"].index, (0, 1, 2))
    assert (label.operation, label.order, label.targets, label.limit_word) == (
        Operation.GROUP_COUNT,
        Order.HIGH,
        (0,),
        1,
    )
    assert [mention[:4] for mention in label.mentions] == [
        (4, 5, 2, Comparison.IS),
        (10, 11, 1, Comparison.AT_LEAST),
        (12, 13, 1, Comparison.AT_MOST),
    ]
