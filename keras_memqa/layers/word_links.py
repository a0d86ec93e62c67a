"""The paths along which `LinkedMemory` passes messages."""

from keras import ops

from keras_memqa.layers._common import Tensor
from keras_memqa.layers.scan import passed_on, reordered, reversed_links

_PADDING_LAST = 2**31 - 1


def both_ways(continues: Tensor, heads: int) -> Tensor:
    """`continues` for `from_both_sides`: for the forward heads, then for the backward ones."""
    by_head = [ops.tile(links, (1, heads, 1)) for links in (continues, reversed_links(continues))]
    return ops.concatenate(by_head, axis=1)


def from_both_sides(values: Tensor, gates: Tensor, continues: Tensor) -> Tensor:
    """What the nearest open gates before and after each position wrote, `(time, 2 dim)`.

    `values` is `(time, dim)`. `gates` is `(time, 2 heads)`: each head carries a slice of the values.
    The backward heads run on reversed time, in the same pass.
    """
    dim = values.shape[-1]
    heads = gates.shape[-1] // 2
    gates = _later_half_reversed(gates)[..., None]
    values = ops.concatenate([values, ops.flip(values, 0)], axis=1)
    values = ops.reshape(values, (-1, 2 * heads, dim // heads))
    heard = passed_on(1 - gates, values * gates, continues, 1)
    return _later_half_reversed(ops.reshape(heard, (-1, 2 * dim)))


def _later_half_reversed(columns: Tensor) -> Tensor:
    first, second = ops.split(columns, 2, axis=1)
    return ops.concatenate([first, ops.flip(second, 0)], axis=1)


class WordLinks:
    """A batch's tokens sorted by example, word and time, so that each word's occurrences form one run.

    Args:
        words: `(batch, tokens)` ids, 0 on padding.

    Attributes:
        continues: `(batch * tokens, 1, 1)`, sorted: 0 where a run starts, else 1.
    """

    def __init__(self, words: Tensor) -> None:
        batch, tokens = ops.shape(words)
        words = ops.where(words > 0, words, _PADDING_LAST)
        order = ops.cast(ops.argsort(words, axis=1), "int32")
        inverse = ops.cast(ops.argsort(order, axis=1), "int32")
        first_row = ops.arange(batch, dtype="int32")[:, None] * tokens
        self._order = ops.reshape(first_row + order, (-1,))
        self._inverse = ops.reshape(first_row + inverse, (-1,))

        word = ops.reshape(ops.take(words, self._order), (batch, tokens))
        word_before = ops.pad(word, [[0, 0], [1, 0]])[:, :-1]
        # Each token of padding is a run of its own, and so hears nothing.
        continues = ops.reshape(ops.logical_and(word == word_before, word < _PADDING_LAST), (-1,))
        self.continues = ops.cast(continues, "float32")[:, None, None]
        self._run = ops.cumsum(1 - ops.cast(continues, "int32")) - 1

    def by_word(self, values: Tensor) -> Tensor:
        return reordered(values, self._order, self._inverse)

    def by_time(self, values: Tensor) -> Tensor:
        return reordered(values, self._inverse, self._order)

    def of_others(self, values: Tensor) -> Tensor:
        """For sorted `(time, dim)` values, the sum over the word's other occurrences."""
        exact = ops.cast(values, "float32")
        totals = ops.segment_sum(exact, self._run, ops.shape(values)[0])
        return ops.cast(ops.take(totals, self._run, axis=0) - exact, values.dtype)
