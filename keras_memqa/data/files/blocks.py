"""The structure that every kind of document is read into."""

import enum
from typing import NamedTuple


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
