import datetime
from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from keras_memqa.text.values import parse_date, parse_moment, parse_number


@pytest.mark.parametrize(
    ("text", "value", "unit"),
    [
        ("6.50", "6.5", ""),
        ("$1,200.50", "1200.5", "$"),
        ("-$3", "-3", "$"),
        ("$-3", "-3", "$"),
        ("1.200,50 €", "1200.5", "€"),
        ("1\u202f200,5", "1200.5", ""),
        ("CHF 1’200.50", "1200.5", "CHF"),
        ("12,34,567", "1234567", ""),
        ("1,5", "1.5", ""),
        ("0,125", "0.125", ""),
        ("1,250", "1250", ""),
        (".5", "0.5", ""),
        ("(685.00)", "-685", ""),
        ("685-", "-685", ""),
        ("−4 °C", "-4", "°C"),
        ("15.5%", "15.5", "%"),
        ("60 km/h", "60", "km/h"),
        ("5m", "5", "m"),
        ("5kg", "5", "kg"),
        ("5 MB", "5", "MB"),
        ("$5m", "5000000", "$"),
        ("2.5M", "2500000", ""),
        ("45K", "45000", ""),
        ("45k €", "45000", "€"),
        ("1.2 million", "1200000", ""),
        ("3 billion USD", "3000000000", "USD"),
        ("1.23E-05", "0.0000123", ""),
        ("1 1/2", "1.5", ""),
        ("1½ cups", "1.5", "cups"),
        ("3rd", "3", ""),
        ("1234567890123456789012345678901", "1234567890123456789012345678901", ""),
    ],
)
def test_a_number_in_each_spelling(text, value, unit):
    assert parse_number(text) == (Decimal(value), unit)


@pytest.mark.parametrize(
    "text",
    ["", "-", "A-", "A1", "4 Mill Lane", "555-0101", "1.2.3", "2026-03-04", "24/7", "1, 2", "10²", "nan"],
)
def test_what_is_no_number(text):
    assert parse_number(text) is None


def test_the_decimal_mark_can_be_given():
    assert parse_number("1,250", decimal_comma=True).value == Decimal("1.25")
    assert parse_number("1.250", decimal_comma=True).value == 1250
    assert parse_number("1,5", decimal_comma=False) is None


@given(
    st.dates(datetime.date(1950, 1, 1), datetime.date(2049, 12, 31)),
    st.sampled_from(
        ["%Y-%m-%d", "%Y/%m/%d", "%d.%m.%Y", "%d %B %Y", "%d-%b-%y", "%A, %B %d, %Y", "%b. %d %Y", "%d%b%Y"]
    ),
)
def test_a_date_in_each_spelling(date, spelling):
    assert parse_date(date.strftime(spelling)) == date


def test_day_and_month_are_never_guessed():
    assert parse_date("04/03/2026") is None
    assert parse_date("04/03/2026", day_first=True) == datetime.date(2026, 3, 4)
    assert parse_date("04/03/2026", day_first=False) == datetime.date(2026, 4, 3)
    assert parse_date("25/03/2026") == parse_date("3/25/26") == parse_date("the 25th of March, 2026")
    assert parse_date("3/25/26", day_first=True) is None


@pytest.mark.parametrize("text", ["", "2026", "March 2026", "31 April 2026", "1.2.10", "4 Mill 2026"])
def test_what_is_no_date(text):
    assert parse_date(text) is None


@pytest.mark.parametrize("text", ["2026-03-04T21:30:00Z", "4 Mar 2026 21:30", "March 4, 2026 at 9:30 p.m."])
def test_the_time_of_day(text):
    assert parse_moment(text) == datetime.datetime(2026, 3, 4, 21, 30)


@given(st.text("0129.,-/ ()$%eEkKmM:½'", max_size=12))
def test_no_text_raises(text):
    number = parse_number(text)
    assert number is None or number.value.is_finite()
    assert parse_date(text) is None or number is None
