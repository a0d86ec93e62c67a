"""The structure that every kind of document is read into."""

import enum
from collections.abc import Iterable
from typing import NamedTuple

_MOST_BEFORE_TITLE = 5


class Kind(enum.Enum):
    PARAGRAPH = enum.auto()
    HEADING = enum.auto()
    ITEM = enum.auto()
    ROW = enum.auto()
    CODE = enum.auto()


class Block(NamedTuple):
    """A heading, a paragraph, a list's item, a table's row or some code, as its page shows it.

    Attributes:
        text: Without markup. A row is each cell after its column's heading: `Plan: Gold; Price: $5`.
        level: A heading's rank or an item's depth, from 1; otherwise 0.
        line: Its first line in the file, from 1; 0 where the format has no lines.
        page: Its page, from 1; 0 where the format has no pages.
    """

    text: str
    kind: Kind = Kind.PARAGRAPH
    level: int = 0
    line: int = 0
    page: int = 0


class Content(NamedTuple):
    """A file's title, or "" where it gives none, and its other blocks."""

    title: str
    blocks: list[Block]

    @property
    def text(self) -> str:
        return "\n\n".join(block.text for block in self.blocks)


def titled(blocks: list[Block]) -> Content:
    """The title is the first heading, if it is near the start and outranks all others."""
    headings = [block for block in blocks if block.kind is Kind.HEADING]
    if not headings or headings[0] not in blocks[:_MOST_BEFORE_TITLE]:
        return Content("", blocks)
    first, *others = headings
    if any(other.level <= first.level for other in others):
        return Content("", blocks)
    return titled_by(first, blocks)


def titled_by(heading: Block, blocks: list[Block]) -> Content:
    return Content(one_line(heading.text), [block for block in blocks if block is not heading])


def as_item(blocks: Iterable[Block]) -> list[Block]:
    """The content of a list's item: its paragraphs become items, and its own items lie one deeper."""
    return [
        block._replace(kind=Kind.ITEM, level=block.level + 1)
        if block.kind in (Kind.PARAGRAPH, Kind.ITEM)
        else block
        for block in blocks
    ]


def labelled(label: Block, blocks: list[Block]) -> list[Block]:
    """A term with its definition, or a box's title with its content: `Note: It is hot.`"""
    if not label.text:
        return blocks
    if not blocks or blocks[0].kind is not Kind.PARAGRAPH:
        return [label, *blocks]
    return [label._replace(text=after_label(label.text, blocks[0].text)), *blocks[1:]]


def after_label(label: str, text: str) -> str:
    return f"{label} {text}" if label.endswith((":", "?", "!")) else f"{label}: {text}"


def moved_down(blocks: Iterable[Block], lines: int) -> list[Block]:
    """The blocks of a part of a file, with the file's own line numbers."""
    return [block._replace(line=block.line + lines) for block in blocks]


def one_line(text: str) -> str:
    return " ".join(text.split())
