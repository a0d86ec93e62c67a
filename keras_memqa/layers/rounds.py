"""How many rounds `LinkedMemory` takes with `most_rounds`: by chance in training, else until it settles."""

from collections.abc import Callable

import keras
from keras import ops

from keras_memqa.layers._common import Tensor
from keras_memqa.layers.token_grid import TokenGrid

# From the tokens' states, `(tokens, dim)`, to the next ones.
Round = Callable[[Tensor], Tensor]

# Half of the training batches start with 1 to this many rounds that pass no gradient.
_MOST_WARM_ROUNDS = 8
# The weight in the loss of the tokens' mean squared change in the last round.
_SETTLING = 0.05
# A story has settled when no token's mean squared change in a round is above this.
_SETTLED = 0.1
# A story's tokens times its further rounds stay below this, which bounds the time that it can take.
_MOST_TOKEN_ROUNDS = 1_000_000


def warmed_up(one_round: Round, first_state: Tensor, seed: keras.random.SeedGenerator) -> Tensor:
    """The state after a random number of rounds, with the gradient of the first one."""
    drawn = keras.random.uniform((), 1 - _MOST_WARM_ROUNDS, 1 + _MOST_WARM_ROUNDS, "float32", seed)
    rounds = ops.cast(ops.floor(drawn), "int32")

    def one_more(done: Tensor, state: Tensor) -> tuple[Tensor, Tensor]:
        return done + 1, one_round(state)

    start = (ops.convert_to_tensor(0, "int32"), first_state)
    _, state = ops.while_loop(lambda done, _: done < rounds, one_more, start)
    return first_state + ops.stop_gradient(state - first_state)


def settling_loss(before: Tensor, after: Tensor, grid: TokenGrid) -> Tensor:
    change = ops.sum(_squared_change(before, after, grid))
    return _SETTLING * change / ops.maximum(ops.sum(ops.cast(grid.real, "float32")), 1)


def rounds_left(grid: TokenGrid, done: int, most: int) -> Tensor:
    """`(batch, 1, 1)`: how many more each story may take."""
    sentences = ops.sum(ops.cast(grid.by_example(grid.has_words), "int32"), axis=1, keepdims=True)
    tokens = ops.sum(ops.cast(grid.by_example(grid.real), "int32"), axis=1, keepdims=True)
    left = ops.minimum(sentences, most) - done
    return ops.minimum(left, _MOST_TOKEN_ROUNDS // ops.maximum(tokens, 1))


def settled(one_round: Round, before: Tensor, state: Tensor, grid: TokenGrid, left: Tensor) -> Tensor:
    """The state after further rounds. Each story stops by itself, so that its batch makes no difference."""

    def unless_settled(left: Tensor, before: Tensor, after: Tensor) -> Tensor:
        change = grid.by_example(_squared_change(before, after, grid))
        return ops.where(ops.max(change, axis=1, keepdims=True) > _SETTLED, left, 0)

    def one_more(left: Tensor, state: Tensor) -> tuple[Tensor, Tensor]:
        after = ops.where(left > 0, grid.by_example(one_round(state)), grid.by_example(state))
        after = ops.reshape(after, ops.shape(state))
        return unless_settled(left - 1, state, after), after

    start = (unless_settled(left, before, state), state)
    return ops.while_loop(lambda left, _: ops.max(left) > 0, one_more, start)[1]


def _squared_change(before: Tensor, after: Tensor, grid: TokenGrid) -> Tensor:
    """`(tokens, 1)`: the mean squared difference of two states, as a round would read them."""
    difference = ops.cast(grid.normalised(after) - grid.normalised(before), "float32")
    return ops.mean(ops.square(difference), axis=-1, keepdims=True)
