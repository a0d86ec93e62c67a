"""Answers and their evidence as self-contained HTML, with no script and all users' text escaped."""

import base64
import functools
import io
import math
import os
import shutil
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import jinja2

from keras_memqa.errors import InputError

# By this, near its beginning, a file shows that it is one of our pages.
_MARK = '<meta name="generator" content="keras-memqa">'
_MARK_WITHIN_BYTES = 300
_MISTAKES_SHOWN = 20
_PICTURE_SIDE = 320


def answer_fragment(answer: Any) -> str:
    """For a notebook."""
    return template().render(answers=[answer])


def answers_page(answers: Sequence[Any]) -> str:
    """A whole page, for `write`."""
    return template().render(mark=_MARK, title="Answers", answers=answers)


def evaluation_page(figures: dict[str, Any], mistakes: Sequence[Any]) -> str:
    """A whole page of `evaluate`'s figures, and the most confident of its wrong answers."""
    most_confident = sorted(mistakes, key=lambda answer: -answer.confidence)[:_MISTAKES_SHOWN]
    shown_figures = {name: shown_figure(value) for name, value in figures.items()}
    return template().render(
        mark=_MARK, title="Evaluation", figures=shown_figures, answers=most_confident, wrong=len(mistakes)
    )


def shown_figure(value: float | None) -> str:
    """A float as a percentage, and an integer as a count."""
    if value is None:
        return "-"
    if isinstance(value, float):
        return f"{value:.1%}"
    return f"{value:,}"


def check_target(path: Path) -> None:
    """Only an earlier page of ours is replaced."""
    if not path.absolute().parent.is_dir():
        raise InputError(f"{path.parent}: no such folder")
    if path.is_dir() or (path.is_file() and not _is_empty_or_our_page(path)):
        raise InputError(f"{path}: it exists and is not a page that keras-memqa wrote; choose another name")


def _is_empty_or_our_page(path: Path) -> bool:
    with open(path, "rb") as file:
        beginning = file.read(_MARK_WITHIN_BYTES)
    return not beginning or _MARK.encode() in beginning


def write(path: str | Path, page: str) -> None:
    """Writes the whole page or, if it is stopped, leaves what was there."""
    path = Path(path)
    check_target(path)
    content = page.encode(errors="replace")
    if path.exists() and not path.is_file():  # a pipe or a device is written to, never replaced
        path.write_bytes(content)
        return
    target = path.resolve()  # a link stays a link
    with tempfile.TemporaryDirectory(dir=target.parent, prefix=".writing-") as scratch:
        draft = Path(scratch, target.name)
        with open(draft, "wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            shutil.copymode(target, draft)  # a private page stays private
        draft.replace(target)


def _picture(path: str) -> str:
    """A small, upright copy without the original's metadata, as a data URL."""
    from PIL import Image, ImageOps

    with Image.open(path) as original:
        picture = ImageOps.exif_transpose(original)
        if picture.mode.startswith("I"):  # `convert` would clip 16-bit grey, not scale it
            picture = picture.point(lambda level: level / 257)
        small = ImageOps.contain(picture.convert("RGBA"), (_PICTURE_SIDE, _PICTURE_SIDE))
    on_white = Image.new("RGB", small.size, "white")
    on_white.paste(small, mask=small)
    jpeg = io.BytesIO()
    on_white.save(jpeg, "JPEG", quality=90)
    return "data:image/jpeg;base64," + base64.b64encode(jpeg.getvalue()).decode()


@functools.cache
def template(name: str = "page.html") -> jinja2.Template:
    """One of this folder's templates, which escapes all that is put into it."""
    loader = jinja2.PackageLoader(__name__, "")
    environment = jinja2.Environment(loader=loader, autoescape=True, trim_blocks=True, lstrip_blocks=True)
    environment.filters |= {"percent": "{:.0%}".format, "picture": _picture, "isqrt": math.isqrt}
    return environment.get_template(name)
