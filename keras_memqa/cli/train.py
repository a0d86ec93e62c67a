"""The commands that write a model."""

import inspect
import logging
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Annotated, Any

from typer import Option

import keras_memqa as mq
from keras_memqa import storage
from keras_memqa.cli import sources, terminal
from keras_memqa.cli.job import Job
from keras_memqa.cli.options import ModelFolder
from keras_memqa.errors import InputError

logger = logging.getLogger(__name__)


def _with_job_options(command: Callable[..., None]) -> Callable[..., None]:
    """Shows Typer `Job`'s fields in place of the command's `**options`."""
    *own, _ = inspect.signature(command).parameters.values()
    command.__signature__ = inspect.Signature([*inspect.signature(Job).parameters.values(), *own])  # type: ignore[attr-defined]
    return command


@_with_job_options
def train(**options: Any) -> None:
    """Train a model and save it. If it is stopped, the same command goes on from the last epoch."""
    job = Job(**options)
    is_chief = _join_cluster(job)
    task, examples, arguments = job.prepare()
    from keras_memqa.training import checkpoint

    answerer = mq.Answerer.build(task, job.model, job.seed, **job.options)
    with _resumable():
        answerer.fit(
            examples, seed=job.seed, checkpoints=job.out / storage.UNFINISHED, **arguments, **job.recipe
        )
    if is_chief:
        _save(answerer, job)
        checkpoint.remove(job.out / storage.UNFINISHED, answerer.record.get("fingerprint", "untrained"))


@_with_job_options
def tune(
    *,
    trials: Annotated[int, Option(min=1, metavar="N", help="How many settings to try.")] = 10,
    **options: Any,
) -> None:
    """Try settings, and save the best model. The same command, or one with more trials, goes on."""
    job = Job(**options)
    if not job.train and job.task != "knowledge":
        raise InputError("there is nothing to tune without examples: give --train PATH")
    is_chief = _join_cluster(job)
    task, examples, arguments = job.prepare()
    from keras_memqa import tuning

    hypermodel = tuning.HyperModel(task, job.model, job.seed, **job.options, **job.recipe)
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
    return {
        "trial": f"{'best: ' * is_best}{number}",
        "val_accuracy": f"{kept['val_accuracy']:.1%}" if kept else "diverged",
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
        job.knowledge.save_facts = None
    return worker == 0


@contextmanager
def _resumable() -> Iterator[None]:
    try:
        yield
    except KeyboardInterrupt:
        logger.info("Stopped. The same command goes on from the last finished epoch.")
        raise


def _save(answerer: Any, job: Job) -> None:
    answerer.save(job.out)
    curves = [f" The learning curve is {curve}." for curve in job.out.glob("*/learning_curve.png")]
    logger.info("Saved to %s.%s", job.out, "".join(curves))


def update(
    folder: ModelFolder,
    facts: sources.Facts = None,
    table: sources.Table = None,
    key: sources.Key = None,
    split: sources.Split = None,
    documents: sources.Documents = None,
    entities: sources.Entities = None,
    extract: sources.Extract = False,
    save_facts: sources.SaveFacts = None,
    add: Annotated[bool, Option("--add", help="Keep the facts that it has, and add these.")] = False,
) -> None:
    """Replace a model's knowledge or add to it, and keep its weights."""
    knowledge = sources.Sources(facts, table, key, split, documents, entities, extract, save_facts)
    knowledge.check()
    if add and not knowledge.are_facts:
        raise InputError("--add takes facts; for documents, give the old and the new ones together")
    task, _ = storage.open_model(folder)
    if task != "knowledge":
        raise InputError(f"{folder}: a {task} model holds no knowledge to update")
    if knowledge.are_facts:
        read = knowledge.read_facts()
        answerer = mq.load(folder)
        updated = answerer.task.with_more_facts(read) if add else answerer.task.with_facts(read)
    else:
        texts, names = knowledge.read_documents()
        answerer = mq.load(folder)
        updated = answerer.task.with_documents(texts, names)
    answerer.with_task(updated).save(folder)
    before, after = answerer.task.index.names.count, updated.index.names.count
    logger.info(
        "Updated %s: %s entities, from %s. Export again to serve it.", folder, f"{after:,}", f"{before:,}"
    )
