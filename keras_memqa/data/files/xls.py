"""The sheets of an .xls workbook, as Excel wrote them until 2007."""

import io
from collections.abc import Iterator
from typing import IO

import xlrd

from keras_memqa.data.files.cells import FAILED, cell_text
from keras_memqa.data.files.grids import Merge, StoredSheet


def read_xls(file: IO[bytes]) -> Iterator[StoredSheet]:
    book = xlrd.open_workbook(
        file_contents=file.read(), formatting_info=True, ragged_rows=True, logfile=io.StringIO()
    )
    formats = [book.format_map[style.format_key] for style in book.xf_list]
    codes = [entry.format_str or built_in_format(entry.format_key) for entry in formats]
    for source in book.sheets():
        sheet = StoredSheet(source.name, is_hidden=source.visibility != 0)
        for index in range(source.nrows):
            cells = [_text(cell, codes[cell.xf_index], book.datemode == 1) for cell in source.row(index)]
            sheet.add_row(index + 1, cells)
        sheet.hidden_rows = {
            index + 1 for index, row in source.rowinfo_map.items() if row.hidden or row.height == 0
        }
        sheet.hidden_columns = {
            index for index, column in source.colinfo_map.items() if column.hidden or column.width == 0
        }
        for top, bottom, left, right in source.merged_cells:
            sheet.merges.append(Merge(range(top + 1, bottom + 1), range(left, right)))
        yield sheet


def built_in_format(key: int) -> str:
    """The format that Excel knows by this number. Some are dates whose spelling depends on the country."""
    is_date = xlrd.formatting.std_format_code_types.get(key) == xlrd.formatting.FDT
    return xlrd.formatting.std_format_strings.get(key, "yyyy-mm-dd h:mm" if is_date else "General")


def _text(cell: xlrd.sheet.Cell, number_format: str, from_1904: bool) -> str:
    if cell.ctype == xlrd.XL_CELL_ERROR:
        return FAILED
    value = bool(cell.value) if cell.ctype == xlrd.XL_CELL_BOOLEAN else cell.value
    return cell_text(value, number_format, from_1904)
