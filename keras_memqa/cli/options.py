"""Arguments that several commands share."""

import inspect
from collections import Counter
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Context, Option
from typer.core import TyperCommand

from keras_memqa import data
from keras_memqa.data.files import records
from keras_memqa.errors import InputError


class Command(TyperCommand):
    """Refuses an option that takes one value and is given several. Typer would keep the last, in silence."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        _, _, given = self.make_parser(ctx).parse_args(list(args))
        for option, count in Counter(given).items():
            if count > 1 and not option.multiple and not getattr(option, "is_flag", False):
                raise InputError(f"{option.opts[0]} is given {count} times, and takes one value")
        return super().parse_args(ctx, args)


def with_options_of(fields: type) -> Callable[[Callable[..., None]], Callable[..., None]]:
    """Shows Typer a dataclass's fields in place of a command's `**options`."""

    def decorate(command: Callable[..., None]) -> Callable[..., None]:
        *own, _ = inspect.signature(command).parameters.values()
        parameters = [*inspect.signature(fields).parameters.values(), *own]
        parameters.sort(key=lambda parameter: parameter.kind)  # arguments before keywords
        command.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
        return command

    return decorate


def _use_encoding(context: Context, name: str | None) -> str | None:
    context.with_resource(data.text_encoding(name))
    return name


def repeatable(metavar: str, help: str) -> Any:
    return Option(metavar=metavar, help=f"{help}; repeatable.")


ModelFolder = Annotated[
    Path, Argument(metavar="DIR", help="A folder that `train` wrote, or a name from `zoo`.")
]
Format = Annotated[
    str | None,
    Option(
        metavar="NAME",
        help=f"The format of a published set's questions: {', '.join(data.FORMATS)}. "
        f"Without it, files are your own: {', '.join(records.SUFFIXES)}.",
    ),
]
# A command that has this option need not pass it on: it holds for every reader until the command ends.
Encoding = Annotated[
    str | None,
    Option(
        metavar="NAME",
        help="The encoding of text files that are not Unicode, such as cp1250; by default it is detected.",
        callback=_use_encoding,
    ),
]
Json = Annotated[bool, Option("--json", help="Print JSON, one object a line.")]


def flag(field: str) -> str:
    """`save_facts` as it is typed: `--save-facts`."""
    return "--" + field.replace("_", "-")


def located(path: Path) -> Path:
    """A path such as `babi:en/qa1_...txt` is a file of a published set, downloaded if need be."""
    name, colon, inside = str(path).partition(":")
    if colon and name in data.DATA_SETS and not path.exists():
        return data.download(name) / inside
    return path


def examples_in(paths: Iterable[Path], format: str | None) -> list[data.Example]:
    return data.read_examples(map(located, paths), format)
