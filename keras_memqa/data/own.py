"""Examples in the user's own files."""

import json
import logging
import os
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from keras_memqa.data.articles import Article, questions_about_each
from keras_memqa.data.example import DEFAULT_QUESTION, Example
from keras_memqa.data.files.lists import spelled_list
from keras_memqa.data.files.records import (
    SUFFIXES,
    Layout,
    answers_field,
    filled_text,
    list_field,
    read_any_records,
    text_field,
)
from keras_memqa.errors import InputError
from keras_memqa.scratch import new_file

logger = logging.getLogger(__name__)

_LAYOUTS = [
    Layout(["question", "answer"], ["context", "candidate", "supporting", "image"]),
    Layout(["text", "label"], ["question"]),
    Layout(["token", "tag"]),
    Layout(["article", "summary"]),
]


def read_own(path: Path) -> Iterator[Example]:
    if path.is_file() and path.suffix.lower() not in SUFFIXES:
        raise InputError(
            f"{path}: your own files must end in {', '.join(SUFFIXES)}; "
            "for a published set, name its format, such as --format babi"
        )
    articles = []
    for source, record in read_any_records(path, _LAYOUTS):
        if "answer" in record:
            yield _question(source, record, path.parent)
        elif "label" in record:
            yield _labelled_text(source, record)
        elif "tag" in record:
            yield _tagged_words(source, record)
        else:
            articles.append(_article(source, record))
    if articles:
        for questions in questions_about_each(articles):
            yield from questions


def _question(source: str, record: dict[str, Any], folder: Path) -> Example:
    question = filled_text(source, "question", record["question"])
    answers = answers_field(source, record["answer"])
    # JSON's null too, where there is a text that could fail to tell. An empty cell is more likely a slip.
    is_on_purpose = record["answer"] in ([], "[]") or (record["answer"] is None and record.get("context"))
    if not answers and not is_on_purpose:
        raise InputError(f"{source}: the answer is empty; where there is none on purpose, write []")
    image = text_field(source, "image", record.get("image")).replace("\\", "/")
    return Example(
        question,
        # A blank line always ends a sentence; a single line break may be a wrapped line.
        context="\n\n".join(list_field(source, "context", record.get("context"))),
        answers=answers,
        candidates=_items(source, "candidates", record.get("candidate"), r"\n", r"\|"),
        supporting=_sentence_numbers(source, record.get("supporting")),
        source=source,
        image=str(folder / image) if image else "",
    )


def _sentence_numbers(source: str, value: Any) -> tuple[int, ...]:
    numbers = re.findall(r"[^\s,;\[\]]+", " ".join(list_field(source, "supporting", value)))
    if not all(re.fullmatch(r"[1-9][0-9]{0,8}(\.0)?", number) for number in numbers):
        raise InputError(f"{source}: 'supporting' must be sentence numbers, counted from 1")
    return tuple(int(number.removesuffix(".0")) for number in numbers)


def _labelled_text(source: str, record: dict[str, Any]) -> Example:
    question = text_field(source, "question", record.get("question")) or DEFAULT_QUESTION
    text = "\n\n".join(_filled(source, "text", record))
    return Example(question, text, _filled(source, "label", record), source=source)


def _tagged_words(source: str, record: dict[str, Any]) -> Example:
    tokens = _items(source, "tokens", record["token"], r"\s+")
    tags = _items(source, "tags", record["tag"], r"\s+")
    if not tokens or len(tokens) != len(tags):
        raise InputError(f"{source}: {len(tokens)} tokens and {len(tags)} tags; each token needs one")
    return Example("", " ".join(tokens), tags, source=source, tokens=tokens)


def _article(source: str, record: dict[str, Any]) -> Article:
    points = [line for text in _filled(source, "summary", record) for line in text.split("\n")]
    return Article("\n\n".join(_filled(source, "article", record)), points, source)


def _filled(source: str, name: str, record: dict[str, Any]) -> tuple[str, ...]:
    texts = list_field(source, name, record[name])
    if not texts:
        raise InputError(f"{source}: the {name} is empty")
    return texts


def _items(source: str, name: str, value: Any, *separators: str) -> tuple[str, ...]:
    """A list, or a text that holds one: as pandas writes it, or with the first separator that it has."""
    if not isinstance(value, str):
        return list_field(source, name, value)
    items = spelled_list(source, value)
    if items is None:
        separator = next((pattern for pattern in separators if re.search(pattern, value)), separators[0])
        items = re.split(separator, value)
    return list_field(source, name, items)


def write_examples(examples: Iterable[Example], path: str | Path) -> None:
    """Writes a new JSON Lines file that `read_examples` reads back. It appears whole or not at all."""
    with_more = 0
    with new_file(Path(path)) as file:
        for example in examples:
            print(json.dumps(_record(example, Path(path).parent), ensure_ascii=False), file=file)
            if example.parts or example.fact:
                with_more += 1
    if with_more:
        logger.warning(
            "%s has no place for the labelled phrases or the facts of %d examples.", path, with_more
        )


def _record(example: Example, folder: Path) -> dict[str, Any]:
    if example.tokens:
        return {"tokens": example.tokens, "tags": example.answers}
    record = {
        "context": example.context,
        "image": os.path.relpath(example.image, folder) if example.image else "",
        "question": example.question,
        "answer": example.answers[0] if len(example.answers) == 1 else example.answers,
        "candidates": example.candidates,
        "supporting": example.supporting,
    }
    return {name: value for name, value in record.items() if value or name == "answer"}
