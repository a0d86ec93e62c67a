"""A sheet's cells as text, whatever kind of file held them."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from keras_memqa.errors import InputError

MAX_CELLS = 100_000_000
MAX_COLUMNS = 16_384  # of a workbook, as in Excel and LibreOffice

Cells = tuple[str, ...]


@dataclass
class Grid:
    """The rows of a sheet that show something. They may differ in length.

    Attributes:
        name: The sheet's name, or the stem of a text file's.
        place: The file, and the sheet if it has several, for messages.
        row_word: What a row is called there: `line` or `row`.
        rows: Each row's cells.
        numbers: Each row's number in the file.
        after_gap: The numbers of the rows that follow an empty row.
        banners: The numbers of the rows that are one cell merged across. It stands in its first column only.
    """

    name: str
    place: str
    row_word: str
    rows: list[Cells] = field(default_factory=list)
    numbers: list[int] = field(default_factory=list)
    after_gap: set[int] = field(default_factory=set)
    banners: set[int] = field(default_factory=set)

    def source(self, index: int) -> str:
        return f"{self.place}, {self.row_word} {self.numbers[index]}"

    def add_row(self, number: int, cells: Cells, follows_gap: bool) -> None:
        self.rows.append(cells)
        self.numbers.append(number)
        if follows_gap:
            self.after_gap.add(number)

    def select(self, indices: Sequence[int]) -> "Grid":
        """A grid of these rows only."""
        rows = [self.rows[index] for index in indices]
        return replace(self, rows=rows, numbers=[self.numbers[index] for index in indices])


class Merge(NamedTuple):
    """Merged cells. Rows count from 1, and columns from 0."""

    rows: range
    columns: range


@dataclass
class StoredSheet:
    """A workbook's sheet, with its hidden parts still in it. Rows count from 1, and columns from 0."""

    name: str
    is_hidden: bool = False
    rows: dict[int, Cells] = field(default_factory=dict)
    hidden_rows: set[int] = field(default_factory=set)
    hidden_columns: set[int] = field(default_factory=set)
    merges: list[Merge] = field(default_factory=list)
    width: int = 0

    def add_row(self, number: int, cells: list[str]) -> None:
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            self.rows[number] = tuple(cells)
            self.width = max(self.width, len(cells))
            check_size(f"sheet {self.name}", len(self.rows), self.width)


def check_size(place: str, height: int, width: int) -> None:
    if height * width > MAX_CELLS:
        raise InputError(
            f"{place}: {height:,} rows of {width:,} columns are over the limit of {MAX_CELLS:,} cells; "
            "split the table, or clear the stray cells beside it"
        )
