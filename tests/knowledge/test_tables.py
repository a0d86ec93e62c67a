import datetime
import logging

import openpyxl
import pytest

from keras_memqa.errors import InputError
from keras_memqa.knowledge import Fact, read_table


def triples(facts):
    return [fact[:3] for fact in facts]


def test_a_table_gives_a_fact_for_each_cell_with_its_row(write):
    path = write("staff.csv", "Staff, 2026;;\n\nID;Name;City\n1;Ana;Lisbon\n2;Bo;\n")
    assert read_table(path) == [
        Fact("Ana", "ID", "1", f"{path}, line 4"),
        Fact("Ana", "City", "Lisbon", f"{path}, line 4"),
        Fact("Bo", "ID", "2", f"{path}, line 5"),
    ]
    assert triples(read_table(path, key="id"))[0] == ("1", "Name", "Ana")


def test_a_workbook_s_cells_read_as_shown_and_merged_ones_hold_for_their_rows(tmp_path):
    workbook = openpyxl.Workbook()
    for row in [["Item", "Stock", "Since"], ["Tea", 120.0, datetime.date(2024, 3, 5)], ["Jam", 0.25]]:
        workbook.active.append(row)
    workbook.active["B3"].number_format = "0%"
    workbook.active.merge_cells("C2:C3")
    workbook.save(tmp_path / "a.xlsx")
    assert [fact.value for fact in read_table(tmp_path / "a.xlsx")] == [
        "120",
        "2024-03-05",
        "25%",
        "2024-03-05",
    ]


def test_only_a_column_whose_parts_recur_is_split(write):
    rows = ["Item|Colours|Maker|From|Stock", "Hat|red, blue|Smith, Jones Ltd.|Paris, France|1,200"]
    rows += ["Cap|red|Smith|Lyon, France|1", "Tie|blue|Acme|Rome|200"]
    path = write("a.csv", "\n".join(rows))

    def of_hat(**options):
        return [fact.value for fact in read_table(path, **options) if fact.subject == "Hat"]

    assert of_hat() == ["red", "blue", "Smith, Jones Ltd.", "Paris, France", "1,200"]
    assert of_hat(split=["from"])[3:5] == ["Paris", "France"]


def test_repeated_and_missing_keys_are_counted_and_named(write, caplog):
    with caplog.at_level(logging.WARNING):
        facts = read_table(write("a.csv", "Name,Age\nAna,1\nBo,2\nANA,3\n,4\nCy,5\n"))
    assert len(facts) == 4
    assert "1 rows have no 'Name' and are left out: " in caplog.text
    assert "a.csv, line 5" in caplog.text
    assert "1 names in 'Name' stand on several rows, and are answered from all of them: ANA" in caplog.text


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({}, r"choose one with --key.* City \(2\), Sales \(3\)"),
        ({"key": "Town"}, "the columns are: City, Sales"),
    ],
)
def test_a_table_without_a_usable_key(write, options, message):
    with pytest.raises(InputError, match=message):
        read_table(write("a.csv", "City,Sales\nRome,1\nRome,2\nOslo,1\nOslo,3\n"), **options)
