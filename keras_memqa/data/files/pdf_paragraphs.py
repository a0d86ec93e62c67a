"""A PDF's lines as headings, paragraphs, items and code."""

import re
import statistics
from collections import Counter
from collections.abc import Iterable
from itertools import pairwise

from keras_memqa.data.files.blocks import Block, Kind
from keras_memqa.data.files.pdf_lines import Line
from keras_memqa.data.files.pdf_tables import read_table
from keras_memqa.data.files.prose import BULLET, could_be_heading, is_punctuated, space_between

_WORD = re.compile(r"\w+(?:-\w+)*")
_LEADER = re.compile(r" ?(?:\. ?){5,}")
_SHORTEST_FULL_LINE = 24
_MOST_FOOTNOTES = 10
# In units of the font's size.
_USUAL_LEADING = 1.2
_HEADING_SIZE = 1.12
_INDENT = 0.8


def usual_size(lines: Iterable[Line]) -> float:
    letters: Counter[float] = Counter()
    for line in lines:
        letters[line.size] += len(line.text)
    return letters.most_common(1)[0][0]


def pdf_blocks(lines: list[Line]) -> list[Block]:
    return _Layout(lines).blocks() if lines else []


class _Layout:
    def __init__(self, lines: list[Line]) -> None:
        self._lines = lines
        self._size = usual_size(lines)
        self._leading = _leading(lines)
        self._right_edges = self._find_right_edges()
        self._words = _whole_words(lines)
        # Where nearly all is bold or typewritten, that marks nothing.
        self._bold_marks_headings = statistics.fmean(line.is_bold for line in lines) < 0.8
        self._font_marks_code = statistics.fmean(line.is_monospaced for line in lines) < 0.8
        self._item_lefts: list[float] = []

    def blocks(self) -> list[Block]:
        parts = self._parts()
        paragraphs = [part for part in parts if not isinstance(part, Block)]
        styles = sorted({_style(lines[0]) for lines in paragraphs if self._is_heading(lines)}, reverse=True)
        ranks = {style: rank for rank, style in enumerate(styles, 1)}
        return [part if isinstance(part, Block) else self._block(part, ranks) for part in parts]

    def _parts(self) -> list[Block | list[Line]]:
        """The tables' blocks, and the lines of each other block."""
        parts: list[Block | list[Line]] = []
        index = 0
        while index < len(self._lines):
            line = self._lines[index]
            paragraph = _last_paragraph(parts, line)
            continues = bool(paragraph) and self._continues(paragraph, line)
            if self._is_row(line) and not (continues and self._is_justified(line)):
                rows, index = read_table(self._lines, index, self._joined)
                parts += rows
                continue
            if continues:
                paragraph.append(line)
            else:
                parts.append([line])
            index += 1
        return parts

    def _is_row(self, line: Line) -> bool:
        return len(line.cells) > 1 and not self._is_code(line) and not self._is_large(line)

    def _is_justified(self, line: Line) -> bool:
        """Whether its gaps are only stretched spaces."""
        gaps = [word.left - last.right for last, word in pairwise(line.words)]
        return max(gaps) < 2 * line.size

    def _is_code(self, line: Line) -> bool:
        return self._font_marks_code and line.is_monospaced

    def _is_large(self, line: Line) -> bool:
        return line.size > _HEADING_SIZE * self._size

    def _is_heading(self, lines: list[Line]) -> bool:
        first = lines[0]
        is_bold = self._bold_marks_headings and all(line.is_bold for line in lines)
        stands_out = self._is_large(first) or (is_bold and first.size >= 0.95 * self._size)
        return stands_out and not BULLET.match(first.text) and could_be_heading(self._joined(lines))

    def _is_next_line(self, last: Line, line: Line) -> bool:
        gap = (line.baseline - last.baseline) / line.size
        return line.page == last.page and 0 < gap < 1.15 * self._leading

    def _find_right_edges(self) -> dict[int, float]:
        """For each line's id, how far right it and its neighbours reach: columns and quotes differ."""
        stacks = [self._lines[:1]]
        for last, line in pairwise(self._lines):
            if not self._is_next_line(last, line):
                stacks.append([])
            stacks[-1].append(line)
        edges: dict[int, float] = {}
        for stack in stacks:
            edges |= dict.fromkeys(map(id, stack), max(line.right for line in stack))
        return edges

    def _is_full(self, last: Line, line: Line) -> bool:
        """Whether `last` ended because the next word did not fit."""
        needed = line.words[0].right - line.left + line.size
        return len(last.text) >= _SHORTEST_FULL_LINE and last.right + needed > self._right_edges[id(last)]

    def _continues(self, paragraph: list[Line], line: Line) -> bool:
        last = paragraph[-1]
        if not _same_size(last, line) or BULLET.match(line.text):
            return False
        is_next_line = self._is_next_line(last, line)
        is_unfinished = not is_punctuated(last.text)
        is_full = self._is_full(last, line)
        if self._is_code(paragraph[0]):
            return self._is_code(line) and line.page == last.page and line.baseline > last.baseline
        if self._is_code(line):
            return is_next_line and is_unfinished and is_full
        runs_on = is_unfinished and line.text[0].islower() and not line.is_item
        if not is_next_line:
            starts_column = line.page != last.page or line.baseline < last.baseline
            is_cut_off = is_unfinished and is_full and len(paragraph) > 1 and not line.is_bold
            return starts_column and (runs_on or (is_cut_off and not line.is_item))
        if runs_on:
            return True
        if line.is_bold != last.is_bold and (paragraph[0].is_bold or not is_unfinished):
            return False
        if line.is_item:
            return is_unfinished and is_full and not paragraph[0].is_item
        if self._is_large(line):
            return is_unfinished
        shift = (line.left - last.left) / line.size
        is_indented = shift > _INDENT and not last.is_item
        leaves_list = shift < -_INDENT and paragraph[0].is_item
        return is_full and (is_unfinished or not (is_indented or leaves_list))

    def _block(self, lines: list[Line], ranks: dict[tuple[float, bool], int]) -> Block:
        first = lines[0]
        text = self._joined(lines)
        if self._is_heading(lines):
            self._item_lefts = []
            return Block(text, Kind.HEADING, ranks[_style(first)], page=first.page)
        if self._is_code(first):
            return Block(_code(lines), Kind.CODE, page=first.page)
        if not first.is_item:
            self._item_lefts = []
            return Block(text, page=first.page)
        outer = [left for left in self._item_lefts if left < first.left - _INDENT * first.size]
        self._item_lefts = [*outer, first.left]
        bullet = BULLET.match(text)
        return Block(text[bullet.end() :] if bullet else text, Kind.ITEM, len(outer) + 1, page=first.page)

    def _joined(self, lines: list[Line]) -> str:
        pieces = [lines[0].text]
        for last, line in pairwise(lines):
            if not re.search(r"\w[-–—]$", last.text[-2:]):
                pieces.append(space_between(last.text, line.text))
            elif not last.words[-1].is_monospaced and self._is_hyphenated(
                last.words[-1].text, line.words[0].text
            ):
                pieces[-1] = pieces[-1].removesuffix("-")
            pieces.append(line.text)
        return _LEADER.sub(" … ", "".join(pieces))

    def _is_hyphenated(self, end: str, start: str) -> bool:
        """Tells "reim-bursed" from "full-time" by the document's other words."""
        before = _WORD.findall(end.lower())[-1]
        following = _WORD.match(start)
        if not following or not before[-1].isalpha():
            return False
        after = following[0].lower()
        if before + after in self._words:
            return True
        is_compound = f"{before}-{after}" in self._words or "-" in before + after
        are_words = min(len(before), len(after)) > 2 and before in self._words and after in self._words
        return start[0].islower() and not is_compound and not are_words


def _last_paragraph(parts: list[Block | list[Line]], line: Line) -> list[Line]:
    """The one that `line` may go on with: at a page's top, the one above the last page's footnotes."""
    for part in reversed(parts[-_MOST_FOOTNOTES:]):
        if isinstance(part, Block):
            break
        is_footnote = part[-1].page < line.page and part[-1].size < 0.93 * line.size
        if not is_footnote:
            return part
    return []


def _same_size(line: Line, other: Line) -> bool:
    """Code within a sentence is often a little smaller."""
    tolerance = 0.2 if line.is_monospaced != other.is_monospaced else 0.07
    return abs(line.size - other.size) <= tolerance * line.size


def _style(line: Line) -> tuple[float, bool]:
    return round(line.size), line.is_bold


def _leading(lines: list[Line]) -> float:
    """The usual distance between the lines of one sentence."""
    gaps = [
        (line.baseline - last.baseline) / line.size
        for last, line in pairwise(lines)
        if line.page == last.page and line.baseline > last.baseline
        if line.text[0].islower() and len(last.text) >= _SHORTEST_FULL_LINE and not is_punctuated(last.text)
    ]
    return max(statistics.median(gaps or [0]), _USUAL_LEADING)


def _whole_words(lines: list[Line]) -> set[str]:
    """In lower case, without the two parts of one that a line's end divides."""
    words = set()
    is_divided = False
    for line in lines:
        found = _WORD.findall(line.text.lower())[1 if is_divided else 0 :]
        is_divided = line.text.endswith("-")
        words.update(found[:-1] if is_divided else found)
    return words


def _code(lines: list[Line]) -> str:
    margin = min(line.left for line in lines)
    # A typewriter's letters are 0.6 of their size wide.
    indents = [min(round((line.left - margin) / (0.6 * line.size)), 80) for line in lines]
    return "\n".join(" " * indent + line.text for indent, line in zip(indents, lines, strict=True))
