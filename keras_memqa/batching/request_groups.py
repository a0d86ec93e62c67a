"""Answering a batch group by group, so that one huge request does not pad all the others to its size."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

import tensorflow as tf

from keras_memqa.tensors.segments import search_sorted
from keras_memqa.tensors.types import Tensors

_MOST_ROWS = 128
_MOST_DOUBLINGS = 16


class _Groups(NamedTuple):
    """Group `i` is the rows `order[bounds[i] : bounds[i + 1]]`."""

    order: tf.Tensor
    bounds: tf.Tensor
    total: tf.Tensor


def within(request: Tensors, limits: Mapping[str, int]) -> Tensors:
    """The request, with every field emptied in the rows where one is over its limit of bytes.

    Such a row then gets no answer, where an error would fail its whole batch.
    """
    field_fits = [tf.strings.length(column) <= limits[name] for name, column in request.items()]
    fits = tf.reduce_all(field_fits, axis=0)
    return {name: tf.where(fits, column, "") for name, column in request.items()}


def in_groups(respond: Callable[[Tensors], Tensors], request: Tensors, usual: dict[str, int]) -> Tensors:
    """`respond(request)`, with outputs of unequal widths padded.

    A group's strings have about the same lengths. It has half the rows for each doubling of a string
    past its field's `usual` bytes.
    """
    groups = _find_groups(request, usual)
    # Traced before the loop, which must be told the outputs' shapes and types to begin with.
    signature = {name: tf.TensorSpec([None], tf.string) for name in request}
    traced = tf.function(respond, autograph=False).get_concrete_function(signature)
    outputs = traced.structured_outputs

    def answer_group(group: tf.Tensor, done: Tensors) -> tuple[tf.Tensor, Tensors]:
        rows = groups.order[groups.bounds[group] : groups.bounds[group + 1]]
        response = traced({name: tf.gather(column, rows) for name, column in request.items()})
        return group + 1, {name: _concat_padded(done[name], response[name]) for name in done}

    nothing_done = {name: _without_rows(output) for name, output in outputs.items()}
    shapes = {name: output.shape for name, output in outputs.items()}
    _, done = tf.while_loop(
        cond=lambda group, _: group < groups.total,
        body=answer_group,
        loop_vars=(0, nothing_done),
        shape_invariants=(tf.TensorShape([]), shapes),
        parallel_iterations=1,  # so that only one group is in memory at a time
    )
    request_order = tf.math.invert_permutation(groups.order)
    return {name: tf.gather(column, request_order) for name, column in done.items()}


def _find_groups(request: Tensors, usual: dict[str, int]) -> _Groups:
    """Sorts the rows by their size class, and cuts each class into groups of as many rows as it allows."""
    # A class has a digit for each field: how often its usual length must double to hold the string.
    size_class = 0
    all_doublings = 0
    for name, column in request.items():
        lengths = [usual[name] * 2**power for power in range(_MOST_DOUBLINGS)]
        doublings = search_sorted(lengths, tf.strings.length(column))
        size_class = size_class * (_MOST_DOUBLINGS + 1) + doublings
        all_doublings += doublings

    row_count = tf.size(size_class)
    order = tf.math.top_k(-size_class, row_count).indices  # `tf.argsort`, in fewer ops
    size_class = tf.gather(size_class, order)
    group_size = tf.bitwise.right_shift(_MOST_ROWS, tf.gather(all_doublings, order))

    index_in_class = tf.range(row_count) - search_sorted(size_class, size_class)
    starts = tf.cast(tf.where(index_in_class % tf.maximum(group_size, 1) == 0)[:, 0], tf.int32)
    return _Groups(order, bounds=tf.concat([starts, [row_count]], axis=0), total=tf.size(starts))


def _without_rows(output: tf.Tensor) -> tf.Tensor:
    """An empty tensor of the output's type, with 0 too for each axis whose size varies."""
    inner_shape = [size or 0 for size in output.shape[1:]]
    return tf.zeros([0, *inner_shape], output.dtype)


def _concat_padded(first: tf.Tensor, second: tf.Tensor) -> tf.Tensor:
    """The rows of both, with each other axis padded to the wider of the two."""
    if second.shape[1:].is_fully_defined():
        return tf.concat([first, second], axis=0)
    widest = tf.maximum(tf.shape(first), tf.shape(second))[1:]
    both = tf.concat([_pad_to(first, widest), _pad_to(second, widest)], axis=0)
    return tf.ensure_shape(both, second.shape)


def _pad_to(rows: tf.Tensor, inner_shape: tf.Tensor) -> tf.Tensor:
    missing = inner_shape - tf.shape(rows)[1:]
    # `[[0, 0], [0, missing[0]], ...]`: nothing before any axis, and nothing after the rows.
    paddings = tf.pad(missing[:, None], [[1, 0], [1, 0]])
    return tf.pad(rows, paddings, constant_values=tf.zeros([], rows.dtype))
