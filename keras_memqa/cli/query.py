"""The commands that use a trained model, and `audit`."""

import logging
import sys
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

import keras_memqa as mq
from keras_memqa import storage
from keras_memqa.cli import terminal
from keras_memqa.cli.options import Format, Json, ModelFolder, examples_in
from keras_memqa.data.files import read_text
from keras_memqa.errors import InputError

logger = logging.getLogger(__name__)


def load(folder: Path) -> Any:
    storage.open_model(folder)  # a wrong folder is refused before TensorFlow starts
    return mq.load(folder)


def evaluate(
    folder: ModelFolder,
    test: Annotated[Path, Option(metavar="PATH", help="A file or folder of examples.")],
    format: Format = None,
    json: Json = False,
) -> None:
    """Measure a model on test examples."""
    examples = examples_in([test], format)
    figures = load(folder).evaluate(examples)
    terminal.print_figures(figures, json)
    if figures["seen_in_training"]:
        logger.warning("%d of these examples were seen in training.", figures["seen_in_training"])
    if figures["truncated"]:
        logger.warning("%d stories were longer than the model's memory.", figures["truncated"])


def ask(
    folder: ModelFolder,
    question: Annotated[
        str | None, Argument(metavar="[QUESTION]", help="Without it, each line of standard input is one.")
    ] = None,
    context: Annotated[Path | None, Option(metavar="FILE", help="The story, as a text file.")] = None,
    json: Json = False,
) -> None:
    """Answer a question, with the evidence."""
    story = read_text(context) if context else ""
    if storage.open_model(folder)[0] == "story" and not context:
        raise InputError(f"{folder}: a story model needs its story: give --context FILE")
    answerer = mq.load(folder)
    if question is None:
        sys.stdin.reconfigure(errors="replace")  # type: ignore[union-attr]
        if sys.stdin.isatty():
            logger.info("Type a question a line; Ctrl-D ends.")
    for line in sys.stdin if question is None else [question]:
        terminal.print_answer(answerer.ask(line.strip(), story), json)


def export(
    folder: ModelFolder,
    base: Annotated[Path, Argument(metavar="BASE", help="Gets the versions: BASE/1, then BASE/2, ...")],
) -> None:
    """Write a SavedModel for TF Serving."""
    print(terminal.plain(str(load(folder).export(base))))


def audit(
    train: Annotated[Path, Argument(metavar="TRAIN", help="A file or folder of examples.")],
    test: Annotated[Path, Argument(metavar="TEST", help="Another.")],
    format: Format = None,
    json: Json = False,
) -> None:
    """Count the unique examples in two files, and their overlap."""
    terminal.print_figures(mq.data.audit(examples_in([train], format), examples_in([test], format)), json)
