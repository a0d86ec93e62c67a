"""Following a model folder: a new model is loaded and warmed beside the old one, and then takes over."""

import logging
import time
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from keras_memqa.errors import InputError
from keras_memqa.serving.local.memory import Releaser
from keras_memqa.serving.local.version import Version
from keras_memqa.storage import MANIFEST
from keras_memqa.tasks import TableQA

if TYPE_CHECKING:
    from keras_memqa.answerer import Answerer

logger = logging.getLogger(__name__)

_POLL_SECONDS = 0.5
# A failure may pass with no new manifest, as when a folder is being copied into place.
_RETRY_SECONDS = 30


class Watcher:
    """Holds the version in service. A request reads `current` once, and keeps that version to its end.

    Args:
        folder: A model folder, or a name from the zoo.
        load: `mq.load`.

    Attributes:
        failure: Why the folder's model is not the one in service, or nothing.
    """

    def __init__(self, folder: Path, load: Callable[[Path], "Answerer"]) -> None:
        self._folder = folder
        self._load = load
        self._manifest = self._read_manifest()  # before the load, so that a save in between is not missed
        self._tried_at = time.monotonic()
        self._releaser = Releaser()
        self.current = Version(1, self._loaded())
        self.failure = ""

    def watch(self) -> None:
        """Never returns."""
        while True:
            time.sleep(_POLL_SECONDS)
            self.refresh()

    def refresh(self) -> None:
        manifest = self._read_manifest()
        is_retry_due = self.failure and time.monotonic() - self._tried_at >= _RETRY_SECONDS
        if manifest != self._manifest or is_retry_due:
            self._manifest = manifest
            self._take_up()
        self._releaser.release()

    def _loaded(self) -> "Answerer":
        answerer = self._load(self._folder)
        self._releaser.track(answerer.task)
        return answerer

    def _read_manifest(self) -> bytes | None:
        """A model of the zoo has none here, until `update` makes a copy under its name."""
        try:
            return (self._folder / MANIFEST).read_bytes()
        except OSError:
            return None

    def _take_up(self) -> None:
        old = self.current
        try:
            if self._manifest is None:  # `load` would fall back on a zoo model of the same name
                raise InputError(f"{self._folder}: its {MANIFEST} is gone")
            self.current = Version(old.number + 1, _sharing_graph(old.answerer, self._loaded()))
        except Exception as error:  # whatever it is, the old model must go on answering
            failure = str(error) or repr(error)
            if failure != self.failure:
                logger.warning(
                    "Still serving version %d, as the update failed to load: %s", old.number, failure
                )
            self.failure = failure
            self._tried_at = time.monotonic()
            return
        self.failure = ""
        self._releaser.retire(old.answerer)
        logger.info("Took up the update: serving version %d.", self.current.number)


def _sharing_graph(old: "Answerer", new: "Answerer") -> "Answerer":
    """`new`; or, if only the tables differ, its tables on the old graph, which saves seconds of tracing."""
    if not isinstance(old.task, TableQA) or not isinstance(new.task, TableQA):
        return new
    if old.task.tokenizer.vocabulary != new.task.tokenizer.vocabulary or not _is_same_network(old, new):
        return new
    task = old.task.replaced(tables=new.task.tables, keys=new.task.keys, trust=new.task.trust)
    shared = old.with_task(task)
    shared.record = new.record
    return shared


def _is_same_network(old: "Answerer", new: "Answerer") -> bool:
    old_layers = [layer.get_config() for layer in old.model.layers]
    new_layers = [layer.get_config() for layer in new.model.layers]
    if old_layers != new_layers:
        return False
    pairs = zip(old.model.weights, new.model.weights, strict=True)
    return all(np.array_equal(first.numpy(), second.numpy()) for first, second in pairs)
