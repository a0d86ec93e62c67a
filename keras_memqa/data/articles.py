"""Cloze questions, made from articles and their summaries (Hermann et al. 2015)."""

import random
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from keras_memqa.data.entities import named_entities
from keras_memqa.data.example import BLANK, Example
from keras_memqa.data.files.text import read_text
from keras_memqa.errors import InputError


def read_cnn_story(path: Path) -> Iterator[Example]:
    """The article, and then each summary point after a line `@highlight`."""
    article, *points = re.split(r"(?im)^\s*@highlight\s*$", read_text(path))
    if not points:
        raise InputError(f"{path}: no line says @highlight, so the article has no summary")
    return questions_about(article.strip(), points, str(path))


def questions_about(article: str, points: Sequence[str], source: str = "") -> Iterator[Example]:
    """One question for each summary point that names an entity of the article. The text decides which."""
    entities = named_entities([article, *points])
    entity_of = {name: number for number, names in enumerate(entities) for name in names}
    if not entities:
        return
    longest_first = sorted(entity_of, key=len, reverse=True)
    mention = re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, longest_first))})(?!\w)")
    in_article = dict.fromkeys(entity_of[name] for name in mention.findall(article))
    candidates = tuple("\t".join(entities[number]) for number in in_article)
    for point in (" ".join(point.split()) for point in points):
        usable = [found for found in mention.finditer(point) if entity_of[found[0]] in in_article]
        if usable and len(candidates) > 1:
            found = random.Random(point).choice(usable)
            question = point[: found.start()] + BLANK + point[found.end() :]
            yield Example(question, article, (entities[entity_of[found[0]]][0],), candidates, source=source)
