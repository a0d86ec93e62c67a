"""What the characters of a line tell about its place in a text."""

import re
from collections.abc import Iterable
from itertools import pairwise

from keras_memqa.data.files.blocks import one_line

# Word's bullets are in the private use area.
BULLET = re.compile(r"(?:[-*+–]\s+|[•◦▪▫■□●○‣⁃∙·➢➤►✓✔❖\uf000-\uf0ff]\s*)(?=[^\s*])")
NUMBER = re.compile(
    r"(?:\(?(?:\d{1,3}|[a-z]|[ivx]{2,4})\)|(?:\d{1,3}|[a-z])\.|\d{1,2}(?:\.\d{1,2})+\.?)\s+(?=\S)"
)

MONOSPACED_FONT = re.compile(r"(?i)mono(?!type)|courier|consol|menlo|monaco|typewriter|cmtt|sftt|nimbusmon")

_PUNCTUATED = re.compile(r"""[.!?:…。！？]["'”’»)\]]*$""")
_UNSPACED_SCRIPT = re.compile(r"[\u3000-\u30ff\u4e00-\u9fff\uff00-\uffef]{2}")
_SHORTEST_WRAPPED_LINE = 50
_MOST_HEADING_WORDS = 20


def is_punctuated(text: str) -> bool:
    """Whether it ends as a sentence does, or with a colon."""
    return bool(_PUNCTUATED.search(text[-10:]))


def is_sentence(text: str) -> bool:
    return text[:1].isupper() and is_punctuated(text)


def could_be_heading(text: str) -> bool:
    """Whether it is short, holds a word, and does not end as a statement or a clause does."""
    is_short = len(text.split()) <= _MOST_HEADING_WORDS
    return (
        is_short and any(map(str.isalpha, text)) and not text.rstrip("\"”’')").endswith((".", ",", ";", "。"))
    )


def space_between(line: str, following: str) -> str:
    """What a line break within a sentence stands for: nothing, in Chinese and Japanese."""
    return "" if _UNSPACED_SCRIPT.fullmatch(line[-1:] + following[:1]) else " "


def unwrapped(lines: Iterable[str]) -> str:
    """Joins wrapped lines. Short ones that are complete, as in an address, stay apart."""
    filled = list(filter(None, map(one_line, lines)))
    pieces = filled[:1]
    for line, following in pairwise(filled):
        space = space_between(line, following)
        runs_on = following[0].islower() or line.endswith(",") or not space
        is_wrapped = runs_on or len(line) >= _SHORTEST_WRAPPED_LINE
        is_prose = is_punctuated(filled[-1]) and ": " not in following
        pieces += [space if is_wrapped or is_prose else "\n", following]
    return "".join(pieces)
