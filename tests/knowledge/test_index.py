import datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from keras_memqa.knowledge import Document, Fact, Index
from keras_memqa.knowledge.graph.chains import ChainSearch, Reading
from keras_memqa.knowledge.graph.mentions import MentionFinder
from keras_memqa.knowledge.graph.names import Names
from keras_memqa.knowledge.graph.retrieval import MAX_OWN_KEYS, WindowRetriever
from keras_memqa.text.english import English
from keras_memqa.text.tokenizer import strings

NAMES = [
    "Zoë O'Brien",
    "Spider-Man",
    "C",
    "C++",
    "José",
    "Jose",
    "1-2",
    "Paris, Texas",
    "Paris",
    "It",
    "-5",
    "Airplane!",
]
FILMS = [
    Fact(*line.split("|"), f"line {number}")
    for number, line in enumerate(
        ["A1|by|Ana", "B1|by|Ana", "B1|in|1999", "C1|by|Bo", "C1|in|1999", "a1|by|ANA"], 1
    )
]


def mention_finder(names):
    """From a question to the names in it."""
    index = Index.from_facts([Fact("thing", "kind", name) for name in names])
    finder = MentionFinder(index.names)
    name_of = index.entity_names()
    return lambda text: [
        name_of[e] for e in finder.find(finder.read(strings([text]))).entity.numpy()[0] if e >= 0
    ]


def offered_keys(index, text):
    finder = MentionFinder(index.names)
    question = finder.read(strings([text]))
    return WindowRetriever(index).slots(question, finder.find(question)).key.numpy()


@pytest.fixture(scope="module")
def mentioned():
    return mention_finder(NAMES)


@pytest.mark.parametrize(
    ("question", "names"),
    [
        ("who is ZOE OBRIEN?", ["Zoë O'Brien"]),
        ("zoë o’brien's age", ["Zoë O'Brien"]),
        ("who made spiderman or spider man", ["Spider-Man", "Spider-Man"]),
        ("who made C++?", ["C++", "C"]),
        ("where is jose", ["Jose"]),
        ("where is JOSÉ", ["José"]),
        ("who made Paris Texas?", ["Paris, Texas", "Paris"]),
        ("who made airplane?", ["Airplane!"]),
        ("who made It?", ["It"]),
        ("who made it, 12 or 5?", []),
        ("", []),
    ],
)
def test_names_match_whatever_their_case_accents_or_punctuation(mentioned, question, names):
    assert mentioned(question) == names


@pytest.mark.parametrize(
    ("cell", "same", "other"),
    [
        ("$6.50", ["$6.5", "6.50", "6,5", "6.5 dollars", "6.50$"], ["650", "$650", "6.05", "65"]),
        ("1,200", ["1200", "1200.00", "1.2k"], ["1.2", "120", "12,00"]),
        ("1.200,50 €", ["€1200.5", "1,200.50 euros"], ["1.2", "120050"]),
        ("60 cm", ["60cm", "60.0 cm", "60 centimetres"], ["6.0 cm", "600 cm"]),
        ("15%", ["15 percent", "15.0 %"], ["1.5%"]),
        ("(685)", ["-685"], ["685"]),
        ("10:30", ["10:30"], ["1030"]),
        ("007", ["007"], ["7"]),
        ("A-", ["a -"], ["A", "A+"]),
        ("25/03/2026", ["2026-03-25", "March 25th, 2026"], ["25/03/2025", "2026"]),
    ],
)
def test_a_value_matches_by_what_it_means(cell, same, other):
    assert Names.of([cell]).find([*same, *other]) == [0] * len(same) + [-1] * len(other)


@given(st.dates(datetime.date(1950, 1, 1), datetime.date(2049, 12, 30)))
def test_a_date_matches_in_any_usual_spelling(date):
    formats = ["%d %B %Y", "%B %d, %Y", "%d-%b-%y", "%d.%m.%Y", "%m/%d/%Y", "%Y/%m/%d"]
    spellings = [*map(date.strftime, formats), f"{date.day}th of {date:%b %Y}"]
    next_day = (date + datetime.timedelta(1)).strftime("%d %B %Y")
    assert Names.of([date.isoformat()]).find([*spellings, next_day]) == [0] * len(spellings) + [-1]


def test_a_date_that_may_be_either_of_two_is_neither():
    assert Names.of(["2026-03-04", "2026-04-03"]).find(["03/04/2026", "3 April 2026"]) == [-1, 1]


def test_equal_values_are_one_entity_unless_they_name_rows():
    index = Index.from_facts([Fact("3.1", "Price", "6.5"), Fact("3.10", "Price", "6.50")])
    assert [value for _, value, _ in index.lookup("6.5")] == ["3.1", "3.10"]
    assert [value for _, value, _ in index.lookup("3.10")] == ["6.50"]


def test_a_name_with_a_comma_stays_one_answer():
    assert Names.of(NAMES).find_listed(["Paris, Texas, C, Rome", "paris"]) == [[7, 2, -1], [8]]


def test_each_fact_is_stored_once_in_both_directions_with_its_origin(tmp_path):
    Index.from_facts(FILMS).save(tmp_path)
    index = Index.load(tmp_path)
    assert index.lookup("a1") == [("> >by", "Ana", "line 1")]
    assert index.lookup("ana") == [("< <by", "A1", "line 1"), ("< <by", "B1", "line 2")]
    assert index.lookup("nobody") == []


def test_chains_are_found_from_answers_alone():
    index = Index.from_facts(FILMS)
    a1, b1, year = index.names.find(["A1", "B1", "1999"])
    by, made, released = (index.relations.index(name) for name in (">by", "<by", ">in"))
    search = ChainSearch(index)
    assert search.best([a1], {b1}, 2) == (1, [Reading(a1, (by, made), returns=False)])
    assert search.best([a1], {a1, b1}, 2) == (1, [Reading(a1, (by, made), returns=True)])
    assert search.best([a1], {year}, 3) == (1, [Reading(a1, (by, made, released), returns=None)])
    assert search.best([a1], {year}, 2) == (0, [])
    assert search.needed_hops([([a1], {b1})] * 2) == 2


@pytest.mark.parametrize("forms", ["write writes wrote written writer", "star stars starred", "city cities"])
def test_a_word_s_forms_share_a_stem(forms):
    assert len(set(English().stems_of([forms])[0])) == 1


@pytest.mark.parametrize(
    ("representation", "key", "leads_back"),
    [
        ("sentences", "by", False),
        ("windows", "by", False),
        ("centred", "by@-1", False),
        ("titled", "by@-1", True),
    ],
)
def test_the_four_representations(representation, key, leads_back):
    document = Document("Paris, Texas (film)", "Paris, Texas was made by Wim Wenders.", "a.txt")
    index = Index.from_documents([document], ["Paris", "Texas", "Wim Wenders"], representation)
    ((words, value, source),) = index.lookup("paris texas")
    assert (key in words.split(), value, source) == (True, "Wim Wenders", "a.txt, sentence 1")
    assert [value for _, value, _ in index.lookup("Wim Wenders")] == ["Paris, Texas"] * leads_back


@pytest.mark.parametrize(
    ("question", "kinds"),
    [
        ("When was Acme sold?", {"<date>"}),
        ("Who was there when Acme sold?", {"<name>"}),
        ("Acme", {"<date>", "<name>"}),
    ],
)
def test_when_is_offered_only_dates_and_who_none(question, kinds):
    document = Document("Acme", "It was sold by Marie on March 3, or on Friday.")
    index = Index.from_documents([document], ["Marie", "March 3", "Friday"])
    assert {index.key_tokens(key, "value_words")[0] for key in offered_keys(index, question)[1:]} == kinds


def test_a_file_s_name_is_an_answer_only_if_the_text_uses_it_as_one():
    documents = [
        Document(name, "Acme hired Bo after the meeting.", named_by_file=True) for name in ("meeting", "acme")
    ]
    assert "meeting" not in {value for _, value, _ in Index.from_documents(documents, ["Bo"]).lookup("Bo")}
    assert Index.from_documents(documents[1:], ["Bo"]).lookup("Bo")[0][1] == "acme"


def test_a_long_document_offers_the_windows_that_share_words_with_the_question():
    people = [f"Guest{number}" for number in range(2 * MAX_OWN_KEYS)]
    text = " ".join(f"{name} came." for name in people[:-1]) + f" {people[-1]} juggled."
    index = Index.from_documents([Document("Gala", text)], people)
    keys = offered_keys(index, "Who juggled at the gala?")
    assert len(keys) == 1 + MAX_OWN_KEYS
    assert ["juggl"] in [index.key_tokens(key, "names") for key in keys]
