"""From a cloze model's outputs to its answer and evidence: in the graph, and then as an `Answer`."""

from typing import Any

import tensorflow as tf

from keras_memqa.answer import Answer, Evidence, View
from keras_memqa.batching.buckets import padded
from keras_memqa.objectives.cloze import best_mention, log_probabilities
from keras_memqa.tasks.cloze.text import ClozeText
from keras_memqa.tensors.segments import as_float, top_weights
from keras_memqa.tensors.types import Tensors

# To each side of a mention.
_QUOTED_TOKENS = 12


def best_entity(
    text: ClozeText, positions: tf.Tensor, entities: tf.Tensor, outputs: Tensors, has_blank: tf.Tensor
) -> Tensors:
    """The likeliest entity's name, with the words round its likeliest mentions as the evidence.

    Args:
        text: The requests.
        positions: Each mention's token, counted from 0, `(batch, mentions)`.
        entities: Each mention's candidate, counted from 1, with 0 for padding.
        outputs: The model's.
        has_blank: `(batch,)`. A question without one gets no answer.
    """
    best = best_mention(entities, outputs)
    chosen = tf.gather(entities, best.place, batch_dims=1)
    answered = best.beats_others & (chosen > 0) & has_blank
    # Entity 0, no answer, has the name "".
    names = tf.pad(padded(text.names), [[0, 0], [1, 0]], constant_values="")

    probabilities = tf.exp(log_probabilities(entities, outputs).mentions)
    mentions_answer = (entities == chosen[:, None]) & answered[:, None]
    weights, top_mentions = top_weights(probabilities * as_float(mentions_answer))
    top_positions = tf.gather(positions, top_mentions, batch_dims=1)
    tokens = padded(text.article.written)
    return {
        "answer": tf.gather(names, tf.where(answered, chosen, 0), batch_dims=1),
        "confidence": tf.where(answered, best.probability, 0.0),
        "evidence": tf.where(weights > 0, _quotes(tokens, top_positions), ""),
        "evidence_weight": weights,
        "evidence_token": top_positions + 1,
        "has_mention": entities[:, 0] > 0,
        "tokens": tokens,
        "attention": _token_attention(outputs, probabilities, positions, tokens),
    }


def _quotes(tokens: tf.Tensor, centres: tf.Tensor) -> tf.Tensor:
    """`(batch, centres)`: the text round each of these tokens, on one line."""
    with_margins = tf.pad(tokens, [[0, 0], [_QUOTED_TOKENS, _QUOTED_TOKENS]], constant_values="")
    # The left margin shifts each token, so a window that starts at a centre's index is centred on it.
    windows = centres[..., None] + tf.range(2 * _QUOTED_TOKENS + 1)
    quotes = tf.strings.reduce_join(tf.gather(with_margins, windows, batch_dims=1), axis=-1)
    return tf.strings.strip(tf.strings.regex_replace(quotes, r"\s+", " "))


def _token_attention(
    outputs: Tensors, probabilities: tf.Tensor, positions: tf.Tensor, tokens: tf.Tensor
) -> tf.Tensor:
    """`(batch, 1, tokens)`: each token's most attention, or else each mention's probability at its token."""
    if "attention" in outputs:
        return tf.reduce_max(tf.cast(outputs["attention"], tf.float32), axis=1, keepdims=True)
    shape = tf.shape(positions)
    rows = tf.broadcast_to(tf.range(shape[0])[:, None], shape)
    by_token = tf.scatter_nd(tf.stack([rows, positions], axis=-1), probabilities, tf.shape(tokens))
    return by_token[:, None]


def to_answer(response: dict[str, Any]) -> Answer:
    """One row of `best_entity`'s outputs."""
    view = View.of("words", response["tokens"], response["attention"])
    if not response["answer"]:
        if response["has_mention"]:
            return Answer.null("The model chose none of the article's entities.", view=view)
        return Answer.null("The article mentions no candidate.", view=view)
    pieces = zip(response["evidence"], response["evidence_weight"], response["evidence_token"], strict=True)
    evidence = tuple(
        Evidence(quote.decode(), float(weight), step=1, source=f"token {token}")
        for quote, weight, token in pieces
        if quote
    )
    return Answer.single(
        response["answer"].decode(), float(response["confidence"]), evidence=evidence, view=view
    )
