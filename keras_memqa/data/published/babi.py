"""The bAbI format: `ID sentence`, or `ID question<TAB>answer<TAB>supporting IDs`; ID 1 starts a story."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from keras_memqa.data.example import Example
from keras_memqa.data.files.text import numbered_lines
from keras_memqa.errors import InputError


class _Line(NamedTuple):
    """A sentence, or with an answer a question."""

    source: str
    number: int
    text: str
    answer: str | None
    supporting: list[str]


def read_babi(path: Path) -> Iterator[Example]:
    """In dialog bAbI, a question is a user's turn, and the earlier turns belong to its context."""
    stories = list(_stories(path))
    is_dialog = _is_dialog(stories)
    for story in stories:
        yield from _questions(story, is_dialog)


def _stories(path: Path) -> Iterator[list[_Line]]:
    story: list[_Line] = []
    for source, written in numbered_lines(path):
        line = _parsed(source, written)
        if story and line.number == 1:
            yield story
            story = []
        elif story and line.number <= story[-1].number:
            raise InputError(
                f"{source}: line {line.number} follows line {story[-1].number}; a new story starts at 1"
            )
        story.append(line)
    if story:
        yield story


def _parsed(source: str, written: str) -> _Line:
    match = re.fullmatch(r"([0-9]{1,9})\s+(.+)", written.strip())
    if not match:
        raise InputError(f"{source}: a bAbI line is a number and then a sentence")
    text, *fields = (field.strip() for field in match[2].split("\t"))
    if not fields:
        return _Line(source, int(match[1]), text, None, [])
    if not fields[0]:
        raise InputError(f"{source}: the answer is empty")
    return _Line(source, int(match[1]), text, fields[0], " ".join(fields[1:]).split())


def _is_dialog(stories: list[list[_Line]]) -> bool:
    """A dialog names no supporting facts, and opens with a turn or has one in which the user is silent."""
    lines = [line for story in stories for line in story]
    if any(line.supporting for line in lines):
        return False
    return any(story[0].answer for story in stories) or any(line.text == "<SILENCE>" for line in lines)


def _questions(story: list[_Line], is_dialog: bool) -> Iterator[Example]:
    sentences: list[str] = []
    sentence_number_of: dict[str, int] = {}
    for line in story:
        if line.answer is None:
            if not is_dialog and re.search(r"\?(\s+\S+(\s+\d+)+)?$", line.text):
                raise InputError(f"{line.source}: a question needs a tab and then its answer")
            sentences.append(line.text)
            sentence_number_of[str(line.number)] = len(sentences)
            continue
        for fact in line.supporting:
            if fact not in sentence_number_of:
                raise InputError(f"{line.source}: the supporting fact {fact!r} is not an earlier sentence")
        supporting = tuple(sentence_number_of[fact] for fact in line.supporting)
        context = "\n\n".join(sentences)
        if is_dialog and not context:  # a story model needs something to read, so the first turn gets itself
            context = line.text
        yield Example(line.text, context, (line.answer,), supporting=supporting, source=line.source)
        if is_dialog:
            sentences += [line.text, line.answer]
