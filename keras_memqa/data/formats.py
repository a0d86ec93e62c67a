"""Which reader a file gets."""

import itertools
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property, partial
from pathlib import Path
from typing import NamedTuple

from keras_memqa.data import articles
from keras_memqa.data.example import Example
from keras_memqa.data.files import records
from keras_memqa.data.files.text import files_in
from keras_memqa.data.own import read_own
from keras_memqa.data.published import cloze, freebase, movies, pictures, treebanks
from keras_memqa.data.published.babi import read_babi
from keras_memqa.data.published.wikiqa import read_wikiqa
from keras_memqa.errors import InputError, check_name


class Format(NamedTuple):
    """A reader, and the endings of its files in a folder."""

    read: Callable[[Path], Iterable[Example]]
    suffixes: tuple[str, ...] = (".txt",)


FORMATS = {
    "babi": Format(read_babi),
    "wikimovies": Format(movies.read_wikimovies),
    "metaqa": Format(movies.read_metaqa),
    "simplequestions": Format(freebase.read_simplequestions, (".txt", ".tsv")),
    "webquestions": Format(freebase.read_webquestions, (".json",)),
    "cnn": Format(cloze.read_cnn_question, (".question",)),
    "cnn-stories": Format(articles.read_cnn_story, (".story",)),
    "cbt": Format(cloze.read_cbt),
    "wikiqa": Format(read_wikiqa, (".tsv",)),
    "sst": Format(treebanks.read_sst),
    "sst2": Format(partial(treebanks.read_sst, labels=treebanks.TWO_CLASSES)),
    "conllu": Format(treebanks.read_conllu, (".conllu",)),
    "daquar": Format(pictures.read_daquar),
    "easy-vqa": Format(pictures.read_easy_vqa, (".json",)),
}


def read_examples(paths: str | Path | Iterable[str | Path], format: str | None = None) -> list[Example]:
    """The examples of a file, a folder of files, or several of either.

    Args:
        paths: What to read.
        format: A published set's format, one of `FORMATS`. Without it the files are your own:
            `.jsonl`, `.json`, `.csv`, `.tsv` or `.xlsx`, with the fields that docs/files.md lists.
    """
    return [example for shard in Shards(paths, format).each() for example in shard]


class Shards:
    """Examples that stay in their files, for sets larger than memory. It takes `read_examples`'s arguments.

    Tasks and `Answerer.fit` accept it in place of a list, and hold one file at a time.
    """

    def __init__(self, paths: str | Path | Iterable[str | Path], format: str | None = None) -> None:
        own = Format(read_own, records.SUFFIXES)
        self._read, suffixes = FORMATS[check_name("format", format, FORMATS)] if format else own
        paths = [paths] if isinstance(paths, str | Path) else paths
        self.files = [file for path in paths for file in files_in(path, suffixes)]

    def each(self) -> Iterator[list[Example]]:
        """Each file's examples."""
        barren = 0
        for file in self.files:
            if found := list(self._read(file)):
                yield found
                continue
            barren += 1  # some articles name no entity in their summary
            if self._read is not articles.read_cnn_story or barren == len(self.files):
                raise InputError(f"{file}: the file holds no questions")

    def __iter__(self) -> Iterator[Example]:
        return itertools.chain.from_iterable(self.each())

    def __len__(self) -> int:
        return self._count

    @cached_property
    def _count(self) -> int:
        return sum(map(len, self.each()))


Examples = Sequence[Example] | Shards
