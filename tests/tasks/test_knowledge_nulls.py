"""The question that was asked is answered, or none. All on stored weights, which know nothing of this."""

import json

import keras
import pytest

import keras_memqa as mq
from keras_memqa import Example
from keras_memqa.knowledge import Document, Fact, read_table
from tests.processes import ROOT
from tests.serving.c_api import served
from tests.serving.rules import check_server_rules

STAFF = """\
Name,Team,Department,Email,Address,Notes,Grade,Day phone,Home phone,Pay (USD),Pay (EUR),Total price,Town,Away
Ana Ruiz,Red,,ana@x.test,,likes tea,A-,111,,64000,,6.5,Cork,yes
Bo Chen,Blue,Finance,bo@x.test,9 Quay Road,on leave,A,,222,"70,000",60000,6.50,"Cork, Ireland",no
Over the Hedge,Green,Legal,,2 Fort Hill,works late,B,333,334,50000,45000,650,Oslo,no
Not Another Teen Movie,Red,Sales,e@x.test,5 Mill Lane,,C-,555,556,10,20,13,Oslo,no
"""
NO_NAME = "no name that I know"
OPERATOR = "do not compare, negate or count"
SECOND = "one name at a time"
EMPTY = "that cell is empty"
NOT_UNDERSTOOD = "I did not understand"

# A list is the answers, and a text is a part of the reason why there are none.
OF_PLANTS = {
    "Which plant has a price of $6.5?": ["Lavender"],
    "which plant costs 6.50 dollars": ["Lavender"],
    "Which plant is sown on 10 March 2027?": ["Lavender"],
    "what is sown on 3/15/2027": ["Rosemary"],
    "how much is forget me not": ["$2.25"],
    "What is the total price of sage?": ["$4.25"],
    "Can you tell me the price of sage?": ["$4.25"],
    "What Is The Price Of Sage?": ["$4.25"],
    "Which herbs are from Mexico?": ["Jalapeño", "Marigold"],
    "Which plant costs $650?": NO_NAME,
    "Which plant is 6.0 cm tall?": NO_NAME,
    "Which plant costs €6.50?": NO_NAME,
    "Which plant is 60 inches tall?": NO_NAME,
    "How tall is lavendar?": f"{NO_NAME}. The closest: Lavender.",
    "What is the price of cherry tomato?": f'"cherry tomato" is {NO_NAME}. The closest: Tomato.',
    "what does tomato sauce cost": f'"tomato sauce" is {NO_NAME}',
    "Which plants are from New Mexico?": f'"New Mexico" is {NO_NAME}',
    "Which plant has a height under 60 cm?": f'"under": I look things up, and {OPERATOR}',
    "Which plants cost up to $5.00?": OPERATOR,
    "Which plants are as tall as lavender?": OPERATOR,
    "Which plants aren't from Mexico?": OPERATOR,
    "How many plants are from Mexico?": OPERATOR,
    "What is the total price of plants from Mexico?": OPERATOR,
    "Which plant from Europe is the tallest?": OPERATOR,
    "Which plants have the same colour as lavender?": OPERATOR,
    "Is lavender purple?": "yes or no",
    "Which yellow plants are from Mexico?": SECOND,
    "Which edible plants are from Mexico?": SECOND,
    "What is the price of lavender and dill?": SECOND,
    "What was the price of lavender in 2020?": SECOND,
    "What is the price of lavender in bulk?": SECOND,
    "When does lavender flower?": NOT_UNDERSTOOD,
    "What is the width of lavender?": "what is asked about Lavender. I know its: Flower colour; Family;",
    "When do I sow astilbe?": f'Astilbe has nothing under "Sowing date": {EMPTY}.',
}
OF_STAFF = {
    "What is Bo Chen's address?": ["9 Quay Road"],
    "What is Bo Chen's email address?": ["bo@x.test"],
    "What is Bo Chen's department?": ["Finance"],
    "What are Ana Ruiz's notes?": ["likes tea"],
    "What is Bo Chen's pay in euros?": ["60000"],
    "What is the total price of Over the Hedge?": ["650"],
    "what is the team of not another teen movie": ["Red"],
    "Who has the grade A?": ["Bo Chen"],
    "Who has the grade A-?": ["Ana Ruiz"],
    "Who has a total price of 6.5?": ["Ana Ruiz", "Bo Chen"],
    "Who has a pay of $70000?": ["Bo Chen"],
    "Is Ana Ruiz away?": ["yes"],
    "Who has the grade B-?": NO_NAME,
    "Who has the grade C?": NO_NAME,
    "Who has a pay over 64000?": OPERATOR,
    "Who is not in Legal?": OPERATOR,
    "What is Ana Ruiz's department?": EMPTY,
    "What is Ana Ruiz's address?": EMPTY,
    "What is Ana Ruiz's home phone?": EMPTY,
    "What is Ana Ruiz's pay in EUR?": EMPTY,
    "What is the email address of Over the Hedge?": EMPTY,
    "How tall is Ana Ruiz?": NOT_UNDERSTOOD,
    "What is the email of Ana Ruiz's husband?": NOT_UNDERSTOOD,
    "Who is in the town Cork?": "also a part of longer values, whose rows I would miss: Cork, Ireland.",
}
OF_DOCUMENTS = {
    "Who owns Old Mill?": ["Ana Ruiz"],
    "Who does not own Old Mill?": OPERATOR,
    "Who owned Old Mill before 1990?": OPERATOR,
    "Who owns Old Mill Annexe?": NO_NAME,
    "Who owns Old Mill and Red Barn?": NOT_UNDERSTOOD,
}


@pytest.fixture(scope="module")
def plants():
    return mq.load("plants")


@pytest.fixture(scope="module")
def staff(plants, tmp_path_factory):
    path = tmp_path_factory.mktemp("staff") / "staff.csv"
    path.write_text(STAFF)
    return plants.with_task(plants.task.with_facts(read_table(path)))


@pytest.fixture(scope="module")
def documents():
    return mq.load(ROOT / "tests" / "format_1" / "documents")


def check(answer, expected):
    if isinstance(expected, list):
        assert [one.text for one in answer.answers] == expected
    else:
        assert (answer.text, answer.confidence, answer.evidence) == (None, 0, ())
        assert expected in answer.notes[0]


@pytest.mark.parametrize("question", OF_PLANTS)
def test_a_table(plants, question):
    check(plants.ask(question), OF_PLANTS[question])


@pytest.mark.parametrize("question", OF_STAFF)
def test_columns_that_an_update_brought(staff, question):
    check(staff.ask(question), OF_STAFF[question])


@pytest.mark.parametrize("question", OF_DOCUMENTS)
def test_documents(documents, question):
    check(documents.ask(question), OF_DOCUMENTS[question])


def test_an_answer_does_not_depend_on_its_batch(plants):
    together = plants.predict([Example(question) for question in OF_PLANTS])
    for answer, expected in zip(together, OF_PLANTS.values(), strict=True):
        check(answer, expected)


def words_in(folder, *words):
    """Those of the words that some file holds, the packed ones aside."""
    files = [file for file in folder.rglob("*") if file.is_file() and file.suffix not in (".keras", ".npz")]
    content = b"".join(file.read_bytes().lower() for file in files if file.suffix != ".png")
    return [word for word in words if word.encode() in content]


def test_the_export_says_the_same_and_holds_no_removed_column(staff, tmp_path):
    version = staff.export(tmp_path / "export")
    check_server_rules(version)
    (response,) = served((version, {"question": list(OF_STAFF)}))
    for answers, expected in zip(response["answers"], OF_STAFF.values(), strict=True):
        assert list(filter(None, answers)) == (expected if isinstance(expected, list) else [])
    staff.save(tmp_path / "model")
    assert words_in(tmp_path, "suppli", "sowing", "nativ", "lavender", "hedge") == ["hedge"]


def test_removed_documents_leave_no_word_and_the_others_keep_their_vectors(documents, tmp_path):
    kept = Document("Old Mill", "Old Mill was built in 1902. It is owned by Ana Ruiz.")
    updated = documents.with_task(documents.task.with_documents([kept], ["Ana Ruiz", "1902"]))
    updated.save(tmp_path)
    assert words_in(tmp_path, "novak", "egan", "oslo", "ruiz") == ["ruiz"]
    before = documents.task.vocabulary
    after = mq.load(tmp_path).task.vocabulary
    assert len(after) == len(before)
    assert [after.index[word] for word in ("own@-2", "who", "ruiz@0")] == [
        before.index[word] for word in ("own@-2", "who", "ruiz@0")
    ]
    assert updated.ask("Who owns Old Mill?").text == "Ana Ruiz"


def test_the_words_of_examples_stay_and_those_of_a_removed_relation_go(tmp_path):
    facts = [Fact("Ana", "Zanzibar code", "7"), Fact("Ana", "Boss", "Bo"), Fact("Cy", "Boss", "Bo")]
    examples = [Example("Who toils under Bo today?", answers=("Ana", "Cy"))]
    examples.append(Example("Who is not with Bo?", answers=("Di",)))
    mq.tasks.KnowledgeQA.from_facts(facts, examples).with_facts(facts[1:]).save(tmp_path)
    assert words_in(tmp_path, "zanzibar", "toil") == ["toil"]
    # The first example is a plain look-up, so its "under" compares nothing. The second is none.
    assert json.loads((tmp_path / "task.json").read_text())["taught"] == ["under"]


def test_a_relation_that_is_plainly_asked_for_is_given_however_shy_the_network():
    plants = mq.load("plants")
    outputs = dict(plants.model.output) | {"mention": plants.model.output["mention"] - 30}
    shy = mq.Answerer(plants.task, keras.Model(plants.model.input, outputs))
    questions = ["What is the height of the plant lavender?", "What is the height of lavender in a pot?"]
    assert [answer.text for answer in shy.predict(list(map(Example, questions)))] == ["60 cm", None]
