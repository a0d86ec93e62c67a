"""Each task's example script, and then its model through saving, pages and the export."""

import contextlib
import dataclasses
import io
import re
import runpy

import numpy as np
import pytest

import keras_memqa as mq
from keras_memqa import pages
from tests.processes import ROOT, TASK_SCRIPTS
from tests.serving.c_api import served
from tests.serving.rules import check_server_rules, warm_up_requests

PRINTS = {
    "cloze": r"Ivo Novak\n$",
    "select": r"The mill was built in 1874.\n$",
    "classify": r"\nbad \[",
    "tag": r"the.*DET.*famous.*ADJ.*station.*NOUN.*opened.*VERB.*quietly.*ADV",
    "visual": r"(red|green|blue) mostly from row \d, column \d",
}
HOSTILE = '<script>alert("x")</script>'


@pytest.fixture(scope="module", params=TASK_SCRIPTS)
def script(request, tmp_path_factory):
    with contextlib.chdir(tmp_path_factory.mktemp(request.param)):
        with contextlib.redirect_stdout(io.StringIO()) as printed:
            names = runpy.run_path(str(ROOT / "examples" / TASK_SCRIPTS[request.param]))
        yield names["qa"], names["test"], printed.getvalue()


def test_it_learns_and_prints_its_answer(script):
    qa, test, printed = script
    assert qa.evaluate(test)["accuracy"] >= 0.9
    assert re.search(PRINTS[qa.task.name], printed)


def test_the_saved_model_s_export_agrees_with_ask_whatever_is_in_the_batch(script):
    qa, test, _ = script
    qa.save("model")
    version = mq.load("model").export("serving")
    check_server_rules(version)
    (warm_up,) = warm_up_requests(version)
    odd = ["", "\udcff\udcfe ___", "x " * 300_000, "\x89PNG \n\t ___ " * 40]
    request = {
        name: [*warm_up[name], *odd, *(text.decode(errors="surrogateescape") for text in column.numpy())]
        for name, column in qa.task.request(test[:8]).items()
    }
    response, nothing = served((version, request), (version, {name: [] for name in request}))
    assert nothing == {name: [] for name in qa.task.exported}
    assert (response["answer"][1], response["answer"][3]) == ("", "")
    alone = [qa.predict([example])[0] for example in test[:8]]
    assert response["answer"][5:] == [answer.text for answer in alone]
    np.testing.assert_allclose(response["confidence"][5:], [answer.confidence for answer in alone], atol=1e-4)
    assert set(response["evidence"][5]) - {""} == {piece.text.split("/")[0] for piece in alone[0].evidence}


def test_the_page_of_mistakes_keeps_text_as_text(script):
    qa, test, _ = script
    example = test[0]
    others = [candidate for candidate in example.candidates if candidate not in example.answers]
    wrong = dataclasses.replace(
        example, answers=tuple(others[:1]) or (HOSTILE,) * len(example.answers), source=HOSTILE
    )
    qa.evaluate([wrong, *test[1:3]], html="mistakes.html")
    with open("mistakes.html", encoding="utf-8") as page:
        text = page.read()
    assert "<script" not in text
    assert "&lt;script&gt;" in text
    assert "rgba(" in qa.predict([example])[0]._repr_html_()
    assert "http" not in pages.answers_page(qa.predict([example])).replace("http-equiv", "")
