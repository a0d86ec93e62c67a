"""The commands that use a trained model."""

import logging
import sys
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

import keras_memqa as mq
from keras_memqa import pages, storage
from keras_memqa.cli import terminal
from keras_memqa.cli.options import Format, Json, ModelFolder, examples_in
from keras_memqa.data.files.text import MAX_FILE_BYTES, check_file, read_text
from keras_memqa.errors import InputError

logger = logging.getLogger(__name__)

Html = Annotated[Path | None, Option(metavar="FILE", help="Also write a page with the evidence.")]
# The longest story in its longest encoding; a larger file is refused unread.
_MAX_TEXT_BYTES = 16_000_004
_NEEDS_CONTEXT = {"story": "story", "cloze": "article", "select": "passage", "visual": "picture"}


def load(folder: Path) -> Any:
    storage.open_model(folder)  # a wrong folder is refused before TensorFlow starts
    return mq.load(folder)


def evaluate(
    folder: ModelFolder,
    test: Annotated[Path, Option(metavar="PATH", help="A file or folder of examples.")],
    format: Format = None,
    json: Json = False,
    html: Html = None,
) -> None:
    """Measure a model on test examples."""
    if html:
        pages.check_target(html)
    examples = examples_in([test], format)
    figures = load(folder).evaluate(examples, html)
    terminal.print_figures(figures, json)
    if figures["seen_in_training"]:
        logger.warning("%d of these examples were seen in training.", figures["seen_in_training"])
    if figures["truncated"]:
        logger.warning("%d stories were longer than the model's memory.", figures["truncated"])


def ask(
    folder: ModelFolder,
    question: Annotated[
        str | None,
        Argument(
            metavar="[QUESTION]",
            help="Or the text to classify or tag. Without it, each line of standard input is one.",
        ),
    ] = None,
    context: Annotated[
        Path | None, Option(metavar="FILE", help="The story, article, passage or text; or the picture.")
    ] = None,
    candidates: Annotated[
        Path | None, Option(metavar="FILE", help="For cloze and select: what to choose from, one a line.")
    ] = None,
    json: Json = False,
    html: Html = None,
) -> None:
    """Answer a question, with the evidence."""
    task, _ = storage.open_model(folder)
    if task in _NEEDS_CONTEXT and not context and not (task == "select" and candidates):
        raise InputError(f"{folder}: a {task} model needs its {_NEEDS_CONTEXT[task]}: give --context FILE")
    if html:
        pages.check_target(html)
    for file in filter(None, [context, candidates]):
        check_file(file, MAX_FILE_BYTES if task == "visual" else _MAX_TEXT_BYTES)
    given = "" if not context else context if task == "visual" else read_text(context)
    choices = [line for line in read_text(candidates).split("\n") if line.strip()] if candidates else []
    answerer, answers = mq.load(folder), []
    if context and "question" not in answerer.task.request_fields:
        question = question or ""
    if question is None:
        sys.stdin.reconfigure(errors="replace")  # type: ignore[union-attr]
        if sys.stdin.isatty():
            logger.info("Type a question a line; Ctrl-D ends.")
    for line in sys.stdin if question is None else [question]:
        answer = answerer.ask(line.strip(), given, choices)
        terminal.print_answer(answer, json)
        answers += [answer] * bool(html)
    if html:
        pages.write(html, pages.answers_page(answers))


def export(
    folder: ModelFolder,
    base: Annotated[Path, Argument(metavar="BASE", help="Gets the versions: BASE/1, then BASE/2, ...")],
) -> None:
    """Write a SavedModel for TF Serving."""
    print(terminal.plain(str(load(folder).export(base))))
