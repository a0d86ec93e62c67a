from pathlib import Path

from keras_memqa import storage
from keras_memqa.answerer import Answerer
from keras_memqa.errors import InputError, check_name
from keras_memqa.tasks import TASKS


def load(folder: str | Path) -> Answerer:
    """Opens a model folder, or a model of the zoo by its name. Nothing in it is run as code."""
    name, snapshot = storage.open_model(Path(folder))
    task_class = TASKS[check_name(f"task in {folder}:", name, TASKS)]
    try:
        return Answerer.from_snapshot(task_class.load(snapshot), snapshot)
    except (ValueError, TypeError, LookupError) as error:
        raise InputError(f"{folder}: the model cannot be opened: {str(error)[:300]}") from error
