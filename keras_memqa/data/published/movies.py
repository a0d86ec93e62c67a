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
    for source, question, answers in _lines(path, like_a_question=r"1 .*\?"):
        yield Example(question.removeprefix("1 "), answers=(answers,), source=source)


def read_metaqa(path: Path) -> Iterator[Example]:
    """`question with [entity]<TAB>answer|answer`. The brackets give the entity away, so they are removed."""
    for source, question, answers in _lines(path, like_a_question=r".* \[.+\].*"):
        unmarked = re.sub(r"\[(.*)\]", r"\1", question)
        yield Example(unmarked, answers=tuple(filter(None, answers.split("|"))), source=source)


def _lines(path: Path, like_a_question: str) -> Iterator[tuple[str, str, str]]:
    for source, line in numbered_lines(path):
        fields = [_unquoted(field.strip()) for field in line.rstrip().split("\t")]
        if len(fields) != 2 or not all(fields):
            raise InputError(f"{source}: expected a question, a tab, and its answers")
        question, answers = fields
        if re.fullmatch(like_a_question, answers) and not re.fullmatch(like_a_question, question):
            raise InputError(f"{source}: the question must come before its answers")
        yield source, question, answers


def _unquoted(field: str) -> str:
    """A spreadsheet that saves the file puts quotes round every field with a comma."""
    quoted = re.fullmatch(r'"((?:[^"]|"")*+)"', field)
    return quoted[1].replace('""', '"') if quoted else field
