"""Tables of pairs: entities with their other names, and questions with their paraphrases."""

import re
from collections.abc import Iterator
from pathlib import Path

from keras_memqa.data.files import sheets
from keras_memqa.errors import InputError

_ENTITY = "entity|id|mid|subject|canonical( name)?"
_ALIAS = r"(alias(es)?|other names?|synonyms?|nicknames?)[ _]?\d*"
_QUESTION = r"(question|paraphrase|sentence|q)[ _]?\d*"


def read_aliases(path: str | Path) -> list[tuple[str, str]]:
    """In each row, an entity as the facts spell it, and then one or more other names for it."""
    pairs = []
    # "Name" is the entity beside "Alias", and the alias beside "ID".
    for source, (entity, *names) in _rows(Path(path), [(f"{_ENTITY}|name", _ALIAS), (_ENTITY, "name|label")]):
        if not entity or not any(names):
            raise InputError(f"{source}: expected an entity, and then another name for it")
        pairs += [(entity, name) for name in names if name]
    return pairs


def read_paraphrases(path: str | Path) -> list[tuple[str, str]]:
    """In each row, two questions that mean the same."""
    pairs = []
    for source, cells in _rows(Path(path), [(_QUESTION, _QUESTION)]):
        if len(questions := list(filter(None, cells))) != 2:
            raise InputError(f"{source}: a pair is two questions, and this row has {len(questions)}")
        pairs.append((questions[0], questions[1]))
    return pairs


def _rows(path: Path, headers: list[tuple[str, str]]) -> Iterator[tuple[str, list[str]]]:
    """Under a header, the first column that fits one pattern and those that fit the other; else all cells."""
    for rows in sheets.read_sheets(path):
        headed = ((at, _columns(row, *header)) for at, row in enumerate(rows[:10]) for header in headers)
        at, columns = next((pair for pair in headed if pair[1]), (0, []))
        start = at if columns else next((at for at, row in enumerate(rows[:10]) if row.filled > 1), 0)
        sheets.note_skipped(rows[:start])
        if not (body := rows[start + bool(columns) :]):
            raise InputError(f"{rows[start].source}: there is no row under this header")
        for row in body:
            cells = sheets.cells_under(rows[start], row) if columns else list(filter(None, row.cells))
            yield row.source, [cells[column] for column in columns] or cells


def _columns(row: sheets.Row, first: str, others: str) -> list[int]:
    def fitting(pattern: str) -> list[int]:
        return [column for column, cell in enumerate(row.cells) if re.fullmatch(pattern, cell.lower())]

    columns = list(dict.fromkeys(fitting(first)[:1] + fitting(others)))
    return columns if fitting(first) and columns[1:] else []
