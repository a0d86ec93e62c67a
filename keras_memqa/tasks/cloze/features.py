"""How each mention's surroundings match the question's, after Chen, Bolton and Manning (2016)."""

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
from keras_memqa.text.english import English
from keras_memqa.text.prose import bare
from keras_memqa.text.tokenizer import fold, ragged

FEATURES = (
    *("in_question", "log_count", "count_share", "capital", "is_first", "first_place", "place", "from_end"),
    *("distance", "distance_lead", "best_distance_lead", "aligned", "aligned_near"),
    *("overlap_3", "overlap_8", "overlap_all", "overlap_lead", "left_2", "left_1", "right_1", "right_2"),
)
# The question is laid over a mention for this many tokens to each side of its blank.
_REACH = 20
_FARTHEST = 8
_ASKED, _READ = np.arange(-_REACH, _REACH + 1), np.arange(-_REACH - _FARTHEST, _REACH + _FARTHEST + 1)


def match(text: ClozeText, english: English) -> tuple[tf.RaggedTensor, tf.RaggedTensor, tf.RaggedTensor]:
    """The mentions' places in the article, their `FEATURES`, and which of its tokens the question has too."""
    article, question, batch = text.article.entity, text.question.entity, text.names.nrows()
    (told, _), (asked, content) = (_terms(marked, english) for marked in (text.article, text.question))
    token_row, token_place = rows_and_positions(article)
    asked_row, asked_place = rows_and_positions(question)
    told_keys, asked_keys = row_keys(token_row, told), row_keys(asked_row, asked)
    in_question = occurrences(asked_keys, told_keys) > 0

    is_blank = bare(text.question.written.values) == BLANK
    blank = tf.math.unsorted_segment_max(tf.where(is_blank, asked_place, 0), asked_row, batch)
    repeats = occurrences(told_keys, asked_keys)
    # A word that the article has once says more about the place than one that it has everywhere.
    rarity = tf.where(content, 1.0, 0.15) * as_float(repeats > 0) / tf.sqrt(tf.maximum(repeats, 1))
    around_blank = _window(question, tf.range(batch), tf.maximum(blank, 0), _ASKED)

    at = tf.where(article.values > 0)[:, 0]
    row, place, entity = (tf.gather(column, at) for column in (token_row, token_place, told_keys))
    wanted, weight = (
        tf.gather(tf.gather(tf.pad(column, [[1, 0]]), around_blank), row)
        for column in (tf.where(is_blank, tf.zeros_like(asked), asked), rarity)
    )
    seen = tf.gather(tf.pad(told, [[1, 0]], constant_values=2**62), _window(article, row, place, _READ))
    same = wanted[:, :, None] == seen[:, None]

    def nearest(gaps: np.ndarray) -> tf.Tensor:
        return as_float(tf.reduce_min(tf.where(same, gaps.astype("uint8"), np.uint8(255)), axis=-1))

    def share(values: tf.Tensor, weights: tf.Tensor = weight) -> tf.Tensor:
        return tf.reduce_sum(values * weights, axis=-1) / (tf.reduce_sum(weights, axis=-1) + 0.1)

    off, away = tf.minimum(nearest(abs(_ASKED[:, None] - _READ)), _FARTHEST), nearest(abs(_READ))
    distance = tf.reduce_sum(off * as_float(wanted != 0), axis=-1) / 100
    count, overlap = segment_sum(tf.ones_like(distance), entity), share(tf.exp(-away / 15))
    first, length = segment_min(place, entity), tf.gather(article.row_lengths(), row)
    columns = [
        as_float(tf.gather(in_question, at)),
        tf.math.log(count),
        count / segment_max(count, row),
        as_float(tf.strings.regex_full_match(tf.gather(text.article.written.values, at), r"(?s)\p{Lu}.*")),
        as_float(place == first),
        *(tf.math.log1p(as_float(tokens)) / 3 - 1.5 for tokens in (first, place, length - place)),
        distance,
        10 * (segment_min(distance, row) - distance),
        10 * (segment_min(distance, row) - segment_min(distance, entity)),
        3 * share(1 - off / _FARTHEST),
        3 * share(1 - off / _FARTHEST, weight * 2 / np.maximum(abs(_ASKED), 1)),
        *(3 * share(as_float(away <= reach)) for reach in (3, 8, 100)),
        5 * (overlap - segment_max(overlap, row)),
        *(as_float(off[:, _REACH + side] == 0) for side in (-2, -1, 1, 2)),
    ]
    mentions = ragged(tf.cast(place, tf.int32), row, batch)
    return mentions, mentions.with_values(tf.stack(columns, axis=-1)), article.with_values(in_question)


def _terms(marked: Marked, english: English) -> tuple[tf.Tensor, tf.Tensor]:
    """Each token as a number that is equal for one stem or one entity, and whether it is a content word."""
    distinct, token = tf.unique(marked.written.values)
    words, entity = fold(bare(distinct)), tf.cast(marked.entity.values, tf.int64)
    content = ~english.is_function_word(words) & tf.strings.regex_full_match(words, r"[\pL\pN].*")
    stems = tf.gather(hashed(english.stem(words)), token)
    return tf.where(entity > 0, -entity, stems), tf.gather(content, token) | (entity > 0)


def _window(rows: tf.RaggedTensor, row: tf.Tensor, centre: tf.Tensor, offsets: np.ndarray) -> tf.Tensor:
    """The flat places round each centre, counted from 1, with 0 outside its row."""
    place = centre[:, None] + offsets
    inside = (place >= 0) & (place < tf.gather(rows.row_lengths(), row)[:, None])
    return tf.where(inside, tf.gather(rows.row_starts(), row)[:, None] + place + 1, 0)
