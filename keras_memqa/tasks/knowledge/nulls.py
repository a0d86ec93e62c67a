"""Why there is no answer, in words."""

from functools import cached_property
from typing import Any

import numpy as np

from keras_memqa.errors import some_of
from keras_memqa.knowledge.graph.check import Reason
from keras_memqa.knowledge.graph.closest import ClosestNames
from keras_memqa.knowledge.graph.entity_kinds import listed_parts
from keras_memqa.knowledge.graph.index import Index

_RELATIONS_SHOWN = 12


class NullNotes:
    """Words for each `Reason` about an index."""

    def __init__(self, index: Index) -> None:
        self._index = index

    def note(self, response: dict[str, Any]) -> str:
        """For one row of `responses.response`."""
        blamed = response["blamed"].decode()
        match Reason(response["reason"]):
            case Reason.NO_NAME:
                return "The question holds no name that I know." + self._closest(
                    response["question"].decode()
                )
            case Reason.LONGER_NAME:
                name = response["blamed_name"].decode()
                return f'"{name}" is no name that I know.' + self._closest(
                    name, self._names[response["entity"]]
                )
            case Reason.OPERATOR:
                return (
                    f'I did not understand "{blamed}": I look things up, and do not compare, negate or count.'
                )
            case Reason.YES_OR_NO:
                return "I did not understand: I look things up, and do not answer yes or no."
            case Reason.SECOND_CONDITION:
                name = self._names[response["entity"]]
                return f'I did not understand "{blamed}" beside {name}: I look up one name at a time.'
            case Reason.PART_OF_OTHERS:
                return self._part_of_others(response["entity"], response["key"])
            case Reason.EMPTY:
                return self._empty(response["entity"], response["key"])
            case _:
                return self._not_understood(response["entity"])

    def _closest(self, text: str, *known: str) -> str:
        names = list(dict.fromkeys([*known, *self._closest_names.to(text)]))
        return f" The closest: {some_of(names)}." if names else ""

    def _part_of_others(self, entity: int, key: int) -> str:
        name = self._names[entity]
        values = np.unique(self._index.subject[self._index.key == key])
        longer = [
            self._names[value] for value in values if name.casefold() in listed_parts(self._names[value])
        ]
        return f"{name} is also a part of longer values, whose rows I would miss: {some_of(longer)}."

    def _empty(self, entity: int, key: int) -> str:
        name = self._names[entity]
        relation = self._index.relations[key]
        if relation.startswith("<"):
            under = some_of(self._relations_of(entity, "<"))
            note = f'Nothing has {name} under "{relation[1:]}".'
            return f"{note} I know it under: {under}." if under else note
        if not self._relations_of(entity, ">"):
            return f'I know {name} only as a value, with no "{relation[1:]}" of its own.'
        return f'{name} has nothing under "{relation[1:]}": that cell is empty.'

    def _not_understood(self, entity: int) -> str:
        name = self._names[entity]
        if not self._index.relations:
            return f"I did not understand what is asked about {name}, or found no sentence that tells it."
        note = f"I did not understand what is asked about {name}."
        relations = self._relations_of(entity, ">")
        return f"{note} I know its: {some_of(relations, _RELATIONS_SHOWN)}." if relations else note

    def _relations_of(self, entity: int, direction: str) -> list[str]:
        relations = [self._index.relations[key] for key in self._index.keys_of(entity)]
        return [relation[1:] for relation in relations if relation.startswith(direction)]

    @cached_property
    def _names(self) -> list[str]:
        return self._index.entity_names()

    @cached_property
    def _closest_names(self) -> ClosestNames:
        counts = self._index.link_counts
        return ClosestNames([name for name, count in zip(self._names, counts, strict=True) if count])
