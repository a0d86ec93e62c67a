"""The embedding models answer the question that was asked, or null; and forget what is removed."""

import zipfile

import pytest

import keras_memqa as mq
from keras_memqa.knowledge import Fact, Index
from keras_memqa.tasks.knowledge.embedding.learned import Learned
from keras_memqa.tasks.knowledge.embedding.paraphrases import with_paraphrased

COLUMNS = ["Team", "Department", "Manager", "Salary", "Sowing date", "Hideout"]
ROWS = {
    "Ana Ruiz": ["Red", "", "", "$6.50", "2027-03-10", "Zanzibar"],
    "Bo Chen": ["Blue", "Finance", "Ana Ruiz", "$7.25", "2027-04-02", "Cork"],
    "Cy Diaz": ["Green", "Legal", "Ana Ruiz", "", "2027-05-15", "Oslo"],
    "Di Egan": ["Red", "Sales", "Bo Chen", "$9.00", "2027-06-01", "Lima"],
    "Quillon Vex": ["Blue", "Sales", "Bo Chen", "$8.00", "2027-07-01", "Cork"],
}
FACTS = [
    Fact(name, column, cell)
    for name, row in ROWS.items()
    for column, cell in zip(COLUMNS, row, strict=True)
    if cell
]


@pytest.fixture(scope="module")
def qa():
    aliases = [("Quillon Vex", "Xerxes"), ("Bo Chen", "Bobby")]
    qa = mq.Answerer.build(
        mq.tasks.KnowledgeQA.from_facts(FACTS).for_model("fact_memnn", aliases), "fact_memnn"
    )
    qa.fit(verbose=False)
    return qa


@pytest.fixture(scope="module")
def updated(qa):
    """Without one person and one column, and with two new columns."""
    kept = [fact for fact in FACTS if fact.subject != "Quillon Vex" and fact.relation != "Hideout"]
    new = [Fact("Cy Diaz", "Salary band", "B"), Fact("Bo Chen", "End date", "2030-01-01")]
    return qa.with_task(qa.task.with_facts(kept + new))


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("What is Bo Chen's department?", "Finance"),
        ("How much does Xerxes earn?", "$8.00"),
        ("Who is Bobby's manager?", "Ana Ruiz"),
        ("Who has a salary of $6.5?", "Ana Ruiz"),
        ("Which plant is sown on 10 March 2027?", "Ana Ruiz"),
    ],
)
def test_it_answers(qa, question, answer):
    assert qa.ask(question).text == answer


@pytest.mark.parametrize(
    ("question", "reason"),
    [
        ("What is Ana Ruiz's department?", "that cell is empty"),
        ("How much does Cy Diaz earn?", "that cell is empty"),
        ("Who is Ana Ruiz's manager?", "that cell is empty"),  # though she manages others
        ("What is Bo Chen's nickname?", "did not understand"),
        ("What is the team of Di Egan's manager?", "did not understand"),
        ("Who has a salary over $7.25?", "did not understand"),
        ("Who is not in the Red team?", "did not understand"),
        ("Who has a salary of $650?", "no name that I know"),
        ("What is the team of Bo Chen Junior?", "no name that I know"),
    ],
)
def test_it_says_null_and_why(qa, question, reason):
    answer = qa.ask(question)
    assert answer.text is None
    assert reason in answer.notes[0]


def test_an_added_relation_answers_only_for_itself_and_none_for_a_removed_one(updated):
    assert updated.ask("What is Cy Diaz's salary band?").text == "B"
    assert updated.ask("What is Bo Chen's end date?").text == "2030-01-01"
    for question in ("Cy Diaz's salary", "Bo Chen's start date", "Bo Chen's hideout", "the team of Xerxes"):
        assert updated.ask(f"What is {question}?").text is None, question


def test_nothing_removed_stays_in_the_folder_or_the_export_and_the_ids_stay(qa, updated, tmp_path):
    updated.save(tmp_path / "model")
    loaded = mq.load(tmp_path / "model")
    loaded.export(tmp_path / "served")
    contents = []
    for file in filter(lambda path: path.is_file(), tmp_path.rglob("*")):
        if zipfile.is_zipfile(file):
            with zipfile.ZipFile(file) as archive:
                contents += map(archive.read, archive.namelist())
        else:
            contents.append(file.read_bytes())
    written = b" ".join(contents).lower()
    assert b"bobby" in written
    assert [word for word in (b"zanzibar", b"quillon", b"xerxes", b"hideout") if word in written] == []

    assert loaded.task.spec == qa.task.spec
    request = {"question": ["How much does Bobby earn?"]}
    before, after = qa.task.preprocessor(request), loaded.task.preprocessor(request)
    for name in ("question", "wording"):
        assert before[name].numpy().tolist() == after[name].numpy().tolist()
    assert before["subject"].numpy()[0, 0].tolist() == after["subject"].numpy()[0, 0].tolist()


def test_a_removed_name_s_word_stays_only_if_something_else_has_it():
    words = ["ana", "helmed", "it", "mill", "old", "secret", "secrets", "who"]
    learned = Learned(words, ["Ana", "Who Helmed It", "Secret Mill"], ["Secret"], [], {}, asked=["helmed"])
    kept = learned.kept_for(Index.from_facts([Fact("Ana", "owns", "New Mill")]))
    assert kept.words == ["ana", "helmed", "it", "mill", "old", "", "", "who"]
    assert (kept.entities, kept.relations) == (["Ana", "", ""], [""])


def test_a_word_that_paraphrases_swap_for_a_relation_s_name_asks_for_it():
    pairs = [(f"Who helmed {film}?", f"{film} was directed by whom") for film in ("Up", "Cars")]
    pairs += [("who shot Up", "who directed Up"), ("is Up long", "is Up dull"), ("is It long", "is It dull")]
    assert with_paraphrased({}, ["directed_by", "year"], pairs) == {"directed_by": ["helmed"]}
