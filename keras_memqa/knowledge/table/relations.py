"""How several tables go together: those of one shape are stacked, and a column may hold another's key."""

import logging
import re
from collections.abc import Sequence
from typing import NamedTuple

from keras_memqa.data.example import comparable
from keras_memqa.errors import InputError, some_of
from keras_memqa.knowledge.table.columns import Column, typed_columns
from keras_memqa.knowledge.table.headings import IDENTIFYING, NAMING, words_of
from keras_memqa.knowledge.table.table import Table

logger = logging.getLogger(__name__)

# A few keys may lead nowhere.
_ENOUGH_FOUND = 0.8
_SAMPLE = 200
_FILE = "File"
_REFERRING = IDENTIFYING | {"key", "ref", "fk"}


class ForeignKey(NamedTuple):
    """A column whose cells each name a row of another table. Tables are given by their places."""

    table: int
    column: Column
    other_table: int
    other_column: Column


class _Key(NamedTuple):
    """A column that could name its table's rows, and its cells in the form in which they are compared."""

    table: int
    table_name: str
    column: Column
    cells: set[str]


def stacked(tables: Sequence[Table]) -> list[Table]:
    """Tables with the same headings become one, with a column that names each row's file if they differ."""
    groups: dict[tuple[frozenset[str], int], list[Table]] = {}
    names_in_file: dict[tuple[frozenset[str], str], list[str]] = {}
    for table in tables:
        # What one file's reader kept apart, as a summary from the sheets that it adds up, stays apart.
        names = names_in_file.setdefault((_shape(table), _file_of(table)), [])
        if table.name not in names:
            names.append(table.name)
        groups.setdefault((_shape(table), names.index(table.name)), []).append(table)
    return [_stack(group) if len(group) > 1 else group[0] for group in groups.values()]


def _file_of(table: Table) -> str:
    return re.sub(r", (?:sheet .*|line|row)$", "", table.parts[0].place)


def _shape(table: Table) -> frozenset[str]:
    return frozenset(comparable(heading) for heading in _own_headings(table))


def _own_headings(table: Table) -> list[str]:
    return [heading for heading in table.headings if heading != table.part_heading]


def _stack(tables: list[Table]) -> Table:
    first = tables[0]
    columns = [_joined([table[heading] for table in tables], first.name) for heading in _own_headings(first)]
    parts = []
    numbers: list[int] = []
    for table in tables:
        parts += [part._replace(start=part.start + len(numbers)) for part in table.parts]
        numbers += table.row_numbers
    labels: list[str] = []
    for table in tables:
        labels += table[table.part_heading].cells if table.part_heading else [table.name] * len(table)
    part_heading = None
    if len(set(labels)) > 1:
        part_heading = first.part_heading or (f"Source {_FILE}" if first.find(_FILE) else _FILE)
        columns.append(Column(part_heading, "text", labels, list(labels)))
    logger.info("Joined, as they have the same headings: %s.", some_of(table.name for table in tables))
    return Table(first.name, columns, parts, numbers, part_heading)


def _joined(columns: list[Column], place: str) -> Column:
    """Each file's own reading of its days and decimal marks stands, where all are of one kind."""
    heading = columns[0].heading
    cells = [cell for column in columns for cell in column.cells]
    filled = [column for column in columns if any(column.cells)] or columns
    units = {column.unit for column in filled} - {""}
    if len(units) > 1:
        raise InputError(f"{place}: the tables give {heading!r} in different units: {some_of(sorted(units))}")
    kinds = {column.kind for column in filled}
    if len(kinds) > 1:
        return typed_columns({heading: cells}, place, [heading] if "list" in kinds else [])[0]
    values = [value for column in columns for value in column.values]
    return Column(heading, filled[0].kind, cells, values, "".join(units))


def foreign_keys(tables: Sequence[Table]) -> list[ForeignKey]:
    """For each column, the other table whose rows its cells name, if there is one."""
    if len(tables) < 2:
        return []
    keys = [
        _Key(place, table.name, column, cells)
        for place, table in enumerate(tables)
        for column in table.columns
        if (cells := _distinct_cells(column))
    ]
    found = []
    for place, table in enumerate(tables):
        others = [key for key in keys if key.table != place]
        for column in table.columns:
            if key := _key_named_by(column, others):
                found.append(ForeignKey(place, column, key.table, key.column))
    return found


def _key_named_by(column: Column, keys: Sequence[_Key]) -> _Key | None:
    """Of the keys that have most of the column's cells, the one whose heading agrees best with it."""
    step = len(column.cells) // _SAMPLE + 1
    sample = {comparable(cell) for cell in column.cells[::step] if cell}
    if not sample:
        return None
    fitting = [key for key in keys if len(sample & key.cells) >= _ENOUGH_FOUND * len(sample)]
    # Any small numbers are among another table's ids, so their headings must agree too.
    may_be_chance = column.kind != "text" or len(sample) < 3 or all(map(str.isdigit, sample))
    if may_be_chance:
        fitting = [key for key in fitting if _heading_overlap(column, key) and not _is_measure(column, key)]
    return max(fitting, key=lambda key: _heading_overlap(column, key), default=None)


def _distinct_cells(column: Column) -> set[str]:
    """The cells of a column that could be a key, or none."""
    if column.kind not in ("text", "number", "date") or column.unit or "" in column.cells:
        return set()
    has_fractions = column.kind == "number" and any("." in cell for cell in column.cells)
    if has_fractions or len(set(column.cells)) < len(column.cells):
        return set()
    cells = set(map(comparable, column.cells))
    return cells if len(cells) == len(column.cells) else set()


def _subject_stems(key: _Key) -> set[str]:
    """The first letters of the words for what the key numbers: its heading's, or else its table's."""
    subject = set(words_of(key.column.heading)) - IDENTIFYING - NAMING or set(words_of(key.table_name))
    return {word[:4] for word in subject}


def _heading_overlap(column: Column, key: _Key) -> int:
    """How many words of the heading say what the key numbers."""
    is_identifier = not (IDENTIFYING | NAMING | {"year", "date"}).isdisjoint(words_of(key.column.heading))
    if not is_identifier and key.column.kind != "text":
        return 0
    stems = _subject_stems(key)
    return sum(word[:4] in stems for word in set(words_of(column.heading)) - IDENTIFYING)


def _is_measure(column: Column, key: _Key) -> bool:
    """Whether it holds numbers about the key's subject, as "Team size" and "Number of teams" do."""
    if column.kind != "number":
        return False
    words = words_of(column.heading)
    if words[:2] in (["number", "of"], ["no", "of"]):
        return True
    is_called_id = not _REFERRING.isdisjoint(words)
    return not is_called_id and words[-1][:4] not in _subject_stems(key)
