"""Triples: a subject, a relation and a value."""

import csv
import logging
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from keras_memqa.data.example import comparable
from keras_memqa.data.files import sheets
from keras_memqa.data.files.records import sheets_of_data
from keras_memqa.data.files.text import numbered_lines
from keras_memqa.errors import InputError, some_of
from keras_memqa.scratch import new_file

logger = logging.getLogger(__name__)

_SUBJECT_HEADINGS = {
    "subject",
    "subj",
    "s",
    "head",
    "h",
    "entity",
    "entity1",
    "source",
    "from",
    "name",
    "item",
}
_RELATION_HEADINGS = {
    *("relation", "relationship", "rel", "r", "predicate", "p"),
    *("property", "attribute", "field", "edge", "type"),
}
_VALUE_HEADINGS = {"object", "obj", "o", "tail", "t", "value", "entity2", "target", "to"}
# These may also head a further column, so any other heading comes before them.
_VAGUE_HEADINGS = {"source", "type", "name"}
# What heads the first column of a table, and is nobody's name.
_TABLE_HEADING = re.compile(r"(?i)(?:\w+[ _])?(?:name|id|code)|title|item|product|person|employee|sku|key")
_NUMBER = re.compile(r"\W*\d[\d\W]*")
_ROWS_THAT_SHOW_A_TABLE = 5
_TITLE_ROWS = 10
# No separator stands beside the relation, as one does in `1 High St ; owned_by ; Ana`.
_NUMBERED_FACT = re.compile(r"\d+ (.*?[^,;|]) ([a-z]+(?:_[a-z]+)+) ([^,;|].*)")
_FREEBASE_ID = re.compile(r"(?i)(?:www\.freebase\.com/|fb:|/)?[mg][/.][0-9a-z_]+")


class Fact(NamedTuple):
    """A triple, and where it stands."""

    subject: str
    relation: str
    value: str
    source: str = ""


def read_facts(path: str | Path) -> list[Fact]:
    """Triples separated by tab, `|`, `;` or comma, with or without a header, or WikiMovies' KB."""
    path = Path(path)
    if _is_wikimovies(path):
        facts = list(_numbered_facts(path))
    else:
        facts = [fact for rows in sheets_of_data(path, width=3) for fact in _separated_facts(rows)]
    if gaps := [fact.source for fact in facts if not all(fact[:3])]:
        logger.warning("%d facts have an empty part and are left out: %s.", len(gaps), some_of(gaps))
        facts = [fact for fact in facts if all(fact[:3])]
    if not facts:
        raise InputError(f"{path}: the file holds no facts; each line is a subject, a relation and a value")
    return with_relations_spelled_alike(facts)


def with_relations_spelled_alike(facts: list[Fact]) -> list[Fact]:
    """Relations that differ only as "City" and "city" do are one, which keeps its first spelling."""
    first_spellings: dict[str, str] = {}
    spelling_of = {
        relation: first_spellings.setdefault(comparable(relation), relation)
        for relation in dict.fromkeys(fact.relation for fact in facts)
    }
    if len(first_spellings) == len(spelling_of):
        return facts
    return [fact._replace(relation=spelling_of[fact.relation]) for fact in facts]


def write_facts(facts: Iterable[Fact], path: str | Path) -> None:
    """Writes a new tab-separated file that `read_facts` reads back. It appears whole or not at all."""
    with new_file(Path(path)) as file:
        rows = csv.writer(file, delimiter="\t", lineterminator="\n")
        rows.writerow(["subject", "relation", "object"])
        rows.writerows([sheets.as_text(part) for part in fact[:3]] for fact in facts)


def _separated_facts(rows: list[sheets.Row]) -> list[Fact]:
    start = next((index for index, row in enumerate(rows[:_TITLE_ROWS]) if row.filled >= 3), 0)
    sheets.note_skipped(rows[:start])
    first = rows[start]
    if columns := _heading_columns(first):
        body = [row for row in rows[start:] if row.cells != first.cells]  # joined files repeat the header
        return [fact for row in body for fact in _facts_in(row, columns, width=len(first.cells))]
    left = next(index for index, cell in enumerate(first.cells) if cell)
    columns = [left, left + 1, left + 2]
    facts = [fact for row in rows[start:] for fact in _facts_in(row, columns, width=left + 3, left=left)]
    if _is_a_table(facts):
        raise InputError(
            f"{first.source}: this looks like a table with the columns {', '.join(facts[0][:3])}; "
            "use --table. If the rows are facts, put the header subject, relation, value above them"
        )
    return facts


def _facts_in(row: sheets.Row, columns: list[int], width: int, left: int = 0) -> list[Fact]:
    """A row is one fact, except that FB2M lists all of a subject's objects, with spaces between them."""
    if len(row.cells) <= max(columns) or any(row.cells[:left]) or any(row.cells[width:]):
        raise InputError(
            f"{row.source}: {row.filled} parts, but a fact has 3: subject, relation and value. "
            "Put quotes round a part that holds the separator; for a row an entity, use --table"
        )
    subject, relation, value = (sheets.from_text(row.cells[column]) for column in columns)
    values = value.split()
    if len(values) < 2 or not all(map(_FREEBASE_ID.fullmatch, values)):
        values = [value]
    return [Fact(subject, relation, one, row.source) for one in values]


def _heading_columns(row: sheets.Row) -> list[int] | None:
    """The columns of the subject, the relation and the value, if the row is a header."""
    cells = [cell.lower() for cell in row.cells]
    columns = []
    for headings in (_SUBJECT_HEADINGS, _RELATION_HEADINGS, _VALUE_HEADINGS):
        if found := [index for index, cell in enumerate(cells) if cell in headings]:
            columns.append(min(found, key=lambda index: cells[index] in _VAGUE_HEADINGS))
    if len(columns) == 3:
        return columns
    # Other names may flank the relation's, as in "film, relation, person" and "plant, property, value".
    filled = [index for index, cell in enumerate(cells) if cell]
    if len(filled) == 3 and (cells[filled[1]] in ("relation", "predicate") or columns == filled[1:]):
        return filled
    return None


def _is_a_table(facts: list[Fact]) -> bool:
    """Whether the first of these is rather the header of a table that happens to have three columns."""
    header, *rows = facts
    if not rows or not all(header[:3]) or any(_NUMBER.fullmatch(heading) for heading in header[:3]):
        return False
    if any(row.subject == header.subject or row.relation == header.relation for row in rows):
        return False
    if _TABLE_HEADING.fullmatch(header.subject) or all(_NUMBER.fullmatch(row.relation) for row in rows):
        return True
    # In a table each row has its own subject, and the header is written like one.
    if len({row.subject for row in rows}) < len(rows):
        return False
    if len(rows) > 1 and all(_NUMBER.fullmatch(row.value) for row in rows):
        return header.subject.islower() == header.relation.islower()
    return len(rows) >= _ROWS_THAT_SHOW_A_TABLE and all(heading[0].isupper() for heading in header[:3])


def _is_wikimovies(path: Path) -> bool:
    """Its KB begins like `1 Kismet directed_by William Dieterle`."""
    if path.suffix.lower() in sheets.SUFFIXES:
        return False
    _, first = next(numbered_lines(path), ("", ""))
    return first.startswith("1 ") and bool(_NUMBERED_FACT.fullmatch(first)) and not re.search(r"[\t|]", first)


def _numbered_facts(path: Path) -> Iterator[Fact]:
    """`3 Kismet starred_actors Marlene Dietrich, Edward Arnold`: commas part the values, but not a plot."""
    for source, line in numbered_lines(path):
        match = _NUMBERED_FACT.fullmatch(line)
        if not match:
            raise InputError(
                f"{source}: expected a number, a subject, a relation_with_underscores, and values"
            )
        subject, relation, values = match.groups()
        parts = [values] if relation == "has_plot" else re.split(r", (?!(?:Jr|Sr|Inc|Ltd|II|III)\b)", values)
        for value in parts:
            yield Fact(subject, relation, value.strip(), source)
