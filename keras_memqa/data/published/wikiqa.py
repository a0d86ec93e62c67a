"""WikiQA: a row for each sentence, under a header with `QuestionID`, `Question`, `Sentence` and `Label`."""

from collections.abc import Iterator
from pathlib import Path

from keras_memqa.data.example import Example
from keras_memqa.data.files.records import read_records
from keras_memqa.errors import InputError


def read_wikiqa(path: Path) -> Iterator[Example]:
    """A question without a right sentence has no answers."""
    rows: dict[tuple[str, str], list[tuple[str, str, str]]] = {}
    for source, record in read_records(path, ["question", "sentence", "label"], ["questionid"]):
        label = str(record["label"]).removesuffix(".0")
        if label not in ("0", "1") or not (record["question"] and record["sentence"]):
            raise InputError(f"{source}: expected a question, a sentence, and a label of 0 or 1")
        key = record.get("questionid", ""), record["question"]
        rows.setdefault(key, []).append((source, record["sentence"], label))
    for (_, question), found in rows.items():
        right = tuple(sentence for _, sentence, label in found if label == "1")
        yield Example(question, "", right, tuple(row[1] for row in found), source=found[0][0])
