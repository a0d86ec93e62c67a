import itertools

import keras
import numpy as np
import pytest
import tensorflow as tf

import keras_memqa as mq
from keras_memqa.batching.buckets import Epochs, InMemory
from keras_memqa.knowledge import Fact, Index
from keras_memqa.knowledge.graph.linking import linked, without_mediators
from keras_memqa.knowledge.graph.paths import Graph, Subjects
from keras_memqa.tasks.knowledge.embedding import ranking
from keras_memqa.tasks.knowledge.embedding.inputs import Candidates
from keras_memqa.text.tokenizer import strings
from tests.serving.c_api import served
from tests.serving.rules import check_server_rules

FACTS = [Fact(f"Film{n}", "director", f"Boss{n % 10}") for n in range(30)]
FACTS += [Fact(f"Film{n}", "actor", f"Star{(n + k) % 17}") for n in range(30) for k in (0, 5)]
FACTS += [Fact(f"Film{n}", "year", str(1950 + n)) for n in range(30)]
QUESTIONS = [mq.Example(f"who helmed Film{n}", answers=(f"Boss{n % 10}",)) for n in range(20)]
QUESTIONS += [
    mq.Example(f"what was made under Boss{n}", answers=(f"Film{n}", f"Film{n + 10}", f"Film{n + 20}"))
    for n in range(5)
]
QUESTIONS += [
    mq.Example(f"when did movies by Boss{n} appear", answers=tuple(str(1950 + n + k) for k in (0, 10, 20)))
    for n in range(7)
]


@pytest.fixture(scope="module")
def base():
    return mq.tasks.KnowledgeQA.from_facts(FACTS, QUESTIONS)


def trained(base, model, **sources):
    qa = mq.Answerer.build(base.for_model(model, **sources), model, dim=32)
    qa.fit(QUESTIONS, epochs=2, verbose=False)
    return qa


def said(qa, question):
    return {one.text for one in qa.ask(question).answers}


def test_subgraph_embedding_follows_two_hops_takes_new_entities_and_exports(base, tmp_path):
    qa = trained(base, "subgraph_embedding")
    assert said(qa, "who is the actor in Film25") == {"Star8", "Star13"}
    assert said(qa, "when did movies by Boss9 appear") == {"1959", "1969", "1979"}
    # The examples show that this "under" compares nothing.
    assert said(qa, "what was made under Boss9") == {"Film9", "Film19", "Film29"}
    chain = [(piece.step, piece.text) for piece in qa.ask("when did movies by Boss9 appear").evidence[:2]]
    assert chain == [(1, "Film9 | director | Boss9"), (2, "Film9 | year | 1959")]

    # As with `candidates="c1"`, a path that the model rules out never answers.
    has_two_hops = qa.model.input["path"][:, :, 1, 0] > 0
    scores = keras.ops.where(has_two_hops, -1e4, qa.model.output["scores"])
    one_hop = mq.Answerer(qa.task, keras.Model(qa.model.input, qa.model.output | {"scores": scores}))
    assert said(one_hop, "when did movies by Boss9 appear") == set()

    new = [Fact("Dune", "director", "Zoë"), Fact("Dune", "year", "2021"), Fact("Dune", "actor", "Ivo")]
    qa.with_task(qa.task.with_more_facts(new)).save(tmp_path / "model")
    version = mq.load(tmp_path / "model").export(tmp_path / "served")
    check_server_rules(version)
    questions = ["who helmed Dune", "", "\udcff", "x" * 5000, "who helmed Nothing", "who helmed Film25"]
    response, nothing = served((version, {"question": questions}), (version, {"question": ["who"]}))
    assert response["answer"] == ["Zoë", "", "", "", "", "Boss5"]
    assert nothing["answer"] == [""]


def test_triple_embedding_learns_from_paraphrases_and_fits_its_matrix_last(base):
    paraphrases = [(f"vintage {word}", f"year {word}") for word in "abcdefgh"] * 30
    paraphrases += [(f"thespian {word}", f"actor {word}") for word in "abcdefgh"] * 30
    qa = mq.Answerer.build(
        base.for_model("triple_embedding", paraphrases=paraphrases), "triple_embedding", dim=32
    )
    of_ranking = keras.Model(qa.model.input, qa.model.output["scores"]).trainable_weights
    by_epoch = []
    note = keras.callbacks.LambdaCallback(
        on_epoch_end=lambda *_: by_epoch.append([weight.numpy() for weight in of_ranking])
    )
    qa.fit(epochs=3, similarity=1, verbose=False, callbacks=[note])
    changed = [(one != other).any() for one, other in zip(by_epoch[1], by_epoch[2], strict=True)]
    assert [w.name for w, moved in zip(of_ranking, changed, strict=True) if moved] == ["change"]
    assert max(np.linalg.norm(weight, axis=1).max() for weight in by_epoch[2]) <= 1 + 1e-5
    assert [qa.ask(f"vintage of Film{n}").text for n in (3, 4)] == ["1953", "1954"]
    assert qa.ask("thespian of Film3").text in ("Star3", "Star8")


def test_candidates_against_a_plain_search():
    index = Index.from_facts(FACTS)
    graph, (start,) = Graph(index, ()), index.names.find(["Film3"])
    paths = graph.paths(Subjects(tf.constant([0]), tf.constant([start])), hops=2)
    ends, found = graph.ends(paths, 99), {}
    for path, entity in zip(ends.path.numpy(), ends.entity.numpy(), strict=True):
        found.setdefault(tuple(paths.keys[path].numpy()), set()).add(entity)
    expected = {(key, 0): values for key, values in index.values_by_key(start).items()}
    for (key, _), values in list(expected.items()):
        for second, reached in (pair for value in values for pair in index.values_by_key(value).items()):
            if reached != {start}:
                expected.setdefault((key, second), set()).update(reached - {start})
    assert found == expected
    director = index.relations.index(">director")
    beamed = graph.paths(
        Subjects(tf.constant([0]), tf.constant([start])), 2, lambda _, keys: keys == director
    )
    assert [first for first, second in beamed.keys.numpy() if second] == [director]


def test_an_alias_finds_its_two_best_connected_entities_and_a_name_hides_those_inside_it():
    facts = [Fact(f"m.0{n}", "links", f"thing {n} {k}") for n in (1, 2, 3) for k in range(n)]
    index = Index.from_facts([*facts, Fact("New York", "in", "York")])
    graph, names = Graph(index, [(f"m.0{n}", "Paris") for n in (1, 2, 3)]), index.entity_names()
    rows, entities = graph.read(strings(["where is paris", "nothing", "is New York big"])).subjects()
    assert [(r, names[e]) for r, e in zip(rows.numpy(), entities.numpy(), strict=True)] == [
        (0, "m.03"),
        (0, "m.02"),
        (2, "New York"),
    ]


def test_mediators_go_and_a_second_source_is_linked():
    facts = [Fact("Ana", "marriage", "_:m"), Fact("_:m", "spouse", "Bo"), Fact("_:m", "spouse", "Ana")]
    facts += [Fact("Ana", "born", "m.01"), Fact("m.01", "in", "Peru")]
    assert without_mediators(facts, [("m.01", "Lima")]) == [Fact("Ana", "spouse", "Bo"), *facts[3:]]
    aliases = [("m.01", "Lima"), ("m.02", "Paris"), ("m.03", "Paris"), ("m.04", "Ana")]
    extracted = [Fact("lima", "is far from", "Paris"), Fact("Ana", "likes", "tea")]
    assert linked(extracted, aliases, ["Ana"]) == [Fact("m.01", "is far from", "Paris"), extracted[1]]


def test_no_sampled_negative_is_right():
    index, rng = Index.from_facts(FACTS), np.random.default_rng(0)
    candidates = Candidates(
        np.zeros(3, int), np.array([[1, 0], [2, 0], [3, 0]]), np.tile([5, -1, -1], (3, 1))
    )
    for _ in range(30):
        sampled = ranking.with_negatives(candidates, np.array([True, True, False]), index, rng)
        first, *others = np.column_stack([sampled.subject, sampled.keys]).tolist()
        assert first in ([0, 1, 0], [0, 2, 0])
        assert len(others) == ranking.NEGATIVES
        assert not [row for row in others if row in ([0, 1, 0], [0, 2, 0])]


def test_sources_come_in_batches_of_their_own(base):
    task = base.for_model("fact_memnn", paraphrases=[("a b", "c"), ("d", "e f")])
    store = InMemory(task.training_data(QUESTIONS, [], 0)[0])
    order = [set(targets["source"].numpy()) for _, targets in Epochs(store, 256, 0).reshuffling()]
    assert all(len(sources) == 1 for sources in order)
    assert set.union(*order) == {0, 1, 2}
    assert sum(one != other for one, other in itertools.pairwise(order)) > 5
