"""`LinkedMemory`'s attention scores, from its gates along words."""

from keras import ops

from keras_memqa.layers._common import Tensor
from keras_memqa.layers.scan import passed_on
from keras_memqa.layers.token_grid import TokenGrid


def heard_by_query(word_gates: list[Tensor], grid: TokenGrid) -> Tensor:
    """`(batch, rounds, slots)`: what the query heard of each fact, over the most possible.

    `word_gates` has each round's `(tokens, 2 heads)`, sorted by word.
    """
    rounds = len(word_gates)
    heads = word_gates[0].shape[-1] // 2
    # The query comes last, so only the forward heads reach it.
    forward = [ops.cast(gates[:, :heads], "float32") for gates in word_gates]
    # One more head, which is always open, measures the most in the same pass.
    always_open = ops.ones_like(grid.in_story)
    shares = _shares_of_query(ops.concatenate([always_open, *forward], axis=-1), grid)
    shares = grid.of_facts(shares, 1 + rounds * heads)
    most, by_head = ops.split(ops.sum(shares, axis=2), [1], axis=-1)

    by_round = ops.mean(ops.reshape(by_head, (grid.batch, -1, rounds, heads)), axis=-1)
    scores = by_round / ops.maximum(ops.sum(most, axis=1, keepdims=True), 1e-9)
    return ops.swapaxes(scores, 1, 2)


def _shares_of_query(gates: Tensor, grid: TokenGrid) -> Tensor:
    """For gates `(tokens, heads)` sorted by word, each token's share of what the query hears, by time."""
    gates = (gates * grid.in_story)[..., None]
    rarity = grid.in_query / ops.maximum(grid.story_count, 1)
    # Sent back from the query's tokens, it fades at each gate as a message does on its way there.
    sent_back = rarity[:, None] * ops.ones_like(gates)
    reached = passed_on(1 - gates, sent_back, grid.links.continues, -1)
    return grid.links.by_time((gates * reached)[..., 0])
