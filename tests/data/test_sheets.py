import datetime

import openpyxl
import pytest

from keras_memqa.data import read_examples
from keras_memqa.data.files.cells import cell_text
from keras_memqa.errors import InputError

HEADER = ["context", "question", "answer"]


def test_a_formula_without_a_saved_result_is_not_taken_for_an_empty_cell(tmp_path):
    workbook = openpyxl.Workbook()
    for cells in (HEADER, ["story", "question", "=1+1"]):
        workbook.active.append(cells)
    workbook.save(tmp_path / "a.xlsx")
    with pytest.raises(InputError, match="cell C2: the formula has no saved result"):
        read_examples(tmp_path / "a.xlsx")


@pytest.mark.parametrize(
    ("value", "number_format", "text"),
    [
        (120.0, "General", "120"),
        (0.1 + 0.2, "General", "0.3"),
        (4006381333931.0, "General", "4006381333931"),
        (0.155, "0.0%", "15.5%"),
        (2.675, "0.00", "2.68"),
        (-1234.5, '"$"#,##0.00', "-$1,234.50"),
        (12.5, "#,##0.00\\ [$€-407]", "12.50 €"),
        (1234, '_("$"* #,##0_);_("$"* \\(#,##0\\)', "$1,234"),
        (501, "00000", "00501"),
        (5551234567, "\\(000\\)\\ 000\\-0000", "(555) 123-4567"),
        (datetime.datetime(2024, 3, 5), "mm-dd-yy", "2024-03-05"),
        (datetime.datetime(2024, 3, 5, 9, 30), "d/m/yy h:mm", "2024-03-05 09:30"),
        (True, "General", "TRUE"),
    ],
)
def test_a_cell_reads_as_its_author_sees_it(value, number_format, text):
    assert cell_text(value, number_format) == text
