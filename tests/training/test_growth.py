"""A trained model takes up new words and answers, and answers as before until it is trained."""

import dataclasses

import keras
import numpy as np
import pytest

import keras_memqa as mq
from keras_memqa.errors import InputError
from keras_memqa.knowledge import Fact, Index
from keras_memqa.models.encoders import inputs_of
from keras_memqa.tasks.growth import numbering
from keras_memqa.text.tokenizer import strings
from tests.test_format_1 import FOLDERS
from tests.tiny import checkpoints

LONG_STORY = "Bo sighed. " * 6 + "Ana cycled to the boat shed."
STORIES = [
    mq.Example("Where is Ana?", LONG_STORY, "boat shed"),
    mq.Example("Is Bo tired?", LONG_STORY, "yes"),
]
NEW = {
    "classify": mq.Example("What is the verdict?", "Tepid, so tepid.", "middling"),
    "tag": mq.Example("", "oh oh", ("INTJ", "adj"), tokens=("oh", "oh")),
    "visual": mq.Example("Which hue, which hue?", answers="mauve", image="red.png"),
    "cloze": mq.Example("___ yodelled", "Ana yodelled. Bo slept.", "Ana", candidates=("Ana", "Bo")),
    "select": mq.Example("Who yodelled?", "", "Ana yodelled.", candidates=("Ana yodelled.", "Bo slept.")),
    "knowledge": mq.Example("How much is dill hereabouts?", "", "$2.80"),
}


def outputs(qa, example):
    """Without a graph, which would take longer to trace than this takes to run."""
    return qa.model(qa.task.preprocessor(qa.task.request([example])))


def assert_same_outputs(before, after):
    """New answers may take next to none of the probability."""
    for name, old in before.items():
        new = after[name]
        if new.shape != old.shape:
            old = keras.ops.softmax(old)
            new = keras.ops.softmax(new)[..., : old.shape[-1]]
        np.testing.assert_allclose(new, old, atol=0.005, err_msg=name)


def assert_can_be_learned(qa, examples):
    """An answer that a model cannot give has no loss."""
    inputs, targets = next(iter(qa.task.dataset(examples)))
    assert np.min(qa.task.loss(inputs, targets, qa.model(inputs))) > 1


@pytest.mark.parametrize("name", NEW)
def test_a_stored_model_grows_and_answers_as_before(name, monkeypatch):
    monkeypatch.chdir(FOLDERS)
    qa = mq.load(name)
    old = numbering(qa.task)
    before = outputs(qa, NEW[name])
    qa.grow([NEW[name]])
    new = numbering(qa.task)
    assert set(old.words) < set(new.words)
    assert_same_outputs(before, outputs(qa, NEW[name]))
    if old.labels:
        assert new.labels == [*old.labels, *NEW[name].answers]
        assert_can_be_learned(qa, [NEW[name]])


@pytest.mark.parametrize("name", ["story", "linked", pytest.param("dmn", marks=pytest.mark.slow)])
def test_a_story_model_grows_twice_and_answers_as_before(name):
    qa = mq.load(FOLDERS / name)
    request = qa.task.request([mq.Example("Where is Zoë?", "Bo sighed. " * 6 + "Zoë strode to the lab.")])
    before = qa.task.respond(qa.model, request)
    longer = mq.Example("Where is Zoë?", "Zoë strode off.", "far far away")
    qa.grow(STORIES)
    qa.grow([longer])
    after = qa.task.respond(qa.model, request)
    assert "zoë" in qa.task.vocabulary.index
    assert after["answer"] == before["answer"]
    for field in ("confidence", "evidence_weight"):
        np.testing.assert_allclose(after[field], before[field], atol=0.01)
    assert_can_be_learned(qa, [*STORIES, longer])
    assert all(layer.ages == 8 for layer in qa.model.layers if isinstance(layer, mq.layers.TemporalEncoding))


def test_every_weight_of_the_default_story_model_follows_its_words(stories):
    qa = mq.Answerer.build(mq.tasks.StoryQA.from_examples(stories[1]), dim=8, units=8, rounds=1)
    rng = np.random.default_rng(0)
    for weight in qa.model.trainable_weights:
        weight.assign(rng.normal(scale=0.2, size=weight.shape))
    before = outputs(qa, STORIES[0])
    qa.grow(STORIES)
    after = outputs(qa, STORIES[0])
    np.testing.assert_allclose(after["pointer"][:, :1], before["pointer"], atol=1e-4)


def test_an_embedding_model_grows_by_its_new_knowledge_though_its_tables_have_one_size():
    facts = [Fact("Ana", "city", "Cork"), Fact("Bo", "city", "Cork")]
    task = mq.tasks.EmbeddingQA.from_index(Index.from_facts(facts, {}), {}, "subgraph_embedding", [])
    qa = mq.Answerer.build(task, "subgraph_embedding", dim=4)
    rng = np.random.default_rng(0)
    for layer in qa.model.layers:
        if isinstance(layer, mq.layers.SymbolTable) and layer.dim == 4:
            layer.table.assign(rng.normal(size=layer.table.shape))
    more = [Fact("Cy", "pet", "Rex"), Fact("Di", "pet", "Rex")]
    qa = qa.with_task(task.with_more_facts(more))
    question = mq.Example("What is the city of Ana, by the quay?")
    before = outputs(qa, question)
    qa.grow([mq.Example("Whom does Cy walk by the river?", "", "Rex")])

    assert numbering(qa.task).relations == ["city", "pet"]
    assert_same_outputs(before, outputs(qa, question))
    tables = [layer for layer in qa.model.layers if isinstance(layer, mq.layers.SymbolTable)]
    # Three tables of six entities, three of two relations either way, and one of the kinds of token.
    assert sorted(table.size for table in tables)[:7] == [5, 6, 6, 6, 7, 7, 7]
    assert qa.model.output["asked"].shape[-1] == 6


def test_a_story_model_takes_up_a_null_and_the_wording_of_new_questions(rooms):
    qa = rooms.with_task(rooms.task)
    unanswered = [mq.Example("Who is Ana?", "Bo went to the lab.")]
    qa.grow(unanswered)
    assert {"where is", "who is"} <= set(qa.task.question_pairs)
    assert_can_be_learned(qa, unanswered)


def test_examples_with_nothing_new_leave_the_model_alone(rooms, stories):
    qa = rooms.with_task(rooms.task)
    qa.grow(stories[1])
    assert qa.task is rooms.task
    assert qa.model is rooms.model


def test_a_word_with_only_a_pretrained_vector_keeps_it(write):
    vectors = write("vectors.txt", "fine 1 0\nsuperb 0 1\nawful -1 -1\n")
    task = mq.tasks.ClassifyQA.from_examples([mq.Example("", "fine fine", "good")], vectors)
    qa = mq.Answerer.build(task, "attentive_reader", dim=4, units=2)
    (old,) = (layer for layer in qa.model.layers if isinstance(layer, mq.layers.WordEmbedding))
    qa.grow([mq.Example("", "awful awful dire dire", "bad")])
    (new,) = (layer for layer in qa.model.layers if isinstance(layer, mq.layers.WordEmbedding))
    assert qa.task.lexicon.words[: qa.task.lexicon.learned] == ["fine", "awful", "dire"]
    words = strings(["fine", "superb", "awful", "dire"])
    np.testing.assert_allclose(
        new(qa.task.lexicon.table.lookup(words)), old(task.lexicon.table.lookup(words))
    )


def test_beside_a_fine_tuned_encoder_only_the_labels_grow():
    encoder = mq.SentenceEncoder.from_preset(checkpoints()["encoder"])
    task = mq.tasks.TagQA.from_examples([mq.Example("", tokens=("tea",), answers=("noun",))], encoder)
    qa = mq.Answerer.build(task, "attentive_reader", dim=4, units=2)
    before = outputs(qa, NEW["tag"])
    qa.grow([NEW["tag"]])
    assert qa.task.lexicon is task.lexicon
    assert qa.task.labels == ["noun", "INTJ", "adj"]
    assert_same_outputs(before, outputs(qa, NEW["tag"]))


def test_a_classifier_warns_of_a_second_question_and_of_labels_at_risk(write, caplog):
    qa = mq.load(FOLDERS / "classify")
    qa.grow(mq.data.read_examples(write("more.csv", "text,label\nfun,good\n")))
    assert qa.task.question == "what is the verdict?"
    qa.grow([mq.Example("Is it long?", "slow", "good")])
    assert qa.task.request_fields == ("question", "context")
    assert "each request must bring its question" in caplog.text
    assert "push out" not in caplog.text
    qa.grow([mq.Example("Is it long?", "slow", label) for label in ("good", "yes")])
    assert "may push out these, of which there is no example: bad." in caplog.text


def test_longer_chains_than_a_lookup_model_has_are_refused():
    qa = mq.load(FOLDERS / "knowledge")
    cities = {"Ana": "Cork", "Bo": "Oslo", "Cy": "Lima"}
    facts = [Fact(who, "city", city) for who, city in cities.items()]
    facts += [Fact(f"{who}son", "parent", who) for who in cities]
    qa = qa.with_task(qa.task.with_facts(facts))
    with pytest.raises(InputError, match="chains of 2 facts, and the model was built for 1"):
        qa.grow([mq.Example(f"Where does the parent of {who}son live?", "", cities[who]) for who in cities])


class OwnTable(keras.Layer):
    def __init__(self, rows, **arguments):
        super().__init__(**arguments)
        self.table = self.add_weight((rows, 3))

    def call(self, ids):
        return keras.ops.take(self.table, ids, axis=0)


def test_a_wiring_of_ones_own_grows_or_is_refused():
    task = mq.tasks.ClassifyQA.from_examples([mq.Example("", "fine fine", label) for label in "ab"])
    new = [mq.Example("", "dire dire", "c")]
    size = task.spec.vocabulary_size

    def classifier(embed, head):
        inputs = inputs_of(task.spec, "text")
        state = keras.ops.mean(embed(inputs["text"][..., 0]), axis=1)
        return mq.Answerer(task, keras.Model({"text": inputs["text"]}, {"logits": head(state)}))

    qa = classifier(keras.layers.Embedding(size, 3), keras.layers.Dense(2))
    qa.model.compile(keras.optimizers.SGD(0.25))
    qa.grow(new)
    assert [weight.shape for weight in qa.model.weights] == [(size + 1, 3), (3, 3), (3,)]
    assert float(qa.model.optimizer.learning_rate) == 0.25

    for embed, head, reason in [
        (OwnTable(size), keras.layers.Dense(2), "has a row for each word, but no `vocabulary_size`"),
        (keras.layers.Embedding(99, 3), keras.layers.Dense(2), "none of its layers is an embedding"),
        (keras.layers.Embedding(size, 2), keras.layers.Identity(), "its `logits` come neither"),
    ]:
        qa = classifier(embed, head)
        with pytest.raises(InputError, match=reason):
            qa.grow(new)
        assert qa.task is task


def test_with_task_refuses_a_task_that_does_not_fit(rooms, stories):
    def reworded(old, new):
        return mq.tasks.StoryQA.from_examples(
            [dataclasses.replace(one, context=one.context.replace(old, new)) for one in stories[0]]
        )

    assert rooms.with_task(reworded("went", "went")).model is rooms.model
    with pytest.raises(InputError, match="'waltzed' stands where the model has 'went'"):
        rooms.with_task(reworded("went", "waltzed"))
    with pytest.raises(InputError, match="it has 20 words, and the model 19"):
        rooms.with_task(reworded("went", "went back"))
    with pytest.raises(InputError, match="this TagQA gives other inputs"):
        rooms.with_task(mq.tasks.TagQA.from_examples([NEW["tag"]]))


def test_with_task_takes_knowledge_that_is_respelled_and_refuses_entities_in_other_places():
    qa = mq.load(FOLDERS / "fact_memnn")
    facts = qa.task.index.facts()
    shouted = [fact._replace(subject=fact.subject.upper()) for fact in facts[3:]]
    assert qa.with_task(qa.task.with_facts(shouted)).with_task(qa.task).task is qa.task
    ids = numbering(qa.task)
    assert "among its entities" in ids._replace(entities=ids.entities[::-1]).difference(ids)
