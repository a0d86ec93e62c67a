"""Words that paraphrases show to ask for a relation."""

import re
from collections import Counter
from collections.abc import Sequence

from keras_memqa.knowledge.graph.memories import relation_words
from keras_memqa.tasks.knowledge.embedding.learned import Related
from keras_memqa.text.english import FUNCTION_WORDS

Paraphrases = Sequence[tuple[str, str]]

_FEWEST_SWAPS = 2


def with_paraphrased(related: Related, relations: Sequence[str], pairs: Paraphrases) -> Related:
    """`related`, and the words that several pairs swap for a relation's name while all else stays."""
    swaps: Counter[tuple[frozenset[str], str]] = Counter()
    for pair in pairs:
        first, second = map(_content_words, pair)
        for one, other in ((first, second), (second, first)):
            if len(other - one) == 1:
                swaps[one - other, min(other - one)] += 1
    words_for: dict[frozenset[str], list[str]] = {}
    for (name, word), count in swaps.items():
        if name and count >= _FEWEST_SWAPS:
            words_for.setdefault(name, []).append(word)

    extended = dict(related)
    for relation in relations:
        words = words_for.get(frozenset(relation_words(relation)) - FUNCTION_WORDS)
        if words:
            extended[relation] = [*related.get(relation, ()), *words]
    return extended


def _content_words(text: str) -> frozenset[str]:
    return frozenset(re.findall(r"[^\W_]+", text.casefold())) - FUNCTION_WORDS
