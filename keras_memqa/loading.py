from pathlib import Path

from keras_memqa import catalog, startup, storage, tasks
from keras_memqa.answerer import Answerer
from keras_memqa.errors import InputError, check_name


def load(folder: str | Path) -> Answerer:
    """Opens a model folder, or a model of the zoo by its name. Nothing in it is run as code."""
    with storage.reading(Path(folder)) as stored, startup.collecting_no_garbage():
        check_name(f"task in {folder}:", stored.task, catalog.MODELS)
        try:
            task = _class_that_saved(stored).load(stored.snapshot)
            return Answerer.from_snapshot(task, stored.snapshot)
        except (ValueError, TypeError, LookupError) as error:
            raise InputError(f"{folder}: the model cannot be opened: {str(error)[:300]}") from error


def _class_that_saved(stored: storage.Stored) -> type[tasks.Task]:
    for architecture in catalog.MODELS[stored.task].values():
        task_class = getattr(tasks, architecture.task_class.name)
        if stored.snapshot / task_class.state_file in stored.checksums:
            return task_class
    raise LookupError(f"it is a kind of {stored.task} model that this release lacks; upgrade keras-memqa")
