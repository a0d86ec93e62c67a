"""`table_reader` with its shipped weights, on tables and wordings that training did not have."""

import json
import logging

import numpy as np
import pytest
from typer.testing import CliRunner

import keras_memqa as mq
from keras_memqa import cli, pages
from keras_memqa.cli.job import Job
from keras_memqa.tasks.knowledge.tables import pretrained
from keras_memqa.tasks.knowledge.tables.sameness import is_same
from keras_memqa.text.pretrained.checkpoint import Checkpoint, CheckpointUnavailable
from tests.serving.c_api import graph_of, served
from tests.serving.rules import check_server_rules

KITES = """\
Kite,Maker,Country,Price,Wingspan (cm),Added,Sold out,Colours
Swift Arrow,Brisa Inc.,Peru,$8.50,120,2026-03-04,no,"red, blue"
Night Heron,Brisa Inc.,Peru,$12.10,180,2026-03-20,yes,black
Paper Moon,Kaze Ltd,Japan,$7.00,90,2025-11-02,no,"white, red"
Storm Petrel,Kaze Ltd,Japan,$31.20,240,2026-07-15,no,blue
Little Wren,Vento,Italy,$5.25,,2025-05-30,yes,red
Red Baron,Brisa Inc.,Peru,$6.40,100,2026-01-09,no,"blue, red"
<b>Bold</b>,Vento,Italy,$9.90,150,2024-12-01,no,white
"""
MEMBERS = """\
Member ID,First Name,Last Name,Town,Age
M1,Ana,Ruiz,Leeds,34
M2,Ben,Okafor,York,51
M3,Ana,Lindqvist,Bath,28
M4,Chloe,Marchetti,Leeds,45
"""
PAYMENTS = """\
Receipt,Member ID,Amount,Method
501,M1,10.10,card
502,M2,20.20,cash
503,M1,0.70,cash
504,M4,5.00,card
505,M1,3.00,card
"""


@pytest.fixture(scope="module")
def tables(tmp_path_factory):
    folder = tmp_path_factory.mktemp("tables")

    def read(**texts):
        for name, text in texts.items():
            (folder / f"{name}.csv").write_text(text)
        return mq.knowledge.read_tables([folder / f"{name}.csv" for name in texts])

    return read


@pytest.fixture(scope="module")
def kites(tables):
    return mq.Answerer.build(mq.tasks.TableQA.from_tables(tables(kites=KITES)))


@pytest.fixture(scope="module")
def club(kites, tables):
    return kites.with_task(kites.task.with_tables(tables(members=MEMBERS, payments=PAYMENTS)))


def texts(answer):
    return [one.text for one in answer.answers]


@pytest.mark.parametrize(
    ("question", "expected"),
    [
        ("How much is the Paper Moon?", ["$7.00"]),
        ("storm petrl wingspan", ["240"]),
        ("Which kites does Brisa make?", ["Swift Arrow", "Night Heron", "Red Baron"]),
        ("How many kites are not from Peru?", ["4"]),
        ("Which kites cost between 7 and 9 dollars?", ["Swift Arrow", "Paper Moon"]),
        ("How many kites have a wingspan over 1.6 m?", ["2"]),
        ("What is the total price of the kites from Japan?", ["$38.20"]),
        ("average wingspan of kites from Japan", ["165"]),
        ("What is the cheapest kite from Peru?", ["Red Baron"]),
        ("top 2 kites by price", ["Storm Petrel", "Night Heron"]),
        ("Which maker has the most kites?", ["Brisa Inc."]),
        ("How many different colours are there?", ["4"]),
        ("Which kites were added in March 2026?", ["Swift Arrow", "Night Heron"]),
        ("How many kites are from Japan or Italy?", ["4"]),
        ("Which kites are sold out?", ["Night Heron", "Little Wren"]),
        ("Which kite has no wingspan recorded?", ["Little Wren"]),
        ("Is the Night Heron from Japan?", ["no"]),
    ],
)
def test_it_answers_without_training(kites, question, expected):
    assert texts(kites.ask(question)) == expected


def test_an_answer_has_its_reading_and_its_rows_everywhere(kites):
    answer = kites.ask("How many kites from Peru cost over $8?")
    assert answer.text == "2"
    assert answer.reading == "count of rows where Country is Peru and Price is over 8"
    assert [row.text for row in answer.evidence] == [
        "Swift Arrow | Country: Peru | Price: $8.50",
        "Night Heron | Country: Peru | Price: $12.10",
    ]
    assert answer.evidence[0].source.endswith("kites.csv, line 2")
    assert answer.to_json()["reading"] == answer.reading
    assert answer.reading in pages.answers_page([answer])
    assert "<b>Bold" not in pages.answers_page([kites.ask("Which kites are from Italy?")])


@pytest.mark.parametrize(
    ("question", "reason"),
    [
        ("Who designed the logo of the Paper Moon?", "no column"),
        ("How heavy is the Paper Moon?", "heavy"),
        ("What is the price of the Paper Moon in euros?", "euros"),
        ("What is the price of the Paper Moon Deluxe?", "The closest: Paper Moon"),
        ("What is the wingspan of Little Wren?", "is empty"),
        ("Why is the Storm Petrel so expensive?", "did not understand"),
        ("Which kites cost over 8 euros?", "cannot compare"),
        ("", "empty"),
        ("kite " * 100, "words long"),
    ],
)
def test_a_null_says_why(kites, question, reason):
    answer = kites.ask(question)
    assert (answer.text, answer.confidence, answer.answers) == (None, 0, ())
    assert reason in answer.notes[0]


@pytest.mark.parametrize("dropped", ["8", "Peru", "March", "not"])
def test_a_condition_that_the_network_overlooks_gives_null(kites, dropped):
    """Whatever the weights: here every word is tagged as none of a value's."""
    bias = kites.model.get_layer("tags").bias
    usual = bias.numpy()
    bias.assign_add(100 * np.eye(len(usual))[0])
    try:
        assert kites.ask("How many kites are there?").text == "7"
        answer = kites.ask(f"How many kites are there {dropped}?")
    finally:
        bias.assign(usual)
    assert answer.text is None
    assert f'no use for "{dropped}"' in answer.notes[0]


@pytest.mark.parametrize(
    ("question", "expected"),
    [
        ("How old is Ana Ruiz?", ["34"]),
        ("Where does Okafor live?", ["York"]),
        ("Who lives in Leeds?", ["Ana Ruiz", "Chloe Marchetti"]),
        ("How many payments were made by card?", ["3"]),
        ("What is the total amount paid by Ana Ruiz?", ["13.80"]),
    ],
)
def test_the_question_picks_its_table_and_follows_a_key(club, question, expected):
    assert texts(club.ask(question)) == expected


def test_the_search_counts_the_rows_of_either_table(club):
    examples = [mq.Example("How many are there?", answers=count) for count in ("4", "5", "6")]
    assert club.task.score(examples, [mq.Answer.null("")] * 3)["recall"] == [1, 1, 0]


def test_two_values_that_nothing_joins_are_not_taken_as_either(kites, tables):
    games = "Date,Home,Away\n2026-01-03,Leeds,York\n2026-01-10,York,Bath\n"
    games += "2026-01-17,Bath,Leeds\n2026-01-24,Leeds,Bath\n"
    league = kites.with_task(kites.task.with_tables(tables(games=games)))
    assert texts(league.ask("When was Leeds at home to York?")) in (["2026-01-03"], [])
    assert league.ask("How many games had York or Bath as the home team?").text == "2"


def test_namesakes_that_disagree_are_named(club):
    answer = club.ask("How old is Ana?")
    assert answer.text is None
    assert "Ana Ruiz" in answer.notes[0]
    assert "Ana Lindqvist" in answer.notes[0]


def test_a_long_list_says_how_many_more_and_columns_past_those_read_are_found(kites, tables):
    header = ["Buoy", *(f"Sensor {number}" for number in range(100)), "Ocean"]
    rows = [[f"B{row}", *(str(row * column % 7) for column in range(100)), "Pacific"] for row in range(50)]
    buoys = "\n".join(map(",".join, [header, *rows, ["B50", *["1"] * 100, "Atlantic"]]))
    answer = kites.with_task(kites.task.with_tables(tables(buoys=buoys))).ask(
        "Which buoys are in the Pacific?"
    )
    assert len(answer.answers) == 50
    assert answer.headline.endswith("B29 and 20 more")
    assert (len(answer.evidence), answer.notes) == (10, ("And 40 more rows.",))


def test_more_tables_add_rows_and_columns_and_replace_no_cell(kites, tables):
    more = tables(
        new="Kite,Price,Country\nBlue Jay,$3.00,Peru\nPaper Moon,$7.00,Japan\nRed Baron,$1.00,Peru\n",
        weights="Kite,Weight\nSwift Arrow,300 g\nLittle Wren,80 g\nNight Heron,450 g\n",
    )
    updated = kites.with_task(kites.task.with_more_tables(more))
    assert updated.ask("How many kites are there?").text == "9"
    assert updated.ask("How heavy is the Little Wren?").text == "80 g"
    assert updated.ask("What is the price of the Blue Jay?").text == "$3.00"
    assert "disagree" in updated.ask("What is the price of the Red Baron?").notes[0]
    assert kites.ask("How many kites are there?").text == "7"


def test_the_export_agrees_with_ask_and_takes_odd_requests(kites, tmp_path):
    version = kites.export(tmp_path)
    check_server_rules(version)
    assert not {"CaseFoldUTF8", "NormalizeUTF8"} & set(str(graph_of(version).graph_def.library).split('"'))
    questions = [
        "Which kites are from Japan?",
        "How much is the Golden Eagle?",
        "",
        "?!",
        "x" * 2000,
        "( [ 1e999 \\ ☃",
    ]
    together, alone, none = served(
        *((version, {"question": batch}) for batch in (questions, questions[:1], []))
    )
    answer = kites.ask(questions[0])
    assert (
        list(filter(None, together["answers"][0]))
        == alone["answers"][0]
        == texts(answer)
        == ["Paper Moon", "Storm Petrel"]
    )
    assert together["reading"][0] == answer.reading
    assert together["confidence"][0] == pytest.approx(answer.confidence, abs=1e-4)
    assert together["answer"][1:] == [""] * 5
    assert all(together["reason"][1:])
    assert none["answer"] == []


def jargon(column, wording, table):
    return [
        mq.Example(wording.format(kite), answers=cell)
        for kite, cell in zip(table["Kite"].cells, table[column].cells, strict=True)
        if cell
    ]


def test_it_learns_a_wording_from_answers_alone_and_is_never_left_worse(kites, tables, caplog):
    (table,) = tables(kites=KITES)
    examples = jargon("Added", "What is the zorp of {}?", table)
    start = kites.model.get_weights()
    try:
        assert kites.evaluate(examples[-2:])["accuracy"] == 0
        kites.fit(examples[:-2], verbose=False)
        assert kites.evaluate(examples[-2:])["accuracy"] == 1
        assert kites.ask("How many kites are not from Peru?").text == "4"

        # These say that a price is a country, and the questions held out say that it is not.
        learned = [weight.numpy() for weight in kites.model.trainable_weights]
        misleading, right = (
            jargon(column, "What is the price of {}?", table) for column in ("Country", "Price")
        )
        history = kites.fit(misleading, right, verbose=False, epochs=1)
        assert "left as they were" in caplog.text
        assert [record.get("kept") for record in history] == [None]
        assert all(map(np.array_equal, learned, kites.model.trainable_weights))
    finally:
        kites.model.set_weights(start)


def test_questions_in_another_language_go_to_kv_memnn(kites, tables):
    (table,) = tables(kites=KITES)
    assert kites.task.can_learn(jargon("Price", "How much do we charge for {}?", table))
    assert not kites.task.can_learn(jargon("Price", "Wie viel kostet der Drachen {}?", table))
    assert not kites.task.can_learn(jargon("Price", "¿Cuánto cuesta la cometa {}?", table))


@pytest.mark.parametrize(
    ("given", "wanted", "is_right"),
    [
        ("$1,500.00", "1500", True),
        ("4 March 2026", "2026-03-04", True),
        ("2.3333", "2.33", True),
        ("2.3", "2", False),
        ("7A", "7", False),
        ("5 kg", "5 lb", False),
        ("1–1", "11", False),
        ("A-", "A", False),
    ],
)
def test_answers_are_compared_by_what_they_say(given, wanted, is_right):
    assert is_same(given, wanted) == is_right


def run(*words):
    return CliRunner().invoke(cli.app, list(map(str, words)), catch_exceptions=False).stdout


def test_from_a_file_to_an_updated_model_that_needs_no_network(write, tmp_path, monkeypatch, caplog):
    caplog.set_level(logging.INFO)
    model = tmp_path / "m"
    first = write("kites.csv", KITES + "Zanzibar,Vento,Italy,$1.00,1,2024-01-01,no,red\n")
    run(
        "train",
        "knowledge",
        "--table",
        first,
        "--key",
        "kite",
        "--out",
        model,
        "--save-facts",
        tmp_path / "facts",
    )
    assert "Paper Moon\tPrice\t$7.00" in (tmp_path / "facts").read_text()

    def unavailable(name):
        raise CheckpointUnavailable(f"{name}: there is no network")

    pretrained.open_encoder.cache_clear()
    monkeypatch.setattr(Checkpoint, "open", unavailable)
    run("update", model, "--table", write("kites.csv", KITES))
    run("update", model, "--add", "--facts", write("more.txt", "Blue Jay|Price|$2.00\n"))
    assert "8 rows, from 7" in caplog.text
    assert not [file for file in model.glob("*/tables.*") if b"Zanzibar" in file.read_bytes()]
    printed = json.loads(run("ask", model, "Which kite is the cheapest?", "--json"))
    assert (printed["answer"], printed["reading"]) == ("Blue Jay", "Kite with the lowest Price")

    with pytest.raises(mq.InputError, match=r"no network.*--encoder.*--model kv_memnn"):
        Job("knowledge", tmp_path / "other", table=[first]).prepare()
