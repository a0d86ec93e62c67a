import shlex
import subprocess
import sys
import time

import keras_tuner
import pytest

import keras_memqa as mq
from keras_memqa import catalog
from keras_memqa.recipe import Between
from tests.processes import cli

ARCHITECTURES = [architecture for models in catalog.MODELS.values() for architecture in models.values()]


@pytest.mark.parametrize("builder", sorted({one.builder for one in ARCHITECTURES if one.options}))
def test_each_search_space_names_settings_and_holds_their_defaults(builder):
    # Builders in one file share its space.
    search = mq.models.beside(builder, "SEARCH", None)
    sharing = [
        one.builder for one in ARCHITECTURES if mq.models.beside(one.builder, "SEARCH", None) is search
    ]
    defaults = {
        name: value for one in [*sharing, builder] for name, value in mq.models.defaults(one, "").items()
    }
    for name, values in search.items():
        assert (
            values.low <= defaults[name] <= values.high
            if isinstance(values, Between)
            else defaults[name] in values
        )


@pytest.mark.parametrize(
    ("kind", "options"),
    [
        (keras_tuner.RandomSearch, {"max_trials": 2}),
        (keras_tuner.BayesianOptimization, {"max_trials": 3, "num_initial_points": 2}),
        (keras_tuner.Hyperband, {"max_epochs": 2, "factor": 2}),
    ],
)
def test_the_stock_tuners_give_back_the_best_model(kind, options, stories, tmp_path):
    task, train, valid = mq.tasks.StoryQA.from_examples(stories[0]), stories[0][:100], stories[1]
    hypermodel = mq.HyperModel(task, "kv_memnn", hops=1, jit=False)
    tuner = kind(hypermodel, "val_accuracy", seed=1, directory=tmp_path, **options)
    tuner.search(train, validation_data=valid, epochs=2, verbose=0)
    trials = tuner.oracle.get_best_trials(99)
    assert len(trials) > 1
    assert {trial.status for trial in trials} == {"COMPLETED"}
    best = mq.Answerer(task, tuner.get_best_models()[0])
    assert best.evaluate(valid)["accuracy"] == pytest.approx(trials[0].score)


def test_keras_tuner_s_guide_works_as_written(stories, tmp_path):
    task = mq.tasks.StoryQA.from_examples(stories[1])
    hypermodel = mq.HyperModel(task, "kv_memnn", hops=1, jit=False)
    runs = []

    class Tuner(keras_tuner.RandomSearch):
        def run_trial(self, *args, **kwargs):
            histories = super().run_trial(*args, **kwargs)
            runs.extend(history.history for history in histories)
            return histories

    tuner = Tuner(hypermodel, "val_accuracy", 1, executions_per_trial=2, directory=tmp_path)
    tuner.search(stories[1], validation_split=0.07, epochs=1, verbose=0)
    assert runs[0]["loss"] != runs[1]["loss"]
    _, held_out = mq.data.hold_out(stories[1], 0.07)
    _, accuracy = tuner.get_best_models()[0].evaluate(task.dataset(held_out), verbose=0)
    assert accuracy == pytest.approx(max(run["val_accuracy"][0] for run in runs))

    hp = tuner.get_best_hyperparameters()[0]
    model = hypermodel.build(hp)
    history = hypermodel.fit(hp, model, task.dataset(stories[1], seed=0), epochs=2, verbose=0).history
    assert history["loss"][1] < history["loss"][0]
    assert float(model.optimizer.learning_rate) == pytest.approx(hypermodel.settings(hp)["learning_rate"])


def test_a_killed_search_goes_on_and_its_command_trains_the_best_model_again(stories, tmp_path):
    mq.data.write_examples(stories[1], tmp_path / "my stories.jsonl")
    tune = [
        "tune",
        "story",
        "--model",
        "kv_memnn",
        "--train",
        "my stories.jsonl",
        "--out",
        "m",
        "--trials",
        "3",
    ]
    tune += ["--set", "epochs=4", "--set", "hops=1", "--set", "jit=false"]
    with subprocess.Popen([sys.executable, "-m", "keras_memqa", *tune], cwd=tmp_path) as first:
        while len(list(tmp_path.glob("m/tuning/*.npz"))) < 2 and first.poll() is None:
            time.sleep(0.005)
        first.kill()
    written = {path: path.stat().st_mtime_ns for path in tmp_path.glob("m/tuning/*.npz")}
    first_trial = min(written, key=written.get)

    printed = cli(*tune, cwd=tmp_path).stdout
    assert first_trial.stat().st_mtime_ns == written[first_trial]
    assert len(list(tmp_path.glob("m/tuning/*.npz"))) == printed.count("%") == 3
    assert printed.count("best: ") == 1
    best = mq.load(tmp_path / "m").record
    cli(*shlex.split(printed.splitlines()[-1])[1:], cwd=tmp_path)
    assert mq.load(tmp_path / "m").record == best
