"""The model folder.

`memqa.json` names a `snapshot-*` folder and its files' checksums. A save writes a new snapshot and
then replaces that one file, so whenever it is cut short, the folder holds one whole model.

Writers take turns through a lock file. Readers write nothing: they hold a shared lock on their snapshot,
and the writer that has replaced it waits for them before it removes it.
"""

import fcntl
import hashlib
import json
import logging
import os
import re
import shutil
import uuid
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from filelock import FileLock

from keras_memqa import zoo
from keras_memqa.errors import InputError
from keras_memqa.scratch import cleaning_up_on_sigterm

logger = logging.getLogger(__name__)

# Format 2 has layers, config keys and files that format 1 lacks. Their defaults give what format 1 did.
FORMAT_VERSION = 2
_READABLE_VERSIONS = (1, 2)
MANIFEST = "memqa.json"
# Folders that training keeps beside the model.
UNFINISHED = "unfinished"
TUNING = "tuning"
TENSORBOARD = "tensorboard"
_LOCK = ".memqa.lock"
_SNAPSHOT = re.compile(r"snapshot-[0-9a-f]{12}")


class Stored(NamedTuple):
    """What a manifest says: the task's name, the snapshot, and the checksum of each file in it."""

    task: str
    snapshot: Path
    checksums: dict[Path, str]


def check_target(folder: Path) -> None:
    """Refuses a place that holds anything but a model, or that cannot be written."""
    existing = next(path for path in [folder, *folder.absolute().parents] if path.exists())
    if not existing.is_dir():
        raise InputError(f"{existing}: this is a file; a model needs a folder")
    if not os.access(existing, os.W_OK):
        raise InputError(f"{existing}: no permission to write here")
    names = sorted(os.listdir(folder)) if folder.exists() else []
    if MANIFEST in names:
        return
    for name in names:
        if name not in (UNFINISHED, TUNING, TENSORBOARD) and not _is_from_a_save(name):
            raise InputError(f"{folder}: it holds {name!r} and is not a model; choose a new or empty folder")


@contextmanager
def locked(folder: str | Path) -> Iterator[None]:
    """Keeps other writers waiting, so that a load, a change and a save inside the block lose nothing."""
    folder = Path(folder)
    check_target(folder)
    folder.mkdir(parents=True, exist_ok=True)
    # As a singleton, the lock lets the save inside the block take it again.
    with FileLock(folder.resolve() / _LOCK, is_singleton=True):
        yield


@contextmanager
def writing(folder: Path, task: str) -> Iterator[Path]:
    """Yields an empty snapshot to fill; it becomes the folder's model if the block succeeds."""
    with locked(folder), cleaning_up_on_sigterm():
        snapshot = folder / f"snapshot-{uuid.uuid4().hex[:12]}"
        try:
            snapshot.mkdir()
            yield snapshot
            _commit(snapshot, task)
        finally:
            # The manifest is asked, since a stop may come just after it was replaced.
            if _is_current(snapshot):
                _remove_others(snapshot)
            else:
                shutil.rmtree(snapshot, ignore_errors=True)


@contextmanager
def reading(folder: Path) -> Iterator[Stored]:
    """A stored model, or one of the zoo. Its files are whole, and stay for the length of the block."""
    folder = _located(folder)
    while True:
        stored = _read_manifest(folder)
        with _holding(stored.snapshot, fcntl.LOCK_SH):
            if _is_current(stored.snapshot):  # otherwise a save has come between
                _check_files(stored)
                yield stored
                return


def stored_task(folder: Path) -> str:
    """The name of a stored model's task. A folder that holds no model is refused."""
    return _read_manifest(_located(folder)).task


def remove_checkpoints(folder: Path) -> list[str]:
    """Removes what training and tuning keep in order to go on, and returns those folders' names."""
    names = [name for name in (UNFINISHED, TUNING) if (folder / name).is_dir()]
    for name in names:
        shutil.rmtree(folder / name)
    return names


def _is_from_a_save(name: str) -> bool:
    return name == _LOCK or bool(_SNAPSHOT.fullmatch(name))


def _located(folder: Path) -> Path:
    """A zoo model's folder for its name, unless something of that name is here."""
    if str(folder) not in zoo.ZOO or folder.is_file():
        return folder
    # Updating a zoo model makes the folder for its copy before it loads the original.
    is_vacant = not folder.exists() or all(map(_is_from_a_save, os.listdir(folder)))
    return zoo.folder_of(str(folder)) if is_vacant else folder


def _commit(snapshot: Path, task: str) -> None:
    manifest = {
        "format_version": FORMAT_VERSION,
        "task": task,
        "snapshot": snapshot.name,
        "files": {file.name: _checksum(file) for file in sorted(snapshot.iterdir())},
    }
    (snapshot / MANIFEST).write_text(json.dumps(manifest, indent=2))
    for file in snapshot.iterdir():
        with open(file, "rb+") as written:
            os.fsync(written.fileno())
    os.replace(snapshot / MANIFEST, snapshot.parent / MANIFEST)


def _is_current(snapshot: Path) -> bool:
    try:
        return _read_manifest(snapshot.parent).snapshot == snapshot
    except InputError:
        return False


def _remove_others(snapshot: Path) -> None:
    """The earlier model, and whatever killed saves left."""
    for other in snapshot.parent.iterdir():
        if _SNAPSHOT.fullmatch(other.name) and other != snapshot:
            with _holding(other, fcntl.LOCK_EX):
                shutil.rmtree(other, ignore_errors=True)
            if other.exists():
                logger.warning("%s holds an earlier model and could not be removed.", other)


@contextmanager
def _holding(snapshot: Path, kind_of_lock: int) -> Iterator[None]:
    """Locks the folder itself, which needs no right to write. One that is gone needs no lock."""
    with ExitStack() as opened:
        with suppress(OSError):  # also where a network file system has no locks
            descriptor = os.open(snapshot, os.O_RDONLY)
            opened.callback(os.close, descriptor)
            fcntl.flock(descriptor, kind_of_lock)
        yield


def _read_manifest(folder: Path) -> Stored:
    path = folder / MANIFEST
    if not path.is_file():
        raise InputError(f"{folder}: {_why_no_model(folder)}")
    try:
        manifest = json.loads(path.read_bytes())
        version = manifest["format_version"]
        if version in _READABLE_VERSIONS:
            snapshot = folder / manifest["snapshot"]
            checksums = {snapshot / name: checksum for name, checksum in manifest["files"].items()}
            stored = Stored(str(manifest["task"]), snapshot, checksums)
    except (ValueError, LookupError, TypeError, AttributeError) as error:
        raise InputError(f"{path}: the file is damaged ({error!r})") from None
    if version not in _READABLE_VERSIONS:
        raise InputError(
            f"{path}: format version {version}, but this release reads up to {FORMAT_VERSION}; "
            "upgrade keras-memqa"
        )
    if not _SNAPSHOT.fullmatch(manifest["snapshot"]) or any(file.parent != snapshot for file in checksums):
        raise InputError(f"{path}: the file is damaged (it names files outside its snapshot)")
    return stored


def _why_no_model(folder: Path) -> str:
    if (folder / UNFINISHED).is_dir() or (folder / TUNING).is_dir():
        return "its training has not finished; the command that began it goes on where it stopped"
    if folder.exists():
        return f"not a model folder: it has no {MANIFEST}"
    return f"no such model folder; the zoo has {' and '.join(zoo.ZOO)}"


def _check_files(stored: Stored) -> None:
    for file, checksum in stored.checksums.items():
        if not file.is_file():
            raise InputError(f"{file}: this file of the model is missing")
        if _checksum(file) != checksum:
            raise InputError(f"{file}: this file of the model is damaged (its checksum differs)")


def _checksum(file: Path) -> str:
    with open(file, "rb") as content:
        return hashlib.file_digest(content, "sha256").hexdigest()
