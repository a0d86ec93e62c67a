"""How well a span of a document matches the answers that were expected."""

import re
import string
from collections import Counter
from collections.abc import Iterable

MOST_WORDS_AROUND = 15
# "25 days" and "30 days" share half of their words, which is enough only where one holds the other.
_LEAST_F1 = 0.7
_LEAST_F1_OF_A_PART = 0.5
_NO_PUNCTUATION = str.maketrans("", "", string.punctuation)


def words_of(text: str) -> list[str]:
    """As SQuAD's scorer has them: without letter case, punctuation or articles."""
    return re.sub(r"\b(a|an|the)\b", " ", text.lower().translate(_NO_PUNCTUATION)).split()


def token_f1(given: str, expected: Iterable[str]) -> float:
    """With the closest of the expected answers."""
    return max((_f1(given, answer) for answer in expected), default=0.0)


def is_right(given: str, expected: Iterable[str]) -> bool:
    """Whether it is short and holds an expected answer, is half of one, or has nearly the same words."""
    is_short = len(given.split()) <= MOST_WORDS_AROUND
    for answer in expected:
        least_f1 = _LEAST_F1_OF_A_PART if holds(answer, given) else _LEAST_F1
        if _f1(given, answer) >= least_f1 or (is_short and holds(given, answer)):
            return True
    return False


def holds(text: str, part: str) -> bool:
    """Whether the part's words stand together in the text. One of signs alone is sought as it is."""
    sought = " ".join(words_of(part))
    if not sought:
        return bool(part.strip()) and part.strip() in text
    return f" {sought} " in f" {' '.join(words_of(text))} "


def _f1(given: str, answer: str) -> float:
    given_words = Counter(words_of(given))
    answer_words = Counter(words_of(answer))
    if not given_words or not answer_words:
        return float(given.strip() == answer.strip())
    return 2 * (given_words & answer_words).total() / (given_words.total() + answer_words.total())
