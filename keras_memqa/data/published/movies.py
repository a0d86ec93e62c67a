"""The question files of WikiMovies and MetaQA: a question, a tab, and its answers."""

import re
from collections.abc import Iterator
from pathlib import Path

from keras_memqa.data.example import Example
from keras_memqa.data.files.text import numbered_lines
from keras_memqa.errors import InputError


def read_wikimovies(path: Path) -> Iterator[Example]:
    """`1 question?<TAB>answer, answer`.

    Names hold commas too, so the list stays one text here; the task, which knows the names, parts it.
    """
    for source, question, answers in _lines(path):
        yield Example(question.removeprefix("1 "), answers=(answers,), source=source)


def read_metaqa(path: Path) -> Iterator[Example]:
    """`question with [entity]<TAB>answer|answer`. The brackets give the entity away, so they are removed."""
    for source, question, answers in _lines(path):
        unmarked = re.sub(r"\[(.*)\]", r"\1", question)
        yield Example(unmarked, answers=tuple(filter(None, answers.split("|"))), source=source)


def _lines(path: Path) -> Iterator[tuple[str, str, str]]:
    for source, line in numbered_lines(path):
        fields = [field.strip() for field in line.rstrip().split("\t")]
        if len(fields) != 2 or not all(fields):
            raise InputError(f"{source}: expected a question, a tab, and its answers")
        yield source, fields[0], fields[1]
