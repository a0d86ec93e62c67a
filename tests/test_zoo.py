"""The trained models that come with the package."""

import pytest

import keras_memqa as mq
from keras_memqa import pages, zoo


def test_the_zoo_answers_by_name(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    babi = mq.load("babi")
    story = "Mary got the milk there. Mary went to the living room. Mary did not go to the garden."
    assert babi.ask("Where is the milk?", story).text == "living room"
    assert babi.ask("Where is Sandra?", story).text is None
    assert "&lt;b&gt;garden" in babi.ask("Where is Mary?", "Mary went to the <b>garden.")._repr_html_()
    assert mq.load("plants").ask("How tall is lavender?").text == "60 cm"
    assert (zoo.folder_of("serving") / "plants" / "1" / "saved_model.pb").is_file()
    assert all((zoo.folder_of(name) / "README.md").is_file() for name in zoo.ZOO)
    (tmp_path / "babi").mkdir()
    (tmp_path / "babi" / "notes.txt").write_text("mine")
    with pytest.raises(mq.InputError, match="not a model folder"):
        mq.load("babi")


def test_a_page_replaces_only_a_page(write, tmp_path):
    for _ in range(2):
        pages.write(tmp_path / "page.html", pages.answers_page([]))
    with pytest.raises(mq.InputError, match="not a page that keras-memqa wrote"):
        pages.write(write("index.html", "<p>mine"), pages.answers_page([]))
