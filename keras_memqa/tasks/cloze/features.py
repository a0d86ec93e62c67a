"""How each mention's surroundings match the question's, after Chen, Bolton and Manning (2016).

The constant factors bring each feature to about the range -1 to 1. Stored models depend on them, and on
the order of `FEATURES`.
"""

from typing import NamedTuple

import numpy as np
import tensorflow as tf

from keras_memqa.data.example import BLANK
from keras_memqa.tasks.cloze.text import ClozeText, Marked
from keras_memqa.tensors.segments import (
    as_float,
    hashed,
    occurrences,
    row_keys,
    rows_and_positions,
    segment_max,
    segment_min,
    segment_sum,
)
from keras_memqa.tensors.types import Tensors
from keras_memqa.text.english import English
from keras_memqa.text.prose import bare
from keras_memqa.text.tokenizer import fold, ragged

# The columns of the input `features`, and what each measures.
FEATURES = {
    "in_question": "the question mentions the entity too",
    "log_count": "the log of the entity's mentions",
    "count_share": "its mentions over those of the article's most mentioned entity",
    "capital": "the mention begins with a capital",
    "is_first": "it is the entity's first mention",
    "first_place": "the tokens before the entity's first mention",
    "place": "the tokens before this mention",
    "from_end": "the tokens from it to the article's end",
    "distance": "the word distance: the sum of the question's tokens' displacements",
    "distance_lead": "the article's least word distance, minus this one",
    "best_distance_lead": "the article's least word distance, minus the entity's least",
    "aligned": "how nearly the question's words are in place, with the rare ones counting most",
    "aligned_near": "the same, with those near the blank counting most",
    "overlap_3": "the share of the question's words that are within 3 tokens of the mention",
    "overlap_8": "the share within 8",
    "overlap_all": "the share anywhere in the window round the mention",
    "overlap_lead": "that share, fading with distance, minus the article's highest",
    "left_2": "the second token before the mention is the second before the blank",
    "left_1": "the token before it is the one before the blank",
    "right_1": "the token after it is the one after the blank",
    "right_2": "the second token after it is the second after the blank",
}

# The question is laid over a mention for this many tokens to each side of its blank.
_REACH = 20
_MAX_DISPLACEMENT = 8
_QUESTION_OFFSETS = np.arange(-_REACH, _REACH + 1)
_ARTICLE_OFFSETS = np.arange(-_REACH - _MAX_DISPLACEMENT, _REACH + _MAX_DISPLACEMENT + 1)
_FUNCTION_WORD_WEIGHT = 0.15
# The terms for what lies outside a text. They differ, so that one padding never matches the other.
_NO_QUESTION_TERM = 0
_NO_ARTICLE_TERM = 2**62
_NOT_FOUND = np.uint8(255)


class MentionFeatures(NamedTuple):
    """What `mention_features` finds.

    Attributes:
        positions: `[batch, (mentions)]`: each mention's token in its article, counted from 0.
        features: `[batch, (mentions), len(FEATURES)]`.
        in_question: `[batch, (tokens)]`: whether the question has each of the article's tokens too.
    """

    positions: tf.RaggedTensor
    features: tf.RaggedTensor
    in_question: tf.RaggedTensor


class _Tokens(NamedTuple):
    """Tokens of a batch, laid end to end.

    Attributes:
        row: The text that each is in.
        position: Where it is in that text.
        written: As in the text.
        term: A number that is equal for the tokens of one stem, or of one entity.
        key: The same, but equal only within a row.
        is_content: Whether it is an entity, or a word that is no function word.
    """

    row: tf.Tensor
    position: tf.Tensor
    written: tf.Tensor
    term: tf.Tensor
    key: tf.Tensor
    is_content: tf.Tensor


class _Mentions(NamedTuple):
    """The article's tokens that are entities, `(mentions,)`, with `index` into its `_Tokens`."""

    index: tf.Tensor
    row: tf.Tensor
    position: tf.Tensor
    entity_key: tf.Tensor


class _Alignment(NamedTuple):
    """The question laid over each mention with its blank on it, `(mentions, len(_QUESTION_OFFSETS))`.

    Attributes:
        is_token: False at the blank and outside the question.
        weight: How much a match of this token says.
        displacement: How far the article has it from where the question puts it, up to `_MAX_DISPLACEMENT`.
        from_mention: How near to the mention the article has it, or `_NOT_FOUND`.
    """

    is_token: tf.Tensor
    weight: tf.Tensor
    displacement: tf.Tensor
    from_mention: tf.Tensor


def mention_features(text: ClozeText, english: English) -> MentionFeatures:
    """The articles' mentions, in reading order, and their `FEATURES`."""
    article = _tokens(text.article, english)
    question = _tokens(text.question, english)
    in_question = occurrences(question.key, article.key) > 0
    mentions = _mentions(text.article, article)
    alignment = _align(text, article, question, mentions)

    written = tf.gather(article.written, mentions.index)
    columns = {
        "in_question": as_float(tf.gather(in_question, mentions.index)),
        "capital": as_float(tf.strings.regex_full_match(written, r"(?s)\p{Lu}.*")),
        **_frequency_features(mentions),
        **_position_features(mentions, text.article.entity.row_lengths()),
        **_distance_features(mentions, alignment),
        **_alignment_features(alignment),
        **_overlap_features(mentions, alignment),
    }
    features = tf.stack([columns[name] for name in FEATURES], axis=-1)
    positions = ragged(tf.cast(mentions.position, tf.int32), mentions.row, text.names.nrows())
    return MentionFeatures(
        positions, positions.with_values(features), text.article.entity.with_values(in_question)
    )


def _frequency_features(mentions: _Mentions) -> Tensors:
    count = segment_sum(tf.ones_like(mentions.row, tf.float32), mentions.entity_key)
    return {"log_count": tf.math.log(count), "count_share": count / segment_max(count, mentions.row)}


def _position_features(mentions: _Mentions, article_lengths: tf.Tensor) -> Tensors:
    def log_scale(tokens: tf.Tensor) -> tf.Tensor:
        return tf.math.log1p(as_float(tokens)) / 3 - 1.5

    first_position = segment_min(mentions.position, mentions.entity_key)
    length = tf.gather(article_lengths, mentions.row)
    return {
        "is_first": as_float(mentions.position == first_position),
        "first_place": log_scale(first_position),
        "place": log_scale(mentions.position),
        "from_end": log_scale(length - mentions.position),
    }


def _distance_features(mentions: _Mentions, alignment: _Alignment) -> Tensors:
    """The word distance of Hermann et al. (2015)."""
    distance = tf.reduce_sum(alignment.displacement * as_float(alignment.is_token), axis=-1) / 100
    least_in_article = segment_min(distance, mentions.row)
    least_of_entity = segment_min(distance, mentions.entity_key)
    return {
        "distance": distance,
        "distance_lead": 10 * (least_in_article - distance),
        "best_distance_lead": 10 * (least_in_article - least_of_entity),
    }


def _alignment_features(alignment: _Alignment) -> Tensors:
    def is_in_place(offset: int) -> tf.Tensor:
        return as_float(alignment.displacement[:, _REACH + offset] == 0)

    closeness = 1 - alignment.displacement / _MAX_DISPLACEMENT
    weight_near_blank = alignment.weight * 2 / np.maximum(abs(_QUESTION_OFFSETS), 1)
    return {
        "aligned": 3 * _weighted_mean(closeness, alignment.weight),
        "aligned_near": 3 * _weighted_mean(closeness, weight_near_blank),
        "left_2": is_in_place(-2),
        "left_1": is_in_place(-1),
        "right_1": is_in_place(1),
        "right_2": is_in_place(2),
    }


def _overlap_features(mentions: _Mentions, alignment: _Alignment) -> Tensors:
    """Whether the question's words are near the mention, in whatever order."""

    def share_within(tokens: int) -> tf.Tensor:
        return _weighted_mean(as_float(alignment.from_mention <= tokens), alignment.weight)

    fading_overlap = _weighted_mean(tf.exp(-alignment.from_mention / 15), alignment.weight)
    return {
        "overlap_3": 3 * share_within(3),
        "overlap_8": 3 * share_within(8),
        "overlap_all": 3 * share_within(_ARTICLE_OFFSETS.max()),
        "overlap_lead": 5 * (fading_overlap - segment_max(fading_overlap, mentions.row)),
    }


def _weighted_mean(values: tf.Tensor, weights: tf.Tensor) -> tf.Tensor:
    """Along the last axis; smoothed, since all the weights may be 0."""
    return tf.reduce_sum(values * weights, axis=-1) / (tf.reduce_sum(weights, axis=-1) + 0.1)


def _tokens(marked: Marked, english: English) -> _Tokens:
    row, position = rows_and_positions(marked.entity)
    # Stemming is slow, so each distinct token is looked at once.
    distinct, distinct_of_token = tf.unique(marked.written.values)
    words = fold(bare(distinct))
    stem = tf.gather(hashed(english.stem(words)), distinct_of_token)
    is_word = tf.strings.regex_full_match(words, r"[\pL\pN].*")
    is_content_word = tf.gather(is_word & ~english.is_function_word(words), distinct_of_token)

    entity = tf.cast(marked.entity.values, tf.int64)
    is_entity = entity > 0
    term = tf.where(is_entity, -entity, stem)  # hashes are positive
    return _Tokens(
        row, position, marked.written.values, term, row_keys(row, term), is_content_word | is_entity
    )


def _mentions(marked: Marked, article: _Tokens) -> _Mentions:
    index = tf.where(marked.entity.values > 0)[:, 0]
    return _Mentions(
        index,
        row=tf.gather(article.row, index),
        position=tf.gather(article.position, index),
        entity_key=tf.gather(article.key, index),
    )


def _align(text: ClozeText, article: _Tokens, question: _Tokens, mentions: _Mentions) -> _Alignment:
    batch = text.names.nrows()
    is_blank = bare(question.written) == BLANK
    blank = tf.math.unsorted_segment_max(tf.where(is_blank, question.position, 0), question.row, batch)
    blank = tf.maximum(blank, 0)  # the maximum over an empty question is the lowest integer
    round_blank = _window(text.question.entity, tf.range(batch), blank, _QUESTION_OFFSETS)
    round_mention = _window(text.article.entity, mentions.row, mentions.position, _ARTICLE_OFFSETS)

    terms_but_blank = tf.where(is_blank, tf.constant(_NO_QUESTION_TERM, tf.int64), question.term)
    question_terms = tf.gather(_take(terms_but_blank, round_blank, _NO_QUESTION_TERM), mentions.row)
    weight = tf.gather(_take(_rarity(question, article), round_blank, 0), mentions.row)
    article_terms = _take(article.term, round_mention, _NO_ARTICLE_TERM)
    is_match = question_terms[:, :, None] == article_terms[:, None]

    def least_over_matches(gaps: np.ndarray) -> tf.Tensor:
        # In bytes, because `is_match` has thousands of cells for each mention.
        return as_float(tf.reduce_min(tf.where(is_match, gaps.astype("uint8"), _NOT_FOUND), axis=-1))

    displacement = least_over_matches(abs(_QUESTION_OFFSETS[:, None] - _ARTICLE_OFFSETS))
    return _Alignment(
        is_token=question_terms != _NO_QUESTION_TERM,
        weight=weight,
        displacement=tf.minimum(displacement, _MAX_DISPLACEMENT),
        from_mention=least_over_matches(abs(_ARTICLE_OFFSETS)),
    )


def _rarity(question: _Tokens, article: _Tokens) -> tf.Tensor:
    """A word that the article has once says more about the place than one that it has everywhere."""
    count = occurrences(article.key, question.key)
    weight = tf.where(question.is_content, 1.0, _FUNCTION_WORD_WEIGHT)
    return weight * as_float(count > 0) / tf.sqrt(tf.maximum(count, 1))


def _window(texts: tf.RaggedTensor, row: tf.Tensor, centre: tf.Tensor, offsets: np.ndarray) -> tf.Tensor:
    """`(centres, offsets)`: the flat tokens round each centre, counted from 1, with 0 outside its text."""
    position = centre[:, None] + offsets
    length = tf.gather(texts.row_lengths(), row)[:, None]
    start = tf.gather(texts.row_starts(), row)[:, None]
    is_inside = (position >= 0) & (position < length)
    return tf.where(is_inside, start + position + 1, 0)


def _take(values: tf.Tensor, window: tf.Tensor, outside: int) -> tf.Tensor:
    """The flat tokens' `values` in a `_window`."""
    return tf.gather(tf.pad(values, [[1, 0]], constant_values=outside), window)
