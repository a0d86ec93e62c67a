"""The text that a reader of some HTML sees, a block at a time."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TypeAlias

from lxml import etree
from markdown_it.common.html_blocks import block_names

from keras_memqa.data.files.blocks import Block, Kind, as_item, labelled, one_line
from keras_memqa.data.files.rows import Cell, Row, table_blocks, with_guessed_header
from keras_memqa.errors import InputError

Element: TypeAlias = etree._Element

# Stands for `<br>` until a paragraph's wrapped lines are joined.
BREAK = "\u2028"
BLOCK_TAGS = {*block_names, "pre", "hgroup"}
HEADING_TAGS = ("h1", "h2", "h3", "h4", "h5", "h6")

_UNSEEN_TAGS = {"del", "s", "strike", "script", "style", "template", "title", "iframe", "svg", "noframes"}
_HIDING_STYLE = re.compile(r"(?i)display\s*:\s*none|visibility\s*:\s*hidden|line-through")
# Browsers read on after these, and libxml2 does not.
_END_OF_PAGE = re.compile(r"(?i)</(?:body|html) *>")


def parse_html(html: str) -> Element:
    parser = etree.HTMLParser(encoding="utf-8", huge_tree=True)  # a saved page holds its pictures
    root = etree.fromstring(f"<html>{_END_OF_PAGE.sub('', html)}".encode(), parser)
    if fatal := parser.error_log.filter_from_fatals():
        raise InputError(f"its HTML cannot be parsed to the end ({fatal[0].message.strip()})")
    return root


def visible_blocks(root: Element, unwrap: Callable[[str], str]) -> list[Block]:
    """Without comments, scripts, and whatever is hidden or struck out.

    Args:
        unwrap: Makes a paragraph's text from its source, which has line ends and `BREAK`s.
    """
    return _Reader(unwrap).blocks_in(root)


def is_hidden(element: Element) -> bool:
    has_hiding_style = bool(_HIDING_STYLE.search(element.get("style", "")))
    return element.tag in _UNSEEN_TAGS or "hidden" in element.attrib or has_hiding_style


def text_of(element: Element) -> str:
    return one_line("".join(element.itertext()))


@dataclass
class _Flow:
    """An element's blocks so far, the text of its next one, and a term that awaits its definition."""

    blocks: list[Block] = field(default_factory=list)
    pieces: list[str] = field(default_factory=list)
    first_line: int = 0
    label: Block = field(default=Block(""))

    def add(self, blocks: list[Block]) -> None:
        if blocks:
            self.blocks += labelled(self.label, blocks)
            self.label = Block("")

    def end_label(self) -> None:
        self.blocks += labelled(self.label, [])
        self.label = Block("")


class _Reader:
    def __init__(self, unwrap: Callable[[str], str]) -> None:
        self._unwrap = unwrap
        self._flow = _Flow()
        self._tables: list[list[Row]] = []
        self._line = 1
        self._is_in_code = False

    def blocks_in(self, element: Element) -> list[Block]:
        outer = self._flow
        inner = self._flow = _Flow()
        self._read_content(element)
        self._end_text(Kind.CODE if self._is_in_code else Kind.PARAGRAPH)
        inner.end_label()
        self._flow = outer
        return inner.blocks

    def _read_content(self, element: Element) -> None:
        self._add_text(element.text or "")
        for child in element:
            self._line = max(self._line, child.sourceline or 0)
            if isinstance(child.tag, str) and not is_hidden(child):
                self._read(child)
            self._add_text(child.tail or "")

    def _read(self, element: Element) -> None:
        if element.tag == "br":
            self._flow.pieces.append("\n" if self._is_in_code else BREAK)
        elif element.tag == "img":
            self._add_text(one_line(element.get("alt", "")))
        elif element.tag in BLOCK_TAGS and not self._is_in_code:
            self._end_text(Kind.PARAGRAPH)
            self._read_block(element)
        else:
            self._read_content(element)
            if element.tag in BLOCK_TAGS and not "".join(self._flow.pieces[-1:]).endswith("\n"):
                self._flow.pieces.append("\n")

    def _read_block(self, element: Element) -> None:
        tag = element.tag
        if tag == "table":
            self._read_table(element)
            return
        if tag == "tr" and self._tables:
            self._tables[-1].append(Row([], _is_header(element)))
        self._is_in_code = tag == "pre"
        blocks = self.blocks_in(element)
        self._is_in_code = False
        if tag in ("td", "th") and self._tables and self._tables[-1]:
            cell = Cell(blocks, _number(element, "colspan"), _number(element, "rowspan"))
            self._tables[-1][-1].cells.append(cell)
        elif not blocks:
            return
        elif tag in HEADING_TAGS:  # one that is never closed holds the paragraphs after it
            self._flow.end_label()
            heading = Block(one_line(blocks[0].text), Kind.HEADING, int(tag[1]), blocks[0].line)
            self._flow.add([heading, *blocks[1:]])
        elif tag == "dt" or "admonition-title" in element.get("class", ""):
            self._flow.end_label()
            *earlier, self._flow.label = as_item(blocks) if tag == "dt" else blocks
            self._flow.blocks += earlier
        elif tag == "ol" and _number(element, "start") > 1:
            # A paragraph that begins "1902. It closed" is a list to Markdown.
            first = blocks[0]._replace(text=f"{element.get('start')}. {blocks[0].text}")
            self._flow.add([first, *blocks[1:]])
        else:
            self._flow.add(as_item(blocks) if tag == "li" else blocks)

    def _read_table(self, table: Element) -> None:
        self._tables.append([])
        self._flow.add(self.blocks_in(table))  # its caption, and whatever else is in no cell
        self._flow.add(table_blocks(with_guessed_header(self._tables.pop())))

    def _add_text(self, text: str) -> None:
        if not text:
            return
        if not self._flow.first_line and not text.isspace():
            self._flow.first_line = self._line + text.count("\n", 0, len(text) - len(text.lstrip()))
        self._flow.pieces.append(text)
        self._line += text.count("\n")

    def _end_text(self, kind: Kind) -> None:
        flow = self._flow
        if flow.first_line:
            source = "".join(flow.pieces)
            text = source.strip("\n") if kind is Kind.CODE else self._unwrap(source)
            flow.add([Block(text, kind, line=flow.first_line)])
        flow.pieces = []
        flow.first_line = 0


def _is_header(row: Element) -> bool:
    """Pages from word processors have no `<th>`, but a first row in bold."""
    cells = row.findall("td")
    if row.getparent().tag == "thead":
        return True
    if row.find("th") is not None:
        return not any(map(text_of, cells))
    is_first = next(row.itersiblings("tr", preceding=True), None) is None
    return is_first and len(cells) > 1 and all(map(_is_bold, cells)) and any(map(text_of, cells))


def _is_bold(cell: Element) -> bool:
    return not cell.xpath("boolean(.//text()[normalize-space()][not(ancestor::b or ancestor::strong)])")


def _number(element: Element, attribute: str) -> int:
    value = element.get(attribute, "")
    return int(value) if re.fullmatch(r"[0-9]{1,9}", value) else 1
