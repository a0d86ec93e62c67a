"""One column's distinct cells, and what they say about it."""

import re
from collections.abc import Hashable, Sequence
from functools import cached_property
from typing import Any

import numpy as np

from keras_memqa.knowledge.programs.amounts import amounts_of
from keras_memqa.knowledge.programs.bounds import YEAR
from keras_memqa.knowledge.programs.store import NO_AMOUNT, Trait
from keras_memqa.knowledge.table import Column
from keras_memqa.knowledge.table.headings import IDENTIFYING, words_of

_NOTHING = {"", "none", "no", "nil", "nothing", "0"}
_BESIDE_A_NAME = re.compile(
    r"(?i)^the |,? (?:& )?(?:inc|ltd|llc|plc|corp|corporation|co|company|limited|gmbh|ag)\b\.?| ?\(.*\)$"
)
_BETWEEN_PARTS = re.compile(r"[;\n]|,(?!\d)| / ")
_LONGEST_WITH_PARTS = 100
_FEW_VALUES = 12
_LONG_TEXT = 40
_DISTINCT = 0.9


class Entries:
    """A column by its distinct cells, of which the first is the empty one.

    Attributes:
        texts: The cells, and after them any items of lists that are no cells of their own.
        codes: Each row's entry.
    """

    def __init__(self, column: Column) -> None:
        self.column = column
        self.codes, rows = _numbered(column.cells)
        self._values: list[Any] = [None, *map(column.values.__getitem__, rows)]
        # Two files may write different days or numbers alike. Then a cell is distinct by its value too.
        if column.kind in ("date", "number") and not self._has_every_value():
            pairs = zip(column.cells, column.values, strict=True)
            self.codes, rows = _numbered([(cell, value) if cell else "" for cell, value in pairs])
            self._values = [None, *map(column.values.__getitem__, rows)]
        self.texts = ["", *map(column.cells.__getitem__, rows)]
        if column.kind == "list":
            cells = set(self.texts)
            items = dict.fromkeys(item for value in self._values for item in value or () if item not in cells)
            self.texts += items
            self._values += [(item,) for item in items]
        self.amounts = amounts_of(column.kind, self.texts, self._values)

    def _has_every_value(self) -> bool:
        return list(map(self._values.__getitem__, self.codes.tolist())) == self.column.values

    @property
    def is_numeric(self) -> bool:
        """Whether its cells are numbers or dates, which are found by their amounts and not by their words."""
        return bool(self.amounts.traits & (Trait.NUMBER | Trait.DATE))

    @cached_property
    def numbers(self) -> np.ndarray:
        """The entries' numbers, or their dates' years."""
        amounts = self.amounts.values[self.amounts.values != NO_AMOUNT]
        return amounts // YEAR if self.amounts.traits & Trait.HAS_DATES else amounts / 10**self.amounts.scale

    @cached_property
    def distinct_share(self) -> float:
        """The number of different cells, over that of filled ones."""
        return (len(self.texts) - 1) / max(int(np.count_nonzero(self.codes)), 1)

    def traits(self) -> Trait:
        """Those that the column has by itself."""
        words = words_of(self.column.heading)
        is_called_id = not IDENTIFYING.isdisjoint(words[:1] + words[-1:]) and "of" not in words
        sample = self.texts[1:200]
        holds = {
            Trait.IDENTIFIER: is_called_id,
            Trait.DISTINCT: self.distinct_share > _DISTINCT,
            Trait.FEW_VALUES: len(self.texts) <= _FEW_VALUES and self.distinct_share < 0.7,
            Trait.HAS_BLANKS: not self.codes.all(),
            Trait.LONG_TEXT: sum(map(len, sample)) > _LONG_TEXT * len(sample),
        }
        if len(self.numbers):
            holds |= self._traits_of_numbers()
        traits = self.amounts.traits
        for trait, does_hold in holds.items():
            if does_hold:
                traits |= trait
        return traits

    def _traits_of_numbers(self) -> dict[Trait, bool]:
        low, high = self.numbers.min(), self.numbers.max()
        is_number = not self.amounts.traits & (Trait.HAS_DATES | Trait.FLAG)
        is_whole = is_number and self.amounts.scale == 0
        by_row = self.amounts.values[self.codes[self.codes > 0]]
        return {
            Trait.WHOLE_NUMBERS: is_whole,
            Trait.YEARS: is_whole and low >= 1000 and 1500 < high < 2100,
            Trait.FRACTIONS: is_number and not is_whole and low >= -1 and high <= 1 and not self.column.unit,
            Trait.FLAG: is_whole and self.is_numeric and (low, high) == (0, 1),
            Trait.RISING: len(by_row) > 2 and bool((np.diff(by_row) >= 0).all()),
        }

    def is_nothing(self) -> np.ndarray:
        """Whether each entry is empty, zero, false or a word such as "none"."""
        is_zero = self.amounts.values == 0
        if self.is_numeric:
            is_zero[0] = True
            return is_zero
        says_nothing = np.array([text.lower() in _NOTHING for text in self.texts])
        return says_nothing | is_zero if self.column.kind == "flag" else says_nothing

    def items(self) -> tuple[np.ndarray, np.ndarray]:
        """How many items each entry lists, and those items. Spellings of one value are one item."""
        if self.is_numeric or self.column.kind == "flag":
            values = self.amounts.values
            _, first, same = np.unique(values, return_index=True, return_inverse=True)
            items = np.where(values == NO_AMOUNT, np.arange(len(values)), first[same])
            return np.minimum(np.arange(len(values)), 1), items[1:]
        spellings: dict[str, int] = {}
        firsts = [spellings.setdefault(text.casefold(), entry) for entry, text in enumerate(self.texts)]
        if self.column.kind != "list":
            return np.minimum(np.arange(len(firsts)), 1), np.array(firsts[1:], "int64")
        # An item that a cell lists twice must not count its row twice.
        lists = [dict.fromkeys(spellings[item.casefold()] for item in value or ()) for value in self._values]
        return np.array(list(map(len, lists))), np.array([item for items in lists for item in items], "int64")

    def worded(self) -> np.ndarray:
        """The entries that are found by their words: all but the numbers and dates."""
        is_text = (self.amounts.values == NO_AMOUNT) | (not self.is_numeric)
        return np.flatnonzero(is_text[1:]) + 1

    def other_names(self, names_rows: bool) -> list[tuple[str, int]]:
        """Each entry's other names: its list's items, "Paris" for "Paris, France", a firm without Inc."""
        if self.is_numeric:
            return []
        if self.column.kind == "list":
            return [(item, entry) for entry, value in enumerate(self._values) for item in value or ()]
        names = []
        for entry, text in enumerate(self.texts):
            if " " in text and len(text) < _LONGEST_WITH_PARTS:
                parts = [] if names_rows else _BETWEEN_PARTS.split(text)
                names += [(name, entry) for name in {_BESIDE_A_NAME.sub("", text), *parts} if name != text]
        return names


def _numbered(cells: Sequence[Hashable]) -> tuple[np.ndarray, list[int]]:
    """Each cell's entry, of which the empty cell's is 0, and for each later entry a row that has it."""
    entries: dict[Hashable, int] = {"": 0}
    codes = np.fromiter((entries.setdefault(cell, len(entries)) for cell in cells), "int32", len(cells))
    rows = np.zeros(len(entries), "int64")
    rows[codes] = np.arange(len(cells))
    return codes, rows[1:].tolist()
