"""Searching a model's settings with keras-tuner."""

import gc
import tempfile
import warnings
import weakref
from collections.abc import Callable, MutableMapping, Sequence
from typing import Any, NamedTuple

import keras
import keras_tuner
import tensorflow as tf

from keras_memqa import catalog, models
from keras_memqa.answerer import Answerer
from keras_memqa.data import Example, Examples, Shards, hold_out
from keras_memqa.errors import Diverged, InputError, check_name
from keras_memqa.recipe import SETTINGS, Between
from keras_memqa.tasks import Task
from keras_memqa.trainable import QAModel
from keras_memqa.training.runs import validation_rank

_RANDOM_TRIALS = 5


class HyperModel(keras_tuner.HyperModel):
    """A task's model with the `SEARCH` beside its builder, for any of keras-tuner's tuners.

    The objective is `val_accuracy` or `val_loss`. Given examples, `tuner.search` takes `Answerer.fit`'s
    arguments, and a trial is one run unless `restarts` is given. Given tensors, it takes Keras's.

    Args:
        task: The task.
        model: The model's name, or the task's default.
        seed: The same for every trial, so that all have one validation set. Each further execution of a
            trial starts from other weights.
        fixed: Options and training settings that are not to be searched.
    """

    def __init__(self, task: Task, model: str | None = None, seed: int = 0, **fixed: Any) -> None:
        super().__init__()
        self._architecture = catalog.architecture_for(task, model)
        self.task = task.for_model(self._architecture.builder)
        self.model = model
        self.seed = seed
        self.fixed = {"restarts": 1} | fixed
        self._builds: MutableMapping[keras_tuner.HyperParameters, int] = weakref.WeakKeyDictionary()
        if not models.beside(self._architecture.builder, "SEARCH", {}):
            raise InputError(f"{model} has no weights and no settings, so there is nothing to tune")
        for name in fixed:
            check_name("setting", name, [*self._architecture.options, *SETTINGS])

    def settings(self, hp: keras_tuner.HyperParameters) -> dict[str, Any]:
        """The options and training settings that `hp` stands for."""
        builder = self._architecture.builder
        defaults = models.defaults(builder, self.task.name)
        searched = {}
        for name, values in models.beside(builder, "SEARCH", {}).items():
            if name in self.fixed or name not in (*self._architecture.options, *SETTINGS):
                continue
            if isinstance(values, Between):
                exact = hp.Float(name, *values, sampling="log", default=defaults[name])
                searched[name] = float(f"{exact:.2g}")
            else:
                choices = list(dict.fromkeys([*values, defaults[name]]))
                searched[name] = hp.Choice(name, choices, default=defaults[name])
        return searched | self.fixed

    def build(self, hp: keras_tuner.HyperParameters) -> keras.Model:
        """The model, compiled with `hp`'s training settings as its recipe."""
        settings = self.settings(hp)
        execution = self._builds.get(hp, 0)
        self._builds[hp] = execution + 1
        options = {name: value for name, value in settings.items() if name not in SETTINGS}
        model = Answerer.build(self.task, self.model, self.seed + execution, **options).model
        model.recipe = model.recipe.but(**self._training_settings(hp))
        model.compile()
        return model

    def _training_settings(self, hp: keras_tuner.HyperParameters) -> dict[str, Any]:
        return {name: value for name, value in self.settings(hp).items() if name in SETTINGS}

    def fit(
        self, hp: keras_tuner.HyperParameters, model: keras.Model, *data: Any, **arguments: Any
    ) -> keras.callbacks.History:
        """`Answerer.fit` on examples, or `model.fit` on a dataset or arrays."""
        if "x" in arguments or (data and isinstance(data[0], tf.data.Dataset | dict)):
            return model.fit(*data, **arguments)
        return self._fit_examples(hp, model, *data, **arguments)

    def _fit_examples(
        self,
        hp: keras_tuner.HyperParameters,
        model: keras.Model,
        train: Examples = (),
        valid: Sequence[Example] | None = None,
        validation_data: Sequence[Example] | None = None,
        validation_split: float = 0.0,
        callbacks: Sequence[keras.callbacks.Callback] = (),
        initial_epoch: int = 0,
        **arguments: Any,
    ) -> keras.callbacks.History:
        valid = valid or validation_data
        if validation_split:
            if valid or isinstance(train, Shards) or not 0 < validation_split < 1:
                raise InputError(
                    "validation_split is a share, for a list of examples with no validation_data"
                )
            train, valid = hold_out(train, validation_split, self.seed)
        if initial_epoch:  # Hyperband has loaded an earlier round's weights
            arguments |= {"epochs": max(arguments["epochs"] - initial_epoch, 1), "linear_start": 0}
        history = keras.callbacks.History()
        self.trained(hp, model, train, valid, callbacks=[*callbacks, history], **arguments)
        return history

    def trained(
        self, hp: keras_tuner.HyperParameters, model: keras.Model, *data: Any, **arguments: Any
    ) -> Answerer:
        """`model`, from `build(hp)`, after `Answerer.fit` with `hp`'s training settings."""
        if not isinstance(model, QAModel):  # from a subclass's own `build`, so it carries no recipe
            arguments = self._training_settings(hp) | arguments
        answerer = Answerer(self.task, model)
        arguments.setdefault("seed", self.seed)
        answerer.fit(*data, **arguments)
        return answerer


class Trial(NamedTuple):
    """A trial's settings, and the figures of the epoch that it kept.

    None is kept if it diverged, or if its training was undone for making the answers worse.
    """

    settings: dict[str, Any]
    kept: dict[str, Any] | None
    was_undone: bool = False

    @property
    def rank(self) -> tuple[float, float]:
        return validation_rank(self.kept) if self.kept else (-1.0, 0.0)


def search(
    hypermodel: HyperModel, trials: int, report: Callable[[Trial], None], *data: Any, **arguments: Any
) -> tuple[Trial, Answerer]:
    """The best of a Bayesian search whose first trial is the defaults. The rest is for `Answerer.fit`.

    keras-tuner's own files do not survive every kill, so they are thrown away. The seed decides the
    trials; with `checkpoints`, a second search meets the first one's trials already trained.
    """
    best: tuple[Trial, Answerer] | None = None

    class Tuner(keras_tuner.BayesianOptimization):
        def run_trial(self, trial: Any) -> dict[str, float]:
            nonlocal best
            gc.collect()  # the last trial's model and graphs, as the stock tuners do
            hp = trial.hyperparameters
            if len(self.oracle.trials) == 1:
                hp.values = {setting.name: setting.default for setting in hp.space}
            try:
                answerer = hypermodel.trained(hp, hypermodel.build(hp), *data, **arguments)
            except Diverged:
                report(Trial(hypermodel.settings(hp), None))
                return {"val_accuracy": 0.0}
            except Exception as error:  # the tuner would print it and go on
                raise keras_tuner.errors.FatalError from error
            kept = next((record for record in answerer.record["history"] if record.get("kept")), None)
            done = Trial(hypermodel.settings(hp), kept, was_undone=kept is None)
            report(done)
            if best is None or done.rank > best[0].rank:
                best = done, answerer
            return {"val_accuracy": kept["val_accuracy"] if kept else 0.0}

    with tempfile.TemporaryDirectory() as scratch, warnings.catch_warnings():
        warnings.filterwarnings("ignore", module="sklearn")  # few trials seldom fit its Gaussian process well
        seed = hypermodel.seed + 1  # to keras-tuner, 0 is no seed
        tuner = Tuner(hypermodel, "val_accuracy", trials, _RANDOM_TRIALS, seed=seed, directory=scratch)
        tuner.oracle.verbose = 0
        try:
            tuner.search()
        except keras_tuner.errors.FatalError as error:
            raise error.__cause__ or error from None
    if best is None:
        raise Diverged("the loss was not finite in any trial; try a lower learning_rate")
    return best
