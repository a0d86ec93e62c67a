import json
import shutil
import signal
import threading
from concurrent.futures import ThreadPoolExecutor

import keras
import pytest

import keras_memqa as mq
from keras_memqa import storage
from tests.processes import python

ASKED = ("Where is Ana?", "Ana entered the lab. Bo went to the garden.")


def snapshot_of(folder):
    with storage.reading(folder) as stored:
        return stored.snapshot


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
    before = snapshot_of(folder)
    rooms.save(folder)
    assert list(folder.glob("snapshot-*")) == [snapshot_of(folder)] != [before]
    assert (folder / "notes.txt").read_text() == "mine"


def test_a_failed_save_leaves_the_earlier_model(rooms, folder, monkeypatch):
    def full_disk(_):
        raise OSError(28, "No space left on device")

    before = snapshot_of(folder)
    monkeypatch.setattr(rooms.task, "save", full_disk)
    with pytest.raises(OSError, match="No space"):
        rooms.save(folder)
    assert snapshot_of(folder) == before
    assert len(list(folder.glob("snapshot-*"))) == 1


KILLED = """
import os, pathlib, sys
from keras_memqa import storage
with storage.writing(pathlib.Path(sys.argv[1]), "story") as snapshot:
    (snapshot / "model.keras").write_text("half")
    os._exit(9)
"""


def test_a_killed_save_leaves_the_earlier_model_and_does_not_block_the_next(rooms, folder, tmp_path):
    before = snapshot_of(folder)
    for target in (folder, tmp_path / "new"):
        python("-c", KILLED, target, status=9)
    assert snapshot_of(folder) == before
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


def save_text(folder, text):
    with storage.writing(folder, "story") as snapshot:
        (snapshot / "first").write_text(text)
        (snapshot / "second").write_text(text)


def load_text(folder):
    with storage.reading(folder) as stored:
        text = (stored.snapshot / "first").read_text()
        assert (stored.snapshot / "second").read_text() == text
        return text


def test_a_save_waits_for_a_load_before_it_removes_the_old_model(tmp_path):
    save_text(tmp_path, "old")
    with ThreadPoolExecutor() as pool:
        with storage.reading(tmp_path) as stored:
            saving = pool.submit(save_text, tmp_path, "new")
            while load_text(tmp_path) == "old":
                pass
            with pytest.raises(TimeoutError):
                saving.result(timeout=0.2)
            assert (stored.snapshot / "second").read_text() == "old"
        saving.result()
    assert not stored.snapshot.exists()


def test_changes_at_once_all_count_and_loads_between_them_are_whole(tmp_path):
    def add(letter):
        for _ in range(10):
            with storage.locked(tmp_path):
                save_text(tmp_path, load_text(tmp_path) + letter)

    def watch():
        while not done.is_set():
            load_text(tmp_path)

    save_text(tmp_path, "")
    done = threading.Event()
    with ThreadPoolExecutor(4) as pool:
        watching = pool.submit(watch)
        try:
            list(pool.map(add, "abc"))
        finally:
            done.set()
        watching.result()
    assert sorted(load_text(tmp_path)) == sorted("abc" * 10)


def test_a_load_writes_nothing_so_the_folder_may_be_read_only(folder):
    (folder / ".memqa.lock").unlink(missing_ok=True)
    before = {path: path.stat().st_mtime_ns for path in [folder, *folder.rglob("*")]}
    mq.load(folder)
    assert {path: path.stat().st_mtime_ns for path in [folder, *folder.rglob("*")]} == before


def test_a_terminated_save_leaves_no_snapshot(tmp_path):
    save_text(tmp_path, "old")
    terminated = KILLED.replace("os._exit(9)", "os.kill(os.getpid(), 15)")
    python("-c", terminated, tmp_path, status=-signal.SIGTERM)
    assert list(tmp_path.glob("snapshot-*")) == [snapshot_of(tmp_path)]
    assert load_text(tmp_path) == "old"
