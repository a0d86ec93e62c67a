"""A PDF's text, with the structure that its layout shows."""

import logging
from contextlib import closing
from itertools import chain
from pathlib import Path

import pypdfium2
from pypdfium2 import raw

from keras_memqa.data.files.blocks import Content, titled
from keras_memqa.data.files.pdf_lines import Line, page_lines
from keras_memqa.data.files.pdf_margins import without_margins
from keras_memqa.data.files.pdf_paragraphs import pdf_blocks, usual_size
from keras_memqa.data.files.text import check_file
from keras_memqa.errors import InputError, some_of

logger = logging.getLogger(__name__)

_WAY_OUT = "run text recognition (OCR) on it first"
# A scanned page may carry a typed stamp or number.
_MOST_STAMP_WORDS = 8


def read_pdf(path: Path) -> Content:
    check_file(path)
    pages, unread = _pages(path)
    if not any(pages):
        raise InputError(f"it has no text that can be read, as in a scan; {_WAY_OUT}")
    if unread:
        logger.warning(
            "%s has pages that are pictures, or whose text cannot be read: %s. If they matter, %s.",
            *(path, some_of(map(str, unread), shown=20), _WAY_OUT),
        )
    pages = without_margins(pages, usual_size(chain(*pages)))
    return titled(pdf_blocks(list(chain(*pages))))


def _pages(path: Path) -> tuple[list[list[Line]], list[int]]:
    """Each page's lines, and the numbers of the pages that show something else."""
    pages = []
    unread = []
    try:
        with path.open("rb") as file, pypdfium2.PdfDocument(file) as document:
            for number, page in enumerate(document, 1):
                with closing(page):
                    pages.append(page_lines(page, number))
                    if _is_unread(page, pages[-1]):
                        unread.append(number)
    except pypdfium2.PdfiumError as error:
        if error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY):
            raise InputError("it is encrypted; save a copy without a password") from None
        raise InputError("it is damaged, or is no PDF file") from None
    return pages, unread


def _is_unread(page: pypdfium2.PdfPage, lines: list[Line]) -> bool:
    if not lines:
        return raw.FPDFPage_CountObjects(page) > 0
    return sum(len(line.words) for line in lines) <= _MOST_STAMP_WORDS and _has_large_picture(page)


def _has_large_picture(page: pypdfium2.PdfPage) -> bool:
    width, height = page.get_size()
    boxes = (picture.get_bounds() for picture in page.get_objects([raw.FPDF_PAGEOBJ_IMAGE]))
    return sum((right - left) * (top - bottom) for left, bottom, right, top in boxes) > width * height / 10
