import inspect
import subprocess
import sys

import pytest
from typer.testing import CliRunner

import keras_memqa as mq
from keras_memqa import catalog, cli
from keras_memqa.cli.columns import Columns
from keras_memqa.cli.job import Job
from keras_memqa.cli.sources import Sources

STOCK = 'SKU,Product,Tags\nX1,Desk,"oak, large"\nX2,Lamp,"brass, small"\nX3,Chair,"pine, soft"\n'
NOTHING = Columns([], [])


def run(*words):
    """In this process, which has TensorFlow started already."""
    return CliRunner().invoke(cli.app, list(map(str, words)), catch_exceptions=False)


def triples(facts):
    return {fact[:3] for fact in facts}


def test_every_entry_names_a_task_class_and_options_that_exist():
    for task, models in catalog.MODELS.items():
        for entry in models.values():
            assert getattr(mq.tasks, entry.task_class.name).name == task
            options = {*entry.task_class.sources, *entry.task_class.needs}
            assert options <= set(inspect.signature(Job).parameters)


def test_the_default_model_goes_by_the_sources(write, tmp_path, caplog):
    caplog.set_level("INFO")
    assert Job("knowledge", tmp_path / "m", table=["a.csv"], key=["SKU"]).model_name == "table_reader"
    assert Job("knowledge", tmp_path / "m", facts=["a.txt"]).model_name == "kv_memnn"
    assert Job("knowledge", tmp_path / "m", table=["a.csv"], facts=["a.txt"]).model_name == "kv_memnn"
    vectors = write("vectors.txt", "tall 0.1 0.2\nhigh 0.1 0.3\n")
    assert Job("knowledge", tmp_path / "m", table=["a.csv"], vectors=vectors).model_name == "kv_memnn"
    assert "kv_memnn, since table_reader takes no --vectors" in caplog.text
    documents = {"documents": ["handbook"], "train": ["questions.csv"]}
    assert Job("knowledge", tmp_path / "m", **documents, encoder="e").model_name == "passage_reader"
    assert Job("knowledge", tmp_path / "m", **documents, entities=["e.txt"]).model_name == "kv_memnn"
    assert "kv_memnn, since passage_reader takes no --entities" in caplog.text


def test_every_file_of_a_repeated_option_is_read(write):
    sources = Sources(
        facts=[write("a.tsv", "Ana\tDesk\tH8\n"), write("b.tsv", "Bo\tDesk\tH9\n")],
        table=[write("a.csv", "SKU,Product\nX1,Desk\n"), write("b.csv", "Code,Name\nC1,Cy\n")],
        key=["code", "SKU"],
    )
    assert triples(sources.read_facts()) == {
        ("Ana", "Desk", "H8"),
        ("Bo", "Desk", "H9"),
        ("X1", "Product", "Desk"),
        ("C1", "Name", "Cy"),
    }
    documents, entities = Sources(
        documents=[write("mill.txt", "Ana built it."), write("barn.md", "Bo built it.")],
        entities=[write("a.txt", "Ana"), write("b.txt", "Bo")],
    ).read_documents()
    assert [document.title for document in documents] == ["mill", "barn"]
    assert entities == ["Ana", "Bo"]


@pytest.mark.parametrize(
    ("keys", "message"), [(["Code"], "no column 'Code'"), (["SKU", "Product"], "has an earlier --key")]
)
def test_a_key_that_would_not_be_used_is_refused(write, keys, message):
    with pytest.raises(mq.InputError, match=message):
        Sources(table=[write("a.csv", STOCK)], key=keys).read_facts()


def test_remembered_columns_give_way_to_given_ones_and_may_be_gone(write, caplog):
    remembered = Columns(["SKU"], ["Tags"])
    sources = Sources(table=[write("a.csv", STOCK)], key=["Product"])
    assert ("Desk", "Tags", "oak") in triples(sources.read_facts(remembered))
    assert sources.columns == Columns(["Product"], ["Tags"])
    sources = Sources(table=[write("b.csv", "Name,City\nAna,Cork\n")])
    assert triples(sources.read_facts(remembered)) == {("Ana", "City", "Cork")}
    assert sources.columns == NOTHING
    assert "made with --key 'SKU', but there is no such column" in caplog.text


def test_encoding_reaches_the_readers_and_ends_with_the_command(write, tmp_path, caplog):
    source = write("a.csv", "question,answer\nHow warm?,20°C\n", "cp1252")
    run("convert", source, tmp_path / "a.jsonl", "--encoding", "cp1252")
    assert mq.data.read_examples(tmp_path / "a.jsonl")[0].answers == ("20°C",)
    assert not caplog.messages
    mq.data.read_examples(source)
    assert "not Unicode" in caplog.text


def test_update_remembers_the_columns_and_keeps_nothing_of_what_it_removes(write, tmp_path):
    model = tmp_path / "m"
    first = write("first.csv", STOCK + "X4,Zanzibar,secret\n")
    options = ["--table", first, "--key", "SKU", "--split", "Tags", "--out", model, "--set", "epochs=1"]
    run("train", "knowledge", "--model", "kv_memnn", *options)
    for left in ["snapshot-0123456789ab/index.json", "unfinished/a.npz", "tuning/a.npz"]:
        write(f"m/{left}", "zanzibar")

    run("update", model, "--add", "--table", write("staff.csv", "Name,City\nAna,Cork\n"))
    run("update", model, "--table", write("second.csv", STOCK))
    facts = triples(mq.load(model).task.index.facts())
    assert {("X1", "Product", "Desk"), ("X1", "Tags", "oak")} <= facts
    files = [path for path in model.rglob("*") if path.is_file()]
    assert [file for file in files if b"zanzibar" in file.read_bytes().lower()] == []


def test_updates_at_once_all_count(write, tmp_path):
    """They also meet in making their copy of the zoo's model."""
    command = [sys.executable, "-m", "keras_memqa", "update", "plants", "--add", "--facts"]
    files = [write(f"{name}.tsv", f"{name}\tHeight\t9 cm\n") for name in ("Sage", "Woad")]
    updates = [subprocess.Popen([*command, file], cwd=tmp_path) for file in files]
    assert [update.wait() for update in updates] == [0, 0]
    facts = triples(mq.load(tmp_path / "plants").task.index.facts())
    assert {("Sage", "Height", "9 cm"), ("Woad", "Height", "9 cm"), ("Lavender", "Height", "60 cm")} <= facts
