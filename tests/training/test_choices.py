"""Nothing that is passed to `Answerer.fit`, or to an earlier `compile`, is ignored."""

import keras
import numpy as np
import pytest

import keras_memqa as mq
from keras_memqa.recipe import Recipe

QUICK = {"epochs": 4, "restarts": 1, "jit": False, "verbose": False}


class Recorder(keras.callbacks.Callback):
    def __init__(self):
        super().__init__()
        self.rates, self.weights = [], []

    def on_test_begin(self, logs=None):
        self.rates.append(float(self.model.optimizer.learning_rate))
        self.weights.append(self.model.get_weights()[0])


@pytest.fixture
def qa(stories):
    return mq.Answerer.build(mq.tasks.StoryQA.from_examples(stories[1]), "kv_memnn", hops=1)


def test_a_scheduler_sets_the_rate_in_every_run_and_in_a_linear_start(stories):
    qa = mq.Answerer.build(mq.tasks.StoryQA.from_examples(stories[1]), "memn2n", hops=1)
    asked = []

    def schedule(epoch, rate):
        asked.append((epoch, rate))
        return rate / 10

    scheduler = keras.callbacks.LearningRateScheduler(schedule)
    qa.fit(stories[1], callbacks=[scheduler], **(QUICK | {"epochs": 3, "restarts": 2}))
    np.testing.assert_allclose(asked, [(0, 1e-2), (1, 1e-3), (2, 1e-4)] * 2, rtol=1e-5)


def test_callbacks_reduce_the_rate_stop_restore_and_save(qa, stories, tmp_path):
    # The lowest training accuracy is the first epoch's, so to these callbacks no later one improves.
    never_better = {"monitor": "accuracy", "mode": "min"}
    recorder = Recorder()
    callbacks = [
        keras.callbacks.ReduceLROnPlateau(factor=0.5, patience=1, **never_better),
        keras.callbacks.EarlyStopping(patience=3, restore_best_weights=True, **never_better),
        keras.callbacks.EarlyStopping("val_accuracy", patience=99),
        keras.callbacks.ModelCheckpoint(
            tmp_path / "{epoch}-{batch}.weights.h5", save_freq=5, save_weights_only=True
        ),
        recorder,
    ]
    settings = QUICK | {"epochs": 9, "restarts": 3, "learning_rate": np.float32(0.008)}
    history = qa.fit(stories[1], callbacks=callbacks, **settings)
    np.testing.assert_allclose(recorder.rates, [0.008, 0.008, 0.004, 0.002], rtol=1e-5)
    assert [record.get("kept", False) for record in history] == [True, False, False, False]
    np.testing.assert_array_equal(qa.model.get_weights()[0], recorder.weights[0])
    assert len(list(tmp_path.iterdir())) == qa.model.optimizer.iterations.numpy() // 5
    qa.save(tmp_path / "model")


def test_callbacks_go_on_with_their_state_after_a_stop(stories, tmp_path):
    def fitted(stop_at=None, **settings):
        def interrupt(epoch, _):
            if epoch == stop_at:
                raise KeyboardInterrupt

        qa = mq.Answerer.build(mq.tasks.StoryQA.from_examples(stories[1]), "kv_memnn", hops=1)
        callbacks = [
            keras.callbacks.EarlyStopping("loss", mode="max", patience=3, restore_best_weights=True),
            keras.callbacks.LambdaCallback(on_epoch_begin=interrupt),
        ]
        return qa.fit(stories[1], callbacks=callbacks, **(QUICK | {"epochs": 9}), **settings)

    with pytest.raises(KeyboardInterrupt):
        fitted(stop_at=2, checkpoints=tmp_path)
    history = fitted(checkpoints=tmp_path)
    assert [record.get("kept", False) for record in history] == [True, False, False, False]


@pytest.mark.parametrize("plain", [False, True])
def test_an_earlier_compile_is_used(qa, stories, plain):
    qa = mq.Answerer(qa.task, qa.model.plain()) if plain else qa
    optimizer = keras.optimizers.SGD(0.25, momentum=0.5)
    qa.model.compile(optimizer, metrics=[keras.metrics.SparseTopKCategoricalAccuracy(6, name="top_six")])
    history = qa.fit(stories[1], **(QUICK | {"epochs": 1}))
    assert optimizer.iterations.numpy() >= 20
    assert float(optimizer.learning_rate) == 0.25
    assert history[0]["val_top_six"] == 1


def test_optimizers_by_name_or_as_objects_and_schedules_of_rates(qa, stories):
    recorder = Recorder()
    steps = keras.optimizers.schedules.PiecewiseConstantDecay([25], [0.5, 0.25])
    qa.fit(
        stories[1], optimizer="AdamW", learning_rate=steps, callbacks=[recorder], **(QUICK | {"epochs": 2})
    )
    assert type(qa.model.optimizer) is keras.optimizers.AdamW
    assert recorder.rates == [0.5, 0.25]

    averaging = keras.optimizers.RMSprop(0.01, use_ema=True, ema_momentum=0.9)
    history = qa.fit(stories[1], stories[0][:50], optimizer=averaging, **(QUICK | {"epochs": 1}))
    np.testing.assert_array_equal(qa.model.trainable_weights[0], averaging._model_variables_moving_average[0])
    loss, _ = qa.model.evaluate(qa.task.dataset(stories[0][:50]), verbose=0)
    assert loss == pytest.approx(history[0]["val_loss"], rel=1e-4)
    assert qa.model.compile_arguments == {}, "the next fit starts from the recipe again"


@pytest.mark.parametrize(("examples", "expected"), [(9_600, 32), (9_632, 64), (20_000, 128), (10**6, 128)])
def test_the_batch_grows_with_the_examples_unless_its_size_was_given(examples, expected):
    recipe = Recipe(batch_size=32, most_batch_size=128)
    assert recipe.for_data(lambda size: examples // size).batch_size == expected
    assert recipe.but(batch_size=16).for_data(lambda size: examples // size).batch_size == 16


def test_an_epoch_s_decay_is_shared_among_its_steps_and_spares_a_trained_model(qa, stories):
    qa.model.recipe = qa.model.recipe.but(epoch_decay=10.0, weight_decay=0.03)
    assert qa.model.recipe.decay_of_a_step(5_000) == pytest.approx(0.03 + 10 / 100)
    qa.model.compile()
    assert qa.model.optimizer.weight_decay == pytest.approx(0.03 + 10 / 100)
    for examples, expected in [(stories[1], 0.03 + 10 / 50), (stories[1][:50], 0.03)]:
        qa.fit(examples, stories[1][:10], **QUICK | {"epochs": 1, "batch_size": 2})
        assert qa.model.optimizer.weight_decay == pytest.approx(expected)


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"optimizer": keras.optimizers.SGD(), "weight_decay": 0.1}, "set it on the optimizer"),
        ({"schedule": "cosine", "callbacks": [keras.callbacks.ReduceLROnPlateau()]}, "both set the rate"),
        ({"callbacks": [keras.callbacks.BackupAndRestore("backup")]}, "pass checkpoints"),
        ({"optimizer": keras.optimizers.SGD(), "epoch_decay": 10.0}, "set it on the optimizer"),
        ({"optimizer": "adamm"}, "choose from: adam, adamw"),
    ],
)
def test_what_cannot_be_honoured_is_refused(rooms, stories, settings, message):
    with pytest.raises(mq.InputError, match=message):
        rooms.fit(stories[1], **settings)
