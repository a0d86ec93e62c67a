"""Key hashing in TensorFlow ops: from a question to its mentions, their keys, and those keys' values."""

from typing import Any, NamedTuple

import numpy as np
import tensorflow as tf

from keras_memqa.knowledge.graph.index import Index
from keras_memqa.text.english import English
from keras_memqa.text.tokenizer import fold, split_tokens, strings

MAX_MENTIONS = 6
# An entity with more keys of its own keeps those that share the most words with the question.
MAX_OWN_KEYS = 200
_MAX_KEYS_INSIDE = 10  # for a name inside a longer one, which is seldom the one meant
_QUESTION_WORDS = ("when", "who", "what", "which", "where", "how")
MENTION_FEATURES, SLOT_FEATURES = 6, 9


class Question(NamedTuple):
    """`(batch, tokens)`, padded with "" or False."""

    stems: tf.Tensor
    stem_hashes: tf.Tensor
    word_hashes: tf.Tensor
    real: tf.Tensor
    capital: tf.Tensor
    word: tf.Tensor
    content: tf.Tensor


class Mentions(NamedTuple):
    """`(batch, mentions)`: spans of a question that name an entity, which is -1 on padding."""

    entity: tf.Tensor
    start: tf.Tensor
    end: tf.Tensor
    inside: tf.Tensor
    covers: tf.Tensor  # (batch, mentions, tokens)
    features: tf.Tensor


class Slots(NamedTuple):
    """The keys offered to all the mentions of a batch, laid end to end, a question after a question.

    `present` says whether the mention's entity has the key; `names_slot` is `(slots, tokens)`.
    """

    row: tf.Tensor
    mention: tf.Tensor
    key: tf.Tensor
    present: tf.Tensor
    features: tf.Tensor
    names_slot: tf.Tensor


def held(values: Any) -> tf.Variable:
    """As a variable, a large array goes into an export's checkpoint, not into its graph."""
    return tf.Variable(values, trainable=False)


def spread(starts: tf.Tensor, counts: tf.Tensor) -> tuple[tf.Tensor, tf.Tensor]:
    """All the ranges `starts[i] + range(counts[i])` end to end, after the `i` of each item."""
    splits, items = tf.raw_ops.RaggedRange(starts=starts, limits=starts + counts, deltas=1, Tsplits=tf.int32)
    return tf.searchsorted(splits[1:], tf.range(splits[-1]), side="right"), items


def _hashes(words: tf.Tensor, blank: int) -> tf.Tensor:
    return tf.where(words == "", blank, tf.cast(tf.strings.to_hash_bucket_fast(words, 2**31 - 1), tf.int32))


def _number(flags: tf.Tensor) -> tf.Tensor:
    return tf.cast(flags, tf.float32)


class Retriever:
    """An index as tensors."""

    def __init__(self, index: Index) -> None:
        self.index, self.english = index, English()
        common, entities = index.common_keys, index.names.count
        codes = index.subject.astype("int64") * index.key_count + index.key
        subject, key = np.divmod(np.unique(codes), index.key_count)
        has = np.zeros((entities, common), bool)
        has[subject[key < common], key[key < common]] = True
        together = has.T.astype("float32") @ has.astype("float32")
        # How often an entity with one key also has another: a film without a genre could have had one.
        self._implies = tf.constant(
            (together - np.diag(together.diagonal())) / np.maximum(together.diagonal(), 1)[:, None]
        )
        self._has, self._own_keys = held(has), held(np.append(key[key >= common], 0).astype("int32"))
        self._own_starts = held(
            np.searchsorted(subject[key >= common], np.arange(entities + 1)).astype("int32")
        )
        self._link_counts = held(np.bincount(index.subject, minlength=entities).astype("float32"))
        self._codes = held(codes)
        numeric = np.array([token in ("<date>", "<number>") for token in index.tokens])
        self._numeric = held(numeric[index.bags["value_words"][:, 0]])
        hashes = _hashes(strings(index.tokens), blank=-2).numpy()
        self._matched = {field: held(hashes[index.bags[field]]) for field in ("names", "closest", "cues")}
        self.value, self.spelling, self.passage = map(held, (index.value, index.spelling, index.passage))
        self.spellings, self.passages = held(strings(index.spellings)), held(strings(index.passages))
        variables = [value for value in vars(self).values() if isinstance(value, tf.Variable)]
        self.resources = [
            *variables,
            *self._matched.values(),
            *index.names.resources,
            *self.english.resources,
        ]

    def mentions(self, text: tf.Tensor, hidden: tf.Tensor | None = None) -> tuple[Question, Mentions]:
        """Finds the entities in each question. Training hides one, to learn what an unknown name is like."""
        tokens = tf.pad(split_tokens(text).to_tensor(), [[0, 0], [0, 1]], constant_values="")
        folded = fold(tokens)
        stems, word = self.english.stem(folded), tf.strings.regex_full_match(folded, r".*[\pL\pN].*")
        question = Question(
            stems=stems,
            stem_hashes=_hashes(stems, blank=-1),
            word_hashes=_hashes(folded, blank=-1),
            real=tokens != "",
            capital=tf.strings.regex_full_match(tokens, r"[\p{Lu}\pN].*"),
            word=word,
            content=word & ~self.english.is_function_word(folded),
        )
        entity, exact = self.index.names.match(folded)
        batch, width, longest = tf.shape(entity)[0], tf.shape(entity)[1], entity.shape[-1]
        position = tf.range(width)
        ends = position[:, None] + tf.range(1, longest + 1)

        # A span of function words alone, such as "it", is a name only if it is written as one.
        counted = tf.cast(question.content | (question.capital & (position > 0)), tf.int32)
        total = tf.cumsum(counted, axis=1)
        weight = tf.gather(total, tf.minimum(ends, width) - 1, axis=1) - (total - counted)[..., None]
        found = (entity >= 0) & (weight > 0) & (tf.gather(self._link_counts, tf.maximum(entity, 0)) > 0)
        if hidden is not None:
            found &= entity != hidden[:, None, None]
        reach = tf.reduce_max(tf.where(found, ends, 0), axis=-1)
        reach_before = tf.reduce_max(tf.where(position[:, None] > position, reach[:, None], 0), axis=-1)
        inside = (ends < reach[..., None]) | (ends <= reach_before[..., None])
        rank = tf.where(found, tf.where(inside, 0, 1000) + 32 * weight + ends - position[:, None], 0)

        spans = tf.stack([entity, tf.cast(exact, tf.int32), tf.cast(inside, tf.int32)], axis=-1)
        rank, best = tf.math.top_k(tf.reshape(rank, [batch, -1]), tf.minimum(MAX_MENTIONS, width * longest))
        used = tf.maximum(tf.reduce_max(tf.reduce_sum(tf.sign(rank), axis=1)), 1)
        real, best = rank[:, :used] > 0, best[:, :used]
        chosen = tf.gather(tf.reshape(spans, [batch, -1, 3]), best, batch_dims=1)
        start = best // longest
        end = start + best % longest + 1
        covers = (position >= start[..., None]) & (position < end[..., None]) & real[..., None]
        words = tf.maximum(tf.reduce_sum(_number(covers & word[:, None]), axis=-1), 1)
        features = [
            _number(chosen[..., 1]),
            _number(chosen[..., 2]),
            tf.math.log(words),
            tf.reduce_sum(_number(covers & question.capital[:, None]), axis=-1) / words,
            _number(tf.reduce_any(question.capital[:, 1:], axis=1, keepdims=True) & real),
            _number(start == 0),
        ]
        return question, Mentions(
            tf.where(real, chosen[..., 0], -1), start, end, chosen[..., 2] > 0, covers, tf.stack(features, -1)
        )

    def slots(self, question: Question, mentions: Mentions) -> Slots:
        """For each mention: the commonest keys, whether its entity has them or not, and its own."""
        places = tf.where(mentions.entity >= 0)
        entity, common = tf.gather_nd(mentions.entity, places), self.index.common_keys
        first_own = tf.gather(self._own_starts, entity)
        counts = common + tf.gather(self._own_starts, entity + 1) - first_own
        owner, number = spread(tf.zeros_like(counts), counts)
        is_own = number >= common
        own_key = tf.gather(self._own_keys, tf.maximum(tf.gather(first_own, owner) + number - common, 0))
        key = tf.where(is_own, own_key, number)
        has = _number(tf.gather(self._has, entity))
        known = tf.stack([has, tf.reduce_max(has[..., None] * self._implies, axis=1)], axis=-1)
        known = tf.where(
            is_own[:, None], 1.0, tf.gather_nd(known, tf.stack([owner, tf.minimum(number, common - 1)], -1))
        )

        row, mention = tf.unstack(tf.cast(tf.gather(places, owner), tf.int32), 2, axis=1)
        outside = ~tf.gather(tf.gather_nd(mentions.covers, places), owner)

        def matches(field: str, asked: tf.Tensor) -> tuple[tf.Tensor, tf.Tensor, tf.Tensor]:
            """The tokens that match the key's field, how many of its words do, and what share."""
            own = tf.gather(self._matched[field], key)
            same = tf.where(outside, tf.gather(asked, row), -1)[..., None] == own[:, None]
            count = tf.reduce_sum(_number(tf.reduce_any(same, axis=1)), axis=-1)
            return (
                tf.reduce_any(same, axis=-1),
                count,
                count / tf.maximum(tf.reduce_sum(_number(own >= 0), -1), 1),
            )

        named, name_count, name_share = matches("names", question.stem_hashes)
        cued, cue_count, _ = matches("cues", question.stem_hashes)
        unexplained = tf.gather(question.content, row) & outside & ~named & ~cued
        features = [
            *tf.unstack(known, 2, axis=1),
            tf.minimum(name_count, 1),
            tf.math.log1p(name_count),
            name_share,
            matches("closest", question.word_hashes if self.index.holds_facts else question.stem_hashes)[2],
            tf.minimum(cue_count, 1),
            tf.math.log1p(cue_count),
            tf.math.log1p(tf.reduce_sum(_number(unexplained), axis=-1)),
        ]
        slots = Slots(row, mention, key, known[:, 0] > 0, tf.stack(features, axis=-1), named)
        if not self.index.has_rare_keys:
            return slots
        room = tf.where(tf.gather_nd(mentions.inside, places), _MAX_KEYS_INSIDE, MAX_OWN_KEYS)
        overlap = tf.cast(tf.where(is_own, tf.minimum(3 * name_count + cue_count, 98), 99), tf.int32)
        order = tf.argsort(100 * owner - overlap, stable=True)
        kept = tf.sort(tf.boolean_mask(order, number < common + tf.gather(room, owner)))
        if not self.index.holds_facts:
            fits = self._fits_question_word(tf.where(outside, tf.gather(question.stem_hashes, row), -1), key)
            kept = tf.boolean_mask(kept, tf.gather(fits | ~is_own, kept))
        return Slots(*(tf.gather(column, kept) for column in slots))

    def _fits_question_word(self, stem_hashes: tf.Tensor, key: tf.Tensor) -> tf.Tensor:
        """One sentence holds who did a thing and when, so the first question word decides between them."""
        found = stem_hashes[..., None] == _hashes(strings(list(_QUESTION_WORDS)), blank=-2)
        first = tf.argmax(tf.cast(tf.reduce_any(found, axis=-1), tf.int32), axis=-1)
        when, who, *_ = tf.unstack(tf.gather(found, first, batch_dims=1), len(_QUESTION_WORDS), axis=-1)
        numeric = tf.gather(self._numeric, key)
        return tf.where(numeric, ~who, ~when)

    def links(self, entity: tf.Tensor, key: tf.Tensor) -> tuple[tf.Tensor, tf.Tensor]:
        """Every link under each (entity, key), after the place of that pair."""
        code = tf.cast(entity, tf.int64) * self.index.key_count + tf.cast(key, tf.int64)
        first, last = tf.split(tf.searchsorted(self._codes, tf.concat([code, code + 1], axis=0)), 2)
        return spread(first, last - first)
