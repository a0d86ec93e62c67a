"""Cells that hold several values."""

import re
from collections.abc import Collection

from keras_memqa.data.example import comparable
from keras_memqa.knowledge.table.headings import DESCRIBING, words_of

_SEPARATOR = re.compile(r"[;|\n]|(?<!\d),|,(?!\d)")
_QUOTED = r"""(?:'[^'\\]*'|"[^"\\]*")"""
_BRACKETED = re.compile(rf"\[(?:{_QUOTED}(?:, ?{_QUOTED})*)?\]")  # as pandas and JSON write a list


def split_lists(
    cells: Collection[str], heading: str, always: bool = False
) -> dict[str, tuple[str, ...]] | None:
    """Each distinct cell's values, or None if the column holds no lists.

    It does if most parts of its cells also stand alone or change places, which `Smith, Jones Ltd.` and
    `Paris, France` do not. Under a plural heading, a fifth of them is enough.
    """
    if cells and all(map(_BRACKETED.fullmatch, cells)):
        return {cell: tuple(part[1:-1] for part in re.findall(_QUOTED, cell)) for cell in cells}
    if always:
        return {cell: _parts(cell) for cell in cells}
    separated = {cell: _parts(cell) for cell in filter(_SEPARATOR.search, cells)}
    lists = [[comparable(part) for part in parts] for parts in separated.values() if len(parts) > 1]
    if not lists:
        return None
    recurring = {comparable(cell) for cell in cells if cell not in separated}
    recurring |= {parts[0] for parts in lists} & {parts[-1] for parts in lists}
    listed = [part for parts in lists for part in parts]
    is_plural = bool(re.search(r"(?i)[^siu]s$", heading)) and DESCRIBING.isdisjoint(words_of(heading))
    if sum(part in recurring for part in listed) <= len(listed) * (0.2 if is_plural else 0.5):
        return None
    values: dict[str, tuple[str, ...]] = {cell: (cell,) for cell in cells}
    for cell, parts in separated.items():
        if is_plural or not recurring.isdisjoint(map(comparable, parts)):
            values[cell] = parts
    return values


def _parts(cell: str) -> tuple[str, ...]:
    return tuple(filter(None, map(str.strip, _SEPARATOR.split(cell))))
