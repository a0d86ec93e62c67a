import csv
import io
import json

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from keras_memqa.data import Example, read_examples, write_examples
from keras_memqa.errors import InputError

ROWS = [["José went to the café, alone.", "Where is José?", "café"], ["Zoë paid £3.", "How much?", "3"]]
EXPECTED = [Example(question, context, (answer,)) for context, question, answer in ROWS]
HEADER = ["context", "question", "answer"]


def table(rows, separator=",", newline="\n"):
    text = io.StringIO()
    csv.writer(text, delimiter=separator, lineterminator=newline).writerows(rows)
    return text.getvalue()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    "text",
    [
        table([HEADER, *ROWS]),
        table([HEADER, *ROWS], ";", "\r\n"),
        table([HEADER, *ROWS], "\t", "\r"),
        "sep=;\n" + table([HEADER, *ROWS], ";"),
        table([["My questions"], [], [" Context", "QUESTION ", "Answers"], ROWS[0], ["", "", ""], ROWS[1]]),
        table([["id", *HEADER, ""], *([7, *row, ""] for row in ROWS)]),
    ],
)
def test_a_table_as_people_save_it(write, text, encoding):
    assert read_examples(write("data.CSV", text, encoding)) == EXPECTED


def test_json_and_json_lines(write):
    records = [dict(zip(HEADER, row, strict=True)) for row in ROWS]
    records[1]["answer"] = 3
    assert read_examples(write("a.json", json.dumps(records, indent=2))) == EXPECTED
    assert read_examples(write("a.jsonl", "\n\n".join(map(json.dumps, records)))) == EXPECTED


def test_lists_and_numbers_in_json(write):
    line = '{"context": ["a", "b"], "question": "q", "answer": [3.50, true], "supporting": [2, 1]}'
    assert read_examples(write("a.jsonl", line)) == [
        Example("q", "a\n\nb", ("3.50", "true"), supporting=(2, 1))
    ]


def test_every_sheet_of_a_workbook_is_read(tmp_path):
    workbook = openpyxl.Workbook()
    for sheet, row in zip(
        [workbook.active, workbook.create_sheet()], [ROWS[0], [*ROWS[1][:2], 3.0]], strict=True
    ):
        for cells in (["Title"], [], [None, *HEADER], [None, *row]):
            sheet.append(cells)
    workbook.save(tmp_path / "a.xlsx")
    assert read_examples(tmp_path / "a.xlsx") == EXPECTED


def test_what_pandas_and_web_pages_leave_in_a_file(write):
    line = '{"context": NaN, "question": "Who\xa0left?", "answer": "Bo", "supporting": 1.0}'
    assert read_examples(write("a.jsonl", line)) == [Example("Who left?", "", ("Bo",), supporting=(1,))]


def test_json_s_null_is_no_answer_only_beside_a_context(write):
    line = '{"context": "Bo left.", "question": "Who came?", "answer": null}'
    assert read_examples(write("a.jsonl", line)) == [Example("Who came?", "Bo left.")]
    with pytest.raises(InputError, match="the answer is empty"):
        read_examples(write("b.jsonl", '{"question": "Who came?", "answer": null}'))


def test_babi_counts_supporting_facts_among_the_sentences(write):
    text = "1 Ana left.\n2 Who left? \tAna\t1\n3 Bo came.\n4 Who?\tBo,Ana\t3 1\n1 Cy ran.\n2 Who?\tCy\t1\n"
    assert read_examples(write("set/qa.txt", text).parent, "babi") == [
        Example("Who left?", "Ana left.", ("Ana",), supporting=(1,)),
        Example("Who?", "Ana left.\n\nBo came.", ("Bo,Ana",), supporting=(2, 1)),
        Example("Who?", "Cy ran.", ("Cy",), supporting=(1,)),
    ]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.csv", "", "a.csv: the file is empty"),
        ("a.csv", "question,answer\n", "a.csv: the file holds no questions"),
        (
            "a.csv",
            "q,a\n1,2\n",
            "line 1: no header row with the columns question and answer; or .* this row has: q, a",
        ),
        ("a.csv", "question,answer\nq,a\nq,a,b\n", "line 3: 3 cells under a header of 2"),
        ("a.csv", 'question,answer\nq,a\n"q,a\nq,a\n', "line 3: a quote is not closed"),
        ("a.csv", "question,answer\nq,\n", "line 2: the answer is empty"),
        ("a.csv", "question,answer,Answer\nq,a,b\n", "line 2: the field 'answer' is given twice"),
        ("a.jsonl", '{"question": "q", "answer": "a"}\n{"question": ', "line 2: not valid JSON"),
        ("a.jsonl", '\n{"question": "q"}', "line 2: no field 'answer'"),
        ("a.json", '[{"question": {}, "answer": "a"}]', "item 1: 'question' must be text"),
        ("a.json", '{"question": "q", "answer": "a", "supporting": [0]}', "counted from 1"),
        (
            "a.json",
            '{"question": "q", "answer": "a", "answer": "b"}',
            "line 1: the field 'answer' is given twice",
        ),
        ("a.json", '{"version": "1.1", "data": []}', "--format squad"),
        (
            "a.csv",
            "question,answer\nq,['a' 'b' ... 'z']\n",
            "line 2: a cell holds a list that is nested or cut",
        ),
        ("a.json", "[" * 100_000, "nested too deeply"),
        ("a.xlsx", "not a workbook", "not a readable .xlsx"),
        ("a.md", "1 Ana left.", "--format babi"),
        ("a.txt", "Ana left.", "line 1: a bAbI line is a number"),
        ("a.txt", "1 Ana left.\n2 Who left? Ana 1", "line 2: a question needs a tab"),
        ("a.txt", "1 Ana left.\n2 Who?\tAna\t7", "line 2: the supporting fact '7'"),
    ],
    ids=lambda value: value[:30],
)
def test_a_mistake_names_its_place_and_cause(write, name, content, message):
    with pytest.raises(InputError, match=message):
        read_examples(write(name, content), "babi" if name.endswith(".txt") else None)


def test_a_missing_file_and_an_unknown_format(tmp_path):
    with pytest.raises(InputError, match=r"gone\.csv: no such file"):
        read_examples(tmp_path / "gone.csv")
    with pytest.raises(InputError, match="unknown format 'bobi'; choose from: babi"):
        read_examples(tmp_path, "bobi")


texts = st.text("ab é山,;|\t\"'\n", min_size=1, max_size=12).map(lambda text: f"x{text}x")


@given(st.lists(st.tuples(texts, texts, texts), min_size=1, max_size=5), st.sampled_from(",;\t"))
def test_any_examples_survive_a_file(tmp_path_factory, rows, separator):
    folder = tmp_path_factory.mktemp("round")
    examples = [Example(question, context, (answer,)) for context, question, answer in rows]
    write_examples(examples, folder / "a.jsonl")
    (folder / "b.csv").write_text(table([HEADER, *rows], separator), encoding="utf-8")
    assert read_examples(folder) == examples * 2


@given(
    st.binary(max_size=60) | st.text('1 2\t\n?,"{}[]:', max_size=30).map(str.encode),
    st.sampled_from(["csv", "json", "txt"]),
)
def test_any_bytes_are_read_or_refused_by_name(tmp_path_factory, content, suffix):
    path = tmp_path_factory.mktemp("noise") / f"noise.{suffix}"
    path.write_bytes(content)
    try:
        sources = [example.source for example in read_examples(path, "babi" if suffix == "txt" else None)]
    except InputError as error:
        sources = [str(error)]
    assert all(source.startswith(str(path)) for source in sources)


@pytest.mark.parametrize(
    ("cell", "answers"),
    [
        ("['Ana', \"O'Neil\"]", ("Ana", "O'Neil")),
        ("['Ana' 'Bo'\n 'Cy']", ("Ana", "Bo", "Cy")),
        ('["Zo\\u00eb", "a\\/b"]', ("Zoë", "a/b")),
        ("('Ana',)", ("Ana",)),
        ("[np.str_('Ana'), np.int64(3)]", ("Ana", "3")),
        ("[1874, 3.50]", ("1874", "3.50")),
        ("{'text': ['1874'], 'answer_start': [19]}", ("1874",)),
        ("{'answer_start': array([1, 2], dtype=int32), 'text': array(['a', 'b'], dtype=object)}", ("a", "b")),
        ("[{'text': 'a', 'answer_start': 1}, {'text': 'a', 'answer_start': 1}]", ("a",)),
        ("[]", ()),
        ("[sic]", ("[sic]",)),
        ("(1, 2)", ("(1, 2)",)),
    ],
)
def test_a_list_that_pandas_wrote_into_a_cell(write, cell, answers):
    (example,) = read_examples(write("a.csv", table([HEADER, ["['Ana left.', 'Bo came.']", "Who?", cell]])))
    assert example.answers == answers
    assert example.context == "Ana left.\n\nBo came."


def test_in_json_a_text_is_no_list_and_an_empty_list_is_no_answer(tmp_path):
    examples = [Example("What is printed?", "", ("['a', 'b']",)), Example("Why?", "Bo left.")]
    write_examples(examples, tmp_path / "a.jsonl")
    assert read_examples(tmp_path / "a.jsonl") == examples


def test_files_joined_end_to_end_may_order_their_columns_differently(write):
    text = "\ufeffquestion,answer\nWho?,Ana\n\ufeffanswer,question\nlab,Where?\n"
    assert read_examples(write("a.csv", text)) == [Example("Who?", "", "Ana"), Example("Where?", "", "lab")]


MILL = "The mill opened in 1874."
RELEASED_SQUAD = [
    {"question": "When?", "answers": [{"text": "1874", "answer_start": 19}] * 2, "is_impossible": False},
    {"question": "Why?", "answers": [], "plausible_answers": [{"text": "mill"}], "is_impossible": True},
]
FLAT_SQUAD = [
    {"context": MILL, "question": "When?", "answers": {"text": ["1874"], "answer_start": [19]}},
    {"context": MILL, "question": "Why?", "answers": {"text": [], "answer_start": []}},
]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.json", json.dumps({"data": [{"paragraphs": [{"context": MILL, "qas": RELEASED_SQUAD}]}]})),
        ("a.json", json.dumps({"version": "2", "data": FLAT_SQUAD})),
        ("a.jsonl", "\n".join(map(json.dumps, FLAT_SQUAD))),
        ("a.csv", table([FLAT_SQUAD[0], *(row.values() for row in FLAT_SQUAD)])),
    ],
    ids=["released", "flat", "lines", "pandas"],
)
def test_squad_in_each_form(write, name, content):
    expected = [Example("When?", MILL, ("1874",)), Example("Why?", MILL)]
    assert read_examples(write(name, content), "squad") == expected


def test_a_dialog_keeps_its_earlier_turns_and_a_story_does_not(write):
    dialog = "1 hello\thow can I help\n2 bistro R_phone 111\n3 <SILENCE>\there is one\n\n1 hi\tyes\n"
    assert read_examples(write("a.txt", dialog), "babi") == [
        Example("hello", "hello", "how can I help"),
        Example("<SILENCE>", "hello\n\nhow can I help\n\nbistro R_phone 111", "here is one"),
        Example("hi", "hi", "yes"),
    ]
    story = "1 Ana left.\n2 who left\tAna\n3 who left\tAna\n"
    assert {example.context for example in read_examples(write("b.txt", story), "babi")} == {"Ana left."}
