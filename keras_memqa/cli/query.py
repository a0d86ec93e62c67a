"""The commands that use a trained model."""

import logging
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

import keras_memqa as mq
from keras_memqa import catalog, pages, storage
from keras_memqa.cli import process, terminal
from keras_memqa.cli.options import Encoding, Format, Json, ModelFolder, examples_in, repeatable
from keras_memqa.data.files.text import check_file, read_text
from keras_memqa.errors import InputError

logger = logging.getLogger(__name__)

Html = Annotated[Path | None, Option(metavar="FILE", help="Also write a page with the evidence.")]
# The longest story in its longest encoding; a larger file is refused unread.
_MAX_TEXT_BYTES = 16_000_004


def load(folder: Path) -> Any:
    storage.stored_task(folder)  # a wrong folder is refused before TensorFlow starts
    return mq.load(folder)


def evaluate(
    folder: ModelFolder,
    test: Annotated[list[Path], repeatable("PATH", "A file or folder of examples")],
    format: Format = None,
    encoding: Encoding = None,
    json: Json = False,
    html: Html = None,
) -> None:
    """Measure a model on test examples."""
    if html:
        pages.check_target(html)
    examples = examples_in(test, format)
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
        list[Path] | None, repeatable("FILE", "For cloze and select: what to choose from, one a line")
    ] = None,
    encoding: Encoding = None,
    json: Json = False,
    html: Html = None,
) -> None:
    """Answer a question, with the evidence."""
    task = storage.stored_task(folder)
    needed = catalog.CONTEXTS.get(task)
    if needed and not context and not (needed.or_candidates and candidates):
        raise InputError(f"{folder}: a {task} model needs its {needed.called}: give --context FILE")
    if html:
        pages.check_target(html)
    given = _context_in(context, needed) if context else ""
    choices = [line for file in candidates or () for line in _text_in(file).split("\n") if line.strip()]

    answerer = mq.load(folder)
    if question is not None:
        questions: Iterable[str] = [question]
        process.skip_graph_optimisation()
    elif context and "question" not in answerer.task.request_fields:
        questions = [""]
    else:
        questions = _typed_questions(encoding)
    answers = []
    for line in questions:
        answer = answerer.ask(line.strip(), given, choices)
        terminal.print_answer(answer, json)
        if html:
            answers.append(answer)
    if html:
        pages.write(html, pages.answers_page(answers))


def _context_in(file: Path, needed: catalog.Context | None) -> str | Path:
    if needed and not needed.is_text:
        check_file(file)
        return file
    return _text_in(file)


def _text_in(file: Path) -> str:
    check_file(file, _MAX_TEXT_BYTES)
    return read_text(file)


def _typed_questions(encoding: str | None) -> Iterator[str]:
    """Each line as soon as it comes, which leaves no room to detect an encoding."""
    sys.stdin.reconfigure(encoding=encoding, errors="replace", newline=None)  # type: ignore[union-attr]
    if sys.stdin.isatty():
        logger.info("Type a question a line; Ctrl-D ends.")
    for number, line in enumerate(sys.stdin, 1):
        if "\ufffd" in line:
            logger.warning(
                "Line %d is not %s, so some letters are lost; name its encoding with --encoding.",
                *(number, sys.stdin.encoding),
            )
        yield line


def export(
    folder: ModelFolder,
    base: Annotated[Path, Argument(metavar="BASE", help="Gets the versions: BASE/1, then BASE/2, ...")],
) -> None:
    """Write a SavedModel for TF Serving."""
    print(terminal.plain(str(load(folder).export(base))))
