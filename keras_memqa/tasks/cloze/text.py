"""An article and its question as tokens, with each mention of a candidate as one token."""

from typing import NamedTuple

import tensorflow as tf

from keras_memqa.data.example import BLANK
from keras_memqa.tasks.cloze.mentions import (
    MAX_NAME_TOKENS,
    Mentions,
    Spellings,
    Tokens,
    continues_mention,
    find_mentions,
)
from keras_memqa.tensors.segments import rows_and_positions
from keras_memqa.text.prose import bare, split_lines, split_prose
from keras_memqa.text.tokenizer import ragged, split_at

BLANKS = r"_{2,}|@placeholder|\bXXXXX\b|(?i:\[(?:blank|mask)\])"
MAX_QUESTION_BYTES = 2000


class Marked(NamedTuple):
    """`[batch, (tokens)]`.

    Attributes:
        written: As in the text, with the spaces after them; a marker such as @entity3 as its name.
        entity: The candidate that each mentions, counted from 1, or 0.
    """

    written: tf.RaggedTensor
    entity: tf.RaggedTensor


class ClozeText(NamedTuple):
    """A batch of requests. `names`, `[batch, (candidates)]`, has each candidate's first spelling."""

    article: Marked
    question: Marked
    names: tf.RaggedTensor


def mark(context: tf.Tensor, question: tf.Tensor, candidates: tf.Tensor) -> ClozeText:
    """`[batch]` strings as tokens, with the candidates' mentions marked. The longest match wins.

    `candidates` has a line for each, on which tabs part its spellings.
    """
    batch = tf.size(context, tf.int64)
    lines = split_lines(candidates)
    request_of_candidate, position_of_candidate = rows_and_positions(lines)
    spellings = split_at(lines.values, "\t")
    names = tf.strings.strip(tf.gather(spellings.values, spellings.row_starts()))

    # The articles and then the questions, as one batch of twice the size, are searched at once.
    question = tf.strings.regex_replace(question, BLANKS, f" {BLANK} ")
    tokens = split_prose(tf.concat([context, question], axis=0))
    text_of_token, _ = rows_and_positions(tokens)
    token_count = tf.size(tokens.values)
    remaining = tf.cast(tf.gather(tokens.row_limits(), text_of_token), tf.int32) - tf.range(token_count)
    searched = Tokens(bare(tokens.values), text_of_token % batch, remaining)
    mentions = find_mentions(searched, _tokenized(spellings, request_of_candidate))

    # A mention's first token takes all its text and its entity, and its other tokens go.
    first_tokens = mentions.start[:, None]
    mention_texts = _mention_texts(mentions, tokens.values, names)
    written = tf.tensor_scatter_nd_update(tokens.values, first_tokens, mention_texts)
    entity_of_mention = tf.cast(tf.gather(position_of_candidate, mentions.candidate), tf.int32) + 1
    entity = tf.scatter_nd(first_tokens, entity_of_mention, [token_count])
    kept = tf.where(~continues_mention(mentions, token_count))[:, 0]
    written = ragged(tf.gather(written, kept), tf.gather(text_of_token, kept), 2 * batch)
    entity = written.with_values(tf.gather(entity, kept))

    return ClozeText(
        article=Marked(written[:batch], entity[:batch]),
        question=Marked(written[batch:], entity[batch:]),
        names=lines.with_values(names),
    )


def _tokenized(spellings: tf.RaggedTensor, request_of_candidate: tf.Tensor) -> Spellings:
    """`[candidates, (spellings)]` strings, split as the texts are."""
    candidate, _ = rows_and_positions(spellings)
    tokens = split_prose(spellings.values)
    words = tokens.with_values(bare(tokens.values))
    return Spellings(words, tf.gather(request_of_candidate, candidate), candidate)


def _mention_texts(mentions: Mentions, tokens: tf.Tensor, names: tf.Tensor) -> tf.Tensor:
    """`(mentions,)`: each one's tokens joined, or its candidate's name where the text has only a marker."""
    offsets = tf.range(MAX_NAME_TOKENS)
    span = tf.minimum(mentions.start[:, None] + offsets, tf.size(tokens) - 1)
    span_tokens = tf.where(offsets < mentions.length[:, None], tf.gather(tokens, span), "")
    texts = tf.strings.reduce_join(span_tokens, axis=1)
    is_marker = tf.strings.regex_full_match(texts, r"@entity\d+\s*")
    return tf.where(is_marker, tf.gather(names, mentions.candidate) + " ", texts)
