"""An article and its question as tokens, with each mention of a candidate as one token."""

from typing import NamedTuple

import tensorflow as tf

from keras_memqa.data.example import BLANK
from keras_memqa.tensors.segments import (
    find,
    hashed,
    row_keys,
    rows_and_positions,
    segment_max,
)
from keras_memqa.text.prose import bare, split_lines, split_prose
from keras_memqa.text.tokenizer import fold, ragged, split_at

BLANKS = r"_{2,}|@placeholder|\bXXXXX\b|(?i:\[(?:blank|mask)\])"
MAX_NAME_TOKENS = 12
_BY_PLACE = [3**place for place in range(MAX_NAME_TOKENS)]


class Marked(NamedTuple):
    """`[batch, (tokens)]`.

    Attributes:
        written: As in the text, with the spaces after them; a marker such as @entity3 as its name.
        entity: The candidate that each mentions, counted from 1, or 0.
    """

    written: tf.RaggedTensor
    entity: tf.RaggedTensor


class ClozeText(NamedTuple):
    article: Marked
    question: Marked
    names: tf.RaggedTensor


def mark(context: tf.Tensor, question: tf.Tensor, candidates: tf.Tensor) -> ClozeText:
    """`candidates` has a line for each, on which tabs part its spellings. The longest match wins."""
    batch, lines = tf.size(context, tf.int64), split_lines(candidates)
    spellings = split_at(lines.values, "\t")
    names = lines.with_values(tf.strings.strip(tf.gather(spellings.values, spellings.row_starts())))
    tokens = split_prose(tf.concat([context, tf.strings.regex_replace(question, BLANKS, f" {BLANK} ")], 0))
    text, _ = rows_and_positions(tokens)
    line_row, line_number = rows_and_positions(lines)
    line_of_spelling, _ = rows_and_positions(spellings)
    start, length, line = _mentions(
        tokens, text % batch, split_prose(spellings.values), line_of_spelling, line_row
    )

    count, reach = tf.size(tokens.values), tf.range(MAX_NAME_TOKENS)
    spans = tf.minimum(start[:, None] + reach, count - 1)
    spelled = tf.strings.reduce_join(
        tf.where(reach < length[:, None], tf.gather(tokens.values, spans), ""), 1
    )
    is_marker = tf.strings.regex_full_match(spelled, r"@entity\d+\s*")
    spelled = tf.where(is_marker, tf.gather(names.values, line) + " ", spelled)
    written = tf.tensor_scatter_nd_update(tokens.values, start[:, None], spelled)
    entity = tf.scatter_nd(start[:, None], tf.cast(tf.gather(line_number, line), tf.int32) + 1, [count])
    kept = tf.where(~_inside(start, length, count))[:, 0]
    both = [ragged(tf.gather(column, kept), tf.gather(text, kept), 2 * batch) for column in (written, entity)]
    return ClozeText(Marked(*(c[:batch] for c in both)), Marked(*(c[batch:] for c in both)), names)


def _mentions(
    tokens: tf.RaggedTensor, row: tf.Tensor, spellings: tf.RaggedTensor, line: tf.Tensor, line_row: tf.Tensor
) -> tuple[tf.Tensor, tf.Tensor, tf.Tensor]:
    """Each mention's first token, length, and candidate's line."""
    words, names = bare(tokens.values), spellings.with_values(bare(spellings.values))
    left = tf.cast(tf.gather(tokens.row_limits(), rows_and_positions(tokens)[0]), tf.int32) - tf.range(
        tf.size(words)
    )
    name_row = tf.gather(line_row, line)

    def matches(words: tf.Tensor, names: tf.RaggedTensor, usable: tf.Tensor) -> tf.Tensor:
        ids = hashed(words)
        parts = names.with_values(hashed(names.values)).to_tensor(shape=[None, MAX_NAME_TOKENS])
        usable &= names.row_lengths() <= MAX_NAME_TOKENS
        keys = tf.where(usable, row_keys(name_row, tf.reduce_sum(parts * _BY_PLACE, axis=1)), -1)
        opens = find(row_keys(name_row, parts[:, 0]), row_keys(row, ids)) >= 0
        start, reach = tf.cast(tf.where(opens), tf.int32), tf.range(MAX_NAME_TOKENS)
        spans = tf.cumsum(tf.gather(ids, tf.minimum(start + reach, tf.size(ids) - 1)) * _BY_PLACE, axis=1)
        name = tf.where(
            reach < tf.gather(left, start), find(keys, row_keys(tf.gather(row, start), spans)), -1
        )
        hit = tf.cast(tf.where(name >= 0), tf.int32)
        found = tf.cast(tf.gather(line, tf.gather_nd(name, hit)), tf.int32)
        return tf.stack([tf.gather(start[:, 0], hit[:, 0]), hit[:, 1] + 1, found], axis=1)

    # "Will" is not "will", unless the text never has it as the candidate spells it.
    exact = matches(words, names, tf.ones_like(line, tf.bool))
    loose = matches(fold(words), fold(names), find(exact[:, 2], tf.cast(line, tf.int32)) < 0)
    found = tf.concat([exact, loose], axis=0)
    rank = tf.cast(found[:, 1], tf.int64) * 2**32 - tf.range(tf.shape(found, tf.int64)[0])
    free = ~tf.gather(_inside(found[:, 0], found[:, 1], tf.size(words)), found[:, 0])
    start, length, found_line = tf.unstack(
        tf.boolean_mask(found, free & (rank == segment_max(rank, found[:, 0]))), 3, 1
    )
    return start, length, found_line


def _inside(start: tf.Tensor, length: tf.Tensor, count: tf.Tensor) -> tf.Tensor:
    """Whether each token is in a span, and not its first."""
    edges = tf.scatter_nd(
        tf.concat([start + 1, start + length], 0)[:, None],
        tf.concat([tf.ones_like(start), -tf.ones_like(start)], 0),
        [count + 1],
    )
    return tf.cumsum(edges)[:-1] > 0
