"""A Word document as its page shows it, with its tracked changes accepted."""

import logging
import re
import zipfile
from collections.abc import Iterator
from pathlib import Path

import docx
from docx.document import Document
from docx.opc.constants import RELATIONSHIP_TYPE
from docx.oxml import parse_xml

from keras_memqa.data.files.blocks import Block, Content, Kind, one_line, titled, titled_by
from keras_memqa.data.files.docx_styles import Element, Styles, W, is_on, value_of
from keras_memqa.data.files.prose import BULLET, could_be_heading, is_sentence
from keras_memqa.data.files.rows import Cell, Row, table_blocks, with_guessed_header
from keras_memqa.data.files.text import check_file
from keras_memqa.errors import InputError

logger = logging.getLogger(__name__)

MAX_UNPACKED_BYTES = 2**30
MAX_XML_BYTES = 2**27

_MATH = "{http://schemas.openxmlformats.org/officeDocument/2006/math}"
# The fallback is a second copy of a text box, for older programs.
_FALLBACK = "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback"
_UNSEEN = {f"{W}del", f"{W}moveFrom", f"{W}pPr", f"{W}rPr", f"{W}sdtPr", _FALLBACK}
_RUNS = {f"{W}r", f"{_MATH}r"}
_TEXTS = {f"{W}t", f"{_MATH}t"}
_SIGNS = {f"{W}tab": "\t", f"{W}ptab": "\t", f"{W}br": "\n", f"{W}cr": "\n", f"{W}noBreakHyphen": "-"}
_NOTES = {"footnote": RELATIONSHIP_TYPE.FOOTNOTES, "endnote": RELATIONSHIP_TYPE.ENDNOTES}
_CONTENTS_STYLE = re.compile(r"toc \d|toc heading|table of figures|contents \d")
# Until all are ranked: the title's level, and that of a bold line, less its size in half points.
_TITLE_LEVEL = -1
_BOLD_LEVEL = 10_000
_LONGEST_HEADING = 300
_HEADING_HALF_POINTS = 32


def read_docx(path: Path) -> Content:
    check_file(path)
    reader = _opened(path)
    if reader.root.find(f".//{W}altChunk") is not None:
        logger.warning(
            "%s holds another file, which is not read; save it again in Word to merge the two.", path
        )
    blocks = reader.blocks_in(reader.root, finds_headings=True)
    levels = sorted({block.level for block in blocks if block.kind is Kind.HEADING})
    blocks = [
        block._replace(level=levels.index(block.level) + 1) if block.kind is Kind.HEADING else block
        for block in blocks
    ]
    if _TITLE_LEVEL not in levels:
        return titled(blocks)
    title = next(block for block in blocks if block.kind is Kind.HEADING and block.level == 1)
    return titled_by(title, blocks)


def _opened(path: Path) -> "_Reader":
    with path.open("rb") as file:
        try:
            with zipfile.ZipFile(file) as archive:
                _check_size(archive)
            return _Reader(docx.Document(file))
        except (InputError, MemoryError):
            raise
        except Exception as error:  # a damaged file can raise anything in the library
            raise InputError(
                f"it is damaged, has a password, or is no .docx file ({type(error).__name__}); "
                "open it in a word processor, and save it as .docx without a password"
            ) from None


def _check_size(archive: zipfile.ZipFile) -> None:
    entries = archive.infolist()
    xml_bytes = sum(entry.file_size for entry in entries if entry.filename.endswith((".xml", ".rels")))
    if xml_bytes > MAX_XML_BYTES or sum(entry.file_size for entry in entries) > MAX_UNPACKED_BYTES:
        raise InputError(
            "it unpacks to over the limit of 128 MiB of XML, or 1 GiB in all; split it into several"
        )
    if archive.testzip():  # a part may be larger than it says
        raise zipfile.BadZipFile


class _Reader:
    def __init__(self, document: Document) -> None:
        self.root = document.element
        self._styles = Styles(document.styles.element)
        self._notes: dict[tuple[str, str], Element] = {}
        for kind, relationship in _NOTES.items():
            for related in document.part.rels.values():
                if related.reltype == relationship:
                    notes = parse_xml(related.target_part.blob)
                    self._notes |= {(f"{W}{kind}Reference", note.get(f"{W}id")): note for note in notes}

    def blocks_in(self, parent: Element, finds_headings: bool = False) -> list[Block]:
        """With `finds_headings`, short lines in bold or large type are headings too."""
        blocks: list[Block] = []
        for element in _seen(parent, {f"{W}p", f"{W}tbl"}):
            if element.tag == f"{W}tbl":
                blocks += self._table(element)
                continue
            for block in self._paragraph(element, finds_headings):
                # Each line of code is a paragraph to Word.
                if block.kind is Kind.CODE and blocks and blocks[-1].kind is Kind.CODE:
                    block = block._replace(text=f"{blocks.pop().text}\n{block.text}")
                blocks.append(block)
        return blocks

    def _paragraph(self, paragraph: Element, finds_headings: bool) -> Iterator[Block]:
        """Its own block, and then those of its text boxes and notes."""
        if self._is_contents_entry(paragraph):
            return
        runs = self._shown_runs(paragraph)
        text = "".join(map(_text, runs)).replace("\xa0", " ")
        if text.strip():
            worded = [run for run in runs if _text(run).strip()]
            yield self._block(text, paragraph, worded, finds_headings)
        for run in runs:
            for box in _seen(run, {f"{W}txbxContent"}):
                yield from self.blocks_in(box)
            for child in run:
                note = self._notes.pop((child.tag, child.get(f"{W}id")), None)
                if note is not None:
                    yield from self.blocks_in(note)

    def _shown_runs(self, paragraph: Element) -> list[Element]:
        return [run for run in _seen(paragraph, _RUNS) if not self._styles.is_hidden(run, paragraph)]

    def _block(self, text: str, paragraph: Element, runs: list[Element], finds_headings: bool) -> Block:
        styles = self._styles
        line = one_line(text)
        rank = _TITLE_LEVEL if styles.name(paragraph) == "title" else styles.heading_rank(paragraph)
        if rank and len(line) <= _LONGEST_HEADING:
            return Block(line, Kind.HEADING, rank)
        depth = styles.list_depth(paragraph)
        if not depth and not is_sentence(line) and all(styles.is_code(run, paragraph) for run in runs):
            return Block(text.rstrip(), Kind.CODE)
        text = "\n".join(filter(None, map(one_line, text.split("\n"))))
        if bullet := BULLET.match(text):
            return Block(text[bullet.end() :], Kind.ITEM, depth or 1)
        if depth:
            return Block(text, Kind.ITEM, depth)
        if finds_headings and could_be_heading(line):
            size = min(styles.size(run, paragraph) for run in runs)
            if size >= _HEADING_HALF_POINTS or all(styles.is_bold(run, paragraph) for run in runs):
                return Block(line, Kind.HEADING, _BOLD_LEVEL - min(size, _BOLD_LEVEL // 2))
        return Block(text)

    def _is_contents_entry(self, paragraph: Element) -> bool:
        if _CONTENTS_STYLE.fullmatch(self._styles.name(paragraph)):
            return True
        return any("PAGEREF _Toc" in (field.text or "") for field in paragraph.iter(f"{W}instrText"))

    def _table(self, table: Element) -> list[Block]:
        stored = [row for row in _seen(table, {f"{W}tr"}) if row.find(f"{W}trPr/{W}del") is None]
        rows = []
        above: dict[int, Cell] = {}
        for row in stored:
            cells = [Cell() for _ in range(min(value_of(row.find(f"{W}trPr/{W}gridBefore"), 0), 63))]
            column = len(cells)
            for element in _seen(row, {f"{W}tc"}):
                cell = Cell(self.blocks_in(element), value_of(element.find(f"{W}tcPr/{W}gridSpan"), 1))
                merge = element.find(f"{W}tcPr/{W}vMerge")
                if merge is not None and merge.get(f"{W}val") != "restart":
                    cell = above.get(column, cell)
                above[column] = cell
                cells.append(cell)
                column += cell.columns
            rows.append(Row(cells, is_header=is_on(row.find(f"{W}trPr/{W}tblHeader"))))
        if len(rows) > 1 and len(rows[1].cells) > 1 and self._stands_out(stored[0], stored[1], table):
            rows[0] = rows[0]._replace(is_header=True)
        return table_blocks(with_guessed_header(rows))

    def _stands_out(self, first_row: Element, second_row: Element, table: Element) -> bool:
        if self._styles.marks_first_row(table):
            return True
        return any(look(first_row) and not look(second_row) for look in (self._is_bold, _is_shaded))

    def _is_bold(self, row: Element) -> bool:
        return all(
            self._styles.is_bold(run, paragraph)
            for paragraph in _seen(row, {f"{W}p"})
            for run in self._shown_runs(paragraph)
            if _text(run).strip()
        )


def _is_shaded(row: Element) -> bool:
    shadings = [cell.find(f"{W}tcPr/{W}shd") for cell in _seen(row, {f"{W}tc"})]
    fills = ["auto" if shading is None else shading.get(f"{W}fill", "auto") for shading in shadings]
    return all(fill.lower() not in ("auto", "ffffff") for fill in fills)


def _seen(parent: Element, tags: set[str]) -> Iterator[Element]:
    """The outermost elements with these tags, through links, insertions, content controls and the like."""
    for child in parent:
        if child.tag in tags:
            yield child
        elif child.tag not in _UNSEEN and not _is_unseen_control(child):
            yield from _seen(child, tags)


def _is_unseen_control(element: Element) -> bool:
    """A table of contents, or a field of a form that still says "Click here to enter text"."""
    if element.tag != f"{W}sdt":
        return False
    gallery = element.find(f"{W}sdtPr/{W}docPartObj/{W}docPartGallery")
    is_contents = gallery is not None and gallery.get(f"{W}val") == "Table of Contents"
    return is_contents or is_on(element.find(f"{W}sdtPr/{W}showingPlcHdr"))


def _text(run: Element) -> str:
    return "".join(child.text or "" if child.tag in _TEXTS else _SIGNS.get(child.tag, "") for child in run)
