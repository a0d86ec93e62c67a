"""Every row of a table, by column."""

import bisect
from dataclasses import dataclass, field
from typing import NamedTuple

from keras_memqa.data.example import comparable
from keras_memqa.errors import InputError
from keras_memqa.knowledge.table.columns import Column


class Part(NamedTuple):
    """Rows that stand together in the file. A table has several where sheets of one shape were joined."""

    label: str  # the sheet's name, or the title above the rows
    place: str  # what stands before a row's number: `staff.csv, line`
    start: int  # the index of its first row in the table


@dataclass(frozen=True, eq=False)
class Table:
    """A table as its file shows it, without titles, totals, notes and whatever is hidden.

    Attributes:
        name: The name of its sheet or file, or its title where a sheet has several tables.
        columns: Its columns, each with a cell for every row.
        parts: Where its rows come from.
        row_numbers: Each row's number in its file or sheet.
        part_heading: The heading of the column that was added to tell the parts apart, if there is one.
    """

    name: str
    columns: list[Column]
    parts: list[Part] = field(repr=False)
    row_numbers: list[int] = field(repr=False)
    part_heading: str | None = None

    def __len__(self) -> int:
        return len(self.row_numbers)

    def __getitem__(self, heading: str) -> Column:
        column = self.find(heading)
        if column is None:
            raise InputError(
                f"{self.name}: no column {heading!r}; the columns are: {', '.join(self.headings)}"
            )
        return column

    @property
    def headings(self) -> list[str]:
        return [column.heading for column in self.columns]

    def find(self, heading: str) -> Column | None:
        """The column with this heading, in any letter case."""
        wanted = comparable(heading)
        return next((column for column in self.columns if comparable(column.heading) == wanted), None)

    def part_of(self, row: int) -> Part:
        return self.parts[bisect.bisect_right(self.parts, row, key=lambda part: part.start) - 1]

    def source(self, row: int) -> str:
        """Where the row stands, such as `staff.csv, line 3`."""
        return f"{self.part_of(row).place} {self.row_numbers[row]}"
