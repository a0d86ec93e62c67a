"""Gated passes along many sequences laid end to end, without a loop over their positions."""

import contextlib
from collections.abc import Callable, Iterator
from contextvars import ContextVar
from typing import Any

from keras import ops

from keras_memqa.layers._common import Tensor

# From `keep` and `write` to `state[t] = keep[t] state[t - 1] + write[t]`.
Solver = Callable[[Tensor, Tensor], Tensor]
_solver: ContextVar[Solver | None] = ContextVar("solver", default=None)


@contextlib.contextmanager
def solved_by(solver: Solver) -> Iterator[None]:
    """Inside, `passed_on` leaves the recurrence to a backend's own op, and need not have a gradient.

    `keras.ops` has no such op. Without XLA, the loop that stands in for it is dozens of ops a round.
    """
    token = _solver.set(solver)
    try:
        yield
    finally:
        _solver.reset(token)


def _delayed(values: Tensor) -> Tensor:
    """`(time, heads, dim)` values one step later, after zeros."""
    return ops.pad(values, [[1, 0], [0, 0], [0, 0]])[:-1]


def reversed_links(continues: Tensor) -> Tensor:
    """`continues` for the same sequences in reversed time."""
    return _delayed(ops.flip(continues, 0))


def _by_solver(solver: Solver, keep: Tensor, write: Tensor, continues: Tensor, direction: int) -> Tensor:
    if direction == 1:
        return _delayed(solver(keep * continues, write)) * continues
    heard = _by_solver(solver, ops.flip(keep, 0), ops.flip(write, 0), reversed_links(continues), 1)
    return ops.flip(heard, 0)


def _rolled(values: Tensor, steps: Any) -> Tensor:
    return ops.roll(values, [steps], [0])  # outside a list, a tensor is refused


def _by_doubling(keep: Tensor, write: Tensor, continues: Tensor, direction: int) -> Tensor:
    """Each round doubles how far a state has heard, until nothing is kept that far.

    What rolls round from the far end is multiplied by a 0, since nothing reaches a sequence's start.
    """

    def reaches_further(step: Tensor, keep: Tensor, state: Tensor) -> Tensor:
        return ops.max(keep) > 0

    def double(step: Tensor, keep: Tensor, state: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        return step + step, keep * _rolled(keep, step), state + keep * _rolled(state, step)

    reached = continues if direction == 1 else _rolled(continues, -1)
    start = (_rolled(keep, direction) * reached, _rolled(write, direction) * reached)
    return ops.while_loop(reaches_further, double, (ops.convert_to_tensor(direction, "int32"), *start))[2]


def _upstream(args: tuple[Tensor, ...], upstream: Tensor | None) -> Tensor:
    return args[0] if upstream is None else upstream


def passed_on(keep: Tensor, write: Tensor, continues: Tensor, direction: int) -> Tensor:
    """What reaches each position from those before it (`direction=1`) or after it (`-1`).

    `h[t] = keep[u] h[u] + write[u]` with `u = t - direction`, or 0 at the edge of a sequence.
    The gradient is the same pass run the other way. So the loop stores nothing, and its length
    may depend on the data, also under XLA.

    Args:
        keep: `(time, heads, 1)`, 0 to 1.
        write: `(time, heads, dim)`.
        continues: `(time, heads or 1, 1)`; 0 where a sequence starts, else 1.
    """
    solver = _solver.get()
    if solver:
        return _by_solver(solver, keep, write, continues, direction)

    @ops.custom_gradient
    def scan(keep: Tensor, write: Tensor, continues: Tensor) -> Any:
        heard = _by_doubling(keep, write, continues, direction)

        def gradient(*args: Tensor, upstream: Tensor | None = None) -> tuple[Tensor, Tensor, None]:
            of_write = _by_doubling(keep, _upstream(args, upstream), continues, -direction)
            return ops.sum(of_write * heard, axis=-1, keepdims=True), of_write, None

        return heard, gradient

    return scan(keep, write, continues)


def reordered(values: Tensor, order: Tensor, inverse: Tensor) -> Tensor:
    """`values[order]`. Its gradient is a gather by `inverse`, which is far cheaper than a scatter."""

    @ops.custom_gradient
    def permute(values: Tensor, order: Tensor, inverse: Tensor) -> Any:
        def gradient(*args: Tensor, upstream: Tensor | None = None) -> tuple[Tensor, None, None]:
            return ops.take(_upstream(args, upstream), inverse, axis=0), None, None

        return ops.take(values, order, axis=0), gradient

    return permute(values, order, inverse)
