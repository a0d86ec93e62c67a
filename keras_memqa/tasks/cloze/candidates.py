"""What a blank may be filled with. A candidate is a line: its name, and its other spellings after tabs."""

import functools

from keras_memqa.data import Example
from keras_memqa.data.entities import named_entities
from keras_memqa.data.example import comparable

MAX_ARTICLE_BYTES = 200_000


def candidates_of(example: Example) -> tuple[str, ...]:
    """Those given, or else the article's entities."""
    given = tuple(line.strip() for line in example.candidates if line.strip())
    return given or _entities_in(example.context)


@functools.lru_cache(100_000)
def _entities_in(article: str) -> tuple[str, ...]:
    if len(article) > MAX_ARTICLE_BYTES:
        return ()  # `ClozeQA.check` refuses it
    return tuple("\t".join(spellings) for spellings in named_entities([article]))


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
