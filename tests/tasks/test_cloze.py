import joblib
import keras
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import keras_memqa as mq
from keras_memqa.cli import tools
from keras_memqa.data import entities
from keras_memqa.data.articles import Article, questions_about_each
from keras_memqa.data.entities import merged
from keras_memqa.models.cloze_readers import _left_in_cell
from keras_memqa.models.cloze_text import EmbeddedText
from keras_memqa.objectives.cloze import log_probabilities
from keras_memqa.tasks.cloze.features import FEATURES
from keras_memqa.tasks.cloze.frames import Frame, strength
from keras_memqa.tasks.cloze.text import mark
from keras_memqa.tensors.lists import to_lists
from keras_memqa.text.tokenizer import strings

ARTICLE = "Ana met Bo. Ana paid Cy on Friday. Ana thanked Bo."
EXAMPLE = mq.Example("Ana paid ___ on Friday", ARTICLE, ("Cy",), ("Cy", "Bo", "Ana"))


@pytest.fixture(scope="module")
def task():
    return mq.tasks.ClozeQA.from_examples([EXAMPLE])


def mentions(article, candidates):
    text = mark(strings(["Ana", article]), strings(["___", "___"]), strings(["Ana", "\n".join(candidates)]))
    pairs = zip(to_lists(text.article.written)[1], text.article.entity.to_list()[1], strict=True)
    return [(token.strip(), entity) for token, entity in pairs if entity]


def test_the_longest_name_wins_and_letter_case_counts_where_it_can():
    article = "Will Smith will see New York's mayor in York, said SMITH and @entity7 of acme."
    found = mentions(article, ["York", "New York", "Will Smith\tWill\tSMITH", "Bo\t@entity7", "ACME", "Ana"])
    assert found == [("Will Smith", 3), ("New York", 2), ("York", 1), ("SMITH", 3), ("Bo", 4), ("acme", 5)]


@settings(max_examples=15)
@given(st.lists(st.sampled_from(["Ab", "Cd Ef", "Gh Ij Kl", "x", ","]), max_size=12))
def test_every_mention_is_found_once(parts):
    names = ["Ab", "Cd Ef", "Gh Ij Kl"]
    assert mentions(" ".join(parts), names) == [
        (part, names.index(part) + 1) for part in parts if part in names
    ]


def test_features_worked_out_by_hand(task):
    inputs, targets = task.encode_examples([EXAMPLE])
    feature = dict(zip(FEATURES, inputs["features"].values.numpy().T, strict=True))
    assert targets["right"].to_list() == [[False, False, False, True, False, False]]
    np.testing.assert_allclose(np.exp(feature["log_count"]), [3, 2, 3, 1, 3, 2], rtol=1e-5)
    assert feature["in_question"].tolist() == [1, 0, 1, 0, 1, 0]
    # Over the first "Bo", "Ana" is in place, and the other three words are 4 away.
    np.testing.assert_allclose(100 * feature["distance"][[1, 3]], [12, 0], atol=1e-4)


@pytest.mark.parametrize(
    ("model", "answer"), [("max_frequency", "Ana"), ("exclusive_frequency", "Bo"), ("word_distance", "Cy")]
)
def test_the_baselines(task, model, answer):
    qa = mq.Answerer.build(task, model)
    assert qa.fit([EXAMPLE]) == []
    assert qa.ask(EXAMPLE.question, ARTICLE, EXAMPLE.candidates).text == answer


def test_the_frame_rules_come_in_the_paper_s_order():
    asked = Frame("love", "nsubj", {("dobj", "@2")})
    told = [
        Frame("love", "nsubj", {("dobj", "@2")}),
        Frame("love", "nsubj", {("dobj", "tea")}),
        Frame("love", "dobj", {("nsubj", "@2")}),
        Frame("like", "nsubj", {("dobj", "@2")}),
        Frame("like", "nsubj", {("dobj", "tea")}),
    ]
    assert [strength(asked, frame) for frame in told] == [5, 3, 2, 1, 0]
    assert strength(Frame("be", "nsubj", {("dobj", "mayor")}), Frame("be", "dobj", {("nsubj", "mayor")})) == 4


@pytest.mark.usefixtures("_spacy")
def test_frame_semantic_reads_a_passive_and_cannot_be_exported(task, tmp_path):
    qa = mq.Answerer.build(task, "frame_semantic")
    article = "Mary saw John. Mary left. Mary slept. John was hired by Peter."
    assert qa.ask("___ hired John.", article, ["Mary", "John", "Peter"]).text == "Peter"
    with pytest.raises(mq.InputError, match="spaCy"):
        qa.export(tmp_path / "served")
    assert not list(tmp_path.iterdir())


def test_markers_are_permuted_afresh_in_training_only():
    numbers = np.tile(np.arange(9), (4, 1))
    layer = mq.layers.EntityMarkers(8)
    (first, same), (second, _) = (layer([numbers, numbers], training=True) for _ in range(2))
    assert (np.sort(first) == numbers).all()
    assert (first == same).numpy().all()
    assert not first[:, 0].numpy().any()
    assert len({tuple(row) for row in [*first.numpy(), *second.numpy()]}) == 8
    assert (layer([numbers])[0].numpy() == numbers).all()


def test_mentions_merge_only_where_that_is_certain():
    people = {"Ana Ruiz", "Ruiz", "Bo Lee", "Cy Lee", "Lee"}
    groups = merged(
        ["Ruiz", "U.S.", "Lee", "Ana Ruiz", "Bo Lee", "Cy Lee", "United States", "OSLO", "Oslo"], people
    )
    assert groups == [
        ["Ana Ruiz", "Ruiz"],
        ["Bo Lee"],
        ["Cy Lee"],
        ["United States", "U.S."],
        ["Lee"],
        ["Oslo", "OSLO"],
    ]


@pytest.mark.usefixtures("_spacy")
def test_questions_are_made_from_a_summary():
    article = "Angela Merkel flew to Paris on Monday. Merkel said that France was a friend."
    points = ["Merkel makes a trip to Paris", "It rained", "Japan was not invited"]
    ((first, second),) = questions_about_each([Article(article, points)])
    assert (first.question, first.answers) == ("_____ makes a trip to Paris", ("Angela Merkel",))
    assert (second.question, second.answers) == ("Merkel makes a trip to _____", ("Paris",))
    assert first.candidates == ("Angela Merkel\tMerkel", "Paris", "France")


@pytest.mark.usefixtures("_spacy")
def test_articles_that_are_read_side_by_side_keep_their_own_entities(monkeypatch):
    monkeypatch.setattr(entities, "_ARTICLES_WORTH_A_PROCESS", 1)
    cities = ["Paris", "London", "Berlin", "Tokyo"]
    with joblib.parallel_config("threading"):  # processes would take seconds to start
        found = entities.entities_of_each([[f"She flew to {city} today."] for city in cities])
    assert found == [(city,) for city in cities]


def test_a_blanked_sentence_leaves_its_article_which_still_has_the_answer():
    article = "Dr. Ana Ruiz met Bo. Ruiz paid Cy. Ruiz paid Cy. Di signed ___ for Ruiz. Ed slept."
    example = mq.Example("___", article, "Bo", ("Ana Ruiz\tRuiz", "Bo", "Cy", "Di", "Ed"))
    made = mq.tasks.ClozeQA.blank_sentences([example, example], 9)
    assert sorted((one.question, one.context.split("\n")[:-2], one.answers) for one in made) == [
        ("Dr. _____ met Bo.", ["Ruiz paid Cy.", "Ruiz paid Cy."], ("Ana Ruiz",)),
        ("_____ paid Cy.", ["Dr. Ana Ruiz met Bo."], ("Ana Ruiz",)),
    ]
    assert mq.tasks.ClozeQA.blank_sentences([example], 1) == made[:1]


def test_convert_adds_blanked_sentences_or_says_why_not(tmp_path):
    mq.data.write_examples([EXAMPLE], tmp_path / "one.jsonl")
    tools.convert(tmp_path / "one.jsonl", tmp_path / "more.jsonl", sentences=2)
    given, *added = mq.data.read_examples(tmp_path / "more.jsonl")
    assert (given, len(added)) == (EXAMPLE, 2)

    mq.data.write_examples([mq.Example("___", "Ana met Bo.", "Bo", ("Ana", "Bo"))], tmp_path / "short.jsonl")
    with pytest.raises(mq.InputError, match="no sentence names an entity"):
        tools.convert(tmp_path / "short.jsonl", tmp_path / "none.jsonl", sentences=2)


@pytest.mark.parametrize(
    ("example", "message"),
    [
        (mq.Example("Who?", ARTICLE, ("Cy",), ("Cy", "Bo")), "needs one blank"),
        (mq.Example("___", "", ("Cy",), ("Cy", "Bo")), "article is missing"),
        (mq.Example("___", ARTICLE, ("Cy",), ("Cy, Bo",)), "one candidate is no choice"),
        (mq.Example("___", ARTICLE, ("Di",), ("Cy", "Bo")), "no answer is a candidate"),
        (mq.Example("___", "x" * 200_001, ("Cy",), ("Cy", "Bo")), "over the limit"),
    ],
)
def test_a_mistake_is_named(task, example, message):
    with pytest.raises(mq.InputError, match=message):
        task.encode_examples([example])


def batch_of(task, examples):
    return next(iter(task.dataset(examples)))


@pytest.mark.parametrize("model", ["uniform_reader", "deep_lstm"])
def test_a_plain_form_has_one_softmax_over_words_and_markers_however_they_are_permuted(task, model):
    inputs, targets = batch_of(task, [EXAMPLE])
    outputs = mq.Answerer.build(task, model).model(inputs, training=True)
    of_mentions, of_others = (np.exp(part[0]) for part in log_probabilities(targets["entities"], outputs))
    assert np.count_nonzero(of_others) == task.spec.learned_words + task.entities - 3
    _, cy, bo, ana = np.bincount(targets["entities"][0], of_mentions)
    assert ana > bo > cy > of_others.max()


def test_the_marker_cell_is_an_lstm_s():
    states, mask = keras.Input((None, 3)), keras.Input((None,), dtype="bool")
    model = keras.Model([states, mask], _left_in_cell(states, mask))
    rng = np.random.default_rng(0)
    kernel, bias = rng.normal(size=(3, 2)), np.array([0.5, -4])
    model.set_weights([kernel, bias])
    given = rng.normal(size=(1, 5, 3))
    cell = np.zeros(4)
    for marker, state in zip(np.eye(4), given[0, :4], strict=True):
        input_gate, forget_gate = 1 / (1 + np.exp(-(state @ kernel + bias + [0, 5])))
        cell = forget_gate * cell + input_gate * marker
    np.testing.assert_allclose(model([given, np.arange(5)[None] < 4])[0, :4], cell, atol=1e-5)


def test_mentions_are_found_behind_a_padded_question(task):
    text = EmbeddedText(task.spec, 4, 0.0, features=False)
    found = [text.at_mentions(text.article), text.at_mentions(text.joined()[0], is_joined=True)]
    inputs, _ = batch_of(task, [EXAMPLE, mq.Example("Ana met ___", ARTICLE, "Bo", EXAMPLE.candidates)])
    np.testing.assert_array_equal(*keras.Model(text.inputs, found)(inputs))


def test_the_plain_reader_learns_to_find_one_of_many_markers_with_its_defaults():
    rng, examples = np.random.default_rng(0), []
    verbs = ["won", "lost", "slept", "sang", "ran", "wept", "ate", "left"]
    for _ in range(1000):
        names = [f"Name{number}" for number in rng.permutation(40)]
        told = list(zip(names, rng.permutation(verbs), strict=False))
        article = " ".join(f"{name} {verb}." for name, verb in told)
        name, verb = told[rng.integers(len(told))]
        examples.append(mq.Example(f"___ {verb}", article, name, tuple(sorted(names))))
    qa = mq.Answerer.build(mq.tasks.ClozeQA.from_examples(examples), pointer=False, features=False)
    assert max(epoch["val_accuracy"] for epoch in qa.fit(examples[19:], examples[:19], verbose=False)) > 0.9
