"""Questions and candidate answers as bags of symbols, for the embedding models.

An entity is its own id, 0 if training did not see it, and then the words of its name. A relation is
likewise, and its id is odd where it is read backwards.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np
import tensorflow as tf

from keras_memqa.knowledge.graph.index import Index
from keras_memqa.knowledge.graph.linking import Aliases, is_identifier
from keras_memqa.tensors.gathering import frozen_variable
from keras_memqa.tensors.types import Tensors
from keras_memqa.text.english import English
from keras_memqa.text.tokenizer import fold, split_words, strings
from keras_memqa.text.vocabulary import Vocabulary

NAME_WORDS, RELATION_WORDS, ANSWERS, NEIGHBOURS = 4, 5, 3, 6
# Words that training did not see share these rows, so that one still matches itself.
SPARE_WORDS = 4096

INPUTS: dict[str, tuple[tuple[int | None, ...], str]] = {
    "question": ((None,), "int32"),
    # For each candidate: the question's entity, the relations from there, and the first few answers.
    "subject": ((None, 1 + NAME_WORDS), "int32"),
    "path": ((None, 2, 1 + RELATION_WORDS), "int32"),
    "answers": ((None, ANSWERS, 1 + NAME_WORDS), "int32"),
    # The ids of some relations and entities that the first answer is linked to.
    "subgraph": ((None, NEIGHBOURS, 2), "int32"),
    # In place of all those, a candidate may be another question.
    "paraphrase": ((None, None), "int32"),
}


class Symbols:
    """The ids of an index's entities and relations in a model trained on `entities` and `relations`."""

    def __init__(
        self,
        index: Index,
        aliases: Aliases,
        words: Sequence[str],
        entities: Sequence[str],
        relations: Sequence[str],
    ) -> None:
        self.vocabulary, self.english = Vocabulary(words), English()
        own, found = np.zeros(index.names.count, "int32"), np.array(index.names.find(entities))
        own[found[found >= 0]] = 1 + np.flatnonzero(found >= 0)
        names = self._ids(fold(split_words(strings(entity_names(index, aliases)))))
        entity_bags = np.column_stack([own, names.to_tensor(shape=[None, NAME_WORDS])])

        number_of = {relation: number for number, relation in enumerate(relations, 1)}
        own_keys = [
            2 * number_of[key[1:]] + (key[0] == "<") if key[1:] in number_of else int(key[:1] == "<")
            for key in index.relations
        ]
        stems = [
            [*index.key_tokens(key, "names"), *index.key_tokens(key, "cues")]
            for key in range(index.key_count)
        ]
        ragged = tf.RaggedTensor.from_row_lengths(
            strings([s for row in stems for s in row]), list(map(len, stems))
        )
        key_bags = np.column_stack([own_keys, self._ids(ragged).to_tensor(shape=[None, RELATION_WORDS])])

        starts = np.searchsorted(index.subject, np.arange(index.names.count + 1))
        counts, places = np.diff(starts)[:, None], np.arange(NEIGHBOURS)
        links = starts[:-1, None] + np.minimum(
            places * np.maximum(counts, NEIGHBOURS) // NEIGHBOURS, counts - 1
        )
        around = (
            np.stack([key_bags[index.key[links], 0], own[index.value[links]]], -1)
            * (places < counts)[..., None]
        )
        # Entity -1 is padding.
        self._entities, self._subgraphs = (
            frozen_variable(np.insert(x, 0, 0, axis=0).astype("int32")) for x in (entity_bags, around)
        )
        self._keys = frozen_variable(key_bags.astype("int32"))
        self.resources: list[Any] = [
            self._entities,
            self._subgraphs,
            self._keys,
            self.vocabulary.table,
            *self.english.resources,
        ]

    def _ids(self, words: tf.RaggedTensor) -> tf.RaggedTensor:
        ids, known = self.vocabulary.ids(words.values), len(self.vocabulary)
        return words.with_values(tf.where(ids < known, ids, known + ids % SPARE_WORDS))

    def questions(self, texts: tf.Tensor) -> tf.RaggedTensor:
        return self._ids(bag_of_words(texts, self.english))

    def candidates(self, subject: tf.Tensor, keys: tf.Tensor, answers: tf.Tensor) -> Tensors:
        """For `(batch, candidates)` entities, their keys and their answers; -1, or key 0, stands for none."""
        return {
            "subject": tf.gather(self._entities, subject + 1),
            "path": tf.gather(self._keys, keys),
            "answers": tf.gather(self._entities, answers + 1),
            "subgraph": tf.gather(self._subgraphs, answers[..., 0] + 1),
        }


def bag_of_words(texts: tf.Tensor, english: English) -> tf.RaggedTensor:
    """Each text's words, and the stems that differ from them, which is how relations are named."""
    words = fold(split_words(texts))
    stems = english.stem(words.values)
    return tf.concat(
        [words, tf.ragged.boolean_mask(words.with_values(stems), words.with_values(stems != words.values))], 1
    )


def entity_names(index: Index, aliases: Aliases) -> list[str]:
    """Each entity's name; for one that has only an id, its first alias."""
    first_alias = {pair[0]: pair[1] for pair in reversed(aliases)}
    return [first_alias.get(name, "") if is_identifier(name) else name for name in index.entity_names()]
