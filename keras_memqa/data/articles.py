"""Cloze questions, made from articles and their summaries (Hermann et al. 2015)."""

import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from keras_memqa.data.entities import entities_of_each
from keras_memqa.data.example import BLANK, Example
from keras_memqa.data.files.text import read_text
from keras_memqa.errors import InputError


class Article(NamedTuple):
    """An article, its summary's points, and its file and line, for messages."""

    text: str
    points: Sequence[str]
    source: str = ""


def read_cnn_story(path: Path) -> list[Example]:
    return read_cnn_stories([path])[0]


def read_cnn_stories(paths: Sequence[Path]) -> list[list[Example]]:
    """Each file's questions."""
    return questions_about_each([_cnn_article(path) for path in paths])


def _cnn_article(path: Path) -> Article:
    """The article, and then each summary point after a line `@highlight`."""
    text, *points = re.split(r"(?im)^\s*@highlight\s*$", read_text(path))
    if not points:
        raise InputError(f"{path}: no line says @highlight, so the article has no summary")
    return Article(text.strip(), points, str(path))


def questions_about_each(articles: Sequence[Article]) -> list[list[Example]]:
    """For each article, a question for each mention of one of its entities in its summary."""
    entities = entities_of_each([[article.text, *article.points] for article in articles])
    return [list(blanked(article, found)) for article, found in zip(articles, entities, strict=True)]


def blanked(article: Article, entities: Iterable[str]) -> Iterator[Example]:
    """The article's points, with one mention blanked at a time.

    Each of `entities` is a name, and its other spellings after tabs. Those in the text are the candidates.
    """
    entity_of = {name: entity for entity in entities for name in entity.split("\t") if name}
    if not entity_of:
        return
    longest_first = sorted(entity_of, key=len, reverse=True)
    mention = re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, longest_first))})(?!\w)")
    candidates = tuple(dict.fromkeys(entity_of[name] for name in mention.findall(article.text)))
    if len(candidates) < 2:
        return
    for point in (" ".join(point.split()) for point in article.points):
        for found in mention.finditer(point):
            entity = entity_of[found[0]]
            if entity in candidates:
                question = point[: found.start()] + BLANK + point[found.end() :]
                name = entity.split("\t")[0]
                yield Example(question, article.text, (name,), candidates, source=article.source)
