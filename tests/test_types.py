"""The package's names are imported on first use, and type checkers must still know them."""

import re

import pytest

import keras_memqa as mq
from tests.processes import ROOT, python

SCRIPT = """
import keras_memqa as mq

qa = mq.Answerer.build(mq.tasks.StoryQA.from_examples([]))
reveal_type(qa.task)
reveal_type(mq.load("babi").ask("Where?"))
mq.lode
"""


def test_mypy_knows_each_name(tmp_path):
    pytest.importorskip("mypy")
    names = [*mq.__all__, *(f"knowledge.{name}" for name in mq.knowledge.__all__)]
    script = tmp_path / "script.py"
    script.write_text(SCRIPT + "".join(f"reveal_type(mq.{name})\n" for name in names))
    printed = python("-m", "mypy", script, cwd=ROOT, status=1).stdout
    task, answer, *others = re.findall(r'Revealed type is "(.*)"', printed)
    assert task.endswith("StoryQA")
    assert answer.endswith("Answer")
    assert len(others) == len(names)
    assert "Any" not in others
    assert re.findall("error: (.*?) \\[", printed) == ['Module has no attribute "lode" ']
    assert all(getattr(mq, name) for name in mq.__all__)
