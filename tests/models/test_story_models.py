import inspect

import keras
import numpy as np
import pytest

import keras_memqa as mq
from keras_memqa import catalog

VARIANTS = [("memn2n", {"tying": "layerwise"}), ("babi_rnn", {"cell": "lstm"})]


@pytest.fixture(scope="module")
def task(stories):
    return mq.tasks.StoryQA.from_examples(stories[0])


@pytest.fixture(scope="module")
def inputs(task, stories):
    return {name: ids.numpy()[:4] for name, ids in next(iter(task.dataset(stories[1])))[0].items()}


def test_the_catalog_names_each_builder_s_options():
    for task, models in catalog.MODELS.items():
        for architecture in models.values():
            builder = getattr(mq.models, architecture.builder)
            _, *options = inspect.signature(builder).parameters
            if task in ("classify", "tag", "visual"):
                options = [
                    name for name in options if name not in ("input_module", "end_of_passes", "memory_size")
                ]
            if task == "story":
                options = [name for name in options if name != "finetune"]
            assert tuple(options) == architecture.options


@pytest.mark.parametrize(("name", "options"), VARIANTS)
def test_padding_and_batch_mates_change_nothing_in_a_variant(task, inputs, name, options):
    model = mq.Answerer.build(task, name, **options).model
    assert isinstance(model, keras.Function)
    alone = model({key: ids[:1] for key, ids in inputs.items()})
    padded = {key: np.pad(ids, [(0, 1)] + [(0, 3)] * (ids.ndim - 1)) for key, ids in inputs.items()}
    for key, output in model(padded).items():
        assert np.isfinite(output).all()  # the last row is all padding
        own = output.numpy()[tuple(map(slice, alone[key].shape))]
        np.testing.assert_allclose(own, alone[key], atol=1e-4)


def test_adjacent_tying_leaves_one_table_more_than_hops(task):
    tables = [
        weight for weight in mq.models.memn2n(task.spec, hops=3).trainable_weights if weight.name != "by_age"
    ]
    assert [weight.name for weight in tables] == ["table"] * 4


@pytest.mark.parametrize(
    ("name", "options", "epochs", "floor"),
    [
        ("kv_memnn", {}, 30, 0.95),
        ("memn2n", {"tying": "layerwise"}, 40, 0.95),
        ("dmn_plus", {"passes": 1, "units": 32}, 20, 0.95),
        ("attentive_reader", {}, 25, 0.7),
        ("babi_rnn", {}, 15, 0.4),  # chance is one in six
    ],
)
def test_it_learns_where_people_are(task, stories, name, options, epochs, floor):
    answerer = mq.Answerer.build(task, name, **options)
    answerer.fit(stories[0], epochs=epochs, restarts=1, verbose=False)
    assert answerer.evaluate(stories[1])["accuracy"] >= floor


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_memn2n_defaults_pass_on_every_seed(task, stories, seed):
    answerer = mq.Answerer.build(task, "memn2n", seed)
    answerer.fit(stories[0], seed=seed, verbose=False)
    assert answerer.evaluate(stories[1])["accuracy"] >= 0.97
