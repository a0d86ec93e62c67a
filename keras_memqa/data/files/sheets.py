"""Rows of text from CSV, TSV and xlsx files."""

import csv
import io
import logging
import re
from collections import Counter
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from keras_memqa.data.files.text import MAX_FILE_BYTES, read_text
from keras_memqa.data.files.workbooks import read_workbook
from keras_memqa.errors import InputError

logger = logging.getLogger(__name__)

SUFFIXES = (".csv", ".tsv", ".xlsx")
_FORMULA = re.compile(r"'*[=+@-]")
_SEPARATORS = "\t|;,"


class Row(NamedTuple):
    """A row's place, such as `staff.csv, line 3`, and its cells."""

    source: str
    cells: list[str]

    @property
    def filled(self) -> int:
        return len(self.cells) - self.cells.count("")


def read_sheets(path: Path) -> list[list[Row]]:
    """The rows that hold something, for each sheet that has any. A text file is one sheet."""
    if path.suffix.lower() == ".xlsx":
        sheets = [[Row(*row) for row in sheet] for sheet in read_workbook(path)]
    else:
        sheets = [_text_rows(path)]
    sheets = [rows for sheet in sheets if (rows := [row for row in sheet if row.filled])]
    if not sheets:
        raise InputError(f"{path}: the file is empty")
    return sheets


def cells_under(header: Row, row: Row) -> list[str]:
    """The row's cells, one for each of the header's. Text past the header means a broken row."""
    width = len(header.cells)
    if any(row.cells[width:]):
        raise InputError(
            f"{row.source}: {len(row.cells)} cells under a header of {width}; "
            "put quotes round a cell that holds the separator"
        )
    return row.cells[:width] + [""] * (width - len(row.cells))


def note_skipped(rows: list[Row]) -> None:
    """Says that the rows above a table were not read as data."""
    if rows:
        logger.info("%s: %d rows from here are a title, not data.", rows[0].source, len(rows))


def as_text(cell: str) -> str:
    """Marks a cell that a spreadsheet would run as a formula."""
    return f"'{cell}" if _FORMULA.match(cell) else cell


def from_text(cell: str) -> str:
    """Undoes `as_text`."""
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell


def _text_rows(path: Path) -> list[Row]:
    text = read_text(path)
    csv.field_size_limit(MAX_FILE_BYTES)
    if stated := re.match(r'"?sep=(.)"?\n', text, re.IGNORECASE):  # Excel's hint
        separator, text = stated[1], text[stated.end() - 1 :]
    else:
        separator = max(_SEPARATORS, key=lambda candidate: _evenness(text[:200_000], candidate))
    if separator in ",;":
        return _parse(path, text, separator, csv.QUOTE_MINIMAL)
    # Files with tabs or bars are often written without quoting, so a quote in them may be text.
    with suppress(InputError):
        rows = _parse(path, text, separator, csv.QUOTE_MINIMAL)
        if not any(_swallows_a_row(row, separator) for row in rows):
            return rows
    return _parse(path, text, separator, csv.QUOTE_NONE)


def _swallows_a_row(row: Row, separator: str) -> bool:
    return any("\n" in cell and cell.count(separator) >= max(len(row.cells) - 1, 1) for cell in row.cells)


def _parse(path: Path, text: str, separator: str, quoting: int) -> list[Row]:
    options = {"delimiter": separator, "quoting": quoting, "skipinitialspace": True, "strict": True}
    reader = csv.reader(io.StringIO(text), **options)  # type: ignore[arg-type]
    rows, line = [], 1
    try:
        for cells in reader:
            rows.append(Row(f"{path}, line {line}", [cell.strip() for cell in cells]))
            line = reader.line_num + 1
    except csv.Error as error:
        raise InputError(f"{path}, line {line}: a quote is not closed properly ({error})") from None
    return rows


def _evenness(sample: str, separator: str) -> tuple[float, int]:
    """The share of rows that the separator cuts into one and the same number of cells, and that number."""
    rows = csv.reader(io.StringIO(sample), delimiter=separator, skipinitialspace=True)
    widths = Counter(len(cells) for cells in islice(rows, 200) if any(cells))
    return max(
        ((count / widths.total(), width) for width, count in widths.items() if width > 1), default=(0, 0)
    )
