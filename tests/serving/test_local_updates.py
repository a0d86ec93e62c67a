"""How `serve` follows its folder."""

import weakref

import pytest
import tensorflow as tf

from keras_memqa.errors import InputError
from keras_memqa.serving.local import watcher
from tests.serving.local import Splitter, serving


def answer(client):
    return client.predict({"inputs": ["?"]})[1]["outputs"]["answer"][0]


def states(client):
    statuses = client.send("/v1/models/m")[1]["model_version_status"]
    return {status["version"]: status["state"] for status in statuses}


def lookup_table():
    return tf.lookup.StaticHashTable(tf.lookup.KeyValueTensorInitializer(["a"], [1]), 0)


@pytest.fixture
def manifest(write):
    return write("memqa.json", "old")


def test_the_old_model_answers_until_the_new_is_warm_and_is_then_freed(manifest):
    meanwhile = []
    shared = lookup_table()

    class Loaded(Splitter):
        def __init__(self, _):
            super().__init__(mark=manifest.read_text())
            self.task.resources = [lookup_table(), shared]

        def respond(self, *columns):
            if self.mark == "new" and not self.batch_sizes:
                meanwhile.append(answer(client))
            return super().respond(*columns)

    with serving(manifest.parent, Loaded) as client:
        client.watcher.refresh()
        assert states(client) == {"1": "AVAILABLE"}
        old = weakref.ref(client.watcher.current.answerer)
        handle = old().task.resources[0].resource_handle
        manifest.write_text("new")
        client.watcher.refresh()
        assert (meanwhile, answer(client)) == (["old?"], "new?")
        assert states(client) == {"2": "AVAILABLE"}
        assert old() is None
        assert shared.size() == 1
        with pytest.raises(tf.errors.NotFoundError):
            tf.raw_ops.LookupTableSizeV2(table_handle=handle)


def test_a_failed_load_keeps_the_old_model_says_so_once_and_is_tried_again(manifest, monkeypatch, caplog):
    missing = []

    def load(_):
        if missing:
            raise InputError(f"{missing[0]} is missing")
        return Splitter(mark=manifest.read_text())

    monkeypatch.setattr(watcher, "_RETRY_SECONDS", 0)
    with serving(manifest.parent, load) as client:
        missing.append("model.keras")
        manifest.write_text("new")
        client.watcher.refresh()
        client.watcher.refresh()
        assert answer(client) == "old?"
        assert states(client) == {"1": "AVAILABLE", "2": "END"}
        assert "update failed to load" in client.send("/")[1]
        assert caplog.text.count("model.keras is missing") == 1
        missing.clear()
        client.watcher.refresh()
        assert (answer(client), states(client)) == ("new?", {"2": "AVAILABLE"})


def test_a_removed_folder_is_not_replaced_by_the_zoo_s_model_of_its_name(manifest, caplog):
    models = iter([Splitter(mark="own"), Splitter(mark="zoo")])
    with serving(manifest.parent, lambda _: next(models)) as client:
        manifest.unlink()
        client.watcher.refresh()
        assert answer(client) == "own?"
        assert "memqa.json is gone" in caplog.text
