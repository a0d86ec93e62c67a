import csv
import datetime
import logging
from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from keras_memqa.knowledge import read_table, read_tables
from keras_memqa.knowledge.table.columns import typed_columns


def column_of(cells, heading="Value", **others):
    return typed_columns({heading: cells.split("|"), **others}, "a.csv")[0]


@pytest.mark.parametrize(
    ("cells", "values", "unit"),
    [
        ("1|2.50||-3", "1|2.5||-3", ""),
        ("$1,200|$3.50|(20)", "1200|3.5|-20", "$"),
        ("1,250|2,500", "1250|2500", ""),
        ("1,250|2,5|3", "1.25|2.5|3", ""),
        ("1.250 €|2.500,10 €", "1250|2500.1", "€"),
        ("1.250|1.000.000", "1250|1000000", ""),
        ("15%|2.5%", "15|2.5", "%"),
        ("1 day|3 days|4 days", "1|3|4", "days"),
        ("4|n/a|unknown|#DIV/0!|NA", "4||||", ""),
        ("12|14|16|12A", "12|14|16|", ""),
    ],
)
def test_numbers(cells, values, unit):
    column = column_of(cells)
    assert (column.kind, column.unit) == ("number", unit)
    assert column.values == [Decimal(value) if value else None for value in values.split("|")]


@pytest.mark.parametrize(
    "cells",
    ["00501|10001", "5 kg|300 g", "$5|€4", "F|F", "M|F", "+|-", "None|Minor", "Nan|Na|Null", "DE|NA|FR"],
)
def test_text_that_only_looks_like_something_else(cells):
    column = column_of(cells)
    assert column.kind == "text"
    assert column.cells == column.values == cells.split("|")


def test_placeholders_among_text_and_among_codes():
    assert column_of("Bo|n/A|<NULL>|NaN|None").cells == ["Bo", "", "", "", "None"]
    assert column_of("555-0101|None").cells == ["555-0101", ""]


def test_na_is_a_code_only_among_codes_of_places():
    assert column_of("EMEA|NA|APAC", "Region").cells[1] == "NA"
    assert column_of("MALE|NA|FEMALE", "Sex").cells[1] == ""
    assert column_of("CA|NA|NY", "State").cells[1] == ""


@pytest.mark.parametrize("cells", ["Yes|no|", "TRUE|false|n/a", "Y|N|-", "✓|✗|"])
def test_flags(cells):
    assert column_of(cells).values == [True, False, None]


def test_lists():
    assert column_of("red, blue|red|blue|").values == [("red", "blue"), ("red",), ("blue",), None]
    assert column_of("""['a, b', "c's"]|[]""").values == [("a, b", "c's"), None]
    assert column_of("Go, C, Lisp|Go", "Languages").values[0] == ("Go", "C", "Lisp")
    assert column_of("late, again, sorry|late", "Notes").kind == "text"


@pytest.mark.parametrize(
    ("cells", "named"),
    [
        ("04/03/2026|05/06/2026", "day or the month is first in 04/03/2026"),
        ("25/03/2026|03/25/2026|04/03/2026", "day or the month is first in 04/03/2026"),
        ("1.250|91.000", "1.250 is taken as 1.25"),
        ("1|2|3|about 4", "no number like the others: about 4"),
        ("46085|46348", "format the column as dates"),
    ],
)
def test_a_doubt_is_named_and_the_cells_stay(caplog, cells, named):
    with caplog.at_level(logging.WARNING):
        assert column_of(cells, "Start date").cells == cells.split("|")
    assert named in caplog.text


def test_the_other_columns_tell_the_decimal_mark():
    assert column_of("1.250|91.000", Rate=["0,5", "2"]).values == [1250, 91000]


@given(
    st.lists(st.dates(datetime.date(1950, 1, 1), datetime.date(2049, 1, 1)), max_size=5),
    st.sampled_from(["%d/%m/%Y", "%m/%d/%y", "%d.%m.%Y", "%m-%d-%Y", "%d %b %Y", "%Y-%m-%d"]),
)
def test_one_date_that_tells_the_order_decides_for_all(dates, spelling):
    dates = [*dates, datetime.date(2026, 3, 25)]
    assert column_of("|".join(date.strftime(spelling) for date in dates)).values == dates


def test_a_time_of_day_is_kept():
    assert column_of("2026-03-04 09:30|2026-03-05").values[0] == datetime.datetime(2026, 3, 4, 9, 30)


def test_a_fact_s_date_needs_no_column_to_be_read(write):
    path = write("a.csv", "Name,Start,End\nAna,04/03/2026,01/02/2026\nBo,25/03/2026,03/04/2026\n")
    assert [fact.value for fact in read_table(path)] == [
        "2026-03-04",
        "01/02/2026",
        "25/03/2026",
        "03/04/2026",
    ]


@given(st.lists(st.decimals(-(10**7), 10**7, places=2), min_size=1, max_size=6), st.booleans())
def test_amounts_survive_either_country_s_spelling(tmp_path_factory, amounts, is_german):
    marks = str.maketrans(",.", ".," if is_german else ",.")
    path = tmp_path_factory.mktemp("amounts") / "a.csv"
    with path.open("w", encoding="utf-8", newline="") as file:
        rows = [["Desk", f"{amount:,.2f} €".translate(marks)] for amount in amounts]
        csv.writer(file, delimiter=";" if is_german else ",").writerows([["Item", "Cost"], *rows])
    assert read_tables(path)[0]["cost"].values == amounts
