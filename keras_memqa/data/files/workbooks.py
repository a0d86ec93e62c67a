"""What a workbook shows: its visible cells, with merged ones standing in each place that they cover."""

import bisect
import logging
import zipfile
from collections.abc import Iterator
from pathlib import Path
from typing import IO

from keras_memqa.data.files.cells import CONCEALED, FAILED, UNCALCULATED
from keras_memqa.data.files.grids import Cells, Grid, StoredSheet
from keras_memqa.data.files.text import check_file
from keras_memqa.errors import InputError, some_of

logger = logging.getLogger(__name__)

SUFFIXES = (".xlsx", ".xlsm", ".xls", ".ods")
MAX_UNPACKED_BYTES = 4 * 2**30

_ZIP = b"PK\x03\x04"
_COMPOUND_FILE = b"\xd0\xcf\x11\xe0"
_MARKS = frozenset([CONCEALED, FAILED, UNCALCULATED])


def is_workbook(path: Path) -> bool:
    """By its first bytes too, since many programs call their tab-separated text `.xls`."""
    start = b""
    if path.is_file():
        with path.open("rb") as file:
            start = file.read(64)
    if start.startswith((_ZIP, _COMPOUND_FILE)):
        return True
    if path.suffix.lower() == ".xls":
        return start.lstrip(b"\xef\xbb\xbf \r\n\t").startswith(b"<")  # a web page, which is refused
    return path.suffix.lower() in SUFFIXES


def read_workbook(path: Path) -> list[Grid]:
    """The visible sheets. What is hidden is left out, and named in a warning."""
    check_file(path)
    with path.open("rb") as file:
        try:
            sheets = list(_stored_sheets(file))
        except InputError as error:
            raise InputError(f"{path}: {error}") from None
        except MemoryError:
            raise
        except Exception as error:  # a damaged file can raise anything in the libraries
            raise InputError(
                f"{path}: this is not a readable {path.suffix.lower()} workbook ({error}); "
                "open it in a spreadsheet program, and save it as .xlsx without a password"
            ) from None
    visible = [sheet for sheet in sheets if not sheet.is_hidden]
    if hidden := [sheet.name for sheet in sheets if sheet.is_hidden]:
        logger.warning("%s: hidden sheets are not read: %s.", path, some_of(hidden))
    return [
        _visible_grid(sheet, f"{path}, sheet {sheet.name}" if len(visible) > 1 else str(path))
        for sheet in visible
    ]


def column_letters(index: int) -> str:
    """A, B, ... Z, AA: a spreadsheet's name for the column that is counted from 0."""
    higher, letter = divmod(index, 26)
    return (column_letters(higher - 1) if higher else "") + chr(ord("A") + letter)


def _stored_sheets(file: IO[bytes]) -> Iterator[StoredSheet]:
    # The libraries are slow to import, and most runs never need them.
    from keras_memqa.data.files import ods, xls, xlsx

    is_compound = file.read(len(_COMPOUND_FILE)) == _COMPOUND_FILE
    file.seek(0)
    if is_compound:
        return xls.read_xls(file)
    with zipfile.ZipFile(file) as archive:
        if sum(entry.file_size for entry in archive.infolist()) > MAX_UNPACKED_BYTES:
            raise InputError("the workbook unpacks to over the limit of 4 GiB; split it into several")
        is_open_document = "content.xml" in archive.namelist()
    return ods.read_ods(file) if is_open_document else xlsx.read_xlsx(file)


def _visible_grid(sheet: StoredSheet, place: str) -> Grid:
    grid = Grid(sheet.name, place, "row")
    _clear_covered_cells(sheet)
    used = _used_columns(sheet)
    _note_hidden(sheet, used, place)
    grid.banners = _spread_merged_cells(sheet, min(used, default=0))
    # A column that only widens merged cells says nothing of its own.
    widening = {column for merge in sheet.merges for column in merge.columns[: sheet.width]} - used
    dropped = sheet.hidden_columns | widening
    columns = [column for column in range(min(used, default=0), sheet.width) if column not in dropped]
    marked: dict[str, list[str]] = {mark: [] for mark in _MARKS}
    follows_gap = False
    previous = 0
    for number in sorted(sheet.rows):
        follows_gap |= any(skipped not in sheet.hidden_rows for skipped in range(previous + 1, number))
        previous = number
        cells = _padded(sheet.rows.pop(number), sheet.width)
        if number in sheet.hidden_rows:
            continue
        if len(columns) < sheet.width:
            cells = tuple([cells[column] for column in columns])
        if not _MARKS.isdisjoint(cells):
            for column, cell in zip(columns, cells, strict=True):
                if cell in _MARKS:
                    marked[cell].append(f"{column_letters(column)}{number}")
            cells = tuple("" if cell in _MARKS else cell for cell in cells)
        if any(cells):
            grid.add_row(number, cells, follows_gap)
        follows_gap = not any(cells)
    _note_marked(marked, place)
    return grid


def _padded(cells: Cells, width: int) -> Cells:
    return cells + ("",) * (width - len(cells))


def _used_columns(sheet: StoredSheet) -> set[int]:
    unused = set(range(sheet.width))
    for cells in sheet.rows.values():
        if not unused:
            break
        unused -= {column for column in unused if column < len(cells) and cells[column]}
    return set(range(sheet.width)) - unused


def _rows_within(numbers: list[int], rows: range) -> list[int]:
    return numbers[bisect.bisect_left(numbers, rows.start) : bisect.bisect_left(numbers, rows.stop)]


def _overwrite(sheet: StoredSheet, number: int, columns: range, text: str) -> None:
    cells = _padded(sheet.rows[number], sheet.width)
    count = len(cells[columns.start : columns.stop])
    sheet.rows[number] = cells[: columns.start] + (text,) * count + cells[columns.stop :]


def _merged_text(sheet: StoredSheet, rows: range, columns: range) -> str:
    return _padded(sheet.rows.get(rows.start, ()), columns.start + 1)[columns.start]


def _clear_covered_cells(sheet: StoredSheet) -> None:
    """A merged cell may lie over others that still hold something."""
    numbers = sorted(sheet.rows)
    for rows, columns in sheet.merges:
        for number in _rows_within(numbers, rows):
            _overwrite(sheet, number, columns[1:] if number == rows.start else columns, "")


def _spread_merged_cells(sheet: StoredSheet, first_column: int) -> set[int]:
    """Repeats each merged cell over its range. Returns the rows that are a title or note merged across."""
    numbers = sorted(number for number, cells in sheet.rows.items() if any(cells))
    banners = set()
    for rows, columns in sheet.merges:
        text = _merged_text(sheet, rows, columns)
        if not text:
            continue
        is_alone = sum(map(bool, sheet.rows[rows.start])) == 1
        if is_alone and len(columns) > 1 and columns.start == first_column:
            banners.add(rows.start)
            continue
        for number in _rows_within(numbers, rows):
            _overwrite(sheet, number, columns, text)
    return banners


def _note_hidden(sheet: StoredSheet, used: set[int], place: str) -> None:
    """Names a column by its heading too, but quotes nothing else that is hidden."""
    shown_rows = (cells for number, cells in sheet.rows.items() if number not in sheet.hidden_rows)
    header = _padded(next((cells for cells in shown_rows if sum(map(bool, cells)) > 1), ()), sheet.width)
    columns = []
    for column in sorted(sheet.hidden_columns & used):
        is_heading = header[column][:1].isalpha()
        columns.append(column_letters(column) + (f" ({header[column]})" if is_heading else ""))
    if columns:
        logger.warning("%s: hidden columns are not read: %s.", place, some_of(columns, shown=20))
    if rows := [f"row {number}" for number in sorted(sheet.hidden_rows & sheet.rows.keys())]:
        logger.warning("%s: hidden or filtered rows are not read: %s.", place, some_of(rows))


def _note_marked(addresses: dict[str, list[str]], place: str) -> None:
    if addresses[UNCALCULATED]:
        raise InputError(
            f"{place}, cell {addresses[UNCALCULATED][0]}: the formula has no saved result; "
            "open the workbook in a spreadsheet program and save it"
        )
    if concealed := addresses[CONCEALED]:
        logger.warning("%s: cells whose format shows nothing are not read: %s.", place, some_of(concealed))
    if failed := addresses[FAILED]:
        logger.warning("%s: cells that show an error are taken as empty: %s.", place, some_of(failed))
