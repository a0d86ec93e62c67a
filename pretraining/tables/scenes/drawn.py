"""Scenes of tables that are drawn from subjects, each time with other columns, headings and cells."""

import dataclasses
import random
from collections.abc import Sequence
from dataclasses import dataclass

from keras_memqa.knowledge.programs.schema import Schema, schema_of
from keras_memqa.knowledge.table import Column, Table
from pretraining.tables.english import plural
from pretraining.tables.scenes.cells import draw_all_cells, draw_cells
from pretraining.tables.scenes.real import real_scene
from pretraining.tables.scenes.scene import FULL_NAME, Field, Scene, places_in, table_of
from pretraining.tables.scenes.variants import varied
from pretraining.tables.subjects import IDENTIFIERS, NAME_PARTS, Attribute, Subject

_TWO_SUBJECTS_SHARE = 0.06
_OWNER_APART_SHARE = 0.45
_OWNER_BY_CODE_SHARE = 0.75
_OWN_TITLE_SHARE = 0.5
_WIDE_SHARE = 0.06
_FEWEST_ROWS = 6
_FEWEST_COLUMNS = 4
_ANY_TITLE = ["table", "data", "Sheet1", "export", "Book1", "list", "final v2"]
_KEY_HEADINGS = ["{} id", "{}_id", "{}_key", "{} ref", "{} code"]
_FILLER_COUNTS = [4, 6, 8, 10, 12, 16, 26]


@dataclass
class _Draft:
    """A subject's cells, and the tables that some of them went into.

    Attributes:
        tables: The subject's own, and perhaps one that it refers to.
        columns: All of the subject's, by id, each with a cell for every row of the first table.
        stored: Those that the tables have, as they stand there.
    """

    subject: Subject
    tables: list[Table]
    columns: dict[str, Column]
    stored: dict[str, Column]


def draw_scenes(subjects: Sequence[Subject], rng: random.Random) -> tuple[Schema, list[Scene]]:
    """Mostly one table; else one with another that it refers to, or beside one of another subject."""
    count = 2 if rng.random() < _TWO_SUBJECTS_SHARE else 1
    drafts = []
    for _ in range(count):
        subject = varied(rng.choice(subjects), subjects, rng)
        drafts.append(_draft(subject, subjects, count == 1, rng))
    tables = [table for draft in drafts for table in draft.tables]
    rng.shuffle(tables)
    schema = schema_of(tables, ())

    scenes = [_scene(draft, schema, tables.index(draft.tables[0])) for draft in drafts]
    for draft in drafts:
        for referred_to in draft.tables[1:]:
            scenes.append(real_scene(schema, tables.index(referred_to), {}, rng))
    return schema, scenes


def _draft(subject: Subject, subjects: Sequence[Subject], is_alone: bool, rng: random.Random) -> _Draft:
    naming = _naming_ids(subject)
    rows = _row_count(subject, rng)
    cells = draw_all_cells(subject, naming, rows, rng)
    kept = _kept_ids(subject, naming, is_alone, rng)
    whole = _with_headings(subject, cells, rng)
    columns = dict(zip(subject.columns, whole.columns, strict=True))
    owner = _owner_apart(subject, kept, naming, rng)

    # Where there are several tables, a question tells them apart by their names.
    has_own_title = bool(owner) or not is_alone or rng.random() < _OWN_TITLE_SHARE
    title = rng.choice(subject.tables if has_own_title else _ANY_TITLE)

    main = {name: columns[name] for name in kept}
    stored = dict(main)
    others = []
    if owner:
        describing = [name for name in kept if subject.columns[name].belongs == owner]
        moved = {name: columns[name] for name in (owner, *describing)}
        noun = rng.choice(subject.columns[owner].called or [owner])
        other, reference = _owners_table(noun, list(moved.values()), rng)
        others.append(other)
        stored |= {name: other[column.heading] for name, column in moved.items()}
        main[owner] = reference
        for name in describing:
            del main[name]

    fillers = _fillers(subjects, whole, rng) if rng.random() < _WIDE_SHARE else []
    table = dataclasses.replace(whole, name=title, columns=[*main.values(), *fillers])
    return _Draft(subject, [table, *others], columns, stored)


def _naming_ids(subject: Subject) -> list[str]:
    """The columns that name the rows."""
    if subject.events:
        return []
    ids = list(subject.columns)
    return ids[:2] if subject.first_column.recipe in NAME_PARTS else ids[:1]


def _row_count(subject: Subject, rng: random.Random) -> int:
    """If it can be helped, no more than there are listed names."""
    rows = rng.randint(12, 30)
    if not subject.events and subject.first_column.recipe == "listed":
        rows = min(rows, len(subject.first_column.values))
    return max(rows, _FEWEST_ROWS)


def _kept_ids(subject: Subject, naming: list[str], is_alone: bool, rng: random.Random) -> list[str]:
    """The columns that the tables have, in their order. A question about any other has no answer."""
    ids = list(subject.columns)
    share = rng.uniform(0.35, 0.95 if is_alone else 0.6)
    kept = []
    for name in ids:
        # A figure's years teach nothing unless several are there.
        is_of_a_year = name[-4:].isdigit()
        if name in naming or rng.random() < (0.9 if is_of_a_year else share):
            kept.append(name)
    spare = rng.sample(ids, 3)
    if len(kept) < _FEWEST_COLUMNS:
        kept += [name for name in spare if name not in kept]

    if rng.random() < 0.35:
        rng.shuffle(kept)
    elif rng.random() < 0.4:  # an id often stands before the name
        kept.sort(key=lambda name: subject.columns[name].recipe not in IDENTIFIERS)
    return kept


def _with_headings(subject: Subject, cells: dict[str, list[str]], rng: random.Random) -> Table:
    """A table of all the subject's columns, each under a heading that no other has."""
    by_heading: dict[str, list[str]] = {}
    lists = []
    for name, attribute in subject.columns.items():
        taken = {heading.lower() for heading in by_heading}
        free = [heading for heading in attribute.headings if heading.lower() not in taken]
        heading = rng.choice(free or [f"{name} 2"])
        by_heading[heading] = cells[name]
        if attribute.many:
            lists.append(heading)
    return table_of("", by_heading, lists)


def _owner_apart(subject: Subject, kept: list[str], naming: list[str], rng: random.Random) -> str | None:
    """Now and then, a column that others describe, as a customer's city does, to go into another table."""
    movable = set(kept) - set(naming)
    owners = [subject.columns[name].belongs for name in kept]
    owners = [owner for owner in owners if owner in movable]
    if owners and rng.random() < _OWNER_APART_SHARE:
        return rng.choice(owners)
    return None


def _owners_table(noun: str, columns: list[Column], rng: random.Random) -> tuple[Table, Column]:
    """A table with a row for each value of the first column, and the column that refers to it instead."""
    owners = columns[0].cells
    first_rows = [owners.index(owner) for owner in dict.fromkeys(owners)]
    cells = {}
    for column in columns:
        cells[column.heading] = [column.cells[row] for row in first_rows]
    if rng.random() >= _OWNER_BY_CODE_SHARE:
        return table_of(plural(noun), cells), columns[0]

    prefix = rng.choice(["", "", noun[:1].upper(), noun[:3].upper()])
    first_number = rng.choice([1, 10, 101])
    codes = {owners[row]: f"{prefix}{number}" for number, row in enumerate(first_rows, first_number)}
    heading = rng.choice(_KEY_HEADINGS).format(noun)
    key_heading = rng.choice([heading, heading, "id"])
    table = table_of(plural(noun), {key_heading: list(codes.values())} | cells)
    (reference,) = table_of("", {heading: [codes[owner] for owner in owners]}).columns
    return table, reference


def _fillers(subjects: Sequence[Subject], table: Table, rng: random.Random) -> list[Column]:
    """Columns of other subjects, which make a table wide and which no question is about."""
    attributes = []
    for _ in range(rng.choice(_FILLER_COUNTS)):
        columns = list(rng.choice(subjects).columns.values())
        attributes.append(rng.choice(columns[2:]))  # the first two may name the rows
    cells = {}
    for attribute in attributes:
        heading = rng.choice(attribute.headings)
        cells[heading] = draw_cells(attribute, len(table), False, rng)
    return [column for column in table_of("", cells).columns if not table.find(column.heading)]


def _scene(draft: _Draft, schema: Schema, table: int) -> Scene:
    places = places_in(schema)
    fields = {}
    for name, attribute in draft.subject.columns.items():
        stored = draft.stored.get(name)
        place = None if stored is None else places.get(stored)
        fields[name] = Field(attribute, draft.columns[name], place)

    first = next(iter(fields.values()))
    key = schema.keys[table]
    name_field: Field | None = first
    if len(key) > 1 and first.column in key:
        attribute = Attribute([key[0].heading], "person", called=["name", "full name"])
        name_field = fields[FULL_NAME] = Field(attribute, key[0], places[key[0]])
    elif draft.subject.events and not (first.is_stored and first.recipe in IDENTIFIERS):
        name_field = None
    own = tuple(places[column] for column in schema.tables[table].columns)
    return Scene(draft.subject, fields, name_field, own, len(draft.tables[0]))
