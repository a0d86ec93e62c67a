"""Rows of text from CSV and TSV files and from workbooks."""

import csv
import logging
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from keras_memqa.data.files import workbooks
from keras_memqa.data.files.cells import plain_text
from keras_memqa.data.files.grids import Cells, Grid
from keras_memqa.data.files.text import MAX_FILE_BYTES, read_text
from keras_memqa.data.files.workbooks import is_workbook
from keras_memqa.errors import InputError

logger = logging.getLogger(__name__)

SUFFIXES = (".csv", ".tsv", *workbooks.SUFFIXES)
_FORMULA = re.compile(r"'*[=+@-]")
_SEPARATORS = "\t|;,"
_LINE = re.compile(r"[^\n]*\n|[^\n]+")
_EXCEL_TEXT = re.compile(r'="([^"]*)"')  # how exports keep Excel from dropping leading zeros


class Row(NamedTuple):
    """A row's place, such as `staff.csv, line 3`, and its cells."""

    source: str
    cells: list[str]

    @property
    def filled(self) -> int:
        return len(self.cells) - self.cells.count("")


def read_grids(path: Path) -> list[Grid]:
    """Each visible sheet that holds something. A text file is one sheet."""
    grids = workbooks.read_workbook(path) if is_workbook(path) else [_text_grid(path)]
    grids = [grid for grid in grids if grid.rows]
    if not grids:
        raise InputError(f"{path}: the file is empty")
    return grids


def read_sheets(path: Path) -> list[list[Row]]:
    """The rows that hold something, for each sheet that has any. A workbook's empty columns are left out."""
    sheets = []
    for grid in read_grids(path):
        rows = grid.rows
        if is_workbook(path):
            rows = list(zip(*filter(any, zip(*rows, strict=True)), strict=True))
        sheets.append([Row(grid.source(index), list(cells)) for index, cells in enumerate(rows)])
    return sheets


def cells_under(header: Row, row: Row) -> list[str]:
    """The row's cells, one for each of the header's. Text past the header means a broken row."""
    width = len(header.cells)
    if any(row.cells[width:]):
        raise InputError(
            f"{row.source}: {len(row.cells)} cells under a header of {width}; "
            "put quotes round a cell that holds the separator, or give each column a heading"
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


class _CleanCells(dict[str, str]):
    """Each cell without the spaces round it. Equal cells share one string, which halves a table's memory."""

    def __missing__(self, cell: str) -> str:
        if len(self) > 2**16:  # small enough to stay in the processor's cache
            self.clear()
        text = plain_text(cell)
        if text.startswith('="') and (quoted := _EXCEL_TEXT.fullmatch(text)):
            text = quoted[1]
        self[cell] = text
        return text


def _text_grid(path: Path) -> Grid:
    text = read_text(path)
    csv.field_size_limit(MAX_FILE_BYTES)
    if stated := re.match(r'"?sep=(.)"?\n', text, re.IGNORECASE):  # Excel's hint
        separator = stated[1]
        text = text[stated.end() - 1 :]
    else:
        separator = max(_SEPARATORS, key=lambda candidate: _evenness(text[:200_000], candidate))
    if separator in ",;":
        return _parse(path, text, separator, csv.QUOTE_MINIMAL)
    # Files with tabs or bars are often written without quoting, so a quote in them may be text.
    if '"' in text:
        with suppress(InputError):
            grid = _parse(path, text, separator, csv.QUOTE_MINIMAL)
            if not any(_swallows_a_row(cells, separator) for cells in grid.rows):
                return grid
    return _parse(path, text, separator, csv.QUOTE_NONE)


def _swallows_a_row(cells: Cells, separator: str) -> bool:
    return any("\n" in cell and cell.count(separator) >= max(len(cells) - 1, 1) for cell in cells)


def _lines(text: str) -> Iterator[str]:
    """Without a copy of the text, for which `io.StringIO` takes four bytes a letter."""
    return (line[0] for line in _LINE.finditer(text))


def _parse(path: Path, text: str, separator: str, quoting: int) -> Grid:
    options = {"delimiter": separator, "quoting": quoting, "skipinitialspace": True, "strict": True}
    reader = csv.reader(_lines(text), **options)  # type: ignore[arg-type]
    grid = Grid(path.stem, str(path), "line")
    clean = _CleanCells().__getitem__
    line = 1
    follows_gap = False
    try:
        for written in reader:
            cells = tuple(map(clean, written))
            if any(cells):
                grid.add_row(line, cells, follows_gap)
            follows_gap = not any(cells)
            line = reader.line_num + 1
    except csv.Error as error:
        raise InputError(f"{path}, line {line}: a quote is not closed properly ({error})") from None
    return grid


def _evenness(sample: str, separator: str) -> tuple[float, int]:
    """The share of rows that the separator cuts into one and the same number of cells, and that number."""
    rows = csv.reader(_lines(sample), delimiter=separator, skipinitialspace=True)
    widths = Counter(len(cells) for cells in islice(rows, 200) if any(cells))
    return max(
        ((count / widths.total(), width) for width, count in widths.items() if width > 1), default=(0, 0)
    )
