"""Each case is a file, with ` / ` between its lines, and the tables that it holds in the same spelling."""

import csv
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from keras_memqa.errors import InputError
from keras_memqa.knowledge import read_tables

PEOPLE = "Name,City / Ana,Cork / Bo,Oslo"
AGES = "Name,City,Age / Ana,Cork,31 / Bo,Oslo,40"
COSTS = "Item,Cost / Desk,100 / Lamp,20"
SHOPS = "Shop,Sales 2025,Sales 2026,Costs 2025,Costs 2026 / North,10,11,5,6 / South,20,21,7,8"
SHOP_ROWS = "North,10,11,5,6 / South,20,21,7,8"
BODIES = "Name,Height,Weight / Ana,170 cm,60 kg / Bo,180 cm,80 kg"
PETS = "Tier,Futter / Katze,Fisch / Hund,Fleisch"


def spelled(table):
    rows = [table.headings, *zip(*(column.cells for column in table.columns), strict=True)]
    return " / ".join(",".join(row) for row in rows)


@pytest.fixture
def read(write):
    def read(lines):
        path = write("a.csv", "\n".join(line.strip() for line in f" {lines} ".split(" /")))
        return [spelled(table) for table in read_tables(path)]

    return read


@pytest.mark.parametrize(
    "lines",
    [
        "Name,City,Age / Ana,Cork,31 / Bo,, / Cy,,",
        "Name,Notes / Ana, / Bo, / Cy,late / Di,",
        "Name,City,Age / Ana,, / Bo,Oslo,40 / Cy,, / Di,Cork,31",
        "Name,Role,Team / Ana,Manager,Sales / Bo,Owner,Product",
        "Field,Description / Name,Full name / City,Town / Age,Years",
        "Source,Target / Cork,Oslo / Oslo,Turin",
        "Name:,City: / Ana,Cork / Bo,Oslo",
        "#,Name / 1,Ana / 2,Bo",
        "# of rooms,Price / 1,100 / 2,200",
        "Country,2024,2025 / Peru,5,6 / Chad,7,8",
        "Land,2024 / Peru,5 / Chad,7",
        "Dose,10,20,30 / Low,1,2,4 / High,5,7,8",
        "Wer,2026-03-01,2026-03-02 / Ana,8,7 / Bo,6,8",
        "Item,Size,Stock / Hat,M,lots / Cap,L,3 / Tie,S,4",
        "Company,Revenue / Shell,380 / Exxon,340 / Total,200 / BP,190",
        "Company,Country,Revenue / Shell,UK,380 / Exxon,US,340 / Total,France,200",
        "Film,Year,Minutes / Heat,1995,170 / Up,2009,96 / Total Recall,1990,113",
        "School,Pupils / Elm,10 / Oak,20 / All Saints,30 / Ash,5",
        "Rating,Votes / Good,50 / Poor,2 / Average,3",
        "Name,Age / Ana,31 / Bo,40 / Max,7",
        "Name,Score / Ana,1 / Ana,1 / ,5",
        "Item,Stock / Hat,1 / Cap,2 / Tie,3 / Bag,6",
        "Flow,Tonnes / Imported,5 / Exported,7",
        "Name / Ana / Bo",
        PETS,
    ],
)
def test_a_plain_table_is_left_whole(read, lines):
    assert read(lines) == [lines]


@pytest.mark.parametrize(
    ("lines", "table"),
    [
        (f"Staff list /  / {PEOPLE}", PEOPLE),
        (f",Staff list / {PEOPLE}", PEOPLE),
        (f"Report,Staff list / Exported,2026-03-04 /  / {PEOPLE}", PEOPLE),
        (f"Report,Staff list / Exported,2026-03-04 / {PEOPLE}", PEOPLE),
        (f"Report,Staff list /  / {PEOPLE}", PEOPLE),
        (f"Company,Acme, / {AGES}", AGES),
        (f"Name,Jo Park / Account,1234 / Period,March /  / {AGES}", AGES),
        (f"Kunde,1234, / Konto,5678, /  / {AGES}", AGES),
        (f"Owner:,Jo,Date:,2026-03-04 / {AGES}", AGES),
        (f"# Exported: March 4, 2026 / # Source: HR / {PEOPLE}", PEOPLE),
        (f"Staff list, March 2026 /  / {PEOPLE}", PEOPLE),
        (f"Staff list, March 2026 / {AGES}", AGES),
        (f"Stand,2026-03-04 /  / {PETS}", PETS),
        ("Client,Acme, / Period,March, / Tier,Ort,Art / Kuh,Alm,Rind", "Tier,Ort,Art / Kuh,Alm,Rind"),
        ("Client,Acme, / Period,March, / ,Q1,Q2 / Ana,1,2", "column 1,Q1,Q2 / Ana,1,2"),
        ("First,Date of / name,birth / Ana,1990-01-02", "First name,Date of birth / Ana,1990-01-02"),
        (f"Products / {PETS}", PETS),
        ("Client,Acme / Period,March /  / Club,1st,2nd / Elm,3,4", "Club,1st,2nd / Elm,3,4"),
        (f"Staff list,,Confidential / {AGES}", AGES),
        ("Name,Hobby /  / Ana,Chess / Bo,Go", "Name,Hobby / Ana,Chess / Bo,Go"),
        (
            "Details,,Manager, / Name,Age,Town,Phone / Ana,3,Cork,1 / Bo,4,Oslo,2",
            "Name,Age,Manager Town,Manager Phone / Ana,3,Cork,1 / Bo,4,Oslo,2",
        ),
        (f"```csv / {PEOPLE} / ```", PEOPLE),
        (
            "Exported,2026-03-04,, / Name,Tel,Mail,Fax / Ana,1,, / Bo,,b,",
            "Name,Tel,Mail,Fax / Ana,1,, / Bo,,b,",
        ),
        ("Name,City, / Ana,Cork,new / Bo,Oslo,old", "Name,City,column 3 / Ana,Cork,new / Bo,Oslo,old"),
        (
            "Name,City,, / Ana,Cork,a,b / Bo,Oslo,c,d",
            "Name,City,column 3,column 4 / Ana,Cork,a,b / Bo,Oslo,c,d",
        ),
        ("Tier,Ort, / Kuh,Alm,neu / Aal,See,alt", "Tier,Ort,column 3 / Kuh,Alm,neu / Aal,See,alt"),
        ("Name, / Ana,Cork / Bo,Oslo", "Name,column 2 / Ana,Cork / Bo,Oslo"),
        (",Name,City / 0,Ana,Cork / 1,Bo,Oslo", "column 1,Name,City / 0,Ana,Cork / 1,Bo,Oslo"),
        (",visits / Ana,3 / Bo,4", "column 1,visits / Ana,3 / Bo,4"),
        ("Name,Tel,Tel / Ana,1,2 / Bo,3,4", "Name,Tel,Tel 2 / Ana,1,2 / Bo,3,4"),
        (f"Shop,Sales,,Costs, / ,2025,2026,2025,2026 / {SHOP_ROWS}", SHOPS),
        (f",Sales,,Costs, / Shop,2025,2026,2025,2026 / {SHOP_ROWS}", SHOPS),
        (f"Shop,Sales,Sales,Costs,Costs / Shop,2025,2026,2025,2026 / {SHOP_ROWS}", SHOPS),
        (f"Report / ,Sales,Sales,Costs,Costs / ,2025,2026,2025,2026 / Shop,,,, / {SHOP_ROWS}", SHOPS),
        (
            "Name,Contact, / ,Town,Street / Ana,Cork,Mill / Bo,Oslo,Quay",
            "Name,Contact Town,Contact Street / Ana,Cork,Mill / Bo,Oslo,Quay",
        ),
        (
            "Home,,Away, / Team,Goals,Team,Goals / Cork,1,Oslo,2 / Hull,0,York,3",
            "Home Team,Home Goals,Away Team,Away Goals / Cork,1,Oslo,2 / Hull,0,York,3",
        ),
        (
            "Item,Unit,Units / ,price,sold / Desk,100,3 / Lamp,20,4",
            "Item,Unit price,Units sold / Desk,100,3 / Lamp,20,4",
        ),
        ("Name,Height,Weight / ,cm,kg / Ana,170,60 / Bo,180,80", BODIES),
        ("Name,Height,Weight / Unit,(cm),[kg] / Ana,170,60 / Bo,180,80", BODIES),
        ("Name,Height,Weight / -,cm,kg / Ana,170,60 / Bo,180,80", BODIES),
        ("Name,Height,Weight / text,cm,kg / Ana,170,60 / Bo,180,80", BODIES),
        ("Name,Height / ,metres / Ana,1.7 / Bo,1.8", "Name,Height / Ana,1.7 metres / Bo,1.8 metres"),
        ("Item,Cost / ,$ / Desk,100 / Lamp,", "Item,Cost / Desk,$100 / Lamp,"),
        ("Item,Cost / ,(in thousands) / Desk,100 / Lamp,20", "Item,Cost (thousands) / Desk,100 / Lamp,20"),
        ("|Name|City| / |---|---| / |Ana|Cork| / |Bo|Oslo|", PEOPLE),
        ("Staff /  / Name / Ana / Bo", "Name / Ana / Bo"),
    ],
)
def test_the_header(read, lines, table):
    assert read(lines) == [table]


@pytest.mark.parametrize(
    ("lines", "table", "named"),
    [
        (f"{COSTS} / Total,120", COSTS, "as totals: line 4 (Total)"),
        (f"{COSTS} /  / GRAND TOTAL:,999", COSTS, "GRAND TOTAL"),
        (f"{COSTS} / Total cost,120", COSTS, "Total cost"),
        (f"{COSTS} / Summe,120", COSTS, "Summe"),
        (f"{COSTS} / Pan,7 / Altogether,127", f"{COSTS} / Pan,7", "Altogether"),
        (f"{AGES} /  / Last updated,2026-03-04", AGES, "Last updated"),
        (
            "Date,Shop,Balance / 2026-03-04,Mill,5 /  / Closing balance,,5",
            "Date,Shop,Balance / 2026-03-04,Mill,5",
            "Closing balance",
        ),
        (f"{COSTS} / ,120", COSTS, "line 4 (120)"),
        (f"{COSTS} / Average,60", COSTS, "Average"),
        (f"{COSTS} / Total,120 / Max,100 / Prices may change", COSTS, "Max"),
        (f"{COSTS} / Subtotal,120 / VAT,24 / Total,144", f"{COSTS} / VAT,24", "Subtotal"),
        ("Item,Cost / Total,120 / Desk,100 / Lamp,20", COSTS, "line 2"),
        (
            f"{COSTS} / Office total,120 / Pan,5 / Kitchen total,5 / Total,125",
            f"{COSTS} / Pan,5",
            "Office total",
        ),
        (
            "Area,Item,Cost / N,a,1 / N,b,2 / N,Total,3 / S,c,4 / S,Total,4",
            "Area,Item,Cost / N,a,1 / N,b,2 / S,c,4",
            "line 4 (N); line 6 (S)",
        ),
        (f"{AGES} / Source: HR, March 2026", AGES, "as notes under the table: line 4 (Source: HR)"),
        (f"{AGES} / Source: HR, Pay, March, 2026", AGES, "Source: HR"),
        (f"{AGES} / * on leave,, / † retired,,", AGES, "retired"),
        (f"{AGES} /  / Figures are provisional,,", AGES, "provisional"),
        (f"{AGES} / All ages are as of the first of March.,,", AGES, "All ages"),
        (f"{AGES} /  / Notes,, / Ask Jo,,", AGES, "Ask Jo"),
        (f"{AGES} /  / Prepared by,Jo, / Checked,Al,", AGES, "Checked"),
        (f"{AGES} / (2 rows)", AGES, "2 rows"),
        (f"{PEOPLE} / Exported,2026-03-04", PEOPLE, "Exported"),
        ("Name,City / Ana,Cork / Name,City / Bo,Oslo", PEOPLE, "as the header again: line 3"),
        ("Name,City / Ana,Cork / # moved / Bo,Oslo", PEOPLE, "# moved"),
        (
            "Item,Cost,Stock / Fruit,, / Fig,1,2 / Pear,3,4 / Herbs,, / Dill,5,6 / Mint,7,8",
            "Item,Cost,Stock,Section / Fig,1,2,Fruit / Pear,3,4,Fruit / Dill,5,6,Herbs / Mint,7,8,Herbs",
            "line 2 (Fruit); line 5 (Herbs)",
        ),
    ],
)
def test_what_is_no_data_is_left_out_and_named(read, caplog, lines, table, named):
    assert read(lines) == [table]
    assert named in caplog.text


@pytest.mark.parametrize(
    ("lines", "tables"),
    [
        (f"{PEOPLE} /  / {COSTS}", [PEOPLE, COSTS]),
        (f"{COSTS} /  / {PEOPLE}", [COSTS, PEOPLE]),
        (f"{PEOPLE} / {COSTS}", [PEOPLE, COSTS]),
        (f"{AGES} /  / {PETS}", [AGES, PETS]),
        (f"{PETS} /  / {AGES}", [PETS, AGES]),
        (f"{COSTS} /  / Obst,Kilo,Hof / Feige,3,Alm", [COSTS, "Obst,Kilo,Hof / Feige,3,Alm"]),
        (f"{PEOPLE} /  / Name,Pet / Ana,Cat", [PEOPLE, "Name,Pet / Ana,Cat"]),
        (f"{COSTS} /  / {PETS}", [COSTS, PETS]),
        (f"{PETS} /  / Obst,Kilo / Feige,3 / Birne,4", [PETS, "Obst,Kilo / Feige,3 / Birne,4"]),
        (f"Staff / {PEOPLE} /  / Stock / {COSTS} / Total,120", [PEOPLE, COSTS]),
        (f"{COSTS} / Total,120 /  / Source: HR /  / Staff /  / {PEOPLE}", [COSTS, PEOPLE]),
        (f"{PEOPLE} /  / Shop,Sales,,Costs, / ,2025,2026,2025,2026 / {SHOP_ROWS}", [PEOPLE, SHOPS]),
        (
            "Name,City,,Item,Cost / Ana,Cork,,Desk,100 / Bo,Oslo,,Lamp,20 / ,,,Pan,5",
            [PEOPLE, f"{COSTS} / Pan,5"],
        ),
        ("Name,City,,Name,City / Ana,Cork,,Bo,Oslo", [PEOPLE]),
        ("Name,City,,Q1,Q2 / Ana,Cork,,1,2 / Bo,Oslo,,,", ["Name,City,Q1,Q2 / Ana,Cork,1,2 / Bo,Oslo,,"]),
        ("Name,City / Ana,Cork /  / Bo,Oslo", [PEOPLE]),
        (f"{PEOPLE} /  / Cy,York / Di,Hull", [f"{PEOPLE} / Cy,York / Di,Hull"]),
        (f"{COSTS} /  / Pan,TBD / Pot,5", [f"{COSTS} / Pan, / Pot,5"]),
        (f"{AGES} /  / Cy,,", [f"{AGES} / Cy,,"]),
        ("Name,City /  / Ana,Cork /  / Bo,Oslo", [PEOPLE]),
        (
            "2025 / Item,Cost / Desk,90 /  / 2026 / Item,Cost / Desk,100",
            ["Item,Cost,Table / Desk,90,2025 / Desk,100,2026"],
        ),
    ],
)
def test_tables_are_parted_only_at_another_header(read, lines, tables):
    assert read(lines) == tables


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        ("Ana,31 / Bo,40 / Cy,25", "line 1: .* no header; put a row of column names"),
        ("Ana,a@x.test / Bo,b@x.test", "no header"),
        ("Name,City", "needs a header and a row"),
        ("---,---", "needs a header and a row"),
        ("Name,City / Ana,Cork / Bo,Oslo,Norway", "line 3: 3 cells under a header of 2"),
        ("Name / Ana / Bo, Jr / Cy / Di", "line 3: 2 cells under a header of 1"),
        (f"{COSTS} /  / Obst,Kilo / Feige,3", "line 5: this may be the header of another table"),
        (
            "Name,City,,Item,Cost / Ana,Cork,,Desk,100 / Bo,Oslo,,Lamp,20",
            "from 'Item' on may be another table",
        ),
    ],
)
def test_what_cannot_be_told_is_refused(read, lines, message):
    with pytest.raises(InputError, match=message):
        read(lines)


names = st.text('abé ,;"', min_size=1, max_size=6).map(lambda text: f"K{text}k")
rows = st.lists(st.tuples(names, st.integers(0, 999).map(str) | st.just(""), names), min_size=2, max_size=9)


@given(rows, st.sampled_from(",;\t"), st.booleans(), st.integers(0, 8))
def test_any_rows_survive_a_title_and_a_gap(tmp_path_factory, rows, separator, has_title, gap):
    text = io.StringIO()
    title = [["Stock list"], []] if has_title else []
    lines = [*title, ["Item", "Count", "Shop"], *rows[:gap], [], *rows[gap:]]
    csv.writer(text, delimiter=separator).writerows(lines)
    path = tmp_path_factory.mktemp("rows") / "a.csv"
    path.write_text(text.getvalue(), encoding="utf-8")
    (table,) = read_tables(path)
    assert list(zip(*(column.cells for column in table.columns), strict=True)) == rows


cells = st.sampled_from(
    ["", "", "", "Name", "Price", "Ana", "Total", "3", "2025", "2026", "cm", "* x", "n/a"]
)


@given(st.lists(st.lists(cells, max_size=6), max_size=10))
def test_any_layout_is_read_or_refused_by_name(tmp_path_factory, rows):
    path = tmp_path_factory.mktemp("noise") / "a.csv"
    path.write_text("\n".join(map(",".join, rows)))
    try:
        tables = read_tables(path)
    except InputError as error:
        tables = []
        refusal = str(error)
    assert tables or refusal.startswith(str(path))
    assert all(len(column.cells) == len(table) for table in tables for column in table.columns)
