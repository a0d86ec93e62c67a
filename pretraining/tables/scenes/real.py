"""Scenes of tables that no subject describes. Their wordings come from their headings."""

import dataclasses
import random
import re
from collections import defaultdict
from collections.abc import Sequence

from keras_memqa.knowledge.programs.headings import spaced
from keras_memqa.knowledge.programs.schema import Schema
from keras_memqa.knowledge.table import Column, Table
from pretraining.tables.english import plural, singular
from pretraining.tables.scenes.scene import Field, Scene, places_in
from pretraining.tables.subjects import Attribute, Subject

# By a column's name and its kind.
Phrases = dict[tuple[str, str], list[Attribute]]

_ANY_ROWS = ["row/rows", "entry/entries", "record/records", "one/ones", "item/items"]
_KIND_OF_RECIPE = {"number": "number", "year": "number", "date": "date", "flag": "flag"}
_BORROWING_SHARE = 0.6
# Nothing tells whether the rows are people, so some tables are asked about with "who".
_PEOPLE_SHARE = 0.2
_TOO_LONG_TO_SAY = 45  # characters of a heading


def phrases_by_heading(subjects: Sequence[Subject]) -> Phrases:
    """The subjects' attributes, for a real column of the same name and kind to borrow wordings from."""
    known = defaultdict(list)
    for subject in subjects:
        for attribute in subject.later_columns:
            kind = _KIND_OF_RECIPE.get(attribute.recipe, "text")
            heading = spaced(attribute.headings[0]).lower()
            for name in {*attribute.called[:1], heading}:
                known[name, kind].append(attribute)
    return known


def real_scene(schema: Schema, place: int, known: Phrases, rng: random.Random) -> Scene:
    """The scene of the schema's table at `place`."""
    table = schema.tables[place]
    places = places_in(schema)
    fields = {}
    for column in table.columns:
        without_unit = re.sub(r"\s*\(.*\)", "", column.heading)
        called = spaced(without_unit or column.heading).lower()
        attribute = _attribute(column, called, known, rng)
        if 0 < len(called) < _TOO_LONG_TO_SAY:
            fields[column.heading] = Field(attribute, column, places[column])

    key = schema.keys[place]
    name_field = fields.get(key[0].heading) if key else None
    who = "true" if rng.random() < _PEOPLE_SHARE else ""
    subject = Subject(table.name, [table.name], _row_nouns(table, name_field), {}, who=who)
    own = tuple(places[column] for column in table.columns)
    return Scene(subject, fields, name_field, own, len(table))


def _attribute(column: Column, called: str, known: Phrases, rng: random.Random) -> Attribute:
    values = _values(column)
    if (called, column.kind) in known and rng.random() < _BORROWING_SHARE:
        borrowed = rng.choice(known[called, column.kind])
        return dataclasses.replace(borrowed, values=values, called=[called], twin="", either=[], many="")
    return Attribute([column.heading], values, called=[called])


def _values(column: Column) -> str | list[str]:
    """The recipe that such cells would have in a subject. Text is listed, with no other words for a cell."""
    if column.kind in ("date", "flag"):
        return column.kind
    if column.kind != "number":
        return []
    cells = set(column.cells) - {""}
    if cells == {"0", "1"}:
        return "flag"
    are_years = all(re.fullmatch(r"1[5-9]\d\d|20\d\d", cell) for cell in cells)
    return "year" if are_years else "number"


def _row_nouns(table: Table, name_field: Field | None) -> list[str]:
    """What a row is called, by the table's name or else by the heading of its names."""
    if table.name not in ("table", ""):
        noun = singular(spaced(table.name).lower())
        return [f"{noun}/{plural(noun)}"]
    if name_field and name_field.column.heading.lower() not in ("name", "title"):
        noun = name_field.attribute.called[0]
        if noun.isalpha():
            return [f"{noun}/{plural(noun)}"]
    return _ANY_ROWS
