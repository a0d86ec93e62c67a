"""Named fields from the user's own files: JSON, JSON Lines, CSV, TSV and xlsx."""

import json
import logging
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from keras_memqa.data.files import sheets
from keras_memqa.data.files.text import read_text
from keras_memqa.errors import InputError

logger = logging.getLogger(__name__)

SUFFIXES = (".jsonl", ".json", *sheets.SUFFIXES)
Record = tuple[str, dict[str, Any]]
# The required fields, and the optional ones.
Layout = tuple[Sequence[str], Sequence[str]]

_BLANK = re.compile(r"\s*")
# Numbers stay text, so that an answer of 3.50 is not turned into 3.5. NaN is how pandas writes a gap.
_DECODER = json.JSONDecoder(parse_float=str, parse_int=str, parse_constant=lambda _: None)


def read_records(path: Path, required: Sequence[str], optional: Sequence[str] = ()) -> Iterator[Record]:
    """Each record after its place in the file. Field names match in any letter case, or as plurals."""
    return read_any_records(path, [(required, optional)])


def read_any_records(path: Path, layouts: Sequence[Layout]) -> Iterator[Record]:
    """Like `read_records`, by the first layout whose required fields a record has."""
    is_sheet = path.suffix.lower() in sheets.SUFFIXES
    for source, pairs in _sheet_records(path, layouts) if is_sheet else _json_records(path):
        keys = [key for key, _ in pairs]
        required, optional = min(layouts, key=lambda layout: _share_missing(layout, keys))
        if missing := _missing(required, keys):
            raise InputError(
                f"{source}: no field {missing[0]!r}; the fields are: {', '.join(keys) or 'none'}"
            )
        record, names = {}, (*required, *optional)
        for key, value in pairs:
            if name := next((name for name in _names(key) if name in names), None):
                if name in record:
                    raise InputError(f"{source}: the field {name!r} is given twice")
                record[name] = value
        yield source, record


def _names(key: str) -> tuple[str, str]:
    name = key.strip().lower()
    return name, name.removesuffix("s")


def _missing(required: Sequence[str], keys: Sequence[str]) -> list[str]:
    found = {name for key in keys for name in _names(key)}
    return [name for name in required if name not in found]


def _share_missing(layout: Layout, keys: Sequence[str]) -> float:
    return len(_missing(layout[0], keys)) / len(layout[0])


def _sheet_records(path: Path, layouts: Sequence[Layout]) -> Iterator[tuple[str, list[tuple[str, Any]]]]:
    def is_header(row: sheets.Row, layouts: Sequence[Layout] = layouts) -> bool:
        return any(not _missing(required, row.cells) for required, _ in layouts)

    all_sheets = sheets.read_sheets(path)
    wanted = "; or ".join(" and ".join(required) for required, _ in layouts)
    needs = f"no header row with the columns {wanted}"
    if not any(is_header(row) for rows in all_sheets for row in rows):
        widest = max(all_sheets[0][:10], key=lambda row: row.filled)
        raise InputError(f"{widest.source}: {needs}; this row has: {', '.join(widest.cells)[:200]}")
    for rows in all_sheets:
        start = next((index for index, row in enumerate(rows) if is_header(row)), None)
        if start is None:
            logger.warning("%s: skipped this sheet: %s.", rows[0].source, needs)
            continue
        header = rows[start]
        own = [min(layouts, key=lambda layout: _share_missing(layout, header.cells))]
        for row in rows[start + 1 :]:
            if not is_header(row, own):  # files joined end to end repeat it
                yield row.source, list(zip(header.cells, sheets.cells_under(header, row), strict=True))


def _json_records(path: Path) -> Iterator[tuple[str, list[tuple[str, Any]]]]:
    for source, item in json_items(path):
        if not isinstance(item, dict):
            raise InputError(f"{source}: expected an object with named fields")
        yield source, list(item.items())


def json_items(path: Path) -> Iterator[tuple[str, Any]]:
    """Reads values one after another, which covers JSON Lines and a JSON list alike."""
    text = read_text(path)
    position, line = 0, 1
    while (start := _BLANK.match(text, position).end()) < len(text):  # type: ignore[union-attr]
        line += text.count("\n", position, start)
        try:
            value, position = _DECODER.raw_decode(text, start)
        except json.JSONDecodeError as error:
            raise InputError(f"{path}, line {error.lineno}: not valid JSON ({error.msg})") from None
        except RecursionError:
            raise InputError(f"{path}, line {line}: the JSON is nested too deeply") from None
        for number, item in enumerate(value if isinstance(value, list) else [value], 1):
            yield f"{path}, item {number}" if isinstance(value, list) else f"{path}, line {line}", item
        line += text.count("\n", start, position)


def text_field(source: str, name: str, value: Any) -> str:
    if isinstance(value, list | dict):
        raise InputError(f"{source}: {name!r} must be text")
    return json.dumps(value) if isinstance(value, bool) else (value or "").strip()


def list_field(source: str, name: str, value: Any) -> tuple[str, ...]:
    """A text, or a list of texts, without the empty ones."""
    items = value if isinstance(value, list) else [value]
    return tuple(text for item in items if (text := text_field(source, name, item)))
