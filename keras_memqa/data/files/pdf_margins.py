"""What a PDF prints only to find one's way: running headers and footers, page numbers, and contents."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import pairwise

from keras_memqa.data.files.pdf_lines import Line

_PAGE_NUMBER = re.compile(r"(?i)[-– ]*(?:page )?(\d{1,4}|[ivx]{1,6})(?: ?(?:of|/) ?\d+)?[-– ]*")
_PAGE_NUMBER_WITHIN = re.compile(r"(?i)(?:^|(?<=page )|(?<=[-–|] ))\d{1,4}\b|\b\d{1,4}(?=$| ?(?:of|/) ?\d)")
_CONTENTS_ENTRY = re.compile(r"(?:\. ?){4}(\d{1,4})$")
_MOST_MARGIN_LINES = 4
_NEAR_PAGES = 4
_FEWEST_CONTENTS_ENTRIES = 3
# In units of the font's size.
_MARGIN_GAP = 1.7


def without_margins(pages: list[list[Line]], body_size: float) -> list[list[Line]]:
    margins = [_margin_lines(lines, body_size) for lines in pages]
    running = _running_lines([line for lines in margins for line in lines], len(pages))
    dropped = set(map(id, running))
    # Where most pages have a header, so has a chapter of a single page.
    heights = Counter(height for height, _ in {(_height(line), line.page) for line in running})
    usual_heights = {height for height, count in heights.items() if count > max(len(pages) / 2, _NEAR_PAGES)}
    for lines in margins:
        dropped.update(id(line) for line in lines if _height(line) in usual_heights)
        ends = lines[:1] + lines[-1:]
        dropped.update(id(line) for line in ends if _is_page_number(line, len(pages)))
    bodies = [[line for line in lines if id(line) not in dropped] for lines in pages]
    return [_without_contents(lines, len(pages)) for lines in bodies]


def _margin_lines(lines: list[Line], body_size: float) -> list[Line]:
    """The few lines at the top and the bottom that a gap parts from the rest, from the top down."""
    downwards = sorted(lines, key=lambda line: line.baseline)
    top = downwards[: _count_apart(downwards)]
    bottom = downwards[len(lines) - _count_apart(downwards[::-1]) :]
    return [line for line in top + bottom if not _is_heading(line, body_size)]


def _count_apart(inwards: list[Line]) -> int:
    pairs = enumerate(pairwise(inwards[: _MOST_MARGIN_LINES + 1]), 1)
    gaps = [
        count
        for count, (line, inner) in pairs
        if abs(inner.baseline - line.baseline) > _MARGIN_GAP * line.size
    ]
    return max(gaps, default=0)


def _is_heading(line: Line, body_size: float) -> bool:
    """That of a section, or those of a table's columns."""
    return line.size > 1.25 * body_size or (line.is_bold and len(line.cells) > 2)


def _running_lines(lines: list[Line], page_count: int) -> list[Line]:
    """Those that nearby pages repeat at the same height."""
    pages_with = defaultdict(set)
    for line in lines:
        for form in _forms(line):
            pages_with[form].add(line.page)
    fewest = 2 if page_count <= _NEAR_PAGES else 3
    running = []
    for line in lines:
        near = range(line.page - _NEAR_PAGES, line.page + _NEAR_PAGES + 1)
        if any(len(pages_with[form].intersection(near)) >= fewest for form in _forms(line)):
            running.append(line)
    return running


def _forms(line: Line) -> Iterator[tuple[str, int]]:
    """Its text and height: as it is, and with each number that may be the page's counted from that page."""
    text = line.text
    yield text, _height(line)
    for number in _PAGE_NUMBER_WITHIN.finditer(text):
        yield f"{text[: number.start()]}{int(number[0]) - line.page:+}{text[number.end() :]}", _height(line)


def _height(line: Line) -> int:
    return round(line.baseline / 3)


def _is_page_number(line: Line, page_count: int) -> bool:
    number = _PAGE_NUMBER.fullmatch(line.text)
    return number is not None and (not number[1].isdigit() or int(number[1]) <= page_count)


def _without_contents(lines: list[Line], page_count: int) -> list[Line]:
    """A price list has dotted lines too, but its numbers are not rising page numbers."""
    entries = {id(line): int(found[1]) for line in lines if (found := _CONTENTS_ENTRY.search(line.text))}
    numbers = list(entries.values())
    if len(numbers) < _FEWEST_CONTENTS_ENTRIES or numbers != sorted(numbers) or numbers[-1] > page_count:
        return lines
    return [line for line in lines if id(line) not in entries]
