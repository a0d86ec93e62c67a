"""The question files of SimpleQuestions and WebQuestions."""

import re
from collections.abc import Iterator
from pathlib import Path

from keras_memqa.data.example import Example
from keras_memqa.data.files.records import Layout, list_field, read_any_records, text_field
from keras_memqa.data.files.sheets import read_sheets
from keras_memqa.errors import InputError


def read_simplequestions(path: Path) -> Iterator[Example]:
    """`subject<TAB>relation<TAB>object<TAB>question`."""
    for source, cells in (row for rows in read_sheets(path) for row in rows):
        *fact, question = filter(None, cells)
        if len(fact) != 3:
            raise InputError(f"{source}: expected a subject, a relation, an object and a question, with tabs")
        if question.lower() == "question":  # a header
            continue
        yield Example(question, answers=(fact[2],), source=source, fact=tuple(fact))


def read_webquestions(path: Path) -> Iterator[Example]:
    """A JSON list of `utterance` and `targetValue`, as released, or of `qText` and `answers`."""
    layouts = [Layout(["utterance", "targetvalue"]), Layout(["qtext", "answer"])]
    for source, record in read_any_records(path, layouts):
        question = text_field(source, "question", record.get("qtext", record.get("utterance")))
        listed = text_field(source, "targetValue", record.get("targetvalue"))
        described = re.findall(r'\(description (?:"((?:[^"\\]|\\.)*)"|([^\s()]+))\)', listed)
        answers = tuple(re.sub(r"\\(.)", r"\1", quoted) or bare for quoted, bare in described)
        answers += list_field(source, "answers", record.get("answer"))
        if not question or not answers:
            raise InputError(f"{source}: the {'answer' if question else 'question'} is empty")
        yield Example(question, answers=answers, source=source)
