"""For facts: from a model's choice of keys to answers and evidence, by following them through the index."""

from typing import NamedTuple

import tensorflow as tf

from keras_memqa.knowledge.graph.check import Lookup
from keras_memqa.knowledge.graph.fact_check import FactCheck
from keras_memqa.knowledge.graph.links import Links
from keras_memqa.objectives.lookup import best_chain, likeliest_request
from keras_memqa.tasks.knowledge.lookup.inputs import Retrieved, offered
from keras_memqa.tasks.knowledge.responses import EVIDENCE_COUNT, Findings
from keras_memqa.tensors.gathering import by_row, keep, take, unique_pairs
from keras_memqa.tensors.types import Tensors

# A relation that training did not see is found by its name, of which the model's probability tells little.
_LEAST_CONFIDENCE_BY_NAME = 0.5


class _Choice(NamedTuple):
    """How each question is read.

    Attributes:
        covers: `(batch, tokens)`, its mention.
        start: That mention's entity.
        keys: `(batch, hops)`, 0 from the end of the chain on.
        probabilities: `(batch, hops)`, of each choice of a key or of the end; 1 after that.
        returns: Whether the chain may come back to its start.
        answered: Whether to follow it at all.
    """

    covers: tf.Tensor
    start: tf.Tensor
    keys: tf.Tensor
    probabilities: tf.Tensor
    returns: tf.Tensor
    answered: tf.Tensor


class _Reached(NamedTuple):
    """The entities that the chains of a batch have reached, end to end.

    Attributes:
        row: Its question.
        ways: How many trails lead to it.
        last_link: The end of the first of those.
        trail: `(entities, hops so far)`, all the links of that one, and -1 after its end.
    """

    row: tf.Tensor
    entity: tf.Tensor
    ways: tf.Tensor
    last_link: tf.Tensor
    trail: tf.Tensor


class ChainDecoder:
    """The answers are the values at the end of the likeliest chain; first, those with the most ways there."""

    def __init__(self, links: Links, check: FactCheck) -> None:
        self._links = links
        self.check = check

    def findings(self, retrieved: Retrieved, outputs: Tensors) -> Findings:
        choice = self._corrected(retrieved, _model_choice(retrieved, outputs))
        batch = tf.shape(choice.keys)[0]
        hops = choice.keys.shape[1]
        reached = self._follow(choice)
        answers = by_row(reached.last_link, reached.row, batch, -1)
        confidence = tf.reduce_prod(choice.probabilities, axis=-1, keepdims=True)

        # The evidence is the whole trails of the first few answers.
        shown = EVIDENCE_COUNT // hops
        trails = by_row(reached.trail, reached.row, batch, -1)
        trails = tf.pad(trails, [[0, 0], [0, shown], [0, 0]], constant_values=-1)[:, :shown]
        return Findings(
            lookup=Lookup(choice.covers, choice.start, choice.keys, answers),
            scores=tf.broadcast_to(confidence, tf.shape(answers)),
            evidence=tf.reshape(trails, [batch, shown * hops]),
            weights=tf.tile(choice.probabilities, [1, shown]),
            steps=tf.tile(tf.range(1, hops + 1)[None], [batch, shown]),
        )

    def _corrected(self, retrieved: Retrieved, choice: _Choice) -> _Choice:
        """With the relation that the question names, where the model took another or none."""
        question = retrieved.question
        outside = ~choice.covers & ~self.check.is_taught(question)
        keys, changed, by_name_alone = self.check.headings.correct(
            question, outside, choice.start, choice.keys
        )
        # Training stages nulls with unknown words, so a model may also refuse "the plant sage" for its noun.
        no_answers = tf.zeros_like(keys[:, :0])
        plainly_asked = self.check.plainly_asks(
            question, Lookup(choice.covers, choice.start, keys, no_answers)
        )
        overruled = plainly_asked & ~choice.answered
        changed |= overruled
        by_name_alone |= overruled
        first = choice.probabilities[:, :1]
        first = tf.where(by_name_alone[:, None], tf.maximum(first, _LEAST_CONFIDENCE_BY_NAME), first)
        of_one_hop = tf.concat([first, tf.ones_like(choice.probabilities[:, 1:])], axis=1)
        return choice._replace(
            keys=keys,
            probabilities=tf.where(changed[:, None], of_one_hop, choice.probabilities),
            answered=choice.answered | (by_name_alone & (choice.start >= 0)),
        )

    def _follow(self, choice: _Choice) -> _Reached:
        """The ends of the chains, a question's after a question's."""
        row = tf.cast(tf.where(choice.answered)[:, 0], tf.int32)
        starts = _Reached(
            row=row,
            entity=tf.gather(choice.start, row),
            ways=tf.ones_like(row),
            last_link=tf.fill(tf.shape(row), -1),
            trail=tf.zeros([tf.size(row), 0], tf.int32),
        )
        first_keys, *later_keys = tf.unstack(choice.keys, axis=1)
        reached = self._hop(starts, first_keys)
        if not later_keys:
            return reached
        for keys in later_keys:
            moved = self._hop(reached, keys)
            is_back = moved.entity == tf.gather(choice.start, moved.row)
            moved = keep(moved, ~is_back | tf.gather(choice.returns, moved.row))
            ended = keep(reached, tf.gather(keys, reached.row) == 0)
            ended = ended._replace(trail=tf.pad(ended.trail, [[0, 0], [0, 1]], constant_values=-1))
            reached = _merged(moved, ended)
        reached = take(reached, tf.argsort(-reached.ways, stable=True))
        return take(reached, tf.argsort(reached.row, stable=True))

    def _hop(self, reached: _Reached, keys: tf.Tensor) -> _Reached:
        """From each entity through its question's key. Key 0 leads nowhere."""
        hop = self._links.hop(reached.entity, tf.gather(keys, reached.row))
        origin = take(reached, hop.pair)
        trail = tf.concat([origin.trail, hop.link[:, None]], axis=1)
        return origin._replace(entity=hop.value, last_link=hop.link, trail=trail)


def _model_choice(retrieved: Retrieved, outputs: Tensors) -> _Choice:
    choices = offered(retrieved.inputs)
    chain = best_chain(choices, outputs)
    keys = tf.gather(retrieved.key, chain.slots, batch_dims=1)
    goes_on = tf.math.cumprod(tf.sign(keys), axis=1) > 0
    is_decided = tf.math.cumprod(tf.sign(keys), axis=1, exclusive=True) > 0

    # With no answer, what is most likely asked for still tells why there is none.
    request = likeliest_request(choices, outputs, is_key=retrieved.key > 0)
    requested = tf.gather(retrieved.key, request.slot, batch_dims=1)
    requested = tf.pad(requested[:, None], [[0, 0], [0, keys.shape[1] - 1]])
    mention = tf.where(chain.answered, chain.mention, request.mention)
    return _Choice(
        covers=tf.gather(retrieved.mentions.covers, mention, batch_dims=1),
        start=tf.gather(retrieved.mentions.entity, mention, batch_dims=1),
        keys=tf.where(chain.answered[:, None], tf.where(goes_on, keys, 0), requested),
        probabilities=tf.where(is_decided, chain.probabilities, 1.0),
        returns=tf.gather(outputs["returns"], mention, batch_dims=1) > 0,
        answered=chain.answered,
    )


def _merged(*parts: _Reached) -> _Reached:
    """Each entity of a question once, with the first trail there and the count of all."""
    reached = _Reached(*(tf.concat(columns, axis=0) for columns in zip(*parts, strict=True)))
    first, group = unique_pairs(reached.row, reached.entity)
    ways = tf.math.unsorted_segment_sum(reached.ways, group, tf.size(first))
    return take(reached, first)._replace(ways=ways)
