"""Questions about pictures: DAQUAR and easy-VQA. Both keep them in `images`, beside the questions."""

import re
from collections.abc import Iterator
from pathlib import Path

from keras_memqa.data.example import Example
from keras_memqa.data.files.records import json_items
from keras_memqa.data.files.text import numbered_lines
from keras_memqa.errors import InputError


def read_daquar(path: Path) -> Iterator[Example]:
    """A line `... in the image3 ?`, and then one with its answer, which may be a list with commas."""
    lines = numbered_lines(path)
    for source, line in lines:
        match = re.fullmatch(r"(?i)(.*?)(image\d+)(.*)", line.strip())
        _, answer = next(lines, ("", ""))
        if not match or not answer or re.search(r"(?i)image\d", answer):
            raise InputError(
                f"{source}: expected a question that names its image, and then a line that answers"
            )
        question = re.sub(r"(?i)\s+(?:in |on |of )?(?:th ?e|this)?\s*$", "", match[1]) + match[3]
        yield Example(
            question, answers=(answer.strip(),), source=source, image=_image(path, match[2].lower())
        )


def read_easy_vqa(path: Path) -> Iterator[Example]:
    """A JSON list of `[question, answer, image number]`."""
    for source, item in json_items(path):
        if not (isinstance(item, list) and len(item) == 3 and all(x and isinstance(x, str) for x in item)):
            raise InputError(f"{source}: expected [question, answer, image number]")
        question, answer, number = map(str.strip, item)
        yield Example(question, answers=(answer,), source=source, image=_image(path, number))


def _image(questions: Path, name: str) -> str:
    png = questions.parent / "images" / f"{name}.png"
    jpeg = png.with_suffix(".jpg")
    return str(jpeg if jpeg.exists() else png)
