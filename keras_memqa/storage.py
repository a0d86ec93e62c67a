"""The model folder.

`memqa.json` names a `snapshot-*` folder and its files' checksums. A save writes a new snapshot and
then replaces that one file, so whenever it is cut short, the folder holds one whole model.
"""

import hashlib
import json
import os
import re
import shutil
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock

from keras_memqa import zoo
from keras_memqa.errors import InputError

FORMAT_VERSION = 1
MANIFEST = "memqa.json"
# Folders that training keeps beside the model.
UNFINISHED, TUNING, TENSORBOARD = "unfinished", "tuning", "tensorboard"
_LOCK = ".memqa.lock"
_SNAPSHOT = re.compile(r"snapshot-[0-9a-f]{12}")


def check_target(folder: Path) -> None:
    """Refuses a place that holds anything but a model, or that cannot be written."""
    existing = next(path for path in [folder, *folder.absolute().parents] if path.exists())
    if not existing.is_dir():
        raise InputError(f"{existing}: this is a file; a model needs a folder")
    if not os.access(existing, os.W_OK):
        raise InputError(f"{existing}: no permission to write here")
    if folder.exists() and not (folder / MANIFEST).is_file():
        for entry in sorted(folder.iterdir()):
            if entry.name not in (_LOCK, UNFINISHED, TUNING, TENSORBOARD) and not _SNAPSHOT.fullmatch(
                entry.name
            ):
                raise InputError(
                    f"{folder}: it holds {entry.name!r} and is not a model; choose a new or empty folder"
                )


@contextmanager
def writing(folder: Path, task: str) -> Iterator[Path]:
    """Yields an empty snapshot to fill; it becomes the folder's model if the block succeeds."""
    check_target(folder)
    folder.mkdir(parents=True, exist_ok=True)
    with FileLock(folder / _LOCK):
        snapshot = folder / f"snapshot-{uuid.uuid4().hex[:12]}"
        snapshot.mkdir()
        try:
            yield snapshot
            files = {file.name: _checksum(file) for file in sorted(snapshot.iterdir())}
            manifest = {"format_version": FORMAT_VERSION, "task": task, "snapshot": snapshot.name}
            (snapshot / MANIFEST).write_text(json.dumps(manifest | {"files": files}, indent=2))
            for file in snapshot.iterdir():
                with open(file, "rb+") as written:
                    os.fsync(written.fileno())
        except BaseException:
            shutil.rmtree(snapshot, ignore_errors=True)
            raise
        os.replace(snapshot / MANIFEST, folder / MANIFEST)
        for entry in folder.iterdir():
            if _SNAPSHOT.fullmatch(entry.name) and entry != snapshot:
                shutil.rmtree(entry, ignore_errors=True)


def open_model(folder: Path) -> tuple[str, Path]:
    """The name of a stored model's task, and its snapshot, whose files are checked to be whole."""
    folder = zoo.located(folder)
    path = folder / MANIFEST
    if not path.is_file():
        cause = (
            f"not a model folder: it has no {MANIFEST}"
            if folder.exists()
            else f"no such model folder; the zoo has {' and '.join(zoo.ZOO)}"
        )
        if (folder / UNFINISHED).is_dir() or (folder / TUNING).is_dir():
            cause = "its training has not finished; the command that began it goes on where it stopped"
        raise InputError(f"{folder}: {cause}")
    try:
        manifest = json.loads(path.read_bytes())
        version = manifest["format_version"]
        if version == FORMAT_VERSION:
            task, snapshot = str(manifest["task"]), folder / manifest["snapshot"]
            files = {snapshot / name: checksum for name, checksum in manifest["files"].items()}
    except (ValueError, LookupError, TypeError, AttributeError) as error:
        raise InputError(f"{path}: the file is damaged ({error!r})") from None
    if version != FORMAT_VERSION:
        raise InputError(
            f"{path}: format version {version}, but this release reads {FORMAT_VERSION}; upgrade keras-memqa"
        )
    if not _SNAPSHOT.fullmatch(manifest["snapshot"]) or any(file.parent != snapshot for file in files):
        raise InputError(f"{path}: the file is damaged (it names files outside its snapshot)")
    for file, checksum in files.items():
        if not file.is_file():
            raise InputError(f"{file}: this file of the model is missing")
        if _checksum(file) != checksum:
            raise InputError(f"{file}: this file of the model is damaged (its checksum differs)")
    return task, snapshot


def _checksum(file: Path) -> str:
    with open(file, "rb") as content:
        return hashlib.file_digest(content, "sha256").hexdigest()
