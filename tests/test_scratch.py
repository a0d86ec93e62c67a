import signal

import pytest

from keras_memqa.data import Example, write_examples
from keras_memqa.knowledge import Fact, write_facts
from keras_memqa.scratch import scratch_folder
from tests.processes import python

STOPPED = """
import os, signal, sys
from keras_memqa.knowledge import Fact, write_facts

signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job starts with it ignored

def facts():
    yield from [Fact("Ana", "City", "Cork")] * 10_000
    os.kill(os.getpid(), int(sys.argv[2]))
    yield from [Fact("Bo", "City", "Oslo")] * 10_000

write_facts(facts(), sys.argv[1])
"""


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_a_stop_leaves_nothing(tmp_path, stop):
    python("-c", STOPPED, tmp_path / "facts.tsv", int(stop), status=-stop)
    assert not list(tmp_path.iterdir())


def test_what_a_kill_leaves_is_cleared_by_the_next_run(tmp_path):
    python("-c", STOPPED, tmp_path / "facts.tsv", int(signal.SIGKILL), status=-signal.SIGKILL)
    assert [entry.name[0] for entry in tmp_path.iterdir()] == ["."]
    write_facts([Fact("Ana", "City", "Cork")], tmp_path / "facts.tsv")
    assert [entry.name for entry in tmp_path.iterdir()] == ["facts.tsv"]


def test_a_folder_in_use_and_the_users_own_are_spared(write, tmp_path):
    draft = write(".writing-projects/draft.txt", "mine")
    with scratch_folder(tmp_path) as first, scratch_folder(tmp_path) as second:
        assert first.is_dir()
        assert second.is_dir()
    assert list(tmp_path.iterdir()) == [draft.parent]


def test_nothing_is_overwritten(write, tmp_path):
    mine = write("a.jsonl", "mine")
    with pytest.raises(FileExistsError):
        write_examples([Example("q", "", ("a",))], mine)
    assert mine.read_text() == "mine"
    assert list(tmp_path.iterdir()) == [mine]
