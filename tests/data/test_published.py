"""The readers of the published formats, on files written here."""

import json

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from keras_memqa import knowledge
from keras_memqa.data import FORMATS, Example, hold_out, read_examples, write_examples
from keras_memqa.errors import InputError

WORD = "\t_\t{}\t_\t_\t0\troot\t_\t_\n"
SAMPLES = {
    "cnn": (
        "url\n\n@entity1 did n't see @entity2 .\n\n@placeholder was seen\n\n"
        "@entity2\n\n@entity1:Zoë\n@entity2:A: B\n",
        [
            Example(
                "_____ was seen",
                "@entity1 didn't see @entity2 .",
                ("A: B",),
                ("Zoë\t@entity1", "A: B\t@entity2"),
            )
        ],
    ),
    "cbt": (
        "1 Zoë ran .\n2 `` Go ! ''\n3 XXXXX ran .\tZoë\t\tZoë|Go||\n\n",
        [Example("_____ ran .", 'Zoë ran .\n" Go ! "', ("Zoë",), ("Zoë", "Go"))],
    ),
    "wikiqa": (
        'QuestionID\tQuestion\tSentence\tLabel\nQ1\twho\t"Zoë said\t1\nQ1\twho\tno."\t0\nQ2\twhy\tNo.\t0\n',
        [Example("who", "", ('"Zoë said',), ('"Zoë said', 'no."')), Example("why", "", (), ("No.",))],
    ),
    "sst": (
        "(3 (2 -LRB-) (4 (2 Zoë) (4 shines)))\n(2 ok)\n",
        [
            Example("What is the sentiment?", text, (label,))
            for text, label in [("( Zoë shines", "positive"), ("ok", "neutral")]
        ],
    ),
    "conllu": (
        f"# text\n1-2\tZoë's{WORD.format('_')}1\tZoë{WORD.format('PROPN')}2\t's{WORD.format('AUX')}"
        f"2.1\tis{WORD.format('X')}\n1\t#{WORD.format('SYM')}",
        [
            Example("", "Zoë 's", ("PROPN", "AUX"), tokens=("Zoë", "'s")),
            Example("", "#", ("SYM",), tokens=("#",)),
        ],
    ),
    "simplequestions": (
        "Zoë\tborn in\tOslo\twhere was zoë born\n",
        [Example("where was zoë born", answers=("Oslo",), fact=("Zoë", "born in", "Oslo"))],
    ),
    "webquestions": (
        json.dumps(
            [{"utterance": "who?", "targetValue": '(list (description Bo) (description "A \\"B\\""))'}]
        )
        + json.dumps([{"qText": "why?", "answers": ["x", "y"]}]),
        [Example("who?", answers=("Bo", 'A "B"')), Example("why?", answers=("x", "y"))],
    ),
}
OTHER_SAMPLES = {
    "babi": "1 Ana left.\n2 Where is Ana?\tout\t1\n",
    "wikimovies": "1 who?\tAna, Bo\n",
    "metaqa": "who is [Ana]\tBo|Cy\n",
    "sst2": "(2 (0 bad) (2 ok))\n(4 (3 good) (2 film))\n",
    "daquar": "what is left in th eimage3 ?\nlamp, desk\n",
    "easy-vqa": '[["is it red?", "no", 0]]',
}


def file_of(write, format, text, encoding="utf-8"):
    return write("data" + FORMATS[format].suffixes[0], text, encoding)


@pytest.mark.parametrize("format", SAMPLES)
@pytest.mark.parametrize(("encoding", "newline"), [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r")])
def test_a_file_however_it_is_saved(write, format, encoding, newline):
    text, expected = SAMPLES[format]
    assert (
        read_examples(file_of(write, format, text.replace("\n", newline), encoding).parent, format)
        == expected
    )


def test_two_classes_leave_out_what_is_neutral_but_keep_its_phrases(write):
    (example,) = read_examples(file_of(write, "sst2", OTHER_SAMPLES["sst2"]), "sst2")
    assert [(e.context, *e.answers) for e in (example, *example.parts)] == [
        ("good film", "positive"),
        ("bad", "negative"),
        ("good", "positive"),
    ]
    with pytest.raises(InputError, match="nested over the limit"):
        read_examples(file_of(write, "sst", "(2 " * 100_000), "sst")


def test_pictures_are_found_beside_their_questions(write, tmp_path):
    picture = write("images/image3.jpg", b"")
    assert read_examples(file_of(write, "daquar", OTHER_SAMPLES["daquar"]), "daquar") == [
        Example("what is left ?", answers=("lamp, desk",), image=str(picture))
    ]
    (example,) = read_examples(file_of(write, "easy-vqa", OTHER_SAMPLES["easy-vqa"]), "easy-vqa")
    assert example == Example("is it red?", answers=("no",), image=str(tmp_path / "images" / "0.png"))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Reviews\n\nID;Text;LABEL\n1;Good, fun;yes\n", Example("What is the label?", "Good, fun", ("yes",))),
        ("Tokens,Tags\nZoë runs,N V\n", Example("", "Zoë runs", ("N", "V"), tokens=("Zoë", "runs"))),
        (
            "tokens,tags\n\"['a b', 'c']\",\"['N', 'V']\"\n",
            Example("", "a b c", ("N", "V"), tokens=("a b", "c")),
        ),
        ("question,answer,candidates\nq,a,a | b\n", Example("q", "", ("a",), ("a", "b"))),
        ("question,answer,text,label\nq,a,t,l\n", Example("q", "", ("a",))),
    ],
)
def test_own_files_of_each_task(write, tmp_path, text, expected):
    assert read_examples(write("own.csv", text)) == [expected]
    write_examples([expected], tmp_path / "again.jsonl")
    assert read_examples(tmp_path / "again.jsonl") == [expected]


def test_an_image_is_relative_to_its_file_and_stays_on_one_side_of_a_split(write, tmp_path):
    rows = "".join(f"q{n % 3},a,pictures\\{n // 3}.png\n" for n in range(60))
    examples = read_examples(write("set/own.csv", "question,answer,image\n" + rows))
    assert examples[0].image == str(tmp_path / "set" / "pictures" / "0.png")
    kept, held = ({example.image for example in side} for side in hold_out(examples))
    assert (len(kept), len(held)) == (18, 2)


def test_aliases_and_paraphrases(write):
    path = write("aliases.csv", "Our names\nAlias;Name;Note;Alias 2\nNYC;New York;checked;Big Apple\n")
    assert knowledge.read_aliases(path) == [("New York", "NYC"), ("New York", "Big Apple")]
    assert knowledge.read_aliases(write("bare.tsv", "m.01\tLima, Peru\n")) == [("m.01", "Lima, Peru")]
    assert knowledge.read_paraphrases(write("pairs.csv", "id,Question,Paraphrase\n7,a,b\n")) == [("a", "b")]
    assert knowledge.read_paraphrases(write("pairs.tsv", "a b \r\tc\r\n\n")) == [("a b", "c")]


READERS = {
    **{
        name: (text, ".txt", lambda path, name=name: read_examples(path, name))
        for name, text in OTHER_SAMPLES.items()
    },
    **{
        name: (text, FORMATS[name].suffixes[0], lambda path, name=name: read_examples(path, name))
        for name, (text, _) in SAMPLES.items()
    },
    "own table": ("tokens,tags\n\"['a', 'b']\",N V\n", ".csv", read_examples),
    "own JSON": (
        '{"question": "q", "answer": ["a"], "supporting": [1], "image": "i"}',
        ".jsonl",
        read_examples,
    ),
    "facts": ("a|b|c\nd|e|f\n", ".txt", knowledge.read_facts),
    "table": ("Name,Age\nAna,3\nBo,4\n", ".csv", knowledge.read_table),
    "documents": ("# Title\n\n- *Some* [text](x).\n", ".md", knowledge.read_documents),
    "aliases": ("a\tb\n", ".tsv", knowledge.read_aliases),
    "paraphrases": ("a\tb\n", ".tsv", knowledge.read_paraphrases),
}
EDITS = st.lists(
    st.tuples(st.floats(0, 1), st.integers(0, 6), st.text("\t\n \"'()[]{},|:@\\10aé", max_size=3)), max_size=4
)


@pytest.mark.parametrize("reader", READERS)
@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(edits=EDITS)
def test_a_damaged_file_is_read_or_named(write, reader, edits):
    text, suffix, read = READERS[reader]
    for place, length, new in edits:
        at = int(place * len(text))
        text = text[:at] + new + text[at + length :]
    path, message = write("damaged" + suffix, text), "damaged"
    try:
        assert read(path)
    except InputError as error:
        message = str(error)
    assert "damaged" in message
