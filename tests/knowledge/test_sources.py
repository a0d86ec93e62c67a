import json

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from keras_memqa.data import read_examples
from keras_memqa.data.entities import in_pieces
from keras_memqa.data.files.blocks import Block, Kind
from keras_memqa.errors import InputError
from keras_memqa.knowledge import (
    Document,
    Fact,
    read_aliases,
    read_documents,
    read_entities,
    read_facts,
    write_facts,
)
from keras_memqa.knowledge.sources.documents import blocks_of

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


def test_each_document_has_blocks(write, tmp_path):
    write("docs/a.jsonl", json.dumps({"title": "Up", "text": "It\nflies.\n\nIt lands."}))
    write("docs/b.txt", "Mill\n====\n\nIt\nturns.")
    write("docs/wiki.txt", "1 Jaws\n2 It bites.\n3 It swims.\n\n1 Big\n2 It grows.\n")
    record, text, article, _ = read_documents(tmp_path / "docs")
    assert record.blocks == (Block("It flies."), Block("It lands."))
    assert (text.title, text.text) == ("b", "Mill\n====\n\nIt\nturns.")
    assert text.blocks == (Block("Mill", Kind.HEADING, 1, line=1), Block("It turns.", line=4))
    assert article.blocks == (Block("It bites. It swims."),)
    assert blocks_of(Document(record.title, record.text)) == record.blocks


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.pdf", b"%PDF-1.4 cut short", "it is damaged"),
        ("a.docx", b"PK cut short", "it is damaged, has a password"),
        ("a.jsonl", b'{"title": "Up"', "line 1"),
        ("a.md", b"> " * 200 + b"deep", "nested over the limit"),
        ("a.html", b"<div>" * 1000 + b"deep", "nested too deeply"),
    ],
    ids=["pdf", "docx", "jsonl", "md", "html"],
)
def test_an_unreadable_file_is_named_and_the_rest_is_read(write, caplog, name, content, cause):
    path = write(f"docs/deep/er/{name}", content)
    for alone in (path, path.parent):
        with pytest.raises(InputError, match=f"{name}.*{cause}"):
            read_documents(alone)
    write("docs/mill.txt", "It turns.")
    assert [document.title for document in read_documents(path.parents[2])] == ["mill"]
    assert name in caplog.text
    assert cause in caplog.text


def test_old_word_files_are_named_first_with_a_way_out(write, caplog):
    old = write("docs/z.doc", b"old")
    with pytest.raises(InputError, match=r"save \.doc files as \.docx"):
        read_documents(old.parent)
    for name in ["mill.txt", *(f"{number}.png" for number in range(9))]:
        write(f"docs/{name}", "It turns.")
    read_documents(old.parent)
    assert f"left out: {old}" in caplog.text
    assert "save .doc files as .docx" in caplog.text


def test_the_published_question_formats(write):
    (movie,) = read_examples(write("a.txt", "1 who wrote Up?\tAna, Bo\n"), "wikimovies")
    (hops,) = read_examples(write("b.txt", "who wrote [Up]\tAna|Bo\n"), "metaqa")
    assert (movie.question, movie.answers) == ("who wrote Up?", ("Ana, Bo",))
    assert (hops.question, hops.answers) == ("who wrote Up", ("Ana", "Bo"))
    with pytest.raises(InputError, match="line 1: expected a question, a tab"):
        read_examples(write("c.txt", "who wrote Up"), "metaqa")


@pytest.mark.parametrize(
    "text",
    [
        "Name,City,Age\nAna,Cork,31\nBo,Oslo,40\n",
        "Order ID;Customer;City\nA1;Ana;Cork\n",
        "Herb,Height,Light\nDill,90,sun\nMint,40,shade\n",
        "herb,light,price\ndill,sun,$2.80\nmint,sun,$3.10\n",
        "Herb,Light,Soil\n" + "".join(f"Herb {letter},sun,clay\n" for letter in "abcde"),
    ],
)
def test_a_table_of_three_columns_is_not_taken_for_facts(write, text):
    with pytest.raises(InputError, match="use --table"):
        read_facts(write("a.csv", text))


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("Hal Ives\tDesk\tH8\n", 1),
        ("Ana|City|Rome\nCy|Age|29\nCy|Pet|cat\n", 3),
        ("Ana|City|Rome\nBo|Age|29\nCy|Pet|cat\n", 3),
        ("Ana,lives in,Rome\nBo,age,29\nCy,height,170\n", 3),
        ("Plant,Property,Value\nDill,Light,sun\nPlant,Property,Value\nMint,Soil,clay\n", 2),
        ("1 High St ; owned_by ; Ana\n2 High St ; owned_by ; Bo\n", 2),
    ],
)
def test_facts_that_resemble_something_else(write, text, count):
    facts = read_facts(write("a.txt", text))
    assert len(facts) == count
    assert all(part in text and ";" not in part for fact in facts for part in fact[:3])


def test_fb2m_lists_objects_with_spaces(write):
    ids = [f"www.freebase.com/m/0b{number}" for number in range(3)]
    facts = read_facts(write("fb2m.txt", f"/m/0a\tgenre\t{' '.join(ids)}\n/m/0a\tname\tOld Mill\n"))
    assert [fact.value for fact in facts] == [*ids, "Old Mill"]


def test_an_alias_without_its_entity_is_refused(write):
    with pytest.raises(InputError, match="line 2: expected an entity"):
        read_aliases(write("a.csv", "Ana,Annie\n,Bobby,Bob\n"))


@pytest.mark.parametrize(
    "text",
    ["1 Open the valve\n2 Start the pump\n3 Check the gauge\n", "1 Open it\n2 Go\n\n1 Shut it\n2 Stop\n"],
)
def test_numbered_steps_are_one_document(write, text):
    (document,) = read_documents(write("steps.txt", text))
    assert (document.title, document.text) == ("steps", text)


def test_wikimovies_articles_are_known_under_another_name(write):
    text = "1 Jaws (film)\n2 Jaws is a film.\n\n1 Big\n2 Big is a comedy.\n"
    assert [document.name for document in read_documents(write("films.txt", text))] == ["Jaws", "Big"]


@given(st.lists(st.sampled_from(["word " * 150, "x" * 1500, ". ", "\n"]), max_size=12))
def test_pieces_are_short_and_lose_no_letter(parts):
    text = "".join(parts)
    pieces = list(in_pieces(text))
    assert max(map(len, pieces)) <= 2000
    assert "".join("".join(pieces).split()) == "".join(text.split())


@pytest.mark.usefixtures("_spacy")
def test_a_text_without_punctuation_may_be_longer_than_spacy_takes(monkeypatch):
    from keras_memqa.data.entities import english_pipeline
    from keras_memqa.knowledge import extract_facts
    from keras_memqa.knowledge.graph.parsing import find_entities

    monkeypatch.setattr(english_pipeline(), "max_length", 2500)
    documents = [Document("Mill", "the wheel turns and " * 200 + "it was built in London")]
    assert "London" in find_entities(documents)
    assert "London" in {fact.value for fact in extract_facts(documents)}


def test_a_relation_is_one_in_any_letter_case(write):
    facts = read_facts(write("a.txt", "Ana|City|Cork\nAna|Age|31\nBo|CITY|Oslo\n"))
    assert [fact.relation for fact in facts] == ["City", "Age", "City"]


def test_a_sheet_of_notes_is_named_and_skipped(tmp_path, caplog):
    workbook = openpyxl.Workbook()
    workbook.active.append(["Ask Bo about this file"])
    workbook.create_sheet("Facts").append(["Ana", "City", "Cork"])
    workbook.save(tmp_path / "a.xlsx")
    assert triples(read_facts(tmp_path / "a.xlsx")) == [("Ana", "City", "Cork")]
    assert "skipped this sheet" in caplog.text


def test_entities_as_a_spreadsheet_saves_them(write):
    for text in ['Ana\n"Paris, Texas"\n', 'Ana,\n"Paris, Texas",\n', "Ana\nParis, Texas\n"]:
        assert read_entities(write("a.csv", text)) == ["Ana", "Paris, Texas"]
    with pytest.raises(InputError, match="line 1: 2 cells, but the entities are one column"):
        read_entities(write("a.csv", "Ana,person\nCork,place\n"))


def test_question_files_that_went_through_a_spreadsheet(write):
    (movie,) = read_examples(write("a.txt", '1 who wrote Up?\t"Ana, ""Bo"" Chen"\n'), "wikimovies")
    assert movie.answers == ('Ana, "Bo" Chen',)
    with pytest.raises(InputError, match="must come before its answers"):
        read_examples(write("b.txt", "Ana|Bo\twho wrote [Up]\n"), "metaqa")


def test_a_transcript_without_punctuation_is_parted_between_words(write):
    text = "It begins. " + "the wheel turns and " * 500
    (document,) = read_documents(write("talk.txt", text))
    assert document.text.split() == text.split()
    assert max(map(len, document.text.split("\n\n"))) < 2020
