"""Finding entities in text, whatever their letter case, accents or punctuation, or a value's spelling."""

import re
from collections.abc import Callable, Hashable, Iterable, Sequence, Set
from typing import NamedTuple

import numpy as np
import tensorflow as tf

from keras_memqa.knowledge.graph.values import (
    MAX_VALUE_TOKENS,
    Value,
    read_values,
    usual_spellings,
    value_tokens,
)
from keras_memqa.text.plain import decomposed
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
    (r",(\d\d\d)\b", r"\1"),
    (r"(\d)[.,:]", r"\1point"),  # so that "6.50" is not "650"
    (r"\pP", ""),
    (r"\d+", r"\0_"),  # so that "1 2" is not "12"
]
# In a grade, a blood group or a note, the sign is what tells one from another: A-, C#, A*.
_ENDS_IN_ITS_SIGN = re.compile(r"\b\w{1,3} ?[-–#*]$")


class Matches(NamedTuple):
    """`(batch, tokens, lengths)`: the entity whose name starts at a token and has a length, or -1."""

    entity: tf.Tensor
    exact: tf.Tensor


class Names:
    """Entities by name. Spellings with the same folded tokens, their exact key, are one entity.

    A span that is no entity's exact name still matches by its loose key, which has no accents or
    punctuation, if only one entity has it. So "Zoe" finds Zoë, but where there are both a Zoe and a
    Zoë, each finds its own. A number or a date matches by its value instead.

    Args:
        spellings: Each way in which a name is written.
        cells: Those spellings that are only ever values. Among them, 6.5 and 6.50 are one entity.
            Versions 3.1 and 3.10, which have facts of their own, stay two.

    Attributes:
        entity_of: The entity of each of the given spellings.
        count: The number of entities.
    """

    def __init__(self, spellings: Sequence[str], cells: Set[str] = frozenset()) -> None:
        tokens = _folded_tokens(spellings)
        exact_keys = _keys(tokens, _exact_tokens)
        values = read_values(spellings)

        self._by_exact: dict[str, int] = {}
        identities: dict[Hashable, int] = {}
        for spelling, key in zip(spellings, exact_keys, strict=True):
            if key not in self._by_exact:
                identity = values[spelling] if spelling in cells and spelling in values else key
                self._by_exact[key] = identities.setdefault(identity, len(identities))
        entities = [self._by_exact[key] for key in exact_keys]
        self.entity_of = np.array(entities, "int32")
        self.count = len(identities)

        self._by_loose = _unambiguous(
            (key, entity)
            for spelling, key, entity in zip(spellings, _keys(tokens, _loose_tokens), entities, strict=True)
            if spelling not in values and not _ENDS_IN_ITS_SIGN.search(spelling)
        )
        self._by_value = _by_value(values, dict(zip(spellings, entities, strict=True)))
        self._exact_table = _table(self._by_exact)
        self._loose_table = _table(self._by_loose)
        self._value_table = _table(self._by_value)
        self.resources = [self._exact_table, self._loose_table, self._value_table]

        # A question may spell a name in a few more tokens than the knowledge does.
        longest = int(tokens.row_lengths().numpy().max(initial=0)) + 3
        self._longest = min(max(longest, MAX_VALUE_TOKENS), MAX_NAME_TOKENS)

    def find(self, names: Sequence[str]) -> list[int]:
        """The entity of each whole name, or -1."""
        tokens = _folded_tokens(names)
        keys = zip(
            *(_keys(tokens, form) for form in (_exact_tokens, _loose_tokens, value_tokens)), strict=True
        )
        return [
            self._by_exact.get(exact, self._by_loose.get(loose, self._by_value.get(value, -1)))
            for exact, loose, value in keys
        ]

    def find_listed(self, texts: Sequence[str]) -> list[list[int]]:
        """The entities that each text lists with commas. The longest run that is a name stays whole."""
        parts_of = [text.split(", ") for text in texts]
        runs = {
            ", ".join(parts[start:end])
            for parts in parts_of
            for start in range(len(parts))
            for end in _run_ends(start, len(parts))
        }
        single = [run for run in runs if ", " not in run]
        entity_of = dict(zip(single, self.find(single), strict=True))
        # Loosely, "Ana, Bo" would be a person called Ana Bo.
        joined = [run for run in runs if ", " in run]
        for run, key in zip(joined, _keys(_folded_tokens(joined), _exact_tokens), strict=True):
            entity_of[run] = self._by_exact.get(key, -1)
        return [_longest_runs(parts, entity_of) for parts in parts_of]

    def match(self, folded: tf.Tensor) -> Matches:
        """Looks up every span of `(batch, tokens)` folded tokens, which are padded with "", as a name."""
        exact = _look_up_spans(self._exact_table, folded, _exact_tokens, self._longest)
        loose = _look_up_spans(self._loose_table, folded, _loose_tokens, self._longest)
        return Matches(tf.where(exact >= 0, exact, loose), exact >= 0)

    def match_values(self, folded: tf.Tensor) -> tf.Tensor:
        """As `match`, the entity of each span that spells its number or date."""
        entity = _look_up_spans(self._value_table, folded, value_tokens, MAX_VALUE_TOKENS)
        return tf.pad(entity, [[0, 0], [0, 0], [0, self._longest - MAX_VALUE_TOKENS]], constant_values=-1)

    def match_plurals(self, folded: tf.Tensor) -> tf.Tensor:
        """`(batch, tokens)`: the entity of which each word is the plural, or -1."""
        singular = tf.strings.regex_replace(folded, r"(\pL{2})ies$", r"\1y")
        singular = tf.strings.regex_replace(singular, r"(ch|sh|ss|x|to)es$|(\pL{3})s$", r"\1\2")
        return tf.where(singular != folded, self._exact_table.lookup(_exact_tokens(singular)), -1)


def _folded_tokens(names: Sequence[str]) -> tf.RaggedTensor:
    return fold(split_tokens(strings(list(names))))


def _exact_tokens(folded: tf.Tensor) -> tf.Tensor:
    return folded + " "


def _loose_tokens(folded: tf.Tensor) -> tf.Tensor:
    tokens = decomposed(folded)
    for pattern, rewrite in _LOOSENING:
        tokens = tf.strings.regex_replace(tokens, pattern, rewrite)
    return tokens


def _keys(tokens: tf.RaggedTensor, form: Callable[[tf.Tensor], tf.Tensor]) -> list[str]:
    """Each name's tokens in that form, joined."""
    joined = tf.strings.reduce_join(tokens.with_values(form(tokens.values)), axis=1)
    return [key.decode() for key in joined.numpy()]


def _unambiguous(pairs: Iterable[tuple[str, int]]) -> dict[str, int]:
    """Each key's entity, or -1 if several have it."""
    entity_of: dict[str, int] = {}
    for key, entity in pairs:
        if key and entity_of.setdefault(key, entity) != entity:
            entity_of[key] = -1
    return entity_of


def _by_value(values: dict[str, Value], entity_of: dict[str, int]) -> dict[str, int]:
    spellings = []
    entities = []
    for spelling, value in values.items():
        for other in {spelling, *usual_spellings(value)}:
            spellings.append(other)
            entities.append(entity_of[spelling])
    return _unambiguous(zip(_keys(_folded_tokens(spellings), value_tokens), entities, strict=True))


def _table(entity_of: dict[str, int]) -> tf.lookup.StaticHashTable:
    # A table may not be empty in an export. No span is a lone line break with a space before it.
    return lookup_table([" \n", *entity_of], [-1, *entity_of.values()], -1)


def _look_up_spans(
    table: tf.lookup.StaticHashTable, folded: tf.Tensor, form: Callable[[tf.Tensor], tf.Tensor], longest: int
) -> tf.Tensor:
    """`(batch, tokens, longest)`. A span neither starts nor ends with a token that its form drops."""
    # No key holds a line break, so no span that runs into the padding can match.
    tokens = tf.where(folded == "", "\n", form(folded))
    batch, width = tf.unstack(tf.shape(folded), 2)
    # For each row, all its spans of one token, then those of two, and so on.
    spans, _ = tf.raw_ops.StringNGrams(
        data=tf.reshape(tokens, [-1]),
        data_splits=tf.range(batch + 1) * width,
        ngram_widths=list(range(1, longest + 1)),
        separator="",
        left_pad="",
        right_pad="",
        pad_width=0,
        preserve_short_sequences=False,
    )
    first = tf.range(width)[:, None]
    last = first + tf.range(longest)
    fits = last < width
    shorter_spans = tf.cumsum(tf.maximum(width - tf.range(longest), 0), exclusive=True)
    by_row = tf.reshape(table.lookup(spans), [batch, -1])
    entity = tf.gather(by_row, tf.where(fits, shorter_spans + first, 0), axis=1)

    is_kept = tokens != ""
    ends_well = fits & tf.gather(is_kept, tf.minimum(last, width - 1), axis=1)
    return tf.where(is_kept[..., None] & ends_well, entity, -1)


def _run_ends(start: int, count: int) -> list[int]:
    """Where a name that starts at one of `count` parts may end, the farthest first."""
    ends = list(range(min(start + _MOST_PARTS_IN_A_NAME, count), start, -1))
    return [count, *ends] if start == 0 else ends


def _longest_runs(parts: list[str], entity_of: dict[str, int]) -> list[int]:
    entities = []
    start = 0
    while start < len(parts):
        named = (end for end in _run_ends(start, len(parts)) if entity_of[", ".join(parts[start:end])] >= 0)
        end = next(named, start + 1)
        entities.append(entity_of[", ".join(parts[start:end])])
        start = end
    return entities
