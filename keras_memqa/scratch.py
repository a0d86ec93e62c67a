"""Writing that leaves nothing half done, however it is stopped."""

import errno
import os
import shutil
import signal
import threading
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TextIO

from filelock import FileLock

_PREFIX = ".writing-memqa-"
_LOCK = ".lock"


@contextmanager
def cleaning_up_on_sigterm() -> Iterator[None]:
    """Inside the block, SIGTERM unwinds the stack as Ctrl-C does, and only then ends the process.

    It covers writing alone: Python runs no handler while TensorFlow waits, as for other workers.
    """
    is_main_thread = threading.current_thread() is threading.main_thread()
    if not is_main_thread or signal.getsignal(signal.SIGTERM) != signal.SIG_DFL:
        yield
        return
    is_terminated = False

    def unwind(number: int, _: object) -> None:
        nonlocal is_terminated
        is_terminated = True
        raise SystemExit(128 + number)

    signal.signal(signal.SIGTERM, unwind)
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, signal.SIG_DFL)
        if is_terminated:
            signal.raise_signal(signal.SIGTERM)


@contextmanager
def scratch_folder(parent: Path) -> Iterator[Path]:
    """A hidden folder in `parent` for the length of the block. Those that killed runs left there go first."""
    clear_abandoned(parent)
    folder = parent / f"{_PREFIX}{uuid.uuid4().hex[:12]}"
    with cleaning_up_on_sigterm():
        try:
            folder.mkdir()
            with FileLock(folder / _LOCK):  # which makes it again, if it was taken for abandoned just now
                yield folder
        finally:
            shutil.rmtree(folder, ignore_errors=True)


def clear_abandoned(parent: Path) -> None:
    """Removes the scratch folders whose locks no process holds."""
    for folder in parent.glob(f"{_PREFIX}*"):
        if folder.is_symlink():
            continue
        # A lock that is held raises an `OSError`, and so does another user's folder.
        with suppress(OSError), FileLock(folder / _LOCK, timeout=0):
            shutil.rmtree(folder)


@contextmanager
def new_file(path: Path) -> Iterator[TextIO]:
    """A UTF-8 file to write, which gets its name once it is whole. Nothing is overwritten."""
    if not path.parent.is_dir():
        raise FileNotFoundError(errno.ENOENT, "no such folder", str(path.parent))
    with scratch_folder(path.parent) as scratch:
        unfinished = scratch / "file"
        with open(unfinished, "w", encoding="utf-8", errors="backslashreplace", newline="") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        if os.path.lexists(path):
            raise FileExistsError(errno.EEXIST, "the file exists", str(path))
        unfinished.rename(path)
