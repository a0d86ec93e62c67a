import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from keras_memqa.data import read_examples
from keras_memqa.errors import InputError
from keras_memqa.knowledge import Fact, read_documents, read_facts, write_facts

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
