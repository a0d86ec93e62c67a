"""Table programs: against sqlite3 on random tables, and by example. All run through one traced graph."""

import datetime
import math
import re
import sqlite3
import statistics
from decimal import Decimal
from functools import cache
from typing import NamedTuple

import numpy as np
import pytest
import tensorflow as tf
from hypothesis import given, settings
from hypothesis import strategies as st

from keras_memqa.errors import InputError
from keras_memqa.knowledge.programs.conditions import Question
from keras_memqa.knowledge.programs.executor import ROWS_SHOWN, execute
from keras_memqa.knowledge.programs.indexed import IndexedTables
from keras_memqa.knowledge.programs.indexing import store_of
from keras_memqa.knowledge.programs.program import GROUPING, Comparison, Condition, Operation, Order, Program
from keras_memqa.knowledge.programs.schema import schema_of
from keras_memqa.knowledge.programs.store import signature_of
from keras_memqa.knowledge.programs.words import Words, split_words
from keras_memqa.knowledge.table import Column, Part, Table
from keras_memqa.knowledge.table.columns import typed_columns
from keras_memqa.knowledge.table.merging import merged
from keras_memqa.knowledge.table.relations import foreign_keys, stacked

IS, IS_NOT, MORE, LESS, AT_LEAST, AT_MOST, EITHER, CONTAINS, STARTS, ENDS, EMPTY, FILLED, FALSE, TRUE = (
    Comparison
)
COUNT, LIST, YES_OR_NO = Operation.COUNT, Operation.LIST, Operation.YES_OR_NO
OR = True


class Answer(NamedTuple):
    answers: list[str]
    row_texts: list[str]
    rows: list[int]
    row_count: int
    reading: str
    refusal: str


def table_of(name, columns, place=None):
    """From `Column`s, or from each heading's cells with `|` between them."""
    if isinstance(columns, dict):
        columns = typed_columns({heading: cells.split("|") for heading, cells in columns.items()}, name)
    numbers = list(range(2, len(columns[0].cells) + 2))
    return Table(name, columns, [Part(name, place or f"{name}.csv, line", 0)], numbers)


def store_with(*tables):
    return tf.nest.map_structure(tf.constant, store_of(schema_of(tables, ())))


def column_store(heading, cells):
    """A column beside one that names the rows."""
    names = "|".join(f"R{row}" for row in range(cells.count("|") + 1))
    return store_with(table_of("things", {"Name": names, heading: cells}))


def run(store, pieces, numbers, conditions):
    """`pieces` are the question's text before, in and after each condition's value."""
    split = split_words(pieces)
    words = Words.of(split.values)
    edges = tf.cast(split.row_splits, tf.int32)
    columns, comparisons, is_alternative = tf.unstack(conditions, 3, axis=1)
    conditions = Condition(edges[1::3], edges[2::3], columns, comparisons, is_alternative > 0)
    question = Question(words, words.plain == "iraq")
    return execute(store, Program(*tf.unstack(numbers, 7), conditions), question)


@cache
def graph():
    return tf.function(run, autograph=False).get_concrete_function(
        signature_of(column_store("Size", "1|2")),
        tf.TensorSpec([None], tf.string),
        tf.TensorSpec([7], tf.int32),
        tf.TensorSpec([None, 3], tf.int32),
    )


def ask(store, operation, target, *where, by=None, order=Order.HIGH, limit=1, place=1, table=0):
    """A condition is a heading, a comparison, a value and perhaps `OR`. In "[3] kg" the value is the 3."""
    headings = [heading.decode() for heading in store.headings.numpy()]
    pieces, conditions = [], []
    for heading, comparison, value, *is_alternative in where:
        marked = isinstance(value, str) and re.fullmatch(r"(.*)\[(.*)\](.*)", value)
        before, value, after = marked.groups() if marked else ("", value, "")
        pieces += [f"; {before}", value, f"{after} ;"]
        conditions.append([headings.index(heading), comparison, any(is_alternative)])
    numbers = [operation, order, table, headings.index(target), headings.index(by or target), limit, place]
    result = graph()(
        store,
        tf.constant(pieces, tf.string),
        tf.constant(np.array(numbers, "int32")),
        tf.constant(np.array(conditions, "int32").reshape(-1, 3)),
    )
    refusal = result.refusal.numpy().decode()
    return Answer(
        [] if refusal else [text.decode() for text in result.answers.numpy()],
        [text.decode() for text in result.row_texts.numpy()],
        result.rows.numpy().tolist(),
        int(result.row_count),
        result.reading.numpy().decode(),
        refusal,
    )


def cells_that_meet(heading, cells, *where):
    """The cells of a column that meet the conditions, with `|` between them, or None for a refusal."""
    answer = ask(column_store(heading, cells), COUNT, "Name", *((heading, *condition) for condition in where))
    return None if answer.refusal else "|".join(cells.split("|")[row] for row in answer.rows)


# Against sqlite3

TOWNS = ["Lima", "Quito", "Oslo", "Bergen", "Accra"]
TAGS = ["red", "green", "blue"]
MAKERS = [("Acme", "north", 10), ("Bolt", "south", 25), ("Crux", "north", None), ("Dyna", None, 10)]
DAYS = [datetime.date(year, month, day) for year in (2019, 2020) for month in (1, 3, 12) for day in (1, 31)]
CENTS = [-250, 0, 10, 20, 30, 110, 1999, 1_234_567_890_123]
SIGNS = {IS: "=", IS_NOT: "=", MORE: ">", LESS: "<", AT_LEAST: ">=", AT_MOST: "<="}
HEADINGS = ["Name", "Home", "Away", "Tags", "Price", "Stock", "Sold", "Fresh", "Maker"]
ADDED = ["Price", "Stock", "Staff"]
LISTED = ["Name", "Home", "Tags", "Stock", "Region"]


def or_empty(values):
    return st.sampled_from([*values, None])


ROWS = st.lists(
    st.tuples(
        or_empty(TOWNS),
        or_empty(TOWNS),
        or_empty([("red",), ("green",), ("red", "blue"), ("blue", "green", "red")]),
        or_empty(CENTS),
        or_empty(range(-1, 5)),
        or_empty(DAYS),
        or_empty([True, False]),
        or_empty([maker for maker, *_ in MAKERS]),
    ),
    max_size=12,
)
# With these every value is somewhere, so none is refused as unknown, and Home and Away are twins.
FIRST_ROWS = [
    (town, TOWNS[row - 2], (TAGS[row % 3],), CENTS[row], row, DAYS[row], row % 2 == 0, MAKERS[row % 4][0])
    for row, town in enumerate(TOWNS)
]


def money(cents):
    return f"{'-' if cents < 0 else ''}${abs(cents) // 100}.{abs(cents) % 100:02}"


def column_of(heading, kind, values, show=str, unit=""):
    return Column(
        heading, kind, ["" if value is None else show(value) for value in values], list(values), unit
    )


def both_kinds_of_tables(rows):
    """The rows as a store, and as a database whose view `t` joins them to their makers."""
    names = [f"P{row}" for row in range(len(rows))]
    home, away, tags, cents, stock, sold, fresh, maker = zip(*rows, strict=True)

    def decimals(numbers, scale=0):
        return [None if number is None else Decimal(number).scaleb(-scale) for number in numbers]

    goods = [
        column_of("Name", "text", names),
        column_of("Home", "text", home),
        column_of("Away", "text", away),
        column_of("Tags", "list", tags, "; ".join),
        column_of("Price", "number", decimals(cents, 2), lambda price: money(int(price * 100)), "$"),
        column_of("Stock", "number", decimals(stock)),
        column_of("Sold", "date", sold),
        column_of("Fresh", "flag", fresh, {True: "yes", False: "no"}.get),
        column_of("Maker", "text", maker),
    ]
    firm, region, staff = zip(*MAKERS, strict=True)
    makers = [
        column_of("Maker name", "text", firm),
        column_of("Region", "text", region),
        column_of("Staff", "number", decimals(staff)),
    ]
    database = sqlite3.connect(":memory:")
    database.executescript(
        f"""create table goods (n, {", ".join(HEADINGS)}); create table makers (Firm, Region, Staff);
        create table tags (n, place, tag);
        create view t as select * from goods left join makers on Maker = Firm"""
    )
    listed = [cell or None for cell in goods[3].cells]
    days = [cell or None for cell in goods[6].cells]
    records = zip(range(len(rows)), names, home, away, listed, cents, stock, days, fresh, maker, strict=True)
    database.executemany("insert into goods values (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", records)
    database.executemany("insert into makers values (?, ?, ?)", MAKERS)
    items = [(row, place, tag) for row, own in enumerate(tags) for place, tag in enumerate(own or ())]
    database.executemany("insert into tags values (?, ?, ?)", items)
    return store_with(table_of("goods", goods), table_of("makers", makers)), database


def conditions_on(heading):
    """Each condition that is tried on a column: its comparison, its value as typed, and its SQL."""

    def compared(comparisons, typed, left, right):
        for comparison in comparisons:
            test = f"coalesce({left} {SIGNS[comparison]} {right}, 0)"
            yield comparison, typed, f"not {test}" if comparison == IS_NOT else test

    yield EMPTY, "", f"{heading} is null"
    yield FILLED, "", f"{heading} is not null"
    if heading in ("Fresh", "Stock"):
        yield TRUE, "", f"coalesce({heading}, 0) != 0"
        yield FALSE, "", f"coalesce({heading}, 0) = 0"
    if heading in ("Home", "Region"):
        for value in TOWNS[:3] if heading == "Home" else ["north", "south"]:
            yield from compared([IS, IS_NOT], value.lower(), heading, repr(value))
        for comparison, pattern in {CONTAINS: "%o%", STARTS: "o%", ENDS: "%o"}.items():
            yield comparison, "o", f"coalesce({heading} like '{pattern}', 0)"
    if heading == "Away":
        for town in TOWNS:
            yield EITHER, town, f"(Home is '{town}' or Away is '{town}')"
    if heading == "Tags":
        for tag in TAGS:
            yield IS, tag, f"n in (select n from tags where tag = '{tag}')"
            yield IS_NOT, tag, f"n not in (select n from tags where tag = '{tag}')"
    if heading == "Price":
        for cents in CENTS[2:]:
            yield from compared(SIGNS, money(cents), heading, cents)
    if heading in ("Stock", "Staff"):
        for number in (-1, 2, 2.5, 10):
            yield from compared(SIGNS, str(number), heading, number)
    if heading == "Sold":
        yield from compared(SIGNS, "2019", "strftime('%Y', Sold)", "'2019'")
        yield from compared(SIGNS, "March 2020", "strftime('%Y-%m', Sold)", "'2020-03'")
        yield from compared(SIGNS, "31st of December 2019", "Sold", "'2019-12-31'")
        yield from compared(SIGNS, "2020-03-01", "Sold", "'2020-03-01'")
        yield from compared(SIGNS, "March", "strftime('%m', Sold)", "'03'")


FILTERED = ["Home", "Away", "Tags", "Price", "Stock", "Sold", "Fresh", "Region", "Staff"]
CONDITIONS = {heading: list(conditions_on(heading)) for heading in FILTERED}


def draw_conditions(random):
    """Up to three, on different columns, and the same as SQL."""
    where, groups = [], []
    for heading in random.sample(FILTERED, random.choice([0, 1, 1, 2, 3])):
        comparison, typed, sql = random.choice(CONDITIONS[heading])
        is_neither = bool(where) and comparison == where[-1][1] == IS_NOT
        joins = bool(where) and not is_neither and random.random() < 0.5
        where.append((heading, comparison, typed, joins))
        if joins:
            groups[-1].append(sql)
        else:
            groups.append([sql])
    return where, " and ".join(f"({' or '.join(group)})" for group in groups) or "1"


def best_of(scored, order, limit, place):
    """Of pairs of a thing and its score, the things from `place` on, and those that tie with them."""
    ranked = sorted(scored, key=lambda pair: pair[1], reverse=order == Order.HIGH)
    wanted = {score for _, score in ranked[place - 1 : place - 1 + limit]}
    return [thing for thing, score in ranked if score in wanted]


def expected_of(database, sql, operation, target, by, order, limit, place):
    """The answers by sqlite3, with none for a refusal. An average is a float."""

    def query(text):
        return database.execute(text).fetchall()

    def shown(rows):
        return list(dict.fromkeys(str(item) for row in rows for owner, item in all_items if owner == row))

    def exact(heading, amount):
        return money(amount) if heading == "Price" else str(amount)

    items = f"(select *, 0 place, {target} item from t where item is not null)"
    if target == "Tags":
        items = "(select *, tag item from t join tags using (n))"
    all_items = query(f"select n, item from {items} order by n, place")
    rows = [row for (row,) in query(f"select n from t where {sql} order by n")]
    ((total_rows,),) = query("select count(*) from t")
    amounts = [amount for (amount,) in query(f"select {target} from t where {sql} and {target} is not null")]
    scale = 100 if target == "Price" else 1
    scored = query(f"select n, {by} from t where {sql} and {by} is not null order by n")

    if operation in GROUPING:
        figure = dict(zip(GROUPING, ["count(*)", f"sum({by})", f"avg({by})"], strict=True))[operation]
        groups = query(f"select item, {figure} f from {items} where {sql} group by item having f is not null")
        return sorted(map(str, best_of(groups, order, limit, place)))
    match operation:
        case Operation.LIST:
            return shown(rows)
        case Operation.COUNT:
            return [str(len(rows))]
        case Operation.DISTINCT:
            return [str(query(f"select count(distinct item) from {items} where {sql}")[0][0])]
        case Operation.SHARE:
            return [100 * len(rows) / total_rows]
        case Operation.YES_OR_NO:
            return ["yes" if rows else "no"]
        case Operation.SUM if amounts:
            return [exact(target, query(f"select sum({target}) from t where {sql}")[0][0])]
        case Operation.AVERAGE if amounts:
            return [query(f"select avg({target}) from t where {sql}")[0][0] / scale]
        case Operation.MEDIAN if amounts:
            return [statistics.median(amounts) / scale]
        case Operation.DIFFERENCE if len(rows) == len(amounts) == 2:
            return [exact(target, abs(amounts[0] - amounts[1]))]
        case Operation.RANK:
            return shown(best_of(scored, order, limit, place))
        case Operation.SORT:
            return shown(best_of(scored, order, len(scored), 1))
        case Operation.POSITION:
            return shown(best_of([(row, row) for row in rows if shown([row])], order, limit, place))
        case Operation.NEIGHBOUR if rows:
            return shown([rows[-1] + 1 if order == Order.HIGH else rows[0] - 1])
    return []


@settings(max_examples=4)
@given(ROWS)
def test_every_comparison_picks_the_rows_that_sqlite_does(rows):
    store, database = both_kinds_of_tables(FIRST_ROWS + rows)
    for heading, conditions in CONDITIONS.items():
        for comparison, typed, sql in conditions:
            expected = [row for (row,) in database.execute(f"select n from t where {sql} order by n")]
            answer = ask(store, COUNT, "Name", (heading, comparison, typed))
            assert (answer.answers, answer.rows) == ([str(len(expected))], expected[:ROWS_SHOWN]), sql
    database.close()


@settings(max_examples=25)
@given(ROWS, st.randoms(use_true_random=True))
def test_every_operation_gives_what_sqlite_does(rows, random):
    store, database = both_kinds_of_tables(FIRST_ROWS + rows)
    for operation in [*Operation] * 2:
        where, sql = draw_conditions(random)
        target = random.choice(LISTED)
        if operation in (COUNT, Operation.SHARE, YES_OR_NO):
            target = "Name"
        if operation in (Operation.SUM, Operation.AVERAGE, Operation.MEDIAN, Operation.DIFFERENCE):
            target = random.choice(ADDED)
        options = {
            "by": random.choice(ADDED if operation in GROUPING else [*ADDED, "Sold"]),
            "order": random.choice([Order.LOW, Order.HIGH]),
            "limit": random.choice([1, 1, 3, 50]),
            "place": random.choice([1, 1, 2, 9]),
        }
        expected = expected_of(database, sql, operation, target, **options)
        answer = ask(store, operation, target, *where, **options)
        assert bool(answer.refusal) == (not expected), answer
        if expected and isinstance(expected[0], float):
            number = float(re.sub("[$%]", "", answer.answers[0]))
            has_two_decimals = abs(number) >= (1 if "$" in answer.answers[0] else 10)
            assert math.isclose(number, expected[0], rel_tol=0, abs_tol=0.0051 if has_two_decimals else 6e-5)
        else:
            assert (sorted(answer.answers) if operation in GROUPING else answer.answers) == expected, answer
    database.close()


@settings(max_examples=22)
@given(st.integers(9, 19).flatmap(lambda digits: st.integers(10 ** (digits - 1), 10**digits - 4)))
def test_long_ids_that_differ_in_the_last_digit_stay_apart(first):
    ids = [str(first + offset) for offset in range(4)]
    store = store_with(table_of("cards", {"Card ID": "|".join(ids[:3]), "Owner": "Ann|Bob|Cy"}))
    assert ask(store, LIST, "Owner", ("Card ID", IS, ids[1])).answers == ["Bob"]
    assert ask(store, LIST, "Card ID", ("Owner", IS, "Cy")).answers == [ids[2]]
    assert ask(store, LIST, "Owner", ("Card ID", IS, ids[3])).refusal.startswith("There is no")


ODD_TEXTS = [
    *[
        "",
        "?!",
        "(*+\\",
        '"',
        "\\Q",
        "9" * 400,
        "-" + "9" * 29,
        "x" * 300_000,
        "1:2:3:4",
        "99:99",
        "\0",
        "😀",
    ],
    *["0/0/0", "1/2/3 4/5/6", "9999-99-99", "million " * 70, "٣", "²", "the", b"\xff\xfe", b"a\xc3", "2019"],
]


def test_no_program_and_no_text_raises():
    store, database = both_kinds_of_tables([*FIRST_ROWS, (None,) * 8])
    database.close()
    headings = [*HEADINGS, "Region"]
    for text in ODD_TEXTS:
        for heading in ("Home", "Price", "Sold"):
            for comparison in (IS, MORE, CONTAINS):
                answer = ask(store, COUNT, "Name", (heading, comparison, text))
                assert answer.refusal or answer.answers[0].isdigit()
    random = np.random.default_rng(0)
    for operation in Operation:
        for target in headings:
            for table in (0, 1):
                where = (
                    random.choice(headings),
                    random.integers(len(Comparison)),
                    random.choice(["2", "Lima"]),
                )
                limit, place = random.choice([-1, 0, 1, 2, 2**31 - 1], 2)
                options = {"by": random.choice(headings), "order": random.integers(3), "table": table}
                conditions = [where] if random.random() < 0.5 else []
                answer = ask(store, operation, target, *conditions, limit=limit, place=place, **options)
                assert answer.refusal or answer.answers


# Names, numbers and dates as people type them

FIRMS = "Apple Inc.|Nestlé|Bank of America|Bank of China|R2-D2|Vitamin C|New York"


@pytest.mark.parametrize(
    ("cells", "typed", "expected"),
    [
        (FIRMS, "apple", "Apple Inc."),
        (FIRMS, "Nestle Ltd", "Nestlé"),
        (FIRMS, "china", "Bank of China"),
        (FIRMS, "Bank of Amercia", "Bank of America"),
        (FIRMS, "r2d2", "R2-D2"),
        (FIRMS, "New York Yankees", None),
        (FIRMS, "Bank of Japan", None),
        (FIRMS, "Vitamin A", None),
        ("berry|box|pear", "berries", "berry"),
        ("A|A-|A+", "A-", "A-"),
        ("A|A-|A+", "A", "A"),
        ("A-|B", "A", None),
        ("C|C++|C#", "c++", "C++"),
        ("C++|C#", "C", None),
        ("A|B|C", "kind A", "A"),
        ("★|★★|★★★", "★★", "★★"),
        ("★|★★|★★★", "?", None),
        ("Iran|Peru", "Iraq", None),
        ("Iran|Iraq|Peru", "Irak", None),
        ("Mr John Smith|Mrs Ann Smith", "Mrs Smith", "Mrs Ann Smith"),
        ("John Smith|Ann Lee", "Mr Smith", "John Smith"),
        ("CA|TX|NY", "california", "CA"),
        ("10|11|12|13|12A", "12A", "12A"),
    ],
)
def test_names(cells, typed, expected):
    assert cells_that_meet("Kind", cells, (IS, typed)) == expected


@pytest.mark.parametrize(
    ("comparison", "typed", "expected"),
    [(CONTAINS, "O'B", "O’Brien"), (ENDS, "A-", "A-"), (STARTS, '"o"', "O’Brien"), (CONTAINS, ".*", "")],
)
def test_letters(comparison, typed, expected):
    assert cells_that_meet("Kind", "O’Brien|A-|Bob", (comparison, typed)) == expected


SIZES = "-5|6.5|1200|50000|1000000|3500000|5000000"
YEARS = "1850|1989|1990|1999|2000"
DATES = "2019-03-04|2019-11-30|2020-03-04|2020-04-03|2020-06-01|2021-04-01"


@pytest.mark.parametrize(
    ("heading", "cells", "where", "expected"),
    [
        ("Size", SIZES, [(IS, "3.5 million")], "3500000"),
        ("Size", SIZES, [(IS, "[50]k")], "50000"),
        ("Size", SIZES, [(IS, "1,200")], "1200"),
        ("Size", SIZES, [(IS, "6,5")], "6.5"),
        ("Size", SIZES, [(IS, "a million")], "1000000"),
        ("Size", SIZES, [(IS, "minus five")], "-5"),
        ("Size", SIZES, [(IS, "-$5")], "-5"),
        ("Size", SIZES, [(AT_LEAST, "3"), (AT_MOST, "4 million")], "3500000"),
        ("Size", SIZES, [(AT_LEAST, "3"), (AT_MOST, "[4] million")], "3500000"),
        ("Size", SIZES, [(AT_LEAST, "500"), (AT_MOST, "2k")], "1200"),
        ("Size", SIZES, [(MORE, "half a million")], None),
        ("Size", SIZES, [(MORE, "twenty five million")], None),
        ("Size", SIZES, [(MORE, "1e6")], None),
        ("Size", SIZES, [(MORE, "March")], None),
        ("Size", SIZES, [(MORE, "2:30")], None),
        ("Revenue (millions)", "2|40|900", [(MORE, "0.5 billion")], "900"),
        ("Revenue", "2|40|900", [(MORE, "30 million")], None),
        ("Weight", "5 g|1500 g|2500 g", [(MORE, "2 kg")], "2500 g"),
        ("Weight", "5 g|1500 g|2500 g", [(AT_LEAST, "1"), (AT_MOST, "2 kg")], "1500 g"),
        ("Weight", "5 g|1500 g|2500 g", [(MORE, "4 pounds")], "2500 g"),
        ("Weight", "5 g|1500 g|2500 g", [(MORE, "2 km")], None),
        ("Height (cm)", "150|185", [(MORE, "1.8 m")], "185"),
        ("Term (months)", "6|18", [(MORE, "1 year")], "18"),
        ("Rate", "0.05|0.15|0.3", [(AT_LEAST, "10"), (AT_MOST, "20%")], "0.15"),
        ("Rate", "5%|15%|30%", [(MORE, "20 percent")], "30%"),
        ("Built", YEARS, [(IS, "1990s")], "1990|1999"),
        ("Built", YEARS, [(IS, "90's")], "1990|1999"),
        ("Built", YEARS, [(MORE, "1990s")], "2000"),
        ("Built", YEARS, [(IS, "late 1990s")], None),
        ("Built", YEARS, [(IS, "1800s")], None),
        ("Age", "29.5|39.5|40", [(IS, "30s")], "39.5"),
        ("Lap (seconds)", "25|35|45", [(MORE, "30s")], "35|45"),
        ("Lap", "1:59|2:21.8|10:02", [(LESS, "2:30")], "1:59|2:21.8"),
        ("Opens", "08:30|10:15", [(MORE, "9")], None),
        ("Day", DATES, [(IS, "March"), (IS, "2020")], "2020-03-04"),
        ("Day", DATES, [(IS, "March"), (IS, "June")], "2019-03-04|2020-03-04|2020-06-01"),
        ("Day", DATES, [(AT_LEAST, "March"), (AT_MOST, "May 2020")], "2020-03-04|2020-04-03"),
        ("Day", DATES, [(AT_LEAST, "March 2020"), (AT_MOST, "May")], "2020-03-04|2020-04-03"),
        ("Day", DATES, [(AT_LEAST, "November"), (AT_MOST, "March 2020")], None),
        ("Day", DATES, [(IS, "Q2 2020")], "2020-04-03|2020-06-01"),
        ("Day", DATES, [(IS, "2010s")], "2019-03-04|2019-11-30"),
        ("Day", DATES, [(IS, "11/30/19")], "2019-11-30"),
        ("Day", DATES, [(IS, "03/04/2020")], None),
        ("Day", "25/12/2020|03/04/2020|04/03/2020", [(IS, "3/4/2020"), (IS, "3 April 2020")], "03/04/2020"),
        ("Day", "12/25/2020|03/04/2020|04/03/2020", [(IS, "3/4/2020"), (IS, "4 March 2020")], "03/04/2020"),
        ("Day", "September 7|October 2", [(MORE, "September 20")], "October 2"),
        ("Day", "September 7|October 2", [(LESS, "2008")], None),
        ("Land", "Peru|Chile|Mali|", [(IS, "Peru"), (IS, "Chile")], "Peru|Chile"),
        ("Land", "Peru|Chile|Mali|", [(IS_NOT, "Peru"), (IS_NOT, "Chile", OR)], "Mali|"),
    ],
)
def test_values(heading, cells, where, expected):
    assert cells_that_meet(heading, cells, *where) == expected


# Readings and refusals


@pytest.fixture(scope="module")
def staff():
    columns = {
        "Staff ID": "E-1|E-2|E-3|E-4|E-5",
        "First name": "Ada|Bob|Cy|Dee|Apollo",
        "Last name": "Smith|Smith|Okafor|Lund|11",
        "Town": "Lima|Oslo|Lima||Accra",
        "Floor": "2|2|3|3|4",
        "Pay": "$10.10|$20.15|$30.00||$25.00",
        "Remote": "yes|no|no||yes",
    }
    return store_with(table_of("staff", columns))


def test_a_row_has_many_names(staff):
    for heading, name in [("Staff ID", "e3"), ("Name", "Cy Okafor"), ("Name", "okafor"), ("Name", "Okafro")]:
        answer = ask(staff, LIST, "Pay", (heading, IS, name))
        assert answer.answers == ["$30.00"]
    assert answer.reading == "Pay where Name is Cy Okafor"
    assert answer.row_texts == ["Cy Okafor | Pay: $30.00"]


def test_namesakes_answer_only_where_they_agree(staff):
    smith = ("Name", IS, "Smith")
    assert ask(staff, LIST, "Floor", smith).answers == ["2"]
    assert ask(staff, LIST, "Name", smith).answers == ["Ada Smith", "Bob Smith"]
    assert ask(staff, LIST, "Town", smith).refusal == (
        "The name fits several rows that disagree: Ada Smith | Town: Lima; Bob Smith | Town: Oslo."
    )
    assert "disagree" in ask(staff, YES_OR_NO, "Name", smith, ("Town", IS, "Lima")).refusal
    assert "disagree: Ada Smith; Bob Smith" in ask(staff, Operation.NEIGHBOUR, "Name", smith).refusal


@pytest.mark.parametrize(
    "condition", [("Town", IS, "Lima"), ("Town", IS_NOT, "Lima"), ("Pay", MORE, "5"), ("Remote", TRUE, "")]
)
def test_an_empty_cell_says_neither_yes_nor_no(staff, condition):
    assert ask(staff, YES_OR_NO, "Name", ("Name", IS, "Dee"), condition).refusal == "That cell is empty."
    assert ask(staff, YES_OR_NO, "Name", ("Name", IS, "Bob"), condition).answers in (["yes"], ["no"])


def test_readings(staff):
    where = [("Town", IS, "lima"), ("Town", IS, "Oslo"), ("Pay", MORE, "0.02k")]
    assert ask(staff, COUNT, "Name", *where).reading == (
        "count of rows where (Town is Lima or Town is Oslo) and Pay is over 0.02k ($20.00)"
    )
    richer = ask(staff, LIST, "Name", ("Pay", MORE, "Apollo 11"))
    assert (richer.answers, richer.reading) == (["Cy Okafor"], "Name where Pay is over Apollo 11 ($25.00)")
    assert ask(staff, Operation.RANK, "Pay").reading == "highest Pay"
    assert ask(staff, Operation.RANK, "Name", by="Pay", limit=2).reading == "Name with the 2 highest Pay"
    each = ask(staff, Operation.GROUP_AVERAGE, "Floor", by="Pay", order=Order.EACH)
    assert each.reading == "Floor, each with its average of Pay"
    assert each.answers == ["3: $30.00", "4: $25.00", "2: $15.13"]


def test_refusals(staff):
    def refusal(*arguments, **options):
        return ask(staff, *arguments, **options).refusal

    assert refusal(LIST, "Pay", ("Name", IS, "Eve Lund")) == (
        'There is no "Eve Lund" under Name. The closest: Dee Lund.'
    )
    assert refusal(LIST, "Pay", ("Name", IS, "Dee")) == "That cell of Pay is empty."
    assert refusal(LIST, "Name", ("Pay", MORE, "99")) == "No row fits."
    assert refusal(LIST, "Name", ("Pay", MORE, "lots")) == 'I cannot compare "lots" with the cells of Pay.'
    assert refusal(Operation.SUM, "Town") == "Town holds no numbers to add up."
    assert refusal(Operation.RANK, "Name", by="Town") == "Town holds no numbers or dates to rank by."
    assert refusal(Operation.RANK, "Name", by="Pay", place=5) == "There is no such row."
    assert refusal(Operation.GROUP_COUNT, "Town", place=4) == "There are not so many groups."
    assert refusal(Operation.DIFFERENCE, "Pay", ("Floor", MORE, "2")).startswith(
        "A difference needs two rows"
    )
    at_odds = [("Town", IS, "Lima"), ("Pay", MORE, "5"), ("Town", IS, "Oslo")]
    assert refusal(COUNT, "Name", *at_odds) == "I cannot tell how these conditions go together."


def test_a_month_is_no_name_in_a_table_whose_rows_are_days():
    store = store_with(table_of("rain", {"Date": "2020-03-01|2020-03-02|2020-04-01", "Rain": "4|7|9"}))
    assert ask(store, LIST, "Rain", ("Date", IS, "March 2020")).answers == ["4", "7"]
    assert ask(store, COUNT, "Date", ("Date", IS, "May 2020")).answers == ["0"]


def test_a_whole_name_in_one_twin_rules_out_a_longer_one_in_the_other():
    games = {"Home": "Sudan|Mali|Chad|Togo", "Away": "Chad|Togo|South Sudan|Mali"}
    assert ask(store_with(table_of("games", games)), COUNT, "Home", ("Home", EITHER, "Sudan")).rows == [0]


# Several tables

TOWN_ROWS = {"Town ID": "1|2|3", "Town": "Lima|Oslo|Accra"}
TEAM_ROWS = {"ID": "1|2|3|4", "Name": "Red Owls|Blue Owls|Foxes|Bears", "Town ID": "1|2|2|3"}


def test_keys_are_followed_for_two_steps():
    players = table_of("players", {"Player": "Ann Lee|Bob Lee|Cy Fox", "Team ID": "3|1|2"})
    store = store_with(players, table_of("teams", TEAM_ROWS), table_of("towns", TOWN_ROWS))
    answer = ask(store, LIST, "Player", ("Town", IS, "Oslo"))
    assert (answer.answers, answer.reading) == (["Ann Lee", "Cy Fox"], "Player in players where Town is Oslo")
    assert ask(store, COUNT, "Town", ("Player", ENDS, "e")).answers == ["2"]
    assert "disagree" in ask(store, LIST, "Name", ("Player", IS, "Lee")).refusal
    assert ask(store, LIST, "Player", table=2).refusal == "Those columns are of tables that no key joins."


def test_each_role_of_a_table_leads_to_its_own_row():
    games = table_of("games", {"Game": "G1|G2|G3", "Home team ID": "1|3|4", "Away team ID": "3|2|1"})
    store = store_with(games, table_of("teams", TEAM_ROWS))
    assert ask(store, LIST, "away team Name", ("home team Name", IS, "Foxes")).answers == ["Blue Owls"]
    assert ask(store, LIST, "Game", ("home team Name", EITHER, "Foxes")).answers == ["G1", "G2"]


@pytest.mark.parametrize(
    ("heading", "is_key"),
    [("Team", True), ("team_id", True), ("ID", False), ("Goals", False), ("Team size", False)],
)
def test_small_numbers_are_keys_only_under_a_heading_that_says_so(heading, is_key):
    tables = [table_of("games", {"Game": "G1|G2|G3", heading: "1|3|2"}), table_of("teams", TEAM_ROWS)]
    assert [key.column.heading for key in foreign_keys(tables)] == ([heading] if is_key else [])


def test_tables_with_the_same_headings_are_stacked_and_keep_their_own_values():
    london = table_of("london", {"Day": "03/04/2020|25/04/2020", "Sum": "1.200|1.300,5"})
    boston = table_of("boston", {"sum": "1.200|2.5", "day": "03/04/2020|03/25/2020"})
    (table,) = stacked([london, boston])
    assert table["File"].cells == ["london", "london", "boston", "boston"]
    assert table.source(2) == "boston.csv, line 2"
    store = store_with(table)
    assert ask(store, COUNT, "Day", ("Day", IS, "March")).rows == [2, 3]
    assert ask(store, Operation.SUM, "Sum").answers == ["2504.2"]


def test_different_units_are_not_stacked():
    with pytest.raises(InputError, match="different units"):
        stacked([table_of("a", {"Pay": "$1|$2"}), table_of("b", {"Pay": "€1|€2"})])


def test_a_summary_is_not_stacked_on_the_sheet_that_it_adds_up():
    sheets = [table_of(name, {"Sum": "1|2"}, f"book.xlsx, sheet {name}, row") for name in ("May", "Total")]
    assert stacked(sheets) == sheets


def test_only_new_rows_are_added():
    old = table_of("stock", {"Name": "Ann|Bob", "Age": "30|40"})
    (table,) = merged([old], [table_of("stock", {"Age": "40|50", "Name": "Bob|Cy"})])
    assert (table.headings, table["Name"].cells) == (["Name", "Age"], ["Ann", "Bob", "Cy"])
    assert table.source(2) == "stock.csv, line 3"
    assert len(merged([old], [old])[0]) == 2


def test_a_table_of_other_things_is_added_beside_the_first():
    staff = table_of("staff", {"Name": "Ann|Bob", "Age": "30|40"})
    pets = table_of("pets", {"Name": "Rex|Tom", "Kind": "dog|cat"})
    assert merged([staff], [pets]) == [staff, pets]
    (table,) = merged([staff], [table_of("desks", {"Name": "bob|Cy", "Desk": "H1|H2"})])
    assert (table["Age"].cells, table["Desk"].cells) == (["30", "40", ""], ["", "H1", "H2"])


def test_saved_tables_come_back_as_they_were(tmp_path):
    columns = {
        "First name": "Ann|Bob|Cy",
        "Last name": "Lee|Fox|Ray",
        "Pay": "$1.50||$12,345,678,901.25",
        "Born": "1990-03-04|2001-12-31|",
        "Seen": "2020-03-04 09:30|2020-03-05 10:00|",
        "Remote": "yes|no|",
        "Team ID": "1|3|3",
    }
    people = table_of("people", columns)
    people.columns.append(column_of("Tags", "list", [("a", "b"), None, ("b",)], "; ".join))
    notes = table_of("notes 😀", [column_of("Note\n", "text", ["two\nlines", "\0😀", "ends in\0"])])
    tables = [people, table_of("teams", TEAM_ROWS), notes]
    IndexedTables.from_tables(tables).save(tmp_path)
    with np.load(tmp_path / "tables.npz", allow_pickle=False) as arrays:
        assert all(array.dtype != object for array in arrays.values())

    loaded = IndexedTables.load(tmp_path)
    for table, original in zip(loaded.tables(), tables, strict=True):
        assert (table.name, table.source(1)) == (original.name, original.source(1))
        assert list(map(vars, table.columns)) == list(map(vars, original.columns))
    assert ask(loaded.store(), Operation.SUM, "Pay").answers == ["$12345678902.75"]
