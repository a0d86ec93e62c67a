import datetime
import logging

import openpyxl
import pytest

from keras_memqa.errors import InputError
from keras_memqa.knowledge import Fact, read_table, read_tables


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


@pytest.mark.parametrize(
    ("lines", "name"),
    [
        ("First name,Last name,Age / Ana,Ruiz,3 / Bo,Chen,4", "Ana Ruiz"),
        ("userID,town,nameLast,nameFirst / ar1,Cork,Ruiz,Ana / bc2,Oslo,Chen,Bo", "Ana Ruiz"),
        ("Name,Surname,Age / Ana,Ruiz,3 / Bo,Chen,4", "Ana Ruiz"),
        ("Name,First name,Surname / Dr Ana Ruiz,Ana,Ruiz / Mr Bo Chen,Bo,Chen", "Dr Ana Ruiz"),
        ("Project,First name,Last name / Mill,Ana,Ruiz / Quay,Bo,Chen", "Mill"),
        ("SKU,Product,Price / X1,Desk,1 / X2,Lamp,2", "Desk"),
        ("SKU,Category,Product / X1,Home,Desk / X2,Home,Lamp", "Desk"),
        ("Country code,Region,Country / PE,America,Peru / TD,Africa,Chad", "Peru"),
        ("ISO,Country,Area / PER,Peru,1 / TCD,Chad,2", "Peru"),
        ("Emp No,Team,Employee name / 7,Red,Ana / 9,Blue,Bo", "Ana"),
        ("Rank,Country,Gold / 1,Peru,5 / 2,Chad,4", "Peru"),
        ("id,identifier,power / 1,left-hook,5 / 2,jab,4", "left-hook"),
        ("Order ID,Customer,Amount / 1001,Ana,5 / 1002,Bo,5", "1001"),
        ("Invoice,Due,Product / 1001,2026-03-04,Desk / 1002,2026-03-04,Lamp", "1001"),
        ("Status,ticketNumber,Hours / open,77,1 / open,78,2", "77"),
        ("Date,Rain / 2026-03-04,5 / 2026-03-05,5", "2026-03-04"),
        ("Plan,Email / free,a@x.test / free,b@x.test", "a@x.test"),
        ("Email,Person / a@x.test,Ana / b@x.test,Bo", "Ana"),
        ("Shop name,Sold / Mill,1 / Mill,2 / Mill,2 / Quay,1", "Mill"),
    ],
)
def test_the_key_is_what_a_person_would_call_the_row(write, lines, name):
    assert read_table(write("a.csv", lines.replace(" / ", "\n")))[0].subject == name


def test_a_table_keeps_the_rows_that_no_key_tells_apart(write):
    path = write("sales.csv", "City,Sales\nRome,1\nRome,1\n,3\n")
    (table,) = read_tables(path)
    assert (table.name, len(table), table["sales"].values) == ("sales", 3, [1, 1, 3])
    assert table.source(2) == f"{path}, line 4"


def test_several_files_and_a_folder(write, tmp_path):
    paths = [write("in/a.csv", "Name,Age\nAna,3"), write("in/b.tsv", "Item\tTags\nHat\tx, y")]
    assert [table.name for table in read_tables(tmp_path / "in")] == ["a", "b"]
    assert read_tables(paths, split=["tags"])[1]["Tags"].values == [("x", "y")]
    with pytest.raises(InputError, match="no column 'Size'; the columns are: Name, Age, Item, Tags"):
        read_tables(paths, split=["Size"])


@pytest.fixture
def workbook(tmp_path):
    def workbook(sheets, merged=()):
        book = openpyxl.Workbook()
        book.remove(book.active)
        for name, rows in sheets.items():
            sheet = book.create_sheet(name)
            for row in rows:
                sheet.append(row)
            for cells in merged:
                sheet.merge_cells(cells)
        book.save(tmp_path / "a.xlsx")
        return tmp_path / "a.xlsx"

    return workbook


def test_sheets_of_one_shape_are_one_table_and_each_price_keeps_its_sheet(workbook):
    path = workbook(
        {
            "Read me": [["Prices"], ["Ask Jo before you change them"]],
            "2025": [["Name", "Price", "Soil"], ["Dill", 2, "dry"]],
            "2026": [["soil", "name", "price"], ["dry", "Dill", 3]],
        }
    )
    (table,) = read_tables(path)
    assert [column.cells for column in table.columns[1:]] == [["2", "3"], ["dry", "dry"], ["2025", "2026"]]
    assert table.source(1) == f"{path}, sheet 2026, row 2"
    assert {fact[1:3] for fact in read_table(path)} == {
        ("Price 2025", "2"),
        ("Price 2026", "3"),
        ("Soil", "dry"),
    }


def test_sheets_of_other_names_say_which_one_a_row_is_on_and_a_summary_stays_apart(workbook):
    header = ["Name", "Age"]
    path = workbook({"Sales": [header, ["Ana", 3]], "Legal": [header, ["Bo", 4]], "All": [header, ["Bo", 4]]})
    assert [len(table) for table in read_tables(path)] == [2, 1]
    assert triples(read_table(path))[:2] == [("Ana", "Age", "3"), ("Ana", "Sheet", "Sales")]


@pytest.mark.parametrize(
    ("rows", "merged", "fact"),
    [
        (
            [
                ["Report"],
                ["Shop", "Sales", None, "Costs"],
                [None, 2025, 2026, 2025, 2026],
                ["North", 1, 2, 5, 6],
            ],
            ["A1:E1", "A2:A3", "B2:C2", "D2:E2"],
            ("North", "Costs 2025", "5"),
        ),
        (
            [[None, "Contact"], ["Name", "Town", "Street", "Age"], ["Ana", "Cork", "Mill", 3]],
            ["B1:C1"],
            ("Ana", "Age", "3"),
        ),
        (
            [["Item", "Cost"], ["Fruit"], ["Fig", 1], ["Herbs"], ["Dill", 2], ["Ask Jo"]],
            ["A2:B2", "A4:B4", "A6:B6"],
            ("Dill", "Section", "Herbs"),
        ),
        ([["Name", None, "Age"], ["Ana", None, 3]], ["A1:B1", "A2:B2"], ("Ana", "Age", "3")),
        (
            [
                ["Staff", None, None, "Stock"],
                ["Name", "Age", None, "Item", "Cost"],
                ["Ana", 3, None, "Hat", 5],
            ],
            ["A1:B1", "D1:E1"],
            ("Hat", "Cost", "5"),
        ),
    ],
    ids=["two rows", "one group", "subtitles", "wide cells", "two titles"],
)
def test_merged_headings_and_titles(workbook, rows, merged, fact):
    assert fact in triples(read_table(workbook({"Sheet": rows}, merged)))
