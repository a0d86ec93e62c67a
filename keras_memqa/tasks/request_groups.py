"""Answering a batch group by group, so that one huge request does not pad all the others to its size."""

from collections.abc import Callable

import tensorflow as tf

from keras_memqa.tasks.batching import Tensors

_MOST_ROWS = 128


def in_groups(respond: Callable[[Tensors], Tensors], request: Tensors, usual: dict[str, int]) -> Tensors:
    """`respond(request)`, whose outputs must have fixed widths.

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
        return group + 1, {name: tf.concat([done[name], response[name]], axis=0) for name in done}

    outputs = traced.structured_outputs
    _, done = tf.while_loop(
        lambda group, _: group < tf.size(starts),
        answer,
        (0, {name: tf.zeros([0, *output.shape[1:]], output.dtype) for name, output in outputs.items()}),
        shape_invariants=(tf.TensorShape([]), {name: output.shape for name, output in outputs.items()}),
        parallel_iterations=1,
    )
    back = tf.math.invert_permutation(order)
    return {name: tf.gather(column, back) for name, column in done.items()}
