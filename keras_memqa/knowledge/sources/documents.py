"""Texts with titles."""

import logging
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from keras_memqa.data.files import records
from keras_memqa.data.files.text import files_in, numbered_lines, read_text
from keras_memqa.errors import InputError, some_of

logger = logging.getLogger(__name__)

_TEXT_SUFFIXES = (".txt", ".md")
_MARKUP = [
    (r"(?s)\A---\n.*?\n---\n", ""),
    (r"(?m)^#+ +(.*?)[ #]*$", "\n\\1\n"),
    (r"(?m)^ *(?:[-*+]|\d+\.) +", "\n"),
    (r"(?m)^> ?", ""),
    (r"!?\[([^\[\]\n]*)\]\([^()\n]*\)", r"\1"),
    (r"\*{1,3}([^*\n]+)\*{1,3}|`([^`\n]+)`", r"\1\2"),
]


class Document(NamedTuple):
    """A text, the name of what it is about, where it stands, and whether that name is just its file's."""

    title: str
    text: str
    source: str = ""
    named_by_file: bool = False

    @property
    def name(self) -> str:
        """The title without a qualifier such as "(1944 film)", which questions leave out."""
        return re.sub(r"(?<=\S) \([^()]*\)$", "", self.title)


def read_documents(path: str | Path) -> list[Document]:
    """A folder of `.txt` and `.md` files, one such file, records of `title` and `text`, or `wiki.txt`."""
    files = files_in(path, [*_TEXT_SUFFIXES, ".jsonl"])
    documents = [document for file in files for document in _documents_in(file)]
    if Path(path).is_dir():
        others = sorted(set(files_in(path, None)) - set(files))
        if others:
            logger.warning(
                "%d files are not text and are left out: %s.", len(others), some_of(map(str, others))
            )
    if empty := [document.source for document in documents if not document.text.strip()]:
        logger.warning("%d documents are empty: %s.", len(empty), some_of(empty))
    if len(empty) == len(documents):
        raise InputError(f"{path}: there is no text in it")
    return documents


def read_entities(path: str | Path) -> list[str]:
    """One name a line."""
    names = [line.strip() for _, line in numbered_lines(Path(path))]
    if not names:
        raise InputError(f"{path}: the file is empty")
    return names


def _documents_in(file: Path) -> Iterator[Document]:
    if file.suffix.lower() in records.SUFFIXES:
        for source, record in records.read_records(file, ["title", "text"]):
            title = records.text_field(source, "title", record["title"])
            yield Document(title, "\n\n".join(records.list_field(source, "text", record["text"])), source)
        return
    if file.is_file() and file.suffix.lower() not in _TEXT_SUFFIXES:
        raise InputError(f"{file}: documents must end in {', '.join(_TEXT_SUFFIXES + records.SUFFIXES)}")
    text = read_text(file)
    lines = [line for line in text.split("\n") if line.strip()]
    if lines and lines[0].startswith("1 ") and all(re.match(r"\d+( |$)", line) for line in lines):
        yield from _numbered_articles(file)
        return
    title = ""
    if file.suffix.lower() == ".md":
        if heading := re.search(r"(?m)^# +(.+?)[ #]*$", text):
            title, text = heading[1].strip("*`"), text[: heading.start()] + text[heading.end() :]
        for pattern, plain in _MARKUP:
            text = re.sub(pattern, plain, text)
    yield Document(title or re.sub(r"[_-]+", " ", file.stem), text, str(file), named_by_file=not title)


def _numbered_articles(file: Path) -> Iterator[Document]:
    """WikiMovies' `wiki.txt`: line 1 of each article is its title, and each further line a sentence."""
    articles: list[tuple[str, list[str]]] = []
    for source, line in numbered_lines(file):
        number, _, text = line.partition(" ")
        if number == "1":
            articles.append((source, []))
        articles[-1][1].append(text.strip())
    for source, (title, *sentences) in articles:
        yield Document(title, "\n\n".join(sentences), source)
