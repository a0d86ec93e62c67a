"""Answering a batch group by group, so that one huge request does not pad all the others to its size."""

from collections.abc import Callable, Mapping

import tensorflow as tf

from keras_memqa.tensors.types import Tensors

_MOST_ROWS = 128


def within(request: Tensors, limits: Mapping[str, int]) -> Tensors:
    """The request, with every field emptied in the rows where one is over its limit of bytes."""
    fits = tf.reduce_all([tf.strings.length(column) <= limits[name] for name, column in request.items()], 0)
    return {name: tf.where(fits, column, "") for name, column in request.items()}


def in_groups(respond: Callable[[Tensors], Tensors], request: Tensors, usual: dict[str, int]) -> Tensors:
    """`respond(request)`, with outputs of unequal widths padded.

    A group's strings have about the same lengths. It has half the rows for each doubling of a string
    past its field's `usual` bytes.
    """
    kind, doublings = 0, 0
    for name, column in request.items():
        limits = [usual[name] << power for power in range(16)]
        own = tf.searchsorted(limits, tf.strings.length(column))
        kind, doublings = 32 * kind + own, doublings + own
    order = tf.math.top_k(-kind, tf.size(kind)).indices
    kind, room = tf.gather(kind, order), tf.bitwise.right_shift(_MOST_ROWS, tf.gather(doublings, order))
    places = tf.range(tf.size(order))
    starts = tf.boolean_mask(places, (places - tf.searchsorted(kind, kind)) % tf.maximum(room, 1) == 0)
    edges = tf.concat([starts, [tf.size(order)]], axis=0)

    columns = {name: tf.TensorSpec([None], tf.string) for name in request}
    traced = tf.function(respond, autograph=False).get_concrete_function(columns)

    def answer(group: tf.Tensor, done: Tensors) -> tuple[tf.Tensor, Tensors]:
        rows = order[edges[group] : edges[group + 1]]
        response = traced({name: tf.gather(column, rows) for name, column in request.items()})
        return group + 1, {name: _stacked(done[name], response[name]) for name in done}

    outputs = traced.structured_outputs
    _, done = tf.while_loop(
        lambda group, _: group < tf.size(starts),
        answer,
        (
            0,
            {
                name: tf.zeros([0, *(size or 0 for size in output.shape[1:])], output.dtype)
                for name, output in outputs.items()
            },
        ),
        shape_invariants=(tf.TensorShape([]), {name: output.shape for name, output in outputs.items()}),
        parallel_iterations=1,
    )
    back = tf.math.invert_permutation(order)
    return {name: tf.gather(column, back) for name, column in done.items()}


def _stacked(first: tf.Tensor, second: tf.Tensor) -> tf.Tensor:
    if second.shape[1:].is_fully_defined():
        return tf.concat([first, second], axis=0)
    widest = tf.maximum(tf.shape(first), tf.shape(second))[1:]
    both = [
        tf.pad(
            part,
            tf.pad((widest - tf.shape(part)[1:])[:, None], [[1, 0], [1, 0]]),
            "CONSTANT",
            tf.zeros([], part.dtype),
        )
        for part in (first, second)
    ]
    return tf.ensure_shape(tf.concat(both, axis=0), second.shape)
