"""Small, untrained model folders of format 2, and the answers that they gave. Never write them again."""

import json

import pytest

import keras_memqa as mq
from tests.processes import ROOT
from tests.test_format_1 import assert_answers

FOLDERS = ROOT / "tests" / "format_2"
STORED = json.loads((FOLDERS / "answers.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("name", STORED)
def test_it_answers_as_it_did(name, monkeypatch):
    monkeypatch.chdir(FOLDERS)
    assert_answers(mq.load(name), STORED[name])
