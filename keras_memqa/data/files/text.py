"""Finding users' files and turning them into text."""

import os
from collections.abc import Collection, Iterator
from pathlib import Path

from keras_memqa.decoding import WAY_OUT, encoding_of
from keras_memqa.errors import InputError

MAX_FILE_BYTES = 2**30


def check_file(path: Path, limit: int | None = MAX_FILE_BYTES) -> None:
    if not path.exists():
        raise InputError(f"{path}: no such file")
    if path.is_dir():
        raise InputError(f"{path}: this is a folder, and a file is needed")
    if limit is not None and path.stat().st_size > limit:
        size = "1 GiB; split it into several" if limit == MAX_FILE_BYTES else f"{limit:,} bytes"
        raise InputError(f"{path}: the file is over the limit of {size}")


def read_text(path: str | Path) -> str:
    """A file's text, with plain spaces and line ends."""
    check_file(Path(path))
    data = Path(path).read_bytes()
    encoding = encoding_of(data, path)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise InputError(f"{path}, line {line}: this is not text in {encoding}; {WAY_OUT}") from None
    if "\n" in text:  # `paste` leaves the line ends of Windows files before its tabs
        text = text.replace("\r\t", "\t")
    text = text.replace("\r\n", "\n").replace("\r", "\n").replace("\xa0", " ")
    # Files joined end to end keep their byte order marks, and DOS ends a file with Ctrl-Z.
    return text.replace("\ufeff", "").replace("\0", "").removesuffix("\x1a")


def numbered_lines(path: Path) -> Iterator[tuple[str, str]]:
    """Each line that is not blank, after its place: `file, line 3`."""
    return placed_lines(read_text(path), path)


def placed_lines(text: str, path: Path) -> Iterator[tuple[str, str]]:
    """`numbered_lines` of a file that is read already."""
    for number, line in enumerate(text.split("\n"), 1):
        if line.strip():
            yield f"{path}, line {number}", line.strip(" ")


def files_in(path: str | Path, suffixes: Collection[str] | None) -> list[Path]:
    """The file itself, or a folder's visible files at any depth, with these endings if any are given."""
    path = Path(path)
    if not path.is_dir():
        return [path]
    files = sorted(_visible_files(path, visited=set()))
    if suffixes is None:
        return files
    files = [file for file in files if file.suffix.lower() in suffixes]
    if not files:
        raise InputError(f"{path}: the folder has no {', '.join(suffixes)} file")
    return files


def _visible_files(folder: Path, visited: set[str]) -> Iterator[Path]:
    """`Path.rglob` would pass over linked and unreadable folders in silence."""
    if os.path.realpath(folder) in visited:
        return
    visited.add(os.path.realpath(folder))
    for entry in sorted(folder.iterdir()):
        if entry.name.startswith((".", "~$")):
            continue
        if entry.is_dir():
            yield from _visible_files(entry, visited)
        elif entry.is_file():
            yield entry
