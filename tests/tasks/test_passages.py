"""`passage_reader`: with its shipped weights on documents that are new to it, and with tiny networks."""

import contextlib
import io
import json
import runpy
import sys
from unittest import mock

import numpy as np
import pytest
import tensorflow as tf
from typer.testing import CliRunner

import keras_memqa as mq
from keras_memqa import cli, pages
from keras_memqa.cli import terminal
from keras_memqa.knowledge import Document
from keras_memqa.knowledge.passages import vectors
from keras_memqa.tasks.knowledge.passages.responses import names_in
from keras_memqa.text.pretrained.adapters import save_adapter, with_adapter
from keras_memqa.text.pretrained.checkpoint import Checkpoint
from keras_memqa.text.pretrained.encoder import SentenceEncoder
from keras_memqa.text.pretrained.network import network_of
from tests.processes import ROOT
from tests.serving.c_api import served
from tests.serving.rules import check_server_rules
from tests.tiny import checkpoints

MANUAL = """\
# Kiln

Zoë's “kiln” <b onclick="x">fires</b> pots & `<script>`.
It was designed by Ana Ruiz, Ben Okafor and Chloe de Vries.

## Options

- `--cool-slowly` keeps the door shut until the pots are cold.
- `--dry-run` prints the schedule and heats nothing.

Set the environment variable `KILN_MAX_HEAT` to limit the temperature. The default is 1,240 degrees.
"""


@pytest.fixture(scope="module")
def example():
    """The example script's last model, and what it printed."""
    with mock.patch.object(sys, "argv", [""]), contextlib.redirect_stdout(io.StringIO()) as printed:
        names = runpy.run_path(str(ROOT / "examples" / "ask_a_handbook.py"))
    return names["qa"], printed.getvalue()


@pytest.fixture(scope="module")
def handbook(example, tmp_path_factory):
    path = tmp_path_factory.mktemp("documents") / "kiln.md"
    path.write_text(MANUAL)
    qa, _ = example
    return qa.with_task(qa.task.with_more_documents(mq.knowledge.read_documents(path)))


def test_the_example_answers_says_null_and_takes_up_a_change(example):
    _, printed = example
    assert "a year\n  27" in printed
    assert "Leave > Annual leave [" in printed
    assert "discount?\n  No answer." in printed
    assert "blue gate" in printed.splitlines()[-1]


@pytest.mark.parametrize(
    ("question", "expected", "heading"),
    [
        ("how much can I spend on a hotel", "$140", "Expenses > Travel"),
        ("Who has to sign off if I go over the limit?", "site manager", "Expenses > Travel"),
        ("which flag shows the schedule without heating", "--dry-run", "Kiln > Options"),
        ("What env var caps the temperature?", "KILN_MAX_HEAT", "Kiln > Options"),
    ],
)
def test_an_answer_is_marked_in_its_passage(handbook, question, expected, heading):
    answer = handbook.ask(question)
    best = answer.evidence[0]
    assert expected in answer.text
    assert len(answer.text) <= len(expected) + 10
    assert (best.heading, best.parts[1]) == (heading, answer.text)


def test_a_null_still_shows_the_closest_passages(handbook):
    answer = handbook.ask("How long is maternity leave?")
    assert (answer.text, answer.answers, answer.confidence) == (None, (), 0)
    assert answer.evidence[0].heading.startswith("Leave")
    assert answer.evidence[0].source.split(", ")[0].endswith("leave.md")
    assert [passage.span for passage in answer.evidence] == [None] * 5


def test_names_are_split_and_the_marked_text_stays_text(handbook, capsys):
    answer = handbook.ask("Who designed the kiln?")
    assert answer.headline == "Ana Ruiz; Ben Okafor; Chloe de Vries"
    assert answer.text == "Ana Ruiz"
    terminal.print_answer(answer)
    assert "by >>Ana Ruiz, Ben Okafor and Chloe de Vries<<." in " ".join(capsys.readouterr().out.split())
    page = pages.answers_page([answer])
    assert "by <mark>Ana Ruiz, Ben Okafor and Chloe de Vries</mark>." in page
    assert "<script" not in page
    assert "kiln.md, line 3" in page


@pytest.mark.parametrize(
    "text", ["Trinidad and Tobago", "Paris, Texas", "salt, oil and rice", "Bo Li, Jr. and Al Wu"]
)
def test_what_only_looks_like_a_list_of_names_stays_whole(text):
    assert names_in(tf.constant(text)).numpy().tolist() == [text.encode()]


def test_example_questions_teach_it_to_hold_back_and_gaps_are_staged(handbook):
    questions = ["how much can I spend on a hotel", "what's the daily limit for food", "mileage rate"]
    (inputs, targets), _ = handbook.task.training_data(
        [
            mq.Example(one, answers=answer)
            for one, answer in zip(questions, ["$140", "$45", "$0.40"], strict=True)
        ],
        [],
        seed=0,
    )
    assert np.any(targets["fit"].to_tensor(), axis=1).tolist() == [True, True, True, False]
    assert inputs["features"].shape[0] == 4

    start = handbook.model.get_weights()
    try:
        assert handbook.ask(questions[0]).text
        handbook.fit([mq.Example(questions[0])], verbose=False, learning_rate=0.1)
        assert handbook.ask(questions[0]).text is None
    finally:
        handbook.model.set_weights(start)


def run(*words):
    return CliRunner().invoke(cli.app, list(map(str, words)), catch_exceptions=False)


@pytest.fixture
def encoded(monkeypatch):
    """The texts that any encoder is given."""
    texts = []
    encode = SentenceEncoder.encode
    monkeypatch.setattr(
        SentenceEncoder, "encode", lambda self, more: texts.extend(more) or encode(self, more)
    )
    return texts


def test_from_a_folder_through_updates_to_an_export(write, tmp_path, encoded, caplog):
    folder, model = write("docs/a.md", "# Tea\n\nGreen tea. Black tea.").parent, tmp_path / "model"
    write("docs/deep/b.txt", "The cat naps. " + "語" * 900)
    options = [word for role, path in checkpoints().items() for word in (f"--{role}", path)]
    run("train", "knowledge", "--documents", folder, "--out", model, *options)
    assert "learned with another encoder and reranker and reader" in caplog.text
    assert not (model / "unfinished").exists()

    encoded.clear()
    run("update", model, "--add", "--documents", write("docs/a.md", "# Tea\n\nGreen tea. White tea."))
    assert [text for text in encoded if text.startswith(("Tea", "b"))] == ["Tea: White tea."]
    assert b"Black" not in next(model.glob("*/passages.json")).read_bytes()
    with pytest.raises(mq.InputError, match="--documents alone"):
        run("update", model, "--facts", write("facts.txt", "a|b|c"))

    qa = mq.load(model)
    qa = qa.with_task(qa.task.with_threshold(None))
    version = qa.export(tmp_path / "serving")
    check_server_rules(version)
    questions = ["teas?", "cat 語", "", "?!", "x" * 2000, "tea " * 200, "\udcff\udcfe ( \\"]
    together, none = served((version, {"question": questions}), (version, {"question": []}))
    for row, answer in enumerate(map(qa.ask, questions[:2])):
        assert together["answer"][row] == answer.text
        assert together["confidence"][row] == pytest.approx(answer.confidence, abs=1e-4)
        assert list(filter(None, together["evidence_source"][row])) == [one.source for one in answer.evidence]
        assert answer.text in answer.evidence[0].heading + answer.evidence[0].text
        assert json.loads(json.dumps(answer.to_json()))["evidence"][0]["heading"]
    assert together["answer"][2:] == [""] * 5
    assert all(together["reason"][2:])
    assert none["answer"] == []


def test_a_stopped_indexing_goes_on(tmp_path, monkeypatch, encoded):
    monkeypatch.setattr(vectors, "_KEYS_IN_A_PART", 2)
    encoder = SentenceEncoder.from_preset(checkpoints()["encoder"])
    keys = ["tea", "cat", "teas", "cats", "tea cat", "tea"]
    stop = mock.patch("rich.progress.Progress.advance", side_effect=[None, KeyboardInterrupt])
    with stop, pytest.raises(KeyboardInterrupt):
        vectors.vectors_of(encoder, keys, {}, tmp_path)
    encoded.clear()
    resumed = vectors.vectors_of(encoder, keys, {}, tmp_path)
    assert set(encoded) & set(keys) == {"tea cat"}
    np.testing.assert_allclose(resumed, vectors.vectors_of(encoder, keys, {}), atol=1e-3)


def test_a_checkpoint_in_the_wrong_role_is_refused():
    swapped = checkpoints() | {"reader": checkpoints()["reranker"]}
    with pytest.raises(mq.InputError, match="it is for --reranker; --reader needs"):
        mq.tasks.PassageQA.from_documents([Document("Tea", "Green.")], **swapped)


def test_a_merged_adapter_computes_what_was_trained(tmp_path):
    checkpoint = Checkpoint.open(checkpoints()["reader"])
    trained = network_of(checkpoint, rank=2)
    for name in ("words", "positions", "segments", "norm"):
        trained.get_layer(name).trainable = False
    rng = np.random.default_rng(0)
    for weight in trained.trainable_weights:
        weight.assign_add(rng.normal(0, 0.3, weight.shape))
    save_adapter(trained, tmp_path / "adapter")
    ids = np.array([[2, 4, 6, 3]])
    inputs = {"token_ids": ids, "padding_mask": np.ones_like(ids), "segment_ids": np.zeros_like(ids)}
    merged = network_of(with_adapter(checkpoint, tmp_path / "adapter"))
    np.testing.assert_allclose(merged(inputs)["span_logits"], trained(inputs)["span_logits"], atol=0.01)
