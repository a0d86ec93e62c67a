import os
import stat

import pytest

from keras_memqa import pages
from keras_memqa.answer import Answer, ScoredAnswer, View

RANKING = (ScoredAnswer("It rained.", 0.3), ScoredAnswer("It snowed.", 0.1))
VIEW = View("ranking", ("It rained.", "It snowed."), ((0.3, 0.1),))
PAGE = pages.answers_page([Answer.single("garden", 0.9)])


def test_a_ranking_without_an_answer_is_shown_as_none():
    assert Answer("It rained.", 0.3, RANKING, view=VIEW).headline == "It rained."
    null = Answer(None, 0.0, RANKING, view=VIEW)
    assert null.headline == "No answer."
    page = pages.answers_page([null])
    assert '<b dir="auto">No answer.</b></p>' in page
    assert "It snowed." in page


def test_a_write_that_is_stopped_leaves_what_was_there(tmp_path, monkeypatch):
    def stop(_):
        raise KeyboardInterrupt

    pages.write(tmp_path / "old.html", PAGE)
    monkeypatch.setattr(os, "fsync", stop)
    for name in ("old.html", "new.html"):
        with pytest.raises(KeyboardInterrupt):
            pages.write(tmp_path / name, pages.answers_page([]))
    assert [file.name for file in tmp_path.iterdir()] == ["old.html"]
    assert (tmp_path / "old.html").read_text() == PAGE


def test_a_replaced_page_keeps_its_link_and_its_permissions(tmp_path):
    page = tmp_path / "page.html"
    page.touch(mode=0o600)
    link = tmp_path / "link.html"
    link.symlink_to(page)
    pages.write(link, PAGE)
    assert link.is_symlink()
    assert page.read_text() == PAGE
    assert stat.S_IMODE(page.stat().st_mode) == 0o600


def test_a_pipe_is_written_to(tmp_path):
    pipe = tmp_path / "pipe"
    os.mkfifo(pipe)
    with open(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK)) as reader:
        pages.write(pipe, PAGE)
        assert reader.read() == PAGE
