import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import keras_memqa as mq
from keras_memqa.data.articles import questions_about
from keras_memqa.data.entities import merged
from keras_memqa.tasks.cloze.features import FEATURES
from keras_memqa.tasks.cloze.frames import Frame, strength
from keras_memqa.tasks.cloze.text import mark
from keras_memqa.text.tokenizer import strings, to_lists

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
    (example,) = questions_about(article, ["Merkel makes a trip", "It rained", "Japan was not invited"])
    assert (example.question, example.answers) == ("_____ makes a trip", ("Angela Merkel",))
    assert example.candidates == ("Angela Merkel\tMerkel", "Paris", "France")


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


def test_the_paper_s_plain_form_learns_to_copy_a_marker():
    rng, examples = np.random.default_rng(0), []
    for _ in range(300):
        winner, *others = names = rng.permutation(["Ana", "Bo", "Cy"]).tolist()
        told = rng.permutation([f"{winner} won.", *(f"{name} lost." for name in others)])
        examples.append(mq.Example("___ won", " ".join(told), (winner,), tuple(sorted(names))))
    qa = mq.Answerer.build(mq.tasks.ClozeQA.from_examples(examples), pointer=False, features=False)
    assert (
        max(e["val_accuracy"] for e in qa.fit(examples, epochs=10, learning_rate=0.01, verbose=False)) > 0.9
    )
