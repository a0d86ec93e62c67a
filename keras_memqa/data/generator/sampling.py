"""Drawing examples so that no story is told twice."""

from collections.abc import Callable

from keras_memqa.data.example import Example
from keras_memqa.errors import InputError

_ATTEMPTS = 10_000


def new_example(attempt: Callable[[], Example | None], told: set[str], complaint: str) -> Example:
    """The first example from `attempt` whose story is not in `told`, to which it is then added."""
    for _ in range(_ATTEMPTS):
        example = attempt()
        if example and example.context not in told:
            told.add(example.context)
            return example
    raise InputError(complaint)
