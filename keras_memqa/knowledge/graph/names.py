"""Finding entities in text, whatever their letter case, accents or punctuation, or a value's spelling."""

import re
from collections.abc import Callable, Hashable, Sequence, Set
from dataclasses import dataclass
from typing import NamedTuple, Self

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

# A longer value can be an answer, but is not looked for in a question.
MAX_NAME_TOKENS = 32
_MOST_PARTS_IN_A_NAME = 5
# Among a million names, a span that is none of them has the hash of one once in 10**13 times.
_HASHES = 2**63 - 1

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


@dataclass(frozen=True)
class NameKeys:
    """All that `Names` knows, as arrays that can be stored.

    Attributes:
        entity_of: The entity of each spelling.
        exact, loose, by_value: `(2, keys)`: the keys' hashes, sorted, and each one's entity, or -1 if
            several have it.
        most_tokens: Of any spelling.
    """

    entity_of: np.ndarray
    exact: np.ndarray
    loose: np.ndarray
    by_value: np.ndarray
    most_tokens: np.ndarray

    @classmethod
    def of(cls, spellings: Sequence[str], cells: Set[str] = frozenset()) -> Self:
        """`cells` are those spellings that are only ever values.

        Among them, 6.5 and 6.50 are one entity. Versions 3.1 and 3.10, which have facts of their own,
        stay two.
        """
        tokens = _folded_tokens(spellings)
        exact_keys = _keys(tokens, _exact_tokens)
        values = read_values(spellings)

        by_exact: dict[int, int] = {}
        identities: dict[Hashable, int] = {}
        for spelling, key in zip(spellings, exact_keys.tolist(), strict=True):
            if key not in by_exact:
                identity = values[spelling] if spelling in cells and spelling in values else key
                by_exact[key] = identities.setdefault(identity, len(identities))
        entities = np.array([by_exact[key] for key in exact_keys.tolist()], "int32")

        is_loose = np.array(
            [spelling not in values and not _ENDS_IN_ITS_SIGN.search(spelling) for spelling in spellings],
            bool,
        )
        return cls(
            entity_of=entities,
            exact=_entity_by_key(exact_keys, entities),
            loose=_without_empty_key(
                _entity_by_key(_keys(tokens, _loose_tokens)[is_loose], entities[is_loose])
            ),
            by_value=_by_value(values, dict(zip(spellings, entities.tolist(), strict=True))),
            most_tokens=np.array(tokens.row_lengths().numpy().max(initial=0)),
        )


class Names:
    """Entities by name. Spellings with the same folded tokens, their exact key, are one entity.

    A span that is no entity's exact name still matches by its loose key, which has no accents or
    punctuation, if only one entity has it. So "Zoe" finds Zoë, but where there are both a Zoe and a
    Zoë, each finds its own. A number or a date matches by its value instead.

    Attributes:
        entity_of: The entity of each of the given spellings.
        count: The number of entities.
    """

    def __init__(self, keys: NameKeys) -> None:
        self._keys = keys
        self.entity_of = keys.entity_of
        self.count = int(keys.entity_of.max(initial=-1)) + 1
        self._exact_table = _table(keys.exact)
        self._loose_table = _table(keys.loose)
        self._value_table = _table(keys.by_value)
        self.resources = [self._exact_table, self._loose_table, self._value_table]

        # A question may spell a name in a few more tokens than the knowledge does.
        longest = int(keys.most_tokens) + 3
        self._longest = min(max(longest, MAX_VALUE_TOKENS), MAX_NAME_TOKENS)

    @classmethod
    def of(cls, spellings: Sequence[str]) -> Self:
        """From each way in which a name is written."""
        return cls(NameKeys.of(spellings))

    def find(self, names: Sequence[str]) -> list[int]:
        """The entity of each whole name, or -1."""
        tokens = _folded_tokens(names)
        entities = _look_up(self._keys.by_value, _keys(tokens, value_tokens), otherwise=-1)
        entities = _look_up(self._keys.loose, _keys(tokens, _loose_tokens), otherwise=entities)
        return _look_up(self._keys.exact, _keys(tokens, _exact_tokens), otherwise=entities).tolist()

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
        exactly = _look_up(self._keys.exact, _keys(_folded_tokens(joined), _exact_tokens), otherwise=-1)
        entity_of.update(zip(joined, exactly.tolist(), strict=True))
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
        return tf.where(singular != folded, self._exact_table.lookup(_hashes(_exact_tokens(singular))), -1)


def _folded_tokens(names: Sequence[str]) -> tf.RaggedTensor:
    return fold(split_tokens(strings(list(names))))


def _exact_tokens(folded: tf.Tensor) -> tf.Tensor:
    return folded + " "


def _loose_tokens(folded: tf.Tensor) -> tf.Tensor:
    tokens = decomposed(folded)
    for pattern, rewrite in _LOOSENING:
        tokens = tf.strings.regex_replace(tokens, pattern, rewrite)
    return tokens


def _hashes(keys: tf.Tensor | str) -> tf.Tensor:
    return tf.strings.to_hash_bucket_fast(keys, _HASHES)


def _keys(tokens: tf.RaggedTensor, form: Callable[[tf.Tensor], tf.Tensor]) -> np.ndarray:
    """The hash of each name's tokens in that form, joined."""
    return _hashes(tf.strings.reduce_join(tokens.with_values(form(tokens.values)), axis=1)).numpy()


def _entity_by_key(keys: np.ndarray, entities: np.ndarray) -> np.ndarray:
    """`(2, distinct keys)`: each key, and its entity, or -1 if several have it."""
    distinct, first, place = np.unique(keys, return_index=True, return_inverse=True)
    entity = entities[first]
    entity[place[entities != entity[place]]] = -1
    return np.stack([distinct, entity])


def _without_empty_key(by_key: np.ndarray) -> np.ndarray:
    return by_key[:, by_key[0] != _hashes("").numpy()]


def _by_value(values: dict[str, Value], entity_of: dict[str, int]) -> np.ndarray:
    spellings = []
    entities = []
    for spelling, value in values.items():
        for other in {spelling, *usual_spellings(value)}:
            spellings.append(other)
            entities.append(entity_of[spelling])
    keys = _keys(_folded_tokens(spellings), value_tokens)
    return _without_empty_key(_entity_by_key(keys, np.array(entities, "int32")))


def _look_up(by_key: np.ndarray, wanted: np.ndarray, otherwise: np.ndarray | int) -> np.ndarray:
    """The entity of each wanted key. One that several entities have gives -1, and not `otherwise`."""
    keys, entities = by_key
    first = np.searchsorted(keys, wanted)
    is_there = np.searchsorted(keys, wanted, "right") > first
    found = np.full(len(wanted), otherwise)
    found[is_there] = entities[first[is_there]]
    return found


def _table(by_key: np.ndarray) -> tf.lookup.StaticHashTable:
    # A table may not be empty in an export. No hash is negative.
    keys, entities = np.pad(by_key, [(0, 0), (0, 1)], constant_values=-1)
    return tf.lookup.StaticHashTable(tf.lookup.KeyValueTensorInitializer(keys, entities.astype("int32")), -1)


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
    by_row = tf.reshape(table.lookup(_hashes(spans)), [batch, -1])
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
