import datetime
import json
import logging

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from keras_memqa.data import read_examples
from keras_memqa.errors import InputError
from keras_memqa.knowledge import Fact, read_documents, read_facts, read_table, write_facts

TRIPLES = [("Paris, Texas", "directed_by", "Wim Wenders"), ('"Zoë" 2', "release_year", "1984")]


def triples(facts):
    return [fact[:3] for fact in facts]


@pytest.mark.parametrize(
    "text",
    [
        'Paris, Texas|directed_by|Wim Wenders\n"Zoë" 2|release_year|1984\n',
        "My facts\n\nSubject\tPredicate\tObject\r\n"
        'Paris, Texas\tdirected_by\tWim Wenders\r\n"Zoë" 2\trelease_year\t1984',
        '"Paris, Texas",directed_by,Wim Wenders\n,,\n"""Zoë"" 2", release_year, 1984\n',
        'id;value;relation;subject\n1;Wim Wenders;directed_by;Paris, Texas\n2;1984;release_year;"""Zoë"" 2"',
        '1 Paris, Texas directed_by Wim Wenders\n\n1 "Zoë" 2 release_year 1984\n',
    ],
    ids=["bars", "tabs and a title", "commas", "columns by name", "wikimovies"],
)
def test_facts_in_each_form(write, text):
    assert triples(read_facts(write("kb.txt", text))) == TRIPLES


def test_wikimovies_lists_are_parted(write):
    facts = read_facts(
        write("kb.txt", "1 Heat starred_actors Al, Bo, Jr., Cy\n2 Heat has_plot Al, a thief, runs.")
    )
    assert [fact.value for fact in facts] == ["Al", "Bo, Jr.", "Cy", "Al, a thief, runs."]


@pytest.mark.parametrize(
    ("text", "message"),
    [("a|b|c\nd|e\n", "line 2: 2 parts"), ("a,b,c\nd,e,f,g\n", "line 2: 4 parts"), ("\n", "is empty")],
)
def test_a_broken_fact_is_named(write, text, message):
    with pytest.raises(InputError, match=message):
        read_facts(write("kb.txt", text))


parts = st.text("ab=+'\",|é ", min_size=1, max_size=6).map(str.strip).filter(bool)


@given(st.lists(st.tuples(parts, parts, parts), min_size=1, max_size=4))
def test_written_facts_read_back_and_hold_no_formula(tmp_path_factory, rows):
    path = tmp_path_factory.mktemp("facts") / "facts.tsv"
    write_facts([Fact(*row) for row in rows], path)
    assert triples(read_facts(path)) == rows
    assert not any(
        cell.lstrip('"').startswith(("=", "+")) for cell in path.read_text().replace("\n", "\t").split("\t")
    )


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


def test_documents_in_each_form(write, tmp_path, caplog):
    write("docs/Paris_Texas.txt", "It is a film.")
    write("docs/more/b.md", "# Heat (1995 film)\nBy **Michael** [Mann](mann.html).")
    write("docs/c.jsonl", json.dumps({"Title": "Up", "Text": "It flies."}))
    write("docs/wiki.txt", "1 Jaws\n2 It bites.\n3 It swims.\n\n1 Big\n2 It grows.\n")
    write("docs/scan.pdf", b"%PDF")
    assert [(d.name, " ".join(d.text.split())) for d in read_documents(tmp_path / "docs")] == [
        ("Paris Texas", "It is a film."),
        ("Up", "It flies."),
        ("Heat", "By Michael Mann."),
        ("Jaws", "It bites. It swims."),
        ("Big", "It grows."),
    ]
    assert "scan.pdf" in caplog.text


def test_the_published_question_formats(write):
    (movie,) = read_examples(write("a.txt", "1 who wrote Up?\tAna, Bo\n"), "wikimovies")
    (hops,) = read_examples(write("b.txt", "who wrote [Up]\tAna|Bo\n"), "metaqa")
    assert (movie.question, movie.answers) == ("who wrote Up?", ("Ana, Bo",))
    assert (hops.question, hops.answers) == ("who wrote Up", ("Ana", "Bo"))
    with pytest.raises(InputError, match="line 1: expected a question, a tab"):
        read_examples(write("c.txt", "who wrote Up"), "metaqa")
