"""Examples in the user's own files."""

import json
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from keras_memqa.data.example import Example
from keras_memqa.data.records import SUFFIXES, list_field, read_records, text_field
from keras_memqa.errors import InputError


def read_own(path: Path) -> Iterator[Example]:
    if path.is_file() and path.suffix.lower() not in SUFFIXES:
        raise InputError(
            f"{path}: your own files must end in {', '.join(SUFFIXES)}; "
            "for a published set, name its format, such as --format babi"
        )
    optional = ["context", "candidate", "supporting"]
    for source, record in read_records(path, ["question", "answer"], optional):
        question = text_field(source, "question", record["question"])
        answers = list_field(source, "answer", record["answer"])
        if not question or not answers:
            raise InputError(f"{source}: the {'answer' if question else 'question'} is empty")
        numbers = re.findall(
            r"[^\s,;\[\]]+", " ".join(list_field(source, "supporting", record.get("supporting")))
        )
        if not all(re.fullmatch(r"[1-9][0-9]{0,8}(\.0)?", number) for number in numbers):
            raise InputError(f"{source}: 'supporting' must be sentence numbers, counted from 1")
        yield Example(
            question,
            # A blank line always ends a sentence; a single line break may be a wrapped line.
            context="\n\n".join(list_field(source, "context", record.get("context"))),
            answers=answers,
            candidates=list_field(source, "candidates", record.get("candidate")),
            supporting=tuple(int(number.removesuffix(".0")) for number in numbers),
            source=source,
        )


def write_examples(examples: Iterable[Example], path: str | Path) -> None:
    """Writes a new JSON Lines file that `read_examples` reads back."""
    with open(path, "x", encoding="utf-8") as file:
        for example in examples:
            record = {
                "context": example.context,
                "question": example.question,
                "answer": example.answers[0] if len(example.answers) == 1 else example.answers,
                "candidates": example.candidates,
                "supporting": example.supporting,
            }
            filled = {name: value for name, value in record.items() if value}
            print(json.dumps(filled, ensure_ascii=False), file=file)
