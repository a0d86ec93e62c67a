import json
import os

import pytest

from keras_memqa.data import write_examples
from tests.processes import cli, python

WITHOUT_TENSORFLOW = """
import sys

class Refusing:
    def find_spec(self, name, *_):
        assert name not in ("tensorflow", "keras"), name

sys.meta_path.insert(0, Refusing())
from keras_memqa.cli import main
main()
"""


@pytest.fixture
def folder(stories, write, tmp_path):
    write_examples(stories[0], tmp_path / "train.jsonl")
    write_examples(stories[1] + stories[0][:3], tmp_path / "test.jsonl")
    write("story.txt", "Ana entered the lab.\r\nBo went to the garden.\r\n\x1b[2J Chen sneezed.", "utf-16")
    write("broken.jsonl", '{"question": "q", "answer": "a"}\n{')
    return tmp_path


def test_from_a_file_to_a_saved_model(folder):
    trained = cli(
        "train",
        "story",
        "--model",
        "memn2n",
        "--train",
        "train.jsonl",
        "--out",
        "m",
        "--set",
        "hops=2",
        "--tensorboard",
        cwd=folder,
    )
    assert not trained.stdout
    assert all(line.startswith(("Training", "run ", "Kept", "Saved")) for line in trained.stderr.splitlines())
    assert next(folder.glob("m/snapshot-*/learning_curve.png")).read_bytes().startswith(b"\x89PNG")
    assert list(folder.glob("m/tensorboard/*/validation/events.*"))
    assert not (folder / "m" / "unfinished").exists()
    (folder / "train.jsonl").unlink()

    evaluated = cli("evaluate", "m", "--test", "test.jsonl", "--json", cwd=folder)
    assert json.loads(evaluated.stdout)["accuracy"] > 0.95
    assert evaluated.stderr == "3 of these examples were seen in training.\n"

    asked = cli(
        "ask", "m", "--context", "story.txt", "--json", stdin="Where is Ana?\n\nWhere is Bo?\n", cwd=folder
    )
    replies = [json.loads(line) for line in asked.stdout.splitlines()]
    assert [reply["answer"] for reply in replies] == ["lab", None, "garden"]
    assert replies[0]["answers"] == [{"text": "lab", "score": replies[0]["confidence"]}]
    assert set(replies[0]["evidence"][0]) == {"text", "weight", "step", "source"}
    assert not asked.stderr

    exported = cli("export", "m", "serving", cwd=folder)
    assert (folder / exported.stdout.strip() / "saved_model.pb").is_file()
    assert not exported.stderr


def test_from_a_table_to_an_answer_and_a_changed_fact(write, tmp_path):
    write("staff.csv", "Name;City;Age\nAna;Lisbon;34\nBo;Oslo;41\n", "utf-16")
    write("new.txt", "Ana|City|\x1b[2JRome\nCy|Age|29\nCy|Pet|cat\n")
    train = "train knowledge --table staff.csv --model kv_memnn --out m --set epochs=3"
    cli(*train.split(), cwd=tmp_path)
    assert "by their names: Pet" in cli("update", "m", "--facts", "new.txt", cwd=tmp_path).stderr
    printed = cli(
        "ask", "m", stdin="How old is Cy?\nHow old is Bo?\nWhere does Ana live?", cwd=tmp_path
    ).stdout
    assert [line.split("  (")[0] for line in printed.splitlines() if line[:2] != "  "] == [
        "29",
        "No answer.",
        " [2JRome",
    ]
    assert "Cy | Age | 29  [new.txt, line 2, step 1]" in printed


def test_from_a_table_of_labels_to_a_page(write, tmp_path):
    rows = [
        f"The {thing} is {word};{label}"
        for thing in "abcdefgh"
        for word, label in [("fun", "Yes"), ("dull", "no")]
    ]
    write("reviews.csv", "\n".join(["Reviews", "Text;Label", *rows]), "utf-16")
    write("review.txt", "The <script> is fun")
    tune = "tune classify --train reviews.csv --out m --trials 1 --set jit=false --set passes=1"
    assert "keras-memqa train classify" in cli(*tune.split(), cwd=tmp_path).stdout
    asked = cli("ask", "m", "--context", "review.txt", "--json", "--html", "page.html", cwd=tmp_path)
    assert json.loads(asked.stdout)["answer"] == "Yes"
    assert "<script" not in (tmp_path / "page.html").read_text()


UNDER_A_CAP = "import resource; resource.setrlimit(resource.RLIMIT_DATA, (2**29, 2**29))" + WITHOUT_TENSORFLOW


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("audit huge.csv huge.csv", "over the limit of 1 GiB"),
        ("ask babi Where? --context huge.csv", "over the limit of 16,000,004 bytes"),
        ("audit deep.json deep.json", "nested too deeply"),
        ("audit deep.txt deep.txt --format sst", "nested over the limit"),
    ],
)
def test_what_is_past_a_limit_is_refused_in_little_memory(write, tmp_path, command, message):
    os.truncate(write("huge.csv", "question,answer\n"), 2**31)
    write("deep.json", "[" * 1_000_000)
    write("deep.txt", "(2 " * 1_000_000)
    assert message in python("-c", UNDER_A_CAP, *command.split(), cwd=tmp_path, status=2).stderr


def test_the_demo(tmp_path):
    printed = cli("demo", cwd=tmp_path).stdout
    assert "Where is Ana? attic" in printed
    assert "which answers: attic" in printed
    assert "How tall is lavender? 60 cm" in printed
    assert "Is hosta edible? No answer." in printed
    assert not list(tmp_path.iterdir())


def test_help_and_audit_need_no_tensorflow(folder):
    assert "evaluate" in python("-c", WITHOUT_TENSORFLOW, "--help").stdout
    assert "fact_memnn" in python("-c", WITHOUT_TENSORFLOW, "zoo").stdout
    audited = python("-c", WITHOUT_TENSORFLOW, "audit", "train.jsonl", "test.jsonl", "--json", cwd=folder)
    assert json.loads(audited.stdout) == {"train_unique": 800, "test_unique": 103, "overlap": 3}


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("train poem --out m", "unknown task 'poem'; choose from: story"),
        ("train story --out m --model gpt", "unknown story model 'gpt'; choose from: linked, babi_rnn"),
        ("train story --out m --model memn2n --set hop=2", "unknown setting 'hop'; choose from: hops"),
        ("train story --out m --set epochs=many", "epochs must be a whole number"),
        ("train story --out m --train train.jsonl --precision half", "choose from: float32, mixed_float16"),
        ("tune story --out m --train train.jsonl --trials 0", "--trials"),
        ("train story --out m --bogus", "No such option"),
        ("train story --out m", "give --train"),
        ("train story --out m --train gone.csv", "gone.csv: no such file"),
        ("train story --out m --train broken.jsonl", "broken.jsonl, line 2: not valid JSON"),
        ("train story --out . --train train.jsonl", "is not a model"),
        ("train story --out m --table a.csv", "--table is for `train knowledge`"),
        ("train knowledge --out m", "one of --facts FILE, --table FILE and --documents PATH"),
        ("train knowledge --out m --facts a.txt --key Name", "--key goes with --table"),
        ("tune knowledge --out m --table a.csv", "nothing to tune without examples"),
        ("train knowledge --out m --table gone.csv", "gone.csv: no such file"),
        ("train knowledge --out m --documents . --representation x", "choose from: titled"),
        ("train knowledge --out m --documents . --model kv_memnn", "for the default model, passage_reader"),
        ("train tag --out m --backbone b --train train.jsonl", "--backbone is for `train visual`"),
        ("train knowledge --out m --facts f --aliases a", "need --model triple_embedding"),
        ("train story --out m --train train.jsonl --encoder e", "a story model takes none"),
        ("train story --out m --out n --train train.jsonl", "--out is given 2 times, and takes one value"),
        ("ask babi Where? --context story.txt --context=story.txt", "--context is given 2 times"),
        ("train story --out m --set epochs=1 --set epochs=2", "--set epochs is given twice"),
        ("train story --out m --train train.jsonl --encoding klingon", "unknown encoding 'klingon'"),
        ("train story --out m --train train.jsonl --vectors story.txt", "expected a word and"),
        ("train story --out m --train train.jsonl --valid gone.csv --valid test.jsonl", "gone.csv: no such"),
        ("evaluate babi --test gone.csv --test test.jsonl", "gone.csv: no such file"),
        ("train knowledge --out m --documents . --facts f", "documents or facts"),
        ("update babi --facts f", "a story model holds no knowledge"),
        ("tune select --out m --encoder e", "nothing to tune"),
        ("convert train.jsonl test.jsonl", "a new file"),
        ("ask babi Where?", "needs its story"),
        ("ask plants Why? --html story.txt", "not a page that keras-memqa wrote"),
        ("evaluate . --test test.jsonl", "not a model folder"),
        ("ask gone Where?", "gone: no such model folder"),
    ],
)
def test_a_mistake_is_one_message_and_needs_no_tensorflow(folder, command, message):
    result = python("-c", WITHOUT_TENSORFLOW, *command.split(), cwd=folder, status=2)
    assert message in result.stderr
    assert "Traceback" not in result.stderr
    assert not result.stdout
    assert not (folder / "m").exists()
