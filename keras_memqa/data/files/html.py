"""The text that a reader of some HTML sees, a block at a time."""

import re
from collections import Counter
from dataclasses import dataclass, field
from html.parser import HTMLParser
from itertools import zip_longest
from typing import NamedTuple

from markdown_it.common.html_blocks import block_names

from keras_memqa.data.files.blocks import Block, Kind

_UNSEEN = {"del", "s", "strike", "script", "style", "template", "head"}
_BLOCKS = {*block_names, "pre"}
_EMPTY = {"area", "br", "col", "embed", "hr", "img", "input", "link", "meta", "source", "track", "wbr"}
_INLINE = {
    *("a", "abbr", "b", "big", "cite", "code", "em", "font", "i", "ins", "kbd", "mark", "picture", "q"),
    *("samp", "small", "span", "strong", "sub", "sup", "time", "tt", "u", "var", "video"),
}
_KNOWN = _UNSEEN | _BLOCKS | _EMPTY | _INLINE
_HIDING_STYLE = re.compile(r"(?i)display\s*:\s*none|visibility\s*:\s*hidden|line-through")
_PUNCTUATED = re.compile(r"""[.!?:…。！？]["'”’»)\]]*$""")
# Stands for `<br>` while a paragraph's wrapped lines are joined.
_BREAK = "\u2028"
_MOST_SPANNED = 100

Attributes = dict[str, str | None]


def visible_blocks(html: str) -> list[Block]:
    """Without comments, scripts, and whatever is hidden or struck out."""
    reader = _Reader()
    reader.feed(f"{html}<hr>")  # not `close()`, which may give an unclosed comment as text
    reader.finish()
    return reader.blocks


class _Element(NamedTuple):
    tag: str
    is_hidden: bool


@dataclass
class _Table:
    headings: list[str] = field(default_factory=list)
    row: list[str] = field(default_factory=list)
    has_data_cell: bool = False
    has_data_row: bool = False
    span: int = 1

    def end_row(self) -> str:
        """The row as a sentence, each cell after its heading; nothing for the row of headings."""
        cells = self.row
        is_header = not self.has_data_cell and not self.headings
        self.row = []
        self.has_data_cell = False
        if is_header:
            self.headings = cells
            return ""
        self.has_data_row |= any(cells)
        pairs = zip_longest(self.headings, cells, fillvalue="")
        return "; ".join(f"{heading}: {cell}" if heading else cell for heading, cell in pairs if cell)


class _Reader(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.blocks: list[Block] = []
        self._pieces: list[str] = []
        self._open: list[_Element] = []
        self._open_tags: Counter[str] = Counter()
        self._tables: list[_Table] = []
        self._first_number = ""
        self._line = 0

    def finish(self) -> None:
        while self._open:
            self._close()
        self._end_block()

    @property
    def _is_hidden(self) -> bool:
        return bool(self._open) and self._open[-1].is_hidden

    @property
    def _is_in_cell(self) -> bool:
        return self._open_tags["td"] + self._open_tags["th"] > 0

    def handle_data(self, data: str) -> None:
        if not self._is_hidden:
            self._pieces.append(data)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        attributes = dict(attrs)
        if attributes.get("data-line"):
            self._line = _whole_number(attributes["data-line"])
        if tag not in _KNOWN and not any(attributes.values()):  # a placeholder, as in `ssh <your name>`
            self.handle_data(self.get_starttag_text() or "")
            return
        if tag in ("td", "th", "tr") and self._open and self._open[-1].tag in ("td", "th"):
            self._close()  # their end tags are optional
        if tag == "tr" and self._open and self._open[-1].tag == "tr":
            self._close()
        if tag in _BLOCKS:
            self._end_block()
        if tag in _EMPTY:
            self.handle_data({"br": _BREAK, "img": attributes.get("alt") or ""}.get(tag, ""))
            return
        self._open.append(_Element(tag, self._is_hidden or _hides(tag, attributes)))
        self._open_tags[tag] += 1
        if tag == "table":
            self._tables.append(_Table())
        elif tag in ("td", "th") and self._tables:
            self._tables[-1].span = min(_whole_number(attributes.get("colspan")), _MOST_SPANNED)
        elif tag == "ol" and _whole_number(attributes.get("start")) > 1:
            # A paragraph that begins "1902. It closed" is a list to Markdown.
            self._first_number = f"{attributes['start']}. "

    def handle_endtag(self, tag: str) -> None:
        still_open = self._open_tags[tag] - 1
        while self._open_tags[tag] > max(still_open, 0):
            self._close()

    def _close(self) -> None:
        tag = self._open[-1].tag
        if tag in ("td", "th") and self._tables:
            table = self._tables[-1]
            table.row += [" ".join(self._take_text().split())] * table.span
            table.has_data_cell |= tag == "td"
        elif tag == "tr" and self._tables:
            self._add(self._tables[-1].end_row(), Kind.ROW)
        elif tag == "table":
            table = self._tables.pop()
            if not table.has_data_row:
                self._add("; ".join(filter(None, table.headings)))
        elif tag in _BLOCKS:
            self._end_block(level=int(tag[1]) if re.fullmatch("h[1-6]", tag) else 0)
        self._open.pop()
        self._open_tags[tag] -= 1

    def _end_block(self, level: int = 0) -> None:
        if self._is_in_cell:
            self._pieces.append(" ")
        elif self._open_tags["pre"]:
            self._add(self._take_text().strip("\n"), Kind.CODE)
        elif level:
            self._add(_unwrapped(self._take_text()), Kind.HEADING, level)
        else:
            depth = self._open_tags["li"]
            self._add(_unwrapped(self._take_text()), Kind.ITEM if depth else Kind.PARAGRAPH, depth)

    def _take_text(self) -> str:
        text = "".join(self._pieces)
        self._pieces = []
        return text

    def _add(self, text: str, kind: Kind = Kind.PARAGRAPH, level: int = 0) -> None:
        if text.strip():
            self.blocks.append(Block(self._first_number + text, kind, level, self._line))
            self._first_number = ""


def _hides(tag: str, attributes: Attributes) -> bool:
    return (
        tag in _UNSEEN or "hidden" in attributes or bool(_HIDING_STYLE.search(attributes.get("style") or ""))
    )


def _whole_number(attribute: str | None) -> int:
    return int(attribute) if attribute and re.fullmatch(r"[0-9]{1,9}", attribute) else 1


def _unwrapped(text: str) -> str:
    """Prose on one line. Lines with no punctuation at their end, such as an address, stay apart."""
    text = text.strip()
    if _PUNCTUATED.search(text[-10:]):
        text = text.replace("\n", " ")
    lines = [" ".join(line.split()) for line in re.split(f"[\n{_BREAK}]", text)]
    return "\n".join(filter(None, lines))
