"""The sheets of an OpenDocument workbook, which stores each cell's text as it is shown."""

import datetime
import re
from collections.abc import Iterator
from typing import IO
from xml.etree import ElementTree
from xml.etree.ElementTree import Element
from zipfile import ZipFile

from keras_memqa.data.files.cells import CONCEALED, FAILED, UNCALCULATED, iso_text, plain_text
from keras_memqa.data.files.grids import MAX_COLUMNS, Merge, StoredSheet, check_size
from keras_memqa.data.files.number_formats import is_dash

_OFFICE, _STYLE, _TABLE, _TEXT = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}" for name in ("office", "style", "table", "text")
)
_CALC = "{urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0}"
_SPACES = {f"{_TEXT}s": " ", f"{_TEXT}tab": "\t", f"{_TEXT}line-break": "\n"}
_VALUES = [
    f"{_OFFICE}{name}" for name in ("value", "date-value", "time-value", "boolean-value", "string-value")
]
_MAX_ROWS = 2**24


def read_ods(file: IO[bytes]) -> Iterator[StoredSheet]:
    hiding_styles = set()
    sheet = StoredSheet("")
    next_row = 1
    next_column = 0
    with ZipFile(file) as archive, archive.open("content.xml") as xml:
        for _, element in ElementTree.iterparse(xml):
            if element.tag == f"{_TABLE}table-row":
                next_row = _add_rows(sheet, element, next_row)
                element.clear()
            elif element.tag == f"{_TABLE}table-column":
                columns = range(next_column, min(next_column + _repeats(element, "columns"), MAX_COLUMNS))
                if _is_hidden(element):
                    sheet.hidden_columns.update(columns)
                next_column = columns.stop
            elif element.tag == f"{_STYLE}style":
                if element.find(f"{_STYLE}table-properties[@{_TABLE}display='false']") is not None:
                    hiding_styles.add(element.get(f"{_STYLE}name"))
            elif element.tag == f"{_TABLE}table":
                sheet.name = element.get(f"{_TABLE}name", "")
                sheet.is_hidden = element.get(f"{_TABLE}style-name") in hiding_styles
                yield sheet
                sheet = StoredSheet("")
                next_row = 1
                next_column = 0


def _add_rows(sheet: StoredSheet, row: Element, first: int) -> int:
    """Adds the row as often as it is repeated, and returns the next row's number."""
    numbers = range(first, min(first + _repeats(row, "rows"), _MAX_ROWS))
    cells: list[str] = []
    column = 0
    for cell in row:
        repeats = min(_repeats(cell, "columns"), MAX_COLUMNS - column)
        if text := _text(cell):
            cells += [""] * (column - len(cells)) + [text] * repeats
        height = int(cell.get(f"{_TABLE}number-rows-spanned", 1))
        width = int(cell.get(f"{_TABLE}number-columns-spanned", 1))
        if height > 1 or width > 1:
            sheet.merges.append(Merge(range(first, first + height), range(column, column + width)))
        column += repeats
    if cells:
        check_size("a repeated row", len(numbers), len(cells))
        for number in numbers:
            sheet.add_row(number, cells)
    if _is_hidden(row):
        sheet.hidden_rows.update(numbers if cells else numbers[:1000])  # empty ones run to the sheet's end
    return numbers.stop


def _text(cell: Element) -> str:
    if cell.get(f"{_CALC}value-type") == "error":
        return FAILED
    paragraphs = cell.findall(f"{_TEXT}p")  # not those of a comment, which lie deeper
    shown = plain_text("\n".join(map(_paragraph_text, paragraphs)))
    stored = next(filter(None, map(cell.get, _VALUES)), "")
    if not paragraphs:  # as some libraries write it
        if not stored and cell.get(f"{_TABLE}formula") and not cell.get(f"{_OFFICE}value-type"):
            return UNCALCULATED
        shown = stored
    if not shown:
        return CONCEALED if stored else ""
    if cell.get(f"{_OFFICE}date-value") and len(re.findall(r"\d+|[^\W\d]+", shown)) >= 3:
        return iso_text(datetime.datetime.fromisoformat(stored), with_time=":" in shown)
    if stored.startswith("-") and re.fullmatch(r"[$€£ ]*[\d., ]*[1-9][\d., ]*[$€£%]?", shown):
        return f"-{shown}"  # its format tells the sign by colour alone
    return "0" if stored == "0" and is_dash(shown) else shown


def _paragraph_text(element: Element) -> str:
    parts = [_SPACES.get(element.tag, ""), element.text or ""]
    for child in element:
        parts += [_paragraph_text(child), child.tail or ""]
    return "".join(parts)


def _repeats(element: Element, axis: str) -> int:
    return int(element.get(f"{_TABLE}number-{axis}-repeated", 1))


def _is_hidden(element: Element) -> bool:
    return element.get(f"{_TABLE}visibility") in ("collapse", "filter")
