"""Arguments that several commands share."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from keras_memqa.data import DATA_SETS, FORMATS, Example, download, read_examples

ModelFolder = Annotated[
    Path, Argument(metavar="DIR", help="A folder that `train` wrote, or a name from `zoo`.")
]
Format = Annotated[
    str | None,
    Option(
        metavar="NAME",
        help=f"The format of a published set's questions: {', '.join(FORMATS)}. "
        "Without it, files are your own: .jsonl, .json, .csv, .tsv or .xlsx.",
    ),
]
Json = Annotated[bool, Option("--json", help="Print JSON, one object a line.")]


def located(path: Path) -> Path:
    """A path such as `babi:en/qa1_...txt` is a file of a published set, downloaded if need be."""
    name, colon, inside = str(path).partition(":")
    return download(name) / inside if colon and name in DATA_SETS and not path.exists() else path


def examples_in(paths: list[Path], format: str | None) -> list[Example]:
    return read_examples(map(located, paths), format)
