"""What people do to a question as they type it. No marked value is changed, except in its capitals."""

import random
import re

from pretraining.tables.questions.frames import frames
from pretraining.tables.questions.marks import END, MARKED, START
from pretraining.tables.questions.values import with_slip

_GREETING_SHARE = 0.12
_THANKS_SHARE = 0.07
_SLIP_SHARE = 0.04
_NO_ARTICLES_SHARE = 0.05
_QUESTION_MARK_SHARE = 0.55
_ARTICLE_OUTSIDE_VALUES = re.compile(rf"\b(the|a) (?![^{START}]*{END})")


def with_courtesies(text: str, rng: random.Random) -> str:
    """Now and then with a greeting or thanks."""
    if rng.random() < _GREETING_SHARE:
        text = f"{rng.choice(frames()['before'])} {text}"
    if rng.random() < _THANKS_SHARE:
        text = f"{text} {rng.choice(frames()['after'])}"
    return text


def as_typed(text: str, rng: random.Random) -> str:
    """With tidy spaces, and perhaps a slip, no articles, other capitals or a question mark."""
    if rng.random() < _SLIP_SHARE:
        text = _with_slip_outside_values(text, rng)
    if rng.random() < _NO_ARTICLES_SHARE:
        text = _ARTICLE_OUTSIDE_VALUES.sub("", text)
    text = " ".join(text.split())
    text = re.sub(r" (?=[,?]|'s)", "", text)

    # 30% are in lower case, 45% start with a capital, and 10% never end in a question mark.
    style = rng.random()
    if style < 0.3:
        text = text.lower()
    elif style < 0.75:
        text = text[0].upper() + text[1:]
    is_closed = MARKED.sub("x", text).endswith(("?", ".", "!"))
    if rng.random() < _QUESTION_MARK_SHARE and not is_closed:
        text += "?"
    return text.rstrip("?") if style > 0.9 else text


def _with_slip_outside_values(text: str, rng: random.Random) -> str:
    # The values are at the odd places.
    parts = re.split(f"({START}[^{END}]*{END})", text)
    place = rng.randrange(0, len(parts), 2)
    parts[place] = with_slip(parts[place], rng)
    return "".join(parts)
