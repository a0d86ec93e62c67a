import keras
import numpy as np
import pytest
import tensorflow as tf

import keras_memqa as mq
from keras_memqa.training.devices import chosen_precision


def trained(examples, seed=0, valid=None, **settings):
    answerer = mq.Answerer.build(mq.tasks.StoryQA.from_examples(examples), "kv_memnn", seed, hops=1)
    return answerer, answerer.fit(examples, valid, seed, verbose=False, **settings)


def test_the_same_seed_gives_the_same_weights(stories):
    first, again, other = (
        trained(stories[1], seed, epochs=2, restarts=2)[0].model.get_weights() for seed in (1, 1, 2)
    )
    assert same_weights(first, again)
    assert (first[0] != other[0]).any()


def test_runs_stall_restart_from_new_weights_and_the_best_is_kept(stories):
    # No epoch can learn these answers, so the validation figures only wander.
    valid = [
        mq.Example(e.question, e.context, other.answers)
        for e, other in zip(stories[0], stories[1], strict=False)
    ]
    answerer, history = trained(stories[1], valid=valid, epochs=50, patience=2, restarts=2)
    runs = [[record for record in history if record["run"] == run] for run in (1, 2)]
    assert all(len(run) < 30 for run in runs)
    assert runs[1][0]["loss"] > runs[0][-1]["loss"]
    best = max(record["val_accuracy"] for record in history)
    assert answerer.evaluate(valid)["accuracy"] == pytest.approx(best)


def same_weights(first, second):
    return all((one == two).all() for one, two in zip(first, second, strict=True))


def test_a_nan_stops_the_run_and_keeps_the_best_weights(stories, caplog):
    by_epoch = []

    class Poison(keras.callbacks.Callback):
        def on_epoch_end(self, epoch, logs=None):
            by_epoch.append(self.model.get_weights())
            if epoch == 1:
                self.model.set_weights([weight * np.nan for weight in by_epoch[-1]])

    answerer, history = trained(stories[1], epochs=9, restarts=1, callbacks=[Poison()])
    assert "not finite in epoch 3" in caplog.text
    (kept,) = [weights for weights, record in zip(by_epoch, history, strict=True) if record.get("kept")]
    assert same_weights(answerer.model.get_weights(), kept)


def test_an_interrupted_training_goes_on_to_the_same_weights(stories, tmp_path):
    def memn2n(stop_at=None, **settings):
        begun = []

        def note(epoch, _):
            begun.append(epoch)
            if epoch == stop_at:
                raise KeyboardInterrupt

        answerer = mq.Answerer.build(mq.tasks.StoryQA.from_examples(stories[1]), "memn2n", hops=1)
        callbacks = [keras.callbacks.LambdaCallback(on_epoch_begin=note)]
        settings |= {"epochs": 4, "restarts": 2, "jit": False}
        history = answerer.fit(stories[1], verbose=False, callbacks=callbacks, **settings)
        return answerer.model.get_weights(), history, begun

    whole = memn2n()
    with pytest.raises(KeyboardInterrupt):
        memn2n(stop_at=3, checkpoints=tmp_path)
    assert memn2n(checkpoints=tmp_path, learning_rate=0.02)[2][0] == 2, "other settings start afresh"
    weights, history, begun = memn2n(checkpoints=tmp_path)
    assert (history, begun) == (whole[1], whole[2][1:])
    assert same_weights(weights, whole[0])


def test_shards_train_like_the_same_examples_in_memory(stories, tmp_path):
    for number in range(3):
        mq.data.write_examples(stories[0][100 * number :][:100], tmp_path / f"{number}.jsonl")
    streamed, in_memory = (
        trained(examples, valid=stories[1], epochs=2, restarts=1, jit=False)[0].model.get_weights()
        for examples in (mq.data.Shards([tmp_path]), stories[0][:300])
    )
    assert same_weights(streamed, in_memory)


@pytest.mark.parametrize("precision", ["mixed_float16", "mixed_bfloat16"])
def test_mixed_precision_learns_and_stays_inside_fit(stories, precision):
    seen = set()

    class Spy(keras.callbacks.Callback):
        def on_train_begin(self, logs=None):
            seen.update(layer.dtype_policy.name for layer in self.model.layers)
            seen.add(type(self.model.optimizer).__name__)

    answerer, _ = trained(stories[0], epochs=25, restarts=1, precision=precision, callbacks=[Spy()])
    assert precision in seen
    assert ("LossScaleOptimizer" in seen) == (precision == "mixed_float16")
    assert answerer.evaluate(stories[1])["accuracy"] >= 0.95
    assert keras.config.dtype_policy().name == "float32"
    assert {layer.compute_dtype for layer in answerer.model.layers} == {"float32"}


@pytest.mark.parametrize(
    ("gpus", "policy"),
    [
        ([], "float32"),
        ([(6, 1)], "float32"),
        ([(7, 5), (9, 0)], "mixed_float16"),
        ([(8, 0)], "mixed_bfloat16"),
    ],
)
def test_the_oldest_gpu_decides_the_default_precision(rooms, monkeypatch, gpus, policy):
    monkeypatch.setattr(tf.config, "get_visible_devices", lambda _: gpus)
    monkeypatch.setattr(tf.config.experimental, "get_device_details", lambda gpu: {"compute_capability": gpu})
    assert chosen_precision(rooms.model, None) == policy
    assert chosen_precision(rooms.model, "float32") == "float32"


def test_a_model_of_your_own_trains_on_one_example():
    examples = [mq.Example("Who?", "Ana left.", ("Ana",))]
    task = mq.tasks.StoryQA.from_examples(examples)
    encoders = mq.models.encoders
    inputs, words = encoders.inputs_of(task.spec), encoders.word_embedding(task.spec, 4)
    state = mq.layers.KeyValueMemory()(
        *(encoders.sentence_encoder(inputs[k], words) for k in ("question", "story"))
    )
    answerer = mq.Answerer(task, keras.Model(inputs, {"logits": encoders.label_head(state, task.spec)}))
    answerer.fit(examples, verbose=False)
    assert answerer.ask("Who?", "Ana left.").text == "Ana"


@pytest.mark.parametrize(
    ("settings", "message"),
    [({"epocs": 1}, "choose from: epochs"), ({"epochs": 0}, "above 0"), ({"epochs": "x"}, "a whole number")],
)
def test_a_wrong_setting_is_named(settings, message):
    with pytest.raises(mq.InputError, match=message):
        mq.Recipe().but(**settings)
