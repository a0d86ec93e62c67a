"""A linear recurrence as one op, for graphs that need neither a gradient nor XLA."""

import tensorflow as tf


def solve_recurrence(keep: tf.Tensor, write: tf.Tensor) -> tf.Tensor:
    """`state[t] = keep[t] state[t - 1] + write[t]`, which is a bidiagonal system of equations for each head.

    Args:
        keep: `(time, heads, 1)`, 0 to 1, and 0 at the first position.
        write: `(time, heads, dim)`.
    """
    below = _transposed(-tf.cast(keep, tf.float32), [1, 2, 0])
    # `(heads, 3, time)`: zeros above the diagonal, ones on it, and then what is below it.
    diagonals = tf.pad(below, [[0, 0], [2, 0], [0, 0]]) + tf.constant([[0.0], [1.0], [0.0]])
    by_head = _transposed(tf.cast(write, tf.float32), [1, 0, 2])
    state = tf.raw_ops.TridiagonalSolve(diagonals=diagonals, rhs=by_head, partial_pivoting=False)
    return tf.cast(_transposed(state, [1, 0, 2]), write.dtype)


def _transposed(values: tf.Tensor, axes: list[int]) -> tf.Tensor:
    """As integers, since floats go to oneDNN, which takes longer to prepare than a small tensor to move."""
    return tf.bitcast(tf.transpose(tf.bitcast(values, tf.uint32), axes), tf.float32)
