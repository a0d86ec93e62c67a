import datetime
import zipfile
from pathlib import Path

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl.comments import Comment
from openpyxl.utils.datetime import MAC_EPOCH

from keras_memqa.data import read_examples
from keras_memqa.data.files import grids, workbooks
from keras_memqa.data.files.cells import CONCEALED, cell_text
from keras_memqa.data.files.sheets import read_sheets
from keras_memqa.errors import InputError
from keras_memqa.knowledge import read_facts

HEADER = ["context", "question", "answer"]
# `staff_workbook()`, saved as .xlsx and converted with `soffice --headless --convert-to xls` (and `ods`).
CONVERTED = Path(__file__).with_name("workbooks")


def workbook_of(*rows):
    workbook = openpyxl.Workbook()
    for row in rows:
        workbook.active.append(row)
    return workbook


def staff_workbook():
    workbook = workbook_of(
        ["Staff"],
        ["Name", "Salary", "Bonus", "Mon", "Tue", "Since", "Balance"],
        ["Ana", 91000, 7100, "Leave", None, datetime.date(2026, 3, 4), -685],
        ["Cy", 50000, 7200, "Late", "Late", datetime.date(2020, 1, 1), 1],
        ["Bo  Chen", 64000, 7300, "Early", "#DIV/0!", datetime.datetime(2025, 11, 2, 9, 30), 4242],
        ["Zoë", 52000, 7400, None, "two\nlines", None, 0.155],
    )
    sheet = workbook.active
    for cells in ("A1:G1", "D3:E3", "D5:D6"):
        sheet.merge_cells(cells)
    sheet.column_dimensions.group("B", "C", hidden=True)
    sheet.row_dimensions[4].hidden = True
    formats = {"F3": "d/m/yy", "F5": "m/d/yyyy h:mm", "G3": "0.00;(0.00)", "G5": ";;;", "G6": "0.0%"}
    for address, number_format in formats.items():
        sheet[address].number_format = number_format
    sheet["A3"].comment = Comment("leaving soon", "")
    workbook.create_sheet("Pay").append(["Ana", 91000])
    workbook["Pay"].sheet_state = "hidden"
    return workbook


def cells_of(path):
    return [[row.cells for row in rows] for rows in read_sheets(path)]


def rewrite(path, part, old, new):
    with zipfile.ZipFile(path) as archive:
        parts = {name: archive.read(name).decode() for name in archive.namelist()}
    assert old in parts[part]
    parts[part] = parts[part].replace(old, new)
    with zipfile.ZipFile(path, "w") as archive:
        for name, text in parts.items():
            archive.writestr(name, text)


@pytest.fixture
def saved(tmp_path):
    def saved(workbook, name="a.xlsx"):
        workbook.save(tmp_path / name)
        return tmp_path / name

    return saved


@pytest.mark.parametrize("suffix", ["xlsx", "xlsm", "xls", "ods"])
def test_each_kind_of_workbook_gives_only_what_it_shows(saved, caplog, suffix):
    name = f"staff.{suffix}"
    path = CONVERTED / name if suffix in ("xls", "ods") else saved(staff_workbook(), name)
    assert cells_of(path) == [
        [
            ["Staff", "", "", "", ""],
            ["Name", "Mon", "Tue", "Since", "Balance"],
            ["Ana", "Leave", "Leave", "2026-03-04", "(685.00)"],
            ["Bo  Chen", "Early", "", "2025-11-02 09:30", ""],
            ["Zoë", "Early", "two\nlines", "", "15.5%"],
        ]
    ]
    for named in ["read: Pay.", "B (Salary); C (Bonus).", "read: row 4.", "read: G5.", "empty: E5."]:
        assert named in caplog.text
    assert "91000" not in caplog.text


def test_examples_and_facts_leave_hidden_cells_out(saved):
    workbook = workbook_of(HEADER, ["a", "b", "c"], ["secret", "e", "f"])
    workbook.active.row_dimensions[3].hidden = True
    path = saved(workbook)
    assert [example.context for example in read_examples(path)] == ["a"]
    assert "secret" not in str(read_facts(path))


def test_a_workbook_is_known_by_its_content(saved, write):
    assert cells_of(saved(workbook_of(["a", 1]), "export.csv")) == [[["a", "1"]]]
    assert cells_of(write("export.xls", "a\t1\n")) == [[["a", "1"]]]
    for name, content in [("page.xls", "<html>"), ("a.ods", "text"), ("locked.xlsx", b"\xd0\xcf\x11\xe0")]:
        with pytest.raises(InputError, match=r"not a readable .* save it as \.xlsx without a password"):
            read_sheets(write(name, content))


def test_what_exports_leave_in_cells(saved, write):
    assert cells_of(saved(workbook_of(["4 Mill Lane_x000D_\nLeeds"]))) == [[["4 Mill Lane\nLeeds"]]]
    assert cells_of(write("a.csv", 'Zoe\u0308,="00501"')) == [[["Zoë", "00501"]]]


def test_a_merged_cell_covers_what_lies_under_it(saved):
    path = saved(workbook_of(["a", "b", "old"], ["c", "d", "e"]))
    merge = '</sheetData><mergeCells><mergeCell ref="B1:C1"/></mergeCells>'
    rewrite(path, "xl/worksheets/sheet1.xml", "</sheetData>", merge)
    assert cells_of(path) == [[["a", "b", "b"], ["c", "d", "e"]]]


def test_dates_counted_from_1904(saved):
    workbook = workbook_of([datetime.date(2026, 3, 4)])
    workbook.epoch = MAC_EPOCH
    assert cells_of(saved(workbook)) == [[["2026-03-04"]]]


def test_a_formula_without_a_saved_result_is_not_taken_for_an_empty_cell_or_zero(saved):
    path = saved(workbook_of(HEADER, ["story", "question", "=1+1"]))
    with pytest.raises(InputError, match="cell C2: the formula has no saved result"):
        read_examples(path)
    rewrite(path, "xl/worksheets/sheet1.xml", "<v></v>", "<v>0</v>")  # as XlsxWriter leaves it
    with pytest.raises(InputError, match="cell C2: the formula has no saved result"):
        read_examples(path)
    rewrite(path, "xl/workbook.xml", 'fullCalcOnLoad="1"', "")
    assert read_examples(path)[0].answers == ("0",)


def test_the_limits(saved, monkeypatch):
    path = saved(workbook_of([1, 2, 3], [4, 5, 6]))
    monkeypatch.setattr(grids, "MAX_CELLS", 5)
    with pytest.raises(InputError, match="2 rows of 3 columns are over the limit of 5 cells"):
        read_sheets(path)
    monkeypatch.setattr(workbooks, "MAX_UNPACKED_BYTES", 100)
    with pytest.raises(InputError, match="unpacks to over the limit"):
        read_sheets(path)


def test_a_long_sheet_loses_no_row_between_blocks(saved):
    rows = [[f"r{number}", str(number)] for number in range(600)]
    assert cells_of(saved(workbook_of(*rows))) == [rows]


@pytest.mark.parametrize(
    ("value", "number_format", "text"),
    [
        (120.0, "General", "120"),
        (0.1 + 0.2, "General", "0.3"),
        (0.00001, "General", "0.00001"),
        (4006381333931.0, "General", "4006381333931"),
        (0.155, "0.0%", "15.5%"),
        (2.675, "0.00", "2.68"),
        (0.5, "#.##", ".5"),
        (-0.004, "0.00", "0.00"),
        (-1234.5, '"$"#,##0.00', "-$1,234.50"),
        (12.5, "#,##0.00\\ [$€-407]", "12.50 €"),
        (1234, '_("$"* #,##0_);_("$"* \\(#,##0\\)', "$1,234"),
        (0, '_("$"* #,##0_);_("$"* \\(#,##0\\);_("$"* "-"??_)', "$0"),
        (-685, "#,##0.00_);(#,##0.00)", "(685.00)"),
        (-5, "0;[Red]0", "-5"),
        (-5, '0 "CR";0 "DR"', "5 DR"),
        (0, '"Yes";;"No"', "No"),
        (3.5, 'General" kg"', "3.5 kg"),
        (2500000, '0.0,,"M"', "2.5M"),
        (45000, '#,##0,"K"', "45K"),
        (1234, '[>=1000000]0.0,,"M";[>=1000]0.0,"K";0', "1.2K"),
        (0.5, "# ?/?", "1/2"),
        (2.3, "# ?/8", "2 2/8"),
        (1.23e-05, "0.00E+00", "1.23E-05"),
        (9999, "0.00E+00", "1.00E+04"),
        (45000, "##0.0E+0", "45.0E+3"),
        (501, "00000", "00501"),
        (5551234567, "\\(000\\)\\ 000\\-0000", "(555) 123-4567"),
        (5551234567, "[<=9999999]###-####;(###) ###-####", "(555) 123-4567"),
        (1234567, "[<=9999999]###-####;(###) ###-####", "123-4567"),
        (91000, ";;;", CONCEALED),
        ("secret", ";;;", CONCEALED),
        (91000, '"***"', "***"),
        ("{a}", '"ID {}-"@', "ID {}-{a}"),
        (datetime.datetime(2024, 3, 5), "mm-dd-yy", "2024-03-05"),
        (datetime.datetime(2024, 3, 5, 9, 30), "d/m/yy h:mm", "2024-03-05 09:30"),
        (datetime.datetime(1980, 3, 5), "d-mmm", "5 March"),
        (datetime.datetime(2024, 3, 5), "[$-409]mmm\\-yy;@", "March 2024"),
        (0.875, "h:mm AM/PM", "9:00 PM"),
        (1.5625, "[h]:mm", "37:30"),
        (113.9 / 86400, "mm:ss.0", "01:53.9"),
        (True, "General", "TRUE"),
    ],
)
def test_a_cell_reads_as_its_author_sees_it(value, number_format, text):
    assert cell_text(value, number_format) == text


@given(st.integers(-(10**12), 10**12))
def test_a_format_agrees_with_python_s(cents):
    assert cell_text(cents / 100, "#,##0.00") == f"{cents / 100:,.2f}"


@given(st.floats(-1e18, 1e18), st.text('0#?.,;%@E+/ "[]<=hmsdy\\_{}', max_size=10))
def test_no_format_raises(value, number_format):
    assert isinstance(cell_text(value, number_format), str)
