"""Labelled questions as the network's arrays, and files of those."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
import tensorflow as tf

from keras_memqa.knowledge.programs.indexing import store_of
from keras_memqa.knowledge.programs.schema import Schema
from keras_memqa.knowledge.programs.store import Store, signature_of
from keras_memqa.knowledge.programs.words import Words, split_words
from keras_memqa.tasks.knowledge.tables.inputs import Linked, link
from keras_memqa.tasks.knowledge.tables.labels import Label, target_arrays
from keras_memqa.tasks.knowledge.tables.task import ENCODER
from keras_memqa.text.pretrained.checkpoint import Checkpoint
from keras_memqa.text.pretrained.wordpiece import WordPieceTokenizer
from keras_memqa.text.tokenizer import strings

Arrays = dict[str, np.ndarray]
_MOST_WORDS = 36
_LINKING: list[Any] = []


@cache
def checkpoint() -> Checkpoint:
    return Checkpoint.open(ENCODER)


@cache
def tokenizer() -> WordPieceTokenizer:
    return WordPieceTokenizer(checkpoint().pieces.vocabulary, lowercase=True)


def store_tensors(schema: Schema) -> Store:
    return tf.nest.map_structure(tf.constant, store_of(schema))


def linked_to(store: Store, questions: Sequence[str]) -> Linked:
    """By one graph for all tables."""
    if not _LINKING:
        pieces = tokenizer()
        function = tf.function(lambda store, questions: link(store, pieces, questions), autograph=False)
        _LINKING.append(function.get_concrete_function(signature_of(store), tf.TensorSpec([None], tf.string)))
    return _LINKING[0](store, strings(list(questions)))


def keys_of_words(texts: Sequence[str]) -> list[list[str]]:
    words = split_words(strings(list(texts)))
    return [
        [key.decode() for key in keys] for keys in words.with_values(Words.of(words.values).keys).to_list()
    ]


def encoded(linked: Linked, labels: Iterable[Sequence[Label]]) -> list[Arrays]:
    """Each example's inputs and targets. One without a label is left out."""
    inputs = {name: tensor.numpy() for name, tensor in linked.inputs.items()}
    examples = []
    for row, (own, columns, count) in enumerate(
        zip(labels, linked.columns.numpy(), linked.word_counts.numpy(), strict=True)
    ):
        if 0 < count <= _MOST_WORDS and (targets := target_arrays(own, columns, count)):
            is_of_words = {name: name.startswith(("word", "links")) for name in inputs}
            examples.append(
                {name: array[row, : count if is_of_words[name] else None] for name, array in inputs.items()}
                | targets
            )
    return examples


def save_examples(examples: Sequence[Arrays], path: Path) -> None:
    """Those of one shape are stacked."""
    by_shape = defaultdict(list)
    for example in examples:
        by_shape[(len(example["target"]), *example["links"].shape)].append(example)
    arrays = {
        f"{place}.{name}": np.stack([example[name] for example in group])
        for place, group in enumerate(by_shape.values())
        for name in group[0]
    }
    unfinished = path.with_suffix(".part.npz")
    np.savez(unfinished, **arrays)  # type: ignore[arg-type]
    unfinished.rename(path)


def load_examples(path: Path) -> list[Arrays]:
    groups: dict[str, Arrays] = defaultdict(dict)
    with np.load(path) as arrays:
        for key, array in arrays.items():
            place, name = key.split(".")
            groups[place][name] = array
    return [
        dict(zip(group, row, strict=True))
        for group in groups.values()
        for row in zip(*group.values(), strict=True)
    ]
