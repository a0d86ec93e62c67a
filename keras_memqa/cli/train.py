"""The commands that train a model."""

import logging
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Any

from typer import Option

from keras_memqa import catalog, storage
from keras_memqa.cli import terminal
from keras_memqa.cli.going_on import GoingOn
from keras_memqa.cli.job import Job
from keras_memqa.cli.options import with_options_of
from keras_memqa.errors import InputError

logger = logging.getLogger(__name__)


@with_options_of(Job)
def train(
    *,
    start: Annotated[
        Path | None,
        Option("--from", metavar="DIR", help="Go on from this trained model, or from one of the zoo."),
    ] = None,
    **options: Any,
) -> None:
    """Train a model and save it. If it is stopped, the same command goes on from the last epoch."""
    job = GoingOn(**options, start=start) if start else Job(**options)
    is_chief = _join_cluster(job)
    task, examples, arguments = job.prepare()
    from keras_memqa.training import checkpoint

    answerer = job.answerer(task)
    with _resumable():
        answerer.fit(
            examples, seed=job.seed, checkpoints=job.out / storage.UNFINISHED, **arguments, **job.recipe
        )
    if is_chief:
        _save(answerer, job)
        checkpoint.remove(job.out / storage.UNFINISHED, answerer.record.get("fingerprint", "untrained"))


@with_options_of(Job)
def tune(
    *,
    trials: Annotated[int, Option(min=1, metavar="N", help="How many settings to try.")] = 10,
    **options: Any,
) -> None:
    """Try settings, and save the best model. The same command, or one with more trials, goes on."""
    job = Job(**options)
    if not job.has_something_to_learn:
        raise InputError("there is nothing to tune without examples: give --train PATH")
    is_chief = _join_cluster(job)
    task, examples, arguments = job.prepare()
    from keras_memqa import tuning

    hypermodel = tuning.HyperModel(task, job.model_name, job.seed, **job.options, **job.recipe)
    done: list[tuning.Trial] = []

    def report(trial: tuning.Trial) -> None:
        done.append(trial)
        logger.info("Trial %d of %d is done.", len(done), trials)

    with _resumable():
        best, answerer = tuning.search(
            hypermodel, trials, report, examples, checkpoints=job.out / storage.TUNING, **arguments
        )
    if is_chief:
        _save(answerer, job)
        terminal.print_table(
            [_row(n, trial, trial is best, hypermodel.fixed) for n, trial in enumerate(done, 1)]
        )
        print(f"\n{terminal.plain(job.as_train_command(best.settings))}")


def _row(number: int, trial: Any, is_best: bool, fixed: dict[str, Any]) -> dict[str, Any]:
    kept = trial.kept
    failure = "undone" if trial.was_undone else "diverged"
    return {
        "trial": f"best: {number}" if is_best else number,
        "val_accuracy": f"{kept['val_accuracy']:.1%}" if kept else failure,
        "val_loss": f"{kept['val_loss']:.4f}" if kept else "",
        **{name: value for name, value in trial.settings.items() if name not in fixed},
    }


def _join_cluster(job: Job) -> bool:
    """Whether this process is the one that writes. Workers must meet before TensorFlow does anything else."""
    if "TF_CONFIG" not in os.environ:
        return True
    from keras_memqa.training import devices

    logger.info("Waiting for the workers in TF_CONFIG.")
    worker, _ = devices.worker_of(devices.default_strategy())
    if worker:
        job.save_facts = None
    return worker == 0


@contextmanager
def _resumable() -> Iterator[None]:
    try:
        yield
    except KeyboardInterrupt:
        logger.info("Stopped. The same command goes on from the last finished epoch.")
        raise


def _save(answerer: Any, job: Job) -> None:
    from keras_memqa.training import checkpoint

    answerer.record = job.columns.in_record(answerer.record)
    answerer.save(job.out)
    checkpoint.remove(job.out / storage.UNFINISHED, catalog.VECTORS_CHECKPOINT)
    if curve := next(job.out.glob("*/learning_curve.png"), None):
        logger.info("Saved to %s. The learning curve is %s.", job.out, curve)
    else:
        logger.info("Saved to %s.", job.out)
