"""What the facts as a whole tell of each entity, as a flag for each."""

import re
from dataclasses import dataclass

import numpy as np

from keras_memqa.knowledge.graph.index import FactIndex

_CATEGORY_SHARE = 0.02
_FEW = 1000


@dataclass(frozen=True)
class EntityKinds:
    """A flag for each entity, as the function of that name describes it."""

    is_category: np.ndarray
    is_one_of_few: np.ndarray
    is_plain_number: np.ndarray
    is_part_of_others: np.ndarray


def entity_kinds(index: FactIndex) -> EntityKinds:
    def derive() -> EntityKinds:
        return EntityKinds(
            is_category=_is_category(index),
            is_one_of_few=_is_one_of_few(index),
            is_plain_number=_is_plain_number(index),
            is_part_of_others=_is_part_of_others(index),
        )

    return index.derived.get("kinds", EntityKinds, derive)


def _is_category(index: FactIndex) -> np.ndarray:
    """It is the value of so many rows that it means them, even if it is spelled like an ordinary word."""
    is_forward = index.is_forward[index.key]
    row_count = len(np.unique(index.subject[is_forward]))
    rows_with_it = np.bincount(index.value[is_forward], minlength=index.names.count)
    return rows_with_it >= _CATEGORY_SHARE * row_count


def _is_one_of_few(index: FactIndex) -> np.ndarray:
    """It has a key that few entities have, so that a word is seldom its name by chance."""
    if index.key_count > _FEW:
        return np.zeros(index.names.count, bool)  # in an open set of relations, most have few entities
    entity, key = index.entity_keys()
    flags = np.zeros(index.names.count, bool)
    flags[entity[np.bincount(key)[key] <= _FEW]] = True
    return flags


def _is_plain_number(index: FactIndex) -> np.ndarray:
    """It is a number without a unit."""
    return np.array([bool(re.fullmatch(r"-?[\d.,]+", name)) for name in index.entity_names()])


def _is_part_of_others(index: FactIndex) -> np.ndarray:
    """A relation has it as a value, and also in a list or an address that was not split."""
    names = index.entity_names()
    is_listing = np.array([bool(listed_parts(name)) for name in names])
    is_backward = ~index.is_forward[index.key]
    listings = is_backward & is_listing[index.subject]
    pairs = set(zip(index.subject[listings].tolist(), index.key[listings].tolist(), strict=True))
    parts = sorted({(part, key) for entity, key in pairs for part in listed_parts(names[entity])})

    entity = np.array(index.names.find([part for part, _ in parts]), "int64")
    codes = entity * index.key_count + np.array([key for _, key in parts], "int64")
    has_that_key = np.isin(codes, index.link_codes())
    flags = np.zeros(index.names.count, bool)
    flags[entity[has_that_key]] = True
    return flags


def listed_parts(name: str) -> list[str]:
    """What a name lists with commas or semicolons, in lower case; nothing if it has none."""
    parts = re.split(r"[,;] ", name.casefold())
    return parts if len(parts) > 1 else []
