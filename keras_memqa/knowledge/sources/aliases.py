"""Tables of pairs: entities with their other names, and questions with their paraphrases."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from keras_memqa.data.files import sheets
from keras_memqa.data.files.records import sheets_of_data
from keras_memqa.errors import InputError

_ENTITY = "entity|id|mid|subject|canonical( name)?"
_ALIAS = r"(alias(es)?|other names?|synonyms?|nicknames?)[ _]?\d*"
_QUESTION = r"(question|paraphrase|sentence|q)[ _]?\d*"
_TITLE_ROWS = 10


class _Header(NamedTuple):
    """Patterns for the heading of a pair's first part, and for those of its other parts."""

    first: str
    others: str

    def columns_in(self, row: sheets.Row) -> list[int]:
        """The first part's column and then the others', or none if the row is not this header."""
        headings = list(enumerate(cell.lower() for cell in row.cells))
        first = next((column for column, heading in headings if re.fullmatch(self.first, heading)), None)
        others = [
            column for column, heading in headings if column != first and re.fullmatch(self.others, heading)
        ]
        return [first, *others] if first is not None and others else []


# "Name" is the entity beside "Alias", and the alias beside "ID".
_ALIAS_HEADERS = [_Header(f"{_ENTITY}|name", _ALIAS), _Header(_ENTITY, "name|label")]


def read_aliases(path: str | Path) -> list[tuple[str, str]]:
    """In each row, an entity as the facts spell it, and then one or more other names for it."""
    pairs = []
    for source, (entity, *names) in _rows(Path(path), _ALIAS_HEADERS):
        if not entity or not any(names):
            raise InputError(f"{source}: expected an entity, and then another name for it")
        pairs += [(entity, name) for name in names if name]
    return pairs


def read_paraphrases(path: str | Path) -> list[tuple[str, str]]:
    """In each row, two questions that mean the same."""
    pairs = []
    for source, cells in _rows(Path(path), [_Header(_QUESTION, _QUESTION)]):
        questions = list(filter(None, cells))
        if len(questions) != 2:
            raise InputError(f"{source}: a pair is two questions, and this row has {len(questions)}")
        pairs.append((questions[0], questions[1]))
    return pairs


def _rows(path: Path, headers: list[_Header]) -> Iterator[sheets.Row]:
    """Under one of these headers, the cells of its columns; without one, all that are filled."""
    for rows in sheets_of_data(path, width=2):
        start, columns = _find_header(rows, headers)
        sheets.note_skipped(rows[:start])
        if not columns:
            for row in rows[start:]:
                yield sheets.Row(row.source, _from_first_column(row, rows[start]))
            continue
        header = rows[start]
        body = [row for row in rows[start:] if row.cells != header.cells]  # joined files repeat it
        if not body:
            raise InputError(f"{header.source}: there is no row under this header")
        for row in body:
            cells = sheets.cells_under(header, row)
            yield sheets.Row(row.source, [cells[column] for column in columns])


def _from_first_column(row: sheets.Row, first: sheets.Row) -> list[str]:
    """Without the empty margin that the table has, but with an empty first cell of its own."""
    margin = next(index for index, cell in enumerate(first.cells) if cell)
    if any(row.cells[:margin]):
        raise InputError(f"{first.source}: the first cell is empty")
    return row.cells[margin:]


def _find_header(rows: list[sheets.Row], headers: list[_Header]) -> tuple[int, list[int]]:
    """The header's index and its columns; or else the index of the first row of data, and no columns."""
    top = rows[:_TITLE_ROWS]
    for index, row in enumerate(top):
        for header in headers:
            if columns := header.columns_in(row):
                return index, columns
    return next((index for index, row in enumerate(top) if row.filled > 1), 0), []
