"""A PDF's page as lines of words, in the file's own order."""

import ctypes
import math
import re
import unicodedata
from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

import pypdfium2
from pypdfium2 import raw

from keras_memqa.data.files.prose import BULLET, MONOSPACED_FONT, NUMBER

# PDFium writes this for a hyphen at a line's end, and no line break after it.
_LINE_END_HYPHEN = "\x02"
_WORD = re.compile(rf"[^\s{_LINE_END_HYPHEN}]+{_LINE_END_HYPHEN}?")
_LIGATURE = re.compile("[\ufb00-\ufb06]")
_UNMAPPED = re.compile("[\x00-\x08\x0e-\x1b\ufffd-\uffff]")
_BOLD_FONT = re.compile(r"(?i)bold|black|heavy|demi|-medi(?!um)|cmbx|sfbx|cmb10")
_FIXED_PITCH_FLAG = 1
_FORCE_BOLD_FLAG = 1 << 18
_LONGEST_FONT_NAME = 256
_MOST_CELL_WORDS = 4
# In units of the font's size.
_CELL_GAP = 1.2
_ALIGNED_CELL_GAP = 0.4
_SAME_BASELINE = 0.6
_SAME_ROW = 0.2


class Word(NamedTuple):
    """Its place is in points, along and across its own direction of writing; `baseline` grows downwards."""

    text: str
    left: float
    right: float
    baseline: float
    size: float
    is_bold: bool
    is_monospaced: bool


@dataclass
class Line:
    words: list[Word]
    page: int

    @cached_property
    def text(self) -> str:
        return " ".join(word.text for word in self.words)

    @property
    def left(self) -> float:
        return self.words[0].left

    @property
    def right(self) -> float:
        return self.words[-1].right

    @cached_property
    def size(self) -> float:
        """That of most of its letters."""
        letters: Counter[float] = Counter()
        for word in self.words:
            letters[word.size] += len(word.text)
        return letters.most_common(1)[0][0]

    @cached_property
    def baseline(self) -> float:
        return next(word.baseline for word in self.words if word.size == self.size)

    @cached_property
    def is_bold(self) -> bool:
        worded = [word for word in self.words if any(map(str.isalpha, word.text))]
        return all(word.is_bold for word in worded or self.words)

    @cached_property
    def is_monospaced(self) -> bool:
        return all(word.is_monospaced for word in self.words)

    @cached_property
    def is_item(self) -> bool:
        return bool(BULLET.match(self.text) or NUMBER.match(self.text))

    @cached_property
    def cells(self) -> list["Line"]:
        """Its parts between wide gaps."""
        return self.cells_under([])

    def cells_under(self, heads: list["Line"]) -> list["Line"]:
        """Where one of these cells starts, a narrower gap is enough. That after a bullet parts nothing."""
        cells = [[self.words[0]]]
        for index, (last, word) in enumerate(pairwise(self.words)):
            is_aligned = any(abs(word.left - head.left) < 1 for head in heads)
            least_gap = _ALIGNED_CELL_GAP if is_aligned else _CELL_GAP
            if word.left - last.right > least_gap * self.size and not (
                index == 0 and self._starts_with_marker
            ):
                cells.append([])
            cells[-1].append(word)
        return [Line(words, self.page) for words in cells]

    @property
    def _starts_with_marker(self) -> bool:
        is_section_number = self.is_bold and self.words[0].text.isdigit()
        return self.is_item or is_section_number


def page_lines(page: pypdfium2.PdfPage, number: int) -> list[Line]:
    """Nothing, if the page has no text, or fonts that do not say which letters they draw."""
    text_page = page.get_textpage()
    handle = text_page.raw
    codes = (raw.FPDFText_GetUnicode(handle, index) for index in range(text_page.count_chars()))
    text = "".join(chr(code) if code <= 0x10FFFF else "\ufffd" for code in codes)
    if len(_UNMAPPED.findall(text)) > len(text) / 4:
        return []
    rows: list[list[Word]] = []
    for found in _WORD.finditer(text):
        word = _word(handle, found)
        if word is None:
            continue
        if not rows or not _is_on_line(word, rows[-1][-1]):
            rows.append([])
        rows[-1].append(word)
    return _across_columns([Line(_with_bullet(words), number) for words in rows])


def _across_columns(lines: list[Line]) -> list[Line]:
    """Spreadsheets may print a page by its columns, so that most lines are a few cells beside some others."""
    levels: list[list[Line]] = []
    for line in sorted(lines, key=lambda line: line.baseline):
        if not levels or line.baseline - levels[-1][0].baseline > _SAME_ROW * line.size:
            levels.append([])
        levels[-1].append(line)
    beside = [line for level in levels if len(level) > 1 for line in level]
    in_rows = sum(len(line.words) <= _MOST_CELL_WORDS or len(line.cells) > 1 for line in beside)
    if in_rows <= 0.7 * len(lines):
        return lines
    for level in levels:
        level.sort(key=lambda line: line.left)
    return [Line([word for line in level for word in line.words], level[0].page) for level in levels]


def _is_on_line(word: Word, last: Word) -> bool:
    return abs(word.baseline - last.baseline) < _SAME_BASELINE * max(word.size, last.size)


def _with_bullet(words: list[Word]) -> list[Word]:
    """Word's second level of bullets is the letter o in Courier."""
    if len(words) > 1 and words[0].text == "o" and words[0].is_monospaced and not words[1].is_monospaced:
        return [words[0]._replace(text="•"), *words[1:]]
    return words


def _word(text_page: raw.FPDF_TEXTPAGE, found: re.Match[str]) -> Word | None:
    """None for a slanting watermark, and for signs that stand for no letter."""
    first = found.start()
    matrix = raw.FS_MATRIX()
    raw.FPDFText_GetMatrix(text_page, first, matrix)
    angle = math.atan2(matrix.b, matrix.a)
    text = _mended(found[0])
    if not text or abs(math.sin(2 * angle)) > 0.5:
        return None
    cos = round(math.cos(angle))
    sin = round(math.sin(angle))

    x, y = ctypes.c_double(), ctypes.c_double()
    raw.FPDFText_GetCharOrigin(text_page, first, x, y)
    box = raw.FS_RECTF()
    raw.FPDFText_GetLooseCharBox(text_page, found.end() - 1, box)
    size = abs(raw.FPDFText_GetFontSize(text_page, first)) * math.hypot(matrix.c, matrix.d)

    name = ctypes.create_string_buffer(_LONGEST_FONT_NAME)
    flags = ctypes.c_int()
    # From its middle, since a bracket or a quote before it may be in another font.
    raw.FPDFText_GetFontInfo(text_page, (first + found.end() - 1) // 2, name, len(name), flags)
    font = name.value.decode("latin-1")
    return Word(
        text,
        left=x.value * cos + y.value * sin,
        right=max(box.left * cos + box.bottom * sin, box.right * cos + box.top * sin),
        baseline=x.value * sin - y.value * cos,
        size=max(round(size, 1), 1),
        is_bold=bool(_BOLD_FONT.search(font) or flags.value & _FORCE_BOLD_FLAG),
        is_monospaced=bool(MONOSPACED_FONT.search(font) or flags.value & _FIXED_PITCH_FLAG),
    )


def _mended(word: str) -> str:
    if word.isascii() and word.isprintable():
        return word
    word = word.replace(_LINE_END_HYPHEN, "-")
    word = re.sub("\xad$", "-", word).replace("\xad", "")
    word = _LIGATURE.sub(lambda ligature: unicodedata.normalize("NFKC", ligature[0]), word)
    # A character past U+FFFF comes as two halves.
    word = word.encode("utf-16", "surrogatepass").decode("utf-16", "ignore")
    return _UNMAPPED.sub("", word)
