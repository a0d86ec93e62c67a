import keras
import numpy as np
import pytest

import keras_memqa as mq
from keras_memqa.training.callbacks import KeepBest


def trained(examples, seed=0, valid=None, **settings):
    answerer = mq.Answerer.build(mq.tasks.StoryQA.from_examples(examples), "kv_memnn", seed, hops=1)
    return answerer, answerer.fit(examples, valid, seed, verbose=False, **settings)


def test_the_same_seed_gives_the_same_weights(stories):
    first, again, other = (
        trained(stories[1], seed, epochs=2, restarts=2)[0].model.get_weights() for seed in (1, 1, 2)
    )
    assert all((one == two).all() for one, two in zip(first, again, strict=True))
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


def test_a_nan_stops_the_run_and_keeps_the_best_weights(stories, monkeypatch, caplog):
    kept = []

    def poison(self, epoch, logs=None):
        if epoch == 2:
            kept.extend(self.best_weights)
            self.model.network.set_weights([weight * np.nan for weight in kept])

    monkeypatch.setattr(KeepBest, "on_epoch_begin", poison)
    answerer, history = trained(stories[1], epochs=9, restarts=1)
    assert len(history) == 2
    assert "not finite in epoch 3" in caplog.text
    assert all((now == then).all() for now, then in zip(answerer.model.get_weights(), kept, strict=True))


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
