"""The network's inputs: a question's words, the columns that it may be about, and the links between them.

No cell is an input, so neither the time nor the accuracy depends on the number of rows.
"""

from enum import IntFlag, auto
from typing import NamedTuple

import tensorflow as tf

from keras_memqa.knowledge.programs.bounds import MONTHS
from keras_memqa.knowledge.programs.conditions import Question
from keras_memqa.knowledge.programs.matching import inflections, slips
from keras_memqa.knowledge.programs.store import Store, Trait, places_of
from keras_memqa.knowledge.programs.words import (
    DATE,
    Words,
    hashed,
    hashed_numbers,
    is_one_of,
    split_words,
    stems,
    whole_keys,
)
from keras_memqa.tensors.types import Tensors
from keras_memqa.text.english import FUNCTION_WORDS
from keras_memqa.text.pretrained.wordpiece import WordPieceTokenizer

MOST_WORDS = 80
# Of more columns than this, the network reads those that the question's words point to, and then the first.
MOST_COLUMNS_READ = 40
_LONGEST_CELL = 16  # words
_PIECES = {"word_pieces": 4, "heading_pieces": 12, "table_pieces": 4, "sample_pieces": 6}
INPUTS: dict[str, tuple[tuple[int | None, ...], str]] = {
    **{name: ((None, count), "int32") for name, count in _PIECES.items()},
    "word_traits": ((None,), "int32"),
    "column_traits": ((None,), "int32"),
    "links": ((None, None), "int32"),
}


# The shipped weights depend on the order of each of these.
class WordTrait(IntFlag):
    REAL = auto()
    CAPITALISED = auto()
    CAPITALS = auto()
    NUMBER = auto()
    YEAR = auto()
    DATE = auto()
    HAS_DIGIT = auto()
    RARE = auto()


class Link(IntFlag):
    """What a word has to do with a column."""

    CELL = auto()  # it is among words that are a whole cell
    CELL_START = auto()
    CELL_END = auto()
    LONGEST_CELL = auto()  # and no other column has a longer one here
    IN_CELL = auto()
    INFLECTED = auto()
    SLIP = auto()
    IN_RANGE = auto()
    HEADING = auto()
    HEADING_START = auto()  # as "temperature" has "temp"
    HEADING_PAIR = auto()  # the heading has the word beside it too
    CUE = auto()
    TABLE = auto()


# Three bits follow a column's own: the question has all of its heading; half of it; more than of any other.
COLUMN_TRAITS = len(Trait) + 3
CELL_LINKS = list(Link).index(Link.IN_RANGE)
_IN_CELLS = Link.CELL | Link.IN_CELL | Link.INFLECTED | Link.SLIP


class Linked(NamedTuple):
    """A batch of questions, padded to the longest and cut at `MOST_WORDS`.

    Attributes:
        words, is_common: As in a `Question`.
        word_counts: Each question's, which may be over `MOST_WORDS`.
        columns: The store's column in each slot.
        inputs: As in `INPUTS`.
    """

    words: Words
    is_common: tf.Tensor
    word_counts: tf.Tensor
    columns: tf.Tensor
    inputs: Tensors

    def question(self, row: tf.Tensor) -> Question:
        count = tf.gather(self.word_counts, row)
        words = Words(*(tf.gather(field, row)[:count] for field in self.words))
        return Question(words, tf.gather(self.is_common, row)[:count])

    def ragged_inputs(self) -> Tensors:
        lengths = tf.minimum(self.word_counts, MOST_WORDS)
        ragged = {
            name: tf.RaggedTensor.from_tensor(tensor, lengths if name.startswith("word") else None)
            for name, tensor in self.inputs.items()
        }
        links = tf.RaggedTensor.from_tensor(self.inputs["links"], lengths)
        return ragged | {"links": links.with_values(tf.RaggedTensor.from_tensor(links.values))}


def link(store: Store, tokenizer: WordPieceTokenizer, questions: tf.Tensor) -> Linked:
    split = split_words(questions)
    counts = tf.cast(split.row_lengths(), tf.int32)
    width = tf.clip_by_value(tf.reduce_max(counts), 1, MOST_WORDS)
    written = split.to_tensor(shape=tf.stack([-1, tf.cast(width, tf.int64)]))
    words = Words.of(written)
    word_pieces = _pieces(tokenizer, words.plain[..., None], _PIECES["word_pieces"])
    is_common = word_pieces[..., 1] == 0
    slots = tf.minimum(tf.size(store.headings), MOST_COLUMNS_READ)

    def link_one(row: tuple[Words, tf.Tensor]) -> tuple[tf.Tensor, tf.Tensor, tf.Tensor]:
        links, traits = _links(store, *row)
        columns = _most_relevant(links, traits, slots)
        return columns, tf.gather(links, columns, axis=1), tf.gather(traits, columns)

    signature = tuple(tf.TensorSpec(shape, tf.int32) for shape in ([None], [None, None], [None]))
    columns, links, column_traits = tf.map_fn(link_one, (words, is_common), fn_output_signature=signature)
    distinct, slot_column = tf.unique(tf.reshape(columns, [-1]))
    described = {"heading": store.heading_words, "table": store.table_words, "sample": store.sample_words}
    inputs = {
        "word_pieces": word_pieces,
        "word_traits": _word_traits(words, is_common),
        "column_traits": column_traits,
        "links": links,
    }
    for name, column_words in described.items():
        pieces = _pieces(tokenizer, tf.gather(column_words, distinct), _PIECES[f"{name}_pieces"])
        inputs[f"{name}_pieces"] = tf.gather(pieces, tf.reshape(slot_column, tf.shape(columns)))
    inputs = {name: tf.ensure_shape(inputs[name], (None, *shape)) for name, (shape, _) in INPUTS.items()}
    return Linked(words, is_common, counts, columns, inputs)


def _pieces(tokenizer: WordPieceTokenizer, words: tf.Tensor, count: int) -> tf.Tensor:
    """The first pieces of the words along the last axis, together."""
    texts = tf.strings.reduce_join(words, axis=-1, separator=" ")
    pieces = tokenizer.pieces(tf.reshape(texts, [-1])).to_tensor(shape=[None, count])
    return tf.reshape(pieces, tf.concat([tf.shape(texts), [count]], axis=0))


def _word_traits(words: Words, is_common: tf.Tensor) -> tf.Tensor:
    def matches(pattern: str) -> tf.Tensor:
        return tf.strings.regex_full_match(words.written, pattern)

    return _bits(
        {
            WordTrait.REAL: words.written != "",
            WordTrait.CAPITALISED: matches(r"\p{Lu}.*"),
            WordTrait.CAPITALS: matches(r"\p{Lu}[\p{Lu}\d]+"),
            WordTrait.NUMBER: ~tf.math.is_nan(words.numbers),
            WordTrait.YEAR: matches(r"(1[5-9]|20)\d\d"),
            WordTrait.DATE: matches(DATE) | is_one_of(words.plain, " ".join(MONTHS)),
            WordTrait.HAS_DIGIT: matches(r".*\d.*"),
            WordTrait.RARE: ~is_common,
        }
    )


def _links(store: Store, words: Words, is_common: tf.Tensor) -> tuple[tf.Tensor, tf.Tensor]:
    """`(words, columns)` links, and each column's traits for this question."""
    heading_links, heading_traits = _heading_links(store, words)
    links = _bits(_cell_links(store, words, is_common) | heading_links)
    return tf.where(words.written[:, None] == "", 0, links), store.traits + heading_traits


def _cell_links(store: Store, words: Words, is_common: tf.Tensor) -> dict[int, tf.Tensor]:
    count = tf.size(words.keys)
    columns = tf.size(store.headings)
    is_word = words.keys != ""

    # Every run of words that begins and ends with a word, as a whole cell's key.
    place = tf.range(count)
    length = place - place[:, None] + 1
    runs = tf.cast(tf.where((length > 0) & (length <= _LONGEST_CELL) & is_word & is_word[:, None]), tf.int32)
    first, last = runs[:, 0], runs[:, 1]
    offsets = tf.cumsum(tf.pad(tf.strings.length(words.keys), [[1, 0]]))
    start = tf.gather(offsets, first)
    keys = tf.strings.substr(tf.strings.reduce_join(words.keys), start, tf.gather(offsets, last + 1) - start)
    is_cell = store.wholes.columns_with(hashed(whole_keys(keys)), columns)
    found = places_of(tf.reduce_any(is_cell, axis=1))
    first, last, is_cell = (tf.gather(of_runs, found) for of_runs in (first, last, is_cell))

    def longest(of_word: tf.Tensor) -> tf.Tensor:
        """From `(words, runs)`, the longest of each word's runs that is a cell of each column."""
        lengths = tf.where(of_word[..., None] & is_cell, (last - first + 1)[:, None], 0)
        return tf.nn.relu(tf.reduce_max(lengths, axis=1))

    is_number = tf.math.is_finite(words.numbers)
    number = tf.clip_by_value(tf.where(is_number, words.numbers, 0), -1e14, 1e14)
    is_amount = store.wholes.columns_with(hashed_numbers(tf.cast(tf.round(number * 1e4), tf.int64)), columns)
    is_amount &= is_number[:, None]
    covering = longest((first <= place[:, None]) & (place[:, None] <= last))
    covering = tf.maximum(covering, tf.cast(is_amount, tf.int32))

    in_cell = store.words.columns_with(hashed(words.keys), columns) & is_word[:, None]
    # Two words may be one in a cell: "La Guardia".
    pairs = store.words.columns_with(hashed(whole_keys(words.keys[:-1] + words.keys[1:])), columns)
    pairs &= (is_word[:-1] & is_word[1:])[:, None]
    in_cell |= tf.pad(pairs, [[1, 0], [0, 0]]) | tf.pad(pairs, [[0, 1], [0, 0]])
    inflected = store.words.columns_with(tf.reshape(hashed(inflections(words.keys)), [-1]), columns)
    inflected = tf.reduce_any(tf.reshape(inflected, [count, -1, columns]), axis=1) & is_word[:, None]
    is_unmatched = ~tf.reduce_any(in_cell, axis=1) & ~is_one_of(words.plain, " ".join(sorted(FUNCTION_WORDS)))
    # A common word may be a slip only beside another word of a cell.
    is_part_of_a_name = (~is_unmatched & ~is_common) | tf.reduce_any(in_cell & (covering == 0), axis=1)
    beside = tf.pad(is_part_of_a_name, [[1, 1]])
    owners, hashes = slips(words.keys, is_unmatched & (~is_common | beside[:-2] | beside[2:]))
    known = places_of(store.words.has_any(hashes))
    slipped = tf.cast(store.words.columns_with(tf.gather(hashes, known), columns), tf.int32)
    return {
        Link.CELL: covering > 0,
        Link.CELL_START: (longest(first == place[:, None]) > 0) | is_amount,
        Link.CELL_END: (longest(last == place[:, None]) > 0) | is_amount,
        Link.LONGEST_CELL: (covering > 0) & (covering == tf.reduce_max(covering, axis=1, keepdims=True)),
        Link.IN_CELL: in_cell,
        Link.INFLECTED: inflected & ~in_cell,
        Link.SLIP: tf.math.unsorted_segment_sum(slipped, tf.gather(owners, known), count) > 0,
        Link.IN_RANGE: (words.numbers[:, None] >= store.ranges[:, 0])
        & (words.numbers[:, None] <= store.ranges[:, 1]),
    }


def _heading_links(store: Store, words: Words) -> tuple[dict[int, tf.Tensor], tf.Tensor]:
    stem = hashed(stems(words.plain))[:, None, None]
    is_filled = store.heading_words != ""
    is_same = (stem == store.heading_stems) & is_filled  # words, columns, the heading's words
    in_heading = tf.reduce_any(is_same, axis=2)
    beside = tf.pad(in_heading, [[1, 1], [0, 0]])

    # An abbreviation of three letters is the word's first three; longer words share their first four.
    starts = [hashed(tf.strings.substr(words.plain, 0, letters))[:, None, None] for letters in (3, 4)]
    is_long = (tf.strings.length(words.plain) > 2)[:, None, None]
    starts_alike = ((starts[0] == store.heading_starts) | (starts[1] == store.heading_starts)) & is_long

    found = tf.reduce_sum(tf.cast(tf.reduce_any(is_same | starts_alike, axis=0), tf.int32), axis=1)
    length = tf.reduce_sum(tf.cast(is_filled, tf.int32), axis=1)
    first_bit = 2 ** len(Trait)
    traits = {
        first_bit: (found == length) & (found > 0),
        2 * first_bit: (2 * found >= length) & (found > 0),
        4 * first_bit: (found == tf.reduce_max(found)) & (found > 0),
    }
    links: dict[int, tf.Tensor] = {
        Link.HEADING: in_heading,
        Link.HEADING_START: tf.reduce_any(starts_alike, axis=2),
        Link.HEADING_PAIR: in_heading & (beside[:-2] | beside[2:]),
        Link.CUE: tf.reduce_any(stem == store.cue_stems, axis=2),
        Link.TABLE: tf.reduce_any(stem == store.table_stems, axis=2),
    }
    return links, _bits(traits)


def _most_relevant(links: tf.Tensor, traits: tf.Tensor, count: tf.Tensor) -> tf.Tensor:
    """That many columns, in their own order. A word counts for less the more columns it points to."""

    def chosen() -> tf.Tensor:
        scores = tf.cast(has(traits, Trait.KEY | 2 ** len(Trait)), tf.float32)
        for kinds in (Link.HEADING, Link.HEADING_START | Link.CUE, _IN_CELLS, Link.LONGEST_CELL):
            points = tf.cast(has(links, kinds), tf.float32)
            scores += tf.reduce_sum(
                tf.math.divide_no_nan(points, tf.reduce_sum(points, 1, keepdims=True)), axis=0
            )
        return tf.sort(tf.math.top_k(scores, count).indices)

    return tf.cond(tf.size(traits) > count, chosen, lambda: tf.range(count))


def has(bits: tf.Tensor, flags: int) -> tf.Tensor:
    return tf.bitwise.bitwise_and(bits, int(flags)) > 0


def _bits(masks: dict[int, tf.Tensor]) -> tf.Tensor:
    stacked = tf.cast(tf.stack(list(masks.values()), axis=-1), tf.int32)
    return tf.reduce_sum(stacked * [int(flag) for flag in masks], axis=-1)
