"""Moving a weight's entries to their new ids, and making room for those that had none."""

from collections.abc import Sequence
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import ArrayLike

NEW = -1

# By a weight's `id`, which of its entries training has yet to see.
NewEntries = dict[int, np.ndarray]


class Renumbering(NamedTuple):
    """An axis before and after growth.

    Attributes:
        old_ids: For each id, the one that it had, or `NEW`.
        old_size: How many there were.
    """

    old_ids: np.ndarray
    old_size: int

    @classmethod
    def of_texts(cls, old: Sequence[str], new: Sequence[str]) -> Self:
        id_of = {text: number for number, text in enumerate(old)}
        return cls(np.array([id_of.get(text, NEW) for text in new], int), len(old))

    @classmethod
    def appending(cls, old_size: int, size: int) -> Self:
        ids = np.arange(size)
        return cls(np.where(ids < old_size, ids, NEW), old_size)

    def lowest(self, old_size: int, size: int) -> Self:
        """For an axis that holds only the first ids."""
        old_ids = self.old_ids[:size]
        return type(self)(np.where(old_ids < old_size, old_ids, NEW), old_size)

    @property
    def size(self) -> int:
        return len(self.old_ids)

    @property
    def is_change(self) -> bool:
        return not np.array_equal(self.old_ids, np.arange(self.old_size))


class Weight(NamedTuple):
    """A weight's values, and in the same shape whether training has yet to see each."""

    values: np.ndarray
    is_new: np.ndarray

    @classmethod
    def of(cls, values: np.ndarray, is_new: np.ndarray | None = None) -> Self:
        """By default all of it is trained."""
        return cls(values, np.zeros(values.shape, bool) if is_new is None else is_new)

    def along(self, axis: int, ids: Renumbering, start: ArrayLike = 0.0) -> Self:
        """With that axis renumbered. New entries take `start`, which is broadcast to the result."""
        shape = [1 for _ in self.values.shape]
        shape[axis] = ids.size
        is_added = (ids.old_ids == NEW).reshape(shape)
        values = np.where(is_added, start, np.take(self.values, ids.old_ids, axis))
        return type(self)(
            values.astype(self.values.dtype), is_added | np.take(self.is_new, ids.old_ids, axis)
        )

    def with_answers(self, ids: Renumbering, handicap: float = 0.0) -> Self:
        """For a kernel or a bias whose last axis is a softmax's.

        A new answer's logit is the mean of the others, less the bias's `handicap`, so it is never the best.
        """
        return self.along(-1, ids, self.values.mean(axis=-1, keepdims=True) - handicap)

    def reshaped(self, *shape: int) -> Self:
        return type(self)(self.values.reshape(shape), self.is_new.reshape(shape))
