"""Which encoding a user's text is in."""

import codecs
import logging
import re
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path

import chardet

from keras_memqa.errors import InputError

logger = logging.getLogger(__name__)

# What editors and spreadsheets write. With every encoding allowed, more short Western files are misread.
_ENCODINGS = [
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *("cp1250", "cp1251", "cp1252", "cp1253", "cp1254", "cp1255", "cp1256", "cp1257", "cp1258", "cp874"),
    *("cp932", "euc-jp", "cp949", "gb18030", "big5"),
    *("mac-roman", "cp850", "iso8859-2", "koi8-r"),
]
WAY_OUT = "name its encoding with --encoding, such as cp1252, or save it as UTF-8"
_WORD_END = re.compile(r"""[\s,;|"]""", re.ASCII)
_SHOWN_LETTERS = 20
_MOST_SHOWN_WORDS = 8

named_encoding: ContextVar[str | None] = ContextVar("named_encoding", default=None)


@contextmanager
def text_encoding(name: str | None) -> Iterator[None]:
    """Inside the block, every reader takes a text file that is not Unicode to be in this encoding.

    Args:
        name: Any that Python knows, such as `cp1250`. With `None`, the encoding is detected.
    """
    try:
        if name is not None:
            "a".encode(name)
    except (LookupError, ValueError):
        raise InputError(
            f"unknown encoding {name!r}; the usual ones are utf-8, cp1252, cp1250, cp1251 and mac-roman"
        ) from None
    token = named_encoding.set(name)
    try:
        yield
    finally:
        named_encoding.reset(token)


def encoding_of(data: bytes, name: str | Path) -> str:
    """The encoding to read these bytes in. Where it is a guess, a warning shows what comes of it."""
    found = chardet.detect(data, max_bytes=len(data) + 1, include_encodings=_ENCODINGS)["encoding"] or "ascii"
    named = named_encoding.get()
    # One command may read Unicode files beside the one that the user named an encoding for.
    if named and (_is_unicode(named) or not _is_unicode(found)):
        return named
    # A control character makes the detector name a code page, although every one reads such bytes alike.
    if data.isascii() and not _is_unicode(found):
        return "utf-8"
    if not _is_unicode(found):
        words = _telling_words(data.decode(found, errors="replace"))
        logger.warning(
            "%s is not Unicode and was read as %s, which gives %s. If that is wrong, %s.",
            *(name, found, words, WAY_OUT),
        )
    return found


def _is_unicode(encoding: str) -> bool:
    return codecs.lookup(encoding).name.startswith("utf")


def _telling_words(text: str) -> str:
    """Words with different letters outside ASCII, since a wrong guess gets many of those right."""
    letters = [letter for letter in dict.fromkeys(text) if not letter.isascii()]
    words = []
    for letter in letters[:: len(letters) // _MOST_SHOWN_WORDS + 1]:
        at = text.index(letter)
        before = _WORD_END.split(text[max(at - _SHOWN_LETTERS, 0) : at])[-1]
        after = _WORD_END.split(text[at : at + _SHOWN_LETTERS])[0]
        words.append(f'"{before}{after}"')
    return ", ".join(dict.fromkeys(words))
