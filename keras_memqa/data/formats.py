"""Which reader a file gets."""

from collections.abc import Callable, Iterable
from pathlib import Path

from keras_memqa.data import records
from keras_memqa.data.babi import read_babi
from keras_memqa.data.example import Example
from keras_memqa.data.files import files_in
from keras_memqa.data.movies import read_metaqa, read_wikimovies
from keras_memqa.data.own import read_own
from keras_memqa.errors import InputError, check_name

FORMATS: dict[str, Callable[[Path], Iterable[Example]]] = {
    "babi": read_babi,
    "wikimovies": read_wikimovies,
    "metaqa": read_metaqa,
}


def read_examples(paths: str | Path | Iterable[str | Path], format: str | None = None) -> list[Example]:
    """The examples of a file, a folder of files, or several of either.

    Args:
        paths: What to read.
        format: A published set's format, one of `FORMATS`. Without it the files are your own:
            `.jsonl`, `.json`, `.csv`, `.tsv` or `.xlsx`, with the fields `question` and `answer`.
    """
    read = FORMATS[check_name("format", format, FORMATS)] if format else read_own
    examples = []
    for path in [paths] if isinstance(paths, str | Path) else paths:
        for file in files_in(path, [".txt"] if format else records.SUFFIXES):
            found = list(read(file))
            if not found:
                raise InputError(f"{file}: the file holds no questions")
            examples += found
    return examples
