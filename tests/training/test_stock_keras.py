"""A builder's model under Keras's own `compile` and `fit`."""

import keras
import numpy as np
import pytest
import tensorflow as tf

import keras_memqa as mq
from keras_memqa import catalog
from tests.processes import python
from tests.tiny import task_and_examples


@pytest.fixture(scope="module")
def task(stories):
    return mq.tasks.StoryQA.from_examples(stories[0])


def test_it_learns_saves_and_answers(task, stories, tmp_path):
    keras.utils.set_random_seed(0)
    model = mq.models.kv_memnn(task.spec, hops=1)
    model.compile(keras.optimizers.AdamW(keras.optimizers.schedules.CosineDecay(0.02, 600)))
    stop = keras.callbacks.EarlyStopping("val_accuracy", patience=20)
    train, valid = task.datasets(*stories)
    model.fit(train, validation_data=valid, epochs=20, callbacks=[stop], verbose=0)
    model.save(tmp_path / "m.keras")
    reloaded = keras.saving.load_model(tmp_path / "m.keras", safe_mode=True)
    loss, accuracy = reloaded.evaluate(valid, verbose=0)
    assert accuracy == pytest.approx(mq.Answerer(task, reloaded).evaluate(stories[1])["accuracy"])
    assert accuracy >= 0.95
    assert loss == pytest.approx(model.history.history["val_loss"][-1], rel=1e-4)
    assert len(reloaded.predict(task.dataset(stories[1]), verbose=0)["logits"]) == len(stories[1])


def test_a_stored_model_can_be_fitted_too(rooms_folder, stories):
    qa = mq.load(rooms_folder)
    qa.model.compile(run_eagerly=True)
    assert float(qa.model.optimizer.learning_rate) == pytest.approx(qa.record["recipe"]["learning_rate"])
    assert qa.model.evaluate(qa.task.dataset(stories[1]), return_dict=True, verbose=0)["accuracy"] > 0.95


def test_a_knowledge_model_learns_to_say_null_from_the_task_s_datasets():
    task, _ = task_and_examples("knowledge")
    qa = mq.Answerer.build(task)
    qa.model.compile()
    train, _ = qa.task.datasets(batch_size=64)
    qa.model.fit(train, epochs=2, verbose=0)
    assert qa.ask("What is the colour of Bo?").text == "green"
    assert qa.ask("What is the weight of Bo?").text is None


@pytest.mark.filterwarnings("error::UserWarning")
@pytest.mark.parametrize("builder", [mq.models.kv_memnn, mq.models.linked])
def test_keras_s_own_losses_and_metrics_agree_with_the_objective(task, stories, builder):
    model = builder(task.spec)
    batch = next(iter(task.dataset(stories[1])))
    model.compile(run_eagerly=True)
    expected = model.test_on_batch(*batch, return_dict=True)
    losses = [
        "sparse_categorical_crossentropy",
        "categorical_crossentropy",
        keras.losses.SparseCategoricalCrossentropy(from_logits=True),
        lambda labels, logits: keras.ops.sparse_categorical_crossentropy(labels, logits, from_logits=True),
    ]
    for loss in losses:
        model.compile(loss=loss, metrics=["accuracy", "categorical_crossentropy"], run_eagerly=True)
        found = model.test_on_batch(*batch, return_dict=True)
        assert found == pytest.approx(expected | {"categorical_crossentropy": expected["loss"]}, rel=1e-3)


def test_sample_weights_and_regularizers_count(task, stories):
    plain = mq.models.babi_rnn(task.spec, dim=4, units=4)
    logits = keras.layers.Dense(len(task.labels), kernel_regularizer="l2")(plain.output["logits"])
    model = mq.models.QAModel(plain.input, {"logits": logits}, task.spec.objective)
    model.compile(run_eagerly=True)
    inputs, targets = next(iter(task.dataset(stories[1])))
    weights = np.arange(len(targets["labels"]), dtype="float32")
    expected = np.mean(weights * task.loss(inputs, targets, model(inputs))) + model.losses[0]
    assert model.test_on_batch(inputs, targets, weights)[0] == pytest.approx(float(expected), rel=1e-5)


@pytest.mark.parametrize(
    ("builder", "options", "loss"),
    [
        (mq.models.memn2n, {"hops": 1}, "sparse_categorical_crossentropy"),
        (mq.models.linked, {"dim": 8, "units": 8, "rounds": 1}, None),
    ],
)
def test_a_story_model_learns_from_sizes_and_arrays_alone(builder, options, loss):
    story = np.random.default_rng(0).integers(2, 8, (640, 1, 1))
    arrays = {"story": story, "question": np.full((640, 1), 8)}
    keras.utils.set_random_seed(0)
    model = builder(mq.Spec.for_stories(vocabulary_size=9), **options)
    model.compile(keras.optimizers.Adam(0.03), loss, metrics=["accuracy"], jit_compile=False)
    history = model.fit(arrays, story[:, 0, 0], epochs=3, validation_split=0.1, verbose=0).history
    assert history["val_accuracy"][-1] == 1


@pytest.mark.parametrize("name", catalog.MODELS["story"])
def test_a_spec_without_answers_is_refused(task, name):
    with pytest.raises(ValueError, match="label_words"):
        getattr(mq.models, name)(mq.Spec(task.spec.inputs, 100))


@pytest.mark.parametrize(
    "sizes",
    [{"vocabulary_size": 0}, {"label_words": (100,)}, {"answer_words": 101}, {"longest_memory": 0}],
)
def test_sizes_that_make_no_sense_are_named(task, sizes):
    with pytest.raises(ValueError, match=next(iter(sizes))):
        mq.Spec(task.spec.inputs, **({"vocabulary_size": 100} | sizes))


def test_an_epoch_has_exactly_the_steps_that_were_asked_for(task, stories):
    model = mq.models.kv_memnn(task.spec, hops=1)
    model.compile(jit_compile=False)
    model.fit(task.dataset(stories[1], seed=0).repeat(), steps_per_epoch=70, verbose=0)
    assert model.optimizer.iterations.numpy() == 70


def test_each_epoch_of_a_dataset_comes_whole_and_in_another_order(task, stories):
    seen = []
    dataset = task.dataset(stories[0], seed=0)

    def note(inputs, targets):
        tf.py_function(lambda story: seen.append(story.numpy().sum()), [inputs["story"]], [])
        return inputs, targets

    model = mq.models.kv_memnn(task.spec, hops=1)
    model.compile(jit_compile=False)
    model.fit(dataset.map(note), epochs=2, verbose=0)
    assert model.optimizer.iterations.numpy() == 2 * len(dataset)
    assert seen[: len(dataset)] != seen[len(dataset) : 2 * len(dataset)]


def test_the_preprocessor_works_in_tf_data_and_in_a_saved_model_of_strings(rooms, tmp_path):
    request = {"question": ["Where is Ana?"], "context": ["Ana entered the lab. Bo went to the garden."]}
    (inputs,) = tf.data.Dataset.from_tensor_slices(request).batch(1).map(rooms.task.preprocessor)
    assert inputs["story"].shape == (1, 2, 5)
    strings = {name: keras.Input((), dtype="string", name=name) for name in request}
    keras.Model(strings, rooms.model(rooms.task.preprocessor(strings))).save(tmp_path / "whole.keras")
    whole = keras.saving.load_model(tmp_path / "whole.keras", safe_mode=True)
    logits = whole({name: tf.constant(texts) for name, texts in request.items()})["logits"]
    assert rooms.task.labels[int(np.argmax(logits))] == "lab"
    with pytest.raises(mq.InputError, match="has the fields question, context"):
        rooms.task.preprocessor({"question": ["Where is Ana?"]})


ON_JAX = """
import sys
sys.modules["tensorflow"] = sys.modules["safetensors"] = None
import keras, numpy as np
import keras_memqa as mq
story = np.random.default_rng(0).integers(2, 8, (640, 1, 1))
model = mq.models.memn2n(mq.Spec.for_stories(9), hops=1)
model.compile()
model.fit({"story": story, "question": 0 * story[:, 0] + 8}, story[:, 0, 0], epochs=40, verbose=0)
model.save("m.keras")
print(model.history.history["accuracy"][-1], keras.saving.load_model("m.keras").optimizer.iterations.numpy())
"""


def test_it_trains_on_jax_without_tensorflow(tmp_path):
    pytest.importorskip("jax")
    assert python("-c", ON_JAX, cwd=tmp_path, KERAS_BACKEND="jax").stdout.split() == ["1.0", "800"]
