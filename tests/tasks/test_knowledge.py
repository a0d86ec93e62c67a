import random
import shutil

import pytest

import keras_memqa as mq
from keras_memqa import Example
from keras_memqa.knowledge import Document, Fact, read_table
from keras_memqa.tasks import KnowledgeQA
from tests.processes import ROOT
from tests.serving.c_api import served
from tests.serving.rules import check_server_rules

PLANTS = read_table(ROOT / "examples" / "plants.csv")
ANSWERED = {
    "How tall is lavender?": ["60 cm"],
    "how much does the JALAPENO cost": ["$3.40"],
    "What colour is thyme?": ["pink", "white"],
    "Who is the supplier of Black eyed Susan?": ["Fern, Field & Co."],
    "What is Sweet Basil's family?": ["Lamiaceae"],
    "When is the sowing date for sage?": ["2027-04-02"],
    "Which plants are from Mexico?": ["Jalapeño", "Marigold"],
    "What does rosemary pair with?": ["Sage"],
    "What pairs with rosemary?": ["Lavender"],
}
UNANSWERED = [
    "How tall is dill?",
    "How tall is Russian Sage?",
    "What is the sowing date of hosta?",
    "Is sage toxic?",
    "What is the population of Mexico?",
    "Who discovered lavender?",
    "Which plants are not in Mexico?",
    "What is the meaning of life?",
    "",
]


def texts(answer):
    return [one.text for one in answer.answers]


def trained(task, examples=(), model=None, **settings):
    answerer = mq.Answerer.build(task, model)
    answerer.fit(examples, verbose=False, **settings)
    return answerer


@pytest.fixture(scope="module")
def plants():
    return trained(KnowledgeQA.from_facts(PLANTS))


@pytest.mark.parametrize("question", ANSWERED)
def test_a_table_is_answered_without_example_questions(plants, question):
    assert texts(plants.ask(question)) == ANSWERED[question]


@pytest.mark.parametrize("question", UNANSWERED)
def test_what_the_table_does_not_say_gets_no_answer(plants, question):
    answer = plants.ask(question)
    assert (answer.text, answer.answers, answer.evidence) == (None, (), ())


def test_the_evidence_is_the_row(plants):
    (evidence,) = plants.ask("How tall is lavender?").evidence
    assert (evidence.text, evidence.step) == ("Lavender | Height | 60 cm", 1)
    assert evidence.source.endswith("plants.csv, line 2")


def test_the_metrics(plants):
    examples = [
        Example("What colour is thyme?", answers=("PINK, white",)),
        Example("What colour is thyme?", answers=("white",)),
        Example("How tall is dill?", answers=("90 cm",)),
    ]
    figures = plants.evaluate(examples)
    assert [figures[name] for name in ("accuracy", "f1", "recall", "answered")] == pytest.approx(
        [1 / 3, 5 / 9, 2 / 3, 2 / 3]
    )


def test_new_knowledge_needs_no_training(plants, caplog, tmp_path):
    facts = [fact._replace(value="75 cm") if fact.value == "60 cm" else fact for fact in PLANTS]
    facts = [fact for fact in facts if "Sage" not in fact and fact[:2] != ("Thyme", "Price")]
    facts += [
        Fact("Dill", "Height", "90 cm"),
        Fact("Dill", "Scent", "anise"),
        Fact("Thyme", "Scent", "earthy"),
    ]
    plants.with_task(plants.task.with_facts(facts)).save(tmp_path)
    assert "has not seen 1 of the relations, and finds them only by their names: Scent" in caplog.text
    updated = mq.load(tmp_path)
    questions = [
        "How tall is lavender?",
        "How tall is dill?",
        "What is the scent of dill?",
        "How tall is sage?",
    ]
    assert [updated.ask(q).text for q in [*questions, "How much is thyme?"]] == [
        "75 cm",
        "90 cm",
        "anise",
        None,
        None,
    ]
    assert not any("Sage" in file.read_text() for file in tmp_path.rglob("index.json"))
    with pytest.raises(mq.InputError, match="trained on facts"):
        plants.task.with_documents([Document("Dill", "It is tall.")], [])


def test_forty_thousand_answers_train_and_none_is_cut():
    facts = [Fact(f"Part{number}", "Maker", "Acme") for number in range(40_000)]
    answerer = trained(KnowledgeQA.from_facts([*facts, Fact("Bolt", "Maker", "Zenith")]), epochs=1)
    assert len(answerer.ask("Whose maker is Acme?").answers) == 40_000


def agrees_with_its_export(answerer, questions, folder):
    moved = shutil.move(answerer.export(folder / "first"), folder / "moved")
    check_server_rules(moved)
    odd = ["", "\udcff\udcfe", "x " * 100_000]
    response, nothing = served((moved, {"question": questions + odd}), (moved, {"question": []}))
    assert response["answer"][-3:] == ["", "", ""]
    assert nothing["answer"] == []
    assert set(response) == {"answer", "answers", "confidence", "evidence", "evidence_weight"}
    for row, answer in enumerate(map(answerer.ask, questions)):
        assert response["answer"][row] == (answer.text or "")
        assert list(filter(None, response["answers"][row])) == texts(answer)
        assert list(filter(None, response["evidence"][row])) == [piece.text for piece in answer.evidence]
        assert response["confidence"][row] == pytest.approx(answer.confidence, abs=1e-4)


def test_the_export_carries_its_index(plants, tmp_path):
    agrees_with_its_export(plants, [*ANSWERED, *UNANSWERED], tmp_path)


def test_a_question_past_the_limit_is_refused(plants):
    with pytest.raises(mq.InputError, match="1,000 bytes"):
        plants.ask("sage " * 300)


def library():
    rng = random.Random(0)
    return [
        (
            f"Book{n}",
            f"Author{rng.randrange(70)}",
            f"Painter{rng.randrange(70)}",
            str(rng.randrange(1900, 2000)),
        )
        for n in range(200)
    ]


@pytest.mark.parametrize("model", ["kv_memnn", "memn2n"])
def test_hops_are_learned_from_answers_alone(model, caplog):
    books = library()
    facts = [
        Fact(book[0], relation, value)
        for book in books
        for relation, value in zip("xyz", book[1:], strict=True)
    ]
    examples = []
    for title, author, painter, _ in books:
        siblings = [book for book in books if book[1] == author]
        examples += [
            Example(f"who drew {title}", answers=(painter,)),
            Example(f"everything by whoever penned {title}", answers=tuple(book[0] for book in siblings)),
        ]
        if others := [book for book in siblings if book[0] != title]:
            examples += [
                Example(f"what else is like {title}", answers=tuple(book[0] for book in others)),
                Example(
                    f"who drew the other books like {title}", answers=tuple({book[2] for book in others})
                ),
            ]
    train, test = (
        [*examples[:-60], Example("who drew Book1", answers=("Nobody",), source="a.csv, line 9")],
        examples[-60:],
    )
    answerer = trained(KnowledgeQA.from_facts(facts, train), train, model, epochs=3)
    assert "does not lead to their answers: a.csv, line 9" in caplog.text
    assert answerer.evaluate(test)["f1"] > 0.97
    chain = answerer.ask(next(e.question for e in test if "other" in e.question)).evidence[:3]
    assert [(piece.step, piece.text.split(" | ")[1]) for piece in chain] == [(1, "x"), (2, "x"), (3, "y")]


def test_documents_are_answered_with_example_questions_and_refused_without(tmp_path):
    books = library()[:60]
    documents = [
        Document(
            title,
            f"{title} is a novel written by {author}. "
            f"It was published in {year}. {painter} painted its cover.",
            f"{title}.txt",
        )
        for title, author, painter, year in books
    ]
    entities = sorted({name for book in books for name in book[1:]})
    examples = [mq.Example(f"Who wrote {title}?", answers=author) for title, author, *_ in books[:10]]
    answerer = mq.Answerer.build(KnowledgeQA.from_documents(documents[:50], examples, entities=entities))
    with pytest.raises(mq.InputError, match="passage_reader"):
        answerer.fit()
    answerer.fit(examples, verbose=False, epochs=3)
    answerer = answerer.with_task(answerer.task.with_documents(documents[10:], entities))
    title, author, painter, year = books[-1]
    questions = [f"Who wrote {title}?", f"When was {title} published?", f"Who painted {title}?"]
    questions += [f"Who translated {title}?", "Who wrote Book0?"]
    assert [answerer.ask(question).text for question in questions] == [author, year, painter, None, None]
    assert answerer.ask(questions[1]).evidence[0].source == f"{title}.txt, sentence 2"
    agrees_with_its_export(answerer, questions, tmp_path)
