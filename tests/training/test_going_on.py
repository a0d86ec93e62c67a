"""`fit` on a trained model, and `train --from`."""

import dataclasses
import logging

import keras
import numpy as np
import pytest
from typer.testing import CliRunner

import keras_memqa as mq
from keras_memqa.cli import app
from keras_memqa.cli.going_on import GoingOn
from keras_memqa.errors import InputError
from keras_memqa.tasks.growth import warn_of_new_answers
from keras_memqa.tasks.story.rehearsal import with_short_answers
from keras_memqa.training.choices import choose
from keras_memqa.training.going_on.stages import plan_stages
from tests.test_format_1 import FOLDERS


@pytest.fixture(scope="module")
def new_stories():
    """With a new verb and a new place, beside old ones."""
    splits = mq.data.generate_stories(
        sizes=(300, 100), seed=1, sentences=(2, 7), places=["lab", "attic", "shed"]
    )
    return [
        [dataclasses.replace(one, context=one.context.replace("walked", "cycled")) for one in split]
        for split in splits
    ]


def accuracy(qa, examples):
    """Without the graph of `evaluate`, which takes a while to trace."""
    batches = qa.task.dataset(examples, 100)
    objective = qa.task.spec.objective
    return np.mean(
        np.concatenate([objective.correct(targets, qa.model(inputs)) for inputs, targets in batches])
    )


def test_the_command_teaches_new_words_keeps_the_old_and_leaves_its_source(
    rooms_folder, stories, new_stories, tmp_path
):
    mq.data.write_examples(new_stories[0], tmp_path / "new.jsonl")
    manifest = (rooms_folder / "memqa.json").read_text()
    arguments = ["--from", rooms_folder, "--train", tmp_path / "new.jsonl", "--out", tmp_path / "m"]
    CliRunner().invoke(
        app, ["train", "story", *map(str, arguments), "--set", "jit=false"], catch_exceptions=False
    )
    assert (rooms_folder / "memqa.json").read_text() == manifest
    assert not (tmp_path / "m" / "unfinished").exists()
    qa = mq.load(tmp_path / "m")
    assert accuracy(qa, new_stories[1]) >= 0.95
    assert accuracy(qa, stories[1]) >= 0.9


def test_old_weights_are_held_then_slowed_and_a_stopped_run_goes_on_to_the_same_weights(
    new_stories, tmp_path
):
    def fitted(stop_at=None, **arguments):
        def begin(epoch, _):
            if epoch == stop_at:
                raise KeyboardInterrupt
            tables.append(qa.model.get_layer(name).table.numpy()[qa.task.vocabulary.index["ana"]])

        keras.utils.set_random_seed(0)
        qa = mq.load(FOLDERS / "story")
        name = next(layer.name for layer in qa.model.layers if isinstance(layer, mq.layers.WordEmbedding))
        tables = []
        callback = keras.callbacks.LambdaCallback(on_epoch_begin=begin)
        settings = {"epochs": 2, "jit": False, "good_enough": 1.1}
        qa.fit(new_stories[1], verbose=False, callbacks=[callback], **settings, **arguments)
        return qa, tables

    whole, rows = fitted()
    moved = [np.abs(row - rows[0]).max() for row in rows]
    assert moved[:3] == [0, 0, 0], "the first run holds a trained row, and the second starts from it"
    assert 0 < moved[3] < 0.02
    assert all(weight.constraint is None for weight in whole.model.weights)

    with pytest.raises(KeyboardInterrupt):
        fitted(stop_at=3, checkpoints=tmp_path)
    resumed, rows = fitted(checkpoints=tmp_path)
    assert len(rows) == 3
    for weight, expected in zip(resumed.model.get_weights(), whole.model.get_weights(), strict=True):
        np.testing.assert_array_equal(weight, expected)


@pytest.mark.parametrize(
    ("settings", "old_data", "shares"),
    [
        ({}, False, [0, 0.03, 0.2]),
        ({"restarts": 1}, False, [0.03]),
        ({"learning_rate": 0.1, "restarts": 2}, False, [1, 1]),
        ({}, True, [1]),
    ],
)
def test_the_rate_is_lowered_unless_the_user_gives_one_or_the_old_data(
    rooms, stories, settings, old_data, shares
):
    stores = rooms.task.stores(stories[1], [], 0)
    choices = choose(rooms.model, rooms.model.recipe, settings, [])
    new_entries = {0: np.ones(1, bool)}
    stages = plan_stages(rooms.task, stores, choices, settings, [], new_entries, np.array([old_data]))
    assert stages.shares == shares
    assert stages.choices.recipe.linear_start == 0


def test_stories_with_only_long_answers_are_told_again_with_short_ones(rooms, stories):
    (long,) = mq.data.generate_stories(sizes=(60,), places=["boat shed", "bus stop", "old bus stop"])
    copies = with_short_answers(rooms.task, long, 0)[len(long) :]
    assert {len(example.answers[0].split()) for example in copies} == {1, 2, 3}
    for example in copies:
        assert example.context.split(".")[example.supporting[0] - 1].endswith(f"the {example.answers[0]}")
    assert with_short_answers(rooms.task, long + stories[1][:9], 0) == long + stories[1][:9]
    assert with_short_answers(rooms.task, [], 0) == []


def test_a_new_model_warns_of_answers_that_its_task_lacks(stories, new_stories, caplog):
    qa = mq.Answerer.build(mq.tasks.StoryQA.from_examples(stories[1]), "kv_memnn", hops=1)
    with caplog.at_level(logging.WARNING), pytest.raises(InputError, match="epochs"):
        qa.fit(new_stories[1], epochs=0)
    assert "may not learn them: shed" in caplog.text


def test_a_model_that_copies_warns_only_of_answers_that_it_cannot_copy(rooms, caplog):
    story = "Ana went to the Shed. Bo went to the bus stop."
    examples = [mq.Example("Where?", story, (answer,)) for answer in ("shed", "bus stop", "outside", "he")]
    with caplog.at_level(logging.WARNING):
        warn_of_new_answers(rooms.task, examples, ["words", "pointer"])
    assert "may not learn them: bus stop; he; outside." in caplog.text


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"task": "tag"}, "is a story model, so the command is `train story`"),
        ({"model": "linked"}, "is a memn2n; leave --model out"),
        ({"settings": ["hops=2"]}, "--set hops is for a new model"),
        ({"vectors": "glove.txt"}, "--vectors is for a new model"),
        ({"facts": ["facts.tsv"]}, "a story model holds no knowledge"),
        ({"train": None}, "give --train PATH"),
        ({"start": FOLDERS}, "not a model folder"),
    ],
)
def test_options_that_conflict_are_refused(options, message, tmp_path):
    usual = {"task": "story", "start": FOLDERS / "story", "train": ["new.jsonl"], "out": tmp_path}
    with pytest.raises(InputError, match=message):
        GoingOn(**usual | options)


def test_a_stopped_copy_of_a_zoo_model_does_not_hide_it(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "plants" / "unfinished").mkdir(parents=True)
    here = (tmp_path / "plants").relative_to(tmp_path)
    assert GoingOn("knowledge", here, start=here).model_name == "kv_memnn"
