"""`serve` with real models: as a command, and in a browser."""

import base64
import contextlib
import os
import shutil
import signal
import socket
import subprocess
import sys
from urllib.parse import urlsplit

import pytest
import tensorflow as tf
from playwright.sync_api import expect, sync_playwright

import keras_memqa as mq
from keras_memqa.serving.local.overview import overview_of
from keras_memqa.serving.local.watcher import _sharing_graph
from tests.cli.test_commands import WITHOUT_TENSORFLOW
from tests.processes import ROOT, python
from tests.serving.local import Client, serving

STORED = ROOT / "tests" / "format_1"
TOKEN = "a-token-of-enough-letters"
MARKUP = "<img src=x onerror=alert(1)>"
QUIET_BROWSER = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-sync"]


def test_the_command_serves_the_example_client_follows_a_save_and_stops(rooms, rooms_folder, tmp_path):
    folder = shutil.copytree(rooms_folder, tmp_path / "my rooms")
    command = [sys.executable, "-m", "keras_memqa", "serve", f"{folder}/", "--port", "0"]
    environment = os.environ | {"KERAS_MEMQA_TOKEN": ""}
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, text=True, env=environment, **pipes) as server:
        try:
            link = urlsplit(server.stdout.readline())
            assert link.hostname == "127.0.0.1"
            asked = [link.netloc, "my rooms", "Where is Ana?", "Zoë left. Ana entered the lab."]
            printed = python(ROOT / "examples" / "rest_client.py", *asked, no_proxy="127.0.0.1").stdout
            assert printed.startswith("lab  (confidence")
            assert "%  Ana entered the lab." in printed

            rooms.save(folder)
            news = next(line for line in server.stderr if "version" in line)
            assert news == "Took up the update: serving version 2.\n"
            assert Client(link.port).send("/v1/models/my%20rooms/versions/2")[0] == 200
            server.send_signal(signal.SIGTERM)
            assert (server.wait(60), server.stderr.read()) == (0, "")
        finally:
            server.kill()


def test_a_port_in_use_is_refused_before_tensorflow_starts():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        refused = python("-c", WITHOUT_TENSORFLOW, "serve", "plants", "--port", port, status=2)
    assert refused.stderr == f"error: port {port} is in use; choose another with --port\n"


def test_predictions_and_metadata_are_those_of_the_graph(rooms, tmp_path):
    inputs = {"question": ["Where is Ana?", ""], "context": ["Ana entered the lab. Bo left.", ""]}
    expected = rooms.respond(*map(tf.constant, inputs.values()))
    with serving(tmp_path, lambda _: rooms) as client:
        outputs = client.predict({"inputs": inputs})[1]["outputs"]
        metadata = client.send("/v1/models/m/metadata")[1]
    assert list(outputs) == list(rooms.task.exported)
    for name, column in outputs.items():
        assert tf.constant(column).numpy().tolist() == expected[name].numpy().tolist()
    assert metadata["model_spec"] == {"name": "m", "signature_name": "", "version": "1"}
    signature = metadata["metadata"]["signature_def"]["signature_def"]["serving_default"]
    assert list(signature["inputs"]) == ["question", "context"]
    weights = signature["outputs"]["evidence_weight"]
    assert weights["dtype"] == "DT_FLOAT"
    assert [axis["size"] for axis in weights["tensor_shape"]["dim"]] == ["-1", "10"]


def test_a_picture_is_uploaded_and_never_named():
    path = STORED / "red.png"
    picture = {"b64": base64.b64encode(path.read_bytes()).decode()}
    question = {"question": "What colour is the square?"}
    with serving(STORED / "visual", mq.load) as client:
        html = client.send("/ask", question | {"image": picture})[1]["html"]
        assert ">red</b>" in html
        assert "data:image/jpeg" in html
        for named in ({"image": str(path)}, {"context": str(path)}, {"context": str(path), "image": ""}):
            assert client.send("/ask", question | named)[0] == 400
        refusal = client.send("/ask", question | {"image": {"b64": ""}})[1]["error"]
        assert refusal.startswith("This is not a whole PNG or JPEG")
        rows = [question | {"image": picture}, question | {"image": str(path)}]
        assert [row["answer"] for row in client.predict({"instances": rows})[1]["predictions"]] == ["red", ""]


@pytest.fixture(scope="module")
def table_reader():
    tables = mq.knowledge.read_tables(ROOT / "examples" / "plants.csv")
    return mq.Answerer.build(mq.tasks.TableQA.from_tables(tables))


@pytest.fixture
def with_markup(table_reader, write):
    """The same network over a table whose cells and headings hold HTML."""
    rows = f"Item,Price,{MARKUP}\nDesk,$120,{MARKUP}\nLamp,$7,b\nRug,$95,c\n"
    tables = mq.knowledge.read_tables(write("stock.csv", rows))
    return table_reader.with_task(table_reader.task.with_tables(tables))


def test_new_tables_use_the_old_graph_and_new_weights_do_not(table_reader, with_markup, tmp_path):
    folder = tmp_path / "model"
    models = iter([table_reader])
    with serving(folder, lambda folder: next(models, None) or mq.load(folder)) as client:
        assert len(client.watcher.current.overview.questions) == 5
        with_markup.save(folder)
        client.watcher.refresh()
        assert client.watcher.current.answerer.model is table_reader.model
        assert client.predict({"inputs": ["How much is the rug?"]})[1]["outputs"]["answer"] == ["$95"]
        assert "Columns of stock (3 rows)" in client.send("/")[1]

    tuned = mq.load(folder)
    weight = tuned.model.trainable_weights[-1]
    weight.assign(weight + 1)
    assert _sharing_graph(table_reader, tuned) is tuned


def test_a_question_to_try_is_about_the_table_that_it_was_made_from(table_reader, write):
    staff = write("staff.csv", "Name,Dept,Salary\nAna Ruiz,D1,500\nBo Chen,D2,610\nCy Falk,D1,480\n")
    depts = write("depts.csv", "Dept,Title,Floor\nD1,Sales,1\nD2,Legal,2\n")
    tables = [*mq.knowledge.read_tables(staff), *mq.knowledge.read_tables(depts)]
    answerer = table_reader.with_task(table_reader.task.with_tables(tables))
    listings, questions = overview_of(answerer)
    assert [listing.headings for listing in listings] == [table.headings for table in tables]
    answers = {question: answerer.ask(question).text for question in questions}
    assert answers["How many staff have the dept D1?"] == "2"
    assert answers["What is the floor of Sales?"] == "1"


@contextlib.contextmanager
def phone():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET_BROWSER)
        yield browser.new_page(viewport={"width": 320, "height": 640})


@pytest.mark.skipif(not shutil.which("chromium"), reason="chromium is not on PATH, so the page is not tested")
def test_the_page_works_from_the_keyboard_on_a_phone_and_shows_text_as_text(with_markup, tmp_path):
    with serving(tmp_path, lambda _: with_markup, TOKEN, name=MARKUP) as client, phone() as page:
        requested = []
        page.on("request", lambda request: requested.append(request.url))
        page.goto(client.url)
        expect(page.get_by_label("The token")).to_be_focused()
        page.keyboard.type(TOKEN + "\n")
        expect(page.get_by_label("Question")).to_be_focused()
        page.keyboard.type("How much is the lamp?\n")
        answer = page.locator("#answer")
        expect(answer.locator("b")).to_have_text("$7", timeout=60_000)
        expect(answer).to_contain_text("Read as: Price where Item is Lamp")

        for key in ("Tab", "Tab", "Enter"):
            page.keyboard.press(key)
        expect(page.get_by_label("Question")).to_have_value("What is the price of Desk?")
        expect(answer.locator("b")).to_have_text("$120", timeout=60_000)

        page.get_by_label("Question").fill(MARKUP)
        page.keyboard.press("Enter")
        expect(answer.locator("h3")).to_have_text(MARKUP, timeout=60_000)
        expect(page.locator(".headings li")).to_have_text(["Item", "Price", MARKUP])
        assert page.locator("img").count() == 0
        assert page.locator("html").evaluate("html => html.scrollWidth") <= 320

        page.get_by_label("Question").fill("é" * 501)
        page.keyboard.press("Enter")
        expect(answer).to_have_text("The question is over the limit of 1,000 bytes")
        assert all(url.startswith(client.url) for url in requested)
