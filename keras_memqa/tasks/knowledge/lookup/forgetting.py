"""Taking out of a vocabulary the words that came only from knowledge which has been removed."""

import re
from collections.abc import Collection, Iterable, Sequence

from keras_memqa.knowledge.graph.index import Index
from keras_memqa.knowledge.graph.memories import relation_words
from keras_memqa.knowledge.questions import templates
from keras_memqa.tasks.knowledge.lookup.sources import Related
from keras_memqa.text.english import FUNCTION_WORDS, English
from keras_memqa.text.vocabulary import removed

# What the index adds to a word: its direction, as in ">price", or its place, as in "by@-1".
_MARKS = re.compile(r"^[<>](?=[^>]+$)|(?<=.)@(-?\d+|before)$")


def without_removed_words(
    words: Sequence[str], asked: Collection[str], index: Index, related: Related
) -> list[str]:
    """`words` with a blank for each that is not from this knowledge, the example questions or the templates.

    The others keep their places, and so their vectors. No token can spell a blank, which holds spaces.
    """
    kept = _general_words() | set(asked) | _knowledge_words(index, related)
    return [
        word if _is_sign(_unmarked(word)) or _unmarked(word) in kept else removed(place)
        for place, word in enumerate(words)
    ]


def presumably_asked(
    words: Sequence[str], index: Index, related: Related, learned: Sequence[str]
) -> list[str]:
    """The example questions' words, for a model that was stored without them: all that nothing else explains.

    Knowledge that earlier updates removed shows in its marked words, and in `learned`.
    """
    marked = [word for word in words if _unmarked(word) != word]
    in_headings = [word for relation in learned for word in relation_words(relation)]
    explained = _general_words() | _knowledge_words(index, related) | _forms([*marked, *in_headings])
    return [word for word in words if _unmarked(word) not in explained and not _is_sign(_unmarked(word))]


def _unmarked(word: str) -> str:
    return _MARKS.sub("", word)


def _is_sign(word: str) -> bool:
    """Punctuation, or one of the model's own symbols, such as `<date>`."""
    return bool(re.fullmatch(r"<.*>|\W", word))


def _general_words() -> set[str]:
    (stems,) = English().stems_of([templates.fixed_words()])
    return {*FUNCTION_WORDS, *stems}


def _knowledge_words(index: Index, related: Related) -> set[str]:
    in_headings = [word for relation in index.relations[1:] for word in relation_words(relation[1:])]
    return _forms([*index.tokens, *in_headings, *(word for words in related.values() for word in words)])


def _forms(words: Iterable[str]) -> set[str]:
    """The words, and the stems that generated questions make of them and of their plurals."""
    plain = {_unmarked(word) for word in words}
    stems = English().stems_of([f"{word} {word}s" for word in plain if not _is_sign(word)])
    return plain.union(*stems)
