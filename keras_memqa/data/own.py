"""Examples in the user's own files."""

import ast
import json
import os
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from keras_memqa.data.articles import questions_about
from keras_memqa.data.example import Example
from keras_memqa.data.files.records import SUFFIXES, Layout, list_field, read_any_records, text_field
from keras_memqa.errors import InputError

_LAYOUTS: list[Layout] = [
    (["question", "answer"], ["context", "candidate", "supporting", "image"]),
    (["text", "label"], ["question"]),
    (["token", "tag"], []),
    (["article", "summary"], []),
]


def read_own(path: Path) -> Iterator[Example]:
    if path.is_file() and path.suffix.lower() not in SUFFIXES:
        raise InputError(
            f"{path}: your own files must end in {', '.join(SUFFIXES)}; "
            "for a published set, name its format, such as --format babi"
        )
    for source, record in read_any_records(path, _LAYOUTS):
        if "answer" in record:
            yield _question(source, record, path.parent)
        elif "label" in record:
            question = text_field(source, "question", record.get("question")) or "What is the label?"
            text = "\n\n".join(_filled(source, "text", record))
            yield Example(question, text, _filled(source, "label", record), source=source)
        elif "tag" in record:
            tokens, tags = (_items(source, f"{name}s", record[name], r"\s+") for name in ("token", "tag"))
            if not tokens or len(tokens) != len(tags):
                raise InputError(f"{source}: {len(tokens)} tokens and {len(tags)} tags; each token needs one")
            yield Example("", " ".join(tokens), tags, source=source, tokens=tokens)
        else:
            points = [line for text in _filled(source, "summary", record) for line in text.split("\n")]
            yield from questions_about("\n\n".join(_filled(source, "article", record)), points, source)


def _question(source: str, record: dict[str, Any], folder: Path) -> Example:
    question = text_field(source, "question", record["question"])
    if not question:
        raise InputError(f"{source}: the question is empty")
    numbers = re.findall(
        r"[^\s,;\[\]]+", " ".join(list_field(source, "supporting", record.get("supporting")))
    )
    if not all(re.fullmatch(r"[1-9][0-9]{0,8}(\.0)?", number) for number in numbers):
        raise InputError(f"{source}: 'supporting' must be sentence numbers, counted from 1")
    image = record.get("image")
    return Example(
        question,
        # A blank line always ends a sentence; a single line break may be a wrapped line.
        context="\n\n".join(list_field(source, "context", record.get("context"))),
        answers=_filled(source, "answer", record),
        candidates=_items(source, "candidates", record.get("candidate"), r"\n", r"\|"),
        supporting=tuple(int(number.removesuffix(".0")) for number in numbers),
        source=source,
        image=str(folder / image.strip().replace("\\", "/")) if image and isinstance(image, str) else "",
    )


def _filled(source: str, name: str, record: dict[str, Any]) -> tuple[str, ...]:
    if not (texts := list_field(source, name, record[name])):
        raise InputError(f"{source}: the {name} is empty")
    return texts


def _items(source: str, name: str, value: Any, *separators: str) -> tuple[str, ...]:
    """A list, or a cell that holds one: as pandas writes it, or with the first separator that it has."""
    if isinstance(value, str):
        quoted = r"""(?:'(?:[^'\\\n]|\\[^\nxuUN])*'|"(?:[^"\\\n]|\\[^\nxuUN])*")"""
        if re.fullmatch(rf"\[(?:{quoted}, ?)*{quoted}\]", value):
            value = ast.literal_eval(value)
        else:
            value = re.split(next((s for s in separators if re.search(s, value)), separators[0]), value)
    return list_field(source, name, value)


def write_examples(examples: Iterable[Example], path: str | Path) -> None:
    """Writes a new JSON Lines file that `read_examples` reads back."""
    with open(path, "x", encoding="utf-8") as file:
        for example in examples:
            record = {
                "context": example.context,
                "image": example.image and os.path.relpath(example.image, Path(path).parent),
                "question": example.question,
                "answer": example.answers[0] if len(example.answers) == 1 else example.answers,
                "candidates": example.candidates,
                "supporting": example.supporting,
            }
            if example.tokens:
                record = {"tokens": example.tokens, "tags": example.answers}
            filled = {name: value for name, value in record.items() if value}
            print(json.dumps(filled, ensure_ascii=False), file=file)
