"""What the readers of all the published sets share."""

import json
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from keras_memqa.knowledge import Table
from pretraining.tables.scenes import table_of

Record = dict[str, Any]
Cell = str | int | float | bytes | None


def records(path: Path) -> list[Record]:
    """Those of a file of JSON lines."""
    with open(path, encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


def grouped(items: Sequence[Record], key: str) -> dict[str, list[Record]]:
    """By their values for `key`, in the order in which those first appear."""
    groups = defaultdict(list)
    for item in items:
        groups[item[key]].append(item)
    return groups


def plain_table(name: str, header: Sequence[str], rows: Sequence[Sequence[Cell]]) -> Table:
    """With every row and column as it stands. An empty or repeated heading gets its column's number."""
    headings = []
    for place, heading in enumerate(header):
        is_usable = heading and heading not in header[:place]
        headings.append(heading if is_usable else f"{heading} {place + 1}")
    columns = [list(map(_text, cells)) for cells in zip(*rows, strict=True)]
    return table_of(name, dict(zip(headings, columns, strict=False)))


def _text(cell: Cell) -> str:
    return "" if cell is None else " ".join(str(cell).split())
