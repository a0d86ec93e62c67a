"""Programs as training targets, which `TableObjective` describes."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import tensorflow as tf

from keras_memqa.knowledge.programs.program import WITH_BY, WITH_ORDER, Comparison, Operation, Order, Tag
from keras_memqa.tensors.types import Tensors


class Mention(NamedTuple):
    """A condition: the question's words from `start` to before `end`, and a column of the store."""

    start: int
    end: int
    column: int
    comparison: Comparison = Comparison.IS
    is_alternative: bool = False


class Label(NamedTuple):
    """A program that answers a question.

    Attributes:
        operation: None where the question asks for a column that is not there.
        targets: The columns that would each do as the target.
        limit_word, place_word: Where in the question those are said.
    """

    operation: Operation | None
    targets: tuple[int, ...] = ()
    by: int = 0
    order: Order = Order.HIGH
    mentions: tuple[Mention, ...] = ()
    limit_word: int | None = None
    place_word: int | None = None


MISSING = Label(None)
CANNOT = Label(Operation.CANNOT)


def target_arrays(labels: Sequence[Label], columns: np.ndarray, words: int) -> dict[str, np.ndarray] | None:
    """One example's, where `columns` are those in its slots. None if no label keeps to those."""
    slots = {column: slot for slot, column in enumerate(columns.tolist())}
    programs = [_program_arrays(label, slots, words) for label in labels if _fits(label, slots, words)]
    return (
        {name: np.stack([program[name] for program in programs]) for name in programs[0]}
        if programs
        else None
    )


def _fits(label: Label, slots: dict[int, int], words: int) -> bool:
    has_target = not label.targets or any(target in slots for target in label.targets)
    has_by = label.operation not in WITH_BY or label.by in slots
    has_numbers = max(label.limit_word or 0, label.place_word or 0) < max(words, 1)
    return (
        has_target
        and has_by
        and has_numbers
        and all(one.column in slots and one.end <= words for one in label.mentions)
    )


def _program_arrays(label: Label, slots: dict[int, int], words: int) -> dict[str, np.ndarray]:
    target = np.zeros(1 + len(slots), bool)
    target[[1 + slots[column] for column in label.targets if column in slots]] = True
    target[0] = label.operation is None
    target |= label.operation == Operation.CANNOT

    tags, columns, comparisons = np.zeros((3, words), "int32")
    shares = np.zeros(words, "float32")
    if label.targets:
        tags[:] = 1 + Tag.OTHER
    for mention in label.mentions:
        span = slice(mention.start, mention.end)
        tags[span] = 1 + Tag.INSIDE
        tags[mention.start] = 1 + (Tag.ALTERNATIVE if mention.is_alternative else Tag.BEGIN)
        columns[span] = 1 + slots[mention.column]
        comparisons[span] = 1 + mention.comparison
        shares[span] = 1 / (mention.end - mention.start)
    for word, tag in ((label.limit_word, Tag.LIMIT), (label.place_word, Tag.PLACE)):
        if word is not None:
            tags[word] = 1 + tag
    return {
        "operation": np.array(0 if label.operation is None else 1 + label.operation, "int32"),
        "order": np.array(1 + label.order if label.operation in WITH_ORDER else 0, "int32"),
        "by": np.array(1 + slots[label.by] if label.operation in WITH_BY else 0, "int32"),
        "target": target,
        "tags": tags,
        "columns": columns,
        "comparisons": comparisons,
        "shares": shares,
    }


def ragged_targets(examples: Sequence[dict[str, np.ndarray]]) -> Tensors:
    return {name: _ragged([example[name] for example in examples]) for name in examples[0]}


def _ragged(arrays: list[np.ndarray]) -> tf.RaggedTensor:
    lengths = [[len(array) for array in arrays]]
    if arrays[0].ndim == 2:
        lengths.append([array.shape[1] for array in arrays for _ in array])
    return tf.RaggedTensor.from_nested_row_lengths(
        np.concatenate([array.ravel() for array in arrays]), lengths
    )
