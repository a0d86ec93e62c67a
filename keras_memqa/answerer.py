import dataclasses
import itertools
import json
import math
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any, Self

import keras
import numpy as np

from keras_memqa import catalog, models, pages, serving, storage
from keras_memqa.answer import Answer
from keras_memqa.data import Example, Examples
from keras_memqa.errors import InputError, check_name
from keras_memqa.recipe import check_setting
from keras_memqa.serving import calibration
from keras_memqa.tasks import Task
from keras_memqa.training import devices
from keras_memqa.training.learning_curve import draw_learning_curve
from keras_memqa.training.precision import is_float32, with_precision
from keras_memqa.training.trainer import Trainer

_BATCH_QUESTIONS = 128


class Answerer:
    """A task and a model: fit, evaluate, ask, save, export.

    Attributes:
        task: Turns text into the model's tensors and back.
        model: A plain functional `keras.Model`.
        record: How it was last trained: the seed, the recipe, and each epoch's figures.
    """

    def __init__(self, task: Task, model: keras.Model) -> None:
        self.task, self.model = task, model
        self.record: dict[str, Any] = {}
        self._seen = np.zeros(0, "uint64")

    @classmethod
    def build(cls, task: Task, model: str | None = None, seed: int = 0, **options: Any) -> Self:
        """The task with a new model, chosen by name or by default, as the command line makes it.

        This calls `keras.utils.set_random_seed(seed)`. `options` go to the model's builder.
        """
        architecture = catalog.architecture(task.name, model)
        builder, task = getattr(models, architecture.builder), task.for_model(architecture.builder)
        defaults = models.defaults(architecture.builder, task.name)
        for name, value in options.items():
            check_name("option", name, architecture.options)
            if not callable(value):
                check_setting(name, value, defaults[name])
        keras.utils.set_random_seed(seed)
        try:
            return cls(
                task, builder(task.spec, **{name: defaults[name] for name in architecture.options} | options)
            )
        except ValueError as error:
            raise InputError(f"{architecture.builder}: {error}") from error

    @classmethod
    def from_snapshot(cls, task: Task, snapshot: Path) -> Self:
        """The task with the model that `save` wrote beside it. `mq.load` finds and checks the snapshot."""
        model = keras.saving.load_model(snapshot / "model.keras", compile=False, safe_mode=True)
        answerer = cls(task, model)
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

        With enough validation examples it also calibrates `confidence`, which is all that a baseline needs.

        Args:
            train: The training examples, as a list or as `data.Shards`.
            valid: What chooses the best weights; by default a tenth of `train`, by whole stories.
            seed: Seeds the split and the shuffling. The weights and the dropout are seeded when
                the model is built: by `Answerer.build`, or by `keras.utils.set_random_seed`.
            verbose: Show a progress bar on standard error.
            precision: The Keras policy to train under; by default mixed on a GPU with tensor cores.
                `model` keeps its own.
            strategy: A `tf.distribute.Strategy`; by default `default_strategy()`.
            checkpoints: A folder in which each epoch is saved. A call with the same data, settings
                and first weights goes on from the last one.
            tensorboard: A folder for TensorBoard's logs.
            callbacks: Keras callbacks, which hear of each epoch after a linear start.
            settings: Changes to the model's `Recipe`, such as `epochs=20`.
        """
        recipe = models.recipe_for(self.model, self.task.name).but(**settings)
        held: Sequence[Example]
        if self.model.trainable_weights and (train or not self.task.answers_untrained):
            strategy = strategy or devices.default_strategy()
            precision = devices.chosen_precision(self.model, precision)
            trainer = Trainer(self.task, self.model, train, valid, recipe, seed, precision, strategy)
            history, held = trainer.train(verbose, checkpoints, tensorboard, callbacks), trainer.held_out
            self.record = {"seed": seed, "recipe": dataclasses.asdict(recipe), "precision": precision}
            self.record |= {"fingerprint": trainer.fingerprint, "history": history}
        else:
            self.record = {"seed": seed, "history": []}
            held = valid or list(itertools.islice(train, calibration.MOST_EXAMPLES))
            self.task.check(held)
        self._calibrate(held)
        self._seen = np.union1d(self._seen, _fingerprints(itertools.chain(train, valid or ())))
        return self.record["history"]

    def _calibrate(self, held: Sequence[Example]) -> None:
        if len(held) >= calibration.FEWEST_EXAMPLES:
            sample = held[:: math.ceil(len(held) / calibration.MOST_EXAMPLES)]
            answers = self.predict(sample)
            confidence, right = _answered(answers, self.task.score(sample, answers)["accuracy"])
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
        answers = {}
        by_length = sorted(
            range(len(examples)), key=lambda row: (len(examples[row].context), examples[row].image)
        )
        for start in range(0, len(examples), _BATCH_QUESTIONS):
            rows = by_length[start : start + _BATCH_QUESTIONS]
            request = self.task.request([examples[row] for row in rows])
            response = {name: column.numpy() for name, column in self._respond(*request.values()).items()}
            for place, row in enumerate(rows):
                try:
                    answer = self.task.to_answer({name: column[place] for name, column in response.items()})
                except InputError as error:
                    raise InputError(f"{examples[row].image or examples[row].where}: {error}") from None
                answers[row] = dataclasses.replace(answer, asked=examples[row])
        return [answers[row] for row in range(len(examples))]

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
        weight, right = scores.pop("weight", np.ones(len(examples))), scores["accuracy"]
        unseen = ~np.isin(_fingerprints(examples), self._seen)
        confidence, answered_right = _answered(answers, right)
        figures = {
            "count": len(examples),
            **{name: float(np.average(values, weights=weight)) for name, values in scores.items()},
            "calibration_error": calibration.calibration_error(confidence, answered_right)
            if confidence
            else None,
            "seen_in_training": int((~unseen).sum()),
            "accuracy_unseen": float(np.average(right, weights=weight * unseen)) if unseen.any() else None,
            "truncated": sum(answer.left_out > 0 for answer in answers),
        }
        if html:
            mistakes = [answer for answer, share in zip(answers, right, strict=True) if share < 1]
            pages.write(html, pages.evaluation_page(figures, mistakes))
        return figures

    def with_task(self, task: Task) -> Self:
        """The same weights with another task, such as `task.with_facts(facts)`."""
        answerer = type(self)(task, self.model)
        answerer.record, answerer._seen = self.record, self._seen
        return answerer

    def save(self, folder: str | Path) -> None:
        """Writes a model folder. An earlier model there is replaced, whole or not at all."""
        with storage.writing(Path(folder), self.task.name) as snapshot:
            self.model.save(snapshot / "model.keras")
            self.task.save(snapshot)
            np.save(snapshot / "seen.npy", self._seen)
            (snapshot / "training.json").write_text(json.dumps(self.record, indent=1))
            if self.record.get("history"):
                draw_learning_curve(self.record["history"], snapshot / "learning_curve.png")

    def export(self, base: str | Path) -> Path:
        """Writes a float32 SavedModel for TF Serving as `base/1`, `base/2`, ...; returns its folder."""
        if not is_float32(self.model):
            exact = Answerer(self.task, with_precision(self.model, "float32"))
            exact.record = self.record
            return exact.export(base)
        return serving.export(self.task, self.model, self._respond, Path(base))

    def _respond(self, *columns: Any) -> dict[str, Any]:
        return calibration.calibrated(self._graph(*columns), self.record.get("calibration"))

    @cached_property
    def _graph(self) -> Callable[..., dict[str, Any]]:
        return serving.serving_function(self.task, self.model)


def _answered(answers: Sequence[Answer], right: Iterable[float]) -> tuple[list[float], list[float]]:
    pairs = [(answer.confidence, share) for answer, share in zip(answers, right, strict=True) if answer.text]
    return [confidence for confidence, _ in pairs], [share for _, share in pairs]


def _fingerprints(examples: Iterable[Example]) -> np.ndarray:
    return np.fromiter((example.fingerprint() for example in examples), "uint64")
