"""The command line: parse, call the library, print.

Commands read and check what they were given before they touch anything that imports TensorFlow.
"""

import logging
import sys

import typer

from keras_memqa.cli import demo, process, query, serve, terminal, tools, train, update
from keras_memqa.cli.options import Command
from keras_memqa.errors import InputError

app = typer.Typer(
    help="Memory networks for question answering.",
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
commands = [
    demo.demo,
    train.train,
    train.tune,
    query.evaluate,
    query.ask,
    update.update,
    query.export,
    serve.serve,
    tools.audit,
    tools.convert,
    tools.zoo,
]
for command in commands:
    app.command(cls=Command)(command)  # type: ignore[type-var]


def main() -> None:
    process.start_quickly()
    terminal.silence_tensorflow()
    sys.stdout.reconfigure(errors="backslashreplace")  # type: ignore[union-attr]
    logger = logging.getLogger("keras_memqa")
    logger.addHandler(terminal.NoteHandler())
    logger.setLevel(logging.INFO)
    logger.propagate = False
    try:
        app(prog_name="keras-memqa")
    except InputError as error:
        logger.error("error: %s", error)
        sys.exit(2)
    except OSError as error:
        logger.error("error: %s", f"{error.filename}: {error.strerror}" if error.filename else error)
        sys.exit(2)
    finally:
        process.end_quickly()
