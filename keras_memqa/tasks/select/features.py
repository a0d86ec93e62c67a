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

# The columns of the input `features`. Stored models depend on their order.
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
SHAPES = 8


class Words(NamedTuple):
    """The tokens of several texts, end to end.

    Attributes:
        row, position: Each one's text, and its position there.
        folded: Its spelling in the vocabulary.
        exact, stem: Hashes.
        content: Whether it is neither a sign nor a function word.
        shape: Below `SHAPES`: a bit each for whether it is content, has a capital, and has a digit.
    """

    row: tf.Tensor
    position: tf.Tensor
    folded: tf.Tensor
    exact: tf.Tensor
    stem: tf.Tensor
    content: tf.Tensor
    shape: tf.Tensor


class Match(NamedTuple):
    """Each sentence's `FEATURES`, and for each of its tokens whether the question has that stem."""

    features: tf.Tensor
    in_question: tf.Tensor


def words_of(tokens: tf.RaggedTensor, english: English) -> Words:
    # Most tokens repeat, so each distinct one is examined once.
    distinct, token = tf.unique(tokens.values)
    written = bare(distinct)
    folded = fold(written)
    has_digit = tf.strings.regex_full_match(written, r".*\d.*")
    has_capital = tf.strings.regex_full_match(written, r"\p{Lu}.*")
    content = ~english.is_function_word(folded) & tf.strings.regex_full_match(folded, r"[\pL\pN].*")
    bits = tf.cast(tf.stack([content, has_capital, has_digit], axis=-1), tf.int32)
    row, position = rows_and_positions(tokens)
    return Words(
        row=row,
        position=position,
        folded=tf.gather(tf.where(has_digit, NUMBER, folded), token),
        exact=tf.gather(hashed(folded), token),
        stem=tf.gather(hashed(english.stem(folded)), token),
        content=tf.gather(content, token),
        shape=tf.gather(tf.reduce_sum(bits * [1, 2, 4], axis=-1), token),
    )


def match(question: Words, sentences: Words, question_of: tf.Tensor, idf: tf.Tensor) -> Match:
    """`question_of` is each sentence's question; `idf`, each question token's inverse document frequency."""
    token_question = tf.gather(question_of, sentences.row)

    def by_sentence(values: tf.Tensor) -> tf.Tensor:
        return tf.math.unsorted_segment_sum(values, sentences.row, tf.size(question_of))

    def index_in_question(question_ids: tf.Tensor, ids: tf.Tensor) -> tf.Tensor:
        return find(row_keys(question.row, question_ids), row_keys(token_question, ids))

    def hits(index: tf.Tensor, ids: tf.Tensor) -> tf.Tensor:
        """1 for a content word of the question, the first time that a sentence has it."""
        keys = row_keys(sentences.row, ids)
        is_first = find(keys, keys) == tf.range(tf.size(keys))
        return as_float((index >= 0) & sentences.content & is_first)

    def of_question_token(values: tf.Tensor, index: tf.Tensor) -> tf.Tensor:
        return tf.gather(tf.pad(values, [[1, 0]]), index + 1)

    exact_index = index_in_question(question.exact, sentences.exact)
    exact_hits = hits(exact_index, sentences.exact)
    stem_index = index_in_question(question.stem, sentences.stem)
    stem_hits = hits(stem_index, sentences.stem)

    weight = idf * as_float(question.content)
    share_of_question = weight / tf.maximum(segment_sum(weight, question.row), 1e-6)
    coverage = by_sentence(stem_hits * of_question_token(share_of_question, stem_index))

    # A word that every candidate has tells them no further apart.
    sentences_with_stem = segment_sum(stem_hits, row_keys(token_question, sentences.stem))
    share_of_sentences = sentences_with_stem / occurrences(question_of, token_question)

    previous_index = tf.pad(stem_index, [[1, 0]], constant_values=-1)[:-1]
    ends_bigram = (stem_index > 0) & (previous_index == stem_index - 1) & (sentences.position > 0)

    # The factors and the shift bring the columns to a like range.
    columns = {
        "word_count": by_sentence(exact_hits),
        "weighted_word_count": by_sentence(exact_hits * of_question_token(idf, exact_index)),
        "stems": by_sentence(stem_hits),
        "weighted_stems": 2 * coverage,
        "telling": by_sentence(stem_hits * (1 - share_of_sentences)),
        "lead": 2 * (coverage - segment_max(coverage, question_of)),
        "pairs": tf.math.log1p(by_sentence(as_float(ends_bigram))),
        "length": tf.math.log1p(by_sentence(tf.ones_like(stem_hits))) - 3,
    }
    return Match(tf.stack([columns[name] for name in FEATURES], axis=-1), stem_index >= 0)
