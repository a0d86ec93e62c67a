"""How each candidate sentence's words match its question's."""

from typing import NamedTuple

import tensorflow as tf

from keras_memqa.tensors.segments import (
    as_float,
    find,
    hashed,
    occurrences,
    row_keys,
    rows_and_positions,
    segment_max,
    segment_sum,
)
from keras_memqa.text.english import English
from keras_memqa.text.prose import bare
from keras_memqa.text.tokenizer import fold

FEATURES = (
    "word_count",
    "weighted_word_count",
    "stems",
    "weighted_stems",
    "telling",
    "lead",
    "pairs",
    "length",
)
NUMBER = "<number>"


class Words(NamedTuple):
    """Tokens end to end.

    Attributes:
        row, place: Each one's text, and its place there.
        folded: Its spelling in the vocabulary.
        exact, stem: Hashes.
        content: Whether it is neither a sign nor a function word.
        shape: 0 to 7: whether it is content, has a capital, and has a digit.
    """

    row: tf.Tensor
    place: tf.Tensor
    folded: tf.Tensor
    exact: tf.Tensor
    stem: tf.Tensor
    content: tf.Tensor
    shape: tf.Tensor


def words_of(tokens: tf.RaggedTensor, english: English) -> Words:
    distinct, token = tf.unique(tokens.values)
    written = bare(distinct)
    folded, has_digit = fold(written), tf.strings.regex_full_match(written, r".*\d.*")
    content = ~english.is_function_word(folded) & tf.strings.regex_full_match(folded, r"[\pL\pN].*")
    flags = tf.stack([content, tf.strings.regex_full_match(written, r"\p{Lu}.*"), has_digit], axis=-1)
    shape = tf.reduce_sum(tf.cast(flags, tf.int32) * [1, 2, 4], axis=-1)
    columns = [
        tf.where(has_digit, NUMBER, folded),
        hashed(folded),
        hashed(english.stem(folded)),
        content,
        shape,
    ]
    return Words(*rows_and_positions(tokens), *(tf.gather(column, token) for column in columns))


def match(question: Words, told: Words, asked: tf.Tensor, rarity: tf.Tensor) -> tuple[tf.Tensor, tf.Tensor]:
    """Each sentence's `FEATURES`, and whether each of its tokens is in the question.

    `asked` is each sentence's question, and `rarity` each question token's inverse document frequency.
    """
    count, owner = tf.size(asked), tf.gather(asked, told.row)

    def total(values: tf.Tensor) -> tf.Tensor:
        return tf.math.unsorted_segment_sum(values, told.row, count)

    def shared(wanted: tf.Tensor, ids: tf.Tensor) -> tuple[tf.Tensor, tf.Tensor]:
        """Each token's place in the question or -1, and whether it is a content word's first match."""
        place, keys = find(row_keys(question.row, wanted), row_keys(owner, ids)), row_keys(told.row, ids)
        return place, as_float((place >= 0) & told.content & (find(keys, keys) == tf.range(tf.size(keys))))

    def of_question(values: tf.Tensor, place: tf.Tensor) -> tf.Tensor:
        return tf.gather(tf.pad(values, [[1, 0]]), place + 1)

    (exact_place, exact), (place, stem) = shared(question.exact, told.exact), shared(question.stem, told.stem)
    weight = rarity * as_float(question.content)
    share = weight / tf.maximum(segment_sum(weight, question.row), 1e-6)
    # A word that every candidate has tells them no further apart.
    rivals = segment_sum(stem, row_keys(owner, told.stem)) / occurrences(asked, owner)
    weighted = total(stem * of_question(share, place))
    follows = (place > 0) & (tf.pad(place, [[1, 0]], constant_values=-1)[:-1] == place - 1) & (told.place > 0)
    columns = [
        total(exact),
        total(exact * of_question(rarity, exact_place)),
        total(stem),
        2 * weighted,
        total(stem * (1 - rivals)),
        2 * (weighted - segment_max(weighted, asked)),
        tf.math.log1p(total(as_float(follows))),
        tf.math.log1p(total(tf.ones_like(stem))) - 3,
    ]
    return tf.stack(columns, axis=-1), place >= 0
