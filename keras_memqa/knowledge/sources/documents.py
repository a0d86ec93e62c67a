"""Texts with titles."""

import logging
import pkgutil
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from keras_memqa.data.entities import PIECE_CHARACTERS, in_pieces
from keras_memqa.data.files import records, sheets
from keras_memqa.data.files.blocks import Block, one_line
from keras_memqa.data.files.plain import plain_blocks
from keras_memqa.data.files.text import files_in, numbered_lines, placed_lines, read_text
from keras_memqa.errors import InputError, some_of

logger = logging.getLogger(__name__)

# By name, since their libraries are slow to import, and most runs need few of them.
_READERS = {
    **dict.fromkeys([".md", ".markdown", ".mdx"], "markdown:read_markdown"),
    **dict.fromkeys([".html", ".htm", ".xhtml"], "web_page:read_web_page"),
    ".rst": "rst:read_rst",
    ".pdf": "pdf:read_pdf",
    ".docx": "docx:read_docx",
}
_SUFFIXES = (".txt", *_READERS, ".jsonl")
_WORD_PROCESSOR_SUFFIXES = (".doc", ".odt", ".rtf", ".pages")
_SENTENCE_END = re.compile(r"([.!?]\s|[。！？]|\n\n)")
# A text file is reStructuredText with one of these signs, and Markdown with two.
_RST_DIRECTIVE = re.compile(r"(?m)^\.\. (?:[\w:-]+::|_[^:\n]+:)")
_RST_INLINE = re.compile(r"(?<![`\w])``[^`'\s][^`'\n]*``(?!`)|:\w+:`[^`\n]+`")
_MARKDOWN_SIGNS = [
    r"^#{1,6} \S",
    r"^```",
    r"\w\]\([^()\s]+\)",
    r"\*\*\w[^*\n]*\*\*",
    r"\| ?:?---",
    r" `[^`\n']+`",
]


class Document(NamedTuple):
    """A text and the name of what it is about.

    Attributes:
        source: Its file; with the line, where a file holds several.
        named_by_file: Whether the title is just the file's name.
        blocks: Its structure, without the heading that became the title. See `blocks_of`.
    """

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
    """A file, or a folder of any depth: text, Markdown, reStructuredText, HTML, PDF, DOCX or JSON Lines.

    A folder's files that cannot be read are named in a warning.
    """
    path = Path(path)
    documents = _folder_documents(path) if path.is_dir() else _file_documents(path)
    if empty := [document.source for document in documents if not document.text.strip()]:
        logger.warning("%d documents are empty: %s.", len(empty), some_of(empty))
    if len(empty) == len(documents):
        raise InputError(f"{path}: there is no text in it")
    return [document._replace(text=_with_breaks(document.text)) for document in documents]


def blocks_of(document: Document) -> Sequence[Block]:
    """Its structure. A document that was made by hand is read as plain text."""
    return document.blocks or _unplaced_blocks(document.text)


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


def _folder_documents(folder: Path) -> list[Document]:
    every = files_in(folder, None)
    files = [file for file in every if file.suffix.lower() in _SUFFIXES]
    others = [file for file in every if file.suffix.lower() not in _SUFFIXES]
    if not files:
        raise InputError(f"{folder}: the folder has no {', '.join(_SUFFIXES)} file{_how_to_convert(others)}")
    documents = []
    failures = []
    for file in files:
        try:
            documents += _file_documents(file)
        except InputError as error:
            failures.append(str(error))
    if len(failures) == len(files):
        raise InputError(f"{folder}: none of its files can be read: {some_of(failures)}")
    for failure in failures:
        logger.warning("Left out %s.", failure)
    if others:
        # Pictures and style sheets must not crowd out the documents.
        others.sort(key=lambda file: file.suffix.lower() not in _WORD_PROCESSOR_SUFFIXES)
        names = some_of(map(str, others))
        logger.warning(
            "%d files of other kinds are left out: %s%s.", len(others), names, _how_to_convert(others)
        )
    return documents


def _how_to_convert(files: list[Path]) -> str:
    found = sorted({file.suffix.lower() for file in files}.intersection(_WORD_PROCESSOR_SUFFIXES))
    return f"; save {' and '.join(found)} files as .docx to have them read" if found else ""


def _file_documents(file: Path) -> list[Document]:
    """Whatever keeps it from being read is an `InputError` that starts with its name."""
    try:
        return _documents_in(file)
    except InputError as error:
        if str(error).startswith(str(file)):
            raise
        cause = str(error)
    except OSError as error:
        cause = error.strerror or str(error)
    except RecursionError:
        cause = "its parts are nested too deeply"
    raise InputError(f"{file}: {cause}")


def _documents_in(file: Path) -> list[Document]:
    suffix = file.suffix.lower()
    if suffix in records.SUFFIXES:
        return list(_recorded_documents(file))
    if suffix in _READERS:
        content = pkgutil.resolve_name(f"keras_memqa.data.files.{_READERS[suffix]}")(file)
        return [_whole_file(file, content.title, content.text, content.blocks)]
    if file.is_file() and suffix != ".txt":
        suffixes = ", ".join(dict.fromkeys(_SUFFIXES + records.SUFFIXES))
        raise InputError(f"documents must end in {suffixes}{_how_to_convert([file])}")
    text = read_text(file)
    articles = _numbered_articles(text, file)
    if articles and _are_wikimovies(articles, file):
        logger.info("%s is read as %d articles in the format of WikiMovies.", file, len(articles))
        return articles
    return [_whole_file(file, "", text, _text_blocks(text))]


def _text_blocks(text: str) -> list[Block]:
    has_directive = _RST_DIRECTIVE.search(text)
    if not has_directive and sum(bool(re.search(sign, text, re.MULTILINE)) for sign in _MARKDOWN_SIGNS) >= 2:
        from keras_memqa.data.files.markdown import markdown_blocks

        return markdown_blocks(text)
    if has_directive or _RST_INLINE.search(text):
        from keras_memqa.data.files.rst import rst_blocks

        return rst_blocks(text)
    return plain_blocks(text)


def _unplaced_blocks(text: str) -> tuple[Block, ...]:
    """Without line numbers, for a text that is no file of its own."""
    return tuple(block._replace(line=0) for block in plain_blocks(text))


def _whole_file(file: Path, title: str, text: str, blocks: list[Block]) -> Document:
    name = title or re.sub(r"[_-]+", " ", file.stem)
    return Document(name, text, str(file), named_by_file=not title, blocks=tuple(blocks))


def _recorded_documents(file: Path) -> Iterator[Document]:
    for source, record in records.read_records(file, ["title", "text"]):
        title = records.text_field(source, "title", record["title"])
        text = "\n\n".join(records.list_field(source, "text", record["text"]))
        yield Document(title, text, source, blocks=_unplaced_blocks(text))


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
    return [_article(title, sentences, source) for source, (title, *sentences) in articles]


def _article(title: str, sentences: list[str], source: str) -> Document:
    paragraph = one_line(" ".join(sentences))
    return Document(title, "\n\n".join(sentences), source, blocks=(Block(paragraph),) if paragraph else ())


def _are_wikimovies(articles: list[Document], file: Path) -> bool:
    """Steps and clauses are numbered too, so two further signs are needed."""
    has_several = len(articles) > 1
    has_its_name = file.name.lower() == "wiki.txt"
    naming = sum(
        article.name.casefold() in article.text.partition("\n")[0].casefold() for article in articles
    )
    most_name_their_titles = naming > len(articles) / 2
    return sum([has_several, has_its_name, most_name_their_titles]) >= 2
