"""From a model's choices to answers and evidence, by following the chosen keys through the index."""

import tensorflow as tf

from keras_memqa.knowledge.graph.retrieval import Retriever
from keras_memqa.objectives.likelihood import pool_by_id
from keras_memqa.objectives.lookup import best_chain, first_hop
from keras_memqa.tasks.knowledge.lookup.inputs import Retrieved, offered
from keras_memqa.tensors.types import Tensors

EVIDENCE_COUNT = 12
# A further answer from documents must have this share of the best one's probability.
_RUNNER_UP = 0.2


def chain_answers(retriever: Retriever, retrieved: Retrieved, outputs: Tensors) -> Tensors:
    """For facts: every value at the end of the likeliest chain; first, those with the most ways there."""
    mention, slots, chances, answered = best_chain(offered(retrieved.inputs), outputs)
    batch, hops = tf.shape(slots)[0], slots.shape[1]
    start = tf.gather(retrieved.mentions.entity, mention, batch_dims=1)
    returns = tf.gather(outputs["returns"], mention, batch_dims=1) > 0
    keys = tf.gather(retrieved.key, slots, batch_dims=1)
    going = tf.math.cumprod(tf.sign(keys), axis=1)
    confidence = tf.reduce_prod(
        tf.where(tf.math.cumprod(tf.sign(keys), 1, exclusive=True) > 0, chances, 1.0), -1
    )

    # A row for each entity reached: its question, itself, its count of ways, its last link, and its trail.
    row = tf.cast(tf.where(answered)[:, 0], tf.int32)
    reached = tf.stack([row, tf.gather(start, row), tf.ones_like(row), tf.zeros_like(row)], axis=1)
    for hop in range(hops):
        row = reached[:, 0]
        parent, link = retriever.links(reached[:, 1], tf.gather(keys[:, hop] * going[:, hop], row))
        before, value = tf.gather(reached, parent), tf.gather(retriever.value, link)
        moved = tf.concat(
            [tf.stack([before[:, 0], value, before[:, 2], link], 1), before[:, 4:], link[:, None]], 1
        )
        if hop:
            allowed = tf.gather(returns, before[:, 0]) | (value != tf.gather(start, before[:, 0]))
            stopped = tf.boolean_mask(reached, tf.gather(going[:, hop], row) == 0)
            moved = _merged(
                tf.concat(
                    [tf.boolean_mask(moved, allowed), tf.pad(stopped, [[0, 0], [0, 1]], constant_values=-1)],
                    0,
                )
            )
        reached = moved
    if hops > 1:
        reached = tf.gather(reached, tf.argsort(-reached[:, 2], stable=True))
        reached = tf.gather(reached, tf.argsort(reached[:, 0], stable=True))

    starts = tf.searchsorted(reached[:, 0], tf.range(batch + 1))
    place = starts[:-1, None] + tf.range(tf.maximum(tf.reduce_max(starts[1:] - starts[:-1]), 1))
    found = tf.gather(
        tf.pad(reached, [[1, 0], [0, 0]], constant_values=-1),
        tf.where(place < starts[1:, None], place + 1, 0),
    )
    shown = EVIDENCE_COUNT // hops
    trails = tf.pad(found[:, :, 4:], [[0, 0], [0, shown], [0, 0]], constant_values=-1)[:, :shown]
    scores = tf.where(found[..., 3] >= 0, confidence[:, None], 0.0)
    weights, steps = tf.tile(chances, [1, shown]), tf.tile(tf.range(1, hops + 1)[None], [batch, shown])
    return response(retriever, found[..., 3], scores, tf.reshape(trails, [batch, -1]), weights, steps)


def _merged(reached: tf.Tensor) -> tf.Tensor:
    """One row for each entity of a question, with the first trail there and the count of all."""
    distinct, group = tf.unique(tf.cast(reached[:, 0], tf.int64) * 2**32 + tf.cast(reached[:, 1], tf.int64))
    first = tf.gather(
        reached, tf.math.unsorted_segment_min(tf.range(tf.size(group)), group, tf.size(distinct))
    )
    ways = tf.math.unsorted_segment_sum(reached[:, 2:3], group, tf.size(distinct))
    return tf.concat([first[:, :2], ways, first[:, 3:]], axis=1)


def pooled_answers(retriever: Retriever, retrieved: Retrieved, outputs: Tensors) -> Tensors:
    """For documents: each value gets the attention of all the windows that hold it."""
    by_slot, no_answer = first_hop(offered(retrieved.inputs), outputs)
    weights, best = tf.math.top_k(by_slot, tf.minimum(tf.shape(by_slot)[1], 50))
    owner = tf.maximum(tf.gather(retrieved.inputs["owner"], best, batch_dims=1) - 1, 0)
    entity, key = (
        tf.gather(retrieved.mentions.entity, owner, batch_dims=1),
        tf.gather(retrieved.key, best, batch_dims=1),
    )
    pair, link = retriever.links(tf.reshape(entity, [-1]), tf.reshape(key, [-1]))
    rows = tf.RaggedTensor.from_value_rowids(
        link, pair // tf.shape(best)[1], tf.shape(best)[0], validate=False
    )
    room = [[0, 0], [0, EVIDENCE_COUNT]]
    weights = tf.pad(rows.with_values(tf.gather(tf.reshape(weights, [-1]), pair)).to_tensor(), room)
    link = tf.pad(rows.to_tensor(-1), room, constant_values=-1)

    value = tf.where(link >= 0, tf.gather(retriever.value, tf.maximum(link, 0)), -1)
    totals = tf.where(_is_first(value) & (no_answer[:, None] < 0.5), pool_by_id(value, weights), 0.0)
    totals, order = tf.math.top_k(totals, tf.shape(totals)[1])
    stands = (totals > 0) & (totals >= _RUNNER_UP * totals[:, :1])
    count = tf.maximum(tf.reduce_max(tf.reduce_sum(tf.cast(stands, tf.int32), axis=1)), 1)
    answers = tf.where(stands, tf.gather(link, order, batch_dims=1), -1)[:, :count]

    supports = tf.gather(stands, tf.argsort(order), batch_dims=1)
    supports = pool_by_id(value, tf.cast(supports, tf.float32)) > 0
    passage = tf.where(supports, tf.gather(retriever.passage, tf.maximum(link, 0)), -1)
    by_passage = tf.where(_is_first(passage), pool_by_id(passage, weights), 0.0)
    by_passage, order = tf.math.top_k(by_passage, EVIDENCE_COUNT)
    evidence = tf.where(by_passage > 0, tf.gather(link, order, batch_dims=1), -1)
    scores = tf.where(stands, totals, 0.0)[:, :count]
    return response(retriever, answers, scores, evidence, by_passage, tf.ones_like(evidence))


def _is_first(ids: tf.Tensor) -> tf.Tensor:
    """Whether each id is not -1 and has not stood earlier in its row."""
    position = tf.range(tf.shape(ids)[1])
    return (ids >= 0) & ~tf.reduce_any((ids[..., None] == ids[:, None]) & (position[:, None] > position), -1)


def response(
    retriever: Retriever,
    answers: tf.Tensor,
    scores: tf.Tensor,
    evidence: tf.Tensor,
    weights: tf.Tensor,
    steps: tf.Tensor,
) -> Tensors:
    """`answers` and `evidence` are links, or -1."""
    texts = tf.gather(retriever.spellings, tf.gather(retriever.spelling, tf.maximum(answers, 0)))
    texts, scores = tf.where(answers >= 0, texts, ""), tf.minimum(scores, 1.0)
    passage = tf.where(evidence >= 0, tf.gather(retriever.passage, tf.maximum(evidence, 0)), -1)
    shown, order = tf.math.top_k(tf.cast(_is_first(passage), tf.int32), EVIDENCE_COUNT)
    passage, weights, steps = (tf.gather(column, order, batch_dims=1) for column in (passage, weights, steps))
    return {
        "answer": texts[:, 0],
        "confidence": scores[:, 0],
        "answers": texts,
        "answer_scores": scores,
        "evidence": tf.where(shown > 0, tf.gather(retriever.passages, tf.maximum(passage, 0)), ""),
        "evidence_weight": tf.where(shown > 0, tf.minimum(weights, 1.0), 0.0),
        "evidence_step": steps,
        "evidence_passage": passage,
    }
