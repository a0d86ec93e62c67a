"""Model folders that commit 69d899c wrote, and the answers that it gave from them. Never write them again."""

import json
import zipfile

import pytest

import keras_memqa as mq
from keras_memqa import catalog
from tests.processes import ROOT

FOLDERS = ROOT / "tests" / "format_1"
# By folder, or by name in the zoo. `babi` is the folder that the zoo had then.
RELEASED = json.loads((FOLDERS / "answers.json").read_text(encoding="utf-8"))
RELEASED_LAYERS = """AnswerDecoder AttentiveReader BilinearSimilarity EntityMarkers EpisodicMemory
ImpatientReader JoinFacts KeyValueMemory LinkedMemory LongBiLSTM PointerDecoder PositionEncoding RecentFacts
SplitFacts SymbolTable TemporalEncoding WordBlanking WordEmbedding"""


def assert_answers(qa, records):
    for released in records:
        answer = qa.ask(**released["request"])
        assert answer.text == released["answer"], released["request"]
        assert answer.confidence == pytest.approx(released["confidence"], abs=1e-4)
        assert [one.text for one in answer.answers] == released["answers"]
        assert (answer.evidence[0].text if answer.evidence else None) == released["evidence"]


@pytest.mark.parametrize("name", RELEASED)
def test_it_answers_as_released(name, monkeypatch):
    monkeypatch.chdir(FOLDERS)
    assert_answers(mq.load(name), RELEASED[name])


def test_the_folders_cover_every_task_and_every_released_layer():
    tasks = {json.loads(manifest.read_text())["task"] for manifest in FOLDERS.glob("*/memqa.json")}
    assert tasks == set(catalog.MODELS)
    configs = "".join(
        zipfile.Path(file, "config.json").read_text() for file in FOLDERS.glob("*/*/model.keras")
    )
    assert [name for name in RELEASED_LAYERS.split() if f"keras_memqa>{name}" not in configs] == []
