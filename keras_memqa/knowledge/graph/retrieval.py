"""Key hashing in TensorFlow ops: the keys that each mention is offered, and how they match the question."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import tensorflow as tf

from keras_memqa.knowledge.graph.index import Index
from keras_memqa.knowledge.graph.mentions import Mentions, Question
from keras_memqa.tensors.gathering import concat_ranges, frozen_variable, keep, take
from keras_memqa.tensors.segments import as_float
from keras_memqa.text.tokenizer import strings

# An entity with more keys of its own keeps those that share the most words with the question.
MAX_OWN_KEYS = 200
_MAX_KEYS_INSIDE = 10  # for a name inside a longer one, which is seldom the one meant
_MOST_OVERLAP = 99
_QUESTION_WORDS = ("when", "who", "what", "which", "where", "how")
# The padding of a question and of a key, which must not match each other.
_NO_TOKEN = -1
_NO_KEY_WORD = -2

# Stored weights depend on this order.
SLOT_FEATURES = (
    "present",
    "implied",
    "is_named",
    "log_name_count",
    "name_share",
    "closest_share",
    "is_cued",
    "log_cue_count",
    "log_unexplained_count",
)


class Slots(NamedTuple):
    """The keys offered to all the mentions of a batch, laid end to end, a question after a question.

    Attributes:
        row, mention: The question, and its mention that is offered the key.
        features: `(slots, features)`, as `SLOT_FEATURES` names them.
        named_by: `(slots, tokens)`, the question's tokens that are words of the key's name.
    """

    row: tf.Tensor
    mention: tf.Tensor
    key: tf.Tensor
    features: tf.Tensor
    named_by: tf.Tensor


class _Offers(NamedTuple):
    """Every key that a mention could be offered.

    Attributes:
        owner: Its mention, counted through the batch.
        place: Its place among that mention's keys, of which the common ones come first.
        present: 1 if the mention's entity has it.
        implied: How often entities with this one's other keys have it too.
    """

    owner: tf.Tensor
    place: tf.Tensor
    row: tf.Tensor
    mention: tf.Tensor
    key: tf.Tensor
    present: tf.Tensor
    implied: tf.Tensor


class _Overlap(NamedTuple):
    """For each slot: the question's tokens that match its key's words, how many of those do, what share."""

    tokens: tf.Tensor
    count: tf.Tensor
    share: tf.Tensor


@dataclass(frozen=True)
class _KeysOfEntities:
    """Which keys each entity has.

    Attributes:
        has_common: `(entities, common keys)`.
        implies: `_implications` of that.
        own_starts, own_keys: Entity `i` also has `own_keys[own_starts[i] : own_starts[i + 1]]`.
    """

    has_common: np.ndarray
    implies: np.ndarray
    own_starts: np.ndarray
    own_keys: np.ndarray


class Retriever(ABC):
    """Offers each mention the commonest keys, whether its entity has them or not, and its own."""

    def __init__(self, index: Index) -> None:
        self.index = index
        keys = index.derived.get("keys", _KeysOfEntities, lambda: _keys_of_entities(index))
        self._has_common = frozen_variable(keys.has_common)
        self._implies = tf.constant(keys.implies)
        self._own_starts = frozen_variable(keys.own_starts)
        self._own_keys = frozen_variable(keys.own_keys)

        hashes = _hashes(strings(index.tokens), _NO_KEY_WORD).numpy()
        self._key_words = {
            field: frozen_variable(hashes[index.bags[field]]) for field in ("names", "closest", "cues")
        }
        self.resources = [self._has_common, self._own_starts, self._own_keys, *self._key_words.values()]

    @abstractmethod
    def _closest_form(self, question: Question) -> tf.Tensor:
        """The question's tokens in the form in which the keys hold their `closest` words."""

    def slots(self, question: Question, mentions: Mentions) -> Slots:
        offers = self._offers(mentions)
        mention_of_offer = tf.stack([offers.row, offers.mention], axis=-1)
        outside = ~tf.gather_nd(mentions.covers, mention_of_offer)

        def overlap(field: str, words: tf.Tensor) -> _Overlap:
            asked = tf.where(outside, tf.gather(_hashes(words, _NO_TOKEN), offers.row), _NO_TOKEN)
            return _overlap(asked, tf.gather(self._key_words[field], offers.key))

        names = overlap("names", question.stems)
        cues = overlap("cues", question.stems)
        unexplained = tf.gather(question.content, offers.row) & outside & ~names.tokens & ~cues.tokens
        features = {
            "present": offers.present,
            "implied": offers.implied,
            "is_named": tf.minimum(names.count, 1),
            "log_name_count": tf.math.log1p(names.count),
            "name_share": names.share,
            "closest_share": overlap("closest", self._closest_form(question)).share,
            "is_cued": tf.minimum(cues.count, 1),
            "log_cue_count": tf.math.log1p(cues.count),
            "log_unexplained_count": tf.math.log1p(tf.reduce_sum(as_float(unexplained), axis=-1)),
        }
        stacked = tf.stack([features[name] for name in SLOT_FEATURES], axis=-1)
        slots = Slots(offers.row, offers.mention, offers.key, stacked, names.tokens)
        if not self.index.has_rare_keys:
            return slots
        room = tf.where(tf.gather_nd(mentions.inside, mention_of_offer), _MAX_KEYS_INSIDE, MAX_OWN_KEYS)
        return take(slots, self._best_offers(offers, 3 * names.count + cues.count, room))

    def _offers(self, mentions: Mentions) -> _Offers:
        common_keys = self.index.common_keys
        real = tf.cast(tf.where(mentions.entity >= 0), tf.int32)
        entity = tf.gather_nd(mentions.entity, real)
        first_own = tf.gather(self._own_starts, entity)
        counts = common_keys + tf.gather(self._own_starts, entity + 1) - first_own
        owner, place = concat_ranges(tf.zeros_like(counts), counts)

        is_own = place >= common_keys
        own_key = tf.gather(self._own_keys, tf.maximum(tf.gather(first_own, owner) + place - common_keys, 0))
        present = as_float(tf.gather(self._has_common, entity))
        implied = tf.reduce_max(present[..., None] * self._implies, axis=1)
        common = tf.stack([owner, tf.minimum(place, common_keys - 1)], axis=-1)
        row, mention = tf.unstack(tf.gather(real, owner), 2, axis=1)
        return _Offers(
            owner=owner,
            place=place,
            row=row,
            mention=mention,
            key=tf.where(is_own, own_key, place),
            present=tf.where(is_own, 1.0, tf.gather_nd(present, common)),
            implied=tf.where(is_own, 1.0, tf.gather_nd(implied, common)),
        )

    def _best_offers(self, offers: _Offers, overlap: tf.Tensor, room: tf.Tensor) -> tf.Tensor:
        """The indices of the common keys, and of each mention's `room` own keys with the most overlap."""
        common_keys = self.index.common_keys
        overlap = tf.minimum(tf.cast(overlap, tf.int32), _MOST_OVERLAP - 1)
        overlap = tf.where(offers.place < common_keys, _MOST_OVERLAP, overlap)
        # Sorting keeps each mention's offers where they were, so `place` now counts from its best.
        best_first = tf.argsort((_MOST_OVERLAP + 1) * offers.owner - overlap, stable=True)
        return tf.sort(tf.boolean_mask(best_first, offers.place < common_keys + room))


class FactRetriever(Retriever):
    """The keys are relations, read forwards or backwards."""

    def _closest_form(self, question: Question) -> tf.Tensor:
        return question.folded


class WindowRetriever(Retriever):
    """The keys are the windows round each mention in the documents."""

    def __init__(self, index: Index) -> None:
        super().__init__(index)
        is_numeric = np.array([token in ("<date>", "<number>") for token in index.tokens])
        self._has_numeric_value = frozen_variable(is_numeric[index.bags["value_words"][:, 0]])
        self.resources.append(self._has_numeric_value)

    def _closest_form(self, question: Question) -> tf.Tensor:
        return question.stems

    def slots(self, question: Question, mentions: Mentions) -> Slots:
        """One sentence holds who did a thing and when, so the first question word decides between them."""
        slots = super().slots(question, mentions)
        asks = tf.gather_nd(
            _first_question_word(question, mentions), tf.stack([slots.row, slots.mention], -1)
        )
        fits = tf.where(tf.gather(self._has_numeric_value, slots.key), asks != "who", asks != "when")
        return keep(slots, fits | (slots.key < self.index.common_keys))


def _first_question_word(question: Question, mentions: Mentions) -> tf.Tensor:
    """`(batch, mentions)`: the first outside each mention. It is empty where there is none."""
    is_question_word = tf.reduce_any(question.folded[..., None] == _QUESTION_WORDS, axis=-1)
    outside = is_question_word[:, None] & ~mentions.covers
    first = tf.gather(question.folded, tf.argmax(tf.cast(outside, tf.int32), axis=-1), batch_dims=1)
    return tf.where(tf.reduce_any(outside, axis=-1), first, "")


def _keys_of_entities(index: Index) -> _KeysOfEntities:
    subject, key = index.entity_keys()
    is_common = key < index.common_keys
    has_common = np.zeros((index.names.count, index.common_keys), bool)
    has_common[subject[is_common], key[is_common]] = True
    own_starts = np.searchsorted(subject[~is_common], np.arange(index.names.count + 1))
    # One more, so that there is something to gather where no entity has keys of its own.
    own_keys = np.append(key[~is_common], 0)
    return _KeysOfEntities(
        has_common, _implications(has_common), own_starts.astype("int32"), own_keys.astype("int32")
    )


def _implications(has: np.ndarray) -> np.ndarray:
    """How often an entity with one key also has another: a film without a genre could have had one."""
    together = has.T.astype("float32") @ has.astype("float32")
    alone = together.diagonal()
    return (together - np.diag(alone)) / np.maximum(alone, 1)[:, None]


def _hashes(words: tf.Tensor, blank: int) -> tf.Tensor:
    return tf.where(words == "", blank, tf.cast(tf.strings.to_hash_bucket_fast(words, 2**31 - 1), tf.int32))


def _overlap(asked: tf.Tensor, key_words: tf.Tensor) -> _Overlap:
    """Of `(slots, tokens)` and `(slots, words)` hashes."""
    same = asked[..., None] == key_words[:, None]
    count = tf.reduce_sum(as_float(tf.reduce_any(same, axis=1)), axis=-1)
    word_count = tf.reduce_sum(as_float(key_words >= 0), axis=-1)
    return _Overlap(tf.reduce_any(same, axis=-1), count, count / tf.maximum(word_count, 1))
