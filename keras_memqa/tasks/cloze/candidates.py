"""What a blank may be filled with. A candidate is a line: its name, and its other spellings after tabs."""

from collections.abc import Iterable

from keras_memqa.data import Example
from keras_memqa.data.entities import entities_of_each
from keras_memqa.data.example import comparable

MAX_ARTICLE_BYTES = 200_000
_MOST_REMEMBERED = 100_000

# Training reads an article many times, and spaCy is slow.
_entities_of_article: dict[str, tuple[str, ...]] = {}


def candidates_of(example: Example) -> tuple[str, ...]:
    """Those given, or else the article's entities."""
    find_entities([example])
    return _given(example) or _entities_of_article.get(example.context, ())


def find_entities(examples: Iterable[Example]) -> None:
    """Readies `candidates_of` for these examples. Many at once can use every core."""
    if len(_entities_of_article) > _MOST_REMEMBERED:
        _entities_of_article.clear()
    articles = {example.context for example in examples if not _given(example)}
    # `ClozeQA.check` refuses a longer one.
    new = [text for text in articles if text not in _entities_of_article and len(text) <= MAX_ARTICLE_BYTES]
    if new:
        _entities_of_article.update(zip(new, entities_of_each([[text] for text in new]), strict=True))


def _given(example: Example) -> tuple[str, ...]:
    return tuple(line.strip() for line in example.candidates if line.strip())


def right_candidates(example: Example) -> dict[int, str]:
    """The name of each candidate that is an answer, by its number, counted from 1.

    Letter case counts only where it tells two candidates apart.
    """
    candidates = {number: line.split("\t") for number, line in enumerate(candidates_of(example), 1)}
    exact = {
        number: spellings[0]
        for number, spellings in candidates.items()
        if any(spelling in example.answers for spelling in spellings)
    }
    if exact:
        return exact
    answers = {comparable(answer) for answer in example.answers}
    return {
        number: spellings[0]
        for number, spellings in candidates.items()
        if any(comparable(spelling) in answers for spelling in spellings)
    }
