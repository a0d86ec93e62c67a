"""Which reader a file gets."""

import itertools
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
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
    return [example for shard in Shards(paths, format).each() for example in shard]


class Shards:
    """Examples that stay in their files, for sets larger than memory. It takes `read_examples`'s arguments.

    Tasks and `Answerer.fit` accept it in place of a list, and hold one file at a time.
    """

    def __init__(self, paths: str | Path | Iterable[str | Path], format: str | None = None) -> None:
        self._read = FORMATS[check_name("format", format, FORMATS)] if format else read_own
        suffixes = [".txt"] if format else records.SUFFIXES
        paths = [paths] if isinstance(paths, str | Path) else paths
        self.files = [file for path in paths for file in files_in(path, suffixes)]

    def each(self) -> Iterator[list[Example]]:
        """Each file's examples."""
        for file in self.files:
            found = list(self._read(file))
            if not found:
                raise InputError(f"{file}: the file holds no questions")
            yield found

    def __iter__(self) -> Iterator[Example]:
        return itertools.chain.from_iterable(self.each())

    def __len__(self) -> int:
        return self._count

    @cached_property
    def _count(self) -> int:
        return sum(map(len, self.each()))


Examples = Sequence[Example] | Shards
