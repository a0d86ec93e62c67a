"""SQuAD 1.1 and 2.0: as released, or a question a record, as Hugging Face and pandas write it."""

import logging
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from keras_memqa.data.example import Example
from keras_memqa.data.files import records
from keras_memqa.errors import InputError

logger = logging.getLogger(__name__)

_LAYOUT = records.Layout(["context", "question", "answer"], ["is_impossible"])


def read_squad(path: Path) -> list[Example]:
    """A question that its paragraph does not answer has no answers."""
    examples = [_example(source, record) for source, record in _questions(path)]
    if unanswered := sum(not example.answers for example in examples):
        logger.info("%s: %d of the %d questions have no answer.", path, unanswered, len(examples))
    return examples


def _questions(path: Path) -> Iterator[records.Record]:
    if records.is_sheet(path):
        yield from records.read_any_records(path, [_LAYOUT])
        return
    for source, item in records.json_items(path):
        yield from _nested_questions(source, item, context=None)


def _nested_questions(source: str, item: Any, context: Any) -> Iterator[records.Record]:
    """The release holds articles, which hold paragraphs, which hold questions."""
    if not isinstance(item, dict):
        raise InputError(f"{source}: expected an object with named fields")
    fields = {name.strip().lower(): value for name, value in item.items()}
    context = fields.get("context", context)
    for name, part in [("data", "article"), ("paragraphs", "paragraph"), ("qas", "question")]:
        if isinstance(fields.get(name), list):
            for number, inner in enumerate(fields[name], 1):
                yield from _nested_questions(f"{source}, {part} {number}", inner, context)
            return
    yield source, records.named_fields(source, list((fields | {"context": context}).items()), [_LAYOUT])


def _example(source: str, record: dict[str, Any]) -> Example:
    question = records.filled_text(source, "question", record["question"])
    context = records.filled_text(source, "context", record["context"])
    answers = records.answers_field(source, record["answer"])
    if records.text_field(source, "is_impossible", record.get("is_impossible")).lower() == "true":
        answers = ()
    return Example(question, context, answers, source=source)
