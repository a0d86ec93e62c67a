"""Finding users' files and turning them into text."""

import re
from collections.abc import Collection, Iterator
from pathlib import Path

import chardet

from keras_memqa.errors import InputError

MAX_FILE_BYTES = 2**30

# What editors and spreadsheets write. With every encoding allowed, short Western files are misread.
_ENCODINGS = [
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *("cp1252", "cp1251", "cp1253", "cp1255", "cp1256", "cp932", "cp949", "gb18030", "big5"),
]


def check_file(path: Path, limit: int = MAX_FILE_BYTES) -> None:
    if not path.exists():
        raise InputError(f"{path}: no such file")
    if path.is_dir():
        raise InputError(f"{path}: this is a folder, and a file is needed")
    if path.stat().st_size > limit:
        size = "1 GiB; split it into several" if limit == MAX_FILE_BYTES else f"{limit:,} bytes"
        raise InputError(f"{path}: the file is over the limit of {size}")


def decode(data: bytes, name: str | Path) -> str:
    """Bytes as text, with plain spaces and line ends."""
    found = chardet.detect(data, max_bytes=len(data) + 1, include_encodings=_ENCODINGS)
    try:
        text = data.decode(found["encoding"] or "utf-8")
    except UnicodeDecodeError:
        raise InputError(f"{name}: this is not text in a known encoding; save it as UTF-8") from None
    if "\n" in text:  # `paste` leaves the line ends of Windows files before its tabs
        text = text.replace("\r\t", "\t")
    return re.sub(r"\r\n?", "\n", text).replace("\xa0", " ").replace("\0", "")


def read_text(path: str | Path) -> str:
    check_file(Path(path))
    return decode(Path(path).read_bytes(), path)


def numbered_lines(path: Path) -> Iterator[tuple[str, str]]:
    """Each line that is not blank, after its place: `file, line 3`."""
    for number, line in enumerate(read_text(path).split("\n"), 1):
        if line.strip():
            yield f"{path}, line {number}", line.strip(" ")


def files_in(path: str | Path, suffixes: Collection[str] | None) -> list[Path]:
    """The file itself, or a folder's visible files at any depth, with these endings if any are given."""
    path = Path(path)
    if not path.is_dir():
        return [path]
    files = [
        file
        for file in sorted(path.rglob("*"))
        if (suffixes is None or file.suffix.lower() in suffixes)
        and file.is_file()
        and not any(part.startswith((".", "~$")) for part in file.relative_to(path).parts)
    ]
    if suffixes and not files:
        raise InputError(f"{path}: the folder has no {', '.join(suffixes)} file")
    return files
