"""The bAbI format: `ID sentence`, or `ID question<TAB>answer<TAB>supporting IDs`; ID 1 starts a story."""

import re
from collections.abc import Iterator
from pathlib import Path

from keras_memqa.data.example import Example
from keras_memqa.data.files.text import numbered_lines
from keras_memqa.errors import InputError


def read_babi(path: Path) -> Iterator[Example]:
    facts: list[str] = []
    sentence_numbers: dict[str, int] = {}
    last = 0
    for source, line in numbered_lines(path):
        match = re.fullmatch(r"([0-9]{1,9})\s+(.+)", line.strip())
        if not match:
            raise InputError(f"{source}: a bAbI line is a number and then a sentence")
        if int(match[1]) == 1:
            facts, sentence_numbers = [], {}
        elif int(match[1]) <= last:
            raise InputError(f"{source}: line {match[1]} follows line {last}; a new story starts at 1")
        last = int(match[1])

        text, *fields = (field.strip() for field in match[2].split("\t"))
        if not fields:
            if re.search(r"\?(\s+\S+(\s+\d+)+)?$", text):
                raise InputError(f"{source}: a question needs a tab and then its answer")
            facts.append(text)
            sentence_numbers[match[1]] = len(facts)
            continue
        if not fields[0]:
            raise InputError(f"{source}: the answer is empty")
        supporting = " ".join(fields[1:]).split()
        for fact in supporting:
            if fact not in sentence_numbers:
                raise InputError(f"{source}: the supporting fact {fact!r} is not an earlier sentence")
        numbers = tuple(sentence_numbers[fact] for fact in supporting)
        yield Example(text, "\n\n".join(facts), (fields[0],), supporting=numbers, source=source)
