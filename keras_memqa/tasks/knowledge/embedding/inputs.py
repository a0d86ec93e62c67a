"""Questions and candidate answers as bags of symbols, for the embedding models.

An entity is its own id, 0 if training did not see it, and then the words of its name. A relation is
likewise, and its id is odd where it is read backwards.
"""

import enum
from typing import Any, NamedTuple

import numpy as np
import tensorflow as tf

from keras_memqa.knowledge.graph.index import FactIndex
from keras_memqa.knowledge.graph.mentions import Question
from keras_memqa.knowledge.graph.paths import MAX_HOPS
from keras_memqa.tasks.knowledge.embedding.learned import (
    Learned,
    bag_of_words,
    entity_names,
    with_places_kept,
)
from keras_memqa.tensors.gathering import frozen_variable, gather_or
from keras_memqa.tensors.types import UNKNOWN, Tensors
from keras_memqa.text.english import English
from keras_memqa.text.tokenizer import fold, split_words, strings
from keras_memqa.text.vocabulary import Vocabulary, lookup_table

NAME_WORDS = 4
RELATION_WORDS = 5
ANSWERS = 3
NEIGHBOURS = 6
# Words that training did not see share these rows, so that one still matches itself.
SPARE_WORDS = 4096

INPUTS: dict[str, tuple[tuple[int | None, ...], str]] = {
    "question": ((None,), "int32"),
    # The question in order, with one token for the name: each token's word, stem and `TokenKind`.
    "wording": ((None, 3), "int32"),
    # For each candidate: the question's entity, the relations from there, and the first few answers.
    "subject": ((None, 1 + NAME_WORDS), "int32"),
    "path": ((None, MAX_HOPS, 1 + RELATION_WORDS), "int32"),
    "answers": ((None, ANSWERS, 1 + NAME_WORDS), "int32"),
    # The ids of some relations and entities that the first answer is linked to.
    "subgraph": ((None, NEIGHBOURS, 2), "int32"),
    # In place of all those, a candidate may be another question.
    "paraphrase": ((None, None), "int32"),
}


class TokenKind(enum.IntEnum):
    PADDING = 0
    NAME = 1
    CONTENT = 2
    FUNCTION_WORD = 3
    SIGN = 4


class Candidates(NamedTuple):
    """Candidate answers, as arrays or tensors with the same first axes.

    Attributes:
        subject: The entity that it starts from, or -1.
        keys: `(..., MAX_HOPS)`, padded with 0.
        answers: `(..., ANSWERS)` entities, padded with -1.
    """

    subject: Any
    keys: Any
    answers: Any

    @classmethod
    def padding(cls, *shape: int) -> "Candidates":
        return cls(
            np.full(shape, -1, "int32"),
            np.zeros((*shape, MAX_HOPS), "int32"),
            np.full((*shape, ANSWERS), -1, "int32"),
        )


class Symbols:
    """The ids of words, and of an index's entities and relations, in a trained model.

    Attributes:
        relation_ids: Each key's id; 0 or 1 if training did not see its relation.
        question_stems: The stems that training met in questions.
    """

    def __init__(self, index: FactIndex, learned: Learned) -> None:
        self._english = English()
        self.vocabulary = Vocabulary(with_places_kept(learned.words))
        self.question_stems = sorted(learned.question_stems(index))
        self._is_question_stem = lookup_table(self.question_stems, [1] * len(self.question_stems), 0)
        self.relation_ids = _relation_ids(index, learned.relations)
        entity_ids = _entity_ids(index, learned.entities)

        names = fold(split_words(strings(entity_names(index, learned.aliases))))
        self._entities = self._bags(entity_ids, names, NAME_WORDS)
        stems = [
            index.key_tokens(key, "names") + index.key_tokens(key, "cues") for key in range(index.key_count)
        ]
        self._keys = self._bags(self.relation_ids, tf.ragged.constant(stems, tf.string), RELATION_WORDS)
        self._subgraphs = frozen_variable(_subgraphs(index, self.relation_ids, entity_ids))
        self.resources: list[Any] = [
            self._entities,
            self._subgraphs,
            self._keys,
            self._is_question_stem,
            self.vocabulary.table,
            *self._english.resources,
        ]

    def _bags(self, own_ids: np.ndarray, words: tf.RaggedTensor, width: int) -> tf.Variable:
        word_ids = self._word_ids(words).to_tensor(shape=[None, width])
        return frozen_variable(np.column_stack([own_ids, word_ids]).astype("int32"))

    def _word_ids(self, words: tf.RaggedTensor) -> tf.RaggedTensor:
        return words.with_values(self.word_ids(words.values))

    def word_ids(self, words: tf.Tensor) -> tf.Tensor:
        """Each folded word's id, which for an unseen one is that of a spare row."""
        ids = self.vocabulary.ids(words)
        known = len(self.vocabulary)
        return tf.where(ids < known, ids, known + ids % SPARE_WORDS)

    def word_entries(self) -> list[str]:
        """What each word id stands for. Which hashes share a spare row turns with the vocabulary's size."""
        known = len(self.vocabulary)
        return self.vocabulary.entries + [
            f"< hash {(row - known) % SPARE_WORDS} >" for row in range(SPARE_WORDS)
        ]

    def questions(self, texts: tf.Tensor) -> tf.RaggedTensor:
        return self._word_ids(bag_of_words(texts, self._english))

    def wordings(self, question: Question, name: tf.Tensor) -> tf.RaggedTensor:
        """`name` is true for the tokens of each question's entity. A word that no question had is 0."""
        is_known = (self._is_question_stem.lookup(question.stems) > 0) & ~name
        ids = self.vocabulary.table.lookup(tf.stack([question.folded, question.stems], axis=-1))
        ids = tf.where(is_known[..., None] & (ids != UNKNOWN), ids, 0)
        kind = tf.where(question.word, TokenKind.FUNCTION_WORD, TokenKind.SIGN)
        kind = tf.where(question.content, TokenKind.CONTENT, kind)
        kind = tf.where(name, TokenKind.NAME, kind)
        continues_name = name & (tf.cumsum(tf.cast(name, tf.int32), axis=1) > 1)
        is_kept = question.real & ~continues_name
        tokens = tf.gather_nd(tf.concat([ids, kind[..., None]], axis=-1), tf.where(is_kept))
        lengths = tf.reduce_sum(tf.cast(is_kept, tf.int64), axis=1)
        return tf.RaggedTensor.from_row_lengths(tokens, lengths, validate=False)

    def candidates(self, candidates: Candidates) -> Tensors:
        """The inputs for `(batch, candidates)` of them."""
        return {
            "subject": gather_or(self._entities, candidates.subject, 0),
            "path": tf.gather(self._keys, candidates.keys),
            "answers": gather_or(self._entities, candidates.answers, 0),
            "subgraph": gather_or(self._subgraphs, candidates.answers[..., 0], 0),
        }


def _entity_ids(index: FactIndex, entities: list[str]) -> np.ndarray:
    ids = np.zeros(index.names.count, "int32")
    found = np.array(index.names.find(entities))
    ids[found[found >= 0]] = 1 + np.flatnonzero(found >= 0)
    return ids


def _relation_ids(index: FactIndex, relations: list[str]) -> np.ndarray:
    number_of = {relation: number for number, relation in enumerate(relations, 1)}
    is_backward = ~index.is_forward
    ids = [2 * number_of.get(index.relation(key), 0) + is_backward[key] for key in range(1, index.key_count)]
    return np.array([0, *ids], "int32")


def _subgraphs(index: FactIndex, relation_ids: np.ndarray, entity_ids: np.ndarray) -> np.ndarray:
    """`(entities, NEIGHBOURS, 2)`: the relation and the value of links spread evenly over each entity's."""
    counts = index.link_counts[:, None]
    first_link = np.cumsum(counts, axis=0) - counts
    slots = np.arange(NEIGHBOURS)
    offsets = slots * np.maximum(counts, NEIGHBOURS) // NEIGHBOURS
    links = first_link + np.minimum(offsets, counts - 1)
    neighbours = np.stack([relation_ids[index.key[links]], entity_ids[index.value[links]]], axis=-1)
    return np.where((slots < counts)[..., None], neighbours, 0).astype("int32")
