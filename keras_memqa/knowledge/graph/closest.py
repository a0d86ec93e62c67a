"""The names that a question may have meant, for when it holds none as it is written."""

import difflib
import functools
import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Sequence

from keras_memqa.text.english import FUNCTION_WORDS

_SHOWN = 3
_LEAST_SIMILARITY = 0.82
_SHORTEST_MISSPELLED = 4
# A word of more names than this, such as "street", does not lead to any one of them.
_MOST_NAMES_OF_A_WORD = 200
_MOST_WORDS = 6  # of a name; a longer text is a description


class ClosestNames:
    """Finds names by some of their words, which may be misspelled after their first letter."""

    def __init__(self, names: Sequence[str]) -> None:
        self._names = names
        self._names_of: dict[str, list[int]] = defaultdict(list)
        self._word_counts = []
        for number, name in enumerate(names):
            words = _words(name)
            self._word_counts.append(len(words))
            if len(words) <= _MOST_WORDS:
                for word in words:
                    self._names_of[word].append(number)
        self._words_by_initial: dict[str, list[str]] = defaultdict(list)
        for word in self._names_of:
            if word.isalpha():
                self._words_by_initial[word[0]].append(word)
        self._similar = functools.lru_cache(10_000)(self._uncached_similar)

    def to(self, text: str) -> list[str]:
        """The few names that share the most letters with the text, and of those the shortest."""
        shared: Counter[int] = Counter()
        for word in _words(text):
            for similar in self._similar(word):
                if len(self._names_of[similar]) <= _MOST_NAMES_OF_A_WORD:
                    shared.update(dict.fromkeys(self._names_of[similar], len(word)))
        ranked = sorted(shared, key=lambda name: (-shared[name], self._word_counts[name], name))
        return [self._names[name] for name in ranked[:_SHOWN] if shared[name] == shared[ranked[0]]]

    def _uncached_similar(self, word: str) -> list[str]:
        if word in self._names_of:
            return [word]
        if len(word) < _SHORTEST_MISSPELLED:
            return []
        return difflib.get_close_matches(
            word, self._words_by_initial.get(word[0], ()), cutoff=_LEAST_SIMILARITY
        )


def _words(text: str) -> set[str]:
    """Its content words, without accents."""
    plain = re.sub(r"[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text.casefold()))
    return set(re.findall(r"\d[\d.,]*\d|\w+", plain)) - FUNCTION_WORDS
