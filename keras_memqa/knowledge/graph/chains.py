"""Finding the chains of keys that lead from a question's entity to its answers."""

import functools
from collections import Counter
from collections.abc import Iterator, Sequence, Set
from typing import NamedTuple

from keras_memqa.knowledge.graph.index import Index

MAX_HOPS = 3
# A chain does not go on through a key with more values than this.
_FREQUENT = 500
# The F1 from which a reading counts as giving the answers, and below which a long one is mere chance.
_EXPLAINS = 0.9
_CHANCE = 0.2


class Reading(NamedTuple):
    """One way to understand a question.

    Attributes:
        entity: Where it starts.
        keys: What it follows.
        returns: Whether the start may be reached again; None where that makes no difference.
    """

    entity: int
    keys: tuple[int, ...]
    returns: bool | None = None


class ChainSearch:
    """Explains answers by the knowledge, so that a model can learn its hops from answers alone."""

    def __init__(self, index: Index) -> None:
        self.index = index
        self._values = functools.lru_cache(200_000)(index.values_by_key)
        self._step = functools.lru_cache(5_000)(self._uncached_step)

    def best(self, entities: Sequence[int], answers: Set[int], hops: int) -> tuple[float, list[Reading]]:
        """The highest F1 of any reading's values against the answers, and the readings that have it."""
        scored = [pair for entity in dict.fromkeys(entities) for pair in self._scored(entity, answers, hops)]
        best = max((score for score, _ in scored), default=0.0)
        readings = [reading for score, reading in scored if self._is_kept(score, best)]
        # A chain that is as good whether it returns or not says nothing about returning.
        variants = Counter((reading.entity, reading.keys) for reading in readings)
        merged = [
            reading._replace(returns=None) if variants[reading.entity, reading.keys] > 1 else reading
            for reading in readings
        ]
        return best, list(dict.fromkeys(merged))

    def explaining(self, entities: Sequence[int], answers: Set[int], hops: int) -> list[Reading]:
        """The best readings, if they give the answers and hardly anything else."""
        score, readings = self.best(entities, answers, hops)
        return readings if score > _EXPLAINS else []

    def _is_kept(self, score: float, best: float) -> bool:
        return score == best

    def needed_hops(self, questions: Sequence[tuple[Sequence[int], Set[int]]]) -> int:
        """The length of the longest chain that several questions need, and no shorter one serves."""
        needed: Counter[tuple[int, ...]] = Counter()
        for entities, answers in questions:
            for hops in range(1, MAX_HOPS + 1):
                readings = self.explaining(entities, answers, hops)
                if readings:
                    needed.update({reading.keys for reading in readings})
                    break
        often = max(2, len(questions) // 100)
        return max((len(keys) for keys, count in needed.items() if count >= often), default=1)

    def _scored(self, start: int, answers: Set[int], hops: int) -> Iterator[tuple[float, Reading]]:
        for key, values in self._values(start).items():
            if not values.isdisjoint(answers):
                yield _f1(values, answers), Reading(start, (key,))
        if hops == 1:
            return
        # The last hop is only followed from where a step back from some answer lands.
        near_answers: set[int] = set()
        for answer in list(answers)[:3]:
            near_answers.update(*self._values(answer).values())
        too_many = 50 + 5 * len(answers)
        for returns in (False, True):
            for keys, reached in self._prefixes(start, hops - 1, returns):
                last_keys = {
                    key
                    for entity in list(near_answers & reached)[:20]
                    for key, values in self._values(entity).items()
                    if key < self.index.common_keys and not values.isdisjoint(answers)
                }
                for key in sorted(last_keys):
                    values = self._follow(reached, key, too_many)
                    if not returns:
                        values.discard(start)
                    score = _f1(values, answers)
                    if score > _CHANCE:
                        yield score, Reading(start, (*keys, key), returns)

    def _prefixes(self, start: int, length: int, returns: bool) -> Iterator[tuple[tuple[int, ...], Set[int]]]:
        for key, values in self._values(start).items():
            yield (key,), values
            if length > 1:
                for second, reached in self._step(start, key).items():
                    yield (key, second), reached if returns or start not in reached else reached - {start}

    def _uncached_step(self, start: int, key: int) -> dict[int, set[int]]:
        """Where each key leads from this key's values. Very frequent entities are not gone through."""
        found: dict[int, set[int]] = {}
        middle = self._values(start)[key]
        for entity in middle if len(middle) <= _FREQUENT else ():
            for second, values in self._values(entity).items():
                if second < self.index.common_keys and len(values) <= _FREQUENT:
                    found.setdefault(second, set()).update(values)
        return found

    def _follow(self, entities: Set[int], key: int, too_many: int) -> set[int]:
        found: set[int] = set()
        for entity in entities:
            values = self._values(entity).get(key, ())
            if max(len(found), len(values)) > too_many:
                return set()
            found.update(values)
        return found


class WindowSearch(ChainSearch):
    """In documents each key has one value, so every key that gives an answer is right, and none goes on."""

    def _is_kept(self, score: float, best: float) -> bool:
        return True

    def explaining(self, entities: Sequence[int], answers: Set[int], hops: int) -> list[Reading]:
        return self.best(entities, answers, hops)[1]

    def needed_hops(self, questions: Sequence[tuple[Sequence[int], Set[int]]]) -> int:
        return 1


def _f1(values: Set[int], answers: Set[int]) -> float:
    return 2 * len(values & answers) / (len(values) + len(answers))
