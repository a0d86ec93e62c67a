"""Rows of text from an xlsx workbook."""

import logging
import re
import warnings
import zipfile
from pathlib import Path
from typing import Any

from keras_memqa.data.files.cells import cell_text
from keras_memqa.data.files.text import MAX_FILE_BYTES, check_file
from keras_memqa.errors import InputError, some_of

logger = logging.getLogger(__name__)

# openpyxl gives None for these, just as for an empty cell.
_UNCALCULATED = re.compile(rb'<c r="(\w+)"(?![^>]*t="str")[^>]*><f[^>]*>[^<]*</f>(?:<v ?/>|<v></v>)?</c>')


def read_workbook(path: Path) -> list[list[tuple[str, list[str]]]]:
    """For each visible sheet, each row's place and cells."""
    import openpyxl  # slow to import, and most runs never need it

    check_file(path)
    try:
        _check_archive(path)
        with warnings.catch_warnings(action="ignore"):  # about styles, which we do not read
            workbook = openpyxl.load_workbook(path, data_only=True)
    except InputError:
        raise
    except Exception as error:
        raise InputError(f"{path}: this is not a readable .xlsx workbook ({error})") from None
    visible = [sheet for sheet in workbook.worksheets if sheet.sheet_state == "visible"]
    if hidden := [sheet.title for sheet in workbook.worksheets if sheet not in visible]:
        logger.warning("%s: hidden sheets are not read: %s.", path, some_of(hidden))
    return [
        _rows(sheet, f"{path}, sheet {sheet.title}" if len(visible) > 1 else str(path)) for sheet in visible
    ]


def _check_archive(path: Path) -> None:
    with zipfile.ZipFile(path) as archive:
        if sum(entry.file_size for entry in archive.infolist()) > MAX_FILE_BYTES:
            raise InputError(f"{path}: the workbook unpacks to over the limit of 1 GiB")
        for name in archive.namelist():
            if name.startswith("xl/worksheets/") and (cell := _UNCALCULATED.search(archive.read(name))):
                raise InputError(
                    f"{path}, cell {cell[1].decode()}: the formula has no saved result; "
                    "open the workbook in a spreadsheet program and save it"
                )


def _rows(sheet: Any, name: str) -> list[tuple[str, list[str]]]:
    # Only the cells that exist: one stray format in the last row would make a million rows.
    texts = {place: cell_text(cell.value, cell.number_format) for place, cell in sheet._cells.items()}
    for merged in sheet.merged_cells.ranges:  # a cell merged downwards holds for each of its rows
        for row in range(merged.min_row, merged.max_row + 1):
            texts[row, merged.min_col] = texts.get((merged.min_row, merged.min_col), "")
    filled = [place for place, text in texts.items() if text]
    columns = sorted({column for _, column in filled})
    return [
        (f"{name}, row {row}", [texts.get((row, column), "") for column in columns])
        for row in sorted({row for row, _ in filled})
    ]
