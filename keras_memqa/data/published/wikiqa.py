"""WikiQA: a row for each sentence, under a header with `QuestionID`, `Question`, `Sentence` and `Label`."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from keras_memqa.data.example import Example
from keras_memqa.data.files.records import filled_text, read_records, text_field
from keras_memqa.errors import InputError


class _Candidate(NamedTuple):
    source: str
    sentence: str
    is_right: bool


def read_wikiqa(path: Path) -> Iterator[Example]:
    """A question without a right sentence has no answers."""
    by_question: dict[tuple[str, str], list[_Candidate]] = {}
    for source, record in read_records(path, ["question", "sentence", "label"], ["questionid"]):
        question = filled_text(source, "question", record["question"])
        sentence = filled_text(source, "sentence", record["sentence"])
        identifier = text_field(source, "QuestionID", record.get("questionid"))
        candidate = _Candidate(source, sentence, _is_right(source, record["label"]))
        by_question.setdefault((identifier, question), []).append(candidate)
    for (_, question), candidates in by_question.items():
        right = tuple(candidate.sentence for candidate in candidates if candidate.is_right)
        sentences = tuple(candidate.sentence for candidate in candidates)
        yield Example(question, "", right, sentences, source=candidates[0].source)


def _is_right(source: str, label: Any) -> bool:
    with suppress(TypeError, ValueError):
        if float(label) in (0, 1):
            return float(label) == 1
    raise InputError(f"{source}: expected a question, a sentence, and a label of 0 or 1")
