"""An inverted index of stems, which scores texts by BM25."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import scipy.sparse
import tensorflow as tf

from keras_memqa.tensors.gathering import concat_ranges
from keras_memqa.tensors.segments import hashed, search_sorted
from keras_memqa.tensors.types import Tensor
from keras_memqa.text.english import English
from keras_memqa.text.plain import without_case_or_accents
from keras_memqa.text.tokenizer import split_at, strings

# BM25's usual k1 and b.
_SATURATION = 1.2
_LENGTH_SHARE = 0.75
_TEXTS_AT_ONCE = 4096
# Above every hash, so that a search always ends inside the list.
_LAST_TERM = 2**62


class Postings(NamedTuple):
    """Term `i` stands in `texts[starts[i] : starts[i + 1]]`, with those `weights`.

    The terms are sorted. The last stands in no text, and its `idf` is that of any unknown one.
    """

    terms: Tensor
    idf: Tensor
    starts: Tensor
    texts: Tensor
    weights: Tensor


def terms_of(english: English, texts: tf.Tensor) -> tf.RaggedTensor:
    """The hashes of each text's stems, without function words."""
    spaced = tf.strings.regex_replace(without_case_or_accents(texts), r"[^\pL\pM\pN]+", " ")
    words = split_at(spaced, " ")
    kept = tf.where(~english.is_function_word(words.values))[:, 0]
    terms = hashed(english.stem(tf.gather(words.values, kept)))
    row_splits = search_sorted(kept, words.row_splits, dtype=tf.int64)
    return tf.RaggedTensor.from_row_splits(terms, row_splits, validate=False)


def postings_of(english: English, texts: Sequence[str]) -> Postings:
    starts = range(0, len(texts), _TEXTS_AT_ONCE)
    chunks = [terms_of(english, strings(list(texts[start : start + _TEXTS_AT_ONCE]))) for start in starts]
    lengths = np.concatenate([chunk.row_lengths() for chunk in chunks])
    terms, term_of = np.unique(np.concatenate([chunk.values for chunk in chunks]), return_inverse=True)
    terms = np.append(terms, _LAST_TERM)
    text_of = np.repeat(np.arange(len(texts)), lengths)
    counts = scipy.sparse.csr_array((np.ones(len(text_of)), (term_of, text_of)), (len(terms), len(texts)))

    frequencies = np.diff(counts.indptr)
    idf = np.log1p((len(texts) - frequencies + 0.5) / (frequencies + 0.5))
    relative_lengths = lengths[counts.indices] / max(lengths.mean(), 1)
    damping = _SATURATION * (1 - _LENGTH_SHARE + _LENGTH_SHARE * relative_lengths)
    weights = np.repeat(idf, frequencies) * counts.data * (_SATURATION + 1) / (counts.data + damping)
    return Postings(
        terms=terms,
        idf=idf.astype("float32"),
        starts=counts.indptr.astype("int32"),
        texts=counts.indices.astype("int32"),
        weights=weights.astype("float32"),
    )


def rows_of(postings: Postings, terms: tf.Tensor) -> tf.Tensor:
    """Each term's place in the index. An unknown one's is the last."""
    rows = search_sorted(postings.terms, terms)
    return tf.where(tf.gather(postings.terms, rows) == terms, rows, tf.size(postings.terms) - 1)


def bm25(postings: Postings, terms: tf.Tensor, text_count: tf.Tensor) -> tf.Tensor:
    """Each text's score for these distinct terms: about 1 where it holds them all, whatever the question."""
    rows = rows_of(postings, terms)
    starts = tf.gather(postings.starts, rows)
    entries = concat_ranges(starts, tf.gather(postings.starts, rows + 1) - starts).item
    weights = tf.math.divide_no_nan(
        tf.gather(postings.weights, entries), tf.reduce_sum(tf.gather(postings.idf, rows))
    )
    return tf.math.unsorted_segment_sum(weights, tf.gather(postings.texts, entries), text_count)
