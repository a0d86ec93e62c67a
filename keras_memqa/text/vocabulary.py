"""Words and their ids."""

from collections.abc import Callable, Iterable, Sequence

import tensorflow as tf

from keras_memqa.tensors.types import UNKNOWN
from keras_memqa.text.tokenizer import strings

# No token holds a space, so no text can spell these.
_RESERVED = ["< padding >", "< unknown >"]
_REMOVED = "< removed "
FIRST_WORD = len(_RESERVED)
_UNSEEN_IDS = 2**30


def appended(texts: Sequence[str], more: Iterable[str], key: Callable[[str], str] = str) -> list[str]:
    """The texts in their places, and after them those of `more` whose `key` is new."""
    known = {key(text) for text in texts}
    return [*texts, *(text for text in more if key(text) not in known)]


def removed(place: int) -> str:
    """What keeps the place, and so the others' ids, of a text that has left a model's knowledge."""
    return f"{_REMOVED}{place} >"


def is_removed(entry: str) -> bool:
    return entry.startswith(_REMOVED)


def lookup_table(
    keys: list[str], values: list[int], default: int, dtype: tf.DType = tf.int32
) -> tf.lookup.StaticHashTable:
    """A table from strings to integers that an export can carry."""
    pairs = tf.lookup.KeyValueTensorInitializer(strings(keys), tf.constant(values, dtype))
    return tf.lookup.StaticHashTable(pairs, default)


class Vocabulary:
    """Folded words and their ids, which start at `FIRST_WORD`. A word that is given again keeps its id.

    Attributes:
        words: The words, in order.
        entries: What each id stands for: padding, the unknown word, and then the words.
        index: Each entry's id.
        table: The same for a graph, with `UNKNOWN` for any other string.
    """

    def __init__(self, words: Iterable[str]) -> None:
        self.words = list(dict.fromkeys(words))
        self.entries = _RESERVED + self.words
        self.index = {word: index for index, word in enumerate(self.entries)}
        self.table = lookup_table(self.entries, list(range(len(self))), UNKNOWN)

    def __len__(self) -> int:
        return len(self.entries)

    def ids(self, words: tf.Tensor) -> tf.Tensor:
        """Each word's id. An unseen word gets one of its own past the vocabulary, from its hash.

        So a model can tell that an unseen name in the question is the one in the story.
        """
        known = self.table.lookup(words)
        unseen = tf.cast(tf.strings.to_hash_bucket_fast(words, _UNSEEN_IDS), tf.int32) + len(self)
        return tf.where(known == UNKNOWN, unseen, known)
