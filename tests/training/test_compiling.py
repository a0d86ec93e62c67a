from types import SimpleNamespace

import pytest

import keras_memqa as mq
from keras_memqa.batching.buckets import Epochs
from keras_memqa.trainable import QAModel
from keras_memqa.training.choices import choose
from keras_memqa.training.compiling import CompileAfterTrial, is_worth_a_trial
from keras_memqa.training.runs import Runs

SOLVED = {"loss": 0.0, "val_loss": 0.0, "val_accuracy": 1.0}
UNSOLVED = {"loss": 1.0, "val_loss": 1.0, "val_accuracy": 0.5}


def built(examples, name="linked", **options):
    return mq.Answerer.build(mq.tasks.StoryQA.from_examples(examples), name, **options)


@pytest.mark.parametrize(
    ("epochs", "with_xla"),
    [
        ([UNSOLVED, SOLVED, SOLVED, SOLVED], [False, False, False, False]),
        ([UNSOLVED, UNSOLVED, SOLVED, SOLVED], [False, False, True, True]),
        ([UNSOLVED, SOLVED, UNSOLVED, SOLVED, SOLVED], [False, False, False, True, True]),
    ],
)
def test_xla_starts_once_a_run_is_not_about_to_end_and_then_stays(epochs, with_xla):
    runs = Runs(mq.Recipe(), linear_epochs=0)
    model = SimpleNamespace(train_functions=lambda _: (False, True))
    chosen = []
    for logs in epochs:
        callback = CompileAfterTrial(runs, batch_spec=None)  # a new one, as after resuming
        callback.set_model(model)
        callback.on_train_begin()
        callback.on_train_batch_begin(0)
        chosen.append(model.train_function)
        runs.end_epoch(logs)
    assert chosen == with_xla


def test_only_linked_on_little_data_waits_and_only_if_xla_was_not_asked_for(stories):
    linked, other = built(stories[1]), built(stories[1], "memn2n")
    linked.model.compile()
    other.model.compile()
    small = Epochs(linked.task.stores(stories[1], None, 0).training, 32, seed=0)
    assert is_worth_a_trial(linked.model, small)
    assert not is_worth_a_trial(other.model, small)
    assert not is_worth_a_trial(linked.model, SimpleNamespace(shapes=1, cells=10 * small.cells))
    assert not is_worth_a_trial(linked.model, SimpleNamespace(shapes=2, cells=small.cells))

    assert choose(linked.model, mq.Recipe(), {}, []).may_compile_later
    assert not choose(linked.model, mq.Recipe(), {"jit": True}, []).may_compile_later
    linked.model.compile(jit_compile=True)
    assert not choose(linked.model, mq.Recipe(), {}, []).may_compile_later


def test_a_trial_learns_without_xla_and_leaves_no_step_of_its_own_behind(stories, monkeypatch):
    jit_options = []
    make_function = QAModel._make_function

    def noting_use(model, step):
        function, jit = make_function(model, step), model.jit_compile
        return lambda iterator: jit_options.append(jit) or function(iterator)

    monkeypatch.setattr(QAModel, "_make_function", noting_use)
    answerer = built(stories[1], rounds=1)
    first, second = answerer.fit(stories[1], verbose=False, epochs=2, restarts=1)
    assert set(jit_options) == {False}
    assert second["loss"] < first["loss"]
    assert answerer.model.train_function is None
