"""Named fields from the user's own files: JSON, JSON Lines, CSV, TSV and workbooks."""

import json
import logging
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import compress
from pathlib import Path
from typing import Any, NamedTuple

from keras_memqa.data.files import sheets
from keras_memqa.data.files.lists import spelled_list
from keras_memqa.data.files.text import read_text
from keras_memqa.errors import InputError

logger = logging.getLogger(__name__)

SUFFIXES = (".jsonl", ".json", *sheets.SUFFIXES)
# A record's place in its file, and its fields.
Record = tuple[str, dict[str, Any]]
Pairs = list[tuple[str, Any]]

_NOT_BLANK = re.compile(r"\S")


class Layout(NamedTuple):
    """The fields of one kind of record."""

    required: Sequence[str]
    optional: Sequence[str] = ()

    def missing(self, keys: Sequence[str]) -> list[str]:
        found = {name for key in keys for name in _names(key)}
        return [name for name in self.required if name not in found]

    def name_of(self, key: str) -> str | None:
        return next((name for name in _names(key) if name in self.required or name in self.optional), None)


class Cell(str):
    """Text from a sheet, where a list can only be spelled out."""


def is_sheet(path: Path) -> bool:
    return path.suffix.lower() in sheets.SUFFIXES


def sheets_of_data(path: Path, width: int) -> list[list[sheets.Row]]:
    """`sheets.read_sheets`, without the sheets of notes beside those that have rows of this width."""
    all_sheets = sheets.read_sheets(path)
    is_data = [any(row.filled >= width for row in rows) for rows in all_sheets]
    if not any(is_data):
        return all_sheets
    for rows, holds_data in zip(all_sheets, is_data, strict=True):
        if not holds_data:
            logger.warning("%s: skipped this sheet: no row has %d cells.", rows[0].source, width)
    return list(compress(all_sheets, is_data))


def read_records(path: Path, required: Sequence[str], optional: Sequence[str] = ()) -> Iterator[Record]:
    """Each record after its place in the file. Field names match in any letter case, or as plurals."""
    return read_any_records(path, [Layout(required, optional)])


def read_any_records(path: Path, layouts: Sequence[Layout]) -> Iterator[Record]:
    """Like `read_records`, by the first layout whose required fields a record has."""
    for source, pairs in _sheet_records(path, layouts) if is_sheet(path) else _json_records(path):
        yield source, named_fields(source, pairs, layouts)


def named_fields(source: str, pairs: Pairs, layouts: Sequence[Layout]) -> dict[str, Any]:
    """The values of a record's keys, by their names in the layout that fits it."""
    keys = [key for key, _ in pairs]
    layout = _closest(layouts, keys)
    if missing := layout.missing(keys):
        raise InputError(f"{source}: no field {missing[0]!r}; the fields are: {', '.join(keys) or 'none'}")
    fields = {}
    for key, value in pairs:
        name = layout.name_of(key)
        if name in fields:
            raise InputError(f"{source}: the field {name!r} is given twice")
        if name:
            fields[name] = value
    return fields


def _names(key: str) -> tuple[str, str]:
    name = key.strip().lower()
    return name, name.removesuffix("s")


def _closest(layouts: Sequence[Layout], keys: Sequence[str]) -> Layout:
    return min(layouts, key=lambda layout: len(layout.missing(keys)) / len(layout.required))


def _is_header(row: sheets.Row, layouts: Sequence[Layout]) -> bool:
    return any(not layout.missing(row.cells) for layout in layouts)


def _sheet_records(path: Path, layouts: Sequence[Layout]) -> Iterator[tuple[str, Pairs]]:
    all_sheets = sheets.read_sheets(path)
    wanted = "; or ".join(" and ".join(layout.required) for layout in layouts)
    lack = f"no header row with the columns {wanted}"
    if not any(_is_header(row, layouts) for rows in all_sheets for row in rows):
        widest = max(all_sheets[0][:10], key=lambda row: row.filled)
        raise InputError(f"{widest.source}: {lack}; this row has: {', '.join(widest.cells)[:200]}")
    for rows in all_sheets:
        start = next((index for index, row in enumerate(rows) if _is_header(row, layouts)), None)
        if start is None:
            logger.warning("%s: skipped this sheet: %s.", rows[0].source, lack)
            continue
        sheets.note_skipped(rows[:start])
        header = rows[start]
        layout = _closest(layouts, header.cells)
        for row in rows[start + 1 :]:
            if _is_header(row, [layout]):  # files joined end to end repeat it, perhaps in another order
                header = row
                continue
            cells = map(Cell, sheets.cells_under(header, row))
            yield row.source, list(zip(header.cells, cells, strict=True))


def _json_records(path: Path) -> Iterator[tuple[str, Pairs]]:
    for source, item in json_items(path):
        if not isinstance(item, dict):
            raise InputError(f"{source}: expected an object with named fields")
        if "data" in item and set(item) <= {"data", "version"}:
            raise InputError(
                f"{source}: expected records, not one object round them; SQuAD needs --format squad"
            )
        yield source, list(item.items())


def _without_repeats(pairs: Pairs) -> dict[str, Any]:
    """`json` would keep the last value of a repeated key, in silence."""
    item = dict(pairs)
    if len(item) < len(pairs):
        ((repeated, _),) = Counter(key for key, _ in pairs).most_common(1)
        raise InputError(f"the field {repeated!r} is given twice")
    return item


# Numbers stay text, so that an answer of 3.50 is not turned into 3.5. NaN is how pandas writes a gap.
_DECODER = json.JSONDecoder(
    parse_float=str, parse_int=str, parse_constant=lambda _: None, object_pairs_hook=_without_repeats
)


def json_items(path: Path) -> Iterator[tuple[str, Any]]:
    """Reads values one after another, which covers JSON Lines and a JSON list alike."""
    text = read_text(path)
    end = 0
    line = 1
    while found := _NOT_BLANK.search(text, end):
        start = found.start()
        line += text.count("\n", end, start)
        try:
            value, end = _DECODER.raw_decode(text, start)
        except json.JSONDecodeError as error:
            raise InputError(f"{path}, line {error.lineno}: not valid JSON ({error.msg})") from None
        except RecursionError:
            raise InputError(f"{path}, line {line}: the JSON is nested too deeply") from None
        except InputError as error:
            raise InputError(f"{path}, line {line}: {error}") from None
        if isinstance(value, list):
            for number, item in enumerate(value, 1):
                yield f"{path}, item {number}", item
        else:
            yield f"{path}, line {line}", value
        line += text.count("\n", start, end)


def text_field(source: str, name: str, value: Any) -> str:
    if isinstance(value, list | dict):
        raise InputError(f"{source}: {name!r} must be text")
    if isinstance(value, bool):
        return json.dumps(value)
    return str(value or "").strip()


def filled_text(source: str, name: str, value: Any) -> str:
    text = text_field(source, name, value)
    if not text:
        raise InputError(f"{source}: the {name} is empty")
    return text


def list_field(source: str, name: str, value: Any) -> tuple[str, ...]:
    """A text, or a list of texts, without the empty ones."""
    items = spelled_list(source, value) if isinstance(value, Cell) else None
    if items is None:
        items = value if isinstance(value, list) else [value]
    texts = [text_field(source, name, item) for item in items]
    return tuple(filter(None, texts))


def answers_field(source: str, value: Any) -> tuple[str, ...]:
    """Like `list_field`, without repeats. As in SQuAD, the texts may stand under the key `text`."""
    answers: list[str] = []
    for item in value if isinstance(value, list) else [value]:
        if isinstance(item, dict):
            item = named_fields(source, list(item.items()), [Layout(["text"])])["text"]
        answers += list_field(source, "answer", item)
    return tuple(dict.fromkeys(answers))
