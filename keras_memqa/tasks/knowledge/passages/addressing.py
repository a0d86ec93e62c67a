"""The sentences that may answer a question: many are scored cheaply, and a few are reranked."""

from typing import NamedTuple

import tensorflow as tf

from keras_memqa.knowledge.passages.postings import bm25
from keras_memqa.knowledge.passages.store import Store
from keras_memqa.knowledge.passages.windows import Window
from keras_memqa.layers import TopKAddressing
from keras_memqa.tasks.knowledge.passages.networks import Networks
from keras_memqa.tensors.gathering import keep, take

# More are addressed than reranked, so that there are passages to show.
_ADDRESSED = 32
_MOST_RERANKED = 16
# What BM25 on the key, and on its passage, each count beside the cosine.
_WORDS_SHARE = 0.3
# A sentence this far below the best is seldom the one, so a clear question takes less time.
_RERANKED_WITHIN = 0.35
# What the first score counts beside the reranker's logit.
_ADDRESS_SHARE = 8.0
_NOT_RERANKED = -12.0


class Sentences(NamedTuple):
    """Those that were addressed.

    Attributes:
        address: The first score, which `cosine`, `key_words` and `passage_words` make up.
        reranked: The reranker's logit, or one below any of those.
        rank: Both together, as a logit.
    """

    passage: tf.Tensor
    window: Window
    cosine: tf.Tensor
    key_words: tf.Tensor
    passage_words: tf.Tensor
    address: tf.Tensor
    reranked: tf.Tensor
    rank: tf.Tensor


def address(
    networks: Networks, store: Store, question: tf.Tensor, terms: tf.Tensor, hidden: tf.Tensor
) -> Sentences:
    """For one question and its distinct terms. The `hidden` passages count as absent."""
    key_words = bm25(store.key_words, terms, tf.size(store.passage_of))
    passage_words = tf.gather(bm25(store.passage_words, terms, tf.size(store.texts)), store.passage_of)
    bias = _WORDS_SHARE * (key_words + passage_words)
    query = tf.math.l2_normalize(networks.encoder.vectors(question[None]), axis=-1)
    is_shown = tf.reduce_all(store.passage_of != hidden[:, None], axis=0)
    keys = tf.expand_dims(store.vectors, 0)
    scores, slots = TopKAddressing(_ADDRESSED)(query, keys, bias[None], memory_mask=is_shown[None])
    scores, slots = keep((scores[0], slots[0]), slots[0] >= 0)

    windows = take(store.windows, slots)
    reranked = _reranked(networks, question, windows.key, scores)
    return Sentences(
        passage=tf.gather(store.passage_of, slots),
        window=windows,
        cosine=scores - tf.gather(bias, slots),
        key_words=tf.gather(key_words, slots),
        passage_words=tf.gather(passage_words, slots),
        address=scores,
        reranked=reranked,
        rank=reranked + _ADDRESS_SHARE * scores,
    )


def _reranked(networks: Networks, question: tf.Tensor, keys: tf.Tensor, scores: tf.Tensor) -> tf.Tensor:
    is_close = scores[:_MOST_RERANKED] >= tf.reduce_max(scores) - _RERANKED_WITHIN
    count = tf.math.count_nonzero(is_close, dtype=tf.int32)
    logits = networks.reranker.closeness(question[None], keys[:count], tf.zeros([count], tf.int32))
    return tf.pad(logits, [[0, tf.size(keys) - count]], constant_values=_NOT_RERANKED)
