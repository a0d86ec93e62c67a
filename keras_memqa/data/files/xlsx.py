"""The sheets of an .xlsx or .xlsm workbook.

openpyxl reads the workbook's parts, but not the rows: its streaming mode tells nothing of hidden or merged
cells, and its other mode keeps an object for every cell.
"""

import datetime
import functools
import warnings
from collections.abc import Iterator
from typing import IO
from xml.etree import ElementTree
from xml.etree.ElementTree import Element
from zipfile import ZipFile

from openpyxl.reader.excel import ExcelReader
from openpyxl.utils import column_index_from_string, range_boundaries
from openpyxl.utils.datetime import MAC_EPOCH, from_ISO8601, to_excel
from openpyxl.utils.escape import unescape
from openpyxl.xml.constants import ARC_STYLE, SHEET_MAIN_NS

from keras_memqa.data.files.cells import FAILED, UNCALCULATED, cell_text
from keras_memqa.data.files.grids import MAX_COLUMNS, Merge, StoredSheet
from keras_memqa.data.files.xls import built_in_format

_CELL = f"{{{SHEET_MAIN_NS}}}c"
_VALUE = f"{{{SHEET_MAIN_NS}}}v"
_FORMULA = f"{{{SHEET_MAIN_NS}}}f"
_INLINE = f"{{{SHEET_MAIN_NS}}}is"
_RUN = f"{{{SHEET_MAIN_NS}}}r"
_TEXT = f"{{{SHEET_MAIN_NS}}}t"
_BLOCK_BYTES = 2**13


def read_xlsx(file: IO[bytes]) -> Iterator[StoredSheet]:
    book = ExcelReader(file, read_only=True, keep_links=False)
    with warnings.catch_warnings(action="ignore"):  # about parts that we do not read
        book.read_manifest()
        book.read_strings()
        book.read_workbook()
        entries = list(book.parser.find_sheets())
    if not entries:
        raise ValueError("it has no sheet, or is in Strict Open XML")
    reader = _SheetReader(book)
    for entry, part in entries:
        sheet = StoredSheet(entry.name, is_hidden=entry.state != "visible")
        if not sheet.is_hidden:
            with book.archive.open(part.target) as xml:
                reader.read(xml, sheet)
        yield sheet


class _SheetReader:
    def __init__(self, book: ExcelReader) -> None:
        self.strings = book.shared_strings
        self.formats = _number_formats(book.archive)
        self.epoch = book.wb.epoch
        # Libraries that cannot calculate store 0 for every formula, and ask for a calculation on opening.
        self.results_are_stand_ins = _asks_for_calculation(book)
        self.text = functools.lru_cache(maxsize=2**16)(self._text)  # most cells repeat another

    def read(self, xml: IO[bytes], sheet: StoredSheet) -> None:
        # The tree is built in C, and its finished rows are taken out after each block. That is twice as
        # quick as `iterparse`, which comes back to Python for every cell.
        builder = ElementTree.TreeBuilder()
        root = builder.start("root", {})
        parser = ElementTree.XMLParser(target=builder)
        number = 0
        while block := xml.read(_BLOCK_BYTES):
            parser.feed(block)
            for rows in root.iterfind("*/{*}sheetData"):
                number = self._take_rows(rows, len(rows) - 1, sheet, number)  # the last may be unfinished
        parser.close()
        for rows in root.iterfind("*/{*}sheetData"):
            self._take_rows(rows, len(rows), sheet, number)
        for columns in root.iterfind("*/{*}cols/{*}col"):
            if _is_hidden(columns, "width"):
                last = min(int(columns.attrib["max"]), MAX_COLUMNS)
                sheet.hidden_columns.update(range(int(columns.attrib["min"]) - 1, last))
        for merged in root.iterfind("*/{*}mergeCells/{*}mergeCell"):
            left, top, right, bottom = range_boundaries(merged.attrib["ref"])
            sheet.merges.append(Merge(range(top, bottom + 1), range(left - 1, right)))

    def _take_rows(self, rows: Element, count: int, sheet: StoredSheet, number: int) -> int:
        """Moves the first rows into the sheet. `number`, like the result, is that of the last row moved."""
        for row in rows[:count]:
            number = int(row.get("r", number + 1))
            sheet.add_row(number, self._cells(row))
            if _is_hidden(row, "ht"):
                sheet.hidden_rows.add(number)
        del rows[:count]
        return number

    def _cells(self, row: Element) -> list[str]:
        cells: list[str] = []
        for cell in row.findall(_CELL):
            kind = cell.get("t")
            stored = _inline_text(cell) if kind == "inlineStr" else cell.findtext(_VALUE)
            if address := cell.get("r"):
                column = column_index_from_string(address.rstrip("0123456789"))
                if column <= len(cells):
                    raise ValueError(f"the cell {address} is out of order")
                if column > len(cells) + 1:
                    cells += [""] * (column - 1 - len(cells))
            if cell.find(_FORMULA) is not None and self._lacks_result(kind, stored):
                cells.append(UNCALCULATED)
            else:
                cells.append(self.text(stored, kind, cell.get("s")) if stored else "")
        return cells

    def _lacks_result(self, kind: str | None, stored: str | None) -> bool:
        if not stored:
            return kind != "str"  # a formula may give empty text
        if stored != "0":
            self.results_are_stand_ins = False
        return self.results_are_stand_ins

    def _text(self, stored: str, kind: str | None, style: str | None) -> str:
        number_format = self.formats.get(int(style or 0), "General")
        value: str | float | datetime.datetime
        if kind == "e":
            return FAILED
        if kind == "s":
            value = unescape(self.strings[int(stored)])
        elif kind in ("str", "inlineStr"):
            value = unescape(stored)
        elif kind == "b":
            value = stored in ("1", "true")
        elif kind == "d":
            value = to_excel(from_ISO8601(stored), self.epoch)
        else:
            value = int(stored) if stored.isdecimal() else float(stored)
        return cell_text(value, number_format, from_1904=self.epoch == MAC_EPOCH)


def _inline_text(cell: Element) -> str:
    inline = cell.find(_INLINE)
    if inline is None:
        return ""
    runs = [inline, *inline.findall(_RUN)]
    return "".join([run.findtext(_TEXT, "") for run in runs])


def _is_hidden(element: Element, size: str) -> bool:
    return element.get("hidden") in ("1", "true") or float(element.get(size, 1)) == 0


def _asks_for_calculation(book: ExcelReader) -> bool:
    # openpyxl's own property is true where the file does not say.
    workbook = ElementTree.fromstring(book.archive.read(book.parser.workbook_part_name))
    return any(entry.get("fullCalcOnLoad") in ("1", "true") for entry in workbook.iterfind("{*}calcPr"))


def _number_formats(archive: ZipFile) -> dict[int, str]:
    """The format of each style."""
    if ARC_STYLE not in archive.namelist():
        return {}
    styles = ElementTree.fromstring(archive.read(ARC_STYLE))
    custom = {
        int(entry.attrib["numFmtId"]): entry.get("formatCode", "")
        for entry in styles.iterfind("{*}numFmts/{*}numFmt")
    }
    keys = [int(style.get("numFmtId", 0)) for style in styles.iterfind("{*}cellXfs/{*}xf")]
    return {style: custom.get(key) or built_in_format(key) for style, key in enumerate(keys)}
