import contextlib
import dataclasses
import itertools
import json
import logging
import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property, partial
from pathlib import Path
from typing import Any, Generic, Self, TypeVar, cast

import keras
import numpy as np

from keras_memqa import catalog, models, pages, serving, startup, storage
from keras_memqa.answer import Answer
from keras_memqa.data import Example, Examples
from keras_memqa.errors import InputError, check_name
from keras_memqa.models.stored import load_model
from keras_memqa.recipe import check_setting
from keras_memqa.serving import calibration
from keras_memqa.tasks import Task, growth
from keras_memqa.trainable import QAModel
from keras_memqa.training import devices
from keras_memqa.training.choices import choose
from keras_memqa.training.going_on.renumbering import NewEntries
from keras_memqa.training.going_on.stages import StagedTrainer, plan_stages
from keras_memqa.training.going_on.widening import widened
from keras_memqa.training.learning_curve import draw_learning_curve
from keras_memqa.training.precision import computes_in, with_precision
from keras_memqa.training.trainer import Trainer

logger = logging.getLogger(__name__)

_BATCH_QUESTIONS = 128

TaskType = TypeVar("TaskType", bound=Task)


class Answerer(Generic[TaskType]):
    """A task and a model: fit, evaluate, ask, save, export.

    Attributes:
        task: Turns text into the model's tensors and back.
        model: A functional `keras.Model`: a builder's, or any with the task's inputs and outputs.
        record: How it was last trained: the seed, the recipe, and each epoch's figures.
    """

    def __init__(self, task: TaskType, model: keras.Model) -> None:
        self.task = task
        self.model = model
        self.record: dict[str, Any] = {}
        self._seen = np.zeros(0, "uint64")
        # From `grow` until the next training: the task as it was, and what has been added to the weights.
        self._grown_from: Task | None = None
        self._new_entries: NewEntries = {}

    @classmethod
    def build(cls, task: TaskType, model: str | None = None, seed: int = 0, **options: Any) -> Self:
        """The task with a new model, chosen by name or by default, as the command line makes it.

        This calls `keras.utils.set_random_seed(seed)`. `options` go to the model's builder.
        """
        architecture = catalog.architecture_for(task, model)
        task = cast(TaskType, task.for_model(architecture.builder))
        defaults = models.defaults(architecture.builder, task.name)
        chosen = {name: defaults[name] for name in architecture.options}
        for name, value in options.items():
            check_name("option", name, architecture.options)
            chosen[name] = value if callable(value) else check_setting(name, value, defaults[name])
        keras.utils.set_random_seed(seed)
        try:
            return cls(task, getattr(models, architecture.builder)(task.spec, **chosen))
        except ValueError as error:
            raise InputError(f"{architecture.builder}: {error}") from error

    @classmethod
    def from_snapshot(cls, task: TaskType, snapshot: Path) -> Self:
        """The task with the model that `save` wrote beside it. `mq.load` finds and checks the snapshot."""
        model = load_model(snapshot / "model.keras")
        answerer = cls(task, QAModel.around(model, task.spec.objective, models.recipe_for(model, task.name)))
        answerer.record = json.loads((snapshot / "training.json").read_text())
        answerer._seen = np.load(snapshot / "seen.npy", allow_pickle=False)
        return answerer

    def fit(
        self,
        train: Examples = (),
        valid: Sequence[Example] | None = None,
        seed: int = 0,
        verbose: bool = True,
        *,
        precision: str | None = None,
        strategy: Any = None,
        checkpoints: str | Path | None = None,
        tensorboard: str | Path | None = None,
        callbacks: Sequence[keras.callbacks.Callback] = (),
        **settings: Any,
    ) -> list[dict[str, Any]]:
        """Trains from the present weights, keeps the best, and returns each epoch's figures.

        It is `keras.Model.fit` with the recipe's callbacks. What the model was compiled with is used.
        With enough validation examples it also calibrates `confidence`, which is all that a baseline needs.
        A model that `fit` has trained before first `grow`s, and is then trained as gently as will do.

        Args:
            train: The training examples, as a list or as `data.Shards`.
            valid: What chooses the best weights; by default a tenth of `train`, by whole stories.
            seed: Seeds the split and the shuffling. The weights and the dropout are seeded when
                the model is built: by `Answerer.build`, or by `keras.utils.set_random_seed`.
            verbose: Show a progress bar on standard error.
            precision: The Keras policy to train under; by default mixed on a GPU with tensor cores.
                `model` keeps its own.
            strategy: A `tf.distribute.Strategy`; by default the model's own, or `default_strategy()`.
            checkpoints: A folder in which each epoch is saved. A call with the same data, settings
                and first weights goes on from the last one.
            tensorboard: A folder for TensorBoard's logs.
            callbacks: Keras callbacks. Of a linear start, only a `LearningRateScheduler` hears.
            settings: Changes to the model's `Recipe`, such as `epochs=20`. `optimizer` may also be
                a Keras optimizer, and `learning_rate` a schedule.
        """
        callbacks = keras.tree.flatten(callbacks or [])
        has_work = bool(self.model.trainable_weights and (train or not self.task.answers_untrained))
        if has_work and self._is_trained:
            self.grow(train)
        elif has_work:
            growth.warn_of_new_answers(self.task, train, getattr(self.model, "output", ()))
        choices = choose(self.model, models.recipe_for(self.model, self.task.name), settings, callbacks)
        fingerprints = _fingerprints(itertools.chain(train, valid or ()))
        if has_work:
            strategy = strategy or devices.strategy_of(self.model) or devices.default_strategy()
            precision = devices.chosen_precision(self.model, precision)
            rehearsal = None
            if self._grown_from:
                rehearsal = partial(growth.with_rehearsal, self._grown_from, self.predict)
            stores = self.task.for_training(self.model).stores(train, valid, seed, rehearsal)
            objective = self.task.spec.objective
            may_undo = self.task.keeps_better_start
            if self._is_trained:
                is_given_again = np.isin(self._seen, fingerprints)
                stages = plan_stages(
                    self.task, stores, choices, settings, callbacks, self._new_entries, is_given_again
                )
                trainer: Trainer = StagedTrainer(
                    self.model, objective, stores, stages, seed, precision, strategy
                )
                may_undo |= stages.is_gentle
            else:
                trainer = Trainer(self.model, objective, stores, choices, seed, precision, strategy)
            history: list[dict[str, Any]] = []
            with self._undone_if_worse((stores.held_out or train) if may_undo else (), history):
                history += trainer.train(verbose, checkpoints, tensorboard, callbacks)
                self._report(history)
            if any(record.get("kept") for record in history):
                self._grown_from = None
                self._new_entries = {}
            self.record = {
                "seed": seed,
                "recipe": dataclasses.asdict(trainer.choices.recipe),
                "precision": precision,
                "fingerprint": trainer.fingerprint,
                "history": history,
            }
            held_out = stores.held_out
        else:
            self.record = {"seed": seed, "history": []}
            held_out = valid or list(itertools.islice(train, calibration.MOST_EXAMPLES))
            self.task.check(held_out)
        self._calibrate(held_out)
        self._seen = np.union1d(self._seen, fingerprints)
        return self.record["history"]

    def grow(self, examples: Examples = ()) -> None:
        """Adds the examples' new words and answers to a trained model, which still answers as it did.

        If there are any, `task` and `model` become new objects. `fit` does this by itself; call it where
        Keras's own `fit` has trained the weights, or is to go on with them.
        """
        earlier = self._grown_from or self.task
        task = growth.grown(self.task, examples)
        if task is not self.task and self.model.weights:
            self.model, self._new_entries = widened(self.model, self.task, task, self._new_entries)
            growth.report(self.task, task, examples, self.model.output)
            self.task = cast(TaskType, task)
            vars(self).pop("_graph", None)
        self._grown_from = earlier

    @property
    def _is_trained(self) -> bool:
        return bool(self.record.get("history")) or self._grown_from is not None

    @contextlib.contextmanager
    def _undone_if_worse(self, judges: Examples, history: list[dict[str, Any]]) -> Iterator[None]:
        """For a model that starts out trained: by its answers, since no epoch is judged before the first."""
        if not judges:
            yield
            return
        sample = list(itertools.islice(judges, calibration.MOST_EXAMPLES))
        start = [weight.numpy() for weight in self.model.trainable_weights]
        before = self._accuracy(sample)
        yield
        after = self._accuracy(sample)
        logger.info(
            "Of %d questions, %.1f%% were right before and %.1f%% after.",
            len(sample),
            100 * before,
            100 * after,
        )
        if after < before:
            logger.warning("Training made the answers worse, so the weights are left as they were.")
            for weight, value in zip(self.model.trainable_weights, start, strict=True):
                weight.assign(value)
            for record in history:
                record.pop("kept", None)

    def _accuracy(self, examples: Sequence[Example]) -> float:
        return float(np.mean(self.task.accuracy(examples, self.predict(examples))))

    def _report(self, history: list[dict[str, Any]]) -> None:
        kept = next(record for record in history if record.get("kept"))
        figure = f"{kept['val_accuracy']:.1%} on {self.task.validation_measures}"
        logger.info("Kept epoch %d of run %d: %s.", kept["epoch"], kept["run"], figure)

    def _calibrate(self, held_out: Sequence[Example]) -> None:
        if len(held_out) >= calibration.FEWEST_EXAMPLES:
            sample = held_out[:: math.ceil(len(held_out) / calibration.MOST_EXAMPLES)]
            answers = self.predict(sample)
            confidence, right = _answered(answers, self.task.accuracy(sample, answers))
            self.record["calibration"] = calibration.fit_calibration(confidence, right)

    def ask(
        self,
        question: str = "",
        context: str | Path | Sequence[str] = "",
        candidates: Sequence[str] = (),
        image: str | Path = "",
    ) -> Answer:
        """Answers one question.

        Args:
            question: The question; for `cloze`, a sentence with a blank; for `classify` and `tag`, the text.
            context: Its story, article or passage: a text, or a list of sentences.
            candidates: For `cloze` and `select`, what to choose from; by default it is found in `context`.
            image: For `visual`, the path of a PNG or JPEG.
        """
        context = str(context) if isinstance(context, str | Path) else "\n\n".join(context)
        candidates = candidates.splitlines() if isinstance(candidates, str) else candidates
        return self.predict([self.task.to_example(question, context, tuple(candidates), str(image))])[0]

    def predict(self, examples: Sequence[Example]) -> list[Answer]:
        """Answers many questions, in batches."""
        # Examples of like length, or of one picture, go together.
        order = sorted(
            range(len(examples)), key=lambda row: (len(examples[row].context), examples[row].image)
        )
        answers: dict[int, Answer] = {}
        for start in range(0, len(examples), _BATCH_QUESTIONS):
            rows = order[start : start + _BATCH_QUESTIONS]
            answers.update(zip(rows, self._answer_batch([examples[row] for row in rows]), strict=True))
        return [answers[row] for row in range(len(examples))]

    def _answer_batch(self, examples: Sequence[Example]) -> Iterator[Answer]:
        request = self.task.request(examples)
        response = {name: column.numpy() for name, column in self.respond(*request.values()).items()}
        for row, example in enumerate(examples):
            try:
                answer = self.task.to_answer({name: column[row] for name, column in response.items()})
            except InputError as error:
                raise InputError(f"{example.image or example.where}: {error}") from None
            yield dataclasses.replace(answer, asked=example)

    def evaluate(self, examples: Sequence[Example], html: str | Path | None = None) -> dict[str, Any]:
        """`count`, `accuracy`, the task's own metrics, and what may flatter or hurt them.

        `calibration_error` is how far the confidence of the answers given is from their accuracy.
        `seen_in_training` counts the examples that `fit` was given too, and `accuracy_unseen` leaves
        those out. `truncated` counts the stories that the model had no room for.
        With `html`, the figures and the most confident mistakes are also written to that page.
        """
        if not examples:
            raise InputError("there are no examples to evaluate on")
        self.task.check(examples)
        answers = self.predict(examples)
        scores = {
            name: np.array(values, float) for name, values in self.task.score(examples, answers).items()
        }
        weights = scores.pop("weight", np.ones(len(examples)))
        right = scores["accuracy"]
        is_unseen = ~np.isin(_fingerprints(examples), self._seen)
        confidence, answered_right = _answered(answers, right)

        figures: dict[str, Any] = {"count": len(examples)}
        figures |= {name: float(np.average(values, weights=weights)) for name, values in scores.items()}
        figures["calibration_error"] = None
        if confidence:
            figures["calibration_error"] = calibration.calibration_error(confidence, answered_right)
        figures["seen_in_training"] = int((~is_unseen).sum())
        figures["accuracy_unseen"] = None
        if is_unseen.any():
            figures["accuracy_unseen"] = float(np.average(right[is_unseen], weights=weights[is_unseen]))
        figures["truncated"] = sum(answer.left_out > 0 for answer in answers)
        if html:
            mistakes = [answer for answer, share in zip(answers, right, strict=True) if share < 1]
            pages.write(html, pages.evaluation_page(figures, mistakes))
        return figures

    def with_task(self, task: TaskType) -> Self:
        """The same weights with another task, such as `task.with_facts(facts)`. It must fit them."""
        if self.model.weights:
            growth.check_fits(task, self.task)
        answerer = type(self)(task, self.model)
        answerer.record = self.record
        answerer._seen = self._seen
        answerer._grown_from = self._grown_from
        answerer._new_entries = self._new_entries
        return answerer

    def save(self, folder: str | Path) -> None:
        """Writes a model folder. An earlier model there is replaced, whole or not at all."""
        with storage.writing(Path(folder), self.task.name) as snapshot:
            self._network.save(snapshot / "model.keras")
            self.task.save(snapshot)
            np.save(snapshot / "seen.npy", self._seen)
            (snapshot / "training.json").write_text(json.dumps(self.record, indent=1))
            if self.record.get("history"):
                draw_learning_curve(self.record["history"], snapshot / "learning_curve.png")

    def export(self, base: str | Path) -> Path:
        """Writes a float32 SavedModel for TF Serving as `base/1`, `base/2`, ...; returns its folder."""
        if not computes_in(self.model, "float32"):
            exact = Answerer(self.task, with_precision(self.model, "float32"))
            exact.record = self.record
            return exact.export(base)
        return serving.export(self.task, self._network, self.respond, Path(base))

    @property
    def _network(self) -> keras.Model:
        """The layers and weights alone: the task has the objective, and no optimizer is stored."""
        return self.model.plain() if isinstance(self.model, QAModel) else self.model

    def respond(self, *columns: Any) -> dict[str, Any]:
        """The graph of `ask` and the export: from a string tensor for each of the task's `request_fields`."""
        return calibration.calibrated(self._graph(*columns), self.record.get("calibration"))

    @cached_property
    def _graph(self) -> Callable[..., dict[str, Any]]:
        with startup.collecting_no_garbage():
            return self.task.graph(self.model)


def _answered(answers: Sequence[Answer], right: Iterable[float]) -> tuple[list[float], list[float]]:
    """The confidence of each answer that is not null, and how right it is."""
    pairs = [(answer.confidence, share) for answer, share in zip(answers, right, strict=True) if answer.text]
    return [confidence for confidence, _ in pairs], [share for _, share in pairs]


def _fingerprints(examples: Iterable[Example]) -> np.ndarray:
    return np.fromiter((example.fingerprint() for example in examples), "uint64")
