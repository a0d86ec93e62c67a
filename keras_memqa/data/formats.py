"""Which reader a file gets."""

import itertools
import logging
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
from keras_memqa.data.published.squad import read_squad
from keras_memqa.data.published.wikiqa import read_wikiqa
from keras_memqa.decoding import named_encoding, text_encoding
from keras_memqa.errors import InputError, check_name, some_of

logger = logging.getLogger(__name__)

_ARTICLES_AT_ONCE = 2000


class Format(NamedTuple):
    """How a kind of file is read.

    Attributes:
        read: A file's examples.
        suffixes: The endings of its files in a folder.
        has_facts: Whether each question comes with the fact that answers it.
        read_articles: Where the questions are made from articles, which is slow and may give none:
            those of each of many files, made on every core.
    """

    read: Callable[[Path], Iterable[Example]]
    suffixes: tuple[str, ...] = (".txt",)
    has_facts: bool = False
    read_articles: Callable[[Sequence[Path]], list[list[Example]]] | None = None

    @property
    def holds_articles(self) -> bool:
        return self.read_articles is not None


FORMATS = {
    "babi": Format(read_babi),
    "wikimovies": Format(movies.read_wikimovies),
    "metaqa": Format(movies.read_metaqa),
    "simplequestions": Format(freebase.read_simplequestions, (".txt", ".tsv"), has_facts=True),
    "webquestions": Format(freebase.read_webquestions, (".json",)),
    "cnn": Format(cloze.read_cnn_question, (".question",)),
    "cnn-stories": Format(articles.read_cnn_story, (".story",), read_articles=articles.read_cnn_stories),
    "cbt": Format(cloze.read_cbt),
    "wikiqa": Format(read_wikiqa, (".tsv",)),
    "squad": Format(read_squad, records.SUFFIXES),
    "sst": Format(treebanks.read_sst),
    "sst2": Format(partial(treebanks.read_sst, labels=treebanks.TWO_CLASSES)),
    "conllu": Format(treebanks.read_conllu, (".conllu",)),
    "daquar": Format(pictures.read_daquar),
    "easy-vqa": Format(pictures.read_easy_vqa, (".json",)),
}


def format_named(name: str | None) -> Format:
    """One of `FORMATS`, or without a name the user's own."""
    return FORMATS[check_name("format", name, FORMATS)] if name else Format(read_own, records.SUFFIXES)


def read_examples(paths: str | Path | Iterable[str | Path], format: str | None = None) -> list[Example]:
    """The examples of a file, a folder of files, or several of either.

    Args:
        paths: What to read.
        format: A published set's format, one of `FORMATS`. Without it the files are your own:
            `.jsonl`, `.json`, `.csv`, `.tsv` or workbooks, with the fields that docs/files.md lists.
    """
    return [example for shard in Shards(paths, format).each() for example in shard]


class Shards:
    """Examples that stay in their files, for sets larger than memory. It takes `read_examples`'s arguments.

    Tasks and `Answerer.fit` accept it in place of a list, and hold one file at a time.
    """

    def __init__(self, paths: str | Path | Iterable[str | Path], format: str | None = None) -> None:
        self._format = format_named(format)
        self._encoding = named_encoding.get()  # the files may be read after its block has ended
        paths = [paths] if isinstance(paths, str | Path) else paths
        self.files = [file for path in paths for file in files_in(path, self._format.suffixes)]

    def each(self) -> Iterator[list[Example]]:
        """Each file's examples."""
        without_questions = []
        for file, examples in zip(self.files, self._read(), strict=True):
            if examples:
                yield examples
                continue
            without_questions.append(str(file))
            if not self._format.holds_articles or len(without_questions) == len(self.files):
                raise InputError(f"{file}: the file holds no questions")
        if without_questions:
            logger.info(
                "%d articles give no question, as their summaries name none of their entities: %s.",
                *(len(without_questions), some_of(without_questions)),
            )

    def _read(self) -> Iterator[list[Example]]:
        read_articles = self._format.read_articles
        at_once = _ARTICLES_AT_ONCE if read_articles else 1
        for start in range(0, len(self.files), at_once):
            files = self.files[start : start + at_once]
            with text_encoding(self._encoding):
                shards = read_articles(files) if read_articles else [list(self._format.read(files[0]))]
            yield from shards

    def __iter__(self) -> Iterator[Example]:
        return itertools.chain.from_iterable(self.each())

    def __len__(self) -> int:
        return self._count

    @cached_property
    def _count(self) -> int:
        return sum(map(len, self.each()))


Examples = Sequence[Example] | Shards
