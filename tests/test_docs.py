"""The examples, and the Python in the README and the manual, run as written."""

import json
import re
import runpy
import sys

import pytest

import keras_memqa as mq
from tests.processes import ROOT, TASK_SCRIPTS

PAGES = [page for page in [ROOT / "README.md", *ROOT.glob("docs/*.md")] if "```python" in page.read_text()]
# The clients need a server: see tests/serving.
SCRIPTS = sorted(set(ROOT.glob("examples/*.py")) - set(ROOT.glob("examples/*_client.py")))
RUN_ELSEWHERE = [*TASK_SCRIPTS.values(), "babi_rnn.py", "ask_a_handbook.py"]
SCRIPTS = [script for script in SCRIPTS if script.name not in RUN_ELSEWHERE]
PRINTS = {
    "ask_a_spreadsheet.py": r"(?s)\$8\? 2\n.*Nursery\? Rosemary\n.*toxic\? No answer.*answers: \$4.54,",
    "export_story_model.py": r"serving/rooms/1 answers: attic",
    "facts_as_embeddings.py": r"60 cm\nLavender \$2.80",
    "from_baseline_to_memory.py": r"(?s)babi_rnn +\d+%.*\+ KeyValueMemory \+ EpisodicMemory +\d+%",
    "layer_in_your_model.py": r"validation accuracy: (9\d|100)%",
    "memory_network.py": r"answer: lab",
    "tune_with_keras_tuner.py": r"test accuracy: (9\d|100)%\nlab\n",
    "table_to_export.py": r"(?s)lavender\? \['60 cm'\].*toxic\? \[\].*answers: \$2.80",
}


@pytest.mark.parametrize("script", SCRIPTS, ids=lambda path: path.name)
def test_example(script, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "argv", [script.name, "1"])  # one epoch or trial, where a script takes a count
    runpy.run_path(str(script))
    assert re.search(PRINTS[script.name], capsys.readouterr().out)


def test_babi_rnn_reads_the_published_files_and_learns(write, monkeypatch, capsys):
    splits = mq.data.generate_stories("location", sizes=(600, 100), sentences=(3, 4))
    for split, examples in zip(("train", "test"), splits, strict=True):
        lines = []
        for example in examples:
            sentences = [
                *re.findall(r"\S[^.]*\.", example.context),
                f"{example.question}\t{example.answers[0]}\t1",
            ]
            lines += [f"{number} {sentence}\n" for number, sentence in enumerate(sentences, 1)]
        folder = write(f"qa1_where_{split}.txt", "".join(lines)).parent
    monkeypatch.setattr(sys, "argv", ["babi_rnn.py", str(folder), "--epochs", "4"])
    runpy.run_path(str(ROOT / "examples" / "babi_rnn.py"))
    baseline, with_memory = map(float, re.findall(r"([\d.]+)% on the test", capsys.readouterr().out))
    assert min(baseline, with_memory) > 30  # chance is one in six


def test_notebook(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = {}
    for cell in json.loads((ROOT / "examples" / "keras_way.ipynb").read_text())["cells"]:
        if cell["cell_type"] == "code":
            exec("".join(cell["source"]), names)
    assert names["answer"].text == "garden"
    assert "Ana went to the garden." in names["answer"]._repr_html_()


@pytest.mark.parametrize("page", sorted(PAGES), ids=lambda path: path.name)
def test_page(page, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    for code in re.findall(r"(?s)```python\n(.*?)```", page.read_text()):
        exec(code, {})
    expected = {"stories.md": "lab ", "keras.md": "lab\n", "knowledge.md": "$2.80\n$3.10 "}
    expected["table_reader.md"] = "1 count of rows where Country is Peru and Price is over 8\n"
    assert capsys.readouterr().out.startswith(expected.get(page.name, ""))


def test_links_lead_somewhere():
    for page in [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]:
        for target in re.findall(r"\]\((?!http)([^)#]+)", page.read_text()):
            assert (page.parent / target).exists(), f"{page.name}: {target}"
