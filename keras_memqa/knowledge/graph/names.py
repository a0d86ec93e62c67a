"""Finding entities in text, whatever their letter case, accents or punctuation."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import tensorflow as tf
import tensorflow_text as tf_text

from keras_memqa.text.tokenizer import fold, split_tokens, strings
from keras_memqa.text.vocabulary import lookup_table

# A longer value can be an answer, but is not looked for in a question.
MAX_NAME_TOKENS = 32
_MOST_PARTS_IN_A_NAME = 5

_LOOSENING = [
    (r"(\p{Latin}|\p{Greek})\pM+", r"\1"),
    ("ø", "o"),
    ("ł", "l"),
    ("^&$", "and"),
    (r"^-(\d)", r"minus\1"),
    (r",(\d\d\d)", r"\1"),
    (r"\pP", ""),
    (r"\d+", r"\0_"),  # so that "1 2" is not "12"
]


def _loose(folded: tf.Tensor) -> tf.Tensor:
    tokens = tf_text.normalize_utf8(folded, "NFD")
    for pattern, rewrite in _LOOSENING:
        tokens = tf.strings.regex_replace(tokens, pattern, rewrite)
    return tokens


def name_keys(names: Sequence[str]) -> tuple[list[str], list[str], np.ndarray]:
    """Each name's exact key (its folded tokens), its loose key (no accents or signs), and its length."""
    tokens = fold(split_tokens(strings(list(names))))
    exact, loose = (
        tf.strings.reduce_join(tokens.with_values(values), axis=1).numpy()
        for values in (tokens.values + " ", _loose(tokens.values))
    )
    return [key.decode() for key in exact], [key.decode() for key in loose], tokens.row_lengths().numpy()


class Matches(NamedTuple):
    """`(batch, tokens, lengths)`: the entity whose name starts at a token and has a length, or -1."""

    entity: tf.Tensor
    exact: tf.Tensor


class Names:
    """Entities by name. Spellings with the same exact key are one entity.

    A span that is no entity's exact name still matches by its loose key, if only one entity has it.
    So "Zoe" finds Zoë, but where there are both a Zoe and a Zoë, each finds its own.

    Attributes:
        entity_of: The entity of each of the given spellings.
        count: The number of entities.
    """

    def __init__(self, spellings: Sequence[str]) -> None:
        exact, loose, lengths = name_keys(spellings)
        self._by_exact: dict[str, int] = {}
        entities = [self._by_exact.setdefault(key, len(self._by_exact)) for key in exact]
        self._by_loose: dict[str, int] = {}
        for key, entity in zip(loose, entities, strict=True):
            if key and self._by_loose.setdefault(key, entity) != entity:
                self._by_loose[key] = -1
        self.entity_of, self.count = np.array(entities, "int32"), len(self._by_exact)
        # A question may spell a name in a few more tokens than the knowledge does.
        self._longest = min(int(lengths.max(initial=0)) + 3, MAX_NAME_TOKENS)
        self.resources = [
            lookup_table(list(keys), list(keys.values()), -1) for keys in (self._by_exact, self._by_loose)
        ]

    def find(self, names: Sequence[str]) -> list[int]:
        """The entity of each whole name, or -1."""
        exact, loose, _ = name_keys(names)
        return [self._by_exact.get(a, self._by_loose.get(b, -1)) for a, b in zip(exact, loose, strict=True)]

    def find_listed(self, texts: Sequence[str]) -> list[list[int]]:
        """The entities that each text lists with commas. The longest run that is a name stays whole."""
        parts = [text.split(", ") for text in texts]
        runs = [
            ", ".join(found[start:end])
            for found in parts
            for start in range(len(found))
            for end in range(start + 1, min(start + _MOST_PARTS_IN_A_NAME, len(found)) + 1)
        ]
        runs = list(dict.fromkeys([*texts, *runs]))
        exact, loose, _ = name_keys(runs)
        # Loosely, "Ana, Bo" would be a person called Ana Bo.
        entity_of = {
            run: self._by_exact.get(a, -1 if ", " in run else self._by_loose.get(b, -1))
            for run, a, b in zip(runs, exact, loose, strict=True)
        }
        listed = []
        for found in parts:
            entities, start = [], 0
            while start < len(found):
                ends = [len(found)] * (start == 0) + list(
                    range(min(start + _MOST_PARTS_IN_A_NAME, len(found)), start, -1)
                )
                end = next((end for end in ends if entity_of[", ".join(found[start:end])] >= 0), start + 1)
                entities.append(entity_of[", ".join(found[start:end])])
                start = end
            listed.append(entities)
        return listed

    def match(self, folded: tf.Tensor) -> Matches:
        """Looks up every span of `(batch, tokens)` folded tokens, which are padded with ""."""
        width, loose = tf.shape(folded)[1], _loose(folded)
        # No key holds a line break, so no span that runs into the padding can match.
        both = tf.where(folded == "", "\n", tf.stack([folded + " ", loose]))
        both = tf.pad(both, [[0, 0], [0, 0], [0, self._longest]], constant_values="\n")
        last = tf.gather(both, tf.range(self._longest)[:, None] + tf.range(width), axis=2)
        steps = tf.unstack(last, self._longest, axis=2)
        spans = steps[:1]
        for step in steps[1:]:
            spans.append(spans[-1] + step)
        exact_keys, loose_keys = tf.unstack(tf.stack(spans, axis=-1), 2)
        exact = self.resources[0].lookup(exact_keys)
        between_words = (loose != "")[..., None] & tf.transpose(last[1] != "", [0, 2, 1])
        by_loose = tf.where(between_words, self.resources[1].lookup(loose_keys), -1)
        return Matches(tf.where(exact >= 0, exact, by_loose), exact >= 0)
