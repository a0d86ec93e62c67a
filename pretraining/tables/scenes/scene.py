"""A scene joins a subject's wordings to the columns of a table."""

from collections.abc import Sequence
from dataclasses import dataclass

from keras_memqa.knowledge.programs.schema import Schema
from keras_memqa.knowledge.table import Column, Part, Table
from keras_memqa.knowledge.table.columns import typed_columns
from pretraining.tables.subjects import Attribute, Subject

# The id of the field for the column that a schema makes of a given name and a family name.
FULL_NAME = "full_name_of_parts"


@dataclass
class Field:
    """An attribute with its cells. `place` is its column in the store, or None if the tables lack it."""

    attribute: Attribute
    column: Column
    place: int | None

    @property
    def recipe(self) -> str:
        return self.attribute.recipe

    @property
    def is_stored(self) -> bool:
        return self.place is not None

    @property
    def is_time(self) -> bool:
        return self.recipe in ("date", "year")

    @property
    def has_few_values(self) -> bool:
        """Numbers that are so few, as grades or floors are, are mostly asked for exactly."""
        return len(set(self.column.cells)) < 8


@dataclass
class Scene:
    """One table that questions are asked about.

    Attributes:
        subject: What its rows are called, and any whole questions.
        fields: By their ids in the subject.
        name_field: The one that names the rows, if one does.
        own: The store's columns of this table, any of which will do as the target of a count.
        rows: How many it has.
    """

    subject: Subject
    fields: dict[str, Field]
    name_field: Field | None
    own: tuple[int, ...]
    rows: int


def table_of(name: str, cells: dict[str, list[str]], lists: Sequence[str] = ()) -> Table:
    """A table of each heading's cells. The columns headed by `lists` have several values in a cell."""
    rows = len(next(iter(cells.values())))
    columns = typed_columns(cells, name, lists)
    return Table(name, columns, [Part(name, f"{name}, row", 0)], list(range(1, rows + 1)))


def places_in(schema: Schema) -> dict[Column, int]:
    """Each column's number in the store."""
    columns = [column for table in schema.tables for column in table.columns]
    return {column: place for place, column in enumerate(columns)}
