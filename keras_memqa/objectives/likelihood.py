"""Probabilities over padded choices, of which several may be right or may stand for the same thing."""

from keras import ops

from keras_memqa.tensors.types import Tensor

IMPOSSIBLE = -1e9


def masked_logits(logits: Tensor, real: Tensor) -> Tensor:
    """The logits in float32, with padding ruled out."""
    return ops.where(real, ops.cast(logits, "float32"), IMPOSSIBLE)


def log_sum(log_probabilities: Tensor, chosen: Tensor) -> Tensor:
    """The log of the total probability of the chosen entries along the last axis."""
    return ops.logsumexp(ops.where(chosen, log_probabilities, IMPOSSIBLE), axis=-1)


def any_right_loss(log_likelihoods: Tensor, right: Tensor) -> Tensor:
    """Minus the log probability of giving any right answer; 0 where the model can give none."""
    total = log_sum(log_likelihoods, right)
    return ops.where(total < IMPOSSIBLE / 2, 0.0, -total)  # this way round, a NaN shows


def take_by_row(values: Tensor, places: Tensor) -> Tensor:
    """For `(batch, n, ...)` values and `(batch, ...)` places, each row's values at its own places."""
    batch, width, *inner = ops.shape(values)
    row_starts = ops.arange(batch, dtype="int32") * width
    row_starts = ops.reshape(row_starts, (-1, *[1] * (len(places.shape) - 1)))
    return ops.take(ops.reshape(values, (batch * width, *inner)), row_starts + places, axis=0)


def pool_by_id(ids: Tensor, values: Tensor) -> Tensor:
    """For each choice, `(batch, choices, ...)`, the total over its row's choices with the same id."""
    batch, width, *inner = ops.shape(values)
    groups = _groups(ids)
    flat = ops.reshape(values, (batch * width, *inner))
    totals = ops.segment_sum(flat, ops.reshape(groups, (-1,)), num_segments=batch * width)
    return ops.take(totals, groups, axis=0)


def _groups(ids: Tensor) -> Tensor:
    """A number for each distinct id of each row. By sorting, since XLA cannot compile `unique`."""
    batch, width = ops.shape(ids)
    row_starts = ops.arange(batch, dtype="int32")[:, None] * width
    order = row_starts + ops.argsort(ids, axis=1)
    in_order = ops.take(ops.reshape(ids, (-1,)), order, axis=0)
    is_new = ops.cast(ops.not_equal(in_order[:, 1:], in_order[:, :-1]), "int32")
    group_in_order = row_starts + ops.cumsum(ops.pad(is_new, [(0, 0), (1, 0)]), axis=1)
    groups = ops.scatter(ops.reshape(order, (-1, 1)), ops.reshape(group_in_order, (-1,)), (batch * width,))
    return ops.reshape(groups, (batch, width))
