"""What the command line prints."""

import json
import logging
import os
import re
import shutil
import sys
import textwrap
import warnings
from typing import Any

from keras_memqa.answer import Answer, PassageEvidence
from keras_memqa.pages import shown_figure

_READERS = ("keras_memqa.data", "keras_memqa.knowledge", "keras_memqa.decoding")
_BAR_WIDTH = 20
_SHOWN_WEIGHT = 0.005
_SHOWN_PIECES = 12
_SHOWN_PASSAGES = 3
_WIDEST_LINE = 110
# Bold and underlined; and for a pipe, marks that text seldom has.
_MARKS_ON_A_TERMINAL = "\x1b[1;4m", "\x1b[0m"
_MARKS = ">>", "<<"


def silence_tensorflow() -> None:
    """Keeps TensorFlow's logs from the user, unless `KERAS_MEMQA_DEBUG` is set.

    Its C++ side writes to descriptor 2 before it reads any log level, so that descriptor goes
    nowhere and Python's standard error moves to a copy of it.
    """
    os.environ["KERAS_BACKEND"] = "tensorflow"
    if os.environ.get("KERAS_MEMQA_DEBUG"):
        return
    sys.stderr = open(os.dup(2), "w", 1, sys.stderr.encoding, "backslashreplace")  # noqa: SIM115
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
    warnings.simplefilter("ignore")
    for library in ("tensorflow", "absl"):
        logging.getLogger(library).addFilter(lambda record: False)


def plain(text: str) -> str:
    """Users' text on one line, without the control characters that a terminal would obey."""
    return re.sub(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]", " ", text)


class NoteHandler(logging.Handler):
    """Prints the library's notes on standard error, wherever a progress bar has moved it."""

    def __init__(self) -> None:
        super().__init__()
        self._said_of_files: set[str] = set()

    def emit(self, record: logging.LogRecord) -> None:
        note = plain(record.getMessage())
        if note in self._said_of_files:
            return
        if record.name.startswith(_READERS):  # a file may be read several times
            self._said_of_files.add(note)
        print(note, file=sys.stderr)


def print_answer(answer: Answer, as_json: bool = False) -> None:
    if as_json:
        print(json.dumps(answer.to_json()), flush=True)
        return
    headline = plain(answer.headline)
    if answer.text is not None:
        headline += f"  (confidence {answer.confidence:.0%})"
    print(headline)
    if answer.view.kind == "rows":
        _print_rows(answer)
    elif answer.view.kind != "passages":
        _print_attention(answer)
    for note in answer.notes:
        print(f"  {plain(note)}")
    if answer.view.kind == "passages":
        _print_passages(answer)
    sys.stdout.flush()


def _print_passages(answer: Answer) -> None:
    for other in answer.alternatives:
        print(f"  Or: {plain(other.text)}  ({other.score:.0%})")
    for passage in answer.evidence[:_SHOWN_PASSAGES]:
        assert isinstance(passage, PassageEvidence)
        print(f"\n  {plain(f'{passage.heading}  [{passage.source}]')}")
        for line in _marked(passage).split("\n"):
            print(_wrapped(line))


def _marked(passage: PassageEvidence) -> str:
    before, span, after = ("\n".join(map(plain, part.split("\n"))) for part in passage.parts)
    if not span:
        return before + after
    opening, closing = _MARKS_ON_A_TERMINAL if sys.stdout.isatty() else _MARKS
    return before + opening + span + closing + after


def _wrapped(line: str) -> str:
    width = min(shutil.get_terminal_size((_WIDEST_LINE, 0)).columns, _WIDEST_LINE)
    return textwrap.fill(
        line,
        width,
        initial_indent="    ",
        subsequent_indent="    ",
        break_long_words=False,
        break_on_hyphens=False,
    )


def _print_rows(answer: Answer) -> None:
    if answer.reading:
        print(f"  Read as: {plain(answer.reading)}")
    for row in answer.evidence:
        print(f"  {plain(f'{row.text}  [{row.source}]')}")


def _print_attention(answer: Answer) -> None:
    evidence = answer.evidence if answer.tags else answer.evidence[:_SHOWN_PIECES]
    for piece in evidence:
        if piece.weight >= _SHOWN_WEIGHT:
            line = f"{piece.text}  [{piece.source}, step {piece.step}]"
            print(f"  {bar(piece.weight)}  {plain(line)}")


def bar(weight: float) -> str:
    block = "█" if (sys.stdout.encoding or "").lower().startswith("utf") else "#"
    return f"{weight:4.0%} {block * round(weight * _BAR_WIDTH):{_BAR_WIDTH}}"


def print_table(rows: list[dict[str, Any]]) -> None:
    lines = [list(rows[0]), *([str(cell) for cell in row.values()] for row in rows)]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    for line in lines:
        print("  ".join(map(str.rjust, line, widths)))


def print_figures(figures: dict[str, Any], as_json: bool) -> None:
    if as_json:
        print(json.dumps(figures))
        return
    for name, value in figures.items():
        print(f"{name:18}{shown_figure(value):>8}")
