"""What must hold for each model of each task."""

import json

import keras
import numpy as np
import pytest
import tensorflow as tf

import keras_memqa as mq
from keras_memqa import catalog
from keras_memqa.training.precision import with_precision
from tests.processes import python
from tests.tiny import task_and_examples

# `frame_semantic` takes a further input from a parse, so it only answers.
MODELS = [
    (task, name) for task in catalog.MODELS for name in catalog.MODELS[task] if name != "frame_semantic"
]
TRAINED = [(task, name) for task, name in MODELS if catalog.MODELS[task][name].options]


class Case:
    """A model with weights away from their first values, of which some are 0, and a batch for it."""

    def __init__(self, task, name):
        task, self.examples = task_and_examples(task, catalog.MODELS[task][name].task_class.default_for)
        qa = mq.Answerer.build(task, name)
        self.task, self.model = qa.task, qa.model
        rng = np.random.default_rng(0)
        for weight in self.model.trainable_weights:
            weight.assign_add(rng.normal(0, 0.02, weight.shape))
        self.inputs, self.targets = next(iter(self.task.dataset(self.examples, batch_size=4)))


@pytest.fixture(scope="module")
def case():
    made = {}
    return lambda *names: made.get(names) or made.setdefault(names, Case(*names))


@pytest.mark.parametrize(("task", "name"), MODELS)
def test_padding_and_batch_mates_change_nothing(case, task, name):
    one = case(task, name)
    assert isinstance(one.model, keras.Function)
    alone = one.model({key: tensor[:1] for key, tensor in one.inputs.items()})
    padded = {}
    for key, tensor in one.inputs.items():
        _, *sizes = one.model.input[key].shape
        padded[key] = np.pad(tensor, [(0, 1), *((0, 2 if size is None else 0) for size in sizes)])
    for key, output in one.model(padded).items():
        assert np.isfinite(output).all(), key  # the last row is all padding
        own = output.numpy()[tuple(map(slice, alone[key].shape))]
        np.testing.assert_allclose(own, alone[key], atol=1e-4, err_msg=key)


@pytest.mark.parametrize(("task", "name"), TRAINED)
def test_every_weight_gets_a_finite_gradient_in_float16(case, task, name):
    one = case(task, name)
    half = with_precision(one.model, "mixed_float16")
    assert "float16" in {layer.compute_dtype for layer in half.layers}
    with tf.GradientTape() as tape:
        loss = tf.reduce_mean(one.task.loss(one.inputs, one.targets, half(one.inputs, training=True)))
    moving = 0
    for weight, gradient in zip(
        half.trainable_weights, tape.gradient(loss, half.trainable_weights), strict=True
    ):
        if task == "cloze" and weight.name.endswith("_output") and "others" not in half.output:
            continue  # a pointing reader answers with its attention, so nothing reads its last state
        assert gradient is not None, weight.path
        gradient = tf.convert_to_tensor(gradient).numpy()
        assert np.isfinite(gradient).all(), weight.path
        moving += gradient.any()
    assert moving > len(half.trainable_weights) / 2


RELOAD = """
import json, sys, keras, numpy as np, keras_memqa.layers
figures = {}
for name in sys.argv[1:]:
    model = keras.saving.load_model(name + ".keras", safe_mode=True)
    batch = [dict(np.load(f"{name}.{part}.npz")) for part in ("inputs", "targets")]
    outputs = model(batch[0])
    loss = model.compute_loss(*batch, outputs, training=False)
    figures[name] = float(loss), int(model.optimizer.iterations.numpy())
print(json.dumps(figures))
"""


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    return tmp_path_factory.mktemp("saved"), {}


@pytest.mark.parametrize(("task", "name"), TRAINED)
def test_keras_alone_compiles_fits_and_saves_it(case, saved, task, name):
    one = case(task, name)
    top_two = keras.metrics.SparseTopKCategoricalAccuracy(2, name="top_two")
    # Tracing takes most of the time, so only a task's first model does it.
    is_default = name == next(iter(catalog.MODELS[task]))
    one.model.compile(metrics=[top_two], jit_compile=False, run_eagerly=not is_default)
    before = one.model.get_weights()
    batch = tf.data.Dataset.from_tensors((one.inputs, one.targets))
    history = one.model.fit(batch.repeat(3), validation_data=batch, verbose=0).history
    assert any((old != new).any() for old, new in zip(before, one.model.get_weights(), strict=True))
    loss = np.mean(one.task.loss(one.inputs, one.targets, one.model(one.inputs)))
    assert history["val_loss"][0] == pytest.approx(loss, abs=1e-4)
    assert 0 <= history["val_accuracy"][0] <= 1
    assert 0 <= history["val_top_two"][0] <= 1

    folder, losses = saved
    one.model.save(folder / f"{task}-{name}.keras")
    np.savez(folder / f"{task}-{name}.inputs.npz", **one.inputs)
    np.savez(folder / f"{task}-{name}.targets.npz", **one.targets)
    losses[f"{task}-{name}"] = history["val_loss"][0]


def test_those_files_reload_in_a_fresh_process_with_their_loss_and_optimizer(saved):
    folder, losses = saved
    if not losses:
        pytest.skip("the test before this one saves the files")
    reloaded = json.loads(python("-c", RELOAD, *losses, cwd=folder).stdout)
    assert reloaded == {name: [pytest.approx(loss, abs=1e-4), 3] for name, loss in losses.items()}


@pytest.mark.parametrize(
    ("task", "name"),
    [
        *((task, None) for task in catalog.MODELS),
        *(("knowledge", name) for name in ("fact_memnn", "table_reader", "passage_reader")),
    ],
)
def test_the_preprocessor_gives_the_model_s_inputs_from_raw_strings(case, task, name):
    one = case(task, name or next(iter(catalog.MODELS[task])))
    request = {field: column.numpy().tolist() for field, column in one.task.request(one.examples[:1]).items()}
    assert isinstance(one.task.preprocessor, keras.Layer)
    inputs = one.task.preprocessor(request)
    assert all(np.isfinite(output).all() for output in one.model(inputs).values())
    expected, _ = next(iter(one.task.dataset(one.examples[:1])))
    # In training, an embedding model's candidates are sampled.
    for key in ["question"] if name == "fact_memnn" else expected:
        unpadded = inputs[key][tuple(map(slice, expected[key].shape))]
        np.testing.assert_allclose(unpadded, expected[key], atol=1e-5, err_msg=key)
        assert np.count_nonzero(inputs[key]) == np.count_nonzero(unpadded)
