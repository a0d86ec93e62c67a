"""No model warns about masks or a softmax: when built, called, cloned or loaded."""

import warnings

import keras
import numpy as np
import pytest

import keras_memqa as mq
from keras_memqa import catalog
from keras_memqa.models.encoders import recurrent
from keras_memqa.models.stored import load_model
from tests.processes import ROOT
from tests.tiny import task_and_examples

pytestmark = pytest.mark.filterwarnings("error::UserWarning")

FOLDERS = ROOT / "tests" / "format_1"
ZOO = [(task, name, {}) for task, models in catalog.MODELS.items() for name in models] + [
    ("story", "dmn", {"input_module": "bigru"}),
    ("story", "babi_rnn", {"cell": "lstm"}),
]
WITH_RNNS = ["classify", "dmn", "dmn_plus", "tag", "visual", "visual_backbone"]


def feed(model, size):
    """Ids of 0 and 1, with `size` on every open axis."""
    rng = np.random.default_rng(0)
    return {
        name: rng.integers(0, 2, [axis or size for axis in tensor.shape]).astype(tensor.dtype)
        for name, tensor in model.input.items()
    }


def stored_file(folder):
    (path,) = (FOLDERS / folder).glob("*/model.keras")
    return path


@pytest.fixture(scope="module")
def tasks():
    return {name: mq.tasks.TASKS[name].load(stored_file(name).parent) for name in catalog.MODELS}


@pytest.mark.parametrize(("task", "name", "options"), ZOO, ids=str)
def test_building_and_calling_warns_of_nothing(tasks, task, name, options):
    source = catalog.MODELS[task][name].task_class.default_for
    own = task_and_examples(task, source)[0] if source else tasks[task]
    model = mq.Answerer.build(own, name, **options).model
    # With one slot, every softmax over the slots has one entry.
    outputs = model(feed(model, size=1), training=True)
    assert all(np.isfinite(output).all() for output in outputs.values())


@pytest.mark.parametrize("cell", ["gru", "lstm"])
@pytest.mark.parametrize("bidirectional", [None, "sum"])
def test_an_rnn_passes_its_mask_on_also_after_cloning_and_loading(cell, bidirectional, tmp_path):
    ids = keras.Input((None,), dtype="int32")
    words = keras.layers.Embedding(9, 4, mask_zero=True)(ids)
    states = recurrent(cell, 3, bidirectional, return_sequences=True)(words)
    model = keras.Model(ids, keras.layers.GlobalAveragePooling1D()(states))
    model.save(tmp_path / "model.keras")
    for one in (model, keras.models.clone_model(model), keras.saving.load_model(tmp_path / "model.keras")):
        np.testing.assert_allclose(one(np.array([[3, 4, 0, 0]])), one(np.array([[3, 4]])), atol=1e-6)


@pytest.mark.parametrize("folder", [*WITH_RNNS, "story"])
def test_a_released_file_opens_without_a_warning_and_computes_the_same(folder):
    model = load_model(stored_file(folder))
    inputs = feed(model, size=3)
    outputs = model(inputs)
    with warnings.catch_warnings(record=True):
        warnings.simplefilter("always")
        as_stored = keras.saving.load_model(stored_file(folder), compile=False)(inputs)
    for name, output in outputs.items():
        np.testing.assert_array_equal(output, as_stored[name])


def test_a_damaged_file_gets_keras_s_message(write):
    with pytest.raises(ValueError, match="zip file"):
        load_model(write("model.keras", "not an archive"))


def test_a_copy_of_an_rnn_keeps_away_from_cudnn():
    layer = mq.models.encoders.recurrent("lstm", 4, bidirectional="sum")
    assert type(layer).from_config(layer.get_config()).backward_layer.use_cudnn is False
