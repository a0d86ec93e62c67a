"""What `train --from` is asked to do."""

import json
import logging
import zipfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import keras_memqa as mq
from keras_memqa import catalog, storage, zoo
from keras_memqa.cli.columns import Columns
from keras_memqa.cli.job import Job
from keras_memqa.cli.options import flag
from keras_memqa.cli.update import read_change, record_of
from keras_memqa.data import Examples
from keras_memqa.errors import InputError, check_name

logger = logging.getLogger(__name__)

_MOST_CONFIG_BYTES = 2**24


@dataclass(kw_only=True)
class GoingOn(Job):
    """A job that starts from the model in `start`. Any knowledge that is given replaces the model's."""

    start: Path

    def __post_init__(self) -> None:
        check_name("task", self.task, catalog.MODELS)
        self._folder = self._source_folder()
        with storage.reading(self._folder) as self._stored:
            self._remembered = Columns.from_record(record_of(self._stored))
            self.model = self._stored_model()
        for name in self._sources():
            if name not in self.given():
                raise InputError(f"{flag(name)} is for a new model; with --from, {self.start} keeps its own")
        super().__post_init__()
        if self.options:
            option = next(iter(self.options))
            raise InputError(f"--set {option} is for a new model; with --from, only training settings apply")

    def _source_folder(self) -> Path:
        """With `--from babi --out babi`, the folder of a stopped run must not hide the zoo's model."""
        is_copy_of_zoo = str(self.start) in zoo.ZOO and self.start.resolve() == self.out.resolve()
        if is_copy_of_zoo and not (self.out / storage.MANIFEST).exists():
            return zoo.folder_of(str(self.start))
        return self.start

    def _stored_model(self) -> str:
        """The model's name. One of a user's own wiring goes by that of its task's default."""
        if self._stored.task != self.task:
            raise InputError(
                f"{self.start} is a {self._stored.task} model, so the command is `train {self._stored.task}`"
            )
        builder = _builder_of(self._stored.snapshot / "model.keras")
        names = [name for name, entry in catalog.models_of(self.task).items() if entry.builder == builder]
        if self.model and [self.model] != names:
            raise InputError(
                f"--model {self.model}: {self.start} is a {(names or [builder])[0]}; leave --model out"
            )
        return names[0] if names else catalog.default_model(self.task)

    def _check_sources_apply(self, sources: list[str]) -> None:
        if sources and not catalog.models_taking(self.task, sources[:1]):
            raise InputError(f"{flag(sources[0])}: a {self.task} model holds no knowledge")

    def _check_sources_suffice(self) -> None:
        if self.given():
            self.check()
        if not self.train and ("train" in self.architecture.task_class.needs or self.comes_trained):
            raise InputError(f"there is nothing to teach {self.start} without examples: give --train PATH")

    @property
    def has_knowledge(self) -> bool:
        return "train" not in self.architecture.task_class.needs

    def _task(self, examples: Examples) -> Any:
        change = None
        if self.given():
            checkpoints = self.out / storage.UNFINISHED
            change = read_change(self._stored, self, False, self._remembered, checkpoints)
        else:
            self.columns = self._remembered

        load = mq.load  # this imports TensorFlow, quietly
        import keras

        keras.utils.set_random_seed(self.seed)
        self._trained = load(self._folder)
        if change is None:
            return self._trained.task
        task = change(self._trained.task)
        (count, things), (earlier, _) = task.size, self._trained.task.size
        logger.info("The knowledge is replaced: %s %s, from %s.", f"{count:,}", things, f"{earlier:,}")
        return task

    def answerer(self, task: Any) -> Any:
        return self._trained.with_task(task)


def _builder_of(model: Path) -> str:
    try:
        with zipfile.ZipFile(model) as archive, archive.open("config.json") as config:
            return json.loads(config.read(_MOST_CONFIG_BYTES))["config"]["name"]
    except (OSError, ValueError, LookupError, TypeError, zipfile.BadZipFile) as error:
        raise InputError(f"{model}: the model cannot be opened: {error!r}") from None
