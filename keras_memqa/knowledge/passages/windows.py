"""What is encoded and what is read of each sentence: its key, and its window of the passage."""

import itertools
from typing import NamedTuple

from keras_memqa.knowledge.passages.chunks import Passage

# In characters. The sentence before may take a window further, since "it" and "this" point there.
_WINDOW = 300
_WINDOW_WITH_THE_SENTENCE_BEFORE = 450
_NEAREST_HEADINGS = 2


class Window(NamedTuple):
    """A sentence as the memory holds it. The places are bytes of its passage's text.

    Attributes:
        key: The sentence after its headings and its lead, on one line.
        opening: The lines that are read before the window: the headings, and a lead that lies outside it.
    """

    key: str
    opening: str
    sentence_start: int
    sentence_end: int
    start: int
    end: int


def windows_of(passage: Passage) -> list[Window]:
    texts = [sentence.text for sentence in passage.sentences]
    places = [0, *itertools.accumulate(len(text.encode(errors="replace")) for text in texts)]
    headings = [*passage.headings[:1], *passage.headings[1:][-_NEAREST_HEADINGS:]]
    windows = []
    for index, (text, lead) in enumerate(passage.sentences):
        first, last = _bounds(texts, index)
        has_lead = lead.removesuffix("…") in _on_one_line("".join(texts[first : last + 1]))
        opening = headings if has_lead else [*headings, lead]
        windows.append(
            Window(
                key=_on_one_line(f"{' > '.join(headings)}: {lead} {text}"),
                opening="".join(f"{line}\n" for line in opening),
                sentence_start=places[index],
                sentence_end=places[index + 1],
                start=places[first],
                end=places[last + 1],
            )
        )
    return windows


def _bounds(texts: list[str], index: int) -> tuple[int, int]:
    """The window's first and last sentence."""

    def fits(first: int, last: int, room: int) -> bool:
        return first >= 0 and last < len(texts) and sum(map(len, texts[first : last + 1])) <= room

    first = index - 1 if fits(index - 1, index, _WINDOW_WITH_THE_SENTENCE_BEFORE) else index
    announces = texts[index].endswith(":\n") and index + 1 < len(texts)
    last = index + 1 if announces else index
    while fits(first, last + 1, _WINDOW):
        last += 1
    while fits(first - 1, last, _WINDOW):
        first -= 1
    return first, last


def _on_one_line(text: str) -> str:
    return " ".join(text.split())
