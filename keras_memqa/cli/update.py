"""The command that changes a model's knowledge."""

import json
import logging
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any

from typer import Option

import keras_memqa as mq
from keras_memqa import catalog, storage
from keras_memqa.cli.columns import Columns
from keras_memqa.cli.options import Encoding, ModelFolder, with_options_of
from keras_memqa.cli.sources import Sources
from keras_memqa.errors import InputError

logger = logging.getLogger(__name__)


@with_options_of(Sources)
def update(
    folder: ModelFolder,
    *,
    add: Annotated[bool, Option("--add", help="Keep the knowledge that it has, and add this.")] = False,
    encoding: Encoding = None,
    **options: Any,
) -> None:
    """Replace a model's knowledge or add to it, and keep its weights, --key and --split."""
    sources = Sources(**options)
    sources.check()
    with storage.reading(folder) as stored:
        remembered = Columns.from_record(record_of(stored))
    if not catalog.models_taking(stored.task, sources.given()):
        raise InputError(f"{folder}: a {stored.task} model holds no knowledge to update")
    storage.check_target(folder)
    change = read_change(stored, sources, add, remembered, folder / storage.UNFINISHED)

    load = mq.load  # TensorFlow starts here, so that other updates do not wait for it
    from keras_memqa.training import checkpoint

    with storage.locked(folder):
        before = load(folder)
        after = before.with_task(change(before.task))
        columns = sources.columns
        if add:
            columns = Columns.from_record(before.record).joined(columns)
        after.record = columns.in_record(before.record)
        after.save(folder)
        checkpoint.remove(folder / storage.UNFINISHED, catalog.VECTORS_CHECKPOINT)
        if not add:
            _forget_training(folder)
    _report(folder, before.task, after.task, add)


def record_of(stored: storage.Stored) -> dict[str, Any]:
    return json.loads((stored.snapshot / "training.json").read_text())


def read_change(
    stored: storage.Stored, sources: Sources, add: bool, remembered: Columns, checkpoints: Path
) -> Callable[[Any], Any]:
    """Reads the files, and returns what turns the model's task into the new one."""
    kept_whole = catalog.source_kept_whole(stored.task, [file.name for file in stored.checksums])
    if kept_whole == "documents":
        return _read_change_of_passages(sources, add, checkpoints)
    if kept_whole:
        return _read_change_of_tables(sources, add, remembered)
    return _read_change_of_index(sources, add, remembered)


def _read_change_of_index(sources: Sources, add: bool, remembered: Columns) -> Callable[[Any], Any]:
    if not sources.are_facts:
        if add:
            raise InputError("for this model --add takes facts; give the old and the new documents together")
        documents, entities = sources.read_documents()
        return lambda task: task.with_documents(documents, entities)
    facts = sources.read_facts(remembered)
    if add:
        return lambda task: task.with_more_facts(facts)
    return lambda task: task.with_facts(facts)


def _read_change_of_tables(sources: Sources, add: bool, remembered: Columns) -> Callable[[Any], Any]:
    if sources.documents:
        raise InputError("this model holds tables, so its new knowledge must be --table or --facts")
    if sources.facts:
        facts = sources.read_facts(remembered)
        return lambda task: task.with_more_facts(facts) if add else task.with_facts(facts)
    tables = sources.read_tables(remembered)
    keys = sources.columns.key
    if add:
        return lambda task: task.with_more_tables(tables, [*keys, *task.keys])
    return lambda task: task.with_tables(tables, keys or task.keys)


def _read_change_of_passages(sources: Sources, add: bool, checkpoints: Path) -> Callable[[Any], Any]:
    if sources.given() != ["documents"]:
        raise InputError("this model holds passages, so its new knowledge must be --documents alone")
    documents, _ = sources.read_documents()
    if add:
        return lambda task: task.with_more_documents(documents, checkpoints=checkpoints)
    return lambda task: task.with_documents(documents, checkpoints=checkpoints)


def _forget_training(folder: Path) -> None:
    for name in storage.remove_checkpoints(folder):
        logger.info("Removed %s, whose checkpoints were of the earlier knowledge.", folder / name)


def _report(folder: Path, before: Any, after: Any, add: bool) -> None:
    (count, things), (earlier, _) = after.size, before.size
    logger.info("Updated %s: %s %s, from %s.", folder, f"{count:,}", things, f"{earlier:,}")
    logger.info("`serve` takes it up by itself; TF Serving needs a new export.")
    if not add:
        logger.info("Any earlier export still holds the earlier knowledge.")
