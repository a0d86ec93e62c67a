"""Labelled questions as the network's arrays, and files of those."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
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
from keras_memqa.tasks.knowledge.tables.pretrained import ENCODER
from keras_memqa.text.pretrained.checkpoint import Checkpoint
from keras_memqa.text.pretrained.wordpiece import WordPieceTokenizer
from keras_memqa.text.tokenizer import strings

# An example, or a batch: the inputs and the targets by name.
Arrays = dict[str, np.ndarray]

# Longer questions are few, and would make their whole batch slow.
_MOST_WORDS = 36


@cache
def checkpoint() -> Checkpoint:
    return Checkpoint.open(ENCODER)


@cache
def tokenizer() -> WordPieceTokenizer:
    return WordPieceTokenizer(checkpoint().pieces.vocabulary, lowercase=True)


def store_tensors(schema: Schema) -> Store:
    return tf.nest.map_structure(tf.constant, store_of(schema))


def linked_to(store: Store, questions: Sequence[str]) -> Linked:
    """The network's inputs for these questions about the store."""
    return _linker(signature_of(store))(store, strings(list(questions)))


@cache
def _linker(signature: Store) -> Callable[[Store, tf.Tensor], Linked]:
    """One graph for all tables, since all have the same signature."""
    pieces = tokenizer()
    function = tf.function(lambda store, questions: link(store, pieces, questions), autograph=False)
    return function.get_concrete_function(signature, tf.TensorSpec([None], tf.string))


def keys_of_words(texts: Sequence[str]) -> list[list[str]]:
    """Each text's words, in the form in which they are compared with cells."""
    words = split_words(strings(list(texts)))
    keys = words.with_values(Words.of(words.values).keys)
    return [list(map(bytes.decode, row)) for row in keys.to_list()]


def encoded(linked: Linked, labels: Iterable[Sequence[Label]]) -> list[Arrays]:
    """Each example's inputs and targets. One without a label, or that is too long, is left out."""
    inputs = {name: tensor.numpy() for name, tensor in linked.inputs.items()}
    rows = zip(labels, linked.columns.numpy(), linked.word_counts.numpy(), strict=True)
    examples = []
    for row, (own, columns, word_count) in enumerate(rows):
        if not 0 < word_count <= _MOST_WORDS:
            continue
        if targets := target_arrays(own, columns, word_count):
            examples.append(_unpadded(inputs, row, word_count) | targets)
    return examples


def _unpadded(inputs: Arrays, row: int, word_count: int) -> Arrays:
    example = {}
    for name, array in inputs.items():
        is_by_word = name.startswith(("word", "links"))
        example[name] = array[row, :word_count] if is_by_word else array[row]
    return example


def save_examples(examples: Sequence[Arrays], path: Path) -> None:
    """Those of one shape are stacked, in arrays that are named `GROUP.NAME`."""
    by_shape = defaultdict(list)
    for example in examples:
        label_count = len(example["target"])
        by_shape[label_count, example["links"].shape].append(example)
    arrays = {}
    for place, group in enumerate(by_shape.values()):
        for name in group[0]:
            arrays[f"{place}.{name}"] = np.stack([example[name] for example in group])
    save_arrays(arrays, path)


def save_arrays(arrays: dict[str, Any], path: Path) -> None:
    """Writes an .npz file whole or not at all, so that a stop leaves no half of one."""
    unfinished = path.with_suffix(".part.npz")
    np.savez(unfinished, **arrays)
    unfinished.rename(path)


def load_examples(path: Path) -> list[Arrays]:
    """Those of `save_examples`, in the order of their groups."""
    groups: dict[str, Arrays] = defaultdict(dict)
    with np.load(path) as arrays:
        for key, array in arrays.items():
            place, name = key.split(".")
            groups[place][name] = array
    examples = []
    for group in groups.values():
        for row in zip(*group.values(), strict=True):
            examples.append(dict(zip(group, row, strict=True)))
    return examples
