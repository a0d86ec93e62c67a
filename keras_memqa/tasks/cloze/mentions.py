"""Finding the candidates' spellings among a batch's tokens. All tensors here are flat over the batch."""

from typing import NamedTuple

import tensorflow as tf

from keras_memqa.tensors.segments import find, hashed, row_keys, segment_max
from keras_memqa.text.tokenizer import fold

MAX_NAME_TOKENS = 12
# A span's hash is the sum of its words' hashes, each times its position's weight. So one cumulative
# sum gives the hashes of all the spans that start at a token.
_POSITION_WEIGHTS = [3**position for position in range(MAX_NAME_TOKENS)]


class Tokens(NamedTuple):
    """The texts to search, `(tokens,)`.

    Attributes:
        words: Each token, without its spaces.
        request: The row of the batch that it belongs to.
        remaining: The tokens from it to the end of its text, itself included.
    """

    words: tf.Tensor
    request: tf.Tensor
    remaining: tf.Tensor


class Spellings(NamedTuple):
    """What to search for, `(spellings,)`.

    Attributes:
        words: Each spelling's tokens, without their spaces; ragged.
        request: The row of the batch in whose texts it counts.
        candidate: Its candidate's index among all those of the batch.
    """

    words: tf.RaggedTensor
    request: tf.Tensor
    candidate: tf.Tensor


class Mentions(NamedTuple):
    """Spans of tokens that spell a candidate: `(mentions,)`, int32."""

    start: tf.Tensor
    length: tf.Tensor
    candidate: tf.Tensor


def find_mentions(tokens: Tokens, spellings: Spellings) -> Mentions:
    """Every mention that no earlier or longer one overlaps."""
    exact = _matches(tokens, spellings, usable=tf.ones_like(spellings.candidate, tf.bool))
    # "Will" is not "will", unless the text never has it as the candidate spells it.
    never_exact = find(exact.candidate, tf.cast(spellings.candidate, tf.int32)) < 0
    folded_tokens = tokens._replace(words=fold(tokens.words))
    folded_spellings = spellings._replace(words=fold(spellings.words))
    in_any_case = _matches(folded_tokens, folded_spellings, usable=never_exact)

    both = tf.nest.map_structure(lambda *columns: tf.concat(columns, axis=0), exact, in_any_case)
    return _without_overlaps(both, tf.size(tokens.words))


def _matches(tokens: Tokens, spellings: Spellings, usable: tf.Tensor) -> Mentions:
    """Every span that equals a `usable` spelling of its own request, overlapping or not."""
    token_hashes = hashed(tokens.words)
    name_hashes = spellings.words.with_values(hashed(spellings.words.values))
    name_hashes = name_hashes.to_tensor(shape=[None, MAX_NAME_TOKENS])
    name_keys = row_keys(spellings.request, tf.reduce_sum(name_hashes * _POSITION_WEIGHTS, axis=1))
    usable &= spellings.words.row_lengths() <= MAX_NAME_TOKENS
    name_keys = tf.where(usable, name_keys, -1)

    # Few tokens are a spelling's first word, and only those are tried as the start of a span.
    first_word_keys = row_keys(spellings.request, name_hashes[:, 0])
    opens_name = find(first_word_keys, row_keys(tokens.request, token_hashes)) >= 0
    starts = tf.cast(tf.where(opens_name), tf.int32)

    # `(starts, MAX_NAME_TOKENS)`: the span of each length from each start.
    offsets = tf.range(MAX_NAME_TOKENS)
    span_tokens = tf.minimum(starts + offsets, tf.size(token_hashes) - 1)
    span_hashes = tf.cumsum(tf.gather(token_hashes, span_tokens) * _POSITION_WEIGHTS, axis=1)
    span_keys = row_keys(tf.gather(tokens.request, starts), span_hashes)
    is_in_one_text = offsets < tf.gather(tokens.remaining, starts)
    spelling_of_span = tf.where(is_in_one_text, find(name_keys, span_keys), -1)

    hits = tf.cast(tf.where(spelling_of_span >= 0), tf.int32)
    which_start, last_offset = tf.unstack(hits, 2, axis=1)
    candidate = tf.gather(spellings.candidate, tf.gather_nd(spelling_of_span, hits))
    return Mentions(
        start=tf.gather(starts[:, 0], which_start),
        length=last_offset + 1,
        candidate=tf.cast(candidate, tf.int32),
    )


def _without_overlaps(matches: Mentions, token_count: tf.Tensor) -> Mentions:
    """Drops those that start inside another. At each start the longest stays, or else the first."""
    starts_inside_another = tf.gather(continues_mention(matches, token_count), matches.start)
    order = tf.range(tf.size(matches.start, tf.int64))
    rank = tf.cast(matches.length, tf.int64) * 2**32 - order
    is_best_at_start = rank == segment_max(rank, matches.start)
    kept = tf.where(is_best_at_start & ~starts_inside_another)[:, 0]
    return tf.nest.map_structure(lambda column: tf.gather(column, kept), matches)


def continues_mention(mentions: Mentions, token_count: tf.Tensor) -> tf.Tensor:
    """`(tokens,)`: whether each token is in a mention, and not its first."""
    # A running total of +1 after each first token and -1 after each last counts the mentions that are open.
    edges = tf.concat([mentions.start + 1, mentions.start + mentions.length], axis=0)
    ones = tf.ones_like(mentions.start)
    changes = tf.scatter_nd(edges[:, None], tf.concat([ones, -ones], axis=0), [token_count + 1])
    return tf.cumsum(changes)[:-1] > 0
