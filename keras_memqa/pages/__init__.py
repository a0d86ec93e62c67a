"""Answers and their evidence as self-contained HTML, with no script and all users' text escaped."""

import base64
import functools
import io
import math
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import jinja2

from keras_memqa.errors import InputError

_MARK = '<meta name="generator" content="keras-memqa">'
_MISTAKES_SHOWN = 20
_PICTURE_SIDE = 320


def answer_fragment(answer: Any) -> str:
    """For a notebook."""
    return _template().render(answers=[answer])


def answers_page(answers: Sequence[Any]) -> str:
    return _template().render(mark=_MARK, title="Answers", answers=answers)


def evaluation_page(figures: dict[str, Any], mistakes: Sequence[Any]) -> str:
    shown = sorted(mistakes, key=lambda answer: -answer.confidence)[:_MISTAKES_SHOWN]
    figures = {name: shown_figure(value) for name, value in figures.items()}
    return _template().render(
        mark=_MARK, title="Evaluation", figures=figures, answers=shown, wrong=len(mistakes)
    )


def shown_figure(value: float | None) -> str:
    return "-" if value is None else f"{value:.1%}" if isinstance(value, float) else f"{value:,}"


def check_target(path: Path) -> None:
    """Only an earlier page of ours is replaced."""
    if not path.absolute().parent.is_dir():
        raise InputError(f"{path.parent}: no such folder")
    if path.is_dir() or (path.is_file() and path.stat().st_size and _MARK.encode() not in _beginning(path)):
        raise InputError(f"{path}: it exists and is not a page that keras-memqa wrote; choose another name")


def write(path: str | Path, page: str) -> None:
    check_target(Path(path))
    Path(path).write_text(page, encoding="utf-8", errors="replace")


def _beginning(path: Path) -> bytes:
    with open(path, "rb") as file:
        return file.read(300)


def _picture(path: str) -> str:
    """A small, upright copy without the original's metadata, as a data URL."""
    from PIL import Image, ImageOps

    with Image.open(path) as original:
        upright = ImageOps.exif_transpose(original)
        eight_bits = upright.point(lambda level: level / 257) if upright.mode.startswith("I") else upright
        small = ImageOps.contain(eight_bits.convert("RGBA"), (_PICTURE_SIDE, _PICTURE_SIDE))
    on_white, content = Image.new("RGB", small.size, "white"), io.BytesIO()
    on_white.paste(small, mask=small)
    on_white.save(content, "JPEG", quality=90)
    return "data:image/jpeg;base64," + base64.b64encode(content.getvalue()).decode()


@functools.cache
def _template() -> jinja2.Template:
    loader = jinja2.PackageLoader(__name__, "")
    environment = jinja2.Environment(loader=loader, autoescape=True, trim_blocks=True, lstrip_blocks=True)
    environment.filters |= {"percent": "{:.0%}".format, "picture": _picture, "isqrt": math.isqrt}
    return environment.get_template("page.html")
