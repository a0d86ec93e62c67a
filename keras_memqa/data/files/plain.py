"""The structure of plain text. No word of it is left out."""

import re
import textwrap
from collections import Counter
from collections.abc import Iterator
from itertools import groupby, pairwise
from typing import NamedTuple

from keras_memqa.data.files.blocks import Block, Kind, one_line
from keras_memqa.data.files.prose import (
    BULLET,
    NUMBER,
    could_be_heading,
    is_punctuated,
    is_sentence,
    unwrapped,
)
from keras_memqa.data.files.rows import Cell, Row, table_blocks, with_guessed_header

_RULE = re.compile(r"([-=~^*#+_\"'`])\1{2,}|[-=+|: ]{5,}")
_HASHED_HEADING = re.compile(r"(#{1,6}) +(\S.*)")
_SECTION_NUMBER = re.compile(r"(\d{1,2}(?:\.\d{1,2})*)\.? +(?=\w)")
_COLUMN_GAP = re.compile(r"(?<![.!?]) {3,}| \| ")
_CODE_INDENT = 4
_CENTRED_INDENT = 16
_MOST_NUMBERED_HEADING_WORDS = 3
_LONGEST_BARE_HEADING = 60
# No one wraps lines as long as this, so each is a paragraph.
_LONGEST_WRAPPED_LINE = 130


class _Line(NamedTuple):
    number: int
    indent: int
    text: str

    @property
    def is_rule(self) -> bool:
        return bool(_RULE.fullmatch(self.text))


def plain_blocks(text: str) -> list[Block]:
    lines = [_line(number, line) for number, line in enumerate(text.split("\n"), 1)]
    chunks = [list(chunk) for is_filled, chunk in groupby(lines, lambda line: bool(line.text)) if is_filled]
    reader = _Reader(_margin(lines))
    for chunk, following in pairwise([*chunks, []]):
        reader.read(chunk, following)
    return reader.blocks


def _line(number: int, line: str) -> _Line:
    spaced = line.replace("\t", " " * _CODE_INDENT).rstrip()
    text = spaced.lstrip()
    return _Line(number, len(spaced) - len(text), text)


def _margin(lines: list[_Line]) -> int:
    """The least indent that a good part of the text has."""
    characters: Counter[int] = Counter()
    for line in lines:
        characters[line.indent] += len(line.text)
    enough = characters.total() / 10
    return min((indent for indent, count in characters.items() if count >= enough), default=0)


class _Reader:
    def __init__(self, margin: int) -> None:
        self.blocks: list[Block] = []
        self._margin = margin
        self._heading_styles: list[str] = []
        self._item_indents: list[int] = []

    def read(self, chunk: list[_Line], following: list[_Line]) -> None:
        """Reads the lines between two blank ones."""
        if len(chunk) == 1 and (style := self._bare_heading_style(chunk[0], following)):
            self._add_heading(chunk[0], style)
        elif self._is_code(chunk):
            code = textwrap.dedent("\n".join(" " * line.indent + line.text for line in chunk))
            self.blocks.append(Block(code, Kind.CODE, line=chunk[0].number))
        elif rows := _aligned_rows(chunk):
            self.blocks += table_blocks(with_guessed_header(rows))
        else:
            for lines in _paragraphs(chunk):
                self._read_paragraph(lines)

    def _is_code(self, chunk: list[_Line]) -> bool:
        if min(line.indent for line in chunk) < self._margin + _CODE_INDENT or _is_item(chunk[0]):
            return False
        return not is_sentence(" ".join(line.text for line in chunk))

    def _bare_heading_style(self, line: _Line, following: list[_Line]) -> str:
        """For a short line on its own that is in capitals, centred, or numbered and in no list."""
        if not following or len(line.text) > _LONGEST_BARE_HEADING:
            return ""
        if number := _SECTION_NUMBER.match(line.text):
            words = line.text[number.end() :].removesuffix(".")
            depth = number[1].count(".")
            next_number = _SECTION_NUMBER.match(following[0].text)
            has_next_item = next_number and next_number[1].count(".") <= depth
            has_last_item = self._item_indents and _SECTION_NUMBER.match(self.blocks[-1].text) and not depth
            is_in_list = has_next_item or has_last_item
            is_short = len(words.split()) <= _MOST_NUMBERED_HEADING_WORDS or not is_punctuated(line.text)
            is_heading = words[0].isupper() and could_be_heading(words) and is_short and not is_in_list
            return f"{depth} dots" if is_heading else ""
        if not line.text[0].isupper() or not could_be_heading(line.text):
            return ""
        if line.indent >= self._margin + _CENTRED_INDENT:
            return "centred"
        return "capitals" if line.text.isupper() and "=" not in line.text else ""

    def _read_paragraph(self, lines: list[_Line]) -> None:
        first = lines[0]
        worded = [line for line in lines if not line.is_rule]
        if not worded:
            return
        if len(worded) == 1 and lines[-1].is_rule and could_be_heading(worded[0].text):
            self._add_heading(worded[0], style=lines[-1].text[0])
        elif hashed := _HASHED_HEADING.fullmatch(first.text):
            self._add_heading(first._replace(text=hashed[2]), style=hashed[1] + " ")
        elif _is_item(first):
            self._item_indents = [*(at for at in self._item_indents if at < first.indent), first.indent]
            text = unwrapped(line.text for line in worded)
            bullet = BULLET.match(text)
            text = text[bullet.end() :] if bullet else text
            self.blocks.append(Block(text, Kind.ITEM, len(self._item_indents), first.number))
        else:
            self._item_indents = []
            self.blocks.append(Block(unwrapped(line.text for line in worded), line=first.number))

    def _add_heading(self, line: _Line, style: str) -> None:
        """Styles rank in the order in which they first appear."""
        if style not in self._heading_styles:
            self._heading_styles.append(style)
        rank = self._heading_styles.index(style) + 1
        self.blocks.append(Block(one_line(line.text), Kind.HEADING, rank, line.number))
        self._item_indents = []


def _is_item(line: _Line) -> bool:
    return bool(BULLET.match(line.text) or NUMBER.match(line.text))


def _aligned_rows(chunk: list[_Line]) -> list[Row]:
    """Nothing, unless wide gaps part every line into the same number of cells."""
    worded = [line for line in chunk if not line.is_rule]
    if len(worded) < 2 or any(map(_is_item, worded)):
        return []
    has_ruled_header = any(line.is_rule and line.number == worded[0].number + 1 for line in chunk)
    rows = []
    for line in worded:
        texts = _COLUMN_GAP.split(line.text.strip("| "))
        cells = [Cell([Block(text, line=line.number)] if text.strip() else []) for text in texts]
        rows.append(Row(cells, is_header=has_ruled_header and line is worded[0]))
    widths = {len(row.cells) for row in rows}
    return rows if len(widths) == 1 and widths != {1} else []


def _paragraphs(chunk: list[_Line]) -> Iterator[list[_Line]]:
    """Parts lines that no blank one parts: items, headings, and paragraphs that are not wrapped."""
    lines = chunk[:1]
    for last, line in pairwise(chunk):
        is_complete = len(last.text) > _LONGEST_WRAPPED_LINE and is_punctuated(last.text)
        is_hashed = _HASHED_HEADING.fullmatch(last.text) or _HASHED_HEADING.fullmatch(line.text)
        # A wrapped sentence may go on with a dash or a number.
        is_mid_sentence = len(last.text) > _LONGEST_BARE_HEADING and not is_punctuated(last.text)
        starts_item = _is_item(line) and (_is_item(lines[0]) or not is_mid_sentence)
        if last.is_rule or is_complete or is_hashed or starts_item:
            yield lines
            lines = []
        lines.append(line)
    yield lines
