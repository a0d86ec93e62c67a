"""Rows of text from CSV, TSV and xlsx files."""

import csv
import io
import logging
import re
import warnings
import zipfile
from collections import Counter
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from keras_memqa.data.cells import cell_text
from keras_memqa.data.files import MAX_FILE_BYTES, check_file, read_text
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
    sheets = _workbook_rows(path) if path.suffix.lower() == ".xlsx" else [_text_rows(path)]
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
    try:
        return _parse(path, text, separator, csv.QUOTE_MINIMAL)
    except InputError:
        if separator in ",;":
            raise
        # Files with tabs or bars are often written without quoting, so a quote in them is text.
        return _parse(path, text, separator, csv.QUOTE_NONE)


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


def _evenness(sample: str, separator: str) -> tuple[int, int]:
    """How many rows the separator cuts into one and the same number of cells, and that number."""
    rows = csv.reader(io.StringIO(sample), delimiter=separator, skipinitialspace=True)
    widths = Counter(len(cells) for cells in islice(rows, 200) if len(cells) > 1)
    return max(((count, width) for width, count in widths.items()), default=(0, 0))


def _workbook_rows(path: Path) -> list[list[Row]]:
    import openpyxl  # slow to import, and most runs never need it

    check_file(path)
    try:
        with zipfile.ZipFile(path) as archive:
            unpacked = sum(entry.file_size for entry in archive.infolist())
        if unpacked <= MAX_FILE_BYTES:
            with warnings.catch_warnings(action="ignore"):  # about styles, which we do not read
                workbook = openpyxl.load_workbook(path, data_only=True)
    except Exception as error:
        raise InputError(f"{path}: this is not a readable .xlsx workbook ({error})") from None
    if unpacked > MAX_FILE_BYTES:
        raise InputError(f"{path}: the workbook unpacks to over the limit of 1 GiB")

    sheets = []
    visible = [sheet for sheet in workbook.worksheets if sheet.sheet_state == "visible"]
    for sheet in visible:
        # Only the cells that exist: one stray format in the last row would make a million rows.
        texts = {place: cell_text(cell.value, cell.number_format) for place, cell in sheet._cells.items()}
        for merged in sheet.merged_cells.ranges:  # a cell merged downwards holds for each of its rows
            for row in range(merged.min_row, merged.max_row + 1):
                texts[row, merged.min_col] = texts.get((merged.min_row, merged.min_col), "")
        filled = [place for place, text in texts.items() if text]
        columns = sorted({column for _, column in filled})
        name = f"{path}, sheet {sheet.title}" if len(visible) > 1 else str(path)
        sheets.append(
            [
                Row(f"{name}, row {row}", [texts.get((row, column), "") for column in columns])
                for row in sorted({row for row, _ in filled})
            ]
        )
    return sheets
