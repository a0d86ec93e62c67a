"""Texts with titles."""

import logging
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from keras_memqa.data.entities import PIECE_CHARACTERS, in_pieces
from keras_memqa.data.files import records, sheets
from keras_memqa.data.files.blocks import Block
from keras_memqa.data.files.markdown import read_markdown
from keras_memqa.data.files.plain import plain_blocks
from keras_memqa.data.files.text import files_in, numbered_lines, placed_lines, read_text
from keras_memqa.errors import InputError, some_of

logger = logging.getLogger(__name__)

_MARKDOWN_SUFFIXES = (".md", ".markdown")
_TEXT_SUFFIXES = (".txt", ".rst", *_MARKDOWN_SUFFIXES)
_SENTENCE_END = re.compile(r"([.!?]\s|[。！？]|\n\n)")


class Document(NamedTuple):
    """A text, the name of what it is about, where it stands, and whether that name is just its file's."""

    title: str
    text: str
    source: str = ""
    named_by_file: bool = False
    blocks: tuple[Block, ...] = ()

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
                "%d files of other kinds are left out: %s.", len(others), some_of(map(str, others))
            )
    if empty := [document.source for document in documents if not document.text.strip()]:
        logger.warning("%d documents are empty: %s.", len(empty), some_of(empty))
    if len(empty) == len(documents):
        raise InputError(f"{path}: there is no text in it")
    return [document._replace(text=_with_breaks(document.text)) for document in documents]


def blocks_of(document: Document) -> Sequence[Block]:
    """Its structure. A document that was made by hand is read as plain text."""
    return document.blocks or [block._replace(line=0) for block in plain_blocks(document.text)]


def read_entities(path: str | Path) -> list[str]:
    """One name a line, or a table of one column."""
    path = Path(path)
    if records.is_sheet(path):
        rows = [row for sheet in sheets.read_sheets(path) for row in sheet]
        if all(row.filled == 1 for row in rows):
            return ["".join(row.cells) for row in rows]
        # Otherwise only some names hold a comma, as "Paris, Texas" does.
        if sheets.is_workbook(path) or sum(row.filled > 1 for row in rows) > max(len(rows) / 2, 1):
            wide = next(row for row in rows if row.filled > 1)
            raise InputError(f"{wide.source}: {wide.filled} cells, but the entities are one column of names")
    names = [line.strip() for _, line in numbered_lines(path)]
    if not names:
        raise InputError(f"{path}: the file is empty")
    return names


def _with_breaks(text: str) -> str:
    """Blank lines in a long run without punctuation, which as one sentence would be all of the evidence."""
    runs = _SENTENCE_END.split(text)
    return "".join("\n\n".join(in_pieces(run)) if len(run) > PIECE_CHARACTERS else run for run in runs)


def _documents_in(file: Path) -> list[Document]:
    suffix = file.suffix.lower()
    if suffix in records.SUFFIXES:
        return list(_recorded_documents(file))
    if suffix in _MARKDOWN_SUFFIXES:
        page = read_markdown(file)
        return [_whole_file(file, page.title, page.text)._replace(blocks=page.blocks)]
    if file.is_file() and suffix not in _TEXT_SUFFIXES:
        raise InputError(f"{file}: documents must end in {', '.join(_TEXT_SUFFIXES + records.SUFFIXES)}")
    text = read_text(file)
    articles = _numbered_articles(text, file)
    if articles and _are_wikimovies(articles, file):
        logger.info("%s is read as %d articles in the format of WikiMovies.", file, len(articles))
        return articles
    if suffix == ".rst" or re.search(r"(?m)^\.\. ", text):
        from keras_memqa.data.files.rst import rst_blocks

        return [_whole_file(file, "", text)._replace(blocks=tuple(rst_blocks(text)))]
    return [_whole_file(file, "", text)._replace(blocks=tuple(plain_blocks(text)))]


def _whole_file(file: Path, title: str, text: str) -> Document:
    return Document(title or re.sub(r"[_-]+", " ", file.stem), text, str(file), named_by_file=not title)


def _recorded_documents(file: Path) -> Iterator[Document]:
    for source, record in records.read_records(file, ["title", "text"]):
        title = records.text_field(source, "title", record["title"])
        document = Document(title, "\n\n".join(records.list_field(source, "text", record["text"])), source)
        yield document._replace(blocks=tuple(blocks_of(document)))


def _numbered_articles(text: str, file: Path) -> list[Document]:
    """Takes each line 1 for a title, and each further line for a sentence. None, if a line has no number."""
    articles: list[tuple[str, list[str]]] = []
    for source, line in placed_lines(text, file):
        number, _, sentence = line.partition(" ")
        if number == "1":
            articles.append((source, []))
        if not articles or not number.isdecimal():
            return []
        articles[-1][1].append(sentence.strip())
    return [
        Document(title, "\n\n".join(sentences), source, blocks=(Block(" ".join(sentences)),))
        for source, (title, *sentences) in articles
    ]


def _are_wikimovies(articles: list[Document], file: Path) -> bool:
    """Steps and clauses are numbered too, so two further signs are needed."""
    has_several = len(articles) > 1
    has_its_name = file.name.lower() == "wiki.txt"
    naming = sum(
        article.name.casefold() in article.text.partition("\n")[0].casefold() for article in articles
    )
    most_name_their_titles = naming > len(articles) / 2
    return sum([has_several, has_its_name, most_name_their_titles]) >= 2
