import json
import shutil

import keras
import pytest

import keras_memqa as mq
from keras_memqa import storage
from tests.processes import python

ASKED = ("Where is Ana?", "Ana entered the lab. Bo went to the garden.")


@pytest.fixture
def folder(rooms_folder, tmp_path):
    return shutil.copytree(rooms_folder, tmp_path / "copy")


def test_a_moved_model_answers_as_before(rooms, folder, stories):
    loaded = mq.load(folder)
    assert loaded.ask(*ASKED) == rooms.ask(*ASKED)
    assert loaded.record == rooms.record
    assert loaded.evaluate(stories[0][:5])["seen_in_training"] == 5


def test_saving_again_replaces_the_model_and_spares_other_files(rooms, folder):
    (folder / "notes.txt").write_text("mine")
    before = storage.open_model(folder)[1]
    rooms.save(folder)
    assert list(folder.glob("snapshot-*")) == [storage.open_model(folder)[1]] != [before]
    assert (folder / "notes.txt").read_text() == "mine"


def test_a_failed_save_leaves_the_earlier_model(rooms, folder, monkeypatch):
    def full_disk(_):
        raise OSError(28, "No space left on device")

    before = storage.open_model(folder)
    monkeypatch.setattr(rooms.task, "save", full_disk)
    with pytest.raises(OSError, match="No space"):
        rooms.save(folder)
    assert storage.open_model(folder) == before
    assert len(list(folder.glob("snapshot-*"))) == 1


KILLED = """
import os, pathlib, sys
from keras_memqa import storage
with storage.writing(pathlib.Path(sys.argv[1]), "story") as snapshot:
    (snapshot / "model.keras").write_text("half")
    os._exit(9)
"""


def test_a_killed_save_leaves_the_earlier_model_and_does_not_block_the_next(rooms, folder, tmp_path):
    before = storage.open_model(folder)
    for target in (folder, tmp_path / "new"):
        python("-c", KILLED, target, status=9)
    assert storage.open_model(folder) == before
    rooms.save(tmp_path / "new")
    assert len(list((tmp_path / "new").glob("snapshot-*"))) == 1


def test_a_folder_that_holds_something_else_is_refused(rooms, write, tmp_path):
    thesis = write("thesis.txt", "mine")
    for target, message in [
        (tmp_path, "holds 'thesis.txt'"),
        (thesis, "is a file"),
        (thesis / "x", "is a file"),
    ]:
        with pytest.raises(mq.InputError, match=message):
            rooms.save(target)
    assert list(tmp_path.iterdir()) == [thesis]


@pytest.mark.parametrize("name", ["memqa.json", "model.keras", "task.json", "seen.npy"])
@pytest.mark.parametrize(
    "damage", [lambda file: file.unlink(), lambda file: file.write_bytes(file.read_bytes()[:-9])]
)
def test_a_damaged_file_is_named(folder, name, damage):
    damage(next(folder.rglob(name)))
    with pytest.raises(mq.InputError, match=name):
        mq.load(folder)


@pytest.mark.parametrize(
    ("change", "message"), [({"format_version": 99}, "upgrade"), ({"snapshot": ".."}, "outside")]
)
def test_a_manifest_that_cannot_be_followed(folder, change, message):
    manifest = folder / "memqa.json"
    manifest.write_text(json.dumps(json.loads(manifest.read_text()) | change))
    with pytest.raises(mq.InputError, match=message):
        mq.load(folder)


def test_a_model_that_holds_code_is_not_run(rooms, tmp_path):
    inputs = keras.Input((1,))
    mq.Answerer(rooms.task, keras.Model(inputs, keras.layers.Lambda(lambda x: x)(inputs))).save(tmp_path)
    with pytest.raises(mq.InputError, match="cannot be opened"):
        mq.load(tmp_path)
